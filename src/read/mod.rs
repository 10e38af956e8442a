//! Boards as people and their programs write them.
//!
//! Text becomes boards in four stages, each linear in its length:
//!
//! 1. `decode` turns any encoding, and fancy characters, into plain text.
//! 2. `scan` finds the rows of data among the labels, knowing only the line at hand.
//! 3. `settle` decides what those rows mean, knowing their neighbours.
//! 4. [`Reading`] fixes the size and whether the input counts from 0, and yields the boards.

mod decode;
mod error;
mod note;
mod reading;
mod rows;
mod scan;
mod settle;
mod setup;

pub use error::{Cause, ReadError};
pub use note::Note;
pub use reading::{Board, Queen, Reading};
pub use setup::{Setup, read_setup};

/// The most bytes that the reader takes.
pub const MAX_INPUT: usize = 256 << 20;

/// Why the text is being read, which decides what `X`, `x`, `*` and `#` mean.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Purpose {
    /// They are empty squares, or stand in for the queen.
    Judging,
    /// They are blocked squares.
    Setting,
}

/// Reads every placement in `input`, right or wrong, on a board of `size` if that is known.
///
/// ```
/// let reading = n_queens::read::read_placements(b"Solution 1: [1, 3, 0, 2]\nTotal: 1", None)?;
/// assert_eq!(reading.size(), Some(4));
/// assert_eq!(reading.boards().next().unwrap().queens[0].to_string(), "r1c2");
/// # Ok::<(), n_queens::read::ReadError>(())
/// ```
pub fn read_placements(input: &[u8], size: Option<u32>) -> Result<Reading, ReadError> {
    read(input, size, Purpose::Judging)
}

fn read(input: &[u8], size: Option<u32>, purpose: Purpose) -> Result<Reading, ReadError> {
    let mut rows = scan::scan(&decode::decode(input)?)?;
    settle::settle(&mut rows, size, purpose)?;
    Reading::new(rows, size)
}

#[cfg(test)]
mod tests;
