use std::collections::BTreeSet;

use ballroom::text::{fold, tidy};
use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use super::{School, by_spelling, insert_schools, list};
use crate::audit::Action;
use crate::error::{Error, Result};
use crate::ids::SchoolId;
use crate::input;
use crate::live::Touched;
use crate::operation::Operation;

const MOST_ALIASES: usize = 50;

#[derive(Deserialize, ToSchema)]
pub struct NewSchool {
    name: String,
    aliases: Option<Vec<String>>,
}

#[derive(Deserialize, ToSchema)]
pub struct SchoolPatch {
    name: Option<String>,
    aliases: Option<Vec<String>>,
}

pub async fn add_school(op: &mut Operation, new: NewSchool) -> Result<School> {
    let school = checked(School::new(&new.name, new.aliases.unwrap_or_default()), &list(op).await?)?;
    insert_schools(op, std::slice::from_ref(&school)).await?;
    op.touch(Touched::Couples);
    op.audit(Action::SchoolAdded, json!({ "name": school.name }));
    Ok(school)
}

pub async fn update_school(op: &mut Operation, id: SchoolId, patch: SchoolPatch) -> Result<School> {
    let mut others = list(op).await?;
    let old = take(&mut others, id)?;
    let school = checked(
        School { name: patch.name.unwrap_or(old.name), aliases: patch.aliases.unwrap_or(old.aliases), ..old },
        &others,
    )?;
    op.audit(Action::SchoolUpdated, json!({ "name": school.name }));
    save(op, school).await
}

pub async fn delete_school(op: &mut Operation, id: SchoolId) -> Result<()> {
    let school = take(&mut list(op).await?, id)?;
    let billed = sqlx::query_scalar!(
        r#"select exists (select from ledger where school_id = $1)
             or exists (select from people where payer_school_id = $1)
           as "billed!""#,
        *id
    );
    if school.dancers > 0 || billed.fetch_one(op.conn()).await? {
        return Err(Error::conflict(
            "school_in_use",
            format!("{} has dancers or an invoice. Merge it into another school instead.", school.name),
        ));
    }
    sqlx::query!("delete from schools where id = $1", *id).execute(op.conn()).await?;
    op.touch(Touched::Couples);
    op.audit(Action::SchoolDeleted, json!({ "name": school.name }));
    Ok(())
}

/// Moves a school's dancers, captains and ledger lines to another, which takes its name and aliases as aliases.
pub async fn merge_school(op: &mut Operation, id: SchoolId, into: SchoolId) -> Result<School> {
    let mut others = list(op).await?;
    let (from, mut into) = (take(&mut others, id)?, take(&mut others, into)?);
    into.aliases.extend(from.spellings().cloned());
    into.dancers += from.dancers;
    sqlx::query!(
        "with paid as (
             update ledger set school_id = $2 where school_id = $1
         ), led as (
             insert into captains (email, school_id) select email, $2 from captains where school_id = $1
             on conflict do nothing
         )
         update people set school_id = case school_id when $1 then $2 else school_id end,
                           payer_school_id = case payer_school_id when $1 then $2 else payer_school_id end
         where $1 in (school_id, payer_school_id)",
        *from.id,
        *into.id
    )
    .execute(op.conn())
    .await?;
    sqlx::query!("delete from schools where id = $1", *from.id).execute(op.conn()).await?;
    op.audit(Action::SchoolsMerged, json!({ "name": from.name, "into": into.name }));
    save(op, checked(into, &others)?).await
}

fn take(schools: &mut Vec<School>, id: SchoolId) -> Result<School> {
    let at = schools.iter().position(|school| school.id == id).ok_or_else(|| Error::not_found("school"))?;
    Ok(schools.swap_remove(at))
}

/// Tidies the spellings, drops repeats, and refuses one that already means another school.
fn checked(school: School, others: &[School]) -> Result<School> {
    let others = by_spelling(others);
    let spelling = |field, text: &str| {
        let text = tidy(&input::line(field, text, input::NAME)?);
        match others.find(&text) {
            Some(other) => {
                Err(Error::conflict("school_name_taken", format!("“{text}” already means {}.", other.name))
                    .in_field(field))
            }
            None => Ok(text),
        }
    };
    let name = spelling("name", &school.name)?;
    let mut seen = BTreeSet::from([fold(&name), String::new()]);
    let aliases =
        school.aliases.iter().filter(|alias| seen.insert(fold(alias))).map(|alias| spelling("aliases", alias));
    let aliases = aliases.collect::<Result<Vec<_>>>()?;
    if aliases.len() > MOST_ALIASES {
        return Err(Error::invalid("aliases", format!("A school can have {MOST_ALIASES} aliases at most.")));
    }
    Ok(School { name, aliases, ..school })
}

async fn save(op: &mut Operation, school: School) -> Result<School> {
    sqlx::query!("update schools set name = $2, aliases = $3 where id = $1", *school.id, school.name, &school.aliases)
        .execute(op.conn())
        .await?;
    op.touch(Touched::Couples);
    Ok(school)
}
