//! The search, one step at a time, forwards or backwards, in constant memory.

mod map;
mod node;
mod step;
mod stepper;
mod subtree;
#[cfg(test)]
mod tests;
mod travel;

pub use map::{Bar, Map, Survey};
pub use step::{Counters, Reason, Step, Strategy};
pub use stepper::Search;
pub use travel::{Fuel, Goal, Traveller};
