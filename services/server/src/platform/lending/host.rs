//! The host's side of a loan. Each step is safe to repeat, since its answer may be lost.

use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::IntoParams;
use uuid::Uuid;

use crate::competition::competitions::{self, Loan, LoanState};
use crate::kernel::audit::Action;
use crate::kernel::db::CompetitionState;
use crate::kernel::directory;
use crate::kernel::error::{Error, Result};
use crate::kernel::operation::{Operation, Store};
use crate::kernel::photo_store::PhotoStore;
use crate::platform::import_export::Update;

pub const ENDED: &str = "loan_ended";

pub async fn lend(op: &mut Operation, id: Uuid) -> Result<()> {
    match Loan::out(op).await? {
        Some(loan) if loan.id == id => return Ok(()),
        Some(_) => {
            let detail =
                "It is lent to a laptop already. Give it back from there, or take it back under Settings, Archive.";
            return Err(Error::conflict("lent", detail));
        }
        None => {}
    }
    let listing = directory::current(op).await?;
    listing.require_real()?;
    listing.state.require_writable()?;
    Loan { id, state: LoanState::Out, sequence: 0, fingerprint: None, lent_at: op.now, updated_at: op.now }
        .save(op)
        .await?;
    op.audit(Action::LoanBegun, json!({}));
    competitions::store_state(op, CompetitionState::Lent).await.map(drop)
}

#[derive(Serialize, Deserialize, IntoParams)]
#[serde(rename_all = "camelCase")]
#[into_params(parameter_in = Query)]
pub struct Sending {
    /// The id with which the loan began.
    pub loan: Uuid,
    /// Grows with each try, so that an update which arrives after a later one is ignored.
    pub sequence: i64,
    /// Ends the loan.
    pub last: bool,
}

pub async fn receive(
    op: &mut Operation,
    store: &Store,
    photos: &PhotoStore,
    sending: &Sending,
    update: &Update,
) -> Result<()> {
    let ended = |why: &str| Err(Error::conflict(ENDED, why.to_owned()));
    let Some(loan) = Loan::latest(op).await?.filter(|loan| loan.id == sending.loan) else {
        return ended("The site has been lent again, or restored from a backup, and takes nothing from this laptop.");
    };
    let fingerprint = Some(update.fingerprint.clone());
    match loan.state {
        LoanState::TakenBack => return ended("An admin has taken the competition back from this laptop."),
        _ if sending.sequence <= loan.sequence && !sending.last => return Ok(()),
        LoanState::Returned if fingerprint == loan.fingerprint => return Ok(()),
        LoanState::Returned => return ended("It has been given back already, without this laptop’s last changes."),
        LoanState::Out if loan.fingerprint.as_ref().is_some_and(|last| !update.descends_from(last)) => {
            let detail = "It has changes that this copy lacks, as after restoring a backup. To go on from those, take \
                          it back there, and lend it to a new data folder.";
            return Err(Error::conflict("copy_behind", detail));
        }
        LoanState::Out => update.apply(op, store, photos).await?,
    }
    let loan = Loan { sequence: sending.sequence, fingerprint, updated_at: op.now, ..loan };
    if sending.last {
        op.audit(Action::LoanReturned, json!({}));
        end(op, loan, LoanState::Returned).await
    } else {
        loan.save(op).await
    }
}

/// Ends the loan without the laptop, and so without what it has not sent.
pub async fn take_back(op: &mut Operation) -> Result<()> {
    let Some(loan) = Loan::out(op).await? else { return Ok(()) };
    op.audit(Action::LoanTakenBack, json!({}));
    end(op, loan, LoanState::TakenBack).await
}

async fn end(op: &mut Operation, loan: Loan, state: LoanState) -> Result<()> {
    Loan { state, ..loan }.save(op).await?;
    // An operator may have archived it meanwhile.
    if directory::current(op).await?.state == CompetitionState::Lent {
        competitions::store_state(op, CompetitionState::Active).await?;
    }
    Ok(())
}
