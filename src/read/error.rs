//! Why text could not be read.

use super::MAX_INPUT;
use crate::board::Puzzle;
use crate::notation::{Grouped, Plural, Quoted};
use std::fmt;

/// Unreadable or ambiguous input. It prints as the line, the cause, and what is accepted.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct ReadError {
    /// The line at fault, from 1, where there is one.
    pub line: Option<u32>,
    /// What is wrong.
    pub cause: Cause,
}

/// What is wrong with the input.
#[derive(Clone, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Cause {
    /// There are more than [`MAX_INPUT`] bytes.
    TooLong,
    /// The bytes are a picture, a workbook or the like.
    NotText,
    /// There is no text at all.
    Empty,
    /// There is text, which starts with this, but no board.
    NoPlacement(String),
    /// This word stands among columns.
    NotAColumn(String),
    /// This word stands among the squares of a grid.
    NotACell(String),
    /// This word stands among the names of squares.
    NotASquare(String),
    /// Two commas in a list of columns have nothing between them.
    MissingColumn,
    /// A bracket is never closed.
    Unclosed,
    /// This FEN board has other pieces, or is not square.
    BadFen(String),
    /// A grid has a different number of rows and columns.
    GridNotSquare { rows: u32, width: u32 },
    /// A row of a grid is not as wide as the one above.
    RaggedGrid { width: u32, expected: u32 },
    /// Either of two symbols could be the queen.
    TwoQueenSymbols(char, char),
    /// Ten or more digits run together.
    TooManyDigits,
    /// Numbers stand alone on their lines, and could be several things.
    LoneNumbers,
    /// This placement has another size than the one at `other_line`.
    MixedSizes { size: u32, other_size: u32, other_line: u32 },
    /// From this line on, each placement is longer than the one before.
    GrowingSizes,
    /// The line holds `size`, and `zero_line` holds a 0.
    ZeroAndSize { size: u32, zero_line: u32 },
    /// Chess names are used on a board too large for them.
    ChessTooLarge,
    /// A puzzle was wanted, and a second board starts here.
    SeveralBoards,
    /// A puzzle was wanted, and this size is too large for one.
    PuzzleTooLarge(u32),
    /// A puzzle of size `wanted` was asked for.
    OtherSize { size: u32, wanted: u32 },
    /// A puzzle was wanted, and a queen stands outside its board of this size.
    OffBoard(u32),
}

impl Cause {
    pub(super) fn at(self, line: u32) -> ReadError {
        ReadError { line: Some(line), cause: self }
    }
}

impl From<Cause> for ReadError {
    fn from(cause: Cause) -> Self {
        Self { line: None, cause }
    }
}

impl fmt::Display for ReadError {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(f, "line {line}: ")?;
        }
        self.cause.fmt(f)
    }
}

impl std::error::Error for ReadError {}

const ANY_FORM: &str = "write columns such as \"2 4 1 3\", squares such as \"r1c2 r2c4 r3c1 r4c3\", \
                        or a grid with rows such as \". Q . .\"";
const COLUMNS: &str = "write one whole number for each row, such as \"2 4 1 3\"";
const GRID: &str = "write N rows of N squares, such as \". Q . .\", with x for a blocked square";

impl fmt::Display for Cause {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let count = |n: u32, noun| Plural(n.into(), noun);
        match *self {
            Self::TooLong => write!(f, "the input is over the limit of {} MB", MAX_INPUT >> 20),
            Self::NotText => {
                write!(f, "the input is not text; save it as text or CSV, and {ANY_FORM}")
            }
            Self::Empty => write!(f, "the input is empty, so it holds no placement; {ANY_FORM}"),
            Self::NoPlacement(ref text) if text.contains("[I@") => write!(
                f,
                "{} is the address of a Java array, not a placement; print Arrays.toString(array), \
                 which gives \"[1, 3, 0, 2]\"",
                Quoted(text)
            ),
            Self::NoPlacement(ref text) => {
                write!(f, "there is no placement in {} or after it; {ANY_FORM}", Quoted(text))
            }
            Self::NotAColumn(ref word) => write!(f, "{} is not a column; {COLUMNS}", Quoted(word)),
            Self::NotACell(ref word) => {
                write!(f, "{} does not belong in a grid; {GRID}", Quoted(word))
            }
            Self::NotASquare(ref word) => write!(
                f,
                "{} is not a square; write squares such as \"r1c2\", \"(1,2)\" or \"b4\"",
                Quoted(word)
            ),
            Self::MissingColumn => write!(f, "a column is missing between two others; {COLUMNS}"),
            Self::Unclosed => write!(
                f,
                "a bracket opens here and never closes, as if the input were cut short; \
                 write a whole list, such as \"[[2,4,1,3], [3,1,4,2]]\""
            ),
            Self::BadFen(ref word) => write!(
                f,
                "{} is not a square FEN board with only queens, such as \"1Q2/3Q/Q3/2Q1\"",
                Quoted(word)
            ),
            Self::GridNotSquare { rows, width } => {
                let (rows, width) = (count(rows, "row"), count(width, "square"));
                write!(f, "the grid that starts here has {rows} of {width}; {GRID}")
            }
            Self::RaggedGrid { width, expected } => {
                let width = count(width, "square");
                write!(f, "this row has {width} but the one above has {expected}; {GRID}")
            }
            Self::TwoQueenSymbols(a, b) => {
                write!(f, "either {a} or {b} could be the queen; write Q, as in \". Q . .\"")
            }
            Self::TooManyDigits => write!(
                f,
                "columns can run together only up to size 9; put spaces between them, as in \"2 4 1 3\""
            ),
            Self::LoneNumbers => write!(
                f,
                "a number alone on its line could be a total, a label or a column; \
                 write each placement on one line, such as \"2 4 1 3\", or give the size"
            ),
            Self::MixedSizes { size, other_size, other_line } => write!(
                f,
                "this placement has {} but the one at line {other_line} has {}; give the size to \
                 have the others judged as faults, or write them all alike, such as \"2 4 1 3\"",
                count(size, "row"),
                Grouped(other_size)
            ),
            Self::GrowingSizes => write!(
                f,
                "each placement is longer than the one before. If they are for one board, is each \
                 queen taken off again when the search backtracks? Give the size to have them \
                 judged, or write them all alike, such as \"2 4 1 3\""
            ),
            Self::ZeroAndSize { size, zero_line } => write!(
                f,
                "the input holds both {size} (here) and 0 (line {zero_line}), which is one too many \
                 for a board of {size}; count from 1, as in \"2 4 1 3\", or from 0, as in \"1 3 0 2\", \
                 and write -1 for a row that was left unfilled"
            ),
            Self::ChessTooLarge => {
                write!(f, "chess names stop at size 26; write squares such as \"r1c2\"")
            }
            Self::SeveralBoards => write!(f, "a second board starts here; a puzzle is one board"),
            Self::PuzzleTooLarge(size) => {
                let (size, max) = (Grouped(size), Puzzle::MAX_SIZE);
                write!(f, "the board's size is {size}, and a puzzle's is at most {max}")
            }
            Self::OtherSize { size, wanted } => {
                write!(
                    f,
                    "the board's size is {size}, not {wanted}; leave out N, or make them agree"
                )
            }
            Self::OffBoard(size) => write!(
                f,
                "a queen is off the board, whose rows and columns run from 1 to {size}; {ANY_FORM}"
            ),
        }
    }
}
