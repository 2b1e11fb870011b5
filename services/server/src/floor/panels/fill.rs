//! Seats judges on many rounds' panels at once, and reports each judge's workload.

use std::collections::HashSet;

use ballroom::panels::{self, Sitting};
use ballroom::timetable::Kind;
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use serde_json::json;
use utoipa::ToSchema;

use super::sizes::{self, PanelSizes};
use crate::floor::rounds::{self, JudgeIds, PanelSeat};
use crate::floor::schedule::{self, Day, Layout, MOST_ITEMS, Participants};
use crate::kernel::audit::Action;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{ItemId, OfficialId, RoundId};
use crate::kernel::input::List;
use crate::kernel::operation::Operation;

type RoundIds = List<RoundId, MOST_ITEMS>;

#[derive(Default, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Filling {
    /// Any who is away is left out.
    #[schema(value_type = JudgeIds)]
    pub judge_ids: Vec<OfficialId>,
    pub size: u8,
    pub final_size: Option<u8>,
    /// How long a judge sits before they are relieved.
    pub stint_minutes: u16,
    /// Trainees to add to every round that is filled.
    #[schema(value_type = Option<JudgeIds>)]
    pub trainee_ids: Option<Vec<OfficialId>>,
    /// The rounds to fill. If left out, every round that has not begun is filled.
    pub round_ids: Option<RoundIds>,
    /// Skips rounds that already have a panel, unless it loses a judge to `awayIds`.
    pub keep_existing: Option<bool>,
    /// Judges who have left. They come off every round that has not begun, and no filling seats them until they are back.
    #[schema(value_type = Option<JudgeIds>)]
    pub away_ids: Option<Vec<OfficialId>>,
    /// Judges who were away, and are back.
    #[schema(value_type = Option<JudgeIds>)]
    pub back_ids: Option<Vec<OfficialId>>,
}

#[derive(Serialize, ToSchema)]
pub struct PanelsFilled {
    filled: usize,
    warnings: Vec<String>,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct JudgeLoad {
    judge_id: OfficialId,
    rounds: usize,
    minutes: i64,
    longest_stint_minutes: i64,
}

pub async fn fill_panels(op: &mut Operation, filling: Filling) -> Result<PanelsFilled> {
    let back = rounds::known_judges(op, filling.back_ids.as_deref().unwrap_or_default()).await?;
    rounds::mark_back(op, &back).await?;
    let leaving = rounds::known_judges(op, filling.away_ids.as_deref().unwrap_or_default()).await?;
    let mut short: HashSet<ItemId> = rounds::mark_away(op, &leaving).await?.into_iter().map(ItemId::from).collect();

    let away = rounds::away_judges(op).await?;
    let mut trainees = rounds::known_judges(op, filling.trainee_ids.as_deref().unwrap_or_default()).await?;
    let mut judges = rounds::known_judges(op, &filling.judge_ids).await?;
    let asked_though_away: Vec<_> = away.iter().filter(|id| judges.contains(id) || trainees.contains(id)).collect();
    trainees.retain(|judge| !away.contains(judge));
    judges.retain(|judge| !trainees.contains(judge) && !away.contains(judge));
    let (day, participants) = (Day::load(op).await?, Participants::load(op).await?);
    let asked: Option<HashSet<ItemId>> = filling.round_ids.map(|ids| ids.into_iter().map(ItemId::from).collect());
    asked.iter().flatten().try_for_each(|&id| day.plan.position(id).map(drop))?;
    let sizes = [filling.size, filling.final_size.unwrap_or(filling.size)].map(usize::from);
    for (field, size) in ["size", "finalSize"].into_iter().zip(sizes) {
        if !(1..=judges.len()).contains(&size) {
            return Err(Error::invalid(
                field,
                format!("A panel of {size} cannot be made from {} judges.", judges.len()),
            ));
        }
    }

    // Clear the panels that are being replaced, or their judges would seem to tie up rounds on other floors.
    let mut plan = day.plan.clone();
    let mut filled = HashSet::new();
    for item in &mut plan.items {
        let is_meant = !day.progress(item.id).has_begun && asked.as_ref().is_none_or(|asked| asked.contains(&item.id));
        let id = item.id;
        let is_kept = filling.keep_existing == Some(true) && !short.contains(&id);
        if let Some(round) =
            item.round_mut().filter(|round| is_meant && !round.skipped && (round.panel.is_empty() || !is_kept))
        {
            round.panel.clear();
            short.remove(&id);
            filled.insert(id);
        }
    }
    let layout = Layout::new(&day, &plan, &participants)?;
    let (ids, mut sittings) = sittings(&layout, op.now);
    for ((id, is_final), sitting) in ids.iter().zip(&mut sittings) {
        if filled.contains(id) {
            (sitting.size, sitting.fixed) = (sizes[usize::from(*is_final)], None);
        }
    }
    let panels =
        panels::rotate(&sittings, &participants.judge_numbers(&judges), i64::from(filling.stint_minutes.max(1)) * 60);

    let mut seats = Vec::new();
    for ((id, _), panel) in ids.iter().zip(&panels).filter(|((id, _), _)| filled.contains(id)) {
        let seated = panel.iter().filter_map(|&judge| Some((participants.judges.get(judge as usize)?.id, false)));
        seats.extend(seated.chain(trainees.iter().map(|&judge| (judge, true))).map(|(judge, trainee)| PanelSeat {
            round: (*id).into(),
            judge,
            trainee,
        }));
    }
    let filled: Vec<RoundId> = filled.into_iter().map(RoundId::from).collect();
    rounds::replace_panels(op, &filled, &seats).await?;
    op.audit(Action::PanelsFilled, json!({ "count": filled.len() }));
    let (size, final_size) = (filling.size.into(), filling.final_size.map(i32::from));
    sizes::remember(op, PanelSizes { size, final_size, stint_minutes: filling.stint_minutes.into() }).await?;

    let mut warnings = warnings(&sittings, &panels, sizes, judges.len());
    let unseated = participants.judges.iter().filter(|judge| asked_though_away.contains(&&judge.id));
    warnings.extend(unseated.map(|judge| format!("{} is away, and was not seated.", judge.name)));
    warnings.extend(match short.len() {
        0 => None,
        1 => Some("A panel that was not filled has lost a judge who is away.".to_owned()),
        count => Some(format!("{count} panels that were not filled have lost a judge who is away.")),
    });
    Ok(PanelsFilled { filled: filled.len(), warnings })
}

fn warnings(sittings: &[Sitting], panels: &[Vec<u32>], [size, final_size]: [usize; 2], judges: usize) -> Vec<String> {
    let seated: Vec<_> = sittings.iter().zip(panels).collect();
    let clashes = seated.iter().enumerate().filter(|&(at, (sitting, panel))| {
        let mut overlapping =
            seated[..at].iter().filter(|(other, _)| other.start < sitting.end && sitting.start < other.end);
        overlapping.any(|(_, others)| others.iter().any(|judge| panel.contains(judge)))
    });
    let clashes = clashes.count();
    let warnings = [
        (clashes > 0).then(|| {
            let rounds = if clashes == 1 { "a round".to_owned() } else { format!("{clashes} rounds") };
            format!("There are too few judges for every floor at once, so {rounds} will wait for one.")
        }),
        (size == judges).then(|| "Every judge sits in every round, so nobody gets a break.".to_owned()),
        final_size.is_multiple_of(2).then(|| format!("With {final_size} judges in a final, ties are likelier.")),
    ];
    warnings.into_iter().flatten().collect()
}

/// Each round with whether it is a final, and each round's times and current panel.
fn sittings(layout: &Layout, now: DateTime<Utc>) -> (Vec<(ItemId, bool)>, Vec<Sitting>) {
    let rounds =
        layout.sources.iter().zip(&layout.items).zip(layout.estimated(now)).filter_map(|((source, item), slot)| {
            let Kind::Round(round) = &item.kind else { return None };
            let sitting = Sitting {
                start: slot.start,
                end: slot.end,
                size: round.judges.len(),
                fixed: Some(round.judges.clone()),
            };
            Some(((source.id, source.round()?.recall.is_none()), sitting))
        });
    rounds.unzip()
}

pub async fn loads(tx: &mut TenantTx, now: DateTime<Utc>) -> Result<Vec<JudgeLoad>> {
    let (day, participants) = (Day::load(tx).await?, Participants::load(tx).await?);
    let (_, sittings) = sittings(&Layout::new(&day, &day.plan, &participants)?, now);
    let seated: Vec<Vec<u32>> = sittings.iter().map(|sitting| sitting.fixed.clone().unwrap_or_default()).collect();
    let loads = panels::loads(&sittings, &seated, &(0..participants.judges.len() as u32).collect::<Vec<_>>())
        .into_iter()
        .filter_map(|load| {
            let [minutes, longest_stint_minutes] = [load.seconds, load.longest].map(schedule::minutes);
            Some(JudgeLoad {
                judge_id: participants.judges.get(load.judge as usize)?.id,
                rounds: load.rounds,
                minutes,
                longest_stint_minutes,
            })
        });
    Ok(loads.collect())
}
