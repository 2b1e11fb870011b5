//! How two price lists differ, for the audit log.

use ballroom::fees::{PriceList, Tier};
use ballroom::money::Cents;
use serde::Serialize;

#[derive(Serialize)]
pub struct PriceChange {
    item: String,
    /// Otherwise the figures are in cents.
    percent: bool,
    from: Option<i64>,
    to: Option<i64>,
}

struct Figure {
    /// Outlasts a change of name.
    key: String,
    item: String,
    percent: bool,
    value: i64,
}

pub fn changes(old: &PriceList, new: &PriceList) -> Vec<PriceChange> {
    let (old, new) = (figures(old), figures(new));
    let value_in = |list: &[Figure], key: &str| list.iter().find(|figure| figure.key == key).map(|figure| figure.value);
    let removed = old.iter().filter(|figure| value_in(&new, &figure.key).is_none());
    let compared = new.iter().chain(removed).map(|figure| PriceChange {
        item: figure.item.clone(),
        percent: figure.percent,
        from: value_in(&old, &figure.key),
        to: value_in(&new, &figure.key),
    });
    compared.filter(|change| change.from.unwrap_or(0) != change.to.unwrap_or(0)).collect()
}

fn figures(prices: &PriceList) -> Vec<Figure> {
    let amount = |key: String, item: String, Cents(value)| Figure { key, item, percent: false, value };
    let percent = |key: String, item: String, value: u8| Figure { key, item, percent: true, value: value.into() };
    let fixed = |item: String, price| amount(item.clone(), item, price);
    let mut figures = Vec::new();
    for category in &prices.categories {
        for (tier, price) in
            Tier::ALL.map(Tier::name).into_iter().zip([category.early, category.regular, category.late])
        {
            figures.push(amount(format!("{tier} {}", category.id), format!("{} ({tier})", category.name), price));
        }
    }
    figures.extend(prices.extra_entries.iter().zip(2..).map(|(&price, nth)| fixed(format!("entry {nth}"), price)));
    figures.push(fixed("each further entry".to_owned(), prices.further_entries));
    figures.push(fixed("a second level".to_owned(), prices.second_level));
    for rate in &prices.single_styles {
        figures.push(percent(format!("style {}", rate.style), format!("{} only", rate.style), rate.percent));
    }
    for discount in &prices.discounts {
        let item = format!("{} (discount)", discount.name);
        figures.push(amount(format!("amount off {}", discount.id), item.clone(), discount.amount));
        figures.push(percent(format!("percent off {}", discount.id), item, discount.percent));
    }
    for ticket in &prices.tickets {
        figures.push(amount(format!("ticket {}", ticket.id), format!("{} (ticket)", ticket.name), ticket.price));
    }
    figures
}
