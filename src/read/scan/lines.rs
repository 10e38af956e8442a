//! Cutting the text into lines, and rewriting the few that hide their shape.

use super::word::{is_cell, words};
use std::borrow::Cow;

pub fn is_bracket(byte: u8) -> bool {
    matches!(byte, b'[' | b']' | b'(' | b')' | b'{' | b'}')
}

/// The content of the bracket that opens `text`, if it closes before any other bracket.
pub fn innermost(text: &str) -> Option<&str> {
    let closer = match text.bytes().next()? {
        b'[' => b']',
        b'(' => b')',
        b'{' => b'}',
        _ => return None,
    };
    let length = text[1..].bytes().position(is_bracket)?;
    (text.as_bytes()[1 + length] == closer).then(|| &text[1..=length])
}

/// The lines of `text`, except that a list wrapped over several stays whole.
pub fn unwrapped_lines(mut text: &str) -> impl Iterator<Item = &str> {
    std::iter::from_fn(move || {
        let mut end = 0;
        while let Some(&byte) = text.as_bytes().get(end).filter(|&&byte| byte != b'\n') {
            let list = if is_bracket(byte) { innermost(&text[end..]) } else { None };
            end += 1 + list.filter(|list| is_one_list(byte, list)).map_or(0, str::len);
        }
        let line = (!text.is_empty()).then(|| &text[..end]);
        text = text.get(end + 1..).unwrap_or("");
        line
    })
}

/// Whether a bracket holds one list, rather than lines that are complete in themselves.
fn is_one_list(opener: u8, content: &str) -> bool {
    let Some((first, _)) = content.split_once('\n') else { return true };
    // NumPy wraps without commas, but starts right after the bracket.
    let starts_at_once = opener == b'[' && words(first).next().is_some();
    starts_at_once
        || content.trim().lines().rev().skip(1).all(|line| line.trim_end().ends_with(','))
}

/// Whether the line is only a border, such as `+---+---+`, `=====` or `|---|---|`.
pub fn is_border(line: &str) -> bool {
    line.bytes().all(|byte| b"+=~-|: \t".contains(&byte))
        && (line.contains(['+', '=', '~']) || line.contains('|') && line.contains("--"))
}

/// The line in a form that the scanner knows.
pub fn rewrite(line: &str) -> Cow<'_, str> {
    let has = |wanted: u8| line.bytes().any(|byte| byte == wanted);
    if has(b'p') && line.contains("np.") {
        without_numpy_types(line).into()
    } else if has(b'[') && has_boxed_cells(line) {
        line.replace("] [", "|").replace("][", "|").replace(['[', ']'], "|").into()
    } else if has(b'/') && line.trim().bytes().all(|byte| byte == b'/' || is_cell(byte)) {
        line.replace('/', " ").into()
    } else {
        line.into()
    }
}

/// `[np.int64(1), np.int64(3)]` as `[1, 3]`.
fn without_numpy_types(line: &str) -> String {
    let mut parts = line.split("np.");
    let mut plain = parts.next().unwrap_or("").to_owned();
    for part in parts {
        let call = part.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || c == '_');
        match innermost(call) {
            Some(value) => plain.extend([value, &call[value.len() + 2..]]),
            None => plain.push_str(call),
        }
    }
    plain
}

/// Whether the line is like `[ ][Q][ ][ ]` or `[2] [4] [1] [3]`.
fn has_boxed_cells(line: &str) -> bool {
    let is_box = |rest: &str| {
        rest.split_once(']')
            .is_some_and(|(cell, _)| matches!(cell.len(), 1..=3) && words(cell).count() <= 1)
    };
    (line.contains("][") || line.contains("] [")) && line.split('[').skip(1).all(is_box)
}
