//! Makes a level's picture the ground that it is played on: cut to its tiles, with the markers and
//! items painted out.

use std::ops::Range;

use super::decode::decode;
use super::{Bitmap, FoundGrid, Pixel, ReadError};
use crate::game::{Grid, Size, Tile, TileKind};
use crate::gfx::{Colour, Coverage, resample};
use crate::view::{Painting, Theme};

/// What shows through a transparent picture with dark walls. Light ones get the usual floor.
const PAPER: Colour = Colour(0xf4f1e8);
/// How many tiles away to look for floor to copy.
const REACH: i32 = 3;
/// What counts against a floor, for each step of colour or each wall that is out of place. Half of
/// a chequer is the wrong colour, so the pattern must count most.
const PATTERN_WEIGHT: u32 = 24;
const COLOUR_WEIGHT: u32 = 8;
const WALL_WEIGHT: u32 = 16;
/// How far a blend of marker and floor may stray in a channel, as it does in a JPEG.
const BLEND_TOLERANCE: u32 = 20;
/// In 256ths. A pixel with less of the marker's colour is left alone.
const FAINTEST_SPILL: i32 = 24;

/// `kinds` were read from `bytes` on `grid`. The result has at most `most_pixels`, or one a tile.
pub fn painting(
    bytes: &[u8],
    grid: &FoundGrid,
    kinds: &Grid<TileKind>,
    most_pixels: usize,
) -> Result<Painting, ReadError> {
    let mut ground = Ground::cut(&decode(bytes)?, grid, kinds, most_pixels);
    ground.paint_out_markers();
    Ok(Painting::new(kinds.size(), ground.side, ground.pixels))
}

struct Ground<'a> {
    kinds: &'a Grid<TileKind>,
    /// The pixels along a tile.
    side: usize,
    pixels: Vec<u32>,
}

impl<'a> Ground<'a> {
    fn cut(
        picture: &Bitmap,
        grid: &FoundGrid,
        kinds: &'a Grid<TileKind>,
        most_pixels: usize,
    ) -> Self {
        let size = kinds.size();
        let spans = grid.spans(size, picture);
        let widest = spans.iter().flatten().map(Range::len).max().unwrap_or(1);
        let side = widest.min((most_pixels / size.area()).isqrt()).max(1);
        let middle = |axis: usize, place: u16| {
            let span = &spans[axis][usize::from(place)];
            span.start.midpoint(span.end)
        };
        let walls = kinds.iter().filter(|&(_, kind)| kind == TileKind::Wall);
        let walls = walls.map(|(tile, _)| picture.at(middle(0, tile.x), middle(1, tile.y)));
        let darkness: i32 = walls.map(|wall| if wall.is_dark() { 1 } else { -1 }).sum();
        let backdrop = if darkness > 0 { PAPER } else { Theme::DEFAULT.floor[0] };
        let [columns, rows] = spans.map(|spans| {
            let mut coverage = Coverage::default();
            for span in spans {
                coverage.add(span, side);
            }
            coverage
        });
        let pixels = resample(&columns, &rows, |x, y| over(picture.at(x, y), backdrop));
        Self { kinds, side, pixels }
    }

    fn size(&self) -> Size {
        self.kinds.size()
    }

    /// Where a tile's pixels are, in reading order.
    fn places(&self, tile: Tile) -> impl Iterator<Item = usize> + use<> {
        let side = self.side;
        let width = usize::from(self.size().width) * side;
        let corner = (usize::from(tile.y) * width + usize::from(tile.x)) * side;
        (0..side).flat_map(move |y| (0..side).map(move |x| corner + y * width + x))
    }

    fn mean(&self, tile: Tile) -> Colour {
        let mut sums = [0; 3];
        for place in self.places(tile) {
            for (sum, value) in sums.iter_mut().zip(Colour(self.pixels[place]).channels()) {
                *sum += usize::from(value);
            }
        }
        Colour::of(sums.map(|sum| (sum / (self.side * self.side)) as u8))
    }

    fn middle(&self, tile: Tile) -> Colour {
        let place = self.places(tile).nth(self.side / 2 * (self.side + 1));
        Colour(self.pixels[place.unwrap_or_default()])
    }

    fn is_marked(&self, tile: Tile) -> bool {
        !matches!(self.kinds[tile], TileKind::Floor | TileKind::Wall)
    }

    fn is_bare(&self, tile: Tile) -> bool {
        self.kinds[tile] == TileKind::Floor
    }

    fn paint_out_markers(&mut self) {
        let size = self.size();
        let means = Grid::from_fn(size, |tile| self.mean(tile));
        // With no floor in reach, the last that was used will do.
        let mut model = size.tiles().find(|&tile| self.is_bare(tile));
        for tile in size.tiles() {
            if !self.is_marked(tile) {
                continue;
            }
            let floors = steps(REACH).filter_map(|(dx, dy)| size.offset(tile, dx, dy));
            let floors = floors.filter(|&floor| self.is_bare(floor));
            model = floors.min_by_key(|&floor| self.misfit(floor, tile, &means)).or(model);
            let floor: Vec<_> = match model {
                Some(model) => self.places(model).map(|place| Colour(self.pixels[place])).collect(),
                None => vec![Theme::DEFAULT.floor[0]; self.side * self.side],
            };
            if self.side > 1 {
                self.wipe_spill(tile, &floor);
            }
            for (place, colour) in self.places(tile).zip(floor) {
                self.pixels[place] = colour.0;
            }
        }
    }

    /// How badly `floor` would do in the place of `tile`. Like neighbours carry on a chequer, a
    /// path or a wall's shadow, and a like colour keeps an ornament from being copied.
    fn misfit(&self, floor: Tile, tile: Tile, means: &Grid<Colour>) -> u32 {
        let is_wall = |tile: Option<Tile>| tile.is_none_or(|t| self.kinds[t] == TileKind::Wall);
        let bare = |tile: Option<Tile>| tile.filter(|&tile| self.is_bare(tile));
        let mut patterns = Vec::new();
        let mut colours = Vec::new();
        let mut walls = 0;
        for (dx, dy) in steps(1) {
            let [wanted, found] = [tile, floor].map(|from| self.size().offset(from, dx, dy));
            walls += u32::from(is_wall(wanted) != is_wall(found));
            let Some(wanted) = bare(wanted) else { continue };
            colours.push(distance(means[wanted], means[floor]));
            patterns.extend(bare(found).map(|found| distance(means[wanted], means[found])));
        }
        // A marker may have spilt on its neighbours, so they lose a tie.
        let is_beside = floor.x.abs_diff(tile.x).max(floor.y.abs_diff(tile.y)) == 1;
        let remoteness = if is_beside { 2 * REACH as u32 + 1 } else { floor.distance(tile) };
        let mean = |all: &[u32]| all.iter().sum::<u32>().checked_div(all.len() as u32);
        // With no neighbour to compare, it is no better than its colour.
        let colour = mean(&colours).unwrap_or(0);
        let pattern = mean(&patterns).unwrap_or(colour);
        PATTERN_WEIGHT * pattern + COLOUR_WEIGHT * colour + WALL_WEIGHT * walls + remoteness
    }

    /// Smoothing, or a wide brush, takes a marker's colour onto the floor beside it.
    fn wipe_spill(&mut self, tile: Tile, floor: &[Colour]) {
        let marker = self.middle(tile);
        for (dx, dy) in steps(1) {
            let beside = self.size().offset(tile, dx, dy);
            let Some(beside) = beside.filter(|&beside| self.is_bare(beside)) else { continue };
            for (place, &clean) in self.places(beside).zip(floor) {
                if is_blend(Colour(self.pixels[place]), clean, marker) {
                    self.pixels[place] = clean.0;
                }
            }
        }
    }
}

/// To every other tile that is at most `reach` away in each direction.
fn steps(reach: i32) -> impl Iterator<Item = (i32, i32)> {
    let all = (-reach..=reach).flat_map(move |dy| (-reach..=reach).map(move |dx| (dx, dy)));
    all.filter(|&step| step != (0, 0))
}

fn distance(one: Colour, other: Colour) -> u32 {
    Pixel::opaque(one.channels()).distance(Pixel::opaque(other.channels())).into()
}

fn is_blend(colour: Colour, floor: Colour, marker: Colour) -> bool {
    let [own, from, to] = [colour, floor, marker].map(|it| Pixel::opaque(it.channels()));
    let share = (own.progress(from, to) * 256.0) as i32;
    share >= FAINTEST_SPILL
        && distance(colour, floor.towards(marker, share.min(256) as u32)) <= BLEND_TOLERANCE
}

fn over(pixel: Pixel, backdrop: Colour) -> Colour {
    let clear = u16::from(u8::MAX - pixel.alpha());
    let under = backdrop.channels().map(|value| (u16::from(value) * clear / 255) as u8);
    Colour::of(std::array::from_fn(|channel| pixel.0[channel].saturating_add(under[channel])))
}
