//! A row of a file, before anything is known of its columns.

pub(super) struct Record {
    pub line: u64,
    pub cells: Vec<String>,
    /// Why the cells cannot be trusted.
    pub fault: Option<&'static str>,
}

impl Record {
    /// Whether it holds nothing but blanks, ruled lines and broken formulas.
    pub(super) fn is_junk(&self) -> bool {
        let is_rule = |cell: &str| cell.trim_start_matches('\'').chars().all(|c| "-–—_=` ".contains(c));
        self.cells.iter().all(|cell| is_rule(cell) || is_formula_error(cell))
    }
}

/// Whether a cell holds what a spreadsheet shows for a broken formula.
pub(crate) fn is_formula_error(cell: &str) -> bool {
    ["#REF!", "#N/A", "#VALUE!", "#NAME?", "#DIV/0!", "#NULL!", "#NUM!", "#ERROR!"].contains(&cell)
}
