//! The lines at which to look for the mistake.
//!
//! A test that gives a wrong answer is often right, and was misled by what it reads. So the lines
//! that feed it come before it, and it comes first only where the run singles it out.

mod accepting;
mod inputs;

use super::blame::{Blame, VariableFault};
use super::departure::{Departure, DepartureKind};
use super::replay::Program;
use super::run::{Direction, ProgramRun};
use super::source::{Source, words};
use super::trace::{Event, Function, Trace, without_owner};
use crate::board::notation::Base;
use crate::search::recorded::StepKind;
use itertools::Itertools;

pub const MAX_LINES: usize = 3;

#[derive(Clone, Copy)]
pub struct Suspects<'a> {
    source: &'a Source,
    trace: &'a Trace,
    run: &'a ProgramRun,
}

impl<'a> Suspects<'a> {
    pub fn new(Program { source, trace }: Program<'a>, run: &'a ProgramRun) -> Self {
        Self { source, trace, run }
    }

    /// Here and below, the likeliest line comes first.
    pub fn of_departure(self, departure: &Departure, blame: Option<&Blame>) -> Vec<u32> {
        let Self { source, run, .. } = self;
        let line = departure.line;
        shortlist(match (blame, departure.kind) {
            (Some(blame), _) => self.undoing_lines(blame),
            (None, DepartureKind::Attacked) if run.stores_nothing => vec![run.call_line],
            (None, DepartureKind::Attacked) => {
                self.with_inputs(self.accepting_lines(departure), departure)
            }
            // A helper that runs off its end has no answer, whatever it reads.
            (None, DepartureKind::Refused) if source.function_at(line).is_some() => vec![line],
            (None, DepartureKind::Refused) => self.with_inputs(vec![line], departure),
            (None, DepartureKind::Untried) if self.end_tests().contains(&line) => {
                self.of_end_test(line)
            }
            (None, DepartureKind::Untried) => vec![line],
            (None, DepartureKind::Repeated) => {
                [run.choice_line].into_iter().chain(source.loop_around(run.choice_line)).collect()
            }
        })
    }

    /// For a `test` that takes the board for full at the wrong time. A plain `row == n` is given the
    /// wrong row.
    pub fn of_end_test(self, test: u32) -> Vec<u32> {
        let code = self.source.code_of(test);
        // `row > n` is right only where the rows count from 1.
        let is_strict = code.replace(">=", "").replace("->", "").contains('>');
        let has_number = code.contains(|letter: char| letter.is_ascii_digit());
        let is_plain = !has_number && (!is_strict || self.run.terms.base == Base::One);
        let levels = [self.outer_call_line(), self.run.call_line].into_iter().filter(|_| is_plain);
        shortlist(levels.chain([test]))
    }

    /// For a solution that is not reported, by a call that ended at `exit_line`.
    pub fn of_unreported(self, exit_line: u32) -> Vec<u32> {
        let Ok(test) = self.end_tests().exactly_one() else { return Vec::new() };
        // A test that noticed the full board has done its part.
        let has_noticed = exit_line == 0 || exit_line == test || self.source.is_in(exit_line, test);
        let body = self.source.first_statement_in(test).unwrap_or(test);
        if has_noticed { shortlist([body, self.run.call_line]) } else { self.of_end_test(test) }
    }

    /// Where the variable is put back, or else the call after which it should be, and where it is
    /// marked.
    fn undoing_lines(self, blame: &Blame) -> Vec<u32> {
        let call_line = self.run.call_line;
        let names_it = |line: &u32| self.names(*line, &blame.name);
        let function = self.source.function_around(call_line);
        let undoing = function.filter(|&line| line > call_line).filter(names_it);
        // The function that starts the search only sets the variable up.
        let starter = self.source.block_of(self.outer_call_line());
        let is_setup = |line| starter.is_some() && self.source.block_of(line) == starter;
        let changing = self.changing_lines(&blame.name).duplicates().filter(names_it);
        let changing = changing.filter(|&line| !is_setup(line)).sorted();
        let (marking, later): (Vec<_>, Vec<_>) = changing.partition(|&line| line <= call_line);
        let is_missing = matches!(blame.fault, VariableFault::Kept(_) | VariableFault::Longer);
        // A mark may be lost at an earlier line too, such as one that prints the board.
        let earlier = marking.into_iter().rev().take(if is_missing { 1 } else { 2 });
        undoing.chain(later).chain(is_missing.then_some(call_line)).chain(earlier).collect()
    }

    /// The tests of a square, in the search's own function.
    fn guards(self) -> impl Iterator<Item = u32> {
        let guards = self.run.moves.iter().flat_map(|step| &step.guards).copied().unique();
        guards.filter(move |&line| self.is_about_a_square(line))
    }

    /// The tests in the search's own function that ask whether the board is full.
    fn end_tests(self) -> impl Iterator<Item = u32> {
        let lines = self.source.function_around(self.run.call_line);
        lines.filter(move |&line| self.source.is_test(line) && !self.is_about_a_square(line))
    }

    fn is_about_a_square(self, test: u32) -> bool {
        let Self { trace, run, .. } = self;
        run.variables.choice.is_some_and(|name| self.names(test, &trace.names[name]))
            || trace.functions.iter().any(|function| self.names(test, &function.name))
            || run.moves.iter().any(|step| step.kind == StepKind::Reject && step.line == test)
    }

    fn helpers_at(self, line: u32) -> impl Iterator<Item = &'a Function> {
        let functions = self.trace.functions.iter();
        functions.filter(move |function| !function.names_itself && self.names(line, &function.name))
    }

    /// The line of each change to a variable, in the order of the run.
    fn changing_lines(self, name: &str) -> impl Iterator<Item = u32> {
        let mut line = 0;
        self.trace.events().filter_map(move |event| match event {
            Event::Line(number) => {
                line = number;
                None
            }
            Event::Set { name: changed, .. } => (self.trace.names[changed] == name).then_some(line),
            _ => None,
        })
    }

    /// The line that first calls the search.
    fn outer_call_line(self) -> u32 {
        let search = self.source.block_of(self.run.call_line);
        let is_search =
            |function: usize| self.trace.functions.get(function).map(|it| it.line) == search;
        let before = self
            .trace
            .events()
            .take_while(|event| !matches!(event, Event::Call(function) if is_search(*function)));
        let lines = before
            .filter_map(|event| if let Event::Line(line) = event { Some(line) } else { None });
        let name = search.and_then(|line| self.source.function_at(line));
        lines.last().filter(|&line| name.is_some_and(|name| self.names(line, name))).unwrap_or(0)
    }

    fn has_sum(self, line: u32) -> bool {
        self.source.statement(line).any(|code| code.replace("->", ".").contains(['+', '-']))
    }

    fn names(self, line: u32, name: &str) -> bool {
        self.source.statement(line).flat_map(words).contains(&without_owner(name))
    }
}

fn shortlist(lines: impl IntoIterator<Item = u32>) -> Vec<u32> {
    lines.into_iter().filter(|&line| line > 0).unique().take(MAX_LINES).collect()
}

/// That of the attack that was overlooked, if there is one.
fn missed_direction(departure: &Departure) -> Option<Direction> {
    departure.queens.iter().rev().find_map(|&queen| Direction::between(queen, departure.square))
}
