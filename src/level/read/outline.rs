//! Where a picture's colours change: its upright edges along x, and its level ones along y.
//!
//! An edge is where a channel is halfway from one extreme to the next. Smoothing spreads a step
//! out evenly, so that point stays put, and noise is too small to make an extreme.

use super::tones::MainTones;
use super::{Colour, Picture};

/// Enough to cross every tile four times.
const MAX_SCAN_LINES: usize = 1024;
/// Twice what 256 ruled tiles can have.
const MAX_EDGES: usize = 1024;
/// Floor, wall, five markers, grid lines and a canvas, with one to spare.
const FLAT_COLOURS: usize = 10;
const FAINTEST_STEP: u8 = 8;
/// Changes less than this many pixels apart are one edge.
const SAME_EDGE: f64 = 0.8;

#[derive(Clone, Copy, Debug)]
pub struct Edge {
    /// In pixels from the picture's side.
    pub at: f64,
    /// In pixels, over all its pieces.
    pub length: f64,
    pub rising: bool,
}

impl Edge {
    /// How much the edge counts, from 0 to 1. One much shorter than a tile is a speck.
    pub fn trust(&self, period: f64) -> f64 {
        (self.length / (0.6 * period)).min(1.0).powi(2)
    }
}

pub struct Axis {
    pub extent: f64,
    /// In order of position.
    pub edges: Vec<Edge>,
}

pub struct Outline {
    /// Along x, then along y.
    pub axes: [Axis; 2],
    /// The picture has only a few colours, so no edge is noise.
    pub is_flat: bool,
    /// Colours change from one pixel to the next, with no smoothing.
    pub is_sharp: bool,
}

impl Outline {
    pub fn of(picture: &Picture) -> Self {
        let is_flat = has_few_colours(picture);
        let contrast = MainTones::of(picture.sample().into_iter()).map_or(0, MainTones::contrast);
        let step = if is_flat { FAINTEST_STEP } else { (contrast / 5 * 2).max(2 * FAINTEST_STEP) };
        let (width, height) = (picture.width(), picture.height());
        let scans = [
            Scan::of(width, height, step, |x, y| picture.at(x, y)),
            Scan::of(height, width, step, |y, x| picture.at(x, y)),
        ];
        let is_sharp = scans.iter().all(|scan| scan.smoothed * 8 <= scan.crossings);
        Self { axes: scans.map(Scan::into_axis), is_flat, is_sharp }
    }

    pub fn edges(&self) -> impl Iterator<Item = &Edge> {
        self.axes.iter().flat_map(|axis| &axis.edges)
    }

    pub fn total_length(&self) -> f64 {
        self.edges().map(|edge| edge.length).sum()
    }
}

fn has_few_colours(picture: &Picture) -> bool {
    let mut seen = Vec::new();
    picture.pixels().chunk_by(Colour::eq).all(|run| {
        if !seen.contains(&run[0]) {
            seen.push(run[0]);
        }
        seen.len() <= FLAT_COLOURS
    })
}

/// The changes found near one boundary between pixels.
#[derive(Clone, Copy, Default)]
struct Tally {
    length: f64,
    moment: f64,
}

struct Scan {
    /// For each boundary between pixels, the falling changes and the rising ones.
    tallies: Vec<[Tally; 2]>,
    crossings: usize,
    smoothed: usize,
}

impl Scan {
    fn of(extent: usize, lines: usize, step: u8, pixel: impl Fn(usize, usize) -> Colour) -> Self {
        let mut scan =
            Self { tallies: vec![Default::default(); extent + 1], crossings: 0, smoothed: 0 };
        let stride = lines.div_ceil(MAX_SCAN_LINES);
        let (mut line, mut previous) = (Vec::new(), Vec::new());
        let mut found = Vec::new();
        for across in (stride / 2..lines).step_by(stride) {
            line.clear();
            line.extend((0..extent).map(|along| pixel(along, across)));
            if line != previous {
                found = crossings(&line, step);
                std::mem::swap(&mut line, &mut previous);
            }
            for crossing in &found {
                let tally = &mut scan.tallies[crossing.boundary()][usize::from(crossing.rising)];
                tally.length += stride as f64;
                tally.moment += stride as f64 * crossing.at;
                scan.crossings += 1;
                scan.smoothed += usize::from(!crossing.is_abrupt);
            }
        }
        scan
    }

    fn into_axis(self) -> Axis {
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
                    _ => edges.push(Edge { at, length, rising }),
                }
            }
        }
        edges.sort_by(|one, other| other.length.total_cmp(&one.length));
        edges.truncate(MAX_EDGES);
        edges.sort_by(|one, other| one.at.total_cmp(&other.at));
        Axis { extent: (self.tallies.len() - 1) as f64, edges }
    }
}

struct Crossing {
    at: f64,
    rising: bool,
    is_abrupt: bool,
}

impl Crossing {
    fn boundary(&self) -> usize {
        (self.at + 0.5) as usize
    }

    /// Where `values`, which run from one extreme to the other, first pass halfway.
    fn between(values: &[u8], start: usize) -> Option<Self> {
        let (from, to) = (f64::from(*values.first()?), f64::from(*values.last()?));
        let progress = |value: u8| (f64::from(value) - from) / (to - from);
        let after = values.iter().position(|&value| progress(value) >= 0.5)?;
        let (low, high) = (progress(values[after.checked_sub(1)?]), progress(values[after]));
        let at = (start + after) as f64 - 0.5 + (0.5 - low) / (high - low);
        Some(Self { at, rising: to > from, is_abrupt: high - low > 0.7 })
    }
}

/// The changes of at least `step` along a line, in any channel, at most one to a boundary.
fn crossings(line: &[Colour], step: u8) -> Vec<Crossing> {
    let mut found = Vec::new();
    let mut previous = Vec::new();
    for channel in 0..4 {
        let values: Vec<_> = line.iter().map(|colour| colour.0[channel]).collect();
        if values != previous {
            let turns = extremes(&values, step);
            let crossing = |pair: &[usize]| Crossing::between(&values[pair[0]..=pair[1]], pair[0]);
            found.extend(turns.windows(2).filter_map(crossing));
            previous = values;
        }
    }
    found.sort_by_key(Crossing::boundary);
    found.dedup_by_key(|crossing| crossing.boundary());
    found
}

/// The places of the peaks and troughs, in turn, that differ by at least `step`.
fn extremes(values: &[u8], step: u8) -> Vec<usize> {
    let mut turns = Vec::new();
    let (mut low, mut high) = (0, 0);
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
            (rising, high) = (Some(true), place);
        } else if rising != Some(false) && values[high] - value >= step {
            turns.push(high);
            (rising, low) = (Some(false), place);
        }
    }
    turns.extend(rising.map(|rising| if rising { high } else { low }));
    turns
}
