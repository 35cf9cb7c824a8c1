//! Paints tiles back into pixels, as a paint program enlarges them, and undoes its smoothing.

use std::f32::consts::PI;

use super::patches::{Band, Patches};
use super::{Bitmap, Pixel};
use crate::game::{Grid, Tile};

/// The tiles on each side that the widest filter reaches.
const REACH: usize = 3;
/// Enough rounds of correction to restore a lone tile that was doubled, the most blurred case.
const CORRECTIONS: usize = 10;
/// The rows and columns that are compared in choosing a filter.
const LINES_COMPARED: usize = 128;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Filter {
    Nearest,
    Bilinear,
    Bicubic,
    Lanczos,
}

impl Filter {
    /// The weight of a tile whose middle is `x` tiles from a pixel.
    fn weight(self, x: f32) -> f32 {
        let sinc = |x: f32| if x == 0.0 { 1.0 } else { libm::sinf(PI * x) / (PI * x) };
        match self {
            Self::Bilinear if x < 1.0 => 1.0 - x,
            Self::Bicubic if x < 1.0 => (1.5 * x - 2.5) * x * x + 1.0,
            Self::Bicubic if x < 2.0 => ((2.5 - 0.5 * x) * x - 4.0) * x + 2.0,
            Self::Lanczos if x < 3.0 => sinc(x) * sinc(x / 3.0),
            _ => 0.0,
        }
    }
}

/// One column or row of pixels, and the bands that colour it.
pub struct Blend {
    pub pixel: usize,
    /// The band that it lies in.
    pub home: u16,
    /// How much of that band it stands for.
    pub share: f64,
    weights: Vec<(u16, f32)>,
}

impl Blend {
    fn new(bands: &[Band], filter: Filter, pixel: usize) -> Self {
        let centre = pixel as f64 + 0.5;
        let home = Band::place_of(bands, centre);
        let mut weights = vec![(home, 1.0)];
        if filter != Filter::Nearest {
            // The first band may be cut short, so the second one gives the scale.
            let position = 1.0 + (centre - bands[1].middle()) / bands[1].width();
            let near = home.saturating_sub(REACH as u16)..=home + REACH as u16;
            let weight = |place: u16| filter.weight((f64::from(place) - position).abs() as f32);
            weights = near.map(|place| (place, weight(place))).collect();
            weights.retain(|&(place, weight)| usize::from(place) < bands.len() && weight != 0.0);
            let sum: f32 = weights.iter().map(|(_, weight)| weight).sum();
            for (_, weight) in &mut weights {
                *weight /= sum;
            }
        }
        Self { pixel, home, share: 1.0, weights }
    }

    /// At most `most` lines of pixels, spread over the bands.
    pub fn across(bands: &[Band], filter: Filter, most: usize) -> Vec<Self> {
        let first = bands[0].start.round() as usize;
        let length = bands[bands.len() - 1].end.round() as usize - first;
        let count = length.min(most);
        let line = |line| Self::new(bands, filter, first + line * length / count);
        let mut lines: Vec<_> = (0..count).map(line).collect();
        for band in lines.chunk_by_mut(|one, other| one.home == other.home) {
            for line in 0..band.len() {
                band[line].share = 1.0 / band.len() as f64;
            }
        }
        lines
    }

    fn mix(&self, colour: impl Fn(u16) -> [f32; 4]) -> [f32; 4] {
        let mut sum = [0.0; 4];
        for &(place, weight) in &self.weights {
            let colour = colour(place);
            for channel in 0..4 {
                sum[channel] += weight * colour[channel];
            }
        }
        sum
    }
}

/// The pixels where `row` crosses the `columns`.
pub fn paint_row(tiles: &Grid<Pixel>, columns: &[Blend], row: &Blend) -> Vec<Pixel> {
    if let [(y, _)] = row.weights[..]
        && columns.iter().all(|column| column.weights.len() == 1)
    {
        return columns.iter().map(|column| tiles[Tile::new(column.home, y)]).collect();
    }
    let mix_down = |x| row.mix(|y| tiles[Tile::new(x, y)].0.map(f32::from));
    let strip: Vec<_> = (0..tiles.size().width).map(mix_down).collect();
    let mix_across = |column: &Blend| column.mix(|x| strip[usize::from(x)]);
    columns
        .iter()
        .map(|column| Pixel(mix_across(column).map(|value| (value + 0.5) as u8)))
        .collect()
}

/// Gives the patches the colours that they had before the picture was enlarged, and returns the
/// filter that then paints it back best.
pub fn unsmooth(picture: &Bitmap, patches: &mut Patches) -> Filter {
    let mut best = Filter::Nearest;
    let mut least = squared_error(picture, patches, &patches.colours, best);
    for filter in [Filter::Bilinear, Filter::Bicubic, Filter::Lanczos] {
        let colours = colours_before(picture, patches, filter);
        let error = squared_error(picture, patches, &colours, filter);
        if error < least {
            best = filter;
            least = error;
            patches.colours = colours;
        }
    }
    best
}

/// Van Cittert's deconvolution: each tile is corrected by what its middle pixel is painted wrong.
fn colours_before(picture: &Bitmap, patches: &Patches, filter: Filter) -> Grid<Pixel> {
    // The pixels on either side of the middle take turns, as one may be clipped at white or black.
    let turns = [-0.49, 0.49].map(|shift| {
        [&patches.columns, &patches.rows].map(|bands| -> Vec<_> {
            let pixel = |band: &Band| (band.middle() + shift).min(band.end - 0.5) as usize;
            bands.iter().map(|band| Blend::new(bands, filter, pixel(band))).collect()
        })
    });
    let mut colours = patches.colours.clone();
    for round in 0..CORRECTIONS {
        let [columns, rows] = &turns[round % 2];
        let before = colours.clone();
        for (y, row) in (0..).zip(rows) {
            let painted_row = paint_row(&before, columns, row);
            for (x, (column, painted)) in (0..).zip(columns.iter().zip(painted_row)) {
                let seen = picture.at(column.pixel, row.pixel);
                for (channel, value) in colours[Tile::new(x, y)].0.iter_mut().enumerate() {
                    let error = i16::from(seen.0[channel]) - i16::from(painted.0[channel]);
                    *value = (i16::from(*value) + error).clamp(0, 255) as u8;
                }
            }
        }
        if round > 0 && colours == before {
            break;
        }
    }
    colours
}

fn squared_error(picture: &Bitmap, patches: &Patches, tiles: &Grid<Pixel>, filter: Filter) -> u64 {
    let columns = Blend::across(&patches.columns, filter, LINES_COMPARED);
    let mut sum = 0;
    for row in Blend::across(&patches.rows, filter, LINES_COMPARED) {
        for (column, painted) in columns.iter().zip(paint_row(tiles, &columns, &row)) {
            sum += u64::from(painted.distance(picture.at(column.pixel, row.pixel))).pow(2);
        }
    }
    sum
}
