use chrono::{DateTime, Utc};
use uuid::Uuid;

/// The outcome of a successful access check, kept so that a stream can end when the access is revoked or expires.
pub struct AccessCheck {
    /// The ids whose revocation ends the access: the session and account, the token, or the judge.
    pub depends_on: Vec<Uuid>,
    /// The revision at which the access was checked.
    pub checked_at: i64,
    pub expires_at: Option<DateTime<Utc>>,
}

impl AccessCheck {
    pub fn has_expired(&self, now: DateTime<Utc>) -> bool {
        self.expires_at.is_some_and(|end| end <= now)
    }
}
