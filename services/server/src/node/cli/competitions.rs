//! The operator's console, as commands.

use std::path::PathBuf;

use anyhow::{Context, anyhow};
use chrono::NaiveDate;
use uuid::Uuid;

use super::support::{Storage, say};
use crate::competition::competitions::{self, Slug, TimeZone};
use crate::kernel::db::CompetitionState;
use crate::kernel::directory;
use crate::kernel::input::{EmailAddress, Name, OptionalEmail};
use crate::kernel::operation::{Actor, Store};
use crate::platform::hosting::{self, Filter, Message, NewCompetition, SlugToCopy};

const MAIL_NOTE: &str = "A running server sends the mail.";

#[derive(clap::Args)]
pub struct CompetitionArgs {
    #[command(subcommand)]
    command: Command,
    #[command(flatten)]
    storage: Storage,
}

#[derive(clap::Subcommand)]
enum Command {
    /// Create a competition, which is unlisted and takes no entries until its organizer opens it
    Create {
        /// Its subdomain
        slug: Slug,
        /// Its full name [default: the slug]
        #[arg(long)]
        name: Option<Name>,
        /// Its first day, like 2027-02-13
        #[arg(long, value_name = "DATE")]
        start: Option<NaiveDate>,
        #[arg(long, value_name = "DATE")]
        end: Option<NaiveDate>,
        /// Its time zone [default: America/New_York]
        #[arg(long, value_name = "ZONE")]
        time_zone: Option<TimeZone>,
        /// Invite this address to own it
        #[arg(long, alias = "organiser", value_name = "EMAIL")]
        organizer: Option<OptionalEmail>,
        /// Start from this competition's events, pages, schools and settings
        #[arg(long, value_name = "SLUG")]
        copy_from: Option<SlugToCopy>,
    },
    /// Create the competitions in a CSV file, skipping slugs that exist
    CreateMany { file: PathBuf },
    /// List competitions with their state, size and owner
    List,
    /// Invite an address to own a competition
    Invite { slug: String, email: EmailAddress },
    /// Withdraw the invitation to own a competition
    Uninvite { slug: String },
    /// Take a competition's site down
    Suspend { slug: String },
    /// Make a competition read-only
    Archive { slug: String },
    /// Take a competition's site down, and remove its data after 30 days
    Delete { slug: String },
    /// Undo suspend, archive or delete
    Restore { slug: String },
    /// List the requests for a competition that wait for an answer
    Requests,
    /// Create a requested competition, and invite whoever asked
    Approve {
        request: Uuid,
        /// A subdomain to use in place of the one asked for
        #[arg(long)]
        slug: Option<Slug>,
    },
    /// Decline a request
    Decline {
        request: Uuid,
        /// The reason, which is mailed to whoever asked
        #[arg(long)]
        reason: Option<Message>,
    },
}

impl CompetitionArgs {
    pub async fn run(self) -> anyhow::Result<()> {
        let creates = matches!(self.command, Command::Create { .. } | Command::CreateMany { .. });
        let run = async |store, _: &_| self.command.run(&store).await;
        if creates { self.storage.creating(run).await } else { self.storage.with(run).await }
    }
}

impl Command {
    async fn run(self, store: &Store) -> anyhow::Result<()> {
        match self {
            Self::Create { slug, name, start, end, time_zone, organizer, copy_from } => {
                let full_name = name.unwrap_or_else(|| Name::mended(&slug));
                let new = NewCompetition {
                    slug,
                    full_name,
                    start_date: start,
                    end_date: end,
                    time_zone,
                    organizer_email: organizer,
                    copy_from,
                };
                create(store, &new).await
            }
            Self::CreateMany { file } => {
                let bytes = std::fs::read(&file).with_context(|| format!("cannot read {}", file.display()))?;
                create_many(store, &bytes).await
            }
            Self::List => list(store).await,
            Self::Invite { slug, email } => {
                hosting::invite_owner(store, Actor::System, &slug, &email).await?;
                Ok(say(format!("Invited {email}. {MAIL_NOTE}"))?)
            }
            Self::Uninvite { slug } => {
                hosting::withdraw_owner_invitation(store, Actor::System, &slug).await?;
                Ok(say("Withdrew the invitation.")?)
            }
            Self::Suspend { slug } => set_state(store, &slug, CompetitionState::Suspended).await,
            Self::Archive { slug } => set_state(store, &slug, CompetitionState::Archived).await,
            Self::Delete { slug } => set_state(store, &slug, CompetitionState::Deleting).await,
            Self::Restore { slug } => set_state(store, &slug, CompetitionState::Active).await,
            Self::Requests => {
                for request in hosting::list_requests(store).await? {
                    say([request.id.to_string(), request.slug, request.full_name, request.name, request.email]
                        .join("\t"))?;
                }
                Ok(())
            }
            Self::Approve { request, slug } => {
                let slug = hosting::approve_request(store, Actor::System, request.into(), slug).await?;
                Ok(say(format!("Created {slug}. {MAIL_NOTE}"))?)
            }
            Self::Decline { request, reason } => {
                hosting::decline_request(store, request.into(), reason).await?;
                Ok(say(format!("Declined. {MAIL_NOTE}"))?)
            }
        }
    }
}

async fn create(store: &Store, new: &NewCompetition) -> anyhow::Result<()> {
    hosting::onboard(store, Actor::System, new).await?.commit().await?;
    let invited = new.organizer_email.as_ref().map(|email| format!(" Invited {email}. {MAIL_NOTE}"));
    Ok(say(format!("Created {}.{}", new.slug, invited.unwrap_or_default()))?)
}

/// Creates the competitions in a CSV file. Running it again after a failure carries on where it stopped.
async fn create_many(store: &Store, file: &[u8]) -> anyhow::Result<()> {
    let wanted = hosting::read_competitions(file, &directory::all(&store.pool()).await?).map_err(|problems| {
        anyhow!("nothing was created:{}", problems.iter().map(|problem| format!("\n  {problem}")).collect::<String>())
    })?;
    for column in ballroom::table::ignored_columns(file, &hosting::COLUMNS) {
        eprintln!("The column “{column}” is not used.");
    }
    for new in wanted {
        match directory::find(&store.pool(), &new.slug).await? {
            Some(_) => say(format!("Skipped {}, which exists.", new.slug))?,
            None => create(store, &new).await.with_context(|| format!("cannot create {}", new.slug))?,
        }
    }
    Ok(())
}

async fn list(store: &Store) -> anyhow::Result<()> {
    say("slug\tstate\tdancers\tentries\tevents\trounds\towner\tname")?;
    for summary in hosting::list_competitions(store, &Filter::default(), usize::MAX).await?.1 {
        let (listing, size) = (summary.listing, summary.size);
        let sizes = [size.dancers, size.entries, size.events, size.rounds].map(|count| count.to_string()).join("\t");
        say([&listing.slug, listing.state.label(), &sizes, &summary.owner.unwrap_or_default(), &listing.full_name]
            .join("\t"))?;
    }
    Ok(())
}

async fn set_state(store: &Store, slug: &str, state: CompetitionState) -> anyhow::Result<()> {
    competitions::set_state(store, Actor::System, slug, state).await?;
    let when = directory::named(&store.pool(), slug).await?.delete_after.map(|at| format!(" on {}", at.date_naive()));
    Ok(say(format!("{slug} is {}{}.", state.label(), when.unwrap_or_default()))?)
}
