//! Mail to dancers and captains. Each letter ends in a link that signs its address in, once.

use chrono::{DateTime, TimeDelta, Utc};

use crate::competition::competitions;
use crate::kernel::app::App;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{CompetitionId, Id, LinkId, RegistrationId};
use crate::kernel::jobs::{self, Task};
use crate::kernel::keys::Keys;
use crate::kernel::mail::Letter;
use crate::kernel::operation::Operation;

const LIFETIME: TimeDelta = TimeDelta::days(7);

pub struct Link {
    id: LinkId,
    pub email: String,
    pub registration_id: Option<RegistrationId>,
    expires_at: DateTime<Utc>,
}

pub struct Message {
    pub to: String,
    pub subject: String,
    pub text: String,
}

/// Queues letters. Their links also confirm `registration`, if there is one.
pub async fn send(op: &mut Operation, messages: Vec<Message>, registration: Option<RegistrationId>) -> Result<()> {
    if messages.is_empty() {
        return Ok(());
    }
    let (competition, now) = (op.competition(), op.now);
    let (links, emails): (Vec<_>, Vec<_>) =
        messages.iter().map(|message| (LinkId::random(), message.to.clone())).unzip();
    sqlx::query!(
        "insert into mail_links (id, email, registration_id, expires_at) select *, $3, $4 from unnest($1::uuid[], $2::text[])",
        &links as _,
        &emails,
        registration as _,
        now + LIFETIME,
    )
    .execute(op.conn())
    .await?;
    let tasks = messages.into_iter().zip(links);
    let tasks = tasks.map(|(Message { subject, text, .. }, link)| Task::SendLink { competition, link, subject, text });
    jobs::enqueue_all(op.conn(), tasks.collect(), now).await
}

/// Voids the links sent to these addresses. A letter that is still queued is then not sent.
pub async fn forget(op: &mut Operation, emails: &[String]) -> Result<()> {
    sqlx::query!("delete from mail_links where email = any($1)", emails).execute(op.conn()).await?;
    Ok(())
}

/// Mails a message with its sign-in link. Sends nothing if the link expired while the mail was queued.
pub async fn mail(
    app: &App,
    competition: CompetitionId,
    id: LinkId,
    subject: String,
    text: &str,
) -> anyhow::Result<()> {
    let now = app.store.clock.now();
    let Some(mut tx) = app.store.read_if_present(competition).await? else { return Ok(()) };
    let Some(link) = find(&mut tx, id, now).await? else { return Ok(()) };
    let host = competitions::load(&mut tx).await?;
    drop(tx);

    let origin = app.config.competition_origin(&host.slug);
    let text = format!(
        "{text}\n\n{origin}/confirm#{}.{}\n\nThis link signs you in, so do not pass it on. It works once, until {}.\n\
         You can always get another at {origin}/updateEntries\n",
        id.simple(),
        app.keys.derive(&purpose(competition, id)),
        host.wall_clock(link.expires_at).format("%-d %B %Y"),
    );
    let subject = format!("{subject} · {}", host.full_name);
    app.services.mailer.send(&Letter { to: link.email, subject, text, written_at: now }).await
}

fn purpose(competition: CompetitionId, id: LinkId) -> String {
    format!("mail link {competition} {id}")
}

async fn find(tx: &mut TenantTx, id: LinkId, now: DateTime<Utc>) -> Result<Option<Link>> {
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

pub async fn prune(tx: &mut TenantTx, now: DateTime<Utc>) -> Result<()> {
    sqlx::query!("delete from mail_links where expires_at < $1", now).execute(tx.conn()).await?;
    Ok(())
}
