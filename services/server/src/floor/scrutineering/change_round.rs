use super::sheet::{RoundSheet, sheet};
use crate::identity::roles::can;
use crate::identity::staff::Staff;
use crate::kernel::error::Result;
use crate::kernel::http::Json;
use crate::kernel::ids::RoundId;
use crate::kernel::operation::Operation;

/// Changes a round and answers with its sheet. The sheet has marks, so the permission must allow seeing them.
pub async fn change_round<P: can::SeeMarks>(
    staff: &Staff<P>,
    round: RoundId,
    change: impl AsyncFnOnce(&mut Operation) -> Result<()>,
) -> Result<Json<RoundSheet>> {
    staff.write(change).await?;
    sheet(&mut staff.read().await?, round).await.map(Json)
}
