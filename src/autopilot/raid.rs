//! Routes off the streets, for when no good cycle holds both the snake and the food.

use super::traffic::{Flood, Traffic};
use crate::cycle::Graph;
use crate::game::Rng;

#[derive(Clone, Debug)]
pub struct Scout {
    traffic: Traffic,
    flood: Flood,
    pub visits: u64,
}

impl Scout {
    pub fn new(graph: &Graph) -> Self {
        Self { traffic: Traffic::new(graph), flood: Flood::new(graph), visits: 0 }
    }

    /// A shortest way to the food for a lone body, given tail first, that steps over no `avoid`.
    pub fn way_to(
        &mut self,
        graph: &Graph,
        body: &[usize],
        food: usize,
        avoid: Option<usize>,
        rng: &mut Rng,
    ) -> Option<Vec<usize>> {
        self.search(graph, body, avoid, rng, |cell, _| cell == food)
    }

    /// A way onto the body's own track, behind its tail. From there it can circle for ever.
    pub fn refuge(
        &mut self,
        graph: &Graph,
        body: &[usize],
        avoid: Option<usize>,
        rng: &mut Rng,
    ) -> Option<Vec<usize>> {
        self.search(graph, body, avoid, rng, |_, traffic_clears| traffic_clears > 0)
    }

    fn search(
        &mut self,
        graph: &Graph,
        body: &[usize],
        avoid: Option<usize>,
        rng: &mut Rng,
        is_goal: impl Fn(usize, u32) -> bool,
    ) -> Option<Vec<usize>> {
        let Self { traffic, flood, .. } = self;
        let (&head, rest) = body.split_last()?;
        traffic.imagine(body);
        flood.restart();
        flood.reach(head, 0);
        // A snake of two tiles would clear its tail in time, but it cannot turn back.
        let is_clear = |cell, moves| {
            traffic.clears(cell) <= moves
                && Some(cell) != avoid
                && (moves > 1 || rest.last() != Some(&cell))
        };
        let goal = std::iter::from_fn(|| flood.spread(graph, is_clear))
            .find(|&cell| cell != head && is_goal(cell, traffic.clears(cell)));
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

/// The body, tail first, after following `way` and eating at its end.
pub fn after_meal(body: &[usize], way: &[usize]) -> Vec<usize> {
    body.iter().chain(way).copied().skip(way.len() - 1).collect()
}
