use ballroom::duplicates::Listed;
use ballroom::eligibility::Levels;
use ballroom::fees::Tier;
use ballroom::matching::{self, Match};
use ballroom::number::CoupleNumber;
use ballroom::text::name_key;
use chrono::{DateTime, Utc};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;
use uuid::Uuid;

use crate::identity::accounts::DancerProfile;
use crate::kernel::ids::{Id, PayerId, PersonId, SchoolId};
use crate::kernel::input::{OptionalName, PersonName};

/// What someone is called once their name has been removed.
pub const ANONYMOUS: [&str; 2] = ["Anonymous", "Dancer"];

/// A dancer, with contact details, so never to be sent to the public.
#[derive(Clone, Debug, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Person {
    pub id: PersonId,
    /// Both names are empty for a lead who is known by number only.
    pub first_name: String,
    pub last_name: String,
    pub school: Option<String>,
    pub school_id: Option<SchoolId>,
    pub number: Option<CoupleNumber>,
    pub number_printed: bool,
    pub email: Option<String>,
    /// How the MC should say the name.
    pub pronunciation: String,
    pub levels: Levels,
    /// An id in the price list, as is each of `discounts`.
    pub category: Option<String>,
    pub discounts: Vec<String>,
    /// The price tier, which is set by their first entry.
    pub tier: Option<Tier>,
    /// Whether they pay for themselves. Otherwise `payerSchoolId` pays, or else their own school.
    pub pays_self: bool,
    pub payer_school_id: Option<SchoolId>,
    pub checked_in_at: Option<DateTime<Utc>>,
    pub waiver_accepted_at: Option<DateTime<Utc>>,
    /// `None` for an address that is about to be saved, or one from before this was recorded.
    #[serde(skip)]
    pub email_origin: Option<AddressOrigin>,
    /// The dancer who entered them as a partner.
    #[serde(skip)]
    pub entered_by: Option<PersonId>,
}

/// Who wrote a person's address.
#[derive(Clone, Copy, Debug)]
pub struct AddressOrigin {
    pub source: AddressSource,
    /// The account or token, unless the address is its own. The address never lets the writer act for the person.
    pub writer: Option<Uuid>,
}

#[derive(Clone, Copy, Debug, PartialEq, Serialize, ToSchema, sqlx::Type)]
#[serde(rename_all = "camelCase")]
#[sqlx(type_name = "text", rename_all = "snake_case")]
pub enum AddressSource {
    Own,
    Organizer,
    Partner,
    Captain,
}

impl AddressOrigin {
    pub const OWN: Self = Self { source: AddressSource::Own, writer: None };
}

impl Person {
    /// Someone of whom nothing is known but, perhaps, their number.
    pub fn unannounced(number: Option<CoupleNumber>) -> Self {
        Self {
            id: PersonId::random(),
            first_name: String::new(),
            last_name: String::new(),
            school: None,
            school_id: None,
            number,
            number_printed: false,
            email: None,
            pronunciation: String::new(),
            levels: Levels::default(),
            category: None,
            discounts: Vec::new(),
            tier: None,
            pays_self: false,
            payer_school_id: None,
            checked_in_at: None,
            waiver_accepted_at: None,
            email_origin: None,
            entered_by: None,
        }
    }

    pub fn name(&self) -> Option<String> {
        Some(format!("{} {}", self.first_name, self.last_name).trim().to_owned()).filter(|name| !name.is_empty())
    }

    /// What to call them in a sentence: their name, or else their number, or else "This dancer".
    pub fn called(&self) -> String {
        let by_number = || self.number.map_or("This dancer".to_owned(), |number| format!("Number {number}"));
        self.name().unwrap_or_else(by_number)
    }

    /// The profile that an account starts with when it is linked to this person.
    pub fn profile(&self) -> DancerProfile {
        DancerProfile {
            first_name: PersonName::mended(&self.first_name),
            last_name: PersonName::mended(&self.last_name),
            school: self.school.as_deref().map(OptionalName::mended),
            pronunciation: OptionalName::mended(&self.pronunciation),
            levels: self.levels,
            public: false,
        }
    }

    pub fn is_named_in(&self, profile: &DancerProfile) -> bool {
        self.name().is_some_and(|name| name_key(&name) == name_key(&profile.name()))
    }

    pub fn is_anonymous(&self) -> bool {
        [&self.first_name, &self.last_name] == ANONYMOUS
    }

    pub fn has_name_of(&self, other: &Self) -> bool {
        let key = |person: &Self| person.name().map(|name| name_key(&name));
        key(self).is_some() && key(self) == key(other) && !self.is_anonymous()
    }

    /// Whether a partner or a captain wrote their address, and so may have got it wrong.
    pub fn has_secondhand_address(&self) -> bool {
        self.email_origin.is_some_and(|origin| matches!(origin.source, AddressSource::Partner | AddressSource::Captain))
    }

    pub fn listed(&self) -> Listed<'_> {
        let Self { first_name, last_name, email, school, .. } = self;
        Listed { first_name, last_name, email: email.as_deref(), school: school.as_deref() }
    }

    /// Whether they are one person, given how well their partners match. Nobody is a person whose name was removed.
    pub fn matches(&self, other: &Self, partner: Match) -> Match {
        if self.is_anonymous() { Match::No } else { matching::compare(&self.listed(), &other.listed(), partner) }
    }

    /// Whether two records could be one person: they have the same name, and not different schools.
    pub fn could_be(&self, other: &Self) -> bool {
        self.has_name_of(other) && self.school_id.zip(other.school_id).is_none_or(|(ours, theirs)| ours == theirs)
    }

    /// The school that is billed for them, unless they are on an invoice of their own.
    pub fn paying_school(&self) -> Option<SchoolId> {
        self.payer_school_id.or(self.school_id).filter(|_| !self.pays_self)
    }

    pub fn payer_id(&self) -> PayerId {
        self.paying_school().map_or(*self.id, |school| *school).into()
    }

    /// Takes from another record of the same person whatever this one lacks.
    pub fn fill_from(&mut self, other: Self) {
        if self.name().is_none() {
            (self.first_name, self.last_name) = (other.first_name, other.last_name);
        }
        if self.pronunciation.is_empty() {
            self.pronunciation = other.pronunciation;
        }
        self.school = self.school.take().or(other.school);
        if self.email.is_none() {
            (self.email, self.email_origin) = (other.email, other.email_origin);
        }
        self.category = self.category.take().or(other.category);
        self.levels = self.levels.or(other.levels);
        self.checked_in_at = self.checked_in_at.or(other.checked_in_at);
        self.waiver_accepted_at = self.waiver_accepted_at.or(other.waiver_accepted_at);
    }
}
