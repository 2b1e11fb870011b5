//! A judge's link and code. Both derive from the server's key and the judge's generation, so they
//! can be shown again, are stored nowhere, and are revoked together.

use serde_json::json;

use super::official::{self, Official};
use crate::kernel::app::App;
use crate::kernel::audit::Action;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{CompetitionId, DeviceId, OfficialId};
use crate::kernel::keys::{Keys, digest};
use crate::kernel::operation::{Operation, Touched};
use crate::kernel::rate_limit;
use crate::kernel::request::Origin;

/// Capitals, digits and five signs, without 0, O, 1 and I, which get misread.
const CODE_CHARACTERS: &[u8] = b"ABCDEFGHJKLMNPQRSTUVWXYZ23456789!@#$%";
const CODE_LENGTH: usize = 7;

const RENEWALS_SINCE_A_BACKUP: i32 = 20;

/// Only wrong codes count. The limit is high because a ballroom's judges all share one IP address.
const GUESSES_FROM_ONE_ADDRESS: i32 = 100;
const GUESSES_FROM_ANYWHERE: i32 = 2_000;

fn link_purpose(competition: CompetitionId, judge: OfficialId, generation: i32) -> String {
    format!("judge link {competition} {judge} {generation}")
}

impl Official {
    fn key(&self, keys: &Keys, competition: CompetitionId) -> Option<String> {
        self.letter.as_ref().map(|_| keys.derive(&link_purpose(competition, self.id, self.link_generation)))
    }

    /// The judge's sign-in link. Its key is in the fragment, which browsers keep out of requests and so out of logs.
    pub fn link(&self, keys: &Keys, competition: CompetitionId, origin: &str) -> Option<String> {
        Some(format!("{origin}/judges/{}#key={}", self.id, self.key(keys, competition)?))
    }

    pub fn code(&self, keys: &Keys, competition: CompetitionId) -> Option<String> {
        let character = |&byte: &u8| char::from(CODE_CHARACTERS[usize::from(byte) % CODE_CHARACTERS.len()]);
        Some(digest(&self.key(keys, competition)?).iter().take(CODE_LENGTH).map(character).collect())
    }
}

/// Which link of a judge's works, and on which device.
pub struct LinkState {
    pub generation: i32,
    /// `None` until a device opens the link.
    pub device: Option<DeviceId>,
}

impl LinkState {
    pub async fn of(tx: &mut TenantTx, judge: OfficialId) -> Result<Option<Self>> {
        let state = sqlx::query_as!(
            Self,
            "select link_generation as generation, device_id as device from officials
             where id = $1 and letter is not null",
            *judge
        );
        Ok(state.fetch_optional(tx.conn()).await?)
    }

    /// Finds which generation of the judge's link this key belongs to: the current one, a revoked one, or one that a
    /// restore has taken back.
    pub fn generation_of(&self, keys: &Keys, competition: CompetitionId, judge: OfficialId, key: &str) -> Option<i32> {
        (1..=self.generation)
            .rev()
            .chain(self.generation + 1..=self.generation + RENEWALS_SINCE_A_BACKUP)
            .find(|&generation| keys.is_derived(&link_purpose(competition, judge, generation), key))
    }
}

/// Makes this the judge's one device. It replaces another device only if `take_over` is set.
pub async fn seat_device(
    op: &mut Operation,
    judge: OfficialId,
    generation: i32,
    device: DeviceId,
    take_over: bool,
) -> Result<()> {
    let link = LinkState::of(op, judge).await?.filter(|link| link.generation == generation).ok_or_else(revoked)?;
    if link.device.is_some_and(|current| current != device) {
        if !take_over {
            return Err(Error::conflict("other_device", "This judge is marking on another device."));
        }
        op.touch(Touched::Revoked(*judge));
        op.audit(Action::JudgeDeviceReplaced, json!({ "officialId": judge }));
    }
    sqlx::query!("update officials set device_id = $2 where id = $1", *judge, *device).execute(op.conn()).await?;
    Ok(())
}

pub fn revoked() -> Error {
    Error::unauthorized("link_revoked", "This link does not work any more. Ask the organizer for a new one.")
}

/// Finds the judge whose code was typed, and returns their id and the key of their link.
pub async fn redeem_code(
    app: &App,
    competition: CompetitionId,
    origin: &Origin,
    typed: &str,
) -> Result<(OfficialId, String)> {
    let (from_here, from_anywhere) = (format!("codes {competition} {}", origin.client), format!("codes {competition}"));
    let limits = [(from_here.as_str(), GUESSES_FROM_ONE_ADDRESS), (&from_anywhere, GUESSES_FROM_ANYWHERE)];
    let typed = digest(&typed.split_whitespace().collect::<String>().to_uppercase());
    let guess = async {
        let officials = official::list(&mut app.store.read_for_sign_in(competition).await?).await?;
        let judge = officials
            .iter()
            .find(|official| official.code(&app.keys, competition).is_some_and(|code| digest(&code) == typed));
        Ok(judge.and_then(|judge| Some((judge.id, judge.key(&app.keys, competition)?))))
    };
    rate_limit::count_failure(&app.store, &limits, guess)
        .await?
        .ok_or_else(|| Error::unauthorized("wrong_code", "No judge has that code. Check it, or ask the organizer."))
}

/// Signs the judge's devices out and makes a new link and code. Cards already sent stay.
pub async fn revoke_link(op: &mut Operation, judge: OfficialId) -> Result<Official> {
    sqlx::query!("update officials set link_generation = link_generation + 1, device_id = null where id = $1", *judge)
        .execute(op.conn())
        .await?;
    op.touch(Touched::Revoked(*judge));
    op.audit(Action::OfficialLinkRevoked, json!({ "officialId": judge }));
    official::load(op, judge).await
}

/// How far each official's link has been revoked.
pub async fn link_generations(tx: &mut TenantTx) -> Result<Vec<(OfficialId, i32)>> {
    Ok(official::list(tx).await?.iter().map(|official| (official.id, official.link_generation)).collect())
}

/// For officials who were replaced by an earlier copy, in which a link that has been revoked since still works.
pub async fn keep_links_revoked(op: &mut Operation, generations: &[(OfficialId, i32)]) -> Result<()> {
    let (officials, generations): (Vec<OfficialId>, Vec<i32>) = generations.iter().copied().unzip();
    sqlx::query!(
        "update officials
         set link_generation = greatest(link_generation, ($2::integer[])[array_position($1::uuid[], id)])",
        &officials as _,
        &generations,
    )
    .execute(op.conn())
    .await?;
    Ok(())
}
