//! What typical dancers would pay under a price list.

use ballroom::dance::Style;
use ballroom::fees::{Billed, PriceList, Tier};
use ballroom::money::Cents;
use ballroom::profile_level::ProfileLevel;
use serde::Serialize;
use utoipa::ToSchema;

use super::prices::{MOST_OF_EACH, check_figures};
use crate::kernel::error::Result;

#[derive(Serialize, ToSchema)]
pub struct PriceExample {
    label: String,
    early: Cents,
    regular: Cents,
    late: Cents,
}

/// Prices one example dancer for each thing that the list charges differently for.
pub fn examples(prices: &PriceList) -> Result<Vec<PriceExample>> {
    check_figures(prices)?;
    let mut examples = Vec::new();
    let mut show = |label: String, category: &str, discounts: &[String], entries: &[(Style, Option<ProfileLevel>)]| {
        let fee =
            |tier| prices.fee(&Billed { category: Some(category), tier, discounts, entries: entries.to_vec() }).total;
        let [early, regular, late] = Tier::ALL.map(fee);
        examples.push(PriceExample { label, early, regular, late });
    };
    let several = [(Style::Latin, None), (Style::Smooth, None)].repeat(4);
    let per_entry = prices.extra_entries.iter().chain([&prices.further_entries]).any(|&price| price > Cents::ZERO);
    for category in prices.categories.iter().take(MOST_OF_EACH) {
        for &count in if per_entry { &[1, 3, 8][..] } else { &[3] } {
            let label = format!("{}, {count} {}", category.name, if count == 1 { "entry" } else { "entries" });
            show(label, &category.id, &[], &several[..count]);
        }
    }
    let Some(usual) = prices.categories.first() else { return Ok(examples) };
    if prices.second_level > Cents::ZERO {
        let entries = [
            (Style::Latin, Some(ProfileLevel::Bronze)),
            (Style::Latin, Some(ProfileLevel::Silver)),
            (Style::Smooth, None),
        ];
        show(format!("{}, 3 entries at two levels", usual.name), &usual.id, &[], &entries);
    }
    for rate in &prices.single_styles {
        show(format!("{}, 3 entries in {} only", usual.name, rate.style), &usual.id, &[], &[(rate.style, None); 3]);
    }
    for discount in prices.discounts.iter().take(MOST_OF_EACH) {
        show(
            format!("{}, 3 entries, {}", usual.name, discount.name),
            &usual.id,
            std::slice::from_ref(&discount.id),
            &several[..3],
        );
    }
    Ok(examples)
}
