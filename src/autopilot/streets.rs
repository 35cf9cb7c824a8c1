//! One-way streets laid along a cycle: the many cycles that a snake can choose between.
//!
//! Where a cycle passes through a 2x2 square twice, in opposite directions, either arrival could
//! leave by the other's exit. Such a square is a junction. On an open board these make rows that
//! run left and right in turn, and columns that run down and up.
//!
//! Each tile is then a *lane* from one junction to the next, and as many lanes leave a junction as
//! enter it. A cycle through every tile is an Euler tour of this network, so a body that lies along
//! the lanes is on such a cycle exactly when the free lanes are all connected to its head.
//!
//! Turning left at every junction leads round a closed *ring*, and so does turning right. Every
//! lane is on one ring of each kind. Taking a lane cannot disconnect the free lanes if one of its
//! rings is otherwise free, since the rest of that ring still joins its two ends. Nor can it if the
//! body has been through the junction before, since that leaves nothing behind. This is the whole
//! test of a safe move. On a plane it allows every safe move; across edges and portals, only most.

use crate::cycle::{Floor, Graph};
use crate::game::Heading;

/// An index into [`Lane::exits`] and [`Lane::rings`]: 0 is left, 1 is right.
pub type Side = usize;

#[derive(Clone, Copy, Debug, Default)]
pub struct Lane {
    /// The same twice where there is no junction.
    pub exits: [u32; 2],
    /// The lanes that lead here, each by its exit on that side.
    pub entries: [u32; 2],
    /// The other lane into the junction ahead; this lane itself where there is none.
    pub partner: u32,
    /// The rings that this lane stays on by taking each exit.
    pub rings: [u32; 2],
    /// The ring that each exit newly joins. Where there is no junction, one with no lanes.
    pub joins: [u32; 2],
}

#[derive(Clone, Debug)]
pub struct Streets {
    lanes: Vec<Lane>,
    rings: usize,
    cells: Vec<usize>,
    lane_at: Vec<Option<u32>>,
}

impl Streets {
    pub fn along(floor: &Floor, cycle: &[usize]) -> Self {
        let graph = floor.graph();
        let count = cycle.len() as u32;
        let mut lane_at = vec![None; graph.cells()];
        (0..).zip(cycle).for_each(|(lane, &cell)| lane_at[cell] = Some(lane));
        let plain = |partner| {
            let next = if partner + 1 == count { 0 } else { partner + 1 };
            Lane { exits: [next; 2], partner, ..Lane::default() }
        };
        let lanes = (0..count).map(plain).collect();
        let mut streets = Self { lanes, rings: 0, cells: cycle.to_vec(), lane_at };
        let stand_ins = streets.find_stand_ins(floor);
        streets.add_junctions(graph, &stand_ins);
        for StandIn { cell, lane } in stand_ins {
            streets.lane_at[cell] = Some(lane as u32);
        }
        streets.trace_rings();
        streets
    }

    pub fn lanes(&self) -> &[Lane] {
        &self.lanes
    }

    pub fn rings(&self) -> usize {
        self.rings
    }

    pub fn cell(&self, lane: u32) -> usize {
        self.cells[lane as usize]
    }

    /// The lane on a cell, or the one that the cell can stand in for.
    pub fn lane_at(&self, cell: usize) -> Option<u32> {
        self.lane_at[cell]
    }

    /// The lanes under a body, tail first, if it follows the streets.
    pub fn lanes_under(&self, body: &[usize]) -> Option<Vec<u32>> {
        let lanes: Vec<_> = body.iter().map(|&cell| self.lane_at(cell)).collect::<Option<_>>()?;
        let follows = |pair: &[u32]| self.lanes[pair[0] as usize].exits.contains(&pair[1]);
        lanes.windows(2).all(follows).then_some(lanes)
    }

    /// A cycle through every lane, from just ahead of the body round to its head, by Hierholzer's
    /// algorithm. `None` if the body has cut some lanes off.
    pub fn tour(&self, body: &[u32]) -> Option<Vec<u32>> {
        let mut used = vec![false; self.lanes.len()];
        body.iter().for_each(|&lane| used[lane as usize] = true);
        let mut tour = Vec::with_capacity(self.lanes.len());
        let mut trail = vec![*body.last()?];
        while let Some(&lane) = trail.last() {
            match self.lanes[lane as usize].exits.into_iter().find(|&to| !used[to as usize]) {
                Some(next) => {
                    used[next as usize] = true;
                    trail.push(next);
                }
                None => tour.extend(trail.pop()),
            }
        }
        tour.pop();
        tour.reverse();
        tour.extend(body);
        (tour.len() == self.lanes.len()).then_some(tour)
    }

    /// Finds cells off the cycle that could replace one on it, having the same two neighbours.
    /// This is how food is fetched from the tile that an odd board leaves over.
    fn find_stand_ins(&self, floor: &Floor) -> Vec<StandIn> {
        let (graph, count) = (floor.graph(), self.lanes.len());
        let mut replaceable = vec![true; count];
        let left_out = floor.region().cells().iter().filter(|&&cell| self.lane_at[cell].is_none());
        let stand_in = |&cell: &usize| {
            let before = graph.neighbours(cell).filter_map(|next| self.lane_at[next]);
            let lane = before.map(|before| (before as usize + 1) % count).find(|&lane| {
                replaceable[lane] && graph.heading(cell, self.cells[(lane + 1) % count]).is_some()
            })?;
            // Two stand-ins in a row need not be neighbours of each other.
            replaceable[(lane + 1) % count] = false;
            replaceable[(lane + count - 1) % count] = false;
            Some(StandIn { cell, lane })
        };
        left_out.filter_map(stand_in).collect()
    }

    fn add_junctions(&mut self, graph: &Graph, stand_ins: &[StandIn]) {
        let count = self.lanes.len();
        let mut settled = vec![false; count];
        for stand_in in stand_ins {
            settled[stand_in.lane] = true;
            settled[(stand_in.lane + count - 1) % count] = true;
        }
        // Squares of one chessboard colour share no side, so they can all be junctions.
        let mut squares = [Vec::new(), Vec::new()];
        for lane in 0..count {
            let (cell, next) = (self.cells[lane], self.cells[self.lanes[lane].exits[0] as usize]);
            let Some(ahead @ (Heading::Right | Heading::Down)) = graph.heading(cell, next) else {
                continue;
            };
            let tile = graph.tile(cell);
            for (side, aside) in
                [ahead.clockwise().opposite(), ahead.clockwise()].iter().enumerate()
            {
                let partner = graph.step(next, *aside).and_then(|cell| self.lane_at[cell]);
                let Some(partner) = partner.map(|partner| partner as usize) else { continue };
                let its_exit = self.cells[self.lanes[partner].exits[0] as usize];
                if partner != lane && graph.step(cell, *aside) == Some(its_exit) {
                    let behind = matches!(aside, Heading::Left | Heading::Up);
                    let colour = (tile.x + tile.y + u16::from(behind)) % 2;
                    squares[usize::from(colour)].push(Square { lane, partner, side });
                }
            }
        }
        squares.sort_by_key(|squares| std::cmp::Reverse(squares.len()));
        for Square { lane, partner, side } in squares.into_iter().flatten() {
            if !settled[lane] && !settled[partner] {
                let (own, others) = (self.lanes[lane].exits[0], self.lanes[partner].exits[0]);
                for (from, with, exit) in [(lane, partner, others), (partner, lane, own)] {
                    self.lanes[from].exits[side] = exit;
                    self.lanes[from].partner = with as u32;
                    settled[from] = true;
                }
            }
        }
    }

    fn trace_rings(&mut self) {
        for side in 0..2 {
            let mut traced = vec![false; self.lanes.len()];
            for first in 0..self.lanes.len() {
                let (mut lane, ring) = (first, self.rings as u32);
                self.rings += usize::from(!traced[first]);
                while !std::mem::replace(&mut traced[lane], true) {
                    let next = self.lanes[lane].exits[side] as usize;
                    self.lanes[lane].rings[side] = ring;
                    self.lanes[next].entries[side] = lane as u32;
                    lane = next;
                }
            }
        }
        let empty_ring = self.rings as u32;
        self.rings += 1;
        for lane in 0..self.lanes.len() {
            let Lane { exits, partner, .. } = self.lanes[lane];
            let [left, right] = exits.map(|exit| self.lanes[exit as usize].rings);
            let is_junction = partner as usize != lane;
            self.lanes[lane].joins =
                if is_junction { [left[1], right[0]] } else { [empty_ring; 2] };
        }
    }
}

struct StandIn {
    cell: usize,
    lane: usize,
}

/// Two lanes that could swap exits, each by turning to `side`.
struct Square {
    lane: usize,
    partner: usize,
    side: Side,
}
