//! The fewest moves from each lane to the food, for a snake that means to eat it at a given move.

use super::trial::TrialRoute;
use crate::ai::grid::Flood;

/// Two estimates, which may be [`Flood::UNREACHED`]. Neither knows where the route itself has been.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MovesLeft {
    /// By moves that are safe beside the present body.
    pub likely: u32,
    /// Also by moves that become safe once the route has passed through their junction.
    pub least: u32,
}

pub struct MovesToFood {
    pub deadline: u32,
    likely: Vec<u32>,
    least: Vec<u32>,
}

impl MovesToFood {
    pub fn new(trial: &TrialRoute, food: u32, deadline: u32, flood: &mut Flood) -> Self {
        let likely = search_back(trial, food, deadline, false, flood);
        Self { deadline, likely, least: search_back(trial, food, deadline, true, flood) }
    }

    #[inline]
    pub fn at(&self, lane: u32) -> MovesLeft {
        MovesLeft { likely: self.likely[lane as usize], least: self.least[lane as usize] }
    }
}

/// Searches back from the food, round the body as it will lie at each move.
fn search_back(
    trial: &TrialRoute,
    food: u32,
    deadline: u32,
    hopeful: bool,
    flood: &mut Flood,
) -> Vec<u32> {
    let time = deadline - 1;
    flood.restart(food as usize, 0);
    while let Some((to, moves_left)) = flood.pop() {
        let moves = deadline.saturating_sub(moves_left + 1);
        if trial.lane_free_at[to] > moves {
            continue;
        }
        let lane = &trial.lanes[to];
        // With the body on both its rings a lane is a bridge, to be crossed once all that lies
        // before it is filled. There is no way round it, so both estimates cross it.
        let stays = |&ring: &u32| trial.ring_free_at[ring as usize] > time + trial.leeway;
        let is_bridge = lane.rings.iter().all(stays);
        for (side, from) in lane.entries.into_iter().enumerate() {
            let entry = &trial.lanes[from as usize];
            if !flood.has_reached(from as usize)
                && (hopeful || is_bridge || trial.is_safe(entry, side, time))
            {
                flood.reach(from as usize, moves_left + 1);
            }
        }
    }
    flood.distances().to_vec()
}
