//! Gives each tile's colour its meaning: wall, floor or a marker.

use super::Colour;
use super::tones::Tones;
use crate::game::{Grid, Tile, TileKind};
use crate::level::warning::{Warning, counted, places};

/// A hue on more tiles than its marker takes, plus this many, is paint.
const STRAY_TILES: usize = 2;
/// Paint of a marker's hue on no more tiles than this may be a marker from too wide a brush.
const SPLASH_TILES: usize = 16;
/// A marker must be this far from paint of its own hue to be told from it.
const APART_FROM_PAINT: u8 = 64;

pub struct Legend {
    pub tones: Tones,
    /// The tiles of each hue that is not paint, whether or not they are the right number.
    markers: Vec<Marker>,
}

struct Marker {
    kind: TileKind,
    tiles: Vec<Tile>,
}

impl Legend {
    pub fn of(colours: &Grid<Colour>) -> Self {
        let hues = Grid::from_fn(colours.size(), |tile| colours[tile].marker());
        let mut markers: Vec<_> = TileKind::MARKERS
            .into_iter()
            .map(|kind| Marker { kind, tiles: marker_tiles(colours, &hues, kind) })
            .collect();
        let is_marked = |tile| markers.iter().any(|marker| marker.tiles.contains(&tile));
        let plain = colours.iter().filter(|&(tile, _)| hues[tile].is_none() || !is_marked(tile));
        let plain: Vec<_> = plain.map(|(_, colour)| colour).collect();
        let tones = Tones::of(&plain);
        // Noise can make one tile of a navy wall just vivid enough.
        for marker in &mut markers {
            marker
                .tiles
                .retain(|&tile| !tones.has_tone_within(APART_FROM_PAINT / 4 * 3, colours[tile]));
        }
        markers.retain(|marker| !marker.tiles.is_empty());
        Self { tones, markers }
    }

    pub fn is_marked(&self, tile: Tile) -> bool {
        self.markers.iter().any(|marker| marker.tiles.contains(&tile))
    }

    /// Whether a pixel has the colour of one of the marked tiles among `colours`.
    pub fn is_marker_colour(&self, pixel: Colour, colours: &Grid<Colour>) -> bool {
        let mut tiles = self.markers.iter().flat_map(|marker| &marker.tiles);
        tiles.any(|&tile| colours[tile].distance(pixel) < APART_FROM_PAINT / 2)
    }

    /// Lays the markers over the walls. One that has the wrong number of tiles becomes floor.
    pub fn place_markers(&self, kinds: &mut Grid<TileKind>) -> Vec<Warning> {
        let mut warnings = Vec::new();
        for Marker { kind, tiles } in &self.markers {
            let is_whole = kind.count() == Some(tiles.len());
            for &tile in tiles {
                kinds[tile] = if is_whole { *kind } else { TileKind::Floor };
            }
            if !is_whole {
                let message = format!(
                    "{} at {}, read as floor: {} takes {}",
                    counted(tiles.len(), "stray marker"),
                    places(tiles),
                    kind.name(),
                    tiles_taken(*kind),
                );
                warnings.push(Warning { message, tiles: tiles.clone() });
            }
        }
        warnings
    }

    /// Small amounts of paint that have a marker's hue, and are neither the walls' nor the floor's.
    pub fn splashes(&self, colours: &Grid<Colour>) -> Vec<Warning> {
        let splash = |kind: TileKind| {
            let hued = colours.iter().filter(|(_, colour)| colour.marker() == Some(kind));
            let tiles: Vec<_> = hued.map(|(tile, _)| tile).take(SPLASH_TILES + 1).collect();
            let is_odd = |&tile: &Tile| {
                !self.is_marked(tile)
                    && !self.tones.has_tone_within(APART_FROM_PAINT, colours[tile])
            };
            if !(1..=SPLASH_TILES).contains(&tiles.len()) || !tiles.iter().all(is_odd) {
                return None;
            }
            let message = format!(
                "{} at {}, read as paint: {} takes {}",
                counted(tiles.len(), "stray marker"),
                places(&tiles),
                kind.name(),
                tiles_taken(kind),
            );
            Some(Warning { message, tiles })
        };
        TileKind::MARKERS.into_iter().filter_map(splash).collect()
    }

    pub fn doubtful_tiles(&self, colours: &Grid<Colour>) -> Option<Warning> {
        let doubtful =
            |&tile: &Tile| self.tones.is_doubtful(colours[tile]) && !self.is_marked(tile);
        let tiles: Vec<_> = colours.size().tiles().filter(doubtful).collect();
        let message = format!(
            "{} at {}: the colour is neither the walls' nor the floor's",
            counted(tiles.len(), "unclear tile"),
            places(&tiles)
        );
        (!tiles.is_empty()).then_some(Warning { message, tiles })
    }
}

/// How many kinds of marker are on just the right number of tiles.
pub fn whole_markers(colours: &Grid<Colour>) -> usize {
    let markers = Legend::of(colours).markers;
    markers.iter().filter(|marker| marker.kind.count() == Some(marker.tiles.len())).count()
}

fn tiles_taken(marker: TileKind) -> &'static str {
    if marker.is_portal() { "two tiles" } else { "one tile" }
}

fn marker_tiles(
    colours: &Grid<Colour>,
    hues: &Grid<Option<TileKind>>,
    kind: TileKind,
) -> Vec<Tile> {
    let wanted = kind.count().unwrap_or_default();
    let mut tiles: Vec<_> = hues.size().tiles().filter(|&tile| hues[tile] == Some(kind)).collect();
    if tiles.len() <= wanted + STRAY_TILES {
        return tiles;
    }
    // The hue is paint, but a bright blue start still shows among dull blue walls.
    let paint = Colour::median(&mut tiles.iter().map(|&tile| colours[tile]).collect::<Vec<_>>());
    tiles.retain(|&tile| colours[tile].distance(paint) > APART_FROM_PAINT / 2);
    let stand_out = tiles.iter().all(|&tile| colours[tile].distance(paint) >= APART_FROM_PAINT);
    if stand_out && tiles.len() == wanted { tiles } else { Vec::new() }
}
