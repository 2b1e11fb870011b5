//! Makes a couple in an event out of two dancers who may be in it already. A person dances an event once.
//!
//! A form and a sheet both plan each of their couples here.

use crate::role::DanceRole;

/// The entry that one of the two dancers has in the event now.
pub struct Held<E> {
    pub entry: E,
    pub role: DanceRole,
    pub has_partner: bool,
    pub may_change: MayChange,
}

/// How far whoever is asking may change an entry.
#[derive(Clone, Copy, PartialEq)]
pub enum MayChange {
    No,
    /// They may give its dancer a partner in the place of TBA.
    FillTba,
    /// They may also replace a partner.
    Freely,
}

/// Why a dancer cannot be in the couple.
#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Clash {
    InOtherRole,
    HasPartner,
    /// They are looking for a partner, and have not agreed to this one.
    NotAsked,
}

/// The entries that the couple takes over, or which of the two cannot be in it and why.
///
/// The couple continues the first, which is the lead's if there is one, since it has the number. A second is
/// left with nobody, and goes. With none, the couple is a new entry.
pub fn pair<E: PartialEq>(lead: Option<Held<E>>, follow: Option<Held<E>>) -> Result<Vec<E>, (DanceRole, Clash)> {
    let mut entries = Vec::new();
    for (role, held) in [(DanceRole::Lead, lead), (DanceRole::Follow, follow)] {
        let Some(held) = held else { continue };
        match held.may_change {
            MayChange::Freely => {}
            _ if held.role != role => return Err((role, Clash::InOtherRole)),
            _ if held.has_partner => return Err((role, Clash::HasPartner)),
            MayChange::No => return Err((role, Clash::NotAsked)),
            MayChange::FillTba => {}
        }
        entries.push(held.entry);
    }
    entries.dedup();
    Ok(entries)
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::role::DanceRole::{Follow, Lead};

    fn held(entry: u8, role: DanceRole, has_partner: bool, may_change: MayChange) -> Option<Held<u8>> {
        Some(Held { entry, role, has_partner, may_change })
    }

    #[test]
    fn two_who_were_looking_keep_the_leads_entry() {
        let looking = |entry, role| held(entry, role, false, MayChange::FillTba);
        assert_eq!(pair(looking(1, Lead), looking(2, Follow)), Ok(vec![1, 2]));
        assert_eq!(pair(None, looking(2, Follow)), Ok(vec![2]));
        assert_eq!(pair::<u8>(None, None), Ok(vec![]));
    }

    #[test]
    fn nobody_is_taken_from_an_entry_without_the_right_to_change_it() {
        assert_eq!(pair(None, held(2, Follow, false, MayChange::No)), Err((Follow, Clash::NotAsked)));
        assert_eq!(pair(held(1, Lead, true, MayChange::FillTba), None), Err((Lead, Clash::HasPartner)));
        assert_eq!(pair(held(1, Follow, false, MayChange::FillTba), None), Err((Lead, Clash::InOtherRole)));
    }

    #[test]
    fn a_couple_that_exchanges_roles_keeps_its_entry() {
        assert_eq!(pair(held(1, Follow, true, MayChange::Freely), held(1, Lead, true, MayChange::Freely)), Ok(vec![1]));
    }
}
