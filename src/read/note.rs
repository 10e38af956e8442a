//! What the reader owns up to.

use crate::notation::Plural;
use std::fmt;

/// A choice between readings that the user should hear of. It prints as a sentence.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Note {
    /// The input holds a 0, first at this line.
    CountsFromZero { line: u32 },
    /// A grid has no queen symbol, and this one stands once for each row.
    MarkIsQueen(char),
    /// A grid has no queen symbol, and this one stands too seldom or too often to be it.
    MarkIsEmpty(char),
    /// The first number of each line counts the lines.
    NumberedLines,
    /// Rows of 0s and 1s make no square.
    BitsAsColumns,
    /// The columns of one placement stand one to a line.
    OneColumnPerLine,
    /// Every placement is written out and also drawn.
    WrittenTwice,
    /// This many lines hold only labels or other text.
    Skipped { lines: u32, first: u32 },
}

impl fmt::Display for Note {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::CountsFromZero { line } => write!(
                f,
                "The input holds a 0 (line {line}), so it counts from 0; this reply counts from 1."
            ),
            Self::MarkIsQueen(mark) => {
                write!(
                    f,
                    "{mark} is read as the queen: there is no Q, and one {mark} for each row."
                )
            }
            Self::MarkIsEmpty(mark) => write!(
                f,
                "{mark} is read as an empty square where a grid of N rows does not have exactly N \
                 of it; if it is the queen, print Q instead."
            ),
            Self::NumberedLines => f.write_str("The first number of each line is read as a label."),
            Self::BitsAsColumns => {
                f.write_str("The 0s and 1s make no square grid, so each line is read as columns.")
            }
            Self::OneColumnPerLine => f.write_str("Each line is read as the column of one queen."),
            Self::WrittenTwice => {
                f.write_str("Each placement is both written out and drawn, and counts once.")
            }
            Self::Skipped { lines: 1, first } => write!(f, "Line {first} is skipped as text."),
            Self::Skipped { lines, first } => {
                let lines = Plural(lines.into(), "line");
                write!(f, "{lines} are skipped as text, the first being line {first}.")
            }
        }
    }
}
