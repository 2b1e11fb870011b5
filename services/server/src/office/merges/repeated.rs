//! The events that both records of one dancer are in.

use std::collections::BTreeSet;

use ballroom::matching::Match;

use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{EntryId, PersonId};
use crate::roster::entry_list::EntryList;
use crate::roster::people::Person;

#[derive(Default)]
pub struct Repeated {
    /// In each such event, the entry that adds nothing to the other.
    pub entries: Vec<EntryId>,
    /// The two records' partners, where they may be one person and only an organizer can say. That of `gone` is first.
    pub alike_partners: BTreeSet<[PersonId; 2]>,
}

impl Repeated {
    pub fn find(entry_list: &EntryList, gone: &Person, kept: &Person) -> Result<Self> {
        let mut repeated = Self::default();
        for theirs in entry_list.sides(gone.id) {
            let Some(ours) = entry_list.side_in(kept.id, theirs.event) else { continue };
            let (event, name) = (&entry_list.event(theirs.event)?.name, kept.called());
            let refusal = |how: &str| {
                Error::conflict(
                    "already_entered",
                    format!("Merging would put {name} in {event} {how}. Drop or change one of those entries first."),
                )
            };
            repeated.entries.push(match (entry_list.partner(ours), entry_list.partner(theirs)) {
                _ if ours.role != theirs.role => return Err(refusal("as both lead and follow")),
                (_, None) => theirs.entry,
                (None, _) => ours.entry,
                // Where each partner registered and typed the other in, the entry to keep has the partner's own record.
                (Some(a), Some(b)) if is_one_partner(a, b, [kept, gone]) => {
                    if a.entered_by.is_some() && b.entered_by.is_none() { ours.entry } else { theirs.entry }
                }
                (Some(a), Some(b)) if a.matches(b, Match::Sure) != Match::No => {
                    repeated.alike_partners.insert([b.id, a.id]);
                    theirs.entry
                }
                (Some(a), Some(b)) => return Err(refusal(&format!("with both {} and {}", a.called(), b.called()))),
            });
        }
        Ok(repeated)
    }

    /// The refusal names each pair in `affected`.
    pub fn require_no_two_partners(&self, entry_list: &EntryList, kept: &Person) -> Result<()> {
        let called = |id| entry_list.person(id).map(Person::called);
        let pairs =
            self.alike_partners.iter().map(|&[gone, kept]| Ok(format!("{} and {}", called(kept)?, called(gone)?)));
        let pairs = pairs.collect::<Result<Vec<_>>>()?;
        let Some(first) = pairs.first() else { return Ok(()) };
        let detail = format!(
            "Merging would put {} in one event with both {first}. If those are one person, merge them too. Otherwise \
             drop or change one of the entries first.",
            kept.called()
        );
        Err(Error::conflict("already_entered", detail).affecting(pairs))
    }
}

/// Whether the partners of two records of one dancer are one person too.
fn is_one_partner(a: &Person, b: &Person, dancer: [&Person; 2]) -> bool {
    let was_typed_in = |partner: &Person| dancer.iter().any(|dancer| partner.entered_by == Some(dancer.id));
    // What a dancer typed of their partner may be wrong. Otherwise another school or address is another person.
    let could_be = a.could_be(b) && a.email.as_ref().zip(b.email.as_ref()).is_none_or(|(a, b)| a == b);
    a.id == b.id || could_be || (a.has_name_of(b) && (was_typed_in(a) || was_typed_in(b)))
}
