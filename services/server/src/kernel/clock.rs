use std::sync::{Arc, LazyLock};

use chrono::{DateTime, NaiveDateTime, SubsecRound, TimeDelta, Utc};
use jiff::Timestamp;
use jiff::tz::{AmbiguousOffset, Offset, TimeZone, TimeZoneDatabase};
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

/// Zones come from the system's database, which follows changes of law, or else from the one that is built in.
fn zone(name: &str) -> Option<TimeZone> {
    static BUILT_IN: LazyLock<TimeZoneDatabase> = LazyLock::new(TimeZoneDatabase::bundled);
    jiff::tz::db().get(name).or_else(|_| BUILT_IN.get(name)).ok()
}

/// Whether browsers would know the name too, which they do not with other capitals or for a file such as `posixrules`.
pub fn is_time_zone(name: &str) -> bool {
    name.starts_with(char::is_uppercase) && zone(name).is_some_and(|zone| zone.iana_name() == Some(name))
}

pub fn wall_clock(time_zone: &str, instant: DateTime<Utc>) -> NaiveDateTime {
    let at = zone(time_zone).zip(Timestamp::from_second(instant.timestamp()).ok());
    let offset = at.map_or(Offset::UTC, |(zone, at)| zone.to_offset(at));
    shifted(instant, offset.seconds()).naive_utc()
}

/// Converts a wall-clock time to UTC. A time that the clocks skip is read as if they had not yet gone forward, and one
/// that they pass twice as the first of the two.
pub fn instant(time_zone: &str, wall_clock: NaiveDateTime) -> DateTime<Utc> {
    let at = zone(time_zone).zip(Timestamp::from_second(wall_clock.and_utc().timestamp()).ok());
    let offset = match at.map(|(zone, at)| zone.to_ambiguous_timestamp(Offset::UTC.to_datetime(at)).offset()) {
        Some(AmbiguousOffset::Unambiguous { offset }) => offset,
        Some(AmbiguousOffset::Gap { before, .. } | AmbiguousOffset::Fold { before, .. }) => before,
        None => Offset::UTC,
    };
    shifted(wall_clock.and_utc(), -offset.seconds())
}

fn shifted(time: DateTime<Utc>, seconds: i32) -> DateTime<Utc> {
    time.checked_add_signed(TimeDelta::seconds(seconds.into())).unwrap_or(time)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_skipped_time_is_read_by_the_old_clock_and_a_repeated_one_as_the_first() {
        for (wall, utc) in [("2026-03-08T02:30:00", "07:30"), ("2026-11-01T01:30:00", "05:30")] {
            assert_eq!(instant("America/New_York", wall.parse().unwrap()).format("%H:%M").to_string(), utc);
        }
        let noon = "2026-07-01T12:00:00".parse().unwrap();
        assert_eq!(wall_clock("Asia/Kolkata", instant("Asia/Kolkata", noon)), noon);
    }

    #[test]
    fn only_a_zones_own_name_is_one() {
        assert!(["UTC", "America/Vancouver", "US/Eastern"].into_iter().all(is_time_zone));
        assert!(!["", "america/vancouver", "posixrules", "Mars/Olympus", "../etc"].into_iter().any(is_time_zone));
    }

    #[test]
    fn the_built_in_zones_know_that_vancouver_stopped_changing_its_clocks() {
        let winter = "2027-01-15T12:00:00Z".parse().unwrap();
        assert_eq!(
            TimeZoneDatabase::bundled().get("America/Vancouver").unwrap().to_offset(winter),
            jiff::tz::offset(-7)
        );
    }
}
