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
use super::step::{Step, Stop};
use super::venue::Venue;

macro_rules! story {
    ($($operation:expr,)+) => {
        let attempts = play::replay(&mut Venue::open().await, &[$(Step::of($operation)),+]).await;
        assert!(attempts.iter().all(|attempt| !matches!(attempt, Err(Stop::Moot))), "a step found nothing to act on: {attempts:?}");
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

#[tokio::test]
async fn a_finalist_who_is_disqualified_and_then_scratched_stays_disqualified() {
    story![
        Upload { by: Admin, event: Jive, rows: Couples(3) },
        SignIn,
        Edit(Build),
        FillPanels { size: 3, comes_or_goes: None },
        Start { round: Round(Jive, 1) },
        Rule { round: Round(Jive, 1), decision: Disqualification { couple: 101, dance: None, others_move_up: true } },
        Scratch { round: Round(Jive, 1), couple: 101, door: Desk },
        FinishDay,
    ];
}

#[tokio::test]
async fn a_couple_that_is_recalled_after_the_final_has_begun_is_not_left_waiting() {
    story![
        Upload { by: Admin, event: Jive, rows: Couples(10) },
        Edit(Build),
        FillPanels { size: 3, comes_or_goes: None },
        Start { round: Round(Jive, 1) },
        AllMark { round: Round(Jive, 1), taste: ByNumber },
        Post { round: Round(Jive, 1), recall: Usual },
        Start { round: Round(Jive, 2) },
        Correct {
            round: Round(Jive, 1),
            amendments: vec![],
            recall: ByHand(vec![101, 102, 103, 104, 105, 107]),
            later: Kept
        },
        FinishDay,
    ];
}

#[tokio::test]
async fn tied_couples_who_are_demoted_alike_stay_tied() {
    story![
        Upload { by: Admin, event: Jive, rows: Couples(4) },
        Edit(Build),
        Seat { round: Round(Jive, 1), judges: vec!['A', 'B'], trainees: vec![] },
        Start { round: Round(Jive, 1) },
        AllMark { round: Round(Jive, 1), taste: Rotating(2) },
        Rule {
            round: Round(Jive, 1),
            decision: Demotion { couple: 101, places: 1, dance: None, others_move_up: true }
        },
        Rule {
            round: Round(Jive, 1),
            decision: Demotion { couple: 102, places: 1, dance: None, others_move_up: true }
        },
        FinishDay,
    ];
}

#[tokio::test]
async fn a_walk_on_to_a_reopened_round_can_be_taken_back() {
    story![
        Upload { by: Admin, event: Jive, rows: Couples(3) },
        Edit(Build),
        FillPanels { size: 3, comes_or_goes: None },
        Start { round: Round(Jive, 1) },
        AllMark { round: Round(Jive, 1), taste: ByNumber },
        Post { round: Round(Jive, 1), recall: Usual },
        Reopen { round: Round(Jive, 1) },
        WalkOn { round: Round(Jive, 1), lead: 119, follow: Some(218) },
        Undo,
    ];
}

#[tokio::test]
async fn undoing_a_change_of_rounds_gives_back_the_heats_that_were_set_by_hand() {
    story![
        Upload { by: Admin, event: Smooth, rows: Couples(10) },
        GenerateRounds { event: Smooth, count: None },
        AdjustRound { round: Round(Smooth, 1), recall_size: None, heats: Some(3) },
        MoveToHeat { round: Round(Smooth, 1), couple: 101, heat: 3 },
        Edit(RemoveRound(Round(Smooth, 1))),
        Undo,
        Skip { round: Round(Smooth, 1) },
        Undo,
    ];
}

#[tokio::test]
async fn a_correction_to_a_couple_that_never_had_a_number_is_not_announced() {
    story![
        Upload { by: Admin, event: Jive, rows: Couples(4) },
        Leave { by: Admin, event: Jive, dancer: 102, how: Declined, with_reason: false },
        Edit(Build),
        FillPanels { size: 3, comes_or_goes: None },
        Scratch { round: Round(Jive, 1), couple: 202, door: Desk },
        Start { round: Round(Jive, 1) },
        ChangeSchool { by: Admin, dancer: 202, with_reason: true },
        FinishDay,
    ];
}

#[tokio::test]
async fn undoing_a_judges_removal_gives_back_their_seats_in_a_round_that_has_a_card() {
    story![
        Upload { by: Admin, event: Standard, rows: Couples(12) },
        Edit(Build),
        Mark { round: Round(Standard, 2), judge: 'A', dance: 2, taste: ByNumber, on: Phone },
        Seat { round: Round(Standard, 2), judges: vec!['A', 'C', 'D'], trainees: vec!['E'] },
        RemoveJudge('E'),
        Undo,
        RemoveJudge('D'),
        Undo,
    ];
}

#[tokio::test]
async fn taking_back_the_only_couple_that_dances_gives_back_the_rounds() {
    story![
        Upload { by: Admin, event: Smooth, rows: Couples(12) },
        Edit(Build),
        ScratchAll { round: Round(Smooth, 1) },
        WalkOn { round: Round(Smooth, 1), lead: 120, follow: None },
        Undo,
    ];
}

#[tokio::test]
async fn a_sheet_takes_a_follow_from_a_couple_that_it_removes() {
    story![
        Register { event: Latin, dancer: 113, partner: Some(213) },
        Upload { by: Admin, event: Latin, rows: Pairs(vec![(110, 210)]) },
        Upload { by: Admin, event: Latin, rows: OnlyPairs(vec![(113, 210)]) },
    ];
}

#[tokio::test]
async fn a_removed_judge_who_was_away_gets_back_a_seat_that_they_still_had() {
    story![
        Upload { by: Admin, event: Standard, rows: Couples(1) },
        Edit(Build),
        FillPanels { size: 3, comes_or_goes: Some('E') },
        Mark { round: Round(Standard, 1), judge: 'B', dance: 0, taste: Random(12), on: Phone },
        Seat { round: Round(Standard, 1), judges: vec!['E', 'D'], trainees: vec![] },
        Review { round: Round(Standard, 1), card: 0, accept: false },
        RemoveJudge('E'),
        Undo,
    ];
}

#[tokio::test]
async fn undoing_a_skip_gives_back_the_heats_of_a_round_with_more_heats_than_couples() {
    story![
        Register { event: Standard, dancer: 104, partner: Some(204) },
        GenerateRounds { event: Standard, count: Some(3) },
        Enter { by: Visitor, event: Standard, dancer: 215, partner: Some(114) },
        ConfirmForm,
        Scratch { round: Round(Standard, 1), couple: 104, door: List },
        AdjustRound { round: Round(Standard, 1), recall_size: None, heats: Some(2) },
        Skip { round: Round(Standard, 1) },
        Undo,
    ];
}

#[tokio::test]
async fn a_ruling_is_not_lost_by_stopping_its_round_and_removing_it() {
    story![
        Upload { by: Admin, event: Smooth, rows: Couples(10) },
        Edit(Build),
        FillPanels { size: 3, comes_or_goes: None },
        Start { round: Round(Smooth, 1) },
        Rule { round: Round(Smooth, 1), decision: DroppedCard('B', 0) },
        StopRound { round: Round(Smooth, 1) },
        Edit(RemoveRound(Round(Smooth, 1))),
        Undo,
        StopRound { round: Round(Smooth, 1) },
    ];
}
