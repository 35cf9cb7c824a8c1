//! From a file's bytes to a map, with any doubts about the reading.

use super::decode::decode;
use super::layout::FoundGrid;
use super::meanings::Meanings;
use super::tiling::{Tiler, Tiling};
use super::tones::Tones;
use super::{Legend, ReadError, ReadOptions, negative, palette};
use crate::formats::cartridge;
use crate::game::Map;
use crate::level::warning::{Warning, WarningCode};
use crate::text::t;

#[derive(Clone, Debug)]
pub struct Reading {
    pub map: Map,
    pub grid: FoundGrid,
    /// Doubts about the reading itself, any about the grid first.
    pub warnings: Vec<Warning>,
    /// Other options that may be the right ones, the likeliest first, if this reading is in doubt.
    pub alternatives: Vec<ReadOptions>,
    /// The file is as [`super::write`] made it, so replacing it loses nothing but the level.
    pub saved_by_game: bool,
}

impl Reading {
    /// Of a level that was written as text, and so leaves no doubt.
    pub fn exact(map: Map) -> Self {
        let grid = FoundGrid::PIXELS;
        Self { map, grid, warnings: Vec::new(), alternatives: Vec::new(), saved_by_game: true }
    }
}

pub fn read(bytes: &[u8], options: ReadOptions, legend: &Legend) -> Result<Reading, ReadError> {
    let picture = decode(bytes)?;
    if cartridge::is_pictured_in(picture.width(), picture.height(), |x, y| picture.at(x, y).0) {
        return Err(ReadError(t!("cartridge.pictured")));
    }
    let tiler = Tiler { picture: &picture, legend };
    let is_tinted = palette::is_tinted(&picture);
    let Tiling { colours, grid, doubts: mut warnings, other_sizes } = match options {
        ReadOptions { tiles: Some(size), .. } => tiler.with_size(Map::open(size).size()),
        ReadOptions { cell: Some(cell), .. } => tiler.with_cell(cell)?,
        _ if is_tinted => tiler.a_pixel_a_tile(),
        _ => tiler.find()?,
    };
    let meanings = Meanings::of(&colours, legend);
    let mut kinds = meanings.kinds(options.invert);
    let saved_by_game = palette::is_labelled(bytes, &kinds);
    let mut alternatives = Vec::new();
    if saved_by_game {
        warnings.clear();
    } else {
        alternatives
            .extend(other_sizes.iter().map(|&size| ReadOptions { tiles: Some(size), ..options }));
    }
    let has_legend_tone = legend.entries().iter().any(|entry| entry.meaning.is_tone());
    let is_on_clear = matches!(meanings.tones, Tones::Painted { .. });
    let walls_are_known =
        options.invert || has_legend_tone || is_on_clear || saved_by_game || is_tinted;
    if !walls_are_known && negative::markers_lie_on_dark(&kinds) {
        kinds = meanings.kinds(true);
    } else if !walls_are_known && negative::looks_inverted(&kinds) {
        warnings.push(Warning::general(WarningCode::Inverted, t!("picture.inverted")));
        alternatives.insert(0, ReadOptions { invert: true, ..options });
    }
    warnings.extend(meanings.warnings());
    Ok(Reading { map: Map::new(kinds)?, grid, warnings, alternatives, saved_by_game })
}
