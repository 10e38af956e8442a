//! Telling the states that a program prints on its way from the boards that it claims.
//!
//! The place that printed a board decides, as a program reports results and progress from
//! different lines, and the recorder notes what its variables held there.

use super::claims::Text;
use super::follow::{Pruning, Shape, pruning};
use super::output::{Output, Place};
use super::run::ProgramRun;
use super::source::Source;
use super::value::Value;
use super::verdict::total;
use crate::check::fault::is_solution;
use crate::check::read::{Form, Notation, ParsedBoard, Queen, Statement, names_other_measure};
use itertools::Itertools;
use std::collections::HashMap;

/// What a place prints.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Role {
    Results,
    /// States of the search, while another place reports the results.
    States,
    /// The steps of a local search, of which the last is its result.
    Steps,
    /// All the solutions, which another place has printed before.
    Repeats,
}

/// What a program's run shows of its output.
#[derive(Clone, Copy)]
pub struct Printing<'a> {
    pub output: &'a Output,
    /// All that it solves.
    pub sizes: &'a [u32],
    /// Whether it must give all the solutions, once each.
    pub all: bool,
    pub source: &'a Source,
    /// Its search, if that was followed.
    pub run: Option<&'a ProgramRun>,
}

/// The claims that are beyond doubt.
#[derive(Clone, Copy)]
struct Reported<'a> {
    /// The first and the last board of the places that print only solutions.
    solutions: Option<[&'a ParsedBoard; 2]>,
    has_statement: bool,
}

impl Printing<'_> {
    /// The size at which the output is read.
    pub fn size(self) -> u32 {
        self.sizes.last().copied().unwrap_or(0)
    }

    /// Moves the states from the text's claims to its `progress`.
    pub fn leave_out_progress(self, text: &mut Text) {
        if !text.claims.boards.is_empty() {
            text.claims.statements.retain(|statement| !self.is_other_measure(statement));
        }
        let boards = Vec::from(std::mem::take(&mut text.claims.boards));
        let by_place = boards.iter().into_group_map_by(|board| self.output.place_of(board.line));
        let of_solutions =
            by_place.values().filter(|boards| boards.iter().all(|board| self.is_solved(board)));
        let ends = of_solutions.flatten().copied().minmax_by_key(|board| board.line);
        let reported = Reported {
            solutions: ends.into_option().map(Into::into),
            has_statement: text.claims.statements.iter().any(|statement| !statement.is_fallback),
        };
        let roles = by_place.iter().filter_map(|(&place, boards)| {
            Some((place, self.role(&self.output.places[place?], boards, reported)))
        });
        let mut roles: HashMap<_, _> = roles.collect();
        let complete =
            by_place.iter().filter(|(_, boards)| self.all && self.are_all_solutions(boards));
        let later = complete.sorted_by_key(|(_, boards)| boards[0].line).skip(1);
        roles.extend(later.map(|(&place, _)| (place, Role::Repeats)));
        for (index, board) in boards.iter().enumerate() {
            let is_claim = match roles.get(&self.output.place_of(board.line)) {
                None | Some(Role::Results) => true,
                Some(Role::Steps) => index + 1 == boards.len() || self.is_solved(board),
                Some(Role::States) => false,
                Some(Role::Repeats) => continue,
            };
            if is_claim {
                text.claims.boards.push_back(board.clone());
            } else {
                text.progress.push(board.clone());
            }
        }
    }

    fn are_all_solutions(self, boards: &[&ParsedBoard]) -> bool {
        boards.iter().all(|board| is_solution(&board.queens, self.size()))
            && boards.iter().map(|board| &board.queens).all_unique()
            && total(self.size()) == Some(boards.len() as u64)
    }

    /// Whether a bare number is printed by a line such as `print(cost)`, which is its label.
    fn is_other_measure(self, statement: &Statement) -> bool {
        let line = self.place(statement.line).and_then(|place| place.lines.first());
        statement.form == Form::LoneNumber
            && line.is_some_and(|&line| names_other_measure(self.source.line(line)))
    }

    fn role(self, place: &Place, boards: &[&ParsedBoard], reported: Reported) -> Role {
        let Some(faulty) = boards.iter().find(|board| !self.is_solved(board)) else {
            return Role::Results;
        };
        if are_tried_squares(boards) {
            return Role::States;
        }
        let first = boards[0];
        let last = boards[boards.len() - 1];
        let is_random = self.source.is_random();
        let is_held = self.holds(place, faulty);
        let backtracking = self
            .run
            .filter(|run| run.is_backtracking() && !(run.is_of_a_variable && is_random))
            .map(pruning);
        // A search that prunes has no faulty full board on its way, but has partial ones.
        let may_try_faulty = backtracking.is_none_or(|pruning| pruning == Pruning::Never);

        let are_states = match reported.solutions {
            Some([solution, last_solution]) => {
                let is_earlier = self.is_before(first.line, solution)
                    && (is_held
                        || self
                            .place(solution.line)
                            .is_some_and(|place| self.holds(place, solution)));
                // What a search by chance shows before its answer may happen to hold a solution.
                let is_by_chance = is_random
                    && (is_held || self.holds(place, first))
                    && last.line < last_solution.line;
                let is_emptied_board = boards.len() == 1 && first.queens.is_empty() && is_held;
                is_earlier || is_by_chance || is_emptied_board
            }
            None => {
                let may_be_state = faulty.queens.len() < self.size() as usize || may_try_faulty;
                reported.has_statement && is_held && may_be_state && self.is_within_search(place)
            }
        };
        let has_result = reported.solutions.is_some() || reported.has_statement;
        let is_note = |board: &&ParsedBoard| {
            let size = self.size();
            (is_far_off(board, size) || !is_held && is_other_length(board, size))
                && !self.is_solved(board)
        };
        let are_notes = has_result && boards.iter().all(is_note);
        if are_states || are_notes {
            Role::States
        } else if is_held && may_try_faulty && self.may_be_steps(boards) {
            Role::Steps
        } else {
            Role::Results
        }
    }

    /// A local search never outgrows its board, and stops at its first solution.
    fn may_be_steps(self, boards: &[&ParsedBoard]) -> bool {
        let last_rows = boards.last().and_then(|board| board.rows);
        let from_solution = boards.iter().skip_while(|board| !self.is_solved(board));
        boards.iter().all(|board| board.rows <= last_rows)
            && from_solution.map(|board| &board.queens).all_equal()
    }

    /// Whether the place that first prints at `line` did so before any variable held this board.
    pub fn is_before(self, line: u32, board: &ParsedBoard) -> bool {
        line < board.line && self.place(line).is_some_and(|place| !self.holds(place, board))
    }

    /// Whether the board is more than a misreading: it is a solution, or a variable held it.
    pub fn is_real(self, board: &ParsedBoard) -> bool {
        self.is_solved(board)
            || self.place(board.line).is_some_and(|place| self.holds(place, board))
    }

    /// Whether it is one row of a grid that the program held, whose marks were read as columns.
    pub fn is_row_of_a_grid(self, board: &ParsedBoard) -> bool {
        let size = u8::try_from(self.size()).unwrap_or(0);
        let is_it = |row: &&[Value]| {
            let columns = row.iter().map(Value::int).collect::<Option<_>>();
            columns.is_some_and(|columns| reads_as(&Shape::List(columns), board, size))
        };
        let mut held = self.place(board.line).into_iter().flat_map(|place| &place.held);
        board.notation != Notation::Grid
            && held.any(|text| {
                Value::parse(text).grid(size).is_some_and(|rows| rows.iter().any(is_it))
            })
    }

    fn place(&self, line: u32) -> Option<&Place> {
        self.output.places.get(self.output.place_of(line)?)
    }

    /// Whether the search itself printed this board from a variable, as it would to show a try.
    pub fn is_shown_by_search(self, board: &ParsedBoard) -> bool {
        self.place(board.line)
            .is_some_and(|place| self.is_within_search(place) && self.holds(place, board))
    }

    /// Whether the place prints from within the search, and not before or after it.
    fn is_within_search(self, place: &Place) -> bool {
        let block = |line| self.source.block_of(line);
        let search = self.run.and_then(|run| block(run.moves.first()?.line));
        search.is_some() && place.lines.iter().any(|&line| block(line) == search)
    }

    /// A program that solves several sizes has solutions of other sizes than this.
    fn is_solved(self, board: &ParsedBoard) -> bool {
        let own_size = board.rows.filter(|&rows| {
            self.sizes.contains(&rows) || rows > self.size() || rows > 3 && rows + 1 < self.size()
        });
        is_solution(&board.queens, own_size.unwrap_or(self.size()))
    }

    /// Whether a variable held this board when the place first printed.
    fn holds(self, place: &Place, board: &ParsedBoard) -> bool {
        let size = u8::try_from(self.size()).ok();
        let mut shapes = place.held.iter().filter_map(|text| Shape::of(&Value::parse(text), size));
        shapes.any(|shape| reads_as(&shape, board, size.unwrap_or(0)))
    }
}

/// Whether the shape is this board, counted from 0 or from 1.
fn reads_as(shape: &Shape, board: &ParsedBoard, size: u8) -> bool {
    [0, 1].iter().any(|&base| is_same_board(&shape.queens(base), &board.queens, size))
}

/// Whether a place prints one square at a time, such as each `(row, col)` that is refused.
fn are_tried_squares(boards: &[&ParsedBoard]) -> bool {
    let is_lone_square =
        |board: &&ParsedBoard| board.notation == Notation::Squares && board.queens.len() == 1;
    boards.len() > 1 && boards.iter().all(is_lone_square)
}

/// Whether it is too long or too short for an off-by-one error, as a list of diagonals or of counts
/// is. A drawn board of any size is still a board.
pub fn is_other_length(board: &ParsedBoard, size: u32) -> bool {
    !is_drawn(board) && length(board).abs_diff(size) > 1
}

pub fn is_drawn(board: &ParsedBoard) -> bool {
    board.notation == Notation::Grid && length(board) > 3
}

pub fn length(board: &ParsedBoard) -> u32 {
    board.rows.unwrap_or(board.queens.len() as u32)
}

/// Whether it has a column that is too far off the board for an off-by-one error on a board of `size`.
pub fn is_far_off(board: &ParsedBoard, size: u32) -> bool {
    board.queens.iter().any(|queen| !(-2..=i64::from(size) + 1).contains(&queen.col.into()))
}

/// A program may draw its list by columns, or from the bottom up.
pub fn is_same_board(queens: &[Queen], drawn: &[Queen], size: u8) -> bool {
    let last = i32::from(size) - 1;
    let flipped = |queen: Queen| Queen { row: last.saturating_sub(queen.row), ..queen };
    let turns: [&dyn Fn(Queen) -> Queen; 4] =
        [&|queen| queen, &Queen::transposed, &flipped, &|queen| flipped(queen.transposed())];
    queens.len() == drawn.len()
        && turns.iter().any(|turn| queens.iter().all(|&queen| drawn.contains(&turn(queen))))
}
