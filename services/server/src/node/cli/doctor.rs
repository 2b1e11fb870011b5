//! Tries each service that the settings name, and changes nothing that lasts.

use std::process::ExitCode;
use std::time::Duration;

use anyhow::{Context, ensure};

use super::serve::ServeArgs;
use super::support::say;
use crate::kernel::db::{Database, DatabaseArgs, Embedded};
use crate::kernel::ids::{CompetitionId, Id, PhotoId};
use crate::kernel::keys::Keys;
use crate::kernel::live;
use crate::kernel::photo_store::PhotoStore;
use crate::platform::backups::Folder;

const TIMEOUT: Duration = Duration::from_secs(40);

pub async fn doctor(args: ServeArgs) -> anyhow::Result<ExitCode> {
    let config = args.config(args.listen)?;
    // Leave out the owner's URL, so that no migration runs.
    let settings = DatabaseArgs { database_owner_url: None, ..args.storage.database.clone() };
    let database =
        tokio::time::timeout(TIMEOUT, Database::open(&settings)).await.context("it does not answer").flatten();
    if settings.folder()?.is_some_and(|folder| !Embedded::exists_in(folder)) {
        // The key, the photos and the outbox are in the same folder, so nothing else can be tried.
        return database.map(|_| ExitCode::FAILURE);
    }
    let folder = database.as_ref().ok().and_then(Database::folder);
    let services = args.services(&config, folder)?;

    let (redis, photos, mail) = tokio::join!(
        with_timeout(check_redis(args.storage.redis_url.as_deref())),
        with_timeout(check_photos(&services.photos)),
        with_timeout(services.mailer.check()),
    );
    let key = args.secret_key(folder).and_then(|key| Keys::new(&key)).map(|_| "long enough");
    let on_disk = database.as_ref().ok().and_then(Database::embedded).zip(config.backup_folder.as_deref());
    let on_disk = on_disk.map(|(embedded, backups)| {
        [("Disk", embedded.require_room().map(|()| "has room")), ("Backups", check_backups(&Folder(backups)))]
    });
    let stored = match database {
        Ok(database) => {
            database.close().await;
            Ok("up to date, and row-level security binds the serving role")
        }
        Err(error) => Err(error),
    };
    let findings = [
        ("Database (DATABASE_URL)", stored),
        ("Secret key", key),
        ("Redis (REDIS_URL)", redis),
        ("Photos (S3_BUCKET)", photos),
        ("Mail (SMTP_URL)", mail),
    ];
    let findings: Vec<_> = findings.into_iter().chain(on_disk.into_iter().flatten()).collect();
    for (name, finding) in &findings {
        say(match finding {
            Ok(fact) => format!("ok      {name}: {fact}"),
            Err(error) => format!("FAILED  {name}: {error:#}"),
        })?;
    }
    Ok(if findings.iter().all(|(_, finding)| finding.is_ok()) { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

type Finding = anyhow::Result<&'static str>;

async fn with_timeout(check: impl Future<Output = Finding>) -> Finding {
    tokio::time::timeout(TIMEOUT, check).await.ok().context("it does not answer")?
}

fn check_backups(folder: &Folder) -> Finding {
    folder.create()?;
    folder.require_room()?;
    folder
        .failure()
        .map_or(Ok("their folder has room"), |failure| Err(anyhow::anyhow!("the last try failed: {failure}")))
}

async fn check_redis(url: Option<&str>) -> Finding {
    match url {
        Some(url) => live::check_redis(url).await.map(|()| "takes a message"),
        None => Ok("not set, so changes reach other nodes within about a second"),
    }
}

async fn check_photos(store: &PhotoStore) -> Finding {
    ensure!(!matches!(store, PhotoStore::None), "not set, so photos cannot be uploaded");
    let (nobody, photo) = (CompetitionId::random(), PhotoId::random());
    store.put(nobody, photo, b"probe".to_vec()).await.context("cannot write")?;
    ensure!(store.get(nobody, photo).await.context("cannot read")?.is_some(), "what was written is not there");
    store.remove_all(nobody).await.context("cannot list and delete")?;
    Ok("written, read and deleted")
}
