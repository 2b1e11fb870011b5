//! What an import is asked to do, and what it would change.

use std::collections::BTreeMap;

use serde::Serialize;
use utoipa::ToSchema;

use super::present::{Couple, Dancer};
use super::questions::Question;
use crate::number::CoupleNumber;

#[derive(Clone, Debug, Default)]
pub struct Options {
    /// The school that the sheet is for.
    pub team: Option<String>,
    pub by_captain: bool,
    /// A choice's id for each question's id.
    pub answers: BTreeMap<String, String>,
    pub remove_missing: bool,
}

/// To be applied only if no row is a problem.
#[derive(Debug, Default)]
pub struct Plan {
    pub rows: Vec<PlannedRow>,
    /// The couple of each of those rows, as far as it is known.
    pub couples: Vec<Option<Couple>>,
    pub questions: Vec<Question>,
    pub new_events: Vec<String>,
    pub new_people: Vec<Dancer>,
    /// Two of them may exchange numbers.
    pub changed_people: Vec<(usize, Dancer)>,
    pub added: Vec<Couple>,
    /// Entries with their new couples. Two of them may exchange partners.
    pub repartnered: Vec<(usize, Couple)>,
    /// Entries with TBA that go, each with the couple that its dancer joins.
    pub emptied: Vec<(usize, Couple)>,
    /// The team's saved entries that are not on the sheet.
    pub missing: Vec<usize>,
    pub warnings: Vec<String>,
}

#[derive(Clone, Debug, PartialEq, Eq, Hash, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
#[schema(as = PreviewRow)]
pub struct PlannedRow {
    pub row: u64,
    pub status: RowStatus,
    pub event: String,
    #[schema(required)]
    pub lead: Option<String>,
    #[schema(required)]
    pub follow: Option<String>,
    #[schema(required)]
    pub number: Option<CoupleNumber>,
    /// What changes, or what is wrong.
    pub notes: Vec<String>,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub enum RowStatus {
    New,
    Changed,
    Unchanged,
    Problem,
}
