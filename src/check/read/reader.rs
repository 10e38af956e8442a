//! Drives the stages, a batch of entries at a time.

use super::blocks::{are_in_one_block, classify, expect_set_squares};
use super::board::ParsedBoard;
use super::claims::Claims;
use super::conventions::{Conventions, first_zero};
use super::entry::{Entry, Gap, Kind, is_permutation, span};
use super::error::excerpt;
use super::grid::{Found, Grids, has_drawn_queen};
use super::lines::InputLine;
use super::note::{Note, Notes};
use super::queue::Queue;
use super::remarks::RemarkFilter;
use super::statement::{Form, Statement, Statements};
use super::text_sample::TextSample;
use super::{Cause, MAX_LINES, ReadError, run_on, scan};
use crate::board::Square;
use crate::board::notation::{Base, Terms};
use itertools::Itertools;
use std::io::BufRead;
use std::iter;

/// About how many numbers are classified together.
const BATCH: usize = 1 << 19;

/// Why the text is being read.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Purpose {
    /// To judge every placement.
    Every,
    /// To judge the last placement alone.
    Last,
    /// To set a puzzle, in which `X`, `x`, `*` and `#` are blocked squares.
    Puzzle,
}

/// Yields every placement of a text, right or wrong.
pub struct Reader<R> {
    grids: Grids<R>,
    purpose: Purpose,
    remarks: RemarkFilter,
    conventions: Conventions,
    notes: Notes,
    /// The entries that wait for their neighbours, and the boards that wait to be taken.
    entries: Vec<Entry>,
    boards: Queue,
    is_at_end: bool,
    gap: Gap,
    /// Of the last line that drew no board.
    previous_text: String,
    has_columns_first: bool,
    last_line: u32,
    /// The last error so far, which is dropped if only a later board is judged.
    error: Option<ReadError>,
    text: TextSample,
    statements: Statements,
    /// Where only the last board is judged, so is only what is stated after it.
    last_board_line: u32,
    boards_left_out: u64,
}

impl<R: BufRead> Claims for Reader<R> {
    fn next_board(&mut self) -> Result<Option<ParsedBoard>, ReadError> {
        while !self.is_at_end && !self.boards.has_final() {
            self.read_batch()?;
        }
        Ok(self.boards.pop())
    }

    fn size(&self) -> Option<u32> {
        self.conventions.size
    }

    fn statements(&self) -> Vec<Statement> {
        let mut statements = self.statements.to_vec();
        statements.retain(|statement| statement.line > self.last_board_line);
        statements
    }

    fn notes(&self) -> Vec<Note> {
        self.notes.to_vec()
    }

    fn boards_left_out(&self) -> u64 {
        self.boards_left_out
    }
}

impl<R: BufRead> Reader<R> {
    /// Reads UTF-8, on a board of `size` if that is known.
    pub fn new(input: R, size: Option<u32>, purpose: Purpose, terms: Terms) -> Self {
        // A puzzle is the author's own, but a program's output counts as the program does.
        let is_from_zero = purpose == Purpose::Puzzle && terms.base == Base::Zero;
        Self {
            grids: Grids::new(input, purpose == Purpose::Puzzle),
            purpose,
            remarks: RemarkFilter::default(),
            conventions: Conventions::new(size, terms, is_from_zero),
            notes: Notes::default(),
            entries: Vec::new(),
            boards: Queue::default(),
            is_at_end: false,
            gap: Gap::Text,
            previous_text: String::new(),
            has_columns_first: false,
            last_line: 0,
            error: None,
            text: TextSample::default(),
            statements: Statements::default(),
            last_board_line: 0,
            boards_left_out: 0,
        }
    }

    /// The blocked squares of the puzzle that starts at `line`.
    pub(super) fn blocked(&self, line: u32) -> Vec<Square> {
        let all = self.grids.blocked.iter().flatten();
        all.filter(|(start, _)| *start == line).map(|&(_, square)| square).collect()
    }

    /// Explains an input that gave no board.
    pub fn text(&self) -> &TextSample {
        &self.text
    }

    fn read_batch(&mut self) -> Result<(), ReadError> {
        let mut numbers = 0;
        let mut wanted = BATCH;
        let end = loop {
            let known = self.entries.len();
            if let Err(error) = self.read_entries() {
                let is_fatal = error.line.is_none() || error.cause == Cause::TooLarge;
                if is_fatal || self.purpose != Purpose::Last {
                    return Err(error);
                }
                self.error = Some(error);
            }
            numbers +=
                self.entries[known..].iter().map(|entry| entry.values.len() + 4).sum::<usize>();
            if self.is_at_end {
                break self.entries.len();
            } else if numbers >= wanted {
                match safe_end(&self.entries) {
                    Some(end) => break end,
                    None => wanted *= 2,
                }
            }
        };
        let rest = self.entries.split_off(end);
        let mut batch = std::mem::replace(&mut self.entries, rest);
        expect_set_squares(&batch)?;
        classify(&mut batch, self.conventions.given_size, &mut self.notes);
        if self.is_at_end {
            self.settle_lone_number(&mut batch);
        }
        self.queue(batch)
    }

    /// A number alone at the end is either a total or a placement such as `2413`, and not both.
    fn settle_lone_number(&mut self, batch: &mut Vec<Entry>) {
        let Some(Statement { line, count, form, .. }) = self.statements.ending() else { return };
        if form != Form::LoneNumber {
            // Nor is `6 4`, the size and its total, a board of two rows.
            let is_pair =
                matches!(&batch[..], [only] if only.line == line && only.values.len() == 2);
            if is_pair && form == Form::Labelled {
                batch.clear();
            }
            return;
        }
        let at = batch.iter().rposition(|entry| entry.line == line && entry.kind == Kind::Digits);

        match at {
            Some(at) if self.is_total(&batch[at], batch) => {
                batch.remove(at);
            }
            // `14,200` is a square only among others.
            None if count > 999
                && batch.iter().all(|entry| !entry.is_squares() && entry.rows() < Some(1000)) => {}
            _ => self.statements.add_board(),
        }
    }

    /// Whether the last line's lone `number` is a total such as `92`, and not a placement such as
    /// `2413`.
    fn is_total(&self, number: &Entry, batch: &[Entry]) -> bool {
        let digits = &number.values;
        if self.purpose == Purpose::Puzzle || digits.len() > 3 && is_permutation(digits) {
            return false;
        }
        let others = || batch.iter().filter(|entry| entry.line != number.line);
        if let Some(size) = self.conventions.size.or_else(|| others().find_map(Entry::rows)) {
            // A search with no test counts nⁿ boards, which has n digits at sizes 8 and 9.
            let all_boards = u64::from(size).checked_pow(size).map(|count| count.to_string());
            return digits.len() != size as usize || all_boards == Some(digits.iter().join(""));
        }
        let is_placement = if digits.len() > 3 {
            let fits = digits.iter().all(|&digit| digit as usize <= digits.len());
            fits || others().any(|other| other.values.len() == digits.len())
        } else {
            *digits == [1] && others().all(|other| other.kind == Kind::Digits)
        };
        // Without a size, nothing tells one bare number from the others.
        let is_among_numbers = others().any(|other| other.kind == Kind::Digits && other.label == 0)
            && others().all(|other| other.kind == Kind::Digits && other.values.len() < 4);
        !is_placement && !is_among_numbers
    }

    fn read_entries(&mut self) -> Result<(), ReadError> {
        match self.grids.next(&mut self.notes)? {
            Found::Boards(boards) => {
                self.statements.add_board();
                self.push(boards)?;
            }
            Found::Lines(lines) if lines.is_empty() => {
                self.is_at_end = true;
                let unclosed = self.grids.lines.unclosed().filter(|&line| line <= self.last_line);
                return unclosed.map_or(Ok(()), |line| Err(Cause::Unclosed.at(line)));
            }
            Found::Lines(lines) => {
                for mut line in lines {
                    let heading = run_on::split_off(&mut line, &self.previous_text, &self.entries);
                    for line in iter::once(line).chain(heading) {
                        let entries = self.scan(&line).map_err(|cause| cause.at(line.number))?;
                        self.push(entries)?;
                        self.previous_text = line.text;
                    }
                }
            }
        }
        Ok(())
    }

    fn push(&mut self, entries: Vec<Entry>) -> Result<(), ReadError> {
        if self.entries.len() + entries.len() > MAX_LINES {
            return Err(Cause::TooLarge.at(self.entries.first().unwrap_or(&entries[0]).line));
        }
        for entry in entries {
            if !entry.is_single() && !entry.is_doubtful {
                self.last_line = entry.line;
                self.grids.lines.bytes = 0;
            }
            self.entries.push(Entry { gap: std::mem::replace(&mut self.gap, Gap::Line), ..entry });
        }
        Ok(())
    }

    fn scan(&mut self, line: &InputLine) -> Result<Vec<Entry>, Cause> {
        let is_pair = |entry: &Entry| entry.kind == Kind::Pair && !entry.is_doubtful;
        let label = scan::label(&line.text);
        let is_statement =
            self.statements.add_line(line.number, &line.text, label, self.conventions.given_size);
        let is_sentence = is_statement
            && (label != 0 && !line.text.contains(['[', '(', '{', ':'])
                || self.statements.is_in_table());
        let mut entries = if is_sentence {
            Vec::new()
        } else {
            scan::scan(line, self.entries.last().is_some_and(is_pair))?
        };
        if is_statement && label != 0 {
            // Its numbers are the total and the size.
            entries.retain(|entry| !entry.is_single());
        } else if self.boards.is_unused() && !is_statement {
            self.text.add(line, label, self.conventions.given_size);
        }
        self.text.open_with(line);
        if entries.iter().all(Entry::is_single) && has_drawn_queen(&line.text) {
            return Err(Cause::UnknownForm(excerpt(&line.text)));
        } else if entries.is_empty() && line.text.contains(char::is_alphanumeric) {
            self.has_columns_first |= scan::puts_columns_first(&line.text);
            if !is_statement {
                self.notes.skip(line.number);
            }
            self.gap = Gap::Text;
        } else if entries.is_empty() {
            self.gap = self.gap.max(Gap::Blank);
        }
        for entry in &mut entries {
            entry.line = line.number;
            if entry.kind != Kind::Pair {
                entry.label = entry.label.max(label);
            }
            if self.has_columns_first && is_pair(entry) {
                entry.values.reverse();
            }
        }
        Ok(entries)
    }

    fn queue(&mut self, mut batch: Vec<Entry>) -> Result<(), ReadError> {
        let admitted =
            self.remarks.filter(&mut batch, self.conventions.size, self.is_at_end, &mut self.notes);
        if !batch.is_empty() {
            self.grids.lines.bytes = 0;
        }
        if self.purpose == Purpose::Last {
            self.error =
                self.error.take().into_iter().chain(admitted.err()).max_by_key(|error| error.line);
            self.keep_last(&mut batch)?;
        } else {
            admitted?;
        }
        self.conventions.fix(&mut batch, &mut self.notes);
        for entry in batch {
            let board = self.conventions.board(entry)?;
            if self.purpose == Purpose::Puzzle && !self.boards.is_unused() {
                return Err(Cause::SeveralBoards.at(board.line));
            }
            self.boards.push(board, &mut self.notes);
        }
        if self.is_at_end { self.conventions.expect_one_base() } else { Ok(()) }
    }

    /// Leaves only the input's last entry, once that is known.
    fn keep_last(&mut self, batch: &mut Vec<Entry>) -> Result<(), ReadError> {
        self.conventions.zero_line = self.conventions.zero_line.or(first_zero(batch));
        self.boards_left_out += batch.drain(..batch.len().saturating_sub(1)).len() as u64;
        if !self.is_at_end {
            self.entries.splice(0..0, batch.drain(..));
            return Ok(());
        }
        let line = batch.last().map(|entry| entry.line);
        if let Some(error) = self.error.take().filter(|error| error.line >= line) {
            return Err(error);
        }
        if let Some(last) = batch.last() {
            // An earlier board may have been all 0s, though this one counts from 1.
            if last.holds(last.rows().unwrap_or(last.values.len() as u32 / 2).cast_signed()) {
                self.conventions.zero_line = None;
            }
            self.last_board_line = last.line;
            self.notes.add(Note::OnlyTheLast { line: last.line });
        }
        Ok(())
    }
}

/// Where the entries can be cut without splitting a placement, or a grid and its header.
fn safe_end(entries: &[Entry]) -> Option<usize> {
    let block = entries.chunk_by(are_in_one_block).next_back()?;
    let start = entries.len() - block.len();
    if !block[0].is_single() || block[0].kind == Kind::Pair && block[0].is_doubtful && start == 0 {
        return Some(entries.len() - 1).filter(|&end| end > 0);
    } else if start > 0 {
        return Some(start);
    }
    // One queen to a line: if there are too many lines for one board, its size tells where to cut.
    let width = block[0].values.len();
    let is_packed = block[0].kind == Kind::Digits
        && width > 1
        && block.iter().all(|entry| entry.values.len() == width);
    let size = if is_packed { 1 } else { span(block.iter().flat_map(Entry::coordinates)) };
    (block.len() > 2 * size).then(|| block.len() - block.len() % size)
}
