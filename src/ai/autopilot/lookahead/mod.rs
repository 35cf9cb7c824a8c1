//! Plays a lone snake under any rules, by trying moves on a copy of the game.
//!
//! It searches for a short way to meet an objective, and takes it if the snake then stays alive.
//! Otherwise it passes the time and looks again. The copy only guesses at what is left to chance,
//! so a route is dropped as soon as the game differs from it.

mod escape;
mod moves;
mod search;

use std::collections::VecDeque;

use escape::{Escape, EscapeFinder, MovePreference};
use moves::step_visits;
use search::{Route, RouteSearch};

use crate::ai::grid::Graph;
use crate::game::{Fingerprint, Game, Heading, Rng, Tile, View, World, one_turn};

/// On a board of more cells, a search could afford too few copies of the game to get anywhere.
const MOST_CELLS: usize = 80 * 80;
/// The effort for one route. Passing the time may take as much again.
const MOST_VISITS: u64 = 160_000;
/// After this many routes that end in a trap, the rest are likely to as well.
const MOST_TRAPS: usize = 4;
/// After going hungry for this many laps of the floor, it takes a route that ends in a trap.
const CAUTIOUS_LAPS: usize = 3;
/// Pauses grow by one move in this many of hunger, so that hopeless food costs little thought.
const BACKOFF: usize = 24;
const LEAST_PAUSE: usize = 3;
/// A hungry snake waits in one place for its own length and this many moves.
const LEAST_STAY: usize = 16;

#[derive(Clone, Copy, Debug)]
struct PlannedMove {
    /// How the game must stand for this step to be taken.
    from: Fingerprint,
    heading: Heading,
    to: Option<Tile>,
}

/// The next moves, and how to stay alive after them.
struct Plan {
    headings: Vec<Heading>,
    escape: Escape,
}

impl Plan {
    fn moves_survived(&self) -> usize {
        self.headings.len() + self.escape.headings.len()
    }
}

#[derive(Clone, Debug)]
pub struct Lookahead {
    graph: Graph,
    floor_tiles: usize,
    escapes: EscapeFinder,
    steps: VecDeque<PlannedMove>,
    /// How it expects to stay alive after the steps.
    way_out: Vec<Heading>,
    rng: Rng,
    visits: u64,
}

impl Lookahead {
    pub fn suits(world: &World) -> bool {
        !world.is_contest() && world.board().size().area() <= MOST_CELLS
    }

    pub fn new(world: &World) -> Self {
        let graph = Graph::of(world.board());
        Self {
            floor_tiles: world.board().floor().count(),
            escapes: EscapeFinder::new(&graph),
            steps: VecDeque::new(),
            way_out: Vec::new(),
            rng: Rng::new(0),
            visits: 0,
            graph,
        }
    }

    /// `None` if every move crashes.
    pub fn choose(&mut self, view: View, hunger: usize) -> Option<Heading> {
        if self.steps.front().is_none_or(|step| step.from != view.fingerprint()) {
            let game = view.imagine(self.rng.word());
            let Plan { headings, escape } = self.think(&game, hunger);
            self.way_out = escape.headings;
            self.adopt(game, &headings);
        }
        self.steps.pop_front().map(|step| step.heading)
    }

    pub fn route(&self) -> Vec<Tile> {
        self.steps.iter().filter_map(|step| step.to).collect()
    }

    pub fn visits(&self) -> u64 {
        self.visits + self.escapes.visits
    }

    fn think(&mut self, game: &Game, hunger: usize) -> Plan {
        let mut search = RouteSearch::new(&self.graph, game, self.rng.word());
        let visits_before = self.escapes.visits;
        let mut traps = Vec::new();
        while traps.len() < MOST_TRAPS {
            let budget = MOST_VISITS.saturating_sub(self.escapes.visits - visits_before);
            let Some(Route { headings, end, is_complete }) = search.next_route(budget) else {
                break;
            };
            let escape = self.escapes.find(end, MovePreference::Tight, &[], &mut self.rng);
            if escape.is_safe {
                self.visits += search.visits;
                return Plan { headings, escape };
            } else if is_complete {
                traps.push(Plan { headings, escape });
            }
        }
        self.visits += search.visits;

        // No route is safe. It passes the time, unless it is starving or doomed anyway.
        let mut known: Vec<_> = self.steps.iter().map(|step| step.heading).collect();
        known.extend(&self.way_out);
        let preference = self.waiting_preference(game, hunger);
        let mut wait = self.escapes.find(game, preference, &known, &mut self.rng);

        if let Some(trap) = traps.into_iter().max_by_key(Plan::moves_survived) {
            let is_starving = hunger > CAUTIOUS_LAPS * self.floor_tiles;
            let is_no_worse = !wait.is_safe && trap.moves_survived() >= wait.headings.len();
            if is_starving || is_no_worse {
                return trap;
            }
        }
        let pause = 1 + self.rng.below((LEAST_PAUSE + hunger / BACKOFF) as u32) as usize;
        let pause = pause.min(wait.headings.len().div_ceil(2));
        Plan { headings: wait.headings.drain(..pause).collect(), escape: wait }
    }

    /// A snake that coils up on the spot may stay in its own way for ever, so a hungry one moves
    /// its whole body somewhere else now and then.
    fn waiting_preference(&self, world: &World, hunger: usize) -> MovePreference {
        let snake = &world.snakes()[0];
        let stays = hunger / (snake.length() + LEAST_STAY);
        if stays == 0 {
            return MovePreference::Tight;
        }
        let mut rng = Rng::new(u64::from(snake.eaten()) << 32 | stays as u64);
        MovePreference::Near(self.graph.tile(rng.below(self.graph.cells() as u32) as usize))
    }

    fn adopt(&mut self, mut game: Game, headings: &[Heading]) {
        self.steps.clear();
        for &heading in headings {
            let aim = game.plan(&one_turn(0, heading))[0];
            let to = aim.via.or(aim.tile);
            self.steps.push_back(PlannedMove { from: game.fingerprint(), heading, to });
            game.step(&one_turn(0, heading));
            self.visits += step_visits(&game) + game.snakes()[0].length() as u64;
        }
    }
}
