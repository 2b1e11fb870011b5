//! What a dancer enters under: the prices, the rules of eligibility and the waiver.

use ballroom::eligibility::Rules;
use ballroom::fees::PriceList;
use serde::Serialize;
use serde_json::json;
use sqlx::types::Json;
use utoipa::ToSchema;

use super::price_changes;
use super::prices::check_prices;
use crate::kernel::audit::Action;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::input::{self, Line, Paragraphs};
use crate::kernel::operation::{Operation, Touched};

const MOST_RANKS: usize = 100;

pub type Waiver = Paragraphs<20_000>;
pub type LevelName = Line<40>;

#[derive(Serialize, ToSchema)]
#[schema(as = EntryTerms)]
pub struct Terms {
    pub prices: PriceList,
    pub eligibility: Rules,
    /// Plain text. Empty if there is none to accept.
    pub waiver: String,
}

pub async fn terms(tx: &mut TenantTx) -> Result<Terms> {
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
pub async fn adopt_terms(op: &mut Operation, terms: Terms) -> Result<()> {
    if terms.prices != PriceList::default() {
        set_prices(op, terms.prices).await?;
    }
    set_eligibility(op, terms.eligibility).await?;
    set_waiver(op, &Waiver::mended(&terms.waiver)).await
}

pub fn check_eligibility(mut rules: Rules) -> Result<Rules> {
    input::at_most(MOST_RANKS, rules.ranks.len(), "ranked levels")?;
    for rank in &mut rules.ranks {
        rank.level = LevelName::read("ranks.level", &rank.level)?.into();
    }
    if rules.max_entries == Some(0) {
        return Err(Error::invalid("maxEntries", "Allow at least one entry, or set no limit."));
    }
    Ok(rules)
}

pub async fn set_eligibility(op: &mut Operation, rules: Rules) -> Result<()> {
    let rules = check_eligibility(rules)?;
    sqlx::query!("update profiles set eligibility = $1", Json(rules) as _).execute(op.conn()).await?;
    op.touch(Touched::Terms);
    op.audit(Action::EligibilitySet, json!({}));
    Ok(())
}

pub async fn set_waiver(op: &mut Operation, text: &Waiver) -> Result<()> {
    sqlx::query!("update profiles set waiver = $1", text.as_str()).execute(op.conn()).await?;
    op.touch(Touched::Terms);
    op.audit(Action::WaiverSet, json!({}));
    Ok(())
}

pub async fn set_prices(op: &mut Operation, prices: PriceList) -> Result<()> {
    let (old, new) = (terms(op).await?.prices, check_prices(prices)?);
    let used = sqlx::query!(
        r#"select array(select distinct category from people where category is not null) as "categories!",
                  array(select distinct unnest(discounts) from people) as "discounts!""#
    );
    let used = used.fetch_one(op.conn()).await?;
    let categories = old
        .categories
        .iter()
        .filter(|old| used.categories.contains(&old.id) && new.categories.iter().all(|new| new.id != old.id));
    let discounts = old
        .discounts
        .iter()
        .filter(|old| used.discounts.contains(&old.id) && new.discounts.iter().all(|new| new.id != old.id));
    if let Some(name) = categories.map(|lost| &lost.name).chain(discounts.map(|lost| &lost.name)).next() {
        return Err(Error::conflict(
            "in_use",
            format!("Some dancers have “{name}”, so it can be changed but not removed."),
        ));
    }
    op.audit(Action::PricesSet, json!({ "figures": price_changes::changes(&old, &new) }));
    sqlx::query!("update profiles set prices = $1", Json(new) as _).execute(op.conn()).await?;
    op.touch(Touched::Terms);
    Ok(())
}
