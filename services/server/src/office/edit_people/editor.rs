//! Who may change which of a person's details.

use ballroom::spelling;

use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::operation::Actor;
use crate::roster::addresses;
use crate::roster::entrant::ActingFor;
use crate::roster::people::{AddressOrigin, AddressSource, Person};

#[derive(Clone, Copy, PartialEq)]
pub enum Editor {
    Admin,
    /// Unproven if they rest only on an address that a captain wrote.
    Dancer {
        is_proven: bool,
    },
    Captain {
        dancer_took_over: bool,
    },
    /// The dancer who entered them, until they take over.
    Partner {
        is_captain: bool,
    },
}

impl Editor {
    pub async fn of(tx: &mut TenantTx, acting_for: &ActingFor, person: &Person) -> Result<Self> {
        let refusal = || Error::forbidden("This is for the dancer, their captain or an organizer.");
        Self::find(tx, acting_for, person).await?.ok_or_else(refusal)
    }

    pub async fn find(tx: &mut TenantTx, acting_for: &ActingFor, person: &Person) -> Result<Option<Self>> {
        Ok(if acting_for.admin {
            Some(Self::Admin)
        } else if acting_for.is(person) {
            Some(Self::Dancer { is_proven: acting_for.proven.contains(&person.id) })
        } else if acting_for.leads(person.school_id) {
            Some(Self::Captain { dancer_took_over: addresses::is_taken_over(tx, person.id).await? })
        } else {
            acting_for.entered(tx, person).await?.then_some(Self::Partner { is_captain: acting_for.is_captain })
        })
    }

    pub fn may_change(self, old: &Person, new: &Person, field: &str) -> bool {
        match (field, self) {
            (_, Self::Admin) => true,
            // Another name is a change of partner. Others may have chosen this one since.
            ("firstName" | "lastName", Self::Partner { .. }) => {
                spelling::is_mended([&old.first_name, &old.last_name], [&new.first_name, &new.last_name])
            }
            ("firstName" | "lastName" | "school" | "category" | "levels" | "pronunciation", _) => true,
            ("email", Self::Dancer { .. }) => old.email.is_none(),
            ("email", Self::Captain { dancer_took_over }) => {
                !dancer_took_over && (old.email.is_none() || old.has_secondhand_address())
            }
            ("email", Self::Partner { .. }) | ("waiverAcceptedAt", Self::Dancer { .. }) => true,
            _ => false,
        }
    }

    /// The origin of an address that this editor writes.
    pub fn origin(self, actor: Actor) -> AddressOrigin {
        let source = match self {
            Self::Admin => AddressSource::Organizer,
            Self::Dancer { is_proven: true } => return AddressOrigin::OWN,
            Self::Dancer { .. } => AddressSource::Captain,
            Self::Captain { .. } | Self::Partner { is_captain: true } => AddressSource::Captain,
            Self::Partner { .. } => AddressSource::Partner,
        };
        AddressOrigin { source, writer: actor.id() }
    }
}
