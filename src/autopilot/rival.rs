//! A computer snake among others. Nothing is certain there, so it weighs each move afresh.

use super::traffic::{Flood, Traffic};
use crate::cycle::Graph;
use crate::game::{Game, Heading, Rng, Snake};

/// The easy rival forgets the food on one move in this many.
const DAYDREAM_ODDS: u32 = 6;
/// The medium rival overlooks the other snakes' heads on one move in this many.
const LAPSE_ODDS: u32 = 8;
/// How many tiles the hard rival shares out between itself and the others.
const TERRITORY_TILES: usize = 700;
/// It tries to shut in a snake whose head is this near.
const STRIKING_DISTANCE: u32 = 6;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    /// Heads for the food and looks one move ahead.
    Easy,
    /// Also keeps out of spaces too small for it, and usually out of head-ons.
    Medium,
    /// Never risks a head-on by choice, races only for food it can win, and cuts others off.
    Hard,
}

impl Strength {
    pub const ALL: [Self; 3] = [Self::Easy, Self::Medium, Self::Hard];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Easy => "easy",
            Self::Medium => "medium",
            Self::Hard => "hard",
        }
    }
}

/// How good a move is. Ordered by its fields, the most important first.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Merit {
    /// Tiles within reach, counted only up to as many as the snake needs.
    room: usize,
    no_head_on: bool,
    /// The same, of the tiles that no other snake can reach first.
    own_room: usize,
    others_trapped: usize,
    /// Higher nearer the food.
    appetite: i64,
    territory: i64,
    straight: bool,
    luck: u32,
}

/// The tiles that each side reaches first.
struct Territory {
    own: usize,
    others: usize,
}

#[derive(Clone, Debug)]
pub struct Rival {
    snake: usize,
    strength: Strength,
    rng: Rng,
    graph: Graph,
    traffic: Traffic,
    /// Distances to the food, renewed more often as it gets nearer.
    scent: Flood,
    scented: Vec<usize>,
    scent_lasts: u32,
    flood: Flood,
    is_own: Vec<bool>,
    visits: u64,
}

impl Rival {
    pub fn new(game: &Game, snake: usize, strength: Strength, seed: u64) -> Self {
        let graph = Graph::of(game.board());
        Self {
            snake,
            strength,
            // Rivals that are given one seed still differ, from each other and from the food.
            rng: Rng::new(Rng::new(seed).word().wrapping_add(snake as u64)),
            traffic: Traffic::new(&graph),
            scent: Flood::new(&graph),
            scented: Vec::new(),
            scent_lasts: 0,
            flood: Flood::new(&graph),
            is_own: vec![false; graph.cells()],
            visits: 0,
            graph,
        }
    }

    pub fn choose(&mut self, game: &Game) -> Heading {
        let snake = &game.snakes()[self.snake];
        if !snake.is_alive() {
            return snake.heading();
        }
        self.traffic.watch(&self.graph, game);
        self.visits += self.traffic.covered() as u64;
        self.sniff(game);
        let alert = match self.strength {
            Strength::Easy => self.rng.below(DAYDREAM_ODDS) != 0,
            Strength::Medium => self.rng.below(LAPSE_ODDS) != 0,
            Strength::Hard => true,
        };
        let weigh = |heading| Some((self.weigh(game, heading, alert)?, heading));
        let best = Heading::ALL.into_iter().filter_map(weigh).max_by_key(|&(merit, _)| merit);
        best.map_or(snake.heading(), |(_, heading)| heading)
    }

    /// Tiles visited by all its searches so far.
    pub(super) fn visits(&self) -> u64 {
        self.visits
    }

    /// `None` for a move that crashes.
    fn weigh(&mut self, game: &Game, heading: Heading, alert: bool) -> Option<Merit> {
        let snake = &game.snakes()[self.snake];
        let cell = self.graph.step(self.head(snake), heading)?;
        if !snake.can_face(heading) || self.traffic.clears(cell) > 1 {
            return None;
        }
        let to_food = self.scent.distance(cell).map_or(self.graph.cells() as i64, i64::from);
        let hungry = alert || self.strength != Strength::Easy;
        let mut merit = Merit {
            appetite: if hungry { -to_food } else { 0 },
            straight: hungry && heading == snake.heading(),
            luck: self.rng.below(u32::MAX),
            ..Merit::default()
        };
        if self.strength == Strength::Easy {
            return Some(merit);
        }
        merit.room = self.room(cell, 1, room_needed(snake), None);
        let others = game.snakes().iter().enumerate();
        let others = others.filter(|&(number, other)| number != self.snake && other.is_alive());
        let others: Vec<_> = others.map(|(_, other)| other).collect();
        // Another snake's tail stays where it is if that snake eats or crashes.
        let meets = |other: &&Snake| {
            self.graph.cell(other.tail()) == cell
                || self.graph.neighbours(self.head(other)).any(|next| next == cell)
        };
        merit.no_head_on = alert && !others.iter().any(meets);
        if self.strength == Strength::Hard {
            self.weigh_contest(snake, &others, cell, &mut merit);
        }
        Some(merit)
    }

    fn weigh_contest(&mut self, snake: &Snake, others: &[&Snake], cell: usize, merit: &mut Merit) {
        let territory = self.territory(cell, others, TERRITORY_TILES.max(3 * snake.length()));
        merit.own_room = territory.own.min(snake.length() + 2);
        for other in others {
            if other.head().distance(snake.head()) <= STRIKING_DISTANCE {
                let room = self.room(self.head(other), 0, other.length() + 1, Some(cell));
                merit.others_trapped += usize::from(room <= other.length());
            }
        }
        let to_food = |snake| self.scent.distance(self.head(snake)).unwrap_or(u32::MAX);
        let wins_race = others.iter().all(|other| to_food(snake) < to_food(other));
        merit.appetite *= i64::from(wins_race);
        merit.territory = territory.own as i64 - territory.others as i64;
    }

    /// Finds the way to the food round the snakes, as far out as this snake's head.
    fn sniff(&mut self, game: &Game) {
        let wanted = game.foods().take(if self.strength == Strength::Easy { 1 } else { 2 });
        let foods: Vec<_> = wanted.map(|tile| self.graph.cell(tile)).collect();
        if foods == self.scented && self.scent_lasts > 0 {
            self.scent_lasts -= 1;
            return;
        }
        let living = game.snakes().iter().filter(|snake| snake.is_alive());
        let heads: Vec<_> = living.map(|snake| self.head(snake)).collect();
        let head = self.head(&game.snakes()[self.snake]);
        self.scent.restart();
        foods.iter().for_each(|&food| self.scent.reach(food, 0));
        let passable = |cell, _| self.traffic.clears(cell) <= 1 || heads.contains(&cell);
        while let Some(cell) = self.scent.spread(&self.graph, passable) {
            if self.scent.distance(head).is_some_and(|own| self.scent.distance(cell) > Some(own)) {
                break;
            }
        }
        self.visits += self.scent.reached() as u64;
        self.scent_lasts = self.scent.distance(head).unwrap_or(0) / 16;
        self.scented = foods;
    }

    /// The tiles, up to `enough`, that a head on `start` after `moves` could get to.
    fn room(&mut self, start: usize, moves: u32, enough: usize, shut: Option<usize>) -> usize {
        self.flood.restart();
        self.flood.reach(start, moves);
        let is_clear = |cell, moves| self.traffic.clears(cell) <= moves && Some(cell) != shut;
        while self.flood.reached() < enough && self.flood.spread(&self.graph, is_clear).is_some() {}
        self.visits += self.flood.reached() as u64;
        self.flood.reached().min(enough)
    }

    /// Shares out the nearest `tiles` tiles after a move to `cell`. The others win ties.
    fn territory(&mut self, cell: usize, others: &[&Snake], tiles: usize) -> Territory {
        self.flood.restart();
        for other in others {
            let head = self.head(other);
            self.flood.reach(head, 0);
            self.is_own[head] = false;
        }
        if others.is_empty() {
            self.flood.reach(cell, 1);
            self.is_own[cell] = true;
        }
        let mut territory = Territory { own: 0, others: 0 };
        let mut claimed = Vec::new();
        while territory.own + territory.others < tiles {
            let claim = |next, moves| {
                let is_clear = self.traffic.clears(next) <= moves;
                claimed.extend(is_clear.then_some(next));
                is_clear
            };
            let Some(from) = self.flood.spread(&self.graph, claim) else { break };
            let is_own = self.is_own[from];
            claimed.drain(..).for_each(|next| self.is_own[next] = is_own);
            *(if is_own { &mut territory.own } else { &mut territory.others }) += 1;
            // Joining the queue behind the others' first moves is what loses this snake the ties.
            if territory.others == others.len() && self.flood.distance(cell).is_none() {
                self.flood.reach(cell, 1);
                self.is_own[cell] = true;
            }
        }
        self.visits += self.flood.reached() as u64;
        territory
    }

    fn head(&self, snake: &Snake) -> usize {
        self.graph.cell(snake.head())
    }
}

/// Enough for its whole body, with some to spare for food and for tiles it cannot use.
fn room_needed(snake: &Snake) -> usize {
    snake.length() * 3 / 2 + 4
}
