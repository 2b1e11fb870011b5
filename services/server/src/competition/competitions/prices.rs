//! The rules for a price list.

use std::collections::BTreeSet;

use ballroom::fees::PriceList;
use ballroom::money::Cents;

use crate::kernel::error::{Error, Result};
use crate::kernel::input::{self, Line, List, Paragraphs};

pub const MOST_OF_EACH: usize = 50;

/// The name or id of a category, a discount or a ticket.
pub type PriceName = Line<60>;
pub type DiscountIds = List<PriceName, MOST_OF_EACH>;

pub fn check_prices(mut prices: PriceList) -> Result<PriceList> {
    if prices.categories.is_empty() {
        return Err(Error::invalid("categories", "A price list needs at least one category."));
    }
    check_names("categories", prices.categories.iter_mut().map(|item| (&mut item.id, &mut item.name)))?;
    check_names("discounts", prices.discounts.iter_mut().map(|item| (&mut item.id, &mut item.name)))?;
    check_names("tickets", prices.tickets.iter_mut().map(|item| (&mut item.id, &mut item.name)))?;
    prices.instructions = Paragraphs::<2_000>::read("instructions", &prices.instructions)?.into();
    check_figures(&prices)?;
    Ok(prices)
}

fn check_names<'a>(list: &str, items: impl Iterator<Item = (&'a mut String, &'a mut String)>) -> Result<()> {
    let (mut ids, mut names) = (BTreeSet::new(), BTreeSet::new());
    for (at, (id, name)) in items.enumerate() {
        input::at_most(MOST_OF_EACH, at + 1, list)?;
        *name = PriceName::read(&format!("{list}[{at}].name"), name)?.into();
        *id = PriceName::read(&format!("{list}[{at}].id"), id)?.into();
        if !ids.insert(id.clone()) || !names.insert(name.to_lowercase()) {
            return Err(Error::invalid(&format!("{list}[{at}].name"), format!("“{name}” is listed twice.")));
        }
    }
    Ok(())
}

pub fn check_figures(prices: &PriceList) -> Result<()> {
    input::at_most(MOST_OF_EACH, prices.extra_entries.len().max(prices.single_styles.len()), "prices of one kind")?;
    let amounts: [(&str, Vec<Cents>); 6] = [
        ("categories", prices.categories.iter().flat_map(|item| [item.early, item.regular, item.late]).collect()),
        ("extraEntries", prices.extra_entries.clone()),
        ("furtherEntries", vec![prices.further_entries]),
        ("secondLevel", vec![prices.second_level]),
        ("discounts", prices.discounts.iter().map(|item| item.amount).collect()),
        ("tickets", prices.tickets.iter().map(|item| item.price).collect()),
    ];
    for (field, amounts) in amounts {
        if !amounts.iter().all(|amount| (Cents::ZERO..=Cents::LARGEST).contains(amount)) {
            return Err(Error::invalid(field, format!("A price is from 0 to {}.", Cents::LARGEST.decimal())));
        }
    }
    let percents = prices.single_styles.iter().map(|item| ("singleStyles", item.percent));
    match percents.chain(prices.discounts.iter().map(|item| ("discounts", item.percent))).find(|item| item.1 > 100) {
        Some((field, _)) => Err(Error::invalid(field, "A percentage is from 0 to 100.")),
        None => Ok(()),
    }
}
