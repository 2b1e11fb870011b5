//! Proficiency points, and the results from elsewhere that also earn them.

mod declared;
mod earned;

pub use declared::{Declared, DeclaredResult, declare, declared_by, retract};
pub use earned::{DancerPoints, points_of_people, points_of_registrant};
