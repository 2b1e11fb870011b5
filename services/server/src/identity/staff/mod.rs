//! Who works on a competition: accounts with roles, those invited to them, and API tokens.

mod access;
mod in_person;
mod invitations;
mod join;
mod members;
mod names;
mod notices;
mod resign;
mod routes;
mod tokens;

pub use access::{Staff, identify};
pub use in_person::invite_first_admin;
pub use invitations::{compose_invitation, invite, withdraw_owner_invitation};
pub use members::{grant_role, set_owner};
pub use names::{FORMER_MEMBER, KeptNames, token_names};
pub use resign::resign_everywhere;
pub use routes::routes;
pub use tokens::create_token;
