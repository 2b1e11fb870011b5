//! Once an event has begun, who danced in it and for which school is the same at every door.

use crate::support::client::Reply;
use crate::support::competition::{HEADER, Round};
use crate::support::dancers::{Dancer, Open, details, form, new, sheet, with};
use crate::support::json::{Value, json};
use crate::support::{each, items, text};

/// Ada Quist and Ivo Brandt of RPI are 101 in Bronze Jive, against Noor Haddad and Zoe Marsh of MIT.
struct Final {
    open: Open,
    ada: Dancer,
    round: Round,
}

const ADA: &str = "Bronze Jive,101,Ada,Quist,RPI,Ivo,Brandt,RPI\n";

const WINNERS: &str = "Bronze Jive, 1st place: couple 101";

/// The results that a preview of a correction lists.
#[track_caller]
fn affected(reply: Reply) -> Value {
    let affected = reply.body.clone();
    reply.refused(409, "needs_correction");
    affected["affected"].clone()
}

impl Final {
    async fn planned() -> Self {
        let open = Open::start().await;
        let of_rpi = |name| with(details(name), json!({ "school": "RPI" }));
        let ada = open.register(form(of_rpi("Ada Quist"), "lead", new(of_rpi("Ivo Brandt")), &open.events[..1])).await;
        let rivals = "Bronze Jive,102,Noor,Haddad,MIT,Zoe,Marsh,MIT\n";
        open.cup.admin.upload("entries/import", format!("{HEADER}{ADA}{rivals}")).await.ok();
        let round = open.cup.generate(text(&open.events[0]), json!({})).await.remove(0);
        Self { open, ada, round }
    }

    async fn released() -> Self {
        let this = Self::planned().await;
        this.open.cup.dance(&this.round, [&[101, 102]; 3]).await;
        this.round.act("post").await.ok();
        this.round.act("release").await.ok();
        this
    }

    fn ada_path(&self, rest: &str) -> String {
        format!("people/{}{rest}", self.ada.id)
    }

    async fn result(&self) -> Value {
        self.open.cup.public.get("results").await.ok()["events"][0].clone()
    }

    async fn schools(&self) -> Value {
        each(&self.open.cup.public.get("standings").await.ok()["schools"], "points")
    }
}

#[tokio::test]
async fn a_captains_sheet_cannot_change_an_event_that_is_being_judged() {
    let Final { open, round, .. } = Final::planned().await;
    let rpi = open.school("RPI").await;
    open.node.mail().await;
    open.cup.admin.post("captains", json!({ "schoolId": rpi, "email": "captain@example.test" })).await.ok();
    let captain = open.follow(&open.letter().await).await;
    round.act("start").await.ok();
    let upload =
        |rows: &str| with(sheet(&format!("{HEADER}{rows}")), json!({ "schoolId": rpi, "removeMissing": true }));

    for rows in ["Bronze Jive,,Pia,Lund,RPI,Raf,Okoro,RPI\n", "Bronze Jive,,Ada,Quist,RPI,Raf,Okoro,RPI\n"] {
        let row = captain.post("sheets/preview", upload(rows)).await.ok()["rows"][0].clone();
        assert_eq!((&row["status"], &row["notes"]), (&json!("problem"), &json!(["Bronze Jive has begun."])));
        captain.post("sheets/import", upload(rows)).await.refused(422, "faulty_sheet");
    }
    let saved = captain.post("sheets/import", upload("Gold Jive,,Ada,Quist,RPI,Ivo,Brandt,RPI\n")).await.ok();
    assert_eq!((&saved["entriesAdded"], &saved["entriesRemoved"]), (&json!(1), &json!(0)));
    assert!(saved["warnings"].to_string().contains("Bronze Jive has begun"), "{saved}");
    assert_eq!(open.couples().await, ["Ada Quist & Ivo Brandt: 2", "Noor Haddad & Zoe Marsh: 1"]);
}

#[tokio::test]
async fn a_held_card_begins_an_event_for_a_dancer_too() {
    let Final { open, ada, round } = Final::planned().await;
    assert_eq!(open.cup.judges[0].mark(&round, &[101, 102]).await.ok()["standing"], "held");
    ada.change("partner", 0, json!({ "partner": new(details("Raf Okoro")) })).await.refused(409, "event_begun");
    ada.change("decline", 0, json!({})).await.refused(409, "event_begun");
}

#[tokio::test]
async fn no_door_rewrites_a_released_result_without_a_correction() {
    let day = Final::released().await;
    let (admin, before) = (&day.open.cup.admin, (day.result().await, day.schools().await, day.open.totals().await));

    for rows in [ADA.replace("Ivo,Brandt", "Raf,Okoro"), ADA.replacen("RPI", "MIT", 1)] {
        let refusal = admin.upload("entries/import", format!("{HEADER}{rows}")).await.refused(422, "faulty_sheet");
        assert!(refusal.contains("takes a correction"), "{refusal}");
    }
    for patch in [json!({ "school": "MIT" }), json!({ "school": null }), json!({ "firstName": "Pia" })] {
        day.ada
            .browser
            .patch(&day.ada_path(""), with(patch.clone(), json!({ "reason": "Mine" })))
            .await
            .refused(409, "event_begun");
        assert_eq!(affected(admin.patch(&day.ada_path(""), patch).await), json!([WINNERS]));
    }
    for client in [&day.ada.browser, admin] {
        client
            .patch(&day.ada_path(""), json!({ "firstName": "", "lastName": "", "reason": "Why" }))
            .await
            .refused(422, "invalid");
    }
    let again = form(
        with(details("Ada Quist"), json!({ "school": "MIT" })),
        "lead",
        json!({ "kind": "tba" }),
        &day.open.events[1..2],
    );
    day.ada.browser.post("enrolments", again).await.refused(409, "event_begun");

    let change = json!({ "entryIds": [day.round.entry(101).await], "partner": new(details("Raf Okoro")) });
    for action in ["/partner", "/decline"] {
        admin.post(&day.ada_path(action), change.clone()).await.refused(409, "needs_correction");
    }
    admin.post(&day.ada_path("/drop"), change).await.refused(409, "event_begun");
    let stranger = admin.post("people", details("Pia Lund")).await.ok();
    admin
        .post(&day.ada_path("/merge"), json!({ "intoPersonId": stranger["id"] }))
        .await
        .refused(409, "needs_correction");

    assert_eq!((day.result().await, day.schools().await, day.open.totals().await), before);
}

#[tokio::test]
async fn a_form_that_waited_makes_its_entries_and_leaves_the_school_as_danced() {
    let day = Final::released().await;
    let of_mit = with(details("Ada Quist"), json!({ "school": "MIT" }));
    let ada = day.open.register(form(of_mit, "lead", json!({ "kind": "tba" }), &day.open.events[1..2])).await;
    let file = ada.file().await;
    assert_eq!((items(&file["entries"]).len(), &file["person"]["schoolId"]), (2, &day.open.school("RPI").await));
}

#[tokio::test]
async fn a_misspelled_name_is_mended_with_no_correction() {
    let day = Final::released().await;
    day.ada.browser.patch(&day.ada_path(""), json!({ "lastName": "Qvist" })).await.ok();
    let result = day.result().await;
    assert_eq!((&result["placings"][0]["lead"]["name"], &result["correctedAt"]), (&json!("Ada Qvist"), &json!(null)));

    // Step by step, any name could become any other.
    day.ada.browser.patch(&day.ada_path(""), json!({ "lastName": "Kvist" })).await.refused(409, "event_begun");
    day.ada.browser.patch(&day.ada_path(""), json!({ "lastName": "QVIST" })).await.ok();
    let admin = &day.open.cup.admin;
    admin.patch(&day.ada_path(""), json!({ "lastName": "Kvist" })).await.refused(409, "needs_correction");

    // Nor does a merge into a fresh record start the count again.
    let twin = admin.post("people", json!({ "firstName": "Ada", "lastName": "Qvist", "school": "RPI" })).await.ok();
    admin.post(&day.ada_path("/merge"), json!({ "intoPersonId": twin["id"] })).await.ok();
    let twin = format!("people/{}", text(&twin["id"]));
    admin.patch(&twin, json!({ "lastName": "Kvist" })).await.refused(409, "needs_correction");
    admin.patch(&twin, json!({ "checkedIn": true })).await.ok();
    assert_eq!(day.result().await["correctedAt"], json!(null));
}

#[tokio::test]
async fn a_merge_into_another_spelling_is_the_one_mending() {
    let day = Final::released().await;
    let admin = &day.open.cup.admin;
    let twin = admin.post("people", json!({ "firstName": "Ida", "lastName": "Quist", "school": "RPI" })).await.ok();
    // A name that someone else has is no spelling of one's own.
    admin.patch(&day.ada_path(""), json!({ "firstName": "Ida" })).await.refused(409, "needs_correction");

    admin.post(&day.ada_path("/merge"), json!({ "intoPersonId": twin["id"] })).await.ok();
    let twin = format!("people/{}", text(&twin["id"]));
    admin.patch(&twin, json!({ "firstName": "Ila" })).await.refused(409, "needs_correction");
}

#[tokio::test]
async fn a_school_that_has_danced_is_respelled_once_and_otherwise_renamed_by_a_correction() {
    let day = Final::released().await;
    let (admin, rpi) = (&day.open.cup.admin, format!("schools/{}", text(&day.open.school("RPI").await)));
    let rename = async |name: &str| admin.patch(&rpi, json!({ "name": name })).await;

    assert_eq!(affected(rename("Larkspur").await), json!([WINNERS]));
    admin.patch(&rpi, json!({ "aliases": ["RPI", "Larkspur"] })).await.ok();
    let swap = json!({ "name": "Larkspur", "aliases": ["Rensselaer Polytechnic Institute"] });
    admin.patch(&rpi, swap).await.refused(409, "needs_correction");

    rename("Renselaer Polytechnic Institute").await.ok();
    rename("RENSELAER Polytechnic Institute").await.ok();
    rename("Renslaer Polytechnic Institute").await.refused(409, "needs_correction");
    assert_eq!(day.result().await["correctedAt"], json!(null));

    admin.patch(&rpi, json!({ "name": "Larkspur", "reason": "They danced for the club" })).await.ok();
    let result = day.result().await;
    assert_eq!(result["placings"][0]["lead"]["school"], "Larkspur");
    assert!(result["correctedAt"].is_string());

    let undanced = format!("schools/{}", text(&day.open.school("Harvard").await));
    admin.patch(&undanced, json!({ "name": "Wexcombe" })).await.ok();
}

#[tokio::test]
async fn a_number_in_a_posted_result_changes_at_no_door_without_a_correction() {
    let day = Final::released().await;
    let admin = &day.open.cup.admin;
    let of_entry = format!("entries/{}/number", text(&day.round.entry(101).await));
    let becomes = json!([format!("{WINNERS} becomes 150")]);

    assert_eq!(affected(admin.put(&of_entry, json!({ "number": 150 })).await), becomes);
    assert_eq!(affected(admin.patch(&day.ada_path(""), json!({ "number": 150 })).await), becomes);
    let row = admin.post("sheets/preview", sheet(&format!("{HEADER}{}", ADA.replace("101", "150")))).await.ok();
    assert!(text(&row["rows"][0]["notes"][0]).contains("takes a correction"), "{row}");

    let both = json!({ "number": 150, "school": "MIT" });
    assert_eq!(affected(admin.patch(&day.ada_path(""), both.clone()).await), becomes);
    admin.patch(&day.ada_path(""), with(both, json!({ "reason": "Misread" }))).await.ok();
    assert_eq!(each(&day.result().await["placings"], "number"), json!([150, 102]));
    assert_eq!(each(&day.round.sheet().await["corrections"], "reason"), json!(["Misread"]));
}

#[tokio::test]
async fn a_number_is_put_right_freely_until_a_round_is_posted() {
    let day = Final::planned().await;
    day.round.act("start").await.ok();
    day.open.cup.admin.patch(&day.ada_path(""), json!({ "number": 150 })).await.ok();
}

#[tokio::test]
async fn a_merge_of_two_numbers_that_danced_is_a_correction() {
    let day = Final::released().await;
    let (cup, samba) = (&day.open.cup, "Gold Samba,150,Ada,Qvist,RPI,Pia,Lund,RPI\n");
    cup.admin.upload("entries/import", format!("{HEADER}{samba}")).await.ok();
    let entries = cup.admin.get("entries").await.ok();
    let twin = items(&entries).iter().find(|entry| entry["number"] == json!(150)).unwrap();
    cup.generate(text(&twin["eventId"]), json!({})).await[0].act("start").await.ok();

    let merge = cup.admin.post(&day.ada_path("/merge"), json!({ "intoPersonId": twin["leadId"] })).await;
    assert_eq!(affected(merge), json!([format!("{WINNERS} becomes 150")]));
}

#[tokio::test]
async fn taking_out_a_lead_previews_the_number_that_the_couple_will_wear() {
    for (action, partner) in [("/partner", new(details("Raf Okoro"))), ("/decline", json!(null))] {
        let day = Final::released().await;
        let (admin, entry) = (&day.open.cup.admin, day.round.entry(101).await);
        let ivo = admin.get("entries").await.ok()[0]["followId"].clone();
        let path = if partner.is_null() { day.ada_path(action) } else { format!("people/{}{action}", text(&ivo)) };
        let change = json!({ "entryIds": [entry], "partner": partner });

        let preview = admin.post(&path, change.clone()).await;
        assert!(text(&preview.body["detail"]).contains("changing Ada Quist to "), "{}", preview.body);
        let preview = affected(preview);
        admin.post(&path, with(change, json!({ "reason": "Ada was ill" }))).await.ok();
        let number = &day.result().await["placings"][0]["number"];
        assert_eq!(preview, json!([format!("{WINNERS} becomes {number}")]));
    }
}

#[tokio::test]
async fn a_sheet_previews_that_a_couple_needs_a_number_to_join_a_running_round() {
    let Final { open, round, .. } = Final::planned().await;
    round.act("start").await.ok();
    for (number, status, answer) in [("", "problem", 422), ("103", "new", 200)] {
        let late = sheet(&format!("{HEADER}Bronze Jive,{number},Pia,Lund,RPI,Raf,Okoro,RPI\n"));
        assert_eq!(open.cup.admin.post("sheets/preview", late.clone()).await.ok()["rows"][0]["status"], status);
        assert_eq!(open.cup.admin.post("sheets/import", late).await.status, answer);
    }
}

#[tokio::test]
async fn a_correction_is_logged_and_shown_in_public_and_keeps_the_places() {
    let day = Final::released().await;
    let (cup, reason) = (&day.open.cup, "The captain wrote the wrong school");
    assert_eq!(day.schools().await, json!([6.0, 5.0]));
    cup.admin.patch(&day.ada_path(""), json!({ "school": "MIT", "reason": reason })).await.ok();
    assert_eq!(day.schools().await, json!([8.0, 3.0]));

    let change = json!({ "entryIds": [day.round.entry(101).await], "partner": new(details("Raf Okoro")), "reason": "Raf stood in" });
    cup.admin.post(&day.ada_path("/partner"), change).await.ok();
    let result = day.result().await;
    assert_eq!((each(&result["placings"], "number"), &result["released"]), (json!([101, 102]), &json!(true)));
    assert_eq!(result["placings"][0]["follow"]["name"], "Raf Okoro");
    assert!(result["correctedAt"].is_string());

    let marks = cup.marks(text(&result["key"])).await;
    assert_eq!(
        marks["rounds"][0]["rulings"],
        json!([
            "The school of a dancer in couple 101 was corrected.",
            "The record of who danced as 101 was corrected."
        ])
    );
    assert!(!marks.to_string().contains(reason));
    assert_eq!(each(&day.round.sheet().await["corrections"], "reason"), json!([reason, "Raf stood in"]));
    let log = each(&cup.admin.get("audit").await.ok()["entries"], "sentence");
    assert!(items(&log).contains(&json!("corrected the school of a couple in Bronze Jive")), "{log}");
}

#[tokio::test]
async fn a_printed_number_changes_at_no_door_unless_it_will_be_printed_again() {
    let day = Final::planned().await;
    let admin = &day.open.cup.admin;
    admin.post("numbers/printed", json!({})).await.ok();
    let of_entry = format!("entries/{}/number", text(&day.round.entry(101).await));

    admin.put(&of_entry, json!({ "number": 150 })).await.refused(409, "number_printed");
    admin.patch(&day.ada_path(""), json!({ "number": 150 })).await.refused(409, "number_printed");
    let renumbered = sheet(&format!("{HEADER}{}", ADA.replace("101", "150")));
    let row = admin.post("sheets/preview", renumbered).await.ok()["rows"][0].clone();
    assert_eq!(row["status"], "problem");
    assert!(text(&row["notes"][0]).contains("101 has been printed"), "{row}");

    assert_eq!(admin.put(&of_entry, json!({ "number": 150, "reprint": true })).await.ok()["number"], 150);
}

#[tokio::test]
async fn merging_schools_that_have_danced_is_a_correction() {
    let day = Final::released().await;
    let (rpi, mit) = (day.open.school("RPI").await, day.open.school("MIT").await);
    let (admin, path) = (&day.open.cup.admin, format!("schools/{}/merge", text(&mit)));
    admin.post(&path, json!({ "intoSchoolId": rpi })).await.refused(409, "needs_correction");
    assert_eq!(day.schools().await, json!([6.0, 5.0]));

    admin.post(&path, json!({ "intoSchoolId": rpi, "reason": "One team" })).await.ok();
    assert_eq!(day.schools().await, json!([11.0]));
    assert!(day.result().await["correctedAt"].is_string());

    // Both couples are now of one school, and one correction of both is one line in the round's past.
    let (path, harvard) = (format!("schools/{}/merge", text(&rpi)), day.open.school("Harvard").await);
    let preview = affected(admin.post(&path, json!({ "intoSchoolId": harvard })).await);
    assert_eq!(preview, json!([WINNERS, "Bronze Jive, 2nd place: couple 102"]));
    admin.post(&path, json!({ "intoSchoolId": harvard, "reason": "Again" })).await.ok();
    assert_eq!(each(&day.round.sheet().await["corrections"], "reason"), json!(["One team", "Again"]));
}

#[tokio::test]
async fn a_merge_keeps_the_number_that_danced() {
    let day = Final::released().await;
    let admin = &day.open.cup.admin;
    let twin = json!({ "firstName": "Ada", "lastName": "Quist", "school": "RPI", "number": 860 });
    let twin = admin.post("people", twin).await.ok();
    admin.post(&day.ada_path("/merge"), json!({ "intoPersonId": twin["id"] })).await.ok();
    let result = day.result().await;
    assert_eq!((each(&result["placings"], "number"), &result["correctedAt"]), (json!([101, 102]), &json!(null)));
}
