//! The input's conventions: its size, and the number of its first row and column.
//!
//! They are fixed by the first megabyte or so that holds a placement, and apply to the rest.

use super::board::{Notation, ParsedBoard, Queen};
use super::entry::{Entry, Kind, NO_COLUMN};
use super::note::{Note, Notes};
use super::{Cause, ReadError};
use crate::board::notation::{Axis, Base, Terms};

const MAX_CHESS_SIZE: u32 = 26;

#[derive(Default)]
pub struct Conventions {
    pub given_size: Option<u32>,
    pub size: Option<u32>,
    /// The author's. Lists go by its axis.
    terms: Terms,
    /// Whether the input counts from 0 even if it holds none.
    is_from_zero: bool,
    /// The line of the first placement that shows the size.
    size_line: u32,
    /// What the input calls the first row and column.
    base: Option<i32>,
    /// The first lines that hold 0, and the size as a column.
    pub zero_line: Option<u32>,
    size_as_column_line: Option<u32>,
    /// Whether one placement holds both, which is off the board however it counts.
    holds_both: bool,
    has_unused_slot: bool,
    /// Whether chess squares run from `a0`.
    has_rank_zero: bool,
}

impl Conventions {
    pub fn new(size: Option<u32>, terms: Terms, is_from_zero: bool) -> Self {
        Self { given_size: size, size, terms, is_from_zero, ..Self::default() }
    }

    /// Fixes the size and the base, if they are still open.
    pub fn fix(&mut self, entries: &mut [Entry], notes: &mut Notes) {
        let given = self.given_size;
        let is_longer_by = |entry: &Entry, extra| {
            entry.kind == Kind::Columns
                && given.is_some_and(|size| entry.values.len() == size as usize + extra)
        };
        if self.base.is_none() {
            let mut longer = entries.iter().filter(|entry| is_longer_by(entry, 1)).peekable();
            self.has_unused_slot = longer.peek().is_some()
                && longer.all(|entry| entry.values[0] <= 0)
                && !entries.iter().any(|entry| is_longer_by(entry, 0));
        }
        for entry in
            entries.iter_mut().filter(|entry| self.has_unused_slot && is_longer_by(entry, 1))
        {
            entry.values.remove(0);
            notes.add(Note::UnusedSlot);
        }
        if self.base.is_none() && !entries.is_empty() {
            self.has_rank_zero = entries.iter().any(counts_ranks_from_zero);
            self.zero_line = first_zero(entries).or(self.zero_line);
            self.base = Some((self.zero_line.is_none() && !self.is_from_zero).into());
            if let Some(line) = self.zero_line {
                notes.add(Note::CountsFromZero { line });
            }
        }
        if self.terms.base == Base::Zero
            && self.base == Some(1)
            && entries.iter().any(Entry::has_base)
        {
            notes.add(Note::CountsFromOne);
        }
        let written = entries.iter().find_map(|entry| Some((entry.rows()?, entry.line)));
        let reach = |entry: &Entry| {
            let from_zero = entry.kind == Kind::Squares && self.base == Some(0);
            entry.values.iter().copied().fold(0, i32::max).unsigned_abs() + u32::from(from_zero)
        };
        if self.size.is_none() {
            let largest = entries.iter().filter(|entry| entry.is_squares()).map(reach).max();
            self.size = written.map(|(size, _)| size).or(largest.map(|size| size.max(1)));
            let first_line = entries.first().map_or(0, |entry| entry.line);
            self.size_line = written.map_or(first_line, |(_, line)| line);
        }
    }

    pub fn board(&mut self, entry: Entry) -> Result<ParsedBoard, ReadError> {
        let size = self.size.unwrap_or(0);
        let rows = entry.rows();
        let line = entry.line;
        let base = self.base.unwrap_or(1);
        if let Some(rows) = rows.filter(|&rows| rows != size && self.given_size.is_none()) {
            let other_size = size;
            let other_line = self.size_line;
            return Err(Cause::MixedSizes { size: rows, other_size, other_line }.at(line));
        }
        if base == 1 && entry.holds(0) {
            return Err(Cause::LateZero.at(line));
        }
        // A list of another length is a fault in itself, and says nothing about this board.
        if base == 0 && rows.is_none_or(|rows| rows == size) && entry.holds(size.cast_signed()) {
            self.size_as_column_line.get_or_insert(line);
            self.holds_both |= entry.holds(0);
        }
        let counted = |row: i32, col: i32| {
            (col != NO_COLUMN).then(|| Queen { row, col: col.saturating_sub(base) })
        };
        let pairs = entry.values[entry.values.len() % 2..].as_chunks().0.iter().copied();
        // Such as `r2,r1,r3,r4`.
        let is_in_header =
            |[_, file]: [i32; 2]| file == entry.values[1] && file > pairs.len() as i32;
        let notation = match entry.kind {
            Kind::Chess if pairs.len() > 3 && pairs.clone().all(is_in_header) => {
                return Err(Cause::StrayHeader.at(line));
            }
            Kind::Chess if size > MAX_CHESS_SIZE => return Err(Cause::ChessTooLarge.at(line)),
            Kind::Chess | Kind::Squares => Notation::Squares,
            Kind::Drawn => Notation::Grid,
            _ => Notation::Columns,
        };
        let is_list = notation == Notation::Columns;
        let mut queens = Vec::with_capacity(if is_list { entry.values.len() } else { pairs.len() });
        if is_list {
            queens.extend((0..).zip(&entry.values).filter_map(|(row, &col)| counted(row, col)));
            if self.terms.by == Axis::Column {
                Queen::transpose_all(&mut queens);
            }
        } else {
            queens.extend(pairs.filter_map(|[row, col]| match entry.kind {
                Kind::Drawn => Some(Queen { row, col }),
                Kind::Chess => {
                    let rank = row.saturating_add(self.has_rank_zero.into());
                    Some(Queen { row: size as i32 - rank, col: col - 1 })
                }
                _ => counted(row.saturating_sub(base), col),
            }));
        }
        queens.sort_unstable();
        Ok(ParsedBoard { line, rows, queens, notation })
    }

    /// Refuses an input whose placements may count from 0 in one place and from 1 in another.
    pub fn expect_one_base(&self) -> Result<(), ReadError> {
        match (self.size_as_column_line, self.zero_line, self.size) {
            (Some(line), Some(zero_line), Some(size)) if !self.holds_both => {
                Err(Cause::ZeroAndSize { size, zero_line }.at(line))
            }
            _ => Ok(()),
        }
    }
}

/// Whether it is like `a1 b3 c0 d2`, whose ranks begin at 0 and stop one short of its files.
fn counts_ranks_from_zero(entry: &Entry) -> bool {
    let ranks = entry.values.iter().copied().step_by(2);
    let count = ranks.len() as i32;
    entry.kind == Kind::Chess && ranks.clone().min() == Some(0) && ranks.max() < Some(count)
}

/// The line of the first entry that holds a 0.
pub fn first_zero(entries: &[Entry]) -> Option<u32> {
    entries.iter().find(|entry| entry.holds(0)).map(|entry| entry.line)
}
