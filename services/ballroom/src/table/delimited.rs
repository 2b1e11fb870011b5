//! Text with separators: CSV, TSV and pasted cells.

use std::borrow::Cow;

use super::header::{Columns, HEADER_DEPTH, Header, MissingColumns};
use super::problem::SheetProblem;
use super::record::Record;
use super::rows::Table;

/// Keeps a file of nothing but separators from filling memory with empty cells.
const MOST_CELLS_IN_A_ROW: usize = 16_384;

pub(super) fn table(file: &[u8], columns: &Columns, missing_from: MissingColumns) -> Result<Table, SheetProblem> {
    let text = lines_of(file)?;
    let separators = declared_separator(&text).map_or_else(|| b",;\t|".to_vec(), |separator| vec![separator]);
    let candidates = separators.into_iter().flat_map(|separator| {
        let filled = records(&text, separator).filter(|record| !record.is_junk());
        filled.take(HEADER_DEPTH).map(move |record| (Header::new(&record, columns), separator))
    });
    let (header, separator) = Header::best(candidates, missing_from)?;

    let (width, cells_needed) = (header.width(), header.cells_needed());
    let last_line = (!text.ends_with('\n')).then(|| text.lines().count() as u64);
    let holds_a_row = |cell: &String| {
        cell.lines().skip(1).any(|line| line.split(char::from(separator)).count() >= cells_needed.max(2))
    };
    let mut table = Table::new(header, records(&text, separator));
    // Where rows leave out their empty last cells, a short one is no sign of a file cut off.
    let short_rows = table.records.iter().filter(|record| record.cells.len() < cells_needed).count();
    for record in &mut table.records {
        record.fault = if record.cells.iter().any(holds_a_row) {
            Some("a quote opens here and swallows the rows below")
        } else if last_line == Some(record.line) && record.cells.len() < cells_needed && short_rows == 1 {
            Some("the file ends in the middle of this row")
        } else if record.cells.iter().skip(width).any(|cell| !cell.is_empty()) {
            Some("it has more cells than the header; put quotes round text that has a comma")
        } else {
            None
        };
    }
    Ok(table)
}

/// The text of a file, with every line ending in `\n`.
fn lines_of(file: &[u8]) -> Result<String, SheetProblem> {
    let text = crate::text::decode(file);
    if text.contains('\0') {
        return Err(SheetProblem::of_file("this is not a text file or a workbook; save the sheet as CSV or xlsx"));
    }
    // Files that were joined keep their byte-order marks, and DOS ends one with Ctrl-Z.
    let text: Cow<str> = if text.contains('\u{feff}') { text.replace('\u{feff}', "").into() } else { text };
    Ok(text.trim_end_matches('\u{1a}').replace("\r\n", "\n").replace('\r', "\n"))
}

/// Excel's `sep=;` on the first line.
fn declared_separator(text: &str) -> Option<u8> {
    match text.lines().next()?.trim_matches('"').to_ascii_lowercase().strip_prefix("sep=")?.as_bytes() {
        &[separator] => Some(separator),
        _ => None,
    }
}

fn records(text: &str, separator: u8) -> impl Iterator<Item = Record> {
    let reader =
        csv::ReaderBuilder::new().has_headers(false).flexible(true).delimiter(separator).from_reader(text.as_bytes());
    // Reading valid text with no fixed row length cannot fail.
    reader.into_records().flatten().map(|record| {
        let (line, start) = record.position().map_or((0, 0), |at| (at.line(), at.byte() as usize));
        let blank_lines = text.as_bytes()[start.min(text.len())..].iter().take_while(|&&byte| byte == b'\n').count();
        let cells = record.iter().take(MOST_CELLS_IN_A_ROW).map(unquoted).collect();
        Record { line: line + blank_lines as u64, cells, fault: None }
    })
}

/// A space after the separator hides a cell's quotes from the CSV reader.
fn unquoted(cell: &str) -> String {
    let trimmed = cell.trim();
    let inner = trimmed.strip_prefix('"').and_then(|rest| rest.strip_suffix('"')).filter(|_| cell.starts_with(' '));
    inner.map_or_else(|| trimmed.to_owned(), |inner| inner.trim().replace("\"\"", "\""))
}
