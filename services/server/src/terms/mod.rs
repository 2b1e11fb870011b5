//! What a dancer enters under: the prices, the rules of eligibility and the waiver.

mod prices;
mod routes;

use ballroom::eligibility::Rules;
use ballroom::fees::PriceList;
use serde::Serialize;
use serde_json::json;
use sqlx::types::Json;
use utoipa::ToSchema;

pub use prices::{check_prices, set_prices};
pub use routes::routes;

use crate::audit::Action;
use crate::db::TenantTx;
use crate::error::{Error, Result};
use crate::input;
use crate::live::Touched;
use crate::operation::Operation;

const LONGEST_WAIVER: usize = 20_000;
const MOST_RANKS: usize = 100;

#[derive(Serialize, ToSchema)]
#[schema(as = EntryTerms)]
pub struct Terms {
    pub prices: PriceList,
    pub eligibility: Rules,
    /// Plain text. Empty if there is none to accept.
    pub waiver: String,
}

pub async fn load(tx: &mut TenantTx) -> Result<Terms> {
    let row = sqlx::query!(
        r#"select prices as "prices: Json<PriceList>", eligibility as "eligibility: Json<Rules>", waiver
           from profiles"#
    );
    let row = row.fetch_one(tx.conn()).await?;
    Ok(Terms {
        prices: row.prices.unwrap_or_default().0,
        eligibility: row.eligibility.unwrap_or_default().0,
        waiver: row.waiver,
    })
}

/// Takes another competition's terms.
pub async fn adopt(op: &mut Operation, terms: Terms) -> Result<()> {
    if terms.prices != PriceList::default() {
        set_prices(op, terms.prices).await?;
    }
    set_eligibility(op, terms.eligibility).await?;
    set_waiver(op, &terms.waiver).await
}

async fn set_eligibility(op: &mut Operation, mut rules: Rules) -> Result<()> {
    input::at_most(MOST_RANKS, rules.ranks.len(), "ranked levels")?;
    for rank in &mut rules.ranks {
        rank.level = input::line("ranks.level", &rank.level, 40)?;
    }
    if rules.max_entries == Some(0) {
        return Err(Error::invalid("maxEntries", "Allow at least one entry, or set no limit."));
    }
    sqlx::query!("update profiles set eligibility = $1", Json(rules) as _).execute(op.conn()).await?;
    op.touch(Touched::Terms);
    op.audit(Action::EligibilitySet, json!({}));
    Ok(())
}

async fn set_waiver(op: &mut Operation, text: &str) -> Result<()> {
    let text = input::paragraphs("text", text.trim(), LONGEST_WAIVER)?;
    sqlx::query!("update profiles set waiver = $1", text).execute(op.conn()).await?;
    op.touch(Touched::Terms);
    op.audit(Action::WaiverSet, json!({}));
    Ok(())
}
