//! A computer snake among others. Nothing is certain there, so it weighs each move afresh.

mod territory;
#[cfg(test)]
mod tests;

use serde::{Deserialize, Serialize};
use territory::Territory;

use super::grid::{Graph, Occupancy};
use super::objectives::{Distances, Extent, disturbs, meals, objectives};
use crate::game::{Aim, Cause, Heading, ItemKind, Rng, Snake, View, World, one_turn};

/// The easy rival forgets the food on one move in this many.
const DAYDREAM_ODDS: u32 = 6;
/// The medium rival overlooks the other snakes' heads on one move in this many.
const LAPSE_ODDS: u32 = 8;
/// The hard rival shares out this many tiles between itself and the others, or this many times its
/// length if that is more.
const TERRITORY_TILES: usize = 700;
const TERRITORY_LENGTHS: usize = 3;
/// It tries to shut in a snake whose head is this near.
const STRIKING_DISTANCE: u32 = 6;
/// Two snakes are tied in a race if one leads by no more than this.
const TIED_MOVES: u32 = 2;
/// Distances are kept for one more move for every this many that the food is away.
const DISTANCE_A_REUSE: u32 = 16;
/// One for its attention, and one for each heading.
const MOST_ROLLS_A_STEP: u64 = 5;
/// Farther than any objective.
const FAR: i64 = 1 << 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    /// Heads for the food and looks one move ahead.
    Easy,
    /// Also keeps out of spaces too small for it, and usually out of head-ons.
    Medium,
    /// Never risks a head-on by choice, leaves a race that it would lose, and cuts others off.
    Hard,
}

impl Strength {
    #[cfg(test)]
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
    /// It takes no poison and pushes no crate astray.
    disturbs_nothing: bool,
    nearness_to_food: i64,
    territory: i64,
    is_straight: bool,
    luck: u32,
}

/// What a rival knew on the move when it last measured its distances. Nothing older bears on its
/// choices, so a saved game goes on from this, and is not thought through from its start.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize, Deserialize)]
pub struct RivalState {
    moves: u64,
    rolls: u64,
    last_meal_move: u64,
}

#[derive(Clone, Debug)]
pub struct Rival {
    snake: usize,
    strength: Strength,
    rng: Rng,
    /// How many numbers it has drawn.
    rolls: u64,
    saved: RivalState,
    graph: Graph,
    occupancy: Occupancy,
    territory: Territory,
    distances: Distances,
    /// For how many more moves the distances will do.
    reuses_left: u32,
    /// Everybody's meals, and the move on which they were last seen to change.
    meals: u32,
    last_meal_move: u64,
    /// Tiles visited by all its searches so far.
    pub visits: u64,
}

impl Rival {
    pub fn new(view: View, snake: usize, strength: Strength, seed: u64) -> Self {
        let graph = Graph::of(view.board());
        Self {
            snake,
            strength,
            // Rivals that are given one seed still differ, from each other and from the food.
            rng: Rng::new(Rng::new(seed).word().wrapping_add(snake as u64)),
            rolls: 0,
            saved: RivalState::default(),
            occupancy: Occupancy::new(&graph),
            territory: Territory::new(graph.cells()),
            distances: Distances::new(&graph, Vec::new()),
            reuses_left: 0,
            meals: meals(&view),
            last_meal_move: view.moves(),
            visits: 0,
            graph,
        }
    }

    pub fn saved_state(&self) -> RivalState {
        self.saved
    }

    /// For a new rival, which is about to [`Self::follow`] a game of this many steps. A
    /// state that cannot be of such a game is ignored.
    pub fn restore(&mut self, saved: RivalState, steps: u32) {
        let steps = u64::from(steps);
        if saved.moves > steps || saved.rolls > steps * MOST_ROLLS_A_STEP {
            return;
        }
        self.saved = saved;
        self.last_meal_move = saved.last_meal_move;
        while self.rolls < saved.rolls {
            self.roll(1);
        }
    }

    /// Goes over a move that is already decided, which leaves it in the state that it had then.
    pub fn follow(&mut self, view: View) {
        if view.moves() <= self.saved.moves {
            self.meals = meals(&view);
        }
        if view.moves() >= self.saved.moves {
            self.choose(view);
        }
    }

    pub fn choose(&mut self, view: View) -> Heading {
        let snake = &view.snakes()[self.snake];
        if !snake.is_alive() {
            return snake.heading();
        }
        if meals(&view) != self.meals {
            self.meals = meals(&view);
            self.last_meal_move = view.moves();
        }
        self.occupancy.set_world(&view);
        self.visits += self.occupancy.covered() as u64;
        self.measure_distances(&view);
        let is_alert = match self.strength {
            Strength::Easy => self.roll(DAYDREAM_ODDS) != 0,
            Strength::Medium => self.roll(LAPSE_ODDS) != 0,
            Strength::Hard => true,
        };
        let weigh = |heading| Some((self.weigh(view, heading, is_alert)?, heading));
        let best = Heading::ALL.into_iter().filter_map(weigh).max_by_key(|&(merit, _)| merit);
        best.map_or(snake.heading(), |(_, heading)| heading)
    }

    fn roll(&mut self, bound: u32) -> u32 {
        self.rolls += 1;
        self.rng.below(bound)
    }

    /// `None` for a move that crashes, whatever the others do.
    fn weigh(&mut self, view: View, heading: Heading, is_alert: bool) -> Option<Merit> {
        let snake = &view.snakes()[self.snake];
        let aim = view.plan(&one_turn(self.snake, heading))[self.snake];
        let tile = aim.tile?;
        let cell = self.graph.cell(tile);
        let is_open = if view.is_contest() {
            let hits_wall = aim.crash.is_some_and(|crash| crash.cause == Cause::Wall);
            !hits_wall && (self.occupancy.free_at(cell) <= 1 || aim.pushes_to.is_some())
        } else {
            aim.arrival().is_some()
        };
        if !is_open || !snake.can_face(heading) {
            return None;
        }
        let mut to_food = self.distances.from(self.graph.cell(aim.via.unwrap_or(tile)));
        if aim.pushes_to.is_some() {
            to_food = self.distances.after_push(self.head(snake), heading).or(to_food);
        }
        let is_hungry = is_alert || self.strength != Strength::Easy;
        let mut merit = Merit {
            disturbs_nothing: to_food.is_some() || !disturbs(&view, &aim),
            nearness_to_food: if is_hungry { -to_food.map_or(FAR, i64::from) } else { 0 },
            is_straight: is_hungry && heading == snake.heading(),
            luck: self.roll(u32::MAX),
            ..Merit::default()
        };
        if self.strength == Strength::Easy {
            return Some(merit);
        }
        merit.room = self.room_after(view, &aim, cell);
        let mut others = Vec::new();
        for (number, other) in view.snakes().iter().enumerate() {
            if view.seat_of(number) != self.snake && other.is_alive() {
                others.push(other);
            }
        }
        // Another snake's tail stays where it is if that snake eats or crashes.
        let may_meet = others.iter().any(|other| {
            let is_beside = self.graph.neighbours(self.head(other)).any(|next| next == cell);
            is_beside || tile == other.tail() || tile == other.head()
        });
        merit.no_head_on = is_alert && !may_meet && !self.may_meet_by_a_twist(&view, &aim);
        if self.strength == Strength::Hard {
            self.weigh_contest(&view, &others, cell, &mut merit);
        }
        Some(merit)
    }

    /// Whether another head could jump to where this move goes, or get in the way of its crate.
    fn may_meet_by_a_twist(&self, world: &World, aim: &Aim) -> bool {
        if aim.pushes_to.is_none() && world.rules().twists.keep_routes() {
            return false;
        }
        let needed = [aim.tile, aim.via, aim.pushes_to];
        for other in (0..world.rules().snakes()).filter(|&other| other != self.snake) {
            for heading in Heading::ALL {
                let theirs = world.plan(&one_turn(other, heading))[other];
                if [theirs.tile, theirs.via].iter().any(|it| it.is_some() && needed.contains(it)) {
                    return true;
                }
            }
        }
        false
    }

    fn weigh_contest(&mut self, world: &World, others: &[&Snake], cell: usize, merit: &mut Merit) {
        let snake = &world.snakes()[self.snake];
        let heads: Vec<_> = others.iter().map(|other| self.head(other)).collect();
        let tiles = TERRITORY_TILES.max(TERRITORY_LENGTHS * snake.length());
        self.territory.share(&mut self.occupancy, cell, &heads, tiles);
        self.visits += self.occupancy.flood.reached().len() as u64;
        merit.own_room = self.territory.own.min(snake.length() + 2);
        for other in others {
            if other.head().distance(snake.head()) <= STRIKING_DISTANCE {
                let room = self.room(self.head(other), 0, other.length() + 1, Some(cell));
                if room <= other.length() {
                    merit.others_trapped += 1;
                }
            }
        }
        merit.nearness_to_food *= self.interest_in_food(world, others);
        merit.territory = self.territory.own as i64 - self.territory.others as i64;
    }

    /// 1 to go for the food, 0 to leave it, and -1 to back away from it.
    ///
    /// It leaves the only food to a snake that is nearer, until that has had time to take it. Two
    /// that are as near would keep each other from it for ever, so they then give way in turn.
    fn interest_in_food(&self, world: &World, others: &[&Snake]) -> i64 {
        let to_food = |snake| self.distances.from(self.head(snake)).unwrap_or(u32::MAX);
        let own = to_food(&world.snakes()[self.snake]);
        let nearest = others.iter().map(|other| to_food(other)).min().unwrap_or(u32::MAX);
        let size = world.board().size();
        let hunger = world.moves().saturating_sub(self.last_meal_move);
        let waits = hunger / u64::from(size.width + size.height);
        if waits > 0 {
            let has_the_turn = waits % world.rules().snakes() as u64 == self.snake as u64;
            let is_tied = own != u32::MAX && own.abs_diff(nearest) <= TIED_MOVES;
            return if is_tied && !has_the_turn { -1 } else { 1 };
        }
        let kinds = self.distances.objectives.iter().map(|objective| objective.kind);
        let to_fetch = kinds.filter(|kind| !matches!(kind, ItemKind::Star | ItemKind::Crate));
        let has_a_choice = to_fetch.count() + world.items_of(ItemKind::Crate).count() > 1;
        if has_a_choice || others.is_empty() || own < nearest { 1 } else { 0 }
    }

    /// Finds the way to its objectives round the snakes, as far out as this snake's head.
    fn measure_distances(&mut self, world: &World) {
        let mut objectives = objectives(&self.graph, world, self.snake, &mut self.visits);
        if self.strength == Strength::Easy && objectives.len() > 1 {
            objectives.retain(|objective| objective.kind != ItemKind::Star);
        }
        if objectives == self.distances.objectives && self.reuses_left > 0 {
            self.reuses_left -= 1;
            return;
        }
        self.saved = RivalState {
            moves: world.moves(),
            rolls: self.rolls,
            last_meal_move: self.last_meal_move,
        };
        let living = world.snakes().iter().filter(|snake| snake.is_alive());
        let heads: Vec<_> = living.map(|snake| self.head(snake)).collect();
        let head = self.head(&world.snakes()[self.snake]);
        let is_free = |cell| {
            self.occupancy.free_at(cell) <= 1
                || heads.contains(&cell)
                || world.occupant(self.graph.tile(cell)).is_none()
        };
        self.distances.objectives = objectives;
        self.visits += self.distances.measure(world, head, Extent::AsFarAsTheHead, is_free);
        self.reuses_left = self.distances.from(head).unwrap_or(0) / DISTANCE_A_REUSE;
    }

    /// A twist may do anything with a meal or a push, so such a move is tried out.
    fn room_after(&mut self, view: View, aim: &Aim, cell: usize) -> usize {
        let tails_stay = self.occupancy.tails_stay;
        // Enough for its whole body, with some to spare for food and for tiles it cannot use.
        let for_body = view.snakes()[self.snake].length() * 3 / 2 + 4;
        let enough = if tails_stay { Occupancy::MOST_ROOM } else { for_body };
        let is_twisted_meal = aim.grows && !tails_stay && !view.rules().twists.keep_routes();
        if is_twisted_meal || aim.pushes_to.is_some() {
            let mut game = view.imagine(0);
            if game.step(&one_turn(self.snake, aim.heading)).crash(self.snake).is_none() {
                self.occupancy.set_world(&game);
                let room = self.room(self.head(&game.snakes()[self.snake]), 0, enough, None);
                self.occupancy.set_world(&view);
                return room;
            }
        }
        self.room(cell, 1, enough, None)
    }

    fn room(&mut self, start: usize, moves: u32, enough: usize, avoid: Option<usize>) -> usize {
        let room = self.occupancy.room(start, moves, enough, avoid);
        self.visits += self.occupancy.flood.reached().len() as u64;
        room
    }

    fn head(&self, snake: &Snake) -> usize {
        self.graph.cell(snake.head())
    }
}
