//! How many rounds an event dances, how many couples each recalls, and what each is called.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::text::ordinal;

/// Enough to name back to a 1/512-Final, and two more.
pub const MAX_ROUNDS: usize = 12;

const STRAIGHT_FINAL: usize = 8;

/// Counted back from the semi-final. Past 80, each is about half as large again.
const RECALL_SIZES: [usize; MAX_ROUNDS - 1] = [6, 12, 24, 38, 60, 80, 120, 180, 270, 400, 600];

/// The recall of each preliminary round, in the order danced. Empty for a straight final.
///
/// A round that would keep more than three quarters of its couples is left out.
pub fn default_recalls(couples: usize) -> Vec<usize> {
    let mut recalls = Vec::new();
    let mut field = couples;
    for &size in RECALL_SIZES.iter().rev() {
        if field > STRAIGHT_FINAL && size * 4 <= field * 3 {
            recalls.push(size);
            field = size;
        }
    }
    recalls
}

/// How many rounds this many couples call for, final included.
pub fn rounds_for(couples: usize) -> usize {
    default_recalls(couples).len() + 1
}

/// What [`default_recalls`] gives to any event that calls for this many rounds.
pub fn usual_recalls(rounds: usize) -> Vec<usize> {
    recalls_for(usize::MAX, rounds)
}

/// How many rounds an event had, and how many its couples called for at the time. The two differ after a tie has
/// brought nine couples into a final, for one.
#[derive(Clone, Copy, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct RoundCount {
    pub called_for: usize,
    pub planned: usize,
}

impl RoundCount {
    /// How many rounds to plan now that the couples call for this many. A difference that was accepted is not mended
    /// on the way there and back, so every change can be undone.
    pub fn planned_for(self, called_for: usize) -> usize {
        let accepted = self.called_for.min(self.planned)..=self.called_for.max(self.planned);
        if accepted.contains(&called_for) { self.planned } else { called_for }
    }
}

/// As [`default_recalls`], when the host has chosen the number of rounds, final included.
/// Where the usual size would put nobody out, the round puts out one couple.
pub fn recalls_for(couples: usize, rounds: usize) -> Vec<usize> {
    let usual = RECALL_SIZES.iter().take(rounds.saturating_sub(1)).rev();
    let recalls = usual.scan(couples, |field, &size| {
        *field = size.min(field.saturating_sub(1)).max(1);
        Some(*field)
    });
    recalls.collect()
}

/// The recall of a round put in by hand, with `after` rounds to follow, of which the next recalls
/// `onward`. It is the usual size if that fits between, and else halfway.
pub fn extra_recall(couples: usize, onward: usize, after: usize) -> usize {
    let usual = RECALL_SIZES.get(after.saturating_sub(1)).filter(|&&usual| onward < usual && usual < couples);
    let halfway = if onward == 0 { couples.saturating_sub(1) } else { (couples + onward) / 2 };
    usual.copied().unwrap_or(halfway).max(1)
}

/// A smaller recall, once a round would keep more than three quarters of a field that has shrunk.
/// The whole field means that the round need not be danced.
pub fn suggested_recall(couples: usize, recall: usize) -> Option<usize> {
    let suggestion = default_recalls(couples).first().copied().unwrap_or(couples);
    (couples > 0 && recall * 4 > couples * 3 && (suggestion != recall || recall == couples)).then_some(suggestion)
}

/// What the rounds before the quarter-final are called.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum RoundNaming {
    /// 1st Round, 2nd Round, …
    #[default]
    Ordinals,
    /// …, 1/16-Final, 1/8-Final
    Fractions,
}

impl RoundNaming {
    /// Names a round from how many rounds come `before` and `after` it.
    pub fn name(self, before: u32, after: u32) -> String {
        match (after, self) {
            (0, _) => "Final".to_owned(),
            (1, _) => "Semi-Final".to_owned(),
            (2, _) => "Quarter-Final".to_owned(),
            (_, Self::Ordinals) => format!("{} Round", ordinal(before + 1)),
            (_, Self::Fractions) => format!("1/{}-Final", 2_u64.saturating_pow(after)),
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn up_to_eight_couples_dance_a_straight_final() {
        assert!(default_recalls(1).is_empty());
        assert!(default_recalls(8).is_empty());
        assert_eq!(default_recalls(9), [6]);
    }

    #[test]
    fn a_round_that_would_keep_over_three_quarters_is_left_out() {
        assert_eq!(default_recalls(15), [6]);
        assert_eq!(default_recalls(16), [12, 6]);
        assert_eq!(default_recalls(106), [60, 38, 24, 12, 6]);
        assert_eq!(default_recalls(107), [80, 60, 38, 24, 12, 6]);
    }

    #[test]
    fn the_sizes_extend_to_the_largest_event() {
        assert_eq!(default_recalls(500), [270, 180, 120, 80, 60, 38, 24, 12, 6]);
    }

    #[test]
    fn the_number_of_rounds_settles_the_recalls() {
        assert!((0..1000).all(|couples| usual_recalls(rounds_for(couples)) == default_recalls(couples)));
    }

    #[test]
    fn a_final_of_nine_stays_a_final_until_it_calls_for_more_than_it_did() {
        let final_of_nine = RoundCount { called_for: 2, planned: 1 };
        assert_eq!([8, 9, 16].map(|couples| final_of_nine.planned_for(rounds_for(couples))), [1, 1, 3]);
    }

    #[test]
    fn a_chosen_number_of_rounds_counts_back_from_the_semi_final() {
        assert!(recalls_for(20, 1).is_empty());
        assert_eq!(recalls_for(100, 3), [12, 6]);
        assert_eq!(recalls_for(10, 4), [9, 8, 6]);
        assert_eq!(recalls_for(1, 2), [1]);
    }

    #[test]
    fn an_extra_round_recalls_between_its_neighbours() {
        assert_eq!(
            [extra_recall(20, 6, 2), extra_recall(12, 6, 2), extra_recall(8, 0, 1), extra_recall(5, 0, 1)],
            [12, 9, 6, 4]
        );
    }

    #[test]
    fn a_shrunken_field_gets_a_smaller_recall_or_no_round() {
        assert_eq!(
            [(16, 12), (14, 12), (7, 6), (0, 6)].map(|(couples, recall)| suggested_recall(couples, recall)),
            [None, Some(6), Some(7), None]
        );
    }

    #[test]
    fn early_rounds_are_named_either_way() {
        let names = |naming: RoundNaming| (0..6).map(|at| naming.name(at, 5 - at)).collect::<Vec<_>>().join(", ");
        assert_eq!(names(RoundNaming::Ordinals), "1st Round, 2nd Round, 3rd Round, Quarter-Final, Semi-Final, Final");
        assert_eq!(
            names(RoundNaming::Fractions),
            "1/32-Final, 1/16-Final, 1/8-Final, Quarter-Final, Semi-Final, Final"
        );
    }
}
