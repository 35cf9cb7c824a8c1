//! Parts a grid into connected areas.

use crate::game::{Grid, Size, Tile};

/// The connected areas of the tiles that are `inside`.
pub fn areas(size: Size, inside: impl Fn(Tile) -> bool) -> Vec<Vec<Tile>> {
    let mut unseen = Grid::from_fn(size, inside);
    // Flooding a tile that has been seen gives nothing.
    size.tiles().map(|tile| unseen.flood(tile, false)).filter(|area| !area.is_empty()).collect()
}
