//! Saves a long snake from a start that nobody could survive, by laying it along a closed tour.

use super::{Board, Body, Grid, Heading, Segment, Tile};

/// How many moves the search for a way out may try.
const EFFORT: u32 = 50_000;

/// Whether the snake is sure to run out of floor before its tail has made way, even if alone.
pub(super) fn is_doomed(board: &Board, body: &Body) -> bool {
    // The first move on which a head may enter each tile. Once it enters one that the body has
    // left, it can follow the tail for ever.
    let mut opens = Grid::filled(board.size(), 0);
    body.iter().enumerate().for_each(|(place, segment)| opens[segment.tile] = body.len() - place);
    let mut pocket = Grid::from_fn(board.size(), |tile| opens[tile] > 0);
    let (mut pending, mut room, mut soonest) = (vec![body[0].tile], 0, usize::MAX);
    while let Some(tile) = pending.pop() {
        for next in board.neighbours(tile) {
            if opens[next] > 0 {
                soonest = soonest.min(opens[next]);
            } else if !std::mem::replace(&mut pocket[next], true) {
                pending.push(next);
                room += 1;
            }
        }
    }
    if room + 1 < soonest {
        return true;
    }
    let mut visited = Grid::filled(board.size(), false);
    let mut path = vec![(body[0].tile, board.neighbours(body[0].tile))];
    for _ in 0..EFFORT {
        let moves = path.len();
        let Some((tile, ways)) = path.last_mut() else { return true };
        match ways.next() {
            None => {
                visited[*tile] = false;
                path.pop();
            }
            Some(next) if moves >= body.len() || (1..=moves).contains(&opens[next]) => {
                return false;
            }
            Some(next) if opens[next] == 0 && !visited[next] => {
                visited[next] = true;
                path.push((next, board.neighbours(next)));
            }
            Some(_) => {}
        }
    }
    false
}

/// A body along a tour of the tiles that are not `taken`, with its head as near `wanted` as it gets.
pub(super) fn lay(board: &Board, taken: &Grid<bool>, wanted: Tile, length: usize) -> Option<Body> {
    let corners = [(0, 0), (1, 1), (1, 0), (0, 1)];
    let tours = corners.map(|(x, y)| Tour::round_blocks(board, taken, wanted, Tile::new(x, y)));
    let tour = tours.into_iter().flatten().rev().max_by_key(|tour| tour.tiles().count())?;
    let mut tiles = tour.tiles().count();
    let mut arrivals = Grid::filled(board.size(), Heading::Right);
    for (tile, way) in tour.tiles() {
        arrivals[board.size().beside(tile, way)?] = way;
    }
    let mut tile = tour.tiles().map(|(tile, _)| tile).min_by_key(|tile| tile.distance(wanted))?;
    let mut body = Body::new();
    while body.len() < length {
        tiles = tiles.checked_sub(1).filter(|&left| left > 0)?;
        body.push_back(Segment { tile, heading: arrivals[tile] });
        tile = board.size().beside(tile, arrivals[tile].opposite())?;
    }
    Some(body)
}

/// The way on from each tile that is on it.
struct Tour(Grid<Option<Heading>>);

impl Tour {
    /// Goes round a tree of 2x2 blocks, of which one has its top left at `corner`, and then
    /// takes in the pairs of tiles that those leave out.
    fn round_blocks(board: &Board, taken: &Grid<bool>, near: Tile, corner: Tile) -> Option<Self> {
        let size = board.size();
        let is_clear = |tile: Tile| board.is_floor(tile) && !taken[tile];
        let block = |tile: Tile| {
            let parts = [(0, 0), (1, 0), (1, 1), (0, 1)].into_iter().map(|(dx, dy)| {
                size.tile_at(i32::from(tile.x) + dx, i32::from(tile.y) + dy)
                    .filter(|&it| is_clear(it))
            });
            let is_aligned = tile.x % 2 == corner.x && tile.y % 2 == corner.y;
            parts.collect::<Option<Vec<_>>>().filter(|_| is_aligned)
        };
        let first = size.tiles().filter_map(block).min_by_key(|block| block[0].distance(near))?;
        let mut tour = Self(Grid::filled(size, None));
        first.into_iter().zip(Heading::ALL).for_each(|(tile, way)| tour.0[tile] = Some(way));
        let in_a_block = Grid::from_fn(size, |tile| {
            let down = |at: u16, first: u16| Some(at.checked_sub(first)? / 2 * 2 + first);
            let top_left = down(tile.x, corner.x).zip(down(tile.y, corner.y));
            top_left.and_then(|(x, y)| block(Tile::new(x, y))).is_some()
        });
        let starts_a_block_side = |tile: Tile, way: Heading| {
            let (at, first) = if way.dx() == 0 { (tile.y, corner.y) } else { (tile.x, corner.x) };
            (at % 2 == first) == (way.dx() + way.dy() > 0)
        };
        tour.widen(|tile| in_a_block[tile], starts_a_block_side);
        tour.widen(is_clear, |_, _| true);
        Some(tour)
    }

    /// Turns steps into detours over the two tiles beside them, for as long as any can be.
    fn widen(&mut self, is_clear: impl Fn(Tile) -> bool, may_bend: impl Fn(Tile, Heading) -> bool) {
        let size = self.0.size();
        let mut pending: Vec<_> = self.tiles().map(|(tile, _)| tile).collect();
        while let Some(tile) = pending.pop() {
            let Some(way) = self.0[tile].filter(|&way| may_bend(tile, way)) else { continue };
            let is_new = |&next: &Tile| is_clear(next) && self.0[next].is_none();
            let detour =
                [way.clockwise().opposite(), way.clockwise()].into_iter().find_map(|out| {
                    let first = size.beside(tile, out).filter(is_new)?;
                    Some((out, first, size.beside(first, way).filter(is_new)?))
                });
            if let Some((out, first, second)) = detour {
                (self.0[tile], self.0[first]) = (Some(out), Some(way));
                self.0[second] = Some(out.opposite());
                pending.extend([tile, second, first]);
            }
        }
    }

    fn tiles(&self) -> impl Iterator<Item = (Tile, Heading)> + '_ {
        self.0.iter().filter_map(|(tile, way)| Some((tile, way?)))
    }
}
