//! Finds people who were probably entered twice.

use std::collections::{BTreeMap, HashMap};

use crate::text::fold;

/// Each person is compared with this many neighbours, so that a very common name costs linear time.
const NEIGHBOURS: usize = 12;

pub struct Listed<'a> {
    pub first_name: &'a str,
    pub last_name: &'a str,
    pub email: Option<&'a str>,
    pub school: Option<&'a str>,
}

/// The surest first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Likeness {
    SameName,
    SameEmail,
    NamesSwapped,
    SimilarName,
}

impl Likeness {
    pub fn reason(self) -> &'static str {
        match self {
            Self::SameName => "They have the same name.",
            Self::SameEmail => "They have the same email address.",
            Self::NamesSwapped => "One has the first and last names the other way round.",
            Self::SimilarName => "Their names are nearly the same.",
        }
    }
}

/// Pairs of positions in `people`, the surest first.
pub fn likely(people: &[Listed]) -> Vec<(usize, usize, Likeness)> {
    let names: Vec<[String; 2]> = people.iter().map(|person| [person.first_name, person.last_name].map(fold)).collect();
    let mut sharing: HashMap<String, Vec<usize>> = HashMap::new();
    for (at, ([first, last], person)) in names.iter().zip(people).enumerate() {
        let keys =
            [first.clone(), last.clone(), format!("{first}{last} "), person.email.unwrap_or_default().to_owned()];
        keys.into_iter().filter(|key| !key.trim().is_empty()).for_each(|key| sharing.entry(key).or_default().push(at));
    }
    let mut pairs = BTreeMap::new();
    for mut group in sharing.into_values() {
        group.sort_by_key(|&at| (names[at].iter().min(), names[at].iter().max(), at));
        group.dedup();
        for (place, &a) in group.iter().enumerate() {
            for &b in group.iter().skip(place + 1).take(NEIGHBOURS) {
                pairs.extend(
                    likeness((&people[a], &names[a]), (&people[b], &names[b])).map(|why| ((a.min(b), a.max(b)), why)),
                );
            }
        }
    }
    let mut pairs: Vec<_> = pairs.into_iter().map(|((a, b), why)| (a, b, why)).collect();
    pairs.sort_by_key(|&(.., why)| why);
    pairs
}

fn likeness(
    (a, [first_a, last_a]): (&Listed, &[String; 2]),
    (b, [first_b, last_b]): (&Listed, &[String; 2]),
) -> Option<Likeness> {
    let schools_differ = a.school.zip(b.school).is_some_and(|(a, b)| a != b);
    if format!("{first_a}{last_a}") == format!("{first_b}{last_b}") {
        Some(Likeness::SameName)
    } else if a.email.is_some() && a.email == b.email {
        Some(Likeness::SameEmail)
    } else if (first_a, last_a) == (last_b, first_b) {
        Some(Likeness::NamesSwapped)
    } else {
        (!schools_differ && (first_a == first_b || last_a == last_b) && is_near([first_a, last_a], [first_b, last_b]))
            .then_some(Likeness::SimilarName)
    }
}

/// Whether one first and last name is the other with a slip of the finger, or a shorter first name.
pub fn is_near(a: [&str; 2], b: [&str; 2]) -> bool {
    let ([first_a, last_a], [first_b, last_b]) = (a.map(fold), b.map(fold));
    let is_short_for = |short: &str, long: &str| short.len() >= 3 && long.starts_with(short);
    let is_typo = |a: &str, b: &str| {
        a.len().max(b.len()) >= 4 && a.chars().all(char::is_alphabetic) && strsim::osa_distance(a, b) == 1
    };
    let first_is_near =
        is_typo(&first_a, &first_b) || is_short_for(&first_a, &first_b) || is_short_for(&first_b, &first_a);
    (last_a == last_b && first_is_near) || (first_a == first_b && is_typo(&last_a, &last_b))
}

#[cfg(test)]
mod tests {
    use super::*;

    fn between(a: [&str; 4], b: [&str; 4]) -> Option<Likeness> {
        let people = [a, b].map(|[first_name, last_name, email, school]| Listed {
            first_name,
            last_name,
            email: Some(email).filter(|text| !text.is_empty()),
            school: Some(school).filter(|text| !text.is_empty()),
        });
        likely(&people).first().map(|&(.., why)| why)
    }

    #[test]
    fn the_usual_slips_are_found() {
        let chris = ["Christopher", "Núñez", "cn@example.test", "Alder"];
        assert_eq!(between(chris, ["christopher", "Nunez", "", "Marlow"]), Some(Likeness::SameName));
        assert_eq!(between(chris, ["Kit", "N", "cn@example.test", ""]), Some(Likeness::SameEmail));
        assert_eq!(between(chris, ["Nunez", "Christopher", "", ""]), Some(Likeness::NamesSwapped));
        assert_eq!(between(chris, ["Chris", "Nunez", "", ""]), Some(Likeness::SimilarName));
        assert_eq!(between(chris, ["Christopher", "Nuenz", "", "Alder"]), Some(Likeness::SimilarName));
    }

    #[test]
    fn a_name_typed_without_its_special_letters_is_the_same_name() {
        for (written, typed) in [(["Łukasz", "Sørby"], ["Lukasz", "Sorby"]), (["Đức", "Weiß"], ["Duc", "Weiss"])]
        {
            let [a, b] = [written, typed].map(|[first, last]| [first, last, "", ""]);
            assert_eq!(between(a, b), Some(Likeness::SameName));
        }
        assert_eq!(between(["伟", "林", "", ""], ["薇", "林", "", ""]), None);
    }

    #[test]
    fn different_people_are_left_alone() {
        assert_eq!(between(["Chris", "Nunez", "", "Alder"], ["Christopher", "Nunez", "", "Marlow"]), None);
        assert_eq!(between(["Jo", "Li", "", ""], ["Jo", "Lu", "", ""]), None);
        assert_eq!(between(["", "", "", ""], ["", "", "", ""]), None);
    }
}
