use super::*;
use crate::event_name;

const SHEET: &str = "Event,Number,Lead First,Lead Last,Lead School,Follow First,Follow Last\n\
                     Bronze Jive,101,Zoé,Marsh,Alder,Ivo,Brandt\n\
                     Bronze Jive,,Noor,Haddad,,TBA,\n";

fn entries(sheet: &str) -> Vec<SheetEntry> {
    let sheet = read(sheet.as_bytes()).unwrap();
    assert_eq!(sheet.problems, []);
    sheet.entries
}

fn problems(sheet: &str) -> Vec<String> {
    let problems = read(sheet.as_bytes()).map_or_else(|problem| vec![problem], |sheet| check(&sheet));
    problems.iter().map(ToString::to_string).collect()
}

fn event(cells: &str) -> String {
    entries(&format!("Skill|Style|Dances|Leader|Follower\n{cells}|Al Roy|Bo Sun\n")).remove(0).event
}

#[test]
fn reads_couples_schools_and_partners_to_be_announced() {
    let entries = entries(SHEET);
    let zoe = SheetDancer {
        first_name: "Zoé".into(),
        last_name: "Marsh".into(),
        school: Some("Alder".into()),
        ..SheetDancer::default()
    };
    assert_eq!((entries[0].lead.as_ref(), entries[0].number), (Some(&zoe), "101".parse().ok()));
    assert_eq!((entries[1].row, entries[1].number, &entries[1].follow), (3, None, &None));
}

#[test]
fn the_way_a_sheet_was_saved_does_not_matter() {
    let saved = [
        format!("\u{feff}{}", SHEET.replace('\n', "\r\n")).into_bytes(),
        SHEET.replace(',', ";").into_bytes(),
        SHEET.replace(',', "\t").replace('\n', "\r").into_bytes(),
        encoding_rs::WINDOWS_1252.encode(SHEET).0.into_owned(),
        format!("\u{feff}{SHEET}").encode_utf16().flat_map(u16::to_le_bytes).collect(),
        format!("\u{feff}{SHEET}").encode_utf16().flat_map(u16::to_be_bytes).collect(),
    ];
    for file in saved {
        assert_eq!(read(&file), read(SHEET.as_bytes()));
    }
}

#[test]
fn utf_16_without_its_byte_order_mark_is_refused_rather_than_misread() {
    let file: Vec<u8> = SHEET.encode_utf16().flat_map(u16::to_le_bytes).collect();
    assert!(read(&file).unwrap_err().message.contains("save the sheet as CSV"));
}

#[test]
fn every_shape_of_sheet_gives_the_same_entry() {
    let shapes = [
        "Style,Dance,Skill,Lead First,Lead Last,Follow First,Follow Last,Team\nSmooth,Waltz,bronze,Al,Roy,Bo,de Sun,MIT",
        "Event,Leader,Follower,Affiliation\nBronze Smooth Waltz,Al Roy,Bo de Sun,MIT",
        "Level,Style,Dances,Leader's name,Follower,School\nBronze,American,W,\"Roy, Al\",\"de Sun, Bo\",MIT",
        "Level,Event,Leader First,Leader Last,Follow,Club\nBronze,Smooth Waltz,Al,Roy,Bo de Sun,MIT",
        "Level,Style,Event,Lead,Follow,Lead School,Follow School\nBronze,Smooth,Waltz,Al Roy,Bo de Sun,MIT,MIT",
    ];
    let dancer = |first: &str, last: &str| {
        let school = Some("MIT".into());
        Some(SheetDancer { first_name: first.into(), last_name: last.into(), school, ..SheetDancer::default() })
    };
    let (lead, follow) = (dancer("Al", "Roy"), dancer("Bo", "de Sun"));
    let expected = [SheetEntry { row: 2, event: "Bronze Smooth Waltz".into(), number: None, lead, follow }];
    for shape in shapes {
        assert_eq!(entries(shape), expected, "{shape}");
    }
}

#[test]
fn separate_columns_make_a_name_that_reads_back() {
    let cases = [
        ("Gold|Standard|WTQ", "Gold | Standard | Waltz, Tango, Quickstep"),
        ("Gold|International|W/T/Q", "Gold | Standard | Waltz, Tango, Quickstep"),
        ("Gold||W T Q", "Gold | Standard | Waltz, Tango, Quickstep"),
        ("pre champ|American|Waltz,Tango", "Prechamp | Smooth | Waltz, Tango"),
        ("Gold|American|S", "Gold | Rhythm | Swing"),
        ("Gold|Intl.|S", "Gold | Latin | Samba"),
        ("Gold|American Rhythm|Cha Cha & Rumba", "Gold | Rhythm | ChaCha, Rumba"),
        ("Open|Night Club|S/M", "Open | Nightclub | Salsa, Merengue"),
        ("Open||WCS", "Open | Nightclub | West Coast Swing"),
        ("Open|Social|NC2S", "Open | Nightclub | Night Club Two Step"),
        ("Open|Fun|Salsa", "Open | Nightclub | Salsa"),
        ("Intermediate|Latin|CR", "Intermediate | Latin | ChaCha, Rumba"),
        ("Rookie/Vet|Smooth|Tango", "Rookie/Vet | Smooth | Tango"),
        ("Gold|Smooth|Waltz, Peabody", "Gold | Smooth | Waltz, Peabody"),
        ("Gold|Rhythm|Hustle", "Gold | Rhythm | Hustle"),
        ("|Latin|CR", "? | Latin | ChaCha, Rumba"),
        ("Gold||Waltz", "Gold | ? | Waltz"),
    ];
    for (cells, expected) in cases {
        let event_name::EventName { level, style, dances } = event_name::read(&event(cells));
        let (level, style) = (level.map_or("?".into(), String::from), style.map_or("?", |style| style.name()));
        assert_eq!(format!("{level} | {style} | {}", dances.join(", ")), expected, "{cells}");
    }
    assert_eq!(event("Senior I Gold|Latin|CR"), "Senior I Gold Latin (C/R)");
}

#[test]
fn a_partner_is_to_be_announced_in_many_ways() {
    let follow = |name: &str| entries(&format!("Event,Lead,Follow\nGold Jive,Al Roy,{name}\n")).remove(0).follow;
    for name in ["", "TBA", "t.b.a.", "TBA TBA", "TBD", "NULL", "N/A", "?", "-", "TBA 2", "To be announced"] {
        assert_eq!(follow(name), None, "{name}");
    }
    for name in ["Jo Null", "Li Na", "Cher"] {
        assert!(follow(name).is_some(), "{name}");
    }
}

#[test]
fn emails_and_categories_are_read_and_other_columns_reported() {
    let sheet = "Event,Lead,Follow,Lead e-mail,Fee category,Paid?\nGold Jive,Al Roy,,Al@Example.org,Adult,yes\n";
    let lead = entries(sheet).remove(0).lead.unwrap();
    assert_eq!((lead.email.as_deref(), lead.category.as_deref()), (Some("al@example.org"), Some("Adult")));
    assert_eq!(ignored_columns(sheet.as_bytes()), ["Paid?"]);
    assert_eq!(problems(&sheet.replace('@', ".")), ["Row 2: “al.example.org” is not an email address"]);
}

#[test]
fn every_bad_row_is_reported_with_its_line() {
    let rows =
        ",102,Al,Roy,,Bo,Sun\nGold Jive,1o3,Al,Roy,,Bo,Sun\nGold Jive,101,Al,Roy,,,\nGold Jive,,Al,Roy,,#REF!,\n";
    assert_eq!(
        problems(&format!("Spring entries\n{SHEET}\n{rows}")),
        [
            "Row 6: it names no event",
            "Row 7: “1o3” is not a couple number, which is a whole number from 0 to 99999",
            "Row 8: number 101 is worn by Zoé Marsh",
            "Row 9: its Follow First is a broken formula, #REF!"
        ]
    );
}

#[test]
fn rows_are_never_lost_to_a_stray_quote_or_a_file_cut_short() {
    let quoted = SHEET.replace("Brandt", "\"Brandt");
    assert_eq!(problems(&quoted), ["Row 2: a quote opens here and swallows the rows below"]);
    assert_eq!(problems(&format!("{SHEET}Gold Jive,7,Al,Ro")), ["Row 4: the file ends in the middle of this row"]);
}

#[test]
fn a_missing_column_is_named() {
    assert_eq!(problems(&SHEET.replace("Lead Last", "Surname")), ["Row 1: the header lacks these columns: Lead Last"]);
}
