//! Every area's routes.

use utoipa_axum::router::OpenApiRouter;

use crate::competition::{competitions, officials, photos, schools, site};
use crate::floor::{awards, deck, judging, panels, results, schedule, screens, scrutineering};
use crate::identity::{accounts, staff};
use crate::kernel::app::App;
use crate::office::{
    correct_round, deck_taps, edit_entries, edit_events, edit_people, edit_schools, merges, partners, registration,
    sent_mail, settings, sheets, sign_in_links, teams,
};
use crate::platform::{hosting, import_export, rehearsal};
use crate::reports::{audit_log, competitors, dancer_history, dashboard, exports};

pub fn api() -> OpenApiRouter<App> {
    operations().merge(transfers()).merge(streams())
}

/// Whole competitions, in and out.
pub fn transfers() -> OpenApiRouter<App> {
    OpenApiRouter::new().nest("/api/v1", import_export::routes())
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
        schedule::routes(),
        screens::routes(),
        scrutineering::routes(),
        crate::money::routes::routes(),
        deck_taps::routes(),
        edit_entries::routes(),
        edit_events::routes(),
        edit_people::routes(),
        merges::routes(),
        partners::routes(),
        registration::routes(),
        sent_mail::routes(),
        settings::routes(),
        sheets::routes(),
        sign_in_links::routes(),
        teams::routes(),
        audit_log::routes(),
        competitors::routes(),
        dancer_history::routes(),
        dashboard::routes(),
        exports::routes(),
        hosting::routes(),
        rehearsal::routes(),
    ];
    OpenApiRouter::new().nest("/api/v1", features.into_iter().fold(OpenApiRouter::new(), OpenApiRouter::merge))
}
