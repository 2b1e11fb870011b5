use axum::http::StatusCode;
use serde::Deserialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::duplicates::{self, LikelyDuplicate, likely_duplicates};
use super::two_people::{merge_people, merge_with_partners};
use super::two_schools::merge_schools;
use crate::competition::schools::School;
use crate::identity::roles::can;
use crate::identity::staff::Staff;
use crate::kernel::app::App;
use crate::kernel::error::Result;
use crate::kernel::http::{Json, Path};
use crate::kernel::ids::{PersonId, SchoolId};
use crate::kernel::input::OptionalReason;
use crate::office::dancer_files::DancerFile;
use crate::office::history::Authority;
use crate::roster::entry_list::EntryList;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(merge_school))
        .routes(routes!(merge_person))
        .routes(routes!(list_duplicates))
        .routes(routes!(dismiss_duplicate))
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct SchoolMerge {
    into_school_id: SchoolId,
    /// Needed if any of its dancers is in an event that has begun.
    reason: Option<OptionalReason>,
}

/// Merges a school into another, which takes its dancers, and its name as an alias.
#[utoipa::path(post, path = "/schools/{schoolId}/merge", params(("schoolId" = SchoolId, Path)), request_body = SchoolMerge,
    security(("staff" = ["admin"])), responses((status = OK, body = School)))]
async fn merge_school(
    staff: Staff<can::Organize>,
    Path(id): Path<SchoolId>,
    Json(merge): Json<SchoolMerge>,
) -> Result<Json<School>> {
    let by = Authority::of_staff(merge.reason);
    staff.write(async |op| merge_schools(op, id, merge.into_school_id, &by).await).await.map(Json)
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct PersonMerge {
    into_person_id: PersonId,
    /// Also merges the partners that an `already_entered` refusal named in `affected`.
    with_partners: Option<bool>,
    /// Needed if it changes who danced in an event that has begun, for which school or under which number.
    reason: Option<OptionalReason>,
}

/// Merges two people into one, with one number and one fee.
#[utoipa::path(post, path = "/people/{personId}/merge", params(("personId" = PersonId, Path)),
    request_body = PersonMerge, security(("staff" = ["admin"])), responses((status = OK, body = DancerFile)))]
async fn merge_person(
    staff: Staff<can::Organize>,
    Path(id): Path<PersonId>,
    Json(merge): Json<PersonMerge>,
) -> Result<Json<DancerFile>> {
    let (by, into) = (Authority::of_staff(merge.reason), merge.into_person_id);
    let write = async |op: &mut _| match merge.with_partners {
        Some(true) => merge_with_partners(op, id, into, &by).await,
        _ => merge_people(op, id, into, &by).await,
    };
    staff.write(write).await?;
    DancerFile::load(&mut staff.read().await?, into).await.map(Json)
}

#[utoipa::path(get, path = "/duplicates", security(("staff" = ["admin"])),
    responses((status = OK, body = Vec<LikelyDuplicate>)))]
async fn list_duplicates(staff: Staff<can::Organize>) -> Result<Json<Vec<LikelyDuplicate>>> {
    let mut tx = staff.read().await?;
    let entry_list = EntryList::whole(&mut tx).await?;
    likely_duplicates(&mut tx, &entry_list).await.map(Json)
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct TwoPeople {
    person_id: PersonId,
    other_person_id: PersonId,
}

/// Records that two likely duplicates are different people.
#[utoipa::path(post, path = "/duplicates/dismiss", request_body = TwoPeople, security(("staff" = ["admin"])),
    responses((status = NO_CONTENT)))]
async fn dismiss_duplicate(staff: Staff<can::Organize>, Json(two): Json<TwoPeople>) -> Result<StatusCode> {
    staff.write(async |op| duplicates::dismiss(op, two.person_id, two.other_person_id).await).await?;
    Ok(StatusCode::NO_CONTENT)
}
