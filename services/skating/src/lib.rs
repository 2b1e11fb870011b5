//! The Skating System, which turns judges' cards into recalls and places.
//!
//! [`tally_recalls`] totals a preliminary round (rule 1). [`place_final`] places a final (rules 5
//! to 11) and returns its workings. Both are generic over whatever identifies a couple, use
//! integer arithmetic only, and refuse a faulty card with a [`Fault`].

mod card;
mod dance;
mod explain;
mod final_round;
mod majority;
mod place;
mod recall;
mod ruling;
mod standing;
mod tie_break;

pub use card::{Card, Dance, Fault, Flaw, RankingCard, RecallCard};
pub use dance::{DanceRow, DanceTable};
pub use final_round::{Final, place_final, place_ruled_final};
pub use majority::{Basis, Column, Decision, Rival};
pub use place::{Place, Rank};
pub use recall::{Cut, Cuts, Tally, Total, tally_recalls};
pub use ruling::{Cause, Moved, Penalty, Ruling};
pub use standing::Standing;
pub use tie_break::{DancePlacesRow, PooledRow, TieBreak};
