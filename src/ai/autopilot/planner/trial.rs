//! The body, and a trial route ahead of it, as the times at which lanes and rings come free.

use crate::ai::autopilot::streets::{Side, StreetLane, Streets};

/// The free lanes that a pocket should leave ahead of the head. Once they were all eaten, it would
/// have to follow right behind its tail.
pub const ELBOW_ROOM: u32 = 12;

/// One move of the trial route, with what it overwrote.
#[derive(Clone, Copy, Debug)]
pub struct TrialStep {
    pub side: u8,
    /// Identifies the route up to here.
    hash: u32,
    pub lane: u32,
    lane_cleared: u32,
    rings_cleared: [u32; 2],
    /// The move leaves a pocket from when its partner clears until the ring that it joins does.
    partner_clears: u32,
    joined_clears: u32,
}

/// Times count the moves made from now without eating. The tail's lane clears at 1, the head's at
/// the snake's length, and a free lane at 0.
pub struct TrialRoute<'a> {
    pub lanes: &'a [StreetLane],
    pub lane_clears: Vec<u32>,
    pub ring_clears: Vec<u32>,
    pub length: u32,
    /// How many moves after the meal a pocket may stay sealed.
    pub leeway: u32,
    pub start: u32,
    pub head: u32,
    steps: Vec<TrialStep>,
}

impl<'a> TrialRoute<'a> {
    /// `body` is tail first.
    pub fn new(streets: &'a Streets, body: &[u32], leeway: u32) -> Self {
        let lanes = streets.lanes();
        let mut lane_clears = vec![0; lanes.len()];
        let mut ring_clears = vec![0; streets.rings()];
        for (time, &lane) in (1..).zip(body) {
            lane_clears[lane as usize] = time;
            lanes[lane as usize].rings.iter().for_each(|&ring| ring_clears[ring as usize] = time);
        }
        let (length, head) = (body.len() as u32, body[body.len() - 1]);
        Self {
            lanes,
            lane_clears,
            ring_clears,
            length,
            leeway,
            start: head,
            head,
            steps: Vec::new(),
        }
    }

    pub fn moves(&self) -> u32 {
        self.steps.len() as u32
    }

    pub fn steps(&self) -> &[TrialStep] {
        &self.steps
    }

    pub fn hash(&self) -> u32 {
        self.steps.last().map_or(1, |step| step.hash)
    }

    pub fn exit(&self, side: Side) -> u32 {
        self.lanes[self.head as usize].exits[side]
    }

    /// Whether the exit is free now, and leaves no lasting pocket if the snake eats at `time`.
    #[inline]
    pub fn allows(&self, side: Side, time: u32) -> bool {
        let lane = &self.lanes[self.head as usize];
        (self.lane_clears[lane.exits[side] as usize] <= self.moves())
            & self.is_safe(lane, side, time)
    }

    pub fn is_safe(&self, lane: &StreetLane, side: Side, time: u32) -> bool {
        (self.lane_clears[lane.partner as usize] > time)
            | (self.ring_clears[lane.joins[side] as usize] <= time + self.leeway)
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

    /// Whether every pocket that the route makes opens in time, if the last move eats.
    pub fn is_tidy(&self) -> bool {
        let (now, soon) = (self.moves() - 1, self.moves() - 1 + self.leeway);
        self.steps.iter().all(|step| (step.partner_clears > now) | (step.joined_clears <= soon))
    }

    pub fn free_after_meal(&self) -> u32 {
        self.lanes.len() as u32 - self.length - 1
    }

    /// Whether the head can still reach enough of the free lanes, if the last move eats.
    pub fn has_elbow_room(&self) -> bool {
        let wanted = ELBOW_ROOM.min(self.free_after_meal()) as usize;
        let mut reached = [self.head; ELBOW_ROOM as usize + 2];
        let (mut visited, mut count) = (0, 1);
        while visited < count && count <= wanted {
            for exit in self.lanes[reached[visited] as usize].exits {
                if self.lane_clears[exit as usize] < self.moves()
                    && !reached[..count].contains(&exit)
                {
                    reached[count] = exit;
                    count += 1;
                }
            }
            visited += 1;
        }
        count > wanted
    }

    /// How much longer the rings stay touched for the route's sake, summed over them, if the last
    /// move eats. It is least for a route that keeps beside the newest part of the body.
    pub fn sprawl(&self) -> u64 {
        let now = self.moves() - 1;
        let added = |(step, clears): (&TrialStep, u32)| {
            let [left, right] = step.rings_cleared.map(|old| clears.saturating_sub(old.max(now)));
            u64::from(left + right)
        };
        self.steps.iter().zip(self.length + 1..).map(added).sum()
    }
}
