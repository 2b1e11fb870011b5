//! Invitations into a role. A mailed link is shown to nobody: whoever could see it could make a
//! verified account in that address's name.

use chrono::{DateTime, TimeDelta, Utc};
use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use super::{names, notices, tokens};
use crate::identity::roles::Role;
use crate::kernel::app::App;
use crate::kernel::audit::Action;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{AccountId, CompetitionId, Id, InvitationId};
use crate::kernel::input::{self, EmailAddress};
use crate::kernel::keys::{self, Keys};
use crate::kernel::letters::{self, Draft, Letter, LetterKind, LetterState};
use crate::kernel::mail::{Content, Link, Sender};
use crate::kernel::operation::Operation;
use crate::kernel::{clock, directory};

pub(super) const LIFETIME: TimeDelta = TimeDelta::days(14);
const MOST_WAITING: usize = 200;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Invitation {
    pub id: InvitationId,
    pub email: String,
    pub role: Role,
    /// Whether accepting makes them the owner.
    pub owner: bool,
    expires_at: DateTime<Utc>,
    pub(super) expired: bool,
    /// The admin with whose role it lapses. Null for one from an operator or the command line.
    pub(super) invited_by: Option<AccountId>,
    pub(super) delivery: Delivery,
    /// Its mail, in more detail than `delivery` gives.
    letter: Option<Letter>,
    /// The invitation's link. Set only at a venue, for one that is shown and not mailed.
    link: Option<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum Delivery {
    Queued,
    Sent,
    Failed,
    /// Handed over in person.
    Shown,
}

impl Invitation {
    fn part(&self) -> &'static str {
        if self.owner { "organizer" } else { self.role.label() }
    }

    /// Adds the link of an invitation that is handed over in person. An owner's link is never shown to other admins.
    pub(super) fn with_link(self, keys: &Keys, competition: CompetitionId, origin: &str) -> Self {
        let is_shown = self.delivery == Delivery::Shown && !self.owner && !self.expired;
        Self {
            link: is_shown.then(|| format!("{origin}/invitation#{}", keys.derive(&purpose(competition, self.id)))),
            ..self
        }
    }
}

pub async fn invitations(tx: &mut TenantTx, now: DateTime<Utc>) -> Result<Vec<Invitation>> {
    let rows = sqlx::query!(
        r#"select id, email, role, makes_owner, expires_at, is_shown, made_by as "invited_by: AccountId"
           from invitations order by expires_at"#
    );
    let rows = rows.fetch_all(tx.conn()).await?;
    let letters = if rows.is_empty() { Vec::new() } else { letters::of_kind(tx, LetterKind::Invitation).await? };
    let invitations = rows.into_iter().map(|row| {
        let letter = letters.iter().find(|letter| letter.about == Some(*row.id)).cloned();
        let delivery = match letter.as_ref().map(|letter| letter.state) {
            _ if row.is_shown => Delivery::Shown,
            Some(LetterState::Waiting | LetterState::Retrying) => Delivery::Queued,
            Some(LetterState::Refused | LetterState::GivenUp) => Delivery::Failed,
            Some(LetterState::Sent) | None => Delivery::Sent,
        };
        Invitation {
            id: row.id,
            email: row.email,
            role: row.role,
            owner: row.makes_owner,
            expires_at: row.expires_at,
            expired: row.expires_at <= now,
            invited_by: row.invited_by,
            delivery,
            letter,
            link: None,
        }
    });
    Ok(invitations.collect())
}

pub async fn invite(op: &mut Operation, email: &EmailAddress, role: Role, owner: bool) -> Result<Invitation> {
    let invitation = add(op, email, role, owner, Delivery::Queued).await?;
    let draft = Draft::new(LetterKind::Invitation, &invitation.email, "Your invitation", "");
    letters::send(op, &[draft.about(*invitation.id)]).await?;
    Ok(invitation)
}

/// Adds an invitation. It replaces any to the same address and role, and an owner's replaces any other owner's.
pub(super) async fn add(
    op: &mut Operation,
    email: &EmailAddress,
    role: Role,
    owner: bool,
    delivery: Delivery,
) -> Result<Invitation> {
    directory::current(op).await?.require_real()?;
    let (email, now) = (email.to_string(), op.now);
    let replaced = sqlx::query!(
        "delete from invitations where (email = $1 and role = $2) or (makes_owner and $3) returning id, makes_owner",
        email,
        role as _,
        owner
    );
    let replaced = replaced.fetch_all(op.conn()).await?;
    letters::discard(op, LetterKind::Invitation, &Vec::from_iter(replaced.iter().map(|row| *row.id))).await?;
    let owner = owner || replaced.iter().any(|row| row.makes_owner);
    let holder = sqlx::query!(
        "select account_id from staff where account_id = (select id from accounts where email = $1) and role = $2",
        email,
        role as _
    );
    if !owner && holder.fetch_optional(op.conn()).await?.is_some() {
        return Err(Error::conflict("already_staff", format!("{email} is {} already.", role.label())).in_field("email"));
    }
    let made_by = tokens::acting_account(op).await?.filter(|_| !owner);
    input::at_most(MOST_WAITING, invitations(op, now).await?.len() + 1, "invitations waiting")?;

    let id = InvitationId::random();
    let (expires_at, invited_by) = (now + LIFETIME, made_by.map(AccountId::from));
    let invitation = Invitation {
        id,
        email,
        role,
        owner,
        expires_at,
        expired: false,
        invited_by,
        delivery,
        letter: None,
        link: None,
    };
    sqlx::query!(
        "insert into invitations (id, email, role, makes_owner, expires_at, made_by, is_shown)
         values ($1, $2, $3, $4, $5, $6, $7)",
        *id,
        invitation.email,
        role as _,
        owner,
        invitation.expires_at,
        made_by,
        delivery == Delivery::Shown,
    )
    .execute(op.conn())
    .await?;
    names::remember(op, *id, &invitation.email).await?;
    op.audit(
        if owner { Action::OwnerInvited } else { Action::InvitationSent },
        json!({ "inviteeId": id, "role": role }),
    );
    Ok(invitation)
}

pub async fn revoke_invitation(op: &mut Operation, id: InvitationId) -> Result<()> {
    directory::current(op).await?.require_real()?;
    let now = op.now;
    if invitations(op, now)
        .await?
        .iter()
        .any(|invitation| invitation.id == id && invitation.owner && !invitation.expired)
    {
        return Err(Error::conflict(
            "owner_invited",
            "The platform’s operator made this invitation, and only they can replace or withdraw it.",
        ));
    }
    withdraw(op, id).await
}

/// For an operator. Nobody is mailed, since the address may have been mistyped.
pub async fn withdraw_owner_invitation(op: &mut Operation) -> Result<()> {
    let now = op.now;
    let invitation = invitations(op, now).await?.into_iter().find(|invitation| invitation.owner);
    withdraw(op, invitation.ok_or_else(|| Error::not_found("invitation to own the competition"))?.id).await
}

/// Withdraws the invitations that a change of staff leaves void, and returns them. An invitee is told if they have
/// been mailed theirs and could still have accepted it.
pub(super) async fn lapse(op: &mut Operation, is_void: impl Fn(&Invitation) -> bool) -> Result<Vec<Invitation>> {
    let now = op.now;
    let mut void = invitations(op, now).await?;
    void.retain(is_void);
    for invitation in &void {
        withdraw(op, invitation.id).await?;
        if invitation.delivery == Delivery::Sent && !invitation.expired {
            notices::invitation_withdrawn(op, &invitation.email, invitation.part()).await?;
        }
    }
    Ok(void)
}

/// Removes an address from the invitations and from the log's names for them.
pub(super) async fn forget_address(op: &mut Operation, email: &str) -> Result<()> {
    let now = op.now;
    for invitation in invitations(op, now).await?.iter().filter(|invitation| invitation.email == email) {
        withdraw(op, invitation.id).await?;
    }
    names::forget_invitee(op, email).await
}

async fn withdraw(op: &mut Operation, id: InvitationId) -> Result<()> {
    let role = remove(op, id).await?.ok_or_else(|| Error::not_found("invitation"))?;
    op.audit(Action::InvitationRevoked, json!({ "invitationId": id, "role": role }));
    Ok(())
}

pub(super) async fn remove(op: &mut Operation, id: InvitationId) -> Result<Option<Role>> {
    letters::discard(op, LetterKind::Invitation, &[*id]).await?;
    Ok(sqlx::query_scalar!("delete from invitations where id = $1 returning role", *id)
        .fetch_optional(op.conn())
        .await?)
}

fn purpose(competition: CompetitionId, id: InvitationId) -> String {
    format!("invitation {competition} {id}")
}

/// The invitation that a link's token stands for, if it is still good.
pub(super) async fn by_token(
    tx: &mut TenantTx,
    keys: &Keys,
    token: &str,
    now: DateTime<Utc>,
) -> Result<Option<Invitation>> {
    let competition = tx.competition();
    let stored = sqlx::query_scalar!("select id from invitations where secret_hash = $1", keys::digest(token));
    let stored = stored.fetch_optional(tx.conn()).await?;
    let is_it = |invitation: &Invitation| {
        !invitation.expired
            && (stored == Some(invitation.id) || keys.is_derived(&purpose(competition, invitation.id), token))
    };
    Ok(invitations(tx, now).await?.into_iter().find(is_it))
}

/// Returns `None` if the invitation is gone.
pub async fn compose_invitation(
    app: &App,
    tx: &mut TenantTx,
    sender: &Sender,
    draft: Draft,
) -> Result<Option<Content>> {
    let invitations = invitations(tx, app.store.clock.now()).await?;
    let Some(invitation) = invitations.iter().find(|one| Some(*one.id) == draft.about) else { return Ok(None) };
    if invitation.expired {
        return Err(Error::gone("link_invalid", "The invitation ran out before it could be sent. Invite them again."));
    }
    let until = clock::wall_clock(&sender.time_zone, invitation.expires_at).format("%B %-d, %Y");
    let link = Link {
        label: "See the invitation",
        url: format!("{}/invitation#{}", sender.origin, app.keys.derive(&purpose(tx.competition(), invitation.id))),
        note: format!("It works once, until {until}. If you were not expecting it, do nothing."),
    };
    Ok(Some(Content {
        subject: format!("Your invitation to {}", sender.name),
        body: format!("You are invited to be {} of {}.\n\nOpen this link to accept:", invitation.part(), sender.name),
        link: Some(link),
    }))
}
