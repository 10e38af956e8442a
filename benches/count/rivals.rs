//! The two programs that everyone writes, to measure against.

use std::io::{self, Write};

/// Backtracking with three bit masks, over half of the first row thanks to the mirror.
pub fn baseline(size: u8) -> u64 {
    let all = (1 << size) - 1;
    let from = |col: u8| {
        let (queen, is_middle) = (1 << col, 2 * col + 1 == size);
        completions(all, queen, queen << 1, queen >> 1) * if is_middle { 1 } else { 2 }
    };
    (0..size.div_ceil(2)).map(from).sum()
}

fn completions(all: u32, taken: u32, rising: u32, falling: u32) -> u64 {
    let (mut safe, mut found) = (all & !(taken | rising | falling), 0);
    if taken == all {
        return 1;
    }
    while safe != 0 {
        let queen = safe & safe.wrapping_neg();
        found += completions(all, taken | queen, (rising | queen) << 1, (falling | queen) >> 1);
        safe ^= queen;
    }
    found
}

/// The textbook's recursion, which checks each square against the earlier rows in a loop.
pub fn textbook(columns: &mut [i32], row: usize, out: &mut impl Write) -> io::Result<()> {
    if row == columns.len() {
        columns.iter().try_for_each(|col| write!(out, "{col} "))?;
        return writeln!(out);
    }
    for col in 1..=columns.len() as i32 {
        let attacks = |(above, &other): (usize, &i32)| {
            other == col || (other - col).abs() == (row - above) as i32
        };
        if !columns[..row].iter().enumerate().any(attacks) {
            columns[row] = col;
            textbook(columns, row + 1, out)?;
        }
    }
    Ok(())
}
