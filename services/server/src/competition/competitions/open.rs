//! An organizer confirms when and where the competition is, and opens it.

use chrono::{NaiveDate, NaiveDateTime};
use serde::Deserialize;
use utoipa::ToSchema;

use super::details::Competition;
use super::opening::{self, Opening};
use super::update::{CompetitionPatch, update_competition};
use super::values::{Location, TimeZone};
use crate::kernel::directory;
use crate::kernel::error::{Error, Result};
use crate::kernel::input;
use crate::kernel::operation::Operation;

#[derive(Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct OpeningChoice {
    start_date: NaiveDate,
    /// Left out, it lasts a single day.
    end_date: Option<NaiveDate>,
    location: Location,
    time_zone: TimeZone,
    /// False confirms the other fields, and leaves the competition unlisted and closed, or makes it so again.
    open: bool,
    /// When to open, as a wall-clock time in `timeZone`. Left out, it opens now.
    at: Option<NaiveDateTime>,
}

pub async fn set_opening(op: &mut Operation, choice: OpeningChoice) -> Result<Competition> {
    directory::current(op).await?.require_real()?;
    if choice.location.is_empty() {
        return Err(Error::invalid("location", "Say where the competition is held."));
    }
    let details = CompetitionPatch {
        start_date: Some(Some(choice.start_date)),
        end_date: Some(choice.end_date),
        location: Some(Some(choice.location)),
        time_zone: Some(choice.time_zone),
        ..CompetitionPatch::default()
    };
    let competition = update_competition(op, details).await?;
    if let Some((_, late)) = competition.named_deadlines().find(|&(_, at)| competition.is_after_last_day(at)) {
        let detail = format!(
            "A registration deadline is on {}, after the last day. Change one or the other.",
            late.format("%B %-d, %Y")
        );
        return Err(Error::invalid("endDate", detail));
    }
    let new = match (choice.open, choice.at) {
        (true, None) => None,
        (true, Some(at)) => Some(Opening { confirmed: true, at: Some(check_time(op, &competition, at)?) }),
        (false, _) => Some(Opening { confirmed: true, at: None }),
    };
    opening::change(op, competition.opening, new).await?;
    Ok(Competition { opening: new, ..competition })
}

fn check_time(op: &Operation, competition: &Competition, at: NaiveDateTime) -> Result<NaiveDateTime> {
    input::check_year("at", Some(at))?;
    let fault = if competition.instant(at) <= op.now {
        "That time has passed. Choose a later one, or open now."
    } else if competition.is_after_last_day(at) {
        "That is after the competition’s last day."
    } else if competition.date_registration_closed.is_some_and(|closing| closing <= at) {
        "Registration would have closed by then."
    } else {
        return Ok(at);
    };
    Err(Error::invalid("at", fault))
}
