//! The board is seen from the side, and what is not held up falls: see `moves/settle.rs`.

use super::{Effect, RuleOverrides, Twist, dark};
use crate::game::{Edges, Faller, Map, Rules, Speed, Tile};

pub static TWIST: Twist = Twist {
    id: "gravity",
    overrides: RuleOverrides { gives_no_shortcut: true, ..RuleOverrides::USUAL },
    effect: || Box::new(Gravity),
};

#[derive(Clone, Debug, Hash)]
struct Gravity;

impl Effect for Gravity {}

impl Rules {
    /// These with gravity, and changed wherever it would refuse them.
    pub fn with_gravity(self) -> Self {
        let twists = self.twists.iter().filter(|&twist| goes_with(twist));
        Self {
            twists: twists.chain([&TWIST]).collect(),
            speed: Speed::Step,
            edges: Edges::Solid,
            players: 1,
            rivals: 0,
            lives: 1,
            foods: None,
            stars: false,
            ..self
        }
    }
}

pub(super) fn goes_with(twist: &Twist) -> bool {
    twist == &TWIST || twist == &dark::TWIST
}

/// Why a game cannot have gravity.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum GravityFault {
    NoGoal,
    Portal(Tile),
    Timed,
    WrappingEdges,
    /// Food or stars that appear by chance.
    Chance,
    Lives,
    /// It would fall before the first move.
    Unheld(Faller, Tile),
}

impl GravityFault {
    /// All but [`Self::Unheld`], which needs the snake to be laid.
    pub(in crate::game) fn find(map: &Map, rules: &Rules) -> Option<Self> {
        if !rules.twists.has_gravity() {
            None
        } else if !map.has_own_goal() {
            Some(Self::NoGoal)
        } else if let Some((tile, _)) = map.kinds().iter().find(|(_, kind)| kind.is_portal()) {
            Some(Self::Portal(tile))
        } else if rules.speed != Speed::Step {
            Some(Self::Timed)
        } else if rules.edges != Edges::Solid {
            Some(Self::WrappingEdges)
        } else if rules.falling_foods(map) > 0 || rules.has_stars() {
            Some(Self::Chance)
        } else if rules.lives > 1 {
            Some(Self::Lives)
        } else {
            None
        }
    }
}
