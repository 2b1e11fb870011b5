//! Hands each job to the code that does it.

use std::time::Duration;

use chrono::TimeDelta;
use serde_json::Value;

use super::mail::keep_sending;
use super::prune::keep_pruning;
use crate::competition::{competitions, photos};
use crate::kernel::app::App;
use crate::kernel::jobs::{self, CLEANING, SIMULATING, Task};
use crate::office::{edit_people, removed_names};
use crate::platform::rehearsal;

const CHECK_EVERY: Duration = Duration::from_millis(500);

/// Does jobs and sends mail until the node stops. Each kind has its own lane, so that an S3 store that hangs holds
/// up no mail, and the other way round.
pub async fn work(app: App) {
    let lane = async |kinds| loop {
        match jobs::do_next(&app.store, kinds, async |task| run(&app, task).await).await {
            Ok(true) => continue,
            Ok(false) => {}
            Err(error) => tracing::warn!(%error, "cannot reach the job queue"),
        }
        tokio::time::sleep(CHECK_EVERY).await;
    };
    app.stopping
        .run_until_cancelled(async {
            tokio::join!(keep_sending(&app), lane(CLEANING), lane(SIMULATING), keep_pruning(&app.store))
        })
        .await;
}

/// Runs one job, and returns how soon to run it again, if at all.
pub async fn run(app: &App, task: Value) -> anyhow::Result<Option<TimeDelta>> {
    let done = match serde_json::from_value(task)? {
        Task::Simulate { competition, run } => {
            return Ok(rehearsal::simulate(&app.store, competition, run)
                .await?
                .then_some(TimeDelta::milliseconds(900)));
        }
        Task::FollowAddress { account } => Ok(edit_people::follow_address(&app.store, account).await?),
        Task::FinishNameRemovals { competition } => Ok(removed_names::finish_removals(&app.store, competition).await?),
        Task::RemovePhoto { competition, photo } => photos::remove_unless_used(app, competition, photo).await,
        Task::Purge { competition } => Ok(competitions::purge(&app.store, competition).await?),
        Task::RemoveAllPhotos { competition } => app.services.photos.remove_all(competition).await,
    };
    done.map(|()| None)
}
