//! Whole competitions: hosting them, backing them up, importing and exporting them, lending them, rehearsals and the demo.

pub mod backups;
pub mod copy;
pub mod demo;
pub mod hosting;
pub mod import_export;
pub mod lending;
pub mod rehearsal;
pub mod replay;
