//! What a school earns for each place in a final.

use serde_json::json;

use crate::kernel::audit::Action;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::input::{Count, List};
use crate::kernel::operation::{Operation, Touched};

const MOST_PLACES: usize = 12;
const MOST_POINTS: u32 = 1_000;

pub type PointsByPlace = List<Count<0, MOST_POINTS>, MOST_PLACES>;

pub async fn school_points(tx: &mut TenantTx) -> Result<Vec<u32>> {
    let points = sqlx::query_scalar!("select school_points from profiles").fetch_one(tx.conn()).await?;
    Ok(points.into_iter().map(i32::unsigned_abs).collect())
}

pub async fn set_school_points(op: &mut Operation, points: &[u32]) -> Result<()> {
    if !(1..=MOST_PLACES).contains(&points.len()) || points.iter().any(|&points| points > MOST_POINTS) {
        return Err(Error::invalid(
            "points",
            format!("Give points for 1 to {MOST_PLACES} places, each from 0 to {MOST_POINTS}."),
        ));
    }
    if !points.is_sorted_by(|better, worse| better >= worse) {
        return Err(Error::invalid("points", "A place cannot earn more than the one ahead of it."));
    }
    if school_points(op).await? != points {
        let points: Vec<i32> = points.iter().map(|&points| points as i32).collect();
        sqlx::query!("update profiles set school_points = $1", &points).execute(op.conn()).await?;
        op.touch(Touched::Competition);
        op.audit(Action::SchoolPointsSet, json!({ "points": points }));
    }
    Ok(())
}
