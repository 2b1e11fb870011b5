use crate::competition::schools::{self, School};
use crate::kernel::error::Result;
use crate::kernel::ids::SchoolId;
use crate::kernel::operation::Operation;
use crate::money::payments;
use crate::office::edit_people;
use crate::office::history::Authority;

/// Moves a school's dancers, captains and ledger lines to another, which takes its name as an alias.
pub async fn merge_schools(op: &mut Operation, from: SchoolId, into: SchoolId, by: &Authority) -> Result<School> {
    edit_people::reassign_school(op, from, into, by).await?;
    payments::reassign_school(op, from, into).await?;
    schools::absorb_school(op, from, into).await
}
