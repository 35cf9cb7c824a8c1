//! The body, and a trial route ahead of it, as the times at which lanes and rings come free.

use crate::autopilot::streets::{Lane, Side, Streets};

/// One move of the trial route, with what it overwrote.
#[derive(Clone, Copy, Debug)]
pub struct Step {
    pub side: u8,
    /// Identifies the route up to here.
    hash: u32,
    pub lane: u32,
    lane_cleared: u32,
    rings_cleared: [u32; 2],
    /// The move is unsafe for a snake that eats once its partner has cleared, but not its ring.
    partner_clears: u32,
    joined_clears: u32,
}

/// Times count the moves made from now without eating. The tail's lane clears at 1, the head's at
/// the snake's length, and a free lane at 0.
pub struct Trail<'a> {
    pub lanes: &'a [Lane],
    pub lane_clears: Vec<u32>,
    pub ring_clears: Vec<u32>,
    pub length: u32,
    pub start: u32,
    pub head: u32,
    steps: Vec<Step>,
}

impl<'a> Trail<'a> {
    /// `body` is tail first.
    pub fn new(streets: &'a Streets, body: &[u32]) -> Self {
        let lanes = streets.lanes();
        let mut lane_clears = vec![0; lanes.len()];
        let mut ring_clears = vec![0; streets.rings()];
        for (time, &lane) in (1..).zip(body) {
            lane_clears[lane as usize] = time;
            lanes[lane as usize].rings.iter().for_each(|&ring| ring_clears[ring as usize] = time);
        }
        let (length, head) = (body.len() as u32, body[body.len() - 1]);
        Self { lanes, lane_clears, ring_clears, length, start: head, head, steps: Vec::new() }
    }

    pub fn moves(&self) -> u32 {
        self.steps.len() as u32
    }

    pub fn steps(&self) -> &[Step] {
        &self.steps
    }

    pub fn hash(&self) -> u32 {
        self.steps.last().map_or(1, |step| step.hash)
    }

    pub fn exit(&self, side: Side) -> u32 {
        self.lanes[self.head as usize].exits[side]
    }

    /// Whether the exit is free now, and cuts nothing off from the body as it will be at `time`.
    #[inline]
    pub fn allows(&self, side: Side, time: u32) -> bool {
        let lane = &self.lanes[self.head as usize];
        (self.lane_clears[lane.exits[side] as usize] <= self.moves())
            & self.is_safe(lane, side, time)
    }

    pub fn is_safe(&self, lane: &Lane, side: Side, time: u32) -> bool {
        (self.lane_clears[lane.partner as usize] > time)
            | (self.ring_clears[lane.joins[side] as usize] <= time)
    }

    #[inline]
    pub fn advance(&mut self, side: Side) {
        let from = &self.lanes[self.head as usize];
        let lane = from.exits[side];
        let [left, right] = self.lanes[lane as usize].rings;
        self.steps.push(Step {
            side: side as u8,
            hash: (self.hash().rotate_left(13) ^ lane).wrapping_mul(0x9e37_79b1),
            lane,
            lane_cleared: self.lane_clears[lane as usize],
            rings_cleared: [self.ring_clears[left as usize], self.ring_clears[right as usize]],
            partner_clears: self.lane_clears[from.partner as usize],
            joined_clears: self.ring_clears[from.joins[side] as usize],
        });
        let time = self.length + self.moves();
        self.lane_clears[lane as usize] = time;
        self.ring_clears[left as usize] = time;
        self.ring_clears[right as usize] = time;
        self.head = lane;
    }

    /// Takes moves back until `moves` are left.
    pub fn retreat(&mut self, moves: usize) {
        for step in self.steps.drain(moves..).rev() {
            self.lane_clears[step.lane as usize] = step.lane_cleared;
            let rings = self.lanes[step.lane as usize].rings;
            for (ring, cleared) in rings.into_iter().zip(step.rings_cleared) {
                self.ring_clears[ring as usize] = cleared;
            }
        }
        self.head = self.steps.last().map_or(self.start, |step| step.lane);
    }

    /// Whether the body lies on a full cycle if the last move eats. What remains of the old body
    /// does, so it is enough that each move was safe among the parts of the snake that remain.
    pub fn can_eat(&self) -> bool {
        let time = self.moves() - 1;
        self.steps.iter().all(|step| (step.partner_clears > time) | (step.joined_clears <= time))
    }

    /// How much longer the rings stay touched for the route's sake, summed over them, if the last
    /// move eats. It is least for a route that keeps beside the newest part of the body.
    pub fn sprawl(&self) -> u64 {
        let now = self.moves() - 1;
        let added = |(step, clears): (&Step, u32)| {
            let [left, right] = step.rings_cleared.map(|old| clears.saturating_sub(old.max(now)));
            u64::from(left + right)
        };
        self.steps.iter().zip(self.length + 1..).map(added).sum()
    }
}
