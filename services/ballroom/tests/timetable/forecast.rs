use ballroom::timetable::{Forecast, Item, Timing, forecast};

use crate::support::*;

fn at(minute: i64, items: &[Item]) -> Forecast {
    forecast(items, &Timing::default(), 0, minute * MINUTE)
}

/// Ten-minute rounds that started at these times, and two to come.
fn danced(minutes: &[i64]) -> Vec<Item> {
    let started = minutes.iter().enumerate().map(|(event, &minute)| round(event, 10).started(minute));
    started.chain([round(100, 10), round(101, 10)]).collect()
}

fn pace(minutes: &[i64]) -> f64 {
    at(*minutes.iter().max().unwrap(), &danced(minutes)).pace
}

#[test]
fn before_the_first_round_it_is_the_plan_but_not_in_the_past() {
    let items = [session(60), interval(5), round(1, 10), session(200), round(2, 10)];
    assert_eq!(at(0, &items).slots, plan(&items));
    assert_eq!(starts(&at(75, &items).slots), [60, 60, 75, 200, 200]);
    assert_eq!(starts(&at(75, &[interval(5), round(1, 10)]).slots), [75, 80], "with no pin to start the clock");
}

#[test]
fn rounds_to_come_take_as_long_as_recent_ones_and_breaks_do_not() {
    let mut items = danced(&[0, 8, 16, 24, 32]);
    items.extend([interval(30), round(102, 10)]);
    assert_eq!(starts(&at(33, &items).slots)[4..], [32, 40, 48, 56, 86]);
}

#[test]
fn one_round_moves_the_pace_only_a_little() {
    assert_eq!(pace(&[0, 20]), 1.25);
}

#[test]
fn the_pace_forgets_the_morning() {
    let minutes: Vec<i64> = (0..20).map(|nth| nth * 12).chain((0..13).map(|nth| 240 + nth * 10)).collect();
    assert_eq!(pace(&minutes), 1.0);
}

#[test]
fn mishaps_do_not_change_the_pace() {
    assert_eq!(pace(&[0, 10, 20, 45, 55, 65]), 1.0, "a stall");
    assert_eq!(pace(&[0, 900]), 1.0, "a night");
    assert_eq!(pace(&[0, 0, 20, 20, 40, 40, 60]), 1.0, "rounds opened in pairs");
    assert_eq!(pace(&[0, 20, 10, 30]), 1.0, "rounds out of order");
}

#[test]
fn a_break_or_a_rest_is_not_slow_dancing() {
    let items = [round(1, 10).started(0), interval(5), round(2, 10).started(15), round(2, 10).started(35)];
    assert_eq!(at(35, &items).pace, 1.0);
}

#[test]
fn the_pace_is_bounded() {
    assert_eq!(pace(&[0, 3, 6, 9, 12]), 0.5);
    assert_eq!(pace(&[0, 25, 50, 75, 100]), 2.0);
}

#[test]
fn rounds_opened_together_are_still_danced_in_turn() {
    assert_eq!(starts(&at(1, &danced(&[0, 0, 0])).slots), [0, 0, 0, 30, 40]);
}

#[test]
fn a_round_leaves_the_floor_when_posted_or_when_due_whichever_is_first() {
    let next = |posted| starts(&at(posted, &[round(1, 10).started(0).posted(posted), round(1, 10)]).slots)[1];
    assert_eq!([next(6), next(18)], [16, 20]);
}

#[test]
fn a_round_that_runs_over_holds_the_floor_but_not_all_night() {
    let end = |now| at(now, &danced(&[0])).slots[0].end / MINUTE;
    assert_eq!([end(5), end(14), end(900)], [10, 14, 20]);
}

#[test]
fn a_session_that_starts_early_runs_early_and_the_next_stays_put() {
    let items = [session(60), round(1, 10).started(35), round(2, 10), round(3, 10).on(1), session(200), round(4, 10)];
    assert_eq!(starts(&at(36, &items).slots), [60, 35, 45, 36, 200, 200]);
}

#[test]
fn a_break_keeps_its_start_from_when_the_floor_cleared() {
    let items = [round(1, 10).started(0).posted(10), interval(20), interval(40), round(2, 10)];
    assert_eq!(starts(&at(25, &items).slots), [0, 10, 30, 70]);
    assert_eq!(starts(&at(50, &items).slots), [0, 10, 30, 70]);
    assert_eq!(starts(&at(80, &items).slots), [0, 10, 30, 80]);
}

#[test]
fn a_break_is_over_once_a_later_round_starts_on_its_floor() {
    let items = |floor| [round(1, 10).started(0), interval(60).on(0), round(2, 10).on(floor).started(15), round(3, 10)];
    assert_eq!(at(16, &items(0)).slots[1].end, 15 * MINUTE);
    assert_eq!(starts(&at(16, &items(0)).slots), [0, 10, 15, 25]);
    assert_eq!(at(16, &items(1)).slots[1].end, 76 * MINUTE);
}

#[test]
fn a_round_that_was_passed_over_comes_next() {
    assert_eq!(starts(&at(1, &[round(1, 10), round(2, 10).started(0), round(3, 10)]).slots), [10, 0, 20]);
}

const SUNDAY: i64 = 24 * 60;

#[test]
fn a_round_danced_out_of_turn_leaves_its_session_where_it_was() {
    let last = |minute, items: &[Item]| *starts(&at(minute, items).slots).last().unwrap();
    let sunday =
        |saturday: Item, early: Item| [round(1, 10).started(0), saturday, session(SUNDAY), early, round(4, 10)];
    assert_eq!(last(11, &sunday(round(2, 10), round(3, 10).started(10))), SUNDAY, "started early");
    assert_eq!(last(21, &sunday(round(2, 10).started(10), round(3, 10).started(20))), SUNDAY, "after Saturday's last");
    assert_eq!(last(21, &sunday(round(2, 10).started(20), round(3, 10).started(10))), SUNDAY, "moved once danced");

    let afternoon = [round(1, 10), round(2, 10), session(120), round(3, 10).started(0), round(4, 10)];
    assert_eq!(last(1, &afternoon), 120, "the same day");
    let pinned = [round(1, 10).started(0), round(2, 10).pinned(SUNDAY).started(10), round(3, 10)];
    assert_eq!(last(11, &pinned), SUNDAY, "a pin in place of a session");
}

#[test]
fn a_session_has_begun_at_its_time_or_once_its_rounds_keep_coming() {
    let started = |minutes: &[i64]| [vec![session(SUNDAY)], danced(minutes)].concat();
    assert_eq!(starts(&at(21, &started(&[0, 10])).slots)[3], SUNDAY);
    assert_eq!(starts(&at(21, &started(&[0, 10, 20])).slots)[4], 30);

    let left_over = [round(1, 10), interval(60), session(SUNDAY), round(2, 10).started(SUNDAY), round(3, 10)];
    assert_eq!(starts(&at(SUNDAY, &left_over).slots)[4], SUNDAY + 20);
}

#[test]
fn lunch_outlasts_a_round_danced_out_of_turn_but_not_one_put_off() {
    let day = |second: Item, third: Item| [round(1, 10).started(0), second, interval(60), third, round(4, 10)];
    assert_eq!(starts(&at(11, &day(round(2, 10), round(3, 10).started(10))).slots), [0, 20, 30, 10, 90]);
    assert_eq!(starts(&at(21, &day(round(2, 10).started(20), round(3, 10).started(10))).slots), [0, 20, 30, 10, 90]);
    assert_eq!(starts(&at(71, &day(round(2, 10), round(3, 10).started(70))).slots)[4], 90);
}

#[test]
fn rounds_without_couples_take_no_time_and_no_rest() {
    let items = [round(1, 10).started(0).posted(10), round(2, 0), round(2, 0), interval(30), round(3, 10)];
    assert_eq!(starts(&plan(&items))[3..], [10, 40]);
    assert_eq!(starts(&at(25, &items).slots)[3..], [10, 40]);
}
