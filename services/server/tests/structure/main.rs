//! The shape of the code: imports go one way, and each table has one writer.

#![cfg(test)]

mod imports;
mod source;
mod writers;
