//! The day itself: rounds, the schedule, cards, rulings and results.

pub mod awards;
pub mod cards;
pub mod corrections;
pub mod deck;
pub mod judging;
pub mod panels;
pub mod results;
pub mod rounds;
pub mod rulings;
pub mod schedule;
pub mod scoring;
pub mod screens;
pub mod scrutineering;
pub mod standing;
