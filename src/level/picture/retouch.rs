//! Copies of a picture without what can hide its grid.

use std::collections::BTreeSet;

use super::patches::Patches;
use super::{Bitmap, Legend, Pixel};
use crate::game::Grid;

const GAMMA: f32 = 2.2;
/// The darkest and lightest tones are taken this far in from the extremes, past any specks.
const OUTLIER_PERCENT: usize = 2;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Retouch {
    /// In units of light. Some programs smooth in those, which thins dark walls by half a tile.
    Linear,
    /// Without bricks, chequers or a window's title bar.
    Undecorated,
}

impl Retouch {
    pub fn apply(self, picture: &Bitmap) -> Bitmap {
        match self {
            Self::Linear => {
                let to_light = curve(GAMMA);
                picture.mapped(|_, pixel| to_light(pixel))
            }
            Self::Undecorated => undecorated(picture),
        }
    }

    /// The colours that a copy's `patches` have in the picture itself.
    pub fn restore(self, picture: &Bitmap, patches: &Patches, legend: &Legend) -> Grid<Pixel> {
        let size = patches.size();
        if self == Self::Linear {
            let from_light = curve(1.0 / GAMMA);
            return Grid::from_fn(size, |tile| from_light(patches.colours[tile]));
        }
        // The colours of a pattern stay flattened, or each tile would take one of them by chance.
        let own = Patches::cut(picture, patches.columns.clone(), patches.rows.clone());
        let patterned = size.tiles().filter(|&tile| own.is_patterned(picture, tile));
        let pattern: BTreeSet<_> = patterned.map(|tile| own.colours[tile]).collect();
        // The lightest or darkest colour may be an item's, which no pattern must be turned into.
        let flattened = legend.entries_of(&patches.colours);
        Grid::from_fn(size, |tile| match own.colours[tile] {
            colour if flattened[tile].is_some_and(|entry| !entry.meaning.is_tone()) => colour,
            colour if colour.marker().is_none() && pattern.contains(&colour) => {
                patches.colours[tile]
            }
            colour => colour,
        })
    }
}

fn curve(power: f32) -> impl Fn(Pixel) -> Pixel {
    let table: [u8; 256] = std::array::from_fn(|value| {
        (libm::powf(value as f32 / 255.0, power) * 255.0).round() as u8
    });
    move |Pixel([red, green, blue, alpha])| {
        let [red, green, blue] = [red, green, blue].map(|value| table[usize::from(value)]);
        Pixel([red, green, blue, alpha])
    }
}

/// A shade near the darkest or the lightest tone becomes that tone, which leaves the markers.
fn undecorated(picture: &Bitmap) -> Bitmap {
    let mut sample = picture.sample();
    sample.sort_by_key(|pixel| pixel.lightness());
    let dark = sample[sample.len() * OUTLIER_PERCENT / 100];
    let light = sample[sample.len() * (100 - OUTLIER_PERCENT) / 100];
    // A title bar ends, within the top quarter, at a whole row of the backdrop.
    let backdrop = picture.at(0, picture.height() - 1);
    let below_bar = (0..picture.height() / 4).find(|&y| picture.at(0, y) == backdrop);
    let bar = below_bar.filter(|&y| picture.row(y).iter().all(|&pixel| pixel == backdrop));
    picture.mapped(|y, own| {
        let own = if y < bar.unwrap_or(0) { backdrop } else { own };
        let tone = if own.distance(dark) < own.distance(light) { dark } else { light };
        if own.distance(tone) <= dark.distance(light).div_ceil(2) { tone } else { own }
    })
}
