//! Names on a sheet that their dancers have had removed. The sheet is planned as if the list still had the name, so its
//! rows find the same person, who stays anonymous.

use std::collections::{BTreeMap, HashSet};

use ballroom::entry_sheet::SheetEntry;
use ballroom::import::{Couple, Dancer, RowStatus};

use super::changes::Planned;
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::office::former_details::FormerDetails;
use crate::roster::people::{ANONYMOUS, Person};

/// Stands for a removed address, so that a row with any other asks whether it means a namesake.
const UNKNOWN_ADDRESS: &str = "removed@floorcraft.invalid";

/// Puts each removed name that the sheet has back on its dancer in `present`, which is in the order of `people`. Returns
/// those names, as they are written.
pub async fn recognize(
    tx: &mut TenantTx,
    rows: &[SheetEntry],
    people: &[Person],
    present: &mut [Dancer],
) -> Result<Vec<String>> {
    let mut anonymous: Vec<_> = people.iter().zip(present).filter(|(person, _)| person.is_anonymous()).collect();
    if anonymous.is_empty() {
        return Ok(Vec::new());
    }
    let (former, mut written, mut found) =
        (FormerDetails::load(tx).await?, BTreeMap::<_, HashSet<_>>::new(), Vec::new());
    for dancer in rows.iter().flat_map(|row| row.lead.iter().chain(&row.follow)) {
        written.entry((&dancer.first_name, &dancer.last_name)).or_default().extend(dancer.email.as_deref());
    }
    for ((first, last), emails) in written {
        let name = format!("{first} {last}").trim().to_owned();
        for (person, dancer) in anonymous.iter_mut().filter(|(person, _)| former.had(person.id, &name)) {
            let email = emails.iter().find(|email| former.had(person.id, email)).unwrap_or(&UNKNOWN_ADDRESS);
            (dancer.first_name, dancer.last_name, dancer.email) =
                (first.clone(), last.clone(), Some((*email).to_owned()));
            found.push(name.clone());
        }
    }
    Ok(found)
}

impl Planned {
    /// Shows the rows as they will be saved, and refuses one that would take an anonymous dancer out of a couple. That
    /// may well be the same dancer, under a spelling that was never on the list.
    pub fn keep_anonymous(&mut self, names: &[String]) {
        let anonymous: HashSet<usize> =
            (0..).zip(&self.people).filter(|(_, one)| one.is_anonymous()).map(|(at, _)| at).collect();
        let replaces = |(at, new): &&(usize, Couple)| {
            let stays = |id| {
                [new.lead, new.follow].iter().flatten().any(|&at| self.people.get(at).is_some_and(|one| one.id == id))
            };
            let was_in = |person: &Person| self.entries.get(*at).is_some_and(|entry| entry.has(person.id));
            anonymous.iter().filter_map(|&at| self.people.get(at)).any(|person| was_in(person) && !stays(person.id))
        };
        let replacing: HashSet<_> = self.plan.repartnered.iter().filter(replaces).map(|(_, couple)| *couple).collect();
        let stand_in = ANONYMOUS.join(" ");
        let conceal = |text: &mut String| names.iter().for_each(|name| *text = text.replace(name, &stand_in));
        for (row, couple) in self.plan.rows.iter_mut().zip(&self.plan.couples) {
            let Some(couple) = couple else { continue };
            for (shown, dancer) in [(&mut row.lead, couple.lead), (&mut row.follow, couple.follow)] {
                if dancer.is_some_and(|at| anonymous.contains(&at)) {
                    *shown = Some(stand_in.clone());
                    row.notes.iter_mut().for_each(conceal);
                }
            }
            if replacing.contains(couple) {
                let note = "This would replace a dancer who has had their name removed. Leave the row out, or change the \
                            partner on the dancer’s page.";
                (row.status, row.notes) = (RowStatus::Problem, vec![note.to_owned()]);
            }
        }
        self.plan.warnings.iter_mut().for_each(conceal);
        let warning = "A dancer on this sheet has had their name removed, and stays anonymous.";
        self.plan.warnings.extend((!names.is_empty()).then(|| warning.to_owned()));
    }
}
