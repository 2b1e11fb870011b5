use std::collections::BTreeSet;

use ballroom::text::{fold, tidy};
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use super::captains::{KeptCaptains, MOST_CAPTAINS, captains_of};
use super::school::{School, by_spelling, list};
use crate::competition::removals;
use crate::kernel::audit::Action;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::SchoolId;
use crate::kernel::input::{self, List, Name, OptionalName};
use crate::kernel::operation::{Operation, Touched};

const MOST_ALIASES: usize = 50;

pub const MOST_SCHOOLS: usize = 2_000;

/// Blanks and repeats are dropped.
pub type Aliases = List<OptionalName, MOST_ALIASES>;

#[derive(Deserialize, ToSchema)]
pub struct NewSchool {
    name: Name,
    aliases: Option<Aliases>,
}

pub async fn add_school(op: &mut Operation, new: NewSchool) -> Result<School> {
    let school =
        checked(School::new(&new.name, new.aliases.map(Aliases::into_strings).unwrap_or_default()), &list(op).await?)?;
    insert_schools(op, std::slice::from_ref(&school)).await?;
    op.touch(Touched::Couples);
    op.audit(Action::SchoolAdded, json!({ "name": school.name }));
    Ok(school)
}

/// Sets a school's name and aliases. `office::edit_schools` holds a new name against what was danced.
pub async fn respell_school(
    op: &mut Operation,
    id: SchoolId,
    name: Option<Name>,
    aliases: Option<Aliases>,
) -> Result<School> {
    let mut others = list(op).await?;
    let old = take(&mut others, id)?;
    let school = checked(
        School {
            name: name.map_or(old.name, String::from),
            aliases: aliases.map_or(old.aliases, Aliases::into_strings),
            ..old
        },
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
    let captains = KeptCaptains::of(op, vec![id]).await?;
    removals::keep(op, *id, RemovedSchool { name: school.name.clone(), aliases: school.aliases, captains }).await?;
    sqlx::query!("delete from schools where id = $1", *id).execute(op.conn()).await?;
    op.touch(Touched::Couples);
    op.audit(Action::SchoolDeleted, json!({ "name": school.name }));
    Ok(())
}

#[derive(Serialize, Deserialize)]
struct RemovedSchool {
    name: String,
    aliases: Vec<String>,
    captains: KeptCaptains,
}

pub async fn restore_school(op: &mut Operation, id: SchoolId) -> Result<School> {
    let RemovedSchool { name, aliases, captains } = removals::take(op, *id, "school").await?;
    let school = checked(School { id, name, aliases, dancers: 0 }, &list(op).await?)?;
    insert_schools(op, std::slice::from_ref(&school)).await?;
    op.touch(Touched::Couples);
    op.audit(Action::SchoolRestored, json!({ "name": school.name }));
    captains.put_back(op).await?;
    Ok(school)
}

/// Merges a school into `into`, which takes its captains, and its name and aliases as aliases. Nothing else may still
/// refer to the merged school.
pub async fn absorb_school(op: &mut Operation, id: SchoolId, into: SchoolId) -> Result<School> {
    let mut others = list(op).await?;
    let (from, mut into) = (take(&mut others, id)?, take(&mut others, into)?);
    into.aliases.extend(from.spellings().cloned());
    sqlx::query!(
        "insert into captains (email, account_id, school_id)
         select email, account_id, $2 from captains where school_id = $1
         on conflict do nothing",
        *from.id,
        *into.id
    )
    .execute(op.conn())
    .await?;
    if captains_of(op, Some(into.id)).await?.len() > MOST_CAPTAINS {
        let detail = format!("Merged schools can have {MOST_CAPTAINS} captains at most. Remove some first.");
        return Err(Error::conflict("limit_reached", detail));
    }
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
        let text = tidy(text);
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

/// Finds the school that each name or alias refers to. A name that is not on the list is added to it.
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
