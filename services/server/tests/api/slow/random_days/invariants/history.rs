//! What was danced, and what was announced, changes only by a correction.

use uuid::Uuid;

use crate::slow::random_days::cast::Event;
use crate::slow::random_days::sheet::Sheet;
use crate::slow::random_days::views::{EventView, Views};

pub fn what_was_danced_stays(before: &Views, now: &Views, event: Event) {
    for was in before.event(event).rounds.iter().filter(|sheet| sheet.is_posted()) {
        for listed in was.dancing() {
            // A dancer who had no name may be given one.
            let [old, new] = [before, now].map(|views| dancers(views, listed.entry_id));
            let is_kept = old.iter().zip(&new).all(|(old, new)| old.is_none() || old == new);
            assert!(is_kept, "{old:?} danced {:?}, and became {new:?} without a correction", was.round);
        }
    }
    assert!(
        !has_changed_in_public(before.event(event), now.event(event)),
        "a released place changed without a correction"
    );
}

pub fn a_changed_result_says_so(before: &EventView, now: &EventView) {
    if has_changed_in_public(before, now) {
        let [was, is] = [before, now].map(|event| &event.rounds.last().unwrap().shown["correctedAt"]);
        assert!(was != is, "a released place changed, and the public is not told when");
    }
}

/// Each dancer's name and school.
fn dancers(views: &Views, entry: Uuid) -> [Option<(String, Option<String>)>; 2] {
    let entry = views.roster.entry(entry);
    [entry.lead_id, entry.follow_id].map(|dancer| {
        let person = views.roster.person(dancer?);
        Some((person.name()?, person.school.clone()))
    })
}

fn has_changed_in_public(before: &EventView, now: &EventView) -> bool {
    let (Some(was), Some(is)) = (before.rounds.last(), now.rounds.last()) else { return false };
    let place = |sheet: &Sheet, entry| {
        sheet.placing(entry).map(|placing| [&placing["place"], &placing["disqualified"]].map(Clone::clone))
    };
    let was_public = |entry: &Uuid| was.placing(*entry).is_some_and(|placing| placing["released"] == true);
    was.dancing().map(|listed| listed.entry_id).filter(was_public).any(|entry| place(was, entry) != place(is, entry))
}
