//! Giving a host a competition.

use std::cell::RefCell;
use std::collections::BTreeSet;

use ballroom::table::{self, Columns, Row, SheetProblem};
use chrono::NaiveDate;
use serde::Deserialize;
use utoipa::ToSchema;

use super::create::create_competition;
use super::last_year::Blueprint;
use crate::competition::competitions::{self, CompetitionPatch, Kind, Slug, TimeZone};
use crate::competition::schools;
use crate::identity::roles::Role;
use crate::identity::staff;
use crate::kernel::db::CompetitionState;
use crate::kernel::directory::{self, Listing};
use crate::kernel::error::{Error, Result};
use crate::kernel::input::{EmailAddress, Name, OptionalEmail, OptionalLine};
use crate::kernel::operation::{Actor, Operation, Store};

/// A slug as someone typed it, or blank.
pub type SlugToCopy = OptionalLine<{ Slug::LONGEST }>;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct NewCompetition {
    /// Its subdomain.
    pub slug: Slug,
    pub full_name: Name,
    pub start_date: Option<NaiveDate>,
    pub end_date: Option<NaiveDate>,
    pub time_zone: Option<TimeZone>,
    /// An address that is invited to own the competition.
    pub organizer_email: Option<OptionalEmail>,
    /// The slug of a competition whose events, pages, schools and settings it starts with.
    pub copy_from: Option<SlugToCopy>,
}

/// Sets up a new competition. It exists, and its invitation goes out, once the caller commits.
pub async fn onboard(store: &Store, actor: Actor, new: &NewCompetition) -> Result<Operation> {
    let blueprint = match new.copy_from.as_ref().filter(|slug| !slug.is_empty()) {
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
    if let Some(email) = new.organizer_email.clone().and_then(OptionalEmail::if_any) {
        staff::invite(&mut op, &email, Role::Admin, true).await?;
    }
    Ok(op)
}

pub async fn invite_owner(store: &Store, actor: Actor, slug: &str, email: &EmailAddress) -> Result<()> {
    let listing = directory::real(&store.pool(), slug).await?;
    if listing.state != CompetitionState::Active {
        let detail = format!("The competition is {}, so nobody could accept. Restore it first.", listing.state.label());
        return Err(Error::conflict("wrong_state", detail));
    }
    let mut op = store.begin(listing.id, actor).await?;
    staff::invite(&mut op, email, Role::Admin, true).await?;
    op.commit().await
}

pub async fn withdraw_owner_invitation(store: &Store, actor: Actor, slug: &str) -> Result<()> {
    let mut op = store.begin(directory::real(&store.pool(), slug).await?.id, actor).await?;
    staff::withdraw_owner_invitation(&mut op).await?;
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
    let above = RefCell::new(BTreeSet::<String>::new());
    table::read(file, &COLUMNS, |row| {
        let new =
            competition(row, date(row, "Start")?, date(row, "End")?).map_err(|error| error.detail().to_owned())?;
        let is_known = |slug: &str| {
            slug.is_empty() || above.borrow().contains(slug) || present.iter().any(|listing| listing.slug == slug)
        };
        if let Some(source) = new.copy_from.as_deref().filter(|slug| !is_known(slug)) {
            return Err(format!("there is no competition “{source}” to copy from"));
        }
        if above.borrow_mut().insert(new.slug.to_string()) {
            Ok(new)
        } else {
            Err(format!("{} is listed twice", new.slug))
        }
    })
}

/// Reads a date. Only year-month-day is accepted, since 02/03/2027 could be either of two days.
fn date(row: &Row, column: &str) -> Result<Option<NaiveDate>, String> {
    let read = |text: &str| {
        let date = text.replace('/', "-").parse().ok().filter(|_| text.find(['-', '/']) == Some(4));
        date.ok_or_else(|| format!("write the {column} date “{text}” as year-month-day, like 2027-02-13"))
    };
    row.filled(column).map(read).transpose()
}

fn competition(row: &Row, start_date: Option<NaiveDate>, end_date: Option<NaiveDate>) -> Result<NewCompetition> {
    let slug = Slug::read("slug", &row.filled("Slug").unwrap_or_default().to_ascii_lowercase())?;
    competitions::check_dates(start_date, end_date)?;
    Ok(NewCompetition {
        full_name: Name::read("name", row.filled("Name").unwrap_or(&slug))?,
        slug,
        start_date,
        end_date,
        time_zone: row.filled("Time zone").map(|zone| TimeZone::read("timeZone", zone)).transpose()?,
        organizer_email: row.filled("Organizer").map(|email| OptionalEmail::read("organizer", email)).transpose()?,
        copy_from: row
            .filled("Copy from")
            .map(|slug| SlugToCopy::read("copyFrom", &slug.to_ascii_lowercase()))
            .transpose()?,
    })
}
