use std::collections::{BTreeSet, HashMap};

use ballroom::dance::{self, Style};
use ballroom::event_name;
use bytes::Bytes;
use serde_json::{Value, json};

use super::day::Day;
use super::source::{Entry, Event, Source};
use super::{couples, course, outcome, read};
use crate::competition::competitions::{self, Kind, LevelName, TimeZone};
use crate::competition::officials::{self, JUDGE, NewOfficial};
use crate::competition::schools;
use crate::floor::{rounds, schedule};
use crate::kernel::audit::Action;
use crate::kernel::blocking;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{EventId, OfficialId};
use crate::kernel::input;
use crate::kernel::operation::{Actor, Operation, Store};
use crate::office::edit_events::{DanceNames, EventList, NewEvent};
use crate::platform::hosting;
use crate::platform::import_export::job::{Destination, Progress, refusal};
use crate::platform::import_export::report::ImportReport;
use crate::roster::events::CardMode;

pub async fn import(
    store: &Store,
    actor: Actor,
    file: Bytes,
    to: &Destination,
    progress: Progress<'_>,
    report: &mut ImportReport,
) -> Result<Operation> {
    let zone = TimeZone::read("timeZone", to.time_zone.as_deref().unwrap_or("America/New_York"))?;
    let (read_in, mut read_report) = (zone.to_string(), ImportReport::default());
    let source;
    (source, *report) =
        blocking::run_blocking(move || Ok((read::read(&file, &read_in, &mut read_report)?, read_report))).await?;
    if to.replace {
        return Err(refusal("Only an archive can replace a competition. Import this file under a new address."));
    }

    progress.at(10, "Storing the details and officials");
    let mut op = hosting::create_competition(store, actor, &to.slug, &to.slug, Kind::Import).await?;
    schools::add_collegiate_schools(&mut op).await?;
    for patch in [json!({ "timeZone": zone })].iter().chain(&source.details) {
        set_detail(&mut op, patch, report).await?;
    }
    competitions::set_organizers(&mut op, &source.organizers).await.map_err(|error| within("The organizers", error))?;
    let judges = add_officials(&mut op, &source, report).await?;

    progress.at(20, "Storing the events");
    let competition = competitions::load(&mut op).await?;
    let first_morning = competition.start_date.map(|day| competition.instant(schedule::usual_start(day)));
    let (mut day, mut events) =
        (Day::new(&judges, first_morning.map_or(op.now, |start| start.min(op.now))), Vec::new());
    let mut list = EventList::read(&mut op).await?;
    for mut event in source.events {
        match event.interval() {
            Some(kind) => day.add_interval(kind, &event),
            None => events.push((add_event(&mut op, &mut list, &mut event, report).await?, event)),
        }
    }
    progress.at(35, "Storing the entries");
    let saved = couples::save(&mut op, &events, report).await?;

    progress.at(50, "Storing the rounds and marks");
    let mut stages = Vec::new();
    for ((id, event), saved) in events.iter().zip(&saved) {
        let course = course::course(event, saved);
        day.add_event(*id, event, &course, report);
        stages.extend(course);
    }
    day.save(&mut op).await?;

    let stored: HashMap<_, _> = rounds::all(&mut op).await?.into_iter().map(|round| (round.id, round)).collect();
    for (done, stage) in stages.iter().enumerate() {
        progress.at(60 + 35 * done / stages.len(), "Checking the results");
        let round = stored.get(&stage.id).ok_or_else(|| Error::internal("an imported round was not stored"))?;
        outcome::save(&mut op, round, stage, report).await?;
    }
    op.audit(Action::CompetitionMovedIn, json!({ "differences": report.differences.len() }));
    Ok(op)
}

/// Says which part of the file an operation refused.
fn within(part: &str, error: Error) -> Error {
    if error.status().is_client_error() { refusal(format!("{part:.130}: {}", error.detail())) } else { error }
}

async fn set_detail(op: &mut Operation, patch: &Value, report: &mut ImportReport) -> Result<()> {
    let outcome = match input::from_json(patch.to_string().as_bytes()) {
        Ok(patch) => competitions::update_competition(op, patch).await.map(drop),
        Err(error) => Err(error),
    };
    match outcome {
        Err(error) if error.code() == "invalid" => {
            report.notes.push(format!("{patch} is left out. {}", error.detail()))
        }
        outcome => outcome?,
    }
    Ok(())
}

/// Adds the officials, and returns the judges by the keys that marks are filed under.
async fn add_officials(
    op: &mut Operation,
    source: &Source,
    report: &mut ImportReport,
) -> Result<HashMap<String, OfficialId>> {
    let cards = source.events.iter().flat_map(|event| &event.rounds).flat_map(|round| &round.marks);
    let mut unclaimed: BTreeSet<&String> = cards.map(|(judge, _)| judge).collect();
    let mut judges = HashMap::new();
    for official in &source.officials {
        let keys: Vec<&String> =
            [&official.key, &official.name].into_iter().filter(|key| unclaimed.remove(key)).collect();
        let mut role = official.role.clone().unwrap_or_else(|| "Official".to_owned());
        if !keys.is_empty() && !role.eq_ignore_ascii_case(JUDGE) {
            report.notes.push(format!("{} ({role}) gave marks, and so is listed as a judge.", official.name));
            role = JUDGE.to_owned();
        }
        let new = NewOfficial::read(&official.name, &role, official.bio.as_deref().unwrap_or_default());
        let new = new.map_err(|error| within(&official.name, error))?;
        let added = officials::add_official(op, new).await.map_err(|error| within(&official.name, error))?;
        judges.extend(keys.into_iter().map(|key| (key.clone(), added.id)));
    }
    for (key, number) in unclaimed.into_iter().zip(1..) {
        let name = format!("Unknown judge {number}");
        report.notes.push(format!("No official has the key {key}, so those marks are under “{name}”."));
        let new = NewOfficial::read(&name, JUDGE, "")?;
        judges.insert(
            key.clone(),
            officials::add_official(op, new).await.map_err(|error| within("The judges", error))?.id,
        );
    }
    Ok(judges)
}

/// Adds an event. In the original product, a judge gave one card for all of a round's dances.
async fn add_event(
    op: &mut Operation,
    list: &mut EventList,
    event: &mut Event,
    report: &mut ImportReport,
) -> Result<EventId> {
    let placed: BTreeSet<_> = event.rounds.iter().flat_map(|round| &round.places).map(|&(number, _)| number).collect();
    for number in placed {
        if event.entries.iter().all(|entry| entry.number != Some(number)) {
            report
                .notes
                .push(format!("{}: {number} has a result but no entry, and is entered by number alone.", event.name));
            event.entries.push(Entry { number: Some(number), ..Entry::default() });
        }
    }

    let named = event_name::read(&event.name);
    let mut dances: Vec<String> = event.dances.iter().map(|name| dance::canonical_name(name)).collect();
    if dances.is_empty() {
        dances = named.dances;
    }
    let has_them_all = |style: &Style| dances.iter().all(|name| style.dances().iter().any(|dance| dance.name == name));
    let style = event.style.as_deref().and_then(Style::named).or(named.style).unwrap_or_else(|| {
        let style =
            Style::ALL.into_iter().find(|style| !dances.is_empty() && has_them_all(style)).unwrap_or(Style::Nightclub);
        report.notes.push(format!(
            "{}: its style is not one of ours, so it is listed under {}.",
            event.name,
            style.name()
        ));
        style
    });
    if dances.is_empty() {
        report.notes.push(format!("{}: it names no dance, so it has one called “Dance”.", event.name));
        dances.push("Dance".to_owned());
    }
    let new = new_event(event, style, &dances).map_err(|error| within(&event.name, error))?;
    Ok(list.add(op, new).await.map_err(|error| within(&event.name, error))?.id)
}

fn new_event(event: &Event, style: Style, dances: &[String]) -> Result<NewEvent> {
    Ok(NewEvent {
        level: event.level.as_deref().map(|level| LevelName::read("level", level)).transpose()?,
        style: Some(style),
        dances: Some(DanceNames::read("dances", dances)?),
        card_mode: Some(CardMode::AllDances),
        ..NewEvent::named(&event.name)?
    })
}
