use ballroom::registration::RegistrationStatus;
use chrono::NaiveDateTime;
use serde_json::json;

use super::simulation::{self, Simulation};
use crate::competition::competitions::{self, Competition, CompetitionPatch, Kind};
use crate::floor::rounds;
use crate::floor::schedule::{self, Day};
use crate::kernel::app::App;
use crate::kernel::audit::Action;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{CompetitionId, EntryId};
use crate::kernel::operation::{Actor, Operation, Touched};
use crate::office::edit_people;
use crate::platform::copy::Rows;

/// What is copied, in an order that references allow, each without the columns that start afresh. No address,
/// money or mark is copied, and no staff or token: those of the real competition have their roles here too.
const TABLES: &[(&str, &[&str])] = &[
    ("profiles", &[]),
    ("pages", &[]),
    ("officials", &["photo_id", "device_id"]),
    ("schools", &[]),
    ("people", &["email", "checked_in_at"]),
    ("removed_names", &[]),
    ("former_details", &[]),
    ("events", &[]),
    ("chosen_rounds", &[]),
    ("dances", &[]),
    ("entries", &[]),
    ("entry_dancers", &[]),
    ("floors", &[]),
    ("schedule_items", &["started_at"]),
    ("rounds", &["state", "result_version", "announced"]),
    ("panel_seats", &[]),
    ("screens", &[]),
];

/// Replaces any earlier rehearsal. The real competition is only read.
pub async fn start(app: &App, mut real: TenantTx, actor: Actor) -> Result<()> {
    let (id, competition) = (real.competition(), competitions::load(&mut real).await?);
    if competition.practice == Some(competitions::Practice::Rehearsal) {
        return Err(Error::conflict("already_practice", "This is a rehearsal already."));
    }
    if app.config.only_competition.is_some() {
        return Err(Error::conflict(
            "one_competition",
            "This server answers as one competition, so it has no address for a rehearsal.",
        ));
    }
    let mut copies = Vec::new();
    for &(table, afresh) in TABLES {
        copies.push(Rows::read(&mut real, table).await?.without(afresh));
    }
    drop(real);
    end(app, id).await?;

    let slug = format!("{}-rehearsal", competition.slug.get(..53).unwrap_or(&competition.slug).trim_end_matches('-'));
    let mut op =
        competitions::begin_competition(&app.store, actor, &slug, &competition.full_name, Kind::Rehearsal).await?;
    competitions::mark_rehearsal_of(&mut op, id).await?;
    for rows in copies {
        rows.write(&mut op).await?;
    }
    begin_the_day(&mut op, &competition).await?;
    op.commit().await
}

/// Starts the rehearsal today and now, with every couple numbered and in its first round.
async fn begin_the_day(op: &mut Operation, original: &Competition) -> Result<()> {
    let now = original.wall_clock(op.now);
    let details = CompetitionPatch {
        time_zone: Some(original.time_zone.parse()?),
        start_date: Some(Some(now.date())),
        registration_status: Some(Some(RegistrationStatus::Closed)),
        results_page_shown: Some(true),
        ..CompetitionPatch::default()
    };
    competitions::update_competition(op, details).await?;
    edit_people::assign_numbers(op, edit_people::AssignNumbers::default()).await?;
    let events = sqlx::query!(
        r#"select id, array(select id from entries where event_id = e.id) as "entries!: Vec<EntryId>" from events e"#
    );
    for event in events.fetch_all(op.conn()).await? {
        let rounds = rounds::of_event(op, event.id).await?;
        rounds::enter(op, &rounds, &event.entries).await?;
    }
    schedule::generate_missing_rounds(op).await?;
    start_at(op, now, original).await?;
    op.touch(Touched::Everything);
    op.audit(Action::RehearsalStarted, json!({}));
    simulation::set(op, Simulation::for_a_rehearsal()).await
}

/// Moves the whole plan, so that its sessions keep their distance from the start.
async fn start_at(op: &mut Operation, now: NaiveDateTime, original: &Competition) -> Result<()> {
    let day = Day::load(op).await?;
    let first_day = original.start_date.unwrap_or(now.date());
    let start = day.plan.items.first().and_then(|item| item.pinned).unwrap_or(schedule::usual_start(first_day));
    schedule::move_day(op, start, now).await
}

pub async fn end(app: &App, real: CompetitionId) -> Result<()> {
    if let Some(slug) = competitions::purge_rehearsal(&app.store, real).await? {
        app.listings.forget(&slug);
    }
    Ok(())
}
