//! Days that once went wrong, shrunk. Each step is held against every invariant, as on any other day.

#![allow(unused_imports, reason = "a pasted story may name any of these")]

use super::cast::Event::*;
use super::cast::Round;
use super::operations::Amendment::*;
use super::operations::Change::*;
use super::operations::Decision::*;
use super::operations::Door::*;
use super::operations::Later::*;
use super::operations::Leaving::*;
use super::operations::Medium::*;
use super::operations::Recall::*;
use super::operations::Rows::*;
use super::operations::Taste::*;
use super::operations::*;
use super::people::Role::*;
use super::play;
use super::step::Step;
use super::venue::Venue;

macro_rules! story {
    ($($operation:expr,)+) => {
        play::replay(&mut Venue::open().await, &[$(Step::of($operation)),+]).await
    };
}

#[tokio::test]
async fn undoing_the_scratch_that_made_a_straight_final_gives_back_the_semi_final() {
    story![
        Upload { by: Admin, event: Jive, rows: Couples(9) },
        Edit(Build),
        Scratch { round: Round(Jive, 1), couple: 104, door: Tap },
        Undo,
    ];
}
