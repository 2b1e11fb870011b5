//! The serving role's settings, and whether its connections keep what we rely on.

use anyhow::{Context, bail};
use sqlx::postgres::PgConnectOptions;
use sqlx::{AssertSqlSafe, Connection, Executor, PgConnection};

const SETTINGS: [&str; 6] = [
    // Compiling a plan takes longer than any of our queries does.
    "jit=off",
    // Planning a query takes several times as long as running it, so each is planned once.
    "plan_cache_mode=force_generic_plan",
    // The planner is told that a competition fills its tables, and would scan the others' rows too.
    "enable_seqscan=off",
    // A node that is frozen or cut off must not keep a competition locked.
    "idle_in_transaction_session_timeout=60s",
    "lock_timeout=30s",
    "statement_timeout=300s",
];

/// Makes the settings the role's own. A pooler refuses them as options of a connection, and would not keep a `set`.
pub async fn store_settings(conn: &mut PgConnection) -> anyhow::Result<()> {
    let stored = sqlx::query_scalar!(
        r#"select coalesce(rolconfig @> $1::text[], false) as "stored!" from pg_roles where rolname = current_user"#,
        &SETTINGS[..] as _
    );
    if !stored.fetch_one(&mut *conn).await? {
        // This connection takes them too, since a pooler will hand it on.
        let statements = SETTINGS.map(|setting| {
            let setting = setting.replacen('=', " = '", 1) + "'";
            format!("alter role current_user set {setting}; set {setting};")
        });
        let script = format!("select pg_advisory_xact_lock(hashtext('floorcraft.settings')); {}", statements.concat());
        conn.execute(AssertSqlSafe(script)).await.context("cannot store the serving role's settings")?;
    }
    Ok(())
}

/// Refuses a pooler that hands each transaction to any connection, without the statements that were prepared on another.
pub async fn require_prepared_statements(conn: &mut PgConnection, options: &PgConnectOptions) -> anyhow::Result<()> {
    let probe = async |conn: &mut PgConnection| sqlx::query("select $1::integer").bind(1).execute(conn).await;
    let attempt = async {
        probe(conn).await?;
        // One of them takes the pooler's connection on which the statement was prepared. It may have just opened a spare.
        let mut others = [PgConnection::connect_with(options).await?, PgConnection::connect_with(options).await?];
        for other in &mut others {
            other.execute("begin").await?;
        }
        // Outside a transaction, sqlx would prepare it again and say nothing.
        let mut tx = conn.begin().await?;
        probe(&mut tx).await?;
        tx.rollback().await?;
        for mut other in others {
            other.execute("rollback").await?;
            other.close().await?;
        }
        Ok(())
    };
    match attempt.await {
        // The statement does not exist, or another client's has its name.
        Err(sqlx::Error::Database(error)) if matches!(error.code().as_deref(), Some("26000" | "42P05")) => bail!(
            "DATABASE_URL leads to a pooler that loses prepared statements. Use its session mode, or PgBouncer 1.21 or \
             later with max_prepared_statements above 0, or the database's own address"
        ),
        outcome => Ok(outcome?),
    }
}
