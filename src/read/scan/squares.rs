//! Phrases that name squares.

use super::phrase::{Phrase, Run};
use super::word::{Meaning, Word, words};
use super::{Scanner, excerpt};
use crate::read::Cause;
use crate::read::rows::Kind;

impl Scanner {
    /// Reads `r1c2 r2c4` or `b4 d3`.
    pub(super) fn scan_squares(&mut self, phrase: Phrase) -> Result<(), Cause> {
        let run = Run::longest(phrase.text, |word| square(word).is_some());
        let is_list = run.len > 1 || run.strays >= run.others.max(1);
        let intruder = words(run.after).next().or(words(run.before).last());
        let flaw = intruder.filter(|_| run.strays > 0).or(run.dangling_word(phrase));
        if let Some(word) = flaw.filter(|_| is_list) {
            return Err(Cause::NotASquare(excerpt(word.text)));
        }
        self.has_text |= run.others > 0;
        for (kind, values) in words(run.text).filter_map(|word| square(&word)) {
            if is_list || kind == Kind::Square || phrase.bracket.is_some() && run.others == 0 {
                self.push(kind, values);
            } else if !phrase.before_mark && (run.others == 0 || mentions(run.before, "queen")) {
                self.push_loner(phrase, kind, values, false);
            } else {
                // Such as `Q1:` or `built for x86`.
                self.has_text = true;
            }
        }
        Ok(())
    }

    /// Reads `row 1, column 2`, `"row": 1, "col": 2` or `Queen 1 is in column 2`.
    pub(super) fn scan_spelled_squares(&mut self, text: &str) -> bool {
        if !mentions(text, "col") {
            return false;
        }
        let mut header = words(text).map(|word| word.text);
        if let [Some(first), Some(second), None] = [header.next(), header.next(), header.next()] {
            self.has_columns_first |= mentions(first, "col") && mentions(second, "row");
        }
        let rows_before = self.rows.list.len();
        let has_rows = mentions(text, "row");
        let (mut name, mut row, mut col) = ("", None, None);
        for word in text.split(|c: char| !c.is_alphanumeric() && c != '-') {
            let is_named = |names: &[&str]| names.iter().any(|n| name.eq_ignore_ascii_case(n));
            match word.trim_end_matches('-').parse::<i32>() {
                Ok(number) if is_named(&[if has_rows { "row" } else { "queen" }]) => {
                    row = Some(number)
                }
                Ok(number) if is_named(&["col", "column"]) => col = Some(number),
                _ if matches!(word, "" | "-") => continue,
                _ => {}
            }
            name = word;
            if let Some(square) = row.zip(col) {
                self.push(Kind::Square, <[i32; 2]>::from(square));
                (row, col) = (None, None);
            }
        }
        let found = self.rows.list.len() > rows_before;
        self.has_text |= found;
        found
    }
}

fn square(word: &Word) -> Option<(Kind, [i32; 2])> {
    match word.meaning {
        Meaning::Square { row, col } => Some((Kind::Square, [row, col])),
        Meaning::Chess { rank, file } => Some((Kind::Chess, [rank, file])),
        _ => None,
    }
}

fn mentions(text: &str, word: &str) -> bool {
    text.as_bytes().windows(word.len()).any(|part| part.eq_ignore_ascii_case(word.as_bytes()))
}
