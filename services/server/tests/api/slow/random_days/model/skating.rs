//! The Skating System, rules 5 to 11, as plainly as it can be put.

use std::collections::HashMap;

use uuid::Uuid;

/// Twice a place or a mark, so that a shared one is whole.
pub type Halves = usize;

/// Each couple's marks in one dance, one from each judge.
pub type Marks = HashMap<Uuid, Vec<Halves>>;

/// Couples in groups that share a place, best first.
pub type Order = Vec<Vec<Uuid>>;

/// The place of each of so many couples who share the places from `first` on.
pub fn shared(first: usize, couples: usize) -> Halves {
    2 * first + couples - 1
}

pub fn place_dance(finalists: &[Uuid], marks: &Marks) -> Order {
    sorted(finalists, |couple| merit(&marks[&couple], 1, finalists.len()))
}

/// Rule 9, from each couple's place and marks in each dance.
pub fn place_final(finalists: &[Uuid], places: &[HashMap<Uuid, Halves>], marks: &[Marks]) -> Order {
    let mut order = Vec::new();
    for level in sorted(finalists, |couple| places.iter().map(|dance| dance[&couple]).sum::<Halves>()) {
        if places.len() == 1 { order.push(level) } else { break_tie(level, places, marks, &mut order) }
    }
    order
}

/// Rules 10 and 11, for couples on one total.
fn break_tie(mut tied: Vec<Uuid>, places: &[HashMap<Uuid, Halves>], marks: &[Marks], order: &mut Order) {
    while !tied.is_empty() {
        let open = order.iter().map(Vec::len).sum::<usize>() + 1;
        let dance_places = |couple| places.iter().map(|dance| dance[&couple]).collect::<Vec<_>>();
        let mut leaders = sorted(&tied, |couple| column(&dance_places(couple), open)).remove(0);
        tied.retain(|couple| !leaders.contains(couple));

        let pooled = |couple| marks.iter().flat_map(|dance| dance[&couple].clone()).collect::<Vec<_>>();
        let best = sorted(&leaders, |couple| merit(&pooled(couple), open, places[0].len())).remove(0);
        leaders.retain(|couple| !best.contains(couple));
        order.push(best);
        break_tie(leaders, places, marks, order);
    }
}

/// Rules 5 to 8 as a key, of which the least is best: the first column with a majority, then each column from there.
fn merit(marks: &[Halves], first_column: usize, last_column: usize) -> (usize, Vec<(isize, Halves)>) {
    let has_majority = |&place: &usize| column(marks, place).0.unsigned_abs() > marks.len() / 2;
    let majority = (first_column..).find(has_majority).unwrap();
    (majority, (majority..=last_column).map(|place| column(marks, place)).collect())
}

/// How many marks are as good as this place, negated so that more sorts first, and their sum.
fn column(marks: &[Halves], place: usize) -> (isize, Halves) {
    let counted = marks.iter().filter(|&&mark| mark <= 2 * place);
    (-(counted.clone().count() as isize), counted.sum())
}

fn sorted<Key: Ord>(couples: &[Uuid], key: impl Fn(Uuid) -> Key) -> Order {
    let mut groups = std::collections::BTreeMap::<Key, Vec<Uuid>>::new();
    couples.iter().for_each(|&couple| groups.entry(key(couple)).or_default().push(couple));
    groups.into_values().collect()
}
