//! Every area's routes.

use axum::middleware;
use utoipa_axum::router::OpenApiRouter;

use super::layers::off_the_async_threads;
use crate::competition::{competitions, officials, photos, schools, site};
use crate::floor::{awards, deck, judging, panels, results, schedule, screens, scrutineering};
use crate::identity::{accounts, staff};
use crate::kernel::app::App;
use crate::office::{
    correct_round, deck_taps, edit_entries, edit_events, edit_people, edit_schools, merges, partners, registration,
    sent_mail, settings, sheets, sign_in_links, teams,
};
use crate::platform::{backups, hosting, import_export, lending, rehearsal};
use crate::reports::{audit_log, competitors, dancer_history, dashboard, exports};

pub fn api() -> OpenApiRouter<App> {
    operations().merge(transfers()).merge(streams())
}

/// Whole competitions, in and out.
pub fn transfers() -> OpenApiRouter<App> {
    OpenApiRouter::new().nest("/api/v1", computing(import_export::routes().merge(lending::transfer_routes())))
}

pub fn streams() -> OpenApiRouter<App> {
    OpenApiRouter::new().nest("/api/v1", crate::node::streams::routes())
}

pub fn operations() -> OpenApiRouter<App> {
    let features = [
        accounts::routes(),
        staff::routes(),
        competitions::routes(),
        officials::routes(),
        photos::routes(),
        schools::routes(),
        edit_schools::routes(),
        site::routes(),
        awards::routes(),
        correct_round::routes(),
        deck::routes(),
        judging::routes(),
        panels::routes(),
        results::routes(),
        screens::routes(),
        scrutineering::routes(),
        deck_taps::routes(),
        edit_entries::routes(),
        edit_events::routes(),
        edit_people::routes(),
        partners::routes(),
        registration::routes(),
        sent_mail::routes(),
        settings::routes(),
        sign_in_links::routes(),
        audit_log::routes(),
        dancer_history::routes(),
        hosting::routes(),
        backups::routes(),
        lending::routes(),
    ];
    let heavy = [
        schedule::routes(),
        crate::money::routes::routes(),
        merges::routes(),
        sheets::routes(),
        teams::routes(),
        competitors::routes(),
        dashboard::routes(),
        exports::routes(),
        rehearsal::routes(),
    ];
    OpenApiRouter::new().nest("/api/v1", merged(features).merge(computing(merged(heavy))))
}

fn merged(routers: impl IntoIterator<Item = OpenApiRouter<App>>) -> OpenApiRouter<App> {
    routers.into_iter().fold(OpenApiRouter::new(), OpenApiRouter::merge)
}

fn computing(routes: OpenApiRouter<App>) -> OpenApiRouter<App> {
    routes.layer(middleware::from_fn(off_the_async_threads))
}
