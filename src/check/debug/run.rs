//! A program's search, as moves on a board.

use super::trace::State;
use crate::board::notation::Terms;
use crate::board::{Line, Square, attacked_columns, first_columns};
use crate::search::recorded::StepKind;
use itertools::Itertools;

/// The largest board on which a search is followed.
pub const MAX_SIZE: u8 = 32;

/// Its squares are the search's own: a "row" is a level, and a "column" the choice made there.
#[derive(Clone, Default)]
pub struct ProgramRun {
    pub size: u8,
    pub terms: Terms,
    /// Whether its first level is the board's last row or column.
    pub is_reversed: bool,
    pub moves: Vec<Move>,
    /// Whether each queen is put on the next empty level. Only then can a skipped square be found.
    pub is_depth_first: bool,
    /// Whether it is read from the changes of one variable, and not from calls or a log.
    pub is_of_a_variable: bool,
    /// Whether the moves go on to where the program stopped.
    pub is_whole: bool,
    /// Whether the last level may be filled unseen, as when its queen gets no call to log her.
    pub hides_last_level: bool,
    /// Whether it goes deeper without any variable being seen to hold its queens.
    pub stores_nothing: bool,
    /// The line at which the first level was given up, if it was. It is 0 where there are no lines.
    pub exit_line: Option<u32>,
    /// The line that makes each choice, or 0.
    pub choice_line: u32,
    /// The line that chose a square off the board, if the moves end at a queen who is put there.
    pub off_board_line: Option<u32>,
    /// The line that goes one level deeper, or 0.
    pub call_line: u32,
    pub variables: Variables,
}

/// Indices into the trace's names.
#[derive(Clone, Default)]
pub struct Variables {
    /// All that the search can see.
    pub watched: Vec<usize>,
    /// Those of which each call has its own.
    pub own: Vec<usize>,
    /// Those that number the level and the choice.
    pub coordinates: Vec<usize>,
    pub choice: Option<usize>,
}

/// The ways in which a queen attacks another level.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Direction {
    Column,
    Rising,
    Falling,
}

impl Direction {
    pub const ALL: [Self; 3] = [Self::Column, Self::Rising, Self::Falling];

    /// A number that the squares on one such line share.
    pub fn number(self, square: Square) -> i64 {
        let [row, col] = [square.row, square.col].map(i64::from);
        match self {
            Self::Column => col,
            Self::Rising => row + col,
            Self::Falling => row - col,
        }
    }

    pub fn joins(self, one: Square, other: Square) -> bool {
        self.number(one) == self.number(other)
    }

    pub fn between(one: Square, other: Square) -> Option<Self> {
        Self::ALL.into_iter().find(|direction| direction.joins(one, other))
    }
}

#[derive(Clone)]
pub struct Move {
    pub kind: StepKind,
    pub square: Square,
    pub line: u32,
    /// The variables once it is made.
    pub state: State,
    /// Of a placement: the variables when its square was chosen, if that was seen.
    pub before: Option<State>,
    /// Of a placement: the lines that tested its square.
    pub guards: Vec<u32>,
    /// Of a removal: the line at which the level below was given up, or 0.
    pub exit_line: u32,
}

impl Move {
    pub fn new(kind: StepKind, square: Square, line: u32, state: &State) -> Self {
        Self {
            kind,
            square,
            line,
            state: state.clone(),
            before: None,
            guards: Vec::new(),
            exit_line: 0,
        }
    }
}

impl ProgramRun {
    /// Where a square of the search is on the real board.
    pub fn real(&self, square: Square) -> Square {
        let row = if self.is_reversed { self.size - 1 - square.row } else { square.row };
        self.terms.by.orient(Square::new(row, square.col))
    }

    /// How many levels can be seen.
    pub fn depth(&self) -> usize {
        usize::from(self.size) - usize::from(self.hides_last_level)
    }

    /// Calls `visit` with each move's index, the move, and the queens on the board before it.
    pub fn replay(&self, mut visit: impl FnMut(usize, &Move, &[Square])) {
        let mut queens = Vec::new();
        for (at, step) in self.moves.iter().enumerate() {
            visit(at, step, &queens);
            apply(step, &mut queens);
        }
    }

    /// The queens that stand before the move `at`.
    pub fn queens_before(&self, at: usize) -> Vec<Square> {
        let mut queens = Vec::new();
        for step in self.moves.iter().take(at) {
            apply(step, &mut queens);
        }
        queens
    }

    /// Each board with a queen on every level, and the move that filled it.
    pub fn full_boards(&self) -> Vec<(usize, Vec<Square>)> {
        let mut boards = Vec::new();
        self.replay(|at, step, queens| {
            if step.kind == StepKind::Place && queens.len() + 1 == usize::from(self.size) {
                boards.push((at, [queens, &[step.square]].concat()));
            }
        });
        boards
    }

    /// Whether it begins as backtracking does. If not, the program's board is more likely misread
    /// than wrong, as when its first queen is placed before the search.
    pub fn is_backtracking(&self) -> bool {
        let mut places = self.moves.iter().filter(|step| step.kind == StepKind::Place);
        let middle = 2..self.size.saturating_sub(2);
        let starts_at_an_edge =
            places.next().is_none_or(|first| !middle.contains(&first.square.col));
        // Many lists grow like a board.
        self.is_depth_first
            && starts_at_an_edge
            && (!self.is_of_a_variable || self.holds_three_safe_queens())
    }

    /// A real board does at some time, and little else does.
    pub fn holds_three_safe_queens(&self) -> bool {
        let mut holds = false;
        self.replay(|_, _, queens| holds = holds || queens.len() > 2 && has_no_attack(queens));
        holds
    }

    pub fn has_solution(&self) -> bool {
        self.full_boards().iter().any(|(_, queens)| has_no_attack(queens))
    }

    pub fn has_attacked_queen(&self) -> bool {
        let mut has_one = false;
        self.replay(|_, step, queens| {
            has_one |= step.kind == StepKind::Place && is_attacked(step.square, queens);
        });
        has_one
    }

    /// Whether it comes to a solution before it places any queen under attack.
    pub fn solves_before_any_attack(&self) -> bool {
        let (mut is_solved, mut has_attack) = (false, false);
        self.replay(|_, step, queens| {
            if step.kind == StepKind::Place {
                has_attack |= is_attacked(step.square, queens);
                is_solved |= !has_attack && queens.len() + 1 == usize::from(self.size);
            }
        });
        is_solved
    }

    /// A bit for each safe square on the level after `queens`.
    pub fn safe_columns(&self, queens: &[Square]) -> u64 {
        let attacked = queens.iter().fold(0, |attacked, queen| {
            attacked | attacked_columns(queen.col, (queens.len() as u8).abs_diff(queen.row))
        });
        first_columns(self.size) & !attacked
    }
}

fn apply(step: &Move, queens: &mut Vec<Square>) {
    match step.kind {
        StepKind::Place => queens.push(step.square),
        StepKind::Remove => {
            queens.pop();
        }
        StepKind::Reject => {}
    }
}

pub fn is_attacked(square: Square, queens: &[Square]) -> bool {
    queens.iter().any(|queen| queen.attacks(square))
}

pub fn has_no_attack(queens: &[Square]) -> bool {
    (0..queens.len()).all(|at| !is_attacked(queens[at], &queens[..at]))
}

/// The same for a program's own list, whose columns may be off the board.
pub fn columns_have_no_attack(columns: &[i64]) -> bool {
    let mut pairs = columns.iter().zip(0u64..).tuple_combinations();
    pairs.all(|((a, above), (b, below))| Line::spanning(below - above, a.abs_diff(*b)).is_none())
}
