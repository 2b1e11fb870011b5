use std::fmt;
use std::iter::Sum;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

/// A place, or a sum of places.
///
/// Tied couples share the mean of consecutive places, which is always a whole number of halves,
/// so halves are what is stored and nothing is ever rounded.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub struct Place(u32);

impl Place {
    pub const fn whole(place: u32) -> Self {
        Self(place.saturating_mul(2))
    }

    pub const fn from_halves(halves: u32) -> Self {
        Self(halves)
    }

    /// The mean of `couples` consecutive places, of which `best` is the first.
    pub(crate) const fn shared(best: u32, couples: usize) -> Self {
        Self(2 * best + couples as u32 - 1)
    }

    pub(crate) const fn down(self, places: u32) -> Self {
        Self(self.0.saturating_add(places.saturating_mul(2)))
    }

    pub const fn halves(self) -> u32 {
        self.0
    }
}

/// A place as people say it: "4th", or "tied for 1st".
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rank {
    /// The best of the places that are shared.
    pub best: u32,
    pub tied: bool,
}

impl Place {
    /// What this place is called, among the `places` of its final, which include it and no disqualified couple's.
    pub fn rank_among(self, places: &[Self]) -> Rank {
        let sharing = places.iter().filter(|&&place| place == self).count().max(1) as u32;
        // A tie spans an even number of halves each way or an odd one, as its place is whole or not. If the count does
        // not fit, a penalty took a couple out of the tie, or moved one down onto a place that was taken.
        let reach = sharing - 1 + (self.0 + sharing + 1) % 2;
        let span = self.0.saturating_sub(reach)..=self.0 + reach;
        let is_own = *span.start() > 0 && places.iter().all(|&other| other == self || !span.contains(&other.0));
        Rank { best: if is_own { span.start() / 2 } else { self.0 / 2 }, tied: sharing > 1 }
    }
}

impl Sum for Place {
    fn sum<I: Iterator<Item = Self>>(places: I) -> Self {
        Self(places.map(Self::halves).sum())
    }
}

impl From<Place> for f64 {
    fn from(place: Place) -> Self {
        f64::from(place.0) / 2.0
    }
}

impl fmt::Display for Place {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f64::from(*self).fmt(f)
    }
}

impl Serialize for Place {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.serialize_f64((*self).into())
    }
}

impl<'de> Deserialize<'de> for Place {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let halves = f64::deserialize(deserializer)? * 2.0;
        if halves.fract() == 0.0 && (0.0..=f64::from(i32::MAX)).contains(&halves) {
            Ok(Self(halves as u32))
        } else {
            Err(de::Error::custom("a place is a whole number or a half"))
        }
    }
}
