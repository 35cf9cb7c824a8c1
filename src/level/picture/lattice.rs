//! A guess at the grid, and how well it accounts for a picture's edges.
//!
//! The measure is in bits: those saved by describing each edge as "on a line" rather than by its
//! pixel, less those spent on describing the lattice. So the coarsest lattice that fits wins, and
//! an odd one (fractional, shifted, stretched) has to explain more to beat a simple one.

use super::outline::{Axis, Edge, Outline};

/// How far from its line an edge may be, in pixels. The one that scores best is used.
const TOLERANCES: [f64; 11] = [0.5, 0.7, 1.0, 1.4, 2.0, 2.8, 4.0, 5.6, 8.0, 11.0, 16.0];
/// The bits lost for an edge that is on no line.
const MISS_COST: f64 = 5.0;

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
        NearestLine {
            line,
            is_far_side,
            error: if is_far_side { offset - self.gap } else { offset },
        }
    }

    pub fn fit(&self, axis: &Axis) -> Fit {
        let nearest: Vec<_> = axis.edges.iter().map(|edge| self.nearest(edge.at)).collect();
        // Sharp filters widen a wall that is one tile thick by a sixth of a tile on each side.
        let is_smooth = axis.edges.first().is_some_and(Edge::is_smooth);
        let widest = if is_smooth { (self.period / 4.5).max(0.5) } else { self.widest_tolerance() };
        let tolerances = TOLERANCES.into_iter().filter(|&tolerance| tolerance <= widest);
        let fits = tolerances.map(|tolerance| self.fit_within(tolerance, &axis.edges, &nearest));
        fits.max_by(|one, other| one.bits.total_cmp(&other.bits)).unwrap_or_default()
    }

    fn widest_tolerance(&self) -> f64 {
        if self.period < 3.0 { 0.5 } else { (self.period / 7.0).max(0.7) }
    }

    fn fit_within(&self, tolerance: f64, edges: &[Edge], nearest: &[NearestLine]) -> Fit {
        let window = 2.0 * tolerance + self.gap.min(2.0 * tolerance);
        // Scaling twice rounds twice, so an edge may be a little further out and still in line.
        let slack = self.widest_tolerance().clamp(0.62, 1.5).max(tolerance);
        let mut fit = Fit::default();
        let mut previous = None;
        // All the edges on one side of a line are one piece of evidence.
        let (mut unclaimed, mut first_at) = (0.0, 0.0);
        for (edge, near) in edges.iter().zip(nearest) {
            let trust = edge.trust(self.period);
            if near.error.abs() > tolerance + 1e-6 {
                fit.missed += trust * edge.prominence;
                fit.missed_length += edge.length;
                fit.is_ragged |= near.error.abs() > slack + 1e-6;
                continue;
            }
            if previous.replace((near.line, near.is_far_side))
                != Some((near.line, near.is_far_side))
            {
                (unclaimed, first_at) = (1.0, edge.at);
            }
            fit.is_ragged |= edge.at - first_at > 0.9;
            fit.met += trust.min(unclaimed);
            unclaimed -= trust.min(unclaimed);
        }
        fit.bits = fit.met * (self.period / window).log2() - fit.missed * MISS_COST;
        fit
    }
}

#[derive(Clone, Copy, Debug, Default)]
pub struct Fit {
    pub bits: f64,
    /// How many lines have an edge on them, and how many edges are on no line.
    pub met: f64,
    pub missed: f64,
    /// The pixels of edge that are on no line.
    pub missed_length: f64,
    /// Some edge, however short, is out of line.
    pub is_ragged: bool,
}

/// The rulers along x and y.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct Lattice(pub [Ruler; 2]);

impl Lattice {
    pub fn period(&self) -> f64 {
        self.0[0].period
    }

    /// With every line on a boundary between pixels.
    pub fn snapped(self) -> Self {
        Self(self.0.map(|ruler| Ruler {
            origin: ruler.origin.round(),
            gap: ruler.gap.round(),
            ..ruler
        }))
    }

    pub fn gap(&self) -> f64 {
        self.0[0].gap
    }

    pub fn fit(&self, outline: &Outline) -> Fit {
        let [x, y] = [0, 1].map(|axis| self.0[axis].fit(&outline.axes[axis]));
        Fit {
            bits: x.bits + y.bits,
            met: x.met + y.met,
            missed: x.missed + y.missed,
            missed_length: x.missed_length + y.missed_length,
            is_ragged: x.is_ragged || y.is_ragged,
        }
    }

    /// Moves the lines to the edges nearest them, by least squares. Both axes share the period,
    /// which stays as it is if `keep_period`, and the gap.
    pub fn refined(self, outline: &Outline, keep_period: bool) -> Self {
        let groups = [0, 1].map(|axis| Moments::of_sides(&self.0[axis], &outline.axes[axis]));
        let sum = |term: fn(&Moments) -> f64| groups.iter().flatten().map(term).sum::<f64>();
        let spread = sum(Moments::line_variance);
        let is_fixed = keep_period || spread < 1e-6;
        let stretch = if is_fixed { 0.0 } else { sum(Moments::covariance) / spread };

        let (mut widening, mut weight) = (0.0, 1e-9);
        for [near, far] in &groups {
            let both = near.weight.min(far.weight);
            widening += both * (far.shift(stretch) - near.shift(stretch));
            weight += both;
        }
        let widening = widening / weight;
        Self([0, 1].map(|axis| {
            let (ruler, [near, far]) = (self.0[axis], &groups[axis]);
            let shift =
                near.weight * near.shift(stretch) + far.weight * (far.shift(stretch) - widening);
            Ruler {
                origin: ruler.origin + shift / (near.weight + far.weight).max(1e-9),
                period: ruler.period + stretch,
                gap: ruler.gap + widening,
            }
        }))
    }
}

/// Weighted sums over the edges on one side of the lines.
#[derive(Default)]
struct Moments {
    weight: f64,
    line: f64,
    error: f64,
    line_squared: f64,
    line_by_error: f64,
}

impl Moments {
    fn of_sides(ruler: &Ruler, axis: &Axis) -> [Self; 2] {
        let mut sides = <[Self; 2]>::default();
        let reach = (ruler.period / 12.0).max(1.0);
        for edge in &axis.edges {
            let NearestLine { line, is_far_side, error } = ruler.nearest(edge.at);
            // An edge far from every line is probably noise, and should not pull hard.
            let weight =
                edge.trust(ruler.period) * edge.length.sqrt() / (1.0 + (error / reach).powi(4));
            let side = &mut sides[usize::from(is_far_side)];
            side.weight += weight;
            side.line += weight * line;
            side.error += weight * error;
            side.line_squared += weight * line * line;
            side.line_by_error += weight * line * error;
        }
        sides
    }

    fn line_variance(&self) -> f64 {
        self.line_squared - self.line * self.line / self.weight.max(1e-9)
    }

    fn covariance(&self) -> f64 {
        self.line_by_error - self.line * self.error / self.weight.max(1e-9)
    }

    /// The mean error left once the period has grown by `stretch`.
    fn shift(&self, stretch: f64) -> f64 {
        (self.error - stretch * self.line) / self.weight.max(1e-9)
    }
}
