//! The exact difference between two images.

use image::{Rgb, RgbImage};

pub const CHANGED: Rgb<u8> = Rgb([255, 0, 255]);

pub struct Difference {
    pub summary: String,
    /// The actual image dimmed, with changed pixels picked out.
    pub image: RgbImage,
}

pub fn difference(expected: &RgbImage, actual: &RgbImage) -> Option<Difference> {
    if expected == actual {
        return None;
    }
    let (mut count, mut first, mut last) = (0, [u32::MAX; 2], [0; 2]);
    let (width, height) =
        (expected.width().max(actual.width()), expected.height().max(actual.height()));
    let image = RgbImage::from_fn(width, height, |x, y| {
        let pixel = actual.get_pixel_checked(x, y);
        if pixel == expected.get_pixel_checked(x, y) {
            return Rgb(pixel.map_or([0; 3], |pixel| pixel.0.map(|channel| channel / 3)));
        }
        count += 1;
        (first, last) = ([first[0].min(x), first[1].min(y)], [last[0].max(x), last[1].max(y)]);
        CHANGED
    });
    let [left, top] = first;
    let mut summary = format!(
        "{count} pixel(s) changed, within {}x{} at {left},{top}",
        last[0] + 1 - left,
        last[1] + 1 - top
    );
    if expected.dimensions() != actual.dimensions() {
        summary += &format!(
            "; the size was {}x{} and is {}x{}",
            expected.width(),
            expected.height(),
            actual.width(),
            actual.height()
        );
    }
    Some(Difference { summary, image })
}
