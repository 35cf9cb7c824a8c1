//! The fewest moves from each lane to the food, for a snake that means to eat it at a given move.

use super::Caution;
use super::trail::Trail;

pub struct Guide {
    pub deadline: u32,
    moves_left: Vec<u32>,
}

impl Guide {
    const TOO_FAR: u32 = u32::MAX / 2;

    /// Searches back from the food, round the body as it will lie at each move.
    pub fn new(trail: &Trail, food: u32, deadline: u32, caution: Caution) -> Self {
        let mut moves_left = vec![Self::TOO_FAR; trail.lanes.len()];
        moves_left[food as usize] = 0;
        let mut queue = Vec::with_capacity(trail.lanes.len());
        queue.push(food);
        let mut visited = 0;
        while let Some(&to) = queue.get(visited) {
            visited += 1;
            let left = moves_left[to as usize] + 1;
            let moves = deadline.saturating_sub(left);
            if trail.lane_clears[to as usize] > moves {
                continue;
            }
            let time = caution.time_to_test(moves, deadline);
            let lane = &trail.lanes[to as usize];
            // With the body on both its rings a lane is a bridge, to be crossed once all that lies
            // before it is filled. That may be little, so the guide hopes for the best.
            let is_bridge = lane.rings.iter().all(|&ring| trail.ring_clears[ring as usize] > time);
            for (side, from) in lane.entries.into_iter().enumerate() {
                let entry = &trail.lanes[from as usize];
                if moves_left[from as usize] == Self::TOO_FAR
                    && (is_bridge || entry.partner == from || trail.is_safe(entry, side, time))
                {
                    moves_left[from as usize] = left;
                    queue.push(from);
                }
            }
        }
        Self { deadline, moves_left }
    }

    pub fn moves_left(&self, lane: u32) -> u32 {
        self.moves_left[lane as usize]
    }
}
