use std::fmt;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// A dancer's side of a couple. The lead wears the number.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "sqlx", derive(sqlx::Type), sqlx(type_name = "text", rename_all = "lowercase"))]
pub enum DanceRole {
    Lead,
    Follow,
}

impl DanceRole {
    pub fn other(self) -> Self {
        match self {
            Self::Lead => Self::Follow,
            Self::Follow => Self::Lead,
        }
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Lead => "lead",
            Self::Follow => "follow",
        }
    }

    /// The lead and the follow, given whoever has this role and their partner.
    pub fn couple<T>(self, own: T, partner: T) -> (T, T) {
        match self {
            Self::Lead => (own, partner),
            Self::Follow => (partner, own),
        }
    }
}

impl fmt::Display for DanceRole {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(self.name())
    }
}
