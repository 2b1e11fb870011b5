//! Choosing steps. Faults lie between features, so a day dwells on one event and one couple at a time, and has a few
//! operations that it is fond of.

use std::ops::RangeInclusive;

use rand::seq::{IndexedRandom, SliceRandom};
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use super::cast::{ACCOUNT_HOLDER, Couple, Event};
use super::day::Day;
use super::duties;
use super::operations::{self, CHOICES, Choice};
use super::sheet::{Listed, Sheet};
use super::step::Step;

pub struct Chooser {
    rng: ChaCha8Rng,
    /// This day's weight for each of `CHOICES`.
    weights: Vec<u32>,
    /// The events that have entries.
    events: Vec<Event>,
    event: Event,
    couple: Couple,
}

/// What an operation chooses its particulars with.
pub struct Dice<'a> {
    pub day: &'a Day,
    chooser: &'a mut Chooser,
}

impl Chooser {
    pub fn new(seed: u64) -> Self {
        let mut rng = ChaCha8Rng::seed_from_u64(seed);
        let fondness = |rng: &mut ChaCha8Rng| *[1, 2, 2, 2, 6].choose(rng).unwrap();
        let weights = CHOICES.iter().map(|choice| choice.weight * fondness(&mut rng)).collect();
        let mut events = Event::ALL.to_vec();
        events.shuffle(&mut rng);
        events.truncate(3);
        Self { rng, weights, event: events[0], events, couple: ACCOUNT_HOLDER }
    }

    pub fn opening(&mut self, day: &Day) -> Vec<Step> {
        operations::opening(&self.events.clone(), &mut Dice { day, chooser: self })
    }

    pub fn next(&mut self, day: &Day) -> Step {
        let is_over = duties::next(day, self.event).is_none();
        if self.rng.random_ratio(1, if is_over { 5 } else { 14 }) {
            self.event = *self.events.choose(&mut self.rng).unwrap();
        }
        // What has not yet succeeded today is tried harder, so that even a few days leave nothing out.
        let effort =
            |choice: &Choice| if choice.name().is_none_or(|name| day.tally.has_succeeded(name)) { 1 } else { 3 };
        let choices: Vec<_> =
            CHOICES.iter().zip(&self.weights).map(|(choice, weight)| (choice, weight * effort(choice))).collect();
        loop {
            let (choice, _) = choices.choose_weighted(&mut self.rng, |(_, weight)| *weight).unwrap();
            if let Some(step) = (choice.choose)(&mut Dice { day, chooser: self }) {
                return step;
            }
        }
    }
}

impl<'a> Dice<'a> {
    pub fn percent(&mut self, chance: u32) -> bool {
        self.chooser.rng.random_ratio(chance, 100)
    }

    pub fn number(&mut self, range: RangeInclusive<u32>) -> u32 {
        self.chooser.rng.random_range(range)
    }

    pub fn index(&mut self, length: usize) -> Option<usize> {
        self.one_of(0..length)
    }

    pub fn one_of<T>(&mut self, choices: impl IntoIterator<Item = T>) -> Option<T> {
        self.some_of(choices, 1).pop()
    }

    /// So many of the choices, or all if there are fewer, in any order.
    pub fn some_of<T>(&mut self, choices: impl IntoIterator<Item = T>, count: usize) -> Vec<T> {
        let mut choices: Vec<T> = choices.into_iter().collect();
        choices.shuffle(&mut self.chooser.rng);
        choices.truncate(count);
        choices
    }

    /// The event that the day is dwelling on.
    pub fn event(&self) -> Event {
        self.chooser.event
    }

    /// Mostly an event that has not begun, since little about entries or plans can change in one that has.
    pub fn waiting_event(&mut self) -> Event {
        let views = &self.day.views;
        let waiting =
            Event::ALL.into_iter().filter(|&event| !views.event(event).rounds.iter().any(|sheet| sheet.has_started()));
        self.one_of(waiting).filter(|_| self.percent(60)).unwrap_or(self.event())
    }

    /// A round of that event that suits the operation, or now and then any, to see it refused.
    pub fn round(&mut self, suits: impl Fn(&Sheet) -> bool) -> Option<&'a Sheet> {
        self.round_of(self.event(), suits)
    }

    pub fn round_of(&mut self, event: Event, suits: impl Fn(&Sheet) -> bool) -> Option<&'a Sheet> {
        let any = self.percent(3);
        self.one_of(self.day.views.event(event).rounds.iter().map(|sheet| &**sheet).filter(|sheet| any || suits(sheet)))
    }

    /// A round that suits the operation, in whichever event.
    pub fn any_round(&mut self, suits: impl Fn(&Sheet) -> bool) -> Option<&'a Sheet> {
        self.one_of(self.day.views.sheets().map(|sheet| &**sheet).filter(|sheet| suits(sheet)))
    }

    /// Often the same couple as last time.
    pub fn couple(&mut self, couples: impl IntoIterator<Item = Couple>) -> Option<Couple> {
        let couples: Vec<Couple> = couples.into_iter().collect();
        if !couples.contains(&self.chooser.couple) || self.percent(50) {
            self.chooser.couple = self.one_of(couples)?;
        }
        Some(self.chooser.couple)
    }

    pub fn listed<'s>(&mut self, couples: impl IntoIterator<Item = &'s Listed>) -> Option<Couple> {
        self.couple(couples.into_iter().map(|listed| listed.couple))
    }
}
