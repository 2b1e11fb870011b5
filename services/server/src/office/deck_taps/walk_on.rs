//! A couple that turns up for a round without an entry.

use ballroom::DanceRole;
use ballroom::number::CoupleNumber;
use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use super::dancers::{self, TapDancer};
use super::naming::name_dancer;
use crate::floor::rounds::{self, Round, RoundState};
use crate::floor::rulings;
use crate::kernel::audit::Action;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{EntryId, Id, PersonId, RoundId};
use crate::kernel::input::nullable;
use crate::kernel::operation::Operation;
use crate::office::edit_entries::{self, EntryChange, EntryTime, NewEntry};
use crate::office::history::Authority;
use crate::roster::entries;
use crate::roster::people::Person;

#[derive(Clone, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct WalkOn {
    number: CoupleNumber,
    heat: Option<u32>,
    /// The id for the new entry, so that later taps can name it before this one has been sent.
    entry_id: Option<EntryId>,
    /// Whose number the deck captain was told it is, or null if it was no named dancer's. The tap is refused if that is
    /// no longer so. Leave it out to enter whoever wears the number.
    #[serde(default, deserialize_with = "nullable")]
    worn_by: Option<Option<PersonId>>,
    /// The lead, if no named dancer wears the number.
    lead: Option<TapDancer>,
    follow: Option<TapDancer>,
}

pub async fn walk_on(op: &mut Operation, id: RoundId, walk_on: WalkOn, by: &Authority) -> Result<()> {
    let WalkOn { number, heat, entry_id, worn_by, lead, follow } = walk_on;
    let (round, wearer) = (rounds::load(op, id).await?, dancers::wearer_of(op, number).await?);
    if let Some(seen) = worn_by {
        require_same_wearer(number, wearer.as_ref(), seen)?;
    }
    let all = rounds::of_event(op, round.event_id).await?;
    let is_first = all.iter().all(|other| other.number <= round.number || other.state == RoundState::Skipped);
    let entered = all.iter().flat_map(|round| &round.couples).find(|couple| couple.number == Some(number));
    let not_recalled = || round.refuse("wrong_state", "is not the first round, so only recalled couples dance it");
    let entry = match entered.map(|couple| couple.entry_id) {
        Some(entry) => match rulings::scratch_entry(op, id, entry, false).await {
            Err(refusal) if refusal.code() == "not_found" => return Err(not_recalled()),
            restored => restored.map(|()| entry)?,
        },
        None if is_first => enter(op, &round, number, wearer, entry_id.unwrap_or_else(EntryId::random), by).await?,
        None => return Err(not_recalled()),
    };

    for (role, dancer) in [(DanceRole::Lead, lead), (DanceRole::Follow, follow)] {
        if let Some(dancer) = dancer {
            name_dancer(op, entry, role, dancer, None, by).await?;
        }
    }
    if let Some(heat) = heat {
        rounds::move_to_heat(op, id, entry, heat).await?;
    }
    rounds::check_in(op, id, entry, true).await
}

fn require_same_wearer(number: CoupleNumber, wearer: Option<&Person>, seen: Option<PersonId>) -> Result<()> {
    let named = wearer.filter(|wearer| wearer.name().is_some());
    if named.map(|wearer| wearer.id) == seen {
        return Ok(());
    }
    let now = named.map_or_else(|| "nobody on record".to_owned(), Person::called);
    Err(Error::conflict("number_changed", format!("{number} is now worn by {now}. Add the walk-on again.")))
}

async fn enter(
    op: &mut Operation,
    round: &Round,
    number: CoupleNumber,
    wearer: Option<Person>,
    id: EntryId,
    by: &Authority,
) -> Result<EntryId> {
    if sqlx::query_scalar!("select id from entries where id = $1", *id).fetch_optional(op.conn()).await?.is_some() {
        return Err(Error::invalid("entryId", "Another entry has that id."));
    }
    let new_number = wearer.is_none().then(|| i32::from(number));
    let lead = match wearer {
        Some(lead) => lead,
        None => {
            let lead = dancers::add(op, Person::unannounced(None)).await?;
            dancers::give_number(op, &lead, number).await.map(|()| lead)?
        }
    };
    edit_entries::require_unentered(op, &lead, round.event_id).await?;
    let couple = NewEntry { event_id: round.event_id, lead_id: Some(lead.id), follow_id: None };
    let (change, entry_time) = (EntryChange { id, ..EntryChange::add(couple) }, EntryTime::now(op).await?);
    edit_entries::change_entries(op, &[change], entry_time, by).await?;
    sqlx::query!("insert into walk_ons (entry_id, new_number) values ($1, $2)", *id, new_number)
        .execute(op.conn())
        .await?;
    op.audit(Action::WalkOnAdded, json!({ "roundId": round.id, "entryId": id }));
    Ok(id)
}

/// Removes a walk-on's entry, and so its charge, and the dancers and the number that were added for it.
pub async fn take_back(op: &mut Operation, id: EntryId) -> Result<()> {
    let couple = NewEntry::like(&entries::load(op, id).await?);
    let walk_on = sqlx::query_scalar!("delete from walk_ons where entry_id = $1 returning new_number", *id);
    let Some(new_number) = walk_on.fetch_optional(op.conn()).await? else {
        return Err(Error::conflict("not_from_deck", "That couple is not a walk-on, so scratch it instead."));
    };
    edit_entries::take_back_entry(op, id).await?;
    if let Some(lead) = couple.lead_id {
        dancers::take_back_number(op, lead, new_number).await?;
    }
    dancers::remove_unused(op, &couple.dancers().collect::<Vec<_>>()).await
}
