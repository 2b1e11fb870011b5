//! Imports people and entries. In the original product each entry carried its own names and number; here, a person has
//! one number and dances once in an event.

use std::collections::{BTreeSet, HashMap, HashSet};

use ballroom::entry_sheet::{self, SheetDancer};
use ballroom::number::CoupleNumber;
use ballroom::text::name_key;
use chrono::{DateTime, Utc};

use super::source::{Entry, Event};
use crate::competition::competitions;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{EntryId, EventId, Id, PersonId};
use crate::kernel::input::{self, OptionalName};
use crate::kernel::operation::Operation;
use crate::office::edit_entries::{self, EntryChange, EntryTime, NewEntry};
use crate::office::edit_people;
use crate::office::history::Authority;
use crate::platform::import_export::job::refusal;
use crate::platform::import_export::report::ImportReport;
use crate::roster::people::Person;

/// The id that each of an event's entries was saved under. One that held nobody is `None`.
pub type Saved = Vec<Option<EntryId>>;

pub async fn save(op: &mut Operation, events: &[(EventId, Event)], report: &mut ImportReport) -> Result<Vec<Saved>> {
    let mut roster = Roster::new(events, report)?;
    let mut saved: Vec<Saved> = events.iter().map(|(_, event)| vec![None; event.entries.len()]).collect();
    // Named leads first, so that a walk-on known by number alone finds its wearer.
    for has_lead in [true, false] {
        for ((id, event), saved) in events.iter().zip(&mut saved) {
            for (entry, saved) in event.entries.iter().zip(saved).filter(|(entry, _)| entry.lead.is_some() == has_lead)
            {
                *saved = roster.enter(*id, event, entry, op.now)?;
            }
        }
    }
    let Roster { mut people, couples, times, .. } = roster;
    match saved.iter().flatten().filter(|entry| entry.is_none()).count() {
        0 => {}
        count => {
            report.notes.push(format!("Placeholder entries with no names, number or result are left out: {count}."))
        }
    }

    let competition = competitions::load(op).await?;
    for (person, first_entered_at) in &mut people {
        person.tier = Some(competition.registration(*first_entered_at).phase.into());
    }
    edit_people::save_people(op, &people.iter().map(|(person, _)| person).collect::<Vec<_>>(), &Authority::Staff)
        .await?;
    let entry_time = EntryTime::now(op).await?;
    let added: Vec<_> = couples.iter().map(|&(id, couple)| EntryChange { id, ..EntryChange::add(couple) }).collect();
    op.is_silent = true;
    edit_entries::change_entries(op, &added, entry_time, &Authority::Staff).await?;
    let (dancers, firsts): (Vec<PersonId>, Vec<_>) = people.iter().map(|(person, first)| (person.id, *first)).unzip();
    edit_people::backdate_people(op, &dancers, &firsts).await?;
    let entries: Vec<EntryId> = couples.iter().map(|&(id, _)| id).collect();
    edit_entries::backdate_entries(op, &entries, &times).await?;
    Ok(saved)
}

struct Roster<'a> {
    /// Each whole name, split into its parts. A partner still to be announced is not among them.
    names: HashMap<String, SheetDancer>,
    /// The people so far, each with the time of their first entry.
    people: Vec<(Person, DateTime<Utc>)>,
    /// Indexes into `people`, by the original's id and the name.
    known: HashMap<(Option<String>, String), Vec<usize>>,
    wearers: HashMap<CoupleNumber, usize>,
    /// The number that each lead was written with, which may not be the one that they could be given.
    written: HashMap<usize, CoupleNumber>,
    used_numbers: BTreeSet<CoupleNumber>,
    entered: HashSet<(EventId, usize)>,
    by_couple: HashMap<(EventId, Option<usize>, Option<usize>), EntryId>,
    couples: Vec<(EntryId, NewEntry)>,
    times: Vec<DateTime<Utc>>,
    report: &'a mut ImportReport,
}

impl<'a> Roster<'a> {
    fn new(events: &[(EventId, Event)], report: &'a mut ImportReport) -> Result<Self> {
        let entries = || events.iter().flat_map(|(_, event)| &event.entries);
        Ok(Self {
            names: split_names(entries().flat_map(|entry| [&entry.lead, &entry.follow]).flatten().collect())?,
            used_numbers: entries().filter_map(|entry| entry.number).collect(),
            people: Vec::new(),
            known: HashMap::new(),
            wearers: HashMap::new(),
            written: HashMap::new(),
            entered: HashSet::new(),
            by_couple: HashMap::new(),
            couples: Vec::new(),
            times: Vec::new(),
            report,
        })
    }

    fn enter(&mut self, id: EventId, event: &Event, entry: &Entry, now: DateTime<Utc>) -> Result<Option<EntryId>> {
        let is_placed = |number| event.rounds.iter().any(|round| round.places.iter().any(|place| place.0 == number));
        let number = entry.number.filter(|&number| number != CoupleNumber::PLACEHOLDER || is_placed(number));
        let at = entry.registered_at.unwrap_or(now);
        let mut lead = self.person(&entry.lead_id, &entry.lead, number, at);
        let mut follow = self.person(&entry.follow_id, &entry.follow, None, at);
        if (lead, follow) == (None, None) {
            return Ok(None);
        }
        if let Some(&same) = self.by_couple.get(&(id, lead, follow)) {
            self.report.notes.push(format!("{}: a couple was entered twice, and is now entered once.", event.name));
            return Ok(Some(same));
        }
        let saved = EntryId::random();
        self.by_couple.insert((id, lead, follow), saved);

        for (dancer, number) in [(&mut lead, number), (&mut follow, None)] {
            let Some(person) = dancer else { continue };
            if !self.entered.insert((id, *person)) {
                let twin = Person { id: PersonId::random(), number: None, ..self.people[*person].0.clone() };
                let note =
                    format!("{}: {} has two entries, so the second is under a namesake.", event.name, twin.called());
                self.report.notes.push(note);
                *person = self.add(twin, at);
                number.into_iter().for_each(|number| self.give(*person, number));
            }
            let (person, first) = &mut self.people[*person];
            let school = entry
                .school
                .as_deref()
                .map(|school| OptionalName::read("affiliation", school))
                .transpose()
                .map(input::filled);
            person.school =
                person.school.take().or(school.map_err(|error| refusal(format!("{}: {error}", event.name)))?);
            *first = at.min(*first);
        }
        let [lead_id, follow_id] = [lead, follow].map(|dancer| dancer.map(|at| self.people[at].0.id));
        self.couples.push((saved, NewEntry { event_id: id, lead_id, follow_id }));
        self.times.push(at);
        Ok(Some(saved))
    }

    fn person(
        &mut self,
        id: &Option<String>,
        name: &Option<String>,
        number: Option<CoupleNumber>,
        at: DateTime<Utc>,
    ) -> Option<usize> {
        let wearer = number.and_then(|number| self.wearers.get(&number).copied());
        let Some((name, dancer)) = name.as_ref().and_then(|name| self.names.get_key_value(name)) else {
            let number = number?;
            return wearer.or_else(|| {
                let person = self.add(Person::unannounced(None), at);
                self.give(person, number);
                Some(person)
            });
        };
        let (first_name, last_name) = (dancer.first_name.clone(), dancer.last_name.clone());
        let (key, new) = ((id.clone(), name_key(name)), Person { first_name, last_name, ..Person::unannounced(None) });
        let known = self.known.get(&key).cloned().unwrap_or_default();
        let fits = |person: &usize| {
            number.is_none() || self.written.get(person).is_none_or(|&written| Some(written) == number)
        };
        let found =
            wearer.filter(|&wearer| self.people[wearer].0.has_name_of(&new)).or(known.iter().copied().find(fits));
        if found.is_none() && !known.is_empty() {
            self.report.notes.push(format!("{} wore more than one number, and is listed once for each.", new.called()));
        }
        let person = found.unwrap_or_else(|| self.add(new, at));
        if !known.contains(&person) {
            self.known.entry(key).or_default().push(person);
        }
        if let Some(number) = number.filter(|_| !self.written.contains_key(&person)) {
            self.give(person, number);
        }
        Some(person)
    }

    fn add(&mut self, person: Person, at: DateTime<Utc>) -> usize {
        self.people.push((person, at));
        self.people.len() - 1
    }

    /// Gives a lead their written number, or a free one if it is taken. Marks follow the entry, so none moves.
    fn give(&mut self, person: usize, written: CoupleNumber) {
        self.written.insert(person, written);
        let mut number = Some(written);
        if *self.wearers.entry(written).or_insert(person) != person {
            number = ballroom::number::Numbering::default().supply(&self.used_numbers).next();
            self.used_numbers.extend(number);
            let (name, now) = (self.people[person].0.called(), number.unwrap_or(CoupleNumber::PLACEHOLDER));
            self.report.notes.push(format!("Two leads had the number {written}, so {name} now has {now}."));
        }
        self.people[person].0.number = number;
    }
}

/// Splits whole names with the entry sheet's reader, which knows `de Souza, Ana` and the ways to write TBA.
fn split_names(names: BTreeSet<&String>) -> Result<HashMap<String, SheetDancer>> {
    let mut sheet = csv::WriterBuilder::new().quote_style(csv::QuoteStyle::Always).from_writer(Vec::new());
    sheet.write_record(["Event", "Lead", "Follow"]).map_err(Error::internal)?;
    for name in &names {
        sheet.write_record(["Gold Jive", name, "Any Partner"]).map_err(Error::internal)?;
    }
    let names: Vec<&String> = names.into_iter().collect();
    if names.is_empty() {
        return Ok(HashMap::new());
    }
    let sheet = entry_sheet::read(&sheet.into_inner().map_err(Error::internal)?);
    let sheet = sheet.map_err(|problem| refusal(format!("The dancers’ names cannot be read: {}.", problem.message)))?;
    let name = |row: u64| names.get((row as usize).wrapping_sub(2)).map(|&name| name.clone()).unwrap_or_default();
    if let Some(problem) = sheet.problems.first() {
        return Err(refusal(format!("The name “{:.130}” cannot be read: {}.", name(problem.row), problem.message)));
    }
    Ok(sheet.entries.into_iter().filter_map(|entry| Some((name(entry.row), entry.lead?))).collect())
}
