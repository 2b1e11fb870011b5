//! What only the holder sees of their record: where they are entered, and what they could claim.

use ballroom::DanceRole;
use chrono::NaiveDate;
use serde::Serialize;
use utoipa::ToSchema;

use super::career::DancerRecord;
use crate::floor::rounds;
use crate::floor::standing::{self, Reader};
use crate::identity::accounts::{DancerProfile, SignedIn};
use crate::kernel::app::App;
use crate::kernel::clock::wall_clock;
use crate::kernel::db::{CompetitionState, TenantTx};
use crate::kernel::error::Result;
use crate::kernel::ids::{AccountId, CompetitionId, EventId, PersonId};
use crate::kernel::operation::Store;
use crate::office::claims::LinkState;
use crate::roster::entry_list::EntryList;
use crate::roster::people;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct OwnRecord {
    account_id: AccountId,
    profile: DancerProfile,
    record: DancerRecord,
    /// Soonest first.
    upcoming: Vec<Upcoming>,
    /// Newest first.
    links: Vec<RecordLink>,
}

#[derive(Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct RecordCompetition {
    slug: String,
    url: String,
    full_name: String,
    start_date: Option<NaiveDate>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Upcoming {
    competition: RecordCompetition,
    person_id: PersonId,
    entries: Vec<UpcomingEntry>,
}

#[derive(Serialize, ToSchema)]
struct UpcomingEntry {
    event: String,
    role: DanceRole,
    partner: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct RecordLink {
    competition: RecordCompetition,
    person_id: PersonId,
    name: String,
    state: LinkState,
    name_removed: bool,
}

impl OwnRecord {
    pub async fn of(app: &App, holder: &SignedIn) -> Result<Self> {
        let rows = sqlx::query!(
            r#"select c.id, slug, full_name, start_date, end_date, time_zone, state,
                      person_id as "person_id!: PersonId", approved
               from (
                   select competition_id, person_id, approved from person_links where account_id = $1
                   union all
                   select distinct competition_id, person_id, null::boolean from person_addresses a
                   where (account_id = $1 or (email_hash = address_hash($2) and not accepted and writer is distinct from $1))
                     and not exists (
                       select from person_links l
                       where (l.competition_id, l.person_id) = (a.competition_id, a.person_id)
                         and (approved or account_id = $1)
                   )
               ) as known join competitions c on c.id = competition_id
               where state in ('active', 'lent', 'archived') and kind <> 'rehearsal'
               order by approved is null, start_date desc, slug limit 600"#,
            *holder.id,
            holder.email_verified.then_some(&holder.email),
        );
        let (mut links, mut upcoming) = (Vec::new(), Vec::new());
        for row in rows.fetch_all(&app.store.pool()).await? {
            let Some(mut tx) = app.store.read_if_present(row.id).await? else { continue };
            let Some(person) = people::load_many(&mut tx, &[row.person_id]).await?.pop() else { continue };
            let competition = RecordCompetition {
                url: app.config.competition_origin(&row.slug),
                slug: row.slug,
                full_name: row.full_name,
                start_date: row.start_date,
            };
            let is_over = row
                .end_date
                .or(row.start_date)
                .is_some_and(|end| end < wall_clock(&row.time_zone, app.store.clock.now()).date());
            if row.approved == Some(true) && row.state != CompetitionState::Archived && !is_over {
                let entry_list = EntryList::of(&mut tx, &[person.id]).await?;
                let sides = entry_list.sides(person.id);
                let over = events_over_for(&mut tx, person.id, sides.iter().map(|side| side.event).collect()).await?;
                let entries = sides.iter().filter(|side| !over.contains(&side.event)).map(|side| {
                    Ok(UpcomingEntry {
                        event: entry_list.event(side.event)?.name.clone(),
                        role: side.role,
                        partner: entry_list.partner(side).map(|partner| partner.called()),
                    })
                });
                upcoming.push(Upcoming {
                    competition: competition.clone(),
                    person_id: person.id,
                    entries: entries.collect::<Result<_>>()?,
                });
            }
            let state = row
                .approved
                .map_or(LinkState::Offered, |approved| if approved { LinkState::Linked } else { LinkState::Requested });
            links.push(RecordLink {
                competition,
                person_id: person.id,
                name: person.called(),
                state,
                name_removed: person.is_anonymous(),
            });
        }
        upcoming.retain(|upcoming| !upcoming.entries.is_empty());
        upcoming.reverse();
        let profile = DancerProfile::load(&app.store.pool(), holder.id).await?.unwrap_or_default();
        Ok(Self { account_id: holder.id, profile, record: DancerRecord::of(app, holder.id).await?, upcoming, links })
    }
}

/// Those of a dancer's events in which they have nothing more to wait for.
async fn events_over_for(tx: &mut TenantTx, person: PersonId, events: Vec<EventId>) -> Result<Vec<EventId>> {
    let rounds = rounds::of_events(tx, &events, &[]).await?;
    let standings =
        standing::by_event(&rounds).into_values().flat_map(|rounds| standing::standings(&rounds, Reader::Public));
    let own = standings.filter(|entry| [entry.couple.lead_id, entry.couple.follow_id].contains(&Some(person)));
    Ok(own.filter(|entry| entry.kind.is_over()).map(|entry| entry.round.event_id).collect())
}

pub async fn linked_people(store: &Store, account: AccountId) -> Result<Vec<(CompetitionId, PersonId)>> {
    let links = sqlx::query!(
        "select competition_id, person_id from person_links where account_id = $1 and approved order by made_at",
        *account
    );
    Ok(links.fetch_all(&store.pool()).await?.into_iter().map(|link| (link.competition_id, link.person_id)).collect())
}
