use std::collections::HashMap;

use super::lists::number;
use super::table::{Cell, Table};
use crate::competition::competitions;
use crate::floor::results::{self, Reader};
use crate::floor::rounds::{self, Round};
use crate::floor::scoring::{Scoring, Workings};
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::ids::{EntryId, EventId};
use crate::roster::entries::Dancers;

/// Each event's rounds in order, with events in the order of their first rounds.
fn by_event(rounds: &[Round]) -> Vec<Vec<&Round>> {
    let (mut places, mut events): (HashMap<EventId, usize>, Vec<Vec<&Round>>) = Default::default();
    for round in rounds {
        let at = *places.entry(round.event_id).or_insert(events.len());
        events.resize_with(events.len().max(at + 1), Vec::new);
        events[at].push(round);
    }
    events
}

/// Everyone who danced an event whose final is posted.
pub async fn placings(tx: &mut TenantTx) -> Result<Table> {
    let (rounds, dancers) = (rounds::all(tx).await?, Dancers::load(tx).await?);
    let (workings, mut rows) = (Workings::stored_for(tx, &rounds).await?, Vec::new());
    for danced in by_event(&rounds) {
        let (Some(first), Some(last)) = (danced.first(), danced.last()) else { continue };
        let couples: HashMap<EntryId, _> =
            danced.iter().flat_map(|round| &round.couples).map(|couple| (couple.entry_id, couple)).collect();
        let mut add = |entry, round: &str, [from, to]: [f64; 2], disqualified: bool, released: bool| {
            let Some(couple) = couples.get(&entry) else { return };
            let mut row =
                vec![Cell::text(&first.event_name), Cell::Fraction(from), Cell::Fraction(to), number(couple.number)];
            for dancer in [couple.lead_id, couple.follow_id].map(|id| dancers.get(id)) {
                row.extend([
                    Cell::maybe(dancer.as_ref().map(|dancer| &dancer.name)),
                    Cell::maybe(dancer.and_then(|dancer| dancer.school)),
                ]);
            }
            row.extend(
                [round, if disqualified { "disqualified" } else { "" }, if released { "yes" } else { "no" }]
                    .map(Cell::text),
            );
            rows.push(row);
        };
        for placing in last.placings() {
            add(placing.entry, &last.name, [placing.place.into(); 2], placing.disqualified, placing.released);
        }
        for place in results::earlier_places(&danced, &workings) {
            add(
                place.entry,
                &place.round_name,
                [place.from, place.to].map(f64::from),
                place.disqualified,
                last.is_released(),
            );
        }
    }
    let header = &[
        "Event",
        "Place",
        "Shared to",
        "Number",
        "Lead",
        "Lead School",
        "Follow",
        "Follow School",
        "Last round",
        "Note",
        "Released",
    ];
    Ok(Table { header, rows })
}

/// A row for each place given in a final, and for each recall given before it.
pub async fn marks(tx: &mut TenantTx) -> Result<Table> {
    let rounds = rounds::all(tx).await?;
    let (workings, mut rows) = (Workings::stored_for(tx, &rounds).await?, Vec::new());
    for round in by_event(&rounds).into_iter().flatten() {
        let Some(workings) = workings.get(&round.id) else { continue };
        let numbers = round.numbers();
        for (at, dance) in workings.dances.iter().enumerate() {
            let mut marks: Vec<(EntryId, Vec<Option<Cell>>)> = match &workings.scoring {
                Scoring::Recall(tally) => {
                    let cells =
                        |marks: &Vec<bool>| marks.iter().map(|recalled| recalled.then(|| Cell::text("X"))).collect();
                    tally.totals.iter().filter_map(|row| Some((row.couple, cells(row.marks.get(at)?)))).collect()
                }
                Scoring::Final(places) => {
                    let rows = places.dances.get(at).into_iter().flat_map(|table| &table.rows);
                    rows.map(|row| {
                        (row.couple, row.marks.iter().map(|&mark| Some(Cell::Fraction(mark.into()))).collect())
                    })
                    .collect()
                }
                Scoring::Unscored(rows) => {
                    let cell = |rank: &Option<u32>| rank.map(|rank| Cell::Fraction(rank.into()));
                    rows.iter().map(|(entry, ranks)| (*entry, ranks.iter().map(cell).collect())).collect()
                }
            };
            marks.sort_by_key(|&(entry, _)| numbers.of(entry));
            for (entry, marks) in marks {
                rows.extend(dance.judges.iter().zip(marks).filter_map(|(&judge, mark)| {
                    let (dance, judge) = (&round.slot(dance.dance_id)?.name, &round.seat(judge)?.letter);
                    let [event, name, dance, judge] = [&round.event_name, &round.name, dance, judge].map(Cell::text);
                    Some(vec![event, name, dance, number(Some(numbers.of(entry))), judge, mark?])
                }));
            }
        }
    }
    Ok(Table { header: &["Event", "Round", "Dance", "Number", "Judge", "Mark"], rows })
}

pub async fn standings(tx: &mut TenantTx) -> Result<Table> {
    let schools = results::school_standings(
        &competitions::school_points(tx).await?,
        &results::placings(tx, Reader::Staff).await?,
    );
    let rows = schools.into_iter().map(|school| {
        vec![
            Cell::Number(school.rank as i64),
            Cell::Text(school.name),
            Cell::Fraction(school.points),
            Cell::Number(school.finals.len() as i64),
        ]
    });
    Ok(Table { header: &["Rank", "School", "Points", "Places that scored"], rows: rows.collect() })
}
