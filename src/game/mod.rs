//! The rules. Pure and deterministic: a map, rules, a seed and the turns decide everything.
//! They import nothing else of ours, and have no words, pictures or sounds.
//!
//! A [`World`] is all that a player can see. A [`Game`] adds chance, and makes the moves.
//!
//! Replays and shared seeds depend on every detail here, down to the order in which random
//! numbers are drawn. A change that alters any game needs a new [`RULES_VERSION`].

mod board;
mod fingerprint;
mod medal;
mod moves;
mod options;
mod rng;
#[cfg(test)]
pub mod samples;
mod start;
#[cfg(test)]
mod tests;
mod twists;
mod world;

pub use board::{
    BadSize, Board, Edges, Flood, Grid, Heading, Map, MapError, Regions, Size, Tile, TileKind,
};
pub use fingerprint::Fingerprint;
pub use medal::Medal;
pub use moves::{
    Aim, Game, Obstacle, ObstacleKind, Position, PositionMap, QuickHasher, Turns, View, one_turn,
};
pub use options::{MAX_PLAYERS, MAX_SNAKES, Mode, Rules, Speed, Start};
pub use rng::Rng;
pub use start::{StartError, first_release_bodies, given_body};
pub use twists::{GRAVITY, GravityFault, Lamp, TWISTS, Twist, TwistConflict, Twists, UnknownTwist};
pub use world::{
    Body, Cause, Crash, Event, Fall, FallEnd, Faller, Item, ItemKind, MoveEvents, Outcome,
    REVERSED_MOVES, Segment, Snake, Timer, World, Wreck,
};
use world::{Double, FoodGroupId, Ground};

/// Version 2 added starving, to contests.
pub const RULES_VERSION: u8 = 2;
