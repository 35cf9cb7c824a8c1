//! Decides, whenever a route runs out, what kind of route comes next.

use super::planner::{self, Caution};
use super::raid::{Scout, after_meal};
use super::streets::Streets;
use crate::cycle::{Demand, Effort, Floor, Graph, Links};
use crate::game::{Game, Rng};

/// For a cycle through the snake as it lies.
const QUICK: Effort = Effort { rounds: 4, visits: 60_000 };

/// What the navigator sees of a game with one snake.
pub struct Position {
    /// Tail first.
    pub body: Vec<usize>,
    pub food: usize,
    pub special: Option<usize>,
    /// Whether the game is won by eating the food, whatever could follow.
    pub last_meal: bool,
    /// Moves since the last meal.
    pub hunger: usize,
}

#[derive(Clone, Debug)]
pub struct Navigator {
    floor: Floor,
    /// Along the longest cycle, in each direction.
    home: [Streets; 2],
    home_links: Links,
    /// The last cycle that was found through the body, when it lay off the home streets.
    detour: Vec<usize>,
    caution: Caution,
    scout: Scout,
    rng: Rng,
    visits: u64,
}

impl Navigator {
    pub fn new(game: &Game, snake: usize) -> Self {
        let floor = Floor::containing(Graph::of(game.board()), game.snakes()[snake].head());
        let mut cycle = floor.longest_cycle();
        let forward = Streets::along(&floor, &cycle);
        cycle.reverse();
        Self {
            home: [forward, Streets::along(&floor, &cycle)],
            home_links: Links::round(floor.graph(), &cycle),
            detour: Vec::new(),
            caution: if game.rules().specials { Caution::EveryMove } else { Caution::WhenEating },
            scout: Scout::new(floor.graph()),
            rng: Rng::new(0),
            visits: 0,
            floor,
        }
    }

    pub fn graph(&self) -> &Graph {
        self.floor.graph()
    }

    pub fn floor_tiles(&self) -> usize {
        self.floor.region().cells().len()
    }

    pub fn visits(&self) -> u64 {
        self.visits + self.scout.visits
    }

    /// The cells to move through next. They end at the food, or where it is worth thinking again.
    pub fn route(&mut self, position: &Position) -> Option<Vec<usize>> {
        let Self { home, caution, rng, visits, .. } = self;
        let at_home = home.iter().find_map(|streets| Some((streets, Lie::on(streets, position)?)));
        *visits += position.body.len() as u64;
        if let Some((streets, lie)) = at_home {
            *visits += lie.tour.len() as u64;
            self.detour = lie.cycle(streets);
            if let Some(route) = lie.route_to_food(streets, position, *caution, rng, visits) {
                return Some(route);
            }
        }
        if position.last_meal
            && let Some(way) = self.way_to_food(position)
        {
            return Some(way);
        }
        self.by_detour(position).or_else(|| self.raid(position)).or_else(|| self.wait(position))
    }

    fn by_detour(&mut self, position: &Position) -> Option<Vec<usize>> {
        let graph = self.floor.graph();
        let own_links = Links::round(graph, &self.detour);
        let use_own = !self.detour.is_empty() && self.rng.below(2) == 0;
        let like = if use_own { &own_links } else { &self.home_links };
        let demand = Demand { path: &position.body, stop: Some(position.food), like };
        let found = self.floor.cycle(&demand, QUICK, &mut self.rng);
        self.visits += 2 * found.visits as u64;
        if found.cycle.len() < self.shortest_tolerable(position) {
            return None;
        }
        let streets = Streets::along(&self.floor, &found.cycle);
        self.visits += 4 * found.cycle.len() as u64;
        self.detour = found.cycle;
        let lie = Lie::on(&streets, position)?;
        lie.route_to_food(&streets, position, self.caution, &mut self.rng, &mut self.visits)
    }

    fn shortest_tolerable(&self, position: &Position) -> usize {
        let (length, longest) = (position.body.len(), self.home[0].lanes().len());
        let spare = longest.saturating_sub(length);
        let laps = 2 * longest.max(1);
        let loss = spare * position.hunger.min(laps) / laps + spare * spare / longest.max(1) / 2;
        longest.saturating_sub(loss).max(length + 1)
    }

    fn way_to_food(&mut self, position: &Position) -> Option<Vec<usize>> {
        let Position { body, food, special, .. } = position;
        self.scout.way_to(self.floor.graph(), body, *food, *special, &mut self.rng)
    }

    fn raid(&mut self, position: &Position) -> Option<Vec<usize>> {
        let longest = self.home[0].lanes().len();
        if position.body.len() * 4 > longest && position.hunger < 2 * longest {
            return None;
        }
        let way = self.way_to_food(position)?;
        let body = after_meal(&position.body, &way);
        self.scout.refuge(self.floor.graph(), &body, None, &mut self.rng).map(|_| way)
    }

    fn wait(&mut self, position: &Position) -> Option<Vec<usize>> {
        let graph = self.floor.graph();
        let own_links = Links::round(graph, &self.detour);
        let use_own = !self.detour.is_empty() && self.rng.below(2) == 0;
        let like = if use_own { &own_links } else { &self.home_links };
        let demand = Demand { path: &position.body, stop: None, like };
        let found = self.floor.cycle(&demand, QUICK, &mut self.rng);
        self.visits += 2 * found.visits as u64;
        let old = ahead_on(&self.detour, &position.body);
        if old.is_none() || found.cycle.len() >= self.detour.len() {
            self.detour = found.cycle;
        }
        let longest = self.home[0].lanes().len();
        let pause =
            1 + self
                .rng
                .below((longest.saturating_sub(position.body.len()) / 4).clamp(2, 4 + longest / 50)
                    as u32) as usize;
        match ahead_on(&self.detour, &position.body) {
            Some(head) => {
                Some(self.detour.iter().cycle().skip(head + 1).take(pause).copied().collect())
            }
            None => self.scout.refuge(graph, &position.body, Some(position.food), &mut self.rng),
        }
    }
}

/// Where the head is on a cycle, if the whole body lies along it.
fn ahead_on(cycle: &[usize], body: &[usize]) -> Option<usize> {
    let tail = cycle.iter().position(|cell| Some(cell) == body.first())?;
    let along = cycle.iter().cycle().skip(tail).take(body.len());
    along.eq(body).then_some((tail + body.len() - 1) % cycle.len())
}

/// A body on some streets, and a cycle through all of them that it lies on.
struct Lie {
    body: Vec<u32>,
    tour: Vec<u32>,
}

impl Lie {
    fn on(streets: &Streets, position: &Position) -> Option<Self> {
        let body = streets.lanes_under(&position.body)?;
        Some(Self { tour: streets.tour(&body)?, body })
    }

    fn cycle(&self, streets: &Streets) -> Vec<usize> {
        self.tour.iter().map(|&lane| streets.cell(lane)).collect()
    }

    fn route_to_food(
        &self,
        streets: &Streets,
        position: &Position,
        caution: Caution,
        rng: &mut Rng,
        visits: &mut u64,
    ) -> Option<Vec<usize>> {
        let food = streets.lane_at(position.food)?;
        let lanes = if self.body.len() < self.tour.len() {
            let plan = planner::plan(streets, &self.body, &self.tour, food, caution, rng);
            *visits += plan.visits;
            plan.lanes
        } else if position.last_meal {
            self.tour[..=self.tour.iter().position(|&lane| lane == food)?].to_vec()
        } else {
            return None;
        };
        let mut route: Vec<_> = lanes.into_iter().map(|lane| streets.cell(lane)).collect();
        *route.last_mut()? = position.food;
        Some(route)
    }
}
