//! Two nodes, PostgreSQL and Redis as real processes, with a competition being judged and watched
//! while one thing after another breaks. `Hall::dance_through` checks, each time, that every
//! acknowledged card is stored once and that every screen missed nothing.

mod crowds;
mod hall;
mod hosts;
mod link;
mod outages;
mod people;
