use std::path::Path;

use anyhow::Context;
use ballroom::dance::{self, Style};
use ballroom::event_name;

use super::play::Player;
use super::record::{self, RecordedRound};
use crate::competition::competitions::{self, CompetitionPatch, Kind};
use crate::floor::schedule;
use crate::kernel::operation::{Actor, Store};
use crate::office::edit_events::{DanceNames, EventList, NewEvent};
use crate::office::{edit_people, sheets};
use crate::platform::hosting;

pub struct Report {
    pub entries: usize,
    pub events: usize,
    pub rounds: usize,
    pub differences: Vec<String>,
}

/// Replays a recorded competition in one transaction, so a folder that cannot be played leaves nothing behind.
pub async fn replay(store: &Store, folder: &Path, slug: &str) -> anyhow::Result<Report> {
    let read = |name: &str| {
        std::fs::read(folder.join(name)).with_context(|| format!("cannot read {}", folder.join(name).display()))
    };
    let sheet = sheets::read_sheet(&read("entries.csv")?).context("entries.csv")?;
    let recorded = if folder.join("rounds.jsonl").exists() { read("rounds.jsonl")? } else { Vec::new() };
    let recorded = record::read_lines(&recorded)
        .map(|(line, round)| round.with_context(|| format!("rounds.jsonl, line {line}")))
        .collect::<anyhow::Result<Vec<_>>>()?;
    let by_event = by_event(&recorded)?;

    let mut op = hosting::create_competition(store, Actor::System, slug, slug, Kind::Replay).await?;
    let patch = CompetitionPatch { results_page_shown: Some(true), ..CompetitionPatch::default() };
    competitions::update_competition(&mut op, patch).await?;
    let (mut list, mut events) = (EventList::read(&mut op).await?, Vec::new());
    for (name, rounds) in &by_event {
        events.push(list.add(&mut op, new_event(name, rounds)?).await?);
    }
    let imported = sheets::import_entries(&mut op, sheet).await.context("entries.csv")?;

    let mut player = Player::with_judges(&mut op, &recorded).await?;
    for (event, (name, rounds)) in events.iter().zip(&by_event) {
        player.play_event(&mut op, event.id, rounds).await.with_context(|| format!("cannot play {name}"))?;
    }
    // Assign numbers last, or a lead could be handed a number from the record, and its marks with it.
    edit_people::assign_numbers(&mut op, edit_people::AssignNumbers::default()).await?;
    schedule::generate_missing_rounds(&mut op).await?;
    op.commit().await?;

    Ok(Report {
        entries: imported.entries_added,
        events: events.len() + imported.events_added,
        rounds: recorded.len(),
        differences: player.differences,
    })
}

/// Each event's rounds, with events in the order in which they first appear.
fn by_event(recorded: &[RecordedRound]) -> anyhow::Result<Vec<(&str, Vec<&RecordedRound>)>> {
    let mut events: Vec<(&str, Vec<&RecordedRound>)> = Vec::new();
    for (round, place) in recorded.iter().zip(1..) {
        let name = round.event.as_deref().with_context(|| format!("round {place} of rounds.jsonl names no event"))?;
        match events.iter_mut().find(|(known, _)| event_name::key(known) == event_name::key(name)) {
            Some((_, rounds)) => rounds.push(round),
            None => events.push((name, vec![round])),
        }
    }
    Ok(events)
}

/// An event with the record's dances. If its name gives no style, it gets the first style that has them all.
fn new_event(name: &str, rounds: &[&RecordedRound]) -> anyhow::Result<NewEvent> {
    let dances: Vec<String> =
        rounds.iter().take(1).flat_map(|round| &round.dances).map(|d| dance::canonical_name(d)).collect();
    let has_them_all = |style: &Style| dances.iter().all(|name| style.dances().iter().any(|dance| dance.name == name));
    let style =
        event_name::read(name).style.or_else(|| Style::ALL.into_iter().find(has_them_all)).unwrap_or(Style::Nightclub);
    Ok(NewEvent { style: Some(style), dances: Some(DanceNames::read("dances", &dances)?), ..NewEvent::named(name)? })
}
