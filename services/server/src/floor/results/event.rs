//! One event in full: every round's marks, and a place for everyone who danced.

use std::collections::HashMap;

use ballroom::number::CoupleNumber;
use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use super::placings::Reader;
use super::published::PublishedFinal;
use crate::competition::{competitions, officials};
use crate::floor::rounds::{self, Round, Ruling};
use crate::floor::scoring::{FinalTable, RecallTable, Scoring, Tables, Workings};
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{EntryId, EventId, RoundId};
use crate::roster::events;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct EventResults {
    revision: i64,
    event_id: EventId,
    judges: Vec<NamedLetter>,
    /// In the order danced.
    rounds: Vec<RoundResult>,
    /// The couples who did not dance the final, best first. Empty until the final is posted.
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

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct EarlierPlace {
    #[serde(skip)]
    pub entry: EntryId,
    pub number: CoupleNumber,
    /// The number of the last round that the couple danced.
    round_number: u32,
    pub round_name: String,
    /// The best place of the range that the couple shares with those on the same total. Equal to `to` if there is no
    /// tie.
    pub from: u32,
    pub to: u32,
    total: u32,
    /// The couple was recalled, but did not dance the next round.
    recalled: bool,
    /// The couple was disqualified in that round, which puts it behind everyone with a place.
    pub disqualified: bool,
}

pub async fn event_results(tx: &mut TenantTx, key: &str, reader: Reader) -> Result<EventResults> {
    let event = events::list(tx).await?.into_iter().find(|event| event.key == key).map(|event| event.id);
    let event_id = event.ok_or_else(|| Error::not_found("event"))?;
    let danced = rounds::of_event(tx, event_id).await?;
    let is_public = danced.last().is_some_and(Round::is_released) && !competitions::load(tx).await?.settings.hide_marks;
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
            rulings: round.rulings.iter().map(|ruling| ruling.sentence(round)).collect(),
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

/// Places the couples who went out before the final. `danced` is one event's rounds, in order.
pub fn earlier_places(danced: &[&Round], workings: &HashMap<RoundId, Workings>) -> Vec<EarlierPlace> {
    let Some(last) = danced.last().filter(|last| last.posted.is_some()) else { return Vec::new() };
    // Without every round's totals, nobody's place can be told.
    let is_unscored =
        |round: &Round| matches!(workings.get(&round.id), Some(Workings { scoring: Scoring::Unscored(_), .. }));
    if danced.iter().any(|round| !round.is_final() && is_unscored(round)) {
        return Vec::new();
    }
    let recalls = danced.iter().filter_map(|round| match &workings.get(&round.id)?.scoring {
        Scoring::Recall(tally) => Some(((round, round.numbers()), (tally, round.posted.as_ref()?.recalled.as_ref()?))),
        Scoring::Final(_) | Scoring::Unscored(_) => None,
    });
    let (rounds, tallies): (Vec<_>, Vec<_>) = recalls.unzip();
    let disqualified: Vec<EntryId> =
        danced.iter().flat_map(|round| &round.rulings).filter_map(Ruling::disqualifies).collect();
    let places = skating::exits(&tallies, &last.field(), &disqualified).into_iter().filter_map(|exit| {
        let (round, numbers) = rounds.get(exit.round)?;
        Some(EarlierPlace {
            entry: exit.couple,
            number: numbers.of(exit.couple),
            round_number: round.number,
            round_name: round.name.clone(),
            from: exit.from,
            to: exit.to,
            total: exit.total,
            recalled: exit.recalled,
            disqualified: false,
        })
    });
    let mut places: Vec<_> = places.collect();
    let past_last = (last.field().len() + places.len() + 1) as u32;
    for (round, numbers) in &rounds {
        // A disqualified couple that danced the final anyway has its place there, unless that is ruled on too.
        let out = round.rulings.iter().filter_map(Ruling::disqualifies).filter(|entry| !last.field().contains(entry));
        places.extend(out.map(|entry| EarlierPlace {
            entry,
            number: numbers.of(entry),
            round_number: round.number,
            round_name: round.name.clone(),
            from: past_last,
            to: past_last,
            total: 0,
            recalled: false,
            disqualified: true,
        }));
    }

    places.sort_by_key(|place| (place.from, place.number));
    places
}
