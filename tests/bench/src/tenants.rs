//! What other competitions cost the one that is being danced: a thousand idle ones, and twenty as large as it.

use anyhow::Result;

use crate::api::Api;
use crate::cards::ROUNDS;
use crate::competition::Competition;
use crate::figures::{Reach, percentile, report};
use crate::programs::{Machine, output};

const IDLE: usize = 1_000;
const COPIES: usize = 20;

pub fn measure(machine: &Machine, competition: &mut Competition) -> Result<()> {
    let node = machine.node(None)?;
    competition.move_to(node.port);
    let alone = percentile(competition.dance(ROUNDS)?, 50);

    let file = machine.folder().join("idle.csv");
    std::fs::write(&file, (0..IDLE).fold("Slug\n".to_owned(), |rows, at| rows + &format!("idle{at}\n")))?;
    output(machine.floorcraft().args(["competition", "create-many"]).arg(file))?;
    let before = node.kilobytes()?;
    for at in 0..IDLE {
        let site = Api::new(node.port, &format!("idle{at}.localhost"));
        for document in ["competition", "schedule", "programme"] {
            site.get(document)?;
        }
    }
    let each = (node.kilobytes()? - before) / IDLE as f64;
    report(
        &format!("Memory for each of {IDLE} idle competitions, just visited"),
        "KB",
        each,
        ("the limit", 100.0),
        Reach::AtMost(1.0),
    );
    let among_idle = percentile(competition.dance(ROUNDS)?, 50);
    report("A judge's card among them, median", "ms", among_idle, ("alone", alone), Reach::Reported);

    let archive = machine.folder().join("copy.zip");
    output(machine.floorcraft().args(["export", "bench"]).arg(&archive))?;
    for at in 0..COPIES {
        output(machine.floorcraft().arg("import").arg(&archive).args(["--as", &format!("copy{at}")]))?;
    }
    machine.settle()?;
    let work = format!("A judge's card among {COPIES} more as large as its own, median");
    report(&work, "ms", percentile(competition.dance(ROUNDS)?, 50), ("alone", alone), Reach::Reported);
    Ok(())
}
