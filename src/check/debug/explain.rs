//! Choosing the first thing to go wrong, once it is known that something did.
//!
//! A step is named only if the run agrees with what the program claimed, and that step could have
//! caused the wrong result.

use super::blame::blame;
use super::departure::{Departure, DepartureKind, first_attacked, first_repeated, first_skipped};
use super::follow::{Pruning, pruning};
use super::progress::is_same_board;
use super::replay::Program;
use super::run::{ProgramRun, has_no_attack};
use super::suspect::Suspects;
use super::verdict::{JudgedText, total};
use super::wording::FindingWriter;
use super::{Finding, FindingKind};
use crate::board::Square;
use crate::check::fault::is_solution;
use crate::check::read::{ParsedBoard, Queen};
use crate::search::recorded::StepKind;
use itertools::Itertools;

/// How many of the claimed boards are looked for in the run.
const BOARDS_COMPARED: usize = 20;

/// A finding, and where in the run it shows.
pub struct LocatedFinding {
    pub finding: Finding,
    /// The move; past the last for the end of the run.
    pub at: usize,
    /// A safe square that was never tried, and so needs a move of its own before that one.
    pub untried: Option<Square>,
}

impl From<Finding> for LocatedFinding {
    fn from(finding: Finding) -> Self {
        Self { finding, at: usize::MAX, untried: None }
    }
}

pub struct Explainer<'a> {
    run: &'a ProgramRun,
    program: Option<Program<'a>>,
    full_boards: Vec<Vec<Queen>>,
    /// The different solutions that it reached, in order, each with its move.
    solutions: Vec<(usize, Vec<Square>)>,
}

impl<'a> Explainer<'a> {
    pub fn new(run: &'a ProgramRun, program: Option<Program<'a>>) -> Self {
        let boards = run.full_boards();
        let real = |queens: &[Square]| queens.iter().map(|&queen| run.real(queen).into()).collect();
        let full_boards = boards.iter().map(|(_, queens)| real(queens)).collect();
        let solutions = boards.into_iter().filter(|(_, queens)| has_no_attack(queens));
        let solutions = solutions.unique_by(|(_, queens)| queens.clone()).collect();
        Self { run, program, full_boards, solutions }
    }

    pub fn words(&self) -> FindingWriter<'a> {
        FindingWriter { run: self.run, source: self.program.map(|program| program.source) }
    }

    /// A log has no lines to suspect.
    fn suspect(&self, lines: impl FnOnce(Suspects) -> Vec<u32>) -> Vec<u32> {
        self.program.map(|program| lines(Suspects::new(program, self.run))).unwrap_or_default()
    }

    /// Whether it is certain that no solution was ever on the board.
    pub fn found_nothing(&self) -> bool {
        self.run.is_whole && self.run.is_backtracking() && self.solutions.is_empty()
    }

    pub fn explain(&self, failure: &JudgedText) -> Option<LocatedFinding> {
        let size = u32::from(self.run.size);
        let boards = failure.boards.iter().take(BOARDS_COMPARED);
        let (solved, faulty): (Vec<_>, Vec<_>) =
            boards.partition(|board| is_solution(&board.queens, size));
        // It may add mirror images, but with no solution in common the search was misread.
        let is_misread = self.sees_solutions()
            && !solved.is_empty()
            && !solved.iter().any(|board| self.has_reached(board));
        if failure.report.size != size || is_misread {
            return None;
        } else if failure.reported() == 0 {
            return self.explain_no_solution(failure.report.all);
        }
        let departure = self.first_departure(failure.is_of_many(), failure.reported());
        if let Some(bound) = self.wrong_bound_before(departure.as_ref()) {
            return Some(bound);
        }
        let Some(departure) = departure else { return self.never_backs_up(faulty.first()?) };
        let is_cause = match faulty.first() {
            Some(board) => self.could_cause(&departure, board, failure),
            // A lax test neither loses a solution nor repeats one.
            None => !is_plain_clash(&departure.finding) || failure.report.has_false_claim(),
        };
        is_cause.then_some(departure)
    }

    /// For a search that takes the first safe square of each level, and gives its `board` although
    /// it has met a dead end.
    fn never_backs_up(&self, board: &ParsedBoard) -> Option<LocatedFinding> {
        let run = self.run;
        let queens = run.queens_before(usize::MAX);
        let is_greedy = run.is_whole && run.moves.iter().all(|step| step.kind != StepKind::Remove);
        let dead_end = (0..queens.len() + 1)
            .find(|&level| queens.get(level).is_none_or(|queen| usize::from(queen.row) != level))?;
        let standing = &queens[..dead_end];
        if !is_greedy
            || !has_no_attack(&queens)
            || run.safe_columns(standing) != 0
            || !self.has_held(board)
        {
            return None;
        }
        let (level, others) = (0..dead_end).rev().find_map(|level| {
            let others = run.safe_columns(&queens[..level]) & !(1 << queens[level].col);
            (others != 0).then_some((level, others))
        })?;
        let square = Square::new(level as u8, others.trailing_zeros() as u8);
        let at = run.moves.iter().rposition(|step| {
            step.kind == StepKind::Place && Some(&step.square) == standing.last()
        })?;
        let finding = self.words().never_backs_up(standing, square, run.moves[at].line);
        Some(LocatedFinding { at, ..finding.into() })
    }

    /// Whether every solution that the program found would show in the run.
    fn sees_solutions(&self) -> bool {
        self.run.is_whole && !self.run.hides_last_level
    }

    /// Whether the wrong step could have led to this faulty `board` in the result.
    fn could_cause(
        &self,
        step: &LocatedFinding,
        board: &ParsedBoard,
        failure: &JudgedText,
    ) -> bool {
        let Finding { kind, path, variable, .. } = &step.finding;
        if variable.is_some() || self.run.stores_nothing {
            // A variable that is wrong shows in the boards that are printed from it.
            true
        } else if self.has_held(board) {
            // Skipping a square gives a faulty board only if the search then gives up.
            *kind == FindingKind::Attacked || self.solutions.is_empty()
        } else if step.untried.is_some() {
            // The board ends just above the untried square.
            path.as_ref().is_some_and(|path| path.len() == board.queens.len() + 1)
        } else {
            // The recorded run ended before that board, which has the same kind of fault.
            !self.sees_solutions() && failure.has_clash() && *kind == FindingKind::Attacked
        }
    }

    /// The wrong bound, unless `step` comes first or blames the same line: a step also names a
    /// square.
    fn wrong_bound_before(&self, step: Option<&LocatedFinding>) -> Option<LocatedFinding> {
        self.wrong_bound().filter(|bound| {
            step.is_none_or(|step| step.at > bound.at && step.finding.lines != bound.finding.lines)
        })
    }

    /// A loop that runs off the board, or a board that counts as full one queen too soon.
    pub fn wrong_bound(&self) -> Option<LocatedFinding> {
        if let Some(line) = self.run.off_board_line {
            return Some(LocatedFinding {
                at: self.run.moves.len(),
                ..self.words().off_board(line).into()
            });
        }
        let last_level = self.run.size - 1;
        let moves = self.run.moves.iter().enumerate();
        let mut lifts = moves
            .filter(|(_, step)| step.kind == StepKind::Remove && step.square.row + 1 == last_level);
        let (at, first) = lifts.next()?;
        let line = first.exit_line;
        let source = self.program?.source;
        let is_in_search = source.block_of(line) == source.block_of(self.run.choice_line);
        let is_test = source.is_test(line) && line < self.run.choice_line && is_in_search;
        let is_always = lifts.all(|(_, lift)| lift.exit_line == line);
        let tries_last_level = self.run.moves.iter().any(|step| step.square.row == last_level);
        let finding = || {
            let lines = self.suspect(|suspects| suspects.of_end_test(line));
            LocatedFinding {
                at: at - 1,
                ..Finding { lines, ..self.words().full_too_soon(line) }.into()
            }
        };
        (is_test && is_always && !tries_last_level && self.run.is_depth_first).then(finding)
    }

    /// Whether the search ever had this board, full or not.
    fn has_held(&self, board: &ParsedBoard) -> bool {
        let mut is_held = false;
        self.run.replay(|_, step, queens| {
            if step.kind == StepKind::Place && queens.len() + 1 == board.queens.len() && !is_held {
                let queens =
                    queens.iter().chain([&step.square]).map(|&queen| self.run.real(queen).into());
                is_held = is_same_board(&queens.collect_vec(), &board.queens, self.run.size);
            }
        });
        is_held
    }

    fn has_reached(&self, board: &ParsedBoard) -> bool {
        self.full_boards.iter().any(|queens| is_same_board(queens, &board.queens, self.run.size))
    }

    /// The first departure that is surely a fault, in a program that gave `reported` boards.
    pub fn first_departure(&self, wants_all: bool, reported: u64) -> Option<LocatedFinding> {
        // A list that is filled by chance is the start of a local search, which means to have clashes.
        let is_random = self.program.is_some_and(|program| program.source.is_random());
        if !self.run.is_backtracking() || is_random && self.run.is_of_a_variable {
            return None;
        }
        // Such a search means to place queens under attack, and sorts out its full boards.
        let tests_last =
            pruning(self.run) == Pruning::Never && reported < self.full_boards.len() as u64;
        let attacked = first_attacked(self.run)
            .filter(|_| !tests_last)
            .map(|departure| self.locate(&departure));
        // One that gives several solutions has searched again after the first.
        let skipped = first_skipped(self.run, wants_all)
            .filter(|departure| reported < 2 || !self.stops_at_first_solution(departure))
            .map(|departure| self.locate(&departure));
        // A search may prune more cleverly than backtracking does, so long as it loses nothing.
        let needed = if wants_all { total(self.run.size.into()) } else { Some(1) };
        let lost_nothing = needed.is_some_and(|needed| self.solutions.len() as u64 >= needed);
        let skipped = skipped.filter(|step| !lost_nothing || step.finding.variable.is_some());
        let skipped = skipped.filter(|step| !self.may_be_unseen_last_queen(step, reported));
        // One that goes by chance need not take its squares in any order.
        let skipped = skipped.filter(|_| !is_random);
        // Without a queen on the board, no test was asked about the squares before her.
        let skipped = skipped.filter(|_| !self.run.stores_nothing || attacked.is_none());
        skipped.into_iter().chain(attacked).min_by_key(|located| located.at)
    }

    /// A program may handle its last row in a branch of its own, as in `if row == n - 1: count +=
    /// 1`.
    /// That makes no call, so the square looks refused although it was accepted.
    fn may_be_unseen_last_queen(&self, step: &LocatedFinding, reported: u64) -> bool {
        let last_level = self.run.size - 1;
        let tries_last_level = self.run.moves.iter().any(|other| other.square.row == last_level);
        let is_on_last_level =
            step.finding.path.as_ref().is_some_and(|path| path.len() > last_level.into());
        is_on_last_level && self.full_boards.is_empty() && (reported > 0 || tries_last_level)
    }

    /// For a program that reported no solution.
    pub fn explain_no_solution(&self, wants_all: bool) -> Option<LocatedFinding> {
        let first = self.solutions.first().filter(|_| self.run.is_depth_first);
        let unreported = first.map(|(at, queens)| {
            // Where the call that had the full board ended.
            let exit_line = self.run.moves.get(at + 1).map_or(0, |lift| lift.exit_line);
            let lines = self.suspect(|suspects| suspects.of_unreported(exit_line));
            LocatedFinding {
                at: *at,
                ..Finding { lines, ..self.words().unreported(queens) }.into()
            }
        });
        // A lax test loses no solution, so a clash deep in the search is seldom the cause.
        let is_cause = |located: &LocatedFinding| {
            let finding = &located.finding;
            !is_plain_clash(finding) || finding.path.as_ref().is_some_and(|path| path.len() < 3)
        };
        let departure = self.first_departure(wants_all, 0).filter(is_cause);
        let first = departure.into_iter().chain(unreported).min_by_key(|located| located.at);
        self.wrong_bound_before(first.as_ref()).or(first)
    }

    /// For a search that keeps coming back to a board: that, or what went wrong before it.
    pub fn explain_repetition(&self, wants_all: bool) -> Option<LocatedFinding> {
        let repeated = first_repeated(self.run).filter(|_| self.run.is_backtracking())?;
        // Backing out of the board in order to come back to it is part of the same fault.
        let earlier =
            self.first_departure(wants_all, u64::MAX).filter(|step| step.at + 1 < repeated.at);
        Some(earlier.unwrap_or_else(|| self.locate(&repeated)))
    }

    /// Whether the run ends before the search has found a solution or given up.
    pub fn ends_mid_search(&self) -> bool {
        self.run.exit_line.is_none() && self.solutions.is_empty()
    }

    /// The faults in the run of a program whose result is right.
    pub fn warnings(&self) -> Vec<String> {
        // One that reaches faulty full boards, and reports none, tests them later.
        let tests_again = self.full_boards.len() > self.solutions.len();
        let is_seen_whole = self.run.is_whole && !self.solutions.is_empty();
        let departure = self.first_departure(false, 0).filter(|_| is_seen_whole && !tests_again);
        let is_fault =
            |finding: &Finding| finding.kind == FindingKind::Attacked || finding.variable.is_some();
        let fault = departure.map(|located| located.finding).filter(is_fault);
        let warning = |finding: Finding| {
            format!("Its result is right, but perhaps by luck. {}", finding.message)
        };
        fault.map(warning).into_iter().collect()
    }

    fn locate(&self, departure: &Departure) -> LocatedFinding {
        let is_early_stop = self.stops_at_first_solution(departure);
        // A call that returns in the midst of its loop was not misled by a variable.
        let has_left = |program: &Program| program.source.may_exit(departure.line);
        let program = self.program.filter(|program| {
            !(is_early_stop || departure.kind == DepartureKind::Untried && has_left(program))
        });
        let blame = program.and_then(|program| blame(program.trace, self.run, departure));
        let mut finding = if is_early_stop {
            self.words().early_stop(departure)
        } else {
            self.words().departure(departure, blame.as_ref())
        };
        finding.lines = self.suspect(|suspects| suspects.of_departure(departure, blame.as_ref()));
        let untried = (departure.kind == DepartureKind::Untried).then_some(departure.square);
        LocatedFinding { finding, at: departure.at, untried }
    }

    /// Such a program leaves its queens in its variables on purpose, so none is to blame.
    fn stops_at_first_solution(&self, departure: &Departure) -> bool {
        let [(at, _)] = self.solutions[..] else { return false };
        let only_returns =
            self.run.moves[at + 1..].iter().all(|step| step.kind == StepKind::Remove);
        self.run.is_whole && departure.at > at && only_returns
    }
}

/// Whether it accepted an attacked square, with no variable to blame.
fn is_plain_clash(finding: &Finding) -> bool {
    finding.kind == FindingKind::Attacked && finding.variable.is_none()
}

pub fn wrong_output(message: String) -> LocatedFinding {
    Finding::new(FindingKind::Output, message).into()
}
