//! A best-first search through copies of the game, for ways to meet an objective.

use std::cmp::Reverse;
use std::collections::{BTreeMap, BinaryHeap};

use super::{copy_visits, moves, step_visits};
use crate::ai::autopilot::objectives::{Coverage, Distances, disturbs, objectives, unpaired};
use crate::ai::cycle::Graph;
use crate::game::{
    Aim, Event, Fingerprint, Game, Heading, Item, ItemKind, MoveEvents, Rng, World, one_turn,
};

/// Costs. A move still to be made counts for more than one made, which hurries the search on.
const MOVE: u32 = 4;
const MOVE_LEFT: u32 = 5;
const TURN: u32 = 1;
/// For taking poison, or pushing a crate where no haul begins.
const DISTURBANCE: u32 = 6 * MOVE;
/// For each time that the head has been on the tile before, by a way that left the body elsewhere.
const REVISIT: u32 = 4 * MOVE;
const MOST_VISITS_A_TILE: u32 = 3;
/// Moves that stand for each of the level's targets that has no crate yet.
const EMPTY_TARGET: u32 = 60;
/// Moves from a cell that no objective can be reached from.
const CUT_OFF: u32 = 1 << 16;

pub struct Route<'a> {
    pub headings: Vec<Heading>,
    pub end: &'a Game,
    /// It meets an objective, rather than only getting nearer to that.
    pub is_complete: bool,
}

struct TriedMove {
    game: Game,
    /// The node before, and the move from it.
    came: Option<(usize, Heading)>,
    cost: u32,
    moves_left: u32,
    layout: u64,
    is_complete: bool,
}

/// What is known of all positions in which the items lie alike.
struct ItemLayout {
    distances: Distances,
    empty_targets: u32,
}

pub struct RouteSearch<'a> {
    graph: &'a Graph,
    nodes: Vec<TriedMove>,
    /// Nodes by their promise, and then by lot.
    pending: BinaryHeap<Reverse<(u32, u32, usize)>>,
    layouts: BTreeMap<u64, ItemLayout>,
    /// How often the head has come to each cell of a layout.
    arrivals: BTreeMap<(u64, usize), u32>,
    /// The node nearest to finishing, until any route has been given.
    nearest: Option<usize>,
    rng: Rng,
    visits: u64,
}

impl<'a> RouteSearch<'a> {
    pub fn new(graph: &'a Graph, game: &Game, seed: u64) -> Self {
        let mut search = Self {
            graph,
            nodes: Vec::new(),
            pending: BinaryHeap::new(),
            layouts: BTreeMap::new(),
            arrivals: BTreeMap::new(),
            nearest: Some(0),
            rng: Rng::new(seed),
            visits: 0,
        };
        search.add(game.clone(), None, 0, false);
        if search.layouts.values().all(|layout| layout.distances.objectives().is_empty()) {
            search.pending.clear();
        }
        search
    }

    pub fn visits(&self) -> u64 {
        self.visits
    }

    /// The best route not given yet. If none is complete by the time that the search has made
    /// `budget` visits in all, the one that gets nearest.
    pub fn next_route(&mut self, budget: u64) -> Option<Route<'_>> {
        while self.visits < budget {
            let Reverse((.., number)) = self.pending.pop()?;
            let node = &self.nodes[number];
            if node.is_complete {
                self.nearest = None;
                return Some(self.route_to(number));
            }
            if self.nearest.is_some_and(|best| node.moves_left < self.nodes[best].moves_left) {
                self.nearest = Some(number);
            }
            let aims: Vec<_> = moves(&node.game).collect();
            aims.iter().for_each(|aim| self.try_move(number, aim));
        }
        let nearest = self.nearest.take().filter(|&number| number > 0)?;
        Some(self.route_to(nearest))
    }

    fn route_to(&self, number: usize) -> Route<'_> {
        let TriedMove { game, came, is_complete, .. } = &self.nodes[number];
        let back = std::iter::successors(*came, |&(before, _)| self.nodes[before].came);
        let mut headings: Vec<_> = back.map(|(_, heading)| heading).collect();
        headings.reverse();
        Route { headings, end: game, is_complete: *is_complete }
    }

    fn try_move(&mut self, from: usize, aim: &Aim) {
        let TriedMove { game, cost, layout, .. } = &self.nodes[from];
        let (snake, distances) = (&game.snakes()[0], &self.layouts[layout].distances);
        let mut cost = cost + MOVE + TURN * u32::from(aim.heading != snake.heading());
        let is_haul = distances.after_push(self.graph.cell(snake.head()), aim.heading).is_some();
        if disturbs(game, aim) && !is_haul {
            let is_on_the_way =
                aim.tile.and_then(|it| distances.from(self.graph.cell(it))).is_some();
            if !is_on_the_way && aim.pushes_to.is_none() {
                return;
            }
            cost += DISTURBANCE;
        }
        let mut game = game.clone();
        let events = game.step(&one_turn(0, aim.heading));
        self.visits += step_visits(&game) + copy_visits(self.graph);
        let is_complete = meets_an_objective(&game, &events);
        self.add(game, Some((from, aim.heading)), cost, is_complete);
    }

    fn add(&mut self, game: Game, came: Option<(usize, Heading)>, cost: u32, is_complete: bool) {
        let (layout, head) = (layout_of(&game), self.graph.cell(game.snakes()[0].head()));
        let (mut moves_left, mut revisits) = (0, 0);
        if !is_complete {
            let arrivals = self.arrivals.entry((layout, head)).or_default();
            revisits = std::mem::replace(arrivals, *arrivals + 1);
            if revisits >= MOST_VISITS_A_TILE {
                return;
            }
            moves_left = self.moves_left(&game, layout);
        }
        let promise = cost + MOVE_LEFT * moves_left + REVISIT * revisits;
        self.pending.push(Reverse((promise, self.rng.below(u32::MAX), self.nodes.len())));
        self.nodes.push(TriedMove { game, came, cost, moves_left, layout, is_complete });
    }

    fn moves_left(&mut self, world: &World, layout: u64) -> u32 {
        let Self { graph, layouts, visits, .. } = self;
        let heads = || world.snakes().iter().map(|snake| graph.cell(snake.head()));
        let layout = layouts.entry(layout).or_insert_with(|| {
            let (mut distances, objectives) =
                (Distances::new(graph), objectives(graph, world, 0, visits));
            let coverage = (graph.cell(world.snakes()[0].head()), Coverage::Everywhere);
            *visits += 2 * distances.measure(graph, world, objectives, coverage, |_| true);
            let has_doors = world.items_of(ItemKind::Door).next().is_some();
            let [_, targets] = unpaired(graph, world, true);
            ItemLayout {
                distances,
                empty_targets: if has_doors { targets.len() as u32 } else { 0 },
            }
        });
        let nearest = heads().filter_map(|head| layout.distances.from(head)).min();
        nearest.unwrap_or(CUT_OFF) + EMPTY_TARGET * layout.empty_targets
    }
}

/// What comes and goes by itself is left out, or no two moves would share a layout.
fn layout_of(world: &World) -> u64 {
    let lasting = world.items().iter().filter(|item| item.timer.is_none());
    let with = |print: Fingerprint, item: &Item| print.number(item.tile.x).number(item.tile.y);
    lasting.fold(Fingerprint::EMPTY, with).0
}

fn meets_an_objective(world: &World, events: &MoveEvents) -> bool {
    let finishes = |event: &Event| match *event {
        Event::Took { kind, .. } => kind != ItemKind::Poison,
        Event::Pushed { to, .. } => world.kind_at(to).is_some_and(|kind| kind != ItemKind::Crate),
        Event::Gone { kind, .. } => kind == ItemKind::Door,
        _ => false,
    };
    world.winner().is_some() || events.iter().any(finishes)
}
