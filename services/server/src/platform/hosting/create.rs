use crate::competition::competitions::{self, Kind};
use crate::floor::{schedule, screens};
use crate::kernel::error::Result;
use crate::kernel::operation::{Actor, Operation, Store};

/// Begins a competition with one floor and one screen. It exists once the caller commits the operation.
pub async fn create_competition(
    store: &Store,
    actor: Actor,
    slug: &str,
    full_name: &str,
    kind: Kind,
) -> Result<Operation> {
    let mut op = competitions::begin_competition(store, actor, slug, full_name, kind).await?;
    schedule::add_first_floor(&mut op).await?;
    screens::add_first_screen(&mut op).await?;
    Ok(op)
}
