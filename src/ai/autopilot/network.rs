//! A network of one-way lanes laid along a cycle: the many cycles that a snake can choose between.
//!
//! Where a cycle passes through a 2x2 square twice, in opposite directions, either arrival could
//! leave by the other's exit. Such a square is a junction. On an open board these make rows that
//! run left and right in turn, and columns that run down and up.
//!
//! Each tile is then a *lane* from one junction to the next, and as many lanes leave a junction as
//! enter it. So a head can run out of free lanes only where its tail is about to leave one, and a
//! snake on the lanes is never trapped. It may seal some lanes off in a *pocket*, which opens
//! when the tail has gone by. [`Network::tour`] is the way through them all.
//!
//! Turning left at every junction leads round a closed *ring*, and so does turning right. Every
//! lane is on one ring of each kind. Taking a lane seals nothing off if the ring that it joins is
//! free, since the rest of that ring still links its two ends. Nor does it if the body has been
//! through the junction before, since that leaves nothing behind. Otherwise any pocket lasts until
//! that ring is free. This is how the planner sees a pocket coming, in constant time.

use crate::ai::cycle::CycleFinder;
use crate::ai::grid::Graph;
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

/// Every lane once, in an order that the head can follow. Each of the body's lanes comes no sooner
/// than the tail leaves it.
pub struct EulerTour {
    pub lanes: Vec<u32>,
    /// How many free lanes come before the tail's.
    pub ahead: usize,
    /// Tail first.
    pub body: Vec<u32>,
}

#[derive(Clone, Debug)]
pub struct Network {
    pub lanes: Vec<Lane>,
    pub rings: usize,
    cells: Vec<usize>,
    lane_at: Vec<Option<u32>>,
}

impl Network {
    pub fn along(floor: &CycleFinder, cycle: &[usize]) -> Self {
        let graph = &floor.graph;
        let count = cycle.len() as u32;
        let mut lane_at = vec![None; graph.cells()];
        let mut lanes = Vec::with_capacity(cycle.len());
        for (lane, &cell) in (0..count).zip(cycle) {
            lane_at[cell] = Some(lane);
            lanes.push(Lane { exits: [(lane + 1) % count; 2], partner: lane, ..Lane::default() });
        }
        let mut network = Self { lanes, rings: 0, cells: cycle.to_vec(), lane_at };
        let stand_ins = network.find_stand_ins(floor);
        network.add_junctions(graph, &stand_ins);
        for StandIn { cell, lane } in stand_ins {
            network.lane_at[cell] = Some(lane as u32);
        }
        network.trace_rings();
        network
    }

    pub fn cell(&self, lane: u32) -> usize {
        self.cells[lane as usize]
    }

    pub fn cells(&self, lanes: &[u32]) -> Vec<usize> {
        lanes.iter().map(|&lane| self.cell(lane)).collect()
    }

    /// The lane on a cell, or the one that the cell can stand in for.
    pub fn lane_at(&self, cell: usize) -> Option<u32> {
        self.lane_at[cell]
    }

    /// Whether the move from one cell to the other follows the lanes.
    pub fn leads(&self, from: usize, to: usize) -> bool {
        let lanes = self.lane_at(from).zip(self.lane_at(to));
        lanes.is_some_and(|(from, to)| self.lanes[from as usize].exits.contains(&to))
    }

    /// By Hierholzer's algorithm: the free lanes that the head can reach, then the body's own track
    /// from the tail on, with a turn round each pocket where the track first touches it. `None` unless
    /// the body, tail first, follows the lanes.
    pub fn tour(&self, body: &[usize]) -> Option<EulerTour> {
        if !body.windows(2).all(|pair| self.leads(pair[0], pair[1])) {
            return None;
        }
        let body: Vec<_> = body.iter().map(|&cell| self.lane_at(cell)).collect::<Option<_>>()?;
        let mut used = vec![false; self.lanes.len()];
        for &lane in &body {
            // A body that someone else laid can cover both a lane and its stand-in.
            if used[lane as usize] {
                return None;
            }
            used[lane as usize] = true;
        }
        let mut lanes = Vec::with_capacity(self.lanes.len());
        let mut trail = Vec::new();
        let mut explore_from = |start: u32, lanes: &mut Vec<u32>| {
            let first = lanes.len();
            trail.push(start);
            while let Some(&lane) = trail.last() {
                let exits = self.lanes[lane as usize].exits;
                if let Some(next) = exits.into_iter().find(|&to| !used[to as usize]) {
                    used[next as usize] = true;
                    trail.push(next);
                } else {
                    lanes.extend(trail.pop());
                }
            }
            // The lanes came off the trail backwards, with `start` last.
            lanes.pop();
            lanes[first..].reverse();
        };
        explore_from(body[body.len() - 1], &mut lanes);
        let ahead = lanes.len();
        for &lane in &body {
            lanes.push(lane);
            explore_from(lane, &mut lanes);
        }
        Some(EulerTour { lanes, ahead, body })
    }

    /// Finds cells off the cycle that could replace one on it, having the same two neighbours.
    /// This is how food is fetched from the tile that an odd board leaves over.
    fn find_stand_ins(&self, floor: &CycleFinder) -> Vec<StandIn> {
        let graph = &floor.graph;
        let count = self.lanes.len();
        let mut replaceable = vec![true; count];
        let mut stand_ins = Vec::new();
        for &cell in floor.region.cells().iter().filter(|&&cell| self.lane_at[cell].is_none()) {
            for before in graph.neighbours(cell).filter_map(|next| self.lane_at[next]) {
                let lane = (before as usize + 1) % count;
                let after = (lane + 1) % count;
                if replaceable[lane] && graph.heading(cell, self.cells[after]).is_some() {
                    // Two stand-ins in a row need not be neighbours of each other.
                    replaceable[before as usize] = false;
                    replaceable[after] = false;
                    stand_ins.push(StandIn { cell, lane });
                    break;
                }
            }
        }
        stand_ins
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
            let cell = self.cells[lane];
            let next = self.cells[(lane + 1) % count];
            let Some(ahead @ (Heading::Right | Heading::Down)) = graph.heading(cell, next) else {
                continue;
            };
            let tile = graph.tile(cell);
            for (side, aside) in [(0, ahead.clockwise().opposite()), (1, ahead.clockwise())] {
                let partner = graph.step(next, aside).and_then(|cell| self.lane_at[cell]);
                let Some(partner) = partner.map(|partner| partner as usize) else { continue };
                let its_exit = self.cells[(partner + 1) % count];
                if partner != lane && graph.step(cell, aside) == Some(its_exit) {
                    let behind = matches!(aside, Heading::Left | Heading::Up);
                    let colour = (tile.x + tile.y + u16::from(behind)) % 2;
                    squares[usize::from(colour)].push(Square { lane, partner, side });
                }
            }
        }
        squares.sort_by_key(|squares| std::cmp::Reverse(squares.len()));
        for Square { lane, partner, side } in squares.into_iter().flatten() {
            if !settled[lane] && !settled[partner] {
                for (from, with) in [(lane, partner), (partner, lane)] {
                    self.lanes[from].exits[side] = ((with + 1) % count) as u32;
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
                let ring = self.rings as u32;
                if !traced[first] {
                    self.rings += 1;
                }
                let mut lane = first;
                while !traced[lane] {
                    traced[lane] = true;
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
