use ballroom::eligibility::Rule;
use ballroom::fees::{Fee, Tier};
use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use super::enrol::teammate;
use super::form::{EntryForm, Partner};
use super::identify::{Matches, OwnDancer, PossibleMatch, is_own_form};
use super::partners::PartnerMatches;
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
    /// For someone signed in: people on the list who may be the new dancer.
    dancer_matches: Vec<PossibleMatch>,
    /// People on the list who may be a new partner, with entries or without.
    partner_matches: Vec<PartnerMatches>,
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
    let Quoted { dancer, is_own, unidentified, dancer_matches } = Quoted::find(tx, acting_for, &form).await?;
    let entry_time = EntryTime::at(tx, now).await?;
    let own_points = match acting_for.email.as_ref().filter(|_| is_own) {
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
    let (conflicts, partner_matches) = (proposal.conflicts, proposal.partners.questions);
    let (entry_list, mut concerned) = (&proposal.entry_list, vec![proposal.dancer.id]);
    for partner in proposal.steps.iter().filter_map(|step| step.partner) {
        if !concerned.contains(&partner) {
            concerned.push(partner);
        }
    }

    let (mut warnings, mut partner_fees) = (Vec::new(), Vec::new());
    for id in concerned {
        let person = entry_list.person(id)?;
        let sees_points =
            (is_own && id == proposal.dancer.id) || acting_for.covers(person) || !entry_list.keeps_record_private(id);
        let flags = entry_list
            .flags(person)
            .into_iter()
            .filter(|flag| flag.waived_because.is_none() && (sees_points || flag.rule != Rule::PointedOut));
        warnings.extend(flags.map(|flag| flag.message));
        if proposal.partners.new.contains(&id) {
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
        dancer_matches,
        partner_matches,
    })
}

/// The dancer whom a quote is for.
struct Quoted {
    dancer: Person,
    is_own: bool,
    unidentified: bool,
    dancer_matches: Vec<PossibleMatch>,
}

impl Quoted {
    async fn find(tx: &mut TenantTx, acting_for: &ActingFor, form: &EntryForm) -> Result<Self> {
        if let Some(id) = form.person_id {
            let dancer = acting_for.person(tx, id).await?;
            return Ok(Self {
                is_own: acting_for.is(&dancer),
                dancer,
                unidentified: false,
                dancer_matches: Vec::new(),
            });
        }
        let details = form.dancer.clone().unwrap_or_default();
        let email = details.email.as_ref().map(|email| email.to_lowercase());
        let typed = provisional(details, "This dancer").named(&competitions::terms(tx).await?.prices)?;
        let stranger =
            Self { dancer: typed.clone(), is_own: false, unidentified: !acting_for.admin, dancer_matches: Vec::new() };
        if acting_for.account.is_none() && !acting_for.admin {
            return Ok(stranger);
        }
        let matches = Matches::find(tx, Person { email, ..typed }, &form.partnerships).await?;
        if is_own_form(tx, acting_for, &matches.typed).await? {
            let dancer_matches = matches.questions(|_| true);
            return Ok(match matches.own_dancer(acting_for, matches.known(form.same_as).unwrap_or_default()) {
                OwnDancer::Theirs(dancer) => Self { dancer, is_own: true, unidentified: false, dancer_matches },
                OwnDancer::Unproven(_) => Self { dancer_matches, ..stranger },
            });
        }
        if !acting_for.leads(matches.typed.school_id) {
            return Ok(stranger);
        }
        let dancer_matches = matches.questions(|known| acting_for.covers(known));
        Ok(Self { dancer: teammate(acting_for, &matches, form).unwrap_or(stranger.dancer), dancer_matches, ..stranger })
    }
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
