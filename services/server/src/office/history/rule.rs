//! Which changes rewrite what was danced, and who may make them.

use std::collections::{BTreeSet, HashMap, HashSet};

use ballroom::number::CoupleNumber;
use ballroom::spelling;
use ballroom::text::{listed, name_key};
use uuid::Uuid;

use crate::floor::rounds::{self, BegunEvent, CorrectedFact};
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{EntryId, EventId, PersonId, SchoolId};
use crate::kernel::input::{OptionalReason, Reason};
use crate::roster::entrant::ActingFor;
use crate::roster::entries::Entry;
use crate::roster::people::Person;

/// Who is making a change, which decides what it may alter.
pub enum Authority {
    /// A dancer or a captain, who can change nothing in an event that has begun.
    Entrant,
    /// Staff, who can also add a late entry, and name a dancer who had no name until the awards.
    Staff,
    /// Staff making a correction, with their reason.
    Correction(Reason),
}

impl Authority {
    /// The authority of this caller. A reason counts only from an admin.
    pub fn of(acting_for: &ActingFor, reason: Option<OptionalReason>) -> Self {
        if acting_for.admin { Self::of_staff(reason) } else { Self::Entrant }
    }

    pub fn of_staff(reason: Option<OptionalReason>) -> Self {
        reason.and_then(OptionalReason::if_any).map_or(Self::Staff, Self::Correction)
    }
}

/// A change to what was danced.
pub struct Rewrite {
    pub fact: CorrectedFact,
    /// What changes, for use in a sentence: "the school of Ada Quist".
    pub what: String,
    /// The entries affected, all in events that have begun.
    pub entries: Vec<DancedEntry>,
}

#[derive(Clone, Copy)]
pub struct DancedEntry {
    pub id: EntryId,
    pub event: EventId,
    /// The couple's number before the change.
    pub number: Option<CoupleNumber>,
}

impl Rewrite {
    /// `None` if there are no entries.
    pub fn of(fact: CorrectedFact, what: String, entries: impl IntoIterator<Item = DancedEntry>) -> Option<Self> {
        let entries = Vec::from_iter(entries);
        (!entries.is_empty()).then_some(Self { fact, what, entries })
    }
}

/// What has been danced, and by whom. Load it before making a change. It is empty until an event begins.
#[derive(Default)]
pub struct History {
    pub begun: HashMap<EventId, BegunEvent>,
    pub numbers: HashMap<PersonId, CoupleNumber>,
    /// Leads who are known by number only, each with how many entries they have.
    pub unnamed: HashMap<PersonId, i64>,
    pub names: HashMap<PersonId, String>,
    /// The people and schools whose name has been mended since they danced. That is allowed once, or small steps could
    /// add up to any other name.
    mended: HashSet<Uuid>,
}

impl History {
    pub async fn load(tx: &mut TenantTx) -> Result<Self> {
        let mut history = Self { begun: rounds::begun_events(tx).await?, ..Self::default() };
        if history.begun.is_empty() {
            return Ok(history);
        }
        let people = sqlx::query!(
            r#"select id, number, trim(first_name || ' ' || last_name) as "name!",
                      case when first_name = '' and last_name = ''
                           then (select count(*) from entry_dancers where person_id = p.id) end as unnamed_entries
               from people p"#
        );
        for person in people.fetch_all(tx.conn()).await? {
            history.numbers.extend(person.number.map(|number| (person.id, number)));
            history.unnamed.extend(person.unnamed_entries.map(|entries| (person.id, entries)));
            history.names.insert(person.id, person.name);
        }
        let mended = sqlx::query_scalar!(
            "select coalesce(detail ->> 'personId', detail ->> 'schoolId') from audit_log
             where action in ('person.name_mended', 'school.name_mended')"
        );
        history.mended = mended.fetch_all(tx.conn()).await?.into_iter().filter_map(|id| id?.parse().ok()).collect();
        Ok(history)
    }

    fn danced<'a>(&self, entries: impl IntoIterator<Item = &'a Entry>) -> impl Iterator<Item = DancedEntry> {
        let danced = entries.into_iter().filter(|entry| self.begun.contains_key(&entry.event_id));
        danced.map(|entry| DancedEntry { id: entry.id, event: entry.event_id, number: entry.number })
    }

    /// Whether this is an unnamed lead with one entry, whose number goes to whoever is named in their place.
    pub fn is_placeholder(&self, lead: PersonId) -> bool {
        self.unnamed.get(&lead) == Some(&1)
    }

    pub fn has_result(&self, event: EventId) -> bool {
        self.begun.get(&event).is_some_and(|event| event.has_result)
    }

    pub fn is_announced(&self, event: EventId) -> bool {
        self.begun.get(&event).is_some_and(|event| event.is_announced)
    }

    /// What replacing `old` with `new` in these entries would change of what was danced.
    pub fn rewritten_by(&self, old: &Person, new: &Person, entries: &[Entry]) -> Vec<Rewrite> {
        let danced = || self.danced(entries.iter().filter(|entry| entry.has(old.id)));
        if danced().next().is_none() {
            return Vec::new();
        }
        let who = old.name().and_then(|name| {
            let [from, to] = [old, new].map(|person| person.school.as_deref().unwrap_or("no school"));
            let (fact, what) = match (self.is_same_dancer(old, new, entries), old.school == new.school) {
                (true, true) => return None,
                (true, false) => (CorrectedFact::School, format!("the school of {name} from {from} to {to}")),
                (false, true) => (CorrectedFact::Dancer, format!("{name} to {}", new.called())),
                (false, false) => (CorrectedFact::Dancer, format!("{name} of {from} to {} of {to}", new.called())),
            };
            Rewrite::of(fact, what, danced())
        });
        let named = new.name().filter(|_| old.name().is_none()).and_then(|name| {
            let announced = danced().filter(|entry| self.is_announced(entry.event));
            Rewrite::of(CorrectedFact::Dancer, format!("TBA to {name}"), announced)
        });
        let number = old.number.filter(|&number| Some(number) != new.number).and_then(|number| {
            let led = entries.iter().filter(|entry| entry.lead_id == Some(old.id) && self.has_result(entry.event_id));
            let to = new.number.map_or("none".to_owned(), |number| number.to_string());
            Rewrite::of(CorrectedFact::Number, format!("number {number} to {to}"), self.danced(led))
        });
        who.into_iter().chain(named).chain(number).collect()
    }

    fn is_same_dancer(&self, old: &Person, new: &Person, entries: &[Entry]) -> bool {
        let is_mended = spelling::is_mended([&old.first_name, &old.last_name], [&new.first_name, &new.last_name]);
        let key = key_of(new);
        // Two dancers with like names could otherwise swap results. A duplicate is merged, not renamed, and one who has
        // danced too, or has another address, may well be no duplicate.
        let is_anothers = || match old.id == new.id {
            true => self.names.values().any(|name| name_key(name) == key),
            false => {
                old.email.as_ref().zip(new.email.as_ref()).is_some_and(|(old, new)| old != new)
                    || self.danced(entries.iter().filter(|entry| entry.has(new.id))).next().is_some()
            }
        };
        is_mended && (key_of(old) == key || !(self.mended.contains(&*old.id) || is_anothers()))
    }

    /// Whether `new` is left with no mending of their name: this is it, or `old` had theirs and is merged into them.
    pub(super) fn uses_up_mending(&self, old: &Person, new: &Person, entries: &[Entry]) -> bool {
        let is_respelled =
            || old.name().is_some() && key_of(old) != key_of(new) && self.is_same_dancer(old, new, entries);
        self.danced(entries.iter().filter(|entry| entry.has(old.id))).next().is_some()
            && (is_respelled() || (old.id != new.id && self.mended.contains(&*old.id)))
    }

    /// What putting another school's name on these entries would change of what was danced.
    pub fn school_replaced(&self, old: &str, new: &str, entries: &[Entry]) -> Option<Rewrite> {
        Rewrite::of(CorrectedFact::School, format!("{old} to {new}"), self.danced(entries))
    }

    pub fn mends_school(&self, id: SchoolId, old: &str, new: &str) -> bool {
        !self.mended.contains(&*id) && spelling::is_school_mended(old, new)
    }

    /// Why the rewrites cannot be made on this authority, if they cannot.
    pub fn refusal(&self, rewrites: &[Rewrite], by: &Authority) -> Option<Error> {
        let entries = rewrites.iter().flat_map(|rewrite| &rewrite.entries);
        let events: BTreeSet<_> = entries.filter_map(|entry| Some(&self.begun.get(&entry.event)?.name)).collect();
        let begun = match events.len() {
            0 => return None,
            1 => format!("{} has begun", listed(events)),
            2 => format!("{} have begun", listed(events)),
            count => format!("{count} events have begun"),
        };
        let what = listed(rewrites.iter().map(|rewrite| &rewrite.what));
        match by {
            Authority::Entrant => {
                Some(Error::conflict("event_begun", format!("{begun}, so only an organizer can change {what}.")))
            }
            Authority::Staff => Some(Error::conflict(
                "needs_correction",
                format!("{begun}, so changing {what} takes a correction, with a reason."),
            )),
            Authority::Correction(_) => None,
        }
    }
}

fn key_of(person: &Person) -> String {
    name_key(&person.name().unwrap_or_default())
}
