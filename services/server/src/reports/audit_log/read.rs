use std::collections::HashMap;

use ballroom::money::Cents;
use chrono::{DateTime, Utc};
use serde::Serialize;
use serde_json::Value;
use sqlx::types::Json;
use utoipa::ToSchema;
use uuid::Uuid;

use crate::floor::rounds;
use crate::identity::roles::Role;
use crate::kernel::audit::sentence;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::input::label;
use crate::kernel::operation::Actor;

const PAGE: usize = 100;

#[derive(Serialize, ToSchema)]
pub struct AuditPage {
    entries: Vec<AuditEntry>,
    next: Option<String>,
}

#[derive(Serialize, ToSchema)]
struct AuditEntry {
    id: String,
    at: DateTime<Utc>,
    actor: String,
    /// A stable name, such as `round.posted`.
    action: String,
    /// The words that follow the actor's name: "posted the Final of Gold Jive".
    sentence: String,
}

pub async fn page(tx: &mut TenantTx, before: Option<&str>) -> Result<AuditPage> {
    let parse =
        |id: &str| id.split_once('.').and_then(|(revision, step)| Some((revision.parse().ok()?, step.parse().ok()?)));
    let before: Option<(i64, i32)> = before.map_or(Some((i64::MAX, 0)), parse);
    let (revision, step) = before.ok_or_else(|| Error::invalid("before", "That is not the `next` of a page."))?;
    let rows = sqlx::query!(
        r#"select revision, step, actor as "actor: Json<Actor>", action, detail, made_at from audit_log
           where (revision, step) < ($1, $2) order by revision desc, step desc limit $3"#,
        revision,
        step,
        PAGE as i64 + 1,
    )
    .fetch_all(tx.conn())
    .await?;

    let mut mentioned = Vec::new();
    for row in &rows {
        collect_ids(&row.detail, &mut mentioned);
        mentioned.extend(row.actor.id());
    }
    let names = Names::of(tx, &mentioned).await?;
    let has_more = rows.len() > PAGE;
    let entries = rows.into_iter().take(PAGE).map(|row| AuditEntry {
        id: format!("{}.{}", row.revision, row.step),
        at: row.made_at,
        actor: names.actor(row.actor.0),
        sentence: names.fill(sentence(&row.action).unwrap_or(&row.action), &row.detail),
        action: row.action,
    });
    let entries: Vec<AuditEntry> = entries.collect();
    Ok(AuditPage { next: entries.last().filter(|_| has_more).map(|last| last.id.clone()), entries })
}

fn collect_ids(detail: &Value, ids: &mut Vec<Uuid>) {
    match detail {
        Value::String(text) => ids.extend(text.parse::<Uuid>()),
        Value::Array(items) => items.iter().for_each(|item| collect_ids(item, ids)),
        Value::Object(fields) => fields.values().for_each(|field| collect_ids(field, ids)),
        _ => {}
    }
}

/// What each id is called today.
struct Names(HashMap<Uuid, String>);

impl Names {
    async fn of(tx: &mut TenantTx, ids: &[Uuid]) -> Result<Self> {
        let rows = sqlx::query!(
            r#"select id as "id!: Uuid", name as "name!" from (
                   select id, name from accounts union all select id, name from events
                   union all select id, name from schools
                   union all select id, name from imported_actors i
                             where not exists (select from accounts where id = i.id)
                   union all select id, email from invitations union all select id, name from officials
                   union all select id, 'the API token “' || name || '”' from api_tokens
                   union all
                   select id, coalesce(nullif(trim(first_name || ' ' || last_name), ''), 'an unannounced lead')
                   from people
                   union all select entry_id, coalesce('couple ' || number, 'a couple') from couples
               ) as named where id = any($1)"#,
            ids
        )
        .fetch_all(tx.conn())
        .await?;
        let rounds = rounds::load_many(tx, &ids.iter().map(|&id| id.into()).collect::<Vec<_>>()).await?;
        let rounds = rounds.into_iter().map(|round| (*round.id, format!("the {} of {}", round.name, round.event_name)));
        Ok(Self(rows.into_iter().map(|row| (row.id, row.name)).chain(rounds).collect()))
    }

    fn actor(&self, actor: Actor) -> String {
        let name = actor.id().and_then(|id| self.0.get(&id)).map_or("Someone", String::as_str);
        match actor {
            Actor::System => "The system".to_owned(),
            Actor::Operator(_) => format!("{name} (operator)"),
            Actor::Token(_) => name.replacen("the", "The", 1),
            Actor::Account(_) | Actor::Judge(_) | Actor::Visitor => name.to_owned(),
        }
    }

    fn fill(&self, sentence: &str, detail: &Value) -> String {
        let parts = sentence.split(['{', '}']).enumerate();
        parts.map(|(at, part)| if at % 2 == 0 { part.to_owned() } else { self.field(part, &detail[part]) }).collect()
    }

    fn field(&self, field: &str, value: &Value) -> String {
        match value {
            Value::Array(items) if items.is_empty() => "nobody".to_owned(),
            Value::Array(items) => items.iter().map(|item| self.field(field, item)).collect::<Vec<_>>().join(", "),
            Value::String(id) if field.contains("Id") => {
                let name = id.parse().ok().and_then(|id: Uuid| self.0.get(&id)).cloned();
                name.unwrap_or_else(|| match field.split("Id").next().unwrap_or(field) {
                    "invitee" => "someone".to_owned(),
                    kind => format!("a removed {kind}"),
                })
            }
            Value::Number(cents) if field == "amount" => Cents(cents.as_i64().unwrap_or(0)).decimal(),
            Value::String(name) if field == "fields" => label(name),
            Value::String(text) => match serde_json::from_value::<Role>(value.clone()) {
                Ok(role) if field == "role" => role.label().to_owned(),
                _ => text.clone(),
            },
            other => other.to_string(),
        }
    }
}
