use chrono::TimeDelta;
use floorcraft::node::S3Args;

use crate::support::competition::PASSWORD;
use crate::support::dancers::prices;
use crate::support::json::{Value, json};
use crate::support::node::Node;
use crate::support::{each, eventually, items, text, unique};

#[tokio::test]
async fn an_operator_creates_a_competition_and_its_organiser_takes_it_over() {
    let node = Node::working(None, &S3Args::default()).await;
    let operator = node.operator().await;
    let new = |slug| json!({ "slug": slug, "fullName": "Spring Cup", "organizerEmail": "zoe@example.test" });
    for slug in ["www", "Spring", "a_b", "-a", "xn--a", &"a".repeat(64)] {
        operator.post("operator/competitions", new(slug.to_owned())).await.refused(422, "invalid");
    }
    assert_eq!(
        operator.post("operator/competitions", new("spring".to_owned())).await.ok()["invitedOwner"],
        "zoe@example.test"
    );
    operator.post("operator/competitions", new("spring".to_owned())).await.refused(409, "slug_taken");

    let site = node.visitor("spring.localhost");
    let acceptance =
        json!({ "token": node.mail().await[0].invitation_token(), "name": "Zoé Marsh", "password": PASSWORD });
    let organiser = site.after(&site.post("invitation/accept", acceptance).await);
    let events = items(&organiser.post("events/template", json!({})).await.ok()["created"]).len();
    assert!(items(&organiser.get("schools").await.ok()).len() >= 90);

    let listed = &operator.get("operator/competitions?search=SPRING").await.ok()["competitions"][0];
    assert_eq!([&listed["owner"], &listed["invitedOwner"]], [&json!("zoe@example.test"), &json!(null)]);
    assert_eq!(listed["size"]["events"], events);
    assert_eq!(operator.get("operator/competitions?state=archived").await.ok()["total"], 0);
}

#[tokio::test]
async fn suspending_closes_the_site_archiving_freezes_it_and_restoring_undoes_either() {
    let node = Node::start().await;
    let (operator, cup) = (node.operator().await, node.competition().await);
    let last = &cup.event("Gold Jive", 1).await[0];
    last.act("start").await.ok();
    let card = cup.judges[0].card(last, &[101]).await;
    let make = async |state| {
        operator.put(&format!("operator/competitions/{}/state", cup.slug), json!({ "state": state })).await.ok()
    };
    let is_listed =
        async || items(&each(&operator.get("directory").await.ok()["competitions"], "slug")).contains(&json!(cup.slug));

    let mut desk = cup.admin.stream("live").await;
    make("suspended").await;
    assert_eq!(desk.update().await, None);
    cup.public.get("schedule").await.refused(503, "competition_suspended");
    cup.judges[0].send(&card).await.refused(503, "competition_suspended");
    assert!(!is_listed().await);

    make("archived").await;
    assert!(is_listed().await && cup.public.get("competition").await.ok()["archived"] == true);
    cup.admin.patch("competition", json!({})).await.refused(409, "archived");

    make("deleting").await;
    cup.public.get("competition").await.refused(404, "unknown_competition");
    assert_eq!(make("active").await["deleteAfter"], json!(null));
    assert_eq!(cup.judges[0].send(&card).await.ok()["standing"], "counted");
}

#[tokio::test]
async fn deleting_removes_every_row_after_the_grace_period_unless_restored() {
    let node = Node::working(None, &S3Args::default()).await;
    let (doomed, spared) = (node.competition().await, node.competition().await);
    let last = &doomed.event("Gold Jive", 2).await[0];
    doomed.dance(last, [&[101, 102]; 3]).await;
    last.act("post").await.ok();
    for (action, cup) in [("delete", &doomed), ("delete", &spared), ("restore", &spared)] {
        node.command(&["competition", action, &cup.slug]).await.ok();
    }
    let states = async || node.command(&["competition", "list"]).await.ok();

    node.clock.advance(TimeDelta::days(29));
    node.finish_jobs().await;
    assert!(states().await.contains(&format!("{}\tdue for deletion\t4\t2\t1\t1", doomed.slug)));

    node.clock.advance(TimeDelta::days(2));
    node.finish_jobs().await;
    assert!(!states().await.contains(&doomed.slug));
    let left =
        sqlx::query("select from cards union all select from people").fetch_all(&mut node.as_owner().await).await;
    assert!(left.unwrap().is_empty());
    eventually("the restored site answers", async || spared.public.get("competition").await.status == 200).await;
}

#[tokio::test]
async fn copying_last_year_takes_the_set_up_and_leaves_the_people() {
    let node = Node::start().await;
    let old = node.competition().await;
    old.event("Gold Latin (CSR)", 3).await;
    old.admin.post("events", json!({ "level": "Fun", "style": "Nightclub", "dances": ["Polka"], "ageCategory": "Adult", "cardMode": "allDances" })).await.ok();
    old.admin.put("pages/rules", json!({ "markdown": "# Be kind", "version": 0 })).await.ok();
    old.admin.put("organizers", json!({ "organizers": [{ "name": "Zoé Marsh", "role": "Chair" }] })).await.ok();
    old.admin.put("terms/prices", prices()).await.ok();
    let lasting = json!({ "primaryColor": "#112233", "currency": "CAD", "timeZone": "America/Toronto" });
    old.admin.patch("competition", lasting.clone()).await.ok();
    let of_one_year = json!({ "startDate": "2020-02-02", "registrationStatus": "CLOSED", "resultsPageShown": true, "settings": { "couplesPerHeat": 12 } });
    old.admin.patch("competition", of_one_year).await.ok();

    let slug = unique("next");
    node.command(&["competition", "create", &slug, "--copy-from", &old.slug]).await.ok();
    let new = node.visitor(&format!("{slug}.localhost"));
    let competition = new.get("competition").await.ok();
    assert!(lasting.as_object().unwrap().iter().all(|(field, value)| competition[field] == *value));
    assert_eq!(competition["settings"]["couplesPerHeat"], 12);
    assert_eq!(
        json!([competition["startDate"], competition["registrationStatus"], competition["resultsPageShown"]]),
        json!([null, null, false])
    );

    assert_eq!(new.get("terms").await.ok()["prices"], prices());
    let shape = |schedule: &Value| {
        ["name", "level", "style", "ageCategory", "cardMode"].map(|field| each(&schedule["events"], field))
    };
    let (schedule, programme) = (new.get("schedule").await.ok(), new.get("programme").await.ok());
    assert_eq!(shape(&schedule), shape(&old.schedule().await));
    assert_eq!(programme["pages"][2]["markdown"], "# Be kind");
    let people = [
        &schedule["rounds"],
        &programme["organizers"],
        &programme["officials"],
        &new.get("couples").await.ok()["couples"],
    ];
    assert_eq!(people, [&json!([]); 4]);
}

#[tokio::test]
async fn a_request_waits_for_an_operator_who_approves_or_declines_it() {
    let node = Node::working(None, &S3Args::default()).await;
    let (operator, visitor) = (node.operator().await, node.visitor("localhost"));
    let ask = async |slug| {
        visitor
            .post("requests", json!({ "slug": slug, "fullName": "Cup", "name": "Zoé", "email": "zoe@example.test" }))
            .await
    };
    ask("spring").await.ok();
    ask("spring").await.ok();
    assert!(node.mail().await.iter().map(|letter| letter.to.starts_with("operator")).eq([true, true]));
    node.visitor("spring.localhost").get("competition").await.refused(404, "unknown_competition");

    let requests = operator.get("operator/requests").await.ok();
    let path = |at: usize, verb| format!("operator/requests/{}/{verb}", text(&requests[at]["id"]));
    operator.post(&path(0, "approve"), json!({})).await.ok();
    assert!(node.mail().await[0].text.contains("http://spring.localhost/invitation#"));
    ask("spring").await.refused(409, "slug_taken");

    operator.post(&path(1, "approve"), json!({})).await.refused(409, "slug_taken");
    node.command(&["competition", "decline", text(&requests[1]["id"]), "--reason", "Asked twice"]).await.ok();
    assert!(node.mail().await[0].text.contains("Asked twice"));
    assert_eq!(operator.get("operator/requests").await.ok(), json!([]));
}

#[tokio::test]
async fn many_competitions_come_from_a_file_and_the_directory_sorts_them_by_their_own_date() {
    let node = Node::working(None, &S3Args::default()).await;
    node.command(&["competition", "create", "cmu25"]).await.ok();
    let example = concat!(env!("CARGO_MANIFEST_DIR"), "/../../infra/competitions.example.csv");
    let report = node.command(&["competition", "create-many", example]).await.ok();
    assert_eq!((report.matches("Created").count(), report.matches("Skipped cmu25").count()), (22, 1));

    let file = node.files.path().join("more.csv");
    let create = async |rows: &str| {
        std::fs::write(&file, format!("slug;Start date;time zone;Copy from\n{rows}")).unwrap();
        node.command(&["competition", "create-many", file.to_str().unwrap()]).await
    };
    let refusal = create("east;;\nwww;;\nwest;02/03/2100;").await.failed();
    assert!(
        refusal.contains("Row 3: That address is reserved.") && refusal.contains("Row 4: write the Start date"),
        "{refusal}"
    );
    let refusal = create("east;;;\neast;;;\nwest;;;north\n").await.failed();
    assert!(
        refusal.contains("Row 3: east is listed twice") && refusal.contains("Row 4: there is no competition “north”"),
        "{refusal}"
    );
    create("east;2100-02-01;Asia/Tokyo;CMU25\nhere;2100-02-01;UTC\nwest;2100-02-02;UTC\n").await.ok();

    assert_eq!(node.visitor("localhost").get("directory").await.ok()["competitions"], json!([]));
    for slug in ["east", "here", "west"] {
        let admin = node.visitor(&format!("{slug}.localhost")).bearing(&node.command(&["token", slug]).await.ok());
        admin.patch("competition", json!({ "registrationStatus": "OPEN" })).await.ok();
    }
    node.clock.advance("2100-02-01T20:00:00Z".parse::<chrono::DateTime<chrono::Utc>>().unwrap() - node.clock.now());
    let directory = node.visitor("localhost").get("directory").await.ok();
    let latest = &directory["competitions"];
    assert_eq!(
        [each(latest, "slug"), each(latest, "when")],
        [json!(["west", "east", "here"]), json!(["upcoming", "past", "live"])]
    );
}
