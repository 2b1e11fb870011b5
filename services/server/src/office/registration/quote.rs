use ballroom::eligibility::Rule;
use ballroom::fees::{Fee, Tier};
use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use super::enrol::person_of_address_owner;
use super::form::{EntryForm, Partner};
use super::proposal::{EntryConflict, Proposal, ProposalPermissions};
use crate::competition::competitions;
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::input::PersonName;
use crate::office::edit_entries::EntryTime;
use crate::roster::entrant::ActingFor;
use crate::roster::people::{Details, Person};
use crate::roster::points;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Quote {
    tier: Tier,
    /// The dancer's whole fee, with any entries that they have already.
    fee: Fee,
    /// The fees of new partners only. Those of other dancers are private.
    partner_fees: Vec<PartnerFee>,
    /// Warnings, which do not stop the form from being accepted.
    warnings: Vec<String>,
    /// The entries that would be refused.
    conflicts: Vec<EntryConflict>,
}

#[derive(Serialize, ToSchema)]
struct PartnerFee {
    name: String,
    fee: Fee,
}

/// Prices a form, which may be half filled in.
pub async fn quote(
    tx: &mut TenantTx,
    acting_for: &ActingFor,
    mut form: EntryForm,
    now: DateTime<Utc>,
) -> Result<Quote> {
    for (at, partnership) in form.partnerships.iter_mut().enumerate() {
        if let Partner::New { dancer } = &mut partnership.partner {
            *dancer = provisional(
                dancer.clone(),
                &if at == 0 { "Partner".to_owned() } else { format!("Partner {}", at + 1) },
            );
        }
    }
    let dancer = match form.person_id {
        Some(id) => acting_for.person(tx, id).await?,
        None => {
            let details = form.dancer.unwrap_or_default();
            let email = details.email.as_ref().map(|email| email.to_lowercase());
            let typed =
                Person { email, ..provisional(details, "This dancer").named(&competitions::terms(tx).await?.prices)? };
            if acting_for.is(&typed) {
                person_of_address_owner(tx, typed).await?
            } else {
                Person { email: None, ..typed }
            }
        }
    };
    let unidentified = form.person_id.is_none() && !acting_for.is(&dancer) && !acting_for.admin;
    let entry_time = EntryTime::at(tx, now).await?;
    let own_points = match acting_for.email.as_ref().filter(|_| acting_for.is(&dancer)) {
        Some(email) => points::points_of_registrant(tx, email, &dancer).await?,
        None => None,
    };
    let mut proposal = Proposal::new(
        tx,
        dancer,
        &form.partnerships,
        entry_time,
        ProposalPermissions { unidentified, ..acting_for.into() },
    )
    .await?;
    if let Some(points) = own_points {
        proposal.entry_list.put_points_if_absent(proposal.dancer.id, points);
    }
    let conflicts = proposal.conflicts;
    let (entry_list, mut concerned) = (&proposal.entry_list, vec![proposal.dancer.id]);
    for partner in proposal.steps.iter().filter_map(|step| step.partner) {
        if !concerned.contains(&partner) {
            concerned.push(partner);
        }
    }

    let (mut warnings, mut partner_fees) = (Vec::new(), Vec::new());
    for id in concerned {
        let person = entry_list.person(id)?;
        let sees_points = acting_for.covers(person) || !entry_list.keeps_record_private(id);
        let flags = entry_list
            .flags(person)
            .into_iter()
            .filter(|flag| flag.waived_because.is_none() && (sees_points || flag.rule != Rule::PointedOut));
        warnings.extend(flags.map(|flag| flag.message));
        if proposal.new_partners.contains(&id) {
            partner_fees.push(PartnerFee { name: person.called(), fee: entry_list.fee(person) });
        }
    }
    let dancer = entry_list.person(proposal.dancer.id)?;
    Ok(Quote {
        tier: dancer.tier.unwrap_or(entry_time.tier),
        fee: entry_list.fee(dancer),
        partner_fees,
        warnings,
        conflicts,
    })
}

/// A dancer's details for a quote: without the address, which has no bearing on it, and with `otherwise` for a blank
/// name.
fn provisional(details: Details, otherwise: &str) -> Details {
    let is_blank = details.first_name.is_empty() && details.last_name.is_empty();
    Details {
        first_name: if is_blank { PersonName::mended(otherwise) } else { details.first_name },
        email: None,
        ..details
    }
}
