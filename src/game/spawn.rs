//! Lays the snakes on the board before the first move.

use std::cmp::Reverse;
use std::collections::VecDeque;
use std::fmt;

use super::coil::Coiler;
use super::{Board, Grid, Heading, Regions, Rng, Rules, Segment, Snake, Start, Tile, TileKind};

/// A snake that does not fit where the mode puts it tries this many other places, divided by
/// its length.
const MOVING_EFFORT: usize = 4096;

/// The snakes and a first food do not fit on the level.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct NoRoom {
    pub snakes: usize,
    pub length: u16,
}

impl fmt::Display for NoRoom {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let length = self.length;
        match self.snakes {
            1 if length == 1 => {
                write!(f, "there is no floor to move to from the start; move it or open the walls")
            }
            1 => write!(
                f,
                "there is no room to start a snake of length {length}; choose a shorter one or a larger board"
            ),
            snakes => write!(
                f,
                "there is no room to start {snakes} snakes of length {length}; choose fewer, shorter ones or a larger board"
            ),
        }
    }
}

impl std::error::Error for NoRoom {}

pub(super) fn place_snakes(
    board: &Board,
    plan: &Regions,
    rules: &Rules,
    rng: &mut Rng,
) -> Option<Vec<Snake>> {
    let mut spawner = Spawner {
        board,
        plan,
        taken: Grid::filled(board.size(), false),
        length: rules.length.into(),
    };
    let markers = [TileKind::Start1, TileKind::Start2].map(|marker| board.map().find(marker));
    let marker = |snake: usize| markers.get(snake).copied().flatten();
    let count = rules.snakes();
    for tile in (0..count).filter_map(marker) {
        spawner.taken[tile] = true;
    }
    let first = marker(0).unwrap_or_else(|| spawner.first_place(rules, rng));
    let mut heads = Vec::new();
    for snake in 0..count {
        let head = marker(snake).or_else(|| spawner.settle(spawner.seat(first, snake), &heads))?;
        spawner.taken[head] = true;
        heads.push(head);
    }
    let lay = |(snake, &head)| {
        let in_corner = rules.start == Start::Corner && marker(snake).is_none();
        let along_edge = [Heading::Right, Heading::Left, Heading::Left, Heading::Right].get(snake);
        let body = spawner.lay(head, along_edge.copied().filter(|_| in_corner));
        let may_move = marker(snake).is_none();
        body.or_else(|| may_move.then(|| spawner.lay_near(head)).flatten()).map(Snake::new)
    };
    heads.iter().enumerate().map(lay).collect()
}

struct Spawner<'a> {
    board: &'a Board,
    plan: &'a Regions,
    taken: Grid<bool>,
    length: usize,
}

impl Spawner<'_> {
    /// Where the mode puts the first snake. In company it leaves the centre, so that the
    /// others can mirror it.
    fn first_place(&self, rules: &Rules, rng: &mut Rng) -> Tile {
        let size = self.board.size();
        let alone = rules.snakes() == 1;
        let shared = Tile::new(size.width / 4, size.height / 4);
        let row = if rules.snakes() > 2 { size.width / 2 } else { size.width };
        match rules.start {
            Start::Corner if rules.length < row => Tile::new(rules.length.saturating_sub(1), 0),
            _ if !alone => shared,
            Start::Anywhere => {
                let comfort = Grid::from_fn(size, |tile| self.comfort(tile, 3));
                let best = comfort.iter().filter_map(|(_, comfort)| comfort).max();
                let places: Vec<_> =
                    self.board.floor().filter(|&tile| comfort[tile] == best).collect();
                rng.pick(&places).unwrap_or(size.centre())
            }
            Start::Centre | Start::Corner => size.centre(),
        }
    }

    fn seat(&self, first: Tile, snake: usize) -> Tile {
        let size = self.board.size();
        match snake {
            0 => first,
            1 => size.mirror_x(size.mirror_y(first)),
            2 => size.mirror_x(first),
            3 => size.mirror_y(first),
            _ => size.centre(),
        }
    }

    /// How good a start a tile is: in the main region, off dead ends, with up to `reach` clear
    /// tiles every way. `None` if it is not free floor.
    fn comfort(&self, tile: Tile, reach: usize) -> Option<Comfort> {
        let region = self.plan.region_of(tile).filter(|_| !self.taken[tile])?;
        let clear = |heading| self.clear_run(tile, heading).take(reach).count();
        Some(Comfort {
            region_size: self.plan.regions()[region].len(),
            off_dead_ends: !self.plan.is_dead_end(tile),
            clearance: Heading::ALL.into_iter().map(clear).min().unwrap_or(0),
        })
    }

    /// `wanted` if it will do, or else the nearest roomy floor away from the other heads.
    fn settle(&self, wanted: Tile, others: &[Tile]) -> Option<Tile> {
        let size = self.board.size();
        let elbow_room = u32::from(size.width.min(size.height) / 3).max(2);
        let apart = |tile: Tile| others.iter().all(|&other| tile.distance(other) >= elbow_room);
        let largest = self.plan.regions()[self.plan.main_region()?].len();
        let in_a_pocket = |comfort: Comfort| comfort.region_size * 4 < largest;
        if self.comfort(wanted, 1).is_some_and(|comfort| !in_a_pocket(comfort)) && apart(wanted) {
            return Some(wanted);
        }
        let rank = |tile| {
            Some((
                Reverse((self.comfort(tile, 1)?, apart(tile))),
                tile.distance(wanted),
                size.index(tile),
            ))
        };
        self.board.floor().filter_map(rank).min().map(|(_, _, index)| size.tile(index))
    }

    fn clear_run(&self, from: Tile, heading: Heading) -> impl Iterator<Item = Tile> + '_ {
        self.board.run(from, heading).take_while(|&tile| !self.taken[tile])
    }

    /// A straight body behind the longest clear run, or a winding one where none fits.
    fn lay(&mut self, head: Tile, preferred: Option<Heading>) -> Option<VecDeque<Segment>> {
        let mut headings = Heading::ALL;
        headings.sort_by_key(|&heading| Reverse(self.clear_run(head, heading).count()));
        let behind =
            self.length.checked_sub(1).filter(|&behind| behind < self.board.size().area())?;
        let straight = preferred.into_iter().chain(headings).find_map(|heading| {
            let tiles =
                std::iter::once(head).chain(self.clear_run(head, heading.opposite()).take(behind));
            let body: VecDeque<_> = tiles.map(|tile| Segment { tile, heading }).collect();
            (body.len() == self.length).then_some(body)
        });
        let body = straight.or_else(|| {
            Coiler { board: self.board, taken: &self.taken, length: self.length }
                .wind(head, headings)
        })?;
        for segment in &body {
            self.taken[segment.tile] = true;
        }
        Some(body)
    }

    /// Gives up `cramped` for the nearest roomy tile where the body fits.
    fn lay_near(&mut self, cramped: Tile) -> Option<VecDeque<Segment>> {
        self.taken[cramped] = false;
        let mut places: Vec<_> = self.board.floor().filter(|&tile| !self.taken[tile]).collect();
        places.sort_by_cached_key(|&tile| (Reverse(self.comfort(tile, 1)), tile.distance(cramped)));
        places.into_iter().take(MOVING_EFFORT / self.length.max(1)).find_map(|head| {
            self.taken[head] = true;
            let body = self.lay(head, None);
            self.taken[head] = body.is_some();
            body
        })
    }
}

/// Ordered by its fields, the most important first.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
struct Comfort {
    region_size: usize,
    off_dead_ends: bool,
    clearance: usize,
}
