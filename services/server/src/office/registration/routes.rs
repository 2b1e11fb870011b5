use axum::extract::State;
use axum::http::StatusCode;
use axum::response::{IntoResponse, Response};
use ballroom::text::name_key;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::confirm::{self, Answer, Confirmation, ConfirmationPreview};
use super::form::EntryForm;
use super::quote::{self, Quote};
use super::summary::{self, RegistrationSummary};
use super::{enrol, pending};
use crate::identity::roles::can;
use crate::identity::staff::Staff;
use crate::kernel::app::App;
use crate::kernel::error::{Error, Result};
use crate::kernel::http::{Json, Path, Query};
use crate::kernel::ids::RegistrationId;
use crate::kernel::input::EmailAddress;
use crate::kernel::operation::Actor;
use crate::kernel::rate_limit;
use crate::kernel::request::{Credential, Origin, Tenant};
use crate::office::dancer_files::DancerFile;
use crate::office::notices::Notify;
use crate::roster::entrant::Entrant;

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(quote_registration))
        .routes(routes!(list_registrations, register))
        .routes(routes!(preview_confirmation, confirm_registration))
        .routes(routes!(discard_registration))
        .routes(routes!(enrol_dancer))
}

/// The limits in ten minutes. Each form sends a letter, but a coach may send a whole team's, and a ballroom shares a
/// network.
const FORMS_FOR_ONE_DANCER: i32 = 10;
const FORMS_TO_ONE_ADDRESS: i32 = 100;
const FORMS_FROM_ONE_NETWORK: i32 = 2_000;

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
    let name = form.dancer.as_ref().map(|dancer| name_key(&dancer.name())).unwrap_or_default();
    let limits = [
        (format!("forms to {email}"), FORMS_TO_ONE_ADDRESS),
        (format!("forms for {name} {email}"), FORMS_FOR_ONE_DANCER),
    ];
    rate_limit::count(&app.store, &format!("forms from {}", origin.client), FORMS_FROM_ONE_NETWORK).await?;
    for (subject, limit) in &limits {
        rate_limit::count(&app.store, subject, *limit).await?;
    }
    let submit = async {
        let mut op = app.store.begin(tenant.id, Actor::Visitor).await?;
        pending::submit(&mut op, &email, form).await?;
        op.commit().await
    };
    if let Err(refusal) = submit.await {
        // A faulty form sent no letter.
        for (subject, limit) in &limits {
            rate_limit::refund(&app.store, subject, *limit).await?;
        }
        return Err(refusal);
    }
    Ok(StatusCode::NO_CONTENT)
}

/// The registrations that nobody has confirmed, oldest first.
#[utoipa::path(get, path = "/registrations", security(("staff" = ["admin"])),
    responses((status = OK, body = Vec<RegistrationSummary>)))]
async fn list_registrations(
    State(app): State<App>,
    staff: Staff<can::Organize>,
) -> Result<Json<Vec<RegistrationSummary>>> {
    summary::all_forms(&mut staff.read().await?, app.store.clock.now()).await.map(Json)
}

/// Whom on the list a form may mean, and who would be mailed if it were confirmed with this answer.
#[utoipa::path(get, path = "/registrations/{registrationId}/confirm",
    params(("registrationId" = RegistrationId, Path), Answer), security(("staff" = ["admin"]), ("dancer" = [])),
    responses((status = OK, body = ConfirmationPreview)))]
async fn preview_confirmation(
    State(app): State<App>,
    entrant: Entrant,
    Path(id): Path<RegistrationId>,
    Query(answer): Query<Answer>,
) -> Result<Json<ConfirmationPreview>> {
    let (mut tx, now) = (entrant.read().await?, app.store.clock.now());
    confirm::preview(&mut tx, &entrant.acting_for, id, answer.same_as, now).await.map(Json)
}

/// Confirms a form, as its address's owner or an organizer. If it is `held`, this vouches for its address.
#[utoipa::path(post, path = "/registrations/{registrationId}/confirm",
    params(("registrationId" = RegistrationId, Path), Answer, Notify), security(("staff" = ["admin"]), ("dancer" = [])),
    responses((status = OK, body = Confirmation)))]
async fn confirm_registration(
    entrant: Entrant,
    Path(id): Path<RegistrationId>,
    Query(answer): Query<Answer>,
    Query(notify): Query<Notify>,
) -> Result<Json<Confirmation>> {
    let by = &entrant.acting_for;
    entrant.write(async |op| confirm::confirm(notify.by(by, op), by, id, answer).await).await.map(Json)
}

/// Discards a form. If it is `held`, this refuses its address.
#[utoipa::path(delete, path = "/registrations/{registrationId}",
    params(("registrationId" = RegistrationId, Path), Notify), security(("staff" = ["admin"]), ("dancer" = [])),
    responses((status = NO_CONTENT)))]
async fn discard_registration(
    entrant: Entrant,
    Path(id): Path<RegistrationId>,
    Query(notify): Query<Notify>,
) -> Result<StatusCode> {
    let by = &entrant.acting_for;
    entrant.write(async |op| confirm::discard(notify.by(by, op), by, id).await).await?;
    Ok(StatusCode::NO_CONTENT)
}

/// Enters a form at once. A new dancer must have the caller's own address, or be of their team.
#[utoipa::path(post, path = "/enrolments", params(Notify), request_body = EntryForm,
    security(("staff" = ["admin"]), ("dancer" = [])),
    responses((status = OK, body = DancerFile),
        (status = ACCEPTED, description = "The dancer was entered already, and someone must vouch for this address.",
            body = Confirmation)))]
async fn enrol_dancer(entrant: Entrant, Query(notify): Query<Notify>, Json(form): Json<EntryForm>) -> Result<Response> {
    let by = &entrant.acting_for;
    let outcome = entrant.write(async |op| enrol::enrol(notify.by(by, op), by, form).await).await?;
    if outcome.waits_for.is_some() {
        return Ok((StatusCode::ACCEPTED, Json(outcome)).into_response());
    }
    Ok(Json(DancerFile::load(&mut entrant.read().await?, outcome.person_id).await?).into_response())
}
