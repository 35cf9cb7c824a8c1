//! A computer snake among others. Nothing is certain there, so it weighs each move afresh.

use super::objectives::{Coverage, Distances, Objective, disturbs, objectives};
use super::progress::meals;
use super::territory::Territory;
use super::traffic::{Flood, MOST_ROOM, Traffic};
use crate::ai::cycle::Graph;
use crate::game::{Aim, Cause, Heading, ItemKind, Rng, Snake, View, World, one_turn};

/// The easy rival forgets the food on one move in this many.
const DAYDREAM_ODDS: u32 = 6;
/// The medium rival overlooks the other snakes' heads on one move in this many.
const LAPSE_ODDS: u32 = 8;
/// How many tiles the hard rival shares out between itself and the others.
const TERRITORY_TILES: usize = 700;
/// It tries to shut in a snake whose head is this near.
const STRIKING_DISTANCE: u32 = 6;
/// Two snakes are level in a race if one leads by no more than this.
const LEVEL_MOVES: u32 = 2;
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
    is_harmless: bool,
    /// Higher nearer the food.
    food_requirement: i64,
    territory: i64,
    straight: bool,
    luck: u32,
}

#[derive(Clone, Debug)]
pub struct Rival {
    snake: usize,
    strength: Strength,
    rng: Rng,
    graph: Graph,
    traffic: Traffic,
    /// Distances to the food, renewed more often as it gets nearer.
    distances: Distances,
    distances_last: u32,
    /// Everybody's meals, and the move on which they were last seen to change.
    last_meal: (u32, u64),
    flood: Flood,
    territory: Territory,
    visits: u64,
}

impl Rival {
    pub fn new(view: View, snake: usize, strength: Strength, seed: u64) -> Self {
        let graph = Graph::of(view.board());
        Self {
            snake,
            strength,
            // Rivals that are given one seed still differ, from each other and from the food.
            rng: Rng::new(Rng::new(seed).word().wrapping_add(snake as u64)),
            traffic: Traffic::new(&graph),
            distances: Distances::new(&graph),
            distances_last: 0,
            last_meal: (meals(&view), view.moves()),
            flood: Flood::new(&graph),
            territory: Territory::new(&graph),
            visits: 0,
            graph,
        }
    }

    pub fn choose(&mut self, view: View) -> Heading {
        let snake = &view.snakes()[self.snake];
        if !snake.is_alive() {
            return snake.heading();
        }
        if meals(&view) != self.last_meal.0 {
            self.last_meal = (meals(&view), view.moves());
        }
        self.traffic.watch(&self.graph, &view);
        self.visits += self.traffic.covered() as u64;
        self.measure(&view);
        let alert = match self.strength {
            Strength::Easy => self.rng.below(DAYDREAM_ODDS) != 0,
            Strength::Medium => self.rng.below(LAPSE_ODDS) != 0,
            Strength::Hard => true,
        };
        let weigh = |heading| Some((self.weigh(view, heading, alert)?, heading));
        let best = Heading::ALL.into_iter().filter_map(weigh).max_by_key(|&(merit, _)| merit);
        best.map_or(snake.heading(), |(_, heading)| heading)
    }

    /// Tiles visited by all its searches so far.
    pub(super) fn visits(&self) -> u64 {
        self.visits + self.territory.visits()
    }

    /// `None` for a move that crashes, whatever the others do.
    fn aim(&self, world: &World, heading: Heading) -> Option<Aim> {
        let aim = world.plan(&one_turn(self.snake, heading))[self.snake];
        let cell = self.graph.cell(aim.tile?);
        let is_open = if world.is_contest() {
            let hits_wall = aim.crash.is_some_and(|crash| crash.cause == Cause::Wall);
            !hits_wall && (self.traffic.clears(cell) <= 1 || aim.pushes_to.is_some())
        } else {
            aim.arrival().is_some()
        };
        (is_open && world.snakes()[self.snake].can_face(heading)).then_some(aim)
    }

    fn weigh(&mut self, view: View, heading: Heading, alert: bool) -> Option<Merit> {
        let snake = &view.snakes()[self.snake];
        let aim = self.aim(&view, heading)?;
        let cell = self.graph.cell(aim.tile?);
        let pushed =
            aim.pushes_to.and_then(|_| self.distances.after_push(self.head(snake), heading));
        let to_food = pushed.or(self.distances.from(self.graph.cell(aim.via.or(aim.tile)?)));
        let hungry = alert || self.strength != Strength::Easy;
        let mut merit = Merit {
            is_harmless: to_food.is_some() || !disturbs(&view, &aim),
            food_requirement: -i64::from(hungry) * to_food.map_or(FAR, i64::from),
            straight: hungry && heading == snake.heading(),
            luck: self.rng.below(u32::MAX),
            ..Merit::default()
        };
        if self.strength == Strength::Easy {
            return Some(merit);
        }
        merit.room = self.room_after(view, &aim, cell);
        let is_other = |&(number, other): &(usize, &Snake)| {
            view.seat_of(number) != self.snake && other.is_alive()
        };
        let others = view.snakes().iter().enumerate().filter(is_other);
        let others: Vec<_> = others.map(|(_, other)| other).collect();
        // Another snake's tail stays where it is if that snake eats or crashes.
        let meets = |other: &&Snake| {
            [other.tail(), other.head()].contains(&self.graph.tile(cell))
                || self.graph.neighbours(self.head(other)).any(|next| next == cell)
        };
        merit.no_head_on =
            alert && !others.iter().any(meets) && !self.may_meet_by_a_twist(&view, &aim);
        if self.strength == Strength::Hard {
            self.weigh_contest(&view, &others, cell, &mut merit);
        }
        Some(merit)
    }

    /// Whether another head could jump to where this move goes, or get in the way of its crate.
    fn may_meet_by_a_twist(&self, world: &World, aim: &Aim) -> bool {
        let needed = [aim.tile, aim.via, aim.pushes_to];
        let meets = |(other, heading)| {
            let theirs = world.plan(&one_turn(other, heading))[other];
            [theirs.tile, theirs.via].iter().any(|tile| tile.is_some() && needed.contains(tile))
        };
        let others = (0..world.rules().snakes()).filter(|&other| other != self.snake);
        (aim.pushes_to.is_some() || !world.rules().twists.keep_routes())
            && others.flat_map(|other| Heading::ALL.map(|heading| (other, heading))).any(meets)
    }

    fn weigh_contest(&mut self, world: &World, others: &[&Snake], cell: usize, merit: &mut Merit) {
        let snake = &world.snakes()[self.snake];
        let heads: Vec<_> = others.iter().map(|other| self.head(other)).collect();
        let tiles = TERRITORY_TILES.max(3 * snake.length());
        let territory = self.territory.share(&self.graph, &self.traffic, cell, &heads, tiles);
        merit.own_room = territory.own.min(snake.length() + 2);
        for other in others {
            if other.head().distance(snake.head()) <= STRIKING_DISTANCE {
                let room = self.room(self.head(other), 0, other.length() + 1, Some(cell));
                merit.others_trapped += usize::from(room <= other.length());
            }
        }
        merit.food_requirement *= self.keenness(world, others);
        merit.territory = territory.own as i64 - territory.others as i64;
    }

    /// 1 to go for the food, 0 to leave it, and -1 to back away from it.
    ///
    /// It leaves the only food to a snake that is nearer, until that has had time to take it. Two
    /// that are as near would keep each other from it for ever, so they then give way in turn.
    fn keenness(&self, world: &World, others: &[&Snake]) -> i64 {
        let to_food = |snake| self.distances.from(self.head(snake)).unwrap_or(u32::MAX);
        let own = to_food(&world.snakes()[self.snake]);
        let nearest = others.iter().map(|other| to_food(other)).min().unwrap_or(u32::MAX);
        let size = world.board().size();
        let waits =
            world.moves().saturating_sub(self.last_meal.1) / u64::from(size.width + size.height);
        if waits > 0 {
            let has_the_turn = waits as usize % world.rules().snakes() == self.snake;
            let is_level = own != u32::MAX && own.abs_diff(nearest) <= LEVEL_MOVES;
            return if is_level && !has_the_turn { -1 } else { 1 };
        }
        let is_fetched = |it: &&Objective| !matches!(it.kind, ItemKind::Star | ItemKind::Crate);
        let to_fetch = self.distances.objectives().iter().filter(is_fetched).count();
        let has_a_choice = to_fetch + world.items_of(ItemKind::Crate).count() > 1;
        i64::from(has_a_choice || others.is_empty() || own < nearest)
    }

    /// Finds the way to its objectives round the snakes, as far out as this snake's head.
    fn measure(&mut self, world: &World) {
        let mut objectives = objectives(&self.graph, world, self.snake, &mut self.visits);
        if self.strength == Strength::Easy && objectives.len() > 1 {
            objectives.retain(|objective| objective.kind != ItemKind::Star);
        }
        if objectives == self.distances.objectives() && self.distances_last > 0 {
            self.distances_last -= 1;
            return;
        }
        let living = world.snakes().iter().filter(|snake| snake.is_alive());
        let heads: Vec<_> = living.map(|snake| self.head(snake)).collect();
        let head = self.head(&world.snakes()[self.snake]);
        let is_clear = |cell| {
            self.traffic.clears(cell) <= 1
                || heads.contains(&cell)
                || world.occupant(self.graph.tile(cell)).is_none()
        };
        let coverage = (head, Coverage::AsFarAsTheHead);
        self.visits += self.distances.measure(&self.graph, world, objectives, coverage, is_clear);
        self.distances_last = self.distances.from(head).unwrap_or(0) / 16;
    }

    /// A twist may do anything with a meal or a push, so such a move is tried out.
    fn room_after(&mut self, view: View, aim: &Aim, cell: usize) -> usize {
        let enough = self.room_needed(&view.snakes()[self.snake]);
        let is_twisted_meal =
            aim.grows && !self.traffic.tails_stay() && !view.rules().twists.keep_routes();
        if !is_twisted_meal && aim.pushes_to.is_none() {
            return self.room(cell, 1, enough, None);
        }
        let mut game = view.imagine(0);
        if game.step(&one_turn(self.snake, aim.heading)).crash(self.snake).is_some() {
            return self.room(cell, 1, enough, None);
        }
        self.traffic.watch(&self.graph, &game);
        let room = self.room(self.head(&game.snakes()[self.snake]), 0, enough, None);
        self.traffic.watch(&self.graph, &view);
        room
    }

    /// Enough for its whole body, with some to spare for food and for tiles it cannot use.
    fn room_needed(&self, snake: &Snake) -> usize {
        if self.traffic.tails_stay() { MOST_ROOM } else { snake.length() * 3 / 2 + 4 }
    }

    fn room(&mut self, start: usize, moves: u32, enough: usize, shut: Option<usize>) -> usize {
        let is_clear = |cell, moves| self.traffic.clears(cell) <= moves && Some(cell) != shut;
        let room = self.flood.room(&self.graph, (start, moves), enough, is_clear);
        self.visits += self.flood.reached() as u64;
        room
    }

    fn head(&self, snake: &Snake) -> usize {
        self.graph.cell(snake.head())
    }
}
