//! Reading rounds, in the same number of queries for one as for five hundred.

use sqlx::types::Json;

use super::posted::Posted;
use super::round::{Heats, Round, RoundCouple, Seat, Slot};
use super::ruling::Ruling;
use crate::competition::competitions::Settings;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{EntryId, EventId, OfficialId, RoundId};
use crate::roster::events::{CardMode, EventDance};

pub async fn load(tx: &mut TenantTx, id: RoundId) -> Result<Round> {
    load_many(tx, &[id]).await?.pop().ok_or_else(|| Error::not_found("round"))
}

/// In schedule order.
pub async fn all(tx: &mut TenantTx) -> Result<Vec<Round>> {
    let ids = sqlx::query_scalar!("select id from rounds").fetch_all(tx.conn()).await?;
    load_many(tx, &ids).await
}

/// An event's rounds, in the order danced.
pub async fn of_event(tx: &mut TenantTx, event: EventId) -> Result<Vec<Round>> {
    let ids = sqlx::query_scalar!("select id from rounds where event_id = $1", *event).fetch_all(tx.conn()).await?;
    let mut rounds = load_many(tx, &ids).await?;
    rounds.sort_by_key(|round| std::cmp::Reverse(round.number));
    Ok(rounds)
}

/// All the rounds of these events, and of the events of these rounds, in schedule order.
pub async fn of_events(tx: &mut TenantTx, events: &[EventId], rounds: &[RoundId]) -> Result<Vec<Round>> {
    if events.is_empty() && rounds.is_empty() {
        return Ok(Vec::new());
    }
    let ids = sqlx::query_scalar!(
        "select id from rounds where event_id = any($1 || array(select event_id from rounds where id = any($2)))",
        events as _,
        rounds as _,
    );
    let ids = ids.fetch_all(tx.conn()).await?;
    load_many(tx, &ids).await
}

/// The rounds that follow this one in its event, in the order danced.
pub async fn later(tx: &mut TenantTx, round: &Round) -> Result<Vec<Round>> {
    let ids = sqlx::query_scalar!(
        "select id from rounds where event_id = $1 and ordinal > (select ordinal from rounds where id = $2)",
        *round.event_id,
        *round.id
    );
    let ids = ids.fetch_all(tx.conn()).await?;
    let mut rounds = load_many(tx, &ids).await?;
    rounds.sort_by_key(|round| std::cmp::Reverse(round.number));
    Ok(rounds)
}

/// In schedule order.
pub async fn load_many(tx: &mut TenantTx, ids: &[RoundId]) -> Result<Vec<Round>> {
    if ids.is_empty() {
        return Ok(Vec::new());
    }
    // `limit 1` keeps each lateral a lookup. As a join, it is planned for many rounds and reads the whole table.
    let rows = sqlx::query!(
        r#"select r.id, r.event_id, e.name as event_name, e.card_mode, item.floor_id as "floor_id!", item.position,
                  item.started_at, r.state, r.recall_size, r.chosen_heats, r.version, r.field_version,
                  r.announced,
                  (select settings from profiles) as "settings!: Json<Settings>",
                  (select count(*) from rounds where event_id = r.event_id and ordinal < r.ordinal) as "before!",
                  (select count(*) from rounds where event_id = r.event_id and ordinal > r.ordinal) as "after!",
                  progress.has_begun as "has_begun!", progress.has_cards as "has_cards!",
               (select true from cards where round_id = r.id limit 1) as any_card,
                  to_json(array(
                      select json_build_object('id', id, 'name', name) from dances where event_id = r.event_id
                      order by position
                  )) as "dances!: Json<Vec<EventDance>>",
                  to_json(array(
                      select json_build_object('entryId', entry_id, 'leadId', lead.person_id, 'heat', heat,
                          'number', (select number from people where id = lead.person_id),
                          'followId', (select person_id from entry_dancers
                                       where entry_id = re.entry_id and role = 'follow'),
                          'scratched', entry_id = any(array(select entry_id from scratches where round_id = r.id)))
                      from round_entries re
                      left join lateral (
                          select person_id from entry_dancers where entry_id = re.entry_id and role = 'lead' limit 1
                      ) lead on true
                      where round_id = r.id
                  )) as "couples!: Json<Vec<RoundCouple>>",
                  to_json(array(
                      select json_build_object('judge', judge_id, 'letter', letter)
                      from panel_seats, lateral (select letter from officials where id = judge_id limit 1) judge
                      where round_id = r.id and not trainee order by length(letter), letter
                  )) as "panel!: Json<Vec<Seat>>",
                  array(select judge_id from panel_seats where round_id = r.id and trainee)
                      as "trainees!: Vec<OfficialId>",
                  to_json(array(
                      select ruling from rulings where round_id = r.id and undone_at is null order by ordinal
                  )) as "rulings!: Json<Vec<Ruling>>",
                  (select json_build_object('at', posted_at, 'corrected', corrected_at,
                       'recalled', recalled, 'announced', (
                       select max(released_at) from placings where round_id = r.id and result_version = r.result_version
                   ), 'placings', array(
                       select json_build_object('entry', entry_id, 'place', place_halves / 2.0,
                                                'released', released_at is not null, 'disqualified', disqualified)
                       from placings where round_id = r.id and result_version = r.result_version
                   )) from results where round_id = r.id and version = r.result_version) as "posted: Json<Posted>",
                  (select (select recalled from results where round_id = before.id and version = before.result_version)
                   from rounds before where event_id = r.event_id and ordinal < r.ordinal and state <> 'skipped'
                   order by ordinal desc limit 1) as "recalled_into: Vec<EntryId>"
           from rounds r,
                lateral (select has_begun, has_cards from round_progress where round_id = r.id limit 1) progress,
                lateral (select name, card_mode from events where id = r.event_id limit 1) e,
                lateral (select floor_id, position, started_at from schedule_items where id = r.id limit 1) item
           where r.id = any($1)
           order by item.position"#,
        ids as _
    )
    .fetch_all(tx.conn())
    .await?;

    let rounds = rows.into_iter().map(|row| {
        let mut couples = row.couples.0;
        couples.sort_by_key(|couple| (couple.shown_number(), couple.entry_id));
        let mut posted = row.posted.map(|posted| posted.0);
        let listed_at = |entry| couples.iter().position(|couple| couple.entry_id == entry);
        posted
            .iter_mut()
            .for_each(|posted| posted.placings.sort_by_key(|placing| (placing.place, listed_at(placing.entry))));
        Round {
            id: row.id,
            event_id: row.event_id,
            event_name: row.event_name,
            floor_id: row.floor_id,
            schedule_index: row.position,
            number: row.after as u32,
            name: row.settings.round_naming.name(row.before as u32, row.after as u32),
            state: row.state,
            recall_size: row.recall_size.map(i32::unsigned_abs),
            heats_wanted: match row.chosen_heats {
                _ if row.after == 0 => Heats::Exactly(1),
                Some(heats) => Heats::Exactly(heats as usize),
                None => Heats::OfAtMost(row.settings.timing.couples_per_heat as usize),
            },
            version: row.version,
            field_version: row.field_version,
            started_at: row.started_at,
            announced: row.announced,
            has_begun: row.has_begun,
            has_cards: row.has_cards,
            ever_had_cards: row.any_card.is_some(),
            slots: slots(row.card_mode, row.dances.0, &row.rulings),
            rulings: row.rulings.0,
            couples,
            panel: row.panel.0,
            trainees: row.trainees,
            posted,
            recalled_into: row.recalled_into.map(FromIterator::from_iter),
        }
    });
    Ok(rounds.collect())
}

fn slots(mode: CardMode, dances: Vec<EventDance>, rulings: &[Ruling]) -> Vec<Slot> {
    let slot = |dance_id, name| Slot {
        dance_id,
        name,
        withdrawn: rulings.iter().filter_map(|ruling| ruling.withdraws_from(dance_id)).collect(),
        disqualified: rulings.iter().filter_map(|ruling| ruling.disqualifies_from(dance_id)).collect(),
    };
    match mode {
        CardMode::PerDance => dances.into_iter().map(|dance| slot(Some(dance.id), dance.name)).collect(),
        CardMode::AllDances => {
            vec![slot(None, dances.into_iter().map(|dance| dance.name).collect::<Vec<_>>().join(", "))]
        }
    }
}
