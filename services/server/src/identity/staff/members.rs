//! Who has which role, and who owns the competition.

use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use super::tokens::revoke_token;
use super::{invitations, notices};
use crate::identity::roles::Role;
use crate::kernel::audit::Action;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::AccountId;
use crate::kernel::operation::{Actor, Operation, Touched};
use crate::kernel::{directory, input};

const MOST_MEMBERS: usize = 500;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Member {
    account_id: AccountId,
    name: String,
    pub email: String,
    pub roles: Vec<Role>,
    /// Whether they are the owner, the one admin whom no other can remove.
    owner: bool,
}

pub async fn members(tx: &mut TenantTx) -> Result<Vec<Member>> {
    let members = sqlx::query_as!(
        Member,
        r#"select a.id as account_id, a.name, a.email, array_agg(role order by role) as "roles!: Vec<Role>",
                  a.id is not distinct from (select account_id from owners) as "owner!"
           from staff join accounts a on a.id = account_id group by a.id order by 5 desc, lower(a.name)"#
    );
    Ok(members.fetch_all(tx.conn()).await?)
}

pub async fn grant_role(op: &mut Operation, account: AccountId, role: Role) -> Result<()> {
    directory::current(op).await?.require_real()?;
    let granted = sqlx::query!(
        "insert into staff (account_id, role) values ($1, $2) on conflict do nothing",
        *account,
        role as _
    );
    if granted.execute(op.conn()).await?.rows_affected() > 0 {
        input::at_most(MOST_MEMBERS, members(op).await?.len(), "staff")?;
        op.audit(Action::StaffRoleGranted, json!({ "accountId": account, "role": role }));
    }
    Ok(())
}

/// Sets the roles of someone who is on the staff already. Anyone else has to accept an invitation.
pub async fn set_roles(op: &mut Operation, account: AccountId, roles: &[Role]) -> Result<()> {
    directory::current(op).await?.require_real()?;
    let members = members(op).await?;
    let member = find(&members, account)?;
    let admins = members.iter().filter(|member| member.roles.contains(&Role::Admin)).count();
    if member.roles.contains(&Role::Admin) && !roles.contains(&Role::Admin) {
        if member.owner {
            return Err(Error::conflict(
                "owner_stays",
                "The owner stays an admin until they hand the competition over.",
            ));
        }
        if admins == 1 {
            return Err(Error::conflict("last_admin", "The competition needs at least one admin."));
        }
    }
    remove_roles(op, member, roles).await?;
    if roles.iter().any(|role| !member.roles.contains(role)) {
        directory::current(op).await?.state.require_writable()?;
    }
    for &role in roles {
        grant_role(op, account, role).await?;
    }
    Ok(())
}

/// Takes all of an account's roles away, and the competition too if they own it.
pub(super) async fn resign(op: &mut Operation, account: AccountId) -> Result<()> {
    sqlx::query!("delete from owners where account_id = $1", *account).execute(op.conn()).await?;
    match find(&members(op).await?, account) {
        Ok(member) => remove_roles(op, member, &[]).await,
        Err(_) => Ok(()),
    }
}

/// Takes away the roles that are not `kept`, with the tokens and invitations through which the member could regain them.
async fn remove_roles(op: &mut Operation, member: &Member, kept: &[Role]) -> Result<()> {
    let (account, mut lost) = (member.account_id, member.roles.clone());
    lost.retain(|role| !kept.contains(role));
    for &role in &lost {
        sqlx::query!("delete from staff where account_id = $1 and role = $2", *account, role as _)
            .execute(op.conn())
            .await?;
        op.touch(Touched::Revoked(*account));
        op.audit(Action::StaffRoleRemoved, json!({ "accountId": account, "role": role }));
    }
    invitations::lapse(op, |invitation| {
        !invitation.owner && invitation.email == member.email && (kept.is_empty() || lost.contains(&invitation.role))
    })
    .await?;
    if lost.contains(&Role::Admin) { revoke_what_admin_made(op, account).await } else { Ok(()) }
}

async fn revoke_what_admin_made(op: &mut Operation, admin: AccountId) -> Result<()> {
    let tokens = sqlx::query_scalar!("select id from api_tokens where made_by = $1 and revoked_at is null", *admin);
    for token in tokens.fetch_all(op.conn()).await? {
        revoke_token(op, token).await?;
    }
    let withdrawn = invitations::lapse(op, |invitation| invitation.invited_by == Some(admin)).await?;
    let waiting = withdrawn.iter().filter(|invitation| !invitation.expired).count();
    match owner_unless_acting(op).await? {
        Some(owner) if waiting > 0 => notices::invitations_went_with_admin(op, &owner.email, waiting).await,
        _ => Ok(()),
    }
}

/// The owner, if there is one and this operation is somebody else's.
async fn owner_unless_acting(op: &mut Operation) -> Result<Option<Member>> {
    let actor = op.actor;
    Ok(members(op).await?.into_iter().find(|member| member.owner && actor != Actor::Account(member.account_id)))
}

/// Makes a member the owner, and tells them. Only the owner can do this, or any admin while there is none.
pub async fn hand_over(op: &mut Operation, to: AccountId) -> Result<()> {
    directory::current(op).await?.require_real()?;
    let members = members(op).await?;
    let heir = find(&members, to)?;
    if let Some(owner) = owner_unless_acting(op).await? {
        return Err(Error::conflict(
            "not_owner",
            format!("Only {}, the owner, can hand the competition over.", owner.name),
        ));
    }
    set_owner(op, to).await?;
    if op.actor == Actor::Account(to) { Ok(()) } else { notices::now_owner(op, &heir.email).await }
}

pub async fn set_owner(op: &mut Operation, account: AccountId) -> Result<()> {
    if let Some(earlier) = owner_unless_acting(op).await? {
        notices::no_longer_owner(op, &earlier.email).await?;
    }
    grant_role(op, account, Role::Admin).await?;
    invitations::lapse(op, |invitation| invitation.owner).await?;
    sqlx::query!(
        "insert into owners (account_id) values ($1) on conflict (competition_id) do update set account_id = $1",
        *account
    )
    .execute(op.conn())
    .await?;
    op.audit(Action::OwnerSet, json!({ "accountId": account }));
    Ok(())
}

fn find(members: &[Member], account: AccountId) -> Result<&Member> {
    members.iter().find(|member| member.account_id == account).ok_or_else(|| Error::not_found("member of staff"))
}

/// An account's roles. Empty for someone who is not on the staff.
pub async fn roles_of(tx: &mut TenantTx, account: AccountId) -> Result<Vec<Role>> {
    Ok(sqlx::query_scalar!("select role from staff where account_id = $1", *account).fetch_all(tx.conn()).await?)
}
