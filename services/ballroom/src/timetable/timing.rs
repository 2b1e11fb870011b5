//! How long songs, gaps and rests last.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// A length of time, or an instant in Unix time.
pub type Seconds = i64;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Timing {
    #[schema(minimum = 1, maximum = 100)]
    pub couples_per_heat: u32,
    #[schema(minimum = 10, maximum = 600)]
    pub song_seconds: u32,
    /// Between two songs of a round.
    #[schema(maximum = 600)]
    pub song_gap_seconds: u32,
    /// After a round's last song.
    #[schema(maximum = 600)]
    pub round_gap_seconds: u32,
    /// Between two rounds of an event.
    #[schema(maximum = 120)]
    pub rest_minutes: u32,
    /// Between two styles.
    #[schema(maximum = 120)]
    pub costume_minutes: u32,
}

impl Default for Timing {
    fn default() -> Self {
        Self {
            couples_per_heat: 20,
            song_seconds: 90,
            song_gap_seconds: 15,
            round_gap_seconds: 30,
            rest_minutes: 10,
            costume_minutes: 10,
        }
    }
}

impl Timing {
    /// A song for each heat of each dance, the gaps between them, and the gap before the next round.
    pub fn round_length(&self, heats: usize, dances: usize) -> Seconds {
        let songs = Seconds::from(u16::try_from(heats.saturating_mul(dances)).unwrap_or(u16::MAX).max(1));
        songs * Seconds::from(self.song_seconds)
            + (songs - 1) * Seconds::from(self.song_gap_seconds)
            + Seconds::from(self.round_gap_seconds)
    }

    pub(super) fn rest(&self) -> Seconds {
        Seconds::from(self.rest_minutes) * 60
    }

    pub(super) fn costume_change(&self) -> Seconds {
        Seconds::from(self.costume_minutes) * 60
    }
}
