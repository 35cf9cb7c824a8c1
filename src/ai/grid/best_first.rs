//! The tree and the queue of a best-first search through a game's moves.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use crate::game::Heading;

#[derive(Clone, Copy)]
pub struct Move {
    pub from: u32,
    pub heading: Heading,
}

/// Nodes are numbered from 0 as they are pushed. The caller keeps whatever else it knows of them.
#[derive(Default)]
pub struct BestFirst<Cost> {
    /// The move that led to each node; `None` for the start.
    moves: Vec<Option<Move>>,
    open: BinaryHeap<(Reverse<Cost>, u32)>,
}

impl<Cost: Ord> BestFirst<Cost> {
    pub fn push(&mut self, reached_by: Option<Move>, cost: Cost) {
        self.open.push((Reverse(cost), self.moves.len() as u32));
        self.moves.push(reached_by);
    }

    /// The cheapest open node. Of equals it takes the latest, which is the nearest to the end.
    pub fn pop(&mut self) -> Option<u32> {
        self.open.pop().map(|(_, node)| node)
    }

    pub fn route_to(&self, mut node: u32) -> Vec<Heading> {
        let mut route = Vec::new();
        while let Some(Move { from, heading }) = self.moves[node as usize] {
            route.push(heading);
            node = from;
        }
        route.reverse();
        route
    }
}
