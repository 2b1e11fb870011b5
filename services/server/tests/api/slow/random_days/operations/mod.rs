//! Everything that anyone can do. To add an operation, implement `Operation` for it and list it in `CHOICES`.

mod accounts;
mod again;
mod cards;
mod corrections;
mod deck;
mod draft;
mod entries;
mod finish;
mod lending;
mod mail;
mod panels;
mod people;
mod prelude;
mod registering;
mod results;
mod rounds;
mod rulings;
mod sheets;
mod staff;
mod timetable;
mod walk_ons;

pub use self::accounts::*;
pub use self::again::*;
pub use self::cards::*;
pub use self::corrections::*;
pub use self::deck::*;
pub use self::entries::*;
pub use self::finish::*;
pub use self::lending::*;
pub use self::mail::*;
pub use self::panels::*;
pub use self::people::*;
pub use self::registering::*;
pub use self::results::*;
pub use self::rounds::*;
pub use self::rulings::*;
pub use self::sheets::*;
pub use self::staff::*;
pub use self::timetable::*;
pub use self::walk_ons::*;
use super::cast::Event;
use super::dice::Dice;
use super::duties;
use super::people::Role;
use super::step::{Operation, Step};

pub struct Choice {
    /// How often it is tried, against the others. One that finds no occasion gives up its turn.
    pub weight: u32,
    pub choose: fn(&mut Dice) -> Option<Step>,
    name: Option<fn() -> &'static str>,
}

impl Choice {
    /// The operation's, unless this chooses among several.
    pub fn name(&self) -> Option<&'static str> {
        self.name?().rsplit("::").next()
    }
}

const fn choice<T: Operation>(weight: u32) -> Choice {
    Choice { weight, choose: |dice| T::choose(dice).map(Step::of), name: Some(std::any::type_name::<T>) }
}

pub const CHOICES: &[Choice] = &[
    // This is what keeps a day moving.
    Choice { weight: 30, choose: |dice| duties::next(dice.day, dice.event()), name: None },
    choice::<Enter>(6),
    choice::<ConfirmForm>(2),
    choice::<Leave>(8),
    choice::<SwapPartner>(6),
    choice::<GiveNumber>(2),
    choice::<Upload>(5),
    choice::<SignIn>(1),
    choice::<Register>(5),
    choice::<Vouch>(4),
    choice::<Claim>(2),
    choice::<ChangeAddress>(1),
    choice::<SwitchCaptaincy>(1),
    choice::<DeleteAccount>(1),
    choice::<RemoveName>(1),
    choice::<ResendMail>(1),
    choice::<LendAndTakeBack>(1),
    choice::<DealNumbers>(1),
    choice::<NameStranger>(8),
    choice::<ChangeSchool>(3),
    choice::<Merge>(3),
    choice::<GenerateRounds>(3),
    choice::<ClearRounds>(2),
    choice::<AdjustRound>(3),
    choice::<Skip>(4),
    choice::<Edit>(22),
    choice::<UndoEdit>(2),
    choice::<Switch>(2),
    choice::<Wait>(2),
    choice::<Seat>(6),
    choice::<FillPanels>(2),
    choice::<RemoveJudge>(3),
    choice::<RestoreJudge>(3),
    choice::<ChangePhone>(2),
    choice::<JoinStaff>(2),
    choice::<MakeToken>(1),
    choice::<ChangeRole>(2),
    choice::<DeleteStaffAccount>(1),
    choice::<Rehearse>(2),
    choice::<CheckIn>(4),
    choice::<Scratch>(16),
    choice::<Restore>(16),
    choice::<ScratchAll>(1),
    choice::<RestoreAll>(6),
    choice::<MoveToHeat>(3),
    choice::<WalkOn>(12),
    choice::<TakeBack>(5),
    choice::<NamePartner>(8),
    choice::<UnnamePartner>(2),
    choice::<Start>(16),
    choice::<StopRound>(6),
    choice::<Mark>(30),
    choice::<AllMark>(30),
    choice::<MarkOffline>(8),
    choice::<SendWaitingCard>(4),
    choice::<Review>(14),
    choice::<Rule>(40),
    choice::<UndoRuling>(6),
    choice::<Post>(30),
    choice::<Reopen>(4),
    choice::<Release>(10),
    choice::<Withhold>(3),
    choice::<Correct>(16),
    choice::<Undo>(80),
    choice::<Resend>(5),
];

/// How every day begins. These are steps like any other, so a story keeps only those that it needs.
pub fn opening(events: &[Event], dice: &mut Dice) -> Vec<Step> {
    let mut steps = Vec::new();
    for &event in events {
        // Nine couples are the fewest that dance a semi-final, and sixteen a quarter-final.
        let count = dice.one_of([1, 3, 4, 6, 8, 8, 9, 9, 9, 10, 10, 10, 12, 16]).unwrap();
        steps.push(Step::of(Upload { by: Role::Admin, event, rows: Rows::Couples(count) }));
    }
    steps.push(Step::of(SignIn));
    let floors = dice.number(1..=2);
    steps.extend((1..floors).map(|_| Step::of(Edit(Change::AddFloor))));
    steps.push(Step::of(Edit(Change::Build)));
    steps.extend(FillPanels::choose(dice).map(Step::of));
    steps
}
