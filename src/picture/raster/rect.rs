//! Boxes of whole pixels.

use std::ops::Range;

/// The right and bottom edges are just outside the box.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rect {
    pub left: i32,
    pub top: i32,
    pub right: i32,
    pub bottom: i32,
}

impl Rect {
    pub const EMPTY: Self = Self::square(0);

    pub const fn square(side: i32) -> Self {
        Self { left: 0, top: 0, right: side, bottom: side }
    }

    /// `length` pixels of one row, from `x` rightwards.
    pub fn run(x: i32, y: i32, length: i32) -> Self {
        Self { left: x, top: y, right: x + length, bottom: y + 1 }
    }

    pub fn is_empty(self) -> bool {
        self.left >= self.right || self.top >= self.bottom
    }

    pub fn moved(self, [x, y]: [i32; 2]) -> Self {
        Self {
            left: self.left + x,
            top: self.top + y,
            right: self.right + x,
            bottom: self.bottom + y,
        }
    }

    pub fn union(self, other: Self) -> Self {
        match (self.is_empty(), other.is_empty()) {
            (true, _) => other,
            (_, true) => self,
            _ => self.combine(other, i32::min, i32::max),
        }
    }

    pub fn intersection(self, other: Self) -> Self {
        let common = self.combine(other, i32::max, i32::min);
        if common.is_empty() { Self::EMPTY } else { common }
    }

    /// Where each row lies among the pixels of an image of `width` that holds the whole box.
    pub fn rows(self, width: usize) -> impl Iterator<Item = Range<usize>> {
        (self.top as usize..self.bottom as usize)
            .map(move |y| y * width + self.left as usize..y * width + self.right as usize)
    }

    fn combine(
        self,
        other: Self,
        near: impl Fn(i32, i32) -> i32,
        far: impl Fn(i32, i32) -> i32,
    ) -> Self {
        Self {
            left: near(self.left, other.left),
            top: near(self.top, other.top),
            right: far(self.right, other.right),
            bottom: far(self.bottom, other.bottom),
        }
    }
}
