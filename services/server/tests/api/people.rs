use uuid::Uuid;

use crate::support::competition::HEADER;
use crate::support::dancers::{Open, details, form, new};
use crate::support::json::{Value, json};
use crate::support::{each, items, text};

#[tokio::test]
async fn a_lead_whom_two_followers_entered_is_found_and_merged_into_one_number_and_one_fee() {
    let open = Open::start().await;
    open.set_status("EARLY").await;
    open.register(form(details("Ada Quist"), "follow", new(details("Ivo Brandt")), &open.events[..1])).await;
    open.set_status("OPEN").await;
    let typed = json!({ "firstName": "ivo", "lastName": "Brändt" });
    let bo = open.register(form(details("Bo Sun"), "follow", new(typed), &open.events[..2])).await;
    let admin = &open.cup.admin;
    assert_eq!(admin.post("numbers/assign", json!({})).await.ok()["assigned"], 2);

    let pair = admin.get("duplicates").await.ok()[0].clone();
    let (early, later) = if pair["first"]["tier"] == "early" {
        (&pair["first"], &pair["second"])
    } else {
        (&pair["second"], &pair["first"])
    };
    admin
        .post("ledger", json!({ "id": Uuid::new_v4(), "kind": "payment", "amount": 1000, "personId": early["id"] }))
        .await
        .ok();
    let merge = async || {
        admin.post(&format!("people/{}/merge", text(&early["id"])), json!({ "intoPersonId": later["id"] })).await
    };
    assert!(merge().await.refused(409, "already_entered").contains("Bronze Jive with both Bo Sun and Ada Quist"));
    bo.change("drop", 0, json!({})).await.ok();

    let file = merge().await.ok();
    assert_eq!([&file["fee"]["total"], &file["balance"]], [4000, 3000]);
    assert_eq!(file["person"]["email"], "ivo@example.test");
    assert_eq!(
        each(&open.cup.public.get("couples").await.ok()["couples"], "number"),
        json!([later["number"], later["number"]])
    );
    assert_eq!(admin.get("duplicates").await.ok(), json!([]));
}

#[tokio::test]
async fn namesakes_who_are_two_people_are_listed_no_more() {
    let open = Open::start().await;
    let admin = &open.cup.admin;
    admin
        .upload("entries/import", format!("{HEADER}Gold Jive,101,Al,Roy,,Bo,Sun,\nGold Jive,102,Al,Roy,,Cy,Lin,\n"))
        .await
        .ok();
    let pair = &admin.get("duplicates").await.ok()[0];
    admin
        .post("duplicates/dismiss", json!({ "personId": pair["second"]["id"], "otherPersonId": pair["first"]["id"] }))
        .await
        .ok();
    assert_eq!(admin.get("duplicates").await.ok(), json!([]));
}

#[tokio::test]
async fn numbers_come_from_the_range_and_stay_once_printed() {
    let open = Open::start().await;
    let admin = &open.cup.admin;
    let enter =
        async |name: &str| admin.upload("entries/import", format!("{HEADER}Gold Jive,,{name},,TBA,,\n")).await.ok();
    let numbers = async || each(&admin.get("people").await.ok(), "number");
    let assign = async |how: Value| admin.post("numbers/assign", how).await;
    admin.put("numbers", json!({ "first": 10, "last": 14, "reserved": [11] })).await.ok();
    enter("Cy,Lin").await;
    assign(json!({})).await.ok();
    enter("Di,Fox").await;
    assign(json!({})).await.ok();
    assert_eq!(numbers().await, json!([12, 10]));
    assign(json!({ "afresh": true })).await.ok();
    assert_eq!(admin.post("numbers/printed", json!({})).await.ok()["printed"], 2);

    enter("Al,Abara").await;
    assign(json!({ "afresh": true })).await.ok();
    assert_eq!(numbers().await, json!([13, 10, 12]));
    let di = format!("people/{}", text(&items(&admin.get("people").await.ok())[1]["id"]));
    admin.patch(&di, json!({ "number": 11 })).await.refused(409, "number_printed");
    admin.patch(&di, json!({ "number": 11, "reprint": true })).await.ok();
    enter("Bo,Sun").await;
    enter("Ed,Zhou").await;
    assign(json!({})).await.refused(409, "numbers_used_up");
}

#[tokio::test]
async fn a_merge_does_not_take_two_partners_of_one_name_for_the_same() {
    let open = Open::start().await;
    let admin = &open.cup.admin;
    admin
        .upload(
            "entries/import",
            format!("{HEADER}Gold Jive,1,Al,Fox,,Kim,Lee,MIT\nGold Jive,2,Al,Fox,,Kim,Lee,Yale\n"),
        )
        .await
        .ok();
    let people = admin.get("people").await.ok();
    let path = format!("people/{}/merge", text(&people[0]["id"]));
    let merge = admin.post(&path, json!({ "intoPersonId": people[1]["id"] }));
    merge.await.refused(409, "already_entered");
}
