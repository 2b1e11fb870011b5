//! Placing a final: each dance by itself, then the dances together (rule 9).

use serde::{Deserialize, Serialize};

use crate::card::{self, Dance, Fault, RankingCard};
use crate::dance::{DanceTable, place_dance};
use crate::ruling::{self, Cause, Ruling};
use crate::standing::Standing;
use crate::tie_break::{Contender, TieBreak, TieBreaker};

/// A final's places, with everything needed to check them by hand.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(rename_all = "camelCase")]
pub struct Final<C> {
    /// In the order of the dances given.
    pub dances: Vec<DanceTable<C>>,
    /// Best first.
    pub standings: Vec<Standing<C>>,
    /// Each use of rule 10 or 11, in the order applied.
    pub tie_breaks: Vec<TieBreak<C>>,
}

impl<C: Clone> Final<C> {
    /// The groups that share a place because no rule separates them, which a dance-off can settle.
    pub fn ties(&self) -> Vec<Vec<C>> {
        let unpenalised = |row: &&Standing<C>| row.moved.is_none_or(|moved| moved.by == Cause::OthersPenalty);
        let rows: Vec<_> = self.standings.iter().filter(unpenalised).collect();
        let tied = rows.chunk_by(|a, b| a.place == b.place).filter(|tied| tied.len() > 1);
        tied.map(|tied| tied.iter().map(|row| row.couple.clone()).collect()).collect()
    }
}

pub fn place_final<C: Ord + Clone>(couples: &[C], dances: &[Dance<RankingCard<C>>]) -> Result<Final<C>, Fault<C>> {
    place_ruled_final(couples, dances, &[])
}

/// Places a final that the chairman has ruled on.
pub fn place_ruled_final<C: Ord + Clone>(
    couples: &[C],
    dances: &[Dance<RankingCard<C>>],
    rulings: &[Ruling<C>],
) -> Result<Final<C>, Fault<C>> {
    let field = card::field(couples)?;
    let dances = dances.iter().enumerate().map(|(at, dance)| place_dance(&field, dance, at, rulings));
    let dances = dances.collect::<Result<Vec<_>, _>>()?;

    let (mut standings, tie_breaks) = match dances.as_slice() {
        [] => return Err(Fault::NoDances),
        [only] => (single_dance(only), Vec::new()),
        several => {
            let mut contenders: Vec<_> = field.iter().map(|couple| Contender::new(couple, several)).collect();
            contenders.sort_by_key(Contender::total);
            let mut breaker = TieBreaker::new(field.len());
            for level in contenders.chunk_by(|a, b| a.total() == b.total()) {
                breaker.place(level);
            }
            breaker.finish()
        }
    };
    ruling::apply(&mut standings, rulings, None);
    Ok(Final { dances, standings, tie_breaks })
}

fn single_dance<C: Clone>(dance: &DanceTable<C>) -> Vec<Standing<C>> {
    let standings = dance.rows.iter().map(|row| Standing {
        couple: row.couple.clone(),
        dance_places: vec![row.place],
        total: row.place,
        place: row.place,
        rule: row.decision.rule,
        tie_break: None,
        moved: None,
    });
    standings.collect()
}
