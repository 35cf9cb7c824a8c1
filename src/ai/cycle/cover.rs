//! Gives each tile two links or none, so that the links form separate loops.
//!
//! Every link joins a dark tile to a light one, which makes this bipartite matching: a tile that
//! is short of a link gets one along a path that adds and removes links in turn.

use std::collections::VecDeque;

use super::Links;
use crate::ai::grid::{Graph, Region};
use crate::game::Heading;

/// How many tiles a search may still visit once the allowance of work is spent.
const SHORT_SEARCH: usize = 48;
/// How many a loose end's search may visit. It doubles with each tile that the end gives up.
const FIRST_REACH: usize = 2048;
/// How many tiles a search may visit, in each pass over those that are short of a link.
const GROWING_REACHES: [usize; 5] = [1, 8, 64, 512, usize::MAX];
/// The mark of tiles that a failed search has shown to lead nowhere.
const FRUITLESS: u32 = u32::MAX;

/// What a search for one more link may end on, besides a tile that is short of one too.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Take {
    Nothing,
    /// The only link of a tile, which then drops out.
    LoneLink,
    AnyLink,
}

/// A tile that must gain a link or drop out.
struct End {
    cell: usize,
    reach: usize,
}

#[derive(Clone)]
pub(super) struct Cover<'a> {
    pub graph: &'a Graph,
    pub region: &'a Region,
    pub links: Links,
    /// The moves that may still be linked or unlinked.
    pub open: Links,
    /// Tiles that may not drop out.
    pub required: &'a [bool],
}

/// Scratch space for the searches, and the count of their work.
pub(super) struct Search {
    /// The latest search to reach each tile. Searches are numbered by `mark`.
    marks: Vec<u32>,
    mark: u32,
    /// For each tile reached, the heading back towards the search's start.
    back: Vec<Heading>,
    queue: Vec<usize>,
    pub work: usize,
    pub allowance: usize,
}

impl Search {
    pub fn new(graph: &Graph, allowance: usize) -> Self {
        let marks = vec![0; graph.cells()];
        let back = vec![Heading::Right; graph.cells()];
        Self { marks, mark: 0, back, queue: Vec::new(), work: 0, allowance }
    }

    fn reach(&mut self, cell: usize, by: Heading) -> bool {
        let is_new = self.marks[cell] < self.mark;
        if is_new {
            self.marks[cell] = self.mark;
            self.back[cell] = by.opposite();
        }
        is_new
    }
}

impl Cover<'_> {
    /// Drops the tiles that cannot have two links, again and again. `None` if one is required.
    pub fn prune(&mut self) -> Option<()> {
        let mut doubtful = Vec::new();
        for &first in self.region.cells() {
            doubtful.push(first);
            while let Some(cell) = doubtful.pop() {
                let fixed = self.links.at(cell).without(self.open.at(cell)).count() as u8;
                if fixed + self.open.degree(cell) < 2 {
                    doubtful.extend(self.open.at(cell).filter_map(|to| self.graph.step(cell, to)));
                    self.drop_out(cell)?;
                }
            }
        }
        Some(())
    }

    /// Adds links until no more fit, by the shortest paths first, which disturb the least.
    pub fn saturate(&mut self, search: &mut Search) {
        let mut short: Vec<_> =
            (0..self.graph.cells()).filter(|&cell| self.region.is_dark(cell)).collect();
        for reach in GROWING_REACHES {
            short.retain(|&cell| {
                while self.links.degree(cell) < 2 && search.marks[cell] != FRUITLESS {
                    if self.add_link(cell, Take::Nothing, reach, search) {
                        continue;
                    } else if search.queue.len() > reach {
                        return true;
                    }
                    for &seen in &search.queue {
                        search.marks[seen] = FRUITLESS;
                    }
                }
                false
            });
        }
        search.marks.fill(0);
    }

    /// Leaves no tile with a single link. `None` if a required tile cannot have two.
    pub fn close(&mut self, search: &mut Search) -> Option<()> {
        let is_loose = |cover: &Self, cell: usize| match cover.links.degree(cell) {
            0 => cover.required[cell],
            degree => degree == 1,
        };
        // The ends take turns. Otherwise one could give up its whole line of links, looking for
        // another end that cannot be reached.
        let end_at = |cell| End { cell, reach: FIRST_REACH };
        let mut ends: VecDeque<_> =
            (0..self.graph.cells()).filter(|&cell| is_loose(self, cell)).map(end_at).collect();
        while let Some(End { cell, reach }) = ends.pop_front() {
            if !is_loose(self, cell) {
                continue;
            }
            if self.add_link(cell, Take::LoneLink, reach, search)
                || (self.required[cell] && self.add_link(cell, Take::AnyLink, reach, search))
            {
                ends.extend(search.queue.last().copied().map(end_at));
                ends.push_back(end_at(cell));
            } else {
                let behind = self.links.at(cell).filter_map(|to| self.graph.step(cell, to));
                ends.extend(behind.map(|cell| End { cell, reach: reach.saturating_mul(2) }));
                self.drop_out(cell)?;
            }
        }
        Some(())
    }

    fn drop_out(&mut self, cell: usize) -> Option<()> {
        self.links.cut(self.graph, cell);
        self.open.cut(self.graph, cell);
        if self.required[cell] { None } else { Some(()) }
    }

    /// On success the search's queue ends with the other tile whose count of links changed.
    fn add_link(&mut self, start: usize, take: Take, reach: usize, search: &mut Search) -> bool {
        let Some(end) = self.path_end(start, take, reach, search) else { return false };
        search.queue.push(end);
        let mut cell = end;
        while cell != start {
            let back = search.back[cell];
            self.links.set(self.graph, cell, back, !self.links.has(cell, back));
            cell = self.graph.step(cell, back).unwrap_or(start);
        }
        true
    }

    /// Of the shortest path that adds and removes links in turn.
    fn path_end(
        &self,
        start: usize,
        take: Take,
        reach: usize,
        search: &mut Search,
    ) -> Option<usize> {
        let limit = search.allowance.saturating_sub(search.work).max(SHORT_SEARCH).min(reach);
        search.mark += 1;
        search.marks[start] = search.mark;
        search.queue.clear();
        search.queue.push(start);
        for visited in 0..limit {
            let &cell = search.queue.get(visited)?;
            search.work += 1;
            for added in self.open.at(cell).without(self.links.at(cell)) {
                let partner = self.graph.step(cell, added)?;
                if !search.reach(partner, added) {
                    continue;
                }
                if self.links.degree(partner) < 2 {
                    return Some(partner);
                }
                for removed in self.links.at(partner).within(self.open.at(partner)) {
                    let loser = self.graph.step(partner, removed)?;
                    if !search.reach(loser, removed) {
                        continue;
                    }
                    let may_lose = take == Take::AnyLink
                        || (take == Take::LoneLink && self.links.degree(loser) == 1);
                    if may_lose && !self.required[loser] {
                        return Some(loser);
                    }
                    search.queue.push(loser);
                }
            }
        }
        None
    }
}
