//! Moves couples who are still to dance when the rounds ahead of them change.

use super::line_up::LineUp;
use super::round::RoundState;
use super::{field, load};
use crate::kernel::error::Result;
use crate::kernel::ids::{EntryId, EventId, RoundId};
use crate::kernel::operation::Operation;

/// An event's couples who are still to dance, on their way from one round to another.
pub struct Waiting {
    entries: Vec<EntryId>,
    scratched: Vec<EntryId>,
    checked_in: Vec<EntryId>,
    emptied: Vec<RoundId>,
    /// For a round that they come back to, as when it is skipped and then is not.
    line_ups: Vec<LineUp>,
}

impl Waiting {
    /// Takes the couples out of the `emptied` rounds. Before an event's first round has begun, that is all of its
    /// entries.
    pub async fn take(op: &mut Operation, event: EventId, emptied: Vec<RoundId>, fixed: usize) -> Result<Self> {
        let line_ups = LineUp::of(op, &emptied).await?;
        let taken = sqlx::query!(
            r#"with field as (delete from round_entries where round_id = any($1) returning entry_id),
                    scratched as (delete from scratches where round_id = any($1) returning entry_id),
                    checked_in as (delete from check_ins where round_id = any($1) returning entry_id),
                    kept as (delete from kept_scratches
                             where entry_id = any(array(select id from entries where event_id = $2)) returning entry_id)
               select array(select entry_id from field union select id from entries where event_id = $2)
                   as "entries!: Vec<EntryId>",
                      array(select entry_id from scratched union select entry_id from kept)
                          as "scratched!: Vec<EntryId>",
                      array(select distinct entry_id from checked_in) as "checked_in!: Vec<EntryId>""#,
            &emptied as _,
            (fixed == 0).then_some(event) as _,
        );
        let taken = taken.fetch_one(op.conn()).await?;
        Ok(Self { entries: taken.entries, scratched: taken.scratched, checked_in: taken.checked_in, emptied, line_ups })
    }

    /// Puts the couples in the next round to be danced after the event's first `fixed` rounds.
    pub async fn put(self, op: &mut Operation, event: EventId, fixed: usize) -> Result<()> {
        let rounds = load::of_event(op, event).await?;
        let open = rounds.get(fixed..).unwrap_or_default();
        let Some(next) = open.iter().find(|round| round.state != RoundState::Skipped) else {
            // The event's rounds were cleared, and its couples have not come back for that.
            sqlx::query!("insert into kept_scratches (entry_id) select unnest($1::uuid[])", &self.scratched as _)
                .execute(op.conn())
                .await?;
            return Ok(());
        };
        sqlx::query!(
            "with scratched as (insert into scratches (round_id, entry_id) select $1, unnest($2::uuid[])
                                on conflict do nothing)
             insert into check_ins (round_id, entry_id) select $1, unnest($3::uuid[]) on conflict do nothing",
            *next.id,
            &self.scratched as _,
            &self.checked_in as _,
        )
        .execute(op.conn())
        .await?;
        for round in open.iter().filter(|round| self.emptied.contains(&round.id)) {
            field::field_changed(op, round.id, false).await?;
        }
        field::enter(op, open, &self.entries).await?;
        for line_up in self.line_ups.iter().filter(|line_up| line_up.suits(open)) {
            line_up.put_back(op).await?;
        }
        Ok(())
    }
}
