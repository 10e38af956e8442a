//! The first move at which a depth-first search differs from correct backtracking.

use super::run::{ProgramRun, has_no_attack, is_attacked};
use crate::board::Square;
use crate::search::recorded::StepKind;

/// Two visits are not enough, as the program may run its search twice.
const VISITS_OF_AN_ENDLESS_SEARCH: u8 = 3;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum DepartureKind {
    Attacked,
    /// It tried a safe square, and refused it.
    Refused,
    /// It never tried a safe square.
    Untried,
    Repeated,
}

pub struct Departure {
    pub kind: DepartureKind,
    /// The move that shows it. An untried square has none, and belongs before this one.
    pub at: usize,
    pub square: Square,
    /// The queens on the levels before.
    pub queens: Vec<Square>,
    pub line: u32,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum ColumnOrder {
    Rising,
    Falling,
    Other,
}

/// The first queen to be placed under attack.
pub fn first_attacked(run: &ProgramRun) -> Option<Departure> {
    let mut first = None;
    run.replay(|at, step, queens| {
        if first.is_none() && step.kind == StepKind::Place && is_attacked(step.square, queens) {
            first =
                Some(Departure::new(DepartureKind::Attacked, at, step.square, queens, step.line));
        }
    });
    first
}

/// The first safe square to be passed over. Unless it `wants_all`, it may stop at a solution.
pub fn first_skipped(run: &ProgramRun, wants_all: bool) -> Option<Departure> {
    let order = order(run);
    let mut taken = vec![0u64; usize::from(run.size) + 1];
    let mut first = None;
    let mut is_satisfied = false;
    let untried = |at, queens: &[Square], columns: u64, line| {
        let columns = run.safe_columns(queens) & columns;
        let col = if order == ColumnOrder::Falling {
            columns.checked_ilog2()?
        } else {
            columns.trailing_zeros()
        };
        let square = Square::new(queens.len() as u8, col as u8);
        (columns != 0 && has_no_attack(queens))
            .then(|| Departure::new(DepartureKind::Untried, at, square, queens, line))
    };
    run.replay(|at, step, queens| {
        let level = queens.len();
        let bit = 1u64 << step.square.col;
        if first.is_some() || is_satisfied {
            return;
        } else if step.kind == StepKind::Remove {
            if level < run.size.into() {
                first = untried(at, queens, !taken[level], step.exit_line);
            }
            if level == run.depth() {
                // The last queen may have been placed without being logged, making a solution.
                is_satisfied = first.take().is_some() && !wants_all;
            }
            return;
        }
        let earlier = match order {
            ColumnOrder::Rising => bit - 1,
            ColumnOrder::Falling => !(bit - 1) & !bit,
            ColumnOrder::Other => 0,
        };
        first = untried(at, queens, earlier & !taken[level], run.choice_line);
        let is_safe = !is_attacked(step.square, queens) && has_no_attack(queens);
        if step.kind == StepKind::Place {
            taken[level] |= bit;
            taken[level + 1] = 0;
            is_satisfied = !wants_all && is_safe && level + 1 == usize::from(run.size);
        } else if first.is_none() && is_safe && taken[level] & bit == 0 {
            first =
                Some(Departure::new(DepartureKind::Refused, at, step.square, queens, step.line));
        }
    });
    let at_the_end = || untried(run.moves.len(), &[], !taken[0], run.exit_line?);
    first.or_else(|| at_the_end().filter(|_| !is_satisfied))
}

/// The second visit to the first board that it keeps coming back to.
pub fn first_repeated(run: &ProgramRun) -> Option<Departure> {
    // For each column of each level on the current path: the visits so far, and the move of the
    // second.
    let mut visits = vec![[(0u8, 0); 64]; usize::from(run.size) + 1];
    let mut first = None;
    run.replay(|at, step, queens| {
        if first.is_none() && step.kind == StepKind::Place {
            visits[queens.len() + 1] = [(0, 0); 64];
            let (count, second) = &mut visits[queens.len()][usize::from(step.square.col)];
            *count += 1;
            if *count == VISITS_OF_AN_ENDLESS_SEARCH {
                first = Some(Departure::new(
                    DepartureKind::Repeated,
                    *second,
                    step.square,
                    queens,
                    step.line,
                ));
            }
            *second = at;
        }
    });
    first
}

/// The order in which it takes the squares of every level.
fn order(run: &ProgramRun) -> ColumnOrder {
    let mut last = vec![None; usize::from(run.size) + 1];
    let mut rises = false;
    let mut falls = false;
    run.replay(|_, step, queens| {
        if step.kind != StepKind::Remove {
            let level = queens.len();
            let col = step.square.col;
            rises |= last[level].is_some_and(|last| last < col);
            falls |= last[level].is_some_and(|last| last > col);
            last[level] = Some(col);
            last[level + 1] = None;
        }
    });
    let starts_low = run.moves.first().is_none_or(|step| 2 * step.square.col < run.size);
    match (rises, falls) {
        (true, true) => ColumnOrder::Other,
        (true, false) => ColumnOrder::Rising,
        (false, false) if starts_low => ColumnOrder::Rising,
        (false, _) => ColumnOrder::Falling,
    }
}

impl Departure {
    /// The queens, and then its square.
    pub fn path(&self) -> Vec<Square> {
        [&self.queens[..], &[self.square]].concat()
    }

    fn new(kind: DepartureKind, at: usize, square: Square, queens: &[Square], line: u32) -> Self {
        Self { kind, at, square, queens: queens.to_vec(), line }
    }
}
