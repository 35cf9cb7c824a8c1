//! How far away the next food is likely to be.

use std::hint::select_unpredictable as select;

use super::trial::TrialRoute;

const UNREACHED: u32 = u32::MAX;
const END_OF_LIST: u32 = u32::MAX;

/// A lane that is reached once it opens, in a linked list of those that open together.
#[derive(Clone, Copy, Default)]
struct WaitingLane {
    lane: u32,
    next: u32,
}

/// A breadth-first search in which the tail moves on, and a blocked exit is taken when it opens.
///
/// The planner spends most of its time here, so it is not a `Flood`. Whether an exit is new or open
/// cannot be predicted: each is written to the queue and the lists, and only the counts depend on it.
pub struct NextFood {
    distances: Vec<u32>,
    queue: Vec<u32>,
    /// The first waiting lane for each distance. Exits that need no wait go to distance 0.
    opening: Vec<u32>,
    waiting: Vec<WaitingLane>,
    pub visits: u64,
}

impl NextFood {
    pub fn new(trial: &TrialRoute) -> Self {
        let lanes = trial.lanes.len();
        Self {
            distances: vec![UNREACHED; lanes],
            queue: vec![0; lanes + 1],
            opening: vec![END_OF_LIST; trial.length as usize + 3],
            waiting: vec![WaitingLane::default(); 2 * lanes + 1],
            visits: 0,
        }
    }

    /// Roughly the moves to a lane, from the body as it is.
    pub fn distance(&mut self, trial: &TrialRoute, lane: u32) -> u32 {
        self.total(trial, 0, trial.lanes.len() as u32 - trial.length, u64::MAX);
        self.distances[lane as usize].min(trial.lanes.len() as u32)
    }

    /// The sum of the moves to each of the `free` lanes that are clear at `now`. Stops short as
    /// soon as that passes `limit`.
    pub fn total(&mut self, trial: &TrialRoute, now: u32, free: u32, limit: u64) -> u64 {
        let lanes = trial.lanes;
        // Slices of one known length spare the loop its bounds checks.
        let lane_free_at = &trial.lane_free_at[..lanes.len()];
        let distances = &mut self.distances[..lanes.len()];
        let ring_free_at = &trial.ring_free_at[..];
        let queue = &mut self.queue[..];
        let opening = &mut self.opening[..];
        let waiting = &mut self.waiting[..];
        distances.fill(UNREACHED);
        opening.fill(END_OF_LIST);
        distances[trial.head as usize] = 0;
        queue[0] = trial.head;
        let mut visited = 0;
        let mut queued = 1;
        let mut waits = 0;
        let mut distance = 0;
        let mut unreached = free;
        let mut total = 0;
        while unreached > 0 && total <= limit {
            let mut entry = match opening.get(distance as usize) {
                Some(&first) => first,
                None if visited < queued => END_OF_LIST,
                None => break,
            };
            while let Some(&WaitingLane { lane, next }) = waiting.get(entry as usize) {
                let known = &mut distances[lane as usize];
                queue[queued] = lane;
                queued += usize::from(*known == UNREACHED);
                *known = distance.min(*known);
                entry = next;
            }
            let time = now + distance;
            let level = visited..queued;
            // A bridge can be crossed once every lane before it is filled: at least those seen.
            let filled = now + queued as u32 - 1;
            visited = queued;
            for place in level {
                let from = queue[place] as usize;
                let lane = &lanes[from];
                unreached -= u32::from(lane_free_at[from] <= now);
                let partner_free_at = lane_free_at[lane.partner as usize];
                let partner_seen = distances[lane.partner as usize] <= distance;
                for side in 0..2 {
                    let exit = lane.exits[side];
                    let free_at = lane_free_at[exit as usize];
                    let is_bridge = partner_seen & (ring_free_at[lane.rings[side] as usize] > time);
                    let joined = ring_free_at[lane.joins[side] as usize];
                    let safe = select(is_bridge, joined.min(filled), joined);
                    let opens = free_at.max(select(partner_free_at > time.max(free_at), 0, safe));
                    let known = &mut distances[exit as usize];
                    let is_new = *known == UNREACHED;
                    let is_open = opens <= time;
                    queue[queued] = exit;
                    queued += usize::from(is_new & is_open);
                    *known = select(is_new & is_open, distance + 1, *known);
                    let list =
                        select(is_new & !is_open, opens.wrapping_sub(now).wrapping_add(1), 0);
                    let next = std::mem::replace(&mut opening[list as usize], waits);
                    waiting[waits as usize] = WaitingLane { lane: exit, next };
                    waits += u32::from(is_new & !is_open);
                }
            }
            total += u64::from(unreached);
            distance += 1;
        }
        self.visits += visited as u64 + u64::from(distance);
        total
    }
}
