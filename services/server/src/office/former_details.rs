//! The names and addresses that people no longer have. Once a name is removed, only their hashes are left, which tell a
//! sheet or a form that means that person from one that means anyone else.

use std::collections::{BTreeSet, HashSet};

use ballroom::text::name_key;

use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::ids::PersonId;
use crate::kernel::keys;
use crate::roster::people::Person;

/// It takes the person's id too, so that one list of names cannot be tried against every hash at once.
fn hash(person: PersonId, detail: &str) -> Vec<u8> {
    keys::digest(&format!("{person} {}", name_key(detail)))
}

pub async fn remember(tx: &mut TenantTx, details: &[(PersonId, String)]) -> Result<()> {
    if details.is_empty() {
        return Ok(());
    }
    let (people, hashes): (Vec<_>, Vec<_>) = details.iter().map(|(id, detail)| (*id, hash(*id, detail))).unzip();
    store(tx, &people, &hashes).await
}

async fn store(tx: &mut TenantTx, people: &[PersonId], hashes: &[Vec<u8>]) -> Result<()> {
    sqlx::query!(
        "insert into former_details (person_id, hash)
         select * from unnest($1::uuid[], $2::bytea[]) as former (person, hash)
         where person = any(array(select id from people where id = any($1))) on conflict do nothing",
        people as _,
        hashes
    )
    .execute(tx.conn())
    .await?;
    Ok(())
}

#[derive(Clone)]
pub struct Name {
    pub person: PersonId,
    pub first: String,
    pub last: String,
}

impl Name {
    pub fn of(person: &Person) -> Option<Self> {
        let is_named = person.name().is_some() && !person.is_anonymous();
        is_named.then(|| Self { person: person.id, first: person.first_name.clone(), last: person.last_name.clone() })
    }

    pub fn key(&self) -> String {
        name_key(&format!("{} {}", self.first, self.last))
    }
}

/// Keeps names as they were spelled, so that a later removal can find them in notes and mail.
pub async fn remember_names(tx: &mut TenantTx, names: &[Name]) -> Result<()> {
    for name in names {
        sqlx::query!(
            "insert into former_details (person_id, hash, first_name, last_name) values ($1, $2, $3, $4)
             on conflict do nothing",
            *name.person,
            hash(name.person, &name.key()),
            name.first,
            name.last
        )
        .execute(tx.conn())
        .await?;
    }
    Ok(())
}

/// The earlier names of everyone whose name has not been removed.
pub async fn names(tx: &mut TenantTx) -> Result<Vec<Name>> {
    let names = sqlx::query_as!(
        Name,
        r#"select person_id as person, first_name as "first!", last_name as "last!" from former_details
           where first_name is not null and last_name is not null"#
    );
    Ok(names.fetch_all(tx.conn()).await?)
}

/// Leaves only the hashes of a person's earlier names, and of anyone else's that the regular expression matches.
pub async fn forget_spellings(tx: &mut TenantTx, person: PersonId, name: &str) -> Result<()> {
    sqlx::query!(
        "update former_details set first_name = null, last_name = null
         where person_id = $1 or without_name(first_name || ' ' || last_name, $2) <> first_name || ' ' || last_name",
        *person,
        name
    )
    .execute(tx.conn())
    .await?;
    Ok(())
}

pub async fn follow_merge(tx: &mut TenantTx, from: PersonId, into: PersonId) -> Result<()> {
    let theirs = names(tx).await?.into_iter().filter(|name| name.person == from);
    remember_names(tx, &theirs.map(|name| Name { person: into, ..name }).collect::<Vec<_>>()).await
}

/// The former details of the people whose names were removed.
pub struct FormerDetails(HashSet<(PersonId, Vec<u8>)>);

impl FormerDetails {
    pub async fn load(tx: &mut TenantTx) -> Result<Self> {
        let rows = sqlx::query!(
            "select person_id, hash from former_details where person_id = any(array(select person_id from removed_names))"
        );
        Ok(Self(rows.fetch_all(tx.conn()).await?.into_iter().map(|row| (row.person_id, row.hash)).collect()))
    }

    pub fn had(&self, person: PersonId, detail: &str) -> bool {
        self.0.contains(&(person, hash(person, detail)))
    }

    /// The people who had this name.
    pub fn called<'a>(&'a self, name: &'a str) -> impl Iterator<Item = PersonId> + 'a {
        let people: BTreeSet<_> = self.0.iter().map(|(person, _)| *person).collect();
        people.into_iter().filter(move |&person| self.had(person, name))
    }

    /// The person whom these details surely mean: it takes their name, and their address or their partner.
    pub fn whose(&self, typed: &Person, is_partner: impl Fn(PersonId) -> bool) -> Option<PersonId> {
        let has_address = |person| typed.email.as_ref().is_some_and(|email| self.had(person, email));
        self.called(&typed.name()?).find(|&person| has_address(person) || is_partner(person))
    }

    /// For a copy of the competition that may be older than they are.
    pub async fn put_back(self, tx: &mut TenantTx) -> Result<()> {
        let (people, hashes): (Vec<_>, Vec<_>) = self.0.into_iter().unzip();
        store(tx, &people, &hashes).await
    }
}
