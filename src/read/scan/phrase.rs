//! Telling what a phrase is mostly made of, and where its data lies.

use super::Scanner;
use super::word::{Meaning, Word, words};
use crate::notation::parse_whole;
use crate::read::Cause;

const MARKS: [char; 3] = [':', '=', '>'];

/// A stretch of a line with no bracket and no mark in it.
#[derive(Clone, Copy)]
pub struct Phrase<'a> {
    pub text: &'a str,
    /// The bracket that opens just before it, if the matching one closes just after.
    pub bracket: Option<u8>,
    /// Whether a mark follows, so that its last words may be a label.
    pub before_mark: bool,
}

/// The longest unbroken run of data words in a phrase, and what surrounds it.
pub struct Run<'a> {
    pub text: &'a str,
    pub len: usize,
    pub before: &'a str,
    pub after: &'a str,
    /// The data words outside the run.
    pub strays: usize,
    /// The words that are not data.
    pub others: usize,
}

impl<'a> Run<'a> {
    pub fn longest(text: &'a str, is_data: impl Fn(&Word) -> bool) -> Self {
        let (mut best, mut best_len) = (0..0, 0);
        let (mut start, mut len, mut data, mut others) = (0, 0, 0, 0);
        for word in words(text) {
            if !is_data(&word) {
                (len, others) = (0, others + 1);
                continue;
            }
            start = if len == 0 { word.start } else { start };
            (len, data) = (len + 1, data + 1);
            if len >= best_len {
                (best, best_len) = (start..word.start + word.text.len(), len);
            }
        }
        let (before, after) = (&text[..best.start], &text[best.end..]);
        Self { text: &text[best], len: best_len, before, after, strays: data - best_len, others }
    }

    /// The word that ends the phrase just after the run: likelier a slip than a remark.
    pub fn dangling_word(&self, phrase: Phrase) -> Option<Word<'a>> {
        only_word(self.after).filter(|_| !phrase.before_mark)
    }
}

pub fn only_word(text: &str) -> Option<Word<'_>> {
    let mut words = words(text);
    words.next().filter(|_| words.next().is_none())
}

impl Scanner {
    /// Scans text that holds no bracket.
    pub(super) fn scan_phrases(&mut self, text: &str, bracket: Option<u8>) -> Result<(), Cause> {
        if matches!(text.trim(), "" | ",") {
            return Ok(());
        }
        if self.scan_plain(text) {
            return Ok(());
        }
        if self.scan_spelled_squares(text) || self.scan_marked_list(text) {
            return Ok(());
        }
        let bracket = bracket.filter(|_| !text.contains(MARKS));
        for piece in text.split_inclusive(MARKS) {
            let label = piece.strip_suffix("->").or_else(|| piece.strip_suffix(MARKS));
            let text = self.skip_ordinal(label.unwrap_or(piece));
            self.scan_phrase(Phrase { text, bracket, before_mark: label.is_some() })?;
        }
        Ok(())
    }

    /// Passes over the start of `1. 2 4 1 3`, though not of NumPy's `1. 3. 0. 2.`.
    fn skip_ordinal<'a>(&mut self, text: &'a str) -> &'a str {
        let is_ordinal = |word: &Word| word.text.strip_suffix('.').and_then(parse_whole).is_some();
        let mut words = words(text);
        match (words.next(), words.next()) {
            (Some(first), Some(second)) if is_ordinal(&first) && !is_ordinal(&second) => {
                self.has_text = true;
                &text[second.start..]
            }
            _ => text,
        }
    }

    fn scan_phrase(&mut self, phrase: Phrase) -> Result<(), Cause> {
        if phrase.text.bytes().all(|byte| byte.is_ascii_digit() || byte == b' ') {
            return self.scan_numbers(phrase);
        }
        if self.scan_sparse_cells(phrase) {
            return Ok(());
        }
        let (mut numbers, mut large_numbers, mut symbols, mut squares) = (0, 0, 0, 0);
        let mut has_queen = false;
        for word in words(phrase.text) {
            match word.meaning {
                Meaning::Number(number) => {
                    numbers += 1;
                    large_numbers += usize::from(!matches!(number, 0 | 1));
                }
                Meaning::Cells | Meaning::Truth(_) => {
                    symbols += word.text.len();
                    has_queen |= word.text.contains(['Q', 'q']);
                }
                Meaning::Square { .. } | Meaning::Chess { .. } => squares += 1,
                Meaning::Text => {}
            }
        }
        // A grid's row holds no number past 1, but for its own in either margin.
        let suits_a_grid = large_numbers <= 2 && (has_queen || symbols > large_numbers);
        if squares > 0 && squares >= numbers && (squares > 1 || symbols < 2) {
            self.scan_squares(phrase)
        } else if suits_a_grid {
            self.scan_cells(phrase)
        } else {
            self.scan_numbers(phrase)
        }
    }
}
