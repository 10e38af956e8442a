//! Deciding what each row means, now that its neighbours are known.
//!
//! Afterwards only boards are left. Each starts at a row with a gap before it, and is one row of
//! columns, one FEN, the rows of a grid, or some squares.

mod decorations;
mod grids;
mod loners;
mod squares;

use super::rows::{Gap, Kind, Row, Rows};
use super::{Purpose, ReadError};

pub fn settle(rows: &mut Rows, size: Option<u32>, purpose: Purpose) -> Result<(), ReadError> {
    decorations::drop_ruled_lines(rows);
    decorations::drop_line_numbers(rows, size);
    grids::adopt_bits(rows);
    decorations::drop_headers(rows);
    squares::adopt_pairs(rows, size);
    squares::drop_mentions(rows);
    loners::settle_lone_numbers(rows, size)?;
    loners::settle_empty_lists(rows);

    separate_boards(&mut rows.list);
    squares::gather(rows);
    grids::gather(rows, purpose)
}

/// Puts a firm gap wherever the notation changes, and before each row that is a board by itself.
fn separate_boards(list: &mut [Row]) {
    let alike = |a: &Row, b: &Row| a.is_grid() && b.is_grid() || a.is_square() && b.is_square();
    for block in list.chunk_by_mut(alike) {
        block[0].gap = Gap::Break;
    }
}

/// Whether `next` could be the row after `row` in one table.
fn lines_up(row: &Row, next: &Row) -> bool {
    row.len == next.len && next.gap <= Gap::Blank
}

/// Whether `block` has a paragraph with as many rows as columns.
fn has_square_paragraph(block: &[Row]) -> bool {
    block.chunk_by(|_, next| next.gap <= Gap::Line).any(|rows| rows.len() == rows[0].len as usize)
}

fn set_kind(rows: &mut [Row], kind: Kind) {
    rows.iter_mut().for_each(|row| row.kind = kind);
}

/// Whether the numbers are 0, 1, 2, … or 1, 2, 3, …
fn counts_up(numbers: impl Iterator<Item = i32>) -> bool {
    let mut numbers = numbers.peekable();
    let Some(&first @ (0 | 1)) = numbers.peek() else { return false };
    numbers.zip(first..).all(|(number, expected)| number == expected)
}

/// Whether the numbers would count up once put in order.
fn is_permutation(numbers: &[i32]) -> bool {
    let mut sorted = numbers.to_vec();
    sorted.sort_unstable();
    counts_up(sorted.into_iter())
}

fn are_bits(numbers: &[i32]) -> bool {
    numbers.iter().all(|number| matches!(number, 0 | 1))
}
