//! The plan as it is saved, with what has happened so far.

use std::collections::HashMap;

use chrono::{DateTime, Utc};

use super::plan::{IntervalKind, Item, ItemKind, Plan, PlannedRound};
use super::view;
use crate::competition::competitions::{self, Competition};
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{EntryId, EventId, ItemId, OfficialId};
use crate::roster::events::{self, PublicEvent};

pub struct Day {
    pub competition: Competition,
    pub version: i32,
    pub plan: Plan,
    pub events: Vec<PublicEvent>,
    pub entries: HashMap<EventId, usize>,
    pub progress: HashMap<ItemId, RoundProgress>,
    /// How many couples are scratched from each event whose rounds were cleared.
    kept_scratches: HashMap<EventId, usize>,
}

/// What has happened so far in a saved round.
#[derive(Clone, Copy, Default)]
pub struct RoundProgress {
    /// How many couples dance. `None` while they are not known.
    pub dancing: Option<usize>,
    pub heats: usize,
    pub started_at: Option<DateTime<Utc>>,
    pub posted_at: Option<DateTime<Utc>>,
    pub has_begun: bool,
    /// Whether the round has any card, even a dismissed one. Cards are never deleted, so neither is such a round.
    pub ever_had_cards: bool,
}

impl Day {
    pub async fn load(tx: &mut TenantTx) -> Result<Self> {
        let (competition, events) = (competitions::load(tx).await?, events::list(tx).await?);
        let version = sqlx::query_scalar!("select schedule_version from profiles").fetch_one(tx.conn()).await?;
        let counts = sqlx::query!(
            r#"select id, exists (select from chosen_rounds where event_id = e.id) as "rounds_chosen!",
                      (select count(*) from entries where event_id = e.id) as "entries!"
               from events e"#
        );
        let counts = counts.fetch_all(tx.conn()).await?;
        let (items, progress) = items(tx).await?;
        let plan = Plan {
            floors: view::floors(tx).await?,
            items,
            chosen: counts.iter().filter(|event| event.rounds_chosen).map(|event| event.id).collect(),
            timing: competition.settings.timing,
            auto_assign_times: competition.settings.auto_assign_times,
        };
        let entries = counts.iter().map(|event| (event.id, event.entries as usize)).collect();
        let kept = sqlx::query_scalar!(
            r#"select (select event_id from entries where id = entry_id) as "event!: EventId" from kept_scratches"#
        );
        let mut kept_scratches = HashMap::new();
        kept.fetch_all(tx.conn()).await?.into_iter().for_each(|event| *kept_scratches.entry(event).or_default() += 1);
        Ok(Self { competition, version, plan, events, entries, progress, kept_scratches })
    }

    /// How many couples to plan an event's rounds for, before it has begun. If every one is scratched, that is more
    /// likely a mistake than a smaller event.
    pub fn starters(&self, event: EventId) -> usize {
        let entries = self.entries.get(&event).copied().unwrap_or(0);
        let rounds = self.plan.items.iter().filter_map(Item::round).filter(|round| round.event == event);
        let scratched: usize = rounds.map(|round| round.scratched.len()).sum();
        let absent = scratched + self.kept_scratches.get(&event).copied().unwrap_or(0);
        if absent < entries { entries - absent } else { entries }
    }

    pub fn event(&self, id: EventId) -> Result<&PublicEvent> {
        self.events.iter().find(|event| event.id == id).ok_or_else(|| Error::not_found("event"))
    }

    pub fn progress(&self, id: ItemId) -> RoundProgress {
        self.progress.get(&id).copied().unwrap_or_default()
    }

    /// How many of an event's rounds must stay as they are: all up to the last that has begun.
    pub fn fixed<T>(&self, rounds: &[(ItemId, T)]) -> usize {
        rounds.iter().rposition(|(id, _)| self.progress(*id).has_begun).map_or(0, |last| last + 1)
    }

    /// How many couples each of the plan's rounds has, or will probably have.
    pub fn sizes(&self, plan: &Plan) -> HashMap<ItemId, usize> {
        let (saved, mut sizes) = (self.plan.by_event(), HashMap::new());
        for (event, rounds) in plan.by_event() {
            let waiting = saved.get(&event).and_then(|saved| self.progress(self.next_to_dance(saved)?).dancing);
            let (fixed, mut field) = (self.fixed(&rounds), self.entries.get(&event).copied().unwrap_or(0));
            for (at, (id, round)) in rounds.into_iter().enumerate() {
                let known = if at < fixed { self.progress(id).dancing } else { waiting.filter(|_| at == fixed) };
                field = known.unwrap_or(field);
                sizes.insert(id, field);
                field = round.recall.filter(|_| !round.skipped).map_or(field, |recall| field.min(recall as usize));
            }
        }
        sizes
    }

    pub fn next_to_dance(&self, rounds: &[(ItemId, &PlannedRound)]) -> Option<ItemId> {
        rounds.iter().skip(self.fixed(rounds)).find(|(_, round)| !round.skipped).map(|&(id, _)| id)
    }

    /// An item's name for use in a sentence: "the Final of Gold Jive", or an interval's title.
    pub fn name(&self, plan: &Plan, id: ItemId) -> Result<String> {
        let at = plan.position(id)?;
        Ok(match &plan.items[at].what {
            ItemKind::Interval { title, .. } => format!("“{title}”"),
            ItemKind::Round(round) => {
                let count = |items: &[Item]| items.iter().filter(|item| item.is_of(round.event)).count() as u32;
                let name =
                    self.competition.settings.round_naming.name(count(&plan.items[..at]), count(&plan.items[at + 1..]));
                format!("the {name} of {}", self.event(round.event)?.name)
            }
        })
    }
}

async fn items(tx: &mut TenantTx) -> Result<(Vec<Item>, HashMap<ItemId, RoundProgress>)> {
    let rounds = sqlx::query!(
        r#"select id, event_id, recall_size, chosen_heats, state = 'skipped' as "skipped!",
                  array(select judge_id from panel_seats where round_id = r.id and not trainee order by judge_id)
                      as "panel!: Vec<OfficialId>",
                  array(select judge_id from panel_seats where round_id = r.id and trainee)
                      as "trainees!: Vec<OfficialId>",
                  array(select entry_id from scratches where round_id = r.id) as "scratched!: Vec<EntryId>",
                  (select count(*)
                          filter (where entry_id <> all(array(select entry_id from scratches where round_id = r.id)))
                   from round_entries where round_id = r.id having count(*) > 0) as dancing,
                  (select max(heat) from round_entries where round_id = r.id) as heats,
                  (select posted_at from results where round_id = r.id and version = r.result_version) as posted_at,
                  (select has_begun from round_progress where round_id = r.id) as "has_begun!",
                  (select true from cards where round_id = r.id limit 1) as any_card
           from rounds r"#
    );
    let mut rounds: HashMap<ItemId, _> =
        rounds.fetch_all(tx.conn()).await?.into_iter().map(|row| (row.id.into(), row)).collect();
    let rows = sqlx::query!(
        r#"select id, position, floor_id, pinned_at, started_at, title, minutes,
                  nullif(kind, 'round') as "kind: IntervalKind"
           from schedule_items order by position"#
    );
    let (mut items, mut progress) = (Vec::new(), HashMap::new());
    for row in rows.fetch_all(tx.conn()).await? {
        let what = match (row.kind, rounds.remove(&row.id)) {
            (Some(kind), _) => ItemKind::Interval { kind, title: row.title, minutes: row.minutes.unsigned_abs() },
            (None, None) => return Err(Error::internal("a schedule item has lost its round")),
            (None, Some(round)) => {
                let (dancing, heats) = (round.dancing.map(|count| count as usize), round.heats.unwrap_or(0) as usize);

                progress.insert(
                    row.id,
                    RoundProgress {
                        dancing,
                        heats,
                        started_at: row.started_at,
                        posted_at: round.posted_at,
                        has_begun: round.has_begun,
                        ever_had_cards: round.any_card.is_some(),
                    },
                );
                let [recall, heats] = [round.recall_size, round.chosen_heats].map(|value| value.map(i32::unsigned_abs));
                ItemKind::Round(PlannedRound {
                    event: round.event_id,
                    recall,
                    heats,
                    skipped: round.skipped,
                    panel: round.panel,
                    trainees: round.trainees,
                    scratched: round.scratched,
                })
            }
        };
        items.push(Item { id: row.id, index: Some(row.position), floor: row.floor_id, pinned: row.pinned_at, what });
    }
    Ok((items, progress))
}
