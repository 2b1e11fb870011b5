//! What the deck knows of the dancers: enough to find one by name or number, and no contact details.

use ballroom::number::CoupleNumber;
use serde::Serialize;
use utoipa::ToSchema;

use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::ids::{EntryId, PersonId};
use crate::office::edit_people;
use crate::roster::people;

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct DeckRoster {
    revision: i64,
    /// Everyone who has a name, entered or not.
    dancers: Vec<DeckDancer>,
    /// The least and the greatest number that a walk-on may wear.
    first_number: CoupleNumber,
    last_number: CoupleNumber,
    /// The entries that were made at the deck.
    walk_ons: Vec<EntryId>,
    /// The dancers who were named at the deck in place of TBA.
    partners: Vec<DeckPartner>,
}

#[derive(Serialize, ToSchema)]
struct DeckDancer {
    id: PersonId,
    name: String,
    school: Option<String>,
    number: Option<CoupleNumber>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
struct DeckPartner {
    entry_id: EntryId,
    person_id: PersonId,
}

pub async fn roster(tx: &mut TenantTx) -> Result<DeckRoster> {
    let dancers = people::list(tx).await?.into_iter().filter_map(|person| {
        Some(DeckDancer { id: person.id, name: person.name()?, school: person.school, number: person.number })
    });
    let (first_number, last_number) = edit_people::number_span(tx).await?.into_inner();
    Ok(DeckRoster {
        revision: tx.revision(),
        dancers: dancers.collect(),
        first_number,
        last_number,
        walk_ons: sqlx::query_scalar!("select entry_id from walk_ons").fetch_all(tx.conn()).await?,
        partners: sqlx::query_as!(DeckPartner, "select entry_id, person_id from deck_partners")
            .fetch_all(tx.conn())
            .await?,
    })
}
