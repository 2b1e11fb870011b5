//! Rule 1: recalls are totalled over all judges and dances, and the highest totals advance.

use std::cmp::Reverse;

use serde::{Deserialize, Serialize};

use crate::card::{self, Dance, Fault, RecallCard};

/// A preliminary round's totals, highest first.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Tally<C> {
    pub totals: Vec<Total<C>>,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
pub struct Total<C> {
    pub couple: C,
    /// For each dance, whether each judge recalled the couple, in the order of the cards.
    pub marks: Vec<Vec<bool>>,
    pub total: u32,
}

/// A line through the totals that separates no couples on the same total.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Cut {
    pub size: usize,
    pub min_total: u32,
}

/// What the totals allow when the chairman has asked for a number of couples.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Cuts {
    Clean(Cut),
    /// The chairman takes all of the tied couples or none. There is no `fewer` when the tie is
    /// for the highest total, as nobody would be left.
    Tied {
        fewer: Option<Cut>,
        more: Cut,
    },
}

impl Cuts {
    /// The cuts on offer, smaller first.
    pub fn to_vec(self) -> Vec<Cut> {
        match self {
            Self::Clean(cut) => vec![cut],
            Self::Tied { fewer, more } => fewer.into_iter().chain([more]).collect(),
        }
    }
}

/// Totals the cards so far. Blank cards and cards with the wrong number of recalls count as marked.
pub fn tally_recalls<C: Ord + Clone>(couples: &[C], dances: &[Dance<RecallCard<C>>]) -> Result<Tally<C>, Fault<C>> {
    let field = card::field(couples)?;
    if dances.is_empty() {
        return Err(Fault::NoDances);
    }
    let recalls = dances.iter().map(|dance| dance.read_cards(|card| card.recalls(&field)));
    let recalls = recalls.collect::<Result<Vec<_>, _>>()?;

    let total_of = |couple: C| {
        let marks: Vec<Vec<bool>> =
            recalls.iter().map(|cards| cards.iter().map(|card| card.contains(&couple)).collect()).collect();
        let total = marks.iter().flatten().map(|&recalled| u32::from(recalled)).sum();
        Total { couple, marks, total }
    };
    let mut totals: Vec<_> = field.into_iter().map(total_of).collect();
    totals.sort_by_key(|row| Reverse(row.total));
    Ok(Tally { totals })
}

impl<C> Tally<C> {
    /// The cut that recalls exactly `size` couples, unless it would split a tie.
    pub fn cut(&self, size: usize) -> Option<Cut> {
        let min_total = self.totals.get(size.checked_sub(1)?)?.total;
        let splits_tie = self.totals.get(size).is_some_and(|next| next.total == min_total);
        (!splits_tie).then_some(Cut { size, min_total })
    }

    /// The cut at `asked` couples, or the clean cuts either side of a tie there.
    pub fn cuts(&self, asked: usize) -> Cuts {
        let asked = asked.max(1).min(self.totals.len());
        if let Some(cut) = self.cut(asked) {
            return Cuts::Clean(cut);
        }
        let everyone = Cut { size: self.totals.len(), min_total: 0 };
        Cuts::Tied {
            fewer: (1..asked).rev().find_map(|size| self.cut(size)),
            more: (asked..=everyone.size).find_map(|size| self.cut(size)).unwrap_or(everyone),
        }
    }

    pub fn recalled(&self, cut: Cut) -> impl Iterator<Item = &C> {
        self.totals.iter().take(cut.size).map(|row| &row.couple)
    }
}
