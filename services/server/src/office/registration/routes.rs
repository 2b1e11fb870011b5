use axum::extract::State;
use axum::http::StatusCode;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::enrol;
use super::form::EntryForm;
use super::pending::{self, Confirmation, Confirmer, RegistrationSummary};
use super::quote::{self, Quote};
use crate::identity::roles::can;
use crate::identity::staff::Staff;
use crate::kernel::app::App;
use crate::kernel::error::{Error, Result};
use crate::kernel::http::{Json, Path};
use crate::kernel::ids::RegistrationId;
use crate::kernel::input::EmailAddress;
use crate::kernel::operation::Actor;
use crate::kernel::rate_limit;
use crate::kernel::request::{Credential, Origin, Tenant};
use crate::office::claims;
use crate::office::dancer_files::DancerFile;
use crate::roster::entrant::Entrant;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(quote_registration))
        .routes(routes!(list_registrations, register))
        .routes(routes!(confirm_registration))
        .routes(routes!(discard_registration))
        .routes(routes!(enrol_dancer))
}

/// The price of a form, and what is wrong with it. Only those who act for a person can name them.
#[utoipa::path(post, path = "/registrations/quote", request_body = EntryForm, responses((status = OK, body = Quote)))]
async fn quote_registration(
    State(app): State<App>,
    tenant: Tenant,
    credential: Credential,
    Json(form): Json<EntryForm>,
) -> Result<Json<Quote>> {
    let acting_for =
        Entrant::find(&app, &tenant, &credential).await?.map(|entrant| entrant.acting_for).unwrap_or_default();
    quote::quote(&mut app.store.read(tenant.id).await?, &acting_for, form, app.store.clock.now()).await.map(Json)
}

/// Keeps the form, and mails its dancer a link that confirms it.
#[utoipa::path(post, path = "/registrations", request_body = EntryForm, responses((status = NO_CONTENT)))]
async fn register(
    State(app): State<App>,
    tenant: Tenant,
    origin: Origin,
    Json(form): Json<EntryForm>,
) -> Result<StatusCode> {
    if form.person_id.is_some() {
        return Err(Error::unauthorized("signed_out", "Sign in to change the entries of someone who has registered."));
    }
    let email = form.dancer.as_ref().and_then(|dancer| dancer.email.as_deref()).unwrap_or_default();
    let email = EmailAddress::read("dancer.email", email)?;
    rate_limit::count_email(&app.store, &origin, &email).await?;
    let mut op = app.store.begin(tenant.id, Actor::Visitor).await?;
    pending::submit(&mut op, &email, form).await?;
    op.commit().await?;
    Ok(StatusCode::NO_CONTENT)
}

/// The registrations that nobody has confirmed, oldest first.
#[utoipa::path(get, path = "/registrations", security(("staff" = ["admin"])),
    responses((status = OK, body = Vec<RegistrationSummary>)))]
async fn list_registrations(staff: Staff<can::Organize>) -> Result<Json<Vec<RegistrationSummary>>> {
    pending::waiting(&mut staff.read().await?, None).await.map(Json)
}

#[utoipa::path(post, path = "/registrations/{registrationId}/confirm",
    params(("registrationId" = RegistrationId, Path)), security(("staff" = ["admin"]), ("dancer" = [])),
    responses((status = OK, body = Confirmation)))]
async fn confirm_registration(entrant: Entrant, Path(id): Path<RegistrationId>) -> Result<Json<Confirmation>> {
    let by = pending::confirmer(&mut entrant.read().await?, &entrant.acting_for, id).await?;
    let confirm = async |op: &mut _| {
        let confirmed = pending::confirm(op, id, by).await?;
        if let Some(email) = entrant.acting_for.email.as_ref().filter(|_| by == Confirmer::AddressOwner) {
            claims::link_registrant(op, email, confirmed.person_id).await?;
        }
        Ok(confirmed)
    };
    entrant.write(confirm).await.map(Json)
}

#[utoipa::path(delete, path = "/registrations/{registrationId}", params(("registrationId" = RegistrationId, Path)),
    security(("staff" = ["admin"]), ("dancer" = [])), responses((status = NO_CONTENT)))]
async fn discard_registration(entrant: Entrant, Path(id): Path<RegistrationId>) -> Result<StatusCode> {
    pending::confirmer(&mut entrant.read().await?, &entrant.acting_for, id).await?;
    entrant.write(async |op| pending::discard(op, id).await).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Enters a form at once. A new dancer must have the caller's own address, or be of their team.
#[utoipa::path(post, path = "/enrolments", request_body = EntryForm,
    security(("staff" = ["admin"]), ("dancer" = [])), responses((status = OK, body = DancerFile)))]
async fn enrol_dancer(entrant: Entrant, Json(form): Json<EntryForm>) -> Result<Json<DancerFile>> {
    let dancer = entrant.write(async |op| enrol::enrol(op, &entrant.acting_for, form).await).await?;
    DancerFile::load(&mut entrant.read().await?, dancer).await.map(Json)
}
