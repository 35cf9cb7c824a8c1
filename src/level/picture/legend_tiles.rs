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
        let tones: Vec<_> =
            main.into_iter().flat_map(|main| [Some(main.first), main.second]).flatten().collect();
        // A floor or a wall that is merely like a legend's colour keeps its tiles.
        let mut rivals = tones.clone();
        rivals.retain(|&tone| self.entries().iter().all(|entry| entry.distance(tone) > SAME_PAINT));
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
            let is_nearest = rivals.iter().all(|rival| entry.distance(own) < rival.distance(own));
            (distance(entry, own) <= reach && is_nearest).then_some(entry)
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
pub fn lettered(markers: &[Marker]) -> impl Iterator<Item = (&Marker, Option<TileKind>)> {
    let own_kind = |marker: &Marker| match marker.listed {
        Some(Rgb(rgb)) if marker.kind.is_portal() => {
            TileKind::PORTALS.into_iter().find(|&kind| palette::plain(kind) == rgb)
        }
        _ => Some(marker.kind),
    };
    let mut markers: Vec<_> = markers.iter().collect();
    markers.sort_by_key(|m| own_kind(m).is_none().then(|| (m.tiles[0].y, m.tiles[0].x)));
    let mut letters = Vec::from(TileKind::PORTALS);
    markers.into_iter().map(move |marker| {
        let own = own_kind(marker).filter(|kind| !kind.is_portal() || letters.contains(kind));
        let kind = if marker.is_whole() { own.or(letters.first().copied()) } else { None };
        letters.retain(|&letter| Some(letter) != kind);
        (marker, kind)
    })
}
