//! The entry form, as it is sent and as it is stored while it waits.

use ballroom::DanceRole;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use crate::kernel::ids::{EventId, PersonId};
use crate::kernel::input::List;
use crate::roster::people::Details;

pub const MOST_PARTNERS: usize = 20;
/// With all partners together.
pub const MOST_EVENTS: usize = 200;

type Partnerships = List<FormPartnership, MOST_PARTNERS>;
type ChosenEvents = List<EventId, MOST_EVENTS>;

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct EntryForm {
    /// The id of a dancer who has registered already. Give this or `dancer`.
    pub person_id: Option<PersonId>,
    pub dancer: Option<Details>,
    #[schema(value_type = Partnerships)]
    pub partnerships: Vec<FormPartnership>,
    pub accepts_waiver: Option<bool>,
    /// Which of the quote's `dancerMatches` the new `dancer` is.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub same_as: Option<PersonId>,
    /// That the new `dancer` is none of them. A captain or an admin who enters a teammate's namesake must say so.
    #[serde(skip_serializing_if = "Option::is_none")]
    pub someone_else: Option<bool>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct FormPartnership {
    /// The dancer's own role.
    pub role: DanceRole,
    pub partner: Partner,
    #[schema(value_type = ChosenEvents)]
    pub event_ids: Vec<EventId>,
}

#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(tag = "kind", rename_all = "camelCase")]
pub enum Partner {
    Tba,
    #[serde(rename_all = "camelCase")]
    Known {
        person_id: PersonId,
    },
    /// A partner who is typed in. They are someone on the list only if both the name and the address are theirs.
    New {
        dancer: Details,
    },
}
