//! Routes off the streets, for when no good cycle holds both the snake and the food.
//!
//! Bodies here are lists of cells, tail first.

use std::cmp::Reverse;

use super::traffic::{Flood, Traffic};
use crate::ai::cycle::Graph;
use crate::game::Rng;

/// Steps forward and back in one search for a way to pass the time.
const DAWDLE_STEPS: usize = 4000;

#[derive(Clone, Debug)]
pub struct PathFinder {
    traffic: Traffic,
    flood: Flood,
    rng: Rng,
    pub visits: u64,
}

impl PathFinder {
    pub fn new(graph: &Graph) -> Self {
        Self { traffic: Traffic::new(graph), flood: Flood::new(graph), rng: Rng::new(0), visits: 0 }
    }

    /// A shortest way to the food that does not cross `avoid`.
    pub fn way_to(
        &mut self,
        graph: &Graph,
        body: &[usize],
        food: usize,
        avoid: Option<usize>,
    ) -> Option<Vec<usize>> {
        self.traffic.imagine(body);
        self.search(graph, body, avoid, |cell, _| cell == food)
    }

    /// A way onto the body's own track after the tail has left it, and along that to where the head
    /// is now. The snake could go round it for ever.
    pub fn lap(
        &mut self,
        graph: &Graph,
        body: &[usize],
        avoid: Option<usize>,
    ) -> Option<Vec<usize>> {
        self.traffic.imagine(body);
        let direct = self.search(graph, body, avoid, |_, is_track| is_track);
        let mut way = direct.or_else(|| self.find_delaying_path(graph, body, avoid))?;
        way.extend(&body[self.traffic.clears(*way.last()?) as usize..]);
        Some(way)
    }

    /// Searches depth first for a winding way that gives the track time to clear.
    fn find_delaying_path(
        &mut self,
        graph: &Graph,
        body: &[usize],
        avoid: Option<usize>,
    ) -> Option<Vec<usize>> {
        let traffic = &mut self.traffic;
        let mut way = vec![*body.last()?];
        let mut untried: Vec<Vec<usize>> = Vec::new();
        for _ in 0..DAWDLE_STEPS {
            self.visits += 8;
            let (&head, moves) = (way.last()?, way.len() as u32);
            if untried.len() < way.len() {
                let is_open = |&cell: &usize| {
                    traffic.clears(cell) <= moves
                        && Some(cell) != avoid
                        && (moves > 1 || body.iter().nth_back(1) != Some(&cell))
                };
                let mut exits: Vec<_> = graph.neighbours(head).filter(is_open).collect();
                if let Some(&track) = exits.iter().find(|&&cell| traffic.clears(cell) > 0) {
                    return (track != head).then(|| [&way[1..], &[track]].concat());
                }
                // The tightest exit is tried first, which wastes the least room.
                tiny_sort::stable::sort_by_key(&mut exits, |&cell| {
                    Reverse(graph.neighbours(cell).filter(is_open).count())
                });
                untried.push(exits);
            }
            if let Some(next) = untried.last_mut()?.pop() {
                traffic.cover(next, Traffic::NEVER);
                way.push(next);
            } else {
                untried.pop();
                traffic.cover(way.pop()?, 0);
            }
        }
        None
    }

    /// Those of the `count` cells nearest to `centre` that the body is not on.
    pub fn free_around(
        &mut self,
        graph: &Graph,
        body: &[usize],
        centre: usize,
        count: usize,
    ) -> Vec<usize> {
        let Self { traffic, flood, .. } = self;
        traffic.imagine(body);
        flood.restart();
        flood.reach(centre, 0);
        let nearest = std::iter::from_fn(|| flood.spread(graph, |_, _| true)).take(count);
        nearest.filter(|&cell| traffic.clears(cell) == 0).collect()
    }

    /// A short cycle: the body, then free tiles by way of any `stop` back to the tail.
    pub fn circuit(
        &mut self,
        graph: &Graph,
        body: &[usize],
        stop: Option<usize>,
    ) -> Option<Vec<usize>> {
        let mut circuit = body.to_vec();
        // The first leg can shut out the second, so either may be laid first.
        let backwards = self.rng.below(2) == 0;
        if backwards {
            circuit.reverse();
        }
        for goal in stop.into_iter().chain([*circuit.first()?]) {
            self.traffic.imagine(&[]);
            let others = circuit.iter().filter(|&&cell| cell != goal);
            others.for_each(|&cell| self.traffic.cover(cell, Traffic::NEVER));
            circuit.extend(self.search(graph, &circuit, None, |cell, _| cell == goal)?);
        }
        circuit.pop();
        if backwards {
            circuit.reverse();
            circuit.rotate_right(body.len());
        }
        Some(circuit)
    }

    fn search(
        &mut self,
        graph: &Graph,
        body: &[usize],
        avoid: Option<usize>,
        is_goal: impl Fn(usize, bool) -> bool,
    ) -> Option<Vec<usize>> {
        let Self { traffic, flood, rng, .. } = self;
        let (&head, rest) = body.split_last()?;
        flood.restart();
        flood.reach(head, 0);
        // A snake of two tiles would clear its tail in time, but it cannot turn back.
        let is_clear = |cell, moves| {
            traffic.clears(cell) <= moves
                && Some(cell) != avoid
                && (moves > 1 || rest.last() != Some(&cell))
        };
        let goal = std::iter::from_fn(|| flood.spread(graph, is_clear))
            .find(|&cell| cell != head && is_goal(cell, traffic.clears(cell) > 0));
        self.visits += (body.len() + flood.reached()) as u64;
        let mut way = vec![goal?];
        for distance in (1..flood.distance(goal?)?).rev() {
            let before = graph.neighbours(*way.last()?);
            let before: Vec<_> = before.filter(|&c| flood.distance(c) == Some(distance)).collect();
            way.push(rng.pick(&before)?);
        }
        way.reverse();
        Some(way)
    }
}

/// The body after following `way` and eating at its end.
pub fn after_meal(body: &[usize], way: &[usize]) -> Vec<usize> {
    body.iter().chain(way).copied().skip(way.len() - 1).collect()
}
