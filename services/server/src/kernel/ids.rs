//! One type of id for each kind of thing, so that they cannot be mixed up.

use std::fmt;
use std::ops::Deref;

use serde::{Deserialize, Serialize};
use utoipa::openapi::{RefOr, Schema};
use utoipa::{PartialSchema, ToSchema};
use uuid::Uuid;

macro_rules! ids {
    ($($name:ident),* $(,)?) => {$(
        #[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, sqlx::Type)]
        #[sqlx(transparent)]
        pub struct $name(Uuid);

        impl Id for $name {}

        impl From<Uuid> for $name {
            fn from(id: Uuid) -> Self {
                Self(id)
            }
        }

        impl Deref for $name {
            type Target = Uuid;

            fn deref(&self) -> &Uuid {
                &self.0
            }
        }

        impl fmt::Display for $name {
            fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
                self.0.fmt(f)
            }
        }

        impl PartialSchema for $name {
            fn schema() -> RefOr<Schema> {
                utoipa::schema!(Uuid).into()
            }
        }

        impl ToSchema for $name {}
    )*};
}

pub trait Id: From<Uuid> {
    fn random() -> Self {
        Uuid::new_v4().into()
    }
}

ids! {
    AccountId, BrowserId, CardId, CompetitionId, DanceId, DeviceId, EntryId, EventId, FloorId, OfficialId, PersonId, RoundId,
    InvitationId,
    ItemId,
LineId,
    LetterId,
    PartnerRequestId,
    PayerId,
    RegistrationId, PhotoId, RequestId, ResultId, RulingId, SchoolId,
ScreenId,
TapId, SessionId, TicketId, TokenId,
}

/// A round is a schedule item with the same id.
impl From<RoundId> for ItemId {
    fn from(round: RoundId) -> Self {
        Self(round.0)
    }
}

impl From<ItemId> for RoundId {
    fn from(item: ItemId) -> Self {
        Self(item.0)
    }
}
