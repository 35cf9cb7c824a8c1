//! The shape and lighting of walls, which every scenery shares, and the litter on floors.

use super::{AROUND, Drawing, scatter};
use crate::game::Tile;
use crate::gfx::{Colour, Sprite};
use crate::view::BoardView;
use crate::view::scenery::SceneryColours;

/// One floor tile in this many has litter.
const LITTER_ODDS: u32 = 6;

/// Which of the eight tiles around a wall are walls too.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Joins([bool; 9]);

impl Joins {
    pub fn new(is_wall: impl Fn(i32, i32) -> bool) -> Self {
        // A diagonal shows only between two sides, and ignoring the others leaves 47 shapes.
        let joined = |dx, dy| is_wall(dx, dy) && is_wall(dx, 0) && is_wall(0, dy);
        Self(AROUND.map(|(dx, dy)| joined(dx, dy)))
    }

    fn has(self, dx: i32, dy: i32) -> bool {
        self.0[((dy + 1) * 3 + dx + 1) as usize]
    }
}

/// The colours that a texture can use: six from dark to light, and two of the scenery's trim.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum Shade {
    Deep,
    Dark,
    Dim,
    Base,
    Pale,
    Light,
    Glow,
    Trim,
}

impl Shade {
    fn colour(self, SceneryColours { wall, trim, .. }: SceneryColours) -> Colour {
        match self {
            Self::Deep => wall.dark.towards(wall.outline, 140),
            Self::Dark => wall.dark,
            Self::Dim => wall.base.towards(wall.dark, 150),
            Self::Base => wall.base,
            Self::Pale => wall.base.towards(wall.light, 110),
            Self::Light => wall.light,
            Self::Glow => trim.towards(wall.dark, 100),
            Self::Trim => trim,
        }
    }
}

/// A dot of a wall.
#[derive(Clone, Copy, Debug)]
pub struct WallSpot {
    pub x: i32,
    pub y: i32,
    pub dots: i32,
    /// How far down the wall's front it is, if it is on the front.
    pub front: Option<i32>,
    /// How far below the wall's top edge it is, if that is in this tile.
    pub below_top: Option<i32>,
    /// Whether it is on the top or left edge, where the light falls.
    pub lit: bool,
    /// Which of the two by two tiles of a texture this is.
    quarter: Tile,
}

impl WallSpot {
    /// Its place in the whole texture.
    pub fn across(self) -> i32 {
        (self.x + i32::from(self.quarter.x) * self.dots).rem_euclid(2 * self.dots)
    }

    pub fn down(self) -> i32 {
        (self.y + i32::from(self.quarter.y) * self.dots).rem_euclid(2 * self.dots)
    }

    /// From 0 to 3.
    pub fn variant(self) -> i32 {
        (self.quarter.x + 2 * self.quarter.y).into()
    }

    pub fn noise(self) -> u32 {
        scatter(self.across(), self.down())
    }

    pub fn moved(self, dx: i32, dy: i32) -> Self {
        Self { x: self.x + dx, y: self.y + dy, ..self }
    }

    /// `shade`, or a darker one on the front.
    pub fn shaded(self, shade: Shade) -> Shade {
        match shade {
            _ if self.front.is_none() => shade,
            Shade::Deep | Shade::Dark | Shade::Dim => Shade::Deep,
            Shade::Base | Shade::Pale => Shade::Dark,
            Shade::Light | Shade::Glow | Shade::Trim => Shade::Dim,
        }
    }
}

/// A tile of wall, outlined and with a shaded front where the wall ends.
pub fn wall(view: &BoardView, colours: SceneryColours, tile: Tile, joins: Joins) -> Sprite {
    let BoardView { scenery, dot_scale, .. } = *view;
    let quarter = Tile::new(tile.x % 2, tile.y % 2);
    Sprite::cached((scenery, colours, dot_scale, quarter, joins), || {
        let design = scenery.design();
        let dots = dot_scale.dots;
        let spot =
            |x, y| WallSpot { x, y, dots, front: None, below_top: None, lit: false, quarter };
        // Which tile a dot is in: -1 for the one before, 0 for this and 1 for the next.
        let beyond = |at: i32| i32::from(at >= dots) - i32::from(at < 0);
        let in_wall = |x: i32, y: i32| joins.has(beyond(x), beyond(y));
        let solid = |x: i32, y: i32| {
            let enclosed =
                in_wall(x - 1, y) && in_wall(x + 1, y) && in_wall(x, y - 1) && in_wall(x, y + 1);
            let notched =
                || design.ragged && dots >= 10 && (design.texture)(spot(x, y)) <= Shade::Dim;
            in_wall(x, y) && (enclosed || !notched())
        };
        dot_scale.sprite(|x, y| {
            // Whether a shape ends on either side of this dot, along a line.
            let ends = |shape: &dyn Fn(i32, i32) -> bool, dx, dy| {
                !shape(x - dx, y - dy) || !shape(x + dx, y + dy)
            };
            let is_outer_corner = ends(&in_wall, 1, 0) && ends(&in_wall, 0, 1);
            if !solid(x, y) || is_outer_corner {
                return None;
            }
            let is_side = ends(&solid, 1, 0) || ends(&solid, 0, 1);
            if is_side || ends(&in_wall, 1, 1) || ends(&in_wall, 1, -1) {
                return Some(colours.wall.outline);
            }
            let spot = WallSpot {
                front: (!in_wall(x, y + dots / 4 + 1)).then_some(y + dots / 4 + 1 - dots),
                below_top: (!joins.has(0, -1)).then_some(y),
                lit: !in_wall(x, y - 2) || !in_wall(x - 2, y),
                ..spot(x, y)
            };
            let turf = if scenery.is_side_view() { turf(spot, colours) } else { None };
            Some(turf.unwrap_or_else(|| (design.texture)(spot).colour(colours)))
        })
    })
}

/// The grass, snow or sand on top of a wall that is seen from the side, and its shadow.
fn turf(spot: WallSpot, colours: SceneryColours) -> Option<Colour> {
    let depth = spot.below_top?;
    let fringe = spot.dots / 4 + [0, 1, 1, 0, -1, 0, 1, 2, 1, 0][(spot.across() % 10) as usize];
    match depth - fringe {
        ..0 if depth == 1 => Some(colours.trim.towards(Colour(0xffffb0), 56)),
        ..0 => Some(colours.trim),
        0 => Some(Shade::Glow.colour(colours)),
        1 => Some(Shade::Dark.colour(colours)),
        _ => None,
    }
}

/// What lies on the floor of `tile`, if anything. It is faint, so as never to be taken for an item.
pub fn litter(view: &BoardView, colours: SceneryColours, tile: Tile) -> Option<Sprite> {
    let BoardView { scenery, dot_scale, .. } = *view;
    let chance = scatter(tile.x.into(), tile.y.into());
    if dot_scale.dots < 10 || !chance.is_multiple_of(LITTER_ODDS) {
        return None;
    }
    let drawings = Drawing::all_named(&format!("litter.{}", scenery.design().name));
    let drawing = drawings.get((chance >> 8) as usize % drawings.len().max(1))?;
    let corner = (chance >> 16) as i32 % 4;
    Some(Sprite::cached((colours, dot_scale, drawing, corner), || {
        // A quarter or three quarters of the way across the room that it leaves.
        let left = (dot_scale.dots - drawing.width()) * (1 + 2 * (corner % 2)) / 4;
        let top = (dot_scale.dots - drawing.height()) * (1 + 2 * (corner / 2)) / 4;
        let floor = colours.floor[1];
        dot_scale.sprite(|x, y| match drawing.dot(x - left, y - top)? {
            b'l' => Some(floor.towards(colours.wall.base, 64)),
            b'd' => Some(floor.towards(colours.wall.outline, 100)),
            b't' => Some(floor.towards(colours.trim, 76)),
            _ => None,
        })
    }))
}
