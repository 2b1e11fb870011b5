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

/// A competition with its events and nobody in them, and its organiser's way in.
pub fn create(machine: &Machine, port: u16, slug: &str) -> Result<Api> {
    output(machine.floorcraft().args(["competition", "create", slug]))?;
    let token = output(machine.floorcraft().args(["token", slug]))?;
    let admin = Api::new(port, &format!("{slug}.localhost")).bearing(&token);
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
    let mut sheet = "Event,Number,Lead First,Lead Last,Lead School,Follow First,Follow Last,Follow School\n".to_owned();
    for event in 0..EVENTS {
        for at in 0..if event == EVENTS - 1 { in_largest } else { in_each } {
            let number = 101 + (event * in_each + at) % couples;
            let school = format!("College {}", number % 40);
            sheet += &format!("{},{number},Lead,No{number},{school},Follow,No{number},{school}\n", name(event));
        }
    }
    sheet
}

pub fn import(admin: &Api, sheet: &str) -> Result<()> {
    admin.raw("POST", "/api/v1/entries/import", &[], sheet.as_bytes()).map(drop)
}

fn name(event: usize) -> String {
    format!("Gold Jive {event}")
}
