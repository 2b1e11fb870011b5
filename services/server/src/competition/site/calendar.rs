use chrono::{DateTime, Utc};
use icalendar::{Calendar, Component, Event, EventLike};

use crate::kernel::directory::Listing;

/// The competition's days as one all-day event, if it has a date.
pub fn calendar(competition: &Listing, url: &str, now: DateTime<Utc>) -> Option<String> {
    let first_day = competition.start_date?;
    let mut event = Event::with_uid(&format!("{}@floorcraft", competition.id));
    // An all-day event ends on the morning after.
    event.starts(first_day).ends(competition.end_date.unwrap_or(first_day).succ_opt()?);
    event.summary(&competition.full_name).url(url).timestamp(now);
    if let Some(location) = &competition.location {
        event.location(location);
    }
    if let Some(description) = &competition.description {
        event.description(description);
    }
    Some(Calendar::new().push(event.done()).to_string())
}
