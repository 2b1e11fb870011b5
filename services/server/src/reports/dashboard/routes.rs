use axum::extract::State;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::attention::{self, Attention, SMALLEST_PANEL};
use super::counts::{self, EntryCounts};
use crate::competition::competitions::{self, Practice};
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
    /// The competition is open, or has a time to open.
    Open,
}

#[utoipa::path(get, path = "/dashboard", security(("staff" = ["admin"])), responses((status = OK, body = Dashboard)))]
async fn get_dashboard(State(app): State<App>, staff: Staff<can::Organize>) -> Result<Json<Dashboard>> {
    let mut tx = staff.read().await?;
    let (checklist, counts) = (checklist(&mut tx).await?, counts::counts(&mut tx).await?);
    Ok(Json(Dashboard { checklist, counts, attention: attention::attention(&mut tx, app.store.clock.now()).await? }))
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
        (
            SetupStep::Details,
            competition.start_date.is_some() && competition.opening.is_none_or(|opening| opening.confirmed),
        ),
        (SetupStep::Events, has.events),
        (SetupStep::Fees, has.prices),
        (
            SetupStep::Registration,
            competition.registration_status.is_some() || competition.named_deadlines().next().is_some(),
        ),
        (SetupStep::Pages, has.pages),
        (SetupStep::Judges, has.judges >= SMALLEST_PANEL),
        (SetupStep::Staff, has.staff > 1 || competition.practice == Some(Practice::Rehearsal)),
        (SetupStep::Open, competition.opening.is_none_or(|opening| opening.at.is_some())),
    ];
    Ok(steps.map(|(step, done)| ChecklistItem { step, done }).into())
}
