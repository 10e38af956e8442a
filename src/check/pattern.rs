//! What all the faults share, which is what points at the bug.

use super::{Along, Fault};
use crate::board::columns_in;
use crate::notation::Grouped;
use crate::read::{Board, Queen};
use std::fmt;

/// With fewer clashes than this, what they share may be chance, and no cause is suggested.
const ENOUGH_CLASHES: u64 = 3;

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

/// Tallies of the faults seen so far.
#[derive(Default)]
pub(super) struct Evidence {
    last: i32,
    size: u32,
    first_board: Vec<Queen>,
    boards: u64,
    like_the_first: u64,
    faulty: u64,
    overfull: u64,
    /// The boards whose only faults are queens in the column just past the last.
    past_the_edge: u64,
    /// The boards that lack only their first row, and only their last.
    left_out: [u64; 2],
    clashes: u64,
    along: [u64; 4],
    between_neighbours: u64,
    /// The clashes that involve the first row, and the last; likewise the columns.
    in_edge_row: [u64; 2],
    in_edge_column: [u64; 2],
}

impl Evidence {
    pub fn new(size: u32) -> Self {
        Self { size, last: size.saturating_sub(1).cast_signed(), ..Self::default() }
    }

    pub fn add(&mut self, board: &Board, faults: &[Fault]) {
        if self.boards == 0 {
            self.first_board.clone_from(&board.queens);
        }
        self.boards += 1;
        self.like_the_first += u64::from(board.queens == self.first_board);
        self.faulty += u64::from(!faults.is_empty());
        self.overfull += u64::from(board.queens.len() > self.size as usize);
        let is_just_past = |fault: &Fault| matches!(fault, Fault::OffBoard(queen) if queen.col.cast_unsigned() == self.size);
        self.past_the_edge += u64::from(!faults.is_empty() && faults.iter().all(is_just_past));
        for &fault in faults {
            match fault {
                Fault::Clash(a, b, along) => self.add_clash(a, b, along),
                Fault::EmptyRows { first: 0, count: 1 } => self.left_out[0] += 1,
                Fault::EmptyRows { first: rows, count: 1 } | Fault::WrongSize { rows, .. } => {
                    self.left_out[1] += u64::from(rows.cast_signed() == self.last);
                }
                _ => {}
            }
        }
    }

    fn add_clash(&mut self, a: Queen, b: Queen, along: Along) {
        self.clashes += 1;
        self.along[along as usize] += 1;
        self.between_neighbours += u64::from(b.row - a.row == 1);
        for (side, edge) in [0, self.last].into_iter().enumerate() {
            self.in_edge_row[side] += u64::from(a.row == edge || b.row == edge);
            self.in_edge_column[side] += u64::from(a.col == edge || b.col == edge);
        }
    }

    pub fn patterns(&self) -> Vec<Pattern> {
        if self.boards > 1 && self.like_the_first == self.boards {
            return vec![Pattern::AllTheSame];
        }
        if self.faulty > 0 && self.overfull == self.faulty {
            return vec![Pattern::TooManyQueens];
        }
        if self.faulty > 1 && self.past_the_edge == self.faulty {
            return vec![Pattern::OnePastTheEdge];
        }
        let left_out =
            self.edge_with(self.left_out, self.faulty).map(|row| Pattern::RowLeftOut { row });
        let reach = self.reach().filter(|_| self.clashes >= ENOUGH_CLASHES);
        // One cause is a lead, and two are a muddle.
        let lines = self.lines(self.clashes >= ENOUGH_CLASHES, reach.is_some());
        let reach =
            reach.filter(|_| !matches!(lines, Some(Pattern::OneLine { is_telling: true, .. })));
        [left_out, lines, reach].into_iter().flatten().collect()
    }

    /// Which kinds of line the solver seems not to test.
    fn lines(&self, is_enough: bool, has_other_cause: bool) -> Option<Pattern> {
        let all = [Along::Row, Along::Column, Along::Rising, Along::Falling];
        let mut seen = all.into_iter().filter(|&along| self.along[along as usize] > 0);
        match (seen.next()?, seen.next()) {
            (along, None) => {
                // A solver that never tests a line lets neighbours clash on it, sooner or later.
                let is_telling = is_enough && (!has_other_cause || self.faulty == 1);
                Some(Pattern::OneLine { along, is_telling })
            }
            (Along::Rising, Some(_)) => {
                Some(Pattern::Diagonals { is_telling: is_enough && !has_other_cause })
            }
            _ => None,
        }
    }

    /// Which pairs of queens the solver seems not to compare.
    fn reach(&self) -> Option<Pattern> {
        if self.along[Along::Row as usize] > 0 {
            None
        } else if let Some(row) = self.edge_with(self.in_edge_row, self.clashes) {
            Some(Pattern::OneRow { row })
        } else if let Some(col) = self.edge_with(self.in_edge_column, self.clashes) {
            Some(Pattern::OneColumn { col })
        } else if self.between_neighbours == 0 {
            Some(Pattern::NeverNeighbours)
        } else {
            (self.between_neighbours == self.clashes && self.faulty > 1)
                .then_some(Pattern::OnlyNeighbours)
        }
    }

    /// The first or last row or column, if its tally is `all` of a non-empty whole.
    fn edge_with(&self, tallies: [u64; 2], all: u64) -> Option<u32> {
        let side = tallies.iter().position(|&tally| tally == all && all > 0)?;
        Some([0, self.last.cast_unsigned()][side])
    }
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
