//! Where a picture's colours change: its vertical edges along x, and its horizontal ones along y.
//!
//! An edge is where a channel is halfway from one extreme to the next. Smoothing spreads a step
//! out evenly, so that point stays put, and noise is too small to make an extreme.

use super::Legend;
use super::tones::MainTones;
use super::{Bitmap, Pixel};

/// Enough to cross every tile four times.
const MAX_SCAN_LINES: usize = 1024;
/// Twice what 256 ruled tiles can have.
const MAX_EDGES: usize = 1024;
/// Floor, wall, five markers, grid lines and a canvas, with one to spare.
const FLAT_COLOURS: usize = 10;
const FAINTEST_STEP: u8 = 8;
/// Changes less than this many pixels apart are one edge.
const SAME_EDGE: f64 = 0.8;
/// In a smoothed picture, edges less than this many pixels apart are one smear.
const SMEAR: f64 = 1.7;
/// The share of a period that an edge must run to be a tile's side, whose corners may be rounded.
pub const TILE_SIDE: f64 = 0.6;
/// A change that takes more pixels than this was smoothed. JPEG's ringing takes fewer.
const ABRUPT: f64 = 1.4;
/// A picture is sharp if at most one change in this many was smoothed.
const SMOOTHED_ONE_IN: usize = 8;
/// Changes that typically take more pixels than this come from enlarging with a smooth filter.
const SMOOTH_BLUR: f64 = 2.0;

#[derive(Clone, Copy, Debug)]
pub struct Edge {
    /// In pixels from the picture's side.
    pub at: f64,
    /// In pixels, over all its pieces.
    pub length: f64,
    pub rising: bool,
    /// The pixels that a change of colour typically takes. No tile is much smaller.
    blur: f64,
    /// From 0 to 1: less for an edge that is much shorter than the others.
    pub prominence: f64,
}

impl Edge {
    pub fn is_smooth(&self) -> bool {
        self.blur > SMOOTH_BLUR
    }

    /// How much the edge counts, from 0 to 1. One much shorter than a tile is a speck.
    pub fn trust(&self, period: f64) -> f64 {
        let share = (self.length / (TILE_SIDE * period.max(1.5 * self.blur))).min(1.0);
        share * share
    }
}

pub struct Axis {
    pub extent: f64,
    /// In order of position.
    pub edges: Vec<Edge>,
    /// Whether a short edge may be noise.
    pub is_noisy: bool,
}

pub struct Outline {
    /// Along x, then along y.
    pub axes: [Axis; 2],
    /// The picture has only a few colours, so no edge is noise.
    pub is_flat: bool,
    /// Colours change from one pixel to the next, with no smoothing.
    pub is_sharp: bool,
    /// The least change in a channel that makes an edge.
    pub step: u8,
}

impl Outline {
    pub fn of(picture: &Bitmap, legend: &Legend) -> Self {
        let is_flat = has_few_colours(picture, FLAT_COLOURS + legend.entries().len());
        let step = if is_flat { FAINTEST_STEP } else { step_above_noise(picture) };
        let [width, height] = [picture.width(), picture.height()];
        let find = |line: &[Pixel]| crossings(line, step, is_flat);
        let scans = [
            Scan::of(width, height, find, |x, y| picture.at(x, y)),
            Scan::of(height, width, find, |y, x| picture.at(x, y)),
        ];
        let is_sharp = scans.iter().all(|scan| scan.smoothed * SMOOTHED_ONE_IN <= scan.crossings);
        Self { axes: scans.map(|scan| scan.into_axis(is_flat, is_sharp)), is_flat, is_sharp, step }
    }

    pub fn edges(&self) -> impl Iterator<Item = &Edge> {
        self.axes.iter().flat_map(|axis| &axis.edges)
    }

    pub fn is_blank(&self) -> bool {
        self.edges().next().is_none()
    }
}

/// Two fifths of the contrast between the background and the stronger part of the rest. That is
/// above the ringing of JPEG and of sharp filters.
fn step_above_noise(picture: &Bitmap) -> u8 {
    let sample = picture.sample();
    let background = MainTones::of(sample.iter().copied()).map_or(Pixel::CLEAR, |main| main.first);
    let distances = sample.iter().map(|colour| colour.distance(background));
    let mut distances: Vec<_> =
        distances.filter(|&distance| distance > 3 * FAINTEST_STEP).collect();
    distances.sort();
    let contrast = distances.get(distances.len() * 3 / 4).copied().unwrap_or(0);
    (contrast / 5 * 2).max(2 * FAINTEST_STEP)
}

fn has_few_colours(picture: &Bitmap, most: usize) -> bool {
    let mut seen = Vec::new();
    picture.pixels().chunk_by(Pixel::eq).all(|run| {
        if !seen.contains(&run[0]) {
            seen.push(run[0]);
        }
        seen.len() <= most
    })
}

/// The changes found near one boundary between pixels.
#[derive(Clone, Copy, Default)]
struct Tally {
    length: f64,
    moment: f64,
}

#[derive(Default)]
struct Scan {
    /// For each boundary between pixels, the falling changes and the rising ones.
    tallies: Vec<[Tally; 2]>,
    crossings: usize,
    smoothed: usize,
    /// The sum of the crossings' slopes, as shares of the whole change a pixel.
    slope: f64,
}

impl Scan {
    fn of(
        extent: usize,
        lines: usize,
        find: impl Fn(&[Pixel]) -> Vec<Crossing>,
        pixel: impl Fn(usize, usize) -> Pixel,
    ) -> Self {
        let mut scan = Self { tallies: vec![Default::default(); extent + 1], ..Self::default() };
        let stride = lines.div_ceil(MAX_SCAN_LINES);
        let mut previous = Vec::new();
        let mut found = Vec::new();
        for across in (stride / 2..lines).step_by(stride) {
            let line: Vec<_> = (0..extent).map(|along| pixel(along, across)).collect();
            if line != previous {
                found = find(&line);
                previous = line;
            }
            for crossing in &found {
                let tally =
                    &mut scan.tallies[crossing.at.round() as usize][usize::from(crossing.rising)];
                tally.length += stride as f64;
                tally.moment += stride as f64 * crossing.at;
                scan.crossings += 1;
                scan.slope += 1.0 / crossing.width;
                scan.smoothed += usize::from(crossing.width > ABRUPT);
            }
        }
        scan
    }

    fn into_axis(self, is_flat: bool, is_sharp: bool) -> Axis {
        let blur = self.crossings as f64 / self.slope;
        let mut edges: Vec<Edge> = Vec::new();
        for rising in [false, true] {
            let tallies = self.tallies.iter().map(|pair| pair[usize::from(rising)]);
            for Tally { length, moment } in tallies.filter(|tally| tally.length > 0.0) {
                let at = moment / length;
                match edges.last_mut() {
                    Some(last) if last.rising == rising && at - last.at < SAME_EDGE => {
                        last.at = (last.at * last.length + moment) / (last.length + length);
                        last.length += length;
                    }
                    _ => edges.push(Edge { at, length, rising, blur, prominence: 1.0 }),
                }
            }
        }
        if !is_sharp {
            let are_near =
                |one: &Edge, other: &Edge| one.rising == other.rising && other.at - one.at < SMEAR;
            edges = edges.chunk_by(are_near).flat_map(peaks).collect();
        }
        edges.sort_by(|one, other| other.length.total_cmp(&one.length));
        edges.truncate(MAX_EDGES);
        if !edges.is_empty() {
            let long = edges[edges.len() / 5].length;
            for edge in &mut edges {
                edge.prominence = (edge.length / long).min(1.0);
            }
        }
        edges.sort_by(|one, other| one.at.total_cmp(&other.at));
        Axis { extent: (self.tallies.len() - 1) as f64, edges, is_noisy: !is_flat }
    }
}

/// Smoothing rounds corners, which scatters faint edges around the true ones. Keeps those that
/// stand out of such a smear.
fn peaks(smear: &[Edge]) -> Vec<Edge> {
    let mut lengths: Vec<_> = smear.iter().map(|edge| edge.length).collect();
    lengths.sort_by(f64::total_cmp);
    let longest = lengths[lengths.len() - 1];
    let least = if smear.len() > 3 { 3.0 * lengths[lengths.len() / 2] } else { longest };
    smear.iter().copied().filter(|edge| edge.length >= least.max(longest / 8.0)).collect()
}

struct Crossing {
    at: f64,
    rising: bool,
    /// The pixels that the change would take at its slope here: 1 if it is abrupt.
    width: f64,
}

impl Crossing {
    /// Where `values`, which run from one extreme to the other, first pass halfway.
    fn between(values: &[u8], start: usize, is_flat: bool) -> Option<Self> {
        let from = f64::from(*values.first()?);
        let to = f64::from(*values.last()?);
        let progress = |value: u8| (f64::from(value) - from) / (to - from);
        let after = values.iter().position(|&value| progress(value) >= 0.5)?;
        let low = progress(values[after.checked_sub(1)?]);
        let high = progress(values[after]);
        // On a stair of flat colours, such as floor, marker and wall, each step is whole.
        let is_tread =
            |place: usize, next: usize| values.get(next).is_none_or(|&v| v == values[place]);
        if is_flat && is_tread(after - 1, after.wrapping_sub(2)) && is_tread(after, after + 1) {
            return Some(Self { at: (start + after) as f64, rising: to > from, width: 1.0 });
        }
        let at = (start + after) as f64 - 0.5 + (0.5 - low) / (high - low);
        Some(Self { at, rising: to > from, width: 1.0 / (high - low) })
    }
}

/// The changes of at least `step` along a line. Lightness comes first, because JPEG keeps it
/// sharpest, and each channel then adds only the changes that are not yet known.
fn crossings(line: &[Pixel], step: u8, is_flat: bool) -> Vec<Crossing> {
    let mut found: Vec<Crossing> = Vec::new();
    let mut previous = Vec::new();
    // Lightness, alpha, green, red and blue.
    for channel in [None, Some(3), Some(1), Some(0), Some(2)] {
        let values: Vec<_> = match channel {
            None => line.iter().map(|colour| colour.lightness() as u8).collect(),
            Some(channel) => line.iter().map(|colour| colour.0[channel]).collect(),
        };
        if values == previous {
            continue;
        }
        let turns = extremes(&values, step);
        let crossing =
            |pair: &[usize]| Crossing::between(&values[pair[0]..=pair[1]], pair[0], is_flat);
        let is_new = |crossing: &Crossing| {
            let reach = if is_flat { SAME_EDGE } else { 2.0 + crossing.width / 3.0 };
            let next = found.partition_point(|known| known.at < crossing.at - reach);
            found.get(next).is_none_or(|known| known.at > crossing.at + reach)
        };
        let new: Vec<_> = turns.windows(2).filter_map(crossing).filter(is_new).collect();
        found.extend(new);
        found.sort_by(|one, other| one.at.total_cmp(&other.at));
        previous = values;
    }
    found
}

/// The places of the peaks and troughs, in turn, that differ by at least `step`.
fn extremes(values: &[u8], step: u8) -> Vec<usize> {
    let mut turns = Vec::new();
    let mut low = 0;
    let mut high = 0;
    let mut rising = None;
    for (place, &value) in values.iter().enumerate() {
        if value <= values[low] {
            low = place;
        }
        if value >= values[high] {
            high = place;
        }
        if rising != Some(true) && value - values[low] >= step {
            turns.push(low);
            rising = Some(true);
            high = place;
        } else if rising != Some(false) && values[high] - value >= step {
            turns.push(high);
            rising = Some(false);
            low = place;
        }
    }
    turns.extend(rising.map(|rising| if rising { high } else { low }));
    turns
}
