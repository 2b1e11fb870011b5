use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use super::links;
use super::official::{JUDGE, Official, list, load};
use crate::competition::photos;
use crate::competition::removals::UNDO_WITHIN;
use crate::kernel::audit::Action;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{Id, OfficialId, PhotoId};
use crate::kernel::input;
use crate::kernel::operation::{Operation, Touched};

const MOST_OFFICIALS: usize = 200;
const LONGEST_BIO: usize = 3_000;

#[derive(Default, Deserialize, ToSchema)]
pub struct NewOfficial {
    pub name: String,
    /// `Judge`, or any other title.
    pub role: String,
    /// Up to three letters or digits. A judge without one gets the next that is free.
    pub letter: Option<String>,
    pub bio: Option<String>,
}

#[derive(Deserialize, ToSchema)]
pub struct OfficialPatch {
    name: Option<String>,
    role: Option<String>,
    letter: Option<String>,
    bio: Option<String>,
}

impl OfficialPatch {
    /// Whether it gives a title other than Judge.
    pub fn ends_judging(&self) -> bool {
        self.role.as_deref().is_some_and(|role| !is_judge(role))
    }
}

pub async fn add_official(op: &mut Operation, new: NewOfficial) -> Result<Official> {
    let others = list(op).await?;
    input::at_most(MOST_OFFICIALS, others.len() + 1, "officials")?;
    let official = save(op, OfficialId::random(), new, &others).await?;
    op.audit(Action::OfficialAdded, json!({ "officialId": official.id }));
    Ok(official)
}

pub async fn update_official(op: &mut Operation, id: OfficialId, patch: OfficialPatch) -> Result<Official> {
    let old = load(op, id).await?;
    let role = patch.role.unwrap_or_else(|| old.role.clone());
    if old.letter.is_some() && !is_judge(&role) {
        links::revoke_link(op, id).await?;
    }
    let new = NewOfficial {
        name: patch.name.unwrap_or(old.name),
        role,
        letter: patch.letter.or(old.letter),
        bio: patch.bio.or(Some(old.bio)),
    };
    op.audit(Action::OfficialUpdated, json!({ "officialId": id }));
    let others = list(op).await?;
    save(op, id, new, &others).await
}

pub async fn delete_official(op: &mut Operation, id: OfficialId) -> Result<()> {
    let official = load(op, id).await?;

    photos::discard_after(op, official.photo_id, UNDO_WITHIN).await?;
    sqlx::query!("delete from officials where id = $1", *id).execute(op.conn()).await?;
    op.touch(Touched::Officials);
    op.touch(Touched::Revoked(*id));
    op.audit(Action::OfficialDeleted, json!({ "officialId": id }));
    Ok(())
}

/// Gives back one who was just removed. Their link and code work again.
pub async fn restore_official(op: &mut Operation, official: &Official) -> Result<()> {
    input::at_most(MOST_OFFICIALS, list(op).await?.len() + 1, "officials")?;
    sqlx::query!(
        "insert into officials (id, name, role, bio, photo_id, letter, link_generation)
         values ($1, $2, $3, $4, $5, $6, $7)",
        *official.id,
        official.name,
        official.role,
        official.bio,
        official.photo_id as _,
        official.letter,
        official.link_generation
    )
    .execute(op.conn())
    .await?;
    op.touch(Touched::Officials);
    op.audit(Action::OfficialRestored, json!({ "officialId": official.id }));
    Ok(())
}

pub async fn set_photo(op: &mut Operation, id: OfficialId, photo: Option<PhotoId>) -> Result<Official> {
    let old = load(op, id).await?;
    photos::discard(op, old.photo_id).await?;
    sqlx::query!("update officials set photo_id = $2 where id = $1", *id, photo as _).execute(op.conn()).await?;
    op.touch(Touched::Programme);
    op.audit(Action::OfficialPhotoSet, json!({ "officialId": id }));
    Ok(Official { photo_id: photo, ..old })
}

async fn save(op: &mut Operation, id: OfficialId, new: NewOfficial, others: &[Official]) -> Result<Official> {
    let (role, letter) = match (is_judge(&new.role), new.letter.filter(|letter| !letter.trim().is_empty())) {
        (true, Some(letter)) => (JUDGE.to_owned(), Some(check_letter(&letter)?)),
        (true, None) => (JUDGE.to_owned(), free_letter(others)),
        (false, _) => (input::line("role", &new.role, 60)?, None),
    };
    sqlx::query!(
        "insert into officials (id, name, role, letter, bio) values ($1, $2, $3, $4, $5)
         on conflict (competition_id, id) do update set name = $2, role = $3, letter = $4, bio = $5",
        *id,
        input::line("name", &new.name, input::NAME)?,
        role,
        letter,
        input::paragraphs("bio", &new.bio.unwrap_or_default(), LONGEST_BIO)?,
    )
    .execute(op.conn())
    .await?;
    op.touch(Touched::Officials);
    load(op, id).await
}

fn is_judge(role: &str) -> bool {
    role.trim().eq_ignore_ascii_case(JUDGE)
}

fn check_letter(letter: &str) -> Result<String> {
    let letter = letter.trim().to_ascii_uppercase();
    if letter.len() <= 3 && letter.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
        return Ok(letter);
    }
    Err(Error::invalid("letter", "A judge's letter is one to three letters or digits."))
}

/// A to Z, then AA onwards.
fn free_letter(officials: &[Official]) -> Option<String> {
    let pairs = ('A'..='Z').flat_map(|first| ('A'..='Z').map(move |second| format!("{first}{second}")));
    let mut letters = ('A'..='Z').map(String::from).chain(pairs);
    letters.find(|letter| officials.iter().all(|official| official.letter.as_ref() != Some(letter)))
}
