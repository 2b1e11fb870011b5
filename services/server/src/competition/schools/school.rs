use std::collections::HashMap;

use ballroom::schools::Spellings;
use serde::Serialize;
use utoipa::ToSchema;

use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{Id, SchoolId};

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
