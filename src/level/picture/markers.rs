//! Finds the starts, food and portals that a picture gives by hue.

use super::areas::areas;
use super::pixel::BLUE_FROM;
use super::{Pixel, Rgb};
use crate::game::{Grid, Size, Tile, TileKind};
use crate::level::warning::{Warning, WarningCode, places};
use crate::text::{Text, t};

/// A hue on more tiles than its marker takes, plus this many, is paint.
const STRAY_TILES: usize = 2;
/// A marker must be this far from paint of its own hue to be told from it.
pub const APART_FROM_PAINT: u8 = 64;

/// The tiles that are painted as one thing other than wall or floor.
pub struct Marker {
    pub kind: TileKind,
    pub tiles: Vec<Tile>,
    /// Its colour in the legend, if it is from there.
    pub listed: Option<Rgb>,
}

impl Marker {
    pub fn is_whole(&self) -> bool {
        self.kind.count().is_none_or(|count| count == self.tiles.len())
    }

    /// Whether it is whole or, where any number will do, has a lone tile.
    pub fn fits(&self, size: Size) -> bool {
        if self.kind.count().is_some() {
            return self.is_whole();
        }
        let mut own = Grid::filled(size, false);
        for &tile in &self.tiles {
            own[tile] = true;
        }
        areas(size, |tile| own[tile]).iter().any(|area| area.len() == 1)
    }
}

/// Blue begins at whichever hue makes more markers whole.
pub fn by_hue(colours: &Grid<Pixel>, is_free: impl Fn(Tile) -> bool) -> Vec<Marker> {
    let [usual, bluer] = BLUE_FROM.map(|blue_from| {
        let hue = |tile| if is_free(tile) { colours[tile].marker_with(blue_from) } else { None };
        let hues = Grid::from_fn(colours.size(), hue);
        let marker =
            |kind| Marker { kind, tiles: marker_tiles(colours, &hues, kind), listed: None };
        Vec::from(TileKind::MARKERS.map(marker))
    });
    let whole = |markers: &[Marker]| markers.iter().filter(|marker| marker.is_whole()).count();
    if whole(&bluer) > whole(&usual) { bluer } else { usual }
}

pub fn stray(marker: &Marker, read_as: Text) -> Warning {
    let rule = match (marker.kind, marker.listed) {
        (_, Some(_)) if marker.is_whole() => t!("picture.rule.portals"),
        (TileKind::PortalA, Some(colour)) => t!("picture.rule.portal", colour = colour.to_string()),
        (TileKind::PortalA, None) => t!("picture.rule.magenta"),
        (TileKind::PortalB, _) => t!("picture.rule.cyan"),
        (TileKind::Food, _) => t!("picture.rule.food"),
        (start, _) => t!("picture.rule.start", player = start.symbol()),
    };
    let n = marker.tiles.len();
    let places = places(&marker.tiles);
    let message = t!("picture.stray", n = n, places = places, read_as = read_as, rule = rule);
    Warning { code: WarningCode::StrayMarker, message, tiles: marker.tiles.clone() }
}

fn marker_tiles(colours: &Grid<Pixel>, hues: &Grid<Option<TileKind>>, kind: TileKind) -> Vec<Tile> {
    let wanted = kind.count().unwrap_or_default();
    let mut tiles: Vec<_> = hues.size().tiles().filter(|&tile| hues[tile] == Some(kind)).collect();
    if tiles.len() <= wanted + STRAY_TILES {
        return tiles;
    }
    // The hue is paint, but a bright blue start still shows among dull blue walls.
    let paint = Pixel::median(&mut tiles.iter().map(|&tile| colours[tile]).collect::<Vec<_>>());
    tiles.retain(|&tile| colours[tile].distance(paint) > APART_FROM_PAINT / 2);
    let stand_out = tiles.iter().all(|&tile| colours[tile].distance(paint) >= APART_FROM_PAINT);
    if stand_out && tiles.len() == wanted { tiles } else { Vec::new() }
}
