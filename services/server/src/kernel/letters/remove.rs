//! Deleting letters. One that has not gone yet is then never sent.

use chrono::TimeDelta;
use uuid::Uuid;

use super::letter::{LetterKind, platform};
use crate::kernel::db::TenantTx;
use crate::kernel::directory;
use crate::kernel::error::Result;
use crate::kernel::ids::CompetitionId;
use crate::kernel::operation::Store;

const KEPT_FOR: TimeDelta = TimeDelta::days(30);
/// Without its letter, an invoice or an invitation that never arrived would read as mailed.
const FAILURE_SHOWN_FOR: TimeDelta = TimeDelta::days(365);

/// Deletes the letters about an invitation or an invoice.
pub async fn discard(tx: &mut TenantTx, kind: LetterKind, about: &[Uuid]) -> Result<()> {
    sqlx::query!("delete from letters where about = any($2) and kind = $1", kind as _, about)
        .execute(tx.conn())
        .await?;
    Ok(())
}

/// Deletes the letters about something that is gone, unless they were sent.
pub async fn discard_unsent(tx: &mut TenantTx, about: Uuid) -> Result<()> {
    sqlx::query!("delete from letters where about = $1 and state <> 'sent'", about).execute(tx.conn()).await?;
    Ok(())
}

/// Deletes the letters to these addresses, except invitations, which last as long as they can be accepted.
pub async fn forget(tx: &mut TenantTx, emails: &[String]) -> Result<()> {
    sqlx::query!("delete from letters where recipient = any($1) and kind <> 'invitation'", emails)
        .execute(tx.conn())
        .await?;
    Ok(())
}

/// Deletes the letters to these addresses that have gone or failed.
pub async fn forget_finished(tx: &mut TenantTx, emails: &[String]) -> Result<()> {
    sqlx::query!(
        "delete from letters where recipient = any($1) and state not in ('waiting', 'retrying')
           and (state = 'sent' or kind not in ('invitation', 'invoice'))",
        emails
    )
    .execute(tx.conn())
    .await?;
    Ok(())
}

/// The same in every competition, since asking for a sign-in link leaves a letter even where the address is on no list.
pub async fn forget_finished_everywhere(store: &Store, email: &str) -> Result<()> {
    for sender in every_sender(store).await? {
        let mut tx = store.write_unlocked(sender).await?;
        forget_finished(&mut tx, &[email.to_owned()]).await?;
        tx.commit().await?;
    }
    Ok(())
}

/// Takes a name out of the letters that may still go, and deletes the sent ones that have it. `name` is a regular
/// expression.
pub async fn scrub(tx: &mut TenantTx, name: &str) -> Result<()> {
    sqlx::query!(
        "with sent as (
             delete from letters
             where state = 'sent' and without_name(subject || ' ' || body, $1) <> subject || ' ' || body
         )
         update letters
         set subject = without_name(subject, $1), body = without_name(body, $1), cause = without_name(cause, $1)
         where state <> 'sent' and concat_ws(' ', subject, body, cause) ~* $1",
        name
    )
    .execute(tx.conn())
    .await?;
    Ok(())
}

/// Deletes old letters, of every competition and of the platform. None is deleted while it waits.
pub async fn prune(store: &Store) -> Result<()> {
    for sender in every_sender(store).await? {
        let (mut tx, now) = (store.write_unlocked(sender).await?, store.clock.now());
        sqlx::query!(
            "delete from letters where state not in ('waiting', 'retrying') and changed_at < $1
               and (changed_at < $2 or state = 'sent' or kind not in ('invitation', 'invoice'))",
            now - KEPT_FOR,
            now - FAILURE_SHOWN_FOR,
        )
        .execute(tx.conn())
        .await?;
        tx.commit().await?;
    }
    Ok(())
}

async fn every_sender(store: &Store) -> Result<Vec<CompetitionId>> {
    Ok(directory::all(&store.pool()).await?.into_iter().map(|listing| listing.id).chain([platform()]).collect())
}
