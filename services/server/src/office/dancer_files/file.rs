use ballroom::DanceRole;
use ballroom::eligibility::Flag;
use ballroom::fees::Fee;
use ballroom::money::Cents;
use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use crate::competition::schools;
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::ids::{EntryId, EventId, PersonId};
use crate::money::invoices::Payer;
use crate::money::ledger;
use crate::roster::addresses;
use crate::roster::entries::Dancer;
use crate::roster::entry_list::EntryList;
use crate::roster::partner_requests::{self, PartnerRequest};
use crate::roster::people::Person;

/// All that is known of one dancer, for those who act for them.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct DancerFile {
    person: Person,
    entries: Vec<OwnEntry>,
    fee: Fee,
    /// The fee, with the ledger lines that name this dancer.
    balance: Cents,
    payer: Payer,
    flags: Vec<Flag>,
    requests: Vec<PartnerRequest>,
    /// The partners whom this dancer entered, and whose details can be corrected until they take over.
    entered_partners: Vec<EnteredPartner>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct EnteredPartner {
    id: PersonId,
    first_name: String,
    last_name: String,
    email: Option<String>,
    school: Option<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct OwnEntry {
    id: EntryId,
    event_id: EventId,
    role: DanceRole,
    partner: Option<Dancer>,
    registered_at: DateTime<Utc>,
    entered_by_partner: bool,
}

impl DancerFile {
    pub async fn load(tx: &mut TenantTx, id: PersonId) -> Result<Self> {
        let entry_list = EntryList::of(tx, &[id]).await?;
        let person = entry_list.person(id)?;
        let entries = entry_list.sides(id).iter().map(|side| OwnEntry {
            id: side.entry,
            event_id: side.event,
            role: side.role,
            partner: entry_list.partner(side).and_then(Dancer::of),
            registered_at: side.registered_at,
            entered_by_partner: side.entered_by_partner,
        });
        let (entries, fee) = (entries.collect(), entry_list.fee(person));
        let mut entered_partners = Vec::new();
        for partner in entry_list.people() {
            if addresses::is_correctable_by(tx, partner, id).await? {
                let Person { id, first_name, last_name, email, school, .. } = partner.clone();
                entered_partners.push(EnteredPartner { id, first_name, last_name, email, school });
            }
        }
        Ok(Self {
            entries,
            entered_partners,
            balance: fee.total + ledger::lines(tx, Some(id)).await?.iter().map(|line| line.owed()).sum(),
            fee,
            payer: Payer::of(person, &schools::names(tx).await?),
            flags: entry_list.flags(person),
            requests: partner_requests::requests_of(tx, id).await?,
            person: person.clone(),
        })
    }
}
