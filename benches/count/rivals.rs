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

/// The stack is explicit to be fair: that matches the recursive C under `gcc -O3`, which inlines
/// the recursion, where recursive Rust is up to a fifth slower.
fn completions(all: u32, mut taken: u32, mut rising: u32, mut falling: u32) -> u64 {
    let (mut stack, mut depth, mut found) = ([[0; 4]; 32], 1, 0);
    let mut safe = all & !(taken | rising | falling);
    loop {
        while safe != 0 {
            let queen = safe & safe.wrapping_neg();
            stack[depth % stack.len()] = [taken, rising, falling, safe ^ queen];
            depth += usize::from(safe != queen);
            (taken, rising, falling) =
                (taken | queen, (rising | queen) << 1, (falling | queen) >> 1);
            safe = all & !(taken | rising | falling);
        }
        found += u64::from(taken == all);
        depth -= 1;
        if depth == 0 {
            return found;
        }
        [taken, rising, falling, safe] = stack[depth % stack.len()];
    }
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
