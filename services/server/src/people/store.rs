//! Reading and writing any number of people, in a fixed number of queries.

use ballroom::eligibility::Levels;
use ballroom::fees::Tier;
use ballroom::number::CoupleNumber;
use ballroom::text::name_key;
use serde_json::json;
use sqlx::types::Json;

use super::Person;
use crate::db::TenantTx;
use crate::error::{Error, Result};
use crate::ids::PersonId;
use crate::live::Touched;
use crate::operation::Operation;
use crate::{input, schools};

const MOST_PEOPLE: usize = 30_000;

/// By last name.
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
    let printed = super::numbering(tx).await?.printed;
    let rows = sqlx::query!(
        r#"select id, first_name, last_name, (select name from schools s where s.id = p.school_id) as school, school_id,
                  to_json(number) as "number: Json<CoupleNumber>", email, pronunciation,
                  levels as "levels: Json<Levels>", category,
                  discounts, to_json(tier) as "tier: Json<Tier>", pays_self, payer_school_id, checked_in_at,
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
        number: row.number.map(|number| number.0),
        number_printed: row.number.is_some_and(|number| printed.contains(&number.0)),
        email: row.email,
        pronunciation: row.pronunciation,
        levels: row.levels.0,
        category: row.category,
        discounts: row.discounts,
        tier: row.tier.map(|tier| tier.0),
        pays_self: row.pays_self,
        payer_school_id: row.payer_school_id,
        checked_in_at: row.checked_in_at,
        waiver_accepted_at: row.waiver_accepted_at,
    });
    Ok(people.collect())
}

/// Adds or updates. The school is found by its name, and only `set_numbers` changes a number.
pub async fn save_people(op: &mut Operation, people: &[&Person]) -> Result<()> {
    if people.is_empty() {
        return Ok(());
    }
    let schools =
        schools::resolve(op, &people.iter().map(|person| person.school.as_deref()).collect::<Vec<_>>()).await?;
    sqlx::query!(
        r#"insert into people (id, first_name, last_name, number, email, pronunciation, levels, category, discounts,
                               tier, pays_self, payer_school_id, checked_in_at, waiver_accepted_at, school_id)
           select * from rows from (
               jsonb_to_recordset($1) as (
                   id uuid, "firstName" text, "lastName" text, number integer, email text, pronunciation text,
                   levels jsonb, category text, discounts text[], tier text, "paysSelf" boolean, "payerSchoolId" uuid,
                   "checkedInAt" timestamptz, "waiverAcceptedAt" timestamptz
               ),
               unnest($2::uuid[])
           )
           on conflict (competition_id, id) do update set
               first_name = excluded.first_name, last_name = excluded.last_name, email = excluded.email,
               pronunciation = excluded.pronunciation, levels = excluded.levels, category = excluded.category,
               discounts = excluded.discounts, tier = excluded.tier, pays_self = excluded.pays_self,
               payer_school_id = excluded.payer_school_id, checked_in_at = excluded.checked_in_at,
               waiver_accepted_at = excluded.waiver_accepted_at, school_id = excluded.school_id"#,
        json!(people),
        &schools as _,
    )
    .execute(op.conn())
    .await?;
    op.touch(Touched::Couples);
    let present = sqlx::query_scalar!(r#"select count(*) as "count!" from people"#).fetch_one(op.conn()).await?;
    input::at_most(MOST_PEOPLE, present as usize, "people")
}
