//! What a sensible scrutineer would do next to get an event finished, whatever state it has been left in.

use super::cast::{Event, STRANGERS};
use super::day::Day;
use super::model::Ruling;
use super::operations::*;
use super::people::Role;
use super::sheet::{Sheet, State};
use super::step::Step;
use crate::support::items;

/// `None` once the event is over.
pub fn next(day: &Day, event: Event) -> Option<Step> {
    let rounds = &day.views.event(event).rounds;
    if rounds.is_empty() {
        return day.views.entries(event).next().map(|_| Step::of(GenerateRounds { event, count: None }));
    }
    rounds.iter().find_map(|sheet| in_round(day, sheet))
}

fn in_round(day: &Day, sheet: &Sheet) -> Option<Step> {
    let round = sheet.round;
    if !sheet.held.is_empty() {
        return Some(Step::of(Review { round, card: 0, accept: false }));
    }
    match sheet.state {
        State::Empty | State::Skipped => None,
        State::Initialized => Some(get_started(day, sheet)),
        State::Running => Some(get_marked(day, sheet)),
        State::Marked => {
            let recall = sheet.cuts.last().filter(|_| sheet.tied).map_or(Recall::Usual, |cut| Recall::Cut(cut.size));
            Some(Step::of(Post { round, recall }))
        }
        State::Posted => {
            let is_unreleased = items(&sheet.placings).iter().any(|placing| placing["released"] == false);
            is_unreleased.then(|| Step::of(Release { round, up_to: None, by: Role::Mc }))
        }
    }
}

fn get_started(day: &Day, sheet: &Sheet) -> Step {
    let round = sheet.round;
    if let Some(listed) = sheet.dancing().find(|listed| listed.number.is_none()) {
        let is_free = |number: &u32| day.views.roster.people.iter().all(|person| person.number != Some(*number));
        let number = (STRANGERS.end() + 400..).find(is_free).unwrap();
        return Step::of(GiveNumber { event: round.0, couple: listed.couple, number });
    }
    if sheet.panel.is_empty() { Step::of(seat_three(day, sheet)) } else { Step::of(Start { round }) }
}

fn get_marked(day: &Day, sheet: &Sheet) -> Step {
    let round = sheet.round;
    if missing_cards(day, sheet).next().is_some() {
        return Step::of(AllMark { round, taste: Taste::ByNumber });
    }
    // No card is missing, so rulings have left a dance with no judge or the round with nobody to recall.
    let is_in_the_way =
        |ruling: &Ruling| matches!(ruling, Ruling::DroppedCard { .. } | Ruling::Disqualification { .. });
    let ruling = sheet.rulings_in_force().position(|made| is_in_the_way(&made.ruling));
    Step::of(UndoRuling { round, ruling: ruling.expect("a round has every card, and cannot be posted") })
}

fn seat_three(day: &Day, sheet: &Sheet) -> Seat {
    Seat { round: sheet.round, judges: present_judges(day).into_iter().take(3).collect(), trainees: Vec::new() }
}
