use rand::seq::IndexedRandom;
use rand::{RngExt, SeedableRng};
use rand_chacha::ChaCha8Rng;
use uuid::Uuid;

use crate::support::competition::HEADER;
use crate::support::dancers::{Open, details, form, new, prices, with};
use crate::support::json::{Value, json};
use crate::support::{each, items, text};

fn sum(list: &Value, field: &str) -> i64 {
    items(list).iter().map(|item| item[field].as_i64().unwrap()).sum()
}

#[tokio::test]
async fn invoices_are_by_school_and_a_dancers_lines_follow_them() {
    let open = Open::start().await;
    let (admin, mit, rpi) = (&open.cup.admin, open.school("MIT").await, open.school("RPI").await);
    let rows =
        "Gold Jive,,Al,Roy,MIT,Bo,Sun,m.i.t.\nGold Jive,,Cy,Lin,Unaffiliated,TBA,,\nGold Jive,9,TBA,,,Di,Fox,RPI\n";
    admin.upload("entries/import", format!("{HEADER}{rows}")).await.ok();
    let balances = async || each(&admin.get("invoices").await.ok()["invoices"], "balance");
    assert_eq!(balances().await, json!([8000, 4000, 4000]));

    let al = admin.get("invoices").await.ok()["invoices"][0]["dancers"][0]["personId"].clone();
    let payment = json!({ "id": Uuid::new_v4(), "kind": "payment", "amount": 1500, "method": "cash", "personId": al });
    admin.post("ledger", payment.clone()).await.ok();
    admin.post("ledger", payment.clone()).await.ok();
    admin
        .post("ledger", with(payment.clone(), json!({ "id": Uuid::new_v4(), "kind": "refund", "amount": 1501 })))
        .await
        .refused(422, "invalid");
    admin.post("ledger", with(payment.clone(), json!({ "amount": 1 }))).await.refused(409, "line_id_reused");
    admin.post("ledger", with(payment, json!({ "id": Uuid::new_v4(), "amount": -5 }))).await.refused(422, "invalid");
    admin
        .patch(&format!("people/{}", text(&al)), json!({ "payerSchoolId": rpi, "discounts": ["volunteer"] }))
        .await
        .ok();
    assert_eq!(balances().await, json!([4000, 6000, 4000]));
    admin.put("terms/prices", with(prices(), json!({ "discounts": [] }))).await.refused(409, "in_use");

    admin
        .post("ledger", json!({ "id": Uuid::new_v4(), "kind": "payment", "amount": 7000, "schoolId": rpi }))
        .await
        .ok();
    admin
        .post("ledger/tickets", json!({ "id": Uuid::new_v4(), "ticket": "day", "quantity": 3, "method": "cash" }))
        .await
        .ok();
    assert_eq!(
        open.totals().await,
        json!({ "charged": 15500, "received": 8500, "owed": 8000, "overpaid": 1000, "tickets": 2400, "ticketsSold": 3 })
    );
    admin.post(&format!("schools/{}/merge", text(&rpi)), json!({ "intoSchoolId": mit })).await.ok();
    assert_eq!(balances().await, json!([3000, 4000]));
}

#[tokio::test]
async fn an_invoices_link_is_mailed_opens_that_invoice_alone_and_can_be_revoked() {
    let open = Open::start().await;
    let (admin, mit) = (&open.cup.admin, open.school("MIT").await);
    let ada = open
        .register(form(
            details("Ada Quist"),
            "lead",
            new(with(details("Bo Sun"), json!({ "school": "MIT" }))),
            &open.events[..1],
        ))
        .await;
    open.node.mail().await;
    let send = async |payer: Value| admin.post("invoices/send", json!({ "payerIds": [payer] })).await.ok();
    assert_eq!(
        send(mit.clone()).await,
        json!({ "sent": 0, "withoutAddress": ["Massachusetts Institute of Technology"] })
    );
    admin.put(&format!("invoices/{}/email", text(&mit)), json!({ "email": "bursar@example.test" })).await.ok();
    send(mit.clone()).await;

    let letter = open.letter().await;
    let key = json!({ "key": letter.text.split_once('#').unwrap().1.split_whitespace().next() });
    let view = async |payer: &str| open.cup.public.post(&format!("invoices/{payer}/open"), key.clone()).await;
    let invoice = view(text(&mit)).await.ok();
    assert!(letter.to == "bursar@example.test" && invoice["balance"] == 4000 && !invoice.to_string().contains('@'));
    view(&ada.id).await.refused(404, "link_invalid");
    admin.post(&format!("invoices/{}/link/revoke", text(&mit)), json!({})).await.ok();
    view(text(&mit)).await.refused(404, "link_invalid");
}

/// Whatever is done, in whatever order, no cent is lost or counted twice.
#[tokio::test]
async fn the_invoices_always_add_up_to_the_ledger() {
    let open = Open::start().await;
    let admin = &open.cup.admin;
    let schools = [open.school("MIT").await, open.school("RPI").await, open.school("CMU").await];
    let mut random = ChaCha8Rng::seed_from_u64(75);
    // Each line's id, and what it adds to what is owed.
    let (mut people, mut ledger): (Vec<Value>, Vec<(Uuid, i64)>) = (Vec::new(), Vec::new());
    for step in 0..120 {
        let (person, other) = (people.choose(&mut random).cloned(), people.choose(&mut random).cloned());
        let path = format!("people/{}", person.as_ref().map_or("", text));
        match random.random_range(0..10) {
            choice if choice < 2 || person.is_none() => {
                let school = ["MIT", "RPI", ""].choose(&mut random);
                let dancer = with(
                    details(&format!("D{step} Lee")),
                    json!({ "school": school, "category": (["student", "adult"].choose(&mut random)) }),
                );
                let events = &open.events[..random.random_range(0..=4)];
                people.push(admin.post("enrolments", form(dancer, "lead", json!({ "kind": "tba" }), events)).await.ok()["person"]["id"].clone());
            }
            2..=5 => {
                let (kind, sign) = *[("payment", -1), ("refund", 1), ("adjustment", 1)].choose(&mut random).unwrap();
                let amount: i64 =
                    random.random_range(1..9000) * if kind == "adjustment" && random.random() { -1 } else { 1 };
                let payer = if random.random() {
                    json!({ "personId": person })
                } else {
                    json!({ "schoolId": schools.choose(&mut random) })
                };
                let id = Uuid::new_v4();
                let reply = admin
                    .post("ledger", with(payer, json!({ "id": id, "kind": kind, "amount": amount, "note": "why" })))
                    .await;
                if kind == "refund" && reply.status != 204 {
                    assert_eq!(reply.refused(422, "invalid"), "That is more than has been paid on this invoice.");
                } else {
                    reply.ok();
                    ledger.push((id, sign * amount));
                }
            }
            6 if !ledger.is_empty() => {
                let (id, _) = ledger.swap_remove(random.random_range(0..ledger.len()));
                admin.post(&format!("ledger/{id}/void"), json!({})).await.ok();
            }
            7 if person != other => {
                admin.post(&format!("{path}/merge"), json!({ "intoPersonId": other })).await.ok();
                people.retain(|id| Some(id) != person.as_ref());
            }
            _ => {
                let patches = [
                    json!({ "paysSelf": true }),
                    json!({ "payerSchoolId": schools[2] }),
                    json!({ "school": null }),
                    json!({ "discounts": ["volunteer"], "tier": "late" }),
                ];
                admin.patch(&path, patches.choose(&mut random).unwrap().clone()).await.ok();
            }
        }

        let (books, roster) = (admin.get("invoices").await.ok(), admin.get("roster").await.ok());
        let owed = sum(&roster["people"], "fee") + ledger.iter().map(|(_, owed)| owed).sum::<i64>();
        let total = |field: &str| books["totals"][field].as_i64().unwrap();
        let by_parts =
            sum(&books["invoices"], "fees") + sum(&books["invoices"], "adjustments") - sum(&books["invoices"], "paid");
        assert_eq!(
            [
                sum(&books["invoices"], "balance"),
                by_parts,
                total("charged") - total("received"),
                total("owed") - total("overpaid")
            ],
            [owed; 4],
            "after step {step}"
        );
    }
}
