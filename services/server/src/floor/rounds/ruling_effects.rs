//! What a ruling means in its round: for the scoring, and in words.

use ballroom::text::listed;
use skating::Penalty;

use super::round::Round;
use super::ruling::{CorrectedFact, Ruling};
use crate::kernel::ids::{DanceId, EntryId};

impl Ruling {
    /// The ruling as the scoring engine takes it for placing a final.
    pub fn for_scoring(&self, round: &Round) -> Vec<skating::Ruling<EntryId>> {
        let index = |dance: Option<DanceId>| round.slots.iter().position(|slot| slot.dance_id == dance);
        let penalise = |couple, dance: Option<DanceId>, penalty, others_move_up| {
            vec![skating::Ruling::Penalty { couple, dance: dance.and_then(|_| index(dance)), penalty, others_move_up }]
        };
        match *self {
            Self::Withdrawal { entry_id: couple, ref dance_ids } => dance_ids
                .iter()
                .filter_map(|&dance| Some(skating::Ruling::Missed { couple, dance: index(dance)? }))
                .collect(),
            Self::Disqualification { entry_id, dance_id, others_move_up } => {
                penalise(entry_id, dance_id, Penalty::Disqualified, others_move_up)
            }
            Self::Demotion { entry_id, places, dance_id, others_move_up } => {
                penalise(entry_id, dance_id, Penalty::Demoted { places }, others_move_up)
            }
            Self::DanceOff { ref entry_ids } => vec![skating::Ruling::DanceOff(entry_ids.clone())],
            Self::NoShow { .. }
            | Self::DroppedCard { .. }
            | Self::ManualRecall { .. }
            | Self::EntryCorrection { .. } => Vec::new(),
        }
    }

    /// Whether the ruling says something true of the round as it now stands. A scratch or a correction can overtake one.
    pub fn bears_on(&self, round: &Round) -> bool {
        let is_listed = |entry| round.couple(entry).is_ok();
        let dances = |entry| round.couple(entry).is_ok_and(|couple| !couple.scratched);
        match *self {
            Self::NoShow { entry_id } => is_listed(entry_id) && !round.lacks_recall(entry_id),
            Self::Disqualification { entry_id, dance_id: None, .. } => is_listed(entry_id),
            // A couple with no number never took the floor.
            Self::EntryCorrection { entry_id, .. } => {
                round.couple(entry_id).is_ok_and(|couple| couple.number.is_some())
            }
            Self::Withdrawal { entry_id, .. }
            | Self::Disqualification { entry_id, .. }
            | Self::Demotion { entry_id, .. } => dances(entry_id),
            Self::DanceOff { ref entry_ids } => entry_ids.iter().copied().all(dances),
            Self::DroppedCard { judge_id, .. } => round.seat(judge_id).is_some(),
            Self::ManualRecall { .. } => true,
        }
    }

    /// The ruling in words, without its reason. It is public once the event's marks are.
    pub fn sentence(&self, round: &Round) -> String {
        let numbers = round.numbers();
        let dance = |id| round.slot(id).map_or("", |slot| &slot.name);
        let scope = |id: Option<DanceId>| id.map(|_| format!(" in {}", dance(id))).unwrap_or_default();
        let has_place = round.is_final() && round.dancing().any(|couple| Some(couple.entry_id) == self.couple());
        let others = |move_up: bool| match (has_place, move_up) {
            (false, _) => "",
            (true, true) => ", and those behind moved up",
            (true, false) => ", and nobody moved up",
        };
        match *self {
            Self::NoShow { entry_id } => format!("{} did not appear.", numbers.of(entry_id)),
            Self::Withdrawal { entry_id, ref dance_ids } => {
                let missed = round.slots.iter().filter(|slot| dance_ids.contains(&slot.dance_id));
                let missed: Vec<&str> = missed.map(|slot| slot.name.as_str()).collect();
                format!("{} withdrew, and is last in {}.", numbers.of(entry_id), listed(&missed))
            }
            Self::Disqualification { entry_id, dance_id, others_move_up } => {
                format!("{} was disqualified{}{}.", numbers.of(entry_id), scope(dance_id), others(others_move_up))
            }
            Self::Demotion { entry_id, places, dance_id, others_move_up } => {
                let places = if places == 1 { "one place".to_owned() } else { format!("{places} places") };
                format!(
                    "{} was moved down {places}{}{}.",
                    numbers.of(entry_id),
                    scope(dance_id),
                    others(others_move_up)
                )
            }
            Self::DroppedCard { judge_id, dance_id } => {
                let judge = round.seat(judge_id).map_or("A judge".to_owned(), |seat| format!("Judge {}", seat.letter));
                format!("{judge}’s card for {} was dropped.", dance(dance_id))
            }
            Self::DanceOff { ref entry_ids } => {
                let order: Vec<String> = entry_ids.iter().map(|&entry| numbers.of(entry).to_string()).collect();
                format!("A dance-off placed {}.", order.join(" ahead of "))
            }
            Self::EntryCorrection { entry_id, corrected: CorrectedFact::Dancer } => {
                format!("The record of who danced as {} was corrected.", numbers.of(entry_id))
            }
            Self::EntryCorrection { entry_id, corrected: CorrectedFact::School } => {
                format!("The school of a dancer in couple {} was corrected.", numbers.of(entry_id))
            }
            Self::EntryCorrection { entry_id, corrected: CorrectedFact::Number } => {
                format!("The number of couple {} was corrected.", numbers.of(entry_id))
            }
            Self::ManualRecall { ref recalled } => {
                format!("The chairman chose the recall of {} by hand.", recalled.len())
            }
        }
    }
}
