use std::io::Write;
use std::net::SocketAddr;
use std::path::{Path, PathBuf};
use std::time::Duration;

use anyhow::{Context, ensure};
use ipnet::IpNet;
use nix::sys::resource::{Resource, getrlimit, setrlimit};
use tokio::net::{TcpListener, TcpSocket};
use url::Url;

use super::people::Passwords;
use super::support::{Storage, on_signal, say};
use crate::competition::officials;
use crate::identity::accounts;
use crate::kernel::app::{App, Services};
use crate::kernel::config::{Config, MOST_STREAMS};
use crate::kernel::db::{self, Database};
use crate::kernel::keys::{self, Keys};
use crate::kernel::mail::Mailer;
use crate::kernel::oauth::{ProviderArgs, Providers};
use crate::kernel::operation::Store;
use crate::kernel::photo_store::{PhotoStore, S3Args};
use crate::kernel::telemetry::Telemetry;
use crate::kernel::{directory, request};
use crate::node::{gauges, server, worker};
use crate::platform::{backups, demo, lending};

#[derive(clap::Args)]
pub struct ServeArgs {
    /// Add the competition `demo`, with invented people, unless it is there
    #[arg(long)]
    demo: bool,
    #[arg(long, env = "FLOORCRAFT_LISTEN", default_value = "127.0.0.1:8080", value_name = "ADDRESS")]
    pub(super) listen: SocketAddr,
    /// The platform's address, of which competitions are subdomains [default: http://localhost:PORT]
    #[arg(long, env = "FLOORCRAFT_PUBLIC_URL", value_name = "URL")]
    public_url: Option<Url>,
    /// Answer as this competition on any host name or address, for a venue's own network
    #[arg(long, env = "FLOORCRAFT_COMPETITION", value_name = "SLUG")]
    competition: Option<String>,
    /// Networks whose X-Forwarded-Host and X-Forwarded-For are believed, such as 10.0.0.0/8
    #[arg(long, env = "FLOORCRAFT_TRUSTED_PROXIES", value_delimiter = ',', value_name = "NETWORKS")]
    trusted_proxies: Vec<IpNet>,
    /// The key that signs sessions and judges' links; the same on every node [default: kept in the data folder]
    #[arg(long, env = "FLOORCRAFT_SECRET_KEY", value_name = "KEY", hide_env_values = true)]
    secret_key: Option<String>,
    /// The key that was in use until now, so that authenticator apps go on working. It is needed for one start
    #[arg(long, env = "FLOORCRAFT_PREVIOUS_SECRET_KEY", value_name = "KEY", hide_env_values = true)]
    previous_secret_key: Option<String>,
    /// Where the embedded database is backed up, best on another disk [default: backups, in the data folder]
    #[arg(long, env = "FLOORCRAFT_BACKUP_DIR", value_name = "DIR")]
    backup_dir: Option<PathBuf>,
    /// URL of a community chat, linked from every site's footer
    #[arg(long, env = "FLOORCRAFT_COMMUNITY_URL", value_name = "URL")]
    community_url: Option<Url>,
    /// The mail server, like smtps://user:password@host [default: files in the data folder's outbox]
    #[arg(long, env = "SMTP_URL", value_name = "URL", hide_env_values = true)]
    smtp_url: Option<String>,
    /// The sender of mail [default: no-reply at the platform's domain]
    #[arg(long, env = "FLOORCRAFT_MAIL_FROM", value_name = "ADDRESS")]
    mail_from: Option<String>,
    /// When told to stop, fail /readyz and go on serving for this long, so that a load balancer can notice
    #[arg(long, env = "FLOORCRAFT_DRAIN_SECONDS", default_value_t = 0, value_name = "SECONDS")]
    drain_seconds: u16,

    /// The most live streams that this node holds open
    #[arg(long, env = "FLOORCRAFT_MAX_STREAMS", default_value_t = MOST_STREAMS as u32, value_parser = clap::value_parser!(u32).range(1..=1_000_000), value_name = "COUNT")]
    max_streams: u32,

    #[command(flatten)]
    passwords: Passwords,

    #[command(flatten)]
    providers: ProviderArgs,

    #[command(flatten)]
    s3: S3Args,
    #[command(flatten)]
    pub(super) storage: Storage,
}

pub async fn serve(args: ServeArgs, telemetry: &Telemetry) -> anyhow::Result<()> {
    allow_many_connections();
    // Handle signals from the very start, so that even an early Ctrl-C stops the embedded database cleanly.
    let interrupted = on_signal()?;
    let listener = listen(args.listen).with_context(|| format!("cannot listen on {}", args.listen))?;
    let address = listener.local_addr()?;
    let config = args.config(address)?;

    let run = async |store: Store, database: &Database| {
        let services = args.services(&config, database.folder())?;
        warn_of_missing(&services);
        let app = App::new(store, Keys::new(&args.secret_key(database.folder())?)?, config, services);
        db::notice_restore(&app.store.pool()).await?;
        args.follow_key(&app).await?;
        let mut banner = format!("\n  Floorcraft    {}\n", app.config.platform_origin());
        if args.demo {
            banner += &demo_directions(&app).await.context("cannot set up the demo")?;
        }
        match &args.competition {
            Some(slug) => {
                banner += &venue_directions(&directory::named(&app.store.pool(), slug).await?.full_name, address)
            }
            None if accounts::has_operator(&app.store).await? => {}
            None => banner += &first_operator_directions(database),
        }
        say(format!("{banner}\nListening on {address}"))?;
        start_background_work(&app, telemetry);

        let (draining, stopping, drain) =
            (app.draining.clone(), app.stopping.clone(), Duration::from_secs(args.drain_seconds.into()));
        tokio::spawn(async move {
            interrupted.cancelled().await;
            draining.cancel();
            tokio::time::sleep(drain).await;
            stopping.cancel();
        });
        // A task of its own, since restarting the database blocks this one.
        let serving = tokio::spawn(server::serve(app.clone(), listener));
        let backing_up = async {
            match database.embedded().zip(app.config.backup_folder.as_deref()) {
                Some((embedded, folder)) => backups::keep_backing_up(&app.store, embedded, folder).await,
                None => std::future::pending().await,
            }
        };
        tokio::select! {
            served = serving => Ok(served??),
            moved = database.watch() => moved,
            () = backing_up => Ok(()),
        }
    };
    args.storage.creating(run).await
}

fn start_background_work(app: &App, telemetry: &Telemetry) {
    fn keep_doing<Work: Future<Output = ()> + Send + 'static>(app: &App, work: fn(App) -> Work) {
        let (app, connections) = (app.clone(), app.store.connections.clone());
        tokio::spawn(connections.restarting(move || Box::pin(work(app.clone()))));
    }
    tokio::spawn(app.store.connections.clone().watch());
    keep_doing(app, worker::work);
    keep_doing(app, watch_for_restores);
    keep_doing(app, lending::keep_sending);
    if telemetry.is_exporting_metrics() {
        keep_doing(app, gauges::sample);
    }
}

async fn watch_for_restores(app: App) {
    loop {
        if let Err(error) = db::notice_restore(&app.store.pool()).await {
            tracing::warn!(%error, "cannot check for a restore");
        }
        tokio::time::sleep(Duration::from_secs(1)).await;
    }
}

impl ServeArgs {
    pub(super) fn config(&self, address: SocketAddr) -> anyhow::Result<Config> {
        let port = address.port();
        let public_url = self.public_url.clone().map_or_else(|| format!("http://localhost:{port}").parse(), Ok)?;
        ensure!(
            matches!(public_url.scheme(), "http" | "https") && public_url.path() == "/",
            "FLOORCRAFT_PUBLIC_URL must be like https://example.org, with no path"
        );
        ensure!(
            self.community_url.as_ref().is_none_or(|url| matches!(url.scheme(), "http" | "https")),
            "FLOORCRAFT_COMMUNITY_URL must be a web address"
        );
        let data_folder = self.storage.database.folder()?;
        ensure!(
            data_folder.is_some() || self.backup_dir.is_none(),
            "FLOORCRAFT_BACKUP_DIR is for the embedded database. With DATABASE_URL, use pg_dump"
        );
        let backup_folder = self.backup_dir.clone().or_else(|| Some(data_folder?.join("backups")));
        Ok(Config {
            backup_folder: backup_folder.map(std::path::absolute).transpose()?,
            only_competition: self.competition.clone(),
            listening: Some(address),
            trusted_proxies: self.trusted_proxies.clone(),
            community_url: self.community_url.clone(),
            most_streams: self.max_streams as usize,
            password_policy: self.passwords.password_policy.clone(),
            ..Config::new(public_url)
        })
    }

    pub(super) fn services(&self, config: &Config, folder: Option<&Path>) -> anyhow::Result<Services> {
        let from = self.mail_from.clone().unwrap_or_else(|| format!("Floorcraft <no-reply@{}>", config.base_domain()));
        let mailer = Mailer::new(&from, self.smtp_url.as_deref(), folder)?;
        let photos = PhotoStore::new(&self.s3, folder)?;
        Ok(Services { mailer, photos, providers: Providers::new(&self.providers)? })
    }

    async fn follow_key(&self, app: &App) -> anyhow::Result<()> {
        let previous = self.previous_secret_key.as_deref().map(Keys::new).transpose();
        let previous = previous.context("FLOORCRAFT_PREVIOUS_SECRET_KEY")?;
        let left = accounts::follow_key(&app.store, &app.keys, previous.as_ref()).await?;
        if left > 0 {
            tracing::warn!(
                "{left} authenticators were set up under another secret key, and do not work until the server is \
                 started once with that key in FLOORCRAFT_PREVIOUS_SECRET_KEY"
            );
        }
        Ok(())
    }

    pub(super) fn secret_key(&self, folder: Option<&Path>) -> anyhow::Result<String> {
        if let Some(key) = &self.secret_key {
            return Ok(key.clone());
        }
        let folder = folder.context(
            "with DATABASE_URL, set FLOORCRAFT_SECRET_KEY too, to the same value on every node (`openssl rand -hex 32` makes one)",
        )?;
        stored_key(folder).with_context(|| format!("cannot keep the secret key in {}", folder.display()))
    }
}

fn warn_of_missing(services: &Services) {
    if !services.mailer.is_configured() {
        tracing::warn!("SMTP_URL is not set, so mail will wait in its queue");
    }
    if matches!(services.photos, PhotoStore::None) {
        tracing::warn!("S3_BUCKET is not set, so photos cannot be uploaded");
    }
}

fn stored_key(folder: &Path) -> std::io::Result<String> {
    let path = folder.join("secret.key");
    if !path.exists() {
        let mut file = tempfile::NamedTempFile::new_in(folder)?;
        file.write_all(keys::random_secret().as_bytes())?;
        file.as_file().sync_all()?;
        // If another process stored a key first, use that one.
        let _ = file.persist_noclobber(&path);
    }
    Ok(std::fs::read_to_string(path)?.trim().to_owned())
}

fn first_operator_directions(database: &Database) -> String {
    let program = std::env::args().next().unwrap_or_else(|| "floorcraft".to_owned());
    let place = database.folder().map(|folder| format!(" --data-dir '{}'", folder.display())).unwrap_or_default();
    format!(
        "\n  There is no operator yet to create competitions. To become one:\n    {program} operator add you@example.org{place}\n"
    )
}

fn venue_directions(name: &str, listening: SocketAddr) -> String {
    let addresses = request::addresses(listening);
    if listening.ip().is_loopback() {
        let port = listening.port();
        format!("\n  Only this computer can reach {name}. For the venue's network, add --listen 0.0.0.0:{port}\n")
    } else if addresses.is_empty() {
        format!("\n  This computer is on no network, so nothing else can reach {name} until it joins one.\n")
    } else {
        format!("\n  Phones on this network reach {name} at:\n    {}\n", addresses.join("\n    "))
    }
}

async fn demo_directions(app: &App) -> anyhow::Result<String> {
    let id = demo::ensure(app).await?;
    let origin = app.config.competition_origin(demo::SLUG);
    let staff: Vec<&str> = demo::STAFF.iter().map(|&(_, email, _)| email).collect();
    let mut text = format!(
        "  Demo          {origin}\n\n  Staff         {origin}/admin/scrutineer\n    email       {}\n    password    {}\n    \
         Other roles have the same password: {}\n\n",
        staff[0],
        demo::password(&app.keys),
        staff[1..].join(", "),
    );
    for official in officials::list(&mut app.store.read(id).await?).await? {
        if let (Some(link), Some(letter)) = (official.link(&app.keys, id, &origin), &official.letter) {
            text += &format!("  Judge {letter:<7} {link}\n");
        }
    }
    Ok(text)
}

/// Listens with a long backlog, since a hall full of phones connects in the same second.
fn listen(address: SocketAddr) -> std::io::Result<TcpListener> {
    let socket = if address.is_ipv4() { TcpSocket::new_v4() } else { TcpSocket::new_v6() }?;
    socket.set_reuseaddr(true)?;
    socket.bind(address)?;
    socket.listen(8192)
}

/// Raises the limit on open files. Each connected phone takes one, and the usual limit is about a thousand.
fn allow_many_connections() {
    if let Ok((soft, hard)) = getrlimit(Resource::RLIMIT_NOFILE) {
        // macOS refuses more than 10,240 unless its own limit has been raised.
        let _ = [65_536, 10_240]
            .into_iter()
            .find(|&wanted| setrlimit(Resource::RLIMIT_NOFILE, hard.min(wanted).max(soft), hard).is_ok());
    }
}
