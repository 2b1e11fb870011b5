use axum::extract::State;
use axum::http::StatusCode;
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::access::Staff;
use super::in_person::invite_in_person;
use super::invitations::{self, Invitation};
use super::join;
use super::members::{self, Member};
use super::tokens::{self, ApiToken, IssuedToken};
use crate::identity::roles::{Role, can};
use crate::kernel::app::App;
use crate::kernel::error::Result;
use crate::kernel::http::{Json, Path, Replacing};
use crate::kernel::ids::{AccountId, InvitationId, TokenId};
use crate::kernel::input::{EmailAddress, List, Name};
use crate::kernel::rate_limit;
use crate::kernel::request::{self, Origin, Tenant};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(list_tokens, create_token))
        .routes(routes!(revoke_token))
        .routes(routes!(list_staff))
        .routes(routes!(set_roles))
        .routes(routes!(hand_over))
        .routes(routes!(invite))
        .routes(routes!(revoke_invitation))
        .merge(join::routes())
}

/// The limit in ten minutes, so that an admin cannot use our mail server to pester someone.
const INVITATIONS_AT_A_TIME: i32 = 100;

#[derive(Deserialize, ToSchema)]
struct NewToken {
    name: Name,
    role: Role,
}

#[utoipa::path(get, path = "/tokens", security(("staff" = ["admin"])), responses((status = OK, body = Vec<ApiToken>)))]
async fn list_tokens(staff: Staff<can::Organize>) -> Result<Json<Vec<ApiToken>>> {
    tokens::list(&mut staff.read_staff().await?).await.map(Json)
}

#[utoipa::path(post, path = "/tokens", request_body = NewToken, security(("staff" = ["admin"])),
    responses((status = OK, body = IssuedToken)))]
async fn create_token(staff: Staff<can::Organize>, Json(new): Json<NewToken>) -> Result<Json<IssuedToken>> {
    staff.write(async |op| tokens::create_token(op, new.name, new.role).await).await.map(Json)
}

/// The change takes effect at once, on open streams too.
#[utoipa::path(delete, path = "/tokens/{tokenId}", params(("tokenId" = TokenId, Path)), security(("staff" = ["admin"])),
    responses((status = NO_CONTENT)))]
async fn revoke_token(staff: Staff<can::Organize>, Path(id): Path<TokenId>) -> Result<StatusCode> {
    staff.write_even_if_archived(async |op| tokens::revoke_token(op, id).await).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Serialize, ToSchema)]
struct StaffList {
    members: Vec<Member>,
    invitations: Vec<Invitation>,
}

#[utoipa::path(get, path = "/staff", security(("staff" = ["admin"])), responses((status = OK, body = StaffList)))]
async fn list_staff(
    State(app): State<App>,
    tenant: Tenant,
    origin: Origin,
    staff: Staff<can::Organize>,
) -> Result<Json<StaffList>> {
    let mut tx = staff.read_staff().await?;
    let invitations = invitations::invitations(&mut tx, app.store.clock.now()).await?;
    let invitations = invitations.into_iter().map(|invitation| show(&app, &tenant, &origin, invitation)).collect();
    Ok(Json(StaffList { members: members::members(&mut tx).await?, invitations }))
}

fn show(app: &App, tenant: &Tenant, origin: &Origin, invitation: Invitation) -> Invitation {
    match app.config.only_competition {
        Some(_) => invitation.with_link(&app.keys, tenant.id, &request::origin_for_others(&app.config, origin)),
        None => invitation,
    }
}

type RoleList = List<Role, 5>;

#[derive(Deserialize, ToSchema)]
struct Roles {
    /// An empty list removes them from the staff.
    roles: RoleList,
}

/// The change takes effect at once, on open streams too.
#[utoipa::path(put, path = "/staff/{accountId}", params(("accountId" = AccountId, Path)), extensions(("x-replaces" = json!(true))), request_body = Roles,
    security(("staff" = ["admin"])), responses((status = NO_CONTENT)))]
async fn set_roles(
    staff: Staff<can::Organize>,
    Path(id): Path<AccountId>,
    Replacing(body, was): Replacing<Roles>,
) -> Result<StatusCode> {
    staff
        .write_even_if_archived(async |op| {
            was.in_any_order().require(json!({ "roles": members::roles_of(op, id).await? }), "their roles")?;
            members::set_roles(op, id, &body.roles).await
        })
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct Handover {
    account_id: AccountId,
}

/// Makes a member of staff the owner, and mails them. The earlier owner stays an admin.
#[utoipa::path(put, path = "/owner", request_body = Handover, security(("staff" = ["admin"])), responses((status = NO_CONTENT)))]
async fn hand_over(staff: Staff<can::Organize>, Json(body): Json<Handover>) -> Result<StatusCode> {
    staff.write_even_if_archived(async |op| members::hand_over(op, body.account_id).await).await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
struct NewInvitation {
    email: EmailAddress,
    role: Role,
}

/// Invites someone by mail, or at a venue returns the link. Inviting them again replaces it.
#[utoipa::path(post, path = "/invitations", request_body = NewInvitation, security(("staff" = ["admin"])),
    responses((status = OK, body = Invitation)))]
async fn invite(
    State(app): State<App>,
    tenant: Tenant,
    origin: Origin,
    staff: Staff<can::Organize>,
    Json(new): Json<NewInvitation>,
) -> Result<Json<Invitation>> {
    if app.config.only_competition.is_some() {
        let invitation = staff.write(async |op| invite_in_person(op, &new.email, new.role).await).await?;
        return Ok(Json(show(&app, &tenant, &origin, invitation)));
    }
    rate_limit::count(&app.store, &format!("invitations {}", tenant.id), INVITATIONS_AT_A_TIME).await?;
    staff.write(async |op| invitations::invite(op, &new.email, new.role, false).await).await.map(Json)
}

#[utoipa::path(delete, path = "/invitations/{invitationId}", params(("invitationId" = InvitationId, Path)),
    security(("staff" = ["admin"])), responses((status = NO_CONTENT)))]
async fn revoke_invitation(staff: Staff<can::Organize>, Path(id): Path<InvitationId>) -> Result<StatusCode> {
    staff.write_even_if_archived(async |op| invitations::revoke_invitation(op, id).await).await?;
    Ok(StatusCode::NO_CONTENT)
}
