//! Signing in with Google, Facebook, GitHub or X. Providers take no wildcard callback, so this all
//! happens on the platform's host, and single sign-on carries the session to a competition.

mod flow;
mod identities;

pub use flow::routes;
