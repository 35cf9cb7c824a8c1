//! An opaque picture of any size, and its scaling, which uses only whole numbers.

use std::hash::{Hash, Hasher};
use std::ops::Range;
use std::sync::Arc;

use super::{Colour, hash};

/// Cheap to clone and to hash.
#[derive(Clone, Debug)]
pub struct Picture {
    width: usize,
    pixels: Arc<Vec<u32>>,
    digest: u64,
}

impl Picture {
    pub fn new(width: usize, pixels: Vec<u32>) -> Self {
        let digest = pixels.iter().fold(width as u64, |sum, &pixel| hash::mix(sum, pixel.into()));
        Self { width, pixels: Arc::new(pixels), digest }
    }

    pub fn row(&self, y: usize) -> &[u32] {
        &self.pixels[y * self.width..][..self.width]
    }
}

impl Hash for Picture {
    fn hash<H: Hasher>(&self, state: &mut H) {
        state.write_u64(self.digest);
    }
}

/// The old columns or rows that each new one covers, and how much of each.
#[derive(Default)]
pub struct Coverage(Vec<Vec<Share>>);

struct Share {
    place: usize,
    weight: u64,
}

impl Coverage {
    /// Adds `count` new ones, which divide the `old` ones equally. There must be an old one.
    pub fn add(&mut self, old: Range<usize>, count: usize) {
        // Measured so that an old one is `count` long, and a new one `length`.
        let length = old.len();
        for start in (0..count).map(|new| new * length) {
            let end = start + length;
            let share = |nth: usize| Share {
                place: old.start + nth,
                weight: (end.min((nth + 1) * count) - start.max(nth * count)) as u64,
            };
            self.0.push((start / count..end.div_ceil(count)).map(share).collect());
        }
    }
}

/// Each new pixel is the mean of what it covers. So enlarging stays sharp, and shrinking keeps
/// thin lines.
pub fn resample(
    columns: &Coverage,
    rows: &Coverage,
    old: impl Fn(usize, usize) -> Colour,
) -> Vec<u32> {
    let mut pixels = Vec::with_capacity(columns.0.len() * rows.0.len());
    for row in &rows.0 {
        for column in &columns.0 {
            let mut sums = [0; 3];
            let mut total = 0;
            for y in row {
                for x in column {
                    let weight = x.weight * y.weight;
                    for (sum, value) in sums.iter_mut().zip(old(x.place, y.place).channels()) {
                        *sum += weight * u64::from(value);
                    }
                    total += weight;
                }
            }
            pixels.push(Colour::of(sums.map(|sum| ((sum + total / 2) / total) as u8)).0);
        }
    }
    pixels
}

#[cfg(test)]
mod tests {
    use super::*;

    fn stretched(old: &[u32], count: usize) -> Vec<u32> {
        let mut columns = Coverage::default();
        let mut rows = Coverage::default();
        columns.add(0..old.len(), count);
        rows.add(0..1, 1);
        resample(&columns, &rows, |x, _| Colour(old[x]))
    }

    #[test]
    fn a_new_pixel_is_the_mean_of_what_it_covers() {
        assert_eq!(stretched(&[0, 90], 4), [0, 0, 90, 90]);
        assert_eq!(stretched(&[0, 90], 3), [0, 45, 90]);
        assert_eq!(stretched(&[0, 90, 30], 2), [30, 50]);
    }
}
