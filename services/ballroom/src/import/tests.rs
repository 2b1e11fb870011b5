use proptest::prelude::*;
use proptest::test_runner::RngSeed;

use super::RowStatus::{Changed, New, Problem, Unchanged};
use super::*;
use crate::{entry_sheet, event_name};

/// `rows` are `event,number,lead,school,follow,school,lead's email`, separated by `;`.
fn preview(present: &Present, rows: &str, options: &Options) -> Plan {
    let file = format!("Event,Number,Lead,Lead School,Follow,Follow School,Lead Email\n{}\n", rows.replace(';', "\n"));
    let sheet = entry_sheet::read(file.as_bytes()).unwrap();
    assert_eq!(sheet.problems, []);
    plan(&sheet.entries, present, options)
}

fn apply(present: &mut Present, plan: Plan, options: &Options) {
    assert!(!statuses(&plan).contains(&Problem), "{:?}", plan.rows);
    for name in plan.new_events {
        let event_name::EventName { level, style, dances } = event_name::read(&name);
        present.events.push(Event { name, level, style: style.unwrap(), dances, age: None });
    }
    present.people.extend(plan.new_people);
    plan.changed_people.into_iter().for_each(|(at, person)| present.people[at] = person);
    plan.repartnered.into_iter().for_each(|(at, couple)| present.entries[at] = couple);
    let missing = plan.missing.into_iter().filter(|_| options.remove_missing);
    let gone: std::collections::BTreeSet<usize> = missing.chain(plan.emptied.into_iter().map(|(at, _)| at)).collect();
    for at in gone.into_iter().rev() {
        present.entries.remove(at);
    }
    present.entries.extend(plan.added);
}

fn competition(rows: &str) -> Present {
    let mut present = Present::default();
    present.schools.add("AU", "Alder".to_owned());
    let plan = admin(&present, rows);
    apply(&mut present, plan, &Options::default());
    present
}

fn admin(present: &Present, rows: &str) -> Plan {
    preview(present, rows, &Options::default())
}

fn captain() -> Options {
    Options { team: Some("Alder".into()), by_captain: true, ..Options::default() }
}

fn answering(plan: &Plan, choice: usize) -> Options {
    let question = &plan.questions[0];
    Options { answers: [(question.id.clone(), question.choices[choice].id.clone())].into(), ..Options::default() }
}

fn statuses(plan: &Plan) -> Vec<RowStatus> {
    plan.rows.iter().map(|row| row.status).collect()
}

fn notes(plan: &Plan) -> Vec<&str> {
    plan.rows.iter().flat_map(|row| &row.notes).map(String::as_str).collect()
}

fn labels(plan: &Plan) -> Vec<&str> {
    plan.questions.iter().flat_map(|question| &question.choices).map(|choice| choice.label.as_str()).collect()
}

const TEAM: &str = "Gold Jive,101,Al Roy,Alder,Bo Sun,Alder;Gold Samba,101,Al Roy,Alder,Bo Sun,Alder;\
                    Gold Jive,102,Cy Lin,Alder,Di Fox,Marlow";

#[test]
fn one_name_is_one_person_and_an_event_needs_no_level() {
    let rows =
        "Gold Jive,101,Zoé Marsh,Alder,Di O'Dell;Rookie/Vet Jive,,zoe marsh,,Di O’Dell;Gold Jive,,Li Nan,,Lin An";
    let plan = admin(&Present::default(), rows);
    assert_eq!((statuses(&plan), plan.new_people.len()), (vec![New; 3], 4));
    assert_eq!(plan.warnings, ["“Rookie/Vet Jive” names no level, so it is Bronze for now."]);
}

#[test]
fn a_person_dances_once_and_a_number_has_one_wearer() {
    let rows = "Gold Jive,101,Al Roy,,Bo Sun;Gold Jive,102,Bo Sun,,Cy Lin;Gold Samba,101,Di Fox,,Cy Lin";
    let plan = admin(&Present::default(), rows);
    assert_eq!(notes(&plan), ["Bo Sun is in Gold Jive already", "number 101 is worn by Al Roy"]);
}

#[test]
fn one_edited_row_is_one_change() {
    let edits = [
        ("102", "150", "The number of Cy Lin changes from 102 to 150"),
        ("Marlow", "AU", "The school of Di Fox changes from Marlow to Alder"),
        ("Marlow", "Marlow,cy@example.org", "The email of Cy Lin becomes cy@example.org"),
        ("Di Fox", "Ed Kay", "Was Cy Lin and Di Fox"),
        ("102,Cy Lin", "103,Ed Kay", "Was Cy Lin and Di Fox"),
        ("102,Cy Lin,Alder,Di Fox,Marlow", ",Di Fox,,Cy Lin", "Was Cy Lin and Di Fox"),
    ];
    for (from, to, note) in edits {
        let plan = admin(&competition(TEAM), &TEAM.replace(from, to));
        assert_eq!((statuses(&plan), notes(&plan)), (vec![Unchanged, Unchanged, Changed], vec![note]));
        assert_eq!((plan.changed_people.len() + plan.repartnered.len(), plan.added.len()), (1, 0));
    }
}

#[test]
fn couples_can_exchange_numbers_or_partners() {
    for rows in [
        "Gold Jive,102,Al Roy,,Bo Sun;Gold Jive,101,Cy Lin,,Di Fox",
        "Gold Jive,,Al Roy,,Di Fox;Gold Jive,,Cy Lin,,Bo Sun",
    ] {
        assert_eq!(statuses(&admin(&competition(TEAM), rows)), [Changed, Changed]);
    }
}

#[test]
fn a_sheet_that_contradicts_itself_is_faulted_at_the_edited_row() {
    let plan = admin(&competition(TEAM), &TEAM.replacen("101", "150", 1));
    assert_eq!(statuses(&plan), [Problem, Unchanged, Unchanged]);
    assert_eq!(notes(&plan), ["Al Roy has the number 150 here, but another on row 3"]);
}

#[test]
fn nothing_is_erased_by_a_blank_a_second_email_or_a_stale_tba() {
    let present = competition("Gold Jive,101,Al Roy,Alder,Bo Sun,Alder,al@example.org");
    let stale = [
        "Gold Jive,,Al Roy,,Bo Sun,,new@example.org",
        "Gold Jive,,Al Roy,,TBA;Gold Jive,,TBA,,Bo Sun",
        "Gold Jive,101,TBA,,Bo Sun",
    ];
    for rows in stale {
        let plan = admin(&present, rows);
        assert!(statuses(&plan).iter().all(|&status| status == Unchanged), "{rows}");
        assert!(plan.changed_people.is_empty() && plan.repartnered.is_empty());
    }
    assert_eq!(notes(&admin(&present, "Gold Jive,150,TBA,,Bo Sun")), ["Bo Sun is in Gold Jive already"]);
}

#[test]
fn an_event_is_found_by_its_content_unless_a_name_says_more() {
    let present = competition("Amateur Pre-Champ Latin (CR),,Al Roy;AC-B Gold Smooth Waltz,,Al Roy");
    assert_eq!(statuses(&admin(&present, "prechamp Intl. Rumba/Cha Cha,,Al Roy")), [Unchanged]);
    assert_eq!(labels(&admin(&present, "Senior I Pre-Champ Latin (CR),,Al Roy")).len(), 2);
    assert_eq!(admin(&present, "Silver Smooth Waltz,,Al Roy").new_events, ["Silver Smooth Waltz"]);

    let rows = "Gold Smooth Waltz,,Cy Lin;gold smooth waltz,,Di Fox";
    let asked = admin(&present, rows);
    assert_eq!(labels(&asked), ["AC-B Gold Smooth Waltz", "Create “Gold Smooth Waltz”"]);
    assert_eq!((statuses(&asked), &asked.questions[0].rows), (vec![Problem; 2], &vec![2, 3]));
    assert_eq!(preview(&present, rows, &answering(&asked, 0)).added[1].event, 1);
    assert_eq!(preview(&present, rows, &answering(&asked, 1)).new_events, ["Gold Smooth Waltz"]);
}

#[test]
fn an_open_style_is_asked_and_the_answer_serves_twice() {
    let (mut present, rows) = (Present::default(), "Gold Waltz,,Al Roy");
    let asked = admin(&present, rows);
    assert!(notes(&asked)[0].starts_with("“Gold Waltz” does not say its style"));
    assert_eq!(labels(&asked), ["Create “Gold Standard Waltz”", "Create “Gold Smooth Waltz”"]);
    let options = answering(&asked, 1);
    let plan = preview(&present, rows, &options);
    assert_eq!(plan.questions[0].answer.as_deref(), Some("style:smooth"));
    apply(&mut present, plan, &options);
    assert_eq!(statuses(&preview(&present, rows, &options)), [Unchanged]);
}

#[test]
fn namesakes_are_told_apart_or_asked_about() {
    let present = competition("Gold Jive,101,Al Roy,,Bo Sun,Alder;Gold Jive,102,Al Roy,,Bo Sun,Marlow");
    let rows = "Gold Samba,101,Al Roy,,Bo Sun";
    let asked = admin(&present, rows);
    assert_eq!(notes(&asked), ["several dancers are called Bo Sun; give a school to say which"]);
    assert_eq!(labels(&asked), ["Bo Sun, Alder, dances with Al Roy", "Bo Sun, Marlow, dances with Al Roy"]);
    assert_eq!(preview(&present, rows, &answering(&asked, 1)).added[0].follow, Some(3));
    assert_eq!(preview(&present, rows, &Options { by_captain: false, ..captain() }).added[0].follow, Some(2));
}

#[test]
fn a_captain_reaches_no_further_than_the_team() {
    let present = competition(&format!("{TEAM};Gold Samba,,Di Fox,Marlow,Ed Kay,Marlow"));
    let rows = "Gold Bolero,,Al Roy;Gold Jive,,Ed Kay,Marlow;Gold Samba,,Di Fox,Marlow,Flo Day;Gold Jive,150,Gil Orr";
    let plan = preview(&present, rows, &captain());
    let refusals = [
        "this competition has no event like “Gold Bolero”",
        "neither dancer is registered with Alder",
        "Di Fox is in Gold Samba already",
    ];
    assert_eq!(notes(&plan), refusals);
    let gil = plan.new_people.iter().find(|person| person.first_name == "Gil").unwrap();
    assert_eq!((gil.school.as_deref(), gil.number, plan.warnings.len()), (Some("Alder"), None, 1));

    let plan = preview(&present, "Gold Jive,,Ed Kay,Marlow,Flo Day,,ed@example.org", &captain());
    assert_eq!((statuses(&plan), plan.changed_people), (vec![New], vec![]));
}

#[test]
fn a_captain_who_gives_a_partner_the_wrong_school_keeps_that_partner() {
    let rows = "Gold Samba,,Cy Lin,Alder,Di Fox,Alder;Gold Jive,,Cy Lin,Alder,Di Fox,Alder";
    let plan = preview(&competition(TEAM), rows, &captain());
    assert_eq!((statuses(&plan), plan.new_people.len()), (vec![New, Unchanged], 0));
    assert_eq!(plan.warnings, ["Di Fox is not on your team, so their details stay as they are."]);
}

#[test]
fn a_couple_of_namesakes_is_known_again() {
    let present =
        competition("Gold Samba,101,Al Roy,Marlow;Gold Jive,102,Al Roy,Oak;Gold Jive,103,Al Roy,Alder,Al Roy,Marlow");
    assert_eq!(statuses(&admin(&present, "Gold Jive,103,Al Roy,,Al Roy")), [Unchanged]);
}

#[test]
fn missing_entries_block_rows_unless_they_are_removed() {
    let (present, rows) = (competition(TEAM), "Gold Jive,,Al Roy,,Di Fox,Marlow");
    assert_eq!(notes(&preview(&present, rows, &captain())), ["Di Fox is in Gold Jive already"]);
    let plan = preview(&present, rows, &Options { remove_missing: true, ..captain() });
    assert_eq!((statuses(&plan), plan.missing), (vec![Changed], vec![1, 2]));
}

#[test]
fn a_row_pairs_two_who_were_looking_if_its_sender_speaks_for_both() {
    let present = competition("Gold Jive,,Al Roy,Alder;Gold Jive,,TBA,,Bo Sun,Alder;Gold Jive,,TBA,,Di Fox,Marlow");
    let plan = preview(&present, "Gold Jive,,Al Roy,,Bo Sun", &captain());
    assert_eq!(notes(&plan), ["Was Al Roy and TBA", "Was TBA and Bo Sun"]);
    assert_eq!((plan.repartnered[0].0, plan.emptied[0].0, plan.missing), (0, 1, vec![]));

    let visitor = "Gold Jive,,Al Roy,,Di Fox,Marlow";
    assert_eq!(notes(&preview(&present, visitor, &captain())), ["Di Fox is in Gold Jive already"]);
    assert_eq!(admin(&present, visitor).emptied[0].0, 2);
}

fn any_row() -> impl Strategy<Value = String> {
    let pick = |cells: &'static [&'static str]| prop::sample::select(cells);
    let school = || pick(&["", "", "Alder", "AU", "Marlow"]);
    let cells = [
        pick(&["Gold Jive", "Gold Latin (J)", "Gold Samba"]),
        pick(&["", "", "", "101", "102", "103"]),
        pick(&["Al Roy", "Bo Sun", "Cy Lin", "Di Fox", "TBA"]),
        school(),
        pick(&["Al Roy", "Bo Sun", "Ed Kay", "Flo Day", "TBA"]),
        school(),
        pick(&["", "", "a@example.org", "b@example.org"]),
    ];
    cells.prop_filter("a dancer", |cells| cells[2] != "TBA" || cells[4] != "TBA").prop_map(|cells| cells.join(","))
}

proptest! {
    #![proptest_config(ProptestConfig { rng_seed: RngSeed::Fixed(4), failure_persistence: None, ..ProptestConfig::with_cases(200) })]

    #[test]
    fn a_sheet_that_was_imported_changes_nothing_more(
        uploads in prop::collection::vec((prop::collection::vec(any_row(), 1..4), 0..3, any::<bool>()), 1..8),
    ) {
        let mut present = competition("Gold Jive,,Gil Orr");
        for (rows, sender, remove_missing) in uploads {
            let team = (sender > 0).then(|| "Alder".to_owned());
            let options = Options { team, by_captain: sender == 2, remove_missing, ..Options::default() };
            let rows = rows.join(";");
            let plan = preview(&present, &rows, &options);
            if statuses(&plan).contains(&Problem) {
                continue;
            }
            let is_members = |&(at, _): &(usize, Dancer)| present.people[at].school == options.team;
            prop_assert!(!options.by_captain || plan.changed_people.iter().all(is_members));
            apply(&mut present, plan, &options);

            let mut seats = std::collections::HashSet::new();
            prop_assert!(present.entries.iter().all(|couple| couple.dancers().all(|person| seats.insert((couple.event, person)))));
            let mut numbers = std::collections::HashSet::new();
            prop_assert!(present.people.iter().filter_map(|person| person.number).all(|number| numbers.insert(number)));

            let again = preview(&present, &rows, &options);
            prop_assert!(statuses(&again).iter().all(|&status| status == Unchanged), "{again:?}");
            prop_assert!(again.new_people.is_empty() && again.changed_people.is_empty(), "{again:?}");
            prop_assert!(!remove_missing || again.missing.is_empty(), "{again:?}");
        }
    }
}

#[test]
fn a_name_that_is_nearly_the_same_is_asked_about_and_corrected() {
    let present = competition("Gold Jive,101,Jonh Tam,,Bo Sun;Gold Samba,101,Jonh Tam,,Bo Sun");
    let rows = "Gold Jive,,John Tam,,Bo Sun;Gold Samba,,John Tam,,Bo Sun";
    let asked = admin(&present, rows);
    assert_eq!(asked.questions[0].text, "Is John Tam the dancer entered as Jonh Tam?");
    let corrected = preview(&present, rows, &answering(&asked, 0));
    assert_eq!(
        (statuses(&corrected), corrected.new_people.len(), corrected.changed_people.len()),
        (vec![Changed, Unchanged], 0, 1)
    );
    assert_eq!(preview(&present, rows, &answering(&asked, 1)).new_people.len(), 1);
}

#[test]
fn a_teams_sheet_does_not_take_a_bare_name_for_another_schools_dancer() {
    let (present, rows) = (competition(TEAM), "Gold Samba,,Ed Kay,,Di Fox");
    let asked = preview(&present, rows, &captain());
    assert_eq!(labels(&asked), ["Di Fox, Marlow, dances with Cy Lin", "Another Di Fox, of Alder"]);
    let new_people = |choice| {
        preview(&present, rows, &Options { answers: answering(&asked, choice).answers, ..captain() }).new_people.len()
    };
    assert_eq!([0, 1].map(new_people), [1, 2]);
}
