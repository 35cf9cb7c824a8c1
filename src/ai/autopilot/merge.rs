//! Brings a body that lies across the lanes back onto them.

use super::network::Network;
use crate::ai::grid::{Graph, Occupancy};
use crate::game::Rng;

const TRIES: usize = 8;
/// Each try may take back this many moves.
const RETREATS: usize = 400;
/// No further try begins after this many moves forward.
const MOST_ADVANCES: u64 = 20_000;

pub struct Merge<'a> {
    pub network: &'a Network,
    /// Tail first.
    pub body: &'a [usize],
    /// Cells where a meal would hold the tail back.
    pub foods: &'a [usize],
}

/// A lane on the way, and how far the search from it has got.
struct Stop {
    lane: u32,
    /// When its cell was to come free, before the way took it.
    was_free_at: u32,
    first_side: u32,
    sides_tried: u32,
}

impl Merge<'_> {
    /// A way along the lanes that lasts until the stray part of the body has gone. Each try
    /// searches depth first, with a random bias to one side.
    pub fn way(&self, graph: &Graph, rng: &mut Rng, visits: &mut u64) -> Option<Vec<usize>> {
        let Self { network, body, foods } = self;
        let head = network.lane_at(*body.last()?)?;
        let moves = 1 + body.windows(2).rposition(|pair| !network.leads(pair[0], pair[1]))?;
        *visits += body.len() as u64;
        let mut occupancy = Occupancy::new(graph);
        let mut advances = 0;
        for _ in 0..TRIES {
            occupancy.set_body(body);
            for &food in *foods {
                occupancy.cover(food, Occupancy::NEVER);
            }
            let left_in_eight = rng.between(0, 8);
            let first_side = rng.below(2);
            let mut way = vec![Stop { lane: head, was_free_at: 0, first_side, sides_tried: 0 }];
            let mut retreats = 0;
            while (1..=moves).contains(&way.len()) && retreats < RETREATS {
                let moves_made = way.len() as u32 - 1;
                let stop = way.last_mut()?;
                let exits = network.lanes[stop.lane as usize].exits;
                let sides = if exits[0] == exits[1] { 1 } else { 2 };
                if stop.sides_tried == sides {
                    occupancy.cover(network.cell(stop.lane), stop.was_free_at);
                    way.pop();
                    retreats += 1;
                    continue;
                }
                let lane = exits[((stop.first_side + stop.sides_tried) % 2) as usize];
                stop.sides_tried += 1;
                let was_free_at = occupancy.free_at(network.cell(lane));
                if was_free_at <= moves_made {
                    advances += 1;
                    *visits += 2;
                    occupancy.cover(network.cell(lane), Occupancy::NEVER);
                    let first_side = u32::from(rng.below(8) >= left_in_eight);
                    way.push(Stop { lane, was_free_at, first_side, sides_tried: 0 });
                }
            }
            if way.len() > moves {
                return Some(way[1..].iter().map(|stop| network.cell(stop.lane)).collect());
            } else if advances >= MOST_ADVANCES {
                break;
            }
        }
        None
    }
}
