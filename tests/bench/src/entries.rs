//! Generated entries.

use anyhow::Result;
use serde_json::json;

use crate::api::Api;
use crate::programs::{Machine, output};

/// What Floorcraft is built for: 1,200 dancers, and one event of 500 couples.
pub const BUILT_FOR: usize = 6_013;
/// The most that a sheet and a competition may have.
pub const MOST: usize = 100_000;

const EVENTS: usize = 150;
const COUPLES: usize = 600;
const OTHER_EVENTS: usize = 37;
/// The most entries then have the most events.
const IN_EQUAL_EVENT: usize = 50;
const HEADER: &str = "Event,Number,Lead First,Lead Last,Lead School,Follow First,Follow Last,Follow School\n";

/// A competition with nothing in it, and its organiser's way in.
pub fn create_empty(machine: &Machine, port: u16, slug: &str) -> Result<Api> {
    output(machine.floorcraft().args(["competition", "create", slug]))?;
    let token = output(machine.floorcraft().args(["token", slug]))?;
    Ok(Api::new(port, &format!("{slug}.localhost")).bearing(&token))
}

/// The same, with its events and nobody in them.
pub fn create(machine: &Machine, port: u16, slug: &str) -> Result<Api> {
    let admin = create_empty(machine, port, slug)?;
    for event in 0..EVENTS {
        admin.send("POST", "events", &json!({ "name": name(event) }))?;
    }
    Ok(admin)
}

/// The same events however many entries there are, with couples in proportion.
pub fn sheet(entries: usize) -> String {
    let in_each = OTHER_EVENTS * entries / BUILT_FOR;
    let in_largest = entries - in_each * (EVENTS - 1);
    let couples = in_largest.max(COUPLES * entries / BUILT_FOR);
    let mut sheet = HEADER.to_owned();
    for event in 0..EVENTS {
        for at in 0..if event == EVENTS - 1 { in_largest } else { in_each } {
            sheet += &row(event, (event * in_each + at) % couples);
        }
    }
    sheet
}

/// Events and couples both in proportion to the entries.
pub fn sheet_of_equal_events(entries: usize) -> String {
    let couples = (entries / 10).max(IN_EQUAL_EVENT);
    let rows = (0..entries).map(|at| row(at / IN_EQUAL_EVENT, at % couples));
    [HEADER.to_owned()].into_iter().chain(rows).collect()
}

fn row(event: usize, couple: usize) -> String {
    let number = 101 + couple;
    let school = format!("College {}", number % 40);
    format!("{},{number},Lead,No{number},{school},Follow,No{number},{school}\n", name(event))
}

pub fn import(admin: &Api, sheet: &str) -> Result<()> {
    admin.raw("POST", "/api/v1/entries/import", &[], sheet.as_bytes()).map(drop)
}

fn name(event: usize) -> String {
    format!("Gold Jive {event}")
}
