//! When each cell will be free of the snakes and the solid items that lie on it now.

use super::{Flood, Graph};
use crate::game::{Turns, World};

#[derive(Clone, Debug)]
pub struct Occupancy {
    pub graph: Graph,
    /// For each cell, the first move from now that may enter it: 0 if it is free, 1 for a tail.
    free_at: Vec<u32>,
    covered: Vec<usize>,
    /// Whether the snakes grow without eating, so that no room comes back.
    pub tails_stay: bool,
    pub flood: Flood,
}

impl Occupancy {
    pub const NEVER: u32 = u32::MAX;
    /// Where tails stay, all room counts, up to this many cells.
    pub const MOST_ROOM: usize = 1000;

    pub fn new(graph: &Graph) -> Self {
        Self {
            graph: graph.clone(),
            free_at: vec![0; graph.cells()],
            covered: Vec::new(),
            tails_stay: false,
            flood: Flood::new(graph.cells()),
        }
    }

    pub fn set_world(&mut self, world: &World) {
        self.set_body(&[]);
        let aims = world.plan(&Turns::default());
        let mut met = aims.iter().filter_map(|aim| world.kind_at(aim.tile?));
        self.tails_stay = aims.iter().any(|aim| aim.grows) && !met.any(|kind| kind.is_meal());
        let has_twists = !world.rules().twists.is_empty();
        for snake in world.snakes() {
            let moves_on = snake.is_alive() && !self.tails_stay;
            for (from_tail, tile) in (1..).zip(snake.tiles().rev()) {
                if !(has_twists && world.can_cross(tile)) {
                    let free_at = if moves_on { from_tail } else { Self::NEVER };
                    self.cover(self.graph.cell(tile), free_at);
                }
            }
        }
        for item in world.items().iter().filter(|item| item.kind.is_solid()) {
            let free_at = item.timer.map_or(Self::NEVER, |timer| timer.left + 1);
            self.cover(self.graph.cell(item.tile), free_at);
        }
    }

    /// Leaves only a lone snake on these cells, tail first.
    pub fn set_body(&mut self, body: &[usize]) {
        for cell in self.covered.drain(..) {
            self.free_at[cell] = 0;
        }
        for (from_tail, &cell) in (1..).zip(body) {
            self.cover(cell, from_tail);
        }
    }

    pub fn free_at(&self, cell: usize) -> u32 {
        self.free_at[cell]
    }

    pub fn covered(&self) -> usize {
        self.covered.len()
    }

    pub fn cover(&mut self, cell: usize, free_at: u32) {
        self.free_at[cell] = free_at;
        self.covered.push(cell);
    }

    /// Spreads the flood into the cells that are free in time, and that it `may_enter` as well.
    pub fn spread(&mut self, may_enter: impl Fn(usize, u32) -> bool) -> Option<usize> {
        let is_open = |cell: usize, moves| self.free_at[cell] <= moves && may_enter(cell, moves);
        self.flood.spread(&self.graph, is_open)
    }

    /// How many cells, up to `enough`, a head on `start` after `moves` could get to.
    pub fn room(&mut self, start: usize, moves: u32, enough: usize, avoid: Option<usize>) -> usize {
        let may_enter = |cell, _| Some(cell) != avoid;
        self.flood.restart(start, moves);
        while self.flood.reached().len() < enough && self.spread(may_enter).is_some() {}
        self.flood.reached().len().min(enough)
    }
}
