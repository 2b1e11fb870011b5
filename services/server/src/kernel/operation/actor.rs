//! Who an operation is done by.

use serde::{Deserialize, Serialize};
use uuid::Uuid;

use crate::kernel::ids::{AccountId, OfficialId, TokenId};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(tag = "kind", content = "id", rename_all = "camelCase")]
pub enum Actor {
    Account(AccountId),
    Token(TokenId),
    Judge(OfficialId),
    /// The command line, or the server itself.
    System,
    Operator(AccountId),
    /// Someone who is not signed in.
    Visitor,
}

impl Actor {
    pub fn id(self) -> Option<Uuid> {
        match self {
            Self::Account(id) | Self::Operator(id) => Some(*id),
            Self::Token(id) => Some(*id),
            Self::Judge(id) => Some(*id),
            Self::System | Self::Visitor => None,
        }
    }
}
