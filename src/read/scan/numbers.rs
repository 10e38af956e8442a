//! Phrases of numbers.

use super::phrase::{Phrase, Run, only_word};
use super::word::{Meaning, Word, words};
use super::{Scanner, excerpt};
use crate::read::Cause;
use crate::read::rows::Kind;

impl Scanner {
    /// Reads a list, a pair or a lone number. A phrase with none of them is text.
    pub(super) fn scan_numbers(&mut self, phrase: Phrase) -> Result<(), Cause> {
        if let Some(word) = only_word(phrase.text).filter(|word| word.meaning == Meaning::Text) {
            if !word.is_digits() {
                return self.scan_cells(phrase);
            }
            // Too long for a number, but perhaps a row of a grid.
            self.push_loner(phrase, Kind::Digits, digits(word), false);
            return Ok(());
        }
        let run = Run::longest(phrase.text, |word| word.number().is_some());
        if let Some(word) = flaw(&run, phrase) {
            return Err(Cause::NotAColumn(excerpt(word.text)));
        }
        let numbers = words(run.text).filter_map(|word| word.number());
        let is_worded = run.others > 0;
        self.has_text |= is_worded;
        match run.len {
            0 => {}
            1 => match only_word(run.text).filter(Word::is_digits) {
                Some(word) if words(run.after).next().is_none() => {
                    self.push_loner(phrase, Kind::Digits, digits(word), is_worded);
                }
                // Such as `[-1]`.
                _ if phrase.bracket == Some(b'[') && !self.has_text => {
                    self.push(Kind::Numbers, numbers)
                }
                _ => self.has_text = true,
            },
            _ if is_grouped_number(run.text) && !self.expects_a_pair(phrase) => {
                self.has_text = true
            }
            // Such as a date.
            2 | 3 if is_worded && (run.len == 2 || numbers.clone().any(|number| number > 3)) => {}
            2 if phrase.bracket == Some(b'(') => self.push(Kind::Square, numbers),
            2 if self.has_columns_first => {
                let pair: Vec<_> = numbers.collect();
                self.push(Kind::Numbers, pair.into_iter().rev());
            }
            _ if are_packed_rows(run.text) => {
                words(run.text).for_each(|word| self.push(Kind::Digits, digits(word)));
            }
            _ if has_empty_field(run.text) => return Err(Cause::MissingColumn),
            _ => self.push_lists(run.text),
        }
        Ok(())
    }

    /// Whether `14,200` would be a square of a large board here, rather than a total.
    fn expects_a_pair(&self, phrase: Phrase) -> bool {
        let follows_pairs = self.rows.list.last().is_none_or(|row| row.len == 2);
        phrase.bracket.is_some() || follows_pairs && !self.has_text
    }

    /// Commas and semicolons part the numbers of `2;4;1;3`, but the lists of `2 4 1 3; 3 1 4 2`.
    fn push_lists(&mut self, text: &str) {
        let parts_lists = |&mark: &char| {
            text.contains(mark) && text.split(mark).all(|list| words(list).nth(1).is_some())
        };
        let mark = [';', ','].into_iter().find(parts_lists);
        for list in text.split(|c| Some(c) == mark) {
            self.push(Kind::Numbers, words(list).filter_map(|word| word.number()));
        }
    }
}

/// The word that spoils what is plainly meant as a list of columns.
fn flaw<'a>(run: &Run<'a>, phrase: Phrase<'a>) -> Option<Word<'a>> {
    let (previous, next) = (words(run.before).last(), words(run.after).next());
    let numbers = run.len + run.strays;
    if run.others == 0 || numbers < 2 {
        return None;
    }
    if numbers == 2 || run.len < 3 && numbers <= 2 * run.others {
        // Numbers this sparse are prose, as in `8 x 8`, unless there is not a word of it: `3 a b 2`.
        let is_garbled = (run.len == 2 || run.others > 1)
            && words(phrase.text).next().is_some_and(|first| first.number().is_some())
            && !words(phrase.text).any(|word| is_label(&word));
        return next.or(previous).filter(|_| is_garbled);
    }
    // `Solution 1 is 2 4 1 3` has a number astray too, but only behind a label.
    if run.strays > 2 || run.strays > 0 && run.len < 4 {
        return next.or(previous);
    }
    let resumes = words(run.after).nth(1).is_some_and(|word| word.number().is_some());
    let is_suspect = |word: &Word| !is_label(word);
    previous
        .filter(is_suspect)
        .or(run.dangling_word(phrase))
        .or(next.filter(|word| resumes && is_suspect(word)))
}

fn is_label(word: &Word) -> bool {
    let letters = word.text.chars().filter(|c| c.is_alphabetic()).count();
    letters >= 2 && !word.is_failed_number() || word.is_ornament() || word.is_serial()
}

fn digits(word: Word<'_>) -> impl Iterator<Item = i32> {
    word.text.bytes().map(|digit| (digit - b'0').into())
}

/// Whether the text is like `14,200`.
fn is_grouped_number(text: &str) -> bool {
    let mut groups = text.split(',');
    let is_group = |group: &str| group.len() == 3 && group.bytes().all(|b| b.is_ascii_digit());
    groups.next().is_some_and(|first| first.len() <= 3 && first.parse::<u16>().is_ok())
        && groups.all(is_group)
}

/// Whether the text is like `2413 3142`: a list of columns would hold a short number too.
fn are_packed_rows(text: &str) -> bool {
    let width = words(text).next().map_or(0, |word| word.text.len());
    let is_padded = || words(text).all(|word| word.text.starts_with('0'));
    width >= 4
        && words(text).all(|word| word.text.len() == width && word.is_digits())
        && !is_padded()
}

fn has_empty_field(text: &str) -> bool {
    text.split([',', ';']).any(|field| words(field).next().is_none())
}
