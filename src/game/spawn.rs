//! Lays the snakes on the board before the first move.

use std::cmp::Reverse;

use super::coil::Coiler;
use super::{
    Board, Body, Grid, Heading, ItemKind, Regions, Rng, Rules, Segment, Start, Tile, TileKind,
    Twist, TwistConflict, tour,
};

/// A snake that does not fit where the mode puts it tries this many other places, divided by
/// its length.
const MOVING_EFFORT: usize = 4096;

/// The snakes and a first food do not fit on the level, or the rules fit on none.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum NoRoom {
    Conflict(TwistConflict),
    /// For the second snake that this twist adds.
    ForDouble(&'static Twist),
    ForSeveral {
        snakes: usize,
        length: u16,
    },
    ForLength(u16),
    /// Even a snake of one tile has nowhere to go.
    NoFloor,
}

impl NoRoom {
    /// The likeliest reason why a game under these rules did not start.
    pub(super) fn of(rules: &Rules) -> Self {
        if let Err(conflict) = rules.check() {
            Self::Conflict(conflict)
        } else if let Some(twist) = rules.twists.doubler() {
            Self::ForDouble(twist)
        } else if rules.snakes() > 1 {
            Self::ForSeveral { snakes: rules.snakes(), length: rules.length }
        } else if rules.length > 1 {
            Self::ForLength(rules.length)
        } else {
            Self::NoFloor
        }
    }
}

/// How each seat's snake starts.
pub(super) fn bodies(board: &Board, rules: &Rules, seed: u64) -> Option<Vec<Body>> {
    if rules.twists.double().is_some() {
        return body_with_room_for_double(board, rules, seed).map(|body| vec![body]);
    }
    let mut bodies = first_release_bodies(board, rules, seed)?;
    for snake in 0..bodies.len() {
        let (body, head) = (&bodies[snake], bodies[snake][0]);
        if body.iter().all(|part| part.heading == head.heading) || !tour::is_doomed(board, body) {
            continue;
        }
        let mut taken = Grid::from_fn(board.size(), |tile| is_strewn(board, tile));
        let others = bodies.iter().enumerate().filter(|&(other, _)| other != snake);
        others.flat_map(|(_, body)| body).for_each(|segment| taken[segment.tile] = true);
        let keeps_marker = |body: &Body| marker(board, snake).is_none_or(|it| it == body[0].tile);
        if let Some(body) = tour::lay(board, &taken, head.tile, body.len()).filter(keeps_marker) {
            bodies[snake] = body;
        }
    }
    Some(bodies)
}

/// The starts before any that cannot be survived is mended. Replays of format 1 do not store
/// their starts and rely on these, so they must not change for any game that such a file can hold.
pub fn first_release_bodies(board: &Board, rules: &Rules, seed: u64) -> Option<Vec<Body>> {
    lay_all(board, rules, seed, |_| false)
}

/// Keeps off the tiles where the double could not lie and then, if the two still meet, off a
/// half of the board.
fn body_with_room_for_double(board: &Board, rules: &Rules, seed: u64) -> Option<Body> {
    let (size, double) = (board.size(), rules.twists.double()?);
    let shadow = |tile| double(size, Segment { tile, heading: Heading::Right }).tile;
    let is_shut = |tile| {
        shadow(tile) == tile || !board.is_floor(shadow(tile)) || is_strewn(board, shadow(tile))
    };
    let is_low = |tile| size.index(tile) > size.index(shadow(tile));
    let far_half = !marker(board, 0).is_some_and(is_low);
    [None, Some(far_half)].into_iter().find_map(|half| {
        let bodies =
            lay_all(board, rules, seed, |tile| is_shut(tile) || Some(is_low(tile)) == half)?;
        fit(board, rules, &bodies).then(|| bodies[0].clone())
    })
}

/// Whether these are one body for each seat, which with any double lie apart on bare floor.
pub(super) fn fit(board: &Board, rules: &Rules, bodies: &[Body]) -> bool {
    let segments = || bodies.iter().flatten().copied();
    let doubled = |part| rules.twists.double().map(|double| double(board.size(), part));
    let mut taken = Grid::filled(board.size(), false);
    let lies_clear = |Segment { tile, .. }| {
        board.is_floor(tile)
            && !is_strewn(board, tile)
            && !std::mem::replace(&mut taken[tile], true)
    };
    rules.check().is_ok()
        && bodies.len() == rules.snakes()
        && bodies.iter().all(|body| !body.is_empty())
        && segments().chain(segments().filter_map(doubled)).all(lies_clear)
}

/// The game's main random stream, less the word that a random start takes. It takes that word
/// even where the start is given, so that the food falls the same.
pub(super) fn stream_after_start(board: &Board, rules: &Rules, seed: u64) -> Rng {
    let mut rng = Rng::new(seed);
    if rules.start == Start::Anywhere && rules.snakes() == 1 && marker(board, 0).is_none() {
        rng.word();
    }
    rng
}

/// A body on the tiles that are not `taken`, as near `wanted` as there is room.
pub(super) fn body_near(
    board: &Board,
    regions: &Regions,
    taken: Grid<bool>,
    wanted: Tile,
    length: usize,
) -> Option<Body> {
    Spawner { board, regions, taken, length }.lay_near(wanted)
}

fn marker(board: &Board, snake: usize) -> Option<Tile> {
    board.map().find(*TileKind::STARTS.get(snake)?)
}

/// Whether the level has something on `tile` that a body cannot lie on.
fn is_strewn(board: &Board, tile: Tile) -> bool {
    board.map().kinds()[tile].item().is_some_and(|kind| !kind.is_flat())
}

fn lay_all(
    board: &Board,
    rules: &Rules,
    seed: u64,
    is_shut: impl Fn(Tile) -> bool,
) -> Option<Vec<Body>> {
    let item = |tile| board.map().kinds()[tile].item();
    let mut spawner = Spawner {
        board,
        regions: &Regions::without(board, |tile| item(tile) == Some(ItemKind::Door)),
        taken: Grid::from_fn(board.size(), |tile| {
            is_shut(tile) || item(tile).is_some_and(ItemKind::is_solid)
        }),
        length: rules.length.into(),
    };
    let markers: Vec<_> = (0..rules.snakes()).map(|snake| marker(board, snake)).collect();
    for &tile in markers.iter().flatten() {
        spawner.taken[tile] = true;
    }
    let first = markers[0].unwrap_or_else(|| spawner.first_place(rules, &mut Rng::new(seed)));
    let mut heads = Vec::new();
    for (snake, marker) in markers.iter().enumerate() {
        let head = marker.or_else(|| spawner.settle(spawner.seat(first, snake), &heads))?;
        spawner.taken[head] = true;
        heads.push(head);
    }
    let lay = |(snake, &head): (usize, _)| {
        let may_move = markers[snake].is_none();
        let along_edge = [Heading::Right, Heading::Left, Heading::Left, Heading::Right].get(snake);
        let preferred = along_edge.copied().filter(|_| may_move && rules.start == Start::Corner);
        spawner.lay(head, preferred).or_else(|| {
            spawner.taken[head] = !may_move;
            may_move.then(|| spawner.lay_near(head)).flatten()
        })
    };
    heads.iter().enumerate().map(lay).collect()
}

struct Spawner<'a> {
    board: &'a Board,
    regions: &'a Regions,
    taken: Grid<bool>,
    length: usize,
}

impl Spawner<'_> {
    /// Where the mode puts the first snake. In company it leaves the centre, so that the
    /// others can mirror it.
    fn first_place(&self, rules: &Rules, rng: &mut Rng) -> Tile {
        let size = self.board.size();
        // A snake and its double can meet head on only where a side has a middle tile.
        let pass_by = size.width.is_multiple_of(2) && size.height.is_multiple_of(2);
        let alone = rules.snakes() == 1 && (pass_by || rules.twists.double().is_none());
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
            4 => size.centre(),
            5 => Tile::new(size.width / 2, first.y),
            _ => size.mirror_y(Tile::new(size.width / 2, first.y)),
        }
    }

    /// How good a start a tile is: in the main region, off dead ends, with up to `reach` clear
    /// tiles every way. `None` if it is not free floor.
    fn comfort(&self, tile: Tile, reach: usize) -> Option<Comfort> {
        let region = self.regions.region_of(tile).filter(|_| self.is_bare(tile))?;
        let clear = |heading| self.clear_run(tile, heading).take(reach).count();
        Some(Comfort {
            region_size: self.regions.all()[region].len(),
            off_dead_ends: !self.regions.is_dead_end(tile),
            clearance: Heading::ALL.into_iter().map(clear).min().unwrap_or(0),
        })
    }

    /// `wanted` if it will do, or else the nearest roomy floor away from the other heads.
    fn settle(&self, wanted: Tile, others: &[Tile]) -> Option<Tile> {
        let size = self.board.size();
        let elbow_room = u32::from(size.width.min(size.height) / 3).max(2);
        let apart = |tile: Tile| others.iter().all(|&other| tile.distance(other) >= elbow_room);
        let largest = self.regions.all()[self.regions.main_region()?].len();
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

    fn is_bare(&self, tile: Tile) -> bool {
        !self.taken[tile] && !is_strewn(self.board, tile)
    }

    /// Food and keys do not end it, since the snake can go that way.
    fn clear_run(&self, from: Tile, heading: Heading) -> impl Iterator<Item = Tile> + '_ {
        self.board.run(from, heading).take_while(|&tile| !self.taken[tile])
    }

    /// A straight body behind the longest clear run, or a winding one where none fits.
    fn lay(&mut self, head: Tile, preferred: Option<Heading>) -> Option<Body> {
        let mut headings = Heading::ALL;
        tiny_sort::stable::sort_by_key(&mut headings, |&heading| {
            Reverse(self.clear_run(head, heading).count())
        });
        let behind =
            self.length.checked_sub(1).filter(|&behind| behind < self.board.size().area())?;
        let straight = preferred.into_iter().chain(headings).find_map(|heading| {
            let tiles = std::iter::once(head).chain(
                self.board
                    .run(head, heading.opposite())
                    .take_while(|&tile| self.is_bare(tile))
                    .take(behind),
            );
            let body: Body = tiles.map(|tile| Segment { tile, heading }).collect();
            (body.len() == self.length).then_some(body)
        });
        let body = straight.or_else(|| {
            let taken = &Grid::from_fn(self.board.size(), |tile| !self.is_bare(tile));
            Coiler { board: self.board, taken, length: self.length }.wind(head, headings)
        })?;
        for segment in &body {
            self.taken[segment.tile] = true;
        }
        Some(body)
    }

    /// From the roomy tile nearest to `cramped` where the body fits.
    fn lay_near(&mut self, cramped: Tile) -> Option<Body> {
        let ranked = |tile| ((Reverse(self.comfort(tile, 1)), tile.distance(cramped)), tile);
        let mut places: Vec<_> =
            self.board.floor().filter(|&tile| self.is_bare(tile)).map(ranked).collect();
        tiny_sort::stable::sort_by_key(&mut places, |&(rank, _)| rank);
        places.into_iter().take(MOVING_EFFORT / self.length.max(1)).find_map(|(_, head)| {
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
