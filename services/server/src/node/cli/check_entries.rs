use std::collections::BTreeSet;
use std::path::Path;
use std::process::ExitCode;

use ballroom::entry_sheet::{self, SheetDancer};
use ballroom::event_name::{self, EventName};
use ballroom::level::Level;
use serde_json::{Value, json};

use super::support::{read_input, say};

/// Prints a line for each sound entry, and names the fault of each other row.
pub fn check_entries(file: &Path) -> anyhow::Result<ExitCode> {
    let sheet = entry_sheet::read(&read_input(file)?).map_err(|problem| anyhow::anyhow!("{problem}"))?;
    let problems = entry_sheet::check(&sheet);
    let (faulty, mut guessed): (BTreeSet<u64>, _) =
        (problems.iter().map(|problem| problem.row).collect(), BTreeSet::new());
    for entry in sheet.entries.iter().filter(|entry| !faulty.contains(&entry.row)) {
        let EventName { level, style, dances, .. } = event_name::read(&entry.event);
        if level.is_none() && guessed.insert(&entry.event) {
            eprintln!("Warning: “{}” names no level, so it is taken as Bronze.", entry.event);
        }
        say(json!({
            "event": entry.event,
            "level": level.unwrap_or(Level::Bronze),
            "style": style,
            "dances": dances,
            "number": entry.number,
            "lead": dancer(entry.lead.as_ref()),
            "follow": dancer(entry.follow.as_ref()),
        }))?;
    }
    problems.iter().for_each(|problem| eprintln!("{problem}"));
    Ok(if problems.is_empty() { ExitCode::SUCCESS } else { ExitCode::FAILURE })
}

fn dancer(dancer: Option<&SheetDancer>) -> Value {
    match dancer {
        Some(dancer) => {
            json!({ "name": format!("{} {}", dancer.first_name, dancer.last_name).trim(), "school": dancer.school })
        }
        None => json!({ "name": "TBA", "school": null }),
    }
}
