//! Finding drawn boards by their shape: N lines in which one mark stands apart from the rest.
//!
//! Each line is taken by itself to be drawn or not (`label`, `cut`, `row`). A run of drawn lines
//! is a `paragraph`, which is divided into squares (`table`, `marks`) or else measured (`spacing`).

mod cell;
mod cut;
mod label;
mod marks;
mod paragraph;
mod row;
mod spacing;
mod table;

pub use cut::{has_drawn_queen, is_rule};

use super::ReadError;
use super::entry::Entry;
use super::lines::{InputLine, Lines};
use super::note::Notes;
use marks::Blocked;
use paragraph::Paragraph;
use row::LineCache;
use std::io::BufRead;

/// Boards with nothing between them are taken about this many rows at a time.
const ROWS_AT_ONCE: usize = 4096;

pub enum Found {
    Boards(Vec<Entry>),
    /// Lines that draw no board. There are none at the end of the input.
    Lines(Vec<InputLine>),
}

pub struct Grids<R> {
    pub lines: Lines<R>,
    /// A line that was looked at, and belongs to what comes next.
    ahead: Option<InputLine>,
    cache: LineCache,
    /// Whether the last line was a lone number that is no row of a grid.
    follows_number: bool,
    /// The blocked squares, if the input is a puzzle.
    pub blocked: Option<Blocked>,
}

impl<R: BufRead> Grids<R> {
    pub fn new(input: R, is_puzzle: bool) -> Self {
        let blocked = is_puzzle.then(Vec::new);
        Self {
            lines: Lines::new(input),
            ahead: None,
            cache: LineCache::default(),
            follows_number: false,
            blocked,
        }
    }

    pub fn next(&mut self, notes: &mut Notes) -> Result<Found, ReadError> {
        let mut paragraph = Paragraph::default();
        let mut lines = Vec::new();
        let boards = self.gather(&mut paragraph, &mut lines, notes)?;
        if lines.is_empty() {
            self.follows_number = self.ahead.as_ref().is_some_and(is_larger_number);
            return Ok(Found::Lines(self.ahead.take().into_iter().collect()));
        }
        // In a column of numbers, `101` above `110` is no grid.
        let is_in_column = std::mem::take(&mut self.follows_number)
            || self.ahead.as_ref().is_some_and(is_larger_number);
        let is_number = |line: &InputLine| {
            line.text.trim().parse::<u32>().is_ok() && line.text.trim().starts_with('1')
        };
        if is_in_column && lines.iter().all(is_number) {
            return Ok(Found::Lines(lines));
        } else if !boards.is_empty() {
            return Ok(Found::Boards(boards));
        }
        let is_list = |line: &InputLine| {
            let list = &line.text[line.text.find('[').unwrap_or(0)..];
            list.len() > 4 && list.bytes().all(is_in_list)
        };
        let Some(error) = paragraph.error(self.ahead.as_ref().is_some_and(is_list)) else {
            return Ok(Found::Lines(lines));
        };
        // An empty line may have strayed into the board.
        let boards = self.gather(&mut paragraph, &mut lines, notes).ok();
        boards.filter(|boards| boards.len() == 1).map(Found::Boards).ok_or(error)
    }

    fn next_line(&mut self) -> Result<Option<InputLine>, ReadError> {
        match self.ahead.take() {
            Some(line) => Ok(Some(line)),
            None => self.lines.next(),
        }
    }

    /// Adds the next run of drawn lines to `paragraph`, and returns the boards that it then makes.
    fn gather(
        &mut self,
        paragraph: &mut Paragraph,
        lines: &mut Vec<InputLine>,
        notes: &mut Notes,
    ) -> Result<Vec<Entry>, ReadError> {
        let mut marked = 0;
        // The rows since the last blank line, and those of them that are marked.
        let (mut rows_since_blank, mut marked_since_blank) = (0, 0);
        // The blank lines since the last row, and between the first two rows that had any.
        let mut blanks = 0;
        let mut spacing = None;
        let mut width = 0;
        while let Some(line) = self.next_line()? {
            let is_blank = line.text.len() < 4 && line.text.trim_matches(' ').is_empty();
            let is_text = is_blank || is_plainly_columns(&line.text);
            let drawn = if is_text { None } else { self.cache.of(&line.text) };
            // A board may be double-spaced, if it is so throughout.
            let is_one_row = marked_since_blank < 2 && rows_since_blank < width.max(4);
            let goes_on = match drawn {
                None => is_blank && !paragraph.rows.is_empty() && blanks < 4 && is_one_row,
                Some(_) => blanks == 0 || marked == 0 || *spacing.get_or_insert(blanks) == blanks,
            };
            if !goes_on {
                self.ahead = Some(line);
                break;
            }
            let number = line.number;
            lines.push(line);
            let Some(drawn) = drawn else {
                blanks += 1;
                continue;
            };
            if let ([(_, first)], [row]) = (&paragraph.rows[..], &drawn.rows[..])
                && first.is_heading_of(row)
            {
                paragraph.rows.clear();
                (marked, rows_since_blank, marked_since_blank) = (0, 0, 0);
            }
            let added = drawn.rows.iter().filter(|row| row.is_marked).count();
            if blanks > 0 {
                (rows_since_blank, marked_since_blank) = (0, 0);
            }
            rows_since_blank += drawn.rows.len();
            marked_since_blank += added;
            marked += added;
            blanks = 0;
            paragraph.rows.extend(drawn.rows.iter().map(|row| (number, row.clone())));

            let last = drawn.rows.iter().rfind(|row| row.is_marked || marked == 0);
            width = last.map_or(width, |row| row.cells.len());
            let height = paragraph.rows.len();
            let enough = ROWS_AT_ONCE.max(4 * width);
            if drawn.ends_list || lines.len() > 4 * enough {
                break;
            }
            // Up to two columns may be labels.
            let sizes = width.saturating_sub(2).max(2)..=width;
            let is_whole =
                |rows: usize| rows > 0 && sizes.clone().any(|size| rows.is_multiple_of(size));
            let is_due = height > enough && height < enough + 4 * width;
            if is_due && (is_whole(height) || is_whole(marked)) {
                let boards = paragraph.boards(self.blocked.as_mut(), notes)?;
                if !boards.is_empty() {
                    return Ok(boards);
                }
            }
        }
        if paragraph.rows.is_empty() {
            return Ok(Vec::new());
        }
        paragraph.boards(self.blocked.as_mut(), notes)
    }
}

/// Whether the line is one number, with a digit other than 0 and 1.
fn is_larger_number(line: &InputLine) -> bool {
    let text = line.text.trim();
    text.len() < 10
        && text.bytes().all(|byte| byte.is_ascii_digit())
        && text.bytes().any(|byte| byte > b'1')
}

fn is_in_list(byte: u8) -> bool {
    matches!(byte, b'0'..=b'9' | b' ' | b'\t' | b'\n' | b',' | b'[' | b']' | b'(' | b')')
}

/// Whether the line is only numbers, with too many different digits to be a row of a grid.
fn is_plainly_columns(line: &str) -> bool {
    let digits = line.bytes().try_fold(0u32, |digits, byte| {
        is_in_list(byte).then(|| digits | u32::from(byte.is_ascii_digit()) << (byte & 0xf))
    });
    digits.is_some_and(|digits| digits.count_ones() > 6)
}
