use ballroom::eligibility::Levels;
use ballroom::fees::PriceList;
use ballroom::{schools, text};
use serde::{Deserialize, Serialize};
use utoipa::ToSchema;

use super::person::Person;
use crate::kernel::error::{Error, Result};
use crate::kernel::input;

/// What people say of a dancer, as they typed it.
#[derive(Clone, Debug, Default, Serialize, Deserialize, ToSchema)]
#[serde(rename_all = "camelCase")]
pub struct Details {
    pub first_name: String,
    pub last_name: String,
    pub email: Option<String>,
    /// A name or an alias. One that is not on the list is added to it.
    pub school: Option<String>,
    /// An id in the price list.
    pub category: Option<String>,
    pub levels: Option<Levels>,
    pub pronunciation: Option<String>,
}

impl Details {
    /// A new person, who must have a name.
    pub fn named(&self, prices: &PriceList) -> Result<Person> {
        let person = self.onto(Person::unannounced(None), prices)?;
        if person.name().is_some() { Ok(person) } else { Err(Error::invalid("firstName", "The name is missing.")) }
    }

    /// The person with these details in place of their own.
    pub fn onto(&self, person: Person, prices: &PriceList) -> Result<Person> {
        let tidy = |field, text: &str| input::optional_line(field, &text::tidy(text), input::NAME);
        let filled = |text: &Option<String>| text.clone().filter(|text| !text.trim().is_empty());
        let category = filled(&self.category);
        if category.as_ref().is_some_and(|id| prices.categories.iter().all(|category| category.id != *id)) {
            return Err(Error::invalid("category", "That category is not in the price list."));
        }
        Ok(Person {
            first_name: tidy("firstName", &self.first_name)?,
            last_name: tidy("lastName", &self.last_name)?,
            email: filled(&self.email).map(|email| input::email_address("email", &email)).transpose()?,
            school: self
                .school
                .as_deref()
                .filter(|name| !schools::means_none(name))
                .map(|name| tidy("school", name))
                .transpose()?,
            category,
            levels: self.levels.unwrap_or_default(),
            pronunciation: tidy("pronunciation", self.pronunciation.as_deref().unwrap_or_default())?,
            ..person
        })
    }
}
