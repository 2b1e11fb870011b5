use uuid::Uuid;

use crate::kernel::ids::{EventId, OfficialId, RoundId};

/// What an operation changed.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Touched {
    Competition,
    /// The event itself, or which rounds it has.
    Event(EventId),
    Round(RoundId),
    /// Only the round's cards, which the public and other judges never hear of.
    Cards(RoundId),
    /// A judge's cards, changed by someone other than that judge.
    CardsOf(OfficialId),
    /// Who has checked in, which only the deck hears of.
    CheckIns(RoundId),
    /// The floors, the intervals, or where any item stands.
    Order,
    Moved(RoundId),
    Times,
    /// Now and next. `Times` and `Order` imply it.
    Agenda,
    Screens,
    Couples,
    Officials,
    Programme,
    Terms,
    Everything,
    /// Access was revoked for a session, account, token or judge, or for everyone in the competition.
    Revoked(Uuid),
}
