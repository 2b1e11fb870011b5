//! Who can say that an address is that of a dancer who was entered already.

use crate::competition::schools;
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::roster::addresses;
use crate::roster::people::{self, Person};

/// Those who are asked. An organizer can always answer too.
pub struct Vouchers {
    /// For use in a sentence.
    pub who: String,
    pub addresses: Vec<String>,
}

impl Vouchers {
    /// `email` is the address in question, whose owner cannot vouch for it.
    pub async fn of(tx: &mut TenantTx, dancer: &Person, email: &str) -> Result<Self> {
        let mut choices = Vec::new();
        let is_taken_over = addresses::is_taken_over(tx, dancer.id).await?;
        if is_taken_over {
            choices.push((
                format!("{}, at the address that they have now", dancer.called()),
                Vec::from_iter(dancer.email.clone()),
            ));
        }
        if let Some(partner) = dancer.entered_by
            && addresses::is_correctable_by(tx, dancer, partner).await?
        {
            let partner = people::load(tx, partner).await?;
            choices.push((partner.called(), Vec::from_iter(partner.email)));
        }
        if !is_taken_over {
            choices.push(("the team’s captain".to_owned(), schools::captains_of(tx, dancer.school_id).await?));
        }
        let (who, addresses) = choices
            .into_iter()
            .find(|(_, addresses)| addresses.iter().any(|other| other != email))
            .unwrap_or_else(|| ("an organizer".to_owned(), Vec::new()));
        Ok(Self { who, addresses })
    }
}
