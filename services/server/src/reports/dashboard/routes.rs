use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::attention::{self, Attention, SMALLEST_PANEL};
use super::counts::{self, EntryCounts};
use crate::competition::competitions;
use crate::identity::roles::can;
use crate::identity::staff::Staff;
use crate::kernel::app::App;
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::http::Json;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(get_dashboard))
}

#[derive(Serialize, ToSchema)]
struct Dashboard {
    checklist: Vec<ChecklistItem>,
    #[serde(flatten)]
    counts: EntryCounts,
    attention: Vec<Attention>,
}

#[derive(Serialize, ToSchema)]
struct ChecklistItem {
    step: SetupStep,
    done: bool,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
enum SetupStep {
    Details,
    Events,
    Fees,
    Registration,
    Pages,
    Judges,
    Staff,
}

#[utoipa::path(get, path = "/dashboard", security(("staff" = ["admin"])), responses((status = OK, body = Dashboard)))]
async fn get_dashboard(staff: Staff<can::Organize>) -> Result<Json<Dashboard>> {
    let mut tx = staff.read().await?;
    let (checklist, counts) = (checklist(&mut tx).await?, counts::counts(&mut tx).await?);
    Ok(Json(Dashboard { checklist, counts, attention: attention::attention(&mut tx).await? }))
}

async fn checklist(tx: &mut TenantTx) -> Result<Vec<ChecklistItem>> {
    let competition = competitions::load(tx).await?;
    let has = sqlx::query!(
        r#"select exists (select from events) as "events!",
                  (select prices is not null from profiles) as "prices!",
                  exists (select from pages where markdown <> '') as "pages!",
                  (select count(letter) from officials) as "judges!",
                  (select count(distinct account_id) from staff) + (select count(*) from invitations) as "staff!""#
    )
    .fetch_one(tx.conn())
    .await?;
    let steps = [
        (SetupStep::Details, competition.start_date.is_some()),
        (SetupStep::Events, has.events),
        (SetupStep::Fees, has.prices),
        (
            SetupStep::Registration,
            competition.registration_status.is_some() || competition.deadlines() != Default::default(),
        ),
        (SetupStep::Pages, has.pages),
        (SetupStep::Judges, has.judges >= SMALLEST_PANEL),
        (SetupStep::Staff, has.staff > 1),
    ];
    Ok(steps.map(|(step, done)| ChecklistItem { step, done }).into())
}
