//! The people of a competition, as the rows of a sheet describe them.

use std::collections::{BTreeSet, HashMap};

use super::plan::Options;
use super::present::{Dancer, Present};
use crate::number::CoupleNumber;
use crate::sheet_entry::SheetDancer;
use crate::text::{self, fold};

/// Keeps matching linear, however many rows share a name.
const MOST_NAMESAKES: usize = 50;

#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Detail {
    Number,
    School,
    Email,
    Category,
}

impl Detail {
    pub(super) const ALL: [Self; 4] = [Self::Number, Self::School, Self::Email, Self::Category];

    fn name(self) -> &'static str {
        match self {
            Self::Number => "number",
            Self::School => "school",
            Self::Email => "email",
            Self::Category => "category",
        }
    }

    fn of(self, dancer: &Dancer) -> Option<String> {
        match self {
            Self::Number => dancer.number.map(|number| number.to_string()),
            Self::School => dancer.school.clone(),
            Self::Email => dancer.email.clone(),
            Self::Category => dancer.category.clone(),
        }
    }

    /// Equal for two spellings of one value.
    pub(super) fn key(self, dancer: &Dancer) -> Option<String> {
        self.of(dancer).map(|value| if self == Self::Email { value.to_lowercase() } else { fold(&value) })
    }

    /// Whether both have this detail, and differently.
    pub(super) fn differs(self, one: &Dancer, other: &Dancer) -> bool {
        self.key(one).zip(self.key(other)).is_some_and(|(one, other)| one != other)
    }

    fn copy(self, from: &Dancer, to: &mut Dancer) {
        match self {
            Self::Number => to.number = from.number,
            Self::School => to.school.clone_from(&from.school),
            Self::Email => to.email.clone_from(&from.email),
            Self::Category => to.category.clone_from(&from.category),
        }
    }
}

pub(super) struct Roster<'a> {
    present: &'a Present,
    team: Option<String>,
    by_captain: bool,
    /// Everyone, as they will be after the import. Those already saved come first.
    pub(super) people: Vec<Dancer>,
    by_name: HashMap<String, Vec<usize>>,
    by_number: HashMap<CoupleNumber, usize>,
    /// What the sheet has said of each person, and on which row.
    said: HashMap<(usize, Detail), (String, u64)>,
    warnings: BTreeSet<String>,
}

impl<'a> Roster<'a> {
    pub(super) fn new(present: &'a Present, options: &Options) -> Self {
        let mut roster = Self {
            present,
            team: options.team.as_ref().map(|team| present.schools.find(team).unwrap_or(team).clone()),
            by_captain: options.by_captain,
            people: Vec::new(),
            by_name: HashMap::new(),
            by_number: HashMap::new(),
            said: HashMap::new(),
            warnings: BTreeSet::new(),
        };
        for person in &present.people {
            roster.push(person.clone());
        }
        roster
    }

    /// A dancer as a row has them, under their school's own name. `number` is given for a lead only.
    pub(super) fn written(&mut self, dancer: Option<&SheetDancer>, number: Option<CoupleNumber>) -> Option<Dancer> {
        let SheetDancer { first_name, last_name, school, email, category } = dancer.cloned().unwrap_or_default();
        let school = school.map(|school| self.present.schools.find(&school).cloned().unwrap_or(school));
        let mut written = Dancer { first_name, last_name, school, number, email, category };
        let is_theirs = |number| self.wearer(number).is_some_and(|at| name_key(&self.people[at]) == name_key(&written));
        if self.by_captain && number.is_some_and(|number| !is_theirs(number)) {
            self.warnings.insert("The organiser gives out numbers, so those on the sheet are left out.".to_owned());
            written.number = None;
        }
        (written.name().is_some() || written.number.is_some()).then_some(written)
    }

    pub(super) fn saved(&self, person: usize) -> Option<&Dancer> {
        self.present.people.get(person)
    }

    pub(super) fn namesakes(&self, dancer: &Dancer) -> &[usize] {
        self.by_name.get(&name_key(dancer)).map_or(&[], Vec::as_slice)
    }

    pub(super) fn wearer(&self, number: CoupleNumber) -> Option<usize> {
        self.by_number.get(&number).copied()
    }

    pub(super) fn name(&self, person: usize) -> Option<String> {
        self.people.get(person)?.name()
    }

    pub(super) fn team(&self) -> Option<&str> {
        self.team.as_deref()
    }

    pub(super) fn is_of_team(&self, person: usize) -> bool {
        let school = self.people.get(person).and_then(|person| person.school.as_deref());
        school.zip(self.team()).is_some_and(|(school, team)| fold(school) == fold(team))
    }

    pub(super) fn is_of_another_team(&self, person: usize) -> bool {
        self.team.is_some()
            && self.saved(person).is_some_and(|saved| saved.school.is_some())
            && !self.is_of_team(person)
    }

    pub(super) fn rename(&mut self, person: usize, written: &Dancer) {
        self.by_name.entry(name_key(&self.people[person])).or_default().retain(|&other| other != person);
        self.by_name.entry(name_key(written)).or_default().push(person);
        let dancer = &mut self.people[person];
        (dancer.first_name, dancer.last_name) = (written.first_name.clone(), written.last_name.clone());
    }

    /// A captain may change only the team's members, and those whom the sheet brings.
    pub(super) fn may_change(&self, person: usize) -> bool {
        !self.by_captain || self.saved(person).is_none() || self.is_of_team(person)
    }

    /// Whether an earlier row gave the person this detail as it is written here.
    pub(super) fn was_said(&self, person: usize, detail: Detail, written: &Dancer) -> bool {
        self.said.get(&(person, detail)).is_some_and(|(said, _)| detail.key(written).as_ref() == Some(said))
    }

    /// Frees the number of someone who is about to get another, so that two leads can exchange theirs.
    pub(super) fn release_number(&mut self, person: usize) {
        if let Some(number) = self.people[person].number {
            self.by_number.remove(&number);
        }
    }

    pub(super) fn taken(&self, number: CoupleNumber, wearer: usize) -> String {
        format!("number {number} is worn by {}", self.name(wearer).as_deref().unwrap_or("a lead with no name yet"))
    }

    pub(super) fn add(&mut self, written: &Dancer) -> Result<usize, String> {
        if self.namesakes(written).len() >= MOST_NAMESAKES {
            return Err(format!(
                "more than {MOST_NAMESAKES} dancers are called {}",
                written.name().unwrap_or_default()
            ));
        }
        Ok(self.push(written.clone()))
    }

    /// New dancers for whom no row gave a school are the team's.
    pub(super) fn enrol_in_team(&mut self) {
        for person in self.people.iter_mut().skip(self.present.people.len()).filter(|person| person.name().is_some()) {
            person.school = person.school.take().or_else(|| self.team.clone());
        }
    }

    /// Applies a row's details to a person. Returns a sentence for each that differs from what is saved.
    pub(super) fn describe(&mut self, person: usize, written: &Dancer, row: u64) -> Result<Vec<String>, String> {
        let name = self.name(person).unwrap_or_else(|| "this lead".to_owned());
        let mut changes = Vec::new();
        for detail in Detail::ALL {
            let (Some(value), Some(key), what) = (detail.of(written), detail.key(written), detail.name()) else {
                continue;
            };
            let (first_said, first_row) = self.said.entry((person, detail)).or_insert((key.clone(), row));
            if *first_said != key {
                return Err(format!("{name} has the {what} {value} here, but another on row {first_row}"));
            }
            let saved = self.saved(person).map(|saved| (detail.of(saved), detail.key(saved)));
            if !self.may_change(person) {
                // Warn even if the value is the saved one, or a captain could test guesses at a stranger's address.
                if matches!(detail, Detail::Email | Detail::Category) || saved.is_some_and(|(_, old)| old != Some(key))
                {
                    self.warnings.insert(format!("{name} is not on your team, so their details stay as they are."));
                }
                continue;
            }
            if let Some(number) = written.number.filter(|_| detail == Detail::Number) {
                let wearer = *self.by_number.entry(number).or_insert(person);
                if wearer != person {
                    return Err(self.taken(number, wearer));
                }
            }
            match saved {
                Some((_, old)) if old.as_ref() == Some(&key) => continue,
                Some((Some(old), _)) if detail == Detail::School && self.by_captain => {
                    self.warnings.insert(format!("{name} stays with {old}: the organiser can change a school."));
                    continue;
                }
                Some((Some(_), _)) if detail == Detail::Email => {
                    self.warnings.insert(format!("{name} has another email address already, and keeps it."));
                    continue;
                }
                Some((Some(old), _)) => changes.push(format!("The {what} of {name} changes from {old} to {value}")),
                Some((None, _)) => changes.push(format!("The {what} of {name} becomes {value}")),
                None => {}
            }
            if detail.key(&self.people[person]) != Some(key) {
                detail.copy(written, &mut self.people[person]);
            }
        }
        Ok(changes)
    }

    /// The new people and the changed ones.
    pub(super) fn finish(mut self, warnings: &mut Vec<String>) -> (Vec<Dancer>, Vec<(usize, Dancer)>) {
        let new = self.people.split_off(self.present.people.len());
        warnings.extend(self.warnings);
        (new, self.people.into_iter().enumerate().filter(|(at, person)| *person != self.present.people[*at]).collect())
    }

    fn push(&mut self, person: Dancer) -> usize {
        let at = self.people.len();
        if person.name().is_some() {
            self.by_name.entry(name_key(&person)).or_default().push(at);
        }
        self.by_number.extend(person.number.map(|number| (number, at)));
        self.people.push(person);
        at
    }
}

pub(super) fn name_key(dancer: &Dancer) -> String {
    text::name_key(&dancer.name().unwrap_or_default())
}
