//! Mail to dancers and captains. Each letter ends in a link that signs its address in, once.

use chrono::{DateTime, TimeDelta, Utc};
use serde_json::Value;

use crate::kernel::app::App;
use crate::kernel::clock;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{CompetitionId, LetterId, RegistrationId};
use crate::kernel::keys::Keys;
use crate::kernel::letters::{self, Draft, LetterKind};
use crate::kernel::mail::{self, Content, Sender};
use crate::kernel::operation::Operation;

const LIFETIME: TimeDelta = TimeDelta::days(7);

/// A link has the id of its letter.
pub struct Link {
    id: LetterId,
    pub email: String,
    pub registration_id: Option<RegistrationId>,
    expires_at: DateTime<Utc>,
}

/// Queues letters. The link of one that is about a registration also confirms it.
pub async fn send(op: &mut Operation, drafts: &[Draft]) -> Result<()> {
    make_links(op, drafts).await?;
    letters::send(op, drafts).await
}

/// Makes a link for each of these letters that ends in one.
pub async fn make_links(op: &mut Operation, drafts: &[Draft]) -> Result<()> {
    use LetterKind::{Captain, Dancer, Registration, SignIn};
    let drafts = drafts.iter().filter(|draft| matches!(draft.kind, SignIn | Registration | Dancer | Captain));
    let (ids, emails, forms): (Vec<_>, Vec<_>, Vec<_>) =
        drafts.map(|draft| (*draft.id, draft.to.clone(), draft.about)).collect();
    if ids.is_empty() {
        return Ok(());
    }
    sqlx::query!(
        "insert into mail_links (id, email, registration_id, expires_at)
         select link, email, (select id from registrations where id = about), $4
         from unnest($1::uuid[], $2::text[], $3::uuid[]) as new (link, email, about)",
        &ids,
        &emails,
        &forms as _,
        op.now + LIFETIME,
    )
    .execute(op.conn())
    .await?;
    Ok(())
}

/// Voids the links sent to these addresses, and deletes the letters, whether or not they have gone.
pub async fn forget(op: &mut Operation, emails: &[String]) -> Result<()> {
    sqlx::query!("delete from mail_links where email = any($1)", emails).execute(op.conn()).await?;
    letters::forget(op, emails).await
}

pub async fn compose(app: &App, tx: &mut TenantTx, sender: &Sender, draft: Draft) -> Result<Content> {
    let ran_out = || Error::gone("link_invalid", "Its link stopped working before it could be sent.");
    let Link { id, expires_at, .. } = find(tx, draft.id, app.store.clock.now()).await?.ok_or_else(ran_out)?;
    let (origin, until) = (&sender.origin, clock::wall_clock(&sender.time_zone, expires_at).format("%B %-d, %Y"));
    let link = mail::Link {
        label: if draft.kind == LetterKind::Registration { "Check and confirm" } else { "Sign in" },
        url: format!("{origin}/confirm#{}.{}", id.simple(), app.keys.derive(&purpose(tx.competition(), id))),
        note: format!(
            "This link signs you in, so do not pass it on. It works once, until {until}.\n\
             You can always get another at {origin}/updateEntries"
        ),
    };
    Ok(Content { subject: sender.sign(&draft.subject), body: draft.body, link: Some(link) })
}

fn purpose(competition: CompetitionId, id: LetterId) -> String {
    format!("mail link {competition} {id}")
}

async fn find(tx: &mut TenantTx, id: LetterId, now: DateTime<Utc>) -> Result<Option<Link>> {
    let link = sqlx::query_as!(
        Link,
        "select id, email, registration_id, expires_at from mail_links where id = $1 and expires_at > $2",
        *id,
        now
    );
    Ok(link.fetch_optional(tx.conn()).await?)
}

pub async fn by_token(tx: &mut TenantTx, keys: &Keys, token: &str, now: DateTime<Utc>) -> Result<Link> {
    let (id, secret) = token.trim().split_once('.').unwrap_or_default();
    let id = id.parse::<uuid::Uuid>().unwrap_or_default().into();
    let link = find(tx, id, now).await?.filter(|_| keys.is_derived(&purpose(tx.competition(), id), secret));
    link.ok_or_else(|| Error::gone("link_invalid", "This link has been used or has run out. Ask for a new one."))
}

/// Finds the link that a token stands for, and makes sure that it does not work again.
pub async fn use_up(op: &mut Operation, keys: &Keys, token: &str) -> Result<Link> {
    let now = op.now;
    let link = by_token(op, keys, token, now).await?;
    sqlx::query!("delete from mail_links where id = $1", *link.id).execute(op.conn()).await?;
    Ok(link)
}

/// The links that have been mailed, which outlast a replacement of the competition's contents as their letters do.
pub struct KeptLinks(Value);

impl KeptLinks {
    pub async fn of(tx: &mut TenantTx) -> Result<Self> {
        let links = sqlx::query_scalar!(r#"select to_jsonb(array(select link from mail_links link)) as "links!""#);
        Ok(Self(links.fetch_one(tx.conn()).await?))
    }

    pub async fn put_back(self, tx: &mut TenantTx) -> Result<()> {
        sqlx::query!(
            "insert into mail_links (id, email, registration_id, expires_at)
             select id, email, (select id from registrations where id = link.registration_id), expires_at
             from jsonb_populate_recordset(null::mail_links, $1) link",
            self.0
        )
        .execute(tx.conn())
        .await?;
        Ok(())
    }
}

pub async fn prune(tx: &mut TenantTx, now: DateTime<Utc>) -> Result<()> {
    sqlx::query!("delete from mail_links where expires_at < $1", now).execute(tx.conn()).await?;
    Ok(())
}
