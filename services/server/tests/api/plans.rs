//! One competition's queries never read through another's rows, however many there are.

use serde_json::Value;
use sqlx::{AssertSqlSafe, PgConnection, Row};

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
    rows[0].get::<Value, _>(0)[0]["Plan"].take()
}

/// The tables that a plan scans without first narrowing them to one competition by an index.
fn scanned_whole(plan: &Value) -> Vec<&str> {
    let is_narrowed = ["Index Cond", "Recheck Cond"].iter().any(|by| plan[by].to_string().contains("competition_id"));
    let own = plan["Relation Name"].as_str().filter(|_| text(&plan["Node Type"]).ends_with("Scan") && !is_narrowed);
    plan["Plans"].as_array().into_iter().flatten().flat_map(scanned_whole).chain(own).collect()
}

#[tokio::test]
async fn every_query_reaches_a_competitions_rows_by_an_index() {
    let node = Node::start().await;
    let mut db = node.database.pool.acquire().await.unwrap();
    let isolated = sqlx::query_scalar("select relname::text from pg_class where relrowsecurity");
    let isolated: Vec<String> = isolated.fetch_all(&mut *db).await.unwrap();
    let queries = checked_queries();
    assert!(queries.len() > 300 && isolated.len() > 30);

    for (sql, parameters) in queries {
        let plan = plan_of(&mut db, &sql, parameters).await;
        let mut whole = scanned_whole(&plan);
        whole.retain(|table| isolated.iter().any(|name| name == table));
        assert_eq!(whole, [""; 0], "{sql}");
    }
}
