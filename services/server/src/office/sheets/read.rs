use ballroom::entry_sheet::{self, Sheet};
use ballroom::table::SheetProblem;

use crate::kernel::error::{Error, FieldError, Result};

const MOST_PROBLEMS_LISTED: usize = 100;

pub fn read_sheet(file: &[u8]) -> Result<Sheet> {
    entry_sheet::read(file).map_err(|problem| refusal(vec![problem]))
}

pub fn refusal(problems: Vec<SheetProblem>) -> Error {
    let detail = match problems.as_slice() {
        [only] => format!("Nothing was imported. {only}"),
        _ => format!("Nothing was imported, because {} rows have problems.", problems.len()),
    };
    let listed = problems.iter().take(MOST_PROBLEMS_LISTED);
    let errors =
        listed.map(|problem| FieldError { field: format!("row {}", problem.row), message: problem.to_string() });
    Error::invalid("file", detail).with_code("faulty_sheet").with_errors(errors.collect())
}
