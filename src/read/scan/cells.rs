//! Phrases that are rows of a grid.

use super::phrase::{Phrase, Run, only_word};
use super::word::{Meaning, Word, cell_value, is_cell, is_symbol, words};
use super::{Scanner, excerpt};
use crate::read::Cause;
use crate::read::rows::{Kind, QUEEN, symbol};

impl Scanner {
    /// Reads `. Q . .`, `.Q..` or several such words. Other symbols are passed over as text.
    pub(super) fn scan_cells(&mut self, phrase: Phrase) -> Result<(), Cause> {
        let run = Run::longest(phrase.text, is_in_grid);
        let cells = words(run.text).flat_map(cells_of);
        let width = cells.clone().count();
        let queens = cells.clone().filter(|&cell| cell == QUEEN).count();
        let is_row = if run.others > 0 {
            // A prompt may come before it, or a remark after.
            width >= 3 && run.strays == 0 && (1..width).contains(&queens)
        } else {
            width > 1 || run.text.len() == 1
        };
        if !is_row || is_decorated_number(run.text) {
            self.has_text = true;
            return flaw(&run, phrase)
                .map_or(Ok(()), |word| Err(Cause::NotACell(excerpt(word.text))));
        }
        self.has_text |= run.others > 0;
        match words(run.text).filter(is_packed).count() {
            0 if width == 1 => self.push_loner(phrase, Kind::Grid, cells, false),
            0 => self.push(Kind::Grid, cells),
            1 => self.push(Kind::PackedGrid, cells),
            _ => words(run.text).for_each(|word| self.push(Kind::PackedGrid, cells_of(word))),
        }
        Ok(())
    }

    /// Reads a row whose empty squares are blank, such as `|   | Q |   |` or `,Q,,`.
    pub(super) fn scan_sparse_cells(&mut self, phrase: Phrase) -> bool {
        let text = phrase.text;
        let Some(wall) = ['|', ',', ';', '\t'].into_iter().find(|&wall| text.contains(wall)) else {
            return false;
        };
        let is_boxed = wall == '|';
        // A box usually has outer walls too; if not, its last square shows by its padding.
        let is_walled = is_boxed && !text.ends_with("  ") && !text.ends_with("| Q");
        let fields = if is_walled { text.trim().trim_matches('|') } else { text }.split(wall);
        let last = fields.clone().count() - 1;
        let cells = fields.enumerate().map(|(index, field)| {
            let field = field.trim_matches([' ', '\t', '"', '\'']);
            let in_margin = is_boxed && (index == 0 || index == last);
            match (field, field.trim_matches('_').as_bytes()) {
                ("", _) => Some(symbol(b' ')),
                (_, []) => Some(symbol(b'_')),
                (_, &[byte]) if is_symbol(byte) => Some(cell_value(byte)),
                _ => field.parse().ok().filter(|&number| in_margin && number >= 0),
            }
        });
        if last == 0 || cells.clone().any(|cell| cell.is_none()) {
            return false;
        }
        let count = |symbols: &[u8]| {
            let is_among = |&cell: &i32| symbols.iter().any(|&byte| symbol(byte) == cell);
            cells.clone().flatten().filter(is_among).count()
        };
        let blanks = count(b" ");
        // Where the empty squares have a symbol, a blank is only indentation or padding.
        let has_symbol = count(b".-") > 0 || blanks <= 2 && count(b"Xx*#Oo@") > blanks;
        let is_sparse = (blanks > 0) != (count(b"_") > 0) && !has_symbol;
        if is_sparse {
            self.push(Kind::Grid, cells.flatten());
        }
        is_sparse
    }
}

fn is_in_grid(word: &Word) -> bool {
    matches!(word.meaning, Meaning::Cells | Meaning::Truth(_) | Meaning::Number(0..))
        || word.is_numbered_queen()
}

fn is_packed(word: &Word) -> bool {
    word.meaning == Meaning::Cells && word.text.len() > 1
}

fn cells_of(word: Word<'_>) -> impl Iterator<Item = i32> + Clone {
    let (single, packed) = match word.meaning {
        Meaning::Cells => (None, word.text),
        Meaning::Number(number) => (Some(number), ""),
        Meaning::Truth(is_queen) => (Some(is_queen.into()), ""),
        _ => (Some(QUEEN), ""),
    };
    single.into_iter().chain(packed.bytes().map(cell_value))
}

/// Whether the text is a heading such as `--- 1 ---` or `# 1`.
fn is_decorated_number(text: &str) -> bool {
    let mut words = words(text);
    match [words.next(), words.next(), words.next(), words.next()] {
        [Some(left), Some(number), right, None] => {
            left.is_ornament()
                && number.is_digits()
                && right.is_none_or(|right| right.is_ornament())
        }
        _ => false,
    }
}

/// The word that spoils what is plainly meant as a row of a grid: `. K . .` or `.K..`.
fn flaw<'a>(run: &Run<'a>, phrase: Phrase<'a>) -> Option<Word<'a>> {
    if let Some(word) = only_word(phrase.text) {
        let strangers = word.text.chars().filter(|&c| !u8::try_from(c).is_ok_and(is_cell)).count();
        let has_dots = word.text.matches(['.', '_']).count() >= 2;
        return (word.text.len() >= 4 && strangers == 1 && has_dots).then_some(word);
    }
    let mut strangers = words(phrase.text).filter(|word| !is_in_grid(word));
    let is_mostly_grid = run.len + run.strays >= 2 * run.others;
    strangers.find(|word| is_mostly_grid && word.text.chars().count() == 1)
}
