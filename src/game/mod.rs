//! The rules. Pure and deterministic: a level, rules, a seed and the turns decide everything.
//!
//! Replays and shared seeds depend on every detail here, down to the order in which random
//! numbers are drawn. A change that alters any game needs a new [`RULES_VERSION`].

mod board;
mod coil;
mod fingerprint;
mod food;
mod geometry;
mod map;
mod mode;
mod regions;
mod rng;
mod rules;
#[cfg(test)]
pub mod samples;
mod snake;
mod spawn;
mod state;
#[cfg(test)]
mod tests;
mod tile_kind;

pub use board::{Board, Edges};
pub use fingerprint::Fingerprint;
pub use food::{FoodKind, REVERSED_MOVES, Special};
pub use geometry::{Grid, Heading, Size, Tile};
pub use map::{Map, MapError};
pub use mode::Mode;
pub use regions::Regions;
pub use rng::Rng;
pub use rules::{MAX_SNAKES, Rules, Speed, Start};
pub use snake::{Cause, Crash, Segment, Snake};
pub use spawn::NoRoom;
pub use state::{Game, MoveEvents, Outcome, Turns};
pub use tile_kind::TileKind;

pub const RULES_VERSION: u8 = 1;
