//! Parting the last square of a placement from the heading that has run into its line.
//!
//! C programs often put the line break first, as in `printf("\nRow %d: %d")`, so whatever follows
//! the last square stands on her line.

use super::entry::{Entry, Gap};
use super::lines::InputLine;
use itertools::Itertools;

/// Cuts `line` after its square and returns the rest, if it goes on from `earlier` squares that
/// stand one to a line, and begins like the `previous` line.
pub fn split_off(line: &mut InputLine, previous: &str, earlier: &[Entry]) -> Option<InputLine> {
    let series @ [_, second, third] = earlier.last_chunk()?;
    let is_square = |entry: &Entry| entry.is_single() && entry.values.len() == 2;
    let is_series = series.iter().all(is_square)
        && [second.gap, third.gap] == [Gap::Line; 2]
        && third.line + 1 == line.number
        && (0..2).any(|side| series.iter().map(|entry| entry.values[side]).all_unique());
    let rest = is_series.then(|| after_same_form(&line.text, previous.trim_end()))??;
    // More numbers alone may be a list.
    if !rest.contains(char::is_alphanumeric) || !line.text.contains(char::is_alphabetic) {
        return None;
    }
    let text = line.text.split_off(line.text.len() - rest.len());
    Some(InputLine { text, ..*line })
}

/// What follows the start of `text`, if that is `model` but for its numbers, and their files as in `b4`.
fn after_same_form<'a>(text: &'a str, model: &str) -> Option<&'a str> {
    let is_digit = |mark: char| mark.is_ascii_digit();
    let (mut text, mut model) = (text, model);
    while let Some((words, _)) = model.split_once(is_digit) {
        let square = text.strip_prefix(words.trim_end_matches(char::is_alphabetic))?;
        let number = square.trim_start_matches(char::is_alphabetic).strip_prefix(is_digit)?;
        text = number.trim_start_matches(is_digit);
        model = model[words.len()..].trim_start_matches(is_digit);
    }
    text.strip_prefix(model)
}
