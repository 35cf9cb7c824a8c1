//! Twists: changes to the rules that can be combined.
//!
//! A twist is one file, listed here. Its words, icon and tune are assets, found by its id. Its
//! [`RuleOverrides`] bend what a move would do, and so can be foreseen. Its [`Effect`] changes the
//! world once the move is made, and has a random stream of its own.

mod bonuses;
mod crates;
mod dark;
mod drift;
mod effect;
mod flip;
mod gravity;
mod holes;
mod keys;
mod mirror;
mod peace;
mod poison;
mod set;
mod statues;
mod trail;
mod walls;
mod warp;

use std::fmt;

pub(super) use effect::Effects;
use effect::{Effect, TwistContext};
pub use gravity::{GravityFault, TWIST as GRAVITY};
pub use set::{TwistConflict, Twists, UnknownTwist};

use super::{Aim, Board, Body, Double, Rules, Tile, World};

/// In the order in which they act. A later one wraps a food outside an earlier one. Gravity
/// is last.
pub static TWISTS: [&Twist; 15] = [
    &walls::TWIST,
    &warp::TWIST,
    &flip::TWIST,
    &drift::TWIST,
    &poison::TWIST,
    &keys::TWIST,
    &crates::TWIST,
    &statues::TWIST,
    &holes::TWIST,
    &mirror::TWIST,
    &dark::TWIST,
    &peace::TWIST,
    &trail::TWIST,
    &bonuses::TWIST,
    &GRAVITY,
];

pub struct Twist {
    /// Its name in flags, files and assets. It also seeds its random stream, so it never changes.
    pub id: &'static str,

    pub(super) overrides: RuleOverrides,
    effect: fn() -> Box<dyn Effect>,
}

impl Twist {
    /// Those that need no level made for them, and so can be offered for any game.
    pub fn for_any_board() -> &'static [&'static Self] {
        &TWISTS[..TWISTS.len() - 1]
    }

    /// Whether distances on the floor, with any fall for free, are still a lower bound on the
    /// moves that a level takes.
    pub fn gives_no_shortcut(&self) -> bool {
        self.overrides.gives_no_shortcut
    }

    /// Whether it makes sense with or without food.
    pub fn is_indifferent_to_food(&self) -> bool {
        self.overrides.food_requirement == FoodRequirement::Indifferent
    }

    /// Whether it draws random numbers even where no food falls.
    pub fn is_random(&self) -> bool {
        self.overrides.is_random
    }
}

impl PartialEq for Twist {
    fn eq(&self, other: &Self) -> bool {
        self.id == other.id
    }
}

impl Eq for Twist {}

impl fmt::Debug for Twist {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.id)
    }
}

/// A pool of light.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Lamp {
    pub tile: Tile,
    /// Where it was before the last move, if it has moved.
    pub from: Option<Tile>,
    /// Its radius, in tenths of a tile.
    pub reach: u16,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum FoodRequirement {
    /// It makes no sense without food.
    NeedsFood,
    Indifferent,
    RemovesFood,
}

/// How each seat's snake starts, given the seed.
type StartingBodies = fn(&Board, &Rules, u64) -> Option<Vec<Body>>;

/// These keep no state and draw no random number.
pub(super) struct RuleOverrides {
    pub food_requirement: FoodRequirement,
    /// Its effect draws random numbers even where no food falls.
    pub is_random: bool,
    /// A route that misses the walls and the body is safe, and its food waits at the end of it.
    /// The autopilot then plays to fill the board.
    pub keeps_routes: bool,
    /// Nothing is got to in fewer moves than it takes to walk or fall there.
    pub gives_no_shortcut: bool,
    /// Gives a lone player a second snake, which shares its meals and its crashes.
    pub double: Option<Double>,
    /// Lays the snakes before the first move, in place of the usual way.
    pub start: Option<StartingBodies>,
    /// Changes where snakes are going, before crashes are looked for.
    pub aim: Option<fn(&World, &mut [Aim])>,
    /// Has the last word, after they are found.
    pub judge: Option<fn(&mut [Aim])>,
    /// Where a head may cross a body.
    pub crossing: Option<fn(Tile) -> bool>,
    /// Darkens the board but for these.
    pub lamps: Option<fn(&World) -> Vec<Lamp>>,
}

impl RuleOverrides {
    const USUAL: Self = Self {
        food_requirement: FoodRequirement::NeedsFood,
        is_random: false,
        keeps_routes: false,
        gives_no_shortcut: false,
        double: None,
        start: None,
        aim: None,
        judge: None,
        crossing: None,
        lamps: None,
    };
}
