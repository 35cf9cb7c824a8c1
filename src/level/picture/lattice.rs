//! Evenly spaced lines, and the evidence that a picture's edges lie on them.
//!
//! Evidence is in bits: those saved by describing each edge as "on a line" rather than by its
//! pixel. It only says which grids are worth painting back.

use super::outline::{Axis, Edge, Outline};

/// How far from its line an edge may be, in pixels. The one that scores best is used.
const TOLERANCES: [f64; 11] = [0.5, 0.7, 1.0, 1.4, 2.0, 2.8, 4.0, 5.6, 8.0, 11.0, 16.0];
/// The bits lost for an edge that is on no line.
const MISS_COST: f64 = 5.0;
/// How far an edge may be from its line, in periods. Sharp filters widen a wall that is one tile
/// thick by a sixth of a tile on each side, so a smoothed picture needs more.
const SHARP_TOLERANCE: f64 = 1.0 / 7.0;
const SMOOTH_TOLERANCE: f64 = 1.0 / 4.5;
/// Below this period, any more than half a pixel of tolerance lets every edge in.
const FINE_PERIOD: f64 = 3.0;
/// How many pixels a drawn line may be from its place.
const MOST_INSET: f64 = 2.0;
/// Keeps rounding from tipping a comparison.
const TINY: f64 = 1e-6;

/// Evenly spaced lines along one axis.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Ruler {
    /// Where one of the lines begins.
    pub origin: f64,
    pub period: f64,
    /// The width of each line: a grid line or a maze's wall. Zero if the tiles touch.
    pub gap: f64,
}

/// The side of a line that is nearest to some position.
#[derive(Clone, Copy, Debug)]
pub struct NearestLine {
    pub line: f64,
    pub is_far_side: bool,
    pub error: f64,
}

impl Ruler {
    pub fn spanning(extent: f64, tiles: usize) -> Self {
        Self { origin: 0.0, period: extent / tiles as f64, gap: 0.0 }
    }

    pub fn nearest(&self, at: f64) -> NearestLine {
        let line = ((at - self.origin - self.gap / 2.0) / self.period).round();
        let offset = at - self.origin - line * self.period;
        let is_far_side = self.gap > 0.0 && offset > self.gap / 2.0;
        let error = if is_far_side { offset - self.gap } else { offset };
        NearestLine { line, is_far_side, error }
    }

    /// Where the line that should begin `at` was drawn. Generators often pull the last one in by
    /// a pixel, to keep it inside the picture.
    pub fn drawn_line(&self, at: f64, axis: &Axis) -> f64 {
        if self.gap == 0.0 {
            return at;
        }
        let middle = at + self.gap / 2.0;
        let reach = self.gap / 2.0 + (self.period * SHARP_TOLERANCE).min(MOST_INSET) + TINY;
        let first = axis.edges.partition_point(|edge| edge.at < middle - reach);
        let near = axis.edges[first..].iter().take_while(|edge| edge.at <= middle + reach);
        let longest = |rising| {
            let edges = near.clone().filter(|edge| edge.rising == rising);
            edges.max_by(|one, other| one.length.total_cmp(&other.length)).map(|edge| edge.at)
        };
        match longest(false).zip(longest(true)) {
            Some((one, other)) if ((one - other).abs() - self.gap).abs() < 0.5 => {
                (one + other - self.gap) / 2.0
            }
            _ => at,
        }
    }

    pub fn evidence(&self, axis: &Axis) -> Evidence {
        let nearest: Vec<_> = axis.edges.iter().map(|edge| self.nearest(edge.at)).collect();
        let widest = if axis.edges.first().is_some_and(Edge::is_smooth) {
            (self.period * SMOOTH_TOLERANCE).max(TOLERANCES[0])
        } else if self.period < FINE_PERIOD {
            TOLERANCES[0]
        } else {
            (self.period * SHARP_TOLERANCE).max(TOLERANCES[1])
        };
        let tolerances = TOLERANCES.into_iter().filter(|&tolerance| tolerance <= widest);
        let each = tolerances.map(|tolerance| self.evidence_within(tolerance, axis, &nearest));
        each.max_by(|one, other| one.bits.total_cmp(&other.bits)).unwrap_or_default()
    }

    fn evidence_within(&self, tolerance: f64, axis: &Axis, nearest: &[NearestLine]) -> Evidence {
        let mut met = 0.0;
        let mut missed = 0.0;
        let mut side = None;
        // All the edges on one side of a line are one piece of evidence.
        let mut unclaimed = 0.0;
        for (edge, near) in axis.edges.iter().zip(nearest) {
            let trust = edge.trust(self.period);
            if near.error.abs() > tolerance + TINY {
                missed += if axis.is_noisy { trust * edge.prominence } else { trust };
                continue;
            }
            if side != Some((near.line, near.is_far_side)) {
                side = Some((near.line, near.is_far_side));
                unclaimed = 1.0;
            }
            met += trust.min(unclaimed);
            unclaimed -= trust.min(unclaimed);
        }
        let window = 2.0 * tolerance + self.gap.min(2.0 * tolerance);
        Evidence { bits: met * libm::log2(self.period / window) - missed * MISS_COST, met, missed }
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Evidence {
    pub bits: f64,
    /// How many lines have an edge on them, and how many edges are on no line.
    pub met: f64,
    pub missed: f64,
}

/// The rulers along x and y.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lattice(pub [Ruler; 2]);

impl Lattice {
    /// The shorter, if the tiles are oblong.
    pub fn period(&self) -> f64 {
        self.0[0].period.min(self.0[1].period)
    }

    /// To the nearest pixel.
    pub fn has_period(&self, period: f64) -> bool {
        self.0.iter().all(|ruler| (ruler.period - period).abs() <= 0.5)
    }

    /// In pixels, on average. Lines with a width make four patches of each square.
    pub fn patch_area(&self) -> f64 {
        self.0[0].period * self.0[1].period / if self.gap() == 0.0 { 1.0 } else { 4.0 }
    }

    /// How near to a line a pixel's middle may be, and yet take the colour from across it.
    /// Scaling twice rounds twice.
    pub fn slack(&self) -> f64 {
        (self.period() * SHARP_TOLERANCE - 0.5).clamp(0.0, 1.0)
    }

    pub fn gap(&self) -> f64 {
        self.0[0].gap
    }

    pub fn evidence(&self, outline: &Outline) -> Evidence {
        let [x, y] = [0, 1].map(|axis| self.0[axis].evidence(&outline.axes[axis]));
        Evidence { bits: x.bits + y.bits, met: x.met + y.met, missed: x.missed + y.missed }
    }
}
