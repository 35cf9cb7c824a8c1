//! Spots a picture that is small enough to be read a pixel a tile, yet looks enlarged.

use super::Bitmap;
use crate::game::Size;
use crate::level::{Warning, WarningCode};
use crate::text::t;

pub fn looks_enlarged(picture: &Bitmap) -> Option<Warning> {
    let (width, height, pixels) = (picture.width(), picture.height(), picture.pixels());
    let is_in_blocks = |&side: &usize| {
        let is_flat = |(x, y)| picture.at(x, y) == picture.at(x - x % side, y - y % side);
        width.is_multiple_of(side)
            && height.is_multiple_of(side)
            && (0..height).all(|y| (0..width).all(|x| is_flat((x, y))))
    };
    // Walls two tiles thick are common enough, unless the markers have doubled too.
    let least = if pixels.iter().any(|pixel| pixel.marker().is_some()) { 2 } else { 3 };
    let most = width.min(height) / usize::from(Size::MIN_SIDE);
    let side = (least..=most).rev().find(is_in_blocks)?;
    pixels
        .iter()
        .any(|&pixel| pixel != pixels[0])
        .then(|| Warning::general(WarningCode::DoubtfulGrid, t!("picture.enlarged", times = side)))
}
