//! From a file's bytes to a map, with any doubts about the reading.

use super::decode::decode;
use super::layout::FoundGrid;
use super::meanings::Meanings;
use super::tiling::{Tiler, Tiling};
use super::tones::Tones;
use super::{Legend, ReadError, ReadOptions, negative, palette};
use crate::game::Map;
use crate::level::{Warning, WarningCode};

#[derive(Clone, Debug)]
pub struct Reading {
    pub level: Map,
    pub grid: FoundGrid,
    /// Doubts about the reading itself, any about the grid first.
    pub warnings: Vec<Warning>,
    /// The file is as [`super::write`] made it, so replacing it loses nothing but the level.
    pub saved_by_game: bool,
}

pub fn read(bytes: &[u8], options: ReadOptions, legend: &Legend) -> Result<Reading, ReadError> {
    let picture = decode(bytes)?;
    let tiler = Tiler { picture: &picture, legend };
    let is_tinted = palette::is_tinted(&picture);
    let Tiling { colours, grid, doubt } = match options {
        ReadOptions { tiles: Some(size), .. } => tiler.with_size(Map::open(size).size()),
        ReadOptions { cell: Some(cell), .. } => tiler.with_cell(cell)?,
        _ if is_tinted => tiler.a_pixel_a_tile(),
        _ => tiler.find()?,
    };
    let meanings = Meanings::of(&colours, legend);
    let mut warnings = Vec::from_iter(doubt);
    let level = Map::new(meanings.kinds(options.invert, &mut warnings))?;
    let saved_by_game = palette::is_labelled(bytes, &level);
    warnings.retain(|warning| !saved_by_game || warning.code != WarningCode::DoubtfulGrid);
    let is_settled = legend.entries().iter().any(|entry| entry.meaning.is_tone());
    let is_settled = is_settled || options.invert || saved_by_game || is_tinted;
    if matches!(meanings.tones, Tones::Two { .. }) && !is_settled {
        warnings.extend(negative::looks_inverted(&level));
    }
    Ok(Reading { level, grid, warnings, saved_by_game })
}
