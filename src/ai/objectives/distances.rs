//! How far each cell is from getting something done.

use super::Objective;
use crate::ai::grid::{Flood, Graph};
use crate::game::{Heading, Item, ItemKind, World};

/// How much of the board to measure.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Extent {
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
        extent: Extent,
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
            self.spread(head, extent, &is_free);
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

    fn spread(&mut self, head: usize, extent: Extent, is_free: impl Fn(usize) -> bool) {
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
            if extent == Extent::AsFarAsTheHead && is_past_head {
                return;
            }
        }
    }
}
