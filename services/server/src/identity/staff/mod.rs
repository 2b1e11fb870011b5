//! Who works on a competition: accounts with roles, those invited to them, and API tokens.

mod access;
mod in_person;
mod invitations;
mod join;
mod members;
mod routes;
mod tokens;

pub use access::{Staff, identify};
pub use in_person::invite_first_admin;
pub use invitations::{Delivery, invite, mail_invitation};
pub use members::{grant_role, set_owner};
pub use routes::routes;
pub use tokens::create_token;
