//! What a request says: which site it is for, where it comes from and what proof it carries.

mod access_check;
mod cookies;
mod origin;
mod public_document;
mod site;
mod venue;

pub use access_check::AccessCheck;
pub use cookies::{CookieName, Credential};
pub use origin::{Origin, refuse_foreign_writes};
pub use public_document::{Freshness, PublicDocument};
pub use site::{Site, Tenant};
pub use venue::{addresses, origin_for_others};
