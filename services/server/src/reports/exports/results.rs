use ballroom::standing::StandingKind;
use ballroom::text::ordinal;

use super::lists::number;
use super::table::{Cell, Table};
use crate::competition::competitions;
use crate::floor::results;
use crate::floor::rounds::{self, FinalPlace, Round, RoundCouple};
use crate::floor::scoring::{Scoring, Workings};
use crate::floor::standing::{self, Reader};
use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::ids::EntryId;
use crate::roster::entries::Dancers;

/// Each event's rounds in order, with events in the order of their first rounds.
fn by_event(rounds: &[Round]) -> Vec<Vec<&Round>> {
    let mut events: Vec<_> = standing::by_event(rounds).into_values().collect();
    let start = |rounds: &[&Round]| rounds.first().map_or(0.0, |first| first.schedule_index);
    events.sort_by(|a, b| start(a).total_cmp(&start(b)));
    events
}

/// Everyone who danced an event that is over. A disqualified couple has no place.
pub async fn placings(tx: &mut TenantTx) -> Result<Table> {
    let (rounds, dancers) = (rounds::all(tx).await?, Dancers::load(tx).await?);
    let (workings, mut rows) = (Workings::stored_for(tx, &rounds).await?, Vec::new());
    for danced in by_event(&rounds) {
        let Some(last) = danced.last() else { continue };
        let mut add = |couple: &RoundCouple, round: &str, places: Option<[f64; 2]>, note: &str, released: bool| {
            let [from, to] = [0, 1].map(|end| places.map_or(Cell::text(""), |places| Cell::Fraction(places[end])));
            let mut row = vec![Cell::text(&last.event_name), from, to, number(couple.number)];
            for dancer in [couple.lead_id, couple.follow_id].map(|id| dancers.get(id)) {
                row.extend([
                    Cell::maybe(dancer.as_ref().map(|dancer| &dancer.name)),
                    Cell::maybe(dancer.and_then(|dancer| dancer.school)),
                ]);
            }
            row.extend([round, note, if released { "yes" } else { "no" }].map(Cell::text));
            rows.push(row);
        };
        for placing in last.placings() {
            let (places, note) = match last.place_of(placing) {
                FinalPlace { disqualified: true, .. } => (None, "disqualified".to_owned()),
                FinalPlace { place, rank, tied: true, .. } => {
                    (Some([place.into(); 2]), format!("tied for {}", ordinal(rank)))
                }
                FinalPlace { place, .. } => (Some([place.into(); 2]), String::new()),
            };
            add(last.couple(placing.entry)?, &last.name, places, &note, placing.released);
        }
        for place in standing::earlier_places(&danced, &workings) {
            let note = match place.kind {
                StandingKind::Disqualified => "disqualified",
                StandingKind::Withdrawn => "withdrew",
                StandingKind::LeftOut => "recalled, did not dance on",
                _ => "",
            };
            let places = (!place.disqualified).then(|| [place.from, place.to].map(f64::from));
            add(&place.couple, &place.round_name, places, note, last.is_released());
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
                Scoring::Recall(_) => {
                    let cells =
                        |marks: &Vec<bool>| marks.iter().map(|recalled| recalled.then(|| Cell::text("X"))).collect();
                    workings.totals().filter_map(|row| Some((row.couple, cells(row.marks.get(at)?)))).collect()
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
