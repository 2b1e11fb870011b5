//! `make bench`. Everything runs on loopback, for a fixed amount of work, and is stopped at the end.

mod api;
mod cards;
mod competition;
mod documents;
mod entries;
mod fan_out;
mod figures;
mod growth;
mod neighbors;
mod new_database;
mod phones;
mod programs;
mod tenants;

use anyhow::{Context, Result, bail};

use competition::Competition;
use programs::Machine;

const USAGE: &str = "usage: floorcraft-bench FLOORCRAFT_BINARY POSTGRES_BIN_FOLDER [PART]...";
const PARTS: [&str; 7] = ["documents", "cards", "fan-out", "neighbors", "tenants", "growth", "new-database"];
const EVENTS_DANCED: usize = 50;

fn main() -> Result<()> {
    let mut args = std::env::args().skip(1);
    let machine = Machine::new(args.next().context(USAGE)?, args.next().context(USAGE)?)?;
    let parts: Vec<String> = args.collect();
    // It keeps the embedded database running while other nodes come and go.
    let node = machine.node(None)?;
    eprintln!("Making a competition of 1,200 dancers and 6,000 entries.");
    let admin = entries::create(&machine, node.port, "bench")?;
    entries::import(&admin, &entries::sheet(entries::BUILT_FOR))?;
    let mut competition = Competition::begin(admin, EVENTS_DANCED)?;

    figures::heading();
    let all = PARTS.map(String::from);
    for part in if parts.is_empty() { &all[..] } else { &parts } {
        machine.settle()?;
        competition.move_to(node.port);
        match part.as_str() {
            "documents" => documents::measure(&machine, &mut competition)?,
            "cards" => cards::measure(&machine, &mut competition)?,
            "fan-out" => fan_out::measure(&machine, &mut competition)?,
            "neighbors" => neighbors::measure(&machine, &mut competition)?,
            "tenants" => tenants::measure(&machine, &mut competition)?,
            "growth" => growth::measure(&machine, node.port)?,
            "new-database" => new_database::measure(&machine)?,
            _ => bail!("{part} is none of the parts: {}", PARTS.join(", ")),
        }
    }
    Ok(())
}
