//! A first draft: rooms or cliffs, with a recipe's pieces anywhere.

use super::draft::{Draft, MARGIN};
use super::recipe::{Exit, Recipe};
use crate::game::{Rng, Size, Tile, TileKind};

/// The part of a room's site that is dug out, in hundredths.
const FLOOR: usize = 62;
/// In tiles. A larger site gets longer passages, and not an open hall.
const MOST_FLOOR: usize = 29;

/// On a site of up to this size. `None` if something found no room. It may have no solution.
pub fn sketch(recipe: Recipe, largest: Size, rng: &mut Rng) -> Option<Draft> {
    let mut site = largest;
    site.width -= rng.below(2) as u16;
    site.height -= rng.below(2) as u16;
    let mut draft = Draft::new(recipe, site);
    if recipe.has_gravity {
        raise_cliffs(&mut draft, site, rng);
    } else {
        dig_rooms(&mut draft, site, rng);
    }
    draft.lay_snake(recipe.lengths.any(rng) as usize, rng)?;
    match recipe.exit {
        Exit::None => {}
        Exit::Open => draft.place(TileKind::Exit, rng)?,
        Exit::ByKey | Exit::ByTarget => draft.place_gate(rng)?,
    }
    for (kind, count) in [
        (TileKind::Crate, recipe.crates),
        (TileKind::Target, (recipe.exit == Exit::ByTarget).into()),
        (TileKind::Key, (recipe.exit == Exit::ByKey).into()),
        (TileKind::Spike, recipe.spikes.least),
        (TileKind::PlacedFood, recipe.foods.least),
    ] {
        for _ in 0..count {
            draft.place(kind, rng)?;
        }
    }
    Some(draft)
}

/// Overlapping rectangles, each dug out round its rim. So every tile is on a loop, which a snake
/// needs to turn round, and the larger loops have a pillar.
fn dig_rooms(draft: &mut Draft, site: Size, rng: &mut Rng) {
    let floor = (site.area() * FLOOR / 100).min(MOST_FLOOR);
    while draft.walls.iter().filter(|&(_, is_wall)| !is_wall).count() < floor {
        let [left, right] = stretch(site.width, rng);
        let [top, bottom] = stretch(site.height, rng);
        for x in left..=right {
            draft.build(Tile::new(x, top), false);
            draft.build(Tile::new(x, bottom), false);
        }
        for y in top..=bottom {
            draft.build(Tile::new(left, y), false);
            draft.build(Tile::new(right, y), false);
        }
    }
}

/// The ends of two to four tiles in a row, along one side of the site.
fn stretch(side: u16, rng: &mut Rng) -> [u16; 2] {
    let length = side.min(rng.between(2, 4) as u16);
    let first = MARGIN + rng.between(0, (side - length).into()) as u16;
    [first, first + length - 1]
}

/// Stacks that rise from the bottom, with gaps between them, and ledges in the air.
fn raise_cliffs(draft: &mut Draft, site: Size, rng: &mut Rng) {
    let size = draft.walls.size();
    let mut left = MARGIN;
    while left < size.width {
        let width = rng.between(1, 3) as u16;
        let top = size.height - rng.between(1, 3) as u16;
        for tile in size.tiles().filter(|it| (left..left + width).contains(&it.x) && it.y >= top) {
            draft.build(tile, true);
        }
        left += width + rng.between(0, 3) as u16;
    }
    for _ in 0..rng.between(1, u32::from(site.width) / 3) {
        let [left, right] = stretch(site.width, rng);
        let y = rng.between((MARGIN + 1).into(), (size.height - 3).into()) as u16;
        for x in left..right {
            draft.build(Tile::new(x, y), true);
        }
    }
}
