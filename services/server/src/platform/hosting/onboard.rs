//! Giving a host a competition.

use std::cell::RefCell;
use std::collections::BTreeSet;

use ballroom::table::{self, Columns, Row, SheetProblem};
use chrono::NaiveDate;
use serde::Deserialize;
use utoipa::ToSchema;

use super::create::create_competition;
use super::last_year::Blueprint;
use crate::competition::competitions::{self, CompetitionPatch, Kind};
use crate::competition::schools;
use crate::identity::roles::Role;
use crate::identity::staff;
use crate::kernel::db::CompetitionState;
use crate::kernel::directory::{self, Listing};
use crate::kernel::error::{Error, Result};
use crate::kernel::input;
use crate::kernel::operation::{Actor, Operation, Store};

#[derive(Default, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct NewCompetition {
    /// Its subdomain.
    pub slug: String,
    pub full_name: String,
    pub start_date: Option<NaiveDate>,
    pub end_date: Option<NaiveDate>,
    pub time_zone: Option<String>,
    /// Is invited to own it.
    pub organizer_email: Option<String>,
    /// The slug of a competition whose events, pages, schools and settings it starts with.
    pub copy_from: Option<String>,
}

/// The competition exists, and its invitation goes out, once the caller commits.
pub async fn onboard(store: &Store, actor: Actor, new: &NewCompetition) -> Result<Operation> {
    let filled = |text: &&String| !text.trim().is_empty();
    let blueprint = match new.copy_from.as_ref().filter(filled) {
        Some(slug) => Some(Blueprint::of(store, slug).await?),
        None => None,
    };
    let mut op = create_competition(store, actor, &new.slug, &new.full_name, Kind::Real).await?;
    match blueprint {
        Some(blueprint) => blueprint.apply(&mut op).await?,
        None => schools::add_collegiate_schools(&mut op).await?,
    }
    let details = CompetitionPatch {
        start_date: Some(new.start_date),
        end_date: Some(new.end_date),
        time_zone: new.time_zone.clone(),
        ..CompetitionPatch::default()
    };
    competitions::update_competition(&mut op, details).await?;
    if let Some(email) = new.organizer_email.as_ref().filter(filled) {
        staff::invite(&mut op, &input::email_address("organizerEmail", email)?, Role::Admin, true).await?;
    }
    Ok(op)
}

pub async fn invite_owner(store: &Store, actor: Actor, slug: &str, email: &str) -> Result<()> {
    let listing = directory::named(&store.pool, slug).await?;
    if listing.state != CompetitionState::Active {
        let detail = format!("The competition is {}, so nobody could accept. Restore it first.", listing.state.label());
        return Err(Error::conflict("wrong_state", detail));
    }
    let mut op = store.begin(listing.id, actor).await?;
    staff::invite(&mut op, email, Role::Admin, true).await?;
    op.commit().await
}

pub const COLUMNS: Columns = Columns {
    required: &["Slug|Identifier|Subdomain"],
    optional: &[
        "Name|Full name|Competition|Competition name",
        "Start|Start date|Date",
        "End|End date",
        "Time zone",
        "Organizer|Organiser|Organizer email|Organiser email|Email|Owner",
        "Copy from",
    ],
};

/// A CSV file with a competition on each row, checked whole before any is created.
pub fn read_competitions(file: &[u8], present: &[Listing]) -> Result<Vec<NewCompetition>, Vec<SheetProblem>> {
    let above = RefCell::new(BTreeSet::new());
    table::read(file, &COLUMNS, |row| {
        let owned = |column| row.filled(column).map(str::to_owned);
        let slug = row.filled("Slug").unwrap_or_default().to_ascii_lowercase();
        let new = NewCompetition {
            full_name: owned("Name").unwrap_or_else(|| slug.clone()),
            slug,
            start_date: date(row, "Start")?,
            end_date: date(row, "End")?,
            time_zone: owned("Time zone"),
            organizer_email: owned("Organizer"),
            copy_from: owned("Copy from").map(|slug| slug.to_ascii_lowercase()),
        };
        check(&new).map_err(|error| error.detail().to_owned())?;
        let is_known =
            |slug: &String| above.borrow().contains(slug) || present.iter().any(|listing| listing.slug == *slug);
        if let Some(source) = new.copy_from.as_ref().filter(|slug| !is_known(slug)) {
            return Err(format!("there is no competition “{source}” to copy from"));
        }
        if above.borrow_mut().insert(new.slug.clone()) { Ok(new) } else { Err(format!("{} is listed twice", new.slug)) }
    })
}

/// Only year-month-day, since 02/03/2027 is two different days.
fn date(row: &Row, column: &str) -> Result<Option<NaiveDate>, String> {
    let read = |text: &str| {
        let date = text.replace('/', "-").parse().ok().filter(|_| text.find(['-', '/']) == Some(4));
        date.ok_or_else(|| format!("write the {column} date “{text}” as year-month-day, like 2027-02-13"))
    };
    row.filled(column).map(read).transpose()
}

fn check(new: &NewCompetition) -> Result<()> {
    competitions::check_slug(&new.slug)?;
    input::line("name", &new.full_name, input::NAME)?;
    competitions::check_dates(new.start_date, new.end_date)?;
    new.time_zone.clone().map(competitions::check_time_zone).transpose()?;
    new.organizer_email.as_deref().map(|email| input::email_address("organizer", email)).transpose().map(drop)
}
