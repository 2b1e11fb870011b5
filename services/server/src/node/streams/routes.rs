use axum::extract::State;
use axum::http::HeaderMap;
use axum::response::Response;
use serde::Deserialize;
use utoipa::{IntoParams, ToSchema};
use utoipa_axum::router::OpenApiRouter;
use utoipa_axum::routes;

use super::stream;
use crate::competition::officials::JudgeAccess;
use crate::identity::roles::can;
use crate::identity::staff::Staff;
use crate::kernel::app::App;
use crate::kernel::error::Result;
use crate::kernel::http::Query;
use crate::kernel::ids::OfficialId;
use crate::kernel::live::Audience;
use crate::kernel::request::{Credential, Tenant};

pub fn routes() -> OpenApiRouter<App> {
    OpenApiRouter::new().routes(routes!(follow_live)).routes(routes!(follow_as_judge))
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Resume {
    /// The id of the last event received. The `Last-Event-ID` header does the same.
    since: Option<String>,
}

impl Resume {
    fn place<'a>(&'a self, headers: &'a HeaderMap) -> Option<&'a str> {
        headers.get("last-event-id").and_then(|id| id.to_str().ok()).or(self.since.as_deref())
    }
}

#[derive(Deserialize, IntoParams)]
#[into_params(parameter_in = Query)]
struct Choice {
    /// Which changes to receive. The default is `scrutiny` for those who may have that, and otherwise `public`.
    #[param(inline)]
    audience: Option<Wanted>,
}

#[derive(Clone, Copy, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
enum Wanted {
    Public,
    Scrutiny,
    /// For any staff: the deck as well as what is public.
    Crew,
}

/// Server-sent events: `hello` (Hello), then `change` (Update), and `ping` when nothing happens.
#[utoipa::path(get, path = "/live", params(Choice, Resume),
    responses((status = OK, content_type = "text/event-stream", body = String)))]
async fn follow_live(
    State(app): State<App>,
    tenant: Tenant,
    credential: Credential,
    Query(choice): Query<Choice>,
    Query(resume): Query<Resume>,
    headers: HeaderMap,
) -> Result<Response> {
    let officiating = || Staff::<can::Officiate>::check(&app, &tenant, &credential);
    let (audience, access) = match choice.audience {
        Some(Wanted::Public) => (Audience::Public, None),
        Some(Wanted::Scrutiny) => (Audience::Scrutiny, Some(officiating().await?.access)),
        Some(Wanted::Crew) => {
            (Audience::Crew, Some(Staff::<can::Crew>::check(&app, &tenant, &credential).await?.access))
        }
        None => officiating().await.map_or((Audience::Public, None), |staff| (Audience::Scrutiny, Some(staff.access))),
    };
    stream::open(app, tenant.id, audience, access, resume.place(&headers)).await
}

/// Server-sent events for a judge, as on `/live`, with couples by number only and nobody's marks.
#[utoipa::path(get, path = "/judges/{judgeId}/live", params(("judgeId" = OfficialId, Path), Resume),
    security(("judge" = [])), responses((status = OK, content_type = "text/event-stream", body = String)))]
async fn follow_as_judge(
    State(app): State<App>,
    judge: JudgeAccess,
    Query(resume): Query<Resume>,
    headers: HeaderMap,
) -> Result<Response> {
    stream::open(app, judge.competition, Audience::Judges, Some(judge.access), resume.place(&headers)).await
}
