//! The kinds of puzzle, by what they are made of.

use crate::game::{GRAVITY, Rng, Twists};

/// Both ends count.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Span {
    pub least: u32,
    pub most: u32,
}

pub const fn span(least: u32, most: u32) -> Span {
    Span { least, most }
}

impl Span {
    pub fn any(self, rng: &mut Rng) -> u32 {
        rng.between(self.least, self.most)
    }

    /// How far a value is outside it.
    pub fn miss(self, value: u32) -> u32 {
        value.abs_diff(value.clamp(self.least, self.most))
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Recipe {
    pub has_gravity: bool,
    /// Of the snake.
    pub lengths: Span,
    pub foods: Span,
    pub spikes: Span,
    pub crates: u32,
    pub exit: Exit,
    /// Of the walls.
    pub symmetry: Symmetry,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Exit {
    None,
    Open,
    /// Behind a door, which this opens.
    ByKey,
    ByTarget,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Symmetry {
    None,
    LeftRight,
    TopBottom,
    HalfTurn,
}

pub const RECIPES: usize = 7;

const ROOM: Recipe = Recipe {
    has_gravity: false,
    lengths: span(3, 5),
    foods: span(1, 3),
    spikes: span(0, 0),
    crates: 0,
    exit: Exit::Open,
    symmetry: Symmetry::None,
};

const CLIFF: Recipe = Recipe { has_gravity: true, lengths: span(3, 4), ..ROOM };

/// Neighbours differ most, since they fall in one week.
const TOP_DOWN: [Recipe; RECIPES] = [
    Recipe { foods: span(2, 4), ..ROOM },
    Recipe { crates: 1, exit: Exit::ByTarget, lengths: span(3, 4), foods: span(1, 2), ..ROOM },
    Recipe { lengths: span(6, 9), ..ROOM },
    Recipe { crates: 2, foods: span(1, 2), ..ROOM },
    Recipe { exit: Exit::ByKey, lengths: span(4, 7), ..ROOM },
    Recipe { foods: span(3, 6), exit: Exit::None, lengths: span(3, 6), ..ROOM },
    Recipe { crates: 1, lengths: span(4, 6), ..ROOM },
];

const SIDE_VIEW: [Recipe; RECIPES] = [
    Recipe { foods: span(2, 3), lengths: span(2, 3), ..CLIFF },
    Recipe { crates: 1, foods: span(1, 2), ..CLIFF },
    Recipe { spikes: span(2, 5), foods: span(1, 2), ..CLIFF },
    Recipe { exit: Exit::ByKey, foods: span(1, 2), ..CLIFF },
    Recipe {
        foods: span(2, 4),
        exit: Exit::None,
        spikes: span(1, 4),
        lengths: span(2, 3),
        ..CLIFF
    },
    Recipe { crates: 1, exit: Exit::ByTarget, foods: span(1, 2), ..CLIFF },
    Recipe { spikes: span(2, 6), lengths: span(4, 5), foods: span(1, 2), ..CLIFF },
];

impl Recipe {
    /// Seeds that follow each other go through the recipes in turn.
    pub fn of_seed(seed: u64, has_gravity: bool, rng: &mut Rng) -> Self {
        let recipes = if has_gravity { SIDE_VIEW } else { TOP_DOWN };
        let recipe = recipes[(seed % RECIPES as u64) as usize];
        let has_door = matches!(recipe.exit, Exit::ByKey | Exit::ByTarget);
        let symmetry = match (has_gravity, rng.below(8)) {
            (true, 0..2) if !has_door => Symmetry::LeftRight,
            (false, 0..3) => Symmetry::LeftRight,
            (false, 3..6) => Symmetry::HalfTurn,
            (false, 6) => Symmetry::TopBottom,
            _ => Symmetry::None,
        };
        Self { symmetry, ..recipe }
    }

    pub fn twists(&self) -> Twists {
        if self.has_gravity { Twists::from_iter([&GRAVITY]) } else { Twists::NONE }
    }
}
