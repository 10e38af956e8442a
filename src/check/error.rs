//! Why nothing could be judged.

use super::MAX_SIZE_FOR_ALL;
use crate::board::{Puzzle, PuzzleError};
use crate::notation::{Grouped, SquaresError};
use crate::read::ReadError;
use std::fmt;

/// The input could not be read, or the options do not fit it.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum CheckError {
    /// The input is unreadable, ambiguous or without a placement.
    Read(ReadError),
    /// All the solutions were asked for, but there is no placement to tell the size.
    NothingAndNoSize(ReadError),
    /// The size given is 0.
    ZeroSize,
    /// All the solutions were asked for on a board of this size.
    TooLargeForAll(u32),
    /// Pins or blocks were given for a board of this size.
    TooLargeForSquares(u32),
    /// The pinned queens could not be read.
    Queens(SquaresError),
    /// The blocked squares could not be read.
    Blocked(SquaresError),
    /// The pins and blocks contradict each other.
    Puzzle(PuzzleError),
}

impl From<ReadError> for CheckError {
    fn from(error: ReadError) -> Self {
        Self::Read(error)
    }
}

impl fmt::Display for CheckError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Read(error) => error.fmt(f),
            Self::NothingAndNoSize(error) => {
                write!(f, "{error}. If the solver found none, give the size to have that judged")
            }
            Self::ZeroSize => f.write_str("the size must be at least 1"),
            Self::TooLargeForAll(size) => write!(
                f,
                "checking for all the solutions takes sizes up to {MAX_SIZE_FOR_ALL}, not {}",
                Grouped(size)
            ),
            Self::TooLargeForSquares(size) => {
                write!(
                    f,
                    "pins and blocks take sizes up to {}, not {}",
                    Puzzle::MAX_SIZE,
                    Grouped(size)
                )
            }
            Self::Queens(error) => write!(f, "the pinned queens: {error}"),
            Self::Blocked(error) => write!(f, "the blocked squares: {error}"),
            Self::Puzzle(error) => error.fmt(f),
        }
    }
}

impl std::error::Error for CheckError {}
