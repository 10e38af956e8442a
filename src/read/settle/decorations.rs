//! What is drawn around a board: ruled lines, row numbers and column headers.

use super::{counts_up, has_square_paragraph, is_permutation, lines_up};
use crate::read::Note;
use crate::read::rows::{Gap, Kind, QUEEN, Row, Rows, symbol};

/// Tells the ruled line `----` from the empty row `----`.
pub fn drop_ruled_lines(rows: &mut Rows) {
    let Rows { list, values, .. } = rows;
    let is_alone = list.len() == 1;
    // The one symbol that a row is made of, if a line could be ruled with it.
    let ruled_with = |row: &Row| {
        let cells = &values[row.span()];
        let ink = *cells.first().filter(|&&first| b"-_*#@. ".map(symbol).contains(&first))?;
        (row.is_grid() && cells.iter().all(|&cell| cell == ink)).then_some(ink)
    };
    let sample = list.iter().find(|row| row.is_grid() && ruled_with(row).is_none()).copied();
    let is_like_sample = |row: &Row, ink| {
        sample.is_some_and(|sample| {
            (sample.kind, sample.len) == (row.kind, row.len)
                && (ink == symbol(b'.') || values[sample.span()].contains(&ink))
        })
    };
    for block in list.chunk_by_mut(|a, b| a.kind == b.kind && lines_up(a, b)) {
        let (width, ink) = (block[0].len as usize, ruled_with(&block[0]));
        let fits = width > 1 || is_alone;
        let is_all_empty = ink.is_some() && block.iter().all(|row| ruled_with(row) == ink);
        if fits && is_all_empty && block.len().is_multiple_of(width) {
            continue;
        }
        for paragraph in block.chunk_by_mut(|_, next| next.gap <= Gap::Line) {
            if fits && has_square_paragraph(paragraph) {
                continue;
            }
            for row in paragraph {
                if ruled_with(row).is_some_and(|ink| !is_like_sample(row, ink)) {
                    row.kind = Kind::Decoration;
                }
            }
        }
    }
    rows.sweep();
}

/// Cuts the numbers from the margins of grids, and from the start of numbered lists of columns.
pub fn drop_line_numbers(rows: &mut Rows, size: Option<u32>) {
    let is_tabular = |row: &Row| row.is_grid() || row.kind == Kind::Numbers;
    let mut is_numbered_list = false;
    let mut above: Option<&mut Row> = None;
    for block in rows.list.chunk_by_mut(|a, b| is_tabular(a) && is_tabular(b) && lines_up(a, b)) {
        let mut margins = (1..=2).find(|&margins| is_numbered_grid(block, &rows.values, margins));
        if margins.is_none() && size != Some(block[0].len) && is_numbered(block, &rows.values) {
            (margins, is_numbered_list) = (Some(1), true);
            // The header of a data frame.
            let width = block[0].len - 1;
            if let Some(header) = above.filter(|row| is_header(row, &rows.values, width)) {
                header.kind = Kind::Decoration;
            }
        }
        if let Some(margins) = margins {
            for row in block.iter_mut() {
                (row.start, row.len) = (row.start + 1, row.len - margins);
            }
        }
        above = block.last_mut();
    }
    if is_numbered_list {
        rows.note(Note::NumberedLines);
    }
    rows.sweep();
}

/// Whether the block is whole grids with their row numbers at the left, or at both sides.
fn is_numbered_grid(block: &[Row], values: &[i32], margins: u32) -> bool {
    let size = block[0].len.saturating_sub(margins) as usize;
    let has_margins = |row: &Row| {
        let row = &values[row.span()];
        row[1..=size].iter().all(|&cell| cell <= QUEEN) && (margins == 1 || row[0] == row[size + 1])
    };
    // Among 0s and 1s, only a 2 gives the numbers away.
    size >= if block[0].is_grid() { 2 } else { 3 }
        && block.len().is_multiple_of(size)
        && block.iter().all(has_margins)
        && block.chunks(size).all(|grid| {
            let numbers = grid.iter().map(|row| values[row.start as usize]);
            counts_up(numbers.clone()) || counts_up(numbers.rev())
        })
}

/// Whether the block is lists of columns, each after its serial number.
fn is_numbered(block: &[Row], values: &[i32]) -> bool {
    let lists = || block.iter().map(|row| &values[row.span()]);
    let outgrows_the_board = block.len() > block[0].len as usize + 1;
    block.len() > 1
        && block[0].len > 4
        && block.iter().all(|row| row.kind == Kind::Numbers)
        && counts_up(lists().map(|list| list[0]))
        && (outgrows_the_board || lists().all(|list| is_permutation(&list[1..])))
}

/// Drops the `1 2 3 4` above or below a grid, and the `q1,q2,q3,q4` above lists of columns.
pub fn drop_headers(rows: &mut Rows) {
    let Rows { list, values, .. } = rows;
    for index in 1..list.len() {
        for (header, grid) in [(index - 1, index), (index, index - 1)] {
            let touches = list[index].gap <= Gap::Blank && list[grid].is_grid();
            if touches && is_header(&list[header], values, list[grid].len) {
                list[header].kind = Kind::Decoration;
            }
        }
    }
    let named = list.iter().take_while(|row| row.kind == Kind::Chess).count();
    let (names, rest) = list.split_at_mut(named);
    let squares = names.iter().map(|name| &values[name.span()]);
    if rest.first().is_some_and(|row| row.kind == Kind::Numbers && row.len as usize == named)
        && counts_up(squares.clone().map(|square| square[0]))
        && squares.is_sorted_by(|a, b| a[1] == b[1])
    {
        super::set_kind(names, Kind::Decoration);
    }
    rows.sweep();
}

fn is_header(row: &Row, values: &[i32], width: u32) -> bool {
    (row.kind, row.len) == (Kind::Numbers, width) && counts_up(values[row.span()].iter().copied())
}
