use axum::http::StatusCode;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::competition::schools::{self, Captain, Captaincy};
use crate::identity::roles::can;
use crate::identity::staff::Staff;
use crate::kernel::app::App;
use crate::kernel::error::Result;
use crate::kernel::http::{Json, Path};
use crate::kernel::ids::SchoolId;
use crate::kernel::operation::Operation;
use crate::money::invoices::{Books, Invoice};
use crate::office::dancer_files::{self, RosterRow};
use crate::office::mail_links;
use crate::roster::entrant::Entrant;
use crate::roster::entry_list::EntryList;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(list_captains, appoint_captain))
        .routes(routes!(remove_captain))
        .routes(routes!(get_team))
}

#[utoipa::path(get, path = "/captains", security(("staff" = ["admin"])),
    responses((status = OK, body = Vec<Captain>)))]
async fn list_captains(staff: Staff<can::Organize>) -> Result<Json<Vec<Captain>>> {
    schools::captains(&mut staff.read().await?).await.map(Json)
}

/// Appoints a captain, and mails them a link that signs them in.
#[utoipa::path(post, path = "/captains", request_body = Captaincy, security(("staff" = ["admin"])),
    responses((status = NO_CONTENT)))]
async fn appoint_captain(staff: Staff<can::Organize>, Json(captaincy): Json<Captaincy>) -> Result<StatusCode> {
    staff.write(async |op| appoint(op, captaincy).await).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[utoipa::path(post, path = "/captains/remove", request_body = Captaincy, security(("staff" = ["admin"])),
    responses((status = NO_CONTENT)))]
async fn remove_captain(staff: Staff<can::Organize>, Json(captaincy): Json<Captaincy>) -> Result<StatusCode> {
    staff.write(async |op| schools::remove_captain(op, captaincy).await).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Team {
    school_id: SchoolId,
    name: String,
    people: Vec<RosterRow>,
    invoice: Option<Invoice>,
}

#[utoipa::path(get, path = "/teams/{schoolId}", params(("schoolId" = SchoolId, Path)),
    security(("staff" = ["admin"]), ("dancer" = [])), responses((status = OK, body = Team)))]
async fn get_team(entrant: Entrant, Path(school_id): Path<SchoolId>) -> Result<Json<Team>> {
    entrant.acting_for.require_team(Some(school_id))?;
    let mut tx = entrant.read().await?;
    let (name, entry_list) = (schools::name(&mut tx, school_id).await?, EntryList::whole(&mut tx).await?);
    let books = Books::draw_up(&mut tx, &entry_list).await?;
    let mut people = dancer_files::roster(&entry_list, &books);
    people.retain(|row| row.person.school_id == Some(school_id));
    // Hide what another payer owes from this school.
    people.iter_mut().filter(|row| *row.payer.id != *school_id).for_each(|row| row.payer_balance = row.balance);
    Ok(Json(Team { school_id, name, people, invoice: books.into_invoice((*school_id).into()).ok() }))
}

/// Appoints a captain and mails them a link. Appointing someone again sends a new one.
async fn appoint(op: &mut Operation, captaincy: Captaincy) -> Result<()> {
    let school = schools::name(op, captaincy.school_id).await?;
    let email = schools::add_captain(op, captaincy).await?;
    let text = format!(
        "You are a captain for {school}. You can enter and edit your team, upload its sheet, and see its invoice:"
    );
    mail_links::send(op, &email, format!("You are a captain for {school}"), text, None).await
}
