use serde::Serialize;
use utoipa::ToSchema;

use crate::kernel::db::TenantTx;
use crate::kernel::error::Result;

#[derive(Default, Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct ImportReport {
    pub full_name: String,
    /// What the competition now holds, in words.
    pub contents: String,
    /// Saved results that their marks do not give under our rules. They are kept as published.
    pub differences: Vec<String>,
    /// What had to be left out or adjusted.
    pub notes: Vec<String>,
    /// Paths in the file that nothing was read from.
    pub unknown_fields: Vec<String>,
    /// Whose photo was at which address. None is fetched.
    pub photos: Vec<String>,
}

impl ImportReport {
    pub(super) async fn count(&mut self, tx: &mut TenantTx) -> Result<()> {
        let row = sqlx::query!(
            r#"select full_name, (select count(*) from people) as "dancers!",
                      (select count(*) from entries) as "entries!",
                      (select count(*) from events) as "events!", (select count(*) from rounds) as "rounds!",
                      (select count(*) from cards) as "cards!"
               from competitions where id = current_competition()"#
        );
        let row = row.fetch_one(tx.conn()).await?;
        let counts = [
            (row.dancers, "dancer", "dancers"),
            (row.entries, "entry", "entries"),
            (row.events, "event", "events"),
            (row.rounds, "round", "rounds"),
            (row.cards, "card", "cards"),
        ];
        self.full_name = row.full_name;
        self.contents = ballroom::text::listed(
            counts.map(|(count, one, many)| format!("{count} {}", if count == 1 { one } else { many })),
        );
        Ok(())
    }
}
