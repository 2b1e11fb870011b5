//! The conversation with a mail server. lettre's own transport does not say which command was refused, and that
//! decides whether a refusal is final.

use std::net::IpAddr;
use std::time::Duration;

use anyhow::{Context, bail};
use lettre::Address;
use lettre::transport::smtp::authentication::{Credentials, DEFAULT_MECHANISMS};
use lettre::transport::smtp::client::{AsyncSmtpConnection, TlsParameters};
use lettre::transport::smtp::commands::{Data, Mail, Rcpt};
use lettre::transport::smtp::extension::{ClientId, Extension, MailParameter};
use percent_encoding::percent_decode_str;
use tokio::time::timeout;
use url::Url;

use super::failure::{Failure, Stage};

const TIME_TO_BEGIN: Duration = Duration::from_secs(20);
/// Longer, since the server may have the message by then, and trying again would send it twice.
const TIME_TO_ACCEPT: Duration = Duration::from_secs(60);
const TIME_TO_QUIT: Duration = Duration::from_secs(2);

#[derive(Clone, Copy, Debug, PartialEq)]
enum Encryption {
    FromTheStart,
    /// STARTTLS, or nothing is sent.
    Required,
    IfOffered,
    /// With any certificate, as a relay nearby often has one of its own making. The alternative is no encryption.
    UnverifiedIfOffered,
}

pub struct SmtpServer {
    host: String,
    port: u16,
    encryption: Encryption,
    tls: TlsParameters,
    greeting: ClientId,
    credentials: Option<Credentials>,
}

impl SmtpServer {
    /// It greets with the URL's path, or else with `domain`.
    pub fn new(url: &str, domain: &str) -> anyhow::Result<Self> {
        let url = Url::parse(url)?;
        let host = url.host_str().context("it names no host")?.trim_matches(['[', ']']).to_owned();
        let choice = url.query_pairs().find(|(name, _)| name == "tls").map(|(_, value)| value);
        let (port, asked_for) = match (url.scheme(), choice.as_deref()) {
            ("smtps", _) => (465, Encryption::FromTheStart),
            ("smtp", Some("required")) => (587, Encryption::Required),
            ("smtp", Some("opportunistic")) => (587, Encryption::IfOffered),
            ("smtp", None) => (25, Encryption::UnverifiedIfOffered),
            ("smtp", Some(_)) => bail!("tls can only be required or opportunistic"),
            _ => bail!("it must begin with smtp:// or smtps://"),
        };
        let decoded = |text| percent_decode_str(text).decode_utf8().map(String::from);
        let credentials = match url.password() {
            Some(password) => Some(Credentials::new(decoded(url.username())?, decoded(password)?)),
            None => None,
        };
        let is_exposed = credentials.is_some() && !is_loopback(&host) && asked_for != Encryption::FromTheStart;
        let encryption = if is_exposed { Encryption::Required } else { asked_for };
        let tls = TlsParameters::builder(host.clone())
            .dangerous_accept_invalid_certs(encryption == Encryption::UnverifiedIfOffered)
            .build()?;

        let name = Some(url.path().trim_matches('/')).filter(|name| !name.is_empty()).unwrap_or(domain);
        let greeting = match name.trim_matches(['[', ']']).parse() {
            Ok(IpAddr::V4(address)) => ClientId::Ipv4(address),
            Ok(IpAddr::V6(address)) => ClientId::Ipv6(address),
            Err(_) => ClientId::Domain(name.to_owned()),
        };
        Ok(Self { host, port: url.port().unwrap_or(port), encryption, tls, greeting, credentials })
    }

    pub async fn send(&self, from: &Address, to: &Address, message: &[u8]) -> Result<(), Failure> {
        let mut connection = timeout(TIME_TO_BEGIN, self.begin(from, to)).await.map_err(|_| no_answer())??;
        let transfer = async {
            connection.command(Data).await?;
            connection.message(message).await
        };
        let answer = timeout(TIME_TO_ACCEPT, transfer).await.map_err(|_| no_answer())?;
        quit(connection).await;
        answer.map(drop).map_err(|error| Failure::of_smtp(&error, Stage::AfterRecipient, to))
    }

    /// Goes through all that comes before a message's text, for a recipient elsewhere, since a server may refuse
    /// only to relay. Returns whether the connection was encrypted.
    pub async fn check(&self, from: &Address) -> Result<bool, Failure> {
        let to = &Address::new("doctor", "example.com").map_err(|error| Failure::Temporary(error.to_string()))?;
        let mut connection = timeout(TIME_TO_BEGIN, self.connect(to)).await.map_err(|_| no_answer())??;
        let is_encrypted = connection.is_encrypted();
        let answer = timeout(TIME_TO_BEGIN, address(&mut connection, from, to)).await.map_err(|_| no_answer())?;
        quit(connection).await;
        match answer {
            // That recipient has no mailbox.
            Ok(()) | Err(Failure::Refused(_)) => Ok(is_encrypted),
            Err(failure) => Err(failure),
        }
    }

    async fn begin(&self, from: &Address, to: &Address) -> Result<AsyncSmtpConnection, Failure> {
        let mut connection = self.connect(to).await?;
        if let Err(failure) = address(&mut connection, from, to).await {
            quit(connection).await;
            return Err(failure);
        }
        Ok(connection)
    }

    /// Connects, encrypts and signs in.
    async fn connect(&self, to: &Address) -> Result<AsyncSmtpConnection, Failure> {
        let failed = |error| Failure::of_smtp(&error, Stage::BeforeRecipient, to);
        let (server, tls) = ((self.host.as_str(), self.port), self.tls.clone());
        let tls = Some(tls).filter(|_| self.encryption == Encryption::FromTheStart);
        let mut connection =
            AsyncSmtpConnection::connect_tokio1(server, None, &self.greeting, tls, None).await.map_err(failed)?;
        if connection.can_starttls() {
            connection.starttls(self.tls.clone(), &self.greeting).await.map_err(failed)?;
        } else if self.encryption == Encryption::Required {
            let cause = "The mail server does not offer encryption (STARTTLS), so nothing was sent to it.";
            return Err(Failure::Temporary(cause.to_owned()));
        }
        if let Some(credentials) = &self.credentials {
            let answer = connection.auth(DEFAULT_MECHANISMS, credentials).await;
            answer.map_err(|error| Failure::of_smtp(&error, Stage::SigningIn, to))?;
        }
        Ok(connection)
    }
}

/// Names the sender and the recipient.
async fn address(connection: &mut AsyncSmtpConnection, from: &Address, to: &Address) -> Result<(), Failure> {
    let takes_utf8 = connection.server_info().supports_feature(Extension::SmtpUtfEight);
    if !to.user().is_ascii() && !takes_utf8 {
        let cause = "The mail server cannot send to an address with accented or non-Latin letters before its @.";
        return Err(Failure::Refused(cause.to_owned()));
    }
    let needs_utf8 = !to.user().is_ascii() || !from.user().is_ascii();
    let options = Vec::from_iter((needs_utf8 && takes_utf8).then_some(MailParameter::SmtpUtfEight));
    let answer = connection.command(Mail::new(Some(from.clone()), options)).await;
    answer.map_err(|error| Failure::of_smtp(&error, Stage::BeforeRecipient, to))?;
    let answer = connection.command(Rcpt::new(to.clone(), Vec::new())).await;
    answer.map(drop).map_err(|error| Failure::of_smtp(&error, Stage::AfterRecipient, to))
}

/// The outcome is known by now, so it does not matter how this ends.
async fn quit(mut connection: AsyncSmtpConnection) {
    let _ = timeout(TIME_TO_QUIT, connection.abort()).await;
}

fn no_answer() -> Failure {
    Failure::Temporary("The mail server did not answer in time.".to_owned())
}

fn is_loopback(host: &str) -> bool {
    host.eq_ignore_ascii_case("localhost") || host.parse().is_ok_and(|address: IpAddr| address.is_loopback())
}

#[cfg(test)]
mod tests {
    use super::Encryption::*;
    use super::*;

    #[test]
    fn a_password_needs_verified_encryption_anywhere_but_on_loopback() {
        for (url, port, encryption) in [
            ("smtps://user:secret@mail.example.test", 465, FromTheStart),
            ("smtp://mail.example.test?tls=required", 587, Required),
            ("smtp://user:secret@mail.example.test", 25, Required),
            ("smtp://user:secret@mail.example.test?tls=opportunistic", 587, Required),
            ("smtp://user:secret@192.0.2.1:2525", 2525, Required),
            ("smtp://user:secret@localhost.example.test", 25, Required),
            ("smtp://user:secret@127.0.0.1.example.test", 25, Required),
            ("smtp://user:secret@localhost", 25, UnverifiedIfOffered),
            ("smtp://user:secret@127.0.0.1", 25, UnverifiedIfOffered),
            ("smtp://user:secret@[::1]", 25, UnverifiedIfOffered),
            ("smtp://relay.example.test", 25, UnverifiedIfOffered),
            ("smtp://relay.example.test?tls=opportunistic", 587, IfOffered),
        ] {
            let server = SmtpServer::new(url, "example.test").unwrap();
            assert_eq!((server.port, server.encryption), (port, encryption), "{url}");
        }
    }

    #[test]
    fn it_greets_with_the_senders_domain_unless_the_url_gives_a_name() {
        let greeting = |url, domain| SmtpServer::new(url, domain).unwrap().greeting.to_string();
        assert_eq!(greeting("smtp://localhost", "example.test"), "example.test");
        assert_eq!(greeting("smtp://localhost/node.example.test", "example.test"), "node.example.test");
        assert_eq!(greeting("smtp://localhost", "192.0.2.1"), "[192.0.2.1]");
    }
}
