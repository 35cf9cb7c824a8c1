//! The choices that, with a level and a seed, define a game.

mod mode;

use std::fmt;
use std::str::FromStr;
use std::time::Duration;

pub use mode::Mode;

use super::{Edges, Map, RULES_VERSION, TwistConflict, Twists};

pub const MAX_PLAYERS: usize = 4;
/// The players and three rivals.
pub const MAX_SNAKES: usize = MAX_PLAYERS + 3;
/// In moves a second.
const SLOWEST_RISING: usize = 6;
const FASTEST_RISING: usize = 20;
const STEP_PERIOD: Duration = Duration::from_millis(100);

/// Where a snake begins when the level has no marker for it.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Start {
    Centre,
    Corner,
    Anywhere,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Speed {
    /// The same from first move to last.
    Steady { micros_a_move: u32 },
    /// As many moves a second as the snake has tiles, within limits.
    Rising,
    /// A move for each direction key. Its period is how long that move takes to show.
    Step,
}

impl Speed {
    pub const MAX_PER_SECOND: u32 = 60;

    pub const fn every_millis(millis: u32) -> Self {
        Self::Steady { micros_a_move: millis * 1000 }
    }

    pub const fn per_second(moves: u32) -> Self {
        Self::Steady { micros_a_move: 1_000_000 / moves }
    }

    pub fn period(self, length: usize) -> Duration {
        match self {
            Self::Steady { micros_a_move } => Duration::from_micros(micros_a_move.into()),
            Self::Rising => {
                Self::per_second(length.clamp(SLOWEST_RISING, FASTEST_RISING) as u32).period(length)
            }
            Self::Step => STEP_PERIOD,
        }
    }
}

/// Moves a second, to one decimal place.
impl fmt::Display for Speed {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match *self {
            Self::Rising => f.write_str("rising"),
            Self::Step => f.write_str("step"),
            Self::Steady { micros_a_move } => {
                let tenths = (10_000_000 + micros_a_move / 2) / micros_a_move;
                match tenths % 10 {
                    0 => write!(f, "{}", tenths / 10),
                    tenth => write!(f, "{}.{tenth}", tenths / 10),
                }
            }
        }
    }
}

/// Text that is neither moves a second within the limits, nor `rising` or `step`.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct BadSpeed;

impl FromStr for Speed {
    type Err = BadSpeed;

    fn from_str(text: &str) -> Result<Self, BadSpeed> {
        match text.parse() {
            Ok(moves @ 1..=Self::MAX_PER_SECOND) => Ok(Self::per_second(moves)),
            _ if text.eq_ignore_ascii_case("rising") => Ok(Self::Rising),
            _ if text.eq_ignore_ascii_case("step") => Ok(Self::Step),
            _ => Err(BadSpeed),
        }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Rules {
    pub edges: Edges,
    pub start: Start,
    /// Each snake's length at the start; at least 1.
    pub length: u16,
    pub speed: Speed,
    pub stars: bool,
    /// The first snakes, 1 to 4. The game ends when none of them is alive.
    pub players: u8,
    /// Up to 3 more snakes.
    pub rivals: u8,
    /// The first snake to eat this many foods wins.
    pub goal: Option<u16>,
    /// How many falling foods are kept on the board. `None` leaves it to the level.
    pub foods: Option<u8>,
    /// Each snake's lives, counting the first.
    pub lives: u8,
    pub twists: Twists,
    /// Nobody starves. No option sets it: it is for contests recorded under rules version 1.
    pub allows_stalling: bool,
}

impl Rules {
    /// How many are steered. A twist may add a double.
    pub fn snakes(&self) -> usize {
        usize::from(self.players + self.rivals)
    }

    /// The oldest version of the rules that plays this game alike.
    pub fn version(&self) -> u8 {
        if self.snakes() > 1 && !self.allows_stalling { RULES_VERSION } else { 1 }
    }

    pub fn under_version(self, version: u8) -> Self {
        Self { allows_stalling: version == 1 && self.snakes() > 1, ..self }
    }

    /// Says why these rules cannot be played on any map, if they cannot.
    pub fn check(&self) -> Result<(), TwistConflict> {
        self.twists.check(self.snakes())
    }

    /// How many foods are kept on this map, besides any that it has placed.
    pub fn falling_foods(&self, map: &Map) -> usize {
        if !self.twists.allow_food() {
            return 0;
        }
        match self.foods {
            Some(foods) => foods.into(),
            None if map.has_own_goal() => 0,
            None => 1,
        }
    }

    pub(super) fn has_stars(&self) -> bool {
        self.stars && self.twists.allow_food()
    }
}
