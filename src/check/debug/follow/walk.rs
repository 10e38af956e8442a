//! Making moves of the tries in a tree of calls.

use super::calls::{Calls, MomentKind};
use super::tries::{Try, changing_line, refusing_line};
use crate::board::Square;
use crate::check::debug::run::{Move, ProgramRun};
use crate::check::debug::source::{Kind, Source};
use crate::check::debug::trace::{State, Trace};
use crate::search::recorded::StepKind;
use itertools::Itertools;
use std::collections::HashSet;

pub struct Tree<'a, 'b> {
    pub trace: &'a Trace,
    pub source: &'a Source,
    pub calls: &'a Calls,
    /// The tries of a call, which is given with its level.
    pub tries: &'b dyn Fn((usize, usize)) -> Vec<Try<'a>>,
}

/// `calls` holds each call with its level, the root first.
pub fn add_moves<'b>(run: &'b mut ProgramRun, tree: &'b Tree<'_, 'b>, calls: &[(usize, usize)]) {
    let mut walk = Walk { tree, style: SolverStyle::of(tree, calls, run.size), run };
    walk.run.exit_line = calls.first().and_then(|&(root, _)| walk.visit(root, 0));
}

struct SolverStyle {
    /// It goes over the squares once to list the safe ones, so a try without a call refuses
    /// nothing.
    lists_first: bool,
    /// Where the last queen gets no call of her own, the lines that only a safe square reaches.
    accepting_lines: HashSet<u32>,
    /// The lines that make a choice in the calls that go deeper.
    choice_lines: HashSet<u32>,
}

impl SolverStyle {
    fn of(tree: &Tree, calls: &[(usize, usize)], size: u8) -> Self {
        let mut taken = HashSet::new();
        let mut refused = HashSet::new();
        let mut lists_first = false;
        let mut choice_lines = HashSet::new();
        for &call in calls.iter().filter(|(_, level)| level + 1 < size.into()) {
            let mut tried = 0u64;
            let tries = (tree.tries)(call);
            if tries.iter().any(|attempt| attempt.child.is_some()) {
                choice_lines.extend(tries.iter().map(|attempt| attempt.choice_line));
            }
            for attempt in tries {
                if attempt.child.is_some() {
                    lists_first |= tried & 1 << attempt.col != 0;
                    taken.extend(attempt.lines());
                } else if attempt.after.is_some() {
                    tried |= 1 << attempt.col;
                    refused.extend(attempt.lines());
                }
            }
        }
        let calls_when_full = calls.iter().any(|&(_, level)| level == usize::from(size));
        taken.retain(|line| !calls_when_full && !lists_first && !refused.contains(line));
        Self { lists_first, accepting_lines: taken, choice_lines }
    }
}

struct Walk<'a, 'b> {
    tree: &'b Tree<'a, 'b>,
    style: SolverStyle,
    run: &'b mut ProgramRun,
}

impl Walk<'_, '_> {
    /// Adds the moves of a call, and returns the line that ended it unless the run ends within it.
    fn visit(&mut self, call: usize, level: u8) -> Option<u32> {
        let mut tries = if level < self.run.size {
            (self.tree.tries)((call, level.into()))
        } else {
            Vec::new()
        };
        // Another loop may use the same variable, as one that copies a board that is taken for
        // full.
        if tries.iter().all(|attempt| !self.style.choice_lines.contains(&attempt.choice_line))
            && !self.style.choice_lines.is_empty()
        {
            tries.clear();
        }
        // A variable may be given a value, and then another, before its loop begins.
        let is_in_loop =
            |attempt: &Try| attempt.lines().any(|line| self.tree.source.is_in_loop(line));
        if tries.iter().any(is_in_loop) {
            tries.retain(|attempt| attempt.child.is_some() || is_in_loop(attempt));
        }
        for attempt in &tries {
            let col = attempt.col.wrapping_sub(self.run.terms.base as u8);
            let square = Square::new(level, col);
            let is_last = level + 1 == self.run.size;
            if col >= self.run.size {
                // A queen off the board cannot be shown, so the recorded moves end here.
                if attempt.child.is_some() {
                    self.run.is_whole = false;
                    self.run.off_board_line =
                        Some(attempt.choice_line).filter(|_| col == self.run.size);
                    return None;
                }
            } else if attempt.child.is_some()
                || is_last && attempt.lines().any(|line| self.style.accepting_lines.contains(&line))
            {
                self.place(attempt, square)?;
            } else if !self.style.lists_first && !attempt.is_overshoot(self.tree.source) {
                attempt.after?;
                if self.run.choice_line == 0 {
                    self.run.choice_line = attempt.choice_line;
                }
                let line = refusing_line(attempt.moments, self.tree.source);
                self.run.moves.push(Move::new(
                    StepKind::Reject,
                    square,
                    line,
                    &attempt.moments[0].state,
                ));
            }
        }
        self.exit_line(call, &tries)
    }

    fn place(&mut self, attempt: &Try, square: Square) -> Option<()> {
        let trace = self.tree.trace;
        let before = &attempt.moments[0].state;
        let deepest = || {
            attempt
                .moments
                .iter()
                .rposition(|moment| self.style.accepting_lines.contains(&moment.line))
        };
        let at = attempt.child.map(|(_, at)| at).or_else(deepest).unwrap_or(0);
        let (putting, lifting) = attempt.moments.split_at(at);
        let call_line = lifting[0].line;
        let state = &lifting[0].state;
        let holds_queen = |&name: &usize| {
            before.get(name) != state.get(name)
                && trace.read(state, name).is_some_and(|value| !value.is_scalar())
        };
        let holders = self.run.variables.watched.iter().copied().filter(holds_queen).collect_vec();
        let line = changing_line(putting, state, &holders).unwrap_or(call_line);
        let before = Some(State::clone(before)).filter(|_| at > 0);
        let guards =
            attempt.lines().filter(|&line| self.tree.source.is_test(line)).unique().collect();
        self.run.moves.push(Move {
            before,
            guards,
            ..Move::new(StepKind::Place, square, line, state)
        });
        self.run.choice_line = attempt.choice_line;
        if attempt.child.is_some() {
            self.run.call_line = call_line;
        }

        let exit_line =
            attempt.child.map_or(Some(0), |(child, _)| self.visit(child, square.row + 1))?;
        let after = attempt.after?;
        let line = changing_line(lifting, after, &holders).unwrap_or(call_line);
        self.run.moves.push(Move { exit_line, ..Move::new(StepKind::Remove, square, line, after) });
        Some(())
    }

    /// The line to look at if the call left a square untried.
    fn exit_line(&self, call: usize, tries: &[Try]) -> Option<u32> {
        let call = &self.tree.calls.list[call];
        let exit = call.exit()?.line;
        Some(match tries.last() {
            None if call.moments.iter().any(|moment| moment.kind == MomentKind::Helper) => {
                refusing_line(&call.moments, self.tree.source)
            }
            // It may end in a branch with no `return`, as in `if row == n: print(board)`.
            None => {
                let source = self.tree.source;
                let is_in_branch =
                    |line, test| source.is_in(line, test) && source.is_in_body(line, test);
                let is_other_branch = |&test: &u32| {
                    source.is_test(test)
                        && is_in_branch(exit, test)
                        && !self.style.choice_lines.iter().any(|&line| is_in_branch(line, test))
                };
                let branch = source
                    .function_around(exit)
                    .find(is_other_branch)
                    .filter(|_| !source.may_exit(exit));
                branch.unwrap_or_else(|| source.deciding_line(exit))
            }
            Some(last) => {
                let source = self.tree.source;
                let moments = last.moments.iter().filter(|moment| moment.kind == MomentKind::Line);
                let lines = [0].into_iter().chain(moments.map(|moment| moment.line)).collect_vec();
                // `if (found) break;` runs as two statements only if it does break.
                let leaves = |pair: &&[u32]| {
                    (source.is(pair[1], Kind::Exit)
                        || pair[0] == pair[1] && source.may_exit(pair[1]))
                        && source.depth(pair[1]) > source.depth(last.choice_line)
                };
                lines.windows(2).rfind(leaves).map_or(last.choice_line, |pair| pair[1])
            }
        })
    }
}
