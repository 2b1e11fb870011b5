//! Reads a sheet of entries: a table with one couple in one event on each row.

mod cell;
mod dancer;
mod event;
#[cfg(test)]
mod tests;

use self::cell::detail;
use crate::import::{self, Options, Present, RowStatus};
use crate::number::CoupleNumber;
pub use crate::sheet_entry::{SheetDancer, SheetEntry};
use crate::table::{self, Columns, Header, Row, SheetProblem, Table};

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Sheet {
    pub entries: Vec<SheetEntry>,
    /// The rows that could not be read.
    pub problems: Vec<SheetProblem>,
}

/// None is required by itself, since sheets come in several shapes: see [`missing_columns`].
const COLUMNS: Columns = Columns {
    required: &[],
    optional: &[
        "Event|Event Name",
        "Level|Skill|Skill Level|Proficiency",
        "Style|Dance Style",
        "Dance|Dances",
        "Number|Couple Number|Lead Number|Leader Number|Competitor Number|Bib|Bib Number",
        "School|Team|Affiliation|University|College|Club|Studio",
        "Fee Category",
        "Lead|Leader|Lead Name|Leader Name|Lead Full Name|Leader Full Name",
        "Lead First|Leader First|Lead First Name|Leader First Name",
        "Lead Last|Leader Last|Lead Last Name|Leader Last Name|Lead Surname|Leader Surname",
        "Lead School|Leader School|Lead Team|Leader Team|Lead Affiliation|Leader Affiliation",
        "Lead Email|Leader Email|Lead Email Address|Leader Email Address",
        "Lead Category|Leader Category",
        "Follow|Follower|Follow Name|Follower Name|Follow Full Name|Follower Full Name",
        "Follow First|Follower First|Follow First Name|Follower First Name",
        "Follow Last|Follower Last|Follow Last Name|Follower Last Name|Follow Surname|Follower Surname",
        "Follow School|Follower School|Follow Team|Follower Team|Follow Affiliation|Follower Affiliation",
        "Follow Email|Follower Email|Follow Email Address|Follower Email Address",
        "Follow Category|Follower Category",
    ],
};

/// Fails only if the file as a whole cannot be read.
pub fn read(file: &[u8]) -> Result<Sheet, SheetProblem> {
    let (entries, problems) = table::open(file, &COLUMNS, &missing_columns)?.read(entry);
    Ok(Sheet { entries, problems })
}

/// The headings that [`read`] passes over, as they are written.
pub fn ignored_columns(file: &[u8]) -> Vec<String> {
    table::open(file, &COLUMNS, &missing_columns).map(Table::ignored).unwrap_or_default()
}

/// All that importing into an empty competition would refuse, the sheet's own problems included, by row.
pub fn check(sheet: &Sheet) -> Vec<SheetProblem> {
    let plan = import::plan(&sheet.entries, &Present::default(), &Options::default());
    let refused = plan.rows.into_iter().filter(|row| row.status == RowStatus::Problem);
    let mut problems = sheet.problems.clone();
    problems.extend(refused.map(|row| SheetProblem { row: row.row, message: row.notes.join("; ") }));
    problems.sort_by_key(|problem| problem.row);
    problems
}

fn missing_columns(header: &Header) -> Vec<&'static str> {
    let mut lacking = Vec::new();
    if !header.has("Event") && !header.has("Dance") {
        lacking.push(if header.has("Style") || header.has("Level") { "Dance" } else { "Event" });
    }
    for [whole, first, last] in [["Lead", "Lead First", "Lead Last"], ["Follow", "Follow First", "Follow Last"]] {
        if !header.has(whole) {
            lacking.extend([first, last].into_iter().filter(|part| !header.has(part)));
        }
    }
    lacking
}

fn entry(row: &Row) -> Result<SheetEntry, String> {
    let entry = SheetEntry {
        row: row.line,
        event: event::name(row)?,
        number: number(row)?,
        lead: dancer::read(row, "Lead")?,
        follow: dancer::read(row, "Follow")?,
    };
    if entry.lead.is_none() && entry.follow.is_none() && entry.number.is_none() {
        return Err("it has neither a dancer nor a number".to_owned());
    }
    Ok(entry)
}

fn number(row: &Row) -> Result<Option<CoupleNumber>, String> {
    let Some(written) = detail(row, "Number")? else { return Ok(None) };
    // A column with gaps comes out of some tools as decimals.
    let whole = written.strip_suffix(".0").or_else(|| written.strip_suffix(".00")).unwrap_or(&written);
    let number = whole.trim_start_matches('#').parse::<CoupleNumber>().map_err(|error| error.to_string())?;
    Ok(Some(number).filter(|&number| number != CoupleNumber::PLACEHOLDER))
}
