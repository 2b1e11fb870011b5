//! Waiting forms, as those who can confirm them see them.

use std::collections::HashMap;

use ballroom::DanceRole;
use ballroom::fees::Tier;
use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use super::form::Partner;
use super::identify::{Matches, PossibleMatch};
use super::pending::{self, Pending, Which};
use super::vouch::Vouchers;
use crate::competition::competitions;
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::ids::{EventId, PersonId, RegistrationId};
use crate::kernel::input;
use crate::office::edit_people::Editor;
use crate::roster::entrant::ActingFor;
use crate::roster::events;
use crate::roster::people::{self, Details};

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct RegistrationSummary {
    pub id: RegistrationId,
    name: String,
    email: String,
    school: Option<String>,
    tier: Tier,
    submitted_at: DateTime<Utc>,
    expires_at: DateTime<Utc>,
    entries: Vec<SummaryEntry>,
    /// For the address's owner: people on the list who may be this dancer. Confirm with `sameAs` if one is.
    matches: Vec<PossibleMatch>,
    /// Set once the address's owner has confirmed a form for a dancer who was entered already.
    held: Option<HeldRegistration>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct SummaryEntry {
    event: String,
    role: DanceRole,
    partner: Option<String>,
    /// The address that the form gives a partner whom it types in.
    #[serde(skip_serializing_if = "Option::is_none")]
    partner_email: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct HeldRegistration {
    /// The dancer's name on the list.
    dancer: String,
    /// Who is asked to vouch for the address, by confirming.
    waits_for: String,
}

/// Every form that waits, oldest first.
pub async fn all_forms(tx: &mut TenantTx, now: DateTime<Utc>) -> Result<Vec<RegistrationSummary>> {
    let pending = pending::select(tx, Which::default(), now).await?;
    summaries(tx, &pending).await
}

/// The forms that give this address, or just one of them.
pub async fn own_forms(
    tx: &mut TenantTx,
    email: &str,
    only: Option<RegistrationId>,
    now: DateTime<Utc>,
) -> Result<Vec<RegistrationSummary>> {
    let pending = pending::select(tx, Which { id: only, email: Some(email), held: false }, now).await?;
    let mut summaries = summaries(tx, &pending).await?;
    for (summary, Pending { form, .. }) in summaries.iter_mut().zip(&pending).filter(|(one, _)| one.held.is_none()) {
        let details = Details { category: None, ..form.dancer.clone().unwrap_or_default() };
        let typed = details.named(&competitions::terms(tx).await?.prices)?;
        summary.matches = Matches::find(tx, typed, &form.partnerships).await?.questions(|_| true);
    }
    Ok(summaries)
}

/// The held forms that this dancer, partner or captain can answer for.
pub async fn to_vouch_for(
    tx: &mut TenantTx,
    acting_for: &ActingFor,
    now: DateTime<Utc>,
) -> Result<Vec<RegistrationSummary>> {
    let mut theirs = Vec::new();
    for pending in pending::select(tx, Which { held: true, ..Which::default() }, now).await? {
        let Some(id) = pending.person_id.filter(|_| acting_for.email.as_ref() != Some(&pending.email)) else {
            continue;
        };
        let dancer = people::load(tx, id).await?;
        let editor = Editor::find(tx, acting_for, &dancer).await?;
        if matches!(
            editor,
            Some(
                Editor::Admin
                    | Editor::Dancer { .. }
                    | Editor::Partner { .. }
                    | Editor::Captain { dancer_took_over: false }
            )
        ) {
            theirs.push(pending);
        }
    }
    summaries(tx, &theirs).await
}

async fn summaries(tx: &mut TenantTx, pending: &[Pending]) -> Result<Vec<RegistrationSummary>> {
    let mut summaries = Vec::new();
    if pending.is_empty() {
        return Ok(summaries);
    }
    let names = Names::in_forms(tx, pending).await?;
    for Pending { id, email, form, tier, submitted_at, expires_at, person_id } in pending {
        let entries = form.partnerships.iter().flat_map(|partnership| {
            let (partner, email) = match &partnership.partner {
                Partner::Tba => (None, None),
                Partner::Known { person_id } => (names.people.get(person_id).cloned(), None),
                Partner::New { dancer } => (Some(dancer.name()), input::filled(dancer.email.clone())),
            };
            let (role, events) = (partnership.role, partnership.event_ids.iter().filter_map(|id| names.events.get(id)));
            events.map(move |event| SummaryEntry {
                event: event.clone(),
                role,
                partner: partner.clone(),
                partner_email: email.clone(),
            })
        });
        let (entries, dancer) = (entries.collect(), form.dancer.clone().unwrap_or_default());
        let mut held = None;
        if let Some(id) = *person_id {
            let known = people::load(tx, id).await?;
            held = Some(HeldRegistration {
                dancer: known.called(),
                waits_for: Vouchers::of(tx, &known, email).await?.who,
            });
        }
        summaries.push(RegistrationSummary {
            id: *id,
            name: dancer.name(),
            email: email.clone(),
            school: input::filled(dancer.school),
            tier: *tier,
            submitted_at: *submitted_at,
            expires_at: *expires_at,
            entries,
            matches: Vec::new(),
            held,
        });
    }
    Ok(summaries)
}

/// The events and partners that forms name, and that still exist.
pub struct Names {
    pub events: HashMap<EventId, String>,
    pub people: HashMap<PersonId, String>,
}

impl Names {
    pub async fn in_forms(tx: &mut TenantTx, pending: &[Pending]) -> Result<Self> {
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
