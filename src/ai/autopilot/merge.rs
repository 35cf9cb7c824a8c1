//! Brings a body that lies across the streets back onto them.

use super::streets::Streets;
use super::traffic::Traffic;
use crate::ai::cycle::Graph;
use crate::game::Rng;

const TRIES: usize = 8;
/// Each try may take back this many moves.
const RETREATS: usize = 400;
/// No further try begins after this many moves forward.
const MOST_ADVANCES: u64 = 20_000;

pub struct Merge<'a> {
    pub graph: &'a Graph,
    pub streets: &'a Streets,
    /// Tail first.
    pub body: &'a [usize],
    /// Cells where a meal would hold the tail back.
    pub foods: &'a [usize],
}

impl Merge<'_> {
    /// A way along the streets that lasts until the stray part of the body has gone.
    pub fn way(&self, rng: &mut Rng, visits: &mut u64) -> Option<Vec<usize>> {
        let head = self.streets.lane_at(*self.body.last()?)?;
        let stray =
            1 + self.body.windows(2).rposition(|pair| !self.streets.leads(pair[0], pair[1]))?;
        let mut traffic = Traffic::new(self.graph);
        let mut advances = 0;
        let way = (0..TRIES).find_map(|_| {
            (advances < MOST_ADVANCES).then_some(())?;
            traffic.imagine(self.body);
            self.foods.iter().for_each(|&food| traffic.cover(food, Traffic::NEVER));
            self.search(head, stray, &mut traffic, rng, &mut advances)
        });
        *visits += 2 * advances + self.body.len() as u64;
        way
    }

    /// Depth first, with a random liking for one side.
    fn search(
        &self,
        head: u32,
        moves: usize,
        traffic: &mut Traffic,
        rng: &mut Rng,
        advances: &mut u64,
    ) -> Option<Vec<usize>> {
        let left_in_eight = rng.between(0, 8);
        let mut way = vec![Stop { lane: head, cleared: 0, tried: 0, first_side: rng.below(2) }];
        let mut retreats = 0;
        while way.len() <= moves && retreats < RETREATS {
            let moves_made = way.len().checked_sub(1)? as u32;
            let stop = way.last_mut()?;
            let exits = self.streets.lanes()[stop.lane as usize].exits;
            if stop.tried == 1 + u32::from(exits[0] != exits[1]) {
                traffic.cover(self.streets.cell(stop.lane), stop.cleared);
                way.pop();
                retreats += 1;
                continue;
            }
            let lane = exits[(stop.first_side ^ stop.tried) as usize];
            stop.tried += 1;
            let cell = self.streets.cell(lane);
            let cleared = traffic.clears(cell);
            if cleared <= moves_made {
                *advances += 1;
                traffic.cover(cell, Traffic::NEVER);
                let first_side = u32::from(rng.below(8) >= left_in_eight);
                way.push(Stop { lane, cleared, tried: 0, first_side });
            }
        }
        let cells = way.iter().skip(1).map(|stop| self.streets.cell(stop.lane));
        (way.len() > moves).then(|| cells.collect())
    }
}

/// A lane on the way, and how far the search from it has got.
struct Stop {
    lane: u32,
    /// When its cell was to clear before the way took it.
    cleared: u32,
    first_side: u32,
    tried: u32,
}
