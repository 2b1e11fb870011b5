//! What travels in the change log and through Redis.

use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_json::value::RawValue;
use uuid::Uuid;

use crate::kernel::db::Head;
use crate::kernel::ids::CompetitionId;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Audience {
    Public,
    Judges,
    /// Admins, scrutineers and chairmen.
    Scrutiny,
    /// Any staff. They get the public's changes and the deck's, with no marks.
    Crew,
}

impl Audience {
    pub const ALL: [Self; 4] = [Self::Public, Self::Judges, Self::Scrutiny, Self::Crew];
}

/// One revision's [`Update`] for each audience that it concerns, already serialized.
#[derive(Debug, Default, Serialize, Deserialize)]
#[serde(default)]
pub struct Messages {
    pub public: Option<Box<RawValue>>,
    pub judges: Option<Box<RawValue>>,
    pub scrutiny: Option<Box<RawValue>>,
    pub crew: Option<Box<RawValue>>,
    /// Sessions, accounts, tokens and judges whose open streams must end.
    pub revoked: Vec<Uuid>,
}

impl Messages {
    pub fn to(&self, audience: Audience) -> Option<&RawValue> {
        match audience {
            Audience::Public => self.public.as_deref(),
            Audience::Judges => self.judges.as_deref(),
            Audience::Scrutiny => self.scrutiny.as_deref(),
            Audience::Crew => self.crew.as_deref(),
        }
    }
}

#[derive(Debug, Serialize, Deserialize)]
pub struct Envelope {
    pub competition: CompetitionId,
    pub head: Head,
    pub messages: Messages,
    pub made_at: DateTime<Utc>,
    /// Lets the receiving node continue the trace.
    pub trace_parent: Option<String>,
}
