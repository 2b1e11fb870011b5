//! An SMTP server on loopback that keeps what it is sent. It can refuse, hang and offer STARTTLS.

use std::path::PathBuf;
use std::process::Command;
use std::sync::Arc;

use mail_parser::MessageParser;
use parking_lot::Mutex;
use rustls::ServerConfig;
use rustls::pki_types::pem::PemObject;
use rustls::pki_types::{CertificateDer, PrivateKeyDer};
use tempfile::TempDir;
use tokio::io::{AsyncBufReadExt, AsyncRead, AsyncWrite, AsyncWriteExt, BufReader};
use tokio::net::{TcpListener, TcpStream};
use tokio_rustls::TlsAcceptor;

use super::eventually;

#[derive(Clone, Debug)]
pub struct Letter {
    pub to: String,
    pub from_name: String,
    pub subject: String,
    pub text: String,
    pub html: String,
    /// Its headers, as they were sent.
    pub head: String,
}

impl Letter {
    pub fn parse(raw: &[u8]) -> Self {
        let message = MessageParser::new().parse(raw).unwrap();
        Self {
            to: message.to().unwrap().first().unwrap().address().unwrap().to_owned(),
            subject: message.subject().unwrap().to_owned(),
            text: message.body_text(0).unwrap().into_owned(),
            html: message.body_html(0).unwrap().into_owned(),
            head: String::from_utf8_lossy(raw).split("\r\n\r\n").next().unwrap().to_owned(),
            from_name: message.from().unwrap().first().unwrap().name().unwrap().to_owned(),
        }
    }

    pub fn link_token(&self) -> &str {
        self.text.split_once("/confirm#").unwrap().1.split_whitespace().next().unwrap()
    }

    pub fn account_token(&self) -> &str {
        self.text.split_once("/auth/action#").unwrap().1.split_whitespace().next().unwrap()
    }

    pub fn invitation_token(&self) -> &str {
        self.text.split_once("/invitation#").unwrap().1.split_whitespace().next().unwrap()
    }
}

#[derive(Default)]
pub struct Mailbox {
    pub letters: Vec<Letter>,
    /// What to answer the next recipients with, before accepting any.
    pub refusals: Vec<&'static str>,
    /// What to answer every command that begins so. `.` is the end of a letter.
    pub answers: Vec<(&'static str, &'static str)>,
    /// A command that has one of these in it gets no answer, for as long as that is listed.
    pub hangs_on: Vec<&'static str>,
    pub takes_utf8: bool,
    /// Every command, and whether it came encrypted.
    pub commands: Vec<(String, bool)>,
}

#[derive(Clone, Copy, PartialEq)]
pub enum Tls {
    Never,
    Offered,
    FromTheStart,
}

pub struct SmtpServer {
    pub url: String,
    pub mailbox: Arc<Mutex<Mailbox>>,
    folder: TempDir,
}

impl SmtpServer {
    pub async fn start() -> Self {
        Self::with(Tls::Never).await
    }

    pub async fn with(tls: Tls) -> Self {
        let listener = TcpListener::bind("127.0.0.1:0").await.unwrap();
        let url = format!("smtp://{}", listener.local_addr().unwrap());
        let server = Self { url, mailbox: Arc::default(), folder: TempDir::new().unwrap() };
        let (mailbox, acceptor) = (server.mailbox.clone(), (tls != Tls::Never).then(|| server.make_certificate()));
        tokio::spawn(async move {
            while let Ok((socket, _)) = listener.accept().await {
                tokio::spawn(serve(socket, tls, acceptor.clone(), mailbox.clone()));
            }
        });
        server
    }

    /// Its own certificate, which nothing trusts unless told to.
    pub fn certificate(&self) -> PathBuf {
        self.folder.path().join("certificate.pem")
    }

    fn make_certificate(&self) -> TlsAcceptor {
        let args = "req -x509 -newkey ec -pkeyopt ec_paramgen_curve:P-256 -nodes -keyout key.pem -out certificate.pem \
                    -subj /CN=stand-in -addext subjectAltName=IP:127.0.0.1 -addext basicConstraints=critical,CA:FALSE";
        let made = Command::new("openssl").args(args.split_whitespace()).current_dir(&self.folder).output().unwrap();
        assert!(made.status.success(), "{made:?}");
        let key = PrivateKeyDer::from_pem_file(self.folder.path().join("key.pem")).unwrap();
        #[expect(deprecated)]
        let config = ServerConfig::builder_with_provider(rustls::crypto::ring::default_provider().into());
        let config = config.with_safe_default_protocol_versions().unwrap().with_no_client_auth();
        let chain = vec![CertificateDer::from_pem_file(self.certificate()).unwrap()];
        Arc::new(config.with_single_cert(chain, key).unwrap()).into()
    }

    /// Each command so far that begins so, and whether it came encrypted.
    pub fn heard(&self, start: &str) -> Vec<(String, bool)> {
        self.mailbox.lock().commands.iter().filter(|(command, _)| command.starts_with(start)).cloned().collect()
    }

    /// Waits until it has taken this many letters in all.
    pub async fn letters(&self, count: usize) -> Vec<Letter> {
        eventually("the letters arrive", async || self.mailbox.lock().letters.len() >= count).await;
        self.mailbox.lock().letters.clone()
    }
}

async fn serve(
    mut socket: TcpStream,
    tls: Tls,
    acceptor: Option<TlsAcceptor>,
    mailbox: Arc<Mutex<Mailbox>>,
) -> std::io::Result<()> {
    const GREETING: &[u8] = b"220 localhost\r\n";
    if tls != Tls::FromTheStart {
        socket.write_all(GREETING).await?;
        converse(&mut socket, tls, false, &mailbox).await?;
    }
    let Some(acceptor) = acceptor else { return Ok(()) };
    let mut socket = acceptor.accept(socket).await?;
    if tls == Tls::FromTheStart {
        socket.write_all(GREETING).await?;
    }
    converse(socket, tls, true, &mailbox).await
}

/// Answers until the client leaves or starts TLS.
async fn converse(
    socket: impl AsyncRead + AsyncWrite + Unpin,
    tls: Tls,
    is_encrypted: bool,
    mailbox: &Mutex<Mailbox>,
) -> std::io::Result<()> {
    let mut lines = BufReader::new(socket).lines();
    let fixed = |command: &str| mailbox.lock().answers.iter().find(|one| command.starts_with(one.0)).map(|one| one.1);
    while let Some(command) = lines.next_line().await? {
        mailbox.lock().commands.push((command.clone(), is_encrypted));
        while mailbox.lock().hangs_on.iter().any(|part| command.contains(part)) {
            tokio::time::sleep(std::time::Duration::from_millis(10)).await;
        }
        let starttls = if tls == Tls::Offered && !is_encrypted { "250-STARTTLS\r\n" } else { "" };
        let utf8 = if mailbox.lock().takes_utf8 { "250-SMTPUTF8\r\n" } else { "" };
        let extensions = format!("250-localhost\r\n{starttls}{utf8}250 AUTH PLAIN");
        let answer = match (fixed(&command), command.get(..4)) {
            (Some(answer), _) => answer,
            (_, Some("EHLO")) => &extensions,
            (_, Some("STAR")) => return lines.get_mut().write_all(b"220 go on\r\n").await,
            (_, Some("AUTH")) => "235 welcome",
            (_, Some("RCPT")) => mailbox.lock().refusals.pop().unwrap_or("250 ok"),
            (_, Some("QUIT")) => "221 bye",
            (_, Some("DATA")) => {
                lines.get_mut().write_all(b"354 go on\r\n").await?;
                let mut raw = String::new();
                while let Some(line) = lines.next_line().await?.filter(|line| line != ".") {
                    assert!(line.len() <= 998, "a line is too long for SMTP");
                    raw += &format!("{}\r\n", line.strip_prefix('.').unwrap_or(&line));
                }
                fixed(".").unwrap_or_else(|| {
                    mailbox.lock().letters.push(Letter::parse(raw.as_bytes()));
                    "250 queued"
                })
            }
            _ => "250 ok",
        };
        lines.get_mut().write_all(format!("{answer}\r\n").as_bytes()).await?;
    }
    Ok(())
}
