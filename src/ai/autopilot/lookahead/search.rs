//! A best-first search through copies of the game, for ways to meet an objective.

use std::collections::BTreeMap;

use super::moves::{copy_visits, moves, step_visits};
use crate::ai::grid::{BestFirst, Graph, Move};
use crate::ai::objectives::{Distances, Extent, Unpaired, disturbs, objectives};
use crate::game::{Aim, Event, Fingerprint, Game, Heading, ItemKind, Rng, World, one_turn};

/// Costs. A move still to be made counts for more than one made, which hurries the search on.
const MOVE: u32 = 4;
const MOVE_LEFT: u32 = 5;
const TURN: u32 = 1;
/// For taking poison, or pushing a crate in a way that leads to no target.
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

struct Node {
    game: Game,
    cost: u32,
    moves_left: u32,
    layout: u64,
    is_complete: bool,
}

/// The least, by each field in turn, is tried first.
#[derive(Default, PartialEq, Eq, PartialOrd, Ord)]
struct Priority {
    estimate: u32,
    luck: u32,
    node: usize,
}

/// What is known of all positions in which the items lie alike.
struct ItemLayout {
    distances: Distances,
    empty_targets: u32,
}

pub struct RouteSearch<'a> {
    graph: &'a Graph,
    tree: BestFirst<Priority>,
    nodes: Vec<Node>,
    layouts: BTreeMap<u64, ItemLayout>,
    /// How often the head has come to each cell of a layout.
    arrivals: BTreeMap<(u64, usize), u32>,
    /// The node nearest to finishing, until any route has been given.
    nearest: Option<u32>,
    rng: Rng,
    pub visits: u64,
}

impl<'a> RouteSearch<'a> {
    pub fn new(graph: &'a Graph, game: &Game, seed: u64) -> Self {
        let mut search = Self {
            graph,
            tree: BestFirst::default(),
            nodes: Vec::new(),
            layouts: BTreeMap::new(),
            arrivals: BTreeMap::new(),
            nearest: Some(0),
            rng: Rng::new(seed),
            visits: 0,
        };
        search.add(game.clone(), None, 0, false);
        if search.layouts.values().all(|layout| layout.distances.objectives.is_empty()) {
            search.tree.pop();
        }
        search
    }

    /// The best route not given yet. If none is complete by the time that the search has made
    /// `budget` visits in all, the one that gets nearest.
    pub fn next_route(&mut self, budget: u64) -> Option<Route<'_>> {
        while self.visits < budget {
            let number = self.tree.pop()?;
            let node = &self.nodes[number as usize];
            if node.is_complete {
                self.nearest = None;
                return Some(self.route_to(number));
            }
            if self.nearest.is_some_and(|it| node.moves_left < self.nodes[it as usize].moves_left) {
                self.nearest = Some(number);
            }
            for aim in moves(&node.game).collect::<Vec<_>>() {
                self.try_move(number, &aim);
            }
        }
        let nearest = self.nearest.take().filter(|&number| number > 0)?;
        Some(self.route_to(nearest))
    }

    fn route_to(&self, number: u32) -> Route<'_> {
        let Node { game, is_complete, .. } = &self.nodes[number as usize];
        Route { headings: self.tree.route_to(number), end: game, is_complete: *is_complete }
    }

    fn try_move(&mut self, from: u32, aim: &Aim) {
        let Node { game, cost, layout, .. } = &self.nodes[from as usize];
        let snake = &game.snakes()[0];
        let distances = &self.layouts[layout].distances;
        let mut cost = cost + MOVE;
        if aim.heading != snake.heading() {
            cost += TURN;
        }
        let useful_push = distances.after_push(self.graph.cell(snake.head()), aim.heading);
        if disturbs(game, aim) && useful_push.is_none() {
            let onward = aim.tile.and_then(|tile| distances.from(self.graph.cell(tile)));
            if onward.is_none() && aim.pushes_to.is_none() {
                return;
            }
            cost += DISTURBANCE;
        }
        let mut game = game.clone();
        let events = game.step(&one_turn(0, aim.heading));
        self.visits += step_visits(&game) + copy_visits(self.graph);
        let is_complete = game.winner().is_some() || events.iter().any(|it| is_gain(&game, it));
        self.add(game, Some(Move { from, heading: aim.heading }), cost, is_complete);
    }

    fn add(&mut self, game: Game, reached_by: Option<Move>, cost: u32, is_complete: bool) {
        let layout = layout_of(&game);
        let head = self.graph.cell(game.snakes()[0].head());
        let mut moves_left = 0;
        let mut estimate = cost;
        if !is_complete {
            let arrivals = self.arrivals.entry((layout, head)).or_default();
            if *arrivals >= MOST_VISITS_A_TILE {
                return;
            }
            estimate += REVISIT * *arrivals;
            *arrivals += 1;
            moves_left = self.moves_left(&game, head, layout);
            estimate += MOVE_LEFT * moves_left;
        }
        let luck = self.rng.below(u32::MAX);
        self.tree.push(reached_by, Priority { estimate, luck, node: self.nodes.len() });
        self.nodes.push(Node { game, cost, moves_left, layout, is_complete });
    }

    fn moves_left(&mut self, world: &World, head: usize, layout: u64) -> u32 {
        let Self { graph, layouts, visits, .. } = self;
        let layout = layouts.entry(layout).or_insert_with(|| {
            let mut distances = Distances::new(graph, objectives(graph, world, 0, visits));
            *visits += 2 * distances.measure(world, head, Extent::Everywhere, |_| true);
            let empty_targets = Unpaired::for_doors(graph, world).targets.len() as u32;
            ItemLayout { distances, empty_targets }
        });
        let heads = world.snakes().iter().map(|snake| graph.cell(snake.head()));
        let nearest = heads.filter_map(|head| layout.distances.from(head)).min();
        nearest.unwrap_or(CUT_OFF) + EMPTY_TARGET * layout.empty_targets
    }
}

/// What comes and goes by itself is left out, or no two moves would share a layout.
fn layout_of(world: &World) -> u64 {
    let lasting = world.items().iter().filter(|item| item.timer.is_none());
    lasting.fold(Fingerprint::EMPTY, |hash, item| hash.number(item.tile.x).number(item.tile.y)).0
}

/// Whether something was fetched, a crate reached its target, or a door opened.
fn is_gain(world: &World, event: &Event) -> bool {
    match *event {
        Event::Took { kind, .. } => kind != ItemKind::Poison,
        Event::Pushed { to, .. } => world.kind_at(to).is_some_and(|kind| kind != ItemKind::Crate),
        Event::Gone { kind, .. } => kind == ItemKind::Door,
        _ => false,
    }
}
