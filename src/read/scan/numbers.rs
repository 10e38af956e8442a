//! Phrases of numbers.

use super::phrase::{Phrase, Run, only_word};
use super::word::{Meaning, Word, words};
use super::{Scanner, excerpt};
use crate::read::Cause;
use crate::read::rows::Kind;

impl Scanner {
    /// The fast path for the bulk of any large input: three or more numbers and nothing else.
    ///
    /// It declines whatever [`Self::scan_numbers`] might read in another way.
    pub(super) fn scan_plain_numbers(&mut self, text: &str) -> bool {
        let values = &mut self.rows.values;
        let start = values.len();
        let is_plain = push_plain_numbers(text, values).is_some()
            && values.len() >= start + 3
            && values[start + 1..].iter().any(|number| (2..100).contains(number));
        if is_plain {
            self.push_since(start, Kind::Numbers);
        } else {
            values.truncate(start);
        }
        is_plain
    }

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
                _ => self.has_text = true,
            },
            _ if is_grouped_number(run.text) => self.has_text = true,
            // Such as a date.
            2 | 3 if is_worded && (run.len == 2 || numbers.clone().any(|number| number > 3)) => {}
            2 if phrase.bracket == Some(b'(') => self.push(Kind::Square, numbers),
            _ if are_packed_rows(run.text) => {
                words(run.text).for_each(|word| self.push(Kind::Digits, digits(word)));
            }
            _ if has_empty_field(run.text) => return Err(Cause::MissingColumn),
            _ => self.push_lists(run.text),
        }
        Ok(())
    }

    /// Semicolons part the numbers of `2;4;1;3`, but the lists of `2 4 1 3; 3 1 4 2`.
    fn push_lists(&mut self, text: &str) {
        let parts_lists = text.split(';').all(|list| words(list).nth(1).is_some());
        for list in text.split(|c| parts_lists && c == ';') {
            self.push(Kind::Numbers, words(list).filter_map(|word| word.number()));
        }
    }
}

/// Fails at a leading zero, an empty field, or a change of separator as in `1,2 2,4`.
fn push_plain_numbers(text: &str, values: &mut Vec<i32>) -> Option<()> {
    let (start, mut number, mut commas) = (values.len(), None::<i32>, 0);
    for byte in text.trim_start().bytes() {
        match (byte, number) {
            (b'0'..=b'9', Some(tens @ 1..)) => {
                number = Some(tens.checked_mul(10)?.checked_add((byte - b'0').into())?);
            }
            (b'0'..=b'9', None) if commas == 0 || commas == values.len() - start => {
                number = Some((byte - b'0').into());
            }
            (b' ' | b'\t' | b'\n' | b',', _) => {
                values.extend(number.take());
                commas += usize::from(byte == b',');
            }
            _ => return None,
        }
    }
    values.extend(number);
    Some(())
}

/// The word that spoils what is plainly meant as a list of columns.
fn flaw<'a>(run: &Run<'a>, phrase: Phrase<'a>) -> Option<Word<'a>> {
    let numbers = run.len + run.strays;
    if run.others == 0 || numbers < 3 || run.len < 3 && numbers <= 2 * run.others {
        return None;
    }
    let is_label = |word: &Word| {
        let letters = word.text.chars().filter(|c| c.is_alphabetic()).count();
        letters >= 2 || word.is_ornament() || word.is_serial()
    };
    // `Solution 1 is 2 4 1 3` has a number astray too, but only behind a label.
    let suspect = words(run.before).last().filter(|word| !is_label(word));
    let is_broken = run.strays > 2 || run.strays > 0 && run.len < 4;
    if is_broken {
        return words(run.after).next().or(words(run.before).last());
    }
    let is_interrupted = words(run.after).nth(1).is_some_and(|word| word.number().is_some());
    suspect
        .or(run.dangling_word(phrase))
        .or(words(run.after).next().filter(|word| is_interrupted && word.text.len() < 2))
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
