//! One event in full: every round's marks, and a place for everyone who danced.

use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use super::published::PublishedFinal;
use crate::competition::competitions::{self, Competition};
use crate::competition::officials;
use crate::floor::rounds::{self, Round, Ruling};
use crate::floor::scoring::{FinalTable, RecallTable, Tables, Workings};
use crate::floor::standing::{EarlierPlace, Reader, earlier_places};
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{EventId, RoundId};
use crate::roster::events;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct EventResults {
    revision: i64,
    event_id: EventId,
    judges: Vec<NamedLetter>,
    /// In the order danced.
    rounds: Vec<RoundResult>,
    /// Every couple that danced and has no place in the final, best first. Empty until the event is over.
    earlier: Vec<EarlierPlace>,
    corrected_at: Option<DateTime<Utc>>,
}

#[derive(Serialize, ToSchema)]
struct NamedLetter {
    letter: String,
    name: String,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct RoundResult {
    id: RoundId,
    round_number: u32,
    name: String,
    posted_at: DateTime<Utc>,
    corrected_at: Option<DateTime<Utc>>,
    recall: Option<RecallTable>,
    r#final: Option<FinalTable>,
    /// The result was imported, and stands though its marks do not give it.
    as_published: bool,
    /// Given in place of `final` when the final is `asPublished`.
    published_final: Option<PublishedFinal>,
    /// Whether the chairman chose the couples, rather than a cut.
    manual_recall: bool,
    /// A sentence for each ruling, without its reason.
    rulings: Vec<String>,
}

pub async fn event_results(tx: &mut TenantTx, key: &str, reader: Reader) -> Result<EventResults> {
    let event = events::list(tx).await?.into_iter().find(|event| event.key == key).map(|event| event.id);
    let event_id = event.ok_or_else(|| Error::not_found("event"))?;
    let danced = rounds::of_event(tx, event_id).await?;
    let competition = competitions::load(tx).await?;
    let is_public = danced.last().is_some_and(|last| marks_are_public(last, &competition));
    if reader == Reader::Public && !is_public {
        return Err(Error::gone("not_released", "This event's marks are not public yet."));
    }

    let workings = Workings::stored_for(tx, &danced).await?;
    let rounds = danced.iter().filter_map(|round| {
        let workings = workings.get(&round.id)?;
        let Tables { recall, r#final } = Tables::of(round, workings);
        Some(RoundResult {
            id: round.id,
            round_number: round.number,
            name: round.name.clone(),
            posted_at: round.posted.as_ref()?.at,
            corrected_at: round.corrected_at(),
            recall,
            r#final,
            as_published: workings.as_published,
            published_final: PublishedFinal::of(round, workings),
            manual_recall: round.rulings.iter().any(Ruling::is_manual_recall),
            rulings: sentences(round, workings),
        })
    });
    let judged = |id| danced.iter().any(|round| round.posted.is_some() && round.seat(id).is_some());
    let judges = officials::judges(tx).await?.into_iter().filter(|judge| judged(judge.id));
    Ok(EventResults {
        revision: tx.revision(),
        event_id,
        judges: judges.map(|judge| NamedLetter { letter: judge.letter, name: judge.name }).collect(),
        rounds: rounds.collect(),
        earlier: earlier_places(&danced.iter().collect::<Vec<_>>(), &workings),
        corrected_at: danced.iter().filter_map(Round::corrected_at).max(),
    })
}

/// Whether the judges' marks of the event that ends in this final are public.
pub fn marks_are_public(last: &Round, competition: &Competition) -> bool {
    last.is_released() && competition.results_page_shown && !competition.settings.hide_marks
}

/// A sentence for each ruling that shaped a posted round's result.
pub fn sentences(round: &Round, workings: &Workings) -> Vec<String> {
    let rulings = round.rulings.iter().filter(|ruling| ruling.bears_on(round) && !workings.overtakes(ruling));
    rulings.map(|ruling| ruling.sentence(round)).collect()
}
