use axum::http::StatusCode;
use axum::response::Response;
use ballroom::eligibility::Rules;
use ballroom::fees::PriceList;
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use crate::competition::competitions::{self, PriceExample, Terms, Waiver};
use crate::competition::schools;
use crate::identity::roles::can;
use crate::identity::staff::Staff;
use crate::kernel::app::App;
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::http::{Json, Replacing};
use crate::kernel::ids::SchoolId;
use crate::kernel::live::Topic;
use crate::kernel::request::{Freshness, PublicDocument};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new()
        .routes(routes!(get_terms))
        .routes(routes!(set_prices))
        .routes(routes!(try_prices))
        .routes(routes!(set_eligibility))
        .routes(routes!(set_waiver))
}

#[derive(Serialize, ToSchema)]
#[schema(as = Terms)]
struct PublicTerms {
    revision: i64,
    #[serde(flatten)]
    terms: Terms,
    schools: Vec<SchoolName>,
}

#[derive(Serialize, ToSchema)]
struct SchoolName {
    id: SchoolId,
    name: String,
    aliases: Vec<String>,
}

/// What the registration form needs, besides the events.
#[utoipa::path(get, path = "/terms", params(Freshness), responses((status = OK, body = PublicTerms)))]
async fn get_terms(document: PublicDocument) -> Result<Response> {
    document.serve(Topic::Terms, public_terms).await
}

async fn public_terms(tx: &mut TenantTx) -> Result<PublicTerms> {
    let schools = schools::list(tx).await?.into_iter();
    let schools =
        schools.map(|school| SchoolName { id: school.id, name: school.name, aliases: school.aliases }).collect();
    Ok(PublicTerms { revision: tx.revision(), terms: competitions::terms(tx).await?, schools })
}

/// Replaces the price list. Every fee changes at once, including those of dancers who have already entered.
#[utoipa::path(put, path = "/terms/prices", extensions(("x-replaces" = json!(true))), request_body = PriceList,
    security(("staff" = ["admin"])), responses((status = NO_CONTENT)))]
async fn set_prices(staff: Staff<can::Organize>, Replacing(prices, was): Replacing<PriceList>) -> Result<StatusCode> {
    staff
        .write(async |op| {
            was.require(competitions::terms(op).await?.prices, "the prices")?;
            competitions::set_prices(op, prices).await
        })
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

/// What typical dancers would pay. Nothing is saved.
#[utoipa::path(post, path = "/terms/prices/examples", request_body = PriceList,
    security(("staff" = ["admin"])), responses((status = OK, body = Vec<PriceExample>)))]
async fn try_prices(_: Staff<can::Organize>, Json(prices): Json<PriceList>) -> Result<Json<Vec<PriceExample>>> {
    competitions::examples(&prices).map(Json)
}

#[utoipa::path(put, path = "/terms/eligibility", extensions(("x-replaces" = json!(true))), request_body = Rules,
    security(("staff" = ["admin"])), responses((status = NO_CONTENT)))]
async fn set_eligibility(staff: Staff<can::Organize>, Replacing(rules, was): Replacing<Rules>) -> Result<StatusCode> {
    staff
        .write(async |op| {
            was.require(competitions::terms(op).await?.eligibility, "the rules of eligibility")?;
            competitions::set_eligibility(op, rules).await
        })
        .await?;
    Ok(StatusCode::NO_CONTENT)
}

#[derive(Deserialize, ToSchema)]
struct WaiverText {
    text: Waiver,
}

#[utoipa::path(put, path = "/terms/waiver", extensions(("x-replaces" = json!(true))), request_body = WaiverText,
    security(("staff" = ["admin"])), responses((status = NO_CONTENT)))]
async fn set_waiver(staff: Staff<can::Organize>, Replacing(waiver, was): Replacing<WaiverText>) -> Result<StatusCode> {
    staff
        .write(async |op| {
            was.require(json!({ "text": competitions::terms(op).await?.waiver }), "the waiver")?;
            competitions::set_waiver(op, &waiver.text).await
        })
        .await?;
    Ok(StatusCode::NO_CONTENT)
}
