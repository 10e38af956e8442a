//! The board as SVG or PNG, and a stretch of the search as a looping GIF.
//!
//! All three are made from one description of the drawing, which follows the widget's styles.
//!
//! ```
//! use n_queens::player::scene::Scene;
//! use n_queens::{Puzzle, Square, picture};
//!
//! let scene = Scene::of_queens(&Puzzle::new(4, &[], &[])?, &[Square::new(0, 1)], false);
//! assert!(picture::svg(&scene).contains("Queen at row 1, column 2."));
//! assert!(picture::png(&scene).starts_with(b"\x89PNG"));
//! # Ok::<(), n_queens::PuzzleError>(())
//! ```

mod drawing;
mod gif;
mod png;
mod raster;
mod svg;
#[cfg(test)]
mod tests;

pub use self::gif::{Gif, TooLong};
pub use png::png;
pub use svg::svg;
