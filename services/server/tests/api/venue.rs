use floorcraft::node::Config;

use crate::support::client::Client;
use crate::support::competition::PASSWORD;
use crate::support::json::{Value, json};
use crate::support::moving::fixture;
use crate::support::node::Node;
use crate::support::postgres::shared_folder;
use crate::support::process::floorcraft;
use crate::support::{text, unique};

fn acceptance(link: &str) -> Value {
    json!({ "token": link.rsplit('#').next(), "name": "Robin Vale", "password": PASSWORD })
}

#[tokio::test]
async fn at_a_venue_staff_join_by_links_that_prove_no_address() {
    let (hosted, slug) = (Node::start().await, unique("venue"));
    let on_the_laptop = vec![("FLOORCRAFT_DATA_DIR", shared_folder().display().to_string())];
    let archive = fixture("format-1.zip");
    let printed = floorcraft(&on_the_laptop, &["import", archive.to_str().unwrap(), "--as", &slug], "").await.ok();
    let venue = Node::with(Config {
        only_competition: Some(slug.clone()),
        listening: Some("192.168.1.20:8080".parse().unwrap()),
        ..Config::new("http://localhost".parse().unwrap())
    })
    .await;
    let laptop = venue.visitor("localhost:8080");
    let admin = laptop.after(&laptop.post("invitation/accept", acceptance(&printed)).await);
    assert_eq!(admin.get("session").await.ok()["roles"], json!(["admin"]));
    laptop.post("invitation/accept", acceptance(&printed)).await.refused(404, "invitation_invalid");
    assert!(text(&admin.get("officials").await.ok()[0]["link"]).starts_with("http://192.168.1.20:8080/judges/"));

    let invite = async |admin: &Client, email: &str| {
        admin.post("invitations", json!({ "email": email, "role": "mc" })).await.ok()
    };
    let (email, phone) = (format!("{}@example.test", unique("mc")), venue.visitor("192.168.1.20:8080"));
    let invitation = invite(&admin, &email).await;
    assert!(text(&invitation["link"]).starts_with("http://192.168.1.20:8080/invitation#"));
    assert_eq!(admin.get("staff").await.ok()["invitations"][0]["link"], invitation["link"]);
    phone.post("invitation/accept", acceptance(text(&invitation["link"]))).await.ok();
    let verified = sqlx::query_scalar::<_, bool>("select email_verified_at is not null from accounts where email = $1");
    assert!(!verified.bind(&email).fetch_one(&hosted.database.pool).await.unwrap());
    assert_eq!(admin.get("letters").await.ok()["total"], 0);

    // Someone who only ever signed in by mail.
    let forget = sqlx::query("update accounts set password_hash = null, email_verified_at = now() where email = $1");
    forget.bind(&email).execute(&hosted.database.pool).await.unwrap();
    let again = admin.post("invitations", json!({ "email": email, "role": "chairman" })).await.ok();
    phone.post("invitation/accept", acceptance(text(&again["link"]))).await.refused(409, "email_taken");

    // No link is shown anywhere else, and a mailed one not even at the venue.
    let online = hosted.visitor(&format!("{slug}.localhost")).bearing(&hosted.command(&["token", &slug]).await.ok());
    assert_eq!(invite(&online, "guest@example.test").await["link"], Value::Null);
    assert_eq!(online.get("staff").await.ok()["invitations"][0]["link"], Value::Null);
    assert_eq!(admin.get("staff").await.ok()["invitations"][1]["link"], Value::Null);
}
