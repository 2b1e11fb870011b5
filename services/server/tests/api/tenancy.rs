use floorcraft::node::Config;
use sqlx::{AssertSqlSafe, PgConnection};

use crate::support::node::Node;

/// Every other table is a competition's. Adding one here is a decision to share its rows.
const PLATFORM_TABLES: &[&str] = &[
    "_sqlx_migrations",
    "accounts",
    "attempt_counts",
    "borrowings",
    "competition_requests",
    "competitions",
    "completed_requests",
    "database_run",
    "declared_results",
    "identities",
    "jobs",
    "mail_queue",
    "openings",
    "person_addresses",
    "person_links",
    "released_placings",
    "revision_heads",
    "second_factors",
    "sessions",
    "tickets",
];

const TENANT_POLICY: &str = "(competition_id = ( SELECT current_competition() AS current_competition))";

/// Each way in which the catalogue shows that a competition's rows could reach another.
async fn breaches(db: &mut PgConnection) -> Vec<String> {
    sqlx::query_scalar(
        "with relations as (
             select c.*, (select attnum from pg_attribute where attrelid = c.oid and attname = 'competition_id') as tenant
             from pg_class c
             where relnamespace = 'public'::regnamespace and relkind in ('r', 'p', 'v', 'm') and relname <> all($1)
         )
         select relname || ' has no forced row-level security' from relations
         where relkind <> 'v' and not (relrowsecurity and relforcerowsecurity)
         union all select relname || ' has other policies than the tenant''s' from relations r
         where relkind <> 'v' and array(
             select pg_get_expr(polqual, polrelid) || coalesce(pg_get_expr(polwithcheck, polrelid), '')
             from pg_policy where polrelid = r.oid
         ) <> array[$2]
         union all select relname || ' reads as its owner' from relations
         where relkind = 'v' and not coalesce('security_invoker=true' = any(reloptions), false)
         union all select indexrelid::regclass || ' is unique across competitions' from relations r
         join pg_index on indrelid = r.oid where indisunique and not coalesce(tenant = any(indkey), false)
         union all select conname || ' can point into another competition' from relations r
         join pg_constraint on conrelid = r.oid
         where confrelid in (select oid from relations) and not coalesce(tenant = any(conkey), false)
         order by 1",
    )
    .bind(PLATFORM_TABLES)
    .bind(TENANT_POLICY)
    .fetch_all(db)
    .await
    .unwrap()
}

#[tokio::test]
async fn every_competition_table_has_forced_row_level_security() {
    let node = Node::start().await;
    let mut db = node.as_owner().await;
    assert_eq!(breaches(&mut db).await, [""; 0]);

    let careless =
        "begin; create table notes (competition_id uuid, id uuid primary key, reply_to uuid references notes);
                    create view all_notes as select * from notes";
    sqlx::raw_sql(careless).execute(&mut db).await.unwrap();
    assert_eq!(breaches(&mut db).await.len(), 5);
}

#[tokio::test]
async fn the_serving_role_sees_only_the_competition_that_it_names() {
    let node = Node::start().await;
    let (ours, theirs) = (node.competition().await, node.competition().await);
    ours.enter("Gold Jive", 1).await;
    theirs.enter("Gold Jive", 3).await;
    let mut db = node.database.pool.acquire().await.unwrap();
    let mut run = async |slug: &str, sql: &str| {
        let tenant = format!(
            "select set_config('floorcraft.competition', id::text, true) from competitions where slug = '{slug}'"
        );
        let outcome = sqlx::raw_sql(AssertSqlSafe(format!("{tenant}; {sql}"))).fetch_all(&mut *db).await;
        outcome.map(|rows| rows.len()).map_err(|error| error.to_string())
    };

    assert_eq!(run(&ours.slug, "select from couples").await, Ok(1 + 1));
    assert_eq!(run("nobody", "select from couples").await, Ok(0));
    let smuggle =
        format!("update people set competition_id = (select id from competitions where slug = '{}')", theirs.slug);
    assert!(run(&ours.slug, &smuggle).await.unwrap_err().contains("row-level security"));
    for sql in [
        "update cards set marks = '{}'",
        "delete from cards",
        "delete from audit_log",
        "delete from ledger",
        "update ledger set cents = 0",
        "update results set version = 9",
    ] {
        assert!(run(&ours.slug, sql).await.unwrap_err().contains("permission denied"), "{sql}");
    }
}

#[tokio::test]
async fn the_host_chooses_the_competition() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let shouting = format!("{}.:8080", cup.public.host.to_uppercase());
    assert_eq!(node.visitor(&shouting).get("competition").await.ok()["slug"], cup.slug);

    for host in
        ["localhost", "nobody.localhost", &format!("x.{}", cup.public.host), &format!("{}.example.test", cup.slug)]
    {
        let visitor = node.visitor(host).with("x-forwarded-host", &cup.public.host);
        visitor.get("competition").await.refused(404, "unknown_competition");
        for path in ["/healthz", "/readyz", "openapi.json"] {
            assert_eq!(visitor.get(path).await.status, 200);
        }
    }
}

#[tokio::test]
async fn a_configured_proxy_or_a_venue_can_choose_it_instead() {
    let node = Node::start().await;
    let cup = node.competition().await;
    let config = || Config::new("http://localhost".parse().unwrap());

    let proxied = Node::with(Config { trusted_proxies: vec!["127.0.0.0/8".parse().unwrap()], ..config() }).await;
    let forwarded =
        proxied.visitor("upstream").with("x-forwarded-host", &format!("forged.localhost, {}", cup.public.host));
    assert_eq!(forwarded.get("competition").await.ok()["slug"], cup.slug);

    let venue = Node::with(Config { only_competition: Some(cup.slug.clone()), ..config() }).await;
    assert_eq!(venue.visitor("scrutineers-laptop:8080").get("site").await.ok()["competition"], cup.slug);
}

/// Otherwise a large import among tiny competitions makes every lookup scan the competition.
#[tokio::test]
async fn the_planner_never_takes_a_competition_for_a_few_rows() {
    let node = Node::start().await;
    let guessed: Vec<String> = sqlx::query_scalar(
        "select relname::text from pg_attribute join pg_class c on c.oid = attrelid
         where relrowsecurity and attname = 'competition_id' and (attoptions is distinct from '{n_distinct=1}'
             or not exists (select from pg_trigger where tgrelid = c.oid and tgname = 'analyze_if_doubled'))",
    )
    .fetch_all(&mut node.as_owner().await)
    .await
    .unwrap();
    assert_eq!(guessed, [""; 0]);
}
