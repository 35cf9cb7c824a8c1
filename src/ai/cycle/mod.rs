//! Finds a cycle through as much of the floor as it can.
//!
//! The longest cycle is NP-hard to find, but on roomy floor this nearly always gets it: lay a
//! small loop round each 2x2 block, repair those that walls break by matching, and join loops that
//! run side by side. A loop that stays apart is shaken at random, and the repair runs again.
//!
//! This search is frozen, as the rules are: random terrain is shaped by it, and a seed must give
//! the same terrain in every release. A test pins its results. What a caller may tune, it passes
//! in: the [`Effort`], the [`CycleRequest`] and the random stream. A better search belongs elsewhere.

mod cover;
mod links;
mod loops;
#[cfg(test)]
mod tests;

use cover::{Cover, Search};
pub use links::Links;
use loops::{Loops, force_link};

use super::grid::{Graph, Region};
use crate::game::{Heading, Rng, Tile};

/// The limits of one search; it stops at whichever comes first.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub rounds: usize,
    /// Visits to tiles. The first round is always finished, with shortened searches if need be.
    pub visits: usize,
}

/// What a cycle must contain, and where the search for it begins.
pub struct CycleRequest<'a> {
    /// Cells that the cycle must run through in this order, one straight after another.
    pub path: &'a [usize],
    /// One more cell, anywhere along it.
    pub stop: Option<usize>,
    /// Cells that it must keep off.
    pub avoid: &'a [usize],
    /// The cycle keeps these links where it can.
    pub like: &'a Links,
}

pub struct FoundCycle {
    /// Begins with the requested path. Empty if there is none to be found.
    pub cycle: Vec<usize>,
    pub visits: usize,
}

/// A connected floor, ready to be searched for cycles.
#[derive(Clone, Debug)]
pub struct CycleFinder {
    pub graph: Graph,
    pub region: Region,
    /// The moves between a dark tile and a light one: all but some of those that cross an edge or
    /// a portal.
    moves: Links,
}

impl CycleFinder {
    /// The floor that `tile` is part of. It is the same whichever of its tiles is named.
    pub fn containing(graph: Graph, tile: Tile) -> Self {
        let start = graph.cell(tile);
        let first = graph.region(start).cells().iter().copied().min();
        let region = graph.region(first.unwrap_or(start));
        let mut moves = Links::none(&graph);
        for &cell in region.cells().iter().filter(|&&cell| region.is_dark(cell)) {
            for to in graph.neighbours(cell).filter(|&to| !region.is_dark(to)) {
                if let Some(heading) = graph.heading(cell, to) {
                    moves.set(&graph, cell, heading, true);
                }
            }
        }
        Self { graph, region, moves }
    }

    /// The longest cycle that a bounded search finds; empty if it finds none.
    pub fn longest_cycle(&self, effort: Effort) -> Vec<usize> {
        let request = CycleRequest { path: &[], stop: None, avoid: &[], like: &self.blocks() };
        self.cycle(&request, effort, &mut Rng::new(0)).cycle
    }

    pub fn cycle(&self, request: &CycleRequest, effort: Effort, rng: &mut Rng) -> FoundCycle {
        let mut required = vec![false; self.graph.cells()];
        for &cell in request.path.iter().chain(&request.stop) {
            required[cell] = true;
        }
        let mut search = Search::new(&self.graph, effort.visits);
        search.work += self.graph.cells();
        let cover = self.first_cover(request, &required);
        let cycle = cover.and_then(|cover| improve(cover, request, effort, &mut search, rng));
        FoundCycle { cycle: cycle.unwrap_or_default(), visits: search.work }
    }

    /// A loop round each 2x2 block of the floor's bounding box. Where a side is odd, its last
    /// blocks are three tiles across.
    fn blocks(&self) -> Links {
        let tiles = || self.region.cells().iter().map(|&cell| self.graph.tile(cell));
        let mut columns = Span { first: u16::MAX, last: 0 };
        let mut rows = columns;
        for Tile { x, y } in tiles() {
            columns = Span { first: columns.first.min(x), last: columns.last.max(x) };
            rows = Span { first: rows.first.min(y), last: rows.last.max(y) };
        }
        let mut links = Links::none(&self.graph);
        for tile in tiles() {
            let cell = self.graph.cell(tile);
            let block_x = columns.block(tile.x);
            let block_y = rows.block(tile.y);
            let sides = [
                (Heading::Right, tile.x < block_x.last && block_y.ends_at(tile.y)),
                (Heading::Down, tile.y < block_y.last && block_x.ends_at(tile.x)),
            ];
            for (heading, is_side) in sides {
                // Through a portal, the move would leave the block.
                let beside = self.graph.size().beside(tile, heading).map(|to| self.graph.cell(to));
                if is_side && self.graph.step(cell, heading) == beside {
                    links.set(&self.graph, cell, heading, true);
                }
            }
        }
        links
    }

    fn first_cover<'a>(
        &'a self,
        request: &CycleRequest,
        required: &'a [bool],
    ) -> Option<Cover<'a>> {
        let Self { graph, region, moves } = self;
        let mut open = moves.clone();
        let inner = request.path.iter().skip(1).rev().skip(1);
        for &cell in inner.chain(request.avoid) {
            open.cut(graph, cell);
        }
        let mut links = request.like.clone();
        links.keep_within(&open);
        for pair in request.path.windows(2) {
            let heading = graph.heading(pair[0], pair[1])?;
            links.set(graph, pair[0], heading, true);
            open.set(graph, pair[0], heading, false);
        }
        let mut cover = Cover { graph, region, links, open, required };
        for &end in request.path.iter().take(1).chain(request.path.last()) {
            while cover.links.degree(end) > 2 {
                let extra = cover.links.at(end).within(cover.open.at(end)).next()?;
                cover.links.set(graph, end, extra, false);
            }
        }
        cover.prune()?;
        Some(cover)
    }
}

/// The best cover so far.
struct Best {
    links: Links,
    loops: Loops,
    /// A cell on the loop that counts.
    anchor: usize,
    has_stop: bool,
    length: usize,
}

fn improve(
    first: Cover,
    request: &CycleRequest,
    effort: Effort,
    search: &mut Search,
    rng: &mut Rng,
) -> Option<Vec<usize>> {
    let graph = first.graph;
    let mut usable = first.region.cells().to_vec();
    usable.retain(|&cell| first.open.degree(cell) + first.links.degree(cell) > 0);
    let dark = usable.iter().filter(|&&cell| first.region.is_dark(cell)).count();
    let bound = 2 * dark.min(usable.len() - dark);
    let mut best: Option<Best> = None;
    let mut work_before = search.work;
    for round in 0..effort.rounds {
        // A round whose searches are cut short is seldom an improvement.
        let last_round = search.work - work_before;
        work_before = search.work;
        if round > 0 && search.work + last_round > effort.visits {
            break;
        }
        search.work += 2 * graph.cells();
        let mut cover = first.clone();
        if let Some(best) = &mut best {
            cover.links.clone_from(&best.links);
            best.loops.shake_strays(&mut cover, best.anchor, rng);
        }
        if round > 0 {
            shake_a_gap(&mut cover, &usable, rng);
        }
        cover.saturate(search);
        if cover.close(search).is_none() {
            continue;
        }
        cover.open.clone_from(&first.open);
        let mut loops = Loops::of(&cover);
        loops.join_neighbours(&mut cover);
        let on_longest = || usable.iter().copied().max_by_key(|&cell| loops.length(cell));
        let anchor = request.path.first().copied().or_else(on_longest)?;
        let has_stop = request.stop.is_none_or(|stop| loops.number(stop) == loops.number(anchor));
        let length = loops.length(anchor);
        if best.as_ref().is_none_or(|best| (has_stop, length) >= (best.has_stop, best.length)) {
            best = Some(Best { links: cover.links, loops, anchor, has_stop, length });
        }
        if has_stop && length >= bound {
            break;
        }
    }
    let best = best.filter(|best| best.has_stop)?;
    let mut cycle: Vec<_> = best.links.follow(graph, best.anchor).collect();
    if request.path.len() > 1 && cycle.get(1) != request.path.get(1) {
        cycle[1..].reverse();
    }
    Some(cycle)
}

/// Forces a link on one of the tiles that are left out, so that the next round differs.
fn shake_a_gap(cover: &mut Cover, usable: &[usize], rng: &mut Rng) {
    let gaps: Vec<_> =
        usable.iter().copied().filter(|&cell| cover.links.degree(cell) < 2).collect();
    if let Some(gap) = rng.pick(&gaps)
        && let Some(heading) = rng.pick(&cover.open.at(gap).collect::<Vec<_>>())
    {
        force_link(cover, gap, heading, rng);
    }
}

/// A run of columns or of rows.
#[derive(Clone, Copy)]
struct Span {
    first: u16,
    last: u16,
}

impl Span {
    /// The two or three of this span that share a block with `value`.
    fn block(self, value: u16) -> Self {
        let last_block = ((self.last - self.first).div_ceil(2)).saturating_sub(1);
        let number = ((value - self.first) / 2).min(last_block);
        let first = self.first + 2 * number;
        Self { first, last: if number == last_block { self.last } else { first + 1 } }
    }

    fn ends_at(self, value: u16) -> bool {
        value == self.first || value == self.last
    }
}
