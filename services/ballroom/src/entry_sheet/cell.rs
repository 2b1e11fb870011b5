//! One cell of a row, checked and tidied.

use crate::table::{self, Row};
use crate::text;

/// The most characters in the name of a dancer, a school or an event.
pub(super) const LONGEST_NAME: usize = 120;

/// A cell as one tidy line, unless it has no letter or digit.
pub(super) fn cell(row: &Row, column: &str) -> Result<Option<String>, String> {
    let Some(written) = row.filled(column).map(text::tidy) else { return Ok(None) };
    if table::is_formula_error(&written) {
        Err(format!("its {column} is a broken formula, {written}"))
    } else if written.chars().any(|c| c.is_control() || c == char::REPLACEMENT_CHARACTER) {
        Err(format!("its {column} has an unreadable character; type it again"))
    } else if written.chars().count() > LONGEST_NAME {
        Err(format!("its {column} can have {LONGEST_NAME} characters at most"))
    } else {
        Ok(Some(written).filter(|written| written.chars().any(char::is_alphanumeric)))
    }
}

/// As [`cell`], but a placeholder such as `N/A` or `TBA` counts as empty.
pub(super) fn detail(row: &Row, column: &str) -> Result<Option<String>, String> {
    let is_placeholder = |written: &String| matches!(&*text::fold(written), "null" | "na" | "none" | "tba" | "tbd");
    Ok(cell(row, column)?.filter(|written| !is_placeholder(written)))
}
