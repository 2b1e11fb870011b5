//! Hands each job to the code that does it.

use std::time::Duration;

use chrono::TimeDelta;
use serde_json::Value;

use super::prune::keep_pruning;
use crate::competition::{competitions, photos};
use crate::identity::{accounts, staff};
use crate::kernel::app::App;
use crate::kernel::jobs::{self, CLEANING, MAIL, SIMULATING, Task};
use crate::money::delivery;
use crate::office::{edit_people, mail_links, notices};
use crate::platform::rehearsal;

const CHECK_EVERY: Duration = Duration::from_millis(500);

/// Does jobs until the node stops. Each kind has its own lane, so that an S3 store that hangs holds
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
    let mail = if app.services.mailer.is_configured() { MAIL } else { &[] };
    app.stopping
        .run_until_cancelled(async {
            tokio::join!(lane(mail), lane(CLEANING), lane(SIMULATING), keep_pruning(&app.store))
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
        Task::Send { letter } => app.services.mailer.send(&letter).await,
        Task::SendTicket { ticket } => accounts::mail_ticket(app, ticket).await,
        Task::Invite { competition, invitation } => staff::mail_invitation(app, competition, invitation).await,
        Task::SendLink { competition, link, subject, text } => {
            mail_links::mail(app, competition, link, subject, &text).await
        }
        Task::SendInvoice { competition, payer, to, name } => {
            delivery::mail_invoice(app, competition, payer, to, &name).await
        }
        Task::ClaimWaits { competition } => notices::mail_admins_of_claim(app, competition).await,
        Task::FollowAddress { account } => Ok(edit_people::follow_address(&app.store, account).await?),
        Task::RemovePhoto { competition, photo } => photos::remove_unless_used(app, competition, photo).await,
        Task::Purge { competition } => Ok(competitions::purge(&app.store, competition).await?),
        Task::RemoveAllPhotos { competition } => app.services.photos.remove_all(competition).await,
    };
    done.map(|()| None)
}
