use crate::competition::schools::{self, School};
use crate::kernel::error::Result;
use crate::kernel::ids::SchoolId;
use crate::kernel::operation::Operation;
use crate::money::payments;
use crate::office::edit_people;
use crate::office::history::{Authority, History};
use crate::roster::entries;

/// Moves a school's dancers, captains and ledger lines to another, which takes its name as an alias.
pub async fn merge_schools(op: &mut Operation, from: SchoolId, into: SchoolId, by: &Authority) -> Result<School> {
    let (history, entries) = (History::load(op).await?, entries::of_school(op, from).await?);
    let old_name = schools::name(op, from).await?;
    schools::name(op, into).await?;
    edit_people::reassign_school(op, from, into).await?;
    payments::reassign_school(op, from, into).await?;
    let school = schools::absorb_school(op, from, into).await?;
    history.correct(op, history.school_replaced(&old_name, &school.name, &entries).as_slice(), by).await?;
    Ok(school)
}
