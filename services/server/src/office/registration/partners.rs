//! Which people a form's partners are.

use ballroom::matching::Match;
use ballroom::schools::Spellings;
use serde::Serialize;
use utoipa::ToSchema;

use super::form::Partner;
use super::identify::{PossibleMatch, retyped, with_known_school};
use crate::competition::schools::School;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::PersonId;
use crate::office::former_details::FormerDetails;
use crate::roster::addresses;
use crate::roster::entrant::ActingFor;
use crate::roster::entry_list::EntryList;
use crate::roster::people::{AddressOrigin, AddressSource, Person};

/// The partners that a form has typed in, and what becomes of each.
#[derive(Default)]
pub struct TypedPartners {
    pub new: Vec<PersonId>,
    /// Partners whom the dancer entered before, and whose details the form corrects. True if it changes the address.
    pub corrected: Vec<(PersonId, bool)>,
    /// The names of partners for whom the form gives another address, and may not.
    pub uncorrected: Vec<String>,
    pub questions: Vec<PartnerMatches>,
}

/// People on the list who have the name of a partner who would be new.
#[derive(Serialize, ToSchema)]
pub struct PartnerMatches {
    /// The place in the form's `partnerships`.
    partnership: usize,
    people: Vec<PossibleMatch>,
}

/// Who is choosing a partner.
pub struct Chooser<'a> {
    pub dancer: &'a Person,
    pub acting_for: &'a ActingFor,
    /// Someone signed out must not learn whose an address is, so nothing is looked up by one.
    pub unidentified: bool,
    pub schools: &'a Spellings<School>,
    pub former: &'a FormerDetails,
}

impl TypedPartners {
    /// Finds or makes a partner's record. `list` must hold the dancer's partners and the typed partner's namesakes.
    pub async fn identify(
        &mut self,
        tx: &mut TenantTx,
        list: &EntryList,
        chooser: &Chooser<'_>,
        (at, partner): (usize, &Partner),
    ) -> Result<Option<Person>> {
        let (person, field) = match partner {
            Partner::Tba => return Ok(None),
            Partner::Known { person_id } => (list.person(*person_id)?.clone(), "personId"),
            Partner::New { dancer } => {
                let typed = dancer.named(&list.terms.prices).map_err(|error| error.within("dancer"))?;
                (self.find(tx, list, chooser, at, with_known_school(typed, chooser.schools)).await?, "dancer.firstName")
            }
        };
        if person.id == chooser.dancer.id {
            return Err(Error::invalid(field, "Nobody can be their own partner."));
        }
        Ok(Some(person))
    }

    async fn find(
        &mut self,
        tx: &mut TenantTx,
        list: &EntryList,
        chooser: &Chooser<'_>,
        at: usize,
        mut typed: Person,
    ) -> Result<Person> {
        let Chooser { dancer, acting_for, unidentified, .. } = *chooser;
        if !acting_for.admin {
            let writer = acting_for.account.map(|account| *account);
            let source = if acting_for.is_captain { AddressSource::Captain } else { AddressSource::Partner };
            typed.email_origin = Some(AddressOrigin { source, writer });
            typed.entered_by = Some(dancer.id);
        }
        let is_partner = |id| list.sides(dancer.id).iter().any(|side| side.partner == Some(id));
        let namesakes = || list.people().iter().filter(|known| known.has_name_of(&typed));
        let is_sure = |known: &&Person| {
            (!unidentified || known.id == dancer.id) && known.matches(&typed, Match::No) == Match::Sure
        };
        let is_own =
            |known: &&Person| is_partner(known.id) || (known.entered_by == Some(dancer.id) && known.could_be(&typed));
        let Some(known) = namesakes().find(is_sure).or_else(|| namesakes().find(is_own)) else {
            if let Some(removed) = chooser.former.whose(&typed, is_partner).filter(|_| !unidentified) {
                return list.person(removed).cloned();
            }
            let doubtful = namesakes().filter(|known| known.id != dancer.id && known.could_be(&typed));
            let doubtful = doubtful.filter(|known| !self.new.contains(&known.id));
            let people: Vec<_> = doubtful.map(|known| PossibleMatch::of(known, list)).collect();
            self.questions.extend((!people.is_empty()).then_some(PartnerMatches { partnership: at, people }));
            self.new.push(typed.id);
            return Ok(typed);
        };
        let is_readdressed = typed.email.is_some() && typed.email != known.email;
        if self.new.contains(&known.id) {
            return Ok(known.clone());
        }
        let is_admins = acting_for.admin && !addresses::is_taken_over(tx, known.id).await?;
        // A form that an organizer confirms may have come from anyone.
        let is_dancers = acting_for.account.is_some() && addresses::is_correctable_by(tx, known, dancer.id).await?;
        if !(is_admins || is_dancers) {
            self.uncorrected.extend(is_readdressed.then(|| known.called()));
            return Ok(known.clone());
        }
        self.corrected.push((known.id, is_readdressed));
        let from = if is_readdressed { &typed } else { known };
        let (email, email_origin) = (from.email.clone(), from.email_origin);
        Ok(Person { email, email_origin, ..retyped(known.clone(), typed.clone()) })
    }
}
