//! What ten times the entries cost, in time and in memory.

use std::time::Instant;

use anyhow::Result;
use serde_json::json;

use crate::api::{Api, items, text};
use crate::competition::Competition;
use crate::entries;
use crate::figures::{Reach, median, report};
use crate::programs::Machine;

/// One for memory, and three for time.
const SAMPLES: usize = 4;
const EVENTS_DANCED: usize = 8;

struct Cost {
    milliseconds: f64,
    megabytes: f64,
}

pub fn measure(machine: &Machine, port: u16) -> Result<()> {
    for ((work, small), (_, large)) in costs(machine, port, 1)?.into_iter().zip(costs(machine, port, 10)?) {
        let (title, peer) = (format!("{work}, of 60,130 entries"), "6,013 entries");
        report(&title, "ms", large.milliseconds, (peer, small.milliseconds), Reach::AtMost(12.0));
        report("The same, in memory", "MB", large.megabytes, (peer, small.megabytes), Reach::AtMost(12.0));
    }
    Ok(())
}

fn costs(machine: &Machine, port: u16, scale: usize) -> Result<[(&'static str, Cost); 5]> {
    let sheet = entries::sheet(scale * entries::BUILT_FOR);
    let empty = (0..SAMPLES).map(|at| entries::create(machine, port, &format!("growth-{scale}-{at}")));
    let admins = empty.collect::<Result<Vec<_>>>()?;
    let import = cost(machine, &admins, |admin| entries::import(admin, &sheet))?;
    machine.settle()?;

    let timetable = cost(machine, &admins, |admin| {
        let floor = admin.get("schedule")?["floors"][0]["id"].clone();
        let edit = json!({ "kind": "build", "styles": ["Latin"], "floorIds": [floor] });
        admin.send("POST", "plan/edits", &json!({ "version": admin.get("plan")?["version"], "edit": edit })).map(drop)
    })?;

    machine.settle()?;
    let danced = vec![Competition::begin(admins[0].clone(), EVENTS_DANCED)?.admin; SAMPLES];
    machine.settle()?;
    let results = |admin: &Api| {
        for event in items(&admin.get("desk/results")?["events"])? {
            admin.fetch(&format!("desk/results/{}", text(&event["key"])?))?;
        }
        Ok(())
    };
    Ok([
        ("Importing a sheet", import),
        ("Building the timetable", timetable),
        ("Invoices", cost(machine, &danced, |admin| admin.fetch("invoices"))?),
        ("Results, with each event's marks", cost(machine, &danced, results)?),
        ("Exporting the archive", cost(machine, &danced, |admin| admin.fetch("archive"))?),
    ])
}

/// Memory is measured on a new node, which has none freed to use again, and time on the one that has been running.
fn cost(machine: &Machine, admins: &[Api], work: impl Fn(&Api) -> Result<()>) -> Result<Cost> {
    let node = machine.node(None)?;
    let (before, _) = node.own_kilobytes()?;
    work(&admins[0].on(node.port))?;
    let (_, peak) = node.own_kilobytes()?;
    drop(node);

    let time = |admin| {
        let began = Instant::now();
        work(admin).map(|()| began.elapsed().as_secs_f64() * 1_000.0)
    };
    let times = admins[1..].iter().map(time).collect::<Result<_>>()?;
    Ok(Cost { milliseconds: median(times), megabytes: (peak - before) / 1_024.0 })
}
