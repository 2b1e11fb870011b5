//! A competition as a whole: its address, its details and its settings.

mod create;
mod details;
mod lifecycle;
mod loan;
mod numbering;
mod open;
mod opening;
mod organizers;
mod price_changes;
mod price_examples;
mod prices;
mod routes;
mod school_points;
mod settings;
mod terms;
mod update;
mod values;

pub use create::{Kind, begin_competition};
pub use details::{Competition, Practice, Socials, load};
pub use lifecycle::{mark_rehearsal_of, purge, purge_rehearsal, set_earns_points, set_state, store_state};
pub use loan::{Loan, LoanState, require_not_borrowed};
pub use numbering::{numbering, save_numbering};
pub use opening::Opening;
pub use organizers::{Organizer, OrganizerList, organizers, set_organizers};
pub use price_examples::{PriceExample, examples};
pub use prices::{DiscountIds, PriceName, check_prices};
pub use routes::routes;
pub use school_points::{PointsByPlace, school_points, set_school_points};
pub use settings::{Settings, check_timing, raise_schedule_version, save_settings};
pub use terms::{
    LevelName, Terms, Waiver, adopt_terms, check_eligibility, set_eligibility, set_prices, set_waiver, terms,
};
pub use update::{CompetitionPatch, SocialsPatch, carry_over, check_dates, update_competition};
pub use values::{Color, Currency, Description, Location, Slug, TimeZone};
