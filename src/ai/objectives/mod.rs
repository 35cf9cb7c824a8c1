//! What is worth doing on a board, and how far each cell is from getting something done.

mod pushes;

use super::grid::{Flood, Graph};
use crate::game::{Aim, Heading, Item, ItemKind, Snake, World};

/// What any push of a crate with food in it counts for, when no way to a target is known.
const AIMLESS_PUSH_MOVES: u32 = 40;

/// A cell to go to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Objective {
    pub cell: usize,
    pub kind: ItemKind,
    /// The way to push from there, for a crate.
    push: Option<Heading>,
    /// Still to be made once the head is there.
    moves: u32,
}

impl Objective {
    fn push(from: usize, heading: Heading, moves: u32) -> Self {
        Self { cell: from, kind: ItemKind::Crate, push: Some(heading), moves }
    }
}

/// All that would bring `seat` nearer to a meal or to winning, the quickest done first.
pub fn objectives(graph: &Graph, world: &World, seat: usize, visits: &mut u64) -> Vec<Objective> {
    let is_leaving = world.items_of(ItemKind::Exit).next().is_some() && world.has_met_goal(seat);
    let mut objectives = Vec::new();
    for item in world.items() {
        let is_wanted = match item.kind {
            ItemKind::Exit => is_leaving,
            ItemKind::Key => item.is_from_level() || !is_leaving,
            kind => !is_leaving && !kind.is_solid() && !kind.is_flat() && item.points() >= 0,
        };
        if is_wanted {
            let cell = graph.cell(item.tile);
            objectives.push(Objective { cell, kind: item.kind, push: None, moves: 0 });
        }
    }
    let for_doors = Unpaired::for_doors(graph, world);
    if !for_doors.crates.is_empty() {
        objectives.extend(pushes::first_pushes(graph, world, &for_doors, visits));
    }
    let for_food = Unpaired::among(graph, world, |item| !item.is_from_level());
    if !is_leaving && !for_food.crates.is_empty() {
        let pushes = pushes::first_pushes(graph, world, &for_food, visits);
        if pushes.is_empty() {
            objectives.extend(for_food.crates.iter().flat_map(|&cell| aimless_pushes(graph, cell)));
        }
        objectives.extend(pushes);
    }
    objectives.sort_by_key(|objective| (objective.moves, objective.kind == ItemKind::Star));
    objectives
}

/// The cells of the crates that are on no target, and of the targets that hold no crate.
pub struct Unpaired {
    crates: Vec<usize>,
    pub targets: Vec<usize>,
}

impl Unpaired {
    /// The level's own, for as long as they keep a door shut.
    pub fn for_doors(graph: &Graph, world: &World) -> Self {
        let has_doors = world.items_of(ItemKind::Door).next().is_some();
        Self::among(graph, world, |item| has_doors && item.is_from_level())
    }

    fn among(graph: &Graph, world: &World, counts: impl Fn(&Item) -> bool) -> Self {
        let cells = |kind| {
            world.items_of(kind).filter(|item| counts(item)).map(|item| graph.cell(item.tile))
        };
        let lacks = |kind, cell| cells(kind).all(|other| other != cell);
        Self {
            crates: cells(ItemKind::Crate).filter(|&cell| lacks(ItemKind::Target, cell)).collect(),
            targets: cells(ItemKind::Target).filter(|&cell| lacks(ItemKind::Crate, cell)).collect(),
        }
    }
}

fn aimless_pushes(graph: &Graph, cell: usize) -> impl Iterator<Item = Objective> {
    Heading::ALL.into_iter().filter_map(move |heading| {
        graph.step(cell, heading)?;
        Some(Objective::push(graph.step(cell, heading.opposite())?, heading, AIMLESS_PUSH_MOVES))
    })
}

/// Whether a move would take poison or push a crate.
pub fn disturbs(world: &World, aim: &Aim) -> bool {
    let item = aim.tile.and_then(|tile| world.item_at(tile));
    aim.pushes_to.is_some() || item.is_some_and(|item| item.points() < 0)
}

/// Of all the snakes together.
pub fn meals(world: &World) -> u32 {
    world.snakes().iter().map(Snake::eaten).sum()
}

/// How much of the board to measure.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Coverage {
    AsFarAsTheHead,
    Everywhere,
}

/// The moves from each cell to the end of the nearest of its `objectives`.
#[derive(Clone, Debug)]
pub struct Distances {
    graph: Graph,
    flood: Flood,
    /// The cells of the items to go round. All false between measurements.
    is_blocked: Vec<bool>,
    pub objectives: Vec<Objective>,
}

impl Distances {
    pub fn new(graph: &Graph, objectives: Vec<Objective>) -> Self {
        let is_blocked = vec![false; graph.cells()];
        Self { graph: graph.clone(), flood: Flood::new(graph.cells()), is_blocked, objectives }
    }

    pub fn from(&self, cell: usize) -> Option<u32> {
        self.flood.distance(cell)
    }

    /// After a push from `cell`, if that push is one of the objectives.
    pub fn after_push(&self, cell: usize, heading: Heading) -> Option<u32> {
        let push = self.objectives.iter().find(|it| it.cell == cell && it.push == Some(heading))?;
        Some(push.moves - 1)
    }

    /// Goes round every item that is in the way. Only if that leaves `head` cut off does it go
    /// through poison, crates and what will crumble. Returns the cells visited.
    pub fn measure(
        &mut self,
        world: &World,
        head: usize,
        coverage: Coverage,
        is_free: impl Fn(usize) -> bool,
    ) -> u64 {
        let obstacles = || world.items().iter().filter(|it| it.kind.is_solid() || it.points() < 0);
        let gives_way = |item: &Item| {
            !item.kind.is_solid() || item.kind == ItemKind::Crate || item.timer.is_some()
        };
        let mut visits = 0;
        for is_forcing in [false, true] {
            for item in obstacles().filter(|item| !(is_forcing && gives_way(item))) {
                self.is_blocked[self.graph.cell(item.tile)] = true;
            }
            self.spread(head, coverage, &is_free);
            visits += self.flood.reached().len() as u64;
            for item in obstacles() {
                self.is_blocked[self.graph.cell(item.tile)] = false;
            }
            if self.flood.has_reached(head) || !obstacles().any(gives_way) {
                break;
            }
        }
        visits
    }

    fn spread(&mut self, head: usize, coverage: Coverage, is_free: impl Fn(usize) -> bool) {
        let Self { graph, flood, is_blocked, objectives } = self;
        flood.clear();
        let mut waiting = objectives.iter().filter(|it| !is_blocked[it.cell]).peekable();
        loop {
            // An objective joins in when the flood is as far out as the objective is long.
            while let Some(objective) =
                waiting.next_if(|it| it.moves <= flood.next_distance().unwrap_or(u32::MAX))
            {
                flood.reach(objective.cell, objective.moves);
            }
            let may_enter = |cell: usize, _| !is_blocked[cell] && is_free(cell);
            let Some(cell) = flood.spread(graph, may_enter) else { return };
            let is_past_head = flood.distances()[cell] > flood.distances()[head];
            if coverage == Coverage::AsFarAsTheHead && is_past_head {
                return;
            }
        }
    }
}
