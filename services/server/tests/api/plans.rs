//! One competition's queries never read through another's rows, however many there are.

use floorcraft::node::S3Args;
use sqlx::{AssertSqlSafe, PgConnection, Row};

use crate::support::json::Value;
use crate::support::node::Node;
use crate::support::{items, text};

/// Each checked query of the server's, with the number of its parameters.
fn checked_queries() -> Vec<(String, usize)> {
    let files = std::fs::read_dir(concat!(env!("CARGO_MANIFEST_DIR"), "/../../.sqlx")).unwrap();
    let described = files.map(|file| serde_json::from_slice(&std::fs::read(file.unwrap().path()).unwrap()).unwrap());
    let query = |json: Value| (text(&json["query"]).to_owned(), items(&json["describe"]["parameters"]["Left"]).len());
    described.map(query).filter(|(sql, _)| !sql.starts_with("set ")).collect()
}

async fn plan_of(db: &mut PgConnection, sql: &str, parameters: usize) -> Value {
    let nulls = if parameters == 0 { String::new() } else { format!("({})", vec!["null"; parameters].join(", ")) };
    let script =
        format!("prepare planned as {sql}\n; explain (format json) execute planned {nulls}; deallocate planned");
    let rows = sqlx::raw_sql(AssertSqlSafe(script)).fetch_all(db).await.unwrap();
    rows[0].get::<Value, _>(0)[0]["Plan"].clone()
}

/// The tables that a plan scans without first narrowing them to one competition by an index.
fn scanned_whole(plan: &Value) -> Vec<&str> {
    let mut conditions = ["Index Cond", "Recheck Cond"].iter().filter_map(|by| plan.get(by));
    let is_narrowed = conditions.any(|condition| text(condition).contains("competition_id"));
    let own =
        plan.get("Relation Name").map(text).filter(|_| text(&plan["Node Type"]).ends_with("Scan") && !is_narrowed);
    plan.get("Plans").into_iter().flat_map(items).flat_map(scanned_whole).chain(own).collect()
}

/// The queries that would read a table of every competition's rows from end to end.
async fn unnarrowed(db: &mut PgConnection) -> Vec<String> {
    let isolated = sqlx::query_scalar("select relname::text from pg_class where relrowsecurity");
    let isolated: Vec<String> = isolated.fetch_all(&mut *db).await.unwrap();
    let mut found = Vec::new();
    for (sql, parameters) in checked_queries() {
        let plan = plan_of(db, &sql, parameters).await;
        if scanned_whole(&plan).iter().any(|table| isolated.iter().any(|name| name == table)) {
            found.push(sql);
        }
    }
    found
}

/// A plan is made once, perhaps while the tables are as small as this, and kept as they grow.
#[tokio::test]
async fn every_query_reaches_a_competitions_rows_by_an_index() {
    let node = Node::working(None, &S3Args::default()).await;
    node.competition().await.event("Gold Jive", 10).await;
    sqlx::raw_sql("analyze").execute(&mut node.as_owner().await).await.unwrap();
    let mut db = node.database.pool.acquire().await.unwrap().detach();
    assert_eq!(unnarrowed(&mut db).await, [""; 0]);

    sqlx::raw_sql("set enable_seqscan = on").execute(&mut db).await.unwrap();
    assert!(unnarrowed(&mut db).await.len() > 100, "left to itself, the planner reads small tables whole");
}
