use crate::support::client::Client;
use crate::support::competition::{Competition, Round};
use crate::support::dancers::{Open, details, form, tba, with};
use crate::support::json::{Value, json};
use crate::support::{each, items, text};

/// Ada Quist, signed in where she has not entered yet.
async fn ada(open: &Open) -> Client {
    open.cup.public.post("sign-in-links", json!({ "email": "ada@example.test" })).await.ok();
    open.follow(&open.letter().await).await
}

/// Another competition, whose Bronze Jive she wins as 101 from a semi-final. Gives it with its final and her id there.
async fn victory(open: &Open, email: Option<&str>) -> (Competition, Round, String) {
    let cup = open.node.competition().await;
    let rounds = cup.event("Bronze Jive", 9).await;
    let id = text(&rounds[0].sheet().await["couples"][0]["leadId"]).to_owned();
    cup.admin
        .patch(&format!("people/{id}"), json!({ "firstName": "Ada", "lastName": "Quist", "email": email }))
        .await
        .ok();
    for round in &rounds {
        cup.dance(round, [&[101, 102, 103, 104, 105, 106]; 3]).await;
        round.act("post").await.ok();
    }
    (cup, rounds[1].clone(), id)
}

async fn claim(browser: &Client, cup: &Competition, person: &str) -> Value {
    browser.put(&format!("record/links/{}/{person}", cup.slug), json!({})).await.ok()["state"].clone()
}

async fn bronze_points(browser: &Client) -> Value {
    let record = browser.get("record").await.ok();
    items(&record["record"]["points"])
        .iter()
        .find(|points| points["level"] == "Bronze")
        .map_or(json!(0), |points| points["points"].clone())
}

#[tokio::test]
async fn points_follow_release_correction_and_the_operator_and_warn_at_seven() {
    let open = Open::start().await;
    let browser = ada(&open).await;
    let (first, second) =
        (victory(&open, Some("ada@example.test")).await, victory(&open, Some("ada@example.test")).await);
    first.1.act("release").await.ok();
    assert_eq!(
        (each(&browser.get("record").await.ok()["links"], "state"), bronze_points(&browser).await),
        (json!(["offered", "offered"]), json!(0))
    );
    for (cup, _, id) in [&first, &second] {
        assert_eq!(claim(&browser, cup, id).await, "linked");
    }
    assert_eq!(bronze_points(&browser).await, 3);
    second.1.act("release").await.ok();

    let entry = form(details("Ada Quist"), "lead", tba(), &open.events[..3]);
    let warnings =
        async |client: &Client| client.post("registrations/quote", entry.clone()).await.ok()["warnings"].clone();
    assert_eq!(warnings(&browser).await, json!([]));
    let elsewhere = json!({ "competition": "Away Open", "date": "2020-02-01", "style": "Latin", "level": "Bronze", "dances": ["jive"], "place": 3, "depth": "semiFinal" });
    browser.post("record/results", elsewhere).await.ok();
    let warning = json!(["Ada Quist has 7 Bronze points in Latin Jive, and so has pointed out of Bronze Jive."]);
    assert_eq!([warnings(&browser).await, warnings(&open.cup.public).await], [warning.clone(), json!([])]);
    assert_eq!(each(&browser.post("enrolments", entry.clone()).await.ok()["flags"], "message"), warning);
    let upcoming = browser.get("record").await.ok()["upcoming"].clone();
    let here = items(&upcoming).iter().find(|upcoming| upcoming["competition"]["slug"] == open.cup.slug).unwrap();
    assert_eq!(each(&here["entries"], "event"), json!(["Bronze Jive", "Bronze Samba", "Silver Jive"]));

    let demotion =
        json!({ "kind": "demotion", "entryId": second.1.entry(101).await, "places": 1, "othersMoveUp": true });
    second
        .1
        .act_with(
            "correction",
            json!({ "amendments": [{ "kind": "ruling", "ruling": demotion, "reason": "A lift" }], "reason": "A lift" }),
        )
        .await
        .ok();
    assert_eq!((bronze_points(&browser).await, warnings(&browser).await), (json!(6), json!([])));
    open.node
        .operator()
        .await
        .put(&format!("operator/competitions/{}/points", first.0.slug), json!({ "earnsPoints": false }))
        .await
        .ok();
    assert_eq!(bronze_points(&browser).await, 3);
    second.1.act("withhold").await.ok();
    assert_eq!(bronze_points(&browser).await, 1);
}

#[tokio::test]
async fn a_name_alone_claims_nothing_until_an_organiser_approves() {
    let open = Open::start().await;
    let (browser, (cup, last, id)) = (ada(&open).await, victory(&open, None).await);
    last.act("release").await.ok();
    assert_eq!((claim(&browser, &cup, &id).await, bronze_points(&browser).await), (json!("requested"), json!(0)));
    assert_eq!(open.cup.admin.get("claims").await.ok(), json!([]));

    let decision = format!("claims/{id}/{}", text(&cup.admin.get("claims").await.ok()[0]["accountId"]));
    cup.admin.post(&decision, json!({ "approve": true })).await.ok();
    cup.admin.post(&decision, json!({ "approve": false })).await.refused(404, "not_found");
    let result = browser.get("record").await.ok()["record"]["results"][0].clone();
    assert_eq!(
        [&result["partner"], &result["place"], &result["couples"]],
        [&json!("Follow No101"), &json!(1.0), &json!(9)]
    );
}

#[tokio::test]
async fn a_captain_who_writes_their_address_on_a_teammate_waits_for_an_organiser() {
    let open = Open::start().await;
    let (cup, school) = (&open.cup, open.school("RPI").await);
    let teammate = json!({ "firstName": "Bo", "lastName": "Lind", "school": "RPI" });
    let id = text(&cup.admin.post("people", teammate).await.ok()["id"]).to_owned();
    cup.admin.post("captains", json!({ "schoolId": school, "email": "ada@example.test" })).await.ok();
    let captain = open.follow(&open.letter().await).await;
    captain.patch(&format!("people/{id}"), json!({ "email": "ada@example.test" })).await.ok();

    let entry = with(form(json!(null), "lead", tba(), &open.events[..1]), json!({ "personId": id }));
    captain.post("enrolments", entry).await.ok();
    assert_eq!(claim(&captain, cup, &id).await, "requested");
    captain.post("record/name-removal", json!({})).await.ok();
    assert_eq!(each(&cup.admin.get("claims").await.ok(), "personName"), json!(["Bo Lind"]));
}

#[tokio::test]
async fn a_removed_name_is_nowhere_in_its_competition_and_the_results_stay() {
    let open = Open::start().await;
    let (browser, (cup, last, id)) = (ada(&open).await, victory(&open, Some("ada@example.test")).await);
    last.act("release").await.ok();
    claim(&browser, &cup, &id).await;
    let own = browser.get("record").await.ok();
    let shared = async || open.node.visitor("localhost").get(&format!("dancers/{}", text(&own["accountId"]))).await;
    assert_eq!(shared().await.status, 404);
    browser.put("record/profile", with(own["profile"].clone(), json!({ "public": true }))).await.ok();
    assert_eq!(shared().await.ok()["name"], "Ada Quist");
    assert_eq!(browser.get("record/download").await.ok()["registrations"][0]["person"]["number"], 101);

    cup.admin.post("rehearsal", json!({})).await.ok();
    browser.post("record/name-removal", json!({})).await.ok();
    assert_eq!((shared().await.status, bronze_points(&browser).await), (404, json!(3)));
    let winner = &cup.public.get("results").await.ok()["events"][0]["placings"][0];
    assert_eq!((&winner["number"], &winner["lead"]["name"]), (&json!(101), &json!("Anonymous Dancer")));

    let mut owner = open.node.as_owner().await;
    let holding: Vec<String> = sqlx::query_scalar(
        "select tablename::text from pg_tables
         where schemaname = 'public' and query_to_xml('select * from ' || tablename, true, false, '')::text ~ 'Quist|ada@'",
    ).fetch_all(&mut owner).await.unwrap();
    assert_eq!(holding, ["accounts"]);
}

#[tokio::test]
async fn a_link_made_through_a_mistyped_address_lapses_when_that_is_corrected() {
    let open = Open::start().await;
    let (stranger, (cup, _, id)) = (ada(&open).await, victory(&open, Some("ada@example.test")).await);
    claim(&stranger, &cup, &id).await;
    cup.admin.patch(&format!("people/{id}"), json!({ "email": "ada.quist@example.test" })).await.ok();
    assert_eq!(each(&stranger.get("record").await.ok()["links"], "state"), json!(["requested"]));
}

#[tokio::test]
async fn replacing_a_competition_keeps_its_links_and_brings_no_removed_name_back() {
    let open = Open::start().await;
    let (browser, (cup, last, id)) = (ada(&open).await, victory(&open, Some("ada@example.test")).await);
    last.act("release").await.ok();
    let archive = open.node.files.path().join("cup.zip").display().to_string();
    open.node.command(&["export", &cup.slug, &archive]).await.ok();
    claim(&browser, &cup, &id).await;
    browser.post("record/name-removal", json!({})).await.ok();

    open.node.command(&["import", &archive, "--as", &cup.slug, "--replace", "--force"]).await.ok();
    assert_eq!(
        (each(&browser.get("record").await.ok()["links"], "name"), bronze_points(&browser).await),
        (json!(["Anonymous Dancer"]), json!(3))
    );
}
