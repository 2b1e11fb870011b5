use std::path::Path;
use std::process::ExitCode;

use serde_json::{Map, Value, json};

use super::support::{read_input, say};
use crate::platform::replay::{self, RecordedRound};

/// Prints a line for each round that can be scored, and names the fault of each that cannot.
pub fn score(file: &Path, explain: bool) -> anyhow::Result<ExitCode> {
    let input = read_input(file)?;
    let mut status = ExitCode::SUCCESS;
    for (line, round) in replay::read_lines(&input) {
        match round.and_then(|round| if round.is_final() { places(&round, explain) } else { totals(&round) }) {
            Ok(answer) => say(answer)?,
            Err(fault) => {
                eprintln!("line {line}: {fault:#}");
                status = ExitCode::FAILURE;
            }
        }
    }
    Ok(status)
}

fn places(round: &RecordedRound, explain: bool) -> anyhow::Result<Value> {
    let result = skating::place_final(&round.couples(), &round.rankings()?)?;
    let overall: Map<_, _> = result.standings.iter().map(|row| (row.couple.clone(), json!(row.place))).collect();
    let dances = round.dances.iter().zip(&result.dances).map(|(name, table)| {
        (name.clone(), table.rows.iter().map(|row| (row.couple.clone(), json!(row.place))).collect::<Value>())
    });
    let mut answer = json!({ "overall": overall, "dances": dances.collect::<Value>() });
    if explain {
        answer["explanations"] =
            result.standings.iter().map(|row| (row.couple.clone(), result.explain(row, String::clone))).collect();
    }
    Ok(answer)
}

fn totals(round: &RecordedRound) -> anyhow::Result<Value> {
    let recalls = round.recalls()?;
    let (asked, tally) = (round.asked(&recalls), skating::tally_recalls(&round.couples(), &recalls)?);
    let totals: Map<_, _> = tally.totals.iter().map(|row| (row.couple.clone(), json!(row.total))).collect();
    let cuts = tally.cuts(asked).to_vec().into_iter().map(|cut| {
        let mut couples: Vec<&String> = tally.recalled(cut).collect();
        couples.sort_by_key(|couple| (couple.len(), *couple));
        json!(couples)
    });
    Ok(json!({ "totals": totals, "cuts": cuts.collect::<Value>(), "asked": asked }))
}
