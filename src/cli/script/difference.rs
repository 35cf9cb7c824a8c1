//! The exact difference between two pictures.

use std::fmt;

use image::{Rgb, RgbImage};

const CHANGED: Rgb<u8> = Rgb([255, 0, 255]);

pub struct Difference {
    /// The actual picture dimmed, with changed pixels picked out.
    pub picture: RgbImage,
    count: u64,
    /// The corners of the box around the changes.
    first: [u32; 2],
    last: [u32; 2],
    /// Expected, then actual.
    sizes: [(u32, u32); 2],
}

impl Difference {
    pub fn between(expected: &RgbImage, actual: &RgbImage) -> Option<Self> {
        if expected == actual {
            return None;
        }
        let (mut count, mut first, mut last) = (0, [u32::MAX; 2], [0; 2]);
        let (width, height) =
            (expected.width().max(actual.width()), expected.height().max(actual.height()));
        let picture = RgbImage::from_fn(width, height, |x, y| {
            let pixel = actual.get_pixel_checked(x, y);
            if pixel == expected.get_pixel_checked(x, y) {
                return Rgb(pixel.map_or([0; 3], |pixel| pixel.0.map(|channel| channel / 3)));
            }
            count += 1;
            (first, last) = ([first[0].min(x), first[1].min(y)], [last[0].max(x), last[1].max(y)]);
            CHANGED
        });
        Some(Self {
            picture,
            count,
            first,
            last,
            sizes: [expected.dimensions(), actual.dimensions()],
        })
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { count, first: [left, top], last: [right, bottom], sizes: [was, is], .. } = *self;
        let (width, height) = (right + 1 - left, bottom + 1 - top);
        let pixels = if count == 1 { "pixel" } else { "pixels" };
        write!(f, "{count} {pixels} changed, within {width}x{height} at {left},{top}")?;
        if was != is {
            write!(f, "; the size was {}x{} and is {}x{}", was.0, was.1, is.0, is.1)?;
        }
        Ok(())
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn one_channel_of_one_pixel_off_by_one_is_found_and_so_is_another_size() {
        let grey = |width| RgbImage::from_pixel(width, 6, Rgb([99; 3]));
        assert!(Difference::between(&grey(8), &grey(8)).is_none());
        let mut changed = grey(8);
        changed[(5, 2)] = Rgb([99, 99, 100]);
        let found = Difference::between(&grey(8), &changed).unwrap();
        assert_eq!(found.to_string(), "1 pixel changed, within 1x1 at 5,2");
        assert_eq!([found.picture[(5, 2)], found.picture[(4, 2)]], [CHANGED, Rgb([33; 3])]);
        assert_eq!(
            Difference::between(&grey(8), &grey(9)).unwrap().to_string(),
            "6 pixels changed, within 1x6 at 8,0; the size was 8x6 and is 9x6"
        );
    }
}
