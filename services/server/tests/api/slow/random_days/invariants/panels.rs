//! Who judges.

use crate::slow::random_days::views::{Views, id};
use crate::support::items;

pub fn no_judge_who_is_away_is_seated(before: &Views, now: &Views) {
    for judge in items(&now.desk["awayIds"]).iter().map(id) {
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
