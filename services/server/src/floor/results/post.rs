//! Posting a round.

use std::collections::BTreeSet;

use chrono::{DateTime, Utc};
use serde::Deserialize;
use serde_json::json;
use skating::{Cuts, Final, Tally};
use sqlx::types::Json;
use utoipa::ToSchema;

use super::release::release_placings;
use crate::competition::competitions;
use crate::floor::cards::Cards;
use crate::floor::rounds::{self, Round, RoundState, Ruling};
use crate::floor::rulings;
use crate::floor::scoring::{Scoring, Workings};
use crate::kernel::audit::Action;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::{EntryId, RoundId};
use crate::kernel::input::{EntryIds, OptionalReason, Reason};
use crate::kernel::operation::{Operation, Touched};

#[derive(Default, Deserialize, ToSchema)]
#[serde(deny_unknown_fields)]
pub struct Posting {
    /// The version of the sheet that was checked. Posting is refused if the round has moved on.
    pub version: Option<i32>,
    /// How many couples to recall. It must split no tie, and is needed when the recall size would.
    pub cut: Option<usize>,
    pub manual: Option<ManualRecall>,
}

/// The chairman's own choice of couples, whatever the totals.
#[derive(Clone, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ManualRecall {
    pub entry_ids: EntryIds,
    pub reason: OptionalReason,
}

pub async fn post_round(op: &mut Operation, id: RoundId, posting: Posting) -> Result<()> {
    let round = rounds::load(op, id).await?;
    if round.state == RoundState::Marked {
        require_version(&round, posting.version)?;
    }
    let outcome = Outcome::of(op, &round, posting.cut, posting.manual).await?;
    let version = outcome.save(op, id, None).await?;
    op.audit(
        Action::RoundPosted,
        json!({ "roundId": id, "resultVersion": version, "recalled": outcome.recalled.as_ref().map(Vec::len) }),
    );
    op.touch(Touched::Times);
    match &outcome.recalled {
        Some(recalled) => {
            let later = rounds::later(op, &round).await?;
            rounds::enter(op, &later, recalled).await
        }
        None if competitions::load(op).await?.settings.release_on_posting => release_placings(op, id, None).await,
        None => Ok(()),
    }
}

pub fn require_version(round: &Round, seen: Option<i32>) -> Result<()> {
    if seen.is_some_and(|version| version != round.version) {
        return Err(round.refuse("round_changed", "has changed since you looked; check it again"));
    }
    Ok(())
}

/// A result that is ready to be stored.
pub struct Outcome {
    pub workings: Workings,
    /// `None` in a final.
    pub recalled: Option<Vec<EntryId>>,
}

/// What is stored with a corrected result: the reason, and when the round was first posted.
pub struct Corrected<'a> {
    pub reason: &'a str,
    pub first_posted_at: DateTime<Utc>,
}

impl Outcome {
    /// Scores a round in which nothing is left to decide.
    pub async fn of(
        op: &mut Operation,
        round: &Round,
        cut: Option<usize>,
        manual: Option<ManualRecall>,
    ) -> Result<Self> {
        let cards = Cards::of_round(op, round.id).await?;
        match round.state {
            RoundState::Marked => {}
            RoundState::Running => {
                return Err(round.refuse("cards_missing", "still lacks a sound card from some judge"));
            }
            _ => return Err(round.refuse_now("it cannot be posted")),
        }
        if cards.held().next().is_some() {
            return Err(round.refuse("held_cards", "has a held card; accept or dismiss it first"));
        }
        let workings = Workings::of(round, &cards)?;
        let recalled = match (&workings.scoring, cut, manual) {
            (Scoring::Final(_) | Scoring::Unscored(_), None, None) => None,
            (Scoring::Final(_) | Scoring::Unscored(_), ..) => {
                return Err(Error::invalid("cut", "A final recalls nobody."));
            }
            (Scoring::Recall(_), Some(_), Some(_)) => {
                return Err(Error::invalid("cut", "Give a cut or a manual recall, not both."));
            }
            (Scoring::Recall(_), None, Some(manual)) => Some(rule_on_recall(op, round, manual).await?),
            (Scoring::Recall(tally), cut, None) => {
                rulings::forget_manual_recall(op, round.id).await?;
                Some(clean_recall(round, tally, cut)?)
            }
        };
        Ok(Self { workings, recalled })
    }

    /// Stores the next version of the round's result. It counts as corrected if it differs from one that was public.
    pub async fn save(&self, op: &mut Operation, id: RoundId, corrected: Option<Corrected<'_>>) -> Result<i32> {
        let version = sqlx::query_scalar!(
            "with last as (select * from results where round_id = $1 order by version desc limit 1)
             insert into results (round_id, version, workings, recalled, posted_at, saved_at, correction_reason,
                                  corrected_at)
             values ($1, coalesce((select version from last), 0) + 1, $2, $3, $4, $5, $6, (
                 select case when (workings <> $2 or not coalesce(recalled @> $3 and recalled <@ $3, true) or exists (
                                      select from rulings where round_id = $1 and made_at > last.saved_at
                                        and ruling ->> 'kind' = 'entryCorrection'
                                  ))
                              and (recalled is not null or (select announced from rounds where id = $1))
                             then $5 else corrected_at end
                 from last
             ))
             returning version",
            *id,
            Json(&self.workings) as _,
            self.recalled.as_deref() as _,
            corrected.as_ref().map_or(op.now, |corrected| corrected.first_posted_at),
            op.now,
            corrected.map(|corrected| corrected.reason),
        )
        .fetch_one(op.conn())
        .await?;
        if let Scoring::Final(places) = &self.workings.scoring {
            save_placings(op, id, version, places).await?;
        }
        rounds::mark_posted(op, id, version).await?;
        Ok(version)
    }
}

/// The couples recalled by a cut that splits no tie. A tie is never broken here: the chairman chooses.
fn clean_recall(round: &Round, tally: &Tally<EntryId>, chosen: Option<usize>) -> Result<Vec<EntryId>> {
    let cut = match (chosen, tally.cuts(round.recall_size.unwrap_or(1) as usize)) {
        (Some(size), _) => tally.cut(size).ok_or_else(|| {
            Error::invalid("cut", format!("No clean cut recalls exactly {size} couples.")).with_code("not_a_clean_cut")
        })?,
        (None, Cuts::Clean(cut)) => cut,
        (None, tied) => {
            let sizes: Vec<String> = tied.to_vec().iter().map(|cut| cut.size.to_string()).collect();
            return Err(round.refuse("tie_at_cut", &format!("has a tie at the cut; recall {}", sizes.join(" or "))));
        }
    };
    Ok(tally.recalled(cut).copied().collect())
}

async fn rule_on_recall(op: &mut Operation, round: &Round, manual: ManualRecall) -> Result<Vec<EntryId>> {
    let chosen: BTreeSet<EntryId> = manual.entry_ids.into_iter().collect();
    let recalled: Vec<EntryId> = round.contenders().into_iter().filter(|entry| chosen.contains(entry)).collect();
    if recalled.is_empty() || recalled.len() != chosen.len() {
        return Err(Error::invalid(
            "manual.entryIds",
            "Recall one or more couples, all of whom danced this round and are not disqualified.",
        ));
    }
    let ruling = Ruling::ManualRecall { recalled: recalled.clone() };
    let reason = Reason::read("manual.reason", &manual.reason)?;
    if !round.rulings.contains(&ruling) {
        rulings::forget_manual_recall(op, round.id).await?;
        rulings::record(op, round.id, &ruling, &reason).await?;
    }
    Ok(recalled)
}

async fn save_placings(op: &mut Operation, id: RoundId, version: i32, places: &Final<EntryId>) -> Result<()> {
    let (entries, halves, disqualified): (Vec<EntryId>, Vec<i32>, Vec<bool>) =
        places.standings.iter().map(|row| (row.couple, row.place.halves() as i32, row.is_disqualified())).collect();
    sqlx::query!(
        "insert into placings (round_id, result_version, entry_id, place_halves, disqualified)
         select $1, $2, * from unnest($3::uuid[], $4::integer[], $5::boolean[])",
        *id,
        version,
        &entries as _,
        &halves,
        &disqualified,
    )
    .execute(op.conn())
    .await?;
    Ok(())
}

/// Adds a version of a posted round's result that differs only in saying that it was corrected, and why.
pub async fn repost_as_corrected(op: &mut Operation, id: RoundId, reason: &str) -> Result<()> {
    let version = sqlx::query_scalar!(
        "with last as (
             select * from results where round_id = $1 order by version desc limit 1
         ), placed as (
             insert into placings (round_id, result_version, entry_id, place_halves, disqualified, released_at)
             select round_id, result_version + 1, entry_id, place_halves, disqualified, released_at
             from placings where round_id = $1 and result_version = (select version from last)
         )
         insert into results (round_id, version, workings, recalled, posted_at, saved_at, correction_reason,
                              corrected_at)
         select round_id, version + 1, workings, recalled, posted_at, $2, $3,
                case when recalled is not null or (select announced from rounds where id = $1) then $2::timestamptz end
         from last
         returning version",
        *id,
        op.now,
        reason,
    );
    let version = version.fetch_one(op.conn()).await?;
    rounds::mark_posted(op, id, version).await
}
