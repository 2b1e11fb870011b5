//! The rows under a header, read by column name.

use super::header::Header;
use super::problem::SheetProblem;
use super::record::Record;

pub(super) const MOST_ROWS: usize = 100_000;

pub struct Row<'a> {
    pub line: u64,
    header: &'a Header,
    cells: &'a [String],
}

impl Row<'_> {
    /// The trimmed cell, unless it is empty or the sheet has no such column.
    pub fn filled(&self, column: &str) -> Option<&str> {
        let cell = self.cells.get(self.header.position(column)?)?;
        // Exports put an apostrophe before text that would otherwise become a formula.
        let guarded = cell.strip_prefix('\'').filter(|rest| rest.starts_with(['=', '+', '-', '@']));
        Some(guarded.unwrap_or(cell)).filter(|cell| !cell.is_empty())
    }
}

/// A header and the records under it.
pub(crate) struct Table {
    header: Header,
    pub(super) records: Vec<Record>,
}

impl Table {
    pub(super) fn new(header: Header, records: impl Iterator<Item = Record>) -> Self {
        let is_data = |record: &Record| record.line > header.line && !record.is_junk() && !header.is_repeated(record);
        Self { records: records.filter(is_data).take(MOST_ROWS + 1).collect(), header }
    }

    pub(crate) fn read<T>(&self, read_row: impl Fn(&Row) -> Result<T, String>) -> (Vec<T>, Vec<SheetProblem>) {
        let (mut values, mut problems) = (Vec::new(), Vec::new());
        for Record { line, cells, fault } in &self.records {
            let row = Row { line: *line, header: &self.header, cells };
            match fault.map_or_else(|| read_row(&row), |fault| Err(fault.to_owned())) {
                Ok(value) => values.push(value),
                Err(message) => problems.push(SheetProblem { row: *line, message }),
            }
        }
        (values, problems)
    }

    pub(crate) fn ignored(self) -> Vec<String> {
        self.header.ignored()
    }
}
