//! Tells a name that was mended from the name of someone else.

use crate::schools;
use crate::text::{fold, words};

/// How many letters a name can gain or lose at its end: enough for a second surname.
const MOST_ADDED: usize = 14;

/// Whether `new` is `old` with its spelling put right. Each is a first name and a last name.
///
/// One of the two names may be respelled, lengthened or shortened, or they may change places.
pub fn is_mended(old: [&str; 2], new: [&str; 2]) -> bool {
    let ([first, last], [new_first, new_last]) = (old.map(fold), new.map(fold));
    let (whole, new_whole) = (format!("{first}{last}"), format!("{new_first}{new_last}"));
    strsim::osa_distance(&whole, &new_whole) <= whole.chars().count() / 5
        || (&first, &last) == (&new_last, &new_first)
        || (first == new_first && is_alike(&last, &new_last))
        || (last == new_last && is_alike(&first, &new_first))
}

/// The same for a school, of whose name one word may be respelled, lengthened or shortened. Schools share most of their
/// words, so the rest must stay.
pub fn is_school_mended(old: &str, new: &str) -> bool {
    let known = |written: &str| {
        let written = fold(written);
        schools::collegiate().position(|(name, aliases)| aliases.iter().chain([&name]).any(|one| fold(one) == written))
    };
    let (old_words, new_words) = (words(old), words(new));
    let changed: Vec<_> = old_words.iter().zip(&new_words).filter(|(old, new)| old != new).collect();
    old_words.len() == new_words.len()
        && matches!(changed[..], [(old, new)] if is_respelled(old, new, 1))
        && known(old).zip(known(new)).is_none_or(|(old, new)| old == new)
}

fn is_alike(old: &str, new: &str) -> bool {
    is_respelled(old, new, (old.chars().count().max(new.chars().count()) / 3).max(1))
}

fn is_respelled(old: &str, new: &str, slips: usize) -> bool {
    let (shorter, longer) = if old.len() < new.len() { (old, new) } else { (new, old) };
    let is_short_form = (old.is_empty() || shorter.chars().count() >= 3)
        && longer.strip_prefix(shorter).is_some_and(|rest| rest.chars().count() <= MOST_ADDED);
    is_short_form || strsim::osa_distance(old, new) <= slips
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn a_slip_can_be_mended() {
        for (old, new) in [
            (["Katherine", "Nunez"], ["Catherine", "Núñez"]),
            (["Chris", "Quist"], ["Christopher", "Quist"]),
            (["Ada", "Quist"], ["Ada", "Quist-Marsh"]),
            (["Quist", "Ada"], ["Ada", "Quist"]),
            (["Ada Quist", ""], ["Ada", "Quist"]),
            (["Ada", ""], ["Ada", "Quist"]),
            (["Micheal", "Brant"], ["Michael", "Brandt"]),
        ] {
            assert!(is_mended(old, new), "{old:?} to {new:?}");
        }
    }

    #[test]
    fn a_schools_slip_can_be_mended_but_not_into_another_school() {
        for (old, new, is_mended) in [
            ("Larkspur Colege", "Larkspur College", true),
            ("Univ. of Larkspur", "University of Larkspur", true),
            ("University of Michigan", "University of Maryland", false),
            ("Boston College", "Boston University", false),
            ("Larkspur", "Larkspur State", false),
            ("Northern Oak University", "Southern Oak University", false),
            ("Northwestern University", "Northeastern University", false),
        ] {
            assert_eq!(is_school_mended(old, new), is_mended, "{old} to {new}");
        }
    }

    #[test]
    fn another_name_is_another_dancer() {
        for new in [
            ["Ivo", "Quist"],
            ["Ada", "Brandt"],
            ["Ivo", "Brandt"],
            ["Ada", ""],
            ["Ada", "Qu"],
            ["Ada", "Quist did not dance, Ivo Brandt did"],
            ["Ivo Ada", "Quist"],
            ["", ""],
        ] {
            assert!(!is_mended(["Ada", "Quist"], new), "{new:?}");
        }
    }
}
