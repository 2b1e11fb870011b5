//! What a ticket is for. It is stored as JSON.

use chrono::TimeDelta;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::kernel::ids::{BrowserId, CompetitionId, SessionId};
use crate::kernel::oauth::{Identity, Provider, ProviderEmail};

#[derive(Serialize, Deserialize)]
pub struct Handover {
    pub session: SessionId,
    /// The competition whose host receives the session. `None` is the platform.
    pub to: Option<CompetitionId>,
    pub browser: BrowserId,
}

#[derive(Clone, Copy, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = AccountLinkMode)]
pub enum Mode {
    SignIn,
    SignUp,
    ResetPassword,
    VerifyEmail,
    VerifyAndChangeEmail,
    RecoverEmail,
    RevertSecondFactorAddition,
}

impl Mode {
    /// How long a link works, from when it is mailed.
    pub fn lifetime(self) -> TimeDelta {
        match self {
            Self::SignIn | Self::SignUp | Self::ResetPassword => TimeDelta::hours(1),
            Self::VerifyEmail | Self::VerifyAndChangeEmail => TimeDelta::days(1),
            Self::RevertSecondFactorAddition => TimeDelta::days(3),
            Self::RecoverEmail => TimeDelta::days(7),
        }
    }
}

#[derive(Serialize, Deserialize)]
pub struct MailedLink {
    pub mode: Mode,
    pub email: String,
    pub next: Option<String>,
}

#[derive(Clone, Copy, Default, PartialEq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum Intent {
    #[default]
    SignIn,
    Link,
    Reauthenticate,
}

#[derive(Serialize, Deserialize)]
pub struct Attempt {
    pub provider: Provider,
    pub intent: Intent,
    pub browser: BrowserId,
    pub next: String,
}

/// Someone whom a provider vouched for, and who has yet to show which account is theirs.
#[derive(Serialize, Deserialize)]
pub struct PendingIdentity {
    #[serde(flatten)]
    pub identity: Identity,
    pub email: Option<ProviderEmail>,
}

#[derive(Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Purpose {
    Link(MailedLink),
    Handover(Handover),
    Attempt(Attempt),
    Identity(PendingIdentity),
}
