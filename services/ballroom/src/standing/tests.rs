use super::Stage::{Counting, OnFloor, Posted, Skipped, ToCome};
use super::*;

/// Each couple is a letter, followed by + if recalled, - if not, # if placed, ~ if scratched and ! if disqualified.
fn event(rounds: &[(Stage, &str)]) -> BTreeMap<char, Standing> {
    let appearance = |word: &str| Appearance {
        couple: word.chars().next().unwrap(),
        scratched: word.contains('~'),
        disqualified: word.contains('!'),
        verdict: [('+', Verdict::Recalled), ('-', Verdict::NotRecalled), ('#', Verdict::Placed)]
            .into_iter()
            .find_map(|(sign, verdict)| word.contains(sign).then_some(verdict))
            .unwrap_or(Verdict::Unknown),
    };
    let rounds =
        rounds.iter().map(|&(stage, list)| Round { stage, couples: list.split(' ').map(appearance).collect() });
    standings(&rounds.collect::<Vec<_>>())
}

fn told(rounds: &[(Stage, &str)]) -> String {
    let told = event(rounds).into_iter().map(|(couple, Standing { kind, round })| format!("{couple} {kind:?} {round}"));
    told.collect::<Vec<_>>().join(", ")
}

#[test]
fn a_couple_follows_the_round_that_it_is_in() {
    assert_eq!(told(&[(ToCome, "A B~")]), "A ToDance 0, B DidNotDance 0");
    assert_eq!(told(&[(OnFloor, "A")]), "A OnFloor 0");
    assert_eq!(told(&[(Counting, "A")]), "A Counting 0");
    assert_eq!(told(&[(Posted, "A+ B- C+"), (ToCome, "A C~")]), "A Recalled 1, B Out 0, C Withdrawn 0");
    assert_eq!(told(&[(Posted, "A B#")]), "A AwaitingAwards 0, B Placed 0");
}

#[test]
fn a_skipped_round_is_not_one_that_was_danced() {
    assert_eq!(told(&[(Skipped, "A B"), (ToCome, "A B~")]), "A ToDance 1, B DidNotDance 1");
    assert_eq!(told(&[(Posted, "A+ B+"), (Skipped, "A B~"), (ToCome, "A")]), "A Recalled 2, B Withdrawn 0");
}

#[test]
fn a_disqualification_outlasts_a_scratch() {
    assert_eq!(told(&[(Posted, "A+ B+"), (Posted, "A# B~!")]), "A Placed 1, B Disqualified 1");
    assert_eq!(told(&[(Posted, "A+ B-"), (Posted, "A# B~!")]), "A Placed 1, B Disqualified 1");
}

#[test]
fn a_recall_corrected_too_late_leaves_nobody_waiting() {
    assert_eq!(told(&[(Posted, "A- B+"), (OnFloor, "A")]), "A OnFloor 1, B LeftOut 0");
    assert_eq!(told(&[(Posted, "A-! B+"), (Posted, "A#")]), "A Placed 1, B LeftOut 0");
}

#[test]
fn a_couple_that_a_correction_takes_out_went_out_in_the_round_before() {
    assert_eq!(told(&[(Posted, "A- B+"), (OnFloor, "A~ B")]), "A Out 0, B OnFloor 1");
}

#[test]
fn couples_who_went_out_are_placed_by_round_and_then_by_total() {
    // D was recalled and went home, and E and I were disqualified. C and D have the fewest marks.
    let standings = event(&[(Posted, "A+ B+ C+ D+ E+ F- G- H- I-!"), (Posted, "A+ B+ C- D~ E-!"), (Posted, "A# B#")]);
    let places = places_behind(2, standings, |couple| u32::from("FG".contains(couple)));
    let places: Vec<_> =
        places.iter().map(|(couple, range)| format!("{couple}{}-{}", range.start(), range.end())).collect();
    assert_eq!(places.join(" "), "C3-3 D4-4 F5-6 G5-6 H7-7 E8-8 I8-8");
}
