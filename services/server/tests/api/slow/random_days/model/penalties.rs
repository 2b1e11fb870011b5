//! What rulings do to an order, as docs/scoring.md tells it.

use std::collections::HashMap;

use uuid::Uuid;

use super::ruling::Ruling;
use super::skating::{Halves, Order, shared};

#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Placing {
    pub halves: Halves,
    /// The place that people say, which is the best of a tie. No rule gives it once a penalty has left a gap.
    pub rank: Option<usize>,
    pub tied: bool,
    pub disqualified: bool,
}

struct Penalty {
    couple: Uuid,
    /// `None` for a disqualification.
    down: Option<usize>,
    others_move_up: bool,
}

impl Placing {
    pub fn place(self) -> f64 {
        self.halves as f64 / 2.0
    }
}

/// `rulings` are those on this one dance, or those on the event.
pub fn apply(mut order: Order, rulings: &[&Ruling]) -> HashMap<Uuid, Placing> {
    let finalists = order.concat();
    let penalties = rulings.iter().filter_map(|ruling| match **ruling {
        Ruling::Disqualification { entry_id, others_move_up, .. } => Some((entry_id, None, others_move_up)),
        Ruling::Demotion { entry_id, places, others_move_up, .. } => Some((entry_id, Some(places), others_move_up)),
        _ => None,
    });
    let (closing, leaving_gaps): (Vec<_>, Vec<_>) = penalties
        .map(|(couple, down, others_move_up)| Penalty { couple, down, others_move_up })
        .filter(|penalty| finalists.contains(&penalty.couple))
        .partition(|penalty| penalty.others_move_up);

    dance_off(&mut order, rulings, &leaving_gaps);
    let last: Vec<Uuid> =
        closing.iter().filter(|penalty| penalty.down.is_none()).map(|penalty| penalty.couple).collect();
    order.iter_mut().for_each(|group| group.retain(|couple| !last.contains(couple)));
    demote(&mut order, &closing);
    // A penalty may have taken one couple out of a tie, and left the rest to dance off.
    dance_off(&mut order, rulings, &leaving_gaps);
    order.push(last);

    let (mut places, past_last) = (HashMap::new(), finalists.len() + 1);
    for group in &order {
        let first = places.len() + 1;
        places.extend(group.iter().map(|&couple| (couple, (shared(first, group.len()), first))));
    }
    for penalty in &leaving_gaps {
        let (halves, _) = places.get_mut(&penalty.couple).unwrap();
        *halves = (*halves + 2 * penalty.down.unwrap_or(past_last)).min(2 * past_last);
    }
    let is_out =
        |couple| closing.iter().chain(&leaving_gaps).any(|penalty| (penalty.couple, penalty.down) == (couple, None));
    let placing = |(&couple, &(halves, rank)): (&Uuid, &(Halves, usize))| {
        let sharing = places.iter().filter(|(other, place)| place.0 == halves && !is_out(**other)).count();
        let (disqualified, rank) = (is_out(couple), (leaving_gaps.is_empty() && !is_out(couple)).then_some(rank));
        (couple, Placing { halves, rank, tied: sharing > 1 && !disqualified, disqualified })
    };
    places.iter().map(placing).collect()
}

/// A dance-off counts only if its couples are one whole tie, apart from any who leave it for a penalty.
fn dance_off(order: &mut Order, rulings: &[&Ruling], leaving: &[Penalty]) {
    for ruling in rulings {
        let Ruling::DanceOff { entry_ids } = ruling else { continue };
        let danced: Vec<Uuid> = entry_ids.iter().copied().filter(|couple| order.concat().contains(couple)).collect();
        let is_accounted_for =
            |couple: &Uuid| danced.contains(couple) || leaving.iter().any(|penalty| penalty.couple == *couple);
        let is_theirs =
            |tie: &Vec<Uuid>| danced.iter().all(|couple| tie.contains(couple)) && tie.iter().all(is_accounted_for);
        if let Some(at) = order.iter().position(is_theirs).filter(|_| danced.len() > 1) {
            order[at].retain(|couple| !danced.contains(couple));
            order.splice(at..at, danced.iter().map(|&couple| vec![couple]));
        }
    }
}

/// From last place up. A demoted couple goes behind so many more, and never into the middle of a tie. Of those who are
/// tied, the furthest to go move first, and any with as far to go stay tied.
fn demote(order: &mut Order, penalties: &[Penalty]) {
    let down =
        |couple: &Uuid| penalties.iter().find(|penalty| penalty.couple == *couple).and_then(|penalty| penalty.down);
    for from in (0..order.len()).rev() {
        while let Some(furthest) = order[from].iter().filter_map(down).max() {
            let moving = order[from].extract_if(.., |couple| down(couple) == Some(furthest)).collect();
            let passes_enough = |&to: &usize| order[from..to].concat().len() >= furthest;
            let to = (from..order.len()).find(passes_enough).unwrap_or(order.len());
            order.insert(to, moving);
        }
    }
}
