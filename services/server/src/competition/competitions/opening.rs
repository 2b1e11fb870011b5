//! The `openings` table. A new competition is unlisted and takes no entries until its organizer opens it.

use chrono::{DateTime, NaiveDateTime, Utc};
use serde::Serialize;
use serde_json::json;
use utoipa::ToSchema;

use crate::kernel::audit::Action;
use crate::kernel::clock;
use crate::kernel::error::Result;
use crate::kernel::operation::{Operation, Touched};

#[derive(Clone, Copy, Default, PartialEq, Serialize, ToSchema)]
pub struct Opening {
    /// Whether an organizer has confirmed the dates, the place and the time zone.
    pub confirmed: bool,
    /// When it opens by itself, as a wall-clock time in `timeZone`. That may have passed.
    pub at: Option<NaiveDateTime>,
}

impl Opening {
    pub fn has_passed(self, time_zone: &str, now: DateTime<Utc>) -> bool {
        self.at.is_some_and(|at| clock::instant(time_zone, at) <= now)
    }
}

/// Starts a new competition unopened.
pub(super) async fn hold(op: &mut Operation) -> Result<()> {
    save(op, Some(Opening::default())).await
}

/// With `None`, the competition is open from now on.
pub(super) async fn change(op: &mut Operation, old: Option<Opening>, new: Option<Opening>) -> Result<()> {
    if new == old {
        return Ok(());
    }
    save(op, new).await?;
    op.touch(Touched::Competition);
    match new.map(|opening| opening.at) {
        None => op.audit(Action::CompetitionOpened, json!({})),
        Some(None) => op.audit(Action::CompetitionUnopened, json!({})),
        Some(Some(at)) => {
            op.audit(Action::OpeningTimeSet, json!({ "time": at.format("%H:%M on %B %-d, %Y").to_string() }))
        }
    }
    Ok(())
}

async fn save(op: &mut Operation, opening: Option<Opening>) -> Result<()> {
    let write = match opening {
        None => sqlx::query!("delete from openings where competition_id = current_competition()"),
        Some(Opening { confirmed, at }) => sqlx::query!(
            "insert into openings (competition_id, confirmed, opens_at) values (current_competition(), $1, $2)
             on conflict (competition_id) do update set confirmed = $1, opens_at = $2",
            confirmed,
            at
        ),
    };
    write.execute(op.conn()).await?;
    Ok(())
}
