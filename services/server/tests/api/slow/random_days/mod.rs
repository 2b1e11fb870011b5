//! Random days: seeded competitions in which everybody does everything, in any order.
//!
//! A day is a list of steps, each of them one of the `operations`. After every write, `day` fetches the `views` again
//! and holds them against the `invariants`, which know only what the `model` has kept. A day that breaks one is shrunk
//! to a short story, ready to paste into `stories`.

mod cast;
mod day;
mod dice;
mod duties;
mod fault;
mod follower;
mod invariants;
mod model;
mod operations;
mod people;
mod play;
mod sheet;
mod shrink;
mod step;
mod stories;
mod tally;
mod venue;
mod views;

use std::time::{Duration, Instant};

const FIXED_SEEDS: std::ops::Range<u64> = 0..6;

/// Plays the fixed seeds. With `FLOORCRAFT_SOAK_MINUTES` it plays new ones, and with `FLOORCRAFT_SEED` that one alone.
#[test]
fn nothing_goes_wrong_all_day() {
    let setting = |name| std::env::var(name).ok().filter(|value| !value.is_empty());
    if let Some(seed) = setting("FLOORCRAFT_SEED") {
        play::days(1, std::iter::once(seed.parse().unwrap()));
    } else if let Some(minutes) = setting("FLOORCRAFT_SOAK_MINUTES") {
        let end = Instant::now() + Duration::from_secs_f64(minutes.parse::<f64>().unwrap() * 60.0);
        let first = u64::from(rand::random::<u32>());
        println!("Playing from seed {first}.");
        // A day waits for the database about as long as it works.
        let at_once = 2 * std::thread::available_parallelism().unwrap().get();
        let tally = play::days(at_once, (first..).take_while(|_| Instant::now() < end));
        tally.require_every_operation();
        tally.require_every_way();
    } else {
        play::days(2, FIXED_SEEDS).require_every_operation();
    }
}
