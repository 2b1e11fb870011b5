//! The name of a row's event, from one column or from a level, a style and dances.

use super::cell::{LONGEST_NAME, cell, detail};
use crate::dance::Style;
use crate::event_name::{self, EventName};
use crate::level::Level;
use crate::table::Row;
use crate::text;

pub(super) fn name(row: &Row) -> Result<String, String> {
    let (level, style) = (detail(row, "Level")?, detail(row, "Style")?);
    let (level, style) = (level.as_deref(), style.as_deref());
    let name = match (cell(row, "Event")?, cell(row, "Dance")?) {
        (Some(event), None) if (level.is_some() || style.is_some()) && is_only_dances(&event) => {
            composed(level, style, &event)
        }
        // Beside the dances, an Event column may just number the events.
        (Some(event), dances) if dances.is_none() || event.parse::<u32>().is_err() => with_level(event, level),
        (_, Some(dances)) => composed(level, style, &dances),
        _ if level.is_some() && style.is_some() => joined([level, style]),
        _ => return Err("it names no event".to_owned()),
    };
    if name.chars().count() > LONGEST_NAME {
        return Err(format!("its event can have {LONGEST_NAME} characters at most"));
    }
    Ok(name)
}

fn is_only_dances(event: &str) -> bool {
    Style::ALL.into_iter().any(|style| holds(style, &event_name::dance_list(event, style)))
        && event_name::styles_in(event).len() == Style::ALL.len()
}

/// Puts the Level column before an event name that has no level, such as `Smooth Waltz`. A name that
/// says more than a style and dances is left as the host wrote it.
fn with_level(event: String, level: Option<&str>) -> String {
    let Some(level) = level else { return event };
    match event_name::read(&event) {
        EventName { level: None, style, dances }
            if !dances.is_empty()
                && !event_name::is_qualified(&event, None, style.unwrap_or(Style::Standard), &dances) =>
        {
            format!("{level} {event}")
        }
        _ => event,
    }
}

/// An event name from which `event_name::read` gets this level, style and dances back. If the cells do
/// not settle the style then nor does the name, and the import asks.
fn composed(level: Option<&str>, style_cell: Option<&str>, dance_cell: &str) -> String {
    let named = event_name::styles_in(style_cell.unwrap_or_default());
    let mut styles =
        if named.len() == 1 { named.clone() } else { event_name::styles_in(&joined([style_cell, Some(dance_cell)])) };
    if styles.len() > 1 {
        let known = |style: Style| {
            event_name::dance_list(dance_cell, style).into_iter().filter(|dance| is_in(style, dance)).count()
        };
        let most = styles.iter().map(|&style| known(style)).max();
        styles.retain(|&style| Some(known(style)) == most);
    }
    // A style that we do not know, such as Country, must not be dropped from the name.
    let is_foreign = style_cell.is_some() && named.len() == Style::ALL.len();
    let (&[style], false) = (styles.as_slice(), is_foreign) else {
        let is_short = text::words(dance_cell).iter().all(|word| word.len() < 3) && !dance_cell.contains('(');
        return joined([
            level,
            style_cell,
            Some(&if is_short { format!("({dance_cell})") } else { dance_cell.to_owned() }),
        ]);
    };

    let dances = event_name::dance_list(dance_cell, style);
    let usual = match level.map(|written| (written, event_name::level_spelled(written))) {
        Some((_, Some(level))) => event_name::compose(None, &level, style, &dances),
        Some((written, None)) => event_name::compose(None, &Level::Own(written.to_owned()), style, &dances),
        None => joined([Some(style.name()), Some(&dances.join("/"))]),
    };
    let reading = event_name::read(&usual);
    if reading.level.is_some() == level.is_some() && reading.style == Some(style) && reading.dances == dances {
        usual
    } else {
        format!("{}: {}", joined([level, Some(style.name())]), dances.join(", "))
    }
}

fn holds(style: Style, dances: &[String]) -> bool {
    !dances.is_empty() && dances.iter().all(|dance| is_in(style, dance))
}

fn is_in(style: Style, dance: &str) -> bool {
    style.recognised().any(|known| known.name == dance)
}

fn joined<const N: usize>(parts: [Option<&str>; N]) -> String {
    parts.into_iter().flatten().collect::<Vec<_>>().join(" ")
}
