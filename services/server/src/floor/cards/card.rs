use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use crate::kernel::ids::{CardId, DanceId, DeviceId, EntryId, OfficialId, RoundId};

#[derive(Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = CardReceipt)]
pub struct Card {
    pub id: CardId,
    pub round_id: RoundId,
    pub judge_id: OfficialId,
    pub dance_id: Option<DanceId>,
    pub standing: CardStanding,
    /// Set if the card counts or once did.
    pub version: Option<i32>,
    pub held_because: Option<HeldBecause>,
    pub source: Source,
    /// The entries recalled, or all of a final's from first to last.
    pub marks: Vec<EntryId>,
    pub field_version: i32,
    pub received_at: DateTime<Utc>,
    #[serde(skip)]
    pub device_id: Option<DeviceId>,
    #[serde(skip)]
    pub sequence: Option<i64>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema, sqlx::Type)]
#[serde(rename_all = "camelCase")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum CardStanding {
    Counted,
    /// A later card has taken its place.
    Superseded,
    /// Waiting for the scrutineer.
    Held,
    /// The card was held, and the scrutineer accepted it, which made a copy that counts.
    Accepted,
    Dismissed,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema, sqlx::Type)]
#[serde(rename_all = "camelCase")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum HeldBecause {
    RoundNotRunning,
    AfterPosting,
    /// A couple joined or left the round after the judge's device last loaded it.
    FieldChanged,
    NotOnPanel,
    AgainstPaper,
    /// It would replace a card that its sender had not seen.
    OtherDevice,
    /// Another device has taken over from its sender.
    ReplacedDevice,
    RevokedLink,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, ToSchema, sqlx::Type)]
#[serde(rename_all = "camelCase")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum Source {
    Phone,
    Paper,
}
