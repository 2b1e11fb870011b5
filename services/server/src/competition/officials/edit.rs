use serde::Deserialize;
use serde_json::json;
use utoipa::ToSchema;

use super::links;
use super::official::{JUDGE, Official, list, load};
use crate::competition::photos;
use crate::competition::removals::UNDO_WITHIN;
use crate::kernel::audit::Action;
use crate::kernel::error::Result;
use crate::kernel::ids::{Id, OfficialId, PhotoId};
use crate::kernel::input::{self, Fault, Line, Name, OrBlank, Paragraphs, Rule, Text};
use crate::kernel::operation::{Operation, Touched};

pub const MOST_OFFICIALS: usize = 200;

pub type Title = Line<60>;
pub type Bio = Paragraphs<3_000>;
pub type JudgeLetter = Text<OrBlank<Initials>>;

pub struct Initials;

impl Rule for Initials {
    const LONGEST: usize = 3;

    fn tidy(letter: &str) -> Result<String, Fault> {
        let letter = letter.trim().to_ascii_uppercase();
        if letter.len() <= Self::LONGEST && letter.bytes().all(|byte| byte.is_ascii_alphanumeric()) {
            return Ok(letter);
        }
        Err(Fault::new("A judge's letter is one to three letters or digits."))
    }
}

#[derive(Deserialize, ToSchema)]
pub struct NewOfficial {
    pub name: Name,
    /// `Judge`, or any other title.
    pub role: Title,
    /// Up to three letters or digits. A judge without a letter gets the next that is free.
    pub letter: Option<JudgeLetter>,
    pub bio: Option<Bio>,
}

#[derive(Deserialize, ToSchema)]
pub struct OfficialPatch {
    name: Option<Name>,
    role: Option<Title>,
    letter: Option<JudgeLetter>,
    bio: Option<Bio>,
}

impl NewOfficial {
    /// One who has no letter of their own choice.
    pub fn read(name: &str, role: &str, bio: &str) -> Result<Self> {
        Ok(Self {
            name: Name::read("name", name)?,
            role: Title::read("role", role)?,
            letter: None,
            bio: Some(Bio::read("bio", bio)?),
        })
    }
}

impl OfficialPatch {
    /// Whether the patch gives a title other than Judge.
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
    let role = patch.role.unwrap_or_else(|| Title::mended(&old.role));
    if old.letter.is_some() && !is_judge(&role) {
        links::revoke_link(op, id).await?;
    }
    let new = NewOfficial {
        name: patch.name.unwrap_or_else(|| Name::mended(&old.name)),
        role,
        letter: patch.letter.or_else(|| old.letter.as_deref().map(JudgeLetter::mended)),
        bio: patch.bio.or_else(|| Some(Bio::mended(&old.bio))),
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

/// Restores an official who was just removed. Their link and code work again.
pub async fn restore_official(op: &mut Operation, mut official: Official) -> Result<Official> {
    let others = list(op).await?;
    input::at_most(MOST_OFFICIALS, others.len() + 1, "officials")?;
    // A judge who was added meanwhile may have been given the letter.
    if official.letter.is_some() && others.iter().any(|other| other.letter == official.letter) {
        official.letter = free_letter(&others);
    }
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
    Ok(official)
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
    let (role, letter) = if is_judge(&new.role) {
        (JUDGE, input::filled(new.letter).or_else(|| free_letter(others)))
    } else {
        (new.role.as_str(), None)
    };
    sqlx::query!(
        "insert into officials (id, name, role, letter, bio) values ($1, $2, $3, $4, $5)
         on conflict (competition_id, id) do update set name = $2, role = $3, letter = $4, bio = $5",
        *id,
        new.name.as_str(),
        role,
        letter,
        new.bio.as_deref().unwrap_or_default(),
    )
    .execute(op.conn())
    .await?;
    op.touch(Touched::Officials);
    load(op, id).await
}

fn is_judge(role: &str) -> bool {
    role.trim().eq_ignore_ascii_case(JUDGE)
}

/// The first letter that no judge has: A to Z, then AA onwards.
fn free_letter(officials: &[Official]) -> Option<String> {
    let pairs = ('A'..='Z').flat_map(|first| ('A'..='Z').map(move |second| format!("{first}{second}")));
    let mut letters = ('A'..='Z').map(String::from).chain(pairs);
    letters.find(|letter| officials.iter().all(|official| official.letter.as_ref() != Some(letter)))
}
