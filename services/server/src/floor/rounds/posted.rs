//! A round's result, as it was posted.

use std::collections::BTreeSet;

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use skating::{Place, Rank};
use utoipa::ToSchema;

use crate::kernel::ids::EntryId;

#[derive(Debug, Deserialize)]
pub struct Posted {
    pub at: DateTime<Utc>,
    /// When a place was last released.
    pub announced: Option<DateTime<Utc>>,
    pub corrected: Option<DateTime<Utc>>,
    /// `None` in a final.
    pub recalled: Option<BTreeSet<EntryId>>,
    /// Best first and then by number, released or not.
    pub placings: Vec<PostedPlace>,
}

#[derive(Debug, Deserialize)]
pub struct PostedPlace {
    pub entry: EntryId,
    pub place: Place,
    pub released: bool,
    pub disqualified: bool,
}

/// A couple's place in a final.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Serialize, ToSchema)]
pub struct FinalPlace {
    /// Tied couples share the mean of their places.
    #[schema(value_type = f64)]
    pub place: Place,
    /// The whole place that people say, which in a tie is the best of those shared: "tied for 1st".
    pub rank: u32,
    pub tied: bool,
    pub disqualified: bool,
}

impl FinalPlace {
    /// `all` has the place of each couple in the final, and whether it is disqualified.
    pub fn among(place: Place, disqualified: bool, all: impl IntoIterator<Item = (Place, bool)>) -> Self {
        let rivals = all.into_iter().filter(|&(_, is_out)| !is_out && !disqualified).map(|(place, _)| place);
        let Rank { best, tied } = place.rank_among(&rivals.collect::<Vec<_>>());
        Self { place, rank: best, tied, disqualified }
    }
}
