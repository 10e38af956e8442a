//! Writing placements.
