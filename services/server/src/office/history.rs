//! What was danced is history. Once an event has begun, who danced in it and for which school changes
//! only by a correction, which staff make after a preview and with a reason.
//!
//! The code that writes people and entries checks here, so the rule holds however a change comes in.

use std::collections::{BTreeSet, HashMap, HashSet};

use ballroom::spelling;
use ballroom::text::listed;
use serde_json::json;
use uuid::Uuid;

use crate::floor::corrections;
use crate::floor::rounds::{self, BegunEvent, CorrectedFact, Round};
use crate::kernel::audit::Action;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{EntryId, EventId, PersonId};
use crate::kernel::input::{OptionalReason, Reason};
use crate::kernel::operation::Operation;
use crate::roster::entrant::ActingFor;
use crate::roster::entries::Entry;
use crate::roster::people::Person;

const MOST_LISTED: usize = 10;

/// Who is making a change, which decides what it may alter.
pub enum Authority {
    /// A dancer or a captain, who can change nothing in an event that has begun.
    Entrant,
    /// Staff, who can also add a late entry, and name a dancer who had no name.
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
    pub entries: Vec<(EventId, EntryId)>,
}

impl Rewrite {
    /// `None` if there are no entries.
    pub fn of(fact: CorrectedFact, what: String, entries: Vec<&Entry>) -> Option<Self> {
        let entries: Vec<_> = entries.iter().map(|entry| (entry.event_id, entry.id)).collect();
        (!entries.is_empty()).then_some(Self { fact, what, entries })
    }
}

pub struct History {
    pub begun: HashMap<EventId, BegunEvent>,
    /// Leads who are known by number only.
    pub unnamed: HashSet<PersonId>,
    /// People whose name has been mended since they danced.
    mended: HashSet<PersonId>,
}

impl History {
    pub async fn load(tx: &mut TenantTx) -> Result<Self> {
        let begun = rounds::begun_events(tx).await?;
        if begun.is_empty() {
            return Ok(Self { begun, unnamed: HashSet::new(), mended: HashSet::new() });
        }
        let people = sqlx::query!(
            r#"select array(select id from people where first_name = '' and last_name = '') as "unnamed!: Vec<PersonId>",
                      array(select detail ->> 'personId' from audit_log where action = 'person.name_mended')
                          as "mended!""#
        );
        let people = people.fetch_one(tx.conn()).await?;
        let mended = people.mended.iter().filter_map(|id| id.parse::<Uuid>().ok()).map(PersonId::from).collect();
        Ok(Self { begun, unnamed: people.unnamed.into_iter().collect(), mended })
    }

    /// The entries of this person in events that have begun.
    pub fn danced_by<'a>(&self, person: PersonId, entries: impl IntoIterator<Item = &'a Entry>) -> Vec<&'a Entry> {
        entries.into_iter().filter(|entry| entry.has(person) && self.begun.contains_key(&entry.event_id)).collect()
    }

    /// What replacing `old` with `new` in these entries would change of what was danced, if anything.
    pub fn rewritten_by(&self, old: &Person, new: &Person, entries: &[Entry], by: &Authority) -> Option<Rewrite> {
        let name = old.name()?;
        // A dancer or captain mends a name once, or small steps could add up to someone else's.
        let may_mend = !matches!(by, Authority::Entrant) || !self.mended.contains(&old.id) || old.has_name_of(new);
        let is_same_dancer =
            may_mend && spelling::is_mended([&old.first_name, &old.last_name], [&new.first_name, &new.last_name]);
        let [from, to] = [old, new].map(|person| person.school.as_deref().unwrap_or("no school"));
        let (fact, what) = match (is_same_dancer, old.school == new.school) {
            (true, true) => return None,
            (true, false) => (CorrectedFact::School, format!("the school of {name} from {from} to {to}")),
            (false, true) => (CorrectedFact::Dancer, format!("{name} to {}", new.called())),
            (false, false) => (CorrectedFact::Dancer, format!("{name} of {from} to {} of {to}", new.called())),
        };
        Rewrite::of(fact, what, self.danced_by(old.id, entries))
    }

    /// Why the rewrite cannot be made on this authority, if it cannot.
    pub fn refusal(&self, rewrite: &Rewrite, by: &Authority) -> Option<Error> {
        let events: BTreeSet<_> =
            rewrite.entries.iter().filter_map(|(event, _)| Some(&self.begun.get(event)?.name)).collect();
        let begun = format!("{} {} begun", some_of(&events), if events.len() == 1 { "has" } else { "have" });
        let what = &rewrite.what;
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

    /// Records the correction, or refuses. Staff are refused with a preview of the results that would change.
    pub async fn correct(&self, op: &mut Operation, rewrite: Rewrite, by: &Authority) -> Result<()> {
        let mut affected = Vec::new();
        for &(event, entry) in &rewrite.entries {
            let Some(round) = corrections::last_danced(op, event, entry).await? else { continue };
            match by {
                Authority::Correction(reason) => {
                    corrections::record_correction(op, &round, entry, rewrite.fact, reason).await?
                }
                Authority::Staff => affected.push(standing(&round, entry)),
                Authority::Entrant => {}
            }
        }
        match self.refusal(&rewrite, by) {
            None => {
                let events: Vec<_> = rewrite.entries.iter().map(|&(event, _)| event).collect();
                op.audit(Action::EntriesCorrected, json!({ "fact": rewrite.fact, "eventIds": events }));
                Ok(())
            }
            Some(refusal) if affected.is_empty() => Err(refusal),
            Some(refusal) => {
                let also = match rewrite.fact {
                    CorrectedFact::Dancer => "A couple wears its lead’s number, and fees follow the dancers.",
                    CorrectedFact::School => "Points follow the school, and so do the fees that it pays for.",
                };
                let (why, results) = (refusal.detail(), some_of(&affected));
                Err(Error::conflict(
                    refusal.code(),
                    format!("{why} The public will see that it was corrected: {results}. {also}"),
                ))
            }
        }
    }
}

fn standing(round: &Round, entry: EntryId) -> String {
    let (number, event) = (round.numbers().of(entry), &round.event_name);
    match round.placings().iter().find(|placing| placing.entry == entry) {
        Some(placing) => format!("couple {number}, place {} in {event}", placing.place),
        None => format!("couple {number} in the {} of {event}", round.name),
    }
}

/// Lists the first few and counts the rest, since a whole school may be concerned.
fn some_of(items: impl IntoIterator<Item: ToString, IntoIter: ExactSizeIterator>) -> String {
    let items = items.into_iter();
    let rest = items.len().saturating_sub(MOST_LISTED);
    listed(items.take(MOST_LISTED).map(|item| item.to_string()).chain((rest > 0).then(|| format!("{rest} more"))))
}
