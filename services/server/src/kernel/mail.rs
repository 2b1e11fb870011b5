//! Sending mail. It is plain text, so nothing that a user typed can become markup.

use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, bail};
use chrono::{DateTime, Utc};
use lettre::message::header::{ContentTransferEncoding, ContentType};
use lettre::message::{Body, Mailbox};
use lettre::{AsyncFileTransport, AsyncSmtpTransport, AsyncTransport, Message, Tokio1Executor};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

const TIMEOUT: Duration = Duration::from_secs(20);

#[derive(Debug, Serialize, Deserialize)]
pub struct Letter {
    pub to: String,
    pub subject: String,
    pub text: String,
    pub written_at: DateTime<Utc>,
}

/// The mail server refused the letter for good, so trying again is pointless.
#[derive(Debug, thiserror::Error)]
#[error("the mail server refused it with {0}")]
pub struct Undeliverable(String);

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
    Smtp(AsyncSmtpTransport<Tokio1Executor>),
    Outbox(PathBuf),
    None,
}

impl Mailer {
    pub fn new(from: &str, smtp_url: Option<&str>, data_folder: Option<&Path>) -> anyhow::Result<Self> {
        let transport = match (smtp_url, data_folder) {
            (Some(url), _) => {
                let server = AsyncSmtpTransport::<Tokio1Executor>::from_url(url)
                    .context("SMTP_URL is not a mail server's address (smtps://user:password@host)")?;
                Transport::Smtp(server.timeout(Some(TIMEOUT)).build())
            }
            (None, Some(folder)) => Transport::Outbox(folder.join("outbox")),
            (None, None) => Transport::None,
        };
        Ok(Self { from: from.parse().context("FLOORCRAFT_MAIL_FROM is not an email address")?, transport })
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

    /// Connects and signs in, and sends nothing.
    pub(crate) async fn check(&self) -> anyhow::Result<()> {
        match &self.transport {
            Transport::Smtp(server) if !server.test_connection().await? => bail!("the mail server does not answer"),
            _ => Ok(()),
        }
    }

    /// Encodes a mail's text. A file in the outbox is read as it is, so its links must not be broken over lines.
    fn body(&self, text: &str) -> Body {
        match self.transport {
            Transport::Outbox(_) => {
                Body::dangerous_pre_encoded(text.replace('\n', "\r\n").into(), ContentTransferEncoding::EightBit)
            }
            _ => Body::new(text.to_owned()),
        }
    }

    pub(crate) async fn send(&self, letter: &Letter) -> anyhow::Result<()> {
        let message = Message::builder()
            .from(self.from.clone())
            .to(Mailbox::new(None, letter.to.parse().map_err(|_| Undeliverable("a bad address".to_owned()))?))
            .subject(&letter.subject)
            .date(letter.written_at.into())
            .message_id(Some(format!("<{}@{}>", uuid::Uuid::new_v4(), self.from.email.domain())))
            .header(ContentType::TEXT_PLAIN)
            .body(self.body(&letter.text))?;
        match &self.transport {
            // Only the code is passed on, since a server's words tend to repeat the address.
            Transport::Smtp(server) => server.send(message).await.map(drop).map_err(|error| match error.status() {
                // 550 to 554 are about the letter. Other refusals are about our settings, which can be mended.
                Some(code) if (550..=554).contains(&u16::from(code)) => Undeliverable(code.to_string()).into(),
                Some(code) => anyhow::anyhow!("the mail server answered {code}"),
                None => error.into(),
            }),
            Transport::Outbox(folder) => {
                tokio::fs::create_dir_all(folder).await?;
                let id = AsyncFileTransport::<Tokio1Executor>::new(folder).send(message).await?;
                tracing::info!("mail written to {}/{id}.eml", folder.display());
                Ok(())
            }
            Transport::None => bail!("SMTP_URL is not set"),
        }
    }
}
