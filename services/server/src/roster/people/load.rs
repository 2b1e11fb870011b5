//! Reads any number of people, in a fixed number of queries.

use std::collections::HashSet;

use ballroom::duplicates::is_near;
use ballroom::eligibility::Levels;
use ballroom::text::name_key;
use sqlx::types::Json;

use super::person::{AddressOrigin, Person};
use crate::competition::competitions;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::PersonId;

/// Everyone, by last name.
pub async fn list(tx: &mut TenantTx) -> Result<Vec<Person>> {
    select(tx, None).await
}

pub async fn load(tx: &mut TenantTx, id: PersonId) -> Result<Person> {
    load_many(tx, &[id]).await?.pop().ok_or_else(|| Error::not_found("person"))
}

pub async fn load_many(tx: &mut TenantTx, ids: &[PersonId]) -> Result<Vec<Person>> {
    select(tx, Some(ids)).await
}

/// Everyone who has one of these names, whatever the case and accents.
pub async fn namesakes(tx: &mut TenantTx, names: &[String]) -> Result<Vec<PersonId>> {
    let names: HashSet<String> = names.iter().map(|name| name_key(name)).collect();
    named(tx, |[first, last]| names.contains(&name_key(&format!("{first} {last}")))).await
}

/// Everyone who has this person's name, nearly their name, or their address.
pub async fn alike(tx: &mut TenantTx, person: &Person) -> Result<Vec<PersonId>> {
    let (key, name) = (person.name().as_deref().map(name_key), [&*person.first_name, &person.last_name]);
    let is_like =
        |[first, last]: [&str; 2]| Some(name_key(&format!("{first} {last}"))) == key || is_near([first, last], name);
    let mut ids = named(tx, is_like).await?;
    let at_address = sqlx::query_scalar!("select id from people where email = $1", person.email);
    ids.extend(at_address.fetch_all(tx.conn()).await?);
    ids.sort_unstable();
    ids.dedup();
    Ok(ids)
}

async fn named(tx: &mut TenantTx, is_wanted: impl Fn([&str; 2]) -> bool) -> Result<Vec<PersonId>> {
    let everyone = sqlx::query!("select id, first_name, last_name from people").fetch_all(tx.conn()).await?;
    Ok(everyone.iter().filter(|one| is_wanted([&one.first_name, &one.last_name])).map(|one| one.id).collect())
}

async fn select(tx: &mut TenantTx, only: Option<&[PersonId]>) -> Result<Vec<Person>> {
    let printed = competitions::numbering(tx).await?.printed;
    let rows = sqlx::query!(
        r#"select id, first_name, last_name, (select name from schools s where s.id = p.school_id) as school, school_id,
                  number, email, pronunciation,
                  levels as "levels: Json<Levels>", category,
                  discounts, tier, pays_self, payer_school_id, checked_in_at,
                  waiver_accepted_at, email_source, email_writer, entered_by
           from people p where id = any(array(select unnest(coalesce($1::uuid[], array(select id from people)))))
           order by lower(last_name), lower(first_name), id"#,
        only as _
    );
    let people = rows.fetch_all(tx.conn()).await?.into_iter().map(|row| Person {
        id: row.id,
        first_name: row.first_name,
        last_name: row.last_name,
        school: row.school,
        school_id: row.school_id,
        number: row.number,
        number_printed: row.number.is_some_and(|number| printed.contains(&number)),
        email: row.email,
        pronunciation: row.pronunciation,
        levels: row.levels.0,
        category: row.category,
        discounts: row.discounts,
        tier: row.tier,
        pays_self: row.pays_self,
        payer_school_id: row.payer_school_id,
        checked_in_at: row.checked_in_at,
        waiver_accepted_at: row.waiver_accepted_at,
        email_origin: row.email_source.map(|source| AddressOrigin { source, writer: row.email_writer }),
        entered_by: row.entered_by,
    });
    Ok(people.collect())
}
