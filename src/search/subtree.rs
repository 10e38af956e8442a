//! What a whole branch costs, found without stepping through it.

use super::node::{Node, OpenColumns};
use super::{Counters, Search, Strategy};
use crate::board::{Square, columns_in};

/// Boards taken in one pass. A level never holds twice as many.
const BATCH: usize = 128;

/// The queens placed in a branch, and how many of them fill the board.
#[derive(Default)]
struct Tally {
    placed: u64,
    solutions: u64,
}

/// A board seen from its next free row.
#[derive(Clone, Copy, Default)]
struct Board {
    columns: u32,
    falling: u32,
    rising: u32,
    untried: u32,
}

/// The boards that wait at one depth.
struct Level {
    boards: [Board; 2 * BATCH],
    len: usize,
    row: u8,
}

/// Measures branches. It only holds scratch space.
#[derive(Default)]
pub(super) struct Ruler {
    levels: Vec<Level>,
}

impl Ruler {
    /// The cost from placing `queen` to lifting her, unless more than `limit` queens are placed.
    pub fn measure(&mut self, search: &Search, queen: Square, limit: u64) -> Option<Counters> {
        let node = search.node.toggled(queen);
        let mut tally = Tally { placed: 1, solutions: 0 };
        match search.strategy {
            Strategy::Backtrack if node.free_rows != 0 => {
                self.in_batches(&search.open, node, limit, &mut tally)
            }
            _ => by_recursion(&search.open, node, limit, &mut tally),
        }
        let Tally { placed, solutions } = tally;
        let tried = match search.strategy {
            // Each queen but those that fill the board has a whole row tried below her.
            Strategy::Backtrack => 1 + (placed - solutions) * u64::from(search.puzzle().size()),
            Strategy::Lookahead => placed,
        };
        (placed <= limit).then_some(Counters { tried, placed, removed: placed, solutions })
    }

    /// Walks the tree many boards at a time. The order is not the search's, but the totals are,
    /// and the inner loop has no branch to mispredict.
    fn in_batches(&mut self, open: &OpenColumns, node: Node, limit: u64, tally: &mut Tally) {
        let last = node.free_rows.count_ones() as usize - 1;
        while self.levels.len() <= last {
            self.levels.push(Level { boards: [Board::default(); 2 * BATCH], len: 0, row: 0 });
        }
        for (level, row) in self.levels.iter_mut().zip(columns_in(node.free_rows.into())) {
            (level.len, level.row) = (0, row);
        }
        let first = &mut self.levels[0];
        let ((falling, rising), untried) = (node.diagonals(first.row), node.safe(open, first.row));
        first.boards[0] = Board { columns: node.columns, falling, rising, untried };
        first.len = usize::from(untried != 0);

        // Every level above `top` is empty for good.
        let (mut top, mut depth) = (0, 0);
        while top <= last && tally.placed <= limit {
            match &mut self.levels[depth..=last] {
                [level, ..] if depth > top && level.len < BATCH => depth -= 1,
                [level, ..] if level.len == 0 => (top, depth) = (top + 1, top + 1),
                [level, next, ..] => {
                    tally.placed += level.expand_into(next, open[usize::from(next.row)]) as u64;
                    depth += usize::from(next.len >= BATCH);
                }
                // One column is left, so each board here is one solution.
                last_level => {
                    let boards = std::mem::take(&mut last_level[0].len) as u64;
                    tally.placed += boards;
                    tally.solutions += boards;
                }
            }
        }
    }
}

impl Level {
    /// Places one more queen on each of a batch of boards, and returns how many that was.
    #[inline(never)]
    fn expand_into(&mut self, next: &mut Level, open: u32) -> usize {
        let gap = next.row - self.row;
        let (start, end) = (self.len.saturating_sub(BATCH), self.len);
        let (mut kept, mut added) = (start, next.len);
        // Each board is written whether or not it is wanted; only the index says which.
        for index in start..end {
            let board = self.boards[index % (2 * BATCH)];
            let queen = board.untried & board.untried.wrapping_neg();
            let untried = board.untried ^ queen;
            self.boards[kept % (2 * BATCH)] = Board { untried, ..board };
            kept += usize::from(untried != 0);

            let columns = board.columns | queen;
            let (falling, rising) = ((board.falling | queen) << gap, (board.rising | queen) >> gap);
            let untried = open & !(columns | falling | rising);
            next.boards[added % (2 * BATCH)] = Board { columns, falling, rising, untried };
            added += usize::from(untried != 0);
        }
        (self.len, next.len) = (kept, added);
        end - start
    }
}

/// Look-ahead picks a row for each board by itself, so its boards cannot share a level.
fn by_recursion(open: &OpenColumns, node: Node, limit: u64, tally: &mut Tally) {
    let Some(row) = node.next_row(open, Strategy::Lookahead) else {
        tally.solutions += 1;
        return;
    };
    for col in columns_in(node.safe(open, row).into()) {
        tally.placed += 1;
        if tally.placed > limit {
            return;
        }
        by_recursion(open, node.toggled(Square::new(row, col)), limit, tally);
    }
}
