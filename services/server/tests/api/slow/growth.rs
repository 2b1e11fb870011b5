//! The database's work grows as the entries do, whatever its connections planned for before.

use floorcraft::node::S3Args;
use sqlx::Connection;
use sqlx::postgres::PgConnection;

use crate::support::competition::HEADER;
use crate::support::json::json;
use crate::support::node::Node;

const COUPLES_IN_EVENT: usize = 25;

async fn enter_and_generate(node: &Node, entries: usize) {
    let cup = node.competition().await;
    let rows: String = (0..entries)
        .map(|at| (at / COUPLES_IN_EVENT, 1_001 + at % (entries / 10).max(COUPLES_IN_EVENT)))
        .map(|(event, n)| format!("Silver Jive {event},{n},Lead,No{n},College {},Follow,No{n},\n", n % 40))
        .collect();
    assert_eq!(cup.admin.upload("entries/import", format!("{HEADER}{rows}")).await.ok()["entriesAdded"], entries);
    cup.admin.post("schedule/generate", json!({})).await.ok();
}

/// The rows of competitions' tables that have ever been read. A connection reports its last counts when it ends.
async fn rows_read(node: &Node) -> f64 {
    let mut db = PgConnection::connect_with(&node.database.pool.connect_options()).await.unwrap();
    let end_the_others = "select pg_terminate_backend(pid, 60000) from pg_stat_activity
                          where datname = current_database() and usename = current_user and pid <> pg_backend_pid()";
    sqlx::raw_sql(end_the_others).execute(&mut db).await.unwrap();
    let read =
        "select sum(seq_tup_read + (select sum(idx_tup_read) from pg_stat_user_indexes where relid = t.relid))::float8
                from pg_stat_user_tables t join pg_class on pg_class.oid = relid where relrowsecurity";
    sqlx::query_scalar(read).fetch_one(&mut db).await.unwrap()
}

#[tokio::test]
async fn an_entry_costs_no_more_among_many_in_a_database_that_was_analyzed_while_tiny() {
    let mut for_each_entry = Vec::new();
    for entries in [2_000, 8_000] {
        let node = Node::working(None, &S3Args::default()).await;
        enter_and_generate(&node, 20).await;
        sqlx::raw_sql("vacuum analyze").execute(&mut node.as_owner().await).await.unwrap();
        enter_and_generate(&node, 20).await;
        enter_and_generate(&node, entries).await;
        for_each_entry.push(rows_read(&node).await / entries as f64);
    }
    let [among_few, among_many] = for_each_entry[..] else { unreachable!() };
    assert!(among_few > 1.0 && among_many < 1.2 * among_few, "{among_few} rows for each entry, and then {among_many}");
}
