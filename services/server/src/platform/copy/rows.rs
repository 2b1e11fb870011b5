use sqlx::AssertSqlSafe;

use crate::kernel::db::TenantTx;

/// Rows of one table, as JSON objects, one on each line. Ids are copied as they are, since every key includes the
/// competition.
#[derive(Clone)]
pub struct Rows {
    pub table: &'static str,
    /// The columns that are written. Any other gets its default.
    pub columns: Vec<String>,
    pub lines: String,
}

impl Rows {
    /// All of the competition's rows in a table, with every column but `competition_id`.
    pub async fn read(tx: &mut TenantTx, table: &'static str) -> sqlx::Result<Self> {
        let columns = sqlx::query_scalar!(
            r#"select attname::text as "column!" from pg_attribute
               where attrelid = $1::text::regclass and attnum > 0 and not attisdropped and attname <> 'competition_id'"#,
            table
        );
        let columns = columns.fetch_all(tx.conn()).await?;
        let key = if table == "competitions" { "id" } else { "competition_id" };
        let source = format!("select * from {table} where {key} = current_competition()");
        Self::select(tx, table, columns, &source, &[]).await
    }

    /// Some columns of the query `source`, sorted by the expressions in `order`.
    pub async fn select(
        tx: &mut TenantTx,
        table: &'static str,
        columns: Vec<String>,
        source: &str,
        order: &[String],
    ) -> sqlx::Result<Self> {
        let order = if order.is_empty() { String::new() } else { format!("order by {}", order.join(", ")) };
        let query = format!(
            "select coalesce(string_agg(to_json(one_row)::text || E'\\n', '' {order}), '')
             from (select {} from ({source}) as source_rows) as one_row",
            columns.join(", "),
        );
        let lines = sqlx::query_scalar(AssertSqlSafe(query)).fetch_one(tx.conn()).await?;
        Ok(Self { table, columns, lines })
    }

    pub fn without(mut self, columns: &[&str]) -> Self {
        self.columns.retain(|column| !columns.contains(&column.as_str()));
        self
    }

    /// Adds the rows to the competition. Its listing and its profile exist from the start, so those are replaced.
    pub async fn write(&self, tx: &mut TenantTx) -> sqlx::Result<()> {
        let (table, columns) = (self.table, self.columns.join(", "));
        if table == "competitions" {
            let update =
                |rows| format!("update competitions set ({columns}) = ({rows}) where id = current_competition()");
            return self.run(tx, update).await;
        }
        if table == "profiles" {
            sqlx::query!("delete from profiles").execute(tx.conn()).await?;
        }
        let insert = |rows| {
            format!(
                "insert into {table} (competition_id, {columns}) select current_competition(), * from ({rows}) as copied"
            )
        };
        self.run(tx, insert).await
    }

    /// Runs the SQL that `statement` builds around a query which selects these rows.
    pub(super) async fn run(&self, tx: &mut TenantTx, statement: impl FnOnce(String) -> String) -> sqlx::Result<()> {
        let statement = statement(format!(
            "select {} from unnest($1::text[]) as given (one_line),
                            jsonb_populate_record(null::{}, one_line::jsonb) as one_row",
            self.columns.join(", "),
            self.table,
        ));
        let lines: Vec<&str> = self.lines.lines().collect();
        sqlx::query(AssertSqlSafe(statement)).bind(lines).execute(tx.conn()).await.map(drop)
    }
}
