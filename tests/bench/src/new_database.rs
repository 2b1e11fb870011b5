//! What ten times the entries cost on connections that have planned their queries for a tiny competition.

use std::time::Instant;

use anyhow::Result;
use serde_json::json;

use crate::entries;
use crate::figures::{Reach, median, report};
use crate::programs::Machine;

const SAMPLES: usize = 3;
const TINY: usize = 20;
/// Enough for each of the pool's open connections to have served one.
const TINY_COMPETITIONS: usize = 3;

pub fn measure(machine: &Machine) -> Result<()> {
    for (is_analyzed, database) in [(false, "a new database"), (true, "one analyzed while tiny")] {
        let time = |rows| Ok(median((0..SAMPLES).map(|_| sample(machine, rows, is_analyzed)).collect::<Result<_>>()?));
        let [small, large]: [Result<f64>; 2] = [entries::MOST / 10, entries::MOST].map(time);
        let work = format!("Importing 100,000 entries and generating their rounds, in {database}");
        report(&work, "ms", large?, ("10,000 entries", small?), Reach::AtMost(12.0));
    }
    Ok(())
}

fn sample(machine: &Machine, rows: usize, is_analyzed: bool) -> Result<f64> {
    let machine = machine.with_new_database()?;
    let node = machine.node(None)?;
    let enter = |slug: &str, rows| {
        let (admin, sheet) = (entries::create_empty(&machine, node.port, slug)?, entries::sheet_of_equal_events(rows));
        let began = Instant::now();
        entries::import(&admin, &sheet)?;
        admin.send("POST", "schedule/generate", &json!({}))?;
        anyhow::Ok(began.elapsed().as_secs_f64() * 1_000.0)
    };
    for at in 0..TINY_COMPETITIONS {
        enter(&format!("tiny{at}"), TINY)?;
        if is_analyzed && at == 0 {
            machine.settle()?;
        }
    }
    enter("large", rows)
}
