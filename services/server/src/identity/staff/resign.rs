//! Taking an account off every competition's staff, before it is deleted.

use super::names::{self, FORMER_MEMBER};
use super::{invitations, members};
use crate::identity::accounts::SignedIn;
use crate::kernel::app::App;
use crate::kernel::db::CompetitionState;
use crate::kernel::error::{Error, Result};
use crate::kernel::operation::{Actor, Operation};
use crate::kernel::{directory, letters};

/// Refuses, having changed nothing, if the account owns a competition that is active. Any other is left without an
/// owner. Each log keeps the account's name unless `remove_name`. If it is cut short, doing it again finishes it.
pub async fn resign_everywhere(app: &App, holder: &SignedIn, remove_name: bool) -> Result<()> {
    let mut affected = Vec::new();
    // No transaction sees two competitions, so each is asked in turn.
    for listing in directory::all(&app.store.pool()).await? {
        let Some(mut tx) = app.store.read_if_present(listing.id).await? else { continue };
        let ties = sqlx::query!(
            r#"select exists (select from owners where account_id = $1) as "owns!",
                      exists (select from staff where account_id = $1) or exists (
                          select from audit_log where action = 'staff.role_granted' and detail ->> 'accountId' = $1::text
                      ) as "has_been_staff!",
                      exists (select from imported_actors where name = $2)
                          or exists (select from letters where recipient = $2) as "knows_address!""#,
            *holder.id,
            holder.email
        );
        let ties = ties.fetch_one(tx.conn()).await?;
        if ties.owns && matches!(listing.state, CompetitionState::Active | CompetitionState::Lent) {
            let detail = format!("You own {}. Hand it over to another admin first.", listing.full_name);
            return Err(Error::conflict("owns_competition", detail));
        }
        if ties.has_been_staff || (ties.knows_address && remove_name) {
            affected.push((listing.id, ties.has_been_staff));
        }
    }

    for (competition, has_been_staff) in affected {
        // Begun as the system, which may write whatever the competition's state.
        let mut op = app.store.begin(competition, Actor::System).await?;
        op.actor = Actor::Account(holder.id);
        if remove_name {
            invitations::forget_address(&mut op, &holder.email).await?;
            letters::forget(&mut op, std::slice::from_ref(&holder.email)).await?;
        }
        if has_been_staff {
            members::resign(&mut op, holder.id).await?;
            name_for_the_log(&mut op, holder, remove_name).await?;
        }
        app.store.commit_for_rehearsal_too(op).await?;
    }
    Ok(())
}

/// The account's tokens are deleted with it, and may be named after its holder.
async fn name_for_the_log(op: &mut Operation, holder: &SignedIn, remove_name: bool) -> Result<()> {
    names::remember(op, *holder.id, if remove_name { FORMER_MEMBER } else { &holder.name }).await?;
    for token in names::token_names(op).await?.into_iter().filter(|token| token.made_by == Some(*holder.id)) {
        names::remember(op, token.id, if remove_name { "an API token" } else { &token.name }).await?;
    }
    Ok(())
}
