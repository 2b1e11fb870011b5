//! Hashes of the names and addresses that people no longer have. Once a name is removed, they tell a sheet or a form that
//! means that person from one that means anyone else.

use std::collections::{BTreeSet, HashSet};

use ballroom::text::name_key;

use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::ids::PersonId;
use crate::kernel::keys;
use crate::roster::people::Person;

const MOST_WORDS_IN_NAME: usize = 6;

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

    /// The full names and the addresses that a person has had, as these lines spell them.
    pub fn found_in(&self, person: PersonId, lines: &[String]) -> Vec<String> {
        let lines: Vec<Vec<&str>> = lines.iter().map(|line| line.split_whitespace().collect()).collect();
        let phrases: HashSet<&[&str]> =
            lines.iter().flat_map(|words| (1..=MOST_WORDS_IN_NAME).flat_map(|length| words.windows(length))).collect();
        let phrases =
            phrases.into_iter().filter(|words| words.len() > 1 || words.iter().any(|word| word.contains('@')));
        let phrases = phrases.map(|words| words.join(" ").trim_matches(|c: char| !c.is_alphanumeric()).to_owned());
        phrases.filter(|phrase| self.had(person, phrase)).collect::<BTreeSet<_>>().into_iter().collect()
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
