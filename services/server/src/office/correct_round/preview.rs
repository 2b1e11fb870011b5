//! What a correction would change. It is carried out and rolled back, so what is confirmed is exactly what was shown.

use std::collections::{BTreeSet, HashMap};

use ballroom::number::CoupleNumber;
use ballroom::standing::StandingKind;
use serde::Serialize;
use utoipa::ToSchema;

use super::correct::Correction;
use crate::competition::competitions;
use crate::floor::corrections::RecallChange;
use crate::floor::results;
use crate::floor::rounds::{self, FinalPlace, Round};
use crate::floor::scoring::Workings;
use crate::floor::scrutineering::{self, RoundSheet, SheetPlacing};
use crate::floor::standing::{self, Reader, Standing};
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::ids::{EntryId, RoundId};
use crate::kernel::operation::Operation;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct CorrectionPreview {
    /// The round's sheet as it would be just before it is posted again.
    sheet: RoundSheet,
    /// Why the correction cannot be confirmed yet. While there is one, what the public would see is not known.
    obstacle: Option<String>,
    entering: Vec<CoupleNumber>,
    leaving: Vec<CoupleNumber>,
    /// The finalists whose places change, released or not.
    places: Vec<PlaceChange>,
    /// The final's places afterwards.
    placings: Vec<SheetPlacing>,
    /// The couples for whom the public will see something else.
    standings: Vec<StandingChange>,
    /// The event's rulings afterwards, as they are shown with its marks.
    rulings: Vec<String>,
    /// The later rounds that have begun.
    danced: Vec<String>,
    /// The first later round that is not posted, which is the one that can change.
    next_round: Option<String>,
    /// What happens to the later rounds.
    effects: Vec<String>,
}

#[derive(Serialize, ToSchema)]
struct PlaceChange {
    number: CoupleNumber,
    from: Option<f64>,
    to: Option<f64>,
    before: Option<FinalPlace>,
    after: Option<FinalPlace>,
}

#[derive(Serialize, ToSchema)]
struct StandingChange {
    number: CoupleNumber,
    from: PublicOutcome,
    to: PublicOutcome,
}

#[derive(PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct PublicOutcome {
    #[serde(flatten)]
    standing: Standing,
    round_name: String,
    /// The place of a couple that went out before the final, once the marks are public.
    earlier_place: Option<PlaceRange>,
}

#[derive(PartialEq, Serialize, ToSchema)]
struct PlaceRange {
    from: u32,
    to: u32,
}

/// Applies a correction and reports what it changes. The caller must not commit.
pub async fn preview_correction(op: &mut Operation, id: RoundId, correction: Correction) -> Result<CorrectionPreview> {
    let was = Event::of(op, id).await?;
    let (before, amended) = correction.amend(op, id).await?;
    let sheet = scrutineering::sheet(op, id).await?;
    let outcome = correction.outcome(op, &before, &amended).await;
    let recalled = outcome.as_ref().ok().and_then(|outcome| outcome.recalled.as_deref());
    let recall = RecallChange::of(op, &before, &amended, recalled).await?;
    let mut preview = CorrectionPreview {
        sheet,
        obstacle: None,
        entering: recall.numbers(&recall.entering),
        leaving: recall.numbers(&recall.leaving),
        places: Vec::new(),
        placings: Vec::new(),
        standings: Vec::new(),
        rulings: Vec::new(),
        danced: recall.danced().map(|round| round.name.clone()).collect(),
        next_round: recall.next_round().map(|round| round.name.clone()),
        effects: recall.effects(correction.later_rounds),
    };
    match async { correction.repost(op, &before, &outcome?, recall, "").await }.await {
        Ok(()) => {}
        Err(error) if error.status().is_client_error() => {
            return Ok(CorrectionPreview { obstacle: Some(error.detail().to_owned()), ..preview });
        }
        Err(error) => return Err(error),
    }

    let (after, is) = (rounds::load(op, id).await?, Event::of(op, id).await?);
    preview.places = place_changes(&before, &after);
    preview.placings = SheetPlacing::all_of(&after);
    preview.standings = standing_changes(was.outcomes, is.outcomes);
    preview.rulings = is.rulings;
    Ok(preview)
}

/// A round's event as the public is shown it.
struct Event {
    /// In order of number.
    outcomes: Vec<(EntryId, CoupleNumber, PublicOutcome)>,
    rulings: Vec<String>,
}

impl Event {
    async fn of(tx: &mut TenantTx, round: RoundId) -> Result<Self> {
        let all = rounds::of_events(tx, &[], &[round]).await?;
        let (workings, competition) = (Workings::stored_for(tx, &all).await?, competitions::load(tx).await?);
        let rounds: Vec<&Round> = all.iter().collect();
        let is_public = all.last().is_some_and(|last| results::marks_are_public(last, &competition));
        let earlier = standing::earlier_places(&rounds, &workings).into_iter();
        let mut earlier: HashMap<_, _> = earlier
            .filter(|place| is_public && !place.disqualified)
            .map(|place| (place.couple.entry_id, PlaceRange { from: place.from, to: place.to }))
            .collect();
        let outcomes = standing::standings(&rounds, Reader::Public).into_iter().map(|entry| {
            let (id, round_name) = (entry.couple.entry_id, entry.round.name.clone());
            let outcome = PublicOutcome { standing: entry.shown(), round_name, earlier_place: earlier.remove(&id) };
            (id, entry.couple.shown_number(), outcome)
        });
        let rulings = all.iter().filter_map(|round| Some(results::sentences(round, workings.get(&round.id)?)));
        Ok(Self { outcomes: outcomes.collect(), rulings: rulings.flatten().collect() })
    }
}

fn standing_changes(
    was: Vec<(EntryId, CoupleNumber, PublicOutcome)>,
    is: Vec<(EntryId, CoupleNumber, PublicOutcome)>,
) -> Vec<StandingChange> {
    let mut was: HashMap<_, _> = was.into_iter().map(|(entry, _, outcome)| (entry, outcome)).collect();
    let changes = is.into_iter().map(|(entry, number, to)| {
        let standing = Standing::unplaced(StandingKind::DidNotDance, to.standing.round_id);
        let unentered = PublicOutcome { standing, round_name: to.round_name.clone(), earlier_place: None };
        StandingChange { number, from: was.remove(&entry).unwrap_or(unentered), to }
    });
    changes.filter(|change| change.from != change.to).collect()
}

fn place_changes(before: &Round, after: &Round) -> Vec<PlaceChange> {
    let (numbers, mut seen) = (after.numbers(), BTreeSet::new());
    let entries = after.placings().iter().chain(before.placings()).map(|placing| placing.entry);
    let changes = entries.filter(|&entry| seen.insert(entry)).map(|entry| {
        let [before, after] = [before, after].map(|round| round.placing(entry).map(|placing| round.place_of(placing)));
        let [from, to] = [before, after].map(|place| place.map(|place| place.place.into()));
        PlaceChange { number: numbers.of(entry), from, to, before, after }
    });
    changes.filter(|change| change.before != change.after).collect()
}
