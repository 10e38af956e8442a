//! The arguments that set a puzzle.

use crate::failure::Failure;
use n_queens::board::Puzzle;
use n_queens::notation::{Grouped, Quoted, parse_blocked, parse_queens, parse_whole};

#[derive(clap::Args)]
pub struct PuzzleArgs {
    /// The size of the board
    #[arg(value_name = "N", allow_negative_numbers = true)]
    size: Option<String>,
    /// Queens that stay put, such as "r5c2 r4c4", "b4 d5" or the columns "2 4"
    #[arg(long, value_name = "SQUARES")]
    queens: Option<String>,
    /// Squares that may hold no queen
    #[arg(long, value_name = "SQUARES")]
    blocked: Option<String>,
}

impl PuzzleArgs {
    /// The puzzle, if its size is at most `max`.
    pub fn puzzle(&self, max: u8) -> Result<Puzzle, Failure> {
        let size = self.size.as_deref().ok_or_else(|| Failure::usage("give the size N"))?;
        let size = parse_size(size, max.into())? as u8;
        let queens = parse_queens(self.queens.as_deref().unwrap_or(""), size)
            .map_err(|error| Failure::usage(format!("--queens: {error}")))?;
        let blocked = parse_blocked(self.blocked.as_deref().unwrap_or(""), size)
            .map_err(|error| Failure::usage(format!("--blocked: {error}")))?;
        Puzzle::new(size, &queens, &blocked).map_err(Failure::usage)
    }

    /// The size, at most `max`, if nothing but a size was given.
    pub fn plain_size(&self, max: u32) -> Result<Option<u32>, Failure> {
        let is_plain = self.queens.is_none() && self.blocked.is_none();
        self.size.as_deref().filter(|_| is_plain).map(|size| parse_size(size, max)).transpose()
    }
}

pub fn parse_size(text: &str, max: u32) -> Result<u32, Failure> {
    match parse_whole(text.trim()) {
        Some(size) if (1..=max.into()).contains(&size) => Ok(size as u32),
        _ => Err(Failure::usage(format!(
            "the size must be a whole number from 1 to {}, not {}",
            Grouped(max),
            Quoted(text.trim())
        ))),
    }
}
