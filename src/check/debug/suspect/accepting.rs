//! Which test let an attacked queen through, by what each test refused elsewhere in the run.

use super::{Suspects, missed_direction};
use crate::check::debug::departure::Departure;
use crate::check::debug::run::{Direction, ProgramRun, has_no_attack, is_attacked};
use crate::check::debug::trace::Function;
use crate::search::recorded::StepKind;
use itertools::Itertools;

impl Suspects<'_> {
    pub(super) fn accepting_lines(self, departure: &Departure) -> Vec<u32> {
        let Self { source, run, .. } = self;
        let guards = self.guards().collect_vec();
        let helpers = guards.iter().flat_map(|&line| self.helpers_at(line)).collect_vec();
        let tests = helpers.iter().flat_map(|helper| self.tests_in(helper)).unique().collect_vec();
        let refusals = Refusals::of(run);
        let missed = missed_direction(departure);

        let mut idle =
            tests.iter().copied().filter(|line| !refusals.lines.contains(line)).collect_vec();
        // A right test of the queen's own row never refuses either. It comes before that of the columns.
        let column_tests = refusals.along(|along| along == Direction::Column);
        let column_test = column_tests.iter().min().copied();
        if idle.last().copied() > column_test {
            idle.retain(|&line| Some(line) > column_test);
        }
        // Only the test of a diagonal needs sums.
        let has_no_sum = |&line: &u32| !self.has_sum(line);
        if missed == Some(Direction::Column) && idle.iter().any(has_no_sum) {
            idle.retain(has_no_sum);
        }
        // A test that works now and then may be in a loop that stops short. But that loop is sound
        // if it serves the columns too, and misses none.
        let incomplete = refusals.along(|along| Some(along) == missed);
        let is_loop_sound =
            column_tests.iter().any(|line| incomplete.contains(line)) && !shares_a_column(run);
        let loops = incomplete.iter().filter(|line| tests.contains(line) && !is_loop_sound);
        let loops = loops.filter_map(|&line| source.loop_around(line));
        let is_diagonal = |along| along != Direction::Column;

        let candidates = [
            refusals.of_safe_squares.clone(),
            loops.chain(incomplete.iter().copied()).collect(),
            self.after_their_function(idle),
            refusals.along(|along| is_diagonal(along) && missed.is_some_and(is_diagonal)),
            self.after_their_function(tests),
            helpers.iter().map(|helper| helper.line).chain(guards.into_iter().rev()).collect(),
            vec![run.call_line, run.choice_line],
        ];
        candidates.into_iter().find(|lines| !lines.is_empty()).unwrap_or_default()
    }

    /// Of several tests that are as likely, all that can be said is that their function is wrong.
    fn after_their_function(self, tests: Vec<u32>) -> Vec<u32> {
        let function = tests.get(1).and_then(|&line| self.source.block_of(line));
        function.into_iter().chain(tests).collect()
    }

    /// A helper that never returns early, such as one that prints, decides nothing.
    fn tests_in(self, helper: &Function) -> Vec<u32> {
        let source = self.source;
        let mut lines = source.function_around(helper.line + 1).collect_vec();
        let decides = lines.iter().any(|&line| source.may_exit(line));
        lines.retain(|&line| decides && (source.is_test(line) || source.returns_a_test(line)));
        lines
    }
}

/// What the tests refused before the first full board. After that, one may refuse squares for a
/// last queen who was never removed.
#[derive(Default)]
struct Refusals {
    lines: Vec<u32>,
    of_safe_squares: Vec<u32>,
    /// Each test, with the direction of a square's only attack.
    of_one_attack: Vec<(u32, Direction)>,
}

impl Refusals {
    fn of(run: &ProgramRun) -> Self {
        let first_full_board = run.full_boards().first().map_or(usize::MAX, |(at, _)| *at);
        let mut refusals = Self::default();
        run.replay(|at, step, queens| {
            if at > first_full_board || step.kind != StepKind::Reject {
                return;
            }
            refusals.lines.push(step.line);
            if !is_attacked(step.square, queens) && has_no_attack(queens) {
                refusals.of_safe_squares.push(step.line);
            }
            let mut attacks =
                queens.iter().filter_map(|&queen| Direction::between(queen, step.square));
            refusals
                .of_one_attack
                .extend(attacks.all_equal_value().ok().map(|only| (step.line, only)));
        });
        refusals
    }

    /// The tests that refused a square for an attack in such a direction.
    fn along(&self, is_such: impl Fn(Direction) -> bool) -> Vec<u32> {
        let such = self.of_one_attack.iter().filter(|(_, along)| is_such(*along));
        such.map(|(test, _)| *test).unique().collect()
    }
}

fn shares_a_column(run: &ProgramRun) -> bool {
    let mut is_shared = false;
    run.replay(|_, step, queens| {
        is_shared |=
            step.kind == StepKind::Place && queens.iter().any(|queen| queen.col == step.square.col);
    });
    is_shared
}
