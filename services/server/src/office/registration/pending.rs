//! Forms from people who are signed out. Anyone can type any address, so a form does nothing until
//! the address's owner or an organizer confirms it. It then counts from when it was sent.

use std::collections::HashMap;

use ballroom::DanceRole;
use ballroom::fees::Tier;
use chrono::{DateTime, Utc};
use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;
use uuid::Uuid;

use super::enrol::{person_of_address_owner, require_waiver};
use super::form::{EntryForm, Partner};
use super::proposal::{Proposal, ProposalPermissions};
use crate::competition::{competitions, schools};
use crate::kernel::audit::Action;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{EventId, Id, PersonId, RegistrationId};
use crate::kernel::input::{self, Stored};
use crate::kernel::keys;
use crate::kernel::operation::Operation;
use crate::office::edit_entries::EntryTime;
use crate::office::history::{Authority, History};
use crate::office::mail_links;
use crate::roster::entrant::{self, ActingFor};
use crate::roster::people::{self, Details, Person};
use crate::roster::{entries, events};

pub const MOST_WAITING: usize = 5_000;

struct Pending {
    id: RegistrationId,
    email: String,
    form: Stored<EntryForm>,
    tier: Tier,
    submitted_at: DateTime<Utc>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct RegistrationSummary {
    pub id: RegistrationId,
    name: String,
    email: String,
    school: Option<String>,
    tier: Tier,
    submitted_at: DateTime<Utc>,
    entries: Vec<SummaryEntry>,
}

#[derive(Serialize, ToSchema)]
struct SummaryEntry {
    event: String,
    role: DanceRole,
    partner: Option<String>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Confirmer {
    AddressOwner,
    /// An organizer, who vouches for the entries, but not that the form came from the address's owner.
    Organizer,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Confirmation {
    pub person_id: PersonId,
    /// Entries that could no longer be made, and why.
    pub skipped: Vec<String>,
}

/// Stores a form until it is confirmed. The address is not looked up, so the answer is the same whoever it belongs to.
pub async fn submit(op: &mut Operation, email: &str, form: EntryForm) -> Result<()> {
    let nobody = ActingFor::default();
    entrant::require_open(op, &nobody).await?;
    let dancer = form
        .dancer
        .clone()
        .unwrap_or_default()
        .named(&competitions::terms(op).await?.prices)
        .map_err(|error| error.within("dancer"))?;
    require_waiver(op, form.accepts_waiver == Some(true)).await?;
    if form.partnerships.iter().all(|partnership| partnership.event_ids.is_empty()) {
        return Err(Error::invalid("partnerships", "Choose at least one event."));
    }
    let (entry_time, name) = (EntryTime::now(op).await?, dancer.called());
    Proposal::new(
        op,
        dancer,
        &form.partnerships,
        entry_time,
        ProposalPermissions { unidentified: true, ..(&nobody).into() },
    )
    .await?
    .without_conflicts()?;

    let form = json!(form);

    let saved = sqlx::query!(
        r#"insert into registrations (id, email, form, form_hash, tier, submitted_at) values ($1, $2, $3, $4, $5, $6)
           on conflict (competition_id, email, form_hash) do update set email = $2
           returning id, (select count(*) from registrations) as "others!""#,
        *RegistrationId::random(),
        email,
        form,
        keys::digest(&form.to_string()),
        entry_time.tier as _,
        entry_time.at,
    );
    let saved = saved.fetch_one(op.conn()).await?;
    input::at_most(MOST_WAITING, saved.others as usize + 1, "unconfirmed registrations")?;
    let text = format!(
        "We have a registration for {name}. It keeps today’s price, but nobody is entered until it is confirmed.\n\
         If it was not you who sent it, do nothing. To check it and confirm:"
    );
    mail_links::send(op, email, "Confirm your registration".to_owned(), text, Some(saved.id)).await
}

async fn select(tx: &mut TenantTx, id: Option<RegistrationId>, email: Option<&str>) -> Result<Vec<Pending>> {
    let pending = sqlx::query_as!(
        Pending,
        r#"select id, email, form as "form: _", tier, submitted_at from registrations
           where ($1::uuid is null or id = $1) and ($2::text is null or email = $2) order by submitted_at"#,
        id as _,
        email
    );
    Ok(pending.fetch_all(tx.conn()).await?)
}

/// The forms that wait to be confirmed, oldest first.
pub async fn waiting(tx: &mut TenantTx, email: Option<&str>) -> Result<Vec<RegistrationSummary>> {
    let pending = select(tx, None, email).await?;
    let names = Names::in_forms(tx, &pending).await?;
    let summaries = pending.into_iter().map(|Pending { id, email, form: Stored(form), tier, submitted_at }| {
        let entries = form.partnerships.iter().flat_map(|partnership| {
            let partner = match &partnership.partner {
                Partner::Tba => None,
                Partner::Known { person_id } => names.people.get(person_id).cloned(),
                Partner::New { dancer } => Some(typed_name(dancer)),
            };
            let events = partnership.event_ids.iter().filter_map(|id| names.events.get(id));
            events.map(move |event| SummaryEntry {
                event: event.clone(),
                role: partnership.role,
                partner: partner.clone(),
            })
        });
        let (entries, dancer) = (entries.collect(), form.dancer.unwrap_or_default());
        RegistrationSummary {
            id,
            name: typed_name(&dancer),
            email,
            school: input::filled(dancer.school),
            tier,
            submitted_at,
            entries,
        }
    });
    Ok(summaries.collect())
}

fn typed_name(details: &Details) -> String {
    ballroom::text::tidy(&format!("{} {}", details.first_name, details.last_name))
}

/// The events and partners that forms name, and that still exist.
struct Names {
    events: HashMap<EventId, String>,
    people: HashMap<PersonId, String>,
}

impl Names {
    async fn in_forms(tx: &mut TenantTx, pending: &[Pending]) -> Result<Self> {
        let mut ids = Vec::new();
        for partnership in pending.iter().flat_map(|pending| &pending.form.partnerships) {
            if let Partner::Known { person_id } = partnership.partner {
                ids.push(person_id);
            }
        }
        let people = people::load_many(tx, &ids).await?.iter().map(|person| (person.id, person.called())).collect();
        Ok(Self { people, events: events::list(tx).await?.into_iter().map(|event| (event.id, event.name)).collect() })
    }
}

/// Whether the caller would confirm this form as the address's owner or as an organizer. Anyone else is refused.
pub async fn confirmer(tx: &mut TenantTx, acting_for: &ActingFor, id: RegistrationId) -> Result<Confirmer> {
    match select(tx, Some(id), None).await?.pop() {
        None => Err(gone()),
        Some(pending) if acting_for.email.as_ref() == Some(&pending.email) => Ok(Confirmer::AddressOwner),
        Some(_) if acting_for.admin => Ok(Confirmer::Organizer),
        Some(_) => Err(Error::forbidden("This is for whoever has that email address, or an organizer.")),
    }
}

/// Makes every entry that can still be made, even if registration has closed since.
pub async fn confirm(op: &mut Operation, id: RegistrationId, by: Confirmer) -> Result<Confirmation> {
    let pending = select(op, Some(id), None).await?;
    let names = Names::in_forms(op, &pending).await?;
    let Pending { form: Stored(mut form), tier, submitted_at, .. } = pending.into_iter().next().ok_or_else(gone)?;
    let prices = competitions::terms(op).await?.prices;
    let mut skipped = Vec::new();

    // What the form names may have been removed while it waited.
    let forget_category = |details: &mut Details| {
        details.category.take_if(|id| prices.categories.iter().all(|known| known.id != id.as_str()))
    };
    for partnership in &mut form.partnerships {
        if partnership.event_ids.extract_if(.., |id| !names.events.contains_key(id)).count() > 0 {
            skipped.push("An event that you chose is no longer offered.".to_owned());
        }
        match &mut partnership.partner {
            Partner::New { dancer } => drop(forget_category(dancer)),
            Partner::Known { person_id } if !names.people.contains_key(person_id) => {
                skipped.push("A partner whom you chose has left, so you are entered with TBA.".to_owned());
                partnership.partner = Partner::Tba;
            }
            _ => {}
        }
    }
    let mut details = form.dancer.unwrap_or_default();
    forget_category(&mut details);
    let typed = Person {
        waiver_accepted_at: (form.accepts_waiver == Some(true)).then_some(submitted_at),
        ..details.named(&prices)?
    };
    let mut dancer = match by {
        Confirmer::AddressOwner => person_of_address_owner(op, typed).await?,
        Confirmer::Organizer => {
            let known = people::with_email(op, typed.email.as_deref().unwrap_or_default()).await?;
            let mut dancer = known.into_iter().find(|known| known.has_name_of(&typed)).unwrap_or(typed.clone());
            dancer.fill_from(typed);
            dancer
        }
    };
    // The entries are made even if the form also changes what can no longer be changed.
    if let Some(saved) = people::load_many(op, &[dancer.id]).await?.pop() {
        let spellings = schools::by_spelling(&schools::list(op).await?);
        dancer.school = dancer.school.map(|name| spellings.find(&name).map_or(name, |school| school.name.clone()));
        let (history, entered) = (History::load(op).await?, entries::of_people(op, &[saved.id]).await?);
        if let Some(refusal) = history.refusal(&history.rewritten_by(&saved, &dancer, &entered), &Authority::Entrant) {
            skipped.push(refusal.detail().to_owned());
            dancer =
                Person { first_name: saved.first_name, last_name: saved.last_name, school: saved.school, ..dancer };
        }
    }
    for partnership in &mut form.partnerships {
        if matches!(partnership.partner, Partner::Known { person_id } if person_id == dancer.id) {
            skipped.push("You chose yourself as a partner, so you are entered with TBA.".to_owned());
            partnership.partner = Partner::Tba;
        }
    }

    let entry_time = EntryTime { at: submitted_at, tier };
    let proposal = Proposal::new(op, dancer, &form.partnerships, entry_time, (&ActingFor::default()).into()).await?;
    proposal.carry_out(op, true).await?;
    sqlx::query!("delete from registrations where id = $1", *id).execute(op.conn()).await?;
    skipped.extend(proposal.conflicts.into_iter().map(|conflict| conflict.message));
    Ok(Confirmation { person_id: proposal.dancer.id, skipped })
}

pub async fn discard(op: &mut Operation, id: RegistrationId) -> Result<()> {
    sqlx::query!("delete from registrations where id = $1", *id).execute(op.conn()).await?;
    op.audit(Action::RegistrationDiscarded, json!({}));
    Ok(())
}

/// Makes waiting forms follow a merge of people or of events.
pub async fn follow_merge(op: &mut Operation, from: Uuid, to: Uuid) -> Result<()> {
    sqlx::query!(
        "update registrations set form = replace(form::text, $1, $2)::jsonb where strpos(form::text, $1) > 0",
        from.to_string(),
        to.to_string()
    )
    .execute(op.conn())
    .await?;
    Ok(())
}

fn gone() -> Error {
    Error::not_found("registration waiting")
}

/// Deletes the unconfirmed forms that give these people's addresses.
pub async fn discard_forms_of(op: &mut Operation, people: &[PersonId]) -> Result<()> {
    sqlx::query!("delete from registrations where email in (select email from people where id = any($1))", people as _)
        .execute(op.conn())
        .await?;
    Ok(())
}
