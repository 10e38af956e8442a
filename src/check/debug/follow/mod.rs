//! Finding the search in the trace of an unknown program.
//!
//! A board may be a grid, a list or three integers, so this looks first at the calls: `calls` makes
//! their tree, `choice` finds the variable that tells a call from its siblings, `tries` divides
//! each call by the values that it takes, and `walk` makes moves of those. Failing that, `boards`
//! looks for a list or grid that changes like a board.

mod boards;
mod calls;
mod choice;
mod pruning;
mod recursion;
mod shape;
mod terms;
mod tries;
mod walk;

pub use boards::{Visit, run_of_boards};
pub use calls::{Call, Calls, MomentKind, OUTSIDE, is_within_recursion};
pub use pruning::{Pruning, pruning};
pub use recursion::Recursion;
pub use shape::{Boards, Shape, ShapeError};

use super::run::ProgramRun;
use super::source::Source;
use super::trace::Trace;

/// The moves that best fit the trace, on a board of `size`.
pub fn find_search(
    trace: &Trace,
    source: &Source,
    recursion: Option<&Recursion>,
    size: u8,
) -> Option<ProgramRun> {
    // A list that the recursion never sees is not its board, but a copy such as one for printing.
    let names = recursion.map_or_else(|| trace.variables().collect(), Recursion::reachable_names);
    let from_variable = || boards::best_variable_run(trace, &names, size, recursion.is_some());
    let Some(from_calls) = recursion.and_then(|recursion| recursion.run(source, size)) else {
        return from_variable();
    };
    if !from_calls.has_attacked_queen() || from_calls.solves_before_any_attack() {
        return Some(from_calls);
    }
    // If the calls are not the rows in order, they show attacks that the real board does not have.
    let is_sound = |run: &ProgramRun| {
        !run.has_attacked_queen() && (run.has_solution() || !run.is_whole && !run.is_depth_first)
    };
    Some(from_variable().filter(is_sound).unwrap_or(from_calls))
}
