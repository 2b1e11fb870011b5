//! Where each entry stands in its event. `ballroom::standing` decides, and everything that shows it reads it here.

mod earlier;
mod entry;
mod groups;

pub use earlier::{EarlierPlace, earlier_places};
pub use entry::{Reader, Standing, by_event, standings};
pub use groups::EventStandings;
