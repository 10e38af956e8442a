//! The fast paths, for the bulk of any large input: data with nothing else beside it.
//!
//! Each declines whatever the rest of the scanner might read in another way.

use super::Scanner;
use super::word::{cell_value, is_symbol, words};
use crate::read::rows::Kind;

/// Appends the values in a text, or gives up part of the way.
type Reader = fn(&str, &mut Vec<i32>) -> Option<()>;

impl Scanner {
    /// Reads text that is only rows of three or more values, and tells whether it was.
    pub(super) fn scan_plain(&mut self, text: &str) -> bool {
        let start = self.rows.values.len();
        let readers: [(Reader, _); 2] = [(push_numbers, Kind::Numbers), (push_cells, Kind::Grid)];
        for (push, kind) in readers {
            if push(text, &mut self.rows.values).is_some() && self.rows.values.len() >= start + 3 {
                self.push_since(start, kind);
                return true;
            }
            self.rows.values.truncate(start);
        }
        self.scan_packed_rows(text)
    }

    /// Reads `.Q..`, or LeetCode's `".Q..","...Q"`.
    fn scan_packed_rows(&mut self, text: &str) -> bool {
        let is_plain = text.bytes().all(|byte| is_symbol(byte) || b" ,\"'".contains(&byte))
            && text.contains('Q')
            && words(text).all(|word| word.text.len() >= 3);
        if is_plain {
            words(text)
                .for_each(|word| self.push(Kind::PackedGrid, word.text.bytes().map(cell_value)));
        }
        is_plain
    }
}

/// Reads `2 4 1 3` or `2, 4, 1, 3`, but not `0100 0001`, `2,,4`, `1,2 2,4` or `1,234,567`.
fn push_numbers(text: &str, values: &mut Vec<i32>) -> Option<()> {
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
    values.get(start + 1..)?.iter().any(|&number| number < 100).then_some(())
}

/// Reads `. Q . .` or `'.', 'Q', '.'`, if it has both a queen and a dot or a dash.
fn push_cells(text: &str, values: &mut Vec<i32>) -> Option<()> {
    let (mut is_apart, mut has_queen, mut has_empty) = (true, false, false);
    for byte in text.bytes() {
        match byte {
            b' ' | b'\t' | b',' | b'|' | b'\'' | b'"' => is_apart = true,
            _ if is_apart && is_symbol(byte) => {
                values.push(cell_value(byte));
                is_apart = false;
                has_queen |= byte == b'Q';
                has_empty |= matches!(byte, b'.' | b'-');
            }
            _ => return None,
        }
    }
    (has_queen && has_empty).then_some(())
}
