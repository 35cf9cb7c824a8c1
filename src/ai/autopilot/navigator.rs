//! Decides, whenever a route runs out, what kind of route comes next.
//!
//! The first choice is the home streets, laid along the floor's longest cycle. Where that covers
//! the floor and the snake starts on it, nothing else is ever needed. The rest is for food that the
//! cycle misses and for a body that lies across the streets: merging back onto them, a detour along
//! another cycle, a raid with no cycle at all, or waiting for the body to move out of the way.

use super::merge::Merge;
use super::planner::{self, Pockets, RouteRequest};
use super::raid::{PathFinder, after_meal};
use super::streets::{EulerTour, Streets};
use crate::ai::cycle::{CycleFinder, Demand, Effort, Graph, Links};
use crate::game::{Heading, Rng, World};

/// For the home cycle. With less than random terrain is made with, it could miss the cycle there.
pub const THOROUGH: Effort = Effort { rounds: 24, visits: 1_200_000 };
/// For a cycle through the snake as it lies.
const QUICK: Effort = Effort { rounds: 4, visits: 40_000 };
/// On a board of more cells, even that search takes longer than a frame, so it is never made.
const MOST_CELLS_TO_SEARCH: usize = 100 * 100;
/// After going hungry for this many laps of the longest cycle, any safe way to the food will do.
const FUSSY_LAPS: usize = 2;
/// A snake that covers less than one tile in this many has no packing to lose by a raid.
const SHORT_ONE_IN: usize = 4;
/// A hungry snake keeps the cells round the food clear, so that it has room to go in and come out.
/// The clearing doubles with each lap, starts small again after a few, and leaves some cells spare.
const FIRST_CLEARING: usize = 8;
const CLEARING_SIZES: usize = 4;
const CLEARING_PERCENT: usize = 60;
/// Waits grow by one move in this many of hunger, so that hopeless food costs little thought.
const BACKOFF: usize = 48;

/// What the navigator sees of a game with one snake.
pub struct Position {
    /// Tail first.
    pub body: Vec<usize>,
    pub food: usize,
    pub special: Option<usize>,
    /// Whether eating the food wins, whatever could follow.
    pub last_meal: bool,
    /// Moves since the last meal.
    pub hunger: usize,
}

#[derive(Clone, Debug)]
pub struct Navigator {
    floor: CycleFinder,
    /// Along the longest cycle, in each direction.
    home: [Streets; 2],
    home_links: Links,
    /// The last cycle that the body was seen to lie on.
    known: Vec<usize>,
    /// Cells between two walls, where a cycle can pass only once.
    doors: Vec<usize>,
    /// How to get away after the raid that is under way or just over.
    escape: Vec<usize>,
    /// Whether the home streets reach every tile, so that there is never a need to leave them.
    serves_all: bool,
    /// Whether the route under way only goes round a refuge.
    is_circling: bool,
    paths: PathFinder,
    rng: Rng,
    visits: u64,
}

impl Navigator {
    pub fn new(world: &World) -> Self {
        let floor = CycleFinder::containing(Graph::of(world.board()), world.snakes()[0].head());
        let mut cycle = floor.longest_cycle(THOROUGH);
        let forward = Streets::along(&floor, &cycle);
        cycle.reverse();
        let is_served = |&cell: &usize| forward.lane_at(cell).is_some();
        let serves_all = floor.region().cells().iter().all(is_served);
        Self {
            home: [forward, Streets::along(&floor, &cycle)],
            home_links: Links::none(floor.graph()).with_cycle(floor.graph(), &cycle),
            doors: floor
                .region()
                .cells()
                .iter()
                .copied()
                .filter(|&cell| is_door(floor.graph(), cell))
                .collect(),
            escape: Vec::new(),
            known: Vec::new(),
            serves_all,
            is_circling: false,
            paths: PathFinder::new(floor.graph()),
            rng: Rng::new(0),
            visits: 0,
            floor,
        }
    }

    pub fn floor_tiles(&self) -> usize {
        self.floor.region().cells().len()
    }

    /// Whether the home streets lead to `cell`.
    pub fn serves(&self, cell: usize) -> bool {
        self.home[0].lane_at(cell).is_some()
    }

    pub fn visits(&self) -> u64 {
        self.visits + self.paths.visits
    }

    /// The cells to move through next. They end at the food, or where it is worth thinking again.
    /// `None` if it sees no way to survive.
    pub fn route(&mut self, position: &Position) -> Option<Vec<usize>> {
        let escape = std::mem::take(&mut self.escape);
        self.is_circling = false;
        self.by_home(position)
            .or_else(|| position.last_meal.then(|| self.way_to_food(position))?)
            .or_else(|| self.serves_all.then(|| self.merge(position))?)
            .or_else(|| self.by_detour(position))
            .or_else(|| self.raid(position))
            .or_else(|| self.wait(position))
            .or_else(|| (position.hunger == 0 && !escape.is_empty()).then_some(escape))
    }

    /// A route to the food that is as safe as the long one under way.
    pub fn shortcut(&mut self, position: &Position) -> Option<Vec<usize>> {
        let by_home = self.by_home(position).filter(|route| route.last() == Some(&position.food));
        by_home.or_else(|| self.is_circling.then(|| self.raid(position))?)
    }

    fn longest(&self) -> usize {
        self.home[0].lanes().len()
    }

    fn is_vast(&self) -> bool {
        self.floor.graph().cells() > MOST_CELLS_TO_SEARCH
    }

    fn by_home(&mut self, position: &Position) -> Option<Vec<usize>> {
        self.visits += (position.body.len() + self.longest()) as u64;
        let lie =
            self.home.iter().find_map(|streets| BodyOnStreets::on(streets, &position.body))?;
        if !self.serves_all {
            self.known = lie.cycle(position);
        }
        let pockets = if self.serves_all { Pockets::Brief } else { Pockets::Never };
        lie.route_to_food(position, pockets, 0, &mut self.rng, &mut self.visits)
    }

    fn merge(&mut self, position: &Position) -> Option<Vec<usize>> {
        let (graph, body) = (self.floor.graph(), &position.body[..]);
        let foods: Vec<_> = position.special.into_iter().chain([position.food]).collect();
        let merges = self.home.iter().map(|streets| Merge { graph, streets, body, foods: &foods });
        merges.filter_map(|merge| merge.way(&mut self.rng, &mut self.visits)).min_by_key(Vec::len)
    }

    fn by_detour(&mut self, position: &Position) -> Option<Vec<usize>> {
        let before = self.visits();
        let cycle = self.cycle_through(&position.body, Some(position.food), &[]);
        if cycle.len() < self.shortest_tolerable(position) {
            return None;
        }
        let streets = Streets::along(&self.floor, &cycle);
        self.visits += 3 * cycle.len() as u64;
        self.known = cycle;
        let lie = BodyOnStreets::on(&streets, &position.body)?;
        let spent = self.visits() - before;
        lie.route_to_food(position, Pockets::Never, spent, &mut self.rng, &mut self.visits)
    }

    /// A short cycle leaves tiles out that may never be won back. That matters more as the floor
    /// fills, and less as the snake starves.
    fn shortest_tolerable(&self, position: &Position) -> usize {
        let (length, longest) = (position.body.len() as u64, self.longest().max(1) as u64);
        let (spare, fussy) = (longest.saturating_sub(length), FUSSY_LAPS as u64 * longest);
        let loss = spare * spare / longest / 2 + spare * position.hunger as u64 / fussy;
        longest.saturating_sub(loss).max(length + 1) as usize
    }

    fn raid(&mut self, position: &Position) -> Option<Vec<usize>> {
        let is_short = position.body.len() * SHORT_ONE_IN <= self.longest();
        // On a vast board there is no detour to wait for.
        if !is_short && !self.is_vast() && position.hunger < FUSSY_LAPS * self.longest() {
            return None;
        }
        let way = self.way_to_food(position)?;
        let body = after_meal(&position.body, &way);
        self.escape = self.refuge(&body, None)?;
        Some(way)
    }

    /// Moves on a little, along the longest cycle that it can find.
    fn wait(&mut self, position: &Position) -> Option<Vec<usize>> {
        let Position { body, food, hunger, .. } = position;
        let clearing = self.clearing(position);
        let cycle = self.cycle_through(body, None, &clearing);
        let keeps_clear =
            cycle.len() > body.len() && self.known.iter().any(|cell| clearing.contains(cell));
        if keeps_clear || cycle.len() >= self.known.len() || head_on(&self.known, body).is_none() {
            self.known = cycle;
        }
        let spare = self.longest().saturating_sub(body.len());
        let most = (spare / 4).clamp(2, 4 + self.longest() / 50) + hunger / BACKOFF;
        let pause = self.rng.between(1, most as u32) as usize;
        if let Some(head) = head_on(&self.known, body) {
            return Some(self.known.iter().cycle().skip(head + 1).take(pause).copied().collect());
        }
        self.merge(position).or_else(|| {
            // A refuge is followed to its end, since a search from halfway may not find it again.
            self.is_circling = true;
            [Some(*food), None].into_iter().find_map(|avoid| self.refuge(body, avoid))
        })
    }

    /// The free cells round the food that a wait should leave alone.
    fn clearing(&mut self, position: &Position) -> Vec<usize> {
        let Position { body, food, hunger, .. } = position;
        let Some(starved) = hunger.checked_sub(self.longest() / 2) else { return Vec::new() };
        let laps = starved / self.longest().max(1);
        let spare = self.longest().saturating_sub(body.len());
        let cells = (FIRST_CLEARING << (laps % CLEARING_SIZES)).min(spare * CLEARING_PERCENT / 100);
        self.paths.free_around(self.floor.graph(), body, *food, cells)
    }

    /// A way onto a loop that is long enough for the body.
    fn refuge(&mut self, body: &[usize], avoid: Option<usize>) -> Option<Vec<usize>> {
        self.paths.lap(self.floor.graph(), body, avoid).or_else(|| {
            (!self.is_vast()).then_some(())?;
            // Its own track is out of reach, as it is just inside a door, so it needs a new one.
            let (behind, path) = body.split_at(body.len().saturating_sub(2));
            let avoid: Vec<_> = behind.iter().copied().chain(avoid).collect();
            let demand = Demand { path, stop: None, avoid: &avoid, like: &self.home_links };
            let found = self.floor.cycle(&demand, QUICK, &mut self.rng);
            self.visits += 2 * found.visits as u64;
            let ahead = found.cycle.iter().cycle().skip(path.len()).take(body.len());
            (found.cycle.len() > body.len()).then(|| ahead.copied().collect())
        })
    }

    fn way_to_food(&mut self, position: &Position) -> Option<Vec<usize>> {
        self.paths.way_to(self.floor.graph(), &position.body, position.food, position.special)
    }

    /// Tries one of three starting points at random. The home cycle leads back to regular streets,
    /// the known cycle keeps what has been won, and a bare circuit finds a new way through doors.
    fn cycle_through(
        &mut self,
        body: &[usize],
        stop: Option<usize>,
        avoid: &[usize],
    ) -> Vec<usize> {
        if self.is_vast() {
            return Vec::new();
        }
        let graph = self.floor.graph();
        let outline = match self.rng.below(3) {
            0 => Vec::new(),
            1 => self.known.clone(),
            _ => self.paths.circuit(graph, body, stop).unwrap_or_default(),
        };
        let like = self.home_links.clone().with_cycle(graph, &outline);
        // Using one more door would break the outline into separate loops.
        let mut is_shut = vec![!outline.is_empty(); graph.cells()];
        outline.iter().chain(body).chain(&stop).for_each(|&cell| is_shut[cell] = false);
        let shut = self.doors.iter().filter(|&&door| is_shut[door]);
        let shut: Vec<_> = shut.chain(avoid).copied().collect();
        let demand = Demand { path: body, stop, avoid: &shut, like: &like };
        let found = self.floor.cycle(&demand, QUICK, &mut self.rng);
        self.visits += 2 * found.visits as u64;
        found.cycle
    }
}

fn is_door(graph: &Graph, cell: usize) -> bool {
    let is_wall = |heading| graph.step(cell, heading).is_none();
    [Heading::Right, Heading::Down]
        .into_iter()
        .any(|side| is_wall(side) && is_wall(side.opposite()))
}

/// Where the head is on a cycle, if the whole body lies along it.
fn head_on(cycle: &[usize], body: &[usize]) -> Option<usize> {
    let tail = cycle.iter().position(|cell| Some(cell) == body.first())?;
    let along = cycle.iter().cycle().skip(tail).take(body.len());
    along.eq(body).then_some((tail + body.len() - 1) % cycle.len())
}

/// A body on some streets, and its way round them.
struct BodyOnStreets<'a> {
    streets: &'a Streets,
    body: Vec<u32>,
    tour: EulerTour,
}

impl<'a> BodyOnStreets<'a> {
    fn on(streets: &'a Streets, body: &[usize]) -> Option<Self> {
        let body = streets.lanes_under(body)?;
        Some(Self { streets, tour: streets.tour(&body), body })
    }

    fn cells(&self, lanes: &[u32]) -> Vec<usize> {
        lanes.iter().map(|&lane| self.streets.cell(lane)).collect()
    }

    /// The free cells ahead, then the body.
    fn cycle(&self, position: &Position) -> Vec<usize> {
        let mut cycle = self.cells(&self.tour.lanes[..self.tour.ahead]);
        cycle.extend(&position.body);
        cycle
    }

    fn route_to_food(
        &self,
        position: &Position,
        pockets: Pockets,
        spent: u64,
        rng: &mut Rng,
        visits: &mut u64,
    ) -> Option<Vec<usize>> {
        let Self { streets, body, tour } = self;
        let food = streets.lane_at(position.food)?;
        let sure_route = &tour.lanes[..=tour.lanes.iter().position(|&lane| lane == food)?];
        let mut route = if tour.ahead > 0 {
            let plan =
                planner::plan(&RouteRequest { streets, body, sure_route, pockets, spent }, rng);
            *visits += plan.visits;
            self.cells(&plan.lanes)
        } else if body.len() < tour.lanes.len() {
            // Every free lane is in a pocket, and the tail leads to one.
            return Some(vec![position.body[0]]);
        } else if position.last_meal {
            self.cells(sure_route)
        } else {
            return None;
        };
        // The food may be on a tile that stands in for the last lane.
        *route.last_mut()? = position.food;
        Some(route)
    }
}
