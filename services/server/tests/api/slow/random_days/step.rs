//! What an operation is, and a step: one operation with its particulars filled in.

use std::fmt::{self, Debug};
use std::sync::Arc;

use futures_util::future::LocalBoxFuture;

use super::cast::Event;
use super::day::Day;
use super::dice::Dice;

/// Something that a person can do. Its `Debug` form must be Rust that makes it again.
pub trait Operation: Debug + Send + Sync + Sized + 'static {
    /// Picks the particulars, or gives `None` if the day offers no occasion.
    fn choose(dice: &mut Dice) -> Option<Self>;

    /// Makes the requests, and tells the model what was acknowledged.
    async fn perform(&self, day: &mut Day) -> Attempt;

    /// Which way this one is done. Each way is counted apart, so that one that is always refused is noticed.
    fn way(&self) -> Option<&dyn Debug> {
        None
    }
}

pub type Attempt<T = ()> = Result<T, Stop>;

#[derive(Debug)]
pub enum Stop {
    /// The step names something that is not there, as happens once shrinking has dropped the step that made it.
    Moot,
    /// The server said no, with this code.
    Refused(String),
}

#[derive(Clone)]
pub struct Step(Arc<dyn AnyOperation>);

impl Step {
    pub fn of(operation: impl Operation) -> Self {
        Self(Arc::new(operation))
    }

    pub fn perform<'a>(&'a self, day: &'a mut Day) -> LocalBoxFuture<'a, Attempt> {
        self.0.perform(day)
    }

    pub fn names(&self, event: Event) -> bool {
        format!("{self:?}").contains(&format!("{event:?}"))
    }

    /// The operation's name, and its way if it has several.
    pub fn kind(&self) -> (String, String) {
        let first_word = |value: &dyn Debug| format!("{value:?}").chars().take_while(|c| c.is_alphabetic()).collect();
        (first_word(self), self.0.way().map(first_word).unwrap_or_default())
    }
}

impl Debug for Step {
    fn fmt(&self, out: &mut fmt::Formatter) -> fmt::Result {
        self.0.fmt(out)
    }
}

/// `Operation`, in a form that a list of different ones can hold.
trait AnyOperation: Debug + Send + Sync {
    fn perform<'a>(&'a self, day: &'a mut Day) -> LocalBoxFuture<'a, Attempt>;
    fn way(&self) -> Option<&dyn Debug>;
}

impl<T: Operation> AnyOperation for T {
    fn perform<'a>(&'a self, day: &'a mut Day) -> LocalBoxFuture<'a, Attempt> {
        Box::pin(Operation::perform(self, day))
    }

    fn way(&self) -> Option<&dyn Debug> {
        Operation::way(self)
    }
}
