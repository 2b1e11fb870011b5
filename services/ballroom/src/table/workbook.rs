//! Excel and OpenDocument workbooks, read within a fixed allowance of memory.

use std::io::{self, Cursor, Read};

use calamine::{Data, Reader, SheetType, SheetVisible, Xlsx};
use zip::ZipArchive;

use super::cells::{MOST_BYTES, Workbook, WorkbookError};
use super::header::{Columns, HEADER_DEPTH, Header, MissingColumns};
use super::open_document;
use super::problem::SheetProblem;
use super::record::Record;
use super::rows::Table;

const ZIP: &[u8] = b"PK\x03\x04";
const COMPOUND_FILE: &[u8] = b"\xD0\xCF\x11\xE0";

pub(super) fn is_workbook(file: &[u8]) -> bool {
    file.starts_with(ZIP) || file.starts_with(COMPOUND_FILE)
}

/// The one worksheet that has rows under our header.
pub(super) fn table(file: &[u8], columns: &Columns, missing_from: MissingColumns) -> Result<Table, SheetProblem> {
    // A damaged file may trip an assertion in a parser that is not ours.
    let opened = std::panic::catch_unwind(|| open(file)).unwrap_or(Err(WorkbookError::Unreadable));
    let workbook = opened.map_err(|refusal| {
        SheetProblem::of_file(match refusal {
            WorkbookError::TooLarge => "the workbook is too large; save just this sheet as CSV",
            WorkbookError::Unreadable => {
                "this is not a workbook, or it is damaged, an old .xls or has a password; save the sheet as xlsx or CSV"
            }
        })
    })?;
    let (mut tables, mut others) = (Vec::new(), Vec::new());
    for (name, rows) in workbook.sheets {
        let record = |(row, cells)| Record { line: (row as u64).saturating_add(1), cells, fault: None };
        let records: Vec<Record> = rows.into_iter().map(record).collect();
        let candidates = || records.iter().take(HEADER_DEPTH).map(|record| (Header::new(record, columns), ()));
        if candidates().any(|(header, ())| missing_from(&header).is_empty()) {
            let (header, ()) = Header::best(candidates(), missing_from)?;
            tables.push((name, Table::new(header, records.into_iter())));
        } else {
            others.extend(candidates());
        }
    }
    let filled = tables.iter().filter(|(_, table)| !table.records.is_empty());
    if let names @ [_, _, ..] = filled.map(|(name, _)| format!("“{name}”")).collect::<Vec<_>>().as_slice() {
        let names = names.join(", ");
        return Err(SheetProblem::of_file(format!("several worksheets could be meant ({names}); keep only one")));
    }
    match tables.into_iter().max_by_key(|(_, table)| table.records.len()) {
        Some((_, table)) => Ok(table),
        // This fails, naming what the nearest thing to a header lacks.
        None => {
            Header::best(others.into_iter(), missing_from).map(|(header, ())| Table::new(header, std::iter::empty()))
        }
    }
}

fn open(file: &[u8]) -> Result<Workbook, WorkbookError> {
    if file.starts_with(COMPOUND_FILE) {
        // An .xls file or one with a password. No reader bounds the memory that the former can take.
        return Err(WorkbookError::Unreadable);
    }
    let mut archive = ZipArchive::new(Cursor::new(file))?;
    // The sizes that an archive declares may be false, so it is measured by unpacking it.
    let mut allowance = MOST_BYTES as u64;
    for at in 0..archive.len() {
        let size = io::copy(&mut archive.by_index(at)?.take(allowance + 1), &mut io::sink())?;
        allowance = allowance.checked_sub(size).ok_or(WorkbookError::TooLarge)?;
    }
    match archive.by_name("content.xml") {
        Ok(content) => open_document::read(&io::read_to_string(content)?),
        Err(_) => xlsx(file),
    }
}

fn visible(sheets: &[calamine::Sheet]) -> Vec<String> {
    let shown = |sheet: &&calamine::Sheet| sheet.visible == SheetVisible::Visible && sheet.typ == SheetType::WorkSheet;
    sheets.iter().filter(shown).map(|sheet| sheet.name.clone()).collect()
}

/// Cell by cell, since a whole range has room for every empty cell between the filled ones.
fn xlsx(file: &[u8]) -> Result<Workbook, WorkbookError> {
    let (mut source, mut workbook) = (Xlsx::new(Cursor::new(file))?, Workbook::default());
    for name in visible(source.sheets_metadata()) {
        workbook.begin_sheet(name.clone())?;
        let mut cells = source.worksheet_cells_reader(&name)?;
        while let Some(cell) = cells.next_cell()? {
            let (row, column) = cell.get_position();
            workbook.put(row as usize, column as usize, &shown(&cell.get_value().clone().into()))?;
        }
    }
    Ok(workbook)
}

/// A date is year-month-day, whatever the cell's format.
fn shown(value: &Data) -> String {
    match value {
        Data::DateTime(moment) => match moment.to_ymd_hms_milli() {
            (_, _, _, hour, minute, ..) if moment.as_f64() < 1.0 => format!("{hour:02}:{minute:02}"),
            (year, month, day, 0, 0, ..) => format!("{year}-{month:02}-{day:02}"),
            (year, month, day, hour, minute, ..) => format!("{year}-{month:02}-{day:02} {hour:02}:{minute:02}"),
        },
        other => other.to_string(),
    }
}
