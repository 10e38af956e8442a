//! Sets of columns as bit masks: bit 0 is the leftmost column.

/// The mask of the leftmost `count` columns, for `count` up to 64.
#[inline]
pub fn first_columns(count: u8) -> u64 {
    u64::MAX.checked_shr(64 - u32::from(count)).unwrap_or(0)
}

/// The columns in `mask`, left to right.
#[inline]
pub fn columns_in(mut mask: u64) -> impl Iterator<Item = u8> {
    std::iter::from_fn(move || {
        let col = (mask != 0).then(|| mask.trailing_zeros() as u8);
        mask &= mask.wrapping_sub(1);
        col
    })
}
