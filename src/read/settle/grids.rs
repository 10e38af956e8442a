//! Stacking rows into square grids.

use super::{are_bits, has_square_paragraph, lines_up, set_kind};
use crate::read::rows::{Gap, Kind, QUEEN, Row, Rows, symbol};
use crate::read::{Cause, Note, Purpose, ReadError};

/// The symbols that can stand for the queen in a grid without one.
const MARKS: [u8; 7] = *b"Xx*#Oo@";

/// Makes a grid of every square block of 0s and 1s.
pub fn adopt_bits(rows: &mut Rows) {
    let Rows { list, values, .. } = rows;
    let could_be_grid = |row: &Row| {
        let is_numeric = matches!(row.kind, Kind::Numbers | Kind::Digits);
        row.is_grid() || is_numeric && row.len > 1 && are_bits(&values[row.span()])
    };
    let mut is_lopsided = false;
    for block in list.chunk_by_mut(|a, b| lines_up(a, b) && could_be_grid(a) && could_be_grid(b)) {
        if !could_be_grid(&block[0]) {
            continue;
        }
        let width = block[0].len as usize;
        let has_queen = block.iter().any(|row| values[row.span()].contains(&QUEEN));
        if block.iter().any(Row::is_grid)
            || block.len() == width
            || has_square_paragraph(block)
            || has_queen && block.len().is_multiple_of(width)
        {
            set_kind(block, Kind::Grid);
        } else {
            is_lopsided |= has_queen && block.len() > 2 && width > 2;
        }
    }
    if is_lopsided {
        rows.note(Note::BitsAsColumns);
    }
}

/// Joins the rows of each grid into one board.
pub fn gather(rows: &mut Rows, purpose: Purpose) -> Result<(), ReadError> {
    let mut start = 0;
    while let Some(first) = rows.list.get(start).copied() {
        if !first.is_grid() {
            start += 1;
            continue;
        }
        check_square(&rows.list[start..])?;
        let grid = start..start + first.len as usize;
        for row in &mut rows.list[grid.clone()] {
            row.gap = Gap::None;
            if let Some(number) = rows.values[row.span()].iter().find(|&&cell| cell > QUEEN) {
                return Err(Cause::NotACell(number.to_string()).at(row.line));
            }
        }
        rows.list[start].gap = Gap::Break;
        if purpose == Purpose::Judging {
            let note = crown_a_mark(&rows.list[grid.clone()], &mut rows.values)?;
            note.into_iter().for_each(|note| rows.note(note));
        }
        start = grid.end;
    }
    Ok(())
}

/// Checks that `rows` starts with a whole grid.
fn check_square(rows: &[Row]) -> Result<(), ReadError> {
    let (first, width) = (rows[0], rows[0].len as usize);
    let not_square = |rows: usize| {
        Err(Cause::GridNotSquare { rows: rows as u32, width: first.len }.at(first.line))
    };
    let stacked = |row: &&Row| row.is_grid() && row.gap <= Gap::Blank;
    let mut height = 1;
    for row in rows[1..].iter().take(width - 1).take_while(stacked) {
        if row.len != first.len {
            return Err(Cause::RaggedGrid { width: row.len, expected: first.len }.at(row.line));
        }
        height += 1;
    }
    // A grid may be double-spaced, but not borrow the top of the next paragraph.
    let first_blank = rows[1..height].iter().position(|row| row.gap == Gap::Blank);
    let runs_on = rows.get(height).is_some_and(|next| next.is_grid() && next.gap <= Gap::Line);
    match first_blank {
        Some(above) if above > 0 && (runs_on || height < width) => not_square(above + 1),
        _ if height < width => not_square(height),
        _ => Ok(()),
    }
}

/// In a grid with no queen, makes a queen of the mark that stands once for each row.
fn crown_a_mark(grid: &[Row], values: &mut [i32]) -> Result<Option<Note>, ReadError> {
    let count =
        |wanted| grid.iter().flat_map(|row| &values[row.span()]).filter(|&&c| c == wanted).count();
    if count(QUEEN) > 0 {
        return Ok(None);
    }
    let counts = MARKS.map(|mark| (mark, count(symbol(mark))));
    let mut candidates = counts.iter().filter(|(_, count)| *count == grid.len());
    match (candidates.next(), candidates.next()) {
        (Some(&(a, _)), Some(&(b, _))) => {
            Err(Cause::TwoQueenSymbols(a.into(), b.into()).at(grid[0].line))
        }
        (Some(&(mark, _)), None) => {
            for row in grid {
                let marked = values[row.span()].iter_mut().filter(|cell| **cell == symbol(mark));
                marked.for_each(|cell| *cell = QUEEN);
            }
            Ok(Some(Note::MarkIsQueen(mark.into())))
        }
        (None, _) => {
            let is_partial = |(_, count): &&(u8, usize)| (1..grid.len().pow(2)).contains(count);
            let rarest = counts.iter().filter(is_partial).min_by_key(|(_, count)| count);
            Ok(rarest.map(|&(mark, _)| Note::MarkIsEmpty(mark.into())))
        }
    }
}
