//! What must hold after every write. Each invariant is a function that panics, and is listed here.

mod agenda;
mod archive;
mod bills;
mod compare;
mod field;
mod history;
mod marks;
mod panels;
mod people;
mod preview;
mod reports;
mod standings;
mod tables;

use std::rc::Rc;

pub use self::compare::{assert_same, picture, without};
pub use self::people::rights_are_as_granted;
pub use self::preview::correction_was_as_previewed;
use super::day::Day;
use super::follower::tidy;
use super::people::Role;
use super::views::Views;

/// What a write is entitled to change, of the things that most writes must leave alone.
#[derive(Clone, Copy, Default)]
pub struct Allowed {
    pub settings: bool,
    pub check_ins: bool,
    /// People and entries.
    pub entries: bool,
    /// Which accounts act for whom.
    pub rights: bool,
    /// Whether a person may leave the list.
    pub departures: bool,
    /// Who is scratched.
    pub scratches: bool,
    /// Who danced, and results that are public. Only a correction may.
    pub history: bool,
}

pub async fn after_a_write(day: &Day, before: &Views, allowed: Allowed) {
    marks::no_round_with_a_card_is_lost(day);
    for (event, was) in day.views.events.iter().zip(&before.events) {
        // A view that the write cannot have changed is the very one that was checked before.
        let is_unchanged = event.rounds.len() == was.rounds.len()
            && event.rounds.iter().zip(&was.rounds).all(|(is, was)| Rc::ptr_eq(is, was))
            && Rc::ptr_eq(&day.views.schedule, &before.schedule);
        for sheet in &event.rounds {
            marks::sheet_has_what_was_acknowledged(day, sheet);
            if !is_unchanged {
                marks::result_is_a_fresh_scoring(day, sheet);
                standings::public_round_shows_only_what_is_released(day, sheet);
            }
        }
        if !is_unchanged {
            field::each_round_has_those_who_reached_it(day, event);
            standings::every_couple_has_its_one_standing(day, event);
        }
        if !allowed.scratches {
            field::scratches_stay(was, event);
        }
        if !allowed.history {
            history::what_was_danced_stays(before, &day.views, event.event);
        }
        history::a_changed_result_says_so(was, event);
    }
    bills::each_dancer_is_billed_once_for_their_entries(&day.views.roster);
    people::nobody_is_doubled_or_lost(day, before, allowed);
    if allowed.rights {
        people::rights_are_as_granted(day).await;
    }
    field::deck_lists_who_is_to_dance(day);
    panels::no_judge_who_is_away_is_seated(before, &day.views);
    agenda::each_floor_has_its_now_and_next(day);
    agenda::a_hidden_schedule_gives_no_later_times(&day.views);
    reports::agree_if_changed(day, before).await;
}

/// Every commit raises the revision, which the desk carries, read from the database.
pub async fn nothing_changed(day: &Day, by: &str) {
    let desk = day.get(Role::Admin, "desk").await.ok();
    assert_eq!(desk["revision"], day.views.desk["revision"], "{by} was committed");
    assert_same(&format!("the desk before {by}, and after"), &tidy(&day.views.desk), &tidy(&desk));
}

pub async fn at_the_end(day: &Day) {
    standings::nobody_is_waiting(day).await;
    reports::all_agree(day).await;
    tables::exported_marks_are_those_that_counted(day).await;
    people::rights_are_as_granted(day).await;
    people::removed_names_are_nowhere(day).await;
    archive::comes_back_the_same(day).await;
}
