//! A competition takes entries from when its organizer opens it until it ends.

use chrono::{DateTime, Utc};

use crate::support::client::{Client, Reply};
use crate::support::dancers::{Open, details, form, tba, with};
use crate::support::json::{Value, json};
use crate::support::moving::{done, download, import};
use crate::support::node::Node;
use crate::support::{each, items, text, unique};

struct New {
    slug: String,
    public: Client,
    admin: Client,
}

impl New {
    async fn create(node: &Node, options: &[&str]) -> Self {
        let slug = unique("new");
        node.command(&[&["competition", "create", &slug], options].concat()).await.ok();
        Self::at(node, slug).await
    }

    async fn at(node: &Node, slug: String) -> Self {
        let public = node.visitor(&format!("{slug}.localhost"));
        Self { admin: public.bearing(&node.command(&["token", &slug]).await.ok()), slug, public }
    }

    async fn choose(&self, choice: Value) -> Reply {
        let details = json!({ "startDate": "2100-03-06", "endDate": "2100-03-07", "location": "Pauley Hall", "timeZone": "America/Los_Angeles" });
        self.admin.put("competition/opening", with(details, choice)).await
    }

    /// Whether it is in the directory, and why it takes no entries.
    async fn state(&self) -> Value {
        let listed = each(&self.public.get("directory").await.ok()["competitions"], "slug");
        json!([items(&listed).contains(&json!(self.slug)), self.public.get("registration").await.ok()["closedBecause"]])
    }

    async fn has_done(&self, step: &str) -> bool {
        let checklist = self.admin.get("dashboard").await.ok()["checklist"].clone();
        items(&checklist).iter().find(|item| item["step"] == step).unwrap()["done"] == true
    }
}

fn set_clock(node: &Node, to: &str) {
    node.clock.advance(to.parse::<DateTime<Utc>>().unwrap() - node.clock.now());
}

#[tokio::test]
async fn a_new_or_copied_competition_is_unlisted_and_closed_until_its_organizer_opens_it() {
    let open = Open::start().await;
    let new = New::create(&open.node, &["--copy-from", &open.cup.slug, "--start", "2100-03-06"]).await;
    let event = new.public.get("schedule").await.ok()["events"][0]["id"].clone();
    let entry = |name| form(details(name), "lead", tba(), std::slice::from_ref(&event));
    let unopened = json!([false, "notOpenYet"]);
    assert_eq!((new.state().await, new.has_done("details").await), (unopened.clone(), false));
    let refusal = new.public.post("registrations", entry("Ada Quist")).await.refused(409, "registration_closed");
    assert_eq!(refusal, "Registration has not opened yet.");
    new.admin.post("enrolments", entry("Bo Sun")).await.ok();

    new.choose(json!({ "open": true, "location": " " })).await.refused(422, "invalid");
    new.choose(json!({ "open": true, "was": { "startDate": "2100-01-01" } })).await.refused(409, "stale");
    new.choose(json!({ "open": false })).await.ok();
    let deadline = json!({ "dateRegistrationClosed": "2100-03-01T23:59:00", "keepUnopened": true });
    new.admin.patch("competition", deadline).await.ok();
    assert_eq!(
        (new.state().await, new.has_done("details").await, new.has_done("open").await),
        (unopened.clone(), true, false)
    );

    let (operator, slug) = (open.node.operator().await, unique("copy"));
    done(import(&operator, &format!("slug={slug}"), download(&new.admin).await).await);
    assert_eq!(New::at(&open.node, slug).await.state().await, unopened);

    assert_eq!(new.choose(json!({ "open": true })).await.ok()["opening"], Value::Null);
    assert_eq!((new.state().await, new.has_done("open").await), (json!([true, null]), true));
    new.public.post("registrations", entry("Ada Quist")).await.ok();
    assert_eq!(new.admin.get("audit").await.ok()["entries"][0]["sentence"], "opened the competition");
}

#[tokio::test]
async fn it_opens_at_a_set_time_and_stops_when_its_last_day_ends_both_by_its_own_clock() {
    let node = Node::start().await;
    let new = New::create(&node, &[]).await;
    for at in ["2001-01-01T09:00:00", "2100-03-08T09:00:00"] {
        new.choose(json!({ "open": true, "at": at })).await.refused(422, "invalid");
    }
    new.choose(json!({ "open": true, "at": "2100-01-10T09:00:00" })).await.ok();
    new.admin.patch("competition", json!({ "dateRegistrationEarly": "2100-02-01T00:00:00" })).await.ok();

    set_clock(&node, "2100-01-10T16:50:00Z");
    assert_eq!(new.state().await, json!([false, "notOpenYet"]));
    set_clock(&node, "2100-01-10T17:00:00Z");
    assert_eq!(new.state().await, json!([true, null]));

    new.admin.patch("competition", json!({ "registrationStatus": "OPEN" })).await.ok();
    set_clock(&node, "2100-03-08T07:50:00Z");
    assert_eq!(new.state().await, json!([true, null]));
    set_clock(&node, "2100-03-08T08:00:00Z");
    assert_eq!(new.state().await, json!([true, "over"]));
}

#[tokio::test]
async fn a_script_opens_it_by_setting_the_status_or_a_deadline_and_by_nothing_else() {
    let node = Node::start().await;
    for (patch, state) in [
        (json!({ "registrationStatus": "EARLY" }), json!([true, null])),
        (json!({ "registrationStatus": "CLOSED" }), json!([true, "closed"])),
        (json!({ "dateRegistrationOpen": "2100-01-01T00:00:00" }), json!([true, null])),
        (json!({ "startDate": "2100-01-01", "dateRegistrationOpen": null }), json!([false, "notOpenYet"])),
    ] {
        let new = New::create(&node, &[]).await;
        new.admin.patch("competition", patch.clone()).await.ok();
        assert_eq!(new.state().await, state, "{patch}");
    }
}

#[tokio::test]
async fn no_deadline_is_set_after_the_last_day() {
    let node = Node::start().await;
    let new = New::create(&node, &["--start", "2100-03-06", "--end", "2100-03-09"]).await;
    for field in ["dateRegistrationEarly", "dateRegistrationOpen", "dateRegistrationClosed"] {
        let reply = new.admin.patch("competition", json!({ field: "2100-03-10T00:01:00" })).await;
        assert_eq!((reply.status, text(&reply.body["errors"][0]["field"])), (422, field));
    }
    new.admin.patch("competition", json!({ "dateRegistrationClosed": "2100-03-10T00:00:00" })).await.ok();
    assert!(new.choose(json!({ "open": true })).await.refused(422, "invalid").contains("March 10, 2100"));
}

#[tokio::test]
async fn registration_stays_closed_when_the_clocks_go_back() {
    let node = Node::start().await;
    let new = New::create(&node, &["--time-zone", "America/New_York"]).await;
    new.admin.patch("competition", json!({ "dateRegistrationClosed": "2036-11-02T01:30:00" })).await.ok();
    // 01:15 and 01:45, and then 01:15 again.
    for (time, open) in [("05:15", true), ("05:45", false), ("06:15", false)] {
        set_clock(&node, &format!("2036-11-02T{time}:00Z"));
        assert_eq!(new.public.get("registration").await.ok()["open"], open, "{time}");
    }
}
