//! Reads a game, returns a heading.
