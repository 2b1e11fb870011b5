//! Checks on what people type, shared by all operations.

use chrono::Datelike;
use serde::{Deserialize, Deserializer};

use crate::kernel::error::{Error, Result};

/// The longest name of anything.
pub const NAME: usize = 120;

/// One line of text that may be empty, trimmed.
pub fn optional_line(field: &str, text: &str, limit: usize) -> Result<String> {
    // Pasted text often brings a zero-width space or a byte-order mark along.
    let text = text.trim_matches(|c: char| c.is_whitespace() || matches!(c, '\u{200b}' | '\u{feff}'));
    if text.chars().any(char::is_control) {
        return Err(Error::invalid(field, format!("The {} must be one line of plain text.", label(field))));
    }
    if text.chars().count() > limit {
        return Err(Error::invalid(field, format!("The {} can have {limit} characters at most.", label(field))));
    }
    Ok(text.to_owned())
}

/// One line of text, trimmed.
pub fn line(field: &str, text: &str, limit: usize) -> Result<String> {
    let text = optional_line(field, text, limit)?;
    if text.is_empty() { Err(Error::invalid(field, format!("The {} is missing.", label(field)))) } else { Ok(text) }
}

/// One line of text, or nothing if it is blank.
pub fn line_if_any(field: &str, text: Option<String>, limit: usize) -> Result<Option<String>> {
    Ok(Some(optional_line(field, &text.unwrap_or_default(), limit)?).filter(|text| !text.is_empty()))
}

/// Text of any number of lines, which may be empty. What word processors paste is made plain.
pub fn paragraphs(field: &str, text: &str, limit: usize) -> Result<String> {
    let text = text.replace("\r\n", "\n").replace(['\r', '\u{b}', '\u{c}'], "\n");
    let text = text.replace(|c: char| c.is_control() && !matches!(c, '\n' | '\t'), "");
    if text.chars().count() > limit {
        return Err(Error::invalid(field, format!("The text can have {limit} characters at most.")));
    }
    Ok(text)
}

/// Refuses to let a competition have more than `limit` of something.
pub fn at_most(limit: usize, total: usize, things: &str) -> Result<()> {
    if total > limit {
        return Err(Error::conflict("limit_reached", format!("A competition can have {limit} {things} at most.")));
    }
    Ok(())
}

/// `socials.website` as "website", and `firstName` as "first name".
pub fn label(field: &str) -> String {
    let name = field.rsplit('.').next().unwrap_or(field);
    name.chars().flat_map(|c| c.is_uppercase().then_some(' ').into_iter().chain(c.to_lowercase())).collect()
}

/// For a field of a patch, where leaving it out keeps the value and `null` clears it.
pub fn nullable<'de, T: Deserialize<'de>, D: Deserializer<'de>>(field: D) -> Result<Option<Option<T>>, D::Error> {
    Option::deserialize(field).map(Some)
}

/// An address as it is stored and compared.
pub fn email_address(field: &str, text: &str) -> Result<String> {
    let email = line(field, text, 254)?.to_lowercase();
    match email.parse::<lettre::Address>() {
        Ok(_) => Ok(email),
        Err(_) => Err(Error::invalid(field, format!("“{email}” is not an email address."))),
    }
}

pub fn check_year(field: &str, date: Option<impl Datelike>) -> Result<()> {
    if date.is_some_and(|date| !(1900..=2200).contains(&date.year())) {
        return Err(Error::invalid(field, "The year must be from 1900 to 2200."));
    }
    Ok(())
}
