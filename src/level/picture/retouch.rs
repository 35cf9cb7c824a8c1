//! Copies of a picture without what can hide its grid.

use super::{Bitmap, Pixel};

/// In units of light, where a blend made in linear light is halfway between its sources.
pub fn linearised(picture: &Bitmap) -> Bitmap {
    let light: [u8; 256] =
        std::array::from_fn(|value| ((value as f32 / 255.0).powf(2.2) * 255.0).round() as u8);
    picture.mapped(|_, Pixel([red, green, blue, alpha])| {
        let [red, green, blue] = [red, green, blue].map(|value| light[usize::from(value)]);
        Pixel([red, green, blue, alpha])
    })
}

/// Without bricks, chequers or a window's title bar. A shade near the darkest or the lightest tone
/// becomes that tone, which leaves the markers.
pub fn undecorated(picture: &Bitmap) -> Bitmap {
    let mut sample = picture.sample();
    sample.sort_by_key(|pixel| pixel.lightness());
    let [dark, light] = [1, 49].map(|fiftieths| sample[sample.len() * fiftieths / 50]);
    let backdrop = picture.at(0, picture.height() - 1);
    let below_bar = (0..picture.height() / 4).find(|&y| picture.at(0, y) == backdrop);
    let bar = below_bar.filter(|&y| picture.row(y).iter().all(|&pixel| pixel == backdrop));
    picture.mapped(|y, own| {
        let own = if y < bar.unwrap_or(0) { backdrop } else { own };
        let tone = if own.distance(dark) < own.distance(light) { dark } else { light };
        if own.distance(tone) <= dark.distance(light).div_ceil(2) { tone } else { own }
    })
}
