//! How far away the next food is likely to be.

use super::trial::TrialRoute;

const UNREACHED: u32 = u32::MAX;
const END_OF_LIST: u32 = u32::MAX;

/// A lane that is reached once it opens, in a linked list of those that open together.
#[derive(Clone, Copy, Default)]
struct ShutLane {
    lane: u32,
    next: u32,
}

/// A breadth-first search in which the tail moves on, and a blocked exit is taken when it opens.
///
/// The planner spends most of its time here. Whether an exit is new or open cannot be predicted,
/// so each is written to the queue and the lists regardless, and only the counts depend on it.
pub struct Outlook {
    distances: Vec<u32>,
    queue: Vec<u32>,
    /// The first waiting lane for each distance. Exits that need no wait go to distance 0.
    opening: Vec<u32>,
    waiting: Vec<ShutLane>,
    pub visits: u64,
}

impl Outlook {
    pub fn new(trial: &TrialRoute) -> Self {
        let lanes = trial.lanes.len();
        Self {
            distances: vec![UNREACHED; lanes],
            queue: vec![0; lanes + 1],
            opening: vec![END_OF_LIST; trial.length as usize + 3],
            waiting: vec![ShutLane::default(); 2 * lanes + 1],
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
        let (lane_clears, ring_clears) =
            (&trial.lane_clears[..lanes.len()], &trial.ring_clears[..]);
        let (distances, queue) = (&mut self.distances[..lanes.len()], &mut self.queue[..]);
        let (opening, waiting) = (&mut self.opening[..], &mut self.waiting[..]);
        distances.fill(UNREACHED);
        opening.fill(END_OF_LIST);
        distances[trial.head as usize] = 0;
        queue[0] = trial.head;
        let (mut visited, mut queued, mut waits) = (0, 1, 0);
        let (mut distance, mut unreached, mut total) = (0, free, 0);
        while unreached > 0 && total <= limit {
            let mut entry = match opening.get(distance as usize) {
                Some(&first) => first,
                None if visited < queued => END_OF_LIST,
                None => break,
            };
            while let Some(&ShutLane { lane, next }) = waiting.get(entry as usize) {
                let known = &mut distances[lane as usize];
                queue[queued] = lane;
                queued += usize::from(*known == UNREACHED);
                *known = distance.min(*known);
                entry = next;
            }
            let (time, level) = (now + distance, visited..queued);
            // A bridge can be crossed once every lane before it is filled: at least those seen.
            let filled = now + queued as u32 - 1;
            visited = queued;
            for place in level {
                let from = queue[place] as usize;
                let lane = &lanes[from];
                unreached -= u32::from(lane_clears[from] <= now);
                let partner_clears = lane_clears[lane.partner as usize];
                let partner_seen = distances[lane.partner as usize] <= distance;
                for side in 0..2 {
                    let exit = lane.exits[side];
                    let clears = lane_clears[exit as usize];
                    let is_bridge = partner_seen & (ring_clears[lane.rings[side] as usize] > time);
                    let joined = ring_clears[lane.joins[side] as usize];
                    let safe = select(is_bridge, joined.min(filled), joined);
                    let opens = clears.max(select(partner_clears > time.max(clears), 0, safe));
                    let known = &mut distances[exit as usize];
                    let (is_new, is_open) = (*known == UNREACHED, opens <= time);
                    queue[queued] = exit;
                    queued += usize::from(is_new & is_open);
                    *known = select(is_new & is_open, distance + 1, *known);
                    let list =
                        select(is_new & !is_open, opens.wrapping_sub(now).wrapping_add(1), 0);
                    let next = std::mem::replace(&mut opening[list as usize], waits);
                    waiting[waits as usize] = ShutLane { lane: exit, next };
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

fn select(condition: bool, if_so: u32, if_not: u32) -> u32 {
    std::hint::select_unpredictable(condition, if_so, if_not)
}
