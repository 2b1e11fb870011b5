use std::sync::Arc;

use chrono::{DateTime, NaiveDateTime, SubsecRound, TimeDelta, Utc};
use parking_lot::Mutex;

/// The only source of the time of day, so that a test can move it instead of waiting.
#[derive(Clone, Default)]
pub struct Clock {
    offset: Arc<Mutex<TimeDelta>>,
}

impl Clock {
    /// The current time, truncated to the microsecond as PostgreSQL stores it.
    #[expect(clippy::disallowed_methods)]
    pub fn now(&self) -> DateTime<Utc> {
        Utc::now().trunc_subsecs(6) + *self.offset.lock()
    }

    pub fn advance(&self, by: TimeDelta) {
        *self.offset.lock() += by;
    }
}

pub fn wall_clock(time_zone: &str, instant: DateTime<Utc>) -> NaiveDateTime {
    instant.with_timezone(&time_zone.parse().unwrap_or(chrono_tz::UTC)).naive_local()
}

/// Converts a wall-clock time to UTC. A time that the clocks skip is read as if they had not yet gone forward, and one
/// that they pass twice as the first of the two.
pub fn instant(time_zone: &str, wall_clock: NaiveDateTime) -> DateTime<Utc> {
    let zone = time_zone.parse().unwrap_or(chrono_tz::UTC);
    let read = |time: NaiveDateTime| time.and_local_timezone(zone).earliest().map(|time| time.to_utc());
    read(wall_clock).or_else(|| read(wall_clock + TimeDelta::hours(1))).unwrap_or(wall_clock.and_utc())
}
