//! Random terrain: a border, and walls that wander.
//!
//! Each wall is a short random walk with its nooks filled in. Whatever floor the longest cycle
//! then misses is walled in too, so the floor is connected, has no dead end and can be filled.
//!
//! Daily challenges and shared seeds rely on a seed giving the same terrain in every release.

use crate::cycle::{Floor, Graph};
use crate::game::{Board, Edges, Grid, Heading, Level, Mark, Rng, Size, Tile};

/// The floor inside the border that [`WALLS`] is meant for.
const USUAL_AREA: u32 = 41 * 41;
const WALLS: [u32; 2] = [20, 24];
const STEPS: [u32; 2] = [11, 15];
/// Floor kept between walls: enough for a snake to go in and come back.
const CLEARANCE: i32 = 2;
/// One wall in this many grows out of the border.
const ROOTED_ODDS: u32 = 5;
const TRIES_A_WALL: u32 = 300;
const TRIES_A_LAND: u32 = 4;
/// Making the floor fillable may cost one of its tiles in this many, or the land is made again.
const SPARE_TILE_IN: usize = 40;

/// A side outside the playable limits is brought within them.
pub fn terrain(size: Size, seed: u64) -> Level {
    let size = Level::open(size).size();
    // The game draws its food from the plain seed.
    let mut rng = Rng::new(!seed);
    let inside = u32::from(size.width - 2) * u32::from(size.height - 2);
    let mut walls = (rng.between(WALLS[0], WALLS[1]) * inside + USUAL_AREA / 2) / USUAL_AREA;
    let mut failures = 0;
    loop {
        let mut land = Land::bordered(size);
        for _ in 0..walls {
            let rooted = is_broad(size) && rng.below(ROOTED_ODDS) == 0;
            (0..TRIES_A_WALL).find_map(|_| land.try_wall(rooted, &mut rng));
        }
        if let Some(level) = land.into_level() {
            return level;
        }
        // This ends, because a floor with no walls never fails.
        failures += 1;
        if failures >= TRIES_A_LAND {
            walls /= 2;
        }
    }
}

/// Whether a wall can grow out of the border without reaching across the floor.
fn is_broad(size: Size) -> bool {
    size.width.min(size.height) >= 10
}

struct Land {
    marks: Grid<Mark>,
    /// Tiles too near a wall for another.
    crowded: Grid<bool>,
    /// Dark floor tiles less light ones, as on a chessboard. A cycle needs as many of each.
    surplus: i32,
}

impl Land {
    fn bordered(size: Size) -> Self {
        let mark = |tile| if depth(size, tile) == 0 { Mark::Wall } else { Mark::Floor };
        let marks = Grid::from_fn(size, mark);
        let surplus = marks.tiles_with(Mark::Floor).map(darkness).sum();
        Self { marks, crowded: Grid::filled(size, false), surplus }
    }

    /// Builds one wall if the walk finds room and leaves the two colours even.
    fn try_wall(&mut self, rooted: bool, rng: &mut Rng) -> Option<()> {
        let size = self.marks.size();
        let mut wall = self.walk(rooted, rng)?;
        self.fill_nooks(&mut wall);
        let sprawls = wall.len() > 2 * STEPS[1] as usize;
        if sprawls || wall.iter().copied().map(darkness).sum::<i32>() != self.surplus {
            return None;
        }
        self.surplus = 0;
        for tile in wall {
            self.marks[tile] = Mark::Wall;
            for dy in -CLEARANCE..=CLEARANCE {
                for dx in -CLEARANCE..=CLEARANCE {
                    let near = size.tile_at(i32::from(tile.x) + dx, i32::from(tile.y) + dy);
                    if let Some(near) = near.filter(|_| dx.abs() + dy.abs() < 2 * CLEARANCE) {
                        self.crowded[near] = true;
                    }
                }
            }
        }
        Some(())
    }

    /// The distinct tiles of a random walk that never steps straight back.
    fn walk(&self, rooted: bool, rng: &mut Rng) -> Option<Vec<Tile>> {
        let size = self.marks.size();
        let margin = if rooted { 0 } else { CLEARANCE as u16 };
        let has_room = |tile: &Tile| depth(size, *tile) > margin && !self.crowded[*tile];
        let mut tile = size.tile(rng.below(size.area() as u32) as usize);
        let mut heading = rng.pick(&Heading::ALL)?;
        if rooted {
            tile = match heading {
                Heading::Right => Tile::new(1, tile.y),
                Heading::Down => Tile::new(tile.x, 1),
                Heading::Left => Tile::new(size.width - 2, tile.y),
                Heading::Up => Tile::new(tile.x, size.height - 2),
            };
        }
        let mut wall = vec![Some(tile).filter(has_room)?];
        for _ in 0..rng.between(STEPS[0], STEPS[1]) {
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
        let size = self.marks.size();
        let around = |tile| Heading::ALL.into_iter().filter_map(move |way| size.beside(tile, way));
        let mut checked = 0;
        while let Some(&tile) = wall.get(checked) {
            checked += 1;
            for next in around(tile) {
                let is_floor = |tile: &Tile| self.marks[*tile].is_floor() && !wall.contains(tile);
                if is_floor(&next) && around(next).filter(is_floor).count() < 2 {
                    wall.push(next);
                }
            }
        }
    }

    /// Walls in what the longest cycle misses, until it misses nothing. The autopilot makes the
    /// same search on the finished level, so it is certain to find that cycle.
    fn into_level(mut self) -> Option<Level> {
        let size = self.marks.size();
        let floor = self.marks.tiles_with(Mark::Floor).count();
        let least = floor - floor.div_ceil(SPARE_TILE_IN);
        loop {
            let board = Board::new(Level::new(self.marks).ok()?, Edges::Solid);
            let inmost = board.floor().max_by_key(|&tile| depth(size, tile))?;
            let cycle = Floor::containing(Graph::of(&board), inmost).longest_cycle();
            if cycle.len() == board.floor().count() {
                return Some(board.level().clone());
            } else if cycle.len() < least {
                return None;
            }
            self.marks = Grid::filled(size, Mark::Wall);
            cycle.into_iter().for_each(|cell| self.marks[size.tile(cell)] = Mark::Floor);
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
