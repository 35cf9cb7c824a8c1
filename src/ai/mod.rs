//! The computer's play: it steers snakes, and searches levels for their solutions.
//!
//! It sees only what a player sees, and counts its effort in work rather than time, so a game is
//! the same on every machine.

pub mod autopilot;
pub mod cycle;
pub mod generator;
pub mod grid;
mod objectives;
pub mod rivals;
pub mod solver;
