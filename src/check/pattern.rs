//! What all the faults share, which is what points at the bug.

use super::Along;
use crate::board::columns_in;
use crate::notation::Grouped;
use std::fmt;

/// Something true of all the faults, or all the missing solutions. It prints as a sentence or two.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[non_exhaustive]
pub enum Pattern {
    /// There are several placements, all alike.
    AllTheSame,
    /// Every faulty board has more queens than rows.
    TooManyQueens,
    /// Every faulty board lacks a queen in this row, the first or the last, and in no other.
    RowLeftOut { row: u32 },
    /// Every fault is a queen in the column just past the last.
    OnePastTheEdge,
    /// Every clash is along one kind of line; `is_telling` if there are enough to name a cause.
    OneLine { along: Along, is_telling: bool },
    /// Every clash is on a diagonal, of either direction.
    Diagonals { is_telling: bool },
    /// No clash is between neighbouring rows.
    NeverNeighbours,
    /// Every clash is between neighbouring rows.
    OnlyNeighbours,
    /// Every clash involves the queen of this row, the first or the last.
    OneRow { row: u32 },
    /// Every clash involves a queen in this column, the first or the last.
    OneColumn { col: u32 },
    /// Every solution in the input comes this many times.
    EachRepeated { times: u64 },
    /// There are solutions, and the input has none.
    NothingFound,
    /// There are several solutions, and the input has one.
    OnlyOne,
    /// The input has one solution of each class under rotation and reflection.
    OnePerClass,
    /// The missing solutions are those whose first queen is in this mask of columns.
    FirstRowSkips { columns: u16 },
    /// The input has the first solutions in order, and none after.
    StopsEarly,
}

impl fmt::Display for Pattern {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match *self {
            Self::AllTheSame => f.write_str(
                "Every placement is the same. Is the board saved without being copied, so that each \
                 entry shows how it ended up?",
            ),
            Self::TooManyQueens => f.write_str(
                "Every faulty board has too many queens. Is each queen taken off again when the \
                 search backtracks?",
            ),
            Self::RowLeftOut { row } => write!(
                f,
                "Every faulty board lacks the queen of row {}. Is a loop, or the test for a full \
                 board, off by one?",
                row + 1
            ),
            Self::OnePastTheEdge => f.write_str(
                "Every fault is a queen just past the last column. Does the loop over the columns \
                 run one too far?",
            ),
Self::OneLine { along, is_telling } => {
                write!(f, "Every clash is {along}.")?;
                f.write_str(match along {
                    _ if !is_telling => "",
                    Along::Row => " Are the rows tested?",
                    Along::Column => " Are the columns tested?",
                    _ => " Is only the other direction tested, as when abs() is forgotten?",
                })
            }
            Self::Diagonals { is_telling } => {
                f.write_str("Every clash is on a diagonal.")?;
                f.write_str(if is_telling { " Are the diagonals tested, with the right distance?" } else { "" })
            }
            Self::NeverNeighbours => f.write_str(
                "Every clash is between queens two or more rows apart. Is each queen compared with \
                 only the previous row, instead of all the earlier ones?",
            ),
            Self::OnlyNeighbours => f.write_str(
                "Every clash is between neighbouring rows. Does the loop over the earlier rows stop \
                 one short?",
            ),
            Self::OneRow { row } => write!(
                f,
                "Every clash involves the queen of row {}. Does the safety test miss that row, by a \
                 bound that is off by one?",
                row + 1
            ),
            Self::OneColumn { col } => write!(
                f,
                "Every clash involves a queen in column {}. Does the safety test miss that column, \
                 by a bound that is off by one?",
                col + 1
            ),
            Self::EachRepeated { times } => write!(
                f,
                "Every solution comes {} times. Is it recorded in more than one place, or are its \
                 queens placed in more than one order?",
                Grouped(times)
            ),
Self::NothingFound => f.write_str(
                "No solution is given at all. Is each queen taken off again, with its marks, when \
                 the search backtracks? Does the loop reach every column?",
            ),
            Self::OnlyOne => f.write_str(
                "Only one solution is given. Does the search return at its first, instead of going on?",
            ),
            Self::OnePerClass => f.write_str(
                "There is exactly one solution of each kind: the missing ones are their rotations \
                 and reflections.",
            ),
            Self::FirstRowSkips { columns } => {
                let mut names: Vec<_> = columns_in(columns.into()).map(|col| (col + 1).to_string()).collect();
let last = names.pop().unwrap_or_default();
let or = if names.is_empty() { "" } else { " or " };
                write!(
                    f,
                    "The missing solutions are just those with the queen of row 1 in column {}{or}{last}. \
                     Does the loop over that row reach every column?",
                    names.join(", ")
                )
            }
            Self::StopsEarly => f.write_str(
                "The solutions given are the first ones in order. Does the search stop early, or is \
                 the output cut short?",
            ),
        }
    }
}
