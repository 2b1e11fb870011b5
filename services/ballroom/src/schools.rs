//! The schools that a new competition starts with, and the ways in which people write them.

use std::collections::HashMap;

use crate::text;

/// A school on each line, and then its aliases, separated by `|`.
const COLLEGIATE: &str = include_str!("schools.txt");

/// US collegiate teams, each with its aliases.
pub fn collegiate() -> impl Iterator<Item = (&'static str, Vec<&'static str>)> {
    COLLEGIATE.lines().filter_map(|line| {
        let mut names = line.split('|');
        Some((names.next()?, names.collect()))
    })
}

/// Whether this is what people write when they have no school.
pub fn means_none(written: &str) -> bool {
    matches!(&*text::fold(written), "" | "na" | "none" | "null" | "other" | "independent" | "unaffiliated" | "noschool")
}

/// Finds a school by its name or an alias, whatever the case, accents and punctuation.
pub struct Spellings<T>(HashMap<String, Vec<(String, T)>>);

impl<T> Default for Spellings<T> {
    fn default() -> Self {
        Self(HashMap::new())
    }
}

impl<T> Spellings<T> {
    pub fn add(&mut self, spelling: &str, school: T) {
        self.0.entry(text::fold(spelling)).or_default().push((spelling.to_lowercase(), school));
    }

    /// A competition may have stored two schools whose names fold alike, such as Søby and Soby. Each is then
    /// found by its own spelling.
    pub fn find(&self, written: &str) -> Option<&T> {
        let (alike, written) = (self.0.get(&text::fold(written))?, text::tidy(written).to_lowercase());
        alike.iter().rfind(|(spelling, _)| *spelling == written).or(alike.last()).map(|(_, school)| school)
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn schools_whose_names_fold_alike_stay_apart() {
        let mut spellings = Spellings::default();
        ["Søby", "Soby", "Łódź"].into_iter().for_each(|name| spellings.add(name, name));
        let found = ["søby", "SOBY", "Lodz"].map(|written| spellings.find(written).copied());
        assert_eq!(found, [Some("Søby"), Some("Soby"), Some("Łódź")]);
    }

    #[test]
    fn no_spelling_means_two_schools() {
        let mut spellings = Spellings::default();
        for (name, aliases) in collegiate() {
            for spelling in aliases.into_iter().chain([name]) {
                assert_eq!(spellings.find(spelling), None, "{spelling}");
                spellings.add(spelling, name);
            }
        }
        assert_eq!(spellings.find("r.p.i."), Some(&"Rensselaer Polytechnic Institute"));
    }
}
