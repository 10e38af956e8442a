//! Placements held together by the marks that elsewhere end a label.

use super::Scanner;
use crate::read::rows::{Gap, Kind};

impl Scanner {
    /// Reads any of this file's forms from text that holds no bracket.
    pub(super) fn scan_marked_list(&mut self, text: &str) -> bool {
        // Each form has at least two marks, and most phrases have not.
        if text.bytes().filter(|byte| b",:=-".contains(byte)).count() < 2 {
            return false;
        }
        let list = after_label(text);
        let found = self.scan_pairs(text.split(','), &[":", "=", "->"])
            || self.scan_pairs(list.split_whitespace(), &[",", "->"])
            || self.scan_chain(list);
        self.has_text |= found && text.contains(char::is_alphabetic);
        found
    }

    /// Reads an array printed element by element: `x[1] = 2`, or `Q1=2 Q2=4`.
    pub(super) fn scan_assignments(&mut self, line: &str) -> bool {
        if !line.contains('=') {
            return false;
        }
        let mut parts = after_label(line).split('=').map(str::trim);
        let (mut target, mut squares) = (parts.next().unwrap_or(""), Vec::new());
        for part in parts {
            let (value, next) = part.split_once([' ', '\t', ',', ';']).unwrap_or((part, ""));
            let Some(square) = subscript(target).zip(number(value)) else { return false };
            squares.push(square.into());
            target = next.trim();
        }
        let found = target.is_empty() && !squares.is_empty();
        if found {
            self.has_text = true;
            squares.into_iter().for_each(|square: [i32; 2]| self.push(Kind::Square, square));
        }
        found
    }

    /// Reads Python's `0: 1, 1: 3`, Java's `0=1, 1=3`, or `1,2 2,4`.
    fn scan_pairs<'a>(
        &mut self,
        entries: impl Iterator<Item = &'a str> + Clone,
        joints: &[&str],
    ) -> bool {
        let squares = entries.map(|entry| {
            let (row, col) = joints.iter().find_map(|joint| entry.split_once(joint))?;
            Some([number(row)?, number(col)?])
        });
        let found = squares.clone().all(|square| square.is_some()) && squares.clone().count() > 1;
        if found {
            self.gap = Gap::Break;
            squares.flatten().for_each(|square| self.push(Kind::Square, square));
        }
        found
    }

    /// Reads `2 -> 4 -> 1 -> 3` or `2-4-1-3`. With fewer parts it could be a date.
    fn scan_chain(&mut self, text: &str) -> bool {
        let columns = text.trim().trim_end_matches("->").split('-');
        let columns = columns.map(|part| number(part.trim_start_matches('>')));
        let found = columns.clone().all(|col| col.is_some()) && columns.clone().count() >= 4;
        if found {
            self.push(Kind::Numbers, columns.flatten());
        }
        found
    }
}

fn after_label(text: &str) -> &str {
    text.rsplit_once(':').map_or(text, |(_, list)| list)
}

fn number(text: &str) -> Option<i32> {
    text.trim_matches([' ', '\n', '"', '\'']).parse().ok()
}

/// The 1 of `x[1]` or `Q1`.
fn subscript(target: &str) -> Option<i32> {
    let index = target.trim_start_matches(char::is_alphabetic);
    index.trim_matches(['[', ']']).parse().ok().filter(|_| index.len() < target.len())
}
