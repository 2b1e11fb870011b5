use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::kernel::ids::{CompetitionId, Id, LetterId};
use crate::kernel::input::List;

pub(super) const MOST_AT_ONCE: usize = 5_000;

pub type LetterIds = List<LetterId, MOST_AT_ONCE>;

/// The id under which the platform's own letters are filed, as a competition's are under its id.
pub fn platform() -> CompetitionId {
    Uuid::nil().into()
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, Deserialize, ToSchema, sqlx::Type)]
#[serde(rename_all = "camelCase")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum LetterKind {
    /// A link about an account, from the platform.
    AccountLink,
    /// A sign-in link that someone asked for.
    SignIn,
    /// The link that confirms a form.
    Registration,
    /// Any other news for a dancer or a captain. It ends in a sign-in link.
    Dancer,
    /// The appointment of a captain.
    Captain,
    Invitation,
    Invoice,
    /// News for staff, an operator or someone who asked for a competition. It has no secret link.
    Notice,
}

impl LetterKind {
    /// Whether its reader is watching their inbox for it.
    pub(super) fn is_urgent(self) -> bool {
        matches!(self, Self::AccountLink | Self::SignIn | Self::Registration)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema, sqlx::Type)]
#[serde(rename_all = "camelCase")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum LetterState {
    Waiting,
    /// It has failed, and will be tried again.
    Retrying,
    /// The mail server has taken it.
    Sent,
    /// Its address takes no mail.
    Refused,
    /// It failed for three days, or its link ran out first.
    GivenUp,
}

/// What a letter is to say, short of its link.
pub struct Draft {
    pub id: LetterId,
    pub kind: LetterKind,
    /// The ticket, registration, invitation or payer.
    pub about: Option<Uuid>,
    pub to: String,
    pub subject: String,
    pub body: String,
    /// The page that a notice leads to.
    pub path: Option<String>,
}

impl Draft {
    pub fn new(kind: LetterKind, to: impl Into<String>, subject: impl Into<String>, body: impl Into<String>) -> Self {
        let (to, subject, body) = (to.into(), subject.into(), body.into());
        Self { id: LetterId::random(), kind, about: None, to, subject, body, path: None }
    }

    pub fn about(self, id: Uuid) -> Self {
        Self { about: Some(id), ..self }
    }

    pub fn leading_to(self, path: &str) -> Self {
        Self { path: Some(path.to_owned()), ..self }
    }
}

/// A letter as its sender sees it. Its text is left out, since that may be one dancer's words to another.
#[derive(Clone, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Letter {
    pub id: LetterId,
    pub kind: LetterKind,
    /// The id of its registration, invitation or payer.
    pub about: Option<Uuid>,
    pub to: String,
    pub subject: String,
    pub state: LetterState,
    /// Why its last attempt failed.
    pub cause: Option<String>,
    /// Whether someone has seen that it failed, so that it no longer asks for attention.
    pub dismissed: bool,
    pub written_at: DateTime<Utc>,
    /// When it was sent, or last tried.
    pub changed_at: DateTime<Utc>,
}
