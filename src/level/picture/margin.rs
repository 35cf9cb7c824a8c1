//! Cuts a level out of the larger canvas that it was drawn on.

use super::Pixel;
use super::patches::{Band, Crop, Patches};
use crate::game::{Size, Tile};

/// Patches this close in colour to the canvas are canvas.
const LIKE_CANVAS: u8 = 20;
/// A canvas darker than this passes for wall.
const DARK: u32 = 100;
/// Shares of the content. A floor takes more than a stray tile, and leaves some room for walls.
const SOME_FLOOR: f64 = 0.1;
const NEARLY_ALL: f64 = 0.95;
/// Shares of the content's rim that may be canvas, or light, where a border has doorways.
const DOORWAYS: f64 = 0.35;
const LIGHT_DOORWAYS: f64 = 0.3;

/// How much of the picture a level takes.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Extent {
    Whole,
    /// Up to a border, or the end of a floor of its own.
    Framed,
    /// The grid does not fill the picture, and nothing shows where the level ends.
    Adrift,
}

/// `has_sliver` tells of a margin too thin to be among the patches.
pub fn trim(patches: Patches, has_sliver: bool) -> (Patches, Extent) {
    let has_margin = has_sliver || patches.has_margin() || !patches.size().is_playable();
    let unframed = if has_margin { Extent::Adrift } else { Extent::Whole };
    let Some(canvas) = Margin::find(&patches) else { return (patches, unframed) };
    let is_dark = canvas.colour.lightness() < DARK;
    let content = canvas.shrink(|_| true);
    let inside = patches.cropped(&content);
    if inside.size().width.min(inside.size().height) >= Size::MIN_SIDE {
        let lightness = || inside.colours.iter().map(|(_, colour)| colour.lightness());
        // Three quarters of the way from the darkest to the lightest.
        let least_light = (lightness().min().unwrap_or(0) + 3 * lightness().max().unwrap_or(0)) / 4;
        let is_light = |colour: Pixel| colour.lightness() >= least_light.max(DARK);
        let Shares { all: light, rim: light_rim } = shares(&inside, is_light);
        let Shares { all: bare, rim: bare_rim } = shares(&inside, |colour| canvas.matches(colour));
        let has_own_floor = bare == 0.0 && light > SOME_FLOOR && inside.contrast() > LIKE_CANVAS;
        let has_own_walls = has_own_floor && light < NEARLY_ALL;
        let has_border = bare_rim < DOORWAYS && bare > SOME_FLOOR;
        if has_margin && is_dark && light_rim > 0.5 && !has_own_walls {
            // The canvas has swallowed the border, so one tile of it stays.
            return (patches.cropped(&grown(&content, patches.size())), Extent::Adrift);
        }
        // A margin of whole tiles may be floor, so it takes more to cut it away.
        let is_clear = canvas.colour == Pixel::CLEAR && light < 1.0;
        let is_framed = if has_margin {
            has_own_floor || has_border
        } else {
            has_own_floor && (is_clear || light_rim < LIGHT_DOORWAYS)
        };
        if is_framed {
            return (inside, Extent::Framed);
        }
    }
    (patches.cropped(&canvas.shrink(|band| !is_dark && !band.is_whole())), unframed)
}

fn grown(frame: &Crop, size: Size) -> Crop {
    Crop {
        columns: frame.columns.start.saturating_sub(1)..(frame.columns.end + 1).min(size.width),
        rows: frame.rows.start.saturating_sub(1)..(frame.rows.end + 1).min(size.height),
    }
}

struct Margin<'a> {
    patches: &'a Patches,
    colour: Pixel,
}

impl<'a> Margin<'a> {
    /// The colour of a side that is all one colour; best one that the picture cuts short, and light.
    fn find(patches: &'a Patches) -> Option<Self> {
        let size = patches.size();
        let mut sides = Vec::new();
        for corner in [Tile::new(0, 0), size.tile(size.area() - 1)] {
            let canvas = || Self { patches, colour: patches.colours[corner] };
            if canvas().is_bare(corner.x..corner.x + 1, 0..size.height) {
                sides.push((patches.column(corner), canvas()));
            }
            if canvas().is_bare(0..size.width, corner.y..corner.y + 1) {
                sides.push((patches.row(corner), canvas()));
            }
        }
        let rank = |(band, canvas): &(Band, Self)| {
            (band.is_whole(), std::cmp::Reverse(canvas.colour.lightness()))
        };
        sides.into_iter().min_by_key(rank).map(|(_, canvas)| canvas)
    }

    fn matches(&self, colour: Pixel) -> bool {
        colour.distance(self.colour) <= LIKE_CANVAS
    }

    fn is_bare(&self, columns: std::ops::Range<u16>, rows: std::ops::Range<u16>) -> bool {
        let mut tiles = rows.flat_map(|y| columns.clone().map(move |x| Tile::new(x, y)));
        tiles.all(|tile| self.matches(self.patches.colours[tile]))
    }

    /// What is left without the bare bands at the sides that `may_go`.
    fn shrink(&self, may_go: impl Fn(Band) -> bool) -> Crop {
        let Size { width, height } = self.patches.size();
        let keep = |bands: &[Band], is_bare: &dyn Fn(u16) -> bool| {
            let stays = |&place: &u16| !(may_go(bands[usize::from(place)]) && is_bare(place));
            let places = 0..bands.len() as u16;
            let first = places.clone().find(stays).unwrap_or(0);
            first..places.rev().find(stays).map_or(0, |last| last + 1)
        };
        Crop {
            columns: keep(&self.patches.columns, &|x| self.is_bare(x..x + 1, 0..height)),
            rows: keep(&self.patches.rows, &|y| self.is_bare(0..width, y..y + 1)),
        }
    }
}

/// How many of the patches pass a test, from 0 to 1.
struct Shares {
    all: f64,
    rim: f64,
}

fn shares(content: &Patches, test: impl Fn(Pixel) -> bool) -> Shares {
    let size = content.size();
    let share = |tiles: Vec<Tile>| {
        tiles.iter().filter(|&&tile| test(content.colours[tile])).count() as f64
            / tiles.len() as f64
    };
    let rim = size.tiles().filter(|&tile| size.is_on_rim(tile));
    Shares { all: share(size.tiles().collect()), rim: share(rim.collect()) }
}
