use crate::support::competition::HEADER;
use crate::support::json::{Value, json};
use crate::support::node::Node;
use crate::support::process::{Output, floorcraft};
use crate::support::{each, unique};

async fn score(input: &str) -> Output {
    floorcraft(&vec![], &["score", "-"], input).await
}

fn round(marks: Value) -> Value {
    json!({ "dances": ["Cha Cha"], "judges": ["A", "B", "C"], "marks": { "Cha Cha": marks } })
}

#[tokio::test]
async fn score_prints_places_for_a_final_and_totals_and_cuts_otherwise() {
    let last = round(json!({ "101": [2, 2, 1], "102": [1, 1, 2] }));
    let semi = round(json!({ "9": [1, 1, 1], "10": [1, 0, 0], "11": [0, 1, 0], "12": [0, 0, 1] }));
    let mut lone = round(json!({ "7": [2, 1, 3] }));
    lone["round"] = json!("Grand Final Round");
    let output = score(&format!("\u{feff}{last}\r\n\r\n{semi:#}\n{lone}")).await.ok();
    assert_eq!(
        output.lines().collect::<Vec<_>>(),
        [
            r#"{"overall":{"102":1.0,"101":2.0},"dances":{"Cha Cha":{"102":1.0,"101":2.0}}}"#,
            r#"{"totals":{"9":3,"10":1,"11":1,"12":1},"cuts":[["9"],["9","10","11","12"]],"asked":2}"#,
            r#"{"overall":{"7":1.0},"dances":{"Cha Cha":{"7":1.0}}}"#,
        ]
    );
}

#[tokio::test]
async fn score_names_the_line_judge_dance_and_fault_and_goes_on() {
    let lines = [
        round(json!({ "101": [1, 2, 1], "102": [2, 2, 2] })).to_string(),
        round(json!({ "101": [1, 1], "102": [2, 2, 2] })).to_string(),
        round(json!({ "101": [1, 1, 1.5], "102": [2, 2, 2] })).to_string(),
        r#"{"dances":["Jive"],"judges":["A"],"marks":{"Jive":{"1":[1],"1":[2]}}}"#.to_owned(),
        round(json!({ "101": [1, 1, 1] })).to_string(),
    ];
    let output = score(&lines.join("\n")).await;
    assert_eq!(output.stdout.lines().count(), 1);
    assert_eq!(
        output.failed().lines().collect::<Vec<_>>(),
        [
            "line 1: judge B, Cha Cha: couples 101 and 102 are both given place 2",
            "line 2: judge C, Cha Cha: couple 101 has no mark",
            "line 3: judge C, Cha Cha: couple 101 has 1.5, not a place",
            "line 4: not a round: 1 is listed twice",
        ]
    );
}

/// Replays a semi-final and a final, after `edit` has had its way with them.
async fn replay(node: &Node, edit: impl FnOnce(&mut [Value; 2])) -> (String, Output) {
    let mut rounds = [
        round(json!({ "1": [1, 1, 1], "2": [1, 1, 0], "3": [1, 0, 1], "4": [0, 1, 0] })),
        round(json!({ "1": [2, 2, 1], "2": [1, 1, 2] })),
    ];
    rounds.iter_mut().for_each(|round| round["event"] = json!("Fun  Dance"));
    rounds[0]["expected"] = json!({ "recalled": ["1", "2", "3"] });
    rounds[1]["withdrawn"] = json!(["3"]);
    rounds[1]["expected"] = json!({ "overall": { "2": 1.0, "1": 2.0 } });
    edit(&mut rounds);

    let (folder, slug) = (tempfile::tempdir().unwrap(), unique("replay"));
    let entries: String = (1..=4).map(|n| format!("Fun  Dance,{n},Lead,No{n},,TBA,,\n")).collect();
    let entries = format!("{entries}Fun  Dance,,Lead,Unnumbered,,TBA,,\n");
    std::fs::write(folder.path().join("entries.csv"), format!("{HEADER}{entries}")).unwrap();
    std::fs::write(folder.path().join("rounds.jsonl"), format!("{}\n{}\n", rounds[0], rounds[1])).unwrap();
    (format!("{slug}.localhost"), node.command(&["replay", folder.path().to_str().unwrap(), "--as", &slug]).await)
}

#[tokio::test]
async fn replay_plays_and_releases_a_record() {
    let node = Node::start().await;
    let (host, output) = replay(&node, |_| ()).await;
    assert!(output.ok().ends_with("5 entries, 1 events, 2 rounds, 0 differences."));
    let event = &node.visitor(&host).get("results").await.ok()["events"][0];
    assert_eq!((&event["name"], each(&event["placings"], "number")), (&json!("Fun  Dance"), json!([2, 1])));
}

#[tokio::test]
async fn replay_reports_each_difference_and_fails() {
    let node = Node::start().await;
    let wrong_place = replay(&node, |rounds| rounds[1]["expected"]["overall"] = json!({ "1": 1.0, "2": 2.0 })).await;
    assert!(wrong_place.1.failed().starts_with("Fun  Dance, Final: overall: 1 is placed 2, but 1 was expected"));

    let unclean = |rounds: &mut [Value; 2]| rounds[0]["expected"]["recalled"] = json!(["1", "2"]);
    assert!(replay(&node, unclean).await.1.failed().contains("the 2 couples recalled are not a clean cut"));
    let overruled = |rounds: &mut [Value; 2]| {
        unclean(rounds);
        rounds[0]["chairman_override"] = json!(true);
    };
    replay(&node, overruled).await.1.ok();
}

#[tokio::test]
async fn a_record_that_cannot_be_played_leaves_nothing_behind() {
    let node = Node::start().await;
    let (host, output) = replay(&node, |rounds| rounds[1]["marks"]["Cha Cha"]["2"] = json!([2, 1, 2])).await;
    assert!(output.failed().contains("judge A, Cha Cha: couples 1 and 2 are both given place 2"));
    node.visitor(&host).get("competition").await.refused(404, "unknown_competition");
}

#[tokio::test]
async fn replay_never_gives_a_records_marks_to_a_lead_who_had_no_number() {
    let node = Node::start().await;
    let (_, output) = replay(&node, |rounds| rounds[0]["marks"]["Cha Cha"]["101"] = json!([0, 0, 0])).await;
    assert!(output.failed().contains("couple 101 is not in this round"));
}

#[tokio::test]
async fn an_address_must_be_a_free_dns_label() {
    let node = Node::start().await;
    let taken = node.competition().await.slug;
    for (slug, cause) in
        [("Cup", "lower-case"), ("a.b", "lower-case"), ("cup-", "hyphen"), ("www", "reserved"), (&taken, "Another")]
    {
        assert!(node.command(&["competition", "create", slug]).await.failed().contains(cause), "{slug}");
    }
    assert!(node.command(&["token", "nowhere"]).await.failed().contains("no competition called nowhere"));
}
