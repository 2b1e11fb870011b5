//! Which person a form's dancer is. The rule is `matching` in `ballroom`.

use std::cmp::Reverse;
use std::collections::BTreeSet;

use ballroom::matching::Match;
use ballroom::schools::Spellings;
use serde::Serialize;
use utoipa::ToSchema;

use super::form::{FormPartnership, Partner};
use crate::competition::schools::{self, School};
use crate::identity::accounts::DancerProfile;
use crate::kernel::db::TenantTx;
use crate::kernel::error::{Error, Result};
use crate::kernel::ids::PersonId;
use crate::office::former_details::FormerDetails;
use crate::roster::entrant::ActingFor;
use crate::roster::entry_list::EntryList;
use crate::roster::people::{self, AddressOrigin, AddressSource, Person};

/// Someone on the list whom a form may mean.
#[derive(Serialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct PossibleMatch {
    pub person_id: PersonId,
    name: String,
    school: Option<String>,
    /// Whom they are entered with.
    partners: Vec<String>,
}

impl PossibleMatch {
    pub fn of(person: &Person, entry_list: &EntryList) -> Self {
        let partners = entry_list.sides(person.id).iter().filter_map(|side| entry_list.partner(side)?.name());
        let partners = Vec::from_iter(BTreeSet::from_iter(partners));
        Self { person_id: person.id, name: person.called(), school: person.school.clone(), partners }
    }
}

/// A dancer as a form describes them, and the people on the list who may be that dancer.
pub struct Matches {
    pub typed: Person,
    /// Someone who had this name and address until their name was removed. Only they themselves can bring it back.
    pub removed: Option<Person>,
    /// The surest first.
    found: Vec<(Match, Person)>,
    schools: Spellings<School>,
    entry_list: EntryList,
}

/// Who a form's dancer is to the owner of its address.
pub enum OwnDancer {
    Theirs(Person),
    /// Someone who was entered already, and whose address this is not known to be.
    Unproven(Person),
}

impl Matches {
    pub async fn find(tx: &mut TenantTx, typed: Person, partnerships: &[FormPartnership]) -> Result<Self> {
        let (ids, schools) = (people::alike(tx, &typed).await?, schools::by_spelling(&schools::list(tx).await?));
        let (typed, entry_list) = (with_known_school(typed, &schools), EntryList::of(tx, &ids).await?);
        let removed = FormerDetails::load(tx).await?.whose(&typed, |_| false);
        let removed = people::load_many(tx, removed.as_slice()).await?.pop();
        let mut matches = Self { typed, removed, found: Vec::new(), schools, entry_list };
        for id in ids {
            let known = matches.entry_list.person(id)?;
            let shared = partnerships.iter().filter_map(|partnership| matches.shared_partner(known, partnership));
            let partner = shared.max().unwrap_or(Match::No);
            matches.found.push((known.matches(&matches.typed, partner), known.clone()));
        }
        let address = matches.typed.email.clone();
        matches.found.retain(|(how, _)| *how != Match::No);
        matches.found.sort_by_key(|(how, known)| (Reverse(*how), known.email != address));
        Ok(matches)
    }

    /// How surely this partnership names a partner that `known` has.
    fn shared_partner(&self, known: &Person, partnership: &FormPartnership) -> Option<Match> {
        // A brother may have his sister's partner, but not in her event.
        let is_namesake = known.has_name_of(&self.typed);
        let sides = self.entry_list.sides(known.id).iter();
        let sides = sides.filter(|side| {
            is_namesake || (side.role == partnership.role && partnership.event_ids.contains(&side.event))
        });
        let partners = sides.filter_map(|side| self.entry_list.partner(side));
        let how = |partner: &Person| match &partnership.partner {
            Partner::Known { person_id } if *person_id == partner.id => Match::Sure,
            Partner::New { dancer } => match dancer.named(&self.entry_list.terms.prices) {
                Ok(typed) if typed.has_name_of(partner) => {
                    partner.matches(&with_known_school(typed, &self.schools), Match::No)
                }
                _ => Match::No,
            },
            _ => Match::No,
        };
        partners.map(how).max()
    }

    /// The person that the dancer surely is, or else the one that the form's sender has chosen.
    pub fn known(&self, same_as: Option<PersonId>) -> Result<Option<Person>> {
        let known = self.found.iter().find(|(how, known)| *how == Match::Sure || Some(known.id) == same_as);
        if known.is_none() && same_as.is_some() {
            return Err(Error::invalid("sameAs", "That is not one of the dancers whom this form may mean."));
        }
        Ok(known.map(|(_, known)| known.clone()))
    }

    /// Those to ask about. There are none if a match is sure.
    pub fn doubtful(&self) -> impl Iterator<Item = &Person> {
        self.found.iter().take_while(|(how, _)| *how == Match::Doubtful).map(|(_, known)| known)
    }

    pub fn questions(&self, is_asked: impl Fn(&Person) -> bool) -> Vec<PossibleMatch> {
        self.doubtful()
            .filter(|known| is_asked(known))
            .map(|known| PossibleMatch::of(known, &self.entry_list))
            .collect()
    }

    /// An organizer or a captain can know a namesake whom no address tells apart, so they must say.
    pub fn require_answer(&self, acting_for: &ActingFor, someone_else: Option<bool>) -> Result<()> {
        let is_in_doubt = |known: &Person| {
            acting_for.covers(known)
                && known.has_name_of(&self.typed)
                && known.email.as_ref().zip(self.typed.email.as_ref()).is_none_or(|(a, b)| a == b)
        };
        if someone_else != Some(true) && self.doubtful().any(is_in_doubt) {
            let name = self.typed.called();
            let detail =
                format!("A dancer called {name} is on the list already. Say whether this is them or someone else.");
            return Err(Error::conflict("same_name", detail));
        }
        Ok(())
    }

    /// The dancer of a form that gives its sender's own address. Without an answer, a doubtful match is someone else.
    pub fn own_dancer(&self, acting_for: &ActingFor, known: Option<Person>) -> OwnDancer {
        let typed = self.typed.clone();
        match known {
            None => {
                // A captain may say so of a teammate too, so it shows nothing, even once they are no captain.
                let is_teams = typed.school_id.is_some_and(|school| acting_for.teams.contains(&school));
                let source = if is_teams { AddressSource::Captain } else { AddressSource::Own };
                OwnDancer::Theirs(Person { email_origin: Some(AddressOrigin { source, writer: None }), ..typed })
            }
            Some(known) if acting_for.is(&known) => OwnDancer::Theirs(retyped(known, typed)),
            Some(known) if acting_for.covers(&known) => OwnDancer::Theirs(filled_in(known, typed)),
            Some(known) => OwnDancer::Unproven(known),
        }
    }
}

/// Whether a form's sender speaks as the owner of its address. A captain who puts their own on a teammate does not.
pub async fn is_own_form(tx: &mut TenantTx, acting_for: &ActingFor, typed: &Person) -> Result<bool> {
    let Some(account) = acting_for.account.filter(|_| acting_for.has_address_of(typed)) else { return Ok(false) };
    if !acting_for.leads(typed.school_id) {
        return Ok(true);
    }
    let own = people::load_many(tx, &acting_for.addressed).await?;
    let profile = DancerProfile::load(tx.conn(), account).await?;
    Ok(own.iter().any(|own| own.has_name_of(typed))
        || profile.map_or(own.is_empty(), |profile| typed.is_named_in(&profile)))
}

/// Gives a typed person the school that their spelling of it means.
pub fn with_known_school(typed: Person, schools: &Spellings<School>) -> Person {
    match typed.school.as_deref().and_then(|name| schools.find(name)) {
        Some(school) => Person { school: Some(school.name.clone()), school_id: Some(school.id), ..typed },
        None => typed,
    }
}

/// The person, with the details that were typed in place of those that they had. Their address stays.
pub fn retyped(known: Person, mut typed: Person) -> Person {
    typed.fill_from(known.clone());
    let Person { first_name, last_name, school, category, levels, pronunciation, waiver_accepted_at, .. } = typed;
    Person { first_name, last_name, school, category, levels, pronunciation, waiver_accepted_at, ..known }
}

/// The person, with what was typed wherever they had nothing.
pub fn filled_in(mut known: Person, typed: Person) -> Person {
    known.fill_from(typed);
    known
}
