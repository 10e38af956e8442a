//! From bytes to plain text, so that the scanner need only know ASCII.

use super::{Cause, MAX_INPUT, ReadError};
use std::borrow::Cow;

const ESCAPE: char = '\x1b';

/// The text of `input`, with `\n` between lines, no colours, and ASCII for any look-alike.
pub fn decode(input: &[u8]) -> Result<Cow<'_, str>, ReadError> {
    if input.len() > MAX_INPUT {
        return Err(Cause::TooLong.into());
    }
    let text = match input {
        [0xff, 0xfe, ..] | [1..=0x7f, 0, ..] => from_utf16(input, u16::from_le_bytes).into(),
        [0xfe, 0xff, ..] | [0, 1..=0x7f, ..] => from_utf16(input, u16::from_be_bytes).into(),
        // The old Windows code pages agree with UTF-8 on all that matters but the labels.
        _ => String::from_utf8_lossy(input),
    };
    if text.contains('\0') {
        return Err(Cause::NotText.into());
    }
    let is_plain = text.is_ascii() && !text.contains('\r') && !text.contains(ESCAPE);
    Ok(if is_plain { text } else { simplify(&text).into() })
}

fn from_utf16(input: &[u8], unit: fn([u8; 2]) -> u16) -> String {
    let units = input.as_chunks().0.iter().map(|&pair| unit(pair));
    char::decode_utf16(units).map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER)).collect()
}

fn simplify(text: &str) -> String {
    let mut plain = String::with_capacity(text.len());
    let mut chars = text.chars().peekable();
    while let Some(c) = chars.next() {
        match c {
            '\r' if chars.peek() == Some(&'\n') => {}
            '\r' => plain.push('\n'),
            ESCAPE if chars.next_if_eq(&'[').is_some() => {
                while chars.next_if(|c| ('0'..='?').contains(c)).is_some() {}
                chars.next_if(char::is_ascii_alphabetic);
            }
            _ if c.is_ascii() => plain.push(c),
            _ => plain.extend(look_alike(c)),
        }
    }
    plain
}

/// The ASCII character that plays the part of `c`, else `c`; nothing if it is invisible.
fn look_alike(c: char) -> Option<char> {
    Some(match c {
        '\u{feff}' | '\u{200b}'..='\u{200f}' | '\u{2060}' | '\u{fe0e}' | '\u{fe0f}' => return None,
        '♛' | '♕' | '👑' | '👸' => 'Q',
        '·' | '⋅' | '□' | '▢' | '◻' | '☐' | '⬜' => '.',
        '■' | '◼' | '⬛' | '●' | '•' => '@',
        '│' | '┃' | '║' => '|',
        '\u{2500}'..='\u{257f}' => '+',
        '‘' | '’' | '“' | '”' => '"',
        '−' | '–' | '—' => '-',
        '→' | '⇒' => '>',
        '！'..='～' => char::from_u32(u32::from(c) - u32::from('！') + u32::from('!'))?,
        '\u{2028}' | '\u{2029}' | '\u{85}' => '\n',
        _ if c.is_whitespace() => ' ',
        _ => c,
    })
}
