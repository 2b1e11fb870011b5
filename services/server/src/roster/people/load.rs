//! Reads any number of people, in a fixed number of queries.

use ballroom::eligibility::Levels;
use ballroom::text::name_key;
use sqlx::types::Json;

use super::person::Person;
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

pub async fn with_email(tx: &mut TenantTx, email: &str) -> Result<Vec<Person>> {
    let ids = sqlx::query_scalar!("select id from people where email = $1", email).fetch_all(tx.conn()).await?;
    load_many(tx, &ids).await
}

/// Everyone with this person's name, whatever the case and accents.
pub async fn namesakes(tx: &mut TenantTx, person: &Person) -> Result<Vec<PersonId>> {
    let everyone = sqlx::query!(r#"select id, first_name || ' ' || last_name as "name!" from people"#)
        .fetch_all(tx.conn())
        .await?;
    let name = person.name().as_deref().map(name_key);
    Ok(everyone.into_iter().filter(|other| Some(name_key(&other.name)) == name).map(|other| other.id).collect())
}

async fn select(tx: &mut TenantTx, only: Option<&[PersonId]>) -> Result<Vec<Person>> {
    let printed = competitions::numbering(tx).await?.printed;
    let rows = sqlx::query!(
        r#"select id, first_name, last_name, (select name from schools s where s.id = p.school_id) as school, school_id,
                  number, email, pronunciation,
                  levels as "levels: Json<Levels>", category,
                  discounts, tier, pays_self, payer_school_id, checked_in_at,
                  waiver_accepted_at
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
    });
    Ok(people.collect())
}
