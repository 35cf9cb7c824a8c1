//! Breadth-first search over numbered nodes, which are mostly a [`Graph`]'s cells.

use super::Graph;

/// It can be run again with no allocation, and without clearing the whole board.
#[derive(Clone, Debug)]
pub struct Flood {
    distances: Vec<u32>,
    /// Every node reached, in order. Those from `popped` on are the queue.
    reached: Vec<usize>,
    popped: usize,
}

impl Flood {
    /// Small enough that adding moves to it cannot overflow.
    pub const UNREACHED: u32 = u32::MAX / 2;

    pub fn new(nodes: usize) -> Self {
        Self { distances: vec![Self::UNREACHED; nodes], reached: Vec::new(), popped: 0 }
    }

    pub fn clear(&mut self) {
        for node in self.reached.drain(..) {
            self.distances[node] = Self::UNREACHED;
        }
        self.popped = 0;
    }

    pub fn restart(&mut self, start: usize, distance: u32) {
        self.clear();
        self.reach(start, distance);
    }

    /// Queues a node, unless it has been reached already.
    #[inline]
    pub fn reach(&mut self, node: usize, distance: u32) {
        if !self.has_reached(node) {
            self.distances[node] = distance;
            self.reached.push(node);
        }
    }

    /// Takes the first queued node, with its distance.
    #[inline]
    pub fn pop(&mut self) -> Option<(usize, u32)> {
        let node = *self.reached.get(self.popped)?;
        self.popped += 1;
        Some((node, self.distances[node]))
    }

    /// Takes the first queued cell, and queues each neighbour that it `admits` at its distance.
    pub fn spread(&mut self, graph: &Graph, admits: impl Fn(usize, u32) -> bool) -> Option<usize> {
        let (cell, distance) = self.pop()?;
        for next in graph.neighbours(cell) {
            if !self.has_reached(next) && admits(next, distance + 1) {
                self.reach(next, distance + 1);
            }
        }
        Some(cell)
    }

    #[inline]
    pub fn has_reached(&self, node: usize) -> bool {
        self.distances[node] != Self::UNREACHED
    }

    pub fn distance(&self, node: usize) -> Option<u32> {
        self.has_reached(node).then_some(self.distances[node])
    }

    /// The distance of the first queued node.
    pub fn next_distance(&self) -> Option<u32> {
        self.reached.get(self.popped).map(|&node| self.distances[node])
    }

    pub fn distances(&self) -> &[u32] {
        &self.distances
    }

    pub fn reached(&self) -> &[usize] {
        &self.reached
    }
}
