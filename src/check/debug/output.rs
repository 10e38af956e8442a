//! What a program printed, and from where. The recorders write that among its lines.

use serde::Deserialize;
use std::collections::HashMap;

const NOTE_START: &str = "\x1e\x1e";
const NOTE_END: char = '\x1e';
/// The program reads here, so a terminal would show the user's Enter.
pub const READ_NOTE: &str = "\x1e\x1eread\x1e";

#[derive(Default)]
pub struct Output {
    pub text: String,
    /// Each output line, from 1, that comes from another place than the one before, and that place.
    changes: Vec<(u32, usize)>,
    pub places: Vec<Place>,
}

/// A statement that prints, together with the calls that lead to it.
#[derive(Deserialize)]
pub struct Place {
    /// The innermost first.
    #[serde(rename = "place")]
    pub lines: Vec<u32>,
    /// The lists, grids and dicts that the program held when it first printed from here.
    #[serde(default)]
    pub held: Vec<String>,
}

impl Output {
    pub fn read(stdout: &str) -> Self {
        let mut output = Self::default();
        let mut indices = HashMap::new();
        let mut line = 1;
        let mut rest = stdout;
        loop {
            let (text, after) = rest.split_once(NOTE_START).unwrap_or((rest, ""));
            let text = with_plain_line_ends(text);
            line += text.matches('\n').count() as u32;
            output.text += &text;
            if after.is_empty() {
                return output;
            }
            let is_mid_line = !output.text.is_empty() && !output.text.ends_with('\n');
            let (note, after_note) = after.split_once(NOTE_END).unwrap_or_default();
            rest = after_note;
            if let Ok(place) = serde_json::from_str::<Place>(note) {
                let index = *indices.entry(place.lines.clone()).or_insert_with(|| {
                    output.places.push(place);
                    output.places.len() - 1
                });
                // A line belongs to the place that began it.
                output.changes.push((line + u32::from(is_mid_line), index));
            } else if note != READ_NOTE.trim_matches(NOTE_END) {
                rest = after;
            } else if is_mid_line {
                output.text.push('\n');
                line += 1;
            }
        }
    }

    pub fn first_line_of(&self, place: usize) -> u32 {
        self.changes.iter().find(|&&(_, index)| index == place).map_or(0, |&(line, _)| line)
    }

    /// Each line that is only a number, and that number.
    pub fn bare_numbers(&self) -> impl Iterator<Item = (u32, u64)> {
        let lines = (1..).zip(self.text.lines());
        lines.filter_map(|(line, text)| Some((line, text.trim().parse().ok()?)))
    }

    /// Those that come from the same place as `line`.
    pub fn bare_numbers_like(&self, line: u32) -> impl Iterator<Item = (u32, u64)> {
        let place = self.place_of(line);
        self.bare_numbers().filter(move |&(other, _)| self.place_of(other) == place)
    }

    /// The index of the place that printed this line.
    pub fn place_of(&self, line: u32) -> Option<usize> {
        let count = self.changes.partition_point(|&(start, _)| start <= line);
        Some(self.changes[count.checked_sub(1)?].1)
    }
}

/// What the program itself wrote to its standard output.
pub fn without_notes(stdout: &str) -> String {
    Output::read(stdout).text
}

pub fn with_plain_line_ends(text: &str) -> String {
    text.replace("\r\n", "\n").replace('\r', "\n")
}
