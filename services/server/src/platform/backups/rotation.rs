//! When an automatic backup is due, and which ones are kept.

use std::collections::HashSet;

use chrono::{DateTime, TimeDelta, Utc};

/// What has happened since the last backup.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Activity {
    /// Accounts may still have changed.
    None,
    Changes,
    Dancing,
}

impl Activity {
    pub fn interval(self) -> TimeDelta {
        match self {
            Self::None => TimeDelta::days(1),
            Self::Changes => TimeDelta::hours(1),
            Self::Dancing => TimeDelta::minutes(5),
        }
    }
}

/// For so long, the latest of each such period is kept.
const KEPT: [(TimeDelta, TimeDelta); 3] = [
    (TimeDelta::hours(1), TimeDelta::minutes(1)),
    (TimeDelta::days(1), TimeDelta::hours(1)),
    (TimeDelta::days(14), TimeDelta::days(1)),
];
/// However old they are, as on a laptop that has been in a closet or has the wrong date.
const ALWAYS_KEPT: usize = 3;

/// The backups to delete. `times` has the latest first.
pub fn outdated(times: &[DateTime<Utc>], now: DateTime<Utc>) -> Vec<DateTime<Utc>> {
    let mut covered = HashSet::new();
    let mut is_kept = |time: DateTime<Utc>| {
        let periods = KEPT.iter().filter(|(age, _)| now - time < *age);
        periods.filter(|(_, period)| covered.insert((*period, time.timestamp() / period.num_seconds()))).count() > 0
    };
    times.iter().enumerate().filter(|&(at, &time)| !is_kept(time) && at >= ALWAYS_KEPT).map(|(_, &time)| time).collect()
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_month_of_dancing_leaves_a_bounded_number_and_the_latest_hour_whole() {
        let (mut times, mut now) = (Vec::new(), "2027-03-01T00:00:00Z".parse::<DateTime<Utc>>().unwrap());
        for _ in 0..30 * 24 * 12 {
            now += Activity::Dancing.interval();
            times.insert(0, now);
            let gone = outdated(&times, now);
            times.retain(|time| !gone.contains(time));
        }
        let within = |age| times.iter().filter(|&&time| now - time < age).count();
        assert_eq!([within(TimeDelta::hours(1)), within(TimeDelta::days(1)), times.len()], [12, 35, 48]);
        assert_eq!(within(TimeDelta::days(14)), times.len());
        assert_eq!(outdated(&times, now + TimeDelta::days(365)), times[ALWAYS_KEPT..]);
    }
}
