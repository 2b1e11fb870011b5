//! A judge's card while another competition is stuck, and while it previews the largest sheet.

use std::sync::atomic::{AtomicBool, Ordering};
use std::thread::{scope, sleep};
use std::time::Duration;

use anyhow::{Result, anyhow};
use base64::prelude::{BASE64_STANDARD, Engine};
use serde_json::json;

use crate::competition::{Competition, JUDGES};
use crate::entries;
use crate::figures::{Reach, percentile, report};
use crate::programs::{Machine, output};

const QUIET: Duration = Duration::from_secs(30);
const LOCK: &str =
    "begin; select from competitions where slug = 'stuck' for no key update; select pg_sleep(30); commit";
/// Shorter than a real phone's patience, so that more requests are abandoned.
const PHONE_WAITS: Duration = Duration::from_secs(2);
const PREVIEWS: usize = 5;
const BETWEEN_CARDS: Duration = Duration::from_millis(100);

pub fn measure(machine: &Machine, competition: &mut Competition) -> Result<()> {
    let port = competition.public.port;
    let admin = entries::create(machine, port, "stuck")?;
    entries::import(&admin, &entries::sheet(entries::BUILT_FOR))?;
    let mut stuck = Competition::begin(admin, 0)?;
    let round = stuck.start_next()?;
    let previewing = entries::create(machine, port, "previewing")?;
    let upload = json!({ "file": BASE64_STANDARD.encode(entries::sheet(entries::MOST)) }).to_string();
    machine.settle()?;

    let quiet = cards_during(competition, || {
        sleep(QUIET);
        Ok(())
    })?;
    let locked = cards_during(competition, || {
        let is_over = AtomicBool::new(false);
        scope(|threads| {
            for judge in 0..JUDGES {
                let (stuck, round, is_over) = (&stuck, &round, &is_over);
                threads.spawn(move || {
                    while !is_over.load(Ordering::Relaxed) {
                        sleep(BETWEEN_CARDS);
                        stuck.try_card(round, judge, PHONE_WAITS);
                    }
                });
            }
            let held = output(machine.postgres("psql").args(["-c", LOCK]));
            is_over.store(true, Ordering::Relaxed);
            held.map(drop)
        })
    })?;
    let previewed = cards_during(competition, || {
        let json = [("content-type", "application/json")];
        (0..PREVIEWS)
            .try_for_each(|_| previewing.raw("POST", "/api/v1/sheets/preview", &json, upload.as_bytes()).map(drop))
    })?;

    let (median, slowest) = (percentile(quiet.clone(), 50), percentile(quiet, 100));
    for (trouble, cards) in [("is locked for 30 s", locked), ("previews 100,000 rows", previewed)] {
        let work = format!("A judge's card while another competition {trouble}, median");
        report(&work, "ms", percentile(cards.clone(), 50), ("the quiet median", median), Reach::AtMost(3.0));
        let (work, ours) = (format!("The slowest of those {}", cards.len()), percentile(cards, 100));
        report(&work, "ms", ours, ("the quiet median", median), Reach::AtMost(3.0));
    }
    report("The slowest in 30 quiet seconds", "ms", slowest, ("the quiet median", median), Reach::Reported);
    Ok(())
}

/// How long each card took while `trouble` lasted. A card that is not counted ends the run.
fn cards_during(competition: &mut Competition, trouble: impl FnOnce() -> Result<()> + Send) -> Result<Vec<Duration>> {
    scope(|threads| {
        let (trouble, mut times) = (threads.spawn(trouble), Vec::new());
        while !trouble.is_finished() {
            let round = competition.start_next()?;
            for _ in 0..2 {
                times.extend(competition.mark_slowly(&round, BETWEEN_CARDS)?);
            }
            competition.post(&round)?;
        }
        trouble.join().map_err(|_| anyhow!("the other competition's thread panicked"))?.map(|()| times)
    })
}
