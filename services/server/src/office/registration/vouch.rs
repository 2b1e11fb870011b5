//! Saying that an address is that of a dancer who was entered already.

use serde_json::json;

use super::identify::{filled_in, retyped};
use crate::competition::schools;
use crate::kernel::audit::Action;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::PersonId;
use crate::kernel::operation::{Actor, Operation};
use crate::office::edit_people::Editor;
use crate::office::notices;
use crate::roster::addresses;
use crate::roster::entrant::ActingFor;
use crate::roster::people::{self, Person};

/// Those who are asked. An organizer can always answer too.
pub struct Vouchers {
    /// For use in a sentence.
    pub who: String,
    pub addresses: Vec<String>,
}

impl Vouchers {
    /// `email` is the address in question, whose owner cannot vouch for it.
    pub async fn of(tx: &mut TenantTx, dancer: &Person, email: &str) -> Result<Self> {
        let mut choices = Vec::new();
        let is_taken_over = addresses::is_taken_over(tx, dancer.id).await?;
        if is_taken_over {
            choices.push((
                format!("{}, at the address that they have now", dancer.called()),
                Vec::from_iter(dancer.email.clone()),
            ));
        }
        if let Some(partner) = dancer.entered_by
            && addresses::is_correctable_by(tx, dancer, partner).await?
        {
            let partner = people::load(tx, partner).await?;
            choices.push((partner.called(), Vec::from_iter(partner.email)));
        }
        if !is_taken_over {
            choices.push(("the team’s captain".to_owned(), schools::captains_of(tx, dancer.school_id).await?));
        }
        let (who, addresses) = choices
            .into_iter()
            .find(|(_, addresses)| addresses.iter().any(|other| other != email))
            .unwrap_or_else(|| ("an organizer".to_owned(), Vec::new()));
        Ok(Self { who, addresses })
    }
}

/// Someone who knows the dancer that a held form says it is from.
pub struct Voucher {
    editor: Editor,
    pub dancer: Person,
}

impl Voucher {
    pub async fn of(tx: &mut TenantTx, acting_for: &ActingFor, dancer: PersonId) -> Result<Self> {
        let dancer = people::load(tx, dancer).await?;
        Ok(Self { editor: Editor::of(tx, acting_for, &dancer).await?, dancer })
    }

    /// The form's address replaces the dancer's, unless the dancer themselves vouches for it as a second.
    fn adds_a_second(&self) -> bool {
        matches!(self.editor, Editor::Dancer { .. })
    }

    fn replaces_another(&self, email: &str) -> bool {
        !self.adds_a_second() && self.dancer.email.as_deref().is_some_and(|old| old != email)
    }

    pub fn dancer_after(&self, actor: Actor, typed: Person) -> Result<Person> {
        if self.editor == (Editor::Captain { dancer_took_over: true }) {
            return Err(Error::forbidden(
                "This is for the dancer, at the address that they have now, or an organizer.",
            ));
        }
        let (known, typed) = (self.dancer.clone(), Person { email_origin: Some(self.editor.origin(actor)), ..typed });
        Ok(if self.adds_a_second() {
            filled_in(known, typed)
        } else {
            Person { email: typed.email.clone(), email_origin: typed.email_origin, ..retyped(known, typed) }
        })
    }

    /// Lets the address act for the dancer.
    pub async fn vouch(&self, op: &mut Operation, email: &str) -> Result<()> {
        if self.replaces_another(email) {
            notices::address_replaced(op, &self.dancer).await?;
        }
        let origin = self.editor.origin(op.actor);
        addresses::invite(op, self.dancer.id, email, origin).await?;
        op.audit(Action::RegistrationVouchedFor, json!({ "personId": self.dancer.id }));
        notices::vouch_decided(op, email, &self.dancer, true).await
    }

    /// Whom `vouch` mails. `after` is the dancer as the form leaves them.
    pub async fn recipients(&self, tx: &mut TenantTx, email: &str, after: &Person) -> Result<Vec<String>> {
        let loses_them = self.replaces_another(email) && !addresses::of_accounts(tx, &[after.id]).await?.is_empty();
        let earlier = loses_them.then(|| "whoever manages these entries now".to_owned());
        Ok([after.called()].into_iter().chain(earlier).collect())
    }
}
