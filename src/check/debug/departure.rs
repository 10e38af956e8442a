//! The first move at which a depth-first search differs from correct backtracking.

use super::run::{ProgramRun, has_no_attack, is_attacked};
use crate::board::{Square, columns_in};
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
///
/// Until it places a doomed queen, it may be checking forward, and be right to pass over such
/// squares. They count only if the same line goes on to pass over another, with nothing else amiss.
pub fn first_skipped(run: &ProgramRun, wants_all: bool) -> Option<Departure> {
    let first = skipped_square(run, wants_all, 0)?;
    let sure = skipped_square(run, wants_all, first_doomed_queen(run).unwrap_or(usize::MAX))?;
    let follows_clash = first_attacked(run).is_some_and(|clash| clash.at < sure.at);
    Some(if first.line == sure.line && !follows_clash { first } else { sure })
}

/// Before the move `pruning_end`, it may pass over the square of a doomed queen.
fn skipped_square(run: &ProgramRun, wants_all: bool, pruning_end: usize) -> Option<Departure> {
    let order = order(run);
    let mut taken = vec![0u64; usize::from(run.size) + 1];
    let mut first = None;
    let mut is_satisfied = false;
    let is_pruned = |at, queens: &[Square], col| {
        at < pruning_end && is_doomed(run, Square::new(queens.len() as u8, col), queens)
    };
    let untried = |at, queens: &[Square], columns: u64, line| {
        let columns = columns_in(run.safe_columns(queens) & columns);
        let columns = columns
            .filter(|&col| !is_pruned(at, queens, col))
            .fold(0u64, |mask, col| mask | 1 << col);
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
        } else if first.is_none()
            && is_safe
            && taken[level] & bit == 0
            && !is_pruned(at, queens, step.square.col)
        {
            first =
                Some(Departure::new(DepartureKind::Refused, at, step.square, queens, step.line));
        }
    });
    let at_the_end = || untried(run.moves.len(), &[], !taken[0], run.exit_line?);
    first.or_else(|| at_the_end().filter(|_| !is_satisfied))
}

/// Whether a queen on `square` leaves a later level with no safe square.
fn is_doomed(run: &ProgramRun, square: Square, queens: &[Square]) -> bool {
    let is_closed = |other: Square| square.attacks(other) || is_attacked(other, queens);
    (square.row + 1..run.size).any(|row| (0..run.size).all(|col| is_closed(Square::new(row, col))))
}

/// The first move that places one.
fn first_doomed_queen(run: &ProgramRun) -> Option<usize> {
    let mut first = None;
    run.replay(|at, step, queens| {
        if first.is_none() && step.kind == StepKind::Place && is_doomed(run, step.square, queens) {
            first = Some(at);
        }
    });
    first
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
    fn new(kind: DepartureKind, at: usize, square: Square, queens: &[Square], line: u32) -> Self {
        Self { kind, at, square, queens: queens.to_vec(), line }
    }
}
