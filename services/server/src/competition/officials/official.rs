use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{OfficialId, PhotoId};

pub const JUDGE: &str = "Judge";

#[derive(Serialize, Deserialize)]
pub struct Official {
    pub id: OfficialId,
    pub name: String,
    pub role: String,
    pub bio: String,
    pub photo_id: Option<PhotoId>,
    /// Set for judges only.
    pub letter: Option<String>,
    pub link_generation: i32,
}

#[derive(Clone, Serialize, ToSchema)]
pub struct Judge {
    pub id: OfficialId,
    pub letter: String,
    pub name: String,
}

/// Judges in order of letter, and then the others.
pub async fn list(tx: &mut TenantTx) -> Result<Vec<Official>> {
    let officials = sqlx::query_as!(
        Official,
        "select id, name, role, bio, photo_id, letter, link_generation
         from officials order by length(letter), letter, name"
    );
    Ok(officials.fetch_all(tx.conn()).await?)
}

pub async fn load(tx: &mut TenantTx, id: OfficialId) -> Result<Official> {
    list(tx).await?.into_iter().find(|official| official.id == id).ok_or_else(|| Error::not_found("official"))
}

/// The judges, in order of letter.
pub async fn judges(tx: &mut TenantTx) -> Result<Vec<Judge>> {
    let judge = |official: Official| Some(Judge { id: official.id, letter: official.letter?, name: official.name });
    Ok(list(tx).await?.into_iter().filter_map(judge).collect())
}

pub async fn judge(tx: &mut TenantTx, id: OfficialId) -> Result<Judge> {
    judges(tx).await?.into_iter().find(|judge| judge.id == id).ok_or_else(|| Error::not_found("judge"))
}
