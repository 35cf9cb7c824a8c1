//! A picture small enough to show beside its readings.

use super::decode::decode;
use super::{ReadError, Rgb};
use crate::game::{Grid, Size};

/// At most `side` pixels each way, on white. Pixels are averaged, so that thin lines still show.
pub fn thumbnail(bytes: &[u8], side: usize) -> Result<Grid<Rgb>, ReadError> {
    let picture = decode(bytes)?;
    let step = picture.width().max(picture.height()).div_ceil(side.max(1));
    let [width, height] = [picture.width(), picture.height()].map(|it| it.div_ceil(step) as u16);
    Ok(Grid::from_fn(Size::new(width, height), |dot| {
        let [left, top] = [dot.x, dot.y].map(|at| usize::from(at) * step);
        let mut sums = [0; 3];
        let mut count = 0;
        for y in top..picture.height().min(top + step) {
            for pixel in picture.row(y).iter().skip(left).take(step) {
                for (sum, value) in sums.iter_mut().zip(pixel.0) {
                    *sum += usize::from(value) + usize::from(u8::MAX - pixel.alpha());
                }
                count += 1;
            }
        }
        Rgb(sums.map(|sum| (sum / count).min(255) as u8))
    }))
}
