//! Boards as people and their programs write them.
//!
//! The input flows through five stages, none of which holds much more than one board:
//!
//! 1. `lines` cuts it into lines, with one list to a line.
//! 2. `grid` takes the lines that draw a board, knowing them by their shape.
//! 3. `scan` finds the numbers and squares in each other line.
//! 4. `blocks` decides what those mean beside their neighbours, and `remarks` which are only
//!    remarks.
//! 5. `conventions` fixes the size and the base, and [`Reader`] yields the boards.
//!
//! Beside them, `statement` gathers the totals and the "no solution" that each `sentence` states.

mod blocks;
mod board;
mod claims;
mod conventions;
mod entry;
mod error;
mod grid;
mod lines;
mod note;
mod queue;
mod reader;
mod remarks;
mod run_on;
mod scan;
mod sentence;
mod setup;
mod statement;
mod text_sample;

pub use board::{Notation, ParsedBoard, Queen};
pub use claims::{ClaimList, Claims};
pub use error::{Cause, ReadError};
pub use note::Note;
pub use reader::{Purpose, Reader};
pub use sentence::names_other_measure;
pub use setup::{Setup, read_setup};
pub use statement::{Form, Statement};
pub use text_sample::TextSample;

/// The most bytes that one placement may take, with the text before it.
pub const MAX_BYTES: usize = 256 << 20;
/// The most queens that one placement may hold.
pub const MAX_QUEENS: usize = 30_000_000;
/// The most lines that one placement may take.
pub const MAX_LINES: usize = 10_000_000;

#[cfg(test)]
mod style_tests;
#[cfg(test)]
mod tests;
