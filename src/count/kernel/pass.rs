//! The hot loops: one more queen on each of a batch of boards, with no branch that depends on them.

#![allow(unsafe_code)]

use super::outlook::{Outlook, RowAhead};
use super::stack::{
    BATCH_BYTES, FALLING, FREE, RISING, STRIDE, Stack, TRAIL, UNTRIED, VECTOR_BYTES,
};
use crate::count::lanes::{Lanes, Shuffles};
use std::ops::Range;

/// The vectors in a batch, if they are as small as they come.
pub const MAX_VECTORS: usize = BATCH_BYTES / size_of::<u32>();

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
    pub verdicts: &'a mut [Verdict; MAX_VECTORS],
}

/// The lanes of one vector whose board stays, and those whose child goes on.
#[derive(Clone, Copy, Default)]
pub struct Verdict {
    stay: u32,
    go: u32,
}

impl Pass<'_> {
    /// Runs the pass, and returns the number of boards that it took.
    ///
    /// Judging and packing are separate loops. In one, each vector's loads would queue behind
    /// stores whose addresses hang on the whole look-ahead of the vector before.
    ///
    /// # Safety
    ///
    /// The processor must have `L`'s instructions.
    #[inline(always)]
    pub unsafe fn run<L: Lanes>(mut self) -> u32 {
        const { assert!(BATCH_BYTES / L::BYTES <= MAX_VECTORS && L::BYTES <= VECTOR_BYTES) };
        let end = self.parents.filled;
        // An aligned start keeps each load within one cache line.
        let batch = end.saturating_sub(BATCH_BYTES).next_multiple_of(L::BYTES)..end;
        assert!(end.max(self.children.filled + batch.len()) + VECTOR_BYTES <= STRIDE);
        assert!(TRAIL + self.trails <= self.parents.fields.len().min(self.children.fields.len()));

        // SAFETY: the caller vouches for the instructions, and the assertions for the room.
        unsafe {
            self.judge::<L>(&batch);
            // The constant gives plain counts a loop of their own, with registers to spare.
            if self.trails == 0 {
                self.pack::<L>(&batch, 0)
            } else {
                self.pack::<L>(&batch, self.trails)
            }
        }
        (batch.len() / L::WORD_BYTES) as u32
    }

    /// Writes a verdict for each vector of `batch`, a range of bytes in each field of the parents.
    #[inline(always)]
    unsafe fn judge<L: Lanes>(&mut self, batch: &Range<usize>) {
        let parents = self.parents.fields.as_mut_ptr().cast::<u8>();
        let (mut read, mut verdict) = (batch.start, self.verdicts.as_mut_ptr());

        // SAFETY: `run` has the instructions, and has checked that a vector fits at `batch.end`.
        // It has also checked that there is a verdict for each vector.
        unsafe {
            // Lanes past the end become boards with nothing to try and no column free.
            if !batch.len().is_multiple_of(L::BYTES) {
                L::splat(0).store(parents.add(FREE * STRIDE + batch.end));
                L::splat(0).store(parents.add(UNTRIED * STRIDE + batch.end));
            }
            // Written out, since a build that is tuned for size would not unroll a loop.
            let [a, b, c, d] = self.outlook.rows;
            let rows = [Row::<L>::new(a), Row::new(b), Row::new(c), Row::new(d)];
            let must_reach = L::splat(self.outlook.must_reach);

            while read < batch.end {
                let (parent, queen) = Boards::<L>::load(parents.add(read)).take_square();
                let child = parent.with(queen);
                let (a, b) = (rows[0].safe(child), rows[1].safe(child));
                let (c, d) = (rows[2].safe(child), rows[3].safe(child));
                let all_have_room = a.min(b).min(c.min(d));
                let unreached = child.free.and(must_reach).and_not(a.or(b).or(c.or(d)));
                let go = all_have_room.unless(unreached).nonzero();
                *verdict = Verdict { stay: parent.untried.nonzero(), go };
                (read, verdict) = (read + L::BYTES, verdict.add(1));
            }
        }
    }

    /// Carries out the verdicts.
    #[inline(always)]
    unsafe fn pack<L: Lanes>(&mut self, batch: &Range<usize>, trails: usize) {
        let parents = self.parents.fields.as_mut_ptr().cast::<u8>();
        let children = self.children.fields.as_mut_ptr().cast::<u8>();
        let (mut read, mut verdict) = (batch.start, self.verdicts.as_ptr());
        let (mut kept, mut added) = (batch.start, self.children.filled);
        let table = self.shuffles;

        // SAFETY: as in `judge`. Also, `kept` never passes `read`, and `added` grows by at most
        // the batch's length, for which `run` has checked the room.
        unsafe {
            let next_row = Row::<L>::new(self.outlook.rows[0]);
            while read < batch.end {
                let (stay, go) =
                    (L::packing((*verdict).stay, table), L::packing((*verdict).go, table));
                let (parent, queen) = Boards::<L>::load(parents.add(read)).take_square();
                parent.store_packed(parents.add(kept), stay);
                next_row.enter(parent.with(queen)).store_packed(children.add(added), go);

                for bit in 0..trails {
                    let field = (TRAIL + bit) * STRIDE;
                    let trail = L::load(parents.add(field + read));
                    trail.store_packed(parents.add(field + kept), stay);
                    let trail = if self.level >> bit & 1 == 1 { trail.or(queen) } else { trail };
                    trail.store_packed(children.add(field + added), go);
                }
                (read, verdict) = (read + L::BYTES, verdict.add(1));
                kept += L::packed_bytes(stay);
                added += L::packed_bytes(go);
            }
        }
        (self.parents.filled, self.children.filled) = (kept, added);
    }
}

/// A board in each lane.
#[derive(Clone, Copy)]
struct Boards<L> {
    free: L,
    rising: L,
    falling: L,
    untried: L,
}

/// A row of the outlook, in each lane.
struct Row<L: Lanes> {
    distance: L::Shift,
    open: L,
}

#[expect(unsafe_op_in_unsafe_fn, reason = "each method has just the conditions of `Lanes`")]
impl<L: Lanes> Boards<L> {
    /// Loads from a place in a stack's first field, and the same place in the next three.
    #[inline(always)]
    unsafe fn load(from: *const u8) -> Self {
        Self {
            free: L::load(from.add(FREE * STRIDE)),
            rising: L::load(from.add(RISING * STRIDE)),
            falling: L::load(from.add(FALLING * STRIDE)),
            untried: L::load(from.add(UNTRIED * STRIDE)),
        }
    }

    #[inline(always)]
    unsafe fn store_packed(self, to: *mut u8, packing: L::Packing) {
        self.free.store_packed(to.add(FREE * STRIDE), packing);
        self.rising.store_packed(to.add(RISING * STRIDE), packing);
        self.falling.store_packed(to.add(FALLING * STRIDE), packing);
        self.untried.store_packed(to.add(UNTRIED * STRIDE), packing);
    }

    /// The boards less their lowest untried square, and that square.
    #[inline(always)]
    unsafe fn take_square(self) -> (Self, L) {
        let below = self.untried.decrement();
        (Self { untried: self.untried.and(below), ..self }, self.untried.and_not(below))
    }

    /// The boards with `queen` in the current row.
    #[inline(always)]
    unsafe fn with(self, queen: L) -> Self {
        let (rising, falling) = (self.rising.or(queen), self.falling.or(queen));
        Self { free: self.free.and_not(queen), rising, falling, ..self }
    }
}

#[expect(unsafe_op_in_unsafe_fn, reason = "each method has just the conditions of `Lanes`")]
impl<L: Lanes> Row<L> {
    #[inline(always)]
    unsafe fn new(row: RowAhead) -> Self {
        Self { distance: L::shift(row.distance), open: L::splat(row.open) }
    }

    /// The boards as seen from this row, with all of its safe squares untried.
    #[inline(always)]
    unsafe fn enter(&self, boards: Boards<L>) -> Boards<L> {
        let rising = boards.rising.shift_up(self.distance);
        let falling = boards.falling.shift_down(self.distance);
        let untried = self.open.and(boards.free).and_not(rising.or(falling));
        Boards { rising, falling, untried, ..boards }
    }

    #[inline(always)]
    unsafe fn safe(&self, boards: Boards<L>) -> L {
        self.enter(boards).untried
    }
}
