use serde::{Deserialize, Serialize};

use crate::kernel::ids::{AccountId, CompetitionId, PhotoId};

/// A queued job. Each can safely be done twice, and holds no secret.
#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Task {
    /// Gives an account's new address to the people that it acts for. The database queues it.
    FollowAddress {
        account: AccountId,
    },
    /// Takes names that were removed before an upgrade out of notes, forms and mail. A migration queues it.
    FinishNameRemovals {
        competition: CompetitionId,
    },
    /// Advances a simulation, and repeats each second for as long as that run lasts.
    Simulate {
        competition: CompetitionId,
        run: i64,
    },
    /// Deletes a photo, unless it is in use by then.
    RemovePhoto {
        competition: CompetitionId,
        photo: PhotoId,
    },
    /// Deletes a competition for good, unless it has been restored by then.
    Purge {
        competition: CompetitionId,
    },
    RemoveAllPhotos {
        competition: CompetitionId,
    },
}
