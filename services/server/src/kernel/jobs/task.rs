use serde::{Deserialize, Serialize};

use crate::kernel::ids::{AccountId, CompetitionId, InvitationId, LinkId, PayerId, PhotoId, TicketId};
use crate::kernel::mail::Letter;

/// A queued job. Each can safely be done twice, and holds no secret.
#[derive(Debug, Serialize, Deserialize)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Task {
    Send {
        letter: Letter,
    },
    /// Mails a link about an account.
    SendTicket {
        ticket: TicketId,
    },
    /// Mails an invitation. The text is written only when it is sent, since its link is a secret.
    Invite {
        competition: CompetitionId,
        invitation: InvitationId,
    },
    /// Mails a message that ends in a sign-in link.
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
    /// Queues a letter to each admin.
    ClaimWaits {
        competition: CompetitionId,
    },
    /// Gives an account's new address to the people that it acts for. The database queues it.
    FollowAddress {
        account: AccountId,
    },
    /// Advances a simulation, and repeats each second for as long as that run lasts.
    Simulate {
        competition: CompetitionId,
        run: i64,
    },
    /// Deletes a photo, unless it is in use by then.
    RemovePhoto {
        competition: CompetitionId,
        photo: PhotoId,
    },
    /// Deletes a competition for good, unless it has been restored by then.
    Purge {
        competition: CompetitionId,
    },
    RemoveAllPhotos {
        competition: CompetitionId,
    },
}
