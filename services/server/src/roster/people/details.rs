use ballroom::duplicates::Listed;
use ballroom::eligibility::Levels;
use ballroom::fees::PriceList;
use ballroom::schools;
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::person::Person;
use crate::kernel::error::{Error, Result};
use crate::kernel::input::{self, Fault, LONGEST_EMAIL, OptionalEmail, OptionalLine, PersonName, Rule, Text};

/// Blank if it says that there is none.
pub type TypedSchool = Text<SchoolOrNone>;
/// Not yet checked, since a form that is half filled in is quoted a price.
pub type TypedEmail = OptionalLine<LONGEST_EMAIL>;
pub type CategoryId = OptionalLine<60>;

pub struct SchoolOrNone;

impl Rule for SchoolOrNone {
    const LONGEST: usize = PersonName::LONGEST;

    fn tidy(name: &str) -> Result<String, Fault> {
        if schools::means_none(name) { Ok(String::new()) } else { name.parse::<PersonName>().map(String::from) }
    }
}

/// What people say of a dancer.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Details {
    pub first_name: PersonName,
    pub last_name: PersonName,
    pub email: Option<TypedEmail>,
    /// A name or an alias. One that is not on the list is added to it.
    pub school: Option<TypedSchool>,
    /// An id in the price list.
    pub category: Option<CategoryId>,
    pub levels: Option<Levels>,
    pub pronunciation: Option<PersonName>,
}

impl Details {
    /// From text that no type has seen yet, such as a sheet's.
    pub fn read(first_name: &str, last_name: &str, email: Option<&str>, school: Option<&str>) -> Result<Self> {
        Ok(Self {
            first_name: PersonName::read("firstName", first_name)?,
            last_name: PersonName::read("lastName", last_name)?,
            email: email.map(|email| TypedEmail::read("email", email)).transpose()?,
            school: school.map(|school| TypedSchool::read("school", school)).transpose()?,
            ..Self::default()
        })
    }

    pub fn listed(&self) -> Listed<'_> {
        let [email, school] =
            [self.email.as_deref(), self.school.as_deref()].map(|text| text.filter(|text| !text.is_empty()));
        Listed { first_name: &self.first_name, last_name: &self.last_name, email, school }
    }

    pub fn name(&self) -> String {
        ballroom::text::tidy(&format!("{} {}", self.first_name, self.last_name))
    }

    /// A new person, who must have a name.
    pub fn named(&self, prices: &PriceList) -> Result<Person> {
        let person = self.onto(Person::unannounced(None), prices)?;
        if person.name().is_some() { Ok(person) } else { Err(Error::invalid("firstName", "The name is missing.")) }
    }

    /// The person with these details in place of their own.
    pub fn onto(&self, person: Person, prices: &PriceList) -> Result<Person> {
        let Self { first_name, last_name, email, school, category, levels, pronunciation } = self.clone();
        let category = input::filled(category);
        if category.as_ref().is_some_and(|id| prices.categories.iter().all(|category| category.id != *id)) {
            return Err(Error::invalid("category", "That category is not in the price list."));
        }
        let email = input::filled(email.map(|email| OptionalEmail::read("email", &email)).transpose()?);
        Ok(Person {
            first_name: first_name.into(),
            last_name: last_name.into(),
            email_origin: person.email_origin.filter(|_| email == person.email),
            email,
            school: input::filled(school),
            category,
            levels: levels.unwrap_or_default(),
            pronunciation: pronunciation.unwrap_or_default().into(),
            ..person
        })
    }
}
