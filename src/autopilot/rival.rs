//! A computer snake among others. Nothing is certain there, so it weighs each move afresh.

use super::errands::{Distances, Extent, disturbs, errands};
use super::patience::meals;
use super::traffic::{Flood, Traffic};
use crate::cycle::Graph;
use crate::game::{Aim, Cause, Heading, ItemKind, Rng, Snake, Turns, View, World};

/// The easy rival forgets the food on one move in this many.
const DAYDREAM_ODDS: u32 = 6;
/// The medium rival overlooks the other snakes' heads on one move in this many.
const LAPSE_ODDS: u32 = 8;
/// How many tiles the hard rival shares out between itself and the others.
const TERRITORY_TILES: usize = 700;
/// It tries to shut in a snake whose head is this near.
const STRIKING_DISTANCE: u32 = 6;
/// Where tails stay, all room counts, up to this many tiles.
const MOST_ROOM: usize = 1000;
/// Farther than any errand.
const FAR: i64 = 1 << 32;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Strength {
    /// Heads for the food and looks one move ahead.
    Easy,
    /// Also keeps out of spaces too small for it, and usually out of head-ons.
    Medium,
    /// Never risks a head-on by choice, leaves food to a snake that is nearer and after it, and cuts others off.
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
    /// It takes no poison and pushes no crate astray.
    is_harmless: bool,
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
    distances: Distances,
    distances_last: u32,
    /// Everybody's meals, and the move on which they were last seen to change.
    last_meal: (u32, u64),
    flood: Flood,
    is_own: Vec<bool>,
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
            is_own: vec![false; graph.cells()],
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
        self.visits
    }

    /// `None` for a move that crashes, whatever the others do.
    fn aim(&self, world: &World, heading: Heading) -> Option<Aim> {
        let aim = world.plan(&turn(self.snake, heading))[self.snake];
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
            appetite: -i64::from(hungry) * to_food.map_or(FAR, i64::from),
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
        merit.no_head_on = alert && !others.iter().any(meets);
        if self.strength == Strength::Hard {
            self.weigh_contest(&view, &others, cell, &mut merit);
        }
        Some(merit)
    }

    fn weigh_contest(&mut self, world: &World, others: &[&Snake], cell: usize, merit: &mut Merit) {
        let snake = &world.snakes()[self.snake];
        let territory = self.territory(cell, others, TERRITORY_TILES.max(3 * snake.length()));
        merit.own_room = territory.own.min(snake.length() + 2);
        for other in others {
            if other.head().distance(snake.head()) <= STRIKING_DISTANCE {
                let room = self.room(self.head(other), 0, other.length() + 1, Some(cell));
                merit.others_trapped += usize::from(room <= other.length());
            }
        }
        merit.appetite *= i64::from(self.is_in_the_race(world, others));
        merit.territory = territory.own as i64 - territory.others as i64;
    }

    /// It leaves the only food to a snake that is nearer, until that has had time to take it.
    fn is_in_the_race(&self, world: &World, others: &[&Snake]) -> bool {
        let to_food = |snake| self.distances.from(self.head(snake)).unwrap_or(u32::MAX);
        let (own, size) = (to_food(&world.snakes()[self.snake]), world.board().size());
        let errands = self.distances.errands().iter().filter(|it| it.kind != ItemKind::Star);
        errands.count() > 1
            || world.moves().saturating_sub(self.last_meal.1) > u64::from(size.width + size.height)
            || others.iter().all(|other| own < to_food(other))
    }

    /// Finds the way to its errands round the snakes, as far out as this snake's head.
    fn measure(&mut self, world: &World) {
        let mut errands = errands(&self.graph, world, self.snake, &mut self.visits);
        if self.strength == Strength::Easy && errands.len() > 1 {
            errands.retain(|errand| errand.kind != ItemKind::Star);
        }
        if errands == self.distances.errands() && self.distances_last > 0 {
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
        let extent = (head, Extent::AsFarAsTheHead);
        self.visits += self.distances.measure(&self.graph, world, errands, extent, is_clear);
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
        if game.step(&turn(self.snake, aim.heading)).crash(self.snake).is_some() {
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

fn turn(snake: usize, heading: Heading) -> Turns {
    std::array::from_fn(|seat| (seat == snake).then_some(heading))
}
