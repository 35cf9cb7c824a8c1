//! Proposes lattices for an outline: those that divide the whole picture, and those at the
//! periods where its edges repeat, wherever they begin.

use std::f64::consts::TAU;
use std::ops::RangeInclusive;

use super::lattice::{Evidence, Lattice, Ruler};
use super::outline::{Axis, Edge, Outline};
use crate::game::Size;

/// Past the largest level, so that one that is too large can be told so.
const TILE_COUNTS: RangeInclusive<usize> = Size::MIN_SIDE as usize..=2 * Size::MAX_SIDE as usize;
/// Below this many pixels a tile, too many lattices fit by chance.
const FINEST_PERIOD: f64 = 1.45;
/// The same for a lattice that is also free to shift or stretch.
const FINEST_SHIFTED_PERIOD: f64 = 2.9;
/// A tile that is longer than this many times its width is a run of tiles.
const MOST_STRETCH: f64 = 4.0;
/// These are always tried, since a few edges make no clear peak.
const WHOLE_PERIODS: RangeInclusive<u8> = 2..=128;
/// The rulers of each axis that are paired into oblong tiles. The best may be a multiple by chance.
const RULERS_PAIRED: usize = 3;
const STRONGEST_PERIODS: usize = 24;
/// The ends of the spectrum. It runs a little past the largest level, so that one has a peak.
const FEWEST_CYCLES: f64 = 2.0;
const MOST_CYCLES: f64 = Size::MAX_SIDE as f64 + 8.0;
/// Fine enough to land near the top of every peak, which is a cycle wide.
const CYCLE_STEP: f64 = 0.125;
/// In pixels. Nearer edges are the two slopes at one boundary.
const THINNEST_LINE: f64 = 0.6;
/// How many edges further on a line's far side is looked for.
const EDGES_IN_A_LINE: usize = 4;

/// The bits that it takes to describe each kind of lattice.
const WHOLE_COST: f64 = 2.0;
const FRACTION_COST: f64 = 8.0;
const OBLONG_COST: f64 = 8.0;
const STRETCH_COST: f64 = 16.0;
const SHIFT_COST: f64 = 7.0;

#[derive(Clone, Copy, Debug)]
pub struct Guess {
    pub lattice: Lattice,
    evidence: Evidence,
    /// The bits that it takes to describe the lattice.
    oddness: f64,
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
        let is_whole = x.fract() == 0.0 && y.fract() == 0.0;
        let oddness = if x == 1.0 && y == 1.0 {
            0.0
        } else if is_whole && x == y {
            WHOLE_COST
        } else if is_square {
            FRACTION_COST
        } else if is_whole {
            WHOLE_COST + OBLONG_COST
        } else {
            STRETCH_COST
        };
        Self { lattice, evidence: lattice.evidence(outline), oddness, is_spanning: true, is_square }
    }

    fn shifted(outline: &Outline, lattice: Lattice) -> Self {
        let is_square = lattice.0[0].period == lattice.0[1].period;
        // Where it begins along each axis, and the width of its lines, are each part of a period.
        let offset_bits = libm::log2(lattice.period());
        let mut oddness = SHIFT_COST + 2.0 * offset_bits;
        if lattice.gap() > 0.0 {
            oddness += offset_bits;
        }
        let [x, y] = &lattice.0;
        oddness += fraction_cost(x);
        if !is_square {
            oddness += OBLONG_COST + fraction_cost(y);
        }
        Self {
            lattice,
            evidence: lattice.evidence(outline),
            oddness,
            is_spanning: false,
            is_square,
        }
    }

    /// The bits saved over a pixel a tile.
    pub fn score(&self) -> f64 {
        self.evidence.bits - self.oddness
    }

    /// In the octaves of [`super::fit`]. The more lines have an edge, the less oddness matters.
    pub fn cost(&self) -> f64 {
        self.oddness / self.evidence.met.max(1.0) - libm::log2(self.lattice.period())
    }

    /// Whether most edges are on its lines, and its tiles have a credible shape.
    pub fn is_in_line(&self) -> bool {
        let [x, y] = self.lattice.0.map(|ruler| ruler.period);
        self.evidence.missed <= self.evidence.met / 2.0
            && self.evidence.met > 0.0
            && x.max(y) <= MOST_STRETCH * x.min(y)
            && (self.is_square || x.min(y) >= FINEST_SHIFTED_PERIOD)
    }
}

/// The grids that divide the whole picture.
pub fn spanning_guesses(outline: &Outline) -> Vec<Guess> {
    let counts = |axis: &Axis| {
        let most = (axis.extent / FINEST_PERIOD) as usize;
        TILE_COUNTS.filter(move |&tiles| tiles <= most)
    };
    let [x, y] = &outline.axes;
    // The longer side has the finer choice of counts.
    let longer = if x.extent > y.extent { x } else { y };
    let share = |tiles, axis: &Axis| (tiles as f64 * axis.extent / longer.extent).round() as usize;
    let mut sizes: Vec<_> =
        counts(longer).map(|tiles| [share(tiles, x), share(tiles, y)]).collect();
    let [across, down] = [x, y].map(|axis| {
        best_few(counts(axis), |&tiles| Ruler::spanning(axis.extent, tiles).evidence(axis).bits)
    });
    for &columns in &across {
        sizes.extend(down.iter().map(|&rows| [columns, rows]));
    }
    sizes.retain(|tiles| tiles.iter().all(|count| TILE_COUNTS.contains(count)));
    sizes.into_iter().map(|tiles| Guess::spanning(outline, tiles)).collect()
}

/// The grids that may begin anywhere. `hint` is a whole period to try as well.
pub fn shifted_guesses(outline: &Outline, hint: Option<f64>) -> Vec<Guess> {
    let mut periods: Vec<_> = WHOLE_PERIODS.map(f64::from).chain(hint).collect();
    for period in strongest_periods(outline) {
        // A sharp grid that never drifts from a whole period by half a pixel has that period.
        let drift = (period - period.round()).abs() * span(outline) / period;
        periods.push(if outline.is_sharp && drift < 0.5 { period.round() } else { period });
    }
    periods.sort_by(f64::total_cmp);
    periods.dedup();
    let mut lattices = Vec::new();
    for has_lines in [false, true] {
        let [across, down] = outline.axes.each_ref().map(|axis| -> Vec<_> {
            periods.iter().map(|&period| ruler(outline, axis, period, has_lines)).collect()
        });
        lattices.extend(across.iter().zip(&down).filter_map(|(&x, &y)| Some(Lattice([x?, y?]))));
        let best = |rulers: Vec<Option<Ruler>>, axis: &Axis| {
            best_few(rulers.into_iter().flatten(), |it| it.evidence(axis).bits - fraction_cost(it))
        };
        let down = best(down, &outline.axes[1]);
        for x in best(across, &outline.axes[0]) {
            let oblong = down
                .iter()
                .filter(|y| y.period != x.period && (y.gap - x.gap).abs() < THINNEST_LINE);
            lattices.extend(oblong.map(|&y| Lattice([x, y])));
        }
    }
    lattices.into_iter().map(|lattice| Guess::shifted(outline, lattice)).collect()
}

/// Lays lines of this period where the edges gather. `None` if no pairs of edges show a width.
fn ruler(outline: &Outline, axis: &Axis, period: f64, has_lines: bool) -> Option<Ruler> {
    let [falling, rising] = waves(axis, period);
    let middle = libm::atan2(falling.sin + rising.sin, falling.cos + rising.cos) / TAU * period;
    let gap = if has_lines { line_width(axis, period)? } else { 0.0 };
    if outline.is_sharp && period.fract() == 0.0 {
        let gap = gap.round();
        return Some(Ruler { origin: (middle - gap / 2.0).round(), period, gap });
    }
    Some(Ruler { origin: middle - gap / 2.0, period, gap })
}

/// The commonest distance between edges that are less than half a period apart. It goes by their
/// length, since notched or rounded corners add short edges inside the lines.
fn line_width(axis: &Axis, period: f64) -> Option<f64> {
    // For each whole number of pixels, the length of edge and its sum of widths.
    let mut tallies = vec![[0.0; 2]; period.min(axis.extent) as usize + 1];
    for (place, edge) in axis.edges.iter().enumerate() {
        for next in axis.edges[place + 1..].iter().take(EDGES_IN_A_LINE) {
            let width = next.at - edge.at;
            let shorter = if edge.length < next.length { edge } else { next };
            if (THINNEST_LINE..period / 2.0).contains(&width) && shorter.trust(period) == 1.0 {
                let [length, sum] = &mut tallies[width.round() as usize];
                *length += shorter.length;
                *sum += shorter.length * width;
            }
        }
    }
    let [length, sum] = tallies.into_iter().max_by(|one, other| one[0].total_cmp(&other[0]))?;
    if length > 0.0 { Some(sum / length) } else { None }
}

fn fraction_cost(ruler: &Ruler) -> f64 {
    if ruler.period.fract() == 0.0 { 0.0 } else { FRACTION_COST }
}

fn best_few<T>(all: impl IntoIterator<Item = T>, bits: impl Fn(&T) -> f64) -> Vec<T> {
    let mut scored: Vec<_> = all.into_iter().map(|one| (bits(&one), one)).collect();
    scored.sort_by(|one, other| other.0.total_cmp(&one.0));
    scored.into_iter().take(RULERS_PAIRED).map(|(_, one)| one).collect()
}

/// In pixels, from the first edge to the last.
fn span(outline: &Outline) -> f64 {
    let span = |axis: &Axis| Some(axis.edges.last()?.at - axis.edges.first()?.at);
    outline.axes.iter().filter_map(span).fold(0.0, f64::max)
}

/// The peaks of the edges' spectrum, favouring long periods over their harmonics.
fn strongest_periods(outline: &Outline) -> Vec<f64> {
    let span = span(outline);
    let strength = |cycles: f64| {
        let period = span / cycles;
        let waves = outline.axes.iter().flat_map(|axis| waves(axis, period));
        let height: f64 = waves.map(|wave| libm::hypot(wave.cos, wave.sin)).sum();
        height / outline.edges().map(|edge| weight(edge, period)).sum::<f64>()
    };
    let most_cycles = (span / FINEST_SHIFTED_PERIOD).min(MOST_CYCLES);
    let mut spectrum = Vec::new();
    let mut cycles = FEWEST_CYCLES;
    while cycles < most_cycles {
        spectrum.push(Frequency { cycles, strength: strength(cycles) });
        cycles += CYCLE_STEP;
    }
    let mut peaks = Vec::new();
    for three in spectrum.windows(3) {
        if three[1].strength >= three[0].strength.max(three[2].strength) {
            peaks.push(three[1]);
        }
    }
    let worth = |peak: &Frequency| peak.strength * peak.strength * libm::log2(span / peak.cycles);
    peaks.sort_by(|one, other| worth(other).total_cmp(&worth(one)));
    peaks.truncate(STRONGEST_PERIODS);
    // The top of each peak is that of a parabola through it and a point close on either side.
    let period_at_top = |Frequency { cycles, strength: middle }| {
        let [before, after] = [-CYCLE_STEP, CYCLE_STEP].map(|step| strength(cycles + step));
        span / (cycles + CYCLE_STEP * (after - before) / (4.0 * middle - 2.0 * (before + after)))
    };
    peaks.into_iter().map(period_at_top).filter(|period| (1.0..=span).contains(period)).collect()
}

/// How strongly the edges repeat so many times between the first and the last.
#[derive(Clone, Copy)]
struct Frequency {
    cycles: f64,
    strength: f64,
}

/// A sum of edges, each an arrow that turns once a period. It is long if they repeat at that
/// period, and then points to where in the period they are.
#[derive(Clone, Copy, Default)]
struct Wave {
    cos: f64,
    sin: f64,
}

/// For the falling edges and for the rising ones, which in a maze cancel out.
fn waves(axis: &Axis, period: f64) -> [Wave; 2] {
    let mut waves = [Wave::default(); 2];
    for edge in &axis.edges {
        let (sin, cos) = libm::sincos(TAU * edge.at / period);
        let wave = &mut waves[usize::from(edge.rising)];
        wave.cos += cos * weight(edge, period);
        wave.sin += sin * weight(edge, period);
    }
    waves
}

fn weight(edge: &Edge, period: f64) -> f64 {
    edge.trust(period) * edge.prominence
}
