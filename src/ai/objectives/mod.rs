//! What is worth doing on a board.

mod distances;
mod pushes;

pub use distances::{Distances, Extent};

use super::grid::Graph;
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
