use crate::support::client::Client;
use crate::support::json::{Value, json};
use crate::support::moving::{done, download, fixture, import, published};
use crate::support::node::Node;
use crate::support::{each, items, text, unique};

fn sample() -> Value {
    serde_json::from_slice(&std::fs::read(fixture("original.json")).unwrap()).unwrap()
}

/// The report, and an admin of the new competition.
async fn move_in(node: &Node, export: Value) -> (Value, Client) {
    let slug = unique("old");
    let report = done(import(&node.operator().await, &format!("slug={slug}"), export.to_string()).await);
    (report, node.visitor(&format!("{slug}.localhost")).bearing(&node.command(&["token", &slug]).await.ok()))
}

#[tokio::test]
async fn an_export_of_the_original_comes_in_with_its_results_as_published() {
    let node = Node::start().await;
    let (report, admin) = move_in(&node, sample()).await;
    assert_eq!(
        report,
        json!({
            "fullName": "Larkspur Open 2025",
            "contents": "7 dancers, 7 entries, 3 events, 5 rounds and 9 cards",
            "differences": [
                "Gold Latin ChaCha Rumba, Final: 101 has place 2 where its marks give 1; 102 has place 1 where its marks give 2."
            ],
            "notes": [
                "Placeholder entries with no names, number or result are left out: 1.",
                "Bronze Smooth Waltz, round 1: -Jc marked 777, which no entry has, so that mark is left out."
            ],
            "unknownFields": ["competitionMetadata/mascot", "events/*/entries/*/shoeSize (2 times)", "users"],
            "photos": ["Irena Voss: https://photos.example.org/irena.jpg"],
        })
    );

    let competition = admin.get("competition").await.ok();
    let details =
        ["startDate", "endDate", "dateRegistrationEarly", "primaryColor"].map(|field| competition[field].clone());
    assert_eq!(details, ["2025-03-01", "2025-03-02", "2025-02-01T00:00:00", "#7a1f3d"]);
    assert_eq!(
        [&competition["settings"]["cascadeCheckin"], &competition["settings"]["showScheduleIndex"]],
        [false, true]
    );
    let schedule = admin.get("schedule").await.ok();
    assert_eq!(each(&schedule["rounds"], "state"), json!(["posted", "skipped", "posted", "posted", "initialized"]));
    assert_eq!(each(&schedule["intervals"], "title"), json!(["Lunch Break"]));

    let [results, waltz, latin] = published(&admin).await.try_into().unwrap();
    assert_eq!(each(&results["events"][0]["placings"], "number"), json!([102, 101, 104]));
    assert_eq!(results["events"][0]["placings"][1]["lead"]["name"], "Léo de Souza");
    assert_eq!(each(&waltz["rounds"], "asPublished"), json!([false, false]));
    assert_eq!(each(&waltz["earlier"], "number"), json!([103]));
    assert_eq!(each(&results["events"][1]["placings"], "number"), json!([102, 101]));
    assert_eq!(
        [&latin["rounds"][0]["final"], &latin["rounds"][0]["publishedFinal"]["rows"][0]],
        [&Value::Null, &json!({ "number": 102, "marks": [2, 2, 1], "place": 1.0, "rank": 1, "tied": false })]
    );
    for path in ["desk", "dashboard", "plan", "deck", "invoices", "audit", "desk/export?list=marks", "desk/export"] {
        admin.get(path).await.ok();
    }
    for round in items(&schedule["rounds"]) {
        admin.get(&format!("rounds/{}/sheet", text(&round["id"]))).await.ok();
    }
    done(import(&node.operator().await, &format!("slug={}", unique("again")), download(&admin).await).await);
}

#[tokio::test]
async fn results_that_the_marks_do_not_support_are_kept_and_listed() {
    let (node, mut export) = (Node::start().await, sample());
    let (waltz, latin) = ("Bronze Smooth Waltz", "Gold Latin ChaCha Rumba");
    export["marks"][waltz][1]["-Jb"] = json!(["101", "102", "103"]);
    export["marks"][waltz][0]["-Jb"] = json!(["102", "104"]);
    export["marks"][latin] = Value::Null;
    let (report, admin) = move_in(&node, export).await;
    assert_eq!(
        report["differences"],
        json!([
            "Bronze Smooth Waltz, Semi-Final: 104 went through with no more marks than a couple that did not; \
             103 has a total of 1 where its marks give 2; 104 has a total of 2 where its marks give 1.",
            "Bronze Smooth Waltz, Final: its marks cannot be scored (judge B, Waltz: couple 101 has no place).",
            "Gold Latin ChaCha Rumba, Final: it has no marks to check its places against.",
        ])
    );
    let [results, waltz, _] = published(&admin).await.try_into().unwrap();
    assert_eq!(each(&results["events"][0]["placings"], "number"), json!([102, 101, 104]));
    assert_eq!(each(&waltz["rounds"], "asPublished"), json!([true, true]));
    assert_eq!(each(&waltz["rounds"][0]["recall"]["rows"], "total"), json!([3, 3, 2, 1]));
}

#[tokio::test]
async fn a_day_that_was_left_half_way_carries_on_here() {
    let (node, mut export) = (Node::start().await, sample());
    let waltz = "Bronze Smooth Waltz";
    export["resultsSaved"][waltz] = Value::Null;
    export["marks"][waltz][0] = Value::Null;
    export["events"][waltz]["rounds"][0] = json!({ "roundState": 1, "scheduleIndex": 4 });
    export["events"][waltz]["rounds"][1]["roundState"] = json!(4);
    // Another lead wears 101 in this event.
    export["events"]["Silver Standard Tango"]["entries"]["-E9"] = json!({ "leadName": "Jo Kim", "leadNumber": 101 });
    let (report, admin) = move_in(&node, export).await;
    assert!(
        items(&report["notes"]).contains(&json!("Two leads had the number 101, so Jo Kim now has 105.")),
        "{report}"
    );

    let semi = admin.get("schedule").await.ok()["rounds"][0].clone();
    assert_eq!(semi["state"], "marked");
    admin.post(&format!("rounds/{}/post", text(&semi["id"])), json!({})).await.ok();
    let last = admin.get("schedule").await.ok()["rounds"][3].clone();
    let sheet = admin.get(&format!("rounds/{}/sheet", text(&last["id"]))).await.ok();
    assert_eq!(each(&sheet["couples"], "number"), json!([101, 102, 104]));
}

#[tokio::test]
async fn an_export_that_cannot_be_read_is_refused_with_the_cause_and_leaves_nothing() {
    let (node, slug) = (Node::start().await, unique("bad"));
    let operator = node.operator().await;
    let edited = |pointer: &str, value: Value| {
        let mut export = serde_json::to_value(sample()).unwrap();
        *export.pointer_mut(pointer).unwrap() = serde_json::to_value(value).unwrap();
        export.to_string()
    };
    for (file, cause) in [
        (String::new(), "The file is empty"),
        (r#"{"events": {"Gold"#.to_owned(), "damaged or cut short"),
        (r#"{"users": {}}"#.to_owned(), "from its root"),
        (format!("{{{}}}", " ".repeat(32 << 20)), "32 MB at most"),
        (edited("/resultsSaved/Bronze Smooth Waltz/0/placements", json!(["a", "b"])), "Waltz/0/placements is neither"),
        (edited("/events/Bronze Smooth Waltz/name", json!("silver standard tango")), "There is an event called"),
    ] {
        let news = import(&operator, &format!("slug={slug}"), file).await;
        assert!(news["code"] == "bad_file" && text(&news["detail"]).contains(cause), "{cause}: {news}");
    }
    node.visitor(&format!("{slug}.localhost")).get("competition").await.refused(404, "unknown_competition");
}
