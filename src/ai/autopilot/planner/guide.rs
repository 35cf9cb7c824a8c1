//! The fewest moves from each lane to the food, for a snake that means to eat it at a given move.

use super::trial::TrialRoute;

pub const TOO_FAR: u32 = u32::MAX / 2;

/// Two estimates of the moves left, neither of which knows where the route itself has been.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct MovesLeft {
    /// By moves that are safe beside the present body.
    pub likely: u32,
    /// Also by moves that become safe once the route has passed through their junction.
    pub least: u32,
}

pub struct Guide {
    pub deadline: u32,
    likely: Vec<u32>,
    least: Vec<u32>,
}

impl Guide {
    pub fn new(trial: &TrialRoute, food: u32, deadline: u32) -> Self {
        let mut queue = Vec::with_capacity(trial.lanes.len());
        let [likely, least] =
            [false, true].map(|hopeful| search_back(trial, food, deadline, hopeful, &mut queue));
        Self { deadline, likely, least }
    }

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
    queue: &mut Vec<u32>,
) -> Vec<u32> {
    let mut moves_left = vec![TOO_FAR; trial.lanes.len()];
    moves_left[food as usize] = 0;
    queue.clear();
    queue.push(food);
    let (time, mut visited) = (deadline - 1, 0);
    while let Some(&to) = queue.get(visited) {
        visited += 1;
        let left = moves_left[to as usize] + 1;
        let moves = deadline.saturating_sub(left);
        if trial.lane_clears[to as usize] > moves {
            continue;
        }
        let lane = &trial.lanes[to as usize];
        // With the body on both its rings a lane is a bridge, to be crossed once all that lies
        // before it is filled. There is no way round it, so both estimates cross it.
        let stays = |&ring: &u32| trial.ring_clears[ring as usize] > time + trial.leeway;
        let is_bridge = lane.rings.iter().all(stays);
        for (side, from) in lane.entries.into_iter().enumerate() {
            let entry = &trial.lanes[from as usize];
            if moves_left[from as usize] == TOO_FAR
                && (hopeful || is_bridge || trial.is_safe(entry, side, time))
            {
                moves_left[from as usize] = left;
                queue.push(from);
            }
        }
    }
    moves_left
}
