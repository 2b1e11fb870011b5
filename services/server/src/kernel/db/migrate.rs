//! The two roles. The owner migrates and can see every row; the serving role never can.

use anyhow::{Context, bail, ensure};
use sqlx::migrate::Migrator;
use sqlx::postgres::PgConnectOptions;
use sqlx::{AssertSqlSafe, Connection, PgConnection};

use super::session;

/// Tables whose rows the serving role can add but never change or remove. A ledger line can still be
/// voided, and follows a merge.
const APPEND_ONLY: &str = "cards, card_reviews, results, audit_log, ledger";

static MIGRATOR: Migrator = sqlx::migrate!("../../migrations");

/// Applies the migrations and sets up the serving role. Safe to run from several nodes at once.
pub async fn run(owner: &PgConnectOptions, serving_login: &str, password: Option<&str>) -> anyhow::Result<()> {
    let mut conn = PgConnection::connect_with(owner).await.context("cannot connect as the database's owner")?;
    ensure!(owner.get_username() != serving_login, "DATABASE_URL and DATABASE_OWNER_URL must name different roles");

    // Held until the connection closes. PostgreSQL fails concurrent grants on one table.
    sqlx::raw_sql("select pg_advisory_lock(hashtext('floorcraft.migrate'))").execute(&mut conn).await?;
    // An attribute is never inherited, so only the role's own count.
    let role = sqlx::query!(
        r#"select rolname::text as "name!", rolsuper or rolbypassrls as "sees_every_row!" from pg_roles
           where rolname = current_user"#
    );
    let role = role.fetch_one(&mut conn).await?;
    if !role.sees_every_row {
        let_owner_in(&mut conn).await?;
        let applied = applied(&mut conn).await;
        for migration in MIGRATOR.iter().filter(|migration| !applied.contains(&migration.version)) {
            MIGRATOR.run_to(migration.version, &mut conn).await.context("cannot migrate the database")?;
            let_owner_in(&mut conn).await?;
        }
    }
    MIGRATOR.run(&mut conn).await.context("cannot migrate the database")?;

    let serving_role = role_of(serving_login, owner.get_username(), &role.name);
    let statements = sqlx::query_scalar!(
        r#"select format(
               case when exists (select from pg_roles where rolname = $1::text) then ''
                    else 'create role %1$I login password %2$L;' end
               || 'grant usage on schema public to %1$I;
                   grant select, insert, update, delete on all tables in schema public to %1$I;
                   revoke update, delete on %3$s from %1$I;
                   grant update (school_id, person_id, voided_at) on ledger to %1$I;
                   revoke insert, update, delete on _sqlx_migrations from %1$I',
               $1::text, $2::text, $3::text
           ) as "statements!""#,
        serving_role,
        password,
        APPEND_ONLY,
    )
    .fetch_one(&mut conn)
    .await?;
    sqlx::raw_sql(AssertSqlSafe(statements)).execute(&mut conn).await.context("cannot set up the serving role")?;
    Ok(conn.close().await?)
}

/// Gives the owner a policy of its own on each table, without which a migration would silently skip every competition's
/// rows. Some hosts cannot give it `BYPASSRLS`.
async fn let_owner_in(conn: &mut PgConnection) -> anyhow::Result<()> {
    let statements = sqlx::query_scalar!(
        "select string_agg(format('create policy owner on %s to current_user using (true);', oid::regclass), '')
         from pg_class c where relforcerowsecurity and relnamespace = 'public'::regnamespace
           and not exists (select from pg_policy where polrelid = c.oid and polname = 'owner')"
    );
    if let Some(statements) = statements.fetch_one(&mut *conn).await? {
        sqlx::raw_sql(AssertSqlSafe(statements)).execute(conn).await.context("cannot let the owner see every row")?;
    }
    Ok(())
}

/// The role behind a login. Supabase's pooler adds its project to each, as in `floorcraft.PROJECT`.
fn role_of<'a>(login: &'a str, owner_login: &str, owner_role: &str) -> &'a str {
    owner_login.strip_prefix(owner_role).and_then(|added| login.strip_suffix(added)).unwrap_or(login)
}

async fn applied(conn: &mut PgConnection) -> Vec<i64> {
    // Not a checked query, since the table is missing until the first migration.
    sqlx::query_scalar("select version from _sqlx_migrations where success").fetch_all(conn).await.unwrap_or_default()
}

/// Refuses a serving role that could see across competitions, and a schema that is behind.
pub async fn check(serving: &PgConnectOptions) -> anyhow::Result<()> {
    let mut conn = PgConnection::connect_with(serving).await.context("cannot connect to the database")?;
    session::require_prepared_statements(&mut conn, serving).await?;
    if bypasses_row_security(&mut conn).await? || owns_tables(&mut conn).await? {
        bail!(
            "the role {} in DATABASE_URL could bypass row-level security. Put it in DATABASE_OWNER_URL, name a new \
             role and its password in DATABASE_URL, and run `floorcraft migrate` to create that role",
            serving.get_username()
        );
    }
    session::store_settings(&mut conn).await?;
    let applied = applied(&mut conn).await;
    ensure!(
        MIGRATOR.iter().all(|migration| applied.contains(&migration.version)),
        "the database is not up to date. Set DATABASE_OWNER_URL and run `floorcraft migrate`"
    );
    Ok(conn.close().await?)
}

async fn bypasses_row_security(conn: &mut PgConnection) -> sqlx::Result<bool> {
    sqlx::query_scalar!(
        r#"select exists (
               select from pg_roles where (rolsuper or rolbypassrls) and pg_has_role(oid, 'member')
           ) as "bypasses!""#
    )
    .fetch_one(conn)
    .await
}

/// Whether the role owns a table with row-level security, and so could switch its policies off.
async fn owns_tables(conn: &mut PgConnection) -> sqlx::Result<bool> {
    sqlx::query_scalar!(
        r#"select exists (select from pg_class where relrowsecurity and pg_has_role(relowner, 'member')) as "owns!""#
    )
    .fetch_one(conn)
    .await
}

#[cfg(test)]
mod tests {
    use super::role_of;

    #[test]
    fn a_poolers_suffix_is_no_part_of_a_role() {
        assert_eq!(role_of("floorcraft.abc", "postgres.abc", "postgres"), "floorcraft");
        assert_eq!(role_of("floor.craft", "owner", "owner"), "floor.craft");
    }
}
