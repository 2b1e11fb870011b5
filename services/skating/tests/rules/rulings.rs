use skating::{Final, Penalty, Place, Ruling, place_ruled_final};

use crate::dance;

fn ruled(couples: &str, dances: &[&str], rulings: &[Ruling<char>]) -> Final<char> {
    let dances: Vec<_> = dances.iter().map(|cards| dance("Waltz", cards)).collect();
    place_ruled_final(&couples.chars().collect::<Vec<_>>(), &dances, rulings).unwrap()
}

fn order(result: &Final<char>) -> String {
    result.standings.iter().map(|row| format!("{}{}", row.couple, row.place)).collect::<Vec<_>>().join(" ")
}

fn sentence(result: &Final<char>, couple: char) -> String {
    result.explain(result.standings.iter().find(|row| row.couple == couple).unwrap(), char::to_string)
}

fn penalty(couple: char, penalty: Penalty, others_move_up: bool) -> Ruling<char> {
    Ruling::Penalty { couple, dance: None, penalty, others_move_up }
}

fn down(places: u32) -> Penalty {
    Penalty::Demoted { places }
}

#[test]
fn a_couple_that_withdraws_keeps_its_earlier_dances_and_is_last_in_the_rest() {
    let missed = [2, 3].map(|dance| Ruling::Missed { couple: 'A', dance });
    let result = ruled("ABCD", &["ABCD", "ABCD", "BCD", "BCD"], &missed);
    // B has 6 and D 14. A and C both have 10, and A has two dances in second or better adding up to less.
    assert_eq!(order(&result), "B1 A2 C3 D4");
    assert!(sentence(&result, 'A').ends_with("adding up to 2 against 4; withdrew, and counts as last in two dances."));
}

#[test]
fn several_who_miss_a_dance_get_the_mean_of_the_last_places_from_every_judge() {
    let missed = ['A', 'B'].map(|couple| Ruling::Missed { couple, dance: 1 });
    let result = ruled("ABCD", &["ABCD ABCD ABCD", "CD DC CD"], &missed);
    let row = result.dances[1].row(&'B').unwrap();
    assert_eq!((row.place.halves(), row.marks.iter().map(|mark| mark.halves()).collect()), (7, vec![7, 7, 7]));
    assert_eq!(order(&result), "C1 A2 B3 D4");
}

#[test]
fn a_penalty_moves_the_others_up_only_if_the_ruling_says_so() {
    let after = |rulings: &[_]| order(&ruled("ABCD", &["ABCD"], rulings));
    assert_eq!(after(&[penalty('A', Penalty::Disqualified, false)]), "B2 C3 D4 A5");
    assert_eq!(after(&[penalty('A', Penalty::Disqualified, true)]), "B1 C2 D3 A4");
    assert_eq!(after(&[penalty('A', down(2), false)]), "B2 A3 C3 D4");
    assert_eq!(after(&[penalty('A', down(2), true)]), "B1 C2 A3 D4");
    assert_eq!(after(&[penalty('C', down(9), true), penalty('A', Penalty::Disqualified, true)]), "B1 D2 C3 A4");
    assert_eq!(after(&['A', 'B'].map(|couple| penalty(couple, Penalty::Disqualified, true))), "C1 D2 A3.5 B3.5");
}

#[test]
fn a_penalty_in_one_dance_changes_that_place_before_rule_9_and_no_mark() {
    let ruling = Ruling::Penalty { couple: 'A', dance: Some(0), penalty: Penalty::Disqualified, others_move_up: true };
    let result = ruled("ABC", &["ABC", "ABC"], &[ruling]);
    assert_eq!(order(&result), "B1 A2 C3");
    assert_eq!(result.dances[0].row(&'A').unwrap().marks[0].halves(), 2);
    assert_eq!(
        sentence(&result, 'A'),
        "Placed under rule 9, with dance places of 3 and 1 adding up to 4; penalised in one dance."
    );
}

#[test]
fn a_dance_off_settles_exactly_the_tie_that_it_was_danced_for() {
    let tied = ["ABCD BCAD CABD"];
    assert_eq!(ruled("ABCD", &tied, &[]).ties(), [['A', 'B', 'C']]);
    assert_eq!(order(&ruled("ABCD", &tied, &[Ruling::DanceOff(vec!['C', 'A'])])), "A2 B2 C2 D4");
    let result = ruled("ABCD", &tied, &[Ruling::DanceOff(vec!['C', 'A', 'B'])]);
    assert_eq!((order(&result).as_str(), result.ties().len()), ("C1 A2 B3 D4", 0));
    assert_eq!(
        sentence(&result, 'C'),
        "Level with A and B, since rule 7 cannot separate their marks; a dance-off then gave place 1."
    );
    let after_penalty = [penalty('B', down(1), true), Ruling::DanceOff(vec!['C', 'A'])];
    assert_eq!(order(&ruled("ABCD", &tied, &after_penalty)), "C1 A2 B3 D4");
}

#[test]
fn a_shared_place_is_called_by_the_best_of_its_places() {
    let called = |halves: &[u32]| {
        let places: Vec<_> = halves.iter().map(|&halves| Place::from_halves(halves)).collect();
        let ranks = places.iter().map(|place| place.rank_among(&places));
        ranks.map(|rank| format!("{}{}", rank.best, if rank.tied { "=" } else { "" })).collect::<Vec<_>>().join(" ")
    };
    assert_eq!(called(&[3, 3, 6]), "1= 1= 3");
    assert_eq!(called(&[4, 4, 4, 9, 9]), "1= 1= 1= 4= 4=");
    // With nobody moving up: one of a tie is disqualified, and then the second is moved down onto the fourth.
    assert_eq!([called(&[3, 6]), called(&[4, 4, 8])], ["1 3", "1= 1= 4"]);
    assert_eq!(called(&[2, 6, 8, 8, 10]), "1 3 4= 4= 5");
    // Other systems publish a tie under its best place.
    assert_eq!(called(&[2, 2, 6]), "1= 1= 3");
}

#[test]
fn penalties_act_on_the_order_after_a_dance_off_in_whatever_order_they_were_made() {
    let after = |second| order(&ruled("ABCD", &["ABCD BCAD CABD"], &[Ruling::DanceOff(vec!['C', 'A', 'B']), second]));
    assert_eq!(after(penalty('B', down(1), true)), "C1 A2 D3 B4");
    assert_eq!(after(penalty('C', Penalty::Disqualified, true)), "A1 B2 D3 C4");
    for couples in [['A', 'B'], ['B', 'A']] {
        assert_eq!(
            order(&ruled("ABCD", &["ABCD"], &couples.map(|couple| penalty(couple, down(1), true)))),
            "C1 A2 B3 D4"
        );
    }
}

#[test]
fn the_order_in_which_tied_couples_are_listed_has_no_bearing_on_their_demotions() {
    let after =
        |a, b| order(&ruled("ABCD", &["ABCD BACD"], &[penalty('A', down(a), true), penalty('B', down(b), true)]));
    assert_eq!(after(1, 1), "C1 A2.5 B2.5 D4");
    assert_eq!([after(1, 2), after(2, 1)], ["C1 A2 B3 D4", "C1 B2 A3 D4"]);
}
