use bytes::Bytes;
use chrono::TimeDelta;

use super::prepare;
use crate::kernel::app::App;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{CompetitionId, Id, PhotoId};
use crate::kernel::jobs::{self, Task};
use crate::kernel::operation::{Operation, Store};
use crate::kernel::photo_store::PhotoStore;

pub fn url(photo: PhotoId) -> String {
    format!("/api/v1/photos/{photo}")
}

/// Stores an upload, outside any transaction so that a slow store keeps nobody waiting. It is
/// removed again unless something has come to use it within the hour.
pub async fn upload(app: &App, competition: CompetitionId, file: Bytes) -> Result<PhotoId> {
    let jpeg = prepare::prepare(file).await?;
    let photo = PhotoId::random();
    put(&app.store, &app.services.photos, competition, photo, jpeg).await?;
    Ok(photo)
}

async fn put(
    store: &Store,
    photos: &PhotoStore,
    competition: CompetitionId,
    photo: PhotoId,
    jpeg: Vec<u8>,
) -> Result<()> {
    let later = store.clock.now() + TimeDelta::hours(1);
    jobs::enqueue(&mut *store.pool().acquire().await?, Task::RemovePhoto { competition, photo }, later).await?;
    photos.put(competition, photo, jpeg).await.map_err(out_of_reach)
}

/// Reads a photo for an export. Fails if no photo store is configured, so that an archive never silently lacks its
/// photos.
pub async fn fetch(photos: &PhotoStore, competition: CompetitionId, photo: PhotoId) -> Result<Option<Bytes>> {
    if matches!(photos, PhotoStore::None) {
        return Err(out_of_reach(anyhow::anyhow!("S3_BUCKET is not set")));
    }
    photos.get(competition, photo).await.map_err(out_of_reach)
}

/// Checks a photo from an archive, and refuses one that `upload` could not have produced.
pub async fn check_stored(jpeg: Bytes) -> Result<()> {
    if !jpeg.starts_with(&[0xff, 0xd8, 0xff]) {
        return Err(Error::invalid("photo", "This is not a JPEG."));
    }
    prepare::prepare(jpeg).await.map(drop)
}

/// Stores an archive's photo as `upload` does. A photo never changes, so one that is already stored is left alone.
pub async fn restore(
    store: &Store,
    photos: &PhotoStore,
    competition: CompetitionId,
    photo: PhotoId,
    jpeg: &[u8],
) -> Result<()> {
    match fetch(photos, competition, photo).await? {
        Some(_) => Ok(()),
        None => put(store, photos, competition, photo, jpeg.to_vec()).await,
    }
}

/// Removes a photo once the operation that stopped using it commits.
pub async fn discard(op: &mut Operation, photo: Option<PhotoId>) -> Result<()> {
    discard_after(op, photo, TimeDelta::zero()).await
}

/// Removes a photo after `wait`, unless it is in use again by then.
pub async fn discard_after(op: &mut Operation, photo: Option<PhotoId>, wait: TimeDelta) -> Result<()> {
    let Some(photo) = photo else { return Ok(()) };
    let (competition, now) = (op.competition(), op.now);
    jobs::enqueue(op.conn(), Task::RemovePhoto { competition, photo }, now + wait).await
}

pub async fn remove_unless_used(app: &App, competition: CompetitionId, photo: PhotoId) -> anyhow::Result<()> {
    if let Some(mut tx) = app.store.read_if_present(competition).await?
        && sqlx::query!("select id from officials where photo_id = $1", *photo)
            .fetch_optional(tx.conn())
            .await?
            .is_some()
    {
        return Ok(());
    }
    app.services.photos.remove(competition, photo).await
}

pub fn out_of_reach(cause: anyhow::Error) -> Error {
    Error::unavailable("The place where photos are kept cannot be reached. Try again later.")
        .because(format!("{cause:#}"))
}
