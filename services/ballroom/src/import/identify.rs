//! Tells which person each name on a sheet is. A couple that is in the event already is known by
//! its names. Otherwise one name is one person, unless a different number or school shows a namesake.

use std::collections::{BTreeMap, HashMap, HashSet};

use super::draft::Draft;
use super::entries::SavedEntries;
use super::present::{Couple, Dancer};
use super::questions::{Choice, Questions};
use super::roster::{Detail, Roster, name_key};
use crate::duplicates::is_near;
use crate::matching::{Match, compare};

/// The details that tell two people of one name apart.
const DISTINGUISHING: [Detail; 2] = [Detail::Number, Detail::School];

pub(super) fn everyone(
    drafts: &mut [Draft],
    roster: &mut Roster,
    saved_entries: &SavedEntries,
    questions: &mut Questions,
) {
    correct_spellings(drafts, roster, saved_entries, questions);
    recognise_couples(drafts, roster, saved_entries);

    // Rows that repeat what is saved go first, so that a contradiction is reported on the edited row.
    // Then the fullest descriptions, so that the order of the rows never decides who a bare name is.
    let mut mentions = Vec::new();
    for (at, draft) in drafts.iter().enumerate() {
        for (role, written) in draft.written.iter().enumerate() {
            let Some(written) = written else { continue };
            let known = draft.people[role].map(|person| &roster.people[person]);
            let is_edited = known.is_some_and(|known| Detail::ALL.iter().any(|detail| detail.differs(known, written)));
            let order = (known.is_none(), is_edited, written.number.is_none(), written.school.is_none());
            mentions.push((order, at, role, written.clone()));
        }
    }
    mentions.sort_by_key(|&(order, ..)| order);

    for (_, at, role, written) in mentions {
        let draft = &mut drafts[at];
        let person =
            draft.people[role].map_or_else(|| find(&written, draft, role, roster, saved_entries, questions), Ok);
        draft.people[role] = person.as_ref().ok().copied();
        match person.and_then(|person| roster.describe(person, &written, draft.shown.row)) {
            Ok(changes) => changes.into_iter().for_each(|change| draft.change(change)),
            Err(message) => draft.refuse(message),
        }
    }
    roster.enrol_in_team();
}

/// A new name that is nearly that of the dancer whom it would replace may be the same person, who
/// should then keep their number and their price.
fn correct_spellings(
    drafts: &mut [Draft],
    roster: &mut Roster,
    saved_entries: &SavedEntries,
    questions: &mut Questions,
) {
    let on_sheet: HashSet<String> =
        drafts.iter().flat_map(|draft| draft.written.iter().flatten().map(name_key)).collect();
    for draft in drafts {
        for role in 0..2 {
            let Some(written) = draft.written[role].clone().filter(|written| roster.namesakes(written).is_empty())
            else {
                continue;
            };
            let partners = draft.written[1 - role].as_ref().map_or(&[][..], |partner| roster.namesakes(partner));
            let entered = partners
                .iter()
                .filter_map(|&partner| saved_entries.of(draft.event?, partner))
                .filter_map(|(_, couple)| [couple.lead, couple.follow][role]);
            let candidate = entered.chain(written.number.and_then(|number| roster.wearer(number))).find(|&person| {
                let known = &roster.people[person];
                roster.may_change(person)
                    && !on_sheet.contains(&name_key(known))
                    && is_near([&known.first_name, &known.last_name], [&written.first_name, &written.last_name])
            });
            let (Some(person), Some(name)) = (candidate, written.name()) else { continue };
            let old = roster.name(person).unwrap_or_default();
            let choices = [("same", "Yes, correct the name", true), ("other", "No, someone else", false)];
            let choices =
                choices.map(|(id, label, same)| (Choice { id: id.to_owned(), label: label.to_owned() }, same));
            let id = format!("spelling:{}", name_key(&written));
            match questions.ask(&id, format!("Is {name} the dancer entered as {old}?"), draft.shown.row, choices.into())
            {
                Some(true) => {
                    roster.rename(person, &written);
                    draft.change(format!("{old} is corrected to {name}"));
                }
                Some(false) => {}
                None => draft.refuse(format!("{name} may be the dancer entered as {old}")),
            }
        }
    }
}

/// Fills in the people of each row that has the names of an entry in its event.
fn recognise_couples(drafts: &mut [Draft], roster: &mut Roster, saved_entries: &SavedEntries) {
    let names = |draft: &Draft| (draft.event, draft.written.each_ref().map(|dancer| dancer.as_ref().map(name_key)));
    let mut rows_alike = HashMap::new();
    for draft in drafts.iter() {
        *rows_alike.entry(names(draft)).or_insert(0) += 1;
    }
    for draft in drafts.iter_mut() {
        let is_alone = rows_alike.get(&names(draft)) == Some(&1);
        if let Some(Couple { lead, follow, .. }) = entry_named(draft, is_alone, roster, saved_entries) {
            draft.people = [lead.filter(|_| draft.written[0].is_some()), follow.filter(|_| draft.written[1].is_some())];
        }
    }
    for draft in drafts {
        if let (Some(lead), Some(written)) = (draft.people[0], &draft.written[0])
            && Detail::Number.differs(&roster.people[lead], written)
        {
            roster.release_number(lead);
        }
    }
}

fn entry_named(draft: &Draft, is_alone: bool, roster: &Roster, saved_entries: &SavedEntries) -> Option<Couple> {
    let event = draft.event?;
    let sides = |couple: Couple| draft.written.iter().zip([couple.lead, couple.follow]);
    let has_name = |written: &Dancer, person: usize| {
        let known = &roster.people[person];
        name_key(known) == name_key(written) || (written.name().is_none() && written.number == known.number)
    };
    let candidates = match draft.written.iter().flatten().find(|written| written.name().is_some()) {
        Some(named) => roster.namesakes(named).to_vec(),
        None => draft.shown.number.and_then(|number| roster.wearer(number)).into_iter().collect(),
    };
    let entries: BTreeMap<usize, Couple> =
        candidates.iter().filter_map(|&person| saved_entries.of(event, person)).collect();
    let mut entries: Vec<Couple> = entries.into_values().collect();
    entries.retain(|&couple| {
        sides(couple).all(|(written, person)| {
            written.as_ref().is_none_or(|written| person.is_some_and(|person| has_name(written, person)))
        })
    });

    let agrees = |&couple: &Couple| {
        sides(couple).all(|(written, person)| {
            written.as_ref().zip(person).is_none_or(|(written, person)| could_be(written, person, roster))
        })
    };
    // Another number or school is a correction, unless it is that of a namesake.
    let is_corrected = |couple: Couple| {
        couple.dancers().any(|person| roster.may_change(person))
            && sides(couple).all(|(written, person)| match (written, person) {
                (Some(written), Some(person)) => {
                    let is_namesakes = |&other: &usize| other != person && is_shown_to_be(written, other, roster);
                    could_be(written, person, roster) || !roster.namesakes(written).iter().any(is_namesakes)
                }
                (_, person) => person.is_none_or(|person| roster.name(person).is_none()),
            })
    };
    match (entries.iter().copied().filter(agrees).collect::<Vec<_>>().as_slice(), entries.as_slice()) {
        (&[only], _) => Some(only),
        ([], &[only]) if is_alone && is_corrected(only) => Some(only),
        _ => None,
    }
}

/// Whether a row's number and school fit this person. A value that an earlier row gave them fits, even if a
/// captain could not apply it. So does the saved value, so that two rows that disagree are reported as such.
fn could_be(written: &Dancer, person: usize, roster: &Roster) -> bool {
    DISTINGUISHING.iter().all(|detail| {
        !detail.differs(&roster.people[person], written)
            || roster.was_said(person, *detail, written)
            || roster.saved(person).is_some_and(|saved| detail.key(saved) == detail.key(written))
    })
}

fn is_shown_to_be(written: &Dancer, person: usize, roster: &Roster) -> bool {
    let is_shared =
        |detail: &Detail| detail.key(written).is_some_and(|key| Some(key) == detail.key(&roster.people[person]));
    could_be(written, person, roster) && DISTINGUISHING.iter().any(is_shared)
}

/// The person that a row means, who is added if new.
fn find(
    written: &Dancer,
    draft: &Draft,
    role: usize,
    roster: &mut Roster,
    saved_entries: &SavedEntries,
    questions: &mut Questions,
) -> Result<usize, String> {
    if let Some((number, wearer)) = written.number.and_then(|number| Some((number, roster.wearer(number)?))) {
        let is_theirs = name_key(&roster.people[wearer]) == name_key(written);
        return if is_theirs { Ok(wearer) } else { Err(roster.taken(number, wearer)) };
    }
    let mut candidates = roster.namesakes(written).to_vec();
    // A captain must not learn a stranger's address by trying it.
    let is_sure = |person: usize| {
        roster.may_change(person)
            && compare(&written.listed(), &roster.people[person].listed(), Match::No) == Match::Sure
    };
    candidates.retain(|&person| could_be(written, person, roster) || is_sure(person));
    let shares = |detail: Detail, person: usize| detail.key(&roster.people[person]) == detail.key(written);
    prefer(&mut candidates, |person| written.school.is_none() && roster.is_of_team(person));
    prefer(&mut candidates, is_sure);
    prefer(&mut candidates, |person| shares(Detail::School, person));
    match candidates.as_slice() {
        [] => roster.add(written),
        &[only] if written.school.is_none() && roster.is_of_another_team(only) => {
            let (name, team) = (written.name().unwrap_or_default(), roster.team().unwrap_or_default());
            let mut choices: Vec<_> = choices(&[only], roster, saved_entries)
                .into_iter()
                .map(|(choice, person)| (choice, Some(person)))
                .collect();
            choices.push((Choice { id: "new".to_owned(), label: format!("Another {name}, of {team}") }, None));
            let answer = questions.ask(
                &format!("visitor:{}", name_key(written)),
                format!("Which {name} is this?"),
                draft.shown.row,
                choices,
            );
            let answer = answer.ok_or_else(|| {
                format!("another school has a dancer called {name}; give a school to say which is meant")
            })?;
            answer.map_or_else(|| roster.add(written), Ok)
        }
        &[only] if roster.may_change(only) && Detail::Email.differs(&roster.people[only], written) => {
            let (name, email) = (written.name().unwrap_or_default(), Detail::Email.key(written).unwrap_or_default());
            let choices = [("same", "Yes, the same dancer", true), ("other", "No, a namesake", false)];
            let choices =
                choices.map(|(id, label, same)| (Choice { id: id.to_owned(), label: label.to_owned() }, same));
            let text = format!("Is {name} at {email} the {name} who has another address?");
            match questions.ask(
                &format!("address:{}:{email}", name_key(written)),
                text,
                draft.shown.row,
                choices.into(),
            ) {
                Some(true) => Ok(only),
                Some(false) => roster.add(written),
                None => Err(format!("a dancer called {name} has another email address")),
            }
        }
        &[only] => Ok(only),
        several => {
            // Namesakes have different partners, so each partnership is asked about by itself.
            let partner = draft.written[1 - role].as_ref();
            let [number, school] = DISTINGUISHING.map(|detail| detail.key(written).unwrap_or_default());
            let id =
                format!("dancer:{}:{number}:{school}:{}", name_key(written), partner.map(name_key).unwrap_or_default());
            let (name, partner) = (written.name().unwrap_or_default(), partner.and_then(Dancer::name));
            let text = format!("Which {name} dances with {}?", partner.as_deref().unwrap_or("TBA"));
            let answer = questions.ask(&id, text, draft.shown.row, choices(several, roster, saved_entries));
            answer.ok_or_else(|| format!("several dancers are called {name}; give a school to say which"))
        }
    }
}

/// Keeps those who pass the test, if any do.
fn prefer(candidates: &mut Vec<usize>, test: impl Fn(usize) -> bool) {
    if candidates.iter().any(|&person| test(person)) {
        candidates.retain(|&person| test(person));
    }
}

fn choices(namesakes: &[usize], roster: &Roster, saved_entries: &SavedEntries) -> Vec<(Choice, usize)> {
    let mut alike = HashMap::new();
    let choice = |&person: &usize| {
        // As saved, since an answer may itself give them a number or a school.
        let dancer = roster.saved(person).unwrap_or(&roster.people[person]);
        let [number, school] = DISTINGUISHING.map(|detail| detail.key(dancer).unwrap_or_default());
        let nth = *alike.entry((number.clone(), school.clone())).and_modify(|count| *count += 1).or_insert(1);
        let label = [
            dancer.name(),
            Some(dancer.school.clone().unwrap_or_else(|| "no school".to_owned())),
            dancer.number.map(|number| format!("number {number}")),
            saved_entries
                .a_partner_of(person)
                .and_then(|partner| roster.name(partner))
                .map(|name| format!("dances with {name}")),
        ];
        let label = label.into_iter().flatten().collect::<Vec<_>>().join(", ");
        (Choice { id: format!("{school}:{number}:{nth}"), label }, person)
    };
    namesakes.iter().map(choice).collect()
}
