use std::fmt;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SheetProblem {
    /// The line of the file, from 1.
    pub row: u64,
    pub message: String,
}

impl SheetProblem {
    pub(super) fn of_file(message: impl Into<String>) -> Self {
        Self { row: 1, message: message.into() }
    }
}

impl fmt::Display for SheetProblem {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "Row {}: {}", self.row, self.message)
    }
}
