//! The hot loop: one more queen on each of a batch of boards, with no branch that depends on them.

#![allow(unsafe_code)]

use super::outlook::Outlook;
use super::stack::{
    BATCH, FALLING, FREE, MAX_TRAILS, RISING, STRIDE, Stack, TRAIL, UNTRIED, VECTOR_BYTES,
};
use crate::count::lanes::{Lanes, Shuffles};

/// Tries the lowest untried square of each of the top boards of `parents`. Those with squares left
/// stay, and the new boards that the outlook allows go onto `children`.
pub struct Pass<'a> {
    pub parents: &'a mut Stack,
    pub children: &'a mut Stack,
    pub level: usize,
    pub outlook: &'a Outlook,
    /// How many trail fields are in use.
    pub trails: usize,
    pub shuffles: &'a Shuffles,
}

impl Pass<'_> {
    /// Runs the pass, and returns the number of boards that it took.
    ///
    /// # Safety
    ///
    /// The processor must have `L`'s instructions.
    #[inline(always)]
    pub unsafe fn run<L: Lanes>(self) -> u32 {
        let Self { parents, children, level, outlook, trails, shuffles } = self;
        let end = parents.filled;
        let start = end.saturating_sub(BATCH * L::WORD_BYTES);
        assert!(end.max(children.filled + (end - start)) + VECTOR_BYTES <= STRIDE);
        assert!(trails <= MAX_TRAILS);

        let from = parents.fields.as_mut_ptr().cast::<u8>();
        let to = children.fields.as_mut_ptr().cast::<u8>();
        let (mut read, mut kept, mut added) = (start, start, children.filled);

        // SAFETY: the caller vouches for the instructions. Each access is of one vector, in a field
        // below `TRAIL + trails`, at an offset of at most `end` in `parents` or `children.filled +
        // (end - start)` in `children`, as no board has two children in a pass. The assertions
        // put all of those inside the stacks.
        unsafe {
            // Lanes past the end become boards with nothing to try and no column free.
            if !(end - start).is_multiple_of(L::BYTES) {
                L::splat(0).store(from.add(FREE * STRIDE + end));
                L::splat(0).store(from.add(UNTRIED * STRIDE + end));
            }
            let [first, second, third, fourth] = outlook.rows;
            let rows = [
                RowLanes::<L>::new(first.distance, first.open),
                RowLanes::new(second.distance, second.open),
                RowLanes::new(third.distance, third.open),
                RowLanes::new(fourth.distance, fourth.open),
            ];
            let must_reach = L::splat(outlook.must_reach);

            while read < end {
                let free = L::load(from.add(FREE * STRIDE + read));
                let rising = L::load(from.add(RISING * STRIDE + read));
                let falling = L::load(from.add(FALLING * STRIDE + read));
                let untried = L::load(from.add(UNTRIED * STRIDE + read));
                let rest = untried.and(untried.decrement());
                let queen = untried.and_not(rest);

                let stay = L::packing(rest.nonzero(), shuffles);
                free.store_packed(from.add(FREE * STRIDE + kept), stay);
                rising.store_packed(from.add(RISING * STRIDE + kept), stay);
                falling.store_packed(from.add(FALLING * STRIDE + kept), stay);
                rest.store_packed(from.add(UNTRIED * STRIDE + kept), stay);

                let (free, rising, falling) =
                    (free.and_not(queen), rising.or(queen), falling.or(queen));
                // Written out, since a build that is tuned for size would not unroll a loop.
                let a = rows[0].safe(free, rising, falling);
                let b = rows[1].safe(free, rising, falling);
                let c = rows[2].safe(free, rising, falling);
                let d = rows[3].safe(free, rising, falling);
                let all_have_room = a.min(b).min(c.min(d));
                let unreached = free.and(must_reach).and_not(a.or(b).or(c.or(d)));

                let go = L::packing(all_have_room.nonzero() & !unreached.nonzero(), shuffles);
                let gap = rows[0].distance;
                free.store_packed(to.add(FREE * STRIDE + added), go);
                rising.shift_up(gap).store_packed(to.add(RISING * STRIDE + added), go);
                falling.shift_down(gap).store_packed(to.add(FALLING * STRIDE + added), go);
                a.store_packed(to.add(UNTRIED * STRIDE + added), go);

                for bit in 0..trails {
                    let field = (TRAIL + bit) * STRIDE;
                    let trail = L::load(from.add(field + read));
                    trail.store_packed(from.add(field + kept), stay);
                    let trail = if level >> bit & 1 == 1 { trail.or(queen) } else { trail };
                    trail.store_packed(to.add(field + added), go);
                }

                read += L::BYTES;
                kept += L::packed_bytes(stay);
                added += L::packed_bytes(go);
            }
        }
        (parents.filled, children.filled) = (kept, added);
        ((end - start) / L::WORD_BYTES) as u32
    }
}

/// A row of the outlook, ready for vectors.
struct RowLanes<L: Lanes> {
    distance: L::Shift,
    open: L,
}

impl<L: Lanes> RowLanes<L> {
    #[inline(always)]
    unsafe fn new(distance: u32, open: u32) -> Self {
        // SAFETY: `Pass::run`, the only caller, has the instructions.
        unsafe { Self { distance: L::shift(distance), open: L::splat(open) } }
    }

    #[inline(always)]
    unsafe fn safe(&self, free: L, rising: L, falling: L) -> L {
        // SAFETY: `Pass::run`, the only caller, has the instructions.
        unsafe {
            let attacked = rising.shift_up(self.distance).or(falling.shift_down(self.distance));
            self.open.and(free).and_not(attacked)
        }
    }
}
