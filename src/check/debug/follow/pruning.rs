//! When a search tests its queens: before it goes deeper, on getting there, or only on a full
//! board.

use crate::check::debug::run::{Move, ProgramRun, is_attacked};
use crate::search::recorded::StepKind;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Pruning {
    Early,
    /// It makes a call for every square, and the call tests it.
    Late,
    /// It fills the board first. It may keep to unused columns.
    Never,
}

pub fn pruning(run: &ProgramRun) -> Pruning {
    // For each level on the current path, the columns in which it has placed a queen.
    let mut taken = vec![0u64; usize::from(run.size) + 1];
    // Whether it places a queen in every unused column, from left to right or from right to left.
    let mut fills_rightwards = true;
    let mut fills_leftwards = true;
    let mut turns_back = false;
    let mut has_attacked = false;
    let mut full_boards = 0;
    run.replay(|at, step, queens| {
        if step.kind != StepKind::Place {
            return;
        }
        let level = queens.len();
        let bit = 1u64 << step.square.col;
        taken[level + 1] = 0;
        taken[level] |= bit;
        let seen = queens.iter().fold(taken[level], |seen, queen| seen | 1 << queen.col);
        // The edge columns are ignored, so that a loop that stops one short still counts.
        let missed = !seen & ((1 << (run.size - 1)) - 1) & !1;
        fills_rightwards &= missed & (bit - 1) == 0;
        fills_leftwards &= missed & !(bit - 1) == 0;
        let is_full = level + 1 == run.depth();
        let is_attacked = is_attacked(step.square, queens);
        turns_back |= is_attacked && !is_full && is_lifted_at_once(&run.moves, at);
        has_attacked |= is_attacked;
        full_boards += usize::from(is_full);
    });
    let places_untested = run.is_depth_first && (fills_rightwards || fills_leftwards);
    if places_untested && turns_back {
        Pruning::Late
    } else if places_untested && has_attacked && full_boards > 1 {
        Pruning::Never
    } else {
        Pruning::Early
    }
}

/// In a search that tests late, a queen who is lifted at once was refused.
pub fn fold_late_tests(run: &mut ProgramRun) {
    if pruning(run) != Pruning::Late {
        return;
    }
    let mut moves = Vec::new();
    let mut is_folded = false;
    run.replay(|at, step, queens| {
        // A run that breaks off may not yet have tested its last queen.
        let is_untested = at + 1 == run.moves.len()
            && step.kind == StepKind::Place
            && is_attacked(step.square, queens);
        if std::mem::take(&mut is_folded) || is_untested {
            return;
        }
        let is_solution =
            queens.len() + 1 == usize::from(run.size) && !is_attacked(step.square, queens);
        is_folded =
            step.kind == StepKind::Place && !is_solution && is_lifted_at_once(&run.moves, at);
        moves.push(match run.moves.get(at + 1).filter(|_| is_folded) {
            Some(Move { exit_line: 0, .. }) => Move { kind: StepKind::Reject, ..step.clone() },
            Some(lift) => Move::new(StepKind::Reject, step.square, lift.exit_line, &step.state),
            None => step.clone(),
        });
    });
    run.moves = moves;
}

fn is_lifted_at_once(moves: &[Move], at: usize) -> bool {
    moves.get(at + 1).is_some_and(|next| next.kind == StepKind::Remove)
}
