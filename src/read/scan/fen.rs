//! Boards in Forsyth–Edwards Notation: `1Q2/3Q/Q3/2Q1 w - - 0 1`.

use super::{Scanner, excerpt};
use crate::read::Cause;
use crate::read::rows::Kind;

impl Scanner {
    /// Reads the FEN boards in a line. The rest of such a line is the state of a game, or a label.
    pub(super) fn scan_fen(&mut self, line: &str) -> Result<bool, Cause> {
        let rows_before = self.rows.list.len();
        if line.contains('/') {
            let words = line.split(|c: char| !c.is_ascii_alphanumeric() && !"/.".contains(c));
            for word in words.filter(|word| looks_like_fen(word)) {
                match parse(word) {
                    Some(values) => self.push(Kind::Fen, values),
                    None if word.contains(['Q', 'q']) => return Err(Cause::BadFen(excerpt(word))),
                    // Such as a date.
                    None => {}
                }
            }
        }
        Ok(self.rows.list.len() > rows_before)
    }
}

fn looks_like_fen(word: &str) -> bool {
    word.contains('/')
        && word.contains(|c| matches!(c, '1'..='9'))
        && word.chars().all(|c| c.is_ascii_digit() || "/KQRBNPkqrbnp".contains(c))
        && (word.contains(['Q', 'q']) || word.matches('/').count() >= 3)
}

/// The size and then each queen's row and column, if it is a square board with no other piece.
fn parse(board: &str) -> Option<Vec<i32>> {
    let size = i32::try_from(board.split('/').count()).ok()?;
    let mut values = vec![size];
    for (row, rank) in (0..).zip(board.split('/')) {
        let mut col = 0i32;
        for (index, empties) in rank.split(['Q', 'q']).enumerate() {
            if index > 0 {
                values.extend([row, col]);
                col = col.checked_add(1)?;
            }
            col = col.checked_add(if empties.is_empty() { 0 } else { empties.parse().ok()? })?;
        }
        if col != size {
            return None;
        }
    }
    Some(values)
}
