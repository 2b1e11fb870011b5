//! Accepting an invitation. Its link proves the mailbox, but never stands in for the password or the
//! second factor of an account that exists.

use axum::extract::State;
use axum_extra::extract::CookieJar;
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::invitations::{self, Invitation};
use super::{members, names};
use crate::identity::accounts::{self, NewAccount, Session};
use crate::identity::roles::Role;
use crate::kernel::app::App;
use crate::kernel::audit::Action;
use crate::kernel::error::{Error, Result};
use crate::kernel::http::Json;
use crate::kernel::ids::AccountId;
use crate::kernel::input::{EmailAddress, Name, OptionalName, Token};
use crate::kernel::operation::Actor;
use crate::kernel::password::TypedPassword;
use crate::kernel::request::{Credential, Tenant};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(preview_invitation)).routes(routes!(accept_invitation))
}

#[derive(Deserialize, ToSchema)]
struct InvitationToken {
    token: Token,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct InvitationPreview {
    email: String,
    role: Role,
    owner: bool,
    has_account: bool,
}

/// Says what an invitation is for, without using it up.
#[utoipa::path(post, path = "/invitation", request_body = InvitationToken, responses((status = OK, body = InvitationPreview)))]
async fn preview_invitation(
    State(app): State<App>,
    tenant: Tenant,
    Json(body): Json<InvitationToken>,
) -> Result<Json<InvitationPreview>> {
    let (Invitation { email, role, owner, .. }, account) = open(&app, &tenant, &body.token).await?;
    Ok(Json(InvitationPreview { email, role, owner, has_account: account.is_some() }))
}

#[derive(Deserialize, ToSchema)]
struct Acceptance {
    token: Token,
    /// The name for a new account.
    name: Option<OptionalName>,
    /// The password for a new account, or that of an existing account which is not signed in.
    password: Option<TypedPassword>,
}

/// Takes up the role, making an account if there is none, and signs in.
#[utoipa::path(post, path = "/invitation/accept", request_body = Acceptance, responses((status = OK, body = Session)))]
async fn accept_invitation(
    State(app): State<App>,
    tenant: Tenant,
    credential: Credential,
    Json(acceptance): Json<Acceptance>,
) -> Result<(CookieJar, Json<Session>)> {
    let account = accept(&app, &tenant, &credential, acceptance).await?;
    if accounts::signed_in(&app, &credential).await?.is_some_and(|holder| holder.id == account) {
        return Ok((CookieJar::new(), Json(accounts::current_session(&app, Some(tenant.id), &credential).await?)));
    }
    accounts::start_session(&app, Some(tenant.id), &credential, account).await
}

async fn accept(app: &App, tenant: &Tenant, credential: &Credential, acceptance: Acceptance) -> Result<AccountId> {
    let (invitation, existing) = open(app, tenant, &acceptance.token).await?;
    let password = acceptance.password.map(String::from).unwrap_or_default();
    let invitee = accounts::signed_in(app, credential).await?.filter(|account| account.email == invitation.email);
    let holder = match (invitee, existing) {
        (Some(invitee), _) => Ok(invitee.id),
        (None, Some(_)) => {
            Ok(accounts::authenticate(&app.store, &credential.origin, &invitation.email, password).await?)
        }
        (None, None) => Err(NewAccount::new(
            &app.config.password_policy,
            &EmailAddress::mended(&invitation.email),
            &Name::read("name", &acceptance.name.unwrap_or_default())?,
            &password,
        )
        .await?),
    };

    let mut op = app.store.begin(tenant.id, Actor::Visitor).await?;
    let now = op.now;
    invitations::remove(&mut op, invitation.id).await?.ok_or_else(no_longer_good)?;
    let account = match holder {
        Ok(account) => account,
        Err(new) => {
            invitation.require_right_to_register(&mut op).await?;
            new.save(op.conn(), now).await?
        }
    };
    op.actor = Actor::Account(account);
    if invitation.proves_address() {
        accounts::mark_verified(op.conn(), account, now).await?;
    }
    // From here on the log calls the invitee by the account's name.
    names::remember(&mut op, *invitation.id, names::INVITEE).await?;
    op.audit(Action::InvitationAccepted, json!({ "inviteeId": invitation.id, "role": invitation.role }));
    members::grant_role(&mut op, account, invitation.role).await?;
    if invitation.owner {
        members::set_owner(&mut op, account).await?;
    }
    op.commit().await?;
    Ok(account)
}

async fn open(app: &App, tenant: &Tenant, token: &str) -> Result<(Invitation, Option<AccountId>)> {
    let mut tx = app.store.read(tenant.id).await?;
    let invitation =
        invitations::by_token(&mut tx, &app.keys, token, app.store.clock.now()).await?.ok_or_else(no_longer_good)?;
    let account = accounts::find_with_credentials(tx.conn(), &invitation.email).await?;
    Ok((invitation, account))
}

fn no_longer_good() -> Error {
    Error::gone("invitation_invalid", "This invitation has been used, withdrawn or replaced, or has run out.")
}
