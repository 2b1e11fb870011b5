//! Sends the letters that are due, several at a time.

use std::collections::HashMap;
use std::time::Duration;

use chrono::TimeDelta;
use tokio::task::JoinSet;

use crate::competition::competitions::{self, Practice};
use crate::identity::{accounts, staff};
use crate::kernel::app::App;
use crate::kernel::db::TenantTx;
use crate::kernel::directory;
use crate::kernel::error::{Error, Result};
use crate::kernel::letters::queue::{Attempt, LEASE, Lane, Outcome};
use crate::kernel::letters::{self, Draft, LetterKind};
use crate::kernel::mail::{Content, Failure, Link, Message, Sender};
use crate::money::delivery;
use crate::office::mail_links;

const CHECK_EVERY: Duration = Duration::from_millis(500);
const PRUNE_EVERY: TimeDelta = TimeDelta::hours(1);
const HELD: &str = "mail_held";

/// Mail servers allow a sender only a few connections. Bulk mail leaves one of them free for sign-in links.
const MOST_AT_ONCE: usize = 4;

pub async fn keep_sending(app: &App) {
    if app.services.mailer.is_configured() {
        tokio::join!(send_what_is_due(app), keep_pruning_outbox(app));
    }
}

async fn send_what_is_due(app: &App) {
    let (mut urgent, mut bulk) = (Lane::new(true), Lane::new(false));
    // Each task's letter, and whether it is bulk mail.
    let (mut tasks, mut in_hand) = (JoinSet::new(), HashMap::new());
    loop {
        while in_hand.len() < MOST_AT_ONCE {
            let (letters, are_bulk): (Vec<_>, Vec<bool>) = in_hand.values().copied().unzip();
            let has_room_for_bulk = are_bulk.into_iter().filter(|&is_bulk| is_bulk).count() < MOST_AT_ONCE - 1;
            let next = async {
                Ok::<_, anyhow::Error>(match urgent.take(&app.store, &letters).await? {
                    Some(attempt) => Some((attempt, false)),
                    None if has_room_for_bulk => bulk.take(&app.store, &letters).await?.map(|attempt| (attempt, true)),
                    None => None,
                })
            };
            match next.await {
                Ok(Some((attempt, is_bulk))) => {
                    let letter = attempt.letter;
                    in_hand.insert(tasks.spawn(try_letter(app.clone(), attempt)).id(), (letter, is_bulk));
                }
                Ok(None) => break,
                Err(error) => {
                    tracing::warn!(%error, "cannot reach the mail queue");
                    break;
                }
            }
        }
        tokio::select! {
            Some(ended) = tasks.join_next_with_id() => {
                in_hand.remove(&ended.map_or_else(|error| error.id(), |(task, ())| task));
            }
            () = tokio::time::sleep(CHECK_EVERY) => {}
        }
    }
}

/// If the outcome cannot be recorded, the letter is taken again when its lease ends.
async fn try_letter(app: App, attempt: Attempt) {
    let work = async {
        let outcome = outcome(&app, &attempt).await;
        if let Outcome::Refused(cause) | Outcome::Stale(cause) | Outcome::Failed(cause) = &outcome {
            tracing::warn!(letter = %attempt.letter, "a letter was not sent. {cause}");
        }
        Ok::<_, anyhow::Error>(attempt.record(&app.store, &outcome).await?)
    };
    let recorded = tokio::time::timeout(LEASE.to_std().unwrap_or_default(), work).await;
    if let Err(error) = recorded.unwrap_or_else(|late| Err(late.into())) {
        tracing::warn!(letter = %attempt.letter, %error, "cannot record what became of a letter");
    }
}

async fn outcome(app: &App, attempt: &Attempt) -> Outcome {
    match compose(app, attempt).await {
        Ok(Some(message)) => match app.services.mailer.send(&message).await {
            Ok(()) => Outcome::Sent,
            Err(Failure::Refused(cause)) => Outcome::Refused(cause),
            Err(Failure::Temporary(cause)) => Outcome::Failed(cause),
        },
        Ok(None) => Outcome::Withdrawn,
        Err(error) if error.code() == "link_invalid" => Outcome::Stale(error.detail().to_owned()),
        Err(error) if error.code() == HELD => Outcome::Failed(error.detail().to_owned()),
        Err(error) => {
            tracing::warn!(letter = %attempt.letter, %error, "cannot compose a letter");
            Outcome::Failed("The server could not read it from its database.".to_owned())
        }
    }
}

/// Adds the link and the sender. Returns `None` if the letter, or what it is about, is gone.
async fn compose(app: &App, attempt: &Attempt) -> Result<Option<Message>> {
    let mut tx = app.store.write_unlocked(attempt.competition).await?;
    let Some(draft) = attempt.draft(&mut tx).await? else { return Ok(None) };
    let (id, to, sender) = (draft.id, draft.to.clone(), sender(app, &mut tx).await?);
    let content = match draft.kind {
        LetterKind::AccountLink => accounts::compose_account_link(app, &mut tx, &sender, draft).await?,
        LetterKind::Invitation => staff::compose_invitation(app, &mut tx, &sender, draft).await?,
        LetterKind::Invoice => delivery::compose_invoice(app, &mut tx, &sender, draft).await?,
        LetterKind::SignIn | LetterKind::Registration | LetterKind::Dancer | LetterKind::Captain => {
            Some(mail_links::compose(app, &mut tx, &sender, draft).await?)
        }
        LetterKind::Notice => Some(compose_notice(&sender, draft)),
    };
    tx.commit().await?;
    Ok(content.map(|content| Message { id, date: app.store.clock.now(), to, sender, content }))
}

async fn sender(app: &App, tx: &mut TenantTx) -> Result<Sender> {
    if tx.competition() == letters::platform() {
        return Ok(Sender::platform(app.config.platform_origin()));
    }
    let state = directory::current(tx).await?.state;
    if state.require_readable().is_err() {
        return Err(Error::conflict(HELD, format!("No mail is sent while the competition is {}.", state.label())));
    }
    let competition = competitions::load(tx).await?;
    let suffix = if competition.practice == Some(Practice::Rehearsal) { " (rehearsal)" } else { "" };
    Ok(Sender {
        name: competition.full_name + suffix,
        color: competition.primary_color,
        reply_to: competition.contact_email,
        origin: app.config.competition_origin(&competition.slug),
        time_zone: competition.time_zone,
        is_platform: false,
    })
}

fn compose_notice(sender: &Sender, Draft { subject, body, path, .. }: Draft) -> Content {
    let link = path.map(|path| Link { label: "Open", url: format!("{}{path}", sender.origin), note: String::new() });
    Content { subject: if sender.is_platform { subject } else { sender.sign(&subject) }, body, link }
}

async fn keep_pruning_outbox(app: &App) {
    loop {
        let now = app.store.clock.now();
        if let Err(error) = app.services.mailer.prune(now).await {
            tracing::warn!(%error, "cannot prune the outbox");
        }
        while app.store.clock.now() - now < PRUNE_EVERY {
            tokio::time::sleep(Duration::from_secs(1)).await;
        }
    }
}
