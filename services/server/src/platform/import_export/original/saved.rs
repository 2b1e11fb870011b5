//! Saved results, whose shapes are not documented.

use std::collections::{BTreeMap, BTreeSet};

use ballroom::number::CoupleNumber;
use serde_json::Value;
use skating::Place;

use super::tree::{self, members};
use crate::kernel::error::Result;

const COUPLE_FIELDS: [&str; 4] = ["leadNumber", "number", "competitorNumber", "couple"];

pub type Places = Vec<(CoupleNumber, Place)>;

pub fn couple(value: &Value) -> Option<CoupleNumber> {
    i64::from(tree::whole(value)?).try_into().ok()
}

fn place(value: &Value) -> Option<Place> {
    let halves = tree::number(value)? * 2.0;
    (halves.fract() == 0.0 && (2.0..=10_000.0).contains(&halves)).then(|| Place::from_halves(halves as u32))
}

fn field<'a>(row: &'a Value, names: &[&str]) -> Option<&'a Value> {
    names.iter().find_map(|&name| row.get(name))
}

/// Reads places from a list of couples from first to last, a list of rows that name a couple, or a map from couple to
/// place. Lists and maps look alike, so the event's numbers tell which side holds the couples.
pub fn places(value: Value, known: &BTreeSet<CoupleNumber>) -> Result<Places, &'static str> {
    const UNREADABLE: &str = "is neither a list of couples nor a map from couple to place";
    if !matches!(value, Value::Null | Value::Array(_) | Value::Object(_)) {
        return Err(UNREADABLE);
    }
    let rows = members(value);
    let keys: Vec<Option<CoupleNumber>> = rows.iter().map(|(key, _)| key.parse().ok()).collect();
    let in_order = |at: usize| Place::whole(at as u32 + 1);
    let sorted = |mut places: Places| {
        places.sort_by_key(|&(couple, place)| (place, couple));
        places
    };

    let places = if rows.iter().any(|(_, row)| row.is_object() || row.is_array()) {
        let read = |(at, (_, row)): (usize, &(String, Value))| {
            let (named, given) = match row {
                Value::Array(pair) if pair.len() == 2 => (pair.first(), pair.get(1)),
                _ => (field(row, &COUPLE_FIELDS), field(row, &["place", "placement", "rank"])),
            };
            let number = named.map_or(given.and(keys[at]), couple)?;
            Some((number, given.map_or(Some(in_order(at)), place)?))
        };
        rows.iter().enumerate().map(read).collect::<Option<_>>().map(sorted)
    } else {
        let list: Option<Places> =
            rows.iter().enumerate().map(|(at, (_, row))| Some((couple(row)?, in_order(at)))).collect();
        let map = rows.iter().zip(&keys).map(|((_, row), &key)| Some((key?, place(row)?)));
        let map = map.collect::<Option<_>>().map(sorted);
        let fit = |places: &Option<Places>| {
            let couples: BTreeSet<_> = places.iter().flatten().map(|(couple, _)| couple).collect();
            places.as_ref().map(|_| couples.into_iter().filter(|couple| known.contains(couple)).count())
        };
        match fit(&list).cmp(&fit(&map)) {
            std::cmp::Ordering::Less => map,
            std::cmp::Ordering::Equal if list != map => {
                return Err(
                    "could be a list of couples or a map from couple to place. Write it as rows of number and place",
                );
            }
            _ => list,
        }
    };
    let places: Places = places.ok_or(UNREADABLE)?;
    let couples: BTreeSet<_> = places.iter().map(|(couple, _)| couple).collect();
    if couples.len() < places.len() { Err("names a couple twice") } else { Ok(places) }
}

/// Reads totals from a map from couple to total, or from a list of rows or pairs.
pub fn totals(value: &Value) -> Option<BTreeMap<CoupleNumber, u32>> {
    let read = |(key, row): (String, Value)| match &row {
        Value::Array(pair) => Some((couple(pair.first()?)?, tree::whole(pair.get(1)?)?)),
        Value::Object(_) => {
            let number = field(&row, &COUPLE_FIELDS).map_or(key.parse().ok(), couple)?;
            Some((number, tree::whole(field(&row, &["total", "sum", "recalls", "count"])?)?))
        }
        _ => Some((key.parse().ok()?, tree::whole(&row)?)),
    };
    (value.is_array() || value.is_object()).then(|| members(value.clone()).into_iter().map(read).collect())?
}

#[cfg(test)]
mod tests {
    use serde_json::json;

    use super::*;

    fn read(value: Value, known: [i64; 3]) -> Result<String, &'static str> {
        let places = places(value, &known.into_iter().map(|number| number.try_into().unwrap()).collect())?;
        Ok(places.iter().map(|(couple, place)| format!("{couple}:{place}")).collect::<Vec<_>>().join(" "))
    }

    #[test]
    fn every_shape_of_placements_gives_the_same_places() {
        for shape in [
            json!(["12", "13", "11"]),
            json!([null, 12, 13, 11]),
            json!({ "2": "11", "0": "12", "1": "13" }),
            json!({ "11": 3, "12": "1", "13": 2 }),
            json!({ "11": { "place": 3 }, "12": { "place": 1 }, "13": { "place": 2 } }),
            json!([{ "leadNumber": "12" }, { "leadNumber": "13" }, { "leadNumber": "11" }]),
            json!([["11", 3], ["12", 1], ["13", 2]]),
        ] {
            assert_eq!(read(shape.clone(), [11, 12, 13]).as_deref(), Ok("12:1 13:2 11:3"), "{shape}");
        }
    }

    #[test]
    fn placements_that_read_both_ways_are_not_guessed_at() {
        assert!(read(json!([null, 2, 3, 1]), [1, 2, 3]).unwrap_err().starts_with("could be"));
        assert_eq!(read(json!([2, 3, 1]), [1, 2, 3]).as_deref(), Ok("2:1 3:2 1:3"));
    }
}
