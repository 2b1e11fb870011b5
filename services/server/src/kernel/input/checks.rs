//! What no one value's type can check.

use chrono::Datelike;
use serde::{Deserialize, Deserializer};

use crate::kernel::error::{Error, Result};

/// Refuses to let a competition have more than `limit` of something.
pub fn at_most(limit: usize, total: usize, things: &str) -> Result<()> {
    if total > limit {
        return Err(Error::conflict("limit_reached", format!("A competition can have {limit} {things} at most.")));
    }
    Ok(())
}

/// Deserializes a field of a patch, where leaving it out keeps the value and `null` clears it.
pub fn nullable<'de, T: Deserialize<'de>, D: Deserializer<'de>>(field: D) -> Result<Option<Option<T>>, D::Error> {
    Option::deserialize(field).map(Some)
}

pub fn check_year(field: &str, date: Option<impl Datelike>) -> Result<()> {
    if date.is_some_and(|date| !(1900..=2200).contains(&date.year())) {
        return Err(Error::invalid(field, "The year must be from 1900 to 2200."));
    }
    Ok(())
}
