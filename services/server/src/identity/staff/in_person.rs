//! Invitations that are handed over, where there is no mail. Their links prove nothing about an address.

use serde_json::json;

use super::invitations::{self, Delivery, Invitation, LIFETIME};
use crate::identity::roles::Role;
use crate::kernel::audit::Action;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{Id, InvitationId};
use crate::kernel::input::EmailAddress;
use crate::kernel::keys;
use crate::kernel::operation::Operation;

/// Invites whoever holds the token to own the competition, under a placeholder address. Returns the address and the
/// token, which is random since a command may not have the server's key.
pub async fn invite_first_admin(op: &mut Operation, slug: &str) -> Result<(String, String)> {
    let (id, token) = (InvitationId::random(), keys::random_secret());
    let email = sqlx::query_scalar!(
        "insert into invitations (id, email, role, makes_owner, expires_at, is_shown, secret_hash)
         select $1, address, $3, true, $4, true, $5
         from generate_series(1, 1000) as n, concat('admin', nullif(n, 1), '@', $2::text, '.invalid') as address
         where not exists (select from accounts where email = address)
           and not exists (select from invitations where email = address) order by n limit 1
         returning email",
        *id,
        slug,
        Role::Admin as _,
        op.now + LIFETIME,
        keys::digest(&token),
    );
    let email = email.fetch_one(op.conn()).await?;
    // Unlike other invitees, this one gets no lasting name, which would make the export differ from what was imported.
    op.audit(Action::OwnerInvited, json!({ "inviteeId": id, "role": Role::Admin }));
    Ok((email, token))
}

pub async fn invite_in_person(op: &mut Operation, email: &EmailAddress, role: Role) -> Result<Invitation> {
    invitations::add(op, email, role, false, Delivery::Shown).await
}

impl Invitation {
    pub(super) fn proves_address(&self) -> bool {
        self.delivery != Delivery::Shown
    }

    /// Refuses to set an existing account's password through a link that was not mailed to its address.
    pub(super) async fn require_right_to_register(&self, op: &mut Operation) -> Result<()> {
        let account =
            sqlx::query!("select id from accounts where email = $1", self.email).fetch_optional(op.conn()).await?;
        if account.is_some() && !self.proves_address() {
            let detail = "This address has an account, and this link cannot give it a password. \
                          Ask to be invited under another address.";
            return Err(Error::conflict("email_taken", detail));
        }
        Ok(())
    }
}
