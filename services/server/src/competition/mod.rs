//! A competition as its host describes it: details, terms, schools, officials and pages.

pub mod competitions;
pub mod officials;
pub mod photos;
pub mod removals;
pub mod schools;
pub mod site;
