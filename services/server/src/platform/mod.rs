//! Whole competitions: hosting them, importing and exporting them, rehearsals and the demo.

pub mod copy;
pub mod demo;
pub mod hosting;
pub mod import_export;
pub mod rehearsal;
pub mod replay;
