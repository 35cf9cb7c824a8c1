//! What makes a board look like noise and not like a design, in points off its score.

use super::recipe::{Recipe, Symmetry};
use crate::game::TileKind::*;
use crate::game::{Heading, Map, Tile};

const CORNER: u32 = 2;
const TOUCHING_CORNERS: u32 = 12;
/// For each tile of wall too many in a room, or too few in a side view.
const BULK: u32 = 2;
const MOST_ROCK_PERCENT: u32 = 30;
/// A side view should have land on one tile in this many.
const LAND_ONE_IN: u32 = 6;
/// It should have this many tiles of land in its bottom row, and pays for each that it lacks.
const LEAST_SHORE: u32 = 3;
const MISSING_SHORE: u32 = 4;
const DOOR_OUTSIDE_A_WALL: u32 = 14;
const LOOSE_SPIKE: u32 = 30;
const DEAD_END: u32 = 3;
const FOOD: u32 = 3;
/// For each tile of the snake that stands on the next, or hangs from it.
const STANDING: usize = 2;
const HANGING: usize = 6;

pub fn clutter(map: &Map, recipe: &Recipe) -> u32 {
    let mut outline = outline(map);
    if recipe.symmetry != Symmetry::None {
        // The eye takes in twins as one.
        outline /= 2;
    }
    let bulk = if recipe.has_gravity { lack_of_land(map) } else { rock(map) };
    let misplaced: u32 = map.size().tiles().map(|tile| misplacement(map, tile, recipe)).sum();
    outline + bulk + misplaced + awkward_pose(map, recipe)
}

/// The corners of the walls, and above all those where two blocks just touch.
fn outline(map: &Map) -> u32 {
    let is_wall = |x, y| matches!(map.kinds()[Tile::new(x, y)], Wall | Door);
    let mut points = 0;
    for Tile { x, y } in map.size().tiles().filter(|tile| tile.x > 0 && tile.y > 0) {
        let upper = [is_wall(x - 1, y - 1), is_wall(x, y - 1)];
        let lower = [is_wall(x - 1, y), is_wall(x, y)];
        if upper[0] ^ upper[1] ^ lower[0] ^ lower[1] {
            points += CORNER;
        } else if upper[0] != upper[1] && upper[0] != lower[0] {
            points += TOUCHING_CORNERS;
        }
    }
    points
}

/// A room should fill most of its frame.
fn rock(map: &Map) -> u32 {
    let size = map.size();
    let walls = map.kinds().tiles_with(Wall).filter(|&tile| !size.is_on_rim(tile)).count() as u32;
    let inside = u32::from((size.width - 2) * (size.height - 2));
    BULK * walls.saturating_sub(inside * MOST_ROCK_PERCENT / 100)
}

/// A side view needs some land, which should reach the bottom of the picture.
fn lack_of_land(map: &Map) -> u32 {
    let size = map.size();
    let land = map.kinds().tiles_with(Wall).count() as u32;
    let shore = map.kinds().tiles_with(Wall).filter(|tile| tile.y + 1 == size.height).count();
    let wanted = size.area() as u32 / LAND_ONE_IN;
    BULK * wanted.saturating_sub(land) + MISSING_SHORE * LEAST_SHORE.saturating_sub(shore as u32)
}

fn misplacement(map: &Map, tile: Tile, recipe: &Recipe) -> u32 {
    let outside = if recipe.has_gravity { Floor } else { Wall };
    let beside = |way| map.size().beside(tile, way).map_or(outside, |it| map.kinds()[it]);
    let [up, right, down, left] =
        [Heading::Up, Heading::Right, Heading::Down, Heading::Left].map(beside);
    let is_between_walls = (up == Wall && down == Wall) || (left == Wall && right == Wall);
    let solid_sides = [up, right, down, left].into_iter().filter(|it| it.is_solid()).count();
    match map.kinds()[tile] {
        Door if !is_between_walls => DOOR_OUTSIDE_A_WALL,
        Spike if down != Wall || up.is_solid() => LOOSE_SPIKE,
        Floor if solid_sides == 3 => DEAD_END,
        PlacedFood => FOOD,
        _ => 0,
    }
}

/// The snake should lie at ease, and not on its head.
fn awkward_pose(map: &Map, recipe: &Recipe) -> u32 {
    let bends = map.body().windows(2).filter(|pair| pair[0] != pair[1]).count();
    let mut points = bends;
    if recipe.has_gravity {
        points += STANDING * map.body().iter().filter(|&&step| step == Heading::Down).count();
        points += HANGING * map.body().iter().filter(|&&step| step == Heading::Up).count();
    }
    points as u32
}
