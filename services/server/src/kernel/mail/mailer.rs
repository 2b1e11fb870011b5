use std::path::{Path, PathBuf};

use anyhow::{Context, bail};
use chrono::{DateTime, Utc};
use lettre::message::Mailbox;
use serde::Serialize;
use tokio::task::spawn_blocking;
use utoipa::ToSchema;

use super::failure::Failure;
use super::message::Message;
use super::mime::{self, Encoding};
use super::outbox;
use super::smtp::SmtpServer;

#[derive(Clone, Copy, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum MailRoute {
    Smtp,
    /// Files in the data folder.
    Outbox,
    /// Mail waits in the queue until a route is configured.
    None,
}

pub struct Mailer {
    from: Mailbox,
    transport: Transport,
}

enum Transport {
    Smtp(SmtpServer),
    Outbox(PathBuf),
    None,
}

impl Mailer {
    pub fn new(from: &str, smtp_url: Option<&str>, data_folder: Option<&Path>) -> anyhow::Result<Self> {
        let from = from.parse::<Mailbox>().ok();
        let from = from.and_then(|from| Some(Mailbox::new(from.name, mime::address(from.email.as_ref())?)));
        let from = from.context("FLOORCRAFT_MAIL_FROM is not an email address")?;
        let transport = match (smtp_url, data_folder) {
            (Some(url), _) => Transport::Smtp(
                SmtpServer::new(url, from.email.domain())
                    .context("SMTP_URL is not a mail server's address (smtps://user:password@host)")?,
            ),
            (None, Some(folder)) => Transport::Outbox(folder.join("outbox")),
            (None, None) => Transport::None,
        };
        Ok(Self { from, transport })
    }

    pub(crate) fn route(&self) -> MailRoute {
        match self.transport {
            Transport::Smtp(_) => MailRoute::Smtp,
            Transport::Outbox(_) => MailRoute::Outbox,
            Transport::None => MailRoute::None,
        }
    }

    pub(crate) fn is_configured(&self) -> bool {
        !matches!(self.transport, Transport::None)
    }

    /// Does what sending does, short of leaving a message, and says what it found.
    pub(crate) async fn check(&self) -> anyhow::Result<&'static str> {
        Ok(match &self.transport {
            Transport::Smtp(server) => match server.check(&self.from.email).await? {
                true => "the server takes mail from our sender, over an encrypted connection",
                false => "the server takes mail from our sender, without encryption",
            },
            Transport::Outbox(folder) => {
                outbox::new_file(folder).with_context(|| format!("cannot write in {}", folder.display()))?;
                "not set, so mail goes to the data folder’s outbox"
            }
            Transport::None => bail!("not set, so mail waits in its queue"),
        })
    }

    pub(crate) async fn send(&self, message: &Message) -> Result<(), Failure> {
        let to = mime::address(&message.to).ok_or_else(|| Failure::Refused("It is not an email address.".into()))?;
        let encode = |encoding| {
            mime::encode(message, &self.from, &to, encoding)
                .map_err(|error| Failure::Temporary(format!("It could not be encoded: {error}")))
        };
        match &self.transport {
            Transport::Smtp(server) => server.send(&self.from.email, &to, &encode(Encoding::ForSmtp)?).await,
            Transport::Outbox(folder) => {
                let (folder, id, date, bytes) = (folder.clone(), message.id, message.date, encode(Encoding::Readable)?);
                let written = spawn_blocking(move || outbox::write(&folder, id, date, &bytes)).await;
                let path = written.unwrap_or_else(|error| Err(error.into())).map_err(|error| {
                    Failure::Temporary(format!("It could not be saved in the outbox: {}.", error.kind()))
                })?;
                tracing::info!("mail written to {}", path.display());
                Ok(())
            }
            Transport::None => Err(Failure::Temporary("This server has no mail set up.".into())),
        }
    }

    /// Deletes old files from the outbox.
    pub(crate) async fn prune(&self, now: DateTime<Utc>) -> anyhow::Result<()> {
        let Transport::Outbox(folder) = &self.transport else { return Ok(()) };
        let folder = folder.clone();
        Ok(spawn_blocking(move || outbox::prune(&folder, now)).await??)
    }
}
