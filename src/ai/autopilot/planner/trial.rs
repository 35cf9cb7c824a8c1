//! The body, and a trial route ahead of it, as the times at which lanes and rings come free.

use crate::ai::autopilot::network::{Lane, Network, Side};
use crate::ai::grid::Flood;

/// The free lanes that a pocket should leave ahead of the head. Once they were all eaten, it would
/// have to follow right behind its tail.
pub const LEAST_ROOM: u32 = 12;

/// One move of the trial route, with what it overwrote.
#[derive(Clone, Copy, Debug)]
pub struct TrialStep {
    pub side: u8,
    /// Identifies the route up to here.
    hash: u32,
    pub lane: u32,
    lane_was_free_at: u32,
    rings_were_free_at: [u32; 2],
    /// The move leaves a pocket from when its partner comes free until the ring that it joins does.
    partner_free_at: u32,
    joined_free_at: u32,
}

/// Times count the moves made from now without eating. The tail's lane is free at 1, the head's at
/// the snake's length, and a free lane at 0.
pub struct TrialRoute<'a> {
    pub lanes: &'a [Lane],
    pub lane_free_at: Vec<u32>,
    pub ring_free_at: Vec<u32>,
    pub length: u32,
    /// How many moves after the meal a pocket may stay sealed.
    pub leeway: u32,
    pub start: u32,
    pub head: u32,
    pub steps: Vec<TrialStep>,
}

impl<'a> TrialRoute<'a> {
    /// `body` is tail first.
    pub fn new(network: &'a Network, body: &[u32], leeway: u32) -> Self {
        let lanes = &network.lanes;
        let mut lane_free_at = vec![0; lanes.len()];
        let mut ring_free_at = vec![0; network.rings];
        for (time, &lane) in (1..).zip(body) {
            lane_free_at[lane as usize] = time;
            for ring in lanes[lane as usize].rings {
                ring_free_at[ring as usize] = time;
            }
        }
        let length = body.len() as u32;
        let start = body[body.len() - 1];
        let steps = Vec::new();
        Self { lanes, lane_free_at, ring_free_at, length, leeway, start, head: start, steps }
    }

    pub fn moves(&self) -> u32 {
        self.steps.len() as u32
    }

    pub fn hash(&self) -> u32 {
        self.steps.last().map_or(1, |step| step.hash)
    }

    #[inline]
    pub fn exit(&self, side: Side) -> u32 {
        self.lanes[self.head as usize].exits[side]
    }

    /// Whether the exit is free now, and leaves no lasting pocket if the snake eats at `time`.
    #[inline]
    pub fn allows(&self, side: Side, time: u32) -> bool {
        let lane = &self.lanes[self.head as usize];
        (self.lane_free_at[lane.exits[side] as usize] <= self.moves())
            & self.is_safe(lane, side, time)
    }

    pub fn is_safe(&self, lane: &Lane, side: Side, time: u32) -> bool {
        (self.lane_free_at[lane.partner as usize] > time)
            | (self.ring_free_at[lane.joins[side] as usize] <= time + self.leeway)
    }

    #[inline]
    pub fn advance(&mut self, side: Side) {
        let from = &self.lanes[self.head as usize];
        let lane = from.exits[side];
        let [left, right] = self.lanes[lane as usize].rings;
        self.steps.push(TrialStep {
            side: side as u8,
            hash: (self.hash().rotate_left(13) ^ lane).wrapping_mul(0x9e37_79b1),
            lane,
            lane_was_free_at: self.lane_free_at[lane as usize],
            rings_were_free_at: [
                self.ring_free_at[left as usize],
                self.ring_free_at[right as usize],
            ],
            partner_free_at: self.lane_free_at[from.partner as usize],
            joined_free_at: self.ring_free_at[from.joins[side] as usize],
        });
        let time = self.length + self.moves();
        self.lane_free_at[lane as usize] = time;
        self.ring_free_at[left as usize] = time;
        self.ring_free_at[right as usize] = time;
        self.head = lane;
    }

    /// Takes moves back until `moves` are left.
    pub fn retreat(&mut self, moves: usize) {
        for step in self.steps.drain(moves..).rev() {
            self.lane_free_at[step.lane as usize] = step.lane_was_free_at;
            let rings = self.lanes[step.lane as usize].rings;
            for (ring, cleared) in rings.into_iter().zip(step.rings_were_free_at) {
                self.ring_free_at[ring as usize] = cleared;
            }
        }
        self.head = self.steps.last().map_or(self.start, |step| step.lane);
    }

    /// Whether every pocket that the route makes opens in time, if the last move eats.
    pub fn pockets_open_in_time(&self) -> bool {
        let now = self.moves() - 1;
        let soon = now + self.leeway;
        self.steps.iter().all(|step| (step.partner_free_at > now) | (step.joined_free_at <= soon))
    }

    pub fn free_after_meal(&self) -> u32 {
        self.lanes.len() as u32 - self.length - 1
    }

    /// Whether the head can still reach enough of the free lanes, if the last move eats.
    pub fn leaves_room(&self, flood: &mut Flood) -> bool {
        let wanted = LEAST_ROOM.min(self.free_after_meal()) as usize;
        flood.restart(self.head as usize, 0);
        while flood.reached().len() <= wanted {
            let Some((lane, moves)) = flood.pop() else { return false };
            for exit in self.lanes[lane].exits {
                if self.lane_free_at[exit as usize] < self.moves() {
                    flood.reach(exit as usize, moves + 1);
                }
            }
        }
        true
    }

    /// How much longer the rings stay touched for the route's sake, summed over them, if the last
    /// move eats. It is least for a route that keeps beside the newest part of the body.
    #[inline]
    pub fn ring_time(&self) -> u64 {
        let now = self.moves() - 1;
        let mut total = 0;
        for (step, free_at) in self.steps.iter().zip(self.length + 1..) {
            for was_free_at in step.rings_were_free_at {
                total += u64::from(free_at.saturating_sub(was_free_at.max(now)));
            }
        }
        total
    }
}
