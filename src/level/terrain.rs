//! Random terrain: a border, and walls that wander.
//!
//! Each wall is a short random walk with its nooks filled in. Whatever floor the longest cycle
//! then misses is walled in too, so the floor is connected, has no dead end and can be filled.
//!
//! Daily challenges and shared seeds rely on a seed giving the same terrain in every release.

use std::ops::RangeInclusive;

use crate::ai::cycle::{CycleFinder, Effort};
use crate::ai::grid::Graph;
use crate::game::{Board, Edges, Grid, Heading, Map, Regions, Rng, Size, Tile, TileKind};

/// The floor inside the border that [`WALLS`] is meant for.
const USUAL_AREA: u32 = 41 * 41;
const WALLS: RangeInclusive<u32> = 20..=24;
const STEPS: RangeInclusive<u32> = 11..=15;
/// Floor kept between walls: enough for a snake to go in and come back.
const CLEARANCE: i32 = 2;
/// One wall in this many grows out of the border.
const FROM_BORDER_ODDS: u32 = 5;
const TRIES_A_WALL: u32 = 1000;
const TRIES_A_MAP: u32 = 16;
/// A smaller lump is rubble, and does not count as a wall.
const LEAST_WALL: usize = 4;
/// Making the floor fillable may cost one of its tiles in this many, or the map is made again.
const SPARE_TILE_IN: usize = 40;
/// For the cycle that makes the floor fillable. Like every number here, it shapes the terrain.
const SEARCH: Effort = Effort { rounds: 24, visits: 1_200_000 };

/// A side outside the playable limits is brought within them.
pub fn terrain(size: Size, seed: u64) -> Map {
    let size = Map::open(size).size();
    // The game draws its food from the plain seed.
    let mut rng = Rng::new(!seed);
    let inside = u32::from(size.width - 2) * u32::from(size.height - 2);
    let mut walls =
        (rng.between(*WALLS.start(), *WALLS.end()) * inside + USUAL_AREA / 2) / USUAL_AREA;
    let mut failures = 0;
    loop {
        let mut land = Landscape::bordered(size);
        for _ in 0..walls {
            let from_border = is_broad(size) && rng.below(FROM_BORDER_ODDS) == 0;
            // The border may have no room left.
            for attempt in 0..TRIES_A_WALL {
                if land.try_wall(from_border && attempt < TRIES_A_WALL / 2, &mut rng) {
                    break;
                }
            }
        }
        // Walling in can join two walls or leave a new one, which only the usual count forbids.
        let is_usual = |walls| WALLS.contains(&walls);
        let keeps_count = |map: &Map| !is_usual(walls) || is_usual(separate_walls(map));
        if let Some(map) = land.into_map().filter(keeps_count) {
            return map;
        }
        // This ends, because a floor with no walls never fails.
        failures += 1;
        if failures >= TRIES_A_MAP {
            walls /= 2;
        }
    }
}

/// Whether a wall can grow out of the border without reaching across the floor.
fn is_broad(size: Size) -> bool {
    size.width.min(size.height) >= 10
}

fn separate_walls(map: &Map) -> u32 {
    let size = map.size();
    let is_wall = |tile| !map.kinds()[tile].is_floor() && depth(size, tile) > 0;
    let open = Board::new(Map::open(size), Edges::Solid);
    let lumps = Regions::without(&open, |tile| !is_wall(tile));
    lumps.all().iter().filter(|lump| lump.len() >= LEAST_WALL).count() as u32
}

struct Landscape {
    kinds: Grid<TileKind>,
    /// Tiles too near a wall for another.
    crowded: Grid<bool>,
    /// Dark floor tiles less light ones, as on a chessboard. A cycle needs as many of each.
    surplus: i32,
}

impl Landscape {
    fn bordered(size: Size) -> Self {
        let kind = |tile| if depth(size, tile) == 0 { TileKind::Wall } else { TileKind::Floor };
        let kinds = Grid::from_fn(size, kind);
        let surplus = kinds.tiles_with(TileKind::Floor).map(darkness).sum();
        Self { kinds, crowded: Grid::filled(size, false), surplus }
    }

    /// Builds one wall if the walk finds room and leaves the two colours even.
    fn try_wall(&mut self, from_border: bool, rng: &mut Rng) -> bool {
        let size = self.kinds.size();
        let Some(mut wall) = self.walk(from_border, rng) else { return false };
        self.fill_nooks(&mut wall);
        let sprawls = wall.len() > 2 * *STEPS.end() as usize;
        if sprawls || wall.iter().copied().map(darkness).sum::<i32>() != self.surplus {
            return false;
        }
        self.surplus = 0;
        for tile in wall {
            self.kinds[tile] = TileKind::Wall;
            for dy in -CLEARANCE..=CLEARANCE {
                for dx in -CLEARANCE..=CLEARANCE {
                    let near = size.tile_at(i32::from(tile.x) + dx, i32::from(tile.y) + dy);
                    let is_corner = dx.abs() == CLEARANCE && dy.abs() == CLEARANCE;
                    if !is_corner && let Some(near) = near {
                        self.crowded[near] = true;
                    }
                }
            }
        }
        true
    }

    /// The distinct tiles of a random walk that never steps straight back.
    fn walk(&self, from_border: bool, rng: &mut Rng) -> Option<Vec<Tile>> {
        let size = self.kinds.size();
        let margin = if from_border { 0 } else { CLEARANCE as u16 };
        let has_room = |tile: &Tile| depth(size, *tile) > margin && !self.crowded[*tile];
        let mut tile = size.tile(rng.below(size.area() as u32) as usize);
        let mut heading = rng.pick(&Heading::ALL)?;
        if from_border {
            tile = match heading {
                Heading::Right => Tile::new(1, tile.y),
                Heading::Down => Tile::new(tile.x, 1),
                Heading::Left => Tile::new(size.width - 2, tile.y),
                Heading::Up => Tile::new(tile.x, size.height - 2),
            };
        }
        if !has_room(&tile) {
            return None;
        }
        let mut wall = vec![tile];
        for _ in 0..rng.between(*STEPS.start(), *STEPS.end()) {
            let ahead = |heading| size.beside(tile, heading).filter(has_room);
            let mut ways = vec![heading, heading.clockwise(), heading.clockwise().opposite()];
            ways.retain(|&way| ahead(way).is_some());
            heading = rng.pick(&ways)?;
            tile = ahead(heading)?;
            if !wall.contains(&tile) {
                wall.push(tile);
            }
        }
        Some(wall)
    }

    /// Adds to `wall` the floor that it would leave with fewer than two ways out.
    fn fill_nooks(&self, wall: &mut Vec<Tile>) {
        let size = self.kinds.size();
        let mut checked = 0;
        while let Some(&tile) = wall.get(checked) {
            checked += 1;
            for next in size.neighbours(tile) {
                let is_floor = |tile: &Tile| self.kinds[*tile].is_floor() && !wall.contains(tile);
                if is_floor(&next) && size.neighbours(next).filter(is_floor).count() < 2 {
                    wall.push(next);
                }
            }
        }
    }

    /// Walls in what the longest cycle misses, until it misses nothing.
    fn into_map(mut self) -> Option<Map> {
        let size = self.kinds.size();
        let floor = self.kinds.tiles_with(TileKind::Floor).count();
        let least = floor - floor.div_ceil(SPARE_TILE_IN);
        loop {
            let board = Board::new(Map::new(self.kinds).ok()?, Edges::Solid);
            let inmost = board.floor().max_by_key(|&tile| depth(size, tile))?;
            let cycle = CycleFinder::containing(Graph::of(&board), inmost).longest_cycle(SEARCH);
            if cycle.len() == board.floor().count() {
                return Some(board.map().clone());
            } else if cycle.len() < least {
                return None;
            }
            self.kinds = Grid::filled(size, TileKind::Wall);
            for cell in cycle {
                self.kinds[size.tile(cell)] = TileKind::Floor;
            }
        }
    }
}

/// How far a tile is from the board's edge; the border is at 0.
fn depth(size: Size, tile: Tile) -> u16 {
    tile.x.min(tile.y).min(size.mirror_x(tile).x).min(size.mirror_y(tile).y)
}

fn darkness(tile: Tile) -> i32 {
    if (tile.x + tile.y).is_multiple_of(2) { 1 } else { -1 }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::game::Fingerprint;

    #[test]
    fn the_terrain_of_a_seed_is_pinned() {
        let print = |size, seeds| {
            let maps = (0..seeds).map(|seed| terrain(size, seed).fingerprint().0);
            maps.fold(Fingerprint::EMPTY, Fingerprint::number).to_string()
        };
        let prints = [
            print(Size::new(43, 43), 60),
            print(Size::new(20, 14), 60),
            print(Size::new(256, 256), 1),
        ];
        assert_eq!(prints, ["ffc09f5c13cab369", "070f5ca8dc8cb4e9", "ecbbb93bd4803acd"]);
    }

    #[test]
    fn every_size_has_a_border_and_a_floor_that_one_cycle_covers() {
        let sides = [4, 5, 6, 7, 9, 10, 13, 22, 43];
        let sizes =
            sides.into_iter().flat_map(|width| sides.map(|height| Size::new(width, height)));
        let extremes = [Size::new(4, 256), Size::new(255, 5), Size::new(256, 11)];
        for (size, seed) in sizes.chain(extremes).flat_map(|size| (0..4).map(move |s| (size, s))) {
            let board = Board::new(terrain(size, seed), Edges::Wrap);
            let floor: Vec<_> = board.floor().collect();
            assert!(floor.iter().all(|&tile| depth(size, tile) > 0), "{size}, seed {seed}");
            let cycle = CycleFinder::containing(Graph::of(&board), floor[0]).longest_cycle(SEARCH);
            assert_eq!(cycle.len(), floor.len(), "{size}, seed {seed}");
            let inside = Size::new(size.width - 2, size.height - 2).area();
            assert!(floor.len() * 10 >= inside * 6, "{size}, seed {seed}: {} tiles", floor.len());
        }
    }

    #[test]
    fn the_usual_board_has_its_walls_on_one_fillable_floor_with_no_dead_end() {
        for seed in 0..200 {
            let board = Board::new(terrain(Size::new(43, 43), seed), Edges::Solid);
            let (walls, regions) = (separate_walls(board.map()), Regions::of(&board));
            assert!((20..=24).contains(&walls), "seed {seed}: {walls} walls");
            assert_eq!(regions.all().len(), 1, "seed {seed}");
            assert!(!board.floor().any(|tile| regions.is_dead_end(tile)), "seed {seed}");
            let floor = &regions.all()[0];
            let cycle = CycleFinder::containing(Graph::of(&board), floor[0]).longest_cycle(SEARCH);
            assert_eq!(cycle.len(), floor.len(), "seed {seed}");
        }
    }
}
