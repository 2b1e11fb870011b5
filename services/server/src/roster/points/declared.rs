//! Results from elsewhere, on the dancer's own word.

use std::collections::BTreeSet;

use ballroom::dance::{self, Style};
use ballroom::points::{Depth, Earning};
use ballroom::profile_level::ProfileLevel;
use chrono::NaiveDate;
use serde::{Deserialize, Serialize};
use sqlx::PgExecutor;
use sqlx::types::Json;
use utoipa::ToSchema;

use crate::kernel::error::{Error, Result};
use crate::kernel::idempotency;
use crate::kernel::ids::{AccountId, Id, ResultId};
use crate::kernel::input::{Count, Line, List, Name, OptionalName, Stored, check_year};
use crate::kernel::operation::Store;

const MOST_RESULTS: i64 = 1_000;
const MOST_DANCES: usize = 10;

type Dances = List<Line<40>, MOST_DANCES>;

#[derive(Serialize, Deserialize, ToSchema)]
pub struct DeclaredResult {
    pub competition: Name,
    pub date: NaiveDate,
    pub style: Style,
    pub level: ProfileLevel,
    pub dances: Dances,
    /// In a tie, the better place.
    pub place: Count<1, 500>,
    pub depth: Depth,
    pub partner: Option<OptionalName>,
}

impl DeclaredResult {
    pub fn earning(&self) -> Earning {
        Earning {
            style: self.style,
            level: self.level,
            dances: self.dances.clone().into_strings(),
            place: self.place.get(),
            depth: self.depth,
        }
    }

    fn checked(self, today: NaiveDate) -> Result<Self> {
        check_year("date", Some(self.date))?;
        if self.date.pred_opt() > Some(today) {
            return Err(Error::invalid("date", "That date is still to come."));
        }
        let dances: Vec<String> = self.dances.iter().map(|name| dance::canonical_name(name)).collect();
        if dances.is_empty() || dances.iter().collect::<BTreeSet<_>>().len() < dances.len() {
            return Err(Error::invalid("dances", format!("Name from 1 to {MOST_DANCES} dances, each once.")));
        }
        Ok(Self {
            dances: Dances::read("dances", &dances)?,
            partner: self.partner.filter(|partner| !partner.is_empty()),
            ..self
        })
    }
}

pub async fn declare(store: &Store, account: AccountId, result: DeclaredResult) -> Result<()> {
    let added = sqlx::query!(
        "insert into declared_results (id, account_id, result)
         select $1, $2, $3 from declared_results where account_id = $2 having count(*) < $4",
        *ResultId::random(),
        *account,
        Json(result.checked(store.clock.now().date_naive())?) as _,
        MOST_RESULTS
    );
    let mut tx = store.pool().begin().await?;
    idempotency::record(&mut tx, store.clock.now()).await?;
    match added.execute(&mut *tx).await?.rows_affected() {
        0 => Err(Error::conflict(
            "limit_reached",
            format!("A record has {MOST_RESULTS} results from elsewhere at most."),
        )),
        _ => Ok(tx.commit().await?),
    }
}

pub async fn retract(store: &Store, account: AccountId, id: ResultId) -> Result<()> {
    let removed =
        sqlx::query!("delete from declared_results where id = $1 and account_id = $2 returning id", *id, *account);
    removed.fetch_optional(&store.pool()).await?.map(drop).ok_or_else(|| Error::not_found("result"))
}

pub struct Declared {
    pub id: ResultId,
    pub account_id: AccountId,
    pub result: Stored<DeclaredResult>,
}

pub async fn declared_by(db: impl PgExecutor<'_>, accounts: &[AccountId]) -> Result<Vec<Declared>> {
    let declared = sqlx::query_as!(
        Declared,
        r#"select id, account_id, result as "result: _" from declared_results where account_id = any($1)"#,
        accounts as _
    );
    Ok(declared.fetch_all(db).await?)
}
