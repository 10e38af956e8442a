//! Finding the rows of data in a text, one line at a time.
//!
//! Brackets and the marks `:`, `=` and `>` cut a line into phrases. A phrase is data, or a label,
//! or data with a flaw, which is an error: skipping a garbled placement would let its list pass.

mod cells;
mod fen;
mod lines;
mod marked;
mod numbers;
mod phrase;
mod plain;
mod squares;
mod word;

use super::rows::{Gap, Kind, Row, Rows};
use super::{Cause, Note, ReadError};
use lines::{innermost, is_bracket};
use phrase::Phrase;

/// How much of a word or a line an error keeps; a little more than it prints.
const EXCERPT: usize = 48;

pub fn scan(text: &str) -> Result<Rows, ReadError> {
    let mut scanner = Scanner::default();
    let mut number = 1;
    for line in lines::unwrapped_lines(text) {
        scanner.line = number;
        scanner.scan_line(line).map_err(|cause| cause.at(scanner.line))?;
        number += 1 + newlines(line);
    }
    scanner.finish()
}

#[derive(Default)]
struct Scanner {
    rows: Rows,
    line: u32,
    /// What has come since the last row.
    gap: Gap,
    /// How many lists are open, and the line where the outermost opened.
    depth: u32,
    outermost_line: u32,
    /// Whether the line has had any text that is not data.
    has_text: bool,
    /// Whether a header such as `col,row` has turned the pairs below it around.
    has_columns_first: bool,
    /// A number, a chess name or a `Q` on its own, which counts only if the line has nothing better.
    loner: Option<Loner>,
    /// How many lines were only text, and the first of them.
    skipped: Option<(u32, u32)>,
}

struct Loner {
    kind: Kind,
    values: Vec<i32>,
    /// Whether words come just before it, as in `Solution 1`.
    ends_label: bool,
    /// Whether it follows such a label, as in `Solution 1: 2413`, and so is no label itself.
    is_announced: bool,
}

impl Scanner {
    fn scan_line(&mut self, line: &str) -> Result<(), Cause> {
        let first_row = self.rows.list.len();
        if self.rows.opening.is_none() && !line.trim().is_empty() {
            self.rows.opening = Some((self.line, excerpt(line.trim())));
        }
        if line.trim().is_empty() || lines::is_border(line) {
            self.gap = self.gap.max(Gap::Blank);
            return Ok(());
        }
        self.has_text = false;
        if !self.scan_plain(line) && !self.scan_fen(line)? && !self.scan_assignments(line) {
            self.scan_brackets(&lines::rewrite(line))?;
        }
        self.end_line(line, first_row);
        Ok(())
    }

    fn scan_brackets(&mut self, mut rest: &str) -> Result<(), Cause> {
        let first_row = self.rows.list.len();
        while let Some(at) = rest.bytes().position(is_bracket) {
            let (before, bracket) = (&rest[..at], rest.as_bytes()[at]);
            self.scan_phrases(before, None)?;
            let content = innermost(&rest[at..]);
            match (content, bracket) {
                (Some(content), _) if content.trim().is_empty() => {
                    self.push_empty_list(bracket, before)
                }
                (Some(content), _) => self.scan_phrases(content, Some(bracket))?,
                (None, b'(') => {}
                (None, b'[' | b'{') => self.open_list(),
                // The bracket of `1) . Q . .` ends nothing.
                (None, b')') if self.rows.list.len() == first_row => {}
                (None, _) => {
                    self.depth = self.depth.saturating_sub((bracket != b')').into());
                    self.gap = Gap::Break;
                }
            }
            self.line += content.map_or(0, newlines);
            rest = &rest[at + content.map_or(1, |content| content.len() + 2)..];
        }
        self.scan_phrases(rest, None)
    }

    fn open_list(&mut self) {
        if self.depth == 0 {
            self.outermost_line = self.line;
        }
        self.depth += 1;
        self.gap = Gap::Break;
    }

    /// Passes over `int[]`, `main()` and JSON's `"errors": []`, which are no placements.
    fn push_empty_list(&mut self, bracket: u8, before: &str) {
        if self.depth > 0 && word::words(before).next().is_none() {
            self.push(Kind::Numbers, []);
        } else if self.depth == 0 && bracket == b'[' && !before.ends_with(char::is_alphanumeric) {
            self.push(Kind::BareEmptyList, []);
        }
    }

    fn end_line(&mut self, line: &str, first_row: usize) {
        let loner = self.loner.take().filter(|_| self.rows.list.len() == first_row);
        let is_remark =
            |loner: &Loner| self.has_text && (loner.kind == Kind::Grid || tells_a_total(line));
        if let Some(loner) = loner.filter(|loner| !is_remark(loner)) {
            self.has_text &= !loner.is_announced;
            self.push(loner.kind, loner.values);
        }
        let found = &mut self.rows.list[first_row..];
        found.iter_mut().for_each(|row| row.labelled = self.has_text);
        if self.has_text && found.iter().all(|row| row.kind == Kind::Digits) {
            self.skipped.get_or_insert((0, self.line)).0 += 1;
        }
        self.gap = self.gap.max(match (found.is_empty(), self.has_text) {
            (true, true) => Gap::Break,
            _ if self.depth > 0 => Gap::None,
            (true, false) => Gap::Blank,
            (false, _) => Gap::Line,
        });
    }

    fn push(&mut self, kind: Kind, values: impl IntoIterator<Item = i32>) {
        let start = self.rows.values.len();
        self.rows.values.extend(values);
        self.push_since(start, kind);
    }

    /// Makes a row of the values added since there were `start` of them.
    fn push_since(&mut self, start: usize, kind: Kind) {
        // The limit on the input keeps all of these far below 2³².
        let (start, len) = (start as u32, (self.rows.values.len() - start) as u32);
        let gap = std::mem::replace(&mut self.gap, Gap::None);
        self.rows.list.push(Row { start, len, line: self.line, kind, gap, labelled: false });
    }

    /// Holds a row back until the line ends, unless it is an item of a list.
    fn push_loner(
        &mut self,
        phrase: Phrase,
        kind: Kind,
        values: impl IntoIterator<Item = i32>,
        ends_label: bool,
    ) {
        if self.depth > 0 && phrase.bracket.is_some() && !ends_label {
            return self.push(kind, values);
        }
        let values = values.into_iter().collect();
        let is_announced = !ends_label && self.loner.as_ref().is_some_and(|last| last.ends_label);
        self.has_text |= ends_label || self.loner.is_some();
        self.loner = Some(Loner { kind, values, ends_label, is_announced });
    }

    fn finish(mut self) -> Result<Rows, ReadError> {
        let is_inside = |row: &Row| row.line >= self.outermost_line && row.kind != Kind::Digits;
        if self.depth > 0 && self.rows.list.iter().any(is_inside) {
            return Err(Cause::Unclosed.at(self.outermost_line));
        }
        self.rows.notes.extend(self.skipped.map(|(lines, first)| Note::Skipped { lines, first }));
        Ok(self.rows)
    }
}

/// Whether the line is like `Total: 2113`, whose number could pass for a placement.
fn tells_a_total(line: &str) -> bool {
    let line = line.to_ascii_lowercase();
    ["total", "count", "time", "number of solutions"].iter().any(|word| line.contains(word))
}

fn newlines(text: &str) -> u32 {
    text.bytes().filter(|&byte| byte == b'\n').count() as u32
}

fn excerpt(text: &str) -> String {
    text.chars().take(EXCERPT).collect()
}
