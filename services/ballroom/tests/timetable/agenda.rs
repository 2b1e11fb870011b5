use ballroom::timetable::{Agenda, DayPhase, Item, Situation, Timing, agenda};

use crate::support::*;

const SUNDAY: i64 = 24 * 60;

fn two_floors() -> Situation {
    Situation { floors: 2, ..Situation::default() }
}

fn in_situation(minute: i64, items: &[Item], situation: &Situation) -> Agenda {
    agenda(items, situation, &Timing::default(), 0, minute * MINUTE)
}

fn at(minute: i64, items: &[Item]) -> Agenda {
    in_situation(minute, items, &two_floors())
}

fn with_empty(minute: i64, items: &[Item], empty: &[usize]) -> Agenda {
    in_situation(minute, items, &Situation { empty: empty.iter().copied().collect(), ..two_floors() })
}

/// A floor's now, next and on deck.
fn on(floor: usize, agenda: &Agenda) -> (Vec<usize>, Vec<usize>, Option<usize>) {
    let floor = agenda.floors[floor].clone();
    (floor.now, floor.next, floor.on_deck)
}

fn danced(event: usize, minute: i64) -> Item {
    round(event, 10).started(minute).posted(minute + 10)
}

#[test]
fn each_floor_has_its_own_next_round_and_shares_a_break() {
    let items = [round(1, 10).started(0), round(2, 10), round(3, 10), interval(30), round(4, 10), round(5, 10).on(1)];
    assert_eq!(on(0, &at(1, &items)), (vec![0], vec![1], Some(1)));
    assert_eq!(on(1, &at(1, &items)), (vec![], vec![5], None));
    let at_lunch = [round(1, 10).started(0), interval(30), round(4, 10), round(5, 10).on(1)];
    assert_eq!([0, 1].map(|floor| on(floor, &at(1, &at_lunch)).1), [[1, 2], [1, 3]]);
}

#[test]
fn a_break_runs_from_when_the_floor_cleared_and_ends_with_the_clock() {
    let items = [danced(1, 0), interval(30), round(2, 10)];
    assert_eq!(on(0, &at(27, &items)), (vec![1], vec![2], None));
    assert_eq!(on(0, &at(28, &items)), (vec![1], vec![2], Some(2)));
    assert_eq!(on(1, &at(39, &items)).0, [1]);
    assert_eq!(on(0, &at(40, &items)), (vec![], vec![2], Some(2)));
}

#[test]
fn a_break_waits_for_its_pin_and_for_a_round_that_runs_over_on_any_floor() {
    assert_eq!(on(0, &at(20, &[danced(1, 0), interval(30).pinned(25), round(2, 10)])), (vec![], vec![1, 2], None));
    let items = [danced(1, 0), round(2, 10).on(1).started(0), interval(30), round(3, 10)];
    assert_eq!(on(0, &at(25, &items)), (vec![], vec![2, 3], None));
}

#[test]
fn the_last_awards_of_a_day_do_not_last_the_night() {
    let items = [danced(1, 0), interval(15), session(SUNDAY), round(2, 10)];
    let seen = |minute| (at(minute, &items).phase, on(0, &at(minute, &items)));
    assert_eq!(seen(20), (DayPhase::Live, (vec![1], vec![2, 3], None)));
    assert_eq!(seen(25), (DayPhase::Paused, (vec![], vec![2, 3], None)));
    assert_eq!(seen(SUNDAY - 12), (DayPhase::Live, (vec![], vec![2, 3], Some(3))));
    assert_eq!(seen(SUNDAY), (DayPhase::Live, (vec![], vec![3], Some(3))));
}

#[test]
fn the_day_is_over_once_every_round_is_danced_and_announced() {
    let items = [danced(1, 0), interval(15)];
    let giving = in_situation(11, &items, &Situation { has_awards_to_give: true, ..two_floors() });
    assert_eq!((giving.phase, on(0, &giving).0), (DayPhase::Awards, vec![1]));
    assert_eq!((at(11, &items).phase, on(0, &at(11, &items))), (DayPhase::Over, (vec![], vec![], None)));
    assert_eq!(at(0, &[]).phase, DayPhase::NotBegun);
}

#[test]
fn before_the_first_round_only_a_published_time_calls_anyone() {
    let items = [interval(5), round(1, 10)];
    assert_eq!((at(60, &items).phase, on(0, &at(60, &items))), (DayPhase::NotBegun, (vec![], vec![0, 1], None)));
    assert_eq!(on(0, &in_situation(60, &items, &Situation { has_times: true, ..two_floors() })).2, Some(1));

    let items = [session(60), interval(20), round(1, 10)];
    assert_eq!((at(59, &items).phase, on(0, &at(59, &items))), (DayPhase::NotBegun, (vec![], vec![0, 1, 2], None)));
    assert_eq!((at(70, &items).phase, on(0, &at(70, &items))), (DayPhase::Live, (vec![1], vec![2], Some(2))));
}

#[test]
fn an_event_with_every_couple_scratched_holds_up_nothing() {
    let items = [danced(1, 0), round(2, 10), round(2, 10), round(3, 10)];
    let agenda = with_empty(10, &items, &[1, 2]);
    assert_eq!((on(0, &agenda), Vec::from_iter(agenda.without_couples)), ((vec![], vec![3], Some(3)), vec![1, 2]));

    let before_lunch = [danced(1, 0), round(2, 10), round(2, 10), interval(30), round(3, 10)];
    assert_eq!(on(0, &with_empty(11, &before_lunch, &[1, 2])).0, [3]);
    assert_eq!(on(0, &with_empty(40, &before_lunch, &[1, 2])).0, [0; 0]);
    assert_eq!(with_empty(11, &[danced(1, 0), round(1, 10)], &[1]).phase, DayPhase::Over, "every finalist");
    assert_eq!(with_empty(1, &[round(1, 10).started(0), round(2, 10)], &[0]).floors[0].now, [0; 0], "on the floor");
}

#[test]
fn a_round_that_waits_for_its_recall_is_still_to_come() {
    let agenda = with_empty(1, &[round(1, 10).started(0), round(1, 10), round(1, 10)], &[1, 2]);
    assert_eq!((Vec::from_iter(agenda.to_come), agenda.without_couples.len()), (vec![1, 2], 0));
}

#[test]
fn nobody_is_called_for_sunday_because_one_of_its_rounds_was_danced_on_saturday() {
    let items = [danced(1, 0), session(SUNDAY), danced(2, 10), round(3, 10)];
    assert_eq!((at(20, &items).phase, on(0, &at(20, &items))), (DayPhase::Paused, (vec![], vec![1, 3], None)));
}

#[test]
fn nobody_is_called_while_they_dance_on_another_floor() {
    let items = [round(1, 30).dancers(&[7]).started(0), round(2, 10).dancers(&[7]).on(1)];
    assert_eq!([17, 18].map(|minute| on(1, &at(minute, &items)).2), [None, Some(1)]);
}

#[test]
fn a_round_left_open_is_off_the_floor_once_a_later_one_is_posted() {
    assert_eq!(on(0, &at(21, &[round(1, 10).started(0), danced(2, 10), interval(30)])).0, [2]);
    assert_eq!(on(0, &at(11, &[round(1, 10).started(0), danced(2, 1)])).0, [0], "opened together");
}
