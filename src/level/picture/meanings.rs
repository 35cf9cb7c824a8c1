//! Gives each tile's colour its meaning: the legend's, a marker's by hue, or else wall or floor.

use super::Pixel;
use super::legend::{Legend, LegendEntry};
use super::legend_tiles::lettered;
use super::markers::{APART_FROM_PAINT, Marker, by_hue, stray};
use super::tones::{BestTones, Tones};
use crate::game::{Grid, Tile, TileKind};
use crate::level::warning::{Warning, WarningCode, places};
use crate::text::t;

/// Paint of a marker's hue on no more tiles than this may be a marker from too wide a brush.
const SPLASH_TILES: usize = 16;

pub struct Meanings<'a> {
    colours: &'a Grid<Pixel>,
    entries: Grid<Option<LegendEntry>>,
    pub tones: Tones,
    /// The next best tones if they come close, or else the same.
    runner_up: Tones,
    /// Whether or not their tiles are the right number.
    markers: Vec<Marker>,
}

impl<'a> Meanings<'a> {
    pub fn of(colours: &'a Grid<Pixel>, legend: &Legend) -> Self {
        let size = colours.size();
        let entries = legend.entries_of(colours);
        let mut markers = by_hue(colours, |tile| entries[tile].is_none());
        let is_plain = |&tile: &Tile| match entries[tile] {
            Some(entry) => entry.meaning.is_tone(),
            None => markers.iter().all(|m| !m.tiles.contains(&tile)),
        };
        let plain: Vec<_> = size.tiles().filter(is_plain).map(|tile| colours[tile]).collect();
        let BestTones { tones, runner_up } = Tones::best(colours, &plain);
        // Noise can make one tile of a navy wall just vivid enough.
        for Marker { tiles, .. } in &mut markers {
            tiles.retain(|&tile| !tones.has_tone_within(APART_FROM_PAINT / 4 * 3, colours[tile]));
        }
        legend.add_markers(&entries, &mut markers);
        markers.retain(|marker| !marker.tiles.is_empty());
        Self { colours, entries, tones, runner_up, markers }
    }

    /// How many markers vouch for this grid.
    pub fn whole_markers(&self) -> usize {
        self.markers.iter().filter(|marker| marker.fits(self.colours.size())).count()
    }

    /// The tiles whose colour says more than their tone does.
    pub fn marked(&self) -> Grid<bool> {
        let mut marked = Grid::from_fn(self.colours.size(), |tile| {
            let is_wall = |entry: LegendEntry| entry.meaning.kind() == TileKind::Wall;
            self.entries[tile].is_some_and(|e| is_wall(e) != self.tones.is_wall(self.colours[tile]))
        });
        for &tile in self.markers.iter().flat_map(|marker| &marker.tiles) {
            marked[tile] = true;
        }
        marked
    }

    /// What stands on each tile. A marker that has the wrong number of tiles becomes floor.
    pub fn kinds(&self, invert: bool) -> Grid<TileKind> {
        let mut kinds = Grid::from_fn(self.colours.size(), |tile| match self.entries[tile] {
            Some(entry) => entry.meaning.kind(),
            None if self.tones.is_wall(self.colours[tile]) != invert => TileKind::Wall,
            None => TileKind::Floor,
        });
        for (marker, kind) in lettered(&self.markers) {
            for &tile in &marker.tiles {
                kinds[tile] = kind.unwrap_or(TileKind::Floor);
            }
        }
        kinds
    }

    /// Doubts about the colours.
    pub fn warnings(&self) -> Vec<Warning> {
        let strays = lettered(&self.markers).into_iter().filter(|(_, kind)| kind.is_none());
        let mut warnings: Vec<_> =
            strays.map(|(it, _)| stray(it, t!("picture.as-floor"))).collect();
        let marked = self.marked();
        warnings.extend(TileKind::MARKERS.into_iter().filter_map(|k| self.splash(k, &marked)));
        warnings.extend(self.unclear_tiles(&marked));
        warnings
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
        if tiles.is_empty() {
            return None;
        }
        let message = t!("picture.unclear", n = tiles.len(), places = places(&tiles));
        Some(Warning { code: WarningCode::UnclearTile, message, tiles })
    }
}
