//! A correction's preview says exactly what the public then sees.

use super::compare::{assert_same, only};
use super::standings::shown_standing;
use crate::slow::random_days::cast::Round;
use crate::slow::random_days::day::Day;
use crate::slow::random_days::people::Role;
use crate::slow::random_days::views::Views;
use crate::support::items;
use crate::support::json::{Value, json};

const STANDING: [&str; 5] = ["kind", "roundId", "place", "rank", "tied"];

pub async fn correction_was_as_previewed(day: &Day, before: &Views, round: Round, preview: &Value) {
    let (event, [was, is]) = (day.views.event(round.0), [before, &day.views].map(|views| views.sheet(round).unwrap()));
    assert_same("the places in a preview, and afterwards", &preview["placings"], &is.placings);

    let recalled = [&was, &is].map(|sheet| sheet.shown["recalled"].as_array().cloned().unwrap_or_default());
    let gained = |from: usize, to: usize| {
        recalled[to].iter().filter(|number| !recalled[from].contains(number)).cloned().collect::<Value>()
    };
    let promised = json!([preview["entering"], preview["leaving"]]);
    assert_same("the recall in a preview, and afterwards", &promised, &json!([gained(0, 1), gained(1, 0)]));

    for entry in day.views.entries(round.0).filter(|entry| entry.number.is_some()) {
        let [mut from, to] = [before, &day.views].map(|views| only(shown_standing(views, entry), &STANDING));
        // A couple that the correction adds was in no round before.
        if before.roster.entries.iter().all(|known| known.id != entry.id) {
            from["roundId"] = to["roundId"].clone();
        }
        let change = items(&preview["standings"]).iter().find(|change| change["number"] == json!(entry.number));
        let promised = change.map_or_else(
            || json!([from, from]),
            |change| json!([&change["from"], &change["to"]].map(|side| only(side, &STANDING))),
        );
        assert_same(
            &format!("the standing of {} in a preview, and afterwards", entry.couple),
            &promised,
            &json!([from, to]),
        );
    }

    let results = day.get(Role::Scrutineer, &format!("desk/results/{}", event.key)).await.ok();
    let sentences: Value =
        items(&results["rounds"]).iter().flat_map(|round| items(&round["rulings"])).cloned().collect();
    assert_same("the rulings in a preview, and afterwards", &preview["rulings"], &sentences);
    for change in items(&preview["standings"]).iter().filter(|change| !change["to"]["earlierPlace"].is_null()) {
        let place = items(&results["earlier"]).iter().find(|place| place["number"] == change["number"]).unwrap();
        assert_same(
            "an earlier place in a preview, and afterwards",
            &change["to"]["earlierPlace"],
            &only(place, &["from", "to"]),
        );
    }
}
