use serde::{Deserialize, Serialize};

use crate::kernel::ids::{CompetitionId, InvitationId, LinkId, PayerId, PhotoId, TicketId};
use crate::kernel::mail::Letter;

/// Each can safely be done twice, and holds no secret.
#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Task {
    Send {
        letter: Letter,
    },
    /// A link about an account.
    SendTicket {
        ticket: TicketId,
    },
    /// Written only when it is sent, since its link is a secret.
    Invite {
        competition: CompetitionId,
        invitation: InvitationId,
    },
    /// A letter that ends in a sign-in link.
    SendLink {
        competition: CompetitionId,
        link: LinkId,
        subject: String,
        text: String,
    },
    SendInvoice {
        competition: CompetitionId,
        payer: PayerId,
        to: String,
        name: String,
    },
    /// Comes back each second for as long as that run lasts.
    Simulate {
        competition: CompetitionId,
        run: i64,
    },
    /// Unless it is in use by then.
    RemovePhoto {
        competition: CompetitionId,
        photo: PhotoId,
    },
    /// Unless it has been restored by then.
    Purge {
        competition: CompetitionId,
    },
    RemoveAllPhotos {
        competition: CompetitionId,
    },
}
