//! Saves a long snake from a start that nobody could survive, by laying it along a closed tour.

use crate::game::{Board, Body, Grid, Heading, Segment, Tile};

/// How many moves the search for a way out may try.
const EFFORT: u32 = 50_000;

/// Whether the snake is sure to run out of floor before its tail has made way, even if alone.
pub fn is_doomed(board: &Board, body: &Body) -> bool {
    // The first move on which a head may enter each tile. Once it enters one that the body has
    // left, it can follow the tail for ever.
    let mut opens = Grid::filled(board.size(), 0);
    for (place, segment) in body.iter().enumerate() {
        opens[segment.tile] = body.len() - place;
    }
    let pocket = board.flood([body[0].tile], |tile| opens[tile] == 0);
    let round_pocket = pocket.tiles().iter().flat_map(|&tile| board.neighbours(tile));
    let first_opening = round_pocket.map(|tile| opens[tile]).filter(|&moves| moves > 0).min();
    if first_opening.is_none_or(|moves| moves > pocket.tiles().len()) {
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
pub fn lay(board: &Board, taken: &Grid<bool>, wanted: Tile, length: usize) -> Option<Body> {
    let corners = [(0, 0), (1, 1), (1, 0), (0, 1)];
    let tours = corners.map(|(x, y)| Tour::round_blocks(board, taken, wanted, Tile::new(x, y)));
    let tour = tours.into_iter().flatten().rev().max_by_key(|tour| tour.tiles().count())?;
    // The head needs a tile of the tour to move on to.
    if length >= tour.tiles().count() {
        return None;
    }
    let mut arrivals = Grid::filled(board.size(), Heading::Right);
    for (tile, way) in tour.tiles() {
        arrivals[board.size().beside(tile, way)?] = way;
    }
    let mut tile = tour.tiles().map(|(tile, _)| tile).min_by_key(|tile| tile.distance(wanted))?;
    let mut body = Body::new();
    while body.len() < length {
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
        // The four tiles of the block whose top left is `tile`, clockwise, if all are clear.
        let block = |tile: Tile| -> Option<Vec<Tile>> {
            if tile.x % 2 != corner.x || tile.y % 2 != corner.y {
                return None;
            }
            let part = |(dx, dy)| size.offset(tile, dx, dy).filter(|&part| is_clear(part));
            [(0, 0), (1, 0), (1, 1), (0, 1)].into_iter().map(part).collect()
        };
        let first = size.tiles().filter_map(block).min_by_key(|block| block[0].distance(near))?;
        let mut tour = Self(Grid::filled(size, None));
        for (tile, way) in first.into_iter().zip(Heading::ALL) {
            tour.0[tile] = Some(way);
        }
        let mut in_a_block = Grid::filled(size, false);
        for tile in size.tiles().filter_map(block).flatten() {
            in_a_block[tile] = true;
        }
        let starts_a_block_side = |tile: Tile, way: Heading| {
            let (at, first) = if way.dx() == 0 { (tile.y, corner.y) } else { (tile.x, corner.x) };
            let is_first_of_block = at % 2 == first;
            is_first_of_block == matches!(way, Heading::Right | Heading::Down)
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
            for out in [way.clockwise().opposite(), way.clockwise()] {
                let is_new = |&next: &Tile| is_clear(next) && self.0[next].is_none();
                if let Some(first) = size.beside(tile, out).filter(is_new)
                    && let Some(second) = size.beside(first, way).filter(is_new)
                {
                    self.0[tile] = Some(out);
                    self.0[first] = Some(way);
                    self.0[second] = Some(out.opposite());
                    pending.extend([tile, second, first]);
                    break;
                }
            }
        }
    }

    fn tiles(&self) -> impl Iterator<Item = (Tile, Heading)> + '_ {
        self.0.iter().filter_map(|(tile, way)| Some((tile, way?)))
    }
}
