//! Plans a route along the streets to one food, by simulated annealing.
//!
//! It starts from the route that simply follows the tour, and only ever swaps that for another that
//! keeps to the streets and misses the body. So the search decides how fast the snake wins, not
//! whether.
//!
//! A route costs its own moves, the moves that the next food is likely to take after it, and its
//! sprawl, which stands for all the foods after that. A move is *safe* here if any pocket that it
//! seals will open soon enough.

mod guide;
mod outlook;
mod trial;
mod walk;

use outlook::Outlook;
use trial::ELBOW_ROOM;
use walk::{Style, Variation, Walker};

use super::streets::Streets;
use crate::game::Rng;

/// The cost of one move. Costs are whole numbers, so that every machine plans alike.
const MOVE: u64 = 1000;
/// The cost of each move in the mean distance to the next food.
const OUTLOOK_COST: u64 = 2500;
/// The cost of touching one more ring for as long as the body lasts.
const SPRAWL_COST: u64 = 2600;
/// The cost of eating with no elbow room: more than any other route's.
const CRAMP_COST: u64 = 1 << 32;
/// How much dearer a route may be and still be adopted, at first. It falls to nothing.
const HEAT: u64 = 6000;
/// The outlook is slow to count, and seldom falls below this share of what it was at one stroke.
const LEAST_OUTLOOK_PERCENT: u64 = 80;

/// The effort for one food grows with the board, up to a few milliseconds.
const VISITS_A_LANE: u64 = 135;
const MOST_VISITS: u64 = 200_000;
const LEAST_VISITS: u64 = 50_000;
/// With more lanes than this, that effort could count the outlook for only a few routes, so it is
/// left out.
const MOST_LANES_FOR_OUTLOOK: usize = 8000;
/// A longer sure route is not worth varying, and is kept only in case no other is found.
const LONGEST_FIRST_ROUTE: usize = 8000;
/// The search ends early after this many walks in a row find nothing new.
const MOST_REPEATS: u32 = 100;
const REMEMBERED_ROUTES: usize = 1024;

/// How many fresh routes to judge before annealing, and how many walks that may take.
const FRESH_ROUTES: u32 = 24;
const FRESH_WALKS: u32 = 200;
/// Once round a 2x2 block. Routes on regular streets differ in length by multiples of this.
const LAP: u32 = 4;
/// A variation moves the deadline by up to 16 laps, and keeps its style for up to 128 moves.
const SHIFT_SCALES: u32 = 5;
const STYLE_SCALES: u32 = 8;

/// A pocket may outlast the meal by this share of the snake's length, and of the free lanes.
const POCKET_LENGTH_PERCENT: u32 = 36;
const POCKET_FREE_PERCENT: u32 = 80;

/// Whether a route may leave free lanes sealed off at the moment of eating.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Pockets {
    /// For a snake that may have to leave the streets, which it does best from a full cycle.
    Never,
    /// Those that the tail will soon open. They make for straighter routes.
    Brief,
}

pub struct RouteRequest<'a> {
    pub streets: &'a Streets,
    /// Tail first, and shorter than the streets.
    pub body: &'a [u32],
    /// Along the tour, as far as the food.
    pub sure_route: &'a [u32],
    pub pockets: Pockets,
    /// Visits that this move has cost already.
    pub spent: u64,
}

impl RouteRequest<'_> {
    /// How many moves after the meal a pocket may stay sealed.
    fn leeway(&self) -> u32 {
        let length = self.body.len() as u32;
        let spare = (self.streets.lanes().len() as u32 - length).saturating_sub(ELBOW_ROOM + 1);
        // Only the outlook can tell what a pocket would cost.
        if self.pockets == Pockets::Never || !self.affords_outlook() {
            return 0;
        }
        (length * POCKET_LENGTH_PERCENT).min(spare * POCKET_FREE_PERCENT) / 100
    }

    fn affords_outlook(&self) -> bool {
        self.streets.lanes().len() <= MOST_LANES_FOR_OUTLOOK
    }

    fn budget(&self) -> u64 {
        let lanes = self.streets.lanes().len() as u64;
        if !self.affords_outlook() {
            // One guide, and then walks, which are slow on a board too large for the cache.
            return lanes + LEAST_VISITS;
        }
        (lanes * VISITS_A_LANE).min(MOST_VISITS.saturating_sub(self.spent).max(LEAST_VISITS))
    }

    fn food(&self) -> u32 {
        self.sure_route[self.sure_route.len() - 1]
    }
}

pub struct Plan {
    pub lanes: Vec<u32>,
    pub visits: u64,
}

pub fn plan(request: &RouteRequest, rng: &mut Rng) -> Plan {
    let walker = Walker::new(request);
    let mut search = Annealing {
        outlook: request.affords_outlook().then(|| Outlook::new(&walker.trial)),
        walker,
        budget: request.budget(),
        present: Cost::UNKNOWN,
        best: request.sure_route.to_vec(),
        best_cost: u64::MAX,
        judged: vec![KnownRoute::default(); REMEMBERED_ROUTES],
        repeats: 0,
    };
    search.begin(request, rng);
    search.anneal(rng);
    Plan { visits: search.visits(), lanes: search.best }
}

#[derive(Clone, Copy, Default)]
struct Cost {
    /// The route's moves and sprawl, which are quick to count.
    own: u64,
    outlook: u64,
}

impl Cost {
    const UNKNOWN: Self = Self { own: u64::MAX / 2, outlook: 0 };

    fn total(self) -> u64 {
        self.own + self.outlook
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
    outlook: Option<Outlook>,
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
        self.walker.visits + self.outlook.as_ref().map_or(0, |outlook| outlook.visits)
    }

    /// Judges the sure route, then a few direct ones, allowing them more time until one is safe.
    fn begin(&mut self, request: &RouteRequest, rng: &mut Rng) {
        let soonest = match &mut self.outlook {
            Some(outlook) => outlook.distance(&self.walker.trial, request.food()).max(1),
            None => self.walker.moves_round_body(),
        };
        let trial = &mut self.walker.trial;
        if request.sure_route.len() <= LONGEST_FIRST_ROUTE {
            for &lane in request.sure_route {
                trial.advance((trial.exit(0) != lane).into());
            }
            self.judge(0);
        }
        let (mut deadline, mut found) = (soonest, 0);
        for attempt in 1..=FRESH_WALKS {
            let is_late = deadline as usize >= self.best.len() + 8;
            if found == FRESH_ROUTES || is_late || self.visits() > self.budget {
                break;
            }
            let styled = if attempt % 2 == 0 { u32::MAX } else { 0 };
            let afresh = Variation { fork: None, deadline, style: Style::random(rng), styled };
            if self.walker.walk(afresh, rng).is_some() {
                self.judge(0);
                found += 1;
            }
            if attempt % 4 == 0 && found == 0 {
                deadline += LAP * (1 + (deadline - soonest) / 8);
            }
        }
    }

    fn anneal(&mut self, rng: &mut Rng) {
        while self.walker.route_moves() > 0
            && self.visits() < self.budget
            && self.repeats < MOST_REPEATS
        {
            let heat = HEAT * (self.budget - self.visits()) / self.budget;
            let variation = self.variation(rng);
            self.repeats += 1;
            if self.walker.walk(variation, rng).is_some() {
                self.judge(rng.below(heat as u32 + 1).into());
            }
        }
    }

    /// Mostly small changes, with a few of every larger scale.
    fn variation(&self, rng: &mut Rng) -> Variation {
        let moves = self.walker.route_moves();
        let fork = if rng.below(4) == 0 { 0 } else { rng.below(moves) as usize };
        let shift = LAP * any_scale(SHIFT_SCALES, rng);
        let deadline =
            if rng.below(3) == 0 { moves.saturating_sub(shift).max(1) } else { moves + shift };
        Variation {
            fork: Some(fork),
            deadline,
            style: Style::random(rng),
            styled: any_scale(STYLE_SCALES, rng),
        }
    }

    /// Adopts the walker's trial if it costs at most `slack` more than the present route.
    fn judge(&mut self, slack: u64) {
        let limit = self.present.total() + slack;
        let hash = self.walker.trial.hash();
        let slot = (hash >> 16) as usize % REMEMBERED_ROUTES;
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
            self.best = self.walker.trial.steps().iter().map(|step| step.lane).collect();
        }
    }

    fn cost(&mut self, limit: u64) -> Option<Cost> {
        let trial = &self.walker.trial;
        let mut own = MOVE * u64::from(trial.moves())
            + SPRAWL_COST * trial.sprawl() / u64::from(trial.length);
        let free = trial.free_after_meal();
        let least_outlook = self.present.outlook * LEAST_OUTLOOK_PERCENT / 100;
        if own + least_outlook <= limit && !trial.has_elbow_room() {
            own += CRAMP_COST;
        }
        if own + least_outlook > limit {
            return None;
        }
        self.repeats = 0;
        let Some(outlook) = self.outlook.as_mut().filter(|_| free > 0) else {
            return Some(Cost { own, outlook: 0 });
        };
        let most = (limit - own).saturating_mul(free.into()) / OUTLOOK_COST;
        let total = outlook.total(trial, trial.moves() - 1, free, most);
        (total <= most).then(|| Cost { own, outlook: OUTLOOK_COST * total / u64::from(free) })
    }
}

/// A number up to a random one of the first `scales` powers of two.
fn any_scale(scales: u32, rng: &mut Rng) -> u32 {
    let most = 1 << rng.below(scales);
    rng.between(0, most)
}
