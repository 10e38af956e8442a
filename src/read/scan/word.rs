//! The words of a line, and what each could be.

use crate::notation::parse_whole;
use crate::read::rows::{NO_COLUMN, QUEEN, symbol};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Meaning {
    /// `3`, `-1`, `3.0`, or `None` for no column.
    Number(i32),
    /// One or more squares of a grid: `Q`, `..Q.`.
    Cells,
    /// `True` or `False`, as a square of a grid.
    Truth(bool),
    /// `r1c2`
    Square {
        row: i32,
        col: i32,
    },
    /// `b4` or `Qb4`, with file a as 1.
    Chess {
        rank: i32,
        file: i32,
    },
    Text,
}

#[derive(Clone, Copy, Debug)]
pub struct Word<'a> {
    pub text: &'a str,
    /// Its offset in the text that was split.
    pub start: usize,
    pub meaning: Meaning,
}

impl Word<'_> {
    pub fn number(&self) -> Option<i32> {
        if let Meaning::Number(number) = self.meaning { Some(number) } else { None }
    }

    pub fn is_digits(&self) -> bool {
        self.text.bytes().all(|byte| byte.is_ascii_digit())
    }

    /// Whether it is like `Q3`, which numbers a queen in a grid and is a square elsewhere.
    pub fn is_numbered_queen(&self) -> bool {
        matches!(self.meaning, Meaning::Chess { file: 17, .. })
    }

    pub fn is_serial(&self) -> bool {
        is_serial(self.text)
    }

    /// Whether it is what a program or a spreadsheet prints for a number that it does not have.
    pub fn is_failed_number(&self) -> bool {
        let names = ["nan", "na", "n/a", "inf", "-inf", "infinity", "-infinity", "undefined"];
        names.iter().any(|name| self.text.eq_ignore_ascii_case(name))
            || self.text.starts_with('#') && self.text.ends_with(['!', '?', 'A'])
    }

    /// Whether it is a bullet or a flourish, such as `-` or `***`.
    pub fn is_ornament(&self) -> bool {
        self.text.bytes().all(|byte| b"-*#_@+~".contains(&byte))
    }
}

pub fn is_separator(byte: u8) -> bool {
    byte <= b' ' || matches!(byte, b',' | b';' | b'|' | b'"' | b'\'' | b'`')
}

pub fn is_cell(byte: u8) -> bool {
    matches!(
        byte,
        b'Q' | b'q'
            | b'1'
            | b'.'
            | b'0'
            | b'-'
            | b'_'
            | b'X'
            | b'x'
            | b'*'
            | b'#'
            | b'O'
            | b'o'
            | b'@'
    )
}

/// Whether it is a square of a grid, and cannot be part of a number.
pub fn is_symbol(byte: u8) -> bool {
    is_cell(byte) && !byte.is_ascii_digit()
}

/// The value that a grid's row holds for one of the [`is_cell`] characters.
pub fn cell_value(byte: u8) -> i32 {
    match byte {
        b'Q' | b'q' | b'1' => QUEEN,
        b'0' => 0,
        _ => symbol(byte),
    }
}

pub fn words(text: &str) -> impl Iterator<Item = Word<'_>> + Clone {
    let mut end = 0;
    std::iter::from_fn(move || {
        let bytes = text.as_bytes();
        let start = end + bytes[end..].iter().position(|&byte| !is_separator(byte))?;
        end = start + bytes[start..].iter().take_while(|&&byte| !is_separator(byte)).count();
        let text = &text[start..end];
        Some(Word { text, start, meaning: meaning(text) })
    })
}

fn meaning(word: &str) -> Meaning {
    if word.bytes().all(is_symbol) {
        return Meaning::Cells;
    }
    if let Some(meaning) = square(word).or_else(|| number(word).map(Meaning::Number)) {
        return meaning;
    }
    let is_any = |names: &[&str]| names.iter().any(|name| word.eq_ignore_ascii_case(name));
    let is_digits = |text: &str| parse_whole(text).is_some();
    let is_decimal = word.split_once('.').is_some_and(|(a, b)| is_digits(a) && is_digits(b));

    if is_decimal || is_serial(word) || is_digits(word) {
        Meaning::Text
    } else if word.bytes().all(is_cell) {
        Meaning::Cells
    } else if is_any(&["true", "false"]) {
        Meaning::Truth(is_any(&["true"]))
    } else if is_any(&["none", "null", "nil"]) {
        Meaning::Number(NO_COLUMN)
    } else {
        Meaning::Text
    }
}

/// Whether the word numbers a placement, as `#1` and `1-` do.
fn is_serial(word: &str) -> bool {
    let digits = word.strip_prefix('#').or(word.strip_suffix('-'));
    digits.is_some_and(|digits| parse_whole(digits).is_some() && !digits.starts_with('0'))
}

/// A whole number, perhaps printed as a float: `3.`, `3.00` or `1.20e+01`.
fn number(word: &str) -> Option<i32> {
    if let Some(number) = natural(word) {
        return Some(number);
    }
    if !word.starts_with(|c: char| c.is_ascii_digit() || c == '-' || c == '+') {
        return None;
    }
    let (mantissa, exponent) = word.split_once(['e', 'E']).unwrap_or((word, "0"));
    let (whole, fraction) = mantissa.split_once('.').unwrap_or((mantissa, ""));
    let (shifted, rest) = fraction.split_at_checked(exponent.parse().ok()?)?;
    let whole = if shifted.is_empty() { whole.parse() } else { [whole, shifted].concat().parse() };
    whole.ok().filter(|_| rest.bytes().all(|byte| byte == b'0'))
}

fn natural(digits: &str) -> Option<i32> {
    parse_whole(digits)?.try_into().ok()
}

fn square(word: &str) -> Option<Meaning> {
    match word.as_bytes() {
        [b'r' | b'R', b'0'..=b'9', ..] if word.contains(['c', 'C']) => {
            let (row, col) = word[1..].split_once(['c', 'C'])?;
            Some(Meaning::Square { row: natural(row)?, col: natural(col)? })
        }
        [b'Q' | b'q', file, b'0'..=b'9', ..] if file.is_ascii_alphabetic() => square(&word[1..]),
        // A rank has one or two digits, which keeps the grid row `Q000` out.
        [file, b'1'..=b'9'] | [file, b'1'..=b'9', _] | [file, b'0']
            if file.is_ascii_alphabetic() =>
        {
            let file = i32::from(file.to_ascii_lowercase() - b'a') + 1;
            Some(Meaning::Chess { rank: natural(&word[1..])?, file })
        }
        _ => None,
    }
}
