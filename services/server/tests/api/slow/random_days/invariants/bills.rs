//! Who is billed.

use crate::slow::random_days::views::{Roster, id};

/// A walk-on who has no name yet is billed once they have one.
pub fn each_dancer_is_billed_once_for_their_entries(roster: &Roster) {
    for person in &roster.people {
        let entries = roster.entries.iter().filter(|entry| entry.dancers().any(|dancer| dancer == person.id)).count();
        let lines = roster.billed.iter().filter(|line| id(&line["personId"]) == person.id);
        let billed: Vec<_> = lines.map(|line| line["entries"].as_u64().unwrap() as usize).collect();
        let expected = Vec::from_iter((entries > 0 && person.name().is_some()).then_some(entries));
        assert_eq!(billed, expected, "the entries that {} is billed for", person.dancer());
    }
}
