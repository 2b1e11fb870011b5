//! The price list, and what one dancer owes under it.

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::dance::Style;
use crate::money::Cents;
use crate::profile_level::ProfileLevel;
use crate::registration::Phase;

/// Fixed for each person by when their first entry was made.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[cfg_attr(feature = "sqlx", derive(sqlx::Type), sqlx(type_name = "text", rename_all = "lowercase"))]
pub enum Tier {
    Early,
    Regular,
    Late,
}

impl Tier {
    pub const ALL: [Self; 3] = [Self::Early, Self::Regular, Self::Late];

    pub fn name(self) -> &'static str {
        match self {
            Self::Early => "early",
            Self::Regular => "regular",
            Self::Late => "late",
        }
    }
}

impl From<Phase> for Tier {
    fn from(phase: Phase) -> Self {
        match phase {
            Phase::Early => Self::Early,
            Phase::Pending | Phase::Normal => Self::Regular,
            Phase::Late => Self::Late,
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PriceList {
    /// Someone with no category pays as the first.
    #[schema(max_items = 50)]
    pub categories: Vec<FeeCategory>,
    /// The second entry, the third, and so on.
    #[schema(max_items = 50)]
    pub extra_entries: Vec<Cents>,
    /// Each entry after those.
    pub further_entries: Cents,
    /// Once, for dancing two levels in one style.
    pub second_level: Cents,
    #[schema(max_items = 50)]
    pub single_styles: Vec<SingleStyle>,
    #[schema(max_items = 50)]
    pub discounts: Vec<Discount>,
    #[schema(max_items = 50)]
    pub tickets: Vec<Ticket>,
    /// How to pay. Printed on invoices.
    #[schema(max_length = 2000)]
    pub instructions: String,
}

/// With the price of the first entry in each tier.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct FeeCategory {
    #[schema(max_length = 60)]
    pub id: String,
    #[schema(max_length = 60)]
    pub name: String,
    pub early: Cents,
    pub regular: Cents,
    pub late: Cents,
}

/// Someone who dances only this style pays this percentage.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct SingleStyle {
    pub style: Style,
    #[schema(maximum = 100)]
    pub percent: u8,
}

/// Takes off its percentage and then its amount, but never more than the fee.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Discount {
    #[schema(max_length = 60)]
    pub id: String,
    #[schema(max_length = 60)]
    pub name: String,
    pub amount: Cents,
    #[schema(maximum = 100)]
    pub percent: u8,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize, ToSchema)]
pub struct Ticket {
    #[schema(max_length = 60)]
    pub id: String,
    #[schema(max_length = 60)]
    pub name: String,
    pub price: Cents,
}

impl Default for PriceList {
    fn default() -> Self {
        let free = |name: &str| FeeCategory {
            id: name.to_lowercase(),
            name: name.to_owned(),
            early: Cents::ZERO,
            regular: Cents::ZERO,
            late: Cents::ZERO,
        };
        Self {
            categories: vec![free("Student"), free("Adult")],
            extra_entries: Vec::new(),
            further_entries: Cents::ZERO,
            second_level: Cents::ZERO,
            single_styles: Vec::new(),
            discounts: Vec::new(),
            tickets: Vec::new(),
            instructions: String::new(),
        }
    }
}

/// All that a fee depends on.
pub struct Billed<'a> {
    pub category: Option<&'a str>,
    pub tier: Tier,
    pub discounts: &'a [String],
    /// One for each entry, with its level if that is on the ladder.
    pub entries: Vec<(Style, Option<ProfileLevel>)>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq, Serialize, ToSchema)]
pub struct Fee {
    pub lines: Vec<FeeLine>,
    pub total: Cents,
}

#[derive(Clone, Debug, PartialEq, Eq, Serialize, ToSchema)]
pub struct FeeLine {
    pub label: String,
    pub amount: Cents,
}

impl Fee {
    fn add(&mut self, label: String, amount: Cents) {
        if amount != Cents::ZERO || self.lines.is_empty() {
            self.total += amount;
            self.lines.push(FeeLine { label, amount });
        }
    }
}

impl PriceList {
    pub fn category(&self, id: Option<&str>) -> Option<&FeeCategory> {
        self.categories.iter().find(|category| Some(category.id.as_str()) == id).or(self.categories.first())
    }

    pub fn fee(&self, dancer: &Billed) -> Fee {
        let mut fee = Fee::default();
        let (Some(category), Some((&(style, _), others))) =
            (self.category(dancer.category), dancer.entries.split_first())
        else {
            return fee;
        };
        let first = match dancer.tier {
            Tier::Early => category.early,
            Tier::Regular => category.regular,
            Tier::Late => category.late,
        };
        fee.add(format!("{}, {} registration", category.name, dancer.tier.name()), first);

        let extra = (0..others.len()).map(|at| self.extra_entries.get(at).copied().unwrap_or(self.further_entries));
        fee.add(format!("{} more {}", others.len(), if others.len() == 1 { "entry" } else { "entries" }), extra.sum());
        if dancer.dances_two_levels() {
            fee.add("A second level".to_owned(), self.second_level);
        }
        if let Some(rate) = self.single_styles.iter().find(|rate| rate.style == style)
            && others.iter().all(|&(other, _)| other == style)
        {
            fee.add(format!("{style} only"), fee.total.percent(rate.percent) - fee.total);
        }
        for discount in self.discounts.iter().filter(|discount| dancer.discounts.contains(&discount.id)) {
            let off = fee.total - fee.total.percent(100_u8.saturating_sub(discount.percent)) + discount.amount;
            fee.add(discount.name.clone(), -off.min(fee.total));
        }
        fee
    }
}

impl Billed<'_> {
    fn dances_two_levels(&self) -> bool {
        Style::ALL.into_iter().any(|style| {
            let mut levels = self.entries.iter().filter(|entry| entry.0 == style).filter_map(|entry| entry.1);
            levels.next().is_some_and(|first| levels.any(|level| level != first))
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use ProfileLevel::{Bronze, Silver};
    use Style::{Latin, Nightclub, Smooth};

    fn list(categories: &[(&str, [i64; 3])]) -> PriceList {
        let category = |&(name, dollars): &(&str, [i64; 3])| {
            let [early, regular, late] = dollars.map(|dollars| Cents(dollars * 100));
            FeeCategory { id: name.into(), name: name.into(), early, regular, late }
        };
        PriceList { categories: categories.iter().map(category).collect(), ..PriceList::default() }
    }

    fn owed(
        prices: &PriceList,
        category: &str,
        tier: Tier,
        entries: &[(Style, ProfileLevel)],
        discounts: &[String],
    ) -> i64 {
        let entries = entries.iter().map(|(style, level)| (*style, Some(*level))).collect();
        let fee = prices.fee(&Billed { category: Some(category), tier, discounts, entries });
        assert_eq!(fee.total, fee.lines.iter().map(|line| line.amount).sum());
        fee.total.0
    }

    #[test]
    fn a_first_entry_by_tier_and_two_more_at_ten_dollars() {
        let prices = PriceList {
            extra_entries: vec![Cents(1000); 2],
            ..list(&[("student", [30, 40, 55]), ("adult", [45, 55, 70])])
        };
        let adult = |count| owed(&prices, "adult", Tier::Regular, &vec![(Latin, Bronze); count], &[]);
        assert_eq!([0, 1, 2, 3, 9].map(adult), [0, 5500, 6500, 7500, 7500]);
        assert_eq!(Tier::ALL.map(|tier| owed(&prices, "unknown", tier, &[(Latin, Bronze)], &[])), [3000, 4000, 5500]);
    }

    #[test]
    fn a_flat_fee_and_more_for_two_levels_in_one_style() {
        let prices = PriceList { second_level: Cents(1000), ..list(&[("student", [40, 45, 55])]) };
        let student = |entries: &[_]| owed(&prices, "student", Tier::Early, entries, &[]);
        assert_eq!(student(&[(Latin, Bronze), (Latin, Bronze), (Smooth, Silver)]), 4000);
        assert_eq!(student(&[(Latin, Bronze), (Latin, Silver), (Smooth, Bronze), (Smooth, Silver)]), 5000);
    }

    #[test]
    fn half_price_for_one_style_and_discounts_that_stop_at_nothing() {
        let discount =
            |id: &str, amount, percent| Discount { id: id.into(), name: id.into(), amount: Cents(amount), percent };
        let prices = PriceList {
            single_styles: vec![SingleStyle { style: Nightclub, percent: 50 }],
            discounts: vec![discount("volunteer", 2000, 0), discount("host", 0, 25)],
            ..list(&[("all", [30, 40, 40])])
        };
        let dancer = |entries: &[_], discounts: &[String]| owed(&prices, "all", Tier::Early, entries, discounts);
        assert_eq!(dancer(&[(Nightclub, Bronze)], &[]), 1500);
        assert_eq!(dancer(&[(Nightclub, Bronze), (Latin, Bronze)], &["host".into()]), 2250);
        assert_eq!(dancer(&[(Nightclub, Bronze)], &["volunteer".into()]), 0);
    }
}
