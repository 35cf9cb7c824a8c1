//! Finds a cycle through as much of the floor as it can.
//!
//! The longest cycle is NP-hard to find, but on roomy floor this nearly always gets it: lay a
//! small loop round each 2x2 block, repair those that walls break by matching, and join loops that
//! run side by side. A loop that stays apart is shaken at random, and the repair runs again.
//!
//! This search is frozen, as the rules are: random terrain is shaped by it, and a seed must give
//! the same terrain in every release. A test pins its results. What a caller may tune, it passes
//! in: the [`Effort`], the [`Demand`] and the random stream. A better search belongs elsewhere.

mod cover;
mod graph;
mod links;
mod loops;
#[cfg(test)]
mod tests;

use cover::{Cover, SearchState};
pub use graph::{Graph, Parity, Region};
pub use links::Links;
use loops::{Loops, force_link};

use crate::game::{Heading, Rng, Tile};

/// The limits of one search; it stops at whichever comes first.
#[derive(Clone, Copy, Debug)]
pub struct Effort {
    pub rounds: usize,
    /// Visits to tiles. The first round is always finished, with shortened searches if need be.
    pub visits: usize,
}

/// What a cycle must contain, and where the search for it begins.
pub struct Demand<'a> {
    /// Cells that the cycle must run through in this order, one straight after another.
    pub path: &'a [usize],
    /// One more cell, anywhere along it.
    pub stop: Option<usize>,
    /// Cells that it must keep off.
    pub avoid: &'a [usize],
    /// The cycle keeps these links where it can.
    pub like: &'a Links,
}

#[derive(Default)]
pub struct FoundCycle {
    /// Begins with the demanded path. Empty if there is none to be found.
    pub cycle: Vec<usize>,
    pub visits: usize,
}

/// A connected floor, ready to be searched for cycles.
#[derive(Clone, Debug)]
pub struct CycleFinder {
    graph: Graph,
    region: Region,
    /// The moves between a dark tile and a light one: all but some of those that cross an edge or
    /// a portal.
    moves: Links,
}

impl CycleFinder {
    /// The floor that can be reached from `start`.
    pub fn around(graph: Graph, start: Tile) -> Self {
        let region = graph.region(graph.cell(start));
        let mut moves = Links::none(&graph);
        for &cell in
            region.cells().iter().filter(|&&cell| region.parity(cell) == Some(Parity::Dark))
        {
            for heading in Heading::ALL {
                let usable = graph.step(cell, heading).is_some_and(|to| {
                    region.parity(to) == Some(Parity::Light)
                        && graph.heading(cell, to) == Some(heading)
                });
                if usable {
                    moves.set(&graph, cell, heading, true);
                }
            }
        }
        Self { graph, region, moves }
    }

    /// As [`Self::around`], but the same whichever of its tiles is named.
    pub fn containing(graph: Graph, tile: Tile) -> Self {
        let first = graph.region(graph.cell(tile)).cells().iter().copied().min();
        let first = first.map_or(tile, |cell| graph.tile(cell));
        Self::around(graph, first)
    }

    pub fn graph(&self) -> &Graph {
        &self.graph
    }

    pub fn region(&self) -> &Region {
        &self.region
    }

    /// The longest cycle that a bounded search finds; empty if it finds none.
    pub fn longest_cycle(&self, effort: Effort) -> Vec<usize> {
        let demand = Demand { path: &[], stop: None, avoid: &[], like: &self.blocks() };
        self.cycle(&demand, effort, &mut Rng::new(0)).cycle
    }

    pub fn cycle(&self, demand: &Demand, effort: Effort, rng: &mut Rng) -> FoundCycle {
        let mut required = vec![false; self.graph.cells()];
        demand.path.iter().chain(&demand.stop).for_each(|&cell| required[cell] = true);
        let mut search = SearchState::new(&self.graph, effort.visits);
        search.work += self.graph.cells();
        let cover = self.first_cover(demand, &required);
        let cycle = cover.and_then(|cover| improve(cover, demand, effort, &mut search, rng));
        FoundCycle { cycle: cycle.unwrap_or_default(), visits: search.work }
    }

    /// A loop round each 2x2 block of the floor's bounding box. Where a side is odd, its last
    /// blocks are three tiles across.
    fn blocks(&self) -> Links {
        let tiles = || self.region.cells().iter().map(|&cell| self.graph.tile(cell));
        let columns = Span::of(tiles().map(|tile| tile.x));
        let rows = Span::of(tiles().map(|tile| tile.y));
        let mut links = Links::none(&self.graph);
        for tile in tiles() {
            let (block_x, block_y) = (columns.block(tile.x), rows.block(tile.y));
            let sides = [
                (Heading::Right, tile.x < block_x.last && block_y.ends_at(tile.y)),
                (Heading::Down, tile.y < block_y.last && block_x.ends_at(tile.x)),
            ];
            for (heading, is_side) in sides {
                let cell = self.graph.cell(tile);
                // Through a portal, the move would leave the block.
                let beside = self.graph.size().beside(tile, heading).map(|to| self.graph.cell(to));
                if is_side && self.graph.step(cell, heading) == beside {
                    links.set(&self.graph, cell, heading, true);
                }
            }
        }
        links
    }

    fn first_cover<'a>(&'a self, demand: &Demand, required: &'a [bool]) -> Option<Cover<'a>> {
        let Self { graph, region, moves } = self;
        let mut open = moves.clone();
        let inner = demand.path.iter().skip(1).rev().skip(1);
        inner.chain(demand.avoid).for_each(|&cell| open.cut(graph, cell));
        let mut links = demand.like.clone();
        links.keep_within(&open);
        for pair in demand.path.windows(2) {
            let heading = graph.heading(pair[0], pair[1])?;
            links.set(graph, pair[0], heading, true);
            open.set(graph, pair[0], heading, false);
        }
        let mut cover = Cover { graph, region, links, open, required };
        for &end in demand.path.iter().take(1).chain(demand.path.last()) {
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
    demand: &Demand,
    effort: Effort,
    search: &mut SearchState,
    rng: &mut Rng,
) -> Option<Vec<usize>> {
    let (graph, cells) = (first.graph, first.region.cells());
    let usable = |&cell: &usize| first.open.degree(cell) + first.links.degree(cell) > 0;
    let usable: Vec<_> = cells.iter().copied().filter(usable).collect();
    let dark =
        usable.iter().filter(|&&cell| first.region.parity(cell) == Some(Parity::Dark)).count();
    let bound = 2 * dark.min(usable.len() - dark);
    let mut best: Option<Best> = None;
    let mut work_before = search.work;
    for round in 0..effort.rounds {
        // A round whose searches are cut short is seldom an improvement.
        let last_round = search.work - std::mem::replace(&mut work_before, search.work);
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
        let anchor = demand.path.first().copied().or_else(on_longest)?;
        let has_stop = demand.stop.is_none_or(|stop| loops.number(stop) == loops.number(anchor));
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
    if demand.path.len() > 1 && cycle.get(1) != demand.path.get(1) {
        cycle[1..].reverse();
    }
    Some(cycle)
}

/// Forces a link on one of the tiles that are left out, so that the next round differs.
fn shake_a_gap(cover: &mut Cover, usable: &[usize], rng: &mut Rng) -> Option<()> {
    let gaps: Vec<_> = usable.iter().copied().filter(|&c| cover.links.degree(c) < 2).collect();
    let gap = rng.pick(&gaps)?;
    let heading = rng.pick(&cover.open.at(gap).collect::<Vec<_>>())?;
    force_link(cover, gap, heading, rng);
    Some(())
}

/// A run of columns or of rows.
#[derive(Clone, Copy)]
struct Span {
    first: u16,
    last: u16,
}

impl Span {
    fn of(values: impl Iterator<Item = u16>) -> Self {
        values.fold(Self { first: u16::MAX, last: 0 }, |span, value| Self {
            first: span.first.min(value),
            last: span.last.max(value),
        })
    }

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
