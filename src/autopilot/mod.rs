//! Computer players: the autopilot, which fills the board, and the rivals.
//!
//! They see only what a player sees, and count their effort in work rather than time, so a game is
//! the same on every machine.
//!
//! # Why the autopilot wins
//!
//! It lays one-way streets along a cycle through every tile, with as many ways out of each junction
//! as into it. A snake that lies along such streets always has a tour of every tile ahead of it: the
//! free tiles that it can reach, then its own track behind the tail, turning into each sealed
//! pocket on the way. The tour reaches any food, and the longer body still lies along the streets.
//! The autopilot takes a shorter route only if that too keeps to the streets and misses the body.
//! `streets` has the details, and `planner` explains how routes are chosen.
//!
//! An odd-by-odd board has no such cycle, but has one that misses a single tile, which can stand in
//! for a tile of the cycle whenever the food is on it. When only one of the two is free, the snake
//! follows its tail round to it.
//!
//! A drawn level may have no full cycle at all, and a body that was laid by someone else may lie
//! across the streets. There `navigator` does its best, with no promise.

mod fillable;
mod merge;
mod navigator;
mod planner;
mod raid;
mod rival;
mod streets;
#[cfg(test)]
mod tests;
mod traffic;

use std::collections::VecDeque;

pub use fillable::{Fillable, fillability};
use navigator::{Navigator, Position};
pub use rival::{Rival, Strength};

use crate::game::{Game, Heading, Size, Tile};

/// Visits to tiles that take about a microsecond.
const VISITS_A_UNIT: u64 = 80;
/// It gives up when nobody has eaten for as many moves as this many laps of the floor.
const PATIENCE_LAPS: usize = 6;
const LEAST_PATIENCE: usize = 200;

/// A route longer than this many times the board's width and height may be one that the planner had
/// no time to better. It tries again at intervals of that many moves.
const LONG_ROUTE_SPANS: usize = 2;
const RETHINK_MOVES: usize = 32;

/// What must still be so for a route to hold.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
struct Expected {
    moves: u64,
    head: Tile,
    meals: u32,
}

#[derive(Clone, Debug)]
pub struct Autopilot {
    snake: usize,
    /// `None` among other snakes, where no route can be trusted.
    navigator: Option<Navigator>,
    rival: Rival,
    route: VecDeque<Tile>,
    expected: Option<Expected>,
    meals: u32,
    hunger: usize,
    patience: usize,
    choices: u64,
}

impl Autopilot {
    pub fn new(game: &Game, snake: usize) -> Self {
        Self {
            snake,
            navigator: (game.snakes().len() == 1).then(|| Navigator::new(game, snake)),
            rival: Rival::new(game, snake, Strength::Hard, 0),
            route: VecDeque::new(),
            expected: None,
            meals: meals(game),
            hunger: 0,
            patience: LEAST_PATIENCE + PATIENCE_LAPS * game.board().floor().count(),
            choices: 0,
        }
    }

    /// Call once before every move.
    pub fn choose(&mut self, game: &Game) -> Heading {
        self.choices += 1;
        self.hunger = if meals(game) == self.meals { self.hunger + 1 } else { 0 };
        self.meals = meals(game);
        let now = Expected {
            moves: game.moves(),
            head: game.snakes()[self.snake].head(),
            meals: self.meals,
        };
        if self.route.is_empty() || self.expected != Some(now) {
            self.route = self.new_route(game, Navigator::route).unwrap_or_default();
        } else if self.is_worth_rethinking(game.board().size()) {
            let rethought = self.new_route(game, Navigator::shortcut);
            if let Some(shorter) = rethought.filter(|route| route.len() < self.route.len()) {
                self.route = shorter;
            }
        }
        let planned = self.route.pop_front().and_then(|next| {
            self.expected = Some(Expected { moves: now.moves + 1, head: next, ..now });
            let leads_there = |&heading: &Heading| {
                game.snakes()[self.snake].can_face(heading)
                    && game.board().step(now.head, heading) == Some(next)
            };
            Heading::ALL.into_iter().find(leads_there)
        });
        planned.unwrap_or_else(|| self.rival.choose(game))
    }

    /// The tiles that it means to move through, beyond the one that it last chose.
    pub fn plan(&self) -> impl Iterator<Item = Tile> + '_ {
        self.route.iter().copied()
    }

    /// Whether it has gone so long without food that it will get no more.
    pub fn is_stuck(&self) -> bool {
        self.hunger > self.patience
    }

    /// All its thinking so far, the same on every machine. A unit is roughly a microsecond.
    pub fn work(&self) -> u64 {
        let visits = self.navigator.as_ref().map_or(0, Navigator::visits) + self.rival.visits();
        (visits + 10 * self.choices) / VISITS_A_UNIT
    }

    fn is_worth_rethinking(&self, size: Size) -> bool {
        self.route.len() > LONG_ROUTE_SPANS * usize::from(size.width + size.height)
            && self.route.len().is_multiple_of(RETHINK_MOVES)
    }

    fn new_route(
        &mut self,
        game: &Game,
        find: fn(&mut Navigator, &Position) -> Option<Vec<usize>>,
    ) -> Option<VecDeque<Tile>> {
        let navigator = self.navigator.as_mut().filter(|_| game.outcome().is_none())?;
        let (snake, size) = (&game.snakes()[self.snake], game.board().size());
        let on_target = game.rules().goal.is_some_and(|target| snake.eaten() + 1 >= target.into());
        let position = Position {
            body: snake.tiles().rev().map(|tile| size.index(tile)).collect(),
            food: size.index(game.food()?),
            special: game.special().map(|special| size.index(special.tile)),
            last_meal: on_target || snake.length() + 1 == navigator.floor_tiles(),
            hunger: self.hunger,
        };
        Some(find(navigator, &position)?.into_iter().map(|cell| size.tile(cell)).collect())
    }
}

fn meals(game: &Game) -> u32 {
    game.snakes().iter().map(|snake| snake.eaten()).sum()
}
