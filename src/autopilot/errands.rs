//! What is worth doing on a board, and how far each tile is from getting something done.

use super::hauls::{Push, first_pushes};
use super::traffic::Flood;
use crate::cycle::Graph;
use crate::game::{Aim, Heading, Item, ItemKind, World};

/// What a shove counts for, when no haul is known for a crate that has food in it.
const SHOVE_MOVES: u32 = 40;

/// A cell to go to.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Errand {
    pub cell: usize,
    pub kind: ItemKind,
    /// The way to push from there, for a crate.
    push: Option<Heading>,
    /// Still to be made once the head is there.
    moves: u32,
}

impl From<Push> for Errand {
    fn from(Push { from, heading, moves }: Push) -> Self {
        Self { cell: from, kind: ItemKind::Crate, push: Some(heading), moves }
    }
}

/// All that would bring `seat` nearer to a meal or to winning, the quickest done first.
pub fn errands(graph: &Graph, world: &World, seat: usize, visits: &mut u64) -> Vec<Errand> {
    let is_leaving = world.items_of(ItemKind::Exit).next().is_some() && world.has_met_goal(seat);
    let is_wanted = |item: &&Item| match item.kind {
        ItemKind::Exit => is_leaving,
        ItemKind::Key => item.is_drawn() || !is_leaving,
        kind => !is_leaving && !kind.is_solid() && !kind.is_flat() && item.points() >= 0,
    };
    let fetch =
        |it: &Item| Errand { cell: graph.cell(it.tile), kind: it.kind, push: None, moves: 0 };
    let mut errands: Vec<_> = world.items().iter().filter(is_wanted).map(fetch).collect();
    let has_doors = world.items_of(ItemKind::Door).next().is_some();
    for (is_drawn, matters) in [(true, has_doors), (false, !is_leaving)] {
        let [crates, targets] = unpaired(graph, world, is_drawn);
        if !matters || crates.is_empty() {
            continue;
        }
        let mut pushes = first_pushes(graph, world, &crates, &targets, visits);
        if pushes.is_empty() && !is_drawn {
            pushes.extend(crates.iter().flat_map(|&cell| shoves(graph, cell)));
        }
        errands.extend(pushes.into_iter().map(Errand::from));
    }
    errands.sort_by_key(|errand| (errand.moves, errand.kind == ItemKind::Star));
    errands
}

/// The crates that are on no target and the targets that hold no crate, of the level's own or else
/// of those that stand for food.
pub fn unpaired(graph: &Graph, world: &World, is_drawn: bool) -> [Vec<usize>; 2] {
    let cells = |kind| {
        let items = world.items_of(kind).filter(move |item| item.is_drawn() == is_drawn);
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
pub enum Extent {
    AsFarAsTheHead,
    Everywhere,
}

/// The moves from each cell to the end of the nearest errand.
#[derive(Clone, Debug)]
pub struct Distances {
    flood: Flood,
    errands: Vec<Errand>,
}

impl Distances {
    pub fn new(graph: &Graph) -> Self {
        Self { flood: Flood::new(graph), errands: Vec::new() }
    }

    pub fn errands(&self) -> &[Errand] {
        &self.errands
    }

    pub fn from(&self, cell: usize) -> Option<u32> {
        self.flood.distance(cell)
    }

    /// After a push from `cell`, if that push is one of the errands.
    pub fn after_push(&self, cell: usize, heading: Heading) -> Option<u32> {
        let is_it = |errand: &&Errand| errand.cell == cell && errand.push == Some(heading);
        self.errands.iter().find(is_it).map(|errand| errand.moves - 1)
    }

    /// Goes round every item that is in the way. Only if that leaves `head` cut off does it go
    /// through poison, crates and what will crumble. Returns the cells visited.
    pub fn measure(
        &mut self,
        graph: &Graph,
        world: &World,
        errands: Vec<Errand>,
        (head, extent): (usize, Extent),
        is_clear: impl Fn(usize) -> bool,
    ) -> u64 {
        self.errands = errands;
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
            self.spread(graph, (extent == Extent::AsFarAsTheHead).then_some(head), &is_clear);
            visits += self.flood.reached() as u64;
            if self.from(head).is_some() || !hindrances().any(gives_way) {
                break;
            }
        }
        visits
    }

    fn spread(&mut self, graph: &Graph, last: Option<usize>, is_clear: impl Fn(usize) -> bool) {
        let Self { flood, errands } = self;
        let mut waiting = errands.iter().peekable();
        loop {
            // An errand joins in when the flood is as far out as the errand is long.
            while let Some(errand) =
                waiting.next_if(|errand| flood.next_distance().is_none_or(|it| errand.moves <= it))
            {
                flood.reach(errand.cell, errand.moves);
            }
            let Some(cell) = flood.spread(graph, |cell, _| is_clear(cell)) else { return };
            let own = last.and_then(|last| flood.distance(last));
            if own.is_some() && flood.distance(cell) > own {
                return;
            }
        }
    }
}
