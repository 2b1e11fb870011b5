//! Adds and updates any number of people, in a fixed number of queries.

use ballroom::fees::Tier;
use chrono::{DateTime, Utc};
use serde_json::json;

use crate::competition::schools;
use crate::kernel::error::Result;
use crate::kernel::ids::{AccountId, PersonId, SchoolId};
use crate::kernel::input;
use crate::kernel::operation::{Actor, Operation, Store, Touched};
use crate::office::history::{Authority, PeopleBefore};
use crate::roster::people::{ANONYMOUS, AddressOrigin, AddressSource, Person};

pub const MOST_PEOPLE: usize = 30_000;

/// Inserts or updates people. The school is found by its name, and only `set_numbers` changes a number.
pub async fn save_people(op: &mut Operation, people: &[&Person], by: &Authority) -> Result<()> {
    if people.is_empty() {
        return Ok(());
    }
    let before = PeopleBefore::of(op, &people.iter().map(|person| person.id).collect::<Vec<_>>()).await?;
    store_people(op, people, by, &before).await?;
    before.keep_history(op, by).await
}

/// `save_people` as one step of a larger change, all of which is then held against `_before`.
pub async fn store_people(
    op: &mut Operation,
    people: &[&Person],
    by: &Authority,
    _before: &PeopleBefore,
) -> Result<()> {
    // A door that does not say who wrote an address gets the least trust that its authority allows.
    let source = if matches!(by, Authority::Entrant) { AddressSource::Captain } else { AddressSource::Organizer };
    let unsaid = AddressOrigin { source, writer: op.actor.id() };
    let origin = |person: &&Person| person.email.as_ref().map(|_| person.email_origin.unwrap_or(unsaid));
    let (sources, writers): (Vec<_>, Vec<_>) = people
        .iter()
        .map(origin)
        .map(|origin| (origin.map(|one| one.source), origin.and_then(|one| one.writer)))
        .unzip();
    let entered_by: Vec<_> = people.iter().map(|person| person.entered_by).collect();
    let schools =
        schools::resolve(op, &people.iter().map(|person| person.school.as_deref()).collect::<Vec<_>>()).await?;
    sqlx::query!(
        r#"insert into people (id, first_name, last_name, number, email, pronunciation, levels, category, discounts,
                               tier, pays_self, payer_school_id, checked_in_at, waiver_accepted_at, school_id,
                               email_source, email_writer, entered_by)
           select * from rows from (
               jsonb_to_recordset($1) as (
                   id uuid, "firstName" text, "lastName" text, number integer, email text, pronunciation text,
                   levels jsonb, category text, discounts text[], tier text, "paysSelf" boolean, "payerSchoolId" uuid,
                   "checkedInAt" timestamptz, "waiverAcceptedAt" timestamptz
               ),
               unnest($2::uuid[]), unnest($3::text[]), unnest($4::uuid[]), unnest($5::uuid[])
           )
           on conflict (competition_id, id) do update set
               first_name = excluded.first_name, last_name = excluded.last_name, email = excluded.email,
               pronunciation = excluded.pronunciation, levels = excluded.levels, category = excluded.category,
               discounts = excluded.discounts, tier = excluded.tier, pays_self = excluded.pays_self,
               payer_school_id = excluded.payer_school_id, checked_in_at = excluded.checked_in_at,
               waiver_accepted_at = excluded.waiver_accepted_at, school_id = excluded.school_id,
               email_source = case when people.email = excluded.email then people.email_source
                                   else excluded.email_source end,
               email_writer = case when people.email = excluded.email then people.email_writer
                                   else excluded.email_writer end"#,
        json!(people),
        &schools as _,
        &sources as _,
        &writers as _,
        &entered_by as _,
    )
    .execute(op.conn())
    .await?;
    op.touch(Touched::Couples);
    let present = sqlx::query_scalar!(r#"select count(*) as "count!" from people"#).fetch_one(op.conn()).await?;
    input::at_most(MOST_PEOPLE, present as usize, "people")
}

/// Adds a lead who is known by number only, until they are named.
pub async fn add_unnamed_lead(op: &mut Operation) -> Result<PersonId> {
    let lead = Person::unannounced(None);
    save_people(op, &[&lead], &Authority::Staff).await.map(|()| lead.id)
}

/// Fixes the price tier of those for whom this is the first entry.
pub async fn fix_tier(op: &mut Operation, people: &[PersonId], tier: Tier, at: DateTime<Utc>) -> Result<()> {
    sqlx::query!(
        "update people
         set tier = case when first_entered_at is null then coalesce(tier, $2) else $2 end, first_entered_at = $3
         where id = any($1) and (first_entered_at is null or first_entered_at > $3)",
        people as _,
        tier as _,
        at,
    )
    .execute(op.conn())
    .await?;
    Ok(())
}

/// Moves a school's dancers, and those that it pays for, to the school that it is merged into.
pub async fn reassign_school(op: &mut Operation, from: SchoolId, into: SchoolId) -> Result<()> {
    sqlx::query!(
        "update people set school_id = case school_id when $1 then $2 else school_id end,
                           payer_school_id = case payer_school_id when $1 then $2 else payer_school_id end
         where $1 in (school_id, payer_school_id)",
        *from,
        *into
    )
    .execute(op.conn())
    .await?;
    Ok(())
}

/// Ends a merge: `into` takes the earlier tier, the waived flags and the partners entered, and the other record goes.
pub async fn absorb_person(op: &mut Operation, from: PersonId, into: PersonId) -> Result<()> {
    sqlx::query!(
        "with earliest as (
             update people set (tier, first_entered_at) = (
                 select (array_agg(tier order by array_position('{early,regular,late}', tier)))[1],
                        min(first_entered_at)
                 from people where id in ($1, $2)
             ) where id = $2
         ), partners as (
             update people set entered_by = $2 where entered_by = $1 and id not in ($1, $2)
         )
         insert into waived_flags (person_id, key, reason)
         select $2, key, reason from waived_flags where person_id = $1 on conflict do nothing",
        *from,
        *into,
    )
    .execute(op.conn())
    .await?;
    sqlx::query!("delete from people where id = $1", *from).execute(op.conn()).await?;
    Ok(())
}

/// Removes people's names and personal details. Numbers, schools and results stay.
pub async fn anonymize(op: &mut Operation, people: &[PersonId]) -> Result<()> {
    sqlx::query!(
        "with waivers as (update waived_flags set reason = 'Removed with the name' where person_id = any($1))
         update people set first_name = $2, last_name = $3, email = null, pronunciation = '', levels = '{}',
                           email_source = null, email_writer = null, entered_by = null
         where id = any($1)",
        people as _,
        ANONYMOUS[0],
        ANONYMOUS[1],
    )
    .execute(op.conn())
    .await?;
    op.touch(Touched::Couples);
    Ok(())
}

/// Gives each person the time of a first entry that they made elsewhere.
pub async fn backdate_people(op: &mut Operation, people: &[PersonId], times: &[DateTime<Utc>]) -> Result<()> {
    sqlx::query!(
        "update people set first_entered_at = ($2::timestamptz[])[array_position($1::uuid[], id)] where id = any($1)",
        people as _,
        times,
    )
    .execute(op.conn())
    .await?;
    Ok(())
}

/// Gives the people whose address an account accepted the address that it has now.
pub async fn follow_address(store: &Store, account: AccountId) -> Result<()> {
    let competitions =
        sqlx::query_scalar!("select distinct competition_id from person_addresses where account_id = $1", *account);
    for competition in competitions.fetch_all(&store.pool()).await? {
        let mut op = store.begin(competition, Actor::System).await?;
        sqlx::query!(
            "update people p set email = (select email from accounts where id = $1)
             where id = any(array(select person_id from person_addresses
                                  where competition_id = current_competition() and account_id = $1))
               and address_hash(email) = any(array(
                   select email_hash from person_addresses
                   where competition_id = current_competition() and person_id = p.id and account_id = $1
               ))",
            *account
        )
        .execute(op.conn())
        .await?;
        op.commit().await?;
    }
    Ok(())
}
