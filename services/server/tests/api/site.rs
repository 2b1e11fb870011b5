//! What a competition says about itself, and what its organiser sees first.

use chrono::{DateTime, TimeDelta, Utc};

use crate::support::competition::HEADER;
use crate::support::json::json;
use crate::support::node::Node;
use crate::support::{each, items, text};

#[tokio::test]
async fn registration_follows_the_competitions_own_clock() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let state = async || cup.public.get("registration").await.ok();
    let dates = json!({ "timeZone": "America/Los_Angeles", "dateRegistrationEarly": "2100-01-10T23:59:00", "dateRegistrationClosed": "2100-01-11T12:00:00" });
    cup.admin.patch("competition", dates).await.ok();
    cup.admin
        .patch("competition", json!({ "dateRegistrationOpen": "2100-01-01T00:00:00" }))
        .await
        .refused(422, "invalid");

    node.clock.advance("2100-01-11T07:00:00Z".parse::<DateTime<Utc>>().unwrap() - node.clock.now());
    assert_eq!(state().await, json!({ "open": true, "phase": "early", "closedBecause": null }));
    node.clock.advance(TimeDelta::hours(14));
    assert_eq!(state().await, json!({ "open": false, "phase": "late", "closedBecause": "closed" }));
    cup.admin.patch("competition", json!({ "registrationStatus": "OPEN" })).await.ok();
    assert_eq!(state().await, json!({ "open": true, "phase": "normal", "closedBecause": null }));
    assert_eq!(
        cup.admin.patch("competition", json!({ "registrationStatus": null })).await.ok()["registrationStatus"],
        json!(null)
    );
    assert_eq!(state().await["open"], false);
}

#[tokio::test]
async fn a_page_is_never_overwritten_unseen() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let save = async |markdown, version| {
        cup.admin.put("pages/venue", json!({ "markdown": markdown, "version": version })).await
    };
    save("The gym", 0).await.ok();
    save("The hall", 0).await.refused(409, "page_changed");
    save("The hall", 1).await.ok();
    assert_eq!(
        cup.public.get("programme").await.ok()["pages"][3],
        json!({ "key": "venue", "markdown": "The hall", "version": 2 })
    );
}

#[tokio::test]
async fn the_served_page_and_the_calendar_carry_the_organisers_text_as_text() {
    let node = Node::start().await;
    let cup = node.competition().await;
    cup.public.get("calendar.ics").await.refused(404, "not_found");
    let details = json!({ "fullName": "</title><script>\"A; B\"", "location": "Hall, 1", "startDate": "2100-02-27", "endDate": "2100-02-28" });
    cup.admin.patch("competition", details).await.ok();

    let reply = cup.public.get("/rules").await;
    let page = String::from_utf8(reply.bytes).unwrap();
    assert!(page.contains("<title>&lt;/title&gt;&lt;script&gt;\"A; B\"</title>"), "{page}");
    assert!(page.contains(r#"<meta property="og:title" content="&lt;/title&gt;&lt;script&gt;&quot;A; B&quot;">"#));
    assert!(page.contains(r#"<meta property="og:description" content="27 February 2100 · Hall, 1 · "#));
    let policy = reply.headers["content-security-policy"].to_str().unwrap();
    assert!(policy.starts_with("default-src 'self';") && !policy.contains("unsafe"));
    assert_eq!(node.visitor("nobody.localhost").get("/").await.status, 404);

    let calendar = String::from_utf8(cup.public.get("calendar.ics").await.bytes).unwrap();
    for line in [
        "DTSTART;VALUE=DATE:21000227",
        "DTEND;VALUE=DATE:21000301",
        r"LOCATION:Hall\, 1",
        r#"SUMMARY:</title><script>"A\; B""#,
    ] {
        assert!(calendar.contains(&format!("{line}\r\n")), "{line} is not in {calendar}");
    }
}

#[tokio::test]
async fn a_school_is_known_by_any_of_its_spellings() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let rows = "Gold Jive,1,Al,Roy,r.p.i.,Bo,Sun,Troy Tech\nGold Samba,,Al,Roy,Rensselaer,Cy,Lin,troy  tech\n";
    assert_eq!(cup.admin.upload("entries/import", format!("{HEADER}{rows}")).await.ok()["peopleAdded"], 3);
    let schools = cup.admin.get("schools").await.ok();
    let used: Vec<_> = items(&schools).iter().filter(|school| school["dancers"] != 0).collect();
    assert_eq!(each(&json!(used), "name"), json!(["Rensselaer Polytechnic Institute", "Troy Tech"]));

    let troy = format!("schools/{}", text(&used[1]["id"]));
    assert!(
        cup.admin
            .patch(&troy, json!({ "aliases": ["mit"] }))
            .await
            .refused(409, "school_name_taken")
            .contains("Massachusetts")
    );
    cup.admin.delete(&troy).await.refused(409, "school_in_use");
    let merged = cup.admin.post(&format!("{troy}/merge"), json!({ "intoSchoolId": used[0]["id"] })).await.ok();
    assert_eq!((&merged["aliases"], &merged["dancers"]), (&json!(["RPI", "Rensselaer", "Troy Tech"]), &json!(3)));
    assert_eq!(cup.public.get("couples").await.ok()["couples"][0]["follow"]["school"], merged["name"]);
}

#[tokio::test]
async fn the_dashboard_counts_entries_and_says_what_is_left() {
    let node = Node::start().await;
    let cup = node.competition().await;
    node.clock.advance("2100-01-11T02:00:00Z".parse::<DateTime<Utc>>().unwrap() - node.clock.now());
    cup.enter("Gold Jive", 2).await;
    node.clock.advance(TimeDelta::hours(6));
    cup.admin
        .upload(
            "entries/import",
            format!("{HEADER}Rookie Mambo,,Al,Roy,MIT,Bo,Sun,MIT\nGold Jive,7,Cy,Lin,Yale,TBA,,\n"),
        )
        .await
        .ok();

    let dashboard = cup.admin.get("dashboard").await.ok();
    assert_eq!(dashboard["totals"], json!({ "dancers": 7, "entries": 4, "events": 2, "schools": 2 }));
    assert_eq!(
        dashboard["registrations"],
        json!([{ "date": "2100-01-10", "entries": 2 }, { "date": "2100-01-11", "entries": 2 }])
    );
    assert_eq!(dashboard["byStyle"], json!([{ "name": "Latin", "count": 3 }, { "name": "Rhythm", "count": 1 }]));
    assert_eq!(each(&dashboard["bySchool"], "count"), json!([1, 1]));
    assert_eq!(
        each(&dashboard["attention"], "kind"),
        json!(["unnumberedLeads", "eventsWithoutRounds", "guessedLevels", "unannouncedPartners"])
    );
    assert_eq!(each(&dashboard["checklist"], "done"), json!([false, true, false, false, false, true, false, true]));
}
