//! Gives each tile's colour its meaning: the legend's, a marker's by hue, or else wall or floor.

use super::blobs::areas;
use super::legend::{Legend, LegendEntry, Rgb};
use super::pixel::BLUE_FROM;
use super::tones::Tones;
use super::{Pixel, palette};
use crate::game::{Grid, Tile, TileKind};
use crate::level::warning::{Warning, WarningCode, places};
use crate::text::{Text, t};

/// A hue on more tiles than its marker takes, plus this many, is paint.
const STRAY_TILES: usize = 2;
/// Paint of a marker's hue on no more tiles than this may be a marker from too wide a brush.
const SPLASH_TILES: usize = 16;
/// A marker must be this far from paint of its own hue to be told from it.
const APART_FROM_PAINT: u8 = 64;

pub struct Meanings<'a> {
    colours: &'a Grid<Pixel>,
    entries: Grid<Option<LegendEntry>>,
    pub tones: Tones,
    /// The next best tones if they come close, or else the same.
    runner_up: Tones,
    /// Whether or not their tiles are the right number.
    markers: Vec<Marker>,
}

/// The tiles that are painted as one thing other than wall or floor.
struct Marker {
    kind: TileKind,
    tiles: Vec<Tile>,
    /// Its colour in the legend, if it is from there.
    listed: Option<Rgb>,
}

impl Marker {
    fn is_whole(&self) -> bool {
        self.kind.count().is_none_or(|count| count == self.tiles.len())
    }
}

impl<'a> Meanings<'a> {
    pub fn of(colours: &'a Grid<Pixel>, legend: &Legend) -> Self {
        let (size, entries) = (colours.size(), legend.entries_of(colours));
        let by_hue = |blue_from| {
            let hue = |t| colours[t].marker_with(blue_from).filter(|_| entries[t].is_none());
            let hues = Grid::from_fn(size, hue);
            let tiles = |kind| marker_tiles(colours, &hues, kind);
            Vec::from(TileKind::MARKERS.map(|kind| Marker {
                kind,
                tiles: tiles(kind),
                listed: None,
            }))
        };
        let [usual, bluer] = BLUE_FROM.map(by_hue);
        let whole = |markers: &[Marker]| markers.iter().filter(|m| m.is_whole()).count();
        let mut markers = if whole(&bluer) > whole(&usual) { bluer } else { usual };
        let is_plain = |&tile: &Tile| match entries[tile] {
            Some(entry) => entry.meaning.is_tone(),
            None => markers.iter().all(|m| !m.tiles.contains(&tile)),
        };
        let plain: Vec<_> = size.tiles().filter(is_plain).map(|tile| colours[tile]).collect();
        let ranked = Tones::of(&plain).ranked(colours, &plain);
        let (tones, worth) = ranked[0];
        let close = ranked.get(1).filter(|(_, other)| other * 3 > worth * 2);
        let runner_up = close.map_or(tones, |&(other, _)| other);
        // Noise can make one tile of a navy wall just vivid enough.
        for Marker { tiles, .. } in &mut markers {
            tiles.retain(|&tile| !tones.has_tone_within(APART_FROM_PAINT / 4 * 3, colours[tile]));
        }
        for &entry in legend.entries().iter().filter(|entry| !entry.meaning.is_tone()) {
            let tiles = size.tiles().filter(|&tile| entries[tile] == Some(entry));
            let kind = entry.meaning.kind();
            match markers.iter_mut().find(|marker| marker.kind == kind && !kind.is_portal()) {
                Some(same) => same.tiles.extend(tiles),
                None => markers.push(Marker {
                    kind,
                    tiles: tiles.collect(),
                    listed: Some(entry.colour),
                }),
            }
        }
        markers.retain(|marker| !marker.tiles.is_empty());
        Self { colours, entries, tones, runner_up, markers }
    }

    /// How many markers vouch for this grid: by their number of tiles, or else by a lone one.
    pub fn whole_markers(&self) -> usize {
        let vouches = |marker: &&Marker| match (marker.kind.count(), self.entries[marker.tiles[0]])
        {
            (Some(_), _) => marker.is_whole(),
            (None, own) => {
                areas(self.entries.size(), |t| self.entries[t] == own).iter().any(|a| a.len() == 1)
            }
        };
        self.markers.iter().filter(vouches).count()
    }

    /// The tiles whose colour says more than their tone does.
    pub fn marked(&self) -> Grid<bool> {
        let mut marked = Grid::from_fn(self.colours.size(), |tile| {
            let is_wall = |entry: LegendEntry| entry.meaning.kind() == TileKind::Wall;
            self.entries[tile].is_some_and(|e| is_wall(e) != self.tones.is_wall(self.colours[tile]))
        });
        self.markers.iter().flat_map(|marker| &marker.tiles).for_each(|&tile| marked[tile] = true);
        marked
    }

    /// What stands on each tile. A marker that has the wrong number of tiles becomes floor.
    pub fn kinds(&self, invert: bool, warnings: &mut Vec<Warning>) -> Grid<TileKind> {
        let mut kinds = Grid::from_fn(self.colours.size(), |tile| match self.entries[tile] {
            Some(entry) => entry.meaning.kind(),
            None if self.tones.is_wall(self.colours[tile]) != invert => TileKind::Wall,
            None => TileKind::Floor,
        });
        // The game's own colours keep their letters. Other pairs take those left, from the top.
        let own_kind = |marker: &Marker| match marker.listed.filter(|_| marker.kind.is_portal()) {
            Some(Rgb(rgb)) => TileKind::PORTALS.into_iter().find(|&k| palette::plain(k) == rgb),
            None => Some(marker.kind),
        };
        let mut markers: Vec<_> = self.markers.iter().collect();
        markers.sort_by_key(|m| own_kind(m).is_none().then(|| (m.tiles[0].y, m.tiles[0].x)));
        let mut letters = Vec::from(TileKind::PORTALS);
        for marker in markers {
            let own = own_kind(marker).filter(|kind| !kind.is_portal() || letters.contains(kind));
            let kind = own.or(letters.first().copied()).filter(|_| marker.is_whole());
            letters.retain(|&letter| Some(letter) != kind);
            marker.tiles.iter().for_each(|&tile| kinds[tile] = kind.unwrap_or(TileKind::Floor));
            warnings.extend(kind.is_none().then(|| stray(marker, t!("picture.as-floor"))));
        }
        let marked = self.marked();
        warnings.extend(TileKind::MARKERS.into_iter().filter_map(|k| self.splash(k, &marked)));
        warnings.extend(self.unclear_tiles(&marked));
        kinds
    }

    /// A small amount of paint that has a marker's hue, and is neither the walls' nor the floor's.
    fn splash(&self, kind: TileKind, marked: &Grid<bool>) -> Option<Warning> {
        let has_hue =
            |&t: &Tile| self.entries[t].is_none() && self.colours[t].marker() == Some(kind);
        let tiles: Vec<_> = marked.size().tiles().filter(has_hue).take(SPLASH_TILES + 1).collect();
        let is_odd = |&tile: &Tile| {
            !marked[tile] && !self.tones.has_tone_within(APART_FROM_PAINT, self.colours[tile])
        };
        let is_splash = (1..=SPLASH_TILES).contains(&tiles.len()) && tiles.iter().all(is_odd);
        is_splash.then(|| stray(&Marker { kind, tiles, listed: None }, t!("picture.as-paint")))
    }

    fn unclear_tiles(&self, marked: &Grid<bool>) -> Option<Warning> {
        let is_unclear = |&tile: &Tile| {
            let own = self.colours[tile];
            let is_close = self.tones.is_wall(own) != self.runner_up.is_wall(own);
            self.entries[tile].is_none()
                && !marked[tile]
                && (is_close || self.tones.is_doubtful(own))
        };
        let tiles: Vec<_> = marked.size().tiles().filter(is_unclear).collect();
        let message = t!("picture.unclear", n = tiles.len(), places = places(&tiles));
        (!tiles.is_empty()).then_some(Warning { code: WarningCode::UnclearTile, message, tiles })
    }
}

fn stray(marker: &Marker, read_as: Text) -> Warning {
    let rule = match (marker.kind, marker.listed) {
        (_, Some(_)) if marker.is_whole() => t!("picture.rule.portals"),
        (TileKind::PortalA, Some(colour)) => t!("picture.rule.portal", colour = colour.to_string()),
        (TileKind::PortalA, None) => t!("picture.rule.magenta"),
        (TileKind::PortalB, _) => t!("picture.rule.cyan"),
        (TileKind::Food, _) => t!("picture.rule.food"),
        (start, _) => t!("picture.rule.start", player = start.symbol()),
    };
    let (n, places) = (marker.tiles.len(), places(&marker.tiles));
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
