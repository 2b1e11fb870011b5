use std::collections::BTreeSet;
use std::fmt;
use std::ops::RangeInclusive;
use std::str::FromStr;

use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

/// The number on a lead's back, from 0 to 99,999. A lead keeps it with every partner.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash, Serialize, Deserialize, ToSchema)]
#[serde(try_from = "i64", into = "i32")]
#[schema(value_type = u32)]
#[cfg_attr(feature = "sqlx", derive(sqlx::Type), sqlx(transparent))]
pub struct CoupleNumber(i32);

#[derive(Debug, PartialEq, Eq, thiserror::Error)]
#[error("“{0}” is not a couple number, which is a whole number from 0 to 99999")]
pub struct BadNumber(String);

impl CoupleNumber {
    /// Shown for a couple that has no number yet.
    pub const PLACEHOLDER: Self = Self(9999);
}

/// Which numbers are handed out.
#[derive(Clone, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[serde(default)]
pub struct Numbering {
    pub first: CoupleNumber,
    pub last: CoupleNumber,
    /// Given by hand or not at all.
    pub reserved: BTreeSet<CoupleNumber>,
    /// These stay with their wearers, and go to nobody else even when a wearer has left.
    pub printed: BTreeSet<CoupleNumber>,
}

impl Default for Numbering {
    /// Starts at three digits, which judges expect.
    fn default() -> Self {
        Self {
            first: CoupleNumber(101),
            last: CoupleNumber(99_999),
            reserved: BTreeSet::new(),
            printed: BTreeSet::new(),
        }
    }
}

/// How many spare numbers a competition is taken to have at least, past the highest in use.
const SPARE_NUMBERS: i32 = 100;

impl Numbering {
    /// The numbers that could be on someone's back, so that any other is a slip of the finger: the range, widened to
    /// those in use. A range that was left open ends where numbers would gain a digit.
    pub fn span(&self, worn: &BTreeSet<CoupleNumber>) -> RangeInclusive<CoupleNumber> {
        let in_use = || worn.iter().chain(&self.reserved).chain(&self.printed).chain([&self.first]).map(|n| n.0);
        let (lowest, highest) = (in_use().min().unwrap_or(1).max(1), in_use().max().unwrap_or(1).max(1));
        let open_end = (10_i32.pow(highest.ilog10() + 1) - 1).max(highest + SPARE_NUMBERS).min(99_998);
        let last = if self.last == Self::default().last { open_end } else { self.last.0.max(highest) };
        CoupleNumber(lowest)..=CoupleNumber(last)
    }

    /// The numbers that can still be given, in order.
    pub fn supply(&self, worn: &BTreeSet<CoupleNumber>) -> impl Iterator<Item = CoupleNumber> {
        let is_held = |number: &CoupleNumber| self.reserved.contains(number) || self.printed.contains(number);
        let range = (self.first.0..=self.last.0).map(CoupleNumber);
        range.filter(move |number| *number != CoupleNumber::PLACEHOLDER && !worn.contains(number) && !is_held(number))
    }
}

impl TryFrom<i64> for CoupleNumber {
    type Error = BadNumber;

    fn try_from(number: i64) -> Result<Self, BadNumber> {
        if (0..=99_999).contains(&number) { Ok(Self(number as i32)) } else { Err(BadNumber(number.to_string())) }
    }
}

impl From<CoupleNumber> for i32 {
    fn from(number: CoupleNumber) -> Self {
        number.0
    }
}

impl FromStr for CoupleNumber {
    type Err = BadNumber;

    fn from_str(text: &str) -> Result<Self, BadNumber> {
        text.trim().parse::<i64>().map_err(|_| BadNumber(text.to_owned()))?.try_into()
    }
}

impl fmt::Display for CoupleNumber {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.0.fmt(f)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_competitions_own_numbers_follow_its_range_and_those_in_use() {
        let span = |last, worn: &[i32]| {
            let numbering = Numbering { last: CoupleNumber(last), ..Numbering::default() };
            let span = numbering.span(&worn.iter().copied().map(CoupleNumber).collect());
            (span.start().0, span.end().0)
        };
        assert_eq!(span(99_999, &[]), (101, 999));
        assert_eq!(span(99_999, &[0, 7, 450]), (1, 999));
        assert_eq!(span(99_999, &[980]), (101, 1080));
        assert_eq!(span(99_999, &[12_000]), (101, 99_998));
        assert_eq!([span(400, &[250]), span(400, &[500])], [(101, 400), (101, 500)]);
    }
}
