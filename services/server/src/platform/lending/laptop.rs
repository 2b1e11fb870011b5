//! The laptop's side of a loan.

use std::time::Duration;

use uuid::Uuid;

use super::borrowing::{self, Borrowing, BorrowingState};
use super::client::Host;
use super::host::{ENDED, Sending};
use crate::competition::competitions;
use crate::identity::staff;
use crate::kernel::app::App;
use crate::kernel::db::{CompetitionState, Head, TenantTx};
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::CompetitionId;
use crate::kernel::operation::{Actor, Store};
use crate::kernel::photo_store::PhotoStore;
use crate::kernel::{blocking, directory};
use crate::platform::import_export::{self, Destination, Progress};

/// Families at home should be less than a minute behind, and each update makes their pages fetch everything again.
const SEND_EVERY: Duration = Duration::from_secs(15);

pub enum Borrowed {
    /// With the address and the token of its first admin's invitation.
    New { slug: String, contents: String, invitation: (String, String) },
    /// It was here already, and now has this token.
    Still { slug: String },
}

pub async fn borrow(store: &Store, photos: &PhotoStore, host: &Host, progress: Progress<'_>) -> Result<Borrowed> {
    let (slug, pool) = (host.slug().await?, store.pool());
    let here = directory::find(&pool, &slug).await?;
    if let Some(here) = &here {
        match Borrowing::of(&pool, here.id).await?.filter(|earlier| earlier.host == host.origin) {
            Some(earlier) if matches!(earlier.state, BorrowingState::Out | BorrowingState::Returning) => {
                Borrowing { token: host.token.clone(), ..earlier }.save(&pool, here.id).await?;
                return send(store, photos, here.id, true).await.map(|()| Borrowed::Still { slug });
            }
            Some(earlier) if earlier.state == BorrowingState::Returned && here.state == CompetitionState::Archived => {}
            _ => return Err(would_be_lost(&slug)),
        }
    }

    let loan_id = Uuid::new_v4();
    host.begin_loan(loan_id).await?;
    let take = async {
        let to = Destination { slug: slug.clone(), replace: here.is_some(), force: false, time_zone: None };
        let import = import_export::import(store, photos, Actor::System, host.archive().await?, &to, progress).await;
        let (mut op, report) = import.map_err(|error| match error.code() {
            "changed_since_export" | "unrelated_archive" => would_be_lost(&slug),
            _ => error,
        })?;
        competitions::store_state(&mut op, CompetitionState::Active).await?;
        let (invitation, competition) = (staff::invite_first_admin(&mut op, &slug).await?, op.competition());
        let (host, token, state) = (host.origin.clone(), host.token.clone(), BorrowingState::Out);
        let borrowing =
            Borrowing { loan_id, token, sent_head: String::new(), host, state, sent_at: op.now, trouble: None };
        borrowing.save(op.conn(), competition).await?;
        op.commit().await.map(|()| (report.contents, invitation))
    };
    match take.await {
        Ok((contents, invitation)) => Ok(Borrowed::New { slug, contents, invitation }),
        Err(error) if host.take_back().await.is_ok() => Err(error),
        Err(error) => Err(Error::conflict(
            "lent",
            format!("{error} The site is still read-only, so take it back there, under Settings, Archive."),
        )),
    }
}

/// Ends the loan. If the host cannot be reached at first, nothing changes. If it goes silent midway, a running server
/// finishes this when it can.
pub async fn give_back(store: &Store, photos: &PhotoStore, competition: CompetitionId, actor: Actor) -> Result<()> {
    send(store, photos, competition, true).await?;
    let mut op = store.begin_even_if_archived(competition, actor).await?;
    let borrowing = Borrowing::of(op.conn(), competition).await?.ok_or_else(not_borrowed)?;
    if borrowing.state == BorrowingState::Returned {
        return Ok(());
    } else if borrowing.state != BorrowingState::Returning {
        Borrowing { state: BorrowingState::Returning, ..borrowing }.save(op.conn(), competition).await?;
        competitions::store_state(&mut op, CompetitionState::Archived).await?;
    }
    store.commit_for_rehearsal_too(op).await?;
    send(store, photos, competition, true).await
}

pub async fn keep_sending(app: App) {
    loop {
        for competition in borrowing::unreturned(&app.store.pool()).await.unwrap_or_default() {
            if let Err(error) = blocking::computing(send(&app.store, &app.services.photos, competition, false)).await {
                tracing::debug!(%error, "cannot update the host");
            }
        }
        tokio::time::sleep(SEND_EVERY).await;
    }
}

/// Brings the host up to date, and notes how that went.
async fn send(store: &Store, photos: &PhotoStore, competition: CompetitionId, even_if_unchanged: bool) -> Result<()> {
    let borrowing = Borrowing::of(&store.pool(), competition).await?.ok_or_else(not_borrowed)?;
    let is_unchanged = borrowing.sent_head == head_of(&store.read(competition).await?);
    if is_unchanged && borrowing.state == BorrowingState::Out && !even_if_unchanged {
        return Ok(());
    }
    let outcome = upload(store, photos, competition, &Host::new(&borrowing.host, &borrowing.token)?).await;
    let (state, sent, trouble) = match &outcome {
        Ok((head, last)) => (last.then_some(BorrowingState::Returned), Some((head.as_str(), store.clock.now())), None),
        Err(error) => ((error.code() == ENDED).then_some(BorrowingState::Refused), None, Some(error.detail())),
    };
    borrowing::note(&store.pool(), competition, state, sent, trouble).await?;
    outcome.map(drop)
}

/// Returns the head that the host now has, and whether that was the last update.
async fn upload(store: &Store, photos: &PhotoStore, competition: CompetitionId, host: &Host) -> Result<(String, bool)> {
    // With no internet, a day of archives would be made for nothing, and push the host's out of the lineage.
    host.slug().await?;
    // Taken before the snapshot, so that a later sequence never has older contents.
    let sequence = borrowing::next_sequence(&store.pool(), competition, store.clock.now()).await?;
    // The state is read with the contents, so that the last update has every change.
    let mut tx = store.read(competition).await?;
    let borrowing = Borrowing::of(tx.conn(), competition).await?.ok_or_else(not_borrowed)?;
    let (head, last) = (head_of(&tx), matches!(borrowing.state, BorrowingState::Returning | BorrowingState::Returned));
    let archive = import_export::export_update(store, tx, photos).await?;
    host.send(&Sending { loan: borrowing.loan_id, sequence, last }, archive).await.map(|()| (head, last))
}

fn head_of(tx: &TenantTx) -> String {
    let Head { epoch, revision } = tx.head();
    format!("{epoch} {revision}")
}

fn would_be_lost(slug: &str) -> Error {
    let detail = format!("This data folder has its own {slug}, which would be lost. Use a new --data-dir.");
    Error::conflict("slug_taken", detail)
}

fn not_borrowed() -> Error {
    Error::conflict("not_borrowed", "This competition was not lent to this server.")
}
