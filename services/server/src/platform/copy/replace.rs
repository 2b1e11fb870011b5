//! Making room for a copy in a competition that has rows already.

use super::rows::Rows;
use crate::kernel::db::TenantTx;

/// Removes all of the competition's rows, except its listing, its rehearsal and those in the tables that are `kept`.
///
/// The serving role cannot delete a card or a result. It can delete a whole competition, so that is done, and the
/// competition is made again under its own id.
pub async fn empty(tx: &mut TenantTx, kept: &[&'static str]) -> sqlx::Result<()> {
    let (listing, mut tables) = (Rows::read(tx, "competitions").await?, Vec::new());
    for &table in kept {
        tables.push(Rows::read(tx, table).await?);
    }
    let rehearsal = sqlx::query_scalar!(
        "update competitions set rehearsal_of = null where rehearsal_of = current_competition() returning id"
    );
    let rehearsal = rehearsal.fetch_optional(tx.conn()).await?;
    sqlx::query!("delete from competitions where id = current_competition()").execute(tx.conn()).await?;

    let columns = listing.columns.join(", ");
    listing.run(tx, |rows| format!("insert into competitions ({columns}) {rows}")).await?;
    for rows in tables {
        rows.write(tx).await?;
    }
    sqlx::query!("update competitions set rehearsal_of = current_competition() where id = $1", rehearsal as _)
        .execute(tx.conn())
        .await?;
    Ok(())
}

/// Adds the entries of another copy's audit log that this one lacks, after its own.
pub async fn extend_log(tx: &mut TenantTx, log: &Rows) -> sqlx::Result<()> {
    let (entry, revision) = ("step, actor, action, detail, made_at", tx.revision());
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
    log.run(tx, append).await
}
