//! Squares: numbers that come in twos.

use super::lists::is_typo;
use super::numbers::{Numbers, has_letters, words};
use crate::check::read::Cause;
use crate::check::read::entry::{Entry, Kind, is_permutation};
use crate::check::read::error::excerpt;
use std::ops::Range;

/// The numbers that name a square, and its two coordinates.
type Square = (Range<usize>, [i32; 2]);

/// The squares that a line names as such: `r1c2`, `row 1, column 2`, `(1,2)` or `b4`.
pub fn named(numbers: &Numbers) -> Result<Vec<Entry>, Cause> {
    let count = numbers.len();
    if let Some(entry) = joined_chess(numbers) {
        return Ok(vec![entry]);
    }
    let mut kind = Kind::Squares;
    let mut squares = spelled(numbers);
    if squares.is_empty() {
        squares.extend((0..count).filter_map(|index| in_brackets(numbers, index)));
    }
    if squares.is_empty() {
        kind = Kind::Chess;
        squares = (0..count).filter_map(|at| chess(numbers, at)).collect();
    }
    // The words around them, without their own names.
    let remarks = |index| {
        let text = numbers.before(index);
        words(if index < count { text.trim_end_matches(char::is_alphabetic) } else { text })
    };
    let is_worded = (0..=count).any(|index| remarks(index).any(has_letters));
    let is_introduced =
        || numbers.line.contains(':') || numbers.line.to_lowercase().contains("queen");
    // Such as `built for x86`, or `Q1 -> 2`.
    let are_strays = || match &squares[..] {
        [(name, _)] if name.end < count || is_worded && !is_introduced() => true,
        _ => 2 * squares.len() < count || count > 3 && 2 * squares.len() == count,
    };
    if kind == Kind::Chess && are_strays() {
        return Ok(Vec::new());
    }
    let typo = |(span, _): &Square| {
        remarks(span.end).next().filter(|word| is_typo(word) && remarks(span.end).count() == 1)
    };
    if let Some(word) = squares.iter().skip(1).find_map(typo) {
        return Err(Cause::NotASquare(excerpt(word)));
    }
    let closers = |index| numbers.before(index).matches([')', ']', '}']).count();
    let boards = squares.chunk_by(|_, (next, _)| closers(next.start) < 2);
    let entry = |board: &[Square]| {
        let values = board.iter().flat_map(|square| square.1).collect();
        // `S1` may be the heading of a solution.
        let may_be_heading =
            kind == Kind::Chess && count == 1 && !numbers.line.contains(char::is_lowercase);
        Entry::new(kind, values).doubtful(is_worded && board.len() < 3 || may_be_heading)
    };
    Ok(boards.map(entry).collect())
}

/// Reads `r1c2`, `row 1, column 2`, `"col": 2, "row": 1` or `Queen 1 is in column 2`.
fn spelled(numbers: &Numbers) -> Vec<Square> {
    let is_named = |index, names: &[&str]| {
        let text = numbers.before(index).trim_end_matches(|c: char| !c.is_alphabetic());
        let name = text.rsplit(|c: char| !c.is_alphabetic()).next().unwrap_or("");
        names.iter().any(|known| name.eq_ignore_ascii_case(known))
    };
    let has_rows = (0..numbers.len()).any(|index| is_named(index, &["row"]));
    let is_row = |index| is_named(index, &[if has_rows { "row" } else { "queen" }]);
    let is_col = |index| is_named(index, &["col", "column"]);
    let mut squares = Vec::new();
    let mut second = 1;
    while second < numbers.len() {
        let first = second - 1;
        let mut square = [numbers.values[first], numbers.values[second]];
        let is_short = numbers.before(second).eq_ignore_ascii_case("c") && is_named(first, &["r"]);
        let is_turned = is_col(first) && is_row(second);
        if is_short || is_turned || is_row(first) && is_col(second) {
            square.rotate_left(is_turned.into());
            squares.push((first..second + 1, square));
            second += 1;
        }
        second += 1;
    }
    squares
}

fn in_brackets(numbers: &Numbers, first: usize) -> Option<Square> {
    let is_square = numbers.is_listed(first + 1)
        && numbers.before(first).trim_end().ends_with('(')
        && numbers.after(first + 1).trim_start().starts_with(')');
    is_square.then(|| (first..first + 2, [numbers.values[first], numbers.values[first + 1]]))
}

/// Reads `a2b4c6d1e3f5` at the end of a line.
fn joined_chess(numbers: &Numbers) -> Option<Entry> {
    let word = words(numbers.line).next_back()?.rsplit(':').next()?;
    let names = word.split_inclusive(|mark: char| mark.is_ascii_lowercase());
    let count = Some(names.count().saturating_sub(1))
        .filter(|&count| count > 3 && count <= numbers.len())?;
    let square = |at: usize| {
        let file = numbers.before(at).bytes().next_back().filter(u8::is_ascii_lowercase)?;
        let is_joined = numbers.before(at).len() == 1 || at == numbers.len() - count;
        (is_joined && numbers.text(at).len() < 3)
            .then(|| [numbers.values[at], i32::from(file - b'a') + 1])
    };
    let squares: Vec<_> =
        (numbers.len() - count..numbers.len()).map(square).collect::<Option<_>>()?;
    // `r1c2r2c4` is no such list, nor is a hash.
    let is_whole = |side: usize| is_permutation(squares.iter().map(|square| square[side]));
    (is_whole(0) || is_whole(1)).then(|| Entry::new(Kind::Chess, squares.concat()))
}

/// Reads `b4` or `Qb4`, but not the `x1` of `x1 = 2`.
fn chess(numbers: &Numbers, index: usize) -> Option<Square> {
    let before = numbers.before(index);
    let after = numbers.after(index);
    let name = &before[before.trim_end_matches(char::is_alphabetic).len()..];
    let ([file] | [b'Q' | b'q', file]) = name.as_bytes() else { return None };
    let is_word = (index == 0 || name.len() < before.len())
        && !after.starts_with(char::is_alphabetic)
        && !after.trim_start_matches([' ', '"', '\'']).starts_with([':', '=']);
    let square =
        [numbers.values[index], i32::from(file.to_ascii_lowercase()) - i32::from(b'a') + 1];
    (is_word && file.is_ascii() && numbers.text(index).len() <= 2)
        .then_some((index..index + 1, square))
}

/// The lists whose separators alternate, as in `{0: 1, 1: 3}`, `[[0, 1], [1, 3]]` or `Q1=2 Q2=4`.
pub fn alternating(numbers: &Numbers) -> Vec<Entry> {
    let mut entries = Vec::new();
    let mut start = 0;
    while start + 3 < numbers.len() {
        let run = numbers.periodic(start, 2);
        if run.len() < 4 || numbers.separator(start + 1).eq(numbers.separator(start + 2)) {
            start = (start + 1).max(run.end.saturating_sub(3));
            continue;
        }
        // A number left over is a label.
        let first = run.start + run.len() % 2;
        let values = &numbers.values[first..run.end];
        let separator = numbers.after(first);
        let is_worded = has_letters(separator) || has_letters(numbers.after(first + 1));
        if values.len() == 4 && numbers.is_listed(first + 1) && values.iter().all(|&n| n <= 2) {
            entries.extend(values.chunks(2).map(|list| Entry::new(Kind::Columns, list.into())));
        } else if !is_worded
            || separator.contains('=') && !has_letters(separator)
            || values.len() > 4 && is_permutation(values.iter().step_by(2))
        {
            let is_doubtful = values.len() == 4 && has_letters(numbers.line);
            entries.push(Entry::new(Kind::Squares, values.into()).doubtful(is_doubtful));
        }
        start = run.end;
    }
    entries
}
