//! `lend` and `give-back`, both of which are run on the laptop.

use anyhow::Context;

use super::import_export::{print_link, show_progress};
use super::support::{Storage, say};
use crate::kernel::db::Database;
use crate::kernel::directory;
use crate::kernel::operation::{Actor, Store};
use crate::kernel::photo_store::{PhotoStore, S3Args};
use crate::platform::import_export::Progress;
use crate::platform::lending::{self, Borrowed, Host};

#[derive(clap::Args)]
pub struct LendArgs {
    /// The competition's address, like https://cup.example.org
    address: String,
    /// An admin's API token, from the competition's Staff screen
    #[arg(env = "FLOORCRAFT_TOKEN", hide_env_values = true)]
    token: String,
    #[command(flatten)]
    s3: S3Args,
    #[command(flatten)]
    storage: Storage,
}

impl LendArgs {
    pub async fn run(self) -> anyhow::Result<()> {
        let (host, show) = (Host::new(&self.address, &self.token)?, show_progress());
        let borrow = async |store: Store, database: &Database| {
            let photos = PhotoStore::new(&self.s3, database.folder())?;
            match lending::borrow(&store, &photos, &host, Progress(&show)).await? {
                Borrowed::Still { slug } => {
                    Ok(say(format!("{slug} is on this computer already, and now uses that token."))?)
                }
                Borrowed::New { slug, contents, invitation: (email, token) } => {
                    say(format!(
                        "{slug} is now on this computer: {contents}.\n{} is read-only, and follows this copy whenever it is \
                         served with internet.\nAfterward, use Settings, Archive, or `floorcraft give-back {slug}`.",
                        host.origin
                    ))?;
                    print_link(&slug, None, database, &email, &token)
                }
            }
        };
        self.storage.creating(borrow).await
    }
}

#[derive(clap::Args)]
pub struct GiveBackArgs {
    slug: String,
    #[command(flatten)]
    s3: S3Args,
    #[command(flatten)]
    storage: Storage,
}

impl GiveBackArgs {
    pub async fn run(self) -> anyhow::Result<()> {
        let give_back = async |store: Store, database: &Database| {
            let (competition, photos) =
                (directory::real(&store.pool(), &self.slug).await?.id, PhotoStore::new(&self.s3, database.folder())?);
            let outcome = lending::give_back(&store, &photos, competition, Actor::System).await;
            outcome.context("it was not given back, and this computer still has everything")
        };
        self.storage.with(give_back).await?;
        Ok(say(format!("Gave {} back. Its site can be changed again, and the copy here is archived.", self.slug))?)
    }
}
