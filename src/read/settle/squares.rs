//! Collecting named squares into boards.

use super::set_kind;
use crate::read::rows::{Gap, Kind, Row, Rows};

/// Makes squares of `[[1,2], [2,4], [3,1], [4,3]]`, which cannot be placements on a board of 2.
pub fn adopt_pairs(rows: &mut Rows, size: Option<u32>) {
    let Rows { list, values, .. } = rows;
    let is_pair = |row: &Row| (row.kind, row.len) == (Kind::Numbers, 2);
    let is_large = |row: &Row| values[row.span()].iter().any(|&number| number > 2);
    for block in list.chunk_by_mut(|a, b| is_pair(a) && is_pair(b) && b.gap <= Gap::Blank) {
        if !is_pair(&block[0]) || !block.iter().any(is_large) {
            continue;
        }
        if block.len() > 2 && size != Some(2) {
            set_kind(block, Kind::Square);
        } else if block.iter().all(|row| row.labelled) {
            set_kind(block, Kind::Label);
        }
    }
    rows.sweep();
}

/// Beside whole placements, a line such as `Trying (1, 2)` is only a remark.
pub fn drop_mentions(rows: &mut Rows) {
    let is_mention = |line: &[Row]| matches!(line, [row] if row.is_square() && row.labelled);
    let is_placement = |line: &[Row]| !is_mention(line) && line[0].kind != Kind::Digits;
    if rows.list.chunk_by(share_a_list).any(is_placement) {
        for line in rows.list.chunk_by_mut(share_a_list).filter(|line| is_mention(line)) {
            set_kind(line, Kind::Label);
        }
        rows.sweep();
    }
}

/// Joins squares that stand one to a line. Those that share a line are a board already.
pub fn gather(rows: &mut Rows) {
    let Rows { list, values, .. } = rows;
    for block in list.chunk_by_mut(|a, b| a.is_square() && b.is_square() && b.gap <= Gap::Blank) {
        if !block[0].is_square() || block[1..].iter().any(|row| row.gap == Gap::None) {
            continue;
        }
        let coordinates = block.iter().flat_map(|row| &values[row.span()]);
        let (least, most) =
            coordinates.fold((1, 1), |(least, most), &n| (n.clamp(0, least), n.max(most)));
        let size = (most - least) as usize + 1;
        let is_one_board = block.len() == size;
        for paragraph in block.chunk_by_mut(|_, next| is_one_board || next.gap <= Gap::Line) {
            // With nothing between the placements, only their length tells where each ends.
            let length = if paragraph.len().is_multiple_of(size) { size } else { paragraph.len() };
            for board in paragraph.chunks_mut(length) {
                board[1..].iter_mut().for_each(|row| row.gap = Gap::None);
            }
        }
    }
}

fn share_a_list(row: &Row, next: &Row) -> bool {
    row.is_square() && next.is_square() && next.gap == Gap::None
}
