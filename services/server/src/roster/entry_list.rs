//! People with their entries, fees and flags: what every view of who has entered is made from.

use std::collections::HashMap;

use ballroom::DanceRole;
use ballroom::eligibility::{Entered, Flag};
use ballroom::fees::{Billed, Fee, Tier};
use ballroom::level::Level;
use chrono::{DateTime, Utc};

use crate::competition::competitions::{self, Terms};
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{EntryId, EventId, PersonId};
use crate::roster::entries::{self, Entry};
use crate::roster::events::{self, PublicEvent};
use crate::roster::people::{self, Person};
use crate::roster::points::{self, DancerPoints};

pub struct EntryList {
    pub terms: Terms,
    people: Vec<Person>,
    places: HashMap<PersonId, usize>,
    /// The events, each with its position in the list of events.
    events: HashMap<EventId, (usize, PublicEvent)>,
    sides: HashMap<PersonId, Vec<Side>>,
    waived: HashMap<(PersonId, String), String>,
    /// The points of the people who are linked to an account.
    points: HashMap<PersonId, DancerPoints>,
}

/// An entry, as one of its dancers sees it.
#[derive(Clone, Copy)]
pub struct Side {
    pub entry: EntryId,
    pub event: EventId,
    pub role: DanceRole,
    pub partner: Option<PersonId>,
    pub registered_at: DateTime<Utc>,
    pub entered_by_partner: bool,
}

impl EntryList {
    pub async fn whole(tx: &mut TenantTx) -> Result<Self> {
        let (people, entries) = (people::list(tx).await?, entries::list(tx).await?);
        Self::load(tx, people, entries).await
    }

    /// The list for just these people. Their partners are included without their own entries.
    pub async fn of(tx: &mut TenantTx, ids: &[PersonId]) -> Result<Self> {
        let entries = entries::of_people(tx, ids).await?;
        let partners = entries.iter().flat_map(|entry| [entry.lead_id, entry.follow_id]).flatten();
        let wanted: Vec<PersonId> = partners.chain(ids.iter().copied()).collect();
        let people = people::load_many(tx, &wanted).await?;
        Self::load(tx, people, entries).await
    }

    async fn load(tx: &mut TenantTx, people: Vec<Person>, mut entries: Vec<Entry>) -> Result<Self> {
        let waived = sqlx::query!("select person_id, key, reason from waived_flags").fetch_all(tx.conn()).await?;
        let mut entry_list = Self {
            terms: competitions::terms(tx).await?,
            points: points::points_of_people(tx, &people.iter().map(|person| person.id).collect::<Vec<_>>()).await?,
            places: people.iter().enumerate().map(|(at, person)| (person.id, at)).collect(),
            people,
            events: events::list(tx)
                .await?
                .into_iter()
                .enumerate()
                .map(|(at, event)| (event.id, (at, event)))
                .collect(),
            sides: HashMap::new(),
            waived: waived.into_iter().map(|row| ((row.person_id, row.key), row.reason)).collect(),
        };
        entries.sort_by_key(|entry| entry_list.events.get(&entry.event_id).map(|&(place, _)| place));
        entries.iter().for_each(|entry| entry_list.put_entry(entry));
        Ok(entry_list)
    }

    /// Adds or replaces a person, in memory only.
    pub fn put_person(&mut self, person: Person) {
        let at = *self.places.entry(person.id).or_insert(self.people.len());
        match self.people.get_mut(at) {
            Some(known) => *known = person,
            None => self.people.push(person),
        }
    }

    pub fn put_points_if_absent(&mut self, person: PersonId, points: DancerPoints) {
        self.points.entry(person).or_insert(points);
    }

    pub fn keeps_record_private(&self, person: PersonId) -> bool {
        self.points.get(&person).is_some_and(|points| !points.public)
    }

    /// Puts each of the entry's dancers in its event, in memory only.
    pub fn put_entry(&mut self, entry: &Entry) {
        for role in [DanceRole::Lead, DanceRole::Follow] {
            let (Some(dancer), partner) = role.couple(entry.lead_id, entry.follow_id) else { continue };
            let sides = self.sides.entry(dancer).or_default();
            sides.retain(|side| side.event != entry.event_id);
            sides.push(Side {
                entry: entry.id,
                event: entry.event_id,
                role,
                partner,
                registered_at: entry.registered_at,
                entered_by_partner: entry.proposed_by == Some(role.other()),
            });
        }
    }

    /// By last name.
    pub fn people(&self) -> &[Person] {
        &self.people
    }

    pub fn person(&self, id: PersonId) -> Result<&Person> {
        self.places.get(&id).and_then(|&at| self.people.get(at)).ok_or_else(|| Error::not_found("person"))
    }

    pub fn event(&self, id: EventId) -> Result<&PublicEvent> {
        self.events.get(&id).map(|(_, event)| event).ok_or_else(|| Error::not_found("event"))
    }

    pub fn sides(&self, person: PersonId) -> &[Side] {
        self.sides.get(&person).map_or(&[], Vec::as_slice)
    }

    pub fn side_in(&self, person: PersonId, event: EventId) -> Option<&Side> {
        self.sides(person).iter().find(|side| side.event == event)
    }

    /// The partner in an entry, or `None` while they are still to be announced, with a number or without.
    pub fn partner(&self, side: &Side) -> Option<&Person> {
        self.person(side.partner?).ok().filter(|partner| partner.name().is_some())
    }

    /// A dancer's fee. Nobody is billed until they have a name.
    pub fn fee(&self, person: &Person) -> Fee {
        let entries = self.entered(person).filter(|_| person.name().is_some());
        self.terms.prices.fee(&Billed {
            category: person.category.as_deref(),
            tier: person.tier.unwrap_or(Tier::Regular),
            discounts: &person.discounts,
            entries: entries
                .map(|(_, event)| {
                    (event.style, known_level(event).and_then(|level| self.terms.eligibility.rank(level)))
                })
                .collect(),
        })
    }

    pub fn flags(&self, person: &Person) -> Vec<Flag> {
        let entries = self.entered(person).map(|(side, event)| Entered {
            event_key: &event.key,
            event_name: &event.name,
            level: known_level(event),
            style: event.style,
            role: side.role,
            dances: event.dance_names(),
            partner: self.partner(side).map(|partner| partner.levels),
        });
        let (rules, name, entries) = (&self.terms.eligibility, person.called(), entries.collect::<Vec<_>>());
        let mut flags = rules.flags(&name, &person.levels, &entries);
        flags.extend(
            self.points.get(&person.id).into_iter().flat_map(|own| rules.pointed_out(&name, &own.points, &entries)),
        );
        for flag in &mut flags {
            flag.waived_because = self.waived.get(&(person.id, flag.key.clone())).cloned();
        }
        flags
    }

    fn entered(&self, person: &Person) -> impl Iterator<Item = (&Side, &PublicEvent)> {
        self.sides(person.id).iter().filter_map(|side| Some((side, self.event(side.event).ok()?)))
    }
}

fn known_level(event: &PublicEvent) -> Option<&Level> {
    (!event.level_guessed).then_some(&event.level)
}
