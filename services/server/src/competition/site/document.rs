//! The public document that the pages of the site are made from.

use serde::Serialize;
use utoipa::ToSchema;

use super::pages::{Page, pages};
use crate::competition::competitions::{self, Organizer};
use crate::competition::{officials, photos};
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::ids::OfficialId;

#[derive(Serialize, ToSchema)]
pub struct Programme {
    revision: i64,
    pages: Vec<Page>,
    organizers: Vec<Organizer>,
    officials: Vec<PublicOfficial>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct PublicOfficial {
    id: OfficialId,
    name: String,
    role: String,
    bio: String,
    photo_url: Option<String>,
}

pub async fn programme(tx: &mut TenantTx) -> Result<Programme> {
    let organizers = competitions::organizers(tx).await?;
    let officials = officials::list(tx).await?.into_iter().map(|official| PublicOfficial {
        id: official.id,
        name: official.name,
        role: official.role,
        bio: official.bio,
        photo_url: official.photo_id.map(photos::url),
    });
    Ok(Programme { revision: tx.revision(), pages: pages(tx).await?, organizers, officials: officials.collect() })
}
