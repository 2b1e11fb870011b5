//! The cells of a workbook, collected within a fixed allowance of memory.

use std::collections::BTreeMap;

/// The most that a workbook may unpack to, and the most that its cells may take once read.
pub(super) const MOST_BYTES: usize = 64 << 20;
const MOST_COLUMNS: usize = 256;
const MOST_WORKSHEETS: usize = 100;

pub(super) enum WorkbookError {
    TooLarge,
    Unreadable,
}

impl<E: std::error::Error> From<E> for WorkbookError {
    fn from(_: E) -> Self {
        Self::Unreadable
    }
}

/// The filled cells of each visible worksheet, by row.
#[derive(Default)]
pub(super) struct Workbook {
    pub(super) sheets: Vec<(String, BTreeMap<usize, Vec<String>>)>,
    bytes: usize,
}

impl Workbook {
    pub(super) fn begin_sheet(&mut self, name: String) -> Result<(), WorkbookError> {
        self.sheets.push((name, BTreeMap::new()));
        if self.sheets.len() > MOST_WORKSHEETS { Err(WorkbookError::TooLarge) } else { Ok(()) }
    }

    /// Rows and columns count from 0.
    pub(super) fn put(&mut self, row: usize, column: usize, text: &str) -> Result<(), WorkbookError> {
        self.bytes += text.len() + 1;
        let is_kept = column < MOST_COLUMNS && !text.trim().is_empty();
        if let Some((_, rows)) = self.sheets.last_mut().filter(|_| is_kept) {
            let cells = rows.entry(row).or_default();
            let added = (column + 1).saturating_sub(cells.len());
            self.bytes += added * size_of::<String>();
            cells.resize(cells.len() + added, String::new());
            cells[column] = text.trim().to_owned();
        }
        if self.bytes > MOST_BYTES { Err(WorkbookError::TooLarge) } else { Ok(()) }
    }
}
