//! Writing a table for a spreadsheet, in which no cell becomes a formula.

use ballroom::money::Cents;
use rust_xlsxwriter::{Format, Workbook, XlsxError};

use crate::kernel::error::Result;

pub struct Table {
    pub header: &'static [&'static str],
    pub rows: Vec<Vec<Cell>>,
}

pub enum Cell {
    Text(String),
    Number(i64),
    /// A place or points, which may end in a half or a quarter.
    Fraction(f64),
    Money(Cents),
}

impl Cell {
    pub fn text(text: impl ToString) -> Self {
        Self::Text(text.to_string())
    }

    pub fn maybe(text: Option<impl ToString>) -> Self {
        Self::Text(text.map(|text| text.to_string()).unwrap_or_default())
    }
}

impl Table {
    /// The table as CSV, with a byte-order mark, without which Excel misreads accents.
    pub fn csv(&self) -> anyhow::Result<Vec<u8>> {
        // Quoted, so that a spreadsheet set to semicolons does not start a cell in the middle of one.
        let mut writer = csv::WriterBuilder::new()
            .quote_style(csv::QuoteStyle::NonNumeric)
            .terminator(csv::Terminator::CRLF)
            .from_writer(Vec::from("\u{feff}"));
        writer.write_record(self.header)?;
        for row in &self.rows {
            writer.write_record(row.iter().map(|cell| match cell {
                Cell::Text(text) if text.trim_start().starts_with(['=', '+', '-', '@']) => format!("'{text}"),
                Cell::Text(text) => text.clone(),
                Cell::Number(number) => number.to_string(),
                Cell::Fraction(number) => number.to_string(),
                Cell::Money(amount) => amount.decimal(),
            }))?;
        }
        Ok(writer.into_inner()?)
    }

    pub fn xlsx(&self) -> Result<Vec<u8>, XlsxError> {
        let (mut workbook, money) = (Workbook::new(), Format::new().set_num_format("#,##0.00"));
        let sheet = workbook.add_worksheet();
        sheet
            .write_row_with_format(0, 0, self.header.iter().copied(), &Format::new().set_bold())?
            .set_freeze_panes(1, 0)?;
        for (row, cells) in (1..).zip(&self.rows) {
            for (column, cell) in (0..).zip(cells) {
                match cell {
                    Cell::Text(text) => sheet.write_string(row, column, text),
                    Cell::Number(number) => sheet.write_number(row, column, *number as f64),
                    Cell::Fraction(number) => sheet.write_number(row, column, *number),
                    Cell::Money(amount) => sheet.write_number_with_format(row, column, amount.0 as f64 / 100.0, &money),
                }?;
            }
        }
        sheet.autofit();
        workbook.save_to_buffer()
    }
}
