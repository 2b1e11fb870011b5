//! Forms that wait. Anyone can type any address, so a form from someone signed out does nothing until the address's
//! owner or an organizer confirms it. It then counts from when it was sent.

use ballroom::fees::Tier;
use ballroom::matching::{Match, compare};
use ballroom::text::name_key;
use chrono::{DateTime, TimeDelta, Utc};
use serde_json::json;
use uuid::Uuid;

use super::form::{EntryForm, FormPartnership, Partner};
use super::proposal::{Proposal, ProposalPermissions};
use crate::competition::competitions;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{Id, PersonId, RegistrationId};
use crate::kernel::input::{self, Stored};
use crate::kernel::keys;
use crate::kernel::letters;
use crate::kernel::operation::Operation;
use crate::office::edit_entries::EntryTime;
use crate::office::notices;
use crate::roster::entrant::{self, ActingFor};
use crate::roster::people::{Details, Person};

pub const MOST_WAITING: usize = 5_000;
const TIME_TO_CONFIRM: TimeDelta = TimeDelta::days(14);
/// Longer, since the form's sender has done all that they can.
const TIME_TO_VOUCH: TimeDelta = TimeDelta::days(120);

pub struct Pending {
    pub id: RegistrationId,
    pub email: String,
    pub form: Stored<EntryForm>,
    pub tier: Tier,
    pub submitted_at: DateTime<Utc>,
    pub expires_at: DateTime<Utc>,
    /// The dancer who was entered already, once the form waits only for someone to vouch for its address.
    pub person_id: Option<PersonId>,
}

impl Pending {
    pub fn entry_time(&self) -> EntryTime {
        EntryTime { at: self.submitted_at, tier: self.tier }
    }
}

/// Stores a form until it is confirmed. The address is not looked up, so the answer is the same whoever it belongs to.
pub async fn submit(op: &mut Operation, email: &str, form: EntryForm) -> Result<()> {
    let nobody = ActingFor::default();
    entrant::require_open(op, &nobody).await?;
    let dancer = form.dancer.clone().unwrap_or_default().named(&competitions::terms(op).await?.prices);
    let dancer = dancer.map_err(|error| error.within("dancer"))?;
    require_waiver(op, form.accepts_waiver == Some(true)).await?;
    if form.partnerships.iter().all(|partnership| partnership.event_ids.is_empty()) {
        return Err(Error::invalid("partnerships", "Choose at least one event."));
    }
    let (entry_time, name) = (EntryTime::now(op).await?, dancer.called());
    let permissions = ProposalPermissions { unidentified: true, ..(&nobody).into() };
    Proposal::new(op, dancer, &form.partnerships, entry_time, permissions).await?.without_conflicts()?;
    let (pending, replaces) = store(op, email, form).await?;
    notices::form_received(op, pending.id, email, &name, replaces).await
}

pub async fn require_waiver(tx: &mut TenantTx, accepted: bool) -> Result<()> {
    if accepted || competitions::terms(tx).await?.waiver.is_empty() {
        return Ok(());
    }
    Err(Error::invalid("acceptsWaiver", "Accept the waiver to register."))
}

/// Saves a form, and says whether it replaces an older one for the same dancer. It then keeps that one's id and price,
/// so either letter confirms it.
pub async fn store(op: &mut Operation, email: &str, form: EntryForm) -> Result<(Pending, bool)> {
    let (entry_time, now) = (EntryTime::now(op).await?, op.now);
    prune(op, now).await?;
    let mut older = select(op, Which { email: Some(email), ..Which::default() }, now).await?;
    older.retain(|older| is_for_same_dancer(&older.form, &form));
    let (id, tier, submitted_at) = match older.first() {
        Some(first) => (first.id, first.tier, first.submitted_at),
        None => (RegistrationId::random(), entry_time.tier, entry_time.at),
    };
    for other in older.iter().skip(1) {
        remove(op, other.id).await?;
    }
    let (form, expires_at) = (EntryForm { same_as: None, someone_else: None, ..form }, now + TIME_TO_CONFIRM);
    let stored = json!(form);
    let others = sqlx::query_scalar!(
        r#"insert into registrations (id, email, form, form_hash, tier, submitted_at, expires_at)
           values ($1, $2, $3, $4, $5, $6, $7)
           on conflict (competition_id, id) do update set form = $3, form_hash = $4, email = $2, expires_at = $7,
                                                         person_id = null, account_id = null
           returning (select count(*) from registrations where id <> $1) as "others!""#,
        *id,
        email,
        stored,
        keys::digest(&stored.to_string()),
        tier as _,
        submitted_at,
        expires_at,
    );
    input::at_most(MOST_WAITING, others.fetch_one(op.conn()).await? as usize + 1, "unconfirmed registrations")?;
    let email = email.to_owned();
    Ok((Pending { id, email, form: Stored(form), tier, submitted_at, expires_at, person_id: None }, !older.is_empty()))
}

/// Removes the forms that wait for the same dancer as this one, and gives the oldest.
pub async fn take_older(op: &mut Operation, email: &str, form: &EntryForm) -> Result<Option<Pending>> {
    let now = op.now;
    let mut older = select(op, Which { email: Some(email), ..Which::default() }, now).await?;
    older.retain(|older| is_for_same_dancer(&older.form, form));
    for form in &older {
        remove(op, form.id).await?;
    }
    Ok(older.into_iter().next())
}

/// Whether two forms with one address are surely for one dancer.
fn is_for_same_dancer(a: &EntryForm, b: &EntryForm) -> bool {
    let dancers = a.dancer.as_ref().zip(b.dancer.as_ref());
    dancers.is_some_and(|(a, b)| compare(&a.listed(), &b.listed(), Match::No) == Match::Sure)
}

#[derive(Clone, Copy, Default)]
pub struct Which<'a> {
    pub id: Option<RegistrationId>,
    pub email: Option<&'a str>,
    /// Only those that wait for someone to vouch for an address.
    pub held: bool,
}

/// The forms that can still be confirmed, oldest first.
pub async fn select(
    tx: &mut TenantTx,
    Which { id, email, held }: Which<'_>,
    now: DateTime<Utc>,
) -> Result<Vec<Pending>> {
    let pending = sqlx::query_as!(
        Pending,
        r#"select id, email as "email!", form as "form: _", tier, submitted_at, expires_at, person_id from (
               select id, coalesce((select email from accounts where id = account_id), email) as email, form, tier,
                      submitted_at, expires_at, person_id
               from registrations
               where ($1::uuid is null or id = $1) and expires_at > $3 and (person_id is not null or not $4)
           ) as forms where $2::text is null or email = $2 order by submitted_at"#,
        id as _,
        email,
        now,
        held
    );
    let pending = pending.fetch_all(tx.conn()).await?;
    Ok(if pending.is_empty() || competitions::load(tx).await?.is_over(now) { Vec::new() } else { pending })
}

/// How many forms wait to be confirmed, and how many for someone to vouch for them.
pub async fn count_waiting(tx: &mut TenantTx, now: DateTime<Utc>) -> Result<(i64, i64)> {
    if competitions::load(tx).await?.is_over(now) {
        return Ok((0, 0));
    }
    let counts = sqlx::query!(
        r#"select count(*) - count(person_id) as "unconfirmed!", count(person_id) as "held!" from registrations
           where expires_at > $1"#,
        now
    );
    Ok(counts.fetch_one(tx.conn()).await.map(|counts| (counts.unconfirmed, counts.held))?)
}

pub async fn load(tx: &mut TenantTx, id: RegistrationId, now: DateTime<Utc>) -> Result<Pending> {
    let gone = || Error::gone("not_found", "That registration has run out, or has been confirmed or discarded.");
    select(tx, Which { id: Some(id), ..Which::default() }, now).await?.pop().ok_or_else(gone)
}

/// Leaves a form waiting for someone to vouch that its address is this person's.
pub async fn hold_for(op: &mut Operation, id: RegistrationId, person: PersonId) -> Result<()> {
    let until = op.now + TIME_TO_VOUCH;
    sqlx::query!(
        "update registrations set person_id = $2, expires_at = $3, account_id = $4 where id = $1",
        *id,
        *person,
        until,
        op.actor.id()
    )
    .execute(op.conn())
    .await?;
    Ok(())
}

pub async fn remove(op: &mut Operation, id: RegistrationId) -> Result<()> {
    sqlx::query!("delete from registrations where id = $1", *id).execute(op.conn()).await?;
    letters::discard_unsent(op, *id).await
}

pub async fn prune(tx: &mut TenantTx, now: DateTime<Utc>) -> Result<()> {
    sqlx::query!("delete from registrations where expires_at <= $1", now).execute(tx.conn()).await?;
    Ok(())
}

/// Makes waiting forms follow a merge of people or of events.
pub async fn follow_merge(op: &mut Operation, from: Uuid, to: Uuid) -> Result<()> {
    sqlx::query!(
        "update registrations set form = replace(form::text, $1::uuid::text, $2::uuid::text)::jsonb,
                                  person_id = case person_id when $1 then $2 else person_id end
         where person_id = $1 or strpos(form::text, $1::text) > 0",
        from,
        to
    )
    .execute(op.conn())
    .await?;
    Ok(())
}

/// Deletes the forms that may be this person's, and leaves TBA in those that may name them as a partner.
pub async fn forget(op: &mut Operation, person: &Person) -> Result<()> {
    let forms = sqlx::query!(r#"select id, form as "form: Stored<EntryForm>", person_id from registrations"#);
    // Another name at the address is a sibling's, and another address a namesake's.
    let may_be = |details: &Details| {
        let (known, typed) = (person.listed(), details.listed());
        let is_elsewhere = known.email.zip(typed.email).is_some_and(|(known, typed)| known != typed.to_lowercase());
        name_key(&details.name()) == name_key(&person.called())
            && !is_elsewhere
            && compare(&known, &typed, Match::No) != Match::No
    };
    for row in forms.fetch_all(op.conn()).await? {
        let Stored(mut form) = row.form;
        if row.person_id == Some(person.id) || form.dancer.as_ref().is_some_and(may_be) {
            remove(op, row.id).await?;
            continue;
        }
        let before = json!(form);
        for FormPartnership { partner, .. } in &mut form.partnerships {
            if matches!(partner, Partner::New { dancer } if may_be(dancer)) {
                *partner = Partner::Tba;
            }
        }
        if json!(form) != before {
            sqlx::query!("update registrations set form = $2 where id = $1", *row.id, json!(form))
                .execute(op.conn())
                .await?;
        }
    }
    Ok(())
}
