//! Links about an account, sent by mail. Opening one shows what it is for, and only a click uses it,
//! so a scanner that fetches it does no harm.

mod effects;
mod follow;
mod letters;
mod routes;
mod send;

pub use letters::compose_account_link;
pub use routes::routes;
