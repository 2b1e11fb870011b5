//! The server from outside, with real PostgreSQL and Redis. One binary, since linking is the slow part.

#![cfg(test)]

mod accounts;
mod archive;
mod cards;
mod commands;
mod compatibility;
mod corrections;
mod deck;
mod devices;
mod entries;
mod events;
mod explanations;
mod live;
mod mail;
mod money;
mod moving_in;
mod nodes;
mod officials;
mod operating;
mod panels;
mod partners;
mod people;
mod permissions;
mod photos;
mod plans;
mod platform;
mod records;
mod registration;
mod release;
mod results;
mod rounds;
mod rulings;
mod schedule;
mod sessions;
mod sheets;
mod site;
mod slow;
mod staff;
mod stage;
mod support;
mod tenancy;
mod venue;
