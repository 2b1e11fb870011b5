//! Editing a school. It is here, above `floor`, because a school's name is in the results of its dancers.

use ballroom::text::fold;
use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::competition::schools::{self, Aliases, School};
use crate::identity::roles::can;
use crate::identity::staff::Staff;
use crate::kernel::app::App;
use crate::kernel::audit::Action;
use crate::kernel::error::Result;
use crate::kernel::http::{Json, Path};
use crate::kernel::ids::SchoolId;
use crate::kernel::input::{Name, OptionalReason};
use crate::kernel::operation::Operation;
use crate::office::history::{Authority, History};
use crate::roster::entries;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(update_school))
}

#[derive(Deserialize, ToSchema)]
struct SchoolPatch {
    name: Option<Name>,
    aliases: Option<Aliases>,
    /// Needed to change the name beyond its spelling, if any of its dancers is in an event that has begun.
    reason: Option<OptionalReason>,
}

#[utoipa::path(patch, path = "/schools/{schoolId}", params(("schoolId" = SchoolId, Path)), request_body = SchoolPatch,
    security(("staff" = ["admin"])), responses((status = OK, body = School)))]
async fn update_school(
    staff: Staff<can::Organize>,
    Path(id): Path<SchoolId>,
    Json(patch): Json<SchoolPatch>,
) -> Result<Json<School>> {
    staff.write(async |op| edit_school(op, id, patch).await).await.map(Json)
}

async fn edit_school(op: &mut Operation, id: SchoolId, patch: SchoolPatch) -> Result<School> {
    let (old_name, history) = (schools::name(op, id).await?, History::load(op).await?);
    let school = schools::respell_school(op, id, patch.name, patch.aliases).await?;
    if fold(&old_name) == fold(&school.name) {
        return Ok(school);
    }
    let entries = entries::of_school(op, id).await?;
    let Some(rewrite) = history.school_replaced(&old_name, &school.name, &entries) else { return Ok(school) };
    if history.mends_school(id, &old_name, &school.name) {
        op.audit(Action::SchoolNameMended, json!({ "schoolId": id, "name": school.name }));
    } else {
        history.correct(op, &[rewrite], &Authority::of_staff(patch.reason)).await?;
    }
    Ok(school)
}
