//! What can lie on the board besides snakes, walls and portals.

use crate::game::Tile;

/// How long a star reverses its eater's controls. Nothing does so for longer.
pub const REVERSED_MOVES: u32 = 30;
const POISONED_MOVES: u32 = 15;
const STAR_POINTS: i32 = 5;
const POISON_POINTS: i32 = -3;
/// Golden food is worth less as its time runs out.
const GOLDEN_FIRST_POINTS: u32 = 10;
const GOLDEN_LAST_POINTS: u32 = 2;

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum ItemKind {
    Food,
    Star,
    Golden,
    Shrink,
    Slow,
    Poison,
    Stone,
    Key,
    Lock,
    Crate,
    Target,
    Door,
    Exit,
}

use ItemKind::*;

impl ItemKind {
    pub const fn name(self) -> &'static str {
        match self {
            Food => "food",
            Star => "star",
            Golden => "golden",
            Shrink => "shrink",
            Slow => "slow",
            Poison => "poison",
            Stone => "stone",
            Key => "key",
            Lock => "lock",
            Crate => "crate",
            Target => "target",
            Door => "door",
            Exit => "exit",
        }
    }

    /// It grows its eater, and counts towards a goal.
    pub const fn is_meal(self) -> bool {
        matches!(self, Food | Star | Golden)
    }

    /// A head that meets it crashes, unless it is a crate that gives way.
    pub const fn is_solid(self) -> bool {
        matches!(self, Stone | Lock | Crate | Door)
    }

    /// It is part of the floor, so a snake or a crate can lie on it.
    pub const fn is_flat(self) -> bool {
        matches!(self, Target | Exit)
    }

    /// For how many moves it reverses the controls of the snake that takes it.
    pub const fn reverses_for(self) -> u32 {
        match self {
            Star => REVERSED_MOVES,
            Poison => POISONED_MOVES,
            _ => 0,
        }
    }
}

/// In moves. The item goes when none is left.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Timer {
    pub left: u32,
    pub total: u32,
}

/// Ties together one food and all that comes with it or stands in for it, such as a lock and
/// its key.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(in crate::game) enum FoodGroupId {
    /// One of the foods that are kept on the board, numbered as they fall.
    Falling(u32),
    /// A food that the level has on this tile.
    Placed(Tile),
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Item {
    pub kind: ItemKind,
    pub tile: Tile,
    /// The move on which it appeared, or last turned into something else.
    pub born: u64,
    /// Where it slid from on the last move.
    pub from: Option<Tile>,
    /// What it opened from.
    pub was: Option<ItemKind>,
    pub timer: Option<Timer>,
    pub(in crate::game) group: Option<FoodGroupId>,
    /// The level put it there.
    pub(in crate::game) is_from_level: bool,
    /// It was born during the move that is being made.
    pub(in crate::game) is_new: bool,
}

impl Item {
    pub(in crate::game) fn new(kind: ItemKind, tile: Tile) -> Self {
        Self {
            kind,
            tile,
            born: 0,
            from: None,
            was: None,
            timer: None,
            group: None,
            is_from_level: false,
            is_new: true,
        }
    }

    pub(in crate::game) fn lasting(self, moves: u32) -> Self {
        Self { timer: Some(Timer { left: moves, total: moves }), ..self }
    }

    /// Another item of the same group.
    pub(in crate::game) fn companion(&self, kind: ItemKind, tile: Tile) -> Self {
        Self { group: self.group, ..Self::new(kind, tile) }
    }

    /// Whether the level put it there. Such a crate stays a crate, and such a key opens doors.
    pub fn is_from_level(&self) -> bool {
        self.is_from_level
    }

    /// Is the same for a food and all that comes with it, for as long as they last.
    pub fn group_number(&self) -> Option<u32> {
        self.group.map(|group| match group {
            FoodGroupId::Falling(number) => number,
            FoodGroupId::Placed(tile) => (tile.x + tile.y).into(),
        })
    }

    /// What taking it on the next move adds to the score.
    pub fn points(&self) -> i32 {
        match (self.kind, self.timer) {
            (Food, _) => 1,
            (Star, _) => STAR_POINTS,
            (Poison, _) => POISON_POINTS,
            (Golden, Some(Timer { left, total })) => {
                let steps = GOLDEN_FIRST_POINTS - GOLDEN_LAST_POINTS + 1;
                (GOLDEN_LAST_POINTS + steps * (left - 1) / total) as i32
            }
            _ => 0,
        }
    }

    /// It stands in the way for good, or until the level opens it.
    pub(in crate::game) fn is_fixture(&self) -> bool {
        self.kind == Door || (self.kind == Stone && self.timer.is_none())
    }
}
