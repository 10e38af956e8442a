//! The rows of data found in the text: what `scan` writes, `settle` revises and `Reading` reads.

use super::Note;
use std::ops::Range;

/// A queen in a [`Kind::Grid`] row. Other digits are themselves, and a symbol is [`symbol`].
pub const QUEEN: i32 = 1;
/// The column of a row without a queen.
pub const NO_COLUMN: i32 = -1;

/// The value of a grid's symbol: negative, to keep clear of the numbers in its margin.
pub const fn symbol(byte: u8) -> i32 {
    -(byte as i32)
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Kind {
    /// `2 4 1 3`: columns, unless they prove to be a row of a grid or a pair.
    Numbers,
    /// `2413` or `92`, digit by digit. None is left after settling.
    Digits,
    /// `. Q . .`
    Grid,
    /// `.Q..`, which settles into [`Kind::Grid`].
    PackedGrid,
    /// `r1c2` or `(1,2)`: the row and the column.
    Square,
    /// `b4`: the rank and the file, from 1.
    Chess,
    /// The size, and then the row and the column of each queen from 0.
    Fen,
    /// `[]` outside any list. Inside one it is an empty [`Kind::Numbers`].
    BareEmptyList,
    /// A row that proved to be a ruled line or a header.
    Decoration,
    /// A row that proved to be a label.
    Label,
}

/// What parts a row from the one before, weakest first. After settling, all but `None` start a board.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub enum Gap {
    /// They share a line or a list.
    None,
    Line,
    /// A blank or ruled line.
    Blank,
    /// A label, or the end of a list.
    #[default]
    Break,
}

#[derive(Clone, Copy, Debug)]
pub struct Row {
    /// Where its values start in [`Rows::values`].
    pub start: u32,
    pub len: u32,
    pub line: u32,
    pub kind: Kind,
    pub gap: Gap,
    /// Whether its line also holds text.
    pub labelled: bool,
}

impl Row {
    pub fn span(&self) -> Range<usize> {
        self.start as usize..self.start as usize + self.len as usize
    }

    pub fn is_grid(&self) -> bool {
        matches!(self.kind, Kind::Grid | Kind::PackedGrid)
    }

    pub fn is_square(&self) -> bool {
        matches!(self.kind, Kind::Square | Kind::Chess)
    }
}

/// All the values lie in one array, as millions of small vectors would cost several times more.
#[derive(Debug, Default)]
pub struct Rows {
    pub list: Vec<Row>,
    pub values: Vec<i32>,
    pub notes: Vec<Note>,
    /// The first line that is not blank, and how it starts.
    pub opening: Option<(u32, String)>,
}

impl Rows {
    pub fn values_of(&self, row: &Row) -> &[i32] {
        &self.values[row.span()]
    }

    pub fn note(&mut self, note: Note) {
        if !self.notes.contains(&note) {
            self.notes.push(note);
        }
    }

    /// Removes the decorations and labels, and leaves the gaps that they stood for.
    pub fn sweep(&mut self) {
        let mut gap = Gap::None;
        self.list.retain_mut(|row| {
            gap = gap.max(row.gap);
            match row.kind {
                Kind::Decoration => gap = gap.max(Gap::Blank),
                Kind::Label => gap = Gap::Break,
                _ => row.gap = std::mem::replace(&mut gap, Gap::None),
            }
            !matches!(row.kind, Kind::Decoration | Kind::Label)
        });
    }
}
