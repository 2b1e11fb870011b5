use std::path::{Path, PathBuf};
use std::process::ExitCode;

use clap::error::ContextKind;
use clap::{CommandFactory, Parser, Subcommand};

use super::support::{Storage, say};
use super::{backup, check_entries, competitions, doctor, import_export, lend, people, score, serve};
use crate::identity::roles::Role;
use crate::identity::staff;
use crate::kernel::db::DatabaseArgs;
use crate::kernel::directory;
use crate::kernel::input::Name;
use crate::kernel::operation::{Actor, Store};
use crate::kernel::telemetry::{Telemetry, TelemetryArgs};
use crate::node::server;
use crate::platform::replay::{self, Report};

#[derive(Parser)]
#[command(name = "floorcraft", version, about)]
struct Cli {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    telemetry: TelemetryArgs,
}

#[derive(Subcommand)]
enum Command {
    /// Serve the platform and its competitions
    Serve(Box<serve::ServeArgs>),
    /// Check the database, Redis, S3 and SMTP that these settings name
    Doctor(Box<serve::ServeArgs>),
    /// Score rounds written as JSON lines, with no database
    Score {
        /// The file of rounds. `-` reads standard input
        file: PathBuf,
        /// Add `explanations` to each final: a sentence for each couple's place
        #[arg(long)]
        explain: bool,
    },
    /// Print a sheet's entries as JSON lines, with no database
    CheckEntries {
        /// CSV, TSV or xlsx. `-` reads standard input
        file: PathBuf,
    },
    /// Create a competition from a recorded one, and report where its results differ
    Replay {
        /// The folder that holds entries.csv and rounds.jsonl
        dir: PathBuf,
        /// The new competition's subdomain
        #[arg(long = "as")]
        slug: String,
        #[command(flatten)]
        storage: Storage,
    },
    /// Write a whole competition to one archive
    Export(Box<import_export::ExportArgs>),
    /// Create a competition from an archive or a realtime database's JSON export, or replace one with an archive
    Import(Box<import_export::ImportArgs>),
    /// Take a hosted competition onto this computer. Its site turns read-only, and follows
    Lend(Box<lend::LendArgs>),
    /// Give a competition that was lent to this computer back to its site
    GiveBack(Box<lend::GiveBackArgs>),
    /// Write the whole embedded deployment to one file. The server may be running
    Backup(Box<backup::BackupArgs>),
    /// Put a backup into an empty data folder, or take one competition back to it
    Restore(Box<backup::RestoreArgs>),
    /// Print a new admin API token for a competition
    Token {
        slug: String,
        /// The token's name in the list of tokens
        #[arg(long, default_value = "Command line")]
        name: String,
        #[command(flatten)]
        storage: Storage,
    },
    /// Manage competitions
    Competition(competitions::CompetitionArgs),
    /// Manage the platform's operators
    #[command(subcommand)]
    Operator(people::OperatorCommand),
    /// Manage a competition's staff
    #[command(subcommand)]
    Staff(people::StaffCommand),
    /// Bring the database up to date, and set up the serving role
    Migrate {
        /// The database has just been restored from a backup, so say whose access that may have revived
        #[arg(long)]
        restored: bool,
        #[command(flatten)]
        database: DatabaseArgs,
    },
    /// Print the OpenAPI document
    Openapi,
}

/// The runtime starts here, since a binary that awaited `run` itself would compile the whole server again.
#[tokio::main]
pub async fn main() -> ExitCode {
    run().await
}

pub async fn run() -> ExitCode {
    let cli = Cli::try_parse().unwrap_or_else(|error| refuse(&error));
    let run = async {
        let telemetry = Telemetry::start(&cli.telemetry)?;
        let outcome = cli.command.run(&telemetry).await;
        telemetry.finish().await;
        outcome
    };
    run.await.unwrap_or_else(|error: anyhow::Error| {
        // A broken pipe means that the reader, such as `head`, has stopped, so print nothing.
        if error.downcast_ref::<std::io::Error>().is_none_or(|error| error.kind() != std::io::ErrorKind::BrokenPipe) {
            eprintln!("floorcraft: {error:#}");
        }
        ExitCode::FAILURE
    })
}

/// Reports a bad argument and exits. clap names a setting only by its flag, even when the value came from the
/// environment.
fn refuse(error: &clap::Error) -> ! {
    let (flag, cli) = (error.get(ContextKind::InvalidArg).map(ToString::to_string).unwrap_or_default(), Cli::command());
    let mut settings = cli.get_subcommands().flat_map(clap::Command::get_arguments).chain(cli.get_arguments());
    let setting = settings.find(|arg| arg.get_long().is_some_and(|long| flag.starts_with(&format!("--{long} "))));
    if let Some(name) = setting.and_then(clap::Arg::get_env).filter(|name| std::env::var_os(name).is_some()) {
        eprintln!("floorcraft: check the setting {}", name.display());
    }
    error.exit()
}

impl Command {
    async fn run(self, telemetry: &Telemetry) -> anyhow::Result<ExitCode> {
        match self {
            Self::Score { file, explain } => return score::score(&file, explain),
            Self::CheckEntries { file } => return check_entries::check_entries(&file),
            Self::Replay { dir, slug, storage } => {
                return storage.creating(async |store, _| replay(&store, &dir, &slug).await).await;
            }
            Self::Doctor(args) => return doctor::doctor(*args).await,
            Self::Serve(args) => serve::serve(*args, telemetry).await?,
            Self::Export(args) => args.run().await?,
            Self::Import(args) => args.run().await?,
            Self::Lend(args) => args.run().await?,
            Self::GiveBack(args) => args.run().await?,
            Self::Backup(args) => args.run().await?,
            Self::Restore(args) => args.run().await?,
            Self::Token { slug, name, storage } => {
                storage.with(async |store, _| token(&store, &slug, &name).await).await?
            }
            Self::Competition(command) => command.run().await?,
            Self::Operator(command) => command.run().await?,
            Self::Staff(command) => command.run().await?,
            Self::Migrate { restored, database } => {
                let access = async |store, _: &_| match restored {
                    true => backup::after_restore(&store).await.map(|access| format!("\n\n{access}")),
                    false => Ok(String::new()),
                };
                let access = Storage { database, redis_url: None }.with(access).await?;
                say(format!("The database is up to date.{access}"))?;
            }
            Self::Openapi => say(serde_json::to_string_pretty(&server::document())?)?,
        }
        Ok(ExitCode::SUCCESS)
    }
}

async fn token(store: &Store, slug: &str, name: &str) -> anyhow::Result<()> {
    let mut op = store.begin(directory::named(&store.pool(), slug).await?.id, Actor::System).await?;
    let issued = staff::create_token(&mut op, Name::read("name", name)?, Role::Admin).await?;
    op.commit().await?;
    Ok(say(issued.secret)?)
}

async fn replay(store: &Store, folder: &Path, slug: &str) -> anyhow::Result<ExitCode> {
    let Report { entries, events, rounds, differences } = replay::replay(store, folder, slug).await?;
    differences.iter().for_each(|difference| eprintln!("{difference}"));
    say(format!(
        "Replayed {slug}: {entries} entries, {events} events, {rounds} rounds, {} differences.",
        differences.len()
    ))?;
    Ok(if differences.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}
