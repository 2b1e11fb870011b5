//! Whether registration is open, and at which price.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// Instants, since a wall clock shows some times twice.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Deadlines {
    pub early: Option<DateTime<Utc>>,
    /// The end of the regular period.
    pub regular: Option<DateTime<Utc>>,
    pub close: Option<DateTime<Utc>>,
}

/// Set by the organiser, it overrides the deadlines.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "UPPERCASE")]
#[cfg_attr(feature = "sqlx", derive(sqlx::Type), sqlx(type_name = "text", rename_all = "UPPERCASE"))]
pub enum RegistrationStatus {
    Early,
    Open,
    Closed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum Phase {
    /// Neither the early nor the regular period has an end yet.
    Pending,
    Early,
    Normal,
    Late,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Registration {
    pub open: bool,
    pub phase: Phase,
    /// Null while it is open.
    pub closed_because: Option<ClosedBecause>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum ClosedBecause {
    NotOpenYet,
    /// By its deadline, or by the organizer.
    Closed,
    /// The competition's last day has ended.
    Over,
}

impl Registration {
    pub fn closed(self, because: ClosedBecause) -> Self {
        Self { open: false, closed_because: Some(because), ..self }
    }
}

impl Deadlines {
    pub fn at(self, now: DateTime<Utc>, status: Option<RegistrationStatus>) -> Registration {
        let phase = match (self.early, self.regular) {
            (None, None) => Phase::Pending,
            (Some(early), _) if now < early => Phase::Early,
            (_, Some(regular)) if now < regular => Phase::Normal,
            _ => Phase::Late,
        };
        let (open, phase) = match status {
            None => (self.close.is_none_or(|close| now < close), phase),
            Some(RegistrationStatus::Early) => (true, Phase::Early),
            Some(RegistrationStatus::Open) => (true, Phase::Normal),
            Some(RegistrationStatus::Closed) => (false, phase),
        };
        Registration { open, phase, closed_because: (!open).then_some(ClosedBecause::Closed) }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    fn day(day: u32) -> DateTime<Utc> {
        chrono::NaiveDate::from_ymd_opt(2030, 1, day).unwrap().and_hms_opt(0, 0, 0).unwrap().and_utc()
    }

    fn state(deadlines: Deadlines, today: u32, status: Option<RegistrationStatus>) -> (bool, Phase) {
        let Registration { open, phase, .. } = deadlines.at(day(today), status);
        (open, phase)
    }

    fn deadlines() -> Deadlines {
        Deadlines { early: Some(day(10)), regular: Some(day(20)), close: Some(day(30)) }
    }

    #[test]
    fn each_period_ends_at_its_deadline() {
        assert_eq!(
            [9, 10, 20, 30].map(|today| state(deadlines(), today, None)),
            [(true, Phase::Early), (true, Phase::Normal), (true, Phase::Late), (false, Phase::Late)]
        );
    }

    #[test]
    fn with_no_deadlines_it_is_open_and_pending() {
        assert_eq!(state(Deadlines::default(), 1, None), (true, Phase::Pending));
    }

    #[test]
    fn the_organisers_status_overrides_the_deadlines() {
        assert_eq!(state(deadlines(), 31, Some(RegistrationStatus::Early)), (true, Phase::Early));
        assert_eq!(state(deadlines(), 31, Some(RegistrationStatus::Open)), (true, Phase::Normal));
        assert_eq!(state(deadlines(), 1, Some(RegistrationStatus::Closed)), (false, Phase::Early));
    }
}
