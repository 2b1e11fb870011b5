//! Entries and dancers that are made, named and taken back at the deck.

use uuid::Uuid;

use crate::deck::tap;
use crate::support::client::Client;
use crate::support::competition::{Competition, Round};
use crate::support::dancers::prices;
use crate::support::json::{Value, json};
use crate::support::node::Node;
use crate::support::{each, items, text};

async fn open(node: &Node) -> (Competition, Client) {
    let cup = node.competition().await;
    cup.admin.put("terms/prices", prices()).await.ok();
    let deck = cup.sign_in(&cup.hire("deck-captain").await).await;
    (cup, deck)
}

fn new(first_name: &str, last_name: &str) -> Value {
    json!({ "kind": "new", "id": Uuid::new_v4(), "firstName": first_name, "lastName": last_name, "school": "Tufts" })
}

async fn known(deck: &Client, name: &str) -> Value {
    let roster = deck.get("deck/roster").await.ok();
    let dancer = items(&roster["dancers"]).iter().find(|dancer| dancer["name"] == name).unwrap();
    json!({ "kind": "known", "id": dancer["id"] })
}

async fn names(cup: &Competition, round: &Round, number: u32) -> [Option<String>; 2] {
    let couples = cup.public.get("couples").await.ok();
    let is_it =
        |couple: &&Value| couple["number"] == number && items(&couple["eventIds"]).contains(&json!(round.event));
    let couple = items(&couples["couples"]).iter().find(is_it).unwrap();
    ["lead", "follow"].map(|role| (!couple[role].is_null()).then(|| text(&couple[role]["name"]).to_owned()))
}

fn both(lead: &str, follow: &str) -> [Option<String>; 2] {
    [lead, follow].map(|name| Some(name.to_owned()))
}

/// Who is on record, what is billed, and what is to be danced.
async fn books(cup: &Competition) -> Value {
    let people = cup.admin.get("people").await.ok();
    let people = [each(&people, "id"), each(&people, "number")];
    let charged = cup.admin.get("invoices").await.ok()["totals"]["charged"].clone();
    json!([people, charged, cup.listed("id").await, cup.listed("heats").await])
}

fn take_back(entry: impl serde::Serialize) -> Value {
    json!({ "kind": "takeBack", "entryId": entry })
}

#[tokio::test]
async fn a_number_outside_the_competitions_own_or_worn_by_someone_unseen_enters_nobody() {
    let node = Node::start().await;
    let (cup, deck) = open(&node).await;
    cup.enter("Gold Samba", 5).await;
    let jive = &cup.event("Gold Jive", 2).await[0];
    let before = books(&cup).await;
    for number in [0, 7, 1015, 9999, 99_999] {
        let refusal = tap(&deck, jive, json!({ "kind": "walkOn", "number": number })).await;
        assert_eq!(
            refusal.refused(422, "invalid"),
            format!("{number} is not one of this competition’s numbers, which run from 101 to 999.")
        );
    }
    let stale = tap(&deck, jive, json!({ "kind": "walkOn", "number": 105, "wornBy": null })).await;
    assert_eq!(stale.refused(409, "number_changed"), "105 is now worn by Lead No105. Add the walk-on again.");
    let lead = known(&deck, "Lead No105").await;
    let misread = tap(&deck, jive, json!({ "kind": "walkOn", "number": 150, "lead": lead })).await;
    assert_eq!(misread.refused(409, "other_number"), "Lead No105 wears 105, not 150.");
    let twice = json!({ "kind": "walkOn", "number": 105, "follow": known(&deck, "Follow No101").await });
    tap(&deck, jive, twice).await.refused(409, "already_entered");
    assert_eq!(books(&cup).await, before);

    let roster = deck.get("deck/roster").await.ok();
    let dancer = items(&roster["dancers"]).iter().find(|dancer| dancer["number"] == 105).unwrap();
    assert_eq!(*dancer, json!({ "id": lead["id"], "name": "Lead No105", "school": null, "number": 105 }));
}

#[tokio::test]
async fn taking_back_a_walk_on_takes_back_its_charge_its_dancers_and_the_round_that_it_added() {
    let node = Node::start().await;
    let (cup, deck) = open(&node).await;
    cup.enter("Gold Samba", 9).await;
    let jive = &cup.event("Gold Jive", 8).await[0];
    let before = books(&cup).await;

    let (entry, lead) = (Uuid::new_v4(), known(&deck, "Lead No109").await);
    let action = json!({ "kind": "walkOn", "number": 109, "entryId": entry, "wornBy": lead["id"], "follow": new("Ada", "Quist") });
    let walk_on = json!({ "id": Uuid::new_v4(), "action": action });
    deck.post(&jive.path("taps"), walk_on.clone()).await.ok();
    assert_eq!(names(&cup, jive, 109).await, both("Lead No109", "Ada Quist"));
    assert_eq!(cup.listed("name").await, json!(["Semi-Final", "Final"]));
    assert!(books(&cup).await[1].as_i64() > before[1].as_i64());
    assert_eq!(deck.get("deck/roster").await.ok()["walkOns"], json!([entry]));
    tap(&deck, jive, take_back(entry)).await.ok();
    deck.post(&jive.path("taps"), walk_on).await.ok();
    assert_eq!(books(&cup).await, before);

    let strangers = json!({ "kind": "walkOn", "number": 300, "lead": new("Bo", "Lin"), "follow": new("Cy", "Oh") });
    tap(&deck, jive, strangers).await.ok();
    assert_eq!(names(&cup, jive, 300).await, both("Bo Lin", "Cy Oh"));
    tap(&deck, jive, take_back(jive.entry(300).await)).await.ok();
    assert_eq!(books(&cup).await, before);

    let unnumbered = json!({ "kind": "walkOn", "number": 300, "lead": known(&deck, "Follow No109").await });
    tap(&deck, jive, unnumbered).await.ok();
    tap(&deck, jive, take_back(jive.entry(300).await)).await.ok();
    assert_eq!(books(&cup).await, before);
    tap(&deck, jive, take_back(jive.entry(101).await)).await.refused(409, "not_from_deck");
}

#[tokio::test]
async fn a_walk_on_can_be_taken_back_from_the_floor_until_a_card_marks_it() {
    let node = Node::start().await;
    let (cup, deck) = open(&node).await;
    cup.admin.patch("competition", json!({ "settings": { "couplesPerHeat": 5 } })).await.ok();
    let semi = &cup.event("Gold Jive", 10).await[0];
    let (before, walk_on) = (books(&cup).await, json!({ "kind": "walkOn", "number": 300 }));
    tap(&deck, semi, walk_on.clone()).await.ok();
    tap(&deck, semi, take_back(semi.entry(300).await)).await.ok();
    assert_eq!(books(&cup).await, before);

    semi.act("start").await.ok();
    tap(&deck, semi, walk_on.clone()).await.ok();
    cup.judges[0].mark(semi, &[101, 102]).await.ok();
    let on_its_way = cup.judges[1].card(semi, &[101, 300]).await;
    tap(&deck, semi, take_back(semi.entry(300).await)).await.ok();
    assert_eq!(books(&cup).await, before);
    assert_eq!(cup.judges[1].send(&on_its_way).await.ok()["standing"], "held");
    assert_eq!(items(&semi.sheet().await["held"]).len(), 1);

    tap(&deck, semi, walk_on).await.ok();
    cup.judges[2].mark(semi, &[300]).await.ok();
    assert_eq!(
        tap(&deck, semi, take_back(semi.entry(300).await)).await.refused(409, "event_begun"),
        "The Semi-Final of Gold Jive has a card that marks this couple, so scratch it instead."
    );
    cup.admin.delete(&format!("entries/{}", text(&semi.entry(110).await))).await.refused(409, "event_begun");
}

#[tokio::test]
async fn the_deck_names_a_tba_partner_but_replaces_nobody() {
    let node = Node::start().await;
    let (cup, deck) = open(&node).await;
    cup.enter("Gold Samba", 4).await;
    let jive = &cup.event("Gold Jive", 2).await[0];
    let (lead, follow) = (known(&deck, "Lead No103").await, known(&deck, "Follow No104").await);
    let enter = async |role: &str, dancer: &Value| {
        cup.admin.post("entries", json!({ "eventId": jive.event, role: dancer["id"] })).await.ok()["id"].clone()
    };
    let (no_follow, no_lead) = (enter("leadId", &lead).await, enter("followId", &follow).await);
    let name =
        |entry: &Value, role, dancer| json!({ "kind": "name", "entryId": entry, "role": role, "dancer": dancer });
    let unname =
        |entry: &Value, dancer: &Value| json!({ "kind": "unname", "entryId": entry, "personId": dancer["id"] });

    let (before, mistaken) = (books(&cup).await, new("Ada", "Quist"));
    tap(&deck, jive, name(&no_follow, "follow", mistaken.clone())).await.ok();
    tap(&deck, jive, unname(&no_follow, &mistaken)).await.ok();
    assert_eq!(books(&cup).await, before);
    tap(&deck, jive, unname(&no_follow, &lead)).await.refused(409, "not_from_deck");
    tap(&deck, jive, name(&no_follow, "follow", new("", " "))).await.refused(422, "invalid");

    let mut switching = name(&no_lead, "lead", known(&deck, "Follow No103").await);
    switching["number"] = json!(200);
    tap(&deck, jive, switching.clone()).await.ok();
    tap(&deck, jive, unname(&no_lead, &switching["dancer"])).await.ok();
    assert_eq!(books(&cup).await, before);

    let mut numbered = name(&no_lead, "lead", new("Bo", "Lin"));
    numbered["number"] = json!(101);
    tap(&deck, jive, numbered.clone()).await.refused(409, "number_taken");
    numbered["number"] = json!(200);
    tap(&deck, jive, numbered).await.ok();
    assert_eq!(names(&cup, jive, 200).await, both("Bo Lin", "Follow No104"));

    jive.act("start").await.ok();
    let partner = known(&deck, "Follow No103").await;
    tap(&deck, jive, name(&no_follow, "follow", partner.clone())).await.ok();
    assert_eq!(names(&cup, jive, 103).await, both("Lead No103", "Follow No103"));
    tap(&deck, jive, name(&no_follow, "follow", new("Cy", "Oh"))).await.refused(409, "already_named");
    tap(&deck, jive, unname(&no_follow, &partner)).await.refused(409, "needs_correction");
}

#[tokio::test]
async fn a_lead_known_by_number_is_named_in_all_of_their_events_at_once() {
    let node = Node::start().await;
    let (cup, deck) = open(&node).await;
    let (jive, samba) = (&cup.event("Gold Jive", 2).await[0], &cup.event("Gold Samba", 2).await[0]);
    for round in [jive, samba] {
        tap(&deck, round, json!({ "kind": "walkOn", "number": 300 })).await.ok();
    }
    cup.dance(jive, [&[300, 101, 102]; 3]).await;
    let (entry, lead) = (samba.entry(300).await, new("Bo", "Lin"));
    tap(&deck, samba, json!({ "kind": "name", "entryId": entry, "role": "lead", "dancer": lead })).await.ok();
    tap(&deck, samba, take_back(entry)).await.ok();
    assert_eq!(names(&cup, jive, 300).await, [Some("Bo Lin".to_owned()), None]);
    assert_eq!(jive.sheet().await["state"], "marked");
}

#[tokio::test]
async fn after_the_first_round_only_a_recalled_couple_can_walk_on() {
    let node = Node::start().await;
    let (cup, deck) = open(&node).await;
    let jive = cup.event("Gold Jive", 10).await;
    cup.dance(&jive[0], [&[101, 102, 103, 104, 105, 106]; 3]).await;
    jive[0].act("post").await.ok();
    jive[1].act("start").await.ok();
    let recalled = jive[0].entries(&[101, 102, 103, 104, 105, 106, 107]).await;
    let manual = json!({ "entryIds": recalled, "reason": "Missed" });
    let correction = json!({ "amendments": [], "manual": manual, "laterRounds": "keep", "reason": "Missed" });
    jive[0].act_with("correction", correction).await.ok();

    tap(&deck, &jive[1], json!({ "kind": "walkOn", "number": 108 })).await.refused(409, "wrong_state");
    tap(&deck, &jive[1], json!({ "kind": "walkOn", "number": 107 })).await.ok();
    assert_eq!(cup.shown(&jive[1]).await["heats"], json!([[101, 102, 103, 104, 105, 106, 107]]));
}
