use std::collections::{BTreeSet, HashMap};

use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::ids::PersonId;
use crate::roster::addresses;
use crate::roster::people::Person;

/// Where each of these people is reached: at their own address, and at those of the accounts that act for them.
pub async fn mailboxes(tx: &mut TenantTx, people: &[&Person]) -> Result<HashMap<PersonId, BTreeSet<String>>> {
    let mut mailboxes: HashMap<_, _> =
        people.iter().map(|one| (one.id, BTreeSet::from_iter(one.email.clone()))).collect();
    for (person, email) in addresses::of_accounts(tx, &people.iter().map(|one| one.id).collect::<Vec<_>>()).await? {
        mailboxes.entry(person).or_default().insert(email);
    }
    Ok(mailboxes)
}

pub async fn all_mailboxes(tx: &mut TenantTx, people: &[&Person]) -> Result<BTreeSet<String>> {
    Ok(mailboxes(tx, people).await?.into_values().flatten().collect())
}
