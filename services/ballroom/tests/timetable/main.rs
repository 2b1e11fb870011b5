//! Timetables and panels, through the crate's public interface. Times in hand-sized cases are in minutes.
#![cfg(test)]

mod agenda;
mod build;
mod conflicts;
mod corpus;
mod forecast;
mod lay_out;
mod panels;
mod properties;
mod support;
