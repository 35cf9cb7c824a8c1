//! The computer's play: it steers snakes, and searches levels for their solutions.

pub mod autopilot;
pub mod cycle;
pub mod solver;
