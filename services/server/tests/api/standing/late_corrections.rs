//! Ten couples, a posted semi-final that recalls six, and a correction that puts the seventh in the sixth's place.

use uuid::Uuid;

use super::{correction, disqualification, exported, retyped, standings};
use crate::support::competition::{Competition, Round};
use crate::support::dancers::with;
use crate::support::json::{Value, json};
use crate::support::node::Node;
use crate::support::{each, items, text};

const SIX: &[u32] = &[101, 102, 103, 104, 105, 106];
const CORRECTED: &[u32] = &[101, 102, 103, 104, 105, 107];

struct Story {
    cup: Competition,
    semi: Round,
    last: Round,
}

impl Story {
    async fn begin(node: &Node) -> Self {
        let cup = node.competition().await;
        let rounds = cup.event("Gold Jive", 10).await;
        cup.dance(&rounds[0], [SIX; 3]).await;
        rounds[0].act("post").await.ok();
        Self { cup, semi: rounds[0].clone(), last: rounds[1].clone() }
    }

    async fn correct_recall(&self, later_rounds: &str) {
        let cards = retyped(&self.cup, &self.semi, &self.semi, CORRECTED).await;
        self.semi.act_with("correction", with(correction(cards), json!({ "laterRounds": later_rounds }))).await.ok();
    }

    async fn type_final(&self, numbers: &[u32]) {
        for (judge, mut card) in self.cup.judges.iter().zip(retyped(&self.cup, &self.last, &self.semi, numbers).await) {
            let sheet = self.last.sheet().await;
            let counted = items(&sheet["cards"]).iter().find(|counted| counted["card"]["judgeId"] == judge.id);
            card["basedOn"] = counted.map_or(json!(0), |counted| counted["card"]["version"].clone());
            self.last.act_with("cards", card).await.ok();
        }
    }

    async fn award(&self) -> Value {
        self.last.act("post").await.ok();
        self.last.act("release").await.ok();
        self.cup.marks("gold-jive").await
    }
}

#[tokio::test]
async fn a_finalist_who_is_disqualified_and_then_scratched_stays_disqualified() {
    let node = Node::start().await;
    for by_hand in [true, false] {
        let story = Story::begin(&node).await;
        story.cup.dance(&story.last, [SIX; 3]).await;
        story.last.rule(disqualification(&story.last, 106, true).await).await.ok();
        if by_hand {
            story.last.scratch(106).await.ok();
        } else {
            story.correct_recall("change").await;
            story.type_final(CORRECTED).await;
        }
        assert_ne!(standings(&story.cup).await[&106], "disqualified Final", "it is not public until the awards");

        let results = story.award().await;
        let last_row = items(&results["earlier"]).last().unwrap();
        assert_eq!([&last_row["number"], &last_row["kind"]], [&json!(106), &json!("disqualified")]);
        assert_eq!(results["rounds"][1]["rulings"], json!(["106 was disqualified."]));
        assert_eq!(standings(&story.cup).await[&106], "disqualified Final");
        let rows = exported(&story.cup).await;
        assert_eq!((rows.len(), rows[9].as_str()), (10, "|106|Final|disqualified"));
    }
}

#[tokio::test]
async fn a_couple_recalled_too_late_waits_for_nothing() {
    let node = Node::start().await;
    let story = Story::begin(&node).await;
    story.cup.dance(&story.last, [SIX; 3]).await;
    story.correct_recall("keep").await;
    let standings = standings(&story.cup).await;
    assert_eq!([&standings[&106], &standings[&107]], ["counting Final", "leftOut Semi-Final"]);

    story.award().await;
    assert_eq!(exported(&story.cup).await[5..7], ["6|106|Final|", "7|107|Semi-Final|recalled, did not dance on"]);
}

#[tokio::test]
async fn a_ruling_on_a_couple_that_a_correction_takes_out_is_not_published() {
    let node = Node::start().await;
    for has_begun in [false, true] {
        let story = Story::begin(&node).await;
        let entry = story.last.entry(106).await;
        if has_begun {
            let dance = story.last.act("start").await.ok()["slots"][0]["danceId"].clone();
            story.last.rule(json!({ "kind": "withdrawal", "entryId": entry, "danceIds": [dance] })).await.ok();
            story.correct_recall("change").await;
            story.type_final(CORRECTED).await;
        } else {
            story.last.rule(json!({ "kind": "noShow", "entryId": entry })).await.ok();
            story.correct_recall("change").await;
            assert_eq!(story.last.sheet().await["rulings"], json!([]));
            story.cup.dance(&story.last, [CORRECTED; 3]).await;
        }
        assert_eq!(standings(&story.cup).await[&106], "out Semi-Final");
        assert_eq!(story.cup.shown(&story.last).await["scratched"], json!([]));
        assert_eq!(story.award().await["rounds"][1]["rulings"], json!([]));
    }
}

#[tokio::test]
async fn a_correction_adds_a_couple_to_a_final_that_has_been_announced() {
    let node = Node::start().await;
    let story = Story::begin(&node).await;
    let Story { cup, semi, last } = &story;
    cup.dance(last, [SIX; 3]).await;
    story.award().await;
    story.correct_recall("keep").await;
    let (sheet, [sixth, seventh]) = (last.sheet().await, [semi.entry(106).await, semi.entry(107).await]);
    assert_eq!((each(&sheet["leftOut"], "number"), &sheet["notRecalled"]), (json!([107]), &json!([sixth])));

    let scratch = |entry: &Value, scratched| json!({ "kind": "scratch", "entryId": entry, "scratched": scratched });
    let never_recalled = correction(vec![scratch(&semi.entry(108).await, false)]);
    last.act_with("correction", never_recalled).await.refused(404, "not_found");
    let exchange = vec![scratch(&sixth, true), scratch(&seventh, false)];
    let preview = last.act_with("correction/preview", correction(exchange.clone())).await.ok();
    assert!(text(&preview["obstacle"]).contains("lacks a sound card"));

    let whole = correction([exchange, retyped(cup, last, semi, &[101, 102, 103, 104, 107, 105]).await].concat());
    let preview = last.act_with("correction/preview", whole.clone()).await.ok();
    assert_eq!(each(&preview["standings"], "number"), json!([105, 106, 107, 108, 109, 110]));
    let to: Value = items(&preview["standings"])[..3].iter().map(|change| change["to"].clone()).collect();
    assert_eq!([each(&to, "kind"), each(&to, "rank")], [json!(["placed", "out", "placed"]), json!([6, null, 5])]);
    assert_eq!(to[1]["earlierPlace"], json!({ "from": 7, "to": 10 }));

    last.act_with("correction", whole).await.ok();
    let standings = standings(cup).await;
    assert_eq!([105, 106, 107].map(|number| &standings[&number]), ["placed 6", "out Semi-Final", "placed 5"]);
    assert_eq!(exported(cup).await.len(), 10);
}

#[tokio::test]
async fn a_couple_that_was_left_out_can_join_a_reopened_final() {
    let node = Node::start().await;
    let story = Story::begin(&node).await;
    story.cup.dance(&story.last, [SIX; 3]).await;
    story.last.act("post").await.ok();
    story.correct_recall("keep").await;
    story.last.act("reopen").await.ok();
    let restore = story.last.path(&format!("scratches/{}", text(&story.semi.entry(107).await)));
    story.cup.admin.delete(&restore).await.ok();
    assert_eq!(standings(&story.cup).await[&107], "onFloor Final");

    story.type_final(&[107, 101, 102, 103, 104, 105, 106]).await;
    story.award().await;
    assert_eq!(standings(&story.cup).await[&107], "placed 1");
}

#[tokio::test]
async fn a_final_that_nobody_dances_leaves_everyone_accounted_for() {
    let node = Node::start().await;
    let Story { cup, last, .. } = Story::begin(&node).await;
    last.act_with("scratches", json!({ "entryIds": last.entries(SIX).await, "scratched": true })).await.ok();
    assert_eq!(standings(&cup).await[&101], "withdrawn Semi-Final");
    let rows = exported(&cup).await;
    assert_eq!((rows.len(), rows[0].as_str()), (10, "1|101|Semi-Final|withdrew"));
}

#[tokio::test]
async fn a_couple_that_danced_without_an_entry_is_added_by_a_correction() {
    let node = Node::start().await;
    let story = Story::begin(&node).await;
    let Story { cup, semi, last } = &story;
    cup.dance(last, [SIX; 3]).await;
    story.award().await;
    let walk_on = json!({ "kind": "walkOn", "number": 150, "entryId": Uuid::new_v4() });
    last.act_with("correction", correction(vec![walk_on.clone()])).await.refused(409, "wrong_state");
    semi.act_with("taps", json!({ "id": Uuid::new_v4(), "action": walk_on })).await.refused(409, "wrong_state");

    let preview = semi.act_with("correction/preview", correction(vec![walk_on.clone()])).await.ok();
    let change = items(&preview["standings"]).last().unwrap();
    assert_eq!(
        json!([change["number"], change["from"]["kind"], change["to"]["kind"]]),
        json!([150, "didNotDance", "out"])
    );
    assert_eq!(items(&cup.admin.get("entries").await.ok()).len(), 10);
    semi.act_with("correction", correction(vec![walk_on])).await.ok();
    assert_eq!((standings(cup).await[&150].as_str(), exported(cup).await.len()), ("out Semi-Final", 11));
}

#[tokio::test]
async fn a_correction_counts_the_judge_who_really_judged() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let last = &cup.event("Gold Jive", 2).await[0];
    last.seat(&cup.judges[..1]).await.ok();
    last.act("start").await.ok();
    cup.judges[0].mark(last, &[101, 102]).await.ok();
    last.act("post").await.ok();
    let late = cup.judges[1].mark(last, &[102, 101]).await.ok();

    let panel = json!({ "kind": "panel", "judgeIds": [cup.judges[1].id] });
    let accept = json!({ "kind": "review", "cardId": late["id"], "accept": true });
    let sheet = last.act_with("correction", correction(vec![panel, accept])).await.ok();
    assert_eq!(each(&sheet["placings"], "number"), json!([102, 101]));
}
