use chrono::{DateTime, Utc};
use serde::Serialize;
use utoipa::ToSchema;

use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;
use crate::kernel::letters;
use crate::office::{merges, registration};
use crate::roster::entry_list::EntryList;

/// The fewest judges who can outvote each other.
pub const SMALLEST_PANEL: i64 = 3;

#[derive(Serialize, ToSchema)]
pub struct Attention {
    kind: AttentionKind,
    count: i64,
    message: String,
}

#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
enum AttentionKind {
    HeldCards,
    UnreleasedFinals,
    UndeliveredInvitations,
    UndeliveredLetters,
    DelayedLetters,
    UnconfirmedRegistrations,
    AddressesToVouchFor,
    WaitingClaims,
    LikelyDuplicates,
    OpenFlags,
    UnnumberedLeads,
    EventsWithoutRounds,
    FewJudges,
    GuessedLevels,
    UnannouncedPartners,
}

/// What needs the organizer's attention, the most urgent first.
pub async fn attention(tx: &mut TenantTx, now: DateTime<Utc>) -> Result<Vec<Attention>> {
    use AttentionKind::*;
    let found = sqlx::query!(
        r#"select (select count(*) from card_standings where held_because is not null and standing = 'held') as "held!",
                  (select count(*) from rounds r where state = 'posted' and (
                       select count(*) from placings
                       where round_id = r.id and result_version = r.result_version and released_at is null
                   ) > 0) as "unreleased!",
                  (select count(*) from person_links where competition_id = current_competition() and not approved)
                      as "claims!",
                  (select count(distinct lead_id) from couples where number is null) as "unnumbered!",
                  (select count(*) from (select event_id from entries except select event_id from rounds) as e)
                      as "unplanned!",
                  (select count(*) from rounds) as "rounds!", (select count(letter) from officials) as "judges!",
                  (select count(*) from events where level_guessed) as "guessed!",
                  (select count(*) from couples where lead_id is null or follow_id is null) as "unannounced!""#
    )
    .fetch_one(tx.conn())
    .await?;

    let entry_list = EntryList::whole(tx).await?;
    let duplicates = merges::likely_duplicates(tx, &entry_list).await?.len() as i64;
    let flags = entry_list
        .people()
        .iter()
        .flat_map(|person| entry_list.flags(person))
        .filter(|flag| flag.waived_because.is_none());
    let (unconfirmed, held_forms) = registration::count_waiting(tx, now).await?;
    let mail = letters::trouble(tx, now).await?;
    let judges_short = if found.rounds > 0 { SMALLEST_PANEL - found.judges } else { 0 };
    let items = [
        (HeldCards, found.held, "held card is", "held cards are", "waiting for the scrutineer"),
        (UnreleasedFinals, found.unreleased, "final is", "finals are", "posted but not yet announced"),
        (UndeliveredInvitations, mail.failed_invitations, "invitation", "invitations", "could not be delivered"),
        (UndeliveredLetters, mail.other_failed, "email", "emails", "could not be delivered"),
        (DelayedLetters, mail.delayed, "email is", "emails are", "waiting for the mail server"),
        (AddressesToVouchFor, held_forms, "dancer is", "dancers are", "waiting for someone to vouch for their address"),
        (WaitingClaims, found.claims, "claim is", "claims are", "waiting for you to confirm who a dancer is"),
        (UnconfirmedRegistrations, unconfirmed, "registration is", "registrations are", "not confirmed yet"),
        (LikelyDuplicates, duplicates, "dancer seems", "dancers seem", "to be listed twice"),
        (OpenFlags, flags.count() as i64, "eligibility flag is", "eligibility flags are", "open"),
        (UnnumberedLeads, found.unnumbered, "lead has", "leads have", "no number"),
        (EventsWithoutRounds, found.unplanned, "event has", "events have", "entries but no rounds"),
        (FewJudges, judges_short, "more judge is", "more judges are", "needed for a panel of three"),
        (GuessedLevels, found.guessed, "event is", "events are", "Bronze only because the name gave no level"),
        (UnannouncedPartners, found.unannounced, "entry has", "entries have", "a partner still to be announced"),
    ];
    let items = items.into_iter().filter(|&(_, count, ..)| count > 0).map(|(kind, count, one, many, rest)| Attention {
        kind,
        count,
        message: format!("{count} {} {rest}.", if count == 1 { one } else { many }),
    });
    Ok(items.collect())
}
