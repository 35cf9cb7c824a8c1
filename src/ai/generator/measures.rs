//! What a puzzle asks of a person, read from its whole graph.
//!
//! The measures follow a hasty player, who makes for the nearest food, key, target or exit, but
//! sees a dead end a few moves ahead. A puzzle is as deep as that player must be overruled.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::graph::{Arrivals, Node, PositionGraph, START, WON};
use crate::ai::grid::Flood;
use crate::game::{Game, Grid, Heading};

/// A position that ends within this many moves tempts nobody.
const FORESIGHT: usize = 3;
/// To leave the hasty way at all is an idea. Each further move off it is only a part of that idea.
const AN_IDEA: u32 = 4;
/// A straight walk of more moves is tedious.
const LONG_WALK: usize = 5;

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub struct Measures {
    pub par: u32,
    pub positions: usize,
    /// How many routes make par.
    pub routes: u32,
    pub unused_pieces: u32,
    /// Always taking the shortest way to the next food, key or exit can clear it.
    pub is_cleared_by_greed: bool,
    /// The least that the hasty player must be overruled in any clear, however long.
    pub overruling: u32,
    /// Along a shortest route: the places where the hasty move leaves no win,
    pub traps: u32,
    /// the moves that have no alternative,
    pub forced: u32,
    /// those that only go on with a long straight walk,
    pub long_walk_moves: u32,
    /// the runs of pushes,
    pub push_runs: u32,
    /// the falls,
    pub falls: u32,
    /// the tiles that the head comes to,
    pub ground: u32,
    /// its visits to any tile after the second,
    pub retraced: u32,
    /// and the tiles of a room that it never comes to.
    pub idle_floor: u32,
}

impl Measures {
    /// `None` if it cannot be cleared.
    pub fn of(graph: &PositionGraph, start: &Game) -> Option<Self> {
        let par = graph.par()?;
        let analysis = Analysis::of(&graph.nodes);
        let mut measures = Self {
            par,
            positions: graph.nodes.len(),
            routes: graph.nodes[WON].routes,
            unused_pieces: graph.unused_pieces(),
            is_cleared_by_greed: is_cleared_by_greed(&graph.nodes),
            overruling: analysis.overruling(),
            ..Self::default()
        };
        analysis.follow_a_shortest_route(start, &mut measures);
        Some(measures)
    }

    /// Whether there is anything to see in it, and no way round that.
    pub fn has_an_idea(&self) -> bool {
        self.overruling >= AN_IDEA && self.unused_pieces == 0 && !self.is_cleared_by_greed
    }
}

#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Visit {
    cost: u32,
    node: usize,
    /// The player has left the hasty way since the last gain.
    has_idea: bool,
}

struct Analysis<'a> {
    nodes: &'a [Node],
    to_win: Flood,
    /// Whether play can go on for [`FORESIGHT`] moves, or be won.
    looks_safe: Vec<bool>,
    /// To a position from which one move gains something, and looks safe.
    to_gain: Flood,
}

impl<'a> Analysis<'a> {
    fn of(nodes: &'a [Node]) -> Self {
        let mut looks_safe = vec![true; nodes.len()];
        for _ in 0..FORESIGHT {
            looks_safe = nodes.iter().map(|node| node.next().any(|to| looks_safe[to])).collect();
            looks_safe[WON] = true;
        }
        let can_gain =
            |&from: &usize| nodes[from].next().any(|to| looks_safe[to] && gains(nodes, from, to));
        let arrivals = Arrivals::of(nodes);
        let to_gain = arrivals.flood((0..nodes.len()).filter(can_gain));
        Self { nodes, to_win: arrivals.flood([WON]), looks_safe, to_gain }
    }

    fn is_hasty(&self, from: usize, to: usize) -> bool {
        let distances = self.to_gain.distances();
        self.looks_safe[to] && (gains(self.nodes, from, to) || distances[to] < distances[from])
    }

    /// Dijkstra's search, over each position twice: before and after the idea of its stage.
    fn overruling(&self) -> u32 {
        let mut is_done = vec![[false; 2]; self.nodes.len()];
        let mut queue =
            BinaryHeap::from([Reverse(Visit { cost: 0, node: START, has_idea: false })]);
        while let Some(Reverse(Visit { cost, node: from, has_idea })) = queue.pop() {
            if from == WON {
                return cost;
            }
            if std::mem::replace(&mut is_done[from][usize::from(has_idea)], true) {
                continue;
            }
            for to in self.nodes[from].next().filter(|&to| self.to_win.has_reached(to)) {
                let visit = if self.is_hasty(from, to) {
                    Visit { cost, node: to, has_idea: has_idea && !gains(self.nodes, from, to) }
                } else {
                    let step = if has_idea { 1 } else { AN_IDEA };
                    Visit { cost: cost + step, node: to, has_idea: true }
                };
                queue.push(Reverse(visit));
            }
        }
        0
    }

    fn follow_a_shortest_route(&self, start: &Game, measures: &mut Measures) {
        let board = start.board();
        let to_win = self.to_win.distances();
        let mut visits = Grid::filled(board.size(), 0_u32);
        let mut from = START;
        let mut last_push = None;
        let mut route = Vec::new();
        while from != WON {
            let node = &self.nodes[from];
            let is_trap = |to| self.is_hasty(from, to) && !self.to_win.has_reached(to);
            measures.traps += u32::from(node.next().any(is_trap));
            measures.forced += u32::from(node.next().count() == 1);
            let moves = Heading::ALL.into_iter().zip(node.moves);
            let moves = moves.filter_map(|(heading, to)| Some((heading, to? as usize)));
            let Some((heading, to)) = moves.min_by_key(|&(_, to)| to_win[to]) else { break };
            let next = &self.nodes[to];
            let push = (next.crates != node.crates).then_some(heading);
            measures.push_runs += u32::from(push.is_some() && push != last_push);
            measures.falls += u32::from(board.step(node.head, heading) != Some(next.head));
            visits[next.head] += 1;
            route.push(heading);
            last_push = push;
            from = to;
        }
        let runs = route.chunk_by(|one, next| one == next);
        measures.long_walk_moves = runs.map(|run| run.len().saturating_sub(LONG_WALK) as u32).sum();
        measures.ground = visits.iter().filter(|&(_, count)| count > 0).count() as u32;
        measures.retraced = visits.iter().map(|(_, count)| count.saturating_sub(2)).sum();
        if !start.rules().twists.has_gravity() {
            measures.idle_floor = board.floor().count() as u32 - measures.ground;
        }
    }
}

/// Whether the move takes something, opens the doors or wins.
fn gains(nodes: &[Node], from: usize, to: usize) -> bool {
    takes(nodes, from, to) || nodes[from].has_doors != nodes[to].has_doors
}

fn takes(nodes: &[Node], from: usize, to: usize) -> bool {
    to == WON || nodes[to].pickups < nodes[from].pickups
}

/// This player has no foresight, and moves no crate on the way. Every tie is broken every way.
fn is_cleared_by_greed(nodes: &[Node]) -> bool {
    let mut starts = vec![START];
    let mut tried = 0;
    let mut flood = Flood::new(nodes.len());
    while let Some(&start) = starts.get(tried) {
        tried += 1;
        flood.restart(start, 0);
        let mut nearest = u32::MAX;
        while let Some((from, distance)) = flood.pop()
            && distance <= nearest
        {
            for to in nodes[from].next() {
                if takes(nodes, from, to) {
                    nearest = distance;
                    if !starts.contains(&to) {
                        starts.push(to);
                    }
                } else if nodes[to].crates == nodes[from].crates {
                    flood.reach(to, distance + 1);
                }
            }
        }
    }
    starts.contains(&WON)
}
