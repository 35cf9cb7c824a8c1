//! When each tile will be clear of the snakes that lie on it now.

use crate::cycle::Graph;
use crate::game::Game;

#[derive(Clone, Debug)]
pub struct Traffic {
    /// For each cell, the first move from now that may enter it: 0 if it is free, 1 for a tail.
    clears: Vec<u32>,
    covered: Vec<usize>,
}

impl Traffic {
    pub const NEVER: u32 = u32::MAX;

    pub fn new(graph: &Graph) -> Self {
        Self { clears: vec![0; graph.cells()], covered: Vec::new() }
    }

    pub fn watch(&mut self, graph: &Graph, game: &Game) {
        self.clear();
        for snake in game.snakes() {
            for (from_tail, tile) in (1..).zip(snake.tiles().rev()) {
                let clears = if snake.is_alive() { from_tail } else { Self::NEVER };
                self.cover(graph.cell(tile), clears);
            }
        }
    }

    /// Imagines a lone snake on these cells, tail first.
    pub fn imagine(&mut self, body: &[usize]) {
        self.clear();
        (1..).zip(body).for_each(|(from_tail, &cell)| self.cover(cell, from_tail));
    }

    pub fn clears(&self, cell: usize) -> u32 {
        self.clears[cell]
    }

    pub fn covered(&self) -> usize {
        self.covered.len()
    }

    pub fn cover(&mut self, cell: usize, clears: u32) {
        self.clears[cell] = clears;
        self.covered.push(cell);
    }

    fn clear(&mut self) {
        self.covered.drain(..).for_each(|cell| self.clears[cell] = 0);
    }
}

/// A breadth-first search that can be run again without clearing the whole board.
#[derive(Clone, Debug)]
pub struct Flood {
    distances: Vec<u32>,
    /// In the order of reaching them.
    reached: Vec<usize>,
    visited: usize,
}

impl Flood {
    const UNREACHED: u32 = u32::MAX;

    pub fn new(graph: &Graph) -> Self {
        Self { distances: vec![Self::UNREACHED; graph.cells()], reached: Vec::new(), visited: 0 }
    }

    pub fn restart(&mut self) {
        self.reached.drain(..).for_each(|cell| self.distances[cell] = Self::UNREACHED);
        self.visited = 0;
    }

    /// Queues a cell, unless it has been reached already.
    pub fn reach(&mut self, cell: usize, distance: u32) {
        if self.distances[cell] == Self::UNREACHED {
            self.distances[cell] = distance;
            self.reached.push(cell);
        }
    }

    /// Takes the nearest queued cell, and queues the neighbours that `may_enter` at their distance.
    pub fn spread(
        &mut self,
        graph: &Graph,
        mut may_enter: impl FnMut(usize, u32) -> bool,
    ) -> Option<usize> {
        let cell = *self.reached.get(self.visited)?;
        self.visited += 1;
        let distance = self.distances[cell] + 1;
        for next in graph.neighbours(cell) {
            if self.distances[next] == Self::UNREACHED && may_enter(next, distance) {
                self.reach(next, distance);
            }
        }
        Some(cell)
    }

    pub fn distance(&self, cell: usize) -> Option<u32> {
        Some(self.distances[cell]).filter(|&distance| distance != Self::UNREACHED)
    }

    pub fn reached(&self) -> usize {
        self.reached.len()
    }
}
