//! Finds a place for one snake, and lays it there.

use std::cmp::Reverse;

use super::coil::Coiler;
use super::has_item;
use crate::game::{Board, Body, Grid, Heading, Regions, Rng, Rules, Segment, Start, Tile};

/// A snake that does not fit where the mode puts it tries this many other places, divided by
/// its length.
const OTHER_PLACES_EFFORT: usize = 4096;
/// A random start has this many clear tiles every way, where it can.
const RANDOM_START_CLEARANCE: usize = 3;
/// A region with less than one tile for this many of the largest is too small to start in.
const POCKET_ONE_IN: usize = 4;

pub struct Spawner<'a> {
    pub board: &'a Board,
    pub regions: &'a Regions,
    pub taken: Grid<bool>,
    pub length: usize,
}

impl Spawner<'_> {
    /// Where the mode puts the first snake. In company it leaves the centre, so that the
    /// others can mirror it.
    pub fn first_place(&self, rules: &Rules, is_alone: bool, rng: &mut Rng) -> Tile {
        let size = self.board.size();
        let shared = Tile::new(size.width / 4, size.height / 4);
        let row = if rules.snakes() > 2 { size.width / 2 } else { size.width };
        match rules.start {
            Start::Corner if rules.length < row => Tile::new(rules.length.saturating_sub(1), 0),
            _ if !is_alone => shared,
            Start::Anywhere => {
                let quality =
                    Grid::from_fn(size, |tile| self.quality(tile, RANDOM_START_CLEARANCE));
                let best = quality.iter().filter_map(|(_, quality)| quality).max();
                let places: Vec<_> =
                    self.board.floor().filter(|&tile| quality[tile] == best).collect();
                rng.pick(&places).unwrap_or(size.centre())
            }
            Start::Centre | Start::Corner => size.centre(),
        }
    }

    /// Where a snake starts on an open board, given where the first one does.
    pub fn usual_place(&self, first: Tile, snake: usize) -> Tile {
        let size = self.board.size();
        match snake {
            0 => first,
            1 => size.mirror_x(size.mirror_y(first)),
            2 => size.mirror_x(first),
            3 => size.mirror_y(first),
            4 => size.centre(),
            5 => Tile::new(size.width / 2, first.y),
            _ => size.mirror_y(Tile::new(size.width / 2, first.y)),
        }
    }

    /// How good a start a tile is: in the main region, off dead ends, with up to `reach` clear
    /// tiles every way. `None` if it is not free floor.
    fn quality(&self, tile: Tile, reach: usize) -> Option<Quality> {
        if !self.is_bare(tile) {
            return None;
        }
        let region = self.regions.region_of(tile)?;
        let clear = |heading| self.clear_run(tile, heading).take(reach).count();
        Some(Quality {
            region_size: self.regions.all()[region].len(),
            off_dead_ends: !self.regions.is_dead_end(tile),
            clearance: Heading::ALL.into_iter().map(clear).min().unwrap_or(0),
        })
    }

    /// `wanted` if it will do, or else the nearest roomy floor away from the other heads.
    pub fn place_head(&self, wanted: Tile, others: &[Tile]) -> Option<Tile> {
        let size = self.board.size();
        let least_gap = u32::from(size.width.min(size.height) / 3).max(2);
        let apart = |tile: Tile| others.iter().all(|&other| tile.distance(other) >= least_gap);
        let largest = self.regions.all()[self.regions.main_region()?].len();
        let in_a_pocket = |quality: Quality| quality.region_size * POCKET_ONE_IN < largest;
        if self.quality(wanted, 1).is_some_and(|quality| !in_a_pocket(quality)) && apart(wanted) {
            return Some(wanted);
        }
        let free = self.board.floor().filter_map(|tile| Some((tile, self.quality(tile, 1)?)));
        let rank = |&(tile, quality): &(Tile, Quality)| {
            (Reverse((quality, apart(tile))), tile.distance(wanted))
        };
        free.min_by_key(rank).map(|(tile, _)| tile)
    }

    fn is_bare(&self, tile: Tile) -> bool {
        !self.taken[tile] && !has_item(self.board, tile)
    }

    /// Food and keys do not end it, since the snake can go that way.
    fn clear_run(&self, from: Tile, heading: Heading) -> impl Iterator<Item = Tile> + '_ {
        self.board.run(from, heading).take_while(|&tile| !self.taken[tile])
    }

    /// A straight body behind the longest clear run, or a winding one where none fits.
    pub fn lay(&mut self, head: Tile, preferred: Option<Heading>) -> Option<Body> {
        if !(1..=self.board.size().area()).contains(&self.length) {
            return None;
        }
        let mut headings = Heading::ALL;
        headings.sort_by_key(|&heading| Reverse(self.clear_run(head, heading).count()));
        let straight =
            preferred.into_iter().chain(headings).find_map(|way| self.straight(head, way));
        let body = straight.or_else(|| {
            let taken = &Grid::from_fn(self.board.size(), |tile| !self.is_bare(tile));
            Coiler { board: self.board, taken, length: self.length }.wind(head, headings)
        })?;
        for segment in &body {
            self.taken[segment.tile] = true;
        }
        Some(body)
    }

    fn straight(&self, head: Tile, heading: Heading) -> Option<Body> {
        let behind =
            self.board.run(head, heading.opposite()).take_while(|&tile| self.is_bare(tile));
        let tiles = [head].into_iter().chain(behind).take(self.length);
        let body: Body = tiles.map(|tile| Segment { tile, heading }).collect();
        (body.len() == self.length).then_some(body)
    }

    /// From the roomy tile nearest to `cramped` where the body fits.
    pub fn lay_near(&mut self, cramped: Tile) -> Option<Body> {
        let mut places: Vec<_> = self.board.floor().filter(|&tile| self.is_bare(tile)).collect();
        places.sort_by_cached_key(|&tile| (Reverse(self.quality(tile, 1)), tile.distance(cramped)));
        for head in places.into_iter().take(OTHER_PLACES_EFFORT / self.length.max(1)) {
            self.taken[head] = true;
            if let Some(body) = self.lay(head, None) {
                return Some(body);
            }
            self.taken[head] = false;
        }
        None
    }
}

/// Ordered by its fields, the most important first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Quality {
    region_size: usize,
    off_dead_ends: bool,
    clearance: usize,
}
