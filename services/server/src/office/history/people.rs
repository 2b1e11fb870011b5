//! Holds a change to people against what they have danced.

use std::collections::HashMap;

use serde_json::json;

use super::rule::{Authority, History};
use crate::kernel::audit::Action;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::PersonId;
use crate::kernel::operation::Operation;
use crate::office::former_details::{self, Name};
use crate::roster::entries::{self, Entry};
use crate::roster::people::{self, Person};

/// Some people as they were. Take it before writing to them, and end with one of its `keep_history` methods.
#[must_use]
pub struct PeopleBefore {
    history: History,
    people: Vec<Person>,
    entries: Vec<Entry>,
}

impl PeopleBefore {
    pub async fn of(op: &mut Operation, ids: &[PersonId]) -> Result<Self> {
        let people = people::load_many(op, ids).await?;
        let history = if people.is_empty() { History::default() } else { History::load(op).await? };
        let entries = if history.begun.is_empty() { Vec::new() } else { entries::of_people(op, ids).await? };
        Ok(Self { history, people, entries })
    }

    /// Refuses, or records as a correction, whatever has since been changed of what they danced.
    pub async fn keep_history(self, op: &mut Operation, by: &Authority) -> Result<()> {
        self.compare(op, None, by).await
    }

    /// The same, after they have all been merged into one of them.
    pub async fn keep_history_as(self, op: &mut Operation, into: PersonId, by: &Authority) -> Result<()> {
        self.compare(op, Some(into), by).await
    }

    async fn compare(self, op: &mut Operation, merged_into: Option<PersonId>, by: &Authority) -> Result<()> {
        let Self { history, people, entries } = self;
        if people.is_empty() {
            return Ok(());
        }
        let ids: Vec<PersonId> = people.iter().map(|person| person.id).collect();
        let after: HashMap<_, _> =
            people::load_many(op, &ids).await?.into_iter().map(|person| (person.id, person)).collect();
        let (mut rewrites, mut names, mut emails) = (Vec::new(), Vec::new(), Vec::new());
        for (old, new) in people.iter().filter_map(|old| Some((old, after.get(&merged_into.unwrap_or(old.id))?))) {
            // Someone with no name is neither shown nor billed.
            if old.name().is_some() && new.name().is_none() {
                return Err(Error::invalid("firstName", "The name is missing."));
            }
            names.extend(Name::of(old).filter(|_| !old.has_name_of(new)).map(|name| Name { person: new.id, ..name }));
            emails.extend(old.email.clone().filter(|_| old.email != new.email).map(|email| (new.id, email)));
            rewrites.extend(history.rewritten_by(old, new, &entries));
            if history.uses_up_mending(old, new, &entries) {
                op.audit(Action::NameMended, json!({ "personId": new.id }));
            }
        }
        former_details::remember_names(op, &names).await?;
        former_details::remember(op, &emails).await?;
        history.correct(op, &rewrites, by).await
    }
}
