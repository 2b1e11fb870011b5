//! Putting an archive in the place of a competition.
//!
//! The serving role cannot delete a card or a result. It can delete a whole competition, so that is
//! done, and the competition is made again under its own id in the same transaction.

use sqlx::AssertSqlSafe;

use super::contents::{Archive, photos_in_use, read_tables};
use super::lineage::{fingerprint, load};
use crate::competition::photos;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::operation::Operation;
use crate::platform::import_export::job::{self, Progress};
use crate::reports::dancer_history::KeptAcrossReplace;

/// What belongs to the hosted copy, whatever the archive says.
const KEPT: &[&str] = &["revision_heads", "staff", "invitations", "api_tokens", "audit_log"];

pub async fn replace(op: &mut Operation, archive: &Archive, progress: Progress<'_>) -> Result<()> {
    let (access, records) = (Access::of(op).await?, KeptAcrossReplace::of(op).await?);
    for photo in photos_in_use(op).await? {
        photos::discard(op, Some(photo)).await?;
    }
    empty(op).await?;
    archive.store(op, progress).await?;
    access.put_back(op).await?;
    records.put_back(op).await?;
    extend_log(op, archive).await
}

/// Removes every row that refers to the competition, but for those of `KEPT` and its rehearsal.
async fn empty(op: &mut Operation) -> Result<()> {
    let mut kept: Vec<(&str, String)> = Vec::new();
    for &table in ["competitions"].iter().chain(KEPT) {
        let id = if table == "competitions" { "id" } else { "competition_id" };
        let read =
            format!("select coalesce(json_agg(t), '[]')::text from {table} t where {id} = current_competition()");
        kept.push((table, sqlx::query_scalar(AssertSqlSafe(read)).fetch_one(op.conn()).await?));
    }
    let rehearsal = sqlx::query_scalar!(
        "update competitions set rehearsal_of = null where rehearsal_of = current_competition() returning id"
    );
    let rehearsal = rehearsal.fetch_optional(op.conn()).await?;

    sqlx::query!("delete from competitions where id = current_competition()").execute(op.conn()).await?;

    for (table, rows) in kept {
        let write = format!("insert into {table} select * from json_populate_recordset(null::{table}, $1::text::json)");
        sqlx::query(AssertSqlSafe(write)).bind(rows).execute(op.conn()).await?;
    }
    sqlx::query!("update competitions set rehearsal_of = current_competition() where id = $1", rehearsal as _)
        .execute(op.conn())
        .await?;
    Ok(())
}

/// The owner, and which links are revoked. Both stand in rows that the archive replaces.
struct Access {
    owner: Option<uuid::Uuid>,
    generations: Option<serde_json::Value>,
}

impl Access {
    async fn of(op: &mut Operation) -> Result<Self> {
        let access = sqlx::query_as!(
            Self,
            r#"select owner_id as "owner: uuid::Uuid", (
                   select jsonb_object_agg(id, link_generation) from (
                       select id, link_generation from officials
                       union all select payer_id, link_generation from invoice_addresses
                   ) as links
               ) as generations
               from profiles"#
        );
        Ok(access.fetch_one(op.conn()).await?)
    }

    async fn put_back(self, op: &mut Operation) -> Result<()> {
        sqlx::query!(
            "with judges as (
                 update officials set link_generation = ($2::jsonb ->> id::text)::integer
                 where link_generation < ($2::jsonb ->> id::text)::integer
             ), payers as (
                 insert into invoice_addresses (payer_id, link_generation)
                 select key::uuid, value::integer from jsonb_each_text($2)
                 where value::integer > 1 and key::uuid in (select id from schools union all select id from people)
                 on conflict (competition_id, payer_id)
                 do update set link_generation = greatest(invoice_addresses.link_generation, excluded.link_generation)
             ), known_here as (
                 delete from imported_actors a
                 where exists (select from accounts where id = a.id) or exists (select from api_tokens where id = a.id)
             )
             update profiles set owner_id = $1",
            self.owner,
            self.generations,
        )
        .execute(op.conn())
        .await?;
        Ok(())
    }
}

/// The log only grows: what happened elsewhere follows what happened here.
async fn extend_log(op: &mut Operation, archive: &Archive) -> Result<()> {
    let (Some(log), revision) = (archive.log(), op.revision()) else { return Ok(()) };
    let entry = "step, actor, action, detail, made_at";
    if log.columns.len() < log.table.columns().count() {
        return Err(job::refusal("The audit log lacks some of its columns."));
    }
    let append = |rows| {
        format!(
            "insert into audit_log (revision, {entry})
             select {revision} + dense_rank() over (order by made_at, actor, occurrence), {entry} from (
                 select *, row_number() over (partition by made_at, actor, step) as occurrence from (
                     select {entry} from ({rows}) as archived except all select {entry} from audit_log
                 ) as missing
             ) as numbered"
        )
    };
    log.run(op, append).await
}

pub async fn require_unchanged(tx: &mut TenantTx, archive: &Archive, slug: &str) -> Result<()> {
    if archive.lineage.contains(&fingerprint(&read_tables(tx).await?)) {
        return Ok(());
    }
    Err(if load(tx).await?.is_disjoint(&archive.lineage) {
        let detail = format!(
            "Nothing was replaced. The archive does not come from {slug}, and replacing would lose all that {slug} \
             holds."
        );
        Error::conflict("unrelated_archive", detail)
    } else {
        let detail = format!(
            "Nothing was replaced. {slug} has changed since the export that this archive comes from, and replacing \
             would lose those changes. Its audit log shows what staff did."
        );
        Error::conflict("changed_since_export", detail)
    })
}
