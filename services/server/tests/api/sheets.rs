use base64::Engine;

use crate::support::competition::HEADER;
use crate::support::dancers::{Open, details, form, sheet, tba, with};
use crate::support::json::{Value, json};
use crate::support::process::floorcraft;
use crate::support::{each, items, text};

const TEAM: &str = "Spring team\n\nStyle;Dance;Skill;Leader;Follower\n\
    Latin;Jive;Bronze;Marsh, Zoé;Ivo Brandt\nLatin;S;Bronze;Zoé Marsh;Ada Quist\nLatin;Jive;Silver;Noor Haddad;TBA\n";

#[tokio::test]
async fn a_captain_previews_imports_and_changes_their_own_team_only() {
    let open = Open::start().await;
    let (rpi, mit) = (open.school("RPI").await, open.school("MIT").await);
    let stranger = open
        .register(form(with(details("Di Fox"), json!({ "school": "MIT" })), "lead", tba(), &open.events[3..]))
        .await;
    let captaincy = json!({ "schoolId": rpi, "email": "captain@example.test" });
    open.cup.admin.post("captains", captaincy.clone()).await.ok();
    let captain = open.follow(&open.letter().await).await;
    let upload = |text: &str| with(sheet(text), json!({ "schoolId": rpi }));

    let preview = captain.post("sheets/preview", upload(TEAM)).await.ok();
    assert_eq!(
        [each(&preview["rows"], "row"), each(&preview["rows"], "status")],
        [json!([4, 5, 6]), json!(["new", "new", "new"])]
    );
    assert_eq!(open.couples().await.len(), 1);
    let seen = with(upload(TEAM), json!({ "fingerprint": preview["fingerprint"], "tier": "early" }));
    assert_eq!(captain.post("sheets/import", seen.clone()).await.ok()["peopleAdded"], 4);
    captain.post("sheets/import", seen).await.refused(409, "preview_stale");

    let edited = TEAM.replace("Ada Quist", "Bo Sun");
    assert_eq!(
        each(&captain.post("sheets/preview", upload(&edited)).await.ok()["rows"], "status"),
        json!(["unchanged", "changed", "unchanged"])
    );
    captain
        .post("sheets/import", upload(&format!("{edited}Latin;Rumba;Novice;Al Roy;TBA\n")))
        .await
        .refused(422, "faulty_sheet");
    let shorter = with(upload(edited.split("Latin;Jive;Silver").next().unwrap()), json!({ "removeMissing": true }));
    let summary = captain.post("sheets/import", shorter).await.ok();
    assert_eq!([&summary["entriesChanged"], &summary["entriesRemoved"], &summary["entriesAdded"]], [1, 1, 0]);
    assert_eq!(open.couples().await, ["Di Fox & TBA: 1", "Zoé Marsh & Bo Sun: 1", "Zoé Marsh & Ivo Brandt: 1"]);

    captain
        .post("sheets/import", upload("Event,Leader,Lead School,Follower\nGold Jive,Di Fox,MIT,Bo Sun\n"))
        .await
        .refused(422, "faulty_sheet");
    captain
        .post("sheets/import", upload("Event,Leader,Lead School,Follower\nSilver Jive,Di Fox,MIT,Ada Quist\n"))
        .await
        .ok();
    assert_eq!(open.letter().await.to, "di@example.test");

    let team = format!("teams/{}", text(&rpi));
    assert_eq!(captain.get(&team).await.ok()["invoice"]["balance"], 5000 + 4000 * 3);
    captain.get(&format!("teams/{}", text(&mit))).await.refused(403, "forbidden");
    captain.get(&format!("people/{}", stranger.id)).await.refused(403, "forbidden");
    captain.post("sheets/preview", sheet(TEAM)).await.refused(403, "forbidden");
    open.cup.admin.post("captains/remove", captaincy).await.ok();
    captain.get(&team).await.refused(403, "forbidden");
}

#[tokio::test]
async fn what_is_ambiguous_is_asked() {
    let open = Open::start().await;
    let upload = sheet("Event,Leader,Follower\nGold Waltz,Al Roy,Bo Sun\n");
    let question = &open.cup.admin.post("sheets/preview", upload.clone()).await.ok()["questions"][0];
    open.cup.admin.post("sheets/import", upload.clone()).await.refused(422, "faulty_sheet");
    let smooth = items(&question["choices"]).iter().find(|choice| text(&choice["label"]).contains("Smooth")).unwrap();
    open.cup
        .admin
        .post("sheets/import", with(upload, json!({ "answers": { text(&question["id"]): smooth["id"] } })))
        .await
        .ok();
    assert_eq!(open.cup.schedule().await["events"][4]["style"], "Smooth");
}

#[tokio::test]
async fn two_couples_can_swap_partners_and_numbers() {
    let open = Open::start().await;
    let import = async |rows: &str| open.cup.admin.upload("entries/import", format!("{HEADER}{rows}")).await.ok();
    import("Gold Jive,1,Al,Roy,,Bo,Sun,\nGold Jive,2,Cy,Lin,,Di,Fox,\n").await;
    import("Gold Jive,2,Al,Roy,,Bo,Sun,\nGold Jive,1,Cy,Lin,,Di,Fox,\n").await;
    import("Gold Jive,2,Al,Roy,,Di,Fox,\nGold Jive,1,Cy,Lin,,Bo,Sun,\n").await;
    assert_eq!(open.couples().await, ["Al Roy & Di Fox: 1", "Cy Lin & Bo Sun: 1"]);
}

#[tokio::test]
async fn an_export_holds_no_formula_and_imports_as_unchanged() {
    let open = Open::start().await;
    let dancer = json!({ "firstName": "=cmd|calc", "lastName": "@Sum(A1)", "school": "+Plus, \"U\"" });
    open.cup.admin.post("enrolments", form(dancer, "lead", tba(), &open.events[..2])).await.ok();
    for list in ["entries", "competitors", "invoices"] {
        let file = open.cup.admin.get(&format!("export?list={list}&format=csv")).await.bytes;
        let cells: Vec<String> = csv::Reader::from_reader(&file[..])
            .records()
            .flat_map(|row| row.unwrap().deserialize::<Vec<String>>(None).unwrap())
            .collect();
        assert!(
            cells.contains(&"'+Plus, \"U\"".to_owned()) && !cells.iter().any(|cell| cell.starts_with(['=', '+', '@'])),
            "{cells:?}"
        );
    }
    for format in ["csv", "xlsx"] {
        let file = open.cup.admin.get(&format!("export?list=entries&format={format}")).await.bytes;
        let upload = json!({ "file": base64::engine::general_purpose::STANDARD.encode(file) });
        assert_eq!(
            each(&open.cup.admin.post("sheets/preview", upload).await.ok()["rows"], "status"),
            json!(["unchanged", "unchanged"])
        );
    }
}

#[tokio::test]
async fn check_entries_prints_each_entry_or_names_each_problem() {
    let check = async |sheet: &str| floorcraft(&vec![], &["check-entries", "-"], sheet).await;
    let printed = check(&format!("{HEADER}Amateur Pre-Champ Latin (CS),7,Zoé,Marsh,RPI,NULL,,\n")).await.ok();
    assert_eq!(
        serde_json::from_str::<Value>(&printed).unwrap(),
        json!({
            "event": "Amateur Pre-Champ Latin (CS)", "level": "Prechamp", "style": "Latin", "dances": ["ChaCha", "Samba"], "number": 7,
            "lead": { "name": "Zoé Marsh", "school": "RPI" }, "follow": { "name": "TBA", "school": null },
        })
    );
    let refusal = check(&format!("{HEADER}Gold Jive,1o3,Al,Roy,,Bo,Sun,\n")).await.failed();
    assert!(refusal.contains("Row 2: “1o3” is not a couple number"), "{refusal}");
}

#[tokio::test]
async fn a_sheet_pairs_two_who_were_looking_as_the_form_does() {
    let open = Open::start().await;
    let import = |rows: &str| open.cup.admin.upload("entries/import", format!("{HEADER}{rows}"));
    import("Gold Jive,101,Ada,Quist,,TBA,,\nGold Jive,,TBA,,,Ivo,Brandt,\n").await.ok();
    import("Gold Jive,,Ada,Quist,,Ivo,Brandt,\n").await.ok();
    assert_eq!(open.couples().await, ["Ada Quist & Ivo Brandt: 1"]);
    assert_eq!(each(&open.cup.admin.get("entries").await.ok(), "number"), json!([101]));
}
