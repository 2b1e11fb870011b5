//! Whether two descriptions are of one dancer. Every door asks this before it adds a person.

use crate::duplicates::{Listed, is_near};
use crate::text::{fold, name_key};

#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Match {
    No,
    /// Someone who can know has to say.
    Doubtful,
    Sure,
}

/// `partner` is how well a partner of the one matches a partner of the other.
///
/// A name alone is never sure, since there are namesakes. Nor is a name that is only nearly the same, since a family
/// shares a surname and an address.
pub fn compare(a: &Listed, b: &Listed, partner: Match) -> Match {
    let [name_a, name_b] = [a, b].map(|one| name_key(&format!("{} {}", one.first_name, one.last_name)));
    let same_address = a.email.zip(b.email).is_some_and(|(a, b)| a.to_lowercase() == b.to_lowercase());
    let schools_fit = a.school.zip(b.school).is_none_or(|(a, b)| fold(a) == fold(b));
    let same_partner = partner != Match::No;
    if name_a.is_empty() {
        Match::No
    } else if name_a == name_b {
        match (same_address || partner == Match::Sure, schools_fit, same_partner) {
            (true, ..) | (_, true, true) => Match::Sure,
            (_, false, false) => Match::No,
            _ => Match::Doubtful,
        }
    } else {
        // Mike may be Michael, and Daniel may not be Daniela.
        let is_near = is_near([a.first_name, a.last_name], [b.first_name, b.last_name]);
        let facts = [is_near, same_address, same_partner].into_iter().filter(|&agrees| agrees).count();
        if facts >= 2 { Match::Doubtful } else { Match::No }
    }
}

#[cfg(test)]
mod tests {
    use super::Match::*;
    use super::*;

    fn listed([first_name, last_name, email, school]: [&str; 4]) -> Listed<'_> {
        let [email, school] = [email, school].map(|text| Some(text).filter(|text| !text.is_empty()));
        Listed { first_name, last_name, email, school }
    }

    #[test]
    fn it_takes_a_name_and_a_second_fact_to_be_sure() {
        let daniela = listed(["Daniela", "Ruíz", "home@example.test", "Alder"]);
        for (other, partner, expected) in [
            (["daniela", "Ruiz", "Home@example.test", "Marlow"], No, Sure),
            (["Daniela", "Ruiz", "", "Alder"], No, Doubtful),
            (["Daniela", "Ruiz", "other@example.test", ""], No, Doubtful),
            (["Daniela", "Ruiz", "", "Marlow"], No, No),
            (["Daniela", "Ruiz", "other@example.test", "Alder"], Doubtful, Sure),
            (["Daniela", "Ruiz", "", "Marlow"], Doubtful, Doubtful),
            (["Daniela", "Ruiz", "", "Marlow"], Sure, Sure),
            (["Daniel", "Ruiz", "home@example.test", "Alder"], No, Doubtful),
            (["Daniel", "Ruiz", "home@example.test", "Alder"], Sure, Doubtful),
            (["Daniel", "Ruiz", "", "Alder"], Sure, Doubtful),
            (["Daniel", "Ruiz", "", "Alder"], No, No),
            (["Mateo", "Ruiz", "home@example.test", "Alder"], Sure, Doubtful),
            (["Mateo", "Ruiz", "home@example.test", "Alder"], No, No),
        ] {
            assert_eq!(compare(&daniela, &listed(other), partner), expected, "{other:?}, partner {partner:?}");
            assert_eq!(compare(&listed(other), &daniela, partner), expected, "{other:?}, the other way round");
        }
    }

    #[test]
    fn leads_with_no_name_are_nobody_in_particular() {
        assert_eq!(compare(&listed(["", "", "", ""]), &listed(["", "", "", ""]), Sure), No);
    }
}
