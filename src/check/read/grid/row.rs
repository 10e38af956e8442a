//! A drawn row, with what its neighbours need to know of it.

use super::cell::Cell;
use super::cut::{self, is_rule, is_separator};
use super::label::drawn_part;
use itertools::Itertools;
use std::collections::HashMap;
use std::hash::{BuildHasher, BuildHasherDefault, DefaultHasher};
use std::rc::Rc;

/// No board within the limits has a longer row, unless it is all on one line.
const MAX_LINE_BYTES: usize = 4 << 20;

pub struct Row {
    /// The drawn part of its line; empty if it shares the line with other rows.
    pub text: String,
    pub cells: Vec<Cell>,
    pub has_queen: bool,
    /// Whether it is not a rule, nor a row of nothing but one filler.
    pub is_marked: bool,
    /// The same for rows whose squares stand one above another.
    pub layout: u64,
    /// Into how many even parts its widest gaps cut it, as they do between boards side by side.
    pub parts: usize,
}

/// The rows of a drawn line: none for a rule between walls, and several for a list of rows.
pub struct DrawnLine {
    pub rows: Vec<Rc<Row>>,
    /// Whether it closes the list that it is in.
    pub ends_list: bool,
}

/// Cuts lines into rows, and remembers the short ones: a list of solutions has only N different
/// rows.
#[derive(Default)]
pub struct LineCache(HashMap<String, Option<Rc<DrawnLine>>>);

impl LineCache {
    pub fn of(&mut self, line: &str) -> Option<Rc<DrawnLine>> {
        if let Some(known) = self.0.get(line) {
            return known.clone();
        }
        let drawn = DrawnLine::new(line).map(Rc::new);
        if line.len() < 500 && self.0.len() < 2000 {
            self.0.insert(line.into(), drawn.clone());
        }
        drawn
    }
}

impl DrawnLine {
    fn new(line: &str) -> Option<Self> {
        let text = Some(line).filter(|line| line.len() < MAX_LINE_BYTES).map(drawn_part)?;
        // What follows the end of a grid is not its last row, as in `([[0, 1], [1, 0]], True)`.
        let text =
            text.find("]], ").filter(|_| text.ends_with(')')).map_or(text, |at| &text[..at + 2]);
        let rows = cut::rows(text).filter(|_| !text.is_empty() && !is_size(text))?;
        let is_inline = rows.len() > 1;
        let closers = text.matches(']').count();
        let row = |cells| Rc::new(Row::new(if is_inline { "" } else { text }, cells));
        let ends_list = closers > text.matches('[').count() || is_inline && closers > 0;
        Some(Self { rows: rows.into_iter().map(row).collect(), ends_list })
    }
}

impl Row {
    /// Whether it is a heading such as `=====1=====` or `=====1`, and no row of the same grid as `next`.
    pub fn is_heading_of(&self, next: &Self) -> bool {
        if self.cells.len() == next.cells.len() {
            return false;
        }
        let text = self.text.trim();
        let sides = text.split(char::is_numeric).map(str::trim).filter(|side| !side.is_empty());
        match sides.collect_vec()[..] {
            [left, right] => left == right && is_rule(left),
            // A row that stops at its queen, as `___1` does, has the marks of the others.
            [side] => {
                is_rule(side) && side != text && !text.chars().all(|mark| next.text.contains(mark))
            }
            _ => false,
        }
    }

    fn new(text: &str, mut cells: Vec<Cell>) -> Self {
        cells.shrink_to_fit();
        let has_stroke = || text.chars().tuple_windows().any(|(a, b)| a == b && !is_separator(a));
        let is_lone = |cell: &Cell| {
            let is_scattered = text.trim().contains("   ") && !has_stroke();
            let stands_out = cells.len() < 3 || cell.is_alphanumeric() || is_scattered;
            !cell.is_empty() && !cell.is_any("xo") && stands_out
        };
        Self {
            text: text.into(),
            has_queen: cells.contains(&Cell::QUEEN),
            is_marked: !cells.iter().all_equal() || cells.first().is_some_and(is_lone),
            layout: layout(text, &cells),
            parts: parts(text, cells.len()),
            cells,
        }
    }
}

/// Whether it is a heading such as `4 x 4`, and no row of three squares.
fn is_size(text: &str) -> bool {
    let number = |side: &str| side.trim().parse::<u32>().ok().filter(|&number| number > 1);
    text.split_once(['x', 'X', '*'])
        .is_some_and(|(rows, columns)| number(rows).is_some() && number(rows) == number(columns))
}

fn layout(text: &str, cells: &[Cell]) -> u64 {
    let text =
        text.trim_start().strip_prefix('[').map_or(text, |rest| rest.trim_start_matches('['));
    let places = text.chars().positions(|c| !is_separator(c)).collect_vec();
    // Walls around blanks, and words such as `False`, show the squares wherever they stand.
    let has_words = text.contains(['e', '0']) && places.len() > cells.len() + 1;
    let is_plain = has_words || cells.contains(&Cell::BLANK) || text.is_empty();
    if is_plain { 0 } else { BuildHasherDefault::<DefaultHasher>::new().hash_one(places) }
}

fn parts(text: &str, width: usize) -> usize {
    let text = text.trim().replace('\t', "    ");
    let widest = text.split(|c| c != ' ').map(str::len).max().unwrap_or(0);
    // A padded square may narrow a gap by one.
    let gap = " ".repeat(widest.saturating_sub((widest > 4).into()).max(1));
    let lengths = text.split(&gap).map(|part| part.chars().count()).collect_vec();
    let is_even = lengths.iter().all(|length| 2 * length > lengths[0] && 2 * lengths[0] > *length);
    let count = lengths.len();
    if is_even && 3 * count <= width && width.is_multiple_of(count) { count } else { 1 }
}
