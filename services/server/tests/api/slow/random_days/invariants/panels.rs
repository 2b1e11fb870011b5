//! Who judges.

use uuid::Uuid;

use crate::slow::random_days::views::{Views, id};
use crate::support::items;

pub fn no_judge_who_is_away_is_seated(before: &Views, now: &Views) {
    // One who has just been restored comes back as they were removed, which the check of every undo compares.
    let was_listed = |judge: &Uuid| items(&before.desk["judges"]).iter().any(|listed| id(&listed["id"]) == *judge);
    for judge in items(&now.desk["awayIds"]).iter().map(id).filter(was_listed) {
        let seats = |views: &Views| {
            let seated = views.sheets().filter(|sheet| sheet.panel.iter().any(|seat| seat.id == judge));
            seated.map(|sheet| (sheet.id, sheet.round, sheet.has_begun())).collect::<Vec<_>>()
        };
        for (id, round, has_begun) in seats(now) {
            assert!(
                has_begun || seats(before).iter().any(|seat| seat.0 == id),
                "a judge who is away was seated in {round:?}"
            );
        }
    }
}
