//! The exact difference between two pictures.

use std::fmt;

use image::{Rgb, RgbImage};

use crate::gfx::Rect;

const CHANGED: Rgb<u8> = Rgb([255, 0, 255]);
/// A pixel that has not changed is this many times darker.
const DIMMING: u8 = 3;

pub struct Difference {
    /// The actual picture dimmed, with changed pixels picked out.
    pub picture: RgbImage,
    count: u64,
    /// The box around the changes.
    area: Rect,
    expected_size: Rect,
    actual_size: Rect,
}

impl Difference {
    pub fn between(expected: &RgbImage, actual: &RgbImage) -> Option<Self> {
        if expected == actual {
            return None;
        }
        let width = expected.width().max(actual.width());
        let height = expected.height().max(actual.height());
        let mut picture = RgbImage::new(width, height);
        let mut count = 0;
        let mut area: Option<Rect> = None;
        for (x, y, marked) in picture.enumerate_pixels_mut() {
            let pixel = actual.get_pixel_checked(x, y);
            if pixel != expected.get_pixel_checked(x, y) {
                *marked = CHANGED;
                count += 1;
                let changed = Rect::new(x as i32, y as i32, 1, 1);
                area = Some(area.map_or(changed, |area| area.union(changed)));
            } else if let Some(Rgb(channels)) = pixel {
                *marked = Rgb(channels.map(|channel| channel / DIMMING));
            }
        }
        let size = |image: &RgbImage| Rect::sized(image.width() as i32, image.height() as i32);
        Some(Self {
            picture,
            count,
            area: area?,
            expected_size: size(expected),
            actual_size: size(actual),
        })
    }
}

impl fmt::Display for Difference {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let Self { count, area, expected_size: was, actual_size: is, .. } = *self;
        let size = |rect: Rect| format!("{}x{}", rect.width, rect.height);
        let pixels = if count == 1 { "pixel" } else { "pixels" };
        write!(f, "{count} {pixels} changed, within {} at {},{}", size(area), area.x, area.y)?;
        if was != is {
            write!(f, "; the size was {} and is {}", size(was), size(is))?;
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
