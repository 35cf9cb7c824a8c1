//! The rules. Pure and deterministic: a map, rules, a seed and the turns decide everything.
//!
//! A [`World`] is all that a player can see. A [`Game`] adds chance, and makes the moves.
//!
//! Replays and shared seeds depend on every detail here, down to the order in which random
//! numbers are drawn. A change that alters any game needs a new [`RULES_VERSION`].

mod aim;
mod board;
mod cells;
mod changes;
mod coil;
mod events;
mod fingerprint;
mod food;
mod geometry;
mod item;
mod legend;
mod lives;
mod map;
mod medal;
mod mode;
mod outcome;
mod placing;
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
mod tour;
mod twists;
mod view;
mod world;

pub use aim::{Aim, Turns, one_turn};
pub use board::{Board, Edges};
pub use events::{Event, MoveEvents};
pub use fingerprint::Fingerprint;
pub use geometry::{BadSize, Grid, Heading, Size, Tile};
pub use item::{Item, ItemKind, REVERSED_MOVES, Timer};
pub use map::{Map, MapError};
pub use medal::Medal;
pub use mode::Mode;
pub use outcome::Outcome;
pub use regions::Regions;
pub use rng::Rng;
pub use rules::{MAX_PLAYERS, MAX_SNAKES, Rules, Speed, Start};
pub use snake::{Body, Cause, Crash, Segment, Snake};
pub use spawn::{NoRoom, first_release_bodies};
pub use state::Game;
pub use tile_kind::TileKind;
pub use twists::{Lamp, TWISTS, Twist, TwistConflict, Twists, UnknownTwist};
pub use view::View;
pub use world::World;

pub const RULES_VERSION: u8 = 1;
