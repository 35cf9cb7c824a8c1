//! Plans a route along the lanes to one food, by simulated annealing.
//!
//! It starts from the route that simply follows the tour, and only ever swaps that for another that
//! keeps to the lanes and misses the body. So the search decides how fast the snake wins, not
//! whether.
//!
//! A route costs its own moves, the moves that the next food is likely to take after it, and the
//! time for which it touches rings, which stands for all the foods after that. A move is *safe*
//! here if any pocket that it seals will open soon enough.

mod next_food;
mod request;
mod to_food;
mod trial;
mod walk;

use next_food::NextFood;
pub use request::RouteRequest;
use walk::{Style, Variation, Walker};

use crate::game::Rng;

/// The cost of one move. Costs are whole numbers, so that every machine plans alike.
const MOVE: u64 = 1000;
/// The cost of each move in the mean distance to the next food.
const NEXT_FOOD_COST: u64 = 2500;
/// The cost of touching one more ring for as long as the body lasts.
const RING_TIME_COST: u64 = 2600;
/// The cost of eating with no room ahead: more than any other route's.
const NO_ROOM_COST: u64 = 1 << 32;
/// How much dearer a route may be and still be adopted, at first. It falls to nothing.
const FIRST_TEMPERATURE: u64 = 6000;
/// The next food is slow to count, and one change seldom takes its cost below this share.
const LEAST_NEXT_FOOD_PERCENT: u64 = 80;

/// A longer sure route is not worth varying, and is kept only in case no other is found.
const LONGEST_FIRST_ROUTE: usize = 8000;
/// The search ends early after this many walks in a row find nothing new.
const MOST_REPEATS: u32 = 100;
const REMEMBERED_ROUTES: u32 = 1024;

/// How many fresh routes to judge before annealing, and how many walks that may take.
const FRESH_ROUTES: u32 = 24;
const FRESH_WALKS: u32 = 200;
/// No fresh route is sought that would take this many moves more than the best.
const MOST_LATENESS: usize = 8;
/// Until a route is found, the deadline is put back after this many walks, by more the later it is.
const WALKS_A_DEADLINE: u32 = 4;
const DELAY_AN_EXTRA_LAP: u32 = 8;
/// One variation in this many forks at the first move, and one in this many tries to be quicker.
const FIRST_FORK_ODDS: u32 = 4;
const QUICKER_ODDS: u32 = 3;
/// Once round a 2x2 block. Routes on regular lanes differ in length by multiples of this.
const LAP: u32 = 4;
/// A variation moves the deadline by up to 16 laps, and keeps its style for up to 128 moves.
const SHIFT_SCALES: u32 = 5;
const STYLE_SCALES: u32 = 8;

/// The tour must have free lanes ahead.
pub fn plan(request: &RouteRequest, rng: &mut Rng, visits: &mut u64) -> Vec<u32> {
    let walker = Walker::new(request);
    let mut search = Annealing {
        next_food: request.counts_next_food().then(|| NextFood::new(&walker.trial)),
        walker,
        budget: request.budget(),
        present: Cost::UNKNOWN,
        best: request.sure_route.to_vec(),
        best_cost: u64::MAX,
        judged: vec![KnownRoute::default(); REMEMBERED_ROUTES as usize],
        repeats: 0,
    };
    search.begin(request, rng);
    search.anneal(rng);
    *visits += search.visits();
    search.best
}

#[derive(Clone, Copy, Default)]
struct Cost {
    /// The route's moves and ring time, which are quick to count.
    own: u64,
    next_food: u64,
}

impl Cost {
    const UNKNOWN: Self = Self { own: u64::MAX / 2, next_food: 0 };

    fn total(self) -> u64 {
        self.own + self.next_food
    }
}

/// A route that has been seen before.
#[derive(Clone, Copy, Default)]
struct KnownRoute {
    hash: u32,
    /// `None` if it was too dear to count in full.
    cost: Option<Cost>,
}

struct Annealing<'a> {
    walker: Walker<'a>,
    next_food: Option<NextFood>,
    budget: u64,
    present: Cost,
    best: Vec<u32>,
    best_cost: u64,
    judged: Vec<KnownRoute>,
    /// Walks since the last that found a new route worth judging.
    repeats: u32,
}

impl Annealing<'_> {
    fn visits(&self) -> u64 {
        self.walker.visits + self.next_food.as_ref().map_or(0, |next_food| next_food.visits)
    }

    /// Judges the sure route, then a few direct ones, allowing them more time until one is safe.
    fn begin(&mut self, request: &RouteRequest, rng: &mut Rng) {
        let soonest = match &mut self.next_food {
            Some(next_food) => next_food.distance(&self.walker.trial, request.food()).max(1),
            None => self.walker.moves_round_body(),
        };
        let trial = &mut self.walker.trial;
        if request.sure_route.len() <= LONGEST_FIRST_ROUTE {
            for &lane in request.sure_route {
                trial.advance(if trial.exit(0) == lane { 0 } else { 1 });
            }
            self.judge(0);
        }
        let mut deadline = soonest;
        let mut found = 0;
        for attempt in 1..=FRESH_WALKS {
            let is_late = deadline as usize >= self.best.len() + MOST_LATENESS;
            if found == FRESH_ROUTES || is_late || self.visits() > self.budget {
                break;
            }
            let styled_moves = if attempt % 2 == 0 { u32::MAX } else { 0 };
            let afresh =
                Variation { fork: None, deadline, style: Style::random(rng), styled_moves };
            if self.walker.walk(afresh, rng) {
                self.judge(0);
                found += 1;
            }
            if attempt % WALKS_A_DEADLINE == 0 && found == 0 {
                deadline += LAP * (1 + (deadline - soonest) / DELAY_AN_EXTRA_LAP);
            }
        }
    }

    fn anneal(&mut self, rng: &mut Rng) {
        while !self.walker.route.is_empty()
            && self.visits() < self.budget
            && self.repeats < MOST_REPEATS
        {
            let temperature = FIRST_TEMPERATURE * (self.budget - self.visits()) / self.budget;
            let variation = self.variation(rng);
            self.repeats += 1;
            if self.walker.walk(variation, rng) {
                self.judge(rng.below(temperature as u32 + 1).into());
            }
        }
    }

    /// Mostly small changes, with a few of every larger scale.
    fn variation(&self, rng: &mut Rng) -> Variation {
        let moves = self.walker.route.len() as u32;
        let fork = if rng.below(FIRST_FORK_ODDS) == 0 { 0 } else { rng.below(moves) as usize };
        let shift = LAP * any_scale(SHIFT_SCALES, rng);
        let deadline = if rng.below(QUICKER_ODDS) == 0 {
            moves.saturating_sub(shift).max(1)
        } else {
            moves + shift
        };
        let style = Style::random(rng);
        Variation { fork: Some(fork), deadline, style, styled_moves: any_scale(STYLE_SCALES, rng) }
    }

    /// Adopts the walker's trial if it costs at most `slack` more than the present route.
    fn judge(&mut self, slack: u64) {
        let limit = self.present.total() + slack;
        let hash = self.walker.trial.hash();
        let slot = ((hash >> 16) % REMEMBERED_ROUTES) as usize;
        if self.judged[slot].hash != hash {
            self.judged[slot] = KnownRoute { hash, cost: self.cost(limit) };
        }
        let Some(cost) = self.judged[slot].cost.filter(|cost| cost.total() <= limit) else {
            return;
        };
        self.walker.adopt();
        self.present = cost;
        if cost.total() < self.best_cost {
            self.best_cost = cost.total();
            self.best = self.walker.trial.steps.iter().map(|step| step.lane).collect();
        }
    }

    fn cost(&mut self, limit: u64) -> Option<Cost> {
        let trial = &self.walker.trial;
        let mut own = MOVE * u64::from(trial.moves())
            + RING_TIME_COST * trial.ring_time() / u64::from(trial.length);
        let free = trial.free_after_meal();
        let least_next_food = self.present.next_food * LEAST_NEXT_FOOD_PERCENT / 100;
        if own + least_next_food <= limit && !trial.leaves_room(&mut self.walker.flood) {
            own += NO_ROOM_COST;
        }
        if own + least_next_food > limit {
            return None;
        }
        self.repeats = 0;
        let next_food = match &mut self.next_food {
            Some(next_food) if free > 0 => next_food,
            _ => return Some(Cost { own, next_food: 0 }),
        };
        let most = (limit - own).saturating_mul(free.into()) / NEXT_FOOD_COST;
        let total = next_food.total(trial, trial.moves() - 1, free, most);
        if total > most {
            return None;
        }
        Some(Cost { own, next_food: NEXT_FOOD_COST * total / u64::from(free) })
    }
}

/// A number up to a random one of the first `scales` powers of two.
fn any_scale(scales: u32, rng: &mut Rng) -> u32 {
    let most = 1 << rng.below(scales);
    rng.between(0, most)
}
