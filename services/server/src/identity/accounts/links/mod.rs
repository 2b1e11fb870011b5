//! Links about an account, sent by mail. Opening one shows what it is for, and only a click uses it,
//! so a scanner that fetches it does no harm.

mod effects;
mod follow;
mod letters;
mod routes;
mod send;

pub use letters::mail_ticket;
pub use routes::routes;
