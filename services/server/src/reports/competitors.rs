//! Who has entered: for the public, for the organizer, and for whoever is signed in.

use axum::extract::State;
use axum::response::Response;
use ballroom::eligibility::Levels;
use ballroom::number::CoupleNumber;
use serde::Serialize;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::competition::schools;
use crate::identity::roles::can;
use crate::identity::staff::Staff;
use crate::kernel::app::App;
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::http::Json;
use crate::kernel::ids::{PersonId, SchoolId};
use crate::kernel::live::Topic;
use crate::kernel::request::{Credential, Freshness, PublicDocument, Tenant};
use crate::money::invoices::Books;
use crate::office::dancer_files::{self, DancerFile, RosterRow};
use crate::office::registration::{self, RegistrationSummary};
use crate::roster::entrant::Entrant;
use crate::roster::entry_list::EntryList;
use crate::roster::people;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(get_me)).routes(routes!(get_competitors)).routes(routes!(get_roster))
}

#[derive(Default, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Me {
    /// Null unless signed in with a verified address.
    email: Option<String>,
    dancers: Vec<DancerFile>,
    /// The schools of which they are a captain.
    teams: Vec<TeamName>,
    /// Forms that gave this address and are not confirmed.
    waiting: Vec<RegistrationSummary>,
    /// Forms from others who say that they are a dancer whom this account knows. Confirming one vouches for its address.
    to_vouch_for: Vec<RegistrationSummary>,
    /// Those of the dancers who are on the account’s record.
    linked: Vec<PersonId>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct TeamName {
    school_id: SchoolId,
    name: String,
}

/// What belongs to the account that is signed in, if any.
#[utoipa::path(get, path = "/me", responses((status = OK, body = Me)))]
async fn get_me(State(app): State<App>, tenant: Tenant, credential: Credential) -> Result<Json<Me>> {
    let acting_for =
        Entrant::find(&app, &tenant, &credential).await?.map(|entrant| entrant.acting_for).unwrap_or_default();
    let Some(email) = acting_for.email.clone() else { return Ok(Json(Me::default())) };
    let mut tx = app.store.read(tenant.id).await?;
    let mut dancers = Vec::new();
    let by_address = people::load_many(&mut tx, &acting_for.addressed).await?.into_iter().map(|person| person.id);
    for id in acting_for.linked.iter().copied().chain(by_address.filter(|id| !acting_for.linked.contains(id))) {
        dancers.push(DancerFile::load(&mut tx, id).await?);
    }
    let mut names = schools::names(&mut tx).await?;
    let teams =
        acting_for.teams.iter().filter_map(|&id| Some(TeamName { school_id: id, name: names.remove(&id)? })).collect();
    let waiting = registration::own_forms(&mut tx, &email, None, app.store.clock.now()).await?;
    let to_vouch_for = registration::to_vouch_for(&mut tx, &acting_for, app.store.clock.now()).await?;
    Ok(Json(Me { email: Some(email), dancers, teams, waiting, to_vouch_for, linked: acting_for.linked }))
}

#[derive(Serialize, ToSchema)]
struct Competitors {
    revision: i64,
    competitors: Vec<Competitor>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Competitor {
    id: PersonId,
    first_name: String,
    last_name: String,
    school: Option<String>,
    number: Option<CoupleNumber>,
    levels: Levels,
}

/// Everyone with a name and an entry, by last name.
#[utoipa::path(get, path = "/competitors", params(Freshness), responses((status = OK, body = Competitors)))]
async fn get_competitors(document: PublicDocument) -> Result<Response> {
    document.serve(Topic::Competitors, competitors).await
}

async fn competitors(tx: &mut TenantTx) -> Result<Competitors> {
    let entered = sqlx::query_scalar!("select distinct person_id from entry_dancers").fetch_all(tx.conn()).await?;
    let named = people::load_many(tx, &entered).await?.into_iter().filter(|person| person.name().is_some());
    let competitors = named.map(|people::Person { id, first_name, last_name, school, number, levels, .. }| {
        Competitor { id, first_name, last_name, school, number, levels }
    });
    Ok(Competitors { revision: tx.revision(), competitors: competitors.collect() })
}

#[derive(Serialize, ToSchema)]
struct Roster {
    people: Vec<RosterRow>,
}

/// Everyone, with what they owe and what they are flagged for.
#[utoipa::path(get, path = "/roster", security(("staff" = ["admin"])), responses((status = OK, body = Roster)))]
async fn get_roster(staff: Staff<can::Organize>) -> Result<Json<Roster>> {
    let mut tx = staff.read().await?;
    let entry_list = EntryList::whole(&mut tx).await?;
    Ok(Json(Roster { people: dancer_files::roster(&entry_list, &Books::draw_up(&mut tx, &entry_list).await?) }))
}
