//! Working out what all the faulty boards share.

use super::bug::{Fingerprint, cause_of};
use super::fault::{Faults, is_solution};
use super::{Along, Pattern, Report};
use crate::check::read::{Notation, ParsedBoard, Queen};

/// Tallies of the boards seen so far.
#[derive(Default)]
pub(super) struct Evidence {
    boards: u64,
    all: Fingerprint,
    previous: Vec<Queen>,
    /// How many boards are the same as the one before, and how many add to its queens.
    repeating: u64,
    growing: u64,
    faulty: u64,
    ends_with_solution: bool,
    overfull: u64,
    /// The lists that are a solution after a first slot of 0 or −1.
    after_slot: u64,
    /// The solutions of another size, and how many of them come before any other board.
    other_size: u64,
    other_size_first: u64,
    /// Whether there is a clash along each kind of line.
    clashes: [bool; 4],
}

impl Evidence {
    pub fn add(&mut self, board: &ParsedBoard, faults: &Faults, size: u32) {
        let queens = &board.queens;
        self.all.add(queens.iter().copied());
        if self.boards > 0 {
            let keeps_all = || self.previous.iter().all(|old| queens.binary_search(old).is_ok());
            self.repeating += u64::from(*queens == self.previous);
            self.growing += u64::from(queens.len() > self.previous.len() && keeps_all());
        }
        self.previous.clone_from(queens);
        self.boards += 1;
        self.ends_with_solution = faults.is_empty();
        if faults.is_empty() {
            return;
        }
        self.faulty += 1;
        self.overfull += u64::from(queens.len() > size as usize);
        if board.rows.is_some_and(|rows| rows != size && rows > 3 && is_solution(queens, rows)) {
            self.other_size += 1;
            self.other_size_first += u64::from(self.other_size == self.boards);
        }
        self.after_slot += u64::from(board.notation == Notation::Columns && has_unused_slot(board));
        self.clashes = std::array::from_fn(|along| self.clashes[along] || faults.pairs[along] > 0);
    }

    /// What the faults share, with a cause only where no other fits.
    pub fn patterns(&self, report: &Report) -> Vec<Pattern> {
        let pattern = self.pattern(report);
        let names_lines = self.faulty > 1 && matches!(pattern, None | Some(Pattern::Bug(_)));
        self.lines().filter(|_| names_lines).into_iter().chain(pattern).collect()
    }

    fn pattern(&self, report: &Report) -> Option<Pattern> {
        let Self { boards, faulty, repeating, other_size, .. } = *self;
        let only_last_is_valid = faulty + 1 == boards && self.ends_with_solution;
        if boards > 1 && repeating == boards - 1 {
            let is_one_each = report.total().map_or(self.previous.is_empty(), |all| all == boards);
            Some(Pattern::AllTheSame { is_uncopied: is_one_each && faulty > 0 })
        } else if faulty == 0 {
            None
        } else if only_last_is_valid && !report.all && other_size == 0 {
            Some(Pattern::OnlyTheLast)
        } else if self.after_slot == boards {
            Some(Pattern::UnusedSlot { size: report.size - 1 })
        } else if other_size == faulty {
            let all_follow = faulty < boards && report.missing() == Some(0);
            Some(Pattern::OtherSize { come_first: self.other_size_first == faulty && all_follow })
        } else if faulty > 1 && self.overfull == faulty {
            Some(Pattern::TooManyQueens { only_grow: self.growing + repeating == boards - 1 })
        } else if report.puzzle.as_ref()?.is_plain() {
            cause_of(self.all, &report.board()?.queens, report.size).map(Pattern::Bug)
        } else {
            None
        }
    }

    fn lines(&self) -> Option<Pattern> {
        let mut seen = Along::ALL.into_iter().filter(|&along| self.clashes[along as usize]);
        match (seen.next()?, seen.next()) {
            (along, None) => Some(Pattern::OneLine(along)),
            (Along::Rising, Some(_)) => Some(Pattern::Diagonals),
            _ => None,
        }
    }
}

/// Whether a list would be a solution from 1 without its first number, which is 0 or −1.
fn has_unused_slot(board: &ParsedBoard) -> bool {
    let (shift, rest) = match &board.queens[..] {
        [Queen { row: 0, col: 0 }, rest @ ..] => (1, rest),
        all => (0, all),
    };
    let moved = |queen: &Queen| Queen { row: queen.row - 1, col: queen.col.saturating_sub(shift) };
    let size = board.rows.unwrap_or(1) - 1;
    size > 3
        && rest.len() == size as usize
        && is_solution(&rest.iter().map(moved).collect::<Vec<_>>(), size)
}
