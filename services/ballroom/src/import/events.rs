//! Tells which event each name on a sheet is.

use std::collections::{BTreeSet, HashMap};

use super::present::Event;
use super::questions::{Choice, Questions};
use crate::dance::Style;
use crate::event_name::{self, EventName, MOST_DANCES, MOST_EVENTS};
use crate::level::Level;
use crate::text;

const MOST_CHOICES: usize = 30;

/// A level, a style and dances in no order, all folded.
type Content = (Option<String>, Style, BTreeSet<String>);

enum Meaning {
    Present(usize),
    Named(String),
}

pub(super) struct EventMatcher {
    by_captain: bool,
    /// Those already saved come first.
    events: Vec<(String, Content)>,
    saved: usize,
    by_name: HashMap<String, usize>,
    by_folded_name: HashMap<String, Vec<usize>>,
    /// The events whose names say only a level, a style and dances, and no age or other qualifier.
    plain: HashMap<Content, Vec<usize>>,
    found_before: HashMap<String, Result<usize, String>>,
}

impl EventMatcher {
    pub(super) fn new(present: &[Event], by_captain: bool) -> Self {
        let mut matcher = Self {
            by_captain,
            events: Vec::new(),
            saved: present.len(),
            by_name: HashMap::new(),
            by_folded_name: HashMap::new(),
            plain: HashMap::new(),
            found_before: HashMap::new(),
        };
        for event in present {
            matcher.add(event);
        }
        matcher
    }

    pub(super) fn name(&self, event: usize) -> &str {
        &self.events[event].0
    }

    pub(super) fn find(&mut self, name: &str, row: u64, questions: &mut Questions) -> Result<usize, String> {
        let id = format!("event:{}", event_name::key(name));
        if let Some(found) = self.found_before.get(&id) {
            questions.also_concerns(&id, row);
            return found.clone();
        }
        let found = self.known(name).map_or_else(|| self.ask_or_create(name, &id, row, questions), Ok);
        self.found_before.insert(id, found.clone());
        found
    }

    /// The new events' names, and warnings about them.
    pub(super) fn finish(mut self) -> (Vec<String>, Vec<String>) {
        let new = self.events.split_off(self.saved);
        let guessed = new.iter().filter(|(_, (level, ..))| level.is_none());
        let warnings = guessed.map(|(name, _)| format!("“{name}” names no level, so it is Bronze for now.")).collect();
        (new.into_iter().map(|(name, _)| name).collect(), warnings)
    }

    fn known(&self, name: &str) -> Option<usize> {
        let only = |found: Option<&Vec<usize>>| found.filter(|found| found.len() == 1)?.first().copied();
        let by_content = || only(self.plain.get(&content(&readable(name).ok().filter(is_plain)?)));
        let by_name = self.by_name.get(&event_name::key(name)).copied();
        by_name.or_else(|| only(self.by_folded_name.get(&text::words(name).join(" ")))).or_else(by_content)
    }

    fn ask_or_create(&mut self, name: &str, id: &str, row: u64, questions: &mut Questions) -> Result<usize, String> {
        let reading = event_name::read(name);
        let mut choices = self.plausible(&reading);
        let restyled = if reading.style.is_none() && !self.by_captain { in_each_style(name) } else { Vec::new() };
        if choices.is_empty() && restyled.is_empty() {
            return self.create(name);
        }
        let doubt = if reading.style.is_none() {
            format!("“{name}” does not say its style.")
        } else {
            format!("No event is called “{name}”.")
        };
        let creation = |id, name: String| (Choice { id, label: format!("Create “{name}”") }, Meaning::Named(name));
        if !self.by_captain && readable(name).is_ok() {
            choices.push(creation("create".to_owned(), name.to_owned()));
        }
        for (style, name) in restyled {
            // The style stays on offer once its event exists, so that the same answers import twice.
            let id = format!("style:{}", style.name().to_lowercase());
            match self.known(&name).filter(|&event| event < self.saved) {
                Some(event) => {
                    choices.retain(|(_, meaning)| !matches!(meaning, Meaning::Present(other) if *other == event));
                    choices.push((Choice { id, label: self.name(event).to_owned() }, Meaning::Present(event)));
                }
                None => choices.push(creation(id, name)),
            }
        }
        match questions.ask(id, format!("{doubt} Which event is it?"), row, choices) {
            Some(Meaning::Present(event)) => Ok(event),
            Some(Meaning::Named(name)) => self.known(&name).map_or_else(|| self.create(&name), Ok),
            None => Err(format!("{doubt} Choose the event, or name it more fully.")),
        }
    }

    /// The saved events that agree with all that a name says, those with just its dances first.
    fn plausible(&self, reading: &EventName) -> Vec<(Choice, Meaning)> {
        if reading.dances.is_empty() && (reading.level.is_none() || reading.style.is_none()) {
            return Vec::new();
        }
        let (wanted_level, wanted) = (folded_level(reading.level.as_ref()), folded(&reading.dances));
        let agrees = |(level, style, dances): &Content| {
            (wanted_level.is_none() || wanted_level == *level)
                && reading.style.is_none_or(|wanted| wanted == *style)
                && (wanted.is_subset(dances) || wanted.is_superset(dances))
        };
        let mut found: Vec<_> =
            self.events[..self.saved].iter().enumerate().filter(|(_, (_, its))| agrees(its)).collect();
        found.sort_by_key(|(_, (_, (.., dances)))| *dances != wanted);
        let choice = |name: &str| Choice { id: format!("event:{}", event_name::key(name)), label: name.to_owned() };
        found.into_iter().take(MOST_CHOICES).map(|(at, (name, _))| (choice(name), Meaning::Present(at))).collect()
    }

    fn create(&mut self, name: &str) -> Result<usize, String> {
        if self.by_captain {
            return Err(format!("this competition has no event like “{name}”"));
        }
        if self.events.len() >= MOST_EVENTS {
            return Err(format!("a competition can have {MOST_EVENTS} events at most"));
        }
        let event = readable(name)
            .map_err(|lack| format!("“{name}” {lack}. Create the event first, or name it more fully."))?;
        Ok(self.add(&event))
    }

    fn add(&mut self, event: &Event) -> usize {
        let at = self.events.len();
        self.by_name.insert(event_name::key(&event.name), at);
        self.by_folded_name.entry(text::words(&event.name).join(" ")).or_default().push(at);
        if is_plain(event) {
            self.plain.entry(content(event)).or_default().push(at);
        }
        self.events.push((event.name.clone(), content(event)));
        at
    }
}

/// The event that a name describes, or what it lacks.
fn readable(name: &str) -> Result<Event, String> {
    let EventName { level, style, dances } = event_name::read(name);
    let style = style.ok_or("does not say its style: Standard, Latin, Smooth, Rhythm or Nightclub")?;
    if !(1..=MOST_DANCES).contains(&dances.len()) {
        return Err(format!("needs from 1 to {MOST_DANCES} dances"));
    }
    Ok(Event { name: text::tidy(name), level, style, dances, age: None })
}

/// A full name for each style in which `name` can be read.
fn in_each_style(name: &str) -> Vec<(Style, String)> {
    let restyled = |style: Style| {
        let event = readable(&format!("{style} {name}")).ok().filter(|event| event.style == style)?;
        let usual = event.level.as_ref().filter(|_| is_plain(&event));
        Some((style, usual.map_or(event.name.clone(), |level| event_name::compose(None, level, style, &event.dances))))
    };
    Style::ALL.into_iter().filter_map(restyled).collect()
}

fn is_plain(event: &Event) -> bool {
    event.age.is_none() && !event_name::is_qualified(&event.name, event.level.as_ref(), event.style, &event.dances)
}

fn content(event: &Event) -> Content {
    (folded_level(event.level.as_ref()), event.style, folded(&event.dances))
}

fn folded_level(level: Option<&Level>) -> Option<String> {
    level.map(|level| text::fold(level.name()))
}

fn folded(dances: &[String]) -> BTreeSet<String> {
    dances.iter().map(|dance| text::fold(dance)).collect()
}
