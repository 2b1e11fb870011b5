use chrono::{DateTime, Utc};
use uuid::Uuid;

/// What a permission rested on when it was checked, so that a stream can end when that does.
pub struct Pass {
    /// The session and account, the token, or the judge.
    pub rests_on: Vec<Uuid>,
    /// The revision at which the database agreed.
    pub checked_at: i64,
    pub expires_at: Option<DateTime<Utc>>,
}

impl Pass {
    pub fn has_expired(&self, now: DateTime<Utc>) -> bool {
        self.expires_at.is_some_and(|end| end <= now)
    }
}
