//! Reads each sentence back, and works its figures out again from the judges' marks.

use rand::seq::SliceRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;

use crate::support::corpus::{corpus, lines};
use crate::support::json::{Value, json};
use crate::support::node::Node;
use crate::support::process::floorcraft;
use crate::support::{each, items, text};

fn numbers(words: &str) -> Vec<f64> {
    let counts = "none one two three four five six seven eight nine ten";
    let places = "no first second third fourth fifth sixth seventh eighth ninth";
    let number = |word: &str| {
        let spelled = [counts, places].iter().find_map(|list| list.split(' ').position(|known| known == word));
        spelled.map(|at| at as f64).or(word.parse().ok())
    };
    words.split(' ').filter_map(|word| number(word.trim_end_matches([',', '.', ';']))).collect()
}

fn check(round: &Value, answer: &Value, couple: &str, sentence: &str) {
    let label = |number: f64| {
        answer["overall"].as_object().unwrap().keys().find(|known| known.parse() == Ok(number)).unwrap().as_str()
    };
    let place = |couple: &str| answer["overall"][couple].as_f64().unwrap();
    let dances = || items(&round["dances"]).iter().map(text);
    let dance_places =
        |couple: &str| dances().map(|dance| answer["dances"][dance][couple].as_f64().unwrap()).collect::<Vec<_>>();
    let marks = |couple: &str| {
        dances()
            .flat_map(|dance| items(&round["marks"][dance][couple]))
            .map(|mark| mark.as_f64().unwrap())
            .collect::<Vec<_>>()
    };
    let up_to = |values: Vec<f64>, column: f64| {
        let counted: Vec<f64> = values.into_iter().filter(|&value| value <= column).collect();
        (counted.len() as f64, counted.iter().sum::<f64>())
    };
    let total = |couple: &str| dance_places(couple).iter().sum::<f64>();
    let (opening, figures) = sentence.split_once(", with ").unwrap_or((sentence, ""));
    let (said, figures) = (numbers(opening), numbers(figures));

    let is_true = if sentence.starts_with("The only couple") {
        answer["overall"].as_object().unwrap().len() == 1
    } else if sentence.starts_with("Shares") {
        said[..said.len() - 1].iter().all(|&other| label(other) != couple && place(label(other)) == place(couple))
    } else if sentence.starts_with("Placed under rule 9") {
        figures == [dance_places(couple), vec![total(couple)]].concat()
    } else if sentence.starts_with("Placed") {
        let count = |column| up_to(marks(couple), column).0;
        let judges = marks(couple).len() as f64;
        figures[..2] == [count(figures[2]), judges]
            && figures[0] * 2.0 > judges
            && count(figures[2] - 1.0) * 2.0 <= judges
    } else {
        let (level, outcome) = opening.split_once("; ").unwrap();
        let (level, outcome) = (numbers(level), numbers(outcome));
        let (&shared, others) = level.split_last().unwrap();
        let rival = label(if outcome.len() == 2 { outcome[0] } else { others[0] });
        let values = |couple| if outcome.last() == Some(&10.0) { dance_places(couple) } else { marks(couple) };
        let (own, theirs) = (up_to(values(couple), figures[1]), up_to(values(rival), figures[1]));
        let is_level = |couple: &str| match sentence.starts_with("Tied") {
            true => total(couple) == shared,
            false => up_to(marks(couple), shared).0 * 2.0 > marks(couple).len() as f64,
        };
        let expected = if own.0 == theirs.0 {
            vec![own.0, figures[1], own.1, theirs.1]
        } else {
            vec![own.0, figures[1], theirs.0]
        };
        figures == expected
            && own != theirs
            && is_level(couple)
            && others.iter().all(|&other| is_level(label(other)))
            && sentence.contains("placed ahead") == (place(couple) < place(rival))
    };
    assert!(is_true, "{couple}: {sentence}\n{round}");
}

/// Gives every sentence.
async fn explain_and_check(rounds: &[Value]) -> Vec<String> {
    let file = tempfile::NamedTempFile::new().unwrap();
    std::fs::write(&file, rounds.iter().map(|round| format!("{round}\n")).collect::<String>()).unwrap();
    let answers = lines(&floorcraft(&vec![], &["score", "--explain", file.path().to_str().unwrap()], "").await.ok());
    assert_eq!(answers.len(), rounds.len());
    let mut sentences = Vec::new();
    for (round, answer) in rounds.iter().zip(&answers) {
        for couple in answer["overall"].as_object().unwrap().keys() {
            check(round, answer, couple, text(&answer["explanations"][couple]));
            sentences.push(text(&answer["explanations"][couple]).to_owned());
        }
    }
    sentences
}

#[tokio::test]
async fn the_figures_in_every_sentence_are_true_of_random_finals() {
    let mut random = ChaCha8Rng::seed_from_u64(11);
    let mut final_round = || {
        let (couples, judges) = (random.random_range(1..=7), random.random_range(1..=5));
        let dances = &["Waltz", "Tango", "Foxtrot", "Quickstep"][..random.random_range(1..=4)];
        let marks = dances.iter().map(|&dance| {
            let mut cards = vec![(1..=couples).collect::<Vec<usize>>(); judges];
            cards.iter_mut().for_each(|card| card.shuffle(&mut random));
            (
                dance,
                (0..couples)
                    .map(|at| ((101 + at).to_string(), cards.iter().map(|card| json!(card[at])).collect::<Value>()))
                    .collect::<Value>(),
            )
        });
        json!({ "round": "Final", "dances": dances, "judges": (&["A", "B", "C", "D", "E"][..judges]), "marks": marks.collect::<Value>() })
    };
    let sentences = explain_and_check(&(0..1_000).map(|_| final_round()).collect::<Vec<_>>()).await;
    for rule in 5..=11 {
        assert!(sentences.iter().any(|sentence| sentence.contains(&format!("rule {rule}"))), "no case of rule {rule}");
    }
}

#[tokio::test]
#[ignore = "needs FLOORCRAFT_CORPUS"]
async fn the_figures_in_every_sentence_are_true_of_published_finals() {
    let read = |file: std::path::PathBuf| std::fs::read_to_string(file).map(|text| lines(&text)).unwrap_or_default();
    let mut finals = [read(corpus().join("finals.jsonl")), read(corpus().join("consensus.jsonl"))].concat();
    for folder in std::fs::read_dir(corpus()).unwrap() {
        finals.extend(
            read(folder.unwrap().path().join("rounds.jsonl")).into_iter().filter(|round| round["round"] == "Final"),
        );
    }
    let sentences = explain_and_check(&finals).await;
    println!("{} sentences for {} finals", sentences.len(), finals.len());
    assert!(sentences.len() > finals.len());
}

#[tokio::test]
async fn a_released_final_says_why_each_couple_has_its_place() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let last = &cup.event("Gold Jive", 2).await[0];
    cup.dance(last, [&[101, 102], &[102, 101], &[102, 101]]).await;
    last.act("post").await.ok();
    last.act("release").await.ok();
    let summary = &cup.marks("gold-jive").await["rounds"][0]["final"]["summary"];
    assert_eq!(each(summary, "explanation")[0], "Placed under rule 5, with a majority of two in three for first.");
}
