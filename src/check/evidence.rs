//! Working out what all the faulty boards share.

use super::{Along, Fault, Pattern};
use crate::read::{Board, Queen};

/// With fewer clashes than this, what they share may be chance, and no cause is suggested.
const ENOUGH_CLASHES: u64 = 3;

/// Tallies of the faults seen so far.
#[derive(Default)]
pub(super) struct Evidence {
    /// The last row and column, from 0.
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
        let is_enough = self.clashes >= ENOUGH_CLASHES;
        let reach = self.reach().filter(|_| is_enough);
        // Only one of the two may suggest a cause: one is a lead, and two are a muddle.
        let lines = self.lines(is_enough, reach.is_some());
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
                // In a single board, the lone direction is the less likely coincidence.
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
