//! How far away the next food is likely to be.

use super::trail::Trail;

const UNREACHED: u32 = u32::MAX;
const NO_ENTRY: u32 = u32::MAX;

#[derive(Clone, Copy)]
struct Waiting {
    lane: u32,
    next: u32,
}

/// A breadth-first search in which the tail moves on, and a blocked exit is taken when it opens.
pub struct Outlook {
    distances: Vec<u32>,
    queue: Vec<u32>,
    /// For each distance, the first of a list of lanes that open then.
    opening: Vec<u32>,
    waiting: Vec<Waiting>,
    pub visits: u64,
}

impl Outlook {
    pub fn new(trail: &Trail) -> Self {
        Self {
            distances: vec![UNREACHED; trail.lanes.len()],
            queue: vec![0; trail.lanes.len() + 2],
            opening: vec![NO_ENTRY; trail.length as usize + 3],
            waiting: Vec::new(),
            visits: 0,
        }
    }

    /// The moves to one lane from the body as it is.
    pub fn distance(&mut self, trail: &Trail, lane: u32) -> u32 {
        self.total(trail, 0, trail.lanes.len() as u32 - trail.length, u64::MAX);
        self.distances[lane as usize].min(trail.lanes.len() as u32)
    }

    /// The sum of the moves to each of the `free` lanes that are clear at `now`. Gives up, with a
    /// lower sum that is still above `limit`, once it is sure to pass that.
    pub fn total(&mut self, trail: &Trail, now: u32, free: u32, limit: u64) -> u64 {
        let Self { distances, queue, opening, waiting, .. } = self;
        let (lanes, lane_clears, ring_clears) =
            (trail.lanes, &trail.lane_clears[..], &trail.ring_clears[..]);
        let (distances, queue) = (&mut distances[..lanes.len()], &mut queue[..]);
        distances.fill(UNREACHED);
        opening.fill(NO_ENTRY);
        waiting.clear();
        distances[trail.head as usize] = 0;
        queue[0] = trail.head;
        let (mut visited, mut queued, mut left, mut total) = (0, 1, free, 0);
        let mut distance = 0;
        while left > 0 && total <= limit {
            match opening.get(distance as usize) {
                Some(&(mut entry)) => {
                    while let Some(&Waiting { lane, next }) = waiting.get(entry as usize) {
                        let known = &mut distances[lane as usize];
                        queue[queued] = lane;
                        queued += usize::from(*known > distance);
                        *known = distance.min(*known);
                        entry = next;
                    }
                }
                None if visited == queued => break,
                None => {}
            }
            let time = now + distance;
            for place in visited..queued {
                let from = queue[place] as usize;
                let lane = &lanes[from];
                left -= u32::from(lane_clears[from] <= now);
                let partner = lane.partner as usize;
                let partner_clears = if partner == from { u32::MAX } else { lane_clears[partner] };
                let partner_was_passed = distances[partner] < distance;
                for side in 0..2 {
                    let exit = lane.exits[side];
                    let known = distances[exit as usize];
                    let clears = lane_clears[exit as usize];
                    let is_bridge = ring_clears[lane.rings[side] as usize] > time;
                    let is_forced = (partner_clears > time.max(clears))
                        | (partner_was_passed & is_bridge & (partner_clears <= time));
                    let ring = if is_forced { 0 } else { ring_clears[lane.joins[side] as usize] };
                    let opens = clears.max(ring);
                    let is_new = known == UNREACHED;
                    queue[queued] = exit;
                    queued += usize::from(is_new & (opens <= time));
                    distances[exit as usize] =
                        if is_new & (opens <= time) { distance + 1 } else { known };
                    if is_new & (opens > time) {
                        let first = &mut opening[(opens - now + 1) as usize];
                        waiting.push(Waiting { lane: exit, next: *first });
                        *first = waiting.len() as u32 - 1;
                    }
                }
                visited += 1;
            }
            total += u64::from(left);
            distance += 1;
        }
        self.visits += visited as u64 + u64::from(distance);
        total
    }
}
