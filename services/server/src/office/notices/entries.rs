//! Tells each dancer, in one letter, how their entries have changed.

use std::collections::{BTreeMap, BTreeSet, HashMap, HashSet};

use ballroom::DanceRole;
use serde::Serialize;
use utoipa::ToSchema;
use uuid::Uuid;

use super::mailboxes::mailboxes;
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::ids::{EventId, PersonId};
use crate::kernel::letters::{Draft, LetterKind};
use crate::kernel::operation::Operation;
use crate::office::mail_links;
use crate::roster::people::{self, Person};
use crate::roster::{entries, events};

/// An entry's lead and follow, before and after. Both are `None` where there is no entry.
pub struct CoupleChange {
    pub event: EventId,
    pub before: [Option<PersonId>; 2],
    pub after: [Option<PersonId>; 2],
    /// Whether one asked and the other accepted, after which each learns the other's address.
    pub was_requested: bool,
}

/// Who would hear of a change.
#[derive(Default, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Recipients {
    /// The dancers who are mailed.
    told: Vec<String>,
    /// The dancers who are affected and have no address.
    without_address: Vec<String>,
}

impl Recipients {
    /// With these too, who get a letter of another kind.
    pub fn and(mut self, others: impl IntoIterator<Item = String>) -> Self {
        let named: HashSet<_> = self.told.iter().cloned().collect();
        self.told.extend(others.into_iter().filter(|other| !named.contains(other)));
        self
    }
}

#[derive(Clone, Copy, PartialEq)]
struct Side {
    role: DanceRole,
    partner: Option<PersonId>,
}

/// One dancer's side in one event, before and after.
type Sides = [Option<Side>; 2];

pub struct EntryNotices {
    affected: BTreeMap<PersonId, HashMap<EventId, Sides>>,
    /// Those who have a name.
    people: HashMap<PersonId, Person>,
    /// Where each is reached. The sender is left out, and so is a dancer for whom only the sender acts.
    mailboxes: HashMap<PersonId, BTreeSet<String>>,
    was_requested: bool,
    /// Who made the change, if a letter can say.
    sender: Option<String>,
}

impl EntryNotices {
    /// `unsaved` are the people whom the change will add or alter, and `sender` is the account that makes it.
    pub async fn of(
        tx: &mut TenantTx,
        changes: &[CoupleChange],
        unsaved: &[&Person],
        sender: Option<Uuid>,
    ) -> Result<Self> {
        let dancers = changes.iter().flat_map(|change| change.before.into_iter().chain(change.after)).flatten();
        let saved = people::load_many(tx, &Vec::from_iter(BTreeSet::from_iter(dancers))).await?;
        let people = saved.into_iter().chain(unsaved.iter().map(|&person| person.clone()));
        let people: HashMap<_, _> = people.filter(|one| one.name().is_some()).map(|one| (one.id, one)).collect();

        let mut affected = BTreeMap::<_, HashMap<_, Sides>>::new();
        for change in changes {
            for (when, couple) in [change.before, change.after].into_iter().enumerate() {
                let [lead, follow] = couple.map(|dancer| dancer.filter(|id| people.contains_key(id)));
                for role in [DanceRole::Lead, DanceRole::Follow] {
                    let (Some(dancer), partner) = role.couple(lead, follow) else { continue };
                    affected.entry(dancer).or_default().entry(change.event).or_default()[when] =
                        Some(Side { role, partner });
                }
            }
        }
        affected.values_mut().for_each(|events| events.retain(|_, [before, after]| before != after));
        affected.retain(|_, events| !events.is_empty());

        let account = sqlx::query!(
            r#"select email, exists (select from staff where account_id = a.id) as "is_staff!",
                      exists (select from captains where account_id = a.id) as "is_captain!"
               from accounts a where id = $1"#,
            sender
        );
        let account = account.fetch_optional(tx.conn()).await?;
        let sender = account.as_ref().map_or(Some("An organizer".to_owned()), |account| {
            let own = people.values().filter(|one| one.email.as_ref() == Some(&account.email)).filter_map(Person::name);
            let office = account.is_staff.then_some("An organizer").or(account.is_captain.then_some("A team captain"));
            own.min().or(office.map(str::to_owned))
        });
        let was_requested = changes.iter().any(|change| change.was_requested);
        let mut mailboxes = mailboxes(tx, &people.values().collect::<Vec<_>>()).await?;
        if let Some(account) = account.filter(|_| !was_requested) {
            mailboxes.retain(|_, emails| !emails.remove(&account.email) || !emails.is_empty());
        }
        Ok(Self { affected, people, mailboxes, was_requested, sender })
    }

    /// For everyone in these events, who is told when one is deleted, merged or split.
    pub async fn of_events(tx: &mut TenantTx, events: &[EventId], sender: Option<Uuid>) -> Result<Self> {
        let entries = entries::list(tx).await?.into_iter().filter(|entry| events.contains(&entry.event_id));
        let changes = entries.map(|entry| CoupleChange {
            event: entry.event_id,
            before: [entry.lead_id, entry.follow_id],
            after: [None; 2],
            was_requested: false,
        });
        Self::of(tx, &changes.collect::<Vec<_>>(), &[], sender).await
    }

    pub fn addresses(&self) -> BTreeSet<String> {
        self.readers().flat_map(|(.., emails)| emails).cloned().collect()
    }

    /// Mails everyone whom these changes have affected.
    pub async fn send(op: &mut Operation, changes: &[CoupleChange]) -> Result<()> {
        if op.is_silent {
            return Ok(());
        }
        let sender = op.actor.id();
        let notices = Self::of(op, changes, &[], sender).await?;
        if notices.readers().all(|(.., emails)| emails.is_empty()) {
            return Ok(());
        }
        let events: Vec<_> = events::list(op).await?.into_iter().map(|event| (event.id, event.name)).collect();
        let letters = notices.readers().flat_map(|(reader, sides, emails)| {
            let (subject, text) = notices.letter(reader, sides, &events);
            emails.iter().map(move |to| Draft::new(LetterKind::Dancer, to, &subject, &text))
        });
        let drafts: Vec<_> = letters.collect();
        mail_links::send(op, &drafts).await
    }

    pub fn recipients(&self) -> Recipients {
        let (told, without): (Vec<_>, Vec<_>) = self.readers().partition(|(.., emails)| !emails.is_empty());
        let [told, without_address] = [told, without].map(|readers| {
            let mut names: Vec<_> = readers.iter().map(|(reader, ..)| reader.called()).collect();
            names.sort();
            names
        });
        Recipients { told, without_address }
    }

    fn readers(&self) -> impl Iterator<Item = (&Person, &HashMap<EventId, Sides>, &BTreeSet<String>)> {
        self.affected.iter().filter_map(|(id, sides)| Some((self.people.get(id)?, sides, self.mailboxes.get(id)?)))
    }

    /// The subject and the text.
    fn letter(
        &self,
        reader: &Person,
        sides: &HashMap<EventId, Sides>,
        events: &[(EventId, String)],
    ) -> (String, String) {
        let partner = |side: Side| self.people.get(&side.partner?);
        let called = |side: Side| partner(side).map_or("TBA".to_owned(), Person::called);
        let (mut entered, mut repartnered, mut left) = (String::new(), String::new(), String::new());
        for (event, sides) in events.iter().filter_map(|(id, name)| Some((name, sides.get(id)?))) {
            match *sides {
                [None, Some(now)] => entered += &format!("  {event}, as {}, with {}\n", now.role, called(now)),
                [Some(was), Some(now)] => {
                    repartnered += &format!("  {event}, with {} in place of {}\n", called(now), called(was));
                }
                [Some(was), None] => left += &format!("  {event}, with {}\n", called(was)),
                [None, None] => {}
            }
        }
        let sections = [("Entered in", entered), ("Still in", repartnered), ("No longer in", left)];
        let sections = sections.iter().filter(|(_, lines)| !lines.is_empty());
        let sections: String = sections.map(|(heading, lines)| format!("{heading}:\n{lines}\n")).collect();

        let partners = |when: usize| sides.values().filter_map(|sides| sides[when]?.partner).collect::<BTreeSet<_>>();
        let only = |ids: &BTreeSet<PersonId>| self.people.get(ids.first().filter(|_| ids.len() == 1)?);
        let (old, new) = (partners(0), partners(1));
        let subject = match (only(&old), only(&new)) {
            (_, Some(new)) if self.was_requested => format!("You are dancing with {}", new.called()),
            (_, Some(new)) if old.is_empty() => format!("You are entered with {}", new.called()),
            (Some(old), _) => format!("Your entries with {} have changed", old.called()),
            _ => "Your entries have changed".to_owned(),
        };
        let opening = match &self.sender {
            Some(sender) if !self.was_requested => format!("{sender} has changed the entries of {}.", reader.called()),
            _ => format!("The entries of {} have changed.", reader.called()),
        };
        let address =
            only(&new).filter(|_| self.was_requested).and_then(|new| Some((new.called(), new.email.as_ref()?)));
        let address = address.map(|(name, email)| format!("You can write to {name} at {email}.\n")).unwrap_or_default();
        let text = format!(
            "{opening}\n\n{sections}{address}If that is right, you need do nothing. To see your entries and your fee, \
             or to change them:"
        );
        (subject, text)
    }
}
