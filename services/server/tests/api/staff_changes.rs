//! Who is told when the staff changes, and what the log says of it afterwards.

use floorcraft::node::S3Args;

use crate::support::client::Client;
use crate::support::competition::{Competition, PASSWORD};
use crate::support::dancers::prices;
use crate::support::json::{Value, json};
use crate::support::moving::{done, download, import};
use crate::support::node::Node;
use crate::support::{each, items, text};

struct Member {
    id: String,
    email: String,
    browser: Client,
}

async fn hire(cup: &Competition, role: &str) -> Member {
    let email = cup.hire(role).await;
    let browser = cup.sign_in(&email).await;
    Member { id: text(&browser.get("session").await.ok()["account"]["id"]).to_owned(), email, browser }
}

async fn owner(cup: &Competition) -> Member {
    let owner = hire(cup, "admin").await;
    owner.browser.put("owner", json!({ "accountId": owner.id })).await.ok();
    owner
}

/// Each letter sent since last asked, as its address and the start of its subject.
async fn told(node: &Node) -> Vec<String> {
    let letters = node.mail().await.into_iter();
    let mut told: Vec<_> =
        letters.map(|letter| format!("{}: {}", letter.to, letter.subject.split(" · ").next().unwrap())).collect();
    told.sort();
    told
}

async fn log(cup: &Competition) -> String {
    let entries = cup.admin.get("audit").await.ok()["entries"].clone();
    items(&entries).iter().map(|entry| format!("{} {}\n", text(&entry["actor"]), text(&entry["sentence"]))).collect()
}

#[tokio::test]
async fn a_new_owner_is_told_and_so_is_one_whom_an_operator_replaced() {
    let node = Node::working(None, &S3Args::default()).await;
    let cup = node.competition().await;
    let (first, second) = (owner(&cup).await, hire(&cup, "mc").await);
    first.browser.put("owner", json!({ "accountId": second.id })).await.ok();
    assert_eq!(told(&node).await, [format!("{}: You are now the owner", second.email)]);

    node.command(&["competition", "invite", &cup.slug, &first.email]).await.ok();
    let token = node.mail().await[0].invitation_token().to_owned();
    first.browser.post("invitation/accept", json!({ "token": token })).await.ok();
    assert_eq!(told(&node).await, [format!("{}: The competition has a new owner", second.email)]);
}

#[tokio::test]
async fn an_invitation_outlasts_a_change_of_role_and_is_not_withdrawn_unannounced() {
    let node = Node::working(None, &S3Args::default()).await;
    let cup = node.competition().await;
    let (owner, mc) = (owner(&cup).await, hire(&cup, "mc").await);
    let set_roles = async |member: &Member, roles: Value| {
        cup.admin.put(&format!("staff/{}", member.id), json!({ "roles": roles })).await.ok()
    };
    cup.admin.post("invitations", json!({ "email": mc.email, "role": "scrutineer" })).await.ok();
    node.mail().await;
    set_roles(&mc, json!(["chairman"])).await;
    assert_eq!(each(&cup.admin.get("staff").await.ok()["invitations"], "role"), json!(["scrutineer"]));
    set_roles(&mc, json!([])).await;
    assert_eq!(told(&node).await, [format!("{}: Your invitation was withdrawn", mc.email)]);

    for deletes_account in [false, true] {
        let sender = hire(&cup, "admin").await;
        let sent = sender.browser.post("invitations", json!({ "email": "zoe@example.test", "role": "mc" })).await.ok();
        assert_eq!(sent["invitedBy"], sender.id);
        node.mail().await;
        if deletes_account {
            sender.browser.post("account/deletion", json!({ "removeName": false })).await.ok();
        } else {
            set_roles(&sender, json!(["mc"])).await;
        }
        let expected = [
            &format!("{}: Invitations were withdrawn", owner.email),
            "zoe@example.test: Your invitation was withdrawn",
        ];
        assert_eq!(told(&node).await, expected);
    }
    assert_eq!(log(&cup).await.matches("withdrew the invitation of zoe@example.test to be MC").count(), 2);
}

#[tokio::test]
async fn an_operator_withdraws_a_mistyped_invitation_to_own() {
    let node = Node::working(None, &S3Args::default()).await;
    let (operator, cup) = (node.operator().await, node.competition().await);
    let path = format!("operator/competitions/{}/owner-invitation", cup.slug);
    node.command(&["competition", "invite", &cup.slug, "zeo@example.test"]).await.ok();
    let token = node.mail().await[0].invitation_token().to_owned();

    assert_eq!(operator.delete(&path).await.ok()["invitedOwner"], Value::Null);
    cup.public.post("invitation", json!({ "token": token })).await.refused(404, "invitation_invalid");
    assert!(node.command(&["competition", "uninvite", &cup.slug]).await.failed().contains("no such invitation"));
    assert!(log(&cup).await.contains("invited zeo@example.test to own the competition"));
}

#[tokio::test]
async fn the_owner_of_an_archived_competition_hands_it_over_or_just_leaves() {
    let node = Node::working(None, &S3Args::default()).await;
    let cup = node.competition().await;
    let (first, second) = (owner(&cup).await, hire(&cup, "mc").await);
    let leave = async |member: &Member| member.browser.post("account/deletion", json!({ "removeName": false })).await;
    assert!(leave(&first).await.refused(409, "owns_competition").contains(&cup.slug));

    node.command(&["competition", "archive", &cup.slug]).await.ok();
    first.browser.put("owner", json!({ "accountId": second.id })).await.ok();
    leave(&second).await.ok();
    assert_eq!(each(&cup.admin.get("staff").await.ok()["members"], "owner"), json!([false]));
}

#[tokio::test]
async fn the_log_names_invitees_and_deleted_admins_unless_they_had_their_name_removed() {
    let node = Node::working(None, &S3Args::default()).await;
    let (operator, cup) = (node.operator().await, node.competition().await);
    let mut browsers = Vec::new();
    for (name, email) in [("Zoe Marsh", "zoe@example.test"), ("Ivo Brandt", "ivo@example.test")] {
        let mut token = String::new();
        // The first invitation is replaced, and so never accepted.
        for _ in 0..2 {
            cup.admin.post("invitations", json!({ "email": email, "role": "admin" })).await.ok();
            token = node.mail().await[0].invitation_token().to_owned();
        }
        assert!(log(&cup).await.contains(&format!("invited {email} to be admin")));
        let acceptance = json!({ "token": token, "name": name, "password": PASSWORD });
        let browser = cup.public.after(&cup.public.post("invitation/accept", acceptance).await);
        let token = browser.post("tokens", json!({ "name": format!("{name}’s laptop"), "role": "admin" })).await.ok();
        cup.public.bearing(text(&token["secret"])).put("terms/waiver", json!({ "text": "Mind the step" })).await.ok();
        browsers.push(browser);
    }
    let archive = download(&cup.admin).await;
    for (browser, remove_name) in browsers.iter().zip([false, true]) {
        browser.post("account/deletion", json!({ "removeName": remove_name })).await.ok();
    }
    done(import(&operator, &format!("slug={}&replace=true", cup.slug), archive).await);

    let log = log(&cup).await;
    for line in [
        "invited Zoe Marsh to be admin",
        "Zoe Marsh accepted an invitation to be admin",
        "The API token “Zoe Marsh’s laptop” edited the waiver",
        "invited a former member of staff to be admin",
        "A former member of staff accepted an invitation to be admin",
        "An API token edited the waiver",
    ] {
        assert!(log.contains(line), "{line} is not in\n{log}");
    }
    let holding: Vec<String> = sqlx::query_scalar(
        "select tablename::text from pg_tables
         where schemaname = 'public' and query_to_xml('select * from ' || tablename, true, false, '')::text ~ 'Brandt|ivo@'",
    )
    .fetch_all(&mut node.as_owner().await)
    .await
    .unwrap();
    assert_eq!(holding, [""; 0]);
}

#[tokio::test]
async fn the_log_gives_the_figures_of_a_change_of_prices() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let mut list = prices();
    cup.admin.put("terms/prices", list.clone()).await.ok();
    list["categories"][0]["late"] = json!(6000);
    list["discounts"][0]["percent"] = json!(10);
    list["extraEntries"] = json!([1000]);
    list["tickets"] = json!([{ "id": "night", "name": "Show", "price": 1250 }]);
    cup.admin.put("terms/prices", list).await.ok();
    assert_eq!(
        cup.admin.get("audit").await.ok()["entries"][0]["sentence"],
        "changed the price list: Student (late) from 55.00 to 60.00; Volunteer (discount) from 0% to 10%; \
         Show (ticket) added at 12.50; entry 3 removed (was 10.00); Spectator (ticket) removed (was 8.00)"
    );
}
