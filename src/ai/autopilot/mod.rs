//! The autopilot, which plays a player's snake in one of three ways.
//!
//! A lone snake among walls fills the board (`filler`). It keeps to one-way lanes on which it can
//! never be trapped: `network` says why, `planner` chooses among the routes along them, and
//! `navigator` does its best where they miss the food or the body.
//!
//! Where the board changes under a route, or there is more to do than eat, `lookahead` tries its
//! moves on a copy of the game. Among other snakes the autopilot plays as a hard [`Rival`].

mod fillable;
mod filler;
mod lookahead;
mod merge;
mod navigator;
mod network;
mod paths;
mod planner;
mod progress;
#[cfg(test)]
pub(super) mod tests;

pub use fillable::{Fillable, fillability};
use filler::BoardFiller;
use lookahead::Lookahead;
use progress::Progress;

use super::rivals::{Rival, Strength};
use crate::game::{Heading, Tile, View};

/// Visits to tiles that take about a microsecond.
const VISITS_A_UNIT: u64 = 80;
const VISITS_A_CHOICE: u64 = 10;
/// Both a choice and its move go through all the items several times.
const VISITS_AN_ITEM: u64 = 4;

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
    /// What the choices have cost, besides any planning.
    visits: u64,
    /// Its plans know nothing of falls, so it does not try.
    has_gravity: bool,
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
        let rival = Rival::new(view, snake, Strength::Hard, 0);
        Self {
            method,
            rival,
            progress: Progress::new(&view),
            visits: 0,
            has_gravity: view.rules().twists.has_gravity(),
        }
    }

    /// Call once before every move.
    pub fn choose(&mut self, view: View) -> Heading {
        self.visits += VISITS_A_CHOICE + VISITS_AN_ITEM * view.items().len() as u64;
        self.progress.watch(&view);
        let planned = match &mut self.method {
            Method::Fill(filler) => filler.choose(&view, self.progress.hunger),
            Method::LookAhead(lookahead) => lookahead.choose(view, self.progress.hunger),
            Method::MoveByMove => None,
        };
        planned.unwrap_or_else(|| self.rival.choose(view))
    }

    /// The tiles that it means to move through, beyond the one that it last chose.
    pub fn plan(&self) -> Vec<Tile> {
        match &self.method {
            Method::Fill(filler) => filler.route.iter().copied().collect(),
            Method::LookAhead(lookahead) => lookahead.route(),
            Method::MoveByMove => Vec::new(),
        }
    }

    /// Whether the game has gone so long without getting anywhere that it never will.
    pub fn is_stuck(&self) -> bool {
        self.has_gravity || self.progress.has_stopped()
    }

    /// All its thinking so far, the same on every machine. A unit is roughly a microsecond.
    pub fn work(&self) -> u64 {
        let planning = match &self.method {
            Method::Fill(filler) => filler.navigator.visits(),
            Method::LookAhead(lookahead) => lookahead.visits(),
            Method::MoveByMove => 0,
        };
        (planning + self.rival.visits + self.visits) / VISITS_A_UNIT
    }
}
