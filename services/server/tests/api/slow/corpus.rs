//! Published results of real competitions, from the folder named by `FLOORCRAFT_CORPUS`.

use std::collections::BTreeMap;

use ballroom::event_name::{self, EventName};
use ballroom::table::{self, Columns};

use crate::support::corpus::{corpus, lines};
use crate::support::json::Value;
use crate::support::moving::published;
use crate::support::node::Node;
use crate::support::process::floorcraft;
use crate::support::{items, text, unique};

/// Each case of the file, with what `floorcraft score` makes of it.
async fn scored(name: &str) -> Vec<(Value, Value)> {
    let file = corpus().join(name);
    let cases = lines(&std::fs::read_to_string(&file).unwrap());
    let answers = lines(&floorcraft(&vec![], &["score", file.to_str().unwrap()], "").await.ok());
    assert!(!cases.is_empty() && cases.len() == answers.len());
    cases.into_iter().zip(answers).collect()
}

#[tokio::test]
#[ignore = "needs FLOORCRAFT_CORPUS"]
async fn every_final_gets_its_published_places() {
    for (case, answer) in [scored("finals.jsonl").await, scored("consensus.jsonl").await].concat() {
        assert_eq!(answer["overall"], case["expected"]["overall"], "{}", case["id"]);
        for (dance, places) in case["expected"].get("dances").and_then(Value::as_object).into_iter().flatten() {
            assert_eq!(&answer["dances"][dance], places, "{} {dance}", case["id"]);
        }
    }
}

#[tokio::test]
#[ignore = "needs FLOORCRAFT_CORPUS"]
async fn every_published_recall_is_one_of_the_cuts() {
    let sorted = |couples: &Value| {
        items(couples).iter().map(|couple| text(couple).to_owned()).collect::<std::collections::BTreeSet<_>>()
    };
    for (case, answer) in scored("prelims.jsonl").await {
        assert!(
            items(&answer["cuts"]).iter().any(|cut| sorted(cut) == sorted(&case["expected"]["recalled"])),
            "{}",
            case["id"]
        );
    }
}

#[tokio::test]
#[ignore = "needs FLOORCRAFT_CORPUS"]
async fn every_competition_replays_to_its_published_results() {
    let node = Node::start().await;
    let folders = std::fs::read_dir(corpus()).unwrap().map(|entry| entry.unwrap().path());
    let folders: Vec<_> = folders.filter(|folder| folder.join("rounds.jsonl").exists()).collect();
    assert!(!folders.is_empty());

    for folder in folders {
        let slug = unique("real");
        node.command(&["replay", folder.to_str().unwrap(), "--as", &slug]).await.ok();

        let rounds = lines(&std::fs::read_to_string(folder.join("rounds.jsonl")).unwrap());
        let finals = rounds.iter().filter(|round| round["round"] == "Final");
        let published: BTreeMap<_, _> =
            finals.map(|round| (text(&round["event"]), round["expected"]["overall"].clone())).collect();
        let results = node.visitor(&format!("{slug}.localhost")).get("results").await.ok();
        let places = |event: &Value| {
            items(&event["placings"]).iter().map(|p| (p["number"].to_string(), p["place"].clone())).collect()
        };
        let served: BTreeMap<_, Value> =
            items(&results["events"]).iter().map(|event| (text(&event["name"]), places(event))).collect();
        assert_eq!(served, published);
    }
}

#[test]
#[ignore = "needs FLOORCRAFT_CORPUS"]
fn no_real_event_name_is_misread() {
    let columns = Columns { required: &["name", "level", "style", "dances"], optional: &[] };
    let file = std::fs::read(corpus().join("event-names.csv")).unwrap();
    let labelled = table::read(&file, &columns, |row| {
        Ok(["name", "level", "style", "dances"].map(|column| row.filled(column).unwrap().to_owned()))
    });
    let labelled = labelled.unwrap();

    let mut unread = Vec::new();
    for [name, level, style, dances] in &labelled {
        match event_name::read(name) {
            EventName { level: Some(ours), style: Some(our_style), dances: our_dances } if !our_dances.is_empty() => {
                assert_eq!([ours.name(), our_style.name(), &our_dances.join("|")], [level, style, dances], "{name}");
            }
            _ => unread.push(name),
        }
    }
    assert!(unread.len() * 100 <= labelled.len(), "{unread:?}");
}

#[tokio::test]
#[ignore = "needs FLOORCRAFT_CORPUS"]
async fn every_entry_list_imports_whole_and_once() {
    let node = Node::start().await;
    let files = std::fs::read_dir(corpus()).unwrap().map(|entry| entry.unwrap().path().join("entries.csv"));
    let files: Vec<_> = files.filter(|file| file.exists()).collect();
    assert!(!files.is_empty());
    for file in files {
        let (cup, sheet) = (node.competition().await, std::fs::read_to_string(&file).unwrap());
        let rows = sheet.lines().count() - 1;
        assert_eq!(lines(&floorcraft(&vec![], &["check-entries", file.to_str().unwrap()], "").await.ok()).len(), rows);
        for outcome in ["entriesAdded", "entriesUnchanged"] {
            assert_eq!(cup.admin.upload("entries/import", sheet.clone()).await.ok()[outcome], rows, "{file:?}");
        }
    }
}

#[tokio::test]
#[ignore = "needs FLOORCRAFT_CORPUS"]
async fn every_competition_comes_through_an_archive_unchanged() {
    let (node, scratch) = (Node::start().await, tempfile::tempdir().unwrap());
    let folders = std::fs::read_dir(corpus()).unwrap().map(|entry| entry.unwrap().path());
    let folders: Vec<_> = folders.filter(|folder| folder.join("rounds.jsonl").exists()).collect();
    assert!(!folders.is_empty());

    for folder in folders {
        let (slug, copy) = (unique("real"), unique("copy"));
        let [first, second] = [&slug, &copy].map(|name| scratch.path().join(name).display().to_string());
        node.command(&["replay", folder.to_str().unwrap(), "--as", &slug]).await.ok();
        node.command(&["export", &slug, &first]).await.ok();
        node.command(&["import", &first, "--as", &copy]).await.ok();
        node.command(&["export", &copy, &second]).await.ok();

        assert!(std::fs::read(first).unwrap() == std::fs::read(second).unwrap(), "{folder:?}");
        let results = async |slug| published(&node.visitor(&format!("{slug}.localhost"))).await;
        let (before, after) = (results(&slug).await, results(&copy).await);
        assert!(before.len() > 20 && before == after, "{folder:?}");
    }
}
