//! The limits in docs/configuration.md, each tried one past and then exactly.

mod bodies;
mod fields;
mod rates;
mod rounds;
mod totals;

use sqlx::AssertSqlSafe;
use uuid::Uuid;

use crate::support::client::{Client, Reply};
use crate::support::competition::Competition;
use crate::support::json::Value;
use crate::support::node::Node;

#[derive(Clone, Copy, Debug)]
enum Side {
    Over,
    At,
}

/// The refusal comes first, so that the request after it shows that nothing of it was kept.
const SIDES: [Side; 2] = [Side::Over, Side::At];

impl Side {
    fn of(self, limit: usize) -> usize {
        match self {
            Self::Over => limit + 1,
            Self::At => limit,
        }
    }

    /// In letters of two bytes, since the limits count characters.
    fn text(self, limit: usize) -> String {
        "é".repeat(self.of(limit))
    }

    fn list(self, limit: usize, item: impl Fn(usize) -> Value) -> Value {
        (0..self.of(limit)).map(item).collect()
    }

    /// Over the limit, a refusal that says this. At it, success.
    #[track_caller]
    fn expect(self, what: &str, reply: Reply, says: &str) {
        let detail = reply.body.get("detail").and_then(Value::as_str).unwrap_or_default();
        let is_right = match self {
            Self::Over => matches!(reply.status, 409 | 413 | 422 | 429) && detail.contains(says),
            Self::At => reply.status < 300,
        };
        assert!(is_right, "{what}, {self:?} the limit “{says}”: {} {detail}", reply.status);
    }

    async fn check(self, client: &Client, cases: Vec<(&str, Value, &str)>) {
        for (request, body, says) in cases {
            self.expect(request, send(client, request, body).await, says);
        }
    }
}

/// Takes a request such as `PUT terms/waiver`.
async fn send(client: &Client, request: &str, body: Value) -> Reply {
    let (method, path) = request.split_once(' ').unwrap();
    Client::send(client.request(method.parse().unwrap(), path).json(&body)).await
}

async fn id_of(node: &Node, cup: &Competition) -> Uuid {
    let id = sqlx::query_scalar("select id from competitions where slug = $1").bind(&cup.slug);
    id.fetch_one(&node.database.pool).await.unwrap()
}

async fn as_owner(node: &Node, sql: String) {
    sqlx::raw_sql(AssertSqlSafe(sql)).execute(&mut node.as_owner().await).await.unwrap();
}

/// Adds rows until a table has `total`, so the node must have its database to itself. `values` can
/// use the row's number, `n`.
async fn fill(node: &Node, table: &str, total: usize, columns: &str, values: &str) {
    let numbers = format!("generate_series((select count(*) + 1 from {table}), {total}) n");
    as_owner(node, format!("insert into {table} ({columns}) select {values} from {numbers}")).await;
}
