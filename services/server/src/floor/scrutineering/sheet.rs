use ballroom::number::CoupleNumber;
use chrono::{DateTime, Utc};
use serde::Serialize;
use skating::Cuts;
use utoipa::ToSchema;

use crate::competition::officials::{self, Judge};
use crate::floor::cards::{Card, Cards, fault_in};
use crate::floor::rounds::{self, FinalPlace, Round, RoundCouple, RoundState, Slot};
use crate::floor::rulings::{self, MadeRuling};
use crate::floor::scoring::{FinalTable, RecallTable, Scoring, Tables, Workings};
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::ids::{DanceId, EntryId, OfficialId, RoundId};

/// One round in full, with unreleased marks and places.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct RoundSheet {
    revision: i64,
    id: RoundId,
    version: i32,
    field_version: i32,
    state: RoundState,
    is_final: bool,
    /// Whether a place of this final has ever been public. It can then be corrected, but not reopened.
    announced: bool,
    recall_size: Option<u32>,
    heats: u32,
    slots: Vec<Slot>,
    panel: Vec<Judge>,
    couples: Vec<RoundCouple>,
    /// Couples that the round before recalled and this one lacks, after a late correction. Restoring one adds it.
    left_out: Vec<RoundCouple>,
    /// Couples of this round that the round before no longer recalls.
    not_recalled: Vec<EntryId>,
    /// The cards that count.
    cards: Vec<SheetCard>,
    /// Cards that wait for a decision. The round cannot be posted until they have one.
    held: Vec<Card>,
    /// Trainees' cards, for the chairman to compare with the result. They never count.
    trainee_cards: Vec<TraineeCard>,
    /// The totals of the cards so far.
    recall: Option<RecallTable>,
    /// Once every card is in: the clean cut, or those either side of a tie.
    cuts: Vec<Cut>,
    tied: bool,
    /// The final's workings, once every card is in.
    r#final: Option<FinalTable>,
    placings: Vec<SheetPlacing>,
    warnings: Vec<String>,
    manual_reason: Option<String>,
    /// The round's rulings, oldest first, including those that were undone.
    rulings: Vec<MadeRuling>,
    /// Finalists whom no rule separates, and no dance-off has.
    ties: Vec<Vec<EntryId>>,
    corrections: Vec<PastCorrection>,
}

#[derive(Serialize, ToSchema)]
struct PastCorrection {
    at: DateTime<Utc>,
    reason: String,
}

#[derive(Serialize, ToSchema)]
struct SheetCard {
    card: Card,
    /// Why the card cannot be scored, when a couple joined the final after it was marked.
    fault: Option<String>,
    /// Something for the scrutineer to check. The card still counts.
    warning: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Cut {
    size: usize,
    min_total: u32,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct TraineeCard {
    judge_id: OfficialId,
    dance_id: Option<DanceId>,
    numbers: Vec<CoupleNumber>,
}

#[derive(Serialize, ToSchema)]
pub struct SheetPlacing {
    number: CoupleNumber,
    #[serde(flatten)]
    place: FinalPlace,
    released: bool,
}

impl SheetPlacing {
    pub fn all_of(round: &Round) -> Vec<Self> {
        let numbers = round.numbers();
        let placings = round.placings().iter().map(|placing| Self {
            number: numbers.of(placing.entry),
            place: round.place_of(placing),
            released: placing.released,
        });
        placings.collect()
    }
}

pub async fn sheet(tx: &mut TenantTx, id: RoundId) -> Result<RoundSheet> {
    let round = rounds::load(tx, id).await?;
    let cards = Cards::of_round(tx, id).await?;
    let workings = match round.state {
        RoundState::Posted => Workings::stored(tx, &round).await?,
        RoundState::Marked => Some(Workings::of(&round, &cards)?),
        RoundState::Running if !round.is_final() && !round.contenders().is_empty() => {
            Some(Workings::of(&round, &cards)?)
        }
        _ => None,
    };
    let cuts =
        workings.as_ref().filter(|_| round.state == RoundState::Marked).and_then(|workings| workings.cuts(&round));
    let Tables { recall, r#final } = workings.as_ref().map(|workings| Tables::of(&round, workings)).unwrap_or_default();
    let rulings = rulings::of_round(tx, &round).await?;
    let by_hand = rulings.iter().find(|made| made.undone_at.is_none() && made.ruling.is_manual_recall());
    let corrections = sqlx::query_as!(
        PastCorrection,
        r#"select saved_at as at, correction_reason as "reason!" from results
           where round_id = $1 and correction_reason is not null order by version"#,
        *id
    );
    Ok(RoundSheet {
        revision: tx.revision(),
        id,
        version: round.version,
        field_version: round.field_version,
        state: round.state,
        is_final: round.is_final(),
        announced: round.announced,
        recall_size: round.recall_size,
        heats: round.heat_count(),
        panel: officials::judges(tx).await?.into_iter().filter(|judge| round.seat(judge.id).is_some()).collect(),
        cards: round.slots.iter().flat_map(|slot| counted(&round, slot, &cards)).collect(),
        held: cards.held().cloned().collect(),
        trainee_cards: trainee_cards(&round, &cards),
        recall,
        cuts: cuts
            .into_iter()
            .flat_map(Cuts::to_vec)
            .map(|cut| Cut { size: cut.size, min_total: cut.min_total })
            .collect(),
        tied: matches!(cuts, Some(Cuts::Tied { .. })),
        r#final,
        placings: SheetPlacing::all_of(&round),
        warnings: warnings(&round, workings.as_ref(), cuts),
        manual_reason: by_hand.map(|made| made.reason.clone()),
        rulings,
        ties: workings.as_ref().map(Workings::ties).unwrap_or_default(),
        corrections: corrections.fetch_all(tx.conn()).await?,
        left_out: left_out(tx, &round).await?,
        not_recalled: round.couples.iter().map(|couple| couple.entry_id).filter(|&id| round.lacks_recall(id)).collect(),
        slots: round.slots,
        couples: round.couples,
    })
}

async fn left_out(tx: &mut TenantTx, round: &Round) -> Result<Vec<RoundCouple>> {
    let mut missing = round.left_out();
    if missing.is_empty() {
        return Ok(Vec::new());
    }
    let couples = rounds::of_event(tx, round.event_id).await?.into_iter().rev().flat_map(|round| round.couples);
    let mut couples: Vec<_> = couples.filter(|couple| missing.remove(&couple.entry_id)).collect();
    couples.sort_by_key(RoundCouple::shown_number);
    Ok(couples)
}

fn counted(round: &Round, slot: &Slot, cards: &Cards) -> Vec<SheetCard> {
    let field = round.field().into_iter().collect();
    let asked = round.recall_size.map(|size| round.dancing().count().min(size as usize));
    let counted = cards.for_slot(round, slot).map(|(letter, card)| {
        let warning = match (asked, card.marks_in(&field).len()) {
            (Some(_), 0) => Some("The card is blank.".to_owned()),
            (Some(asked), marked) if marked != asked => Some(format!("It recalls {marked}, not {asked}.")),
            _ if card.field_version != round.field_version => {
                Some("A couple joined or left after it was marked.".to_owned())
            }
            _ => None,
        };
        let fault = fault_in(round, letter, slot, &card.marks).map(|fault| format!("Faulty card from {fault}."));
        SheetCard { card: card.clone(), fault, warning }
    });
    counted.collect()
}

fn trainee_cards(round: &Round, cards: &Cards) -> Vec<TraineeCard> {
    let (numbers, field) = (round.numbers(), round.field().into_iter().collect());
    let given = round
        .trainees
        .iter()
        .flat_map(|&judge| round.slots.iter().filter_map(move |slot| cards.counted(judge, slot.dance_id)));
    let shown = given.map(|card| TraineeCard {
        judge_id: card.judge_id,
        dance_id: card.dance_id,
        numbers: card.marks_in(&field).into_iter().map(|entry| numbers.of(entry)).collect(),
    });
    shown.collect()
}

fn warnings(round: &Round, workings: Option<&Workings>, cuts: Option<Cuts>) -> Vec<String> {
    let mut warnings = Vec::new();
    let dancing = round.dancing().count();
    if round.state == RoundState::Posted {
        return warnings;
    }
    let even = round
        .slots
        .iter()
        .map(|slot| round.panel_of(slot).count())
        .find(|&judges| judges > 0 && judges.is_multiple_of(2));
    if let Some(judges) = even.filter(|_| round.is_final()) {
        warnings.push(format!("With {judges} judges a majority is {}, and ties are likelier.", judges / 2 + 1));
    }
    let smallest = cuts.and_then(|cuts| cuts.to_vec().first().map(|cut| cut.size));
    if let Some(size) = smallest.or(round.recall_size.map(|size| size as usize)).filter(|size| size * 2 < dancing) {
        warnings.push(format!("Recalling {size} of {dancing} keeps fewer than half."));
    }
    if let Some(Scoring::Final(places)) = workings.map(|workings| &workings.scoring) {
        let numbers = round.numbers();
        for tied in places.ties() {
            let mut couples: Vec<CoupleNumber> = tied.into_iter().map(|entry| numbers.of(entry)).collect();
            couples.sort();
            warnings.push(format!(
                "No rule separates {}, who share their place.",
                ballroom::text::listed(couples.iter().map(ToString::to_string))
            ));
        }
    }
    if workings.is_some_and(|workings| round.rulings.iter().any(|ruling| workings.overtakes(ruling))) {
        warnings
            .push("A dance-off has no effect, since its couples are no longer the ones who tie. Undo it.".to_owned());
    }
    warnings
}
