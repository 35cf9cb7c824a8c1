//! Decides, whenever a route runs out, what kind of route comes next.
//!
//! The first choice is the home network, laid along the floor's longest cycle. Where that covers
//! the floor and the snake starts on it, nothing else is ever needed. The rest is for food that the
//! cycle misses and for a body that lies across the lanes: merging back onto them, a detour along
//! another cycle, a direct route with no cycle at all, or waiting for the body to move away.

use super::merge::Merge;
use super::network::Network;
use super::paths::{PathFinder, Way};
use super::planner::{self, RouteRequest};
use crate::ai::cycle::{CycleFinder, CycleRequest, Effort, Links};
use crate::ai::grid::Graph;
use crate::game::{Heading, Rng, World};

/// For the home cycle. With less than random terrain is made with, it could miss the cycle there.
pub const THOROUGH: Effort = Effort { rounds: 24, visits: 1_200_000 };
/// For a cycle through the snake as it lies.
const QUICK: Effort = Effort { rounds: 4, visits: 40_000 };
/// On a board of more cells, even that search takes longer than a frame, so it is never made.
const MOST_CELLS_TO_SEARCH: usize = 100 * 100;
/// After going hungry for this many laps of the longest cycle, any safe way to the food will do.
const CAUTIOUS_LAPS: usize = 2;
/// A snake that covers less than one tile in this many has no packing to lose by a direct route.
const SHORT_ONE_IN: usize = 4;
/// A hungry snake keeps the cells round the food clear, so that it has room to go in and come out.
/// That area doubles with each lap, starts small again after a few, and leaves some cells spare.
const FIRST_KEPT_FREE: usize = 8;
const KEPT_FREE_SIZES: usize = 4;
const KEPT_FREE_PERCENT: usize = 60;
/// The limit of a wait, in moves. It is short on a full board, where chances soon pass, and longer
/// on a large one, where thinking is slow.
const SHORT_WAIT: usize = 2;
const SPARE_TILES_A_WAITING_MOVE: usize = 4;
const WAIT_ON_ANY_FLOOR: usize = 4;
const TILES_A_WAITING_MOVE: usize = 50;
/// Waits grow by one move in this many of hunger, so that hopeless food costs little thought.
const BACKOFF: usize = 48;

/// What the navigator sees of a game with one snake.
pub struct Situation {
    /// Tail first.
    pub body: Vec<usize>,
    pub food: usize,
    pub star: Option<usize>,
    /// Whether eating the food wins, whatever could follow.
    pub last_meal: bool,
    /// Moves since the last meal.
    pub hunger: usize,
}

#[derive(Clone, Debug)]
pub struct Navigator {
    floor: CycleFinder,
    /// Along the longest cycle, in each direction.
    home: [Network; 2],
    home_links: Links,
    /// The last cycle that the body was seen to lie on.
    known: Vec<usize>,
    /// Cells between two walls, where a cycle can pass only once.
    doorways: Vec<usize>,
    /// How to get away after the direct route that is under way or just over.
    escape: Vec<usize>,
    /// Whether the home lanes reach every tile, so that there is never a need to leave them.
    serves_all: bool,
    /// Whether the route under way only goes round a safe loop.
    is_circling: bool,
    paths: PathFinder,
    rng: Rng,
    visits: u64,
}

impl Navigator {
    pub fn new(world: &World) -> Self {
        let floor = CycleFinder::containing(Graph::of(world.board()), world.snakes()[0].head());
        let mut cycle = floor.longest_cycle(THOROUGH);
        let forward = Network::along(&floor, &cycle);
        cycle.reverse();
        let is_served = |&cell: &usize| forward.lane_at(cell).is_some();
        let serves_all = floor.region.cells().iter().all(is_served);
        let mut doorways = floor.region.cells().to_vec();
        doorways.retain(|&cell| is_doorway(&floor.graph, cell));
        Self {
            home: [forward, Network::along(&floor, &cycle)],
            home_links: Links::none(&floor.graph).with_cycle(&floor.graph, &cycle),
            doorways,
            escape: Vec::new(),
            known: Vec::new(),
            serves_all,
            is_circling: false,
            paths: PathFinder::new(&floor.graph),
            rng: Rng::new(0),
            visits: 0,
            floor,
        }
    }

    pub fn floor_tiles(&self) -> usize {
        self.floor.region.cells().len()
    }

    /// Whether the home lanes lead to `cell`.
    pub fn serves(&self, cell: usize) -> bool {
        self.home[0].lane_at(cell).is_some()
    }

    pub fn visits(&self) -> u64 {
        self.visits + self.paths.visits
    }

    /// The cells to move through next. They end at the food, or where it is worth thinking again.
    /// `None` if it sees no way to survive.
    pub fn route(&mut self, situation: &Situation) -> Option<Way> {
        let escape = std::mem::take(&mut self.escape);
        self.is_circling = false;
        let mut route = self.by_home(situation);
        if route.is_none() && situation.last_meal {
            route = self.paths.way_to(&situation.body, situation.food, situation.star);
        }
        if route.is_none() && self.serves_all {
            route = self.merge(situation);
        }
        route = route
            .or_else(|| self.by_detour(situation))
            .or_else(|| self.by_direct_route(situation))
            .or_else(|| self.wait(situation));
        let has_just_eaten = situation.hunger == 0;
        if route.is_none() && has_just_eaten && !escape.is_empty() {
            return Some(escape);
        }
        route
    }

    /// A route to the food that is as safe as the long one under way.
    pub fn shortcut(&mut self, situation: &Situation) -> Option<Way> {
        match self.by_home(situation) {
            Some(route) if route.last() == Some(&situation.food) => Some(route),
            _ if self.is_circling => self.by_direct_route(situation),
            _ => None,
        }
    }

    fn longest(&self) -> usize {
        self.home[0].lanes.len()
    }

    fn is_too_large_to_search(&self) -> bool {
        self.floor.graph.cells() > MOST_CELLS_TO_SEARCH
    }

    fn by_home(&mut self, situation: &Situation) -> Option<Way> {
        self.visits += (situation.body.len() + self.longest()) as u64;
        let (network, tour) =
            self.home.iter().find_map(|it| Some((it, it.tour(&situation.body)?)))?;
        if !self.serves_all {
            // The free cells ahead, then the body.
            self.known = network.cells(&tour.lanes[..tour.ahead]);
            self.known.extend(&situation.body);
        }
        // A snake that may have to leave the lanes does that best with no pocket sealed.
        let mut request = RouteRequest::new(network, &tour, situation.food)?;
        request.allows_pockets = self.serves_all;
        route_to_food(&request, situation, &mut self.rng, &mut self.visits)
    }

    fn merge(&mut self, situation: &Situation) -> Option<Way> {
        let foods: Vec<_> = situation.star.into_iter().chain([situation.food]).collect();
        let ways = self.home.iter().filter_map(|network| {
            let merge = Merge { network, body: &situation.body, foods: &foods };
            merge.way(&self.floor.graph, &mut self.rng, &mut self.visits)
        });
        ways.min_by_key(Vec::len)
    }

    fn by_detour(&mut self, situation: &Situation) -> Option<Way> {
        let before = self.visits();
        let cycle = self.cycle_through(&situation.body, Some(situation.food), &[]);
        if cycle.len() < self.shortest_tolerable(situation) {
            return None;
        }
        let network = Network::along(&self.floor, &cycle);
        self.visits += 3 * cycle.len() as u64;
        self.known = cycle;
        let tour = network.tour(&situation.body)?;
        let mut request = RouteRequest::new(&network, &tour, situation.food)?;
        request.spent = self.visits() - before;
        route_to_food(&request, situation, &mut self.rng, &mut self.visits)
    }

    /// A short cycle leaves tiles out that may never be won back. That matters more as the floor
    /// fills, and less as the snake starves.
    fn shortest_tolerable(&self, situation: &Situation) -> usize {
        let length = situation.body.len() as u64;
        let longest = self.longest().max(1) as u64;
        let spare = longest.saturating_sub(length);
        let for_room = spare * spare / longest / 2;
        let for_hunger = spare * situation.hunger as u64 / (CAUTIOUS_LAPS as u64 * longest);
        longest.saturating_sub(for_room + for_hunger).max(length + 1) as usize
    }

    /// A shortest way to the food, if the snake can get away afterwards.
    fn by_direct_route(&mut self, situation: &Situation) -> Option<Way> {
        let Situation { body, food, star, hunger, .. } = situation;
        let is_short = body.len() * SHORT_ONE_IN <= self.longest();
        let may_wait_for_detour =
            !self.is_too_large_to_search() && *hunger < CAUTIOUS_LAPS * self.longest();
        if !is_short && may_wait_for_detour {
            return None;
        }
        let way = self.paths.way_to(body, *food, *star)?;
        let after_meal: Vec<_> = body.iter().chain(&way).copied().skip(way.len() - 1).collect();
        self.escape = self.safe_loop(&after_meal, None)?;
        Some(way)
    }

    /// Moves on a little, along the longest cycle that it can find.
    fn wait(&mut self, situation: &Situation) -> Option<Way> {
        let Situation { body, food, hunger, .. } = situation;
        let spare = self.longest().saturating_sub(body.len());
        let mut kept_free = Vec::new();
        if let Some(starved) = hunger.checked_sub(self.longest() / 2) {
            let laps = starved / self.longest().max(1);
            let wanted = FIRST_KEPT_FREE << (laps % KEPT_FREE_SIZES);
            let cells = wanted.min(spare * KEPT_FREE_PERCENT / 100);
            kept_free = self.paths.free_around(body, *food, cells);
        }
        let cycle = self.cycle_through(body, None, &kept_free);
        let frees_more =
            cycle.len() > body.len() && self.known.iter().any(|cell| kept_free.contains(cell));
        if frees_more
            || cycle.len() >= self.known.len()
            || head_in_cycle(&self.known, body).is_none()
        {
            self.known = cycle;
        }
        let for_floor = WAIT_ON_ANY_FLOOR + self.longest() / TILES_A_WAITING_MOVE;
        let most =
            (spare / SPARE_TILES_A_WAITING_MOVE).clamp(SHORT_WAIT, for_floor) + hunger / BACKOFF;
        let pause = self.rng.between(1, most as u32) as usize;
        if let Some(head) = head_in_cycle(&self.known, body) {
            return Some(self.known.iter().cycle().skip(head + 1).take(pause).copied().collect());
        }
        self.merge(situation).or_else(|| {
            // The loop is followed to its end, since a search from halfway may not find it again.
            self.is_circling = true;
            self.safe_loop(body, Some(*food)).or_else(|| self.safe_loop(body, None))
        })
    }

    /// A way onto a loop that is long enough for the body.
    fn safe_loop(&mut self, body: &[usize], avoid: Option<usize>) -> Option<Way> {
        let lap = self.paths.lap(body, avoid);
        if lap.is_some() || self.is_too_large_to_search() {
            return lap;
        }
        // Its own track is out of reach, as it is just inside a doorway, so it needs a new one.
        let (behind, path) = body.split_at(body.len().saturating_sub(2));
        let avoid: Vec<_> = behind.iter().copied().chain(avoid).collect();
        let request = CycleRequest { path, stop: None, avoid: &avoid, like: &self.home_links };
        let found = self.floor.cycle(&request, QUICK, &mut self.rng);
        self.visits += 2 * found.visits as u64;
        if found.cycle.len() <= body.len() {
            return None;
        }
        Some(found.cycle.iter().cycle().skip(path.len()).take(body.len()).copied().collect())
    }

    /// Tries one of three starting points at random. The home cycle leads back to regular lanes,
    /// the known cycle keeps what has been won, and a bare circuit finds a new way through doorways.
    fn cycle_through(
        &mut self,
        body: &[usize],
        stop: Option<usize>,
        avoid: &[usize],
    ) -> Vec<usize> {
        if self.is_too_large_to_search() {
            return Vec::new();
        }
        let graph = &self.floor.graph;
        let outline = match self.rng.below(3) {
            0 => Vec::new(),
            1 => self.known.clone(),
            _ => self.paths.circuit(body, stop).unwrap_or_default(),
        };
        let like = self.home_links.clone().with_cycle(graph, &outline);
        // Using one more doorway would break the outline into separate loops.
        let mut is_shut = vec![!outline.is_empty(); graph.cells()];
        for &cell in outline.iter().chain(body).chain(&stop) {
            is_shut[cell] = false;
        }
        let shut = self.doorways.iter().filter(|&&doorway| is_shut[doorway]);
        let shut: Vec<_> = shut.chain(avoid).copied().collect();
        let request = CycleRequest { path: body, stop, avoid: &shut, like: &like };
        let found = self.floor.cycle(&request, QUICK, &mut self.rng);
        self.visits += 2 * found.visits as u64;
        found.cycle
    }
}

fn is_doorway(graph: &Graph, cell: usize) -> bool {
    let is_wall = |heading| graph.step(cell, heading).is_none();
    (is_wall(Heading::Left) && is_wall(Heading::Right))
        || (is_wall(Heading::Up) && is_wall(Heading::Down))
}

/// Where the head is on a cycle, if the whole body lies along it.
fn head_in_cycle(cycle: &[usize], body: &[usize]) -> Option<usize> {
    let tail = cycle.iter().position(|cell| Some(cell) == body.first())?;
    let along = cycle.iter().cycle().skip(tail).take(body.len());
    if along.eq(body) { Some((tail + body.len() - 1) % cycle.len()) } else { None }
}

fn route_to_food(
    request: &RouteRequest,
    situation: &Situation,
    rng: &mut Rng,
    visits: &mut u64,
) -> Option<Way> {
    let RouteRequest { network, tour, .. } = request;
    let mut route = if tour.ahead > 0 {
        network.cells(&planner::plan(request, rng, visits))
    } else if tour.body.len() < tour.lanes.len() {
        // Every free lane is in a pocket, and the tail leads to one.
        return Some(vec![situation.body[0]]);
    } else if situation.last_meal {
        network.cells(request.sure_route)
    } else {
        return None;
    };
    // The food may be on a tile that stands in for the last lane.
    *route.last_mut()? = situation.food;
    Some(route)
}
