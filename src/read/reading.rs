//! The boards of one input, on one size, counted from one origin.

use super::rows::{Gap, Kind, NO_COLUMN, QUEEN, Row, Rows};
use super::{Cause, Note, ReadError};
use crate::board::Square;
use std::fmt;

const LARGEST_CHESS_BOARD: u32 = 26;

/// Where the input puts a queen, from 0 at the top left. It may be off the board.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Queen {
    /// The row, from 0 at the top.
    pub row: i32,
    /// The column, from 0 at the left.
    pub col: i32,
}

impl Queen {
    /// Whether it stands on a board of `size`.
    pub fn is_within(self, size: u32) -> bool {
        [self.row, self.col].iter().all(|&n| u32::try_from(n).is_ok_and(|n| n < size))
    }

    /// Its square, if it is near enough to have one.
    pub fn square(self) -> Option<Square> {
        Some(Square::new(self.row.try_into().ok()?, self.col.try_into().ok()?))
    }
}

impl From<Square> for Queen {
    fn from(square: Square) -> Self {
        Self { row: square.row.into(), col: square.col.into() }
    }
}

impl fmt::Display for Queen {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(f, "r{}c{}", i64::from(self.row) + 1, i64::from(self.col) + 1)
    }
}

/// One board as it was written, whether or not it is a solution.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Board {
    /// The line where it starts, from 1.
    pub line: u32,
    /// How many rows it was written with. A list of squares does not tell, nor does `[]`.
    pub rows: Option<u32>,
    /// Its queens, in reading order.
    pub queens: Vec<Queen>,
}

/// All that an input holds.
#[derive(Debug)]
pub struct Reading {
    pub(super) rows: Rows,
    size: Option<u32>,
    /// What the input calls the first row and column: 0 or 1.
    origin: i32,
    /// 2 where each placement is written twice, else 1.
    stride: usize,
}

impl Reading {
    pub(super) fn new(mut rows: Rows, size: Option<u32>) -> Result<Self, ReadError> {
        let line_holding = |rows: &Rows, number: i32| {
            let counts = |row: &&Row| matches!(row.kind, Kind::Numbers | Kind::Square);
            let mut counted = rows.list.iter().filter(counts);
            counted.find(|row| rows.values_of(row).contains(&number)).map(|row| row.line)
        };
        let zero_line = line_holding(&rows, 0);
        let origin = i32::from(zero_line.is_none());
        let size = match size {
            Some(size) => Some(size),
            None => written_size(&rows)?.or_else(|| largest_coordinate(&rows, origin)),
        };
        if let Some((zero_line, size)) = zero_line.zip(size) {
            // A list of another length is a fault in itself, and says nothing about this board.
            let is_to_size = |row: &&Row| {
                row.kind == Kind::Square || (row.kind, row.len) == (Kind::Numbers, size)
            };
            let holds_size =
                |row: &&Row| rows.values_of(row).iter().any(|&n| i64::from(n) == size.into());
            if let Some(row) = rows.list.iter().filter(is_to_size).find(holds_size) {
                return Err(Cause::ZeroAndSize { size, zero_line }.at(row.line));
            }
            rows.notes.insert(0, Note::CountsFromZero { line: zero_line });
        }
        let chess = rows.list.iter().find(|row| row.kind == Kind::Chess);
        if let Some(row) = chess.filter(|_| size > Some(LARGEST_CHESS_BOARD)) {
            return Err(Cause::ChessTooLarge.at(row.line));
        }
        let mut reading = Self { rows, size, origin, stride: 1 };
        if reading.is_written_twice() {
            reading.stride = 2;
            reading.rows.note(Note::WrittenTwice);
        }
        Ok(reading)
    }

    /// The size given, else the length of the placements or their largest coordinate.
    pub fn size(&self) -> Option<u32> {
        self.size
    }

    /// The choices between readings that the user should hear of.
    pub fn notes(&self) -> &[Note] {
        &self.rows.notes
    }

    /// The boards, in the order of the input.
    pub fn boards(&self) -> impl Iterator<Item = Board> + '_ {
        board_rows(&self.rows).step_by(self.stride).map(|rows| self.board(rows))
    }

    /// Refuses an input that holds no board.
    pub fn expect_a_board(&self) -> Result<(), ReadError> {
        match &self.rows.opening {
            _ if !self.rows.list.is_empty() => Ok(()),
            Some((line, text)) => Err(Cause::NoPlacement(text.clone()).at(*line)),
            None => Err(Cause::Empty.into()),
        }
    }

    fn board(&self, rows: &[Row]) -> Board {
        let counted = |number: i32| number.saturating_sub(self.origin);
        let mut queens = Vec::with_capacity(rows[0].len as usize);
        for (index, row) in (0..).zip(rows) {
            let values = self.rows.values_of(row);
            let numbered = (0..).zip(values.iter().copied());
            match (row.kind, values) {
                (Kind::Numbers, _) => queens.extend(
                    numbered
                        .filter(|&(_, col)| col != NO_COLUMN)
                        .map(|(row, col)| Queen { row, col: counted(col) }),
                ),
                (Kind::Square, &[_, NO_COLUMN]) => {}
                (Kind::Square, &[row, col]) => {
                    queens.push(Queen { row: counted(row), col: counted(col) })
                }
                (Kind::Chess, &[rank, file]) => {
                    queens.push(Queen { row: self.size.unwrap_or(0) as i32 - rank, col: file - 1 });
                }
                (Kind::Fen, [_, squares @ ..]) => {
                    queens
                        .extend(squares.as_chunks().0.iter().map(|&[row, col]| Queen { row, col }));
                }
                _ => queens.extend(
                    numbered
                        .filter(|&(_, cell)| cell == QUEEN)
                        .map(|(col, _)| Queen { row: index, col }),
                ),
            }
        }
        queens.sort_unstable();
        Board { line: rows[0].line, rows: length(&self.rows, &rows[0]), queens }
    }

    /// Whether there are several placements, and each comes with a grid that draws it again.
    fn is_written_twice(&self) -> bool {
        let (mut boards, mut pairs) = (board_rows(&self.rows), 0);
        while let Some(first) = boards.next() {
            let is_twin = |second: &[Row]| {
                first[0].is_grid() != second[0].is_grid()
                    && self.board(first).queens == self.board(second).queens
            };
            if !boards.next().is_some_and(is_twin) {
                return false;
            }
            pairs += 1;
        }
        pairs > 1
    }
}

fn board_rows(rows: &Rows) -> impl Iterator<Item = &[Row]> {
    rows.list.chunk_by(|_, next| next.gap == Gap::None)
}

/// The size that a board shows by its first row.
fn length(rows: &Rows, first: &Row) -> Option<u32> {
    match first.kind {
        Kind::Square | Kind::Chess => None,
        Kind::Fen => Some(rows.values_of(first)[0].unsigned_abs()),
        _ => Some(first.len).filter(|&len| len > 0),
    }
}

/// The one size shown by all the boards that show any.
fn written_size(rows: &Rows) -> Result<Option<u32>, ReadError> {
    let mut sizes = rows.list.iter().filter_map(|row| Some((length(rows, row)?, row.line)));
    let Some((other_size, other_line)) = sizes.next() else { return Ok(None) };
    let later = sizes.clone().map(|(size, _)| size);
    let keeps_growing = later.clone().nth(1).is_some()
        && [other_size].into_iter().chain(later).is_sorted_by(|a, b| a < b);
    match sizes.find(|&(size, _)| size != other_size) {
        Some((_, line)) if keeps_growing => Err(Cause::GrowingSizes.at(line)),
        Some((size, line)) => Err(Cause::MixedSizes { size, other_size, other_line }.at(line)),
        None => Ok(Some(other_size)),
    }
}

fn largest_coordinate(rows: &Rows, origin: i32) -> Option<u32> {
    let sizes = rows.list.iter().filter(|row| row.is_square()).flat_map(|row| {
        let from_zero = row.kind == Kind::Square && origin == 0;
        rows.values_of(row).iter().map(move |&n| n.max(0).unsigned_abs() + u32::from(from_zero))
    });
    sizes.max().map(|size| size.max(1))
}
