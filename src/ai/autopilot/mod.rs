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
//!
//! # Other games
//!
//! Where the board changes under a route, or there is more to do than eat, `lookahead` tries its
//! moves on a copy of the game. Among other snakes the autopilot plays as a hard [`Rival`].

mod fillable;
mod filler;
mod hauls;
mod lookahead;
mod merge;
mod navigator;
mod objectives;
mod planner;
mod progress;
mod raid;
mod rival;
mod streets;
mod territory;
#[cfg(test)]
mod tests;
mod traffic;

pub use fillable::{Fillable, fillability};
use filler::BoardFiller;
use lookahead::Lookahead;
use progress::Progress;
pub use rival::{Rival, Strength};

use crate::game::{Heading, Tile, View};

/// Visits to tiles that take about a microsecond.
const VISITS_A_UNIT: u64 = 80;

/// How it plans ahead.
#[derive(Clone, Debug)]
enum Method {
    Fill(Box<BoardFiller>),
    LookAhead(Box<Lookahead>),
    /// Among other snakes no route can be trusted.
    MoveByMove,
}

#[derive(Clone, Debug)]
pub struct Autopilot {
    method: Method,
    /// Makes the moves that the method has no plan for.
    rival: Rival,
    progress: Progress,
    choices: u64,
}

impl Autopilot {
    pub fn new(view: View, snake: usize) -> Self {
        let method = if BoardFiller::suits(&view) {
            Method::Fill(Box::new(BoardFiller::new(&view)))
        } else if Lookahead::suits(&view) {
            Method::LookAhead(Box::new(Lookahead::new(&view)))
        } else {
            Method::MoveByMove
        };
        Self {
            method,
            rival: Rival::new(view, snake, Strength::Hard, 0),
            progress: Progress::new(&view),
            choices: 0,
        }
    }

    /// Call once before every move.
    pub fn choose(&mut self, view: View) -> Heading {
        self.choices += 1;
        self.progress.watch(&view);
        let planned = match &mut self.method {
            Method::Fill(filler) => filler.choose(&view, self.progress.hunger()),
            Method::LookAhead(lookahead) => lookahead.choose(view, self.progress.hunger()),
            Method::MoveByMove => None,
        };
        planned.unwrap_or_else(|| self.rival.choose(view))
    }

    /// The tiles that it means to move through, beyond the one that it last chose.
    pub fn plan(&self) -> impl Iterator<Item = Tile> + '_ {
        let route = match &self.method {
            Method::Fill(filler) => Some(filler.route()),
            Method::LookAhead(lookahead) => Some(lookahead.route()),
            Method::MoveByMove => None,
        };
        route.into_iter().flatten().copied()
    }

    /// Whether the game has gone so long without getting anywhere that it never will.
    pub fn is_stuck(&self) -> bool {
        self.progress.has_stopped()
    }

    /// All its thinking so far, the same on every machine. A unit is roughly a microsecond.
    pub fn work(&self) -> u64 {
        let planning = match &self.method {
            Method::Fill(filler) => filler.visits(),
            Method::LookAhead(lookahead) => lookahead.visits(),
            Method::MoveByMove => 0,
        };
        (planning + self.rival.visits() + 10 * self.choices) / VISITS_A_UNIT
    }
}
