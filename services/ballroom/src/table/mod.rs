//! Reads a table with named columns, however a spreadsheet saved it.

mod cells;
mod delimited;
mod header;
mod open_document;
mod problem;
mod record;
mod rows;
#[cfg(test)]
mod tests;
mod workbook;

pub use self::header::Columns;
pub(crate) use self::header::Header;
use self::header::MissingColumns;
pub use self::problem::SheetProblem;
pub(crate) use self::record::is_formula_error;
use self::rows::MOST_ROWS;
pub use self::rows::Row;
pub(crate) use self::rows::Table;

/// What `read_row` makes of every row that is not blank, or else every problem.
pub fn read<T>(
    file: &[u8],
    columns: &Columns,
    read_row: impl Fn(&Row) -> Result<T, String>,
) -> Result<Vec<T>, Vec<SheetProblem>> {
    let table = open(file, columns, &|header| header.missing(columns.required));
    let (values, problems) = table.map_err(|problem| vec![problem])?.read(read_row);
    if problems.is_empty() { Ok(values) } else { Err(problems) }
}

/// The headings that [`read`] passes over, as they are written. Empty if the file cannot be read.
pub fn ignored_columns(file: &[u8], columns: &Columns) -> Vec<String> {
    open(file, columns, &|header| header.missing(columns.required)).map(Table::ignored).unwrap_or_default()
}

pub(crate) fn open(file: &[u8], columns: &Columns, missing_from: MissingColumns) -> Result<Table, SheetProblem> {
    let table = if workbook::is_workbook(file) {
        workbook::table(file, columns, missing_from)?
    } else {
        delimited::table(file, columns, missing_from)?
    };
    match table.records.get(MOST_ROWS) {
        Some(_) => Err(SheetProblem::of_file(format!("the sheet has more than {MOST_ROWS} rows"))),
        None => Ok(table),
    }
}
