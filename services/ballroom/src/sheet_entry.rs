//! A row of an entry sheet: what `entry_sheet` reads, and what `import` plans from.

use crate::number::CoupleNumber;

#[derive(Clone, Debug, PartialEq, Eq)]
pub struct SheetEntry {
    /// The line of the file, from 1.
    pub row: u64,
    pub event: String,
    pub number: Option<CoupleNumber>,
    /// `None` is a partner still to be announced.
    pub lead: Option<SheetDancer>,
    pub follow: Option<SheetDancer>,
}

#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct SheetDancer {
    pub first_name: String,
    pub last_name: String,
    pub school: Option<String>,
    pub email: Option<String>,
    pub category: Option<String>,
}
