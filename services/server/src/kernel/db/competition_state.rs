//! Whether a competition can be read and changed.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::kernel::error::{Error, Result};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema, sqlx::Type)]
#[serde(rename_all = "camelCase")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum CompetitionState {
    Active,
    /// It is being run on a laptop. Its site follows that, and cannot be changed here.
    Lent,
    /// Its site refuses every request.
    Suspended,
    /// Its site can be read but not changed.
    Archived,
    /// Its site is gone, and its data will be deleted after a grace period.
    Deleting,
}

impl CompetitionState {
    pub fn label(self) -> &'static str {
        match self {
            Self::Active => "active",
            Self::Lent => "lent to a laptop",
            Self::Suspended => "suspended",
            Self::Archived => "archived",
            Self::Deleting => "due for deletion",
        }
    }

    pub fn require_readable(self) -> Result<()> {
        match self {
            Self::Active | Self::Lent | Self::Archived => Ok(()),
            // A 503, so that a judge's phone keeps its cards and tries again.
            Self::Suspended => {
                Err(Error::unavailable("This competition is suspended.").with_code("competition_suspended"))
            }
            Self::Deleting => Err(Error::unknown_competition()),
        }
    }

    pub fn require_writable(self) -> Result<()> {
        match self {
            Self::Archived => {
                Err(Error::conflict("archived", "This competition is archived, so it cannot be changed."))
            }
            Self::Lent => Err(Error::conflict(
                "lent",
                "This competition is being run on a laptop at its venue, so it cannot be changed here.",
            )),
            _ => self.require_readable(),
        }
    }
}
