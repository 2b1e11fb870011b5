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
use crate::identity::staff::{self, FORMER_MEMBER};
use crate::kernel::audit::sentence;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::input::label;
use crate::kernel::operation::Actor;
use crate::roster::people::ANONYMOUS;

const PAGE: usize = 100;
const MOST_FIGURES: usize = 12;

#[derive(Serialize, ToSchema)]
pub struct AuditPage {
    pub entries: Vec<AuditEntry>,
    pub next: Option<String>,
}

#[derive(Serialize, ToSchema)]
pub struct AuditEntry {
    id: String,
    pub at: DateTime<Utc>,
    pub actor: String,
    /// A stable name, such as `round.posted`.
    pub action: String,
    /// The words that follow the actor's name: "posted the Final of Gold Jive".
    pub sentence: String,
}

/// `more_names` are for ids that this competition does not know, as a rehearsal does not know its staff's tokens.
pub async fn page(tx: &mut TenantTx, before: Option<&str>, more_names: Vec<(Uuid, String)>) -> Result<AuditPage> {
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
    let mut names = Names::of(tx, &mentioned).await?;
    names.0.extend(more_names);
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

/// Those of these invitations that were accepted, each with the account that accepted it.
async fn accepted_invitations(tx: &mut TenantTx, ids: &[Uuid]) -> Result<Vec<(Uuid, Uuid)>> {
    let rows = sqlx::query!(
        r#"select detail ->> 'inviteeId' as invitation, actor as "actor: Json<Actor>" from audit_log
           where action = 'invitation.accepted' and detail ->> 'inviteeId' = any($1::uuid[]::text[])"#,
        ids
    );
    let rows = rows.fetch_all(tx.conn()).await?;
    Ok(rows.into_iter().filter_map(|row| Some((row.invitation?.parse().ok()?, row.actor.id()?))).collect())
}

fn capitalized(words: &str) -> String {
    words.chars().take(1).flat_map(char::to_uppercase).chain(words.chars().skip(1)).collect()
}

/// The end of a sentence about a change of prices, such as ": Student (early) from 30.00 to 35.00".
fn figures(changes: &[Value]) -> String {
    let describe = |change: &Value| {
        let show = |side: &str| {
            let figure = change[side].as_i64()?;
            Some(if change["percent"] == true { format!("{figure}%") } else { Cents(figure).decimal() })
        };
        let item = change["item"].as_str().unwrap_or_default();
        match (show("from"), show("to")) {
            (Some(from), Some(to)) => format!("{item} from {from} to {to}"),
            (None, Some(to)) => format!("{item} added at {to}"),
            (from, None) => format!("{item} removed (was {})", from.unwrap_or_default()),
        }
    };
    let mut parts: Vec<String> = changes.iter().take(MOST_FIGURES).map(describe).collect();
    if changes.len() > MOST_FIGURES {
        parts.push(format!("and {} more", changes.len() - MOST_FIGURES));
    }
    if parts.is_empty() { String::new() } else { format!(": {}", parts.join("; ")) }
}

/// What each id is called today.
struct Names(HashMap<Uuid, String>);

impl Names {
    async fn of(tx: &mut TenantTx, ids: &[Uuid]) -> Result<Self> {
        let accepted = accepted_invitations(tx, ids).await?;
        let ids = &ids.iter().copied().chain(accepted.iter().map(|&(_, account)| account)).collect::<Vec<_>>();
        let rows = sqlx::query!(
            r#"select id as "id!: Uuid", name as "name!" from (
                   select id, name from accounts union all select id, name from events
                   union all select id, name from schools
                   union all select id, name from imported_actors i
                             where not exists (select from accounts where id = i.id)
                   union all select id, email from invitations union all select id, name from officials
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
        let tokens = staff::token_names(tx).await?.into_iter().map(|token| (token.id, token.name));
        let mut names: HashMap<_, _> =
            rows.into_iter().map(|row| (row.id, row.name)).chain(rounds).chain(tokens).collect();
        let removed =
            sqlx::query_scalar!(r#"select account_id as "id!" from removed_names where account_id = any($1)"#, ids);
        names.extend(removed.fetch_all(tx.conn()).await?.into_iter().map(|account| (account, ANONYMOUS.join(" "))));
        for (invitation, account) in accepted {
            names.extend(names.get(&account).cloned().map(|name| (invitation, name)));
        }
        Ok(Self(names))
    }

    fn actor(&self, actor: Actor) -> String {
        let unknown =
            if matches!(actor, Actor::Account(_) | Actor::Operator(_)) { "A deleted account" } else { "Someone" };
        let name = actor.id().and_then(|id| self.0.get(&id)).map_or(unknown, String::as_str);
        match actor {
            Actor::System => "The system".to_owned(),
            Actor::Operator(_) => format!("{name} (operator)"),
            Actor::Token(_) => capitalized(name),
            Actor::Account(_) if name == FORMER_MEMBER => capitalized(name),
            Actor::Account(_) | Actor::Judge(_) | Actor::Visitor => name.to_owned(),
        }
    }

    fn fill(&self, sentence: &str, detail: &Value) -> String {
        let parts = sentence.split(['{', '}']).enumerate();
        parts.map(|(at, part)| if at % 2 == 0 { part.to_owned() } else { self.field(part, &detail[part]) }).collect()
    }

    fn field(&self, field: &str, value: &Value) -> String {
        match value {
            _ if field == "figures" => figures(value.as_array().map_or(&[], Vec::as_slice)),
            Value::Array(items) if items.is_empty() => "nobody".to_owned(),
            Value::Array(items) => items.iter().map(|item| self.field(field, item)).collect::<Vec<_>>().join(", "),
            Value::String(id) if field.contains("Id") => {
                let name = id.parse().ok().and_then(|id: Uuid| self.0.get(&id)).cloned();
                name.unwrap_or_else(|| match field.split("Id").next().unwrap_or(field) {
                    "invitee" | "invitation" => "someone".to_owned(),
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
