//! The pseudocode of each strategy, and the line that a step runs.

use crate::search::{Search, Step, Strategy};

pub const LINES: usize = 7;

const BACKTRACK: [&str; LINES] = [
    "solve(row):",
    "  if the board is full: a solution!",
    "  for each square in the row:",
    "    if it is not safe: skip it",
    "    place a queen there",
    "    solve(the next row)",
    "    lift the queen",
];

const LOOKAHEAD: [&str; LINES] = [
    "solve():",
    "  if the board is full: a solution!",
    "  take the row with fewest safe squares",
    "  for each safe square in that row:",
    "    place a queen there",
    "    solve()",
    "    lift the queen",
];

pub fn lines(strategy: Strategy) -> [&'static str; LINES] {
    match strategy {
        Strategy::Backtrack => BACKTRACK,
        Strategy::Lookahead => LOOKAHEAD,
    }
}

/// The index of the line that ran last.
pub fn current_line(search: &Search) -> usize {
    match search.last() {
        _ if search.is_solution() => 1,
        None => 0,
        Some(Step::Reject(..)) => 3,
        Some(Step::Place(_)) => 4,
        Some(Step::Remove(_)) => 6,
    }
}

/// The calls in progress, outermost first: each one's row, and the column that it is at, from 1.
pub fn call_stack(search: &Search) -> impl Iterator<Item = (u8, Option<u8>)> {
    let waiting = search.stack().iter().map(|queen| (queen.row + 1, Some(queen.col + 1)));
    let running = search.row().filter(|_| !search.is_finished());
    waiting.chain(running.map(|row| (row + 1, search.last_try().map(|square| square.col + 1))))
}
