//! Makes puzzles.

mod puzzle;

pub use puzzle::Puzzle;
