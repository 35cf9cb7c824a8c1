//! Whether a lone snake can cover a level's floor.
//!
//! A snake that fills the floor lies on a path through every tile, so each "no" is a reason why
//! no such path exists. Each "yes" is a cycle on which the autopilot is sure to win.

use std::fmt;

use super::navigator::THOROUGH;
use super::streets::Streets;
use crate::ai::cycle::{CycleFinder, Graph, Parity};
use crate::game::{Board, Regions, Tile, TileKind};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Fillable {
    Yes,
    No(Obstacle),
    Unknown,
}

/// Why no path visits every tile.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Obstacle {
    /// Each of these tiles has one neighbour, and a path has only two ends.
    DeadEnds([Tile; 3]),
    /// Without this tile the floor falls into three parts or more.
    Fork(Tile),
    /// A path alternates chessboard colours, and one colour has this many tiles more.
    Colours { surplus: usize },
}

impl fmt::Display for Fillable {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::Yes => f.write_str("yes (a cycle was found)"),
            Self::No(obstacle) => write!(f, "no ({obstacle})"),
            Self::Unknown => f.write_str("unknown (no cycle was found)"),
        }
    }
}

impl fmt::Display for Obstacle {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::DeadEnds([a, b, c]) => {
                write!(f, "three or more dead ends, as at {a}; {b} and {c}")
            }
            Self::Fork(tile) => write!(f, "three areas meet only at {tile}"),
            Self::Colours { surplus } => {
                write!(f, "one chessboard colour has {surplus} tiles more")
            }
        }
    }
}

pub fn fillability(board: &Board) -> Fillable {
    let mut verdicts = starts(board).into_iter().map(|start| {
        let floor = CycleFinder::containing(Graph::of(board), start);
        match obstacle(board, &floor) {
            Some(obstacle) => Fillable::No(obstacle),
            None if has_winning_cycle(board, &floor) => Fillable::Yes,
            None => Fillable::Unknown,
        }
    });
    let first = verdicts.next().unwrap_or(Fillable::Unknown);
    let agrees = |other| std::mem::discriminant(&other) == std::mem::discriminant(&first);
    if first != Fillable::Unknown && verdicts.all(agrees) { first } else { Fillable::Unknown }
}

/// A tile of each region that a lone snake may start in.
fn starts(board: &Board) -> Vec<Tile> {
    if let Some(marked) = board.map().find(TileKind::Start1) {
        return vec![marked];
    }
    let plan = Regions::of(board);
    let main = plan.main_region();
    let largest = main.map_or(0, |main| plan.all()[main].len());
    let is_roomy = |&(_, tiles): &(usize, &Vec<Tile>)| tiles.len() * 4 >= largest;
    let roomy = plan.all().iter().enumerate().filter(is_roomy);
    roomy.map(|(_, tiles)| tiles[0]).collect()
}

/// A cycle wins if it misses at most one tile, and that tile can either stand in for one of the
/// cycle's or is a dead end, which gets its food last.
fn has_winning_cycle(board: &Board, floor: &CycleFinder) -> bool {
    let (graph, cells) = (floor.graph(), floor.region().cells());
    let cycle = floor.longest_cycle(THOROUGH);
    if cycle.is_empty() || cycle.len() + 1 != cells.len() {
        return cycle.len() == cells.len();
    }
    let streets = Streets::along(floor, &cycle);
    let eaten_last = |tile| {
        board.neighbours(tile).count() == 1 && board.map().find(TileKind::Food) != Some(tile)
    };
    cells.iter().all(|&cell| streets.lane_at(cell).is_some() || eaten_last(graph.tile(cell)))
}

fn obstacle(board: &Board, floor: &CycleFinder) -> Option<Obstacle> {
    let (graph, region) = (floor.graph(), floor.region());
    let tiles = region.cells().iter().map(|&cell| graph.tile(cell));
    let mut dead_ends = tiles.filter(|&tile| board.neighbours(tile).count() == 1);
    if let [Some(a), Some(b), Some(c)] = [(); 3].map(|()| dead_ends.next()) {
        return Some(Obstacle::DeadEnds([a, b, c]));
    }
    let alternates =
        |&cell: &usize| graph.neighbours(cell).all(|to| region.parity(to) != region.parity(cell));
    let surplus = region.count(Parity::Dark).abs_diff(region.count(Parity::Light));
    if surplus > 1 && region.cells().iter().all(alternates) {
        return Some(Obstacle::Colours { surplus });
    }
    fork(graph, region.cells()[0]).map(|cell| Obstacle::Fork(graph.tile(cell)))
}

/// A cell that holds three parts together, by Tarjan's search for cut vertices.
fn fork(graph: &Graph, root: usize) -> Option<usize> {
    #[derive(Clone, Copy, Default)]
    struct DepthMark {
        /// From 1; 0 until the search gets here.
        order: u32,
        /// The earliest cell that this one's subtree touches.
        earliest: u32,
        /// Subtrees that hang by this cell alone.
        hanging: u8,
    }
    let mut visits = vec![DepthMark::default(); graph.cells()];
    let mut count = 1;
    visits[root] = DepthMark { order: count, earliest: count, hanging: 0 };
    let mut stack = vec![(root, graph.neighbours(root))];
    loop {
        let (cell, untried) = stack.last_mut()?;
        let cell = *cell;
        match untried.next() {
            Some(next) if visits[next].order == 0 => {
                count += 1;
                visits[next] = DepthMark { order: count, earliest: count, hanging: 0 };
                stack.push((next, graph.neighbours(next)));
            }
            Some(next) => visits[cell].earliest = visits[cell].earliest.min(visits[next].order),
            None => {
                stack.pop();
                let (earliest, parent) = (visits[cell].earliest, stack.last()?.0);
                let visit = &mut visits[parent];
                visit.earliest = visit.earliest.min(earliest);
                visit.hanging += u8::from(earliest >= visit.order);
                if visit.hanging + u8::from(parent != root) >= 3 {
                    return Some(parent);
                }
            }
        }
    }
}
