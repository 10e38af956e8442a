//! The N-Queens problem: step through its search, count, list and solve it.

pub mod art;
pub mod board;
pub mod check;
pub mod count;
pub mod list;
pub mod notation;
#[cfg(feature = "picture")]
pub mod picture;
pub mod player;
pub mod read;
pub mod search;
pub mod settings;
pub mod share;
pub mod solve;
#[cfg(feature = "web")]
pub mod web;

pub use board::{Line, Placement, Puzzle, PuzzleError, Square};
pub use search::{Counters, Reason, Search, Step, Strategy};

#[cfg(test)]
mod testing;
