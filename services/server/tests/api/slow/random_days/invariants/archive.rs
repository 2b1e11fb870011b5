//! The day's archive imports and exports the same, and comes back whole from a laptop.

use reqwest::Method;
use uuid::Uuid;

use super::compare::assert_same;
use crate::slow::random_days::day::Day;
use crate::slow::random_days::follower::tidy;
use crate::slow::random_days::people::Role;

use crate::support::client::Client;
use crate::support::json::{Value, json};
use crate::support::moving::{Unpacked, done, download, import};
use crate::support::{items, text};

pub async fn comes_back_the_same(day: &Day) {
    let (archive, slug) = (download(&day.people.clients[&Role::Admin]).await, format!("{}-copy", day.slug));
    done(import(&day.venue.operator().await, &format!("slug={slug}"), archive.clone()).await);
    let copy = day.venue.admin_of(&slug).await;
    assert_same("the schedule, and its copy's", &tidy(&day.views.schedule), &tidy(&copy.get("schedule").await.ok()));

    let [first, second] = [archive, download(&copy).await].map(|archive| Unpacked::of(&archive).0);
    assert!(first.keys().eq(second.keys()));
    // The manifest has the slug, and says which archives this one descends from.
    for (path, contents) in first.iter().filter(|(path, _)| *path != "manifest.json") {
        // The copy also knows of the token that it was read with.
        let lines = |file: &[u8]| -> Value {
            String::from_utf8_lossy(file).lines().filter(|line| !line.contains(&slug)).map(|line| json!(line)).collect()
        };
        assert_same(&format!("{path}, and its copy"), &lines(contents), &lines(&second[path]));
    }
    comes_back_from_a_laptop(&copy).await;
}

async fn comes_back_from_a_laptop(admin: &Client) {
    let shown = async || {
        let mut shown = vec![admin.get("results").await.ok()];
        for event in items(&shown[0]["events"]).clone() {
            shown.push(admin.get(&format!("desk/results/{}", text(&event["key"]))).await.ok());
        }
        shown.iter_mut().for_each(|document| document["revision"] = Value::Null);
        shown.push(tidy(&admin.get("schedule").await.ok()));
        for path in ["people", "entries", "invoices"] {
            shown.push(admin.get(path).await.ok());
        }
        json!(shown)
    };
    let (before, loan) = (shown().await, Uuid::new_v4());
    admin.post("loan", json!({ "id": loan })).await.ok();
    let request = admin.request(Method::PUT, &format!("loan/archive?loan={loan}&sequence=1&last=true"));
    Client::send(request.body(download(admin).await)).await.ok();
    assert_same("the competition before a loan, and after its return", &before, &shown().await);
}
