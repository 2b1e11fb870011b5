use axum::http::StatusCode;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::competition::competitions;
use crate::competition::schools::{self, Captain, Captaincy};
use crate::identity::roles::can;
use crate::identity::staff::Staff;
use crate::kernel::app::App;
use crate::kernel::error::Result;
use crate::kernel::http::{Json, Path, Query};
use crate::kernel::ids::SchoolId;
use crate::kernel::operation::Operation;
use crate::money::invoices::{Books, Invoice};
use crate::office::dancer_files::{self, RosterRow};
use crate::office::notices::{self, Notify};
use crate::roster::entrant::Entrant;
use crate::roster::entries::Dancer;
use crate::roster::entry_list::EntryList;
use crate::roster::partner_requests::{self, Direction, PartnerRequest, RequestState};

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

#[utoipa::path(post, path = "/captains/remove", params(Notify), request_body = Captaincy, security(("staff" = ["admin"])),
    responses((status = NO_CONTENT)))]
async fn remove_captain(
    staff: Staff<can::Organize>,
    Query(notify): Query<Notify>,
    Json(captaincy): Json<Captaincy>,
) -> Result<StatusCode> {
    staff.write_even_if_archived(async |op| dismiss(notify.by_staff(op), captaincy).await).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Team {
    school_id: SchoolId,
    name: String,
    people: Vec<RosterRow>,
    invoice: Option<Invoice>,
    /// The requests to dance that the team's dancers have yet to answer.
    requests: Vec<TeamRequest>,
}

#[derive(Serialize, ToSchema)]
struct TeamRequest {
    dancer: Dancer,
    request: PartnerRequest,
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
    let (asked, mut requests) = (partner_requests::asked(&mut tx).await?, Vec::new());
    for RosterRow { person, .. } in people.iter().filter(|row| asked.contains(&row.person.id)) {
        let own = partner_requests::requests_of(&mut tx, person.id).await?.into_iter();
        let own = own.filter(|one| one.direction == Direction::Received && one.state == RequestState::Waiting);
        requests.extend(own.filter_map(|request| Some(TeamRequest { dancer: Dancer::of(person)?, request })));
    }
    Ok(Json(Team { school_id, name, people, requests, invoice: books.into_invoice((*school_id).into()).ok() }))
}

/// Appoints a captain and mails them a link. Appointing someone again sends a new one.
async fn appoint(op: &mut Operation, captaincy: Captaincy) -> Result<()> {
    competitions::require_not_borrowed(op, "Captains").await?;
    let school = schools::name(op, captaincy.school_id).await?;
    let email = schools::add_captain(op, captaincy).await?;
    notices::captain_appointed(op, email, &school).await
}

async fn dismiss(op: &mut Operation, captaincy: Captaincy) -> Result<()> {
    competitions::require_not_borrowed(op, "Captains").await?;
    let (school, email) = (captaincy.school_id, captaincy.email.to_string());
    schools::remove_captain(op, captaincy).await?;
    let school = schools::name(op, school).await?;
    notices::captain_removed(op, email, &school).await
}
