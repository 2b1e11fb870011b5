use chrono::NaiveDateTime;
use serde_json::{Value, json};
use sqlx::AssertSqlSafe;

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
use crate::platform::hosting;

/// What is copied, in an order that references allow, and what is set differently in each row. Ids
/// stay, since every key includes the competition. No address, money, token or mark is copied.
const TABLES: &[(&str, &str)] = &[
    ("profiles", r#"{"owner_id": null, "registration_status": "CLOSED", "results_page_shown": true}"#),
    ("pages", "{}"),
    ("staff", "{}"),
    ("officials", r#"{"photo_id": null, "device_id": null}"#),
    ("schools", "{}"),
    ("people", r#"{"email": null, "checked_in_at": null}"#),
    ("events", "{}"),
    ("dances", "{}"),
    ("entries", "{}"),
    ("entry_dancers", "{}"),
    ("floors", "{}"),
    ("schedule_items", r#"{"started_at": null}"#),
    ("rounds", r#"{"state": "empty", "result_version": null, "announced": false}"#),
    ("panel_seats", "{}"),
    ("screens", "{}"),
];

pub async fn slug_of_rehearsal(app: &App, real: CompetitionId) -> Result<Option<String>> {
    let slug = sqlx::query_scalar!("select slug from competitions where rehearsal_of = $1", *real);
    Ok(slug.fetch_optional(&app.store.pool).await?)
}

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
    let mut copies: Vec<Value> = Vec::new();
    for (table, _) in TABLES {
        let read = AssertSqlSafe(format!("select coalesce(jsonb_agg(to_jsonb(t)), '[]') from {table} t"));
        copies.push(sqlx::query_scalar(read).fetch_one(real.conn()).await?);
    }
    drop(real);
    end(app, id).await?;

    let slug = format!("{}-rehearsal", competition.slug.get(..53).unwrap_or(&competition.slug).trim_end_matches('-'));
    let mut op = hosting::create_competition(&app.store, actor, &slug, &competition.full_name, Kind::Rehearsal).await?;
    sqlx::query!(
        "with a as (delete from profiles), b as (delete from floors), c as (delete from screens)
         update competitions set rehearsal_of = $1, time_zone = $2 where id = current_competition()",
        *id,
        competition.time_zone,
    )
    .execute(op.conn())
    .await?;
    for ((table, changes), rows) in TABLES.iter().zip(copies) {
        let write = AssertSqlSafe(format!(
            "insert into {table} select copy.* from jsonb_array_elements($1) as original, jsonb_populate_record(
                 null::{table}, original || $2::jsonb || jsonb_build_object('competition_id', current_competition())
             ) as copy"
        ));
        sqlx::query(write).bind(rows).bind(changes).execute(op.conn()).await?;
    }
    begin_the_day(&mut op, &competition).await?;
    op.commit().await
}

/// Today, now, with every couple numbered and in its first round.
async fn begin_the_day(op: &mut Operation, original: &Competition) -> Result<()> {
    let now = competitions::load(op).await?.wall_clock(op.now);
    competitions::update_competition(
        op,
        CompetitionPatch { start_date: Some(Some(now.date())), ..CompetitionPatch::default() },
    )
    .await?;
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
    sqlx::query!(
        "update schedule_items
         set pinned_at = date_trunc('minute', $1::timestamp) + (coalesce(pinned_at, $2) - $2::timestamp)
         where pinned_at is not null or position = (select min(position) from schedule_items)",
        now,
        start
    )
    .execute(op.conn())
    .await?;
    let today = CompetitionPatch { start_date: Some(Some(now.date())), ..CompetitionPatch::default() };
    competitions::update_competition(op, today).await.map(drop)
}

pub async fn end(app: &App, real: CompetitionId) -> Result<()> {
    let now = app.store.clock.now();
    let ended = sqlx::query!(
        "update competitions set state = 'deleting', delete_after = $2 where rehearsal_of = $1 returning id, slug",
        *real,
        now
    );
    if let Some(rehearsal) = ended.fetch_optional(&app.store.pool).await? {
        competitions::purge(&app.store, rehearsal.id).await?;
        app.listings.forget(&rehearsal.slug);
    }
    Ok(())
}
