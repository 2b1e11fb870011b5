//! The competition's schools, each with the other ways in which people write it.

mod edit;
mod routes;

use std::collections::HashMap;

use ballroom::schools::Spellings;
use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

pub use routes::routes;

use crate::db::TenantTx;
use crate::error::{Error, Result};
use crate::ids::{Id, SchoolId};
use crate::input;
use crate::operation::Operation;

const MOST_SCHOOLS: usize = 2_000;

#[derive(Clone, Serialize, ToSchema)]
pub struct School {
    pub id: SchoolId,
    pub name: String,
    pub aliases: Vec<String>,
    pub dancers: i64,
}

impl School {
    pub fn new(name: &str, aliases: Vec<String>) -> Self {
        Self { id: SchoolId::random(), name: name.to_owned(), aliases, dancers: 0 }
    }

    pub fn spellings(&self) -> impl Iterator<Item = &String> {
        [&self.name].into_iter().chain(&self.aliases)
    }
}

pub async fn list(tx: &mut TenantTx) -> Result<Vec<School>> {
    let schools = sqlx::query_as!(
        School,
        r#"select id, name, aliases, (select count(*) from people where school_id = s.id) as "dancers!"
           from schools s order by lower(name)"#
    );
    Ok(schools.fetch_all(tx.conn()).await?)
}

pub async fn names(tx: &mut TenantTx) -> Result<HashMap<SchoolId, String>> {
    let schools = sqlx::query!("select id, name from schools").fetch_all(tx.conn()).await?;
    Ok(schools.into_iter().map(|school| (school.id, school.name)).collect())
}

pub async fn name(tx: &mut TenantTx, id: SchoolId) -> Result<String> {
    let name = sqlx::query_scalar!("select name from schools where id = $1", *id).fetch_optional(tx.conn()).await?;
    name.ok_or_else(|| Error::not_found("school"))
}

pub fn by_spelling(schools: &[School]) -> Spellings<School> {
    let mut spellings = Spellings::default();
    for school in schools {
        school.spellings().for_each(|spelling| spellings.add(spelling, school.clone()));
    }
    spellings
}

/// The school that each name means. One that is not on the list is added to it.
pub async fn resolve(op: &mut Operation, written: &[Option<&str>]) -> Result<Vec<Option<SchoolId>>> {
    let mut known = by_spelling(&list(op).await?);
    let mut new = Vec::new();
    for name in written.iter().flatten() {
        if known.find(name).is_none() {
            let school = School::new(name, Vec::new());
            known.add(name, school.clone());
            new.push(school);
        }
    }
    insert_schools(op, &new).await?;
    Ok(written.iter().map(|name| Some(known.find((*name)?)?.id)).collect())
}

pub async fn add_collegiate_schools(op: &mut Operation) -> Result<()> {
    let schools = ballroom::schools::collegiate()
        .map(|(name, aliases)| School::new(name, aliases.into_iter().map(str::to_owned).collect()));
    insert_schools(op, &schools.collect::<Vec<_>>()).await
}

pub async fn insert_schools(op: &mut Operation, schools: &[School]) -> Result<()> {
    let present = sqlx::query_scalar!(
        r#"with added as (
               insert into schools (id, name, aliases)
               select * from jsonb_to_recordset($1) as school (id uuid, name text, aliases text[])
           )
           select count(*) as "count!" from schools"#,
        json!(schools),
    )
    .fetch_one(op.conn())
    .await?;
    input::at_most(MOST_SCHOOLS, present as usize + schools.len(), "schools")
}
