//! Finds the row that names the columns.

use std::cmp::Reverse;

use super::problem::SheetProblem;
use super::record::Record;
use crate::text::fold;

/// How far down a header is looked for, under titles and blank rows.
pub(super) const HEADER_DEPTH: usize = 20;

/// The columns to read. They are matched in any order, without regard to case, spaces or punctuation.
/// Other columns are ignored.
///
/// A column may have aliases, as in `Name|Full name|Title`. It is asked for by its first name, and
/// of those that a sheet has, the earliest in the list is read.
pub struct Columns {
    pub required: &'static [&'static str],
    pub optional: &'static [&'static str],
}

/// Names the columns that a header needs and does not have.
pub(crate) type MissingColumns<'a> = &'a dyn Fn(&Header) -> Vec<&'static str>;

pub(crate) struct Header {
    pub(super) line: u64,
    written: Vec<String>,
    /// Each of our columns that is there, by its first name.
    found: Vec<(&'static str, usize)>,
    doubled: Option<&'static str>,
}

impl Header {
    pub(super) fn new(record: &Record, columns: &Columns) -> Self {
        let folded: Vec<String> = record.cells.iter().map(|cell| heading(cell)).collect();
        let mut header = Self { line: record.line, written: record.cells.clone(), found: Vec::new(), doubled: None };
        for column in columns.required.iter().chain(columns.optional) {
            let place = |alias| {
                let alias = heading(alias);
                Some((folded.iter().position(|name| *name == alias)?, folded.iter().rposition(|name| *name == alias)?))
            };
            if let Some((first, last)) = column.split('|').find_map(place) {
                header.found.push((first_name(column), first));
                header.doubled = header.doubled.or((first != last).then(|| first_name(column)));
            }
        }
        header
    }

    /// The candidate row that lacks the fewest columns, or why even that one is no header. `T` is passed through.
    pub(super) fn best<T>(
        candidates: impl Iterator<Item = (Self, T)>,
        missing_from: MissingColumns,
    ) -> Result<(Self, T), SheetProblem> {
        let best = candidates.min_by_key(|(header, _)| (missing_from(header).len(), Reverse(header.found.len())));
        let (header, rest) = best.ok_or_else(|| SheetProblem::of_file("the file is empty"))?;
        let message = match (missing_from(&header).as_slice(), header.doubled) {
            ([], None) => return Ok((header, rest)),
            ([], Some(name)) => format!("the header has two {name} columns"),
            (missing, _) => format!("the header lacks these columns: {}", missing.join(", ")),
        };
        Err(SheetProblem { row: header.line, message })
    }

    pub(super) fn position(&self, column: &str) -> Option<usize> {
        self.found.iter().find(|(name, _)| name.eq_ignore_ascii_case(column)).map(|&(_, at)| at)
    }

    pub(crate) fn has(&self, column: &str) -> bool {
        self.position(column).is_some()
    }

    pub(super) fn missing(&self, columns: &[&'static str]) -> Vec<&'static str> {
        columns.iter().map(|column| first_name(column)).filter(|name| !self.has(name)).collect()
    }

    pub(super) fn width(&self) -> usize {
        self.written.len()
    }

    /// How many cells a row needs to reach the last of our columns.
    pub(super) fn cells_needed(&self) -> usize {
        self.found.iter().map(|(_, at)| at + 1).max().unwrap_or_default()
    }

    /// Whether a row repeats the header, as in sheets that were pasted together or laid out for printing.
    pub(super) fn is_repeated(&self, record: &Record) -> bool {
        let same = |&(_, at): &(&str, usize)| {
            record.cells.get(at).zip(self.written.get(at)).is_some_and(|(cell, name)| heading(cell) == heading(name))
        };
        !self.found.is_empty() && self.found.iter().all(same)
    }

    pub(super) fn ignored(self) -> Vec<String> {
        let is_read = |at| self.found.iter().any(|&(_, found)| found == at);
        let unread = self.written.into_iter().enumerate().filter(|(at, name)| !name.is_empty() && !is_read(*at));
        unread.map(|(_, name)| name).collect()
    }
}

fn first_name(column: &'static str) -> &'static str {
    column.split_once('|').map_or(column, |(first, _)| first)
}

/// A heading as it is compared. `Leader's #` is `Leader number`. A bare `#` counts the rows, and matches nothing.
fn heading(cell: &str) -> String {
    if cell == "#" {
        String::new()
    } else {
        fold(&cell.replace("'s ", " ").replace("’s ", " ").replace('#', "number"))
    }
}
