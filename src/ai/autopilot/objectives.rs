//! What is worth doing on a board, and how far each tile is from getting something done.

use super::hauls::{Push, first_pushes};
use super::traffic::Flood;
use crate::ai::cycle::Graph;
use crate::game::{Aim, Heading, Item, ItemKind, World};

/// What a shove counts for, when no haul is known for a crate that has food in it.
const SHOVE_MOVES: u32 = 40;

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

impl From<Push> for Objective {
    fn from(Push { from, heading, moves }: Push) -> Self {
        Self { cell: from, kind: ItemKind::Crate, push: Some(heading), moves }
    }
}

/// All that would bring `seat` nearer to a meal or to winning, the quickest done first.
pub fn objectives(graph: &Graph, world: &World, seat: usize, visits: &mut u64) -> Vec<Objective> {
    let is_leaving = world.items_of(ItemKind::Exit).next().is_some() && world.has_met_goal(seat);
    let is_wanted = |item: &&Item| match item.kind {
        ItemKind::Exit => is_leaving,
        ItemKind::Key => item.is_from_level() || !is_leaving,
        kind => !is_leaving && !kind.is_solid() && !kind.is_flat() && item.points() >= 0,
    };
    let fetch =
        |it: &Item| Objective { cell: graph.cell(it.tile), kind: it.kind, push: None, moves: 0 };
    let mut objectives: Vec<_> = world.items().iter().filter(is_wanted).map(fetch).collect();
    let has_doors = world.items_of(ItemKind::Door).next().is_some();
    for (is_from_level, matters) in [(true, has_doors), (false, !is_leaving)] {
        let [crates, targets] = unpaired(graph, world, is_from_level);
        if !matters || crates.is_empty() {
            continue;
        }
        let mut pushes = first_pushes(graph, world, &crates, &targets, visits);
        if pushes.is_empty() && !is_from_level {
            pushes.extend(crates.iter().flat_map(|&cell| shoves(graph, cell)));
        }
        objectives.extend(pushes.into_iter().map(Objective::from));
    }
    tiny_sort::stable::sort_by_key(&mut objectives, |objective| {
        (objective.moves, objective.kind == ItemKind::Star)
    });
    objectives
}

/// The crates that are on no target and the targets that hold no crate, of the level's own or else
/// of those that stand for food.
pub fn unpaired(graph: &Graph, world: &World, is_from_level: bool) -> [Vec<usize>; 2] {
    let cells = |kind| {
        let items = world.items_of(kind).filter(move |item| item.is_from_level() == is_from_level);
        items.map(|item| graph.cell(item.tile))
    };
    let without = |kind, other| cells(kind).filter(|&it| cells(other).all(|on| on != it)).collect();
    [without(ItemKind::Crate, ItemKind::Target), without(ItemKind::Target, ItemKind::Crate)]
}

fn shoves(graph: &Graph, cell: usize) -> impl Iterator<Item = Push> {
    Heading::ALL.into_iter().filter_map(move |heading| {
        graph.step(cell, heading)?;
        Some(Push { from: graph.step(cell, heading.opposite())?, heading, moves: SHOVE_MOVES })
    })
}

/// Whether a move would take poison or push a crate.
pub fn disturbs(world: &World, aim: &Aim) -> bool {
    let item = aim.tile.and_then(|tile| world.item_at(tile));
    aim.pushes_to.is_some() || item.is_some_and(|item| item.points() < 0)
}

/// How much of the board to measure.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Coverage {
    AsFarAsTheHead,
    Everywhere,
}

/// The moves from each cell to the end of the nearest objective.
#[derive(Clone, Debug)]
pub struct Distances {
    flood: Flood,
    objectives: Vec<Objective>,
}

impl Distances {
    pub fn new(graph: &Graph) -> Self {
        Self { flood: Flood::new(graph), objectives: Vec::new() }
    }

    pub fn objectives(&self) -> &[Objective] {
        &self.objectives
    }

    pub fn from(&self, cell: usize) -> Option<u32> {
        self.flood.distance(cell)
    }

    /// After a push from `cell`, if that push is one of the objectives.
    pub fn after_push(&self, cell: usize, heading: Heading) -> Option<u32> {
        let is_it =
            |objective: &&Objective| objective.cell == cell && objective.push == Some(heading);
        self.objectives.iter().find(is_it).map(|objective| objective.moves - 1)
    }

    /// Goes round every item that is in the way. Only if that leaves `head` cut off does it go
    /// through poison, crates and what will crumble. Returns the cells visited.
    pub fn measure(
        &mut self,
        graph: &Graph,
        world: &World,
        objectives: Vec<Objective>,
        (head, coverage): (usize, Coverage),
        is_clear: impl Fn(usize) -> bool,
    ) -> u64 {
        self.objectives = objectives;
        let hinders = |item: &&Item| item.kind.is_solid() || item.points() < 0;
        let gives_way = |item: &Item| {
            !item.kind.is_solid() || item.kind == ItemKind::Crate || item.timer.is_some()
        };
        let hindrances = || world.items().iter().filter(hinders);
        let mut visits = 0;
        for is_forcing in [false, true] {
            self.flood.restart();
            let shut = hindrances().filter(|item| !(is_forcing && gives_way(item)));
            shut.for_each(|item| self.flood.shut(graph.cell(item.tile)));
            self.spread(graph, (coverage == Coverage::AsFarAsTheHead).then_some(head), &is_clear);
            visits += self.flood.reached() as u64;
            if self.from(head).is_some() || !hindrances().any(gives_way) {
                break;
            }
        }
        visits
    }

    fn spread(&mut self, graph: &Graph, last: Option<usize>, is_clear: impl Fn(usize) -> bool) {
        let Self { flood, objectives } = self;
        let mut waiting = objectives.iter().peekable();
        loop {
            // An objective joins in when the flood is as far out as the objective is long.
            while let Some(objective) = waiting
                .next_if(|objective| flood.next_distance().is_none_or(|it| objective.moves <= it))
            {
                flood.reach(objective.cell, objective.moves);
            }
            let Some(cell) = flood.spread(graph, |cell, _| is_clear(cell)) else { return };
            let own = last.and_then(|last| flood.distance(last));
            if own.is_some() && flood.distance(cell) > own {
                return;
            }
        }
    }
}
