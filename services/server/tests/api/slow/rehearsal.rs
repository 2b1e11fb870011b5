use chrono::{DateTime, TimeDelta, Utc};

use crate::support::competition::PASSWORD;
use crate::support::dancers::{Open, details, form, new};
use crate::support::json::json;
use crate::support::{each, eventually, items, text};

#[tokio::test]
async fn a_rehearsal_plays_itself_out_and_never_touches_the_real_competition() {
    let open = Open::start().await;
    let cup = &open.cup;
    open.register(form(details("Ada Quist"), "lead", new(details("Bo Sun")), &open.events[..1])).await;
    let real = &cup.event("Gold Samba", 12).await[0];
    cup.dance(real, [&[101, 102]; 3]).await;
    let email = cup.hire("admin").await;
    let simulation = |mode, humans| json!({ "mode": mode, "secondsPerRound": 1, "humanJudgeIds": humans });
    cup.admin.put("simulation", simulation("everything", json!([]))).await.refused(409, "not_practice");
    let before = cup.admin.get("desk").await.ok();

    let url = cup.admin.post("rehearsal", json!({})).await.ok()["url"].clone();
    let hall = open.node.visitor(text(&url).trim_start_matches("http://"));
    let admin = hall.after(&hall.post("session", json!({ "email": email, "password": PASSWORD })).await);
    assert_eq!(hall.get("competition").await.ok()["practice"], "rehearsal");
    assert!(!admin.get("people").await.ok().to_string().contains('@'));
    assert!(!hall.get("directory").await.ok().to_string().contains("rehearsal"));
    let states = async || each(&hall.get("schedule").await.ok()["rounds"], "state");
    assert_eq!(states().await, json!(["initialized", "empty", "initialized"]));

    admin.put("simulation", simulation("judges", json!([cup.judges[0].id]))).await.ok();
    admin.post(&real.path("start"), json!({})).await.ok();
    eventually("the simulated judges have marked", async || {
        items(&admin.get(&real.path("sheet")).await.ok()["cards"]).len() == 2
    })
    .await;
    assert_eq!(states().await[0], "running");
    let start: DateTime<Utc> = text(&admin.get("plan").await.ok()["outlook"]["start"]).parse().unwrap();
    assert!((open.node.clock.now() - start).abs() < TimeDelta::minutes(5));

    let last = format!("rounds/{}", text(&hall.get("schedule").await.ok()["rounds"][2]["id"]));
    admin.put(&format!("{last}/panel"), json!({ "judgeIds": [cup.judges[1].id] })).await.ok();
    admin.post(&format!("{last}/start"), json!({})).await.ok();
    eventually("the final is marked", async || states().await[2] == "marked").await;
    admin
        .post(
            &format!("{last}/taps"),
            json!({ "id": uuid::Uuid::new_v4(), "action": { "kind": "walkOn", "number": 700 } }),
        )
        .await
        .ok();
    admin.put("simulation", simulation("everything", json!([]))).await.ok();
    eventually("every result is out", async || {
        open.node.clock.advance(TimeDelta::seconds(1));
        let rounds = hall.get("schedule").await.ok()["rounds"].clone();
        each(&rounds, "released") == json!([false, true, true])
    })
    .await;
    assert_eq!(cup.admin.get("desk").await.ok(), before);

    cup.admin.post("rehearsal", json!({})).await.ok();
    assert_eq!(states().await, json!(["initialized", "empty", "initialized"]));
    let mut stream = hall.stream("live").await;
    cup.admin.delete("rehearsal").await.ok();
    assert_eq!(stream.update().await, None);
    hall.get("competition").await.refused(404, "unknown_competition");
}
