//! Listing solutions in lexicographic order.

mod solutions;

pub use solutions::Solutions;
