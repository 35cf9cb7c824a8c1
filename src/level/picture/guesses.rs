//! Proposes lattices for an outline: those that divide the whole picture, and those at the
//! periods where its edges repeat, wherever they begin.

use std::f64::consts::TAU;
use std::ops::RangeInclusive;

use super::lattice::{Fit, Lattice, Ruler};
use super::outline::{Axis, Outline};
use crate::game::Size;

/// Past the largest level, so that one that is too large can be told so.
const TILE_COUNTS: RangeInclusive<usize> = Size::MIN_SIDE as usize..=2 * Size::MAX_SIDE as usize;
/// Below this many pixels a tile, too many lattices fit by chance.
const FINEST_PERIOD: f64 = 1.45;
const FINEST_SHIFTED_PERIOD: f64 = 2.9;
const MOST_STRETCH: f64 = 4.0;
const WHOLE_PERIODS: RangeInclusive<u8> = 2..=64;
const STRONGEST_PERIODS: usize = 24;
const STEPS_A_CYCLE: usize = 8;
const REFINEMENTS: usize = 4;

/// The bits that it takes to describe each kind of lattice.
const WHOLE_COST: f64 = 2.0;
const FRACTION_COST: f64 = 8.0;
const STRETCH_COST: f64 = 16.0;
const SHIFT_COST: f64 = 7.0;

#[derive(Clone, Copy, Debug)]
pub struct Guess {
    pub lattice: Lattice,
    pub fit: Fit,
    /// The bits saved over a pixel a tile.
    pub score: f64,
    /// It divides the whole picture, with no margin.
    pub is_spanning: bool,
    pub is_square: bool,
}

impl Guess {
    pub fn spanning(outline: &Outline, tiles: [usize; 2]) -> Self {
        let lattice = Lattice([0, 1].map(|i| Ruler::spanning(outline.axes[i].extent, tiles[i])));
        let [x, y] = lattice.0.map(|ruler| ruler.period);
        // Scaling rounds each side to a whole pixel, so the two periods can differ a little.
        let is_square = (x - y).abs() <= 1.0 / tiles[0] as f64 + 1.0 / tiles[1] as f64;
        let cost = match (x == y && x.fract() == 0.0, is_square) {
            (true, _) if x == 1.0 => 0.0,
            (true, _) => WHOLE_COST,
            (false, true) => FRACTION_COST,
            (false, false) => STRETCH_COST,
        };
        let fit = lattice.fit(outline);
        Self { lattice, fit, score: fit.bits - cost, is_spanning: true, is_square }
    }

    fn is_far_fetched(&self) -> bool {
        let [x, y] = self.lattice.0.map(|ruler| ruler.period);
        x.max(y) > MOST_STRETCH * x.min(y) || !self.is_square && x.min(y) < FINEST_SHIFTED_PERIOD
    }

    fn shifted(outline: &Outline, lattice: Lattice) -> Self {
        let place = lattice.period().log2();
        let fraction = if lattice.period().fract() == 0.0 { 0.0 } else { FRACTION_COST };
        let gap = if lattice.gap() == 0.0 { 0.0 } else { place };
        let fit = lattice.fit(outline);
        let score = fit.bits - (SHIFT_COST + 2.0 * place + fraction + gap);
        Self { lattice, fit, score, is_spanning: false, is_square: true }
    }
}

/// Every guess worth a look, the best first. `hint` is a whole period to try as well.
pub fn guesses(outline: &Outline, hint: Option<f64>) -> Vec<Guess> {
    let mut guesses = spanning(outline);
    let whole = WHOLE_PERIODS.map(f64::from).chain(hint);
    let mut lattices: Vec<_> = whole.flat_map(|period| settle(outline, period, true)).collect();
    for period in strongest_periods(outline) {
        lattices.extend(settle(outline, period, false));
        if period.round() > f64::from(*WHOLE_PERIODS.end()) {
            lattices.extend(settle(outline, period.round(), true));
        }
    }
    guesses.extend(lattices.into_iter().map(|lattice| Guess::shifted(outline, lattice)));
    guesses.retain(|guess| guess.fit.missed <= guess.fit.met / 2.0 && !guess.is_far_fetched());
    guesses.sort_by(|one, other| other.score.total_cmp(&one.score));
    guesses
}

fn spanning(outline: &Outline) -> Vec<Guess> {
    let counts = |axis: &Axis| {
        let most = (axis.extent / FINEST_PERIOD) as usize;
        TILE_COUNTS.filter(move |&tiles| tiles <= most)
    };
    let [x, y] = &outline.axes;
    // The longer side has the finer choice of counts.
    let square = |tiles: usize| {
        let share = |axis: &Axis| (tiles as f64 * axis.extent / x.extent.max(y.extent)).round();
        [share(x) as usize, share(y) as usize]
    };
    let best = |axis: &Axis| {
        let bits = |tiles| Ruler::spanning(axis.extent, tiles).fit(axis).bits;
        let scored = counts(axis).map(|tiles| (bits(tiles), tiles));
        scored.max_by(|one, other| one.0.total_cmp(&other.0)).map(|(_, tiles)| tiles)
    };
    let stretched = best(x).zip(best(y)).map(<[usize; 2]>::from);
    let sizes = counts(if x.extent > y.extent { x } else { y }).map(square).chain(stretched);
    let sizes = sizes.filter(|tiles| tiles.iter().all(|count| TILE_COUNTS.contains(count)));
    sizes.map(|tiles| Guess::spanning(outline, tiles)).collect()
}

/// The lattices near one period: with touching tiles, and with lines between them.
fn settle(outline: &Outline, period: f64, keep_period: bool) -> impl Iterator<Item = Lattice> {
    let waves = outline.axes.each_ref().map(|axis| Phasor::of_slopes(axis, period));
    let centres = waves.map(|[falling, rising]| falling.plus(rising).offset(period));
    let lattice =
        |origins: [f64; 2], gap| Lattice(origins.map(|origin| Ruler { origin, period, gap }));

    // A maze's walls all begin with one slope and end with the other.
    let [x, y] = waves.map(|[falling, rising]| rising.relative_to(falling));
    let wall = x.plus(y).offset(period);
    let first_slope = usize::from(wall < 0.0);
    let maze = lattice(waves.map(|slopes| slopes[first_slope].offset(period)), wall.abs());
    // Grid lines have both slopes on both sides, so they grow from a hairline.
    let ruled = lattice(centres.map(|centre| centre - 0.25), 0.5);

    let longest = outline.axes[0].extent.max(outline.axes[1].extent);
    let refine = move |start: Lattice| {
        let refined = (0..REFINEMENTS).try_fold(start, |lattice, _| {
            Some(lattice.refined(outline, keep_period))
                .filter(|next| (next.period() - period).abs() < period / 4.0)
        })?;
        // Lines that all fall in the middle of pixels would claim the edges on both sides.
        let drift = (refined.period() - refined.period().round()).abs() * longest / period;
        let refined = match (outline.is_sharp, keep_period) {
            (true, true) if period.fract() == 0.0 => refined.snapped(),
            (true, false) if drift < 0.3 => return None,
            _ => refined,
        };
        let gaps = 0.6..refined.period() / 2.0;
        (start.gap() == 0.0 || gaps.contains(&refined.gap())).then_some(refined)
    };
    [lattice(centres, 0.0), maze, ruled].into_iter().filter_map(refine)
}

/// The peaks of the edges' spectrum, favouring long periods over their harmonics.
fn strongest_periods(outline: &Outline) -> Vec<f64> {
    let span = |axis: &Axis| Some(axis.edges.last()?.at - axis.edges.first()?.at);
    let span = outline.axes.iter().filter_map(span).fold(0.0, f64::max);
    let steps = 2 * STEPS_A_CYCLE..(usize::from(Size::MAX_SIDE) + 8) * STEPS_A_CYCLE;
    let periods = steps.map(|step| span * STEPS_A_CYCLE as f64 / step as f64);
    let strength = |period: f64| {
        let waves = outline.axes.iter().flat_map(|axis| Phasor::of_slopes(axis, period));
        let total: f64 = outline.edges().map(|edge| edge.trust(period)).sum();
        (waves.map(Phasor::height).sum::<f64>() / total).powi(2) * period.log2()
    };
    let periods: Vec<_> = periods.take_while(|&period| period > FINEST_SHIFTED_PERIOD).collect();
    let strengths: Vec<_> = periods.iter().copied().map(strength).collect();
    let is_peak = |&i: &usize| strengths[i] >= strengths[i - 1].max(strengths[i + 1]);
    let mut peaks: Vec<_> = (1..periods.len().saturating_sub(1)).filter(is_peak).collect();
    peaks.sort_by(|&one, &other| strengths[other].total_cmp(&strengths[one]));
    peaks.iter().take(STRONGEST_PERIODS).map(|&peak| periods[peak]).collect()
}

/// A sum of edges, each an arrow that turns once a period. It is long if they repeat at that
/// period, and then points to where in the period they are.
#[derive(Clone, Copy, Default)]
struct Phasor {
    cos: f64,
    sin: f64,
}

impl Phasor {
    /// For the falling edges, and for the rising ones.
    fn of_slopes(axis: &Axis, period: f64) -> [Self; 2] {
        let mut waves = [Self::default(); 2];
        for edge in &axis.edges {
            let (sin, cos) = (TAU * edge.at / period).sin_cos();
            let wave = &mut waves[usize::from(edge.rising)];
            wave.cos += cos * edge.trust(period);
            wave.sin += sin * edge.trust(period);
        }
        waves
    }

    fn plus(self, other: Self) -> Self {
        Self { cos: self.cos + other.cos, sin: self.sin + other.sin }
    }

    fn relative_to(self, other: Self) -> Self {
        Self {
            cos: self.cos * other.cos + self.sin * other.sin,
            sin: self.sin * other.cos - self.cos * other.sin,
        }
    }

    fn height(self) -> f64 {
        self.cos.hypot(self.sin)
    }

    /// In pixels, within half a period of zero.
    fn offset(self, period: f64) -> f64 {
        self.sin.atan2(self.cos) / TAU * period
    }
}
