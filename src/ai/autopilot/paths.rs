//! Routes off the lanes, for when no good cycle holds both the snake and the food.
//!
//! Bodies here are lists of cells, tail first.

use std::cmp::Reverse;

use crate::ai::grid::{Graph, Occupancy};
use crate::game::Rng;

/// Steps forward and back in one search for a way to pass the time.
const MOST_DELAYING_STEPS: usize = 4000;
const VISITS_A_DELAYING_STEP: u64 = 8;

/// The cells to move through, in order.
pub type Way = Vec<usize>;

#[derive(Clone, Debug)]
pub struct PathFinder {
    occupancy: Occupancy,
    rng: Rng,
    pub visits: u64,
}

impl PathFinder {
    pub fn new(graph: &Graph) -> Self {
        Self { occupancy: Occupancy::new(graph), rng: Rng::new(0), visits: 0 }
    }

    /// A shortest way to the food that does not cross `avoid`.
    pub fn way_to(&mut self, body: &[usize], food: usize, avoid: Option<usize>) -> Option<Way> {
        self.occupancy.set_body(body);
        self.search(body, avoid, Some(food))
    }

    /// A way onto the body's own track after the tail has left it, and along that to where the head
    /// is now. The snake could go round it for ever.
    pub fn lap(&mut self, body: &[usize], avoid: Option<usize>) -> Option<Way> {
        self.occupancy.set_body(body);
        let direct = self.search(body, avoid, None);
        let mut way = direct.or_else(|| self.find_delaying_path(body, avoid))?;
        let from_tail = self.occupancy.free_at(*way.last()?);
        way.extend(&body[from_tail as usize..]);
        Some(way)
    }

    /// Searches depth first for a winding way that gives the track time to clear.
    fn find_delaying_path(&mut self, body: &[usize], avoid: Option<usize>) -> Option<Way> {
        let Self { occupancy, visits, .. } = self;
        let graph = occupancy.graph.clone();
        let mut way = vec![*body.last()?];
        let mut untried: Vec<Vec<usize>> = Vec::new();
        for _ in 0..MOST_DELAYING_STEPS {
            *visits += VISITS_A_DELAYING_STEP;
            let head = *way.last()?;
            if untried.len() < way.len() {
                let moves = way.len() as u32;
                let is_open = |&cell: &usize| {
                    occupancy.free_at(cell) <= moves && is_allowed(body, avoid, cell, moves)
                };
                let mut exits: Vec<_> = graph.neighbours(head).filter(is_open).collect();
                if let Some(&track) = exits.iter().find(|&&cell| occupancy.free_at(cell) > 0) {
                    if track == head {
                        return None;
                    }
                    return Some([&way[1..], &[track]].concat());
                }
                // The tightest exit is tried first, which wastes the least room.
                exits.sort_by_key(|&cell| Reverse(graph.neighbours(cell).filter(is_open).count()));
                untried.push(exits);
            }
            if let Some(next) = untried.last_mut()?.pop() {
                occupancy.cover(next, Occupancy::NEVER);
                way.push(next);
            } else {
                untried.pop();
                occupancy.cover(way.pop()?, 0);
            }
        }
        None
    }

    /// Those of the `count` cells nearest to `centre` that the body is not on.
    pub fn free_around(&mut self, body: &[usize], centre: usize, count: usize) -> Vec<usize> {
        let Occupancy { graph, flood, .. } = &mut self.occupancy;
        flood.restart(centre, 0);
        let nearest = std::iter::from_fn(|| flood.spread(graph, |_, _| true));
        let mut cells: Vec<_> = nearest.take(count).collect();
        self.occupancy.set_body(body);
        cells.retain(|&cell| self.occupancy.free_at(cell) == 0);
        cells
    }

    /// A short cycle: the body, then free tiles by way of any `stop` back to the tail.
    pub fn circuit(&mut self, body: &[usize], stop: Option<usize>) -> Option<Vec<usize>> {
        let mut circuit = body.to_vec();
        // The first leg can shut out the second, so either may be laid first.
        let backwards = self.rng.below(2) == 0;
        if backwards {
            circuit.reverse();
        }
        for goal in stop.into_iter().chain([*circuit.first()?]) {
            self.occupancy.set_body(&[]);
            for &cell in circuit.iter().filter(|&&cell| cell != goal) {
                self.occupancy.cover(cell, Occupancy::NEVER);
            }
            circuit.extend(self.search(&circuit, None, Some(goal))?);
        }
        circuit.pop();
        if backwards {
            circuit.reverse();
            circuit.rotate_right(body.len());
        }
        Some(circuit)
    }

    /// One of the shortest ways, at random, to the `goal` or else to any of the body's own track.
    fn search(&mut self, body: &[usize], avoid: Option<usize>, goal: Option<usize>) -> Option<Way> {
        let Self { occupancy, rng, visits } = self;
        let head = *body.last()?;
        let mut way = Vec::new();
        occupancy.flood.restart(head, 0);
        while let Some(cell) = occupancy.spread(|cell, moves| is_allowed(body, avoid, cell, moves))
        {
            let is_on_track = occupancy.free_at(cell) > 0;
            if cell != head && goal.map_or(is_on_track, |goal| cell == goal) {
                way.push(cell);
                break;
            }
        }
        let Occupancy { graph, flood, .. } = occupancy;
        *visits += (body.len() + flood.reached().len()) as u64;
        for distance in (1..flood.distance(*way.first()?)?).rev() {
            let mut before: Vec<_> = graph.neighbours(*way.last()?).collect();
            before.retain(|&cell| flood.distance(cell) == Some(distance));
            way.push(rng.pick(&before)?);
        }
        way.reverse();
        Some(way)
    }
}

fn is_allowed(body: &[usize], avoid: Option<usize>, cell: usize, moves: u32) -> bool {
    // A snake of two tiles would clear its tail in time, but it cannot turn back.
    let turns_back = moves == 1 && body.iter().nth_back(1) == Some(&cell);
    Some(cell) != avoid && !turns_back
}
