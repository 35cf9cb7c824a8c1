//! Finds the tiles that are painted in a legend's colours.

use super::legend::{Legend, LegendEntry, Rgb};
use super::markers::Marker;
use super::tones::MainTones;
use super::{Pixel, palette};
use crate::game::{Grid, TileKind};

/// How far saving again can move a colour.
const REACH: u8 = 28;
/// How much of its neighbours smoothing can mix into a lone tile.
const MOST_BLEND: f32 = 0.25;
/// A clean picture has no more colours than this, besides the legend's.
const CLEAN_COLOURS: usize = 12;
/// Colours this close are one paint.
const SAME_PAINT: u8 = 6;

impl LegendEntry {
    fn distance(self, pixel: Pixel) -> u8 {
        Pixel::opaque(self.colour.0).distance(pixel)
    }

    /// From the nearest colour that smoothing could make of this one among tiles of `tone`.
    fn distance_blended(self, pixel: Pixel, tone: Pixel) -> u8 {
        let own = Pixel::opaque(self.colour.0);
        let share = pixel.progress(own, tone).clamp(0.0, MOST_BLEND);
        let mix = |i: usize| f32::from(own.0[i]) * (1.0 - share) + f32::from(tone.0[i]) * share;
        Pixel(std::array::from_fn(|i| mix(i).round() as u8)).distance(pixel)
    }
}

impl Legend {
    /// The entry that each tile is painted in, if any.
    pub(super) fn entries_of(&self, colours: &Grid<Pixel>) -> Grid<Option<LegendEntry>> {
        if self.is_empty() {
            return Grid::filled(colours.size(), None);
        }
        let mut shades: Vec<_> = colours.iter().map(|(_, colour)| colour).collect();
        let main = MainTones::of(shades.iter().copied());
        let mut tones = Vec::new();
        if let Some(MainTones { first, second }) = main {
            tones.push(first);
            tones.extend(second);
        }
        // A floor or a wall that is merely like a legend's colour keeps its tiles.
        let mut other_tones = tones.clone();
        other_tones
            .retain(|&tone| self.entries().iter().all(|entry| entry.distance(tone) > SAME_PAINT));
        shades.sort();
        shades.dedup();
        let is_clean = shades.len() <= CLEAN_COLOURS + self.entries().len();
        // In a clean picture an entry has one shade: the nearest to its colour.
        let reach = |entry: &LegendEntry| {
            let nearest = shades.iter().map(|&shade| entry.distance(shade)).min().unwrap_or(0);
            if is_clean { nearest.saturating_add(2 * SAME_PAINT).min(REACH) } else { REACH }
        };
        let reaches: Vec<_> = self.entries().iter().map(|entry| (*entry, reach(entry))).collect();
        let distance = |entry: LegendEntry, own| {
            let blends = tones.iter().map(|&tone| entry.distance_blended(own, tone));
            if is_clean { entry.distance(own) } else { blends.fold(entry.distance(own), u8::min) }
        };
        Grid::from_fn(colours.size(), |tile| {
            let own = colours[tile];
            let &(entry, reach) = reaches.iter().min_by_key(|(entry, _)| distance(*entry, own))?;
            let is_nearest =
                other_tones.iter().all(|tone| entry.distance(own) < tone.distance(own));
            if is_nearest && distance(entry, own) <= reach { Some(entry) } else { None }
        })
    }

    /// Each portal's colour is a marker of its own. Other colours join any marker of their kind.
    pub(super) fn add_markers(
        &self,
        entries: &Grid<Option<LegendEntry>>,
        markers: &mut Vec<Marker>,
    ) {
        for &entry in self.entries().iter().filter(|entry| !entry.meaning.is_tone()) {
            let tiles = entries.size().tiles().filter(|&tile| entries[tile] == Some(entry));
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
    }
}

/// Each marker with its kind, or with none if it has the wrong number of tiles or no letter is left.
///
/// Portals by hue and in the game's own colours keep their letters. Others take those that are
/// left, from the top of the picture, so neither recolouring nor reordering changes a level.
pub fn lettered(markers: &[Marker]) -> Vec<(&Marker, Option<TileKind>)> {
    let own_kind = |marker: &Marker| match marker.listed {
        Some(Rgb(rgb)) if marker.kind.is_portal() => {
            TileKind::PORTALS.into_iter().find(|&kind| palette::plain(kind) == rgb)
        }
        _ => Some(marker.kind),
    };
    let (own, mut others): (Vec<_>, Vec<_>) =
        markers.iter().partition(|marker| own_kind(marker).is_some());
    others.sort_by_key(|marker| (marker.tiles[0].y, marker.tiles[0].x));
    let mut free_letters = Vec::from(TileKind::PORTALS);
    let mut lettered = Vec::new();
    for marker in own.into_iter().chain(others) {
        let kind = match own_kind(marker) {
            _ if !marker.is_whole() => None,
            Some(kind) if !kind.is_portal() || free_letters.contains(&kind) => Some(kind),
            _ => free_letters.first().copied(),
        };
        free_letters.retain(|&letter| Some(letter) != kind);
        lettered.push((marker, kind));
    }
    lettered
}
