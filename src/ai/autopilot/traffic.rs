//! When each tile will be clear of the snakes and the solid items that lie on it now.

use crate::ai::cycle::Graph;
use crate::game::{Aim, Turns, World};

/// Where tails stay, all room counts, up to this many tiles.
pub const MOST_ROOM: usize = 1000;

#[derive(Clone, Debug)]
pub struct Traffic {
    /// For each cell, the first move from now that may enter it: 0 if it is free, 1 for a tail.
    clears: Vec<u32>,
    covered: Vec<usize>,
    tails_stay: bool,
}

impl Traffic {
    pub const NEVER: u32 = u32::MAX;

    pub fn new(graph: &Graph) -> Self {
        Self { clears: vec![0; graph.cells()], covered: Vec::new(), tails_stay: false }
    }

    pub fn watch(&mut self, graph: &Graph, world: &World) {
        self.clear();
        self.tails_stay = tails_stay(world);
        let has_twists = !world.rules().twists.is_empty();
        for snake in world.snakes() {
            let moves_on = snake.is_alive() && !self.tails_stay;
            for (from_tail, tile) in (1..).zip(snake.tiles().rev()) {
                if !(has_twists && world.can_cross(tile)) {
                    self.cover(graph.cell(tile), if moves_on { from_tail } else { Self::NEVER });
                }
            }
        }
        for item in world.items().iter().filter(|item| item.kind.is_solid()) {
            self.cover(graph.cell(item.tile), item.timer.map_or(Self::NEVER, |it| it.left + 1));
        }
    }

    /// Whether the snakes that it watches grow without eating, so that no room comes back.
    pub fn tails_stay(&self) -> bool {
        self.tails_stay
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

fn tails_stay(world: &World) -> bool {
    let aims = world.plan(&Turns::default());
    let eats = |aim: &Aim| aim.tile.and_then(|it| world.kind_at(it)).is_some_and(|it| it.is_meal());
    aims.iter().any(|aim| aim.grows) && !aims.iter().any(eats)
}

/// A breadth-first search that can be run again without clearing the whole board.
#[derive(Clone, Debug)]
pub struct Flood {
    distances: Vec<u32>,
    /// In the order of reaching them.
    reached: Vec<usize>,
    visited: usize,
    shut: Vec<usize>,
}

impl Flood {
    const UNREACHED: u32 = u32::MAX;
    const SHUT: u32 = u32::MAX - 1;

    pub fn new(graph: &Graph) -> Self {
        Self {
            distances: vec![Self::UNREACHED; graph.cells()],
            reached: Vec::new(),
            visited: 0,
            shut: Vec::new(),
        }
    }

    pub fn restart(&mut self) {
        self.reached
            .drain(..)
            .chain(self.shut.drain(..))
            .for_each(|cell| self.distances[cell] = Self::UNREACHED);
        self.visited = 0;
    }

    /// Keeps the search out of a cell until it is restarted.
    pub fn shut(&mut self, cell: usize) {
        self.distances[cell] = Self::SHUT;
        self.shut.push(cell);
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
        Some(self.distances[cell]).filter(|&distance| distance < Self::SHUT)
    }

    /// Of the cell that [`Self::spread`] takes next.
    pub fn next_distance(&self) -> Option<u32> {
        self.reached.get(self.visited).map(|&cell| self.distances[cell])
    }

    /// The cells, up to `enough`, that a head on `start` after `moves` could get to.
    pub fn room(
        &mut self,
        graph: &Graph,
        (start, moves): (usize, u32),
        enough: usize,
        may_enter: impl Fn(usize, u32) -> bool,
    ) -> usize {
        self.restart();
        self.reach(start, moves);
        while self.reached() < enough && self.spread(graph, &may_enter).is_some() {}
        self.reached().min(enough)
    }

    pub fn reached(&self) -> usize {
        self.reached.len()
    }
}
