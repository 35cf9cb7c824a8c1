//! The measure of fit: paints a reading back, and counts what it leaves of the picture unexplained.
//!
//! Costs are in octaves. A reading with tiles half as wide costs one more, because the finer a
//! grid is, the less it means that a picture fits it.

use super::layout::Layout;
use super::margin::Extent;
use super::meanings::Meanings;
use super::outline::Outline;
use super::paint::{Blend, paint_row};
use super::patches::{Band, Patches};
use super::retouch::Retouch;
use super::{Bitmap, Legend, Pixel};
use crate::game::{Grid, Heading, Tile};

/// Any partly painted tile. So an exact grid wins if it is up to 4.5 times finer; past that the
/// details are specks, not tiles.
const FLAW_COST: f64 = 2.2;
/// For each whole of [`Fit::unexplained`]. It sinks a grid that is wrong all over.
const UNEXPLAINED_COST: f64 = 40.0;
/// A grid that neither fills the picture nor ends at a border. Blocky walls fit one by chance.
const ADRIFT_COST: f64 = 1.7;
/// A maze has two tiles to each period of its grid.
const MAZE_COST: f64 = 1.0;
/// So that a retouched copy loses a tie with the picture itself.
const RETOUCH_COST: f64 = 0.3;
/// What the first marker of one tile earns. It outweighs a flaw, so a stray dab moves no grid.
const MARKER_CREDIT: f64 = 2.5;

/// The most that is unexplained by a reading worth keeping, by one that misses only noise, and by
/// one that no other placing of its grid could better.
const PLAUSIBLE: f64 = 0.08;
const EXACT: f64 = 0.04;
const PERFECT: f64 = 0.001;
/// An edge that is a pixel out is no flaw, but a grid that has none such is the better one.
const SHIFTED_WEIGHT: f64 = 0.03;
/// A pixel whose middle is this near to a line takes either colour, as rounding has it.
const TIE: f64 = 0.12;
/// Neighbours that differ by less than this have only noise between them.
const FAINTEST_BLEND: u8 = 16;
/// The share of a tile that is more than noise or a rounded corner.
const PARTLY_PAINTED: f64 = 0.05;
/// The share of a marker's tile that may be floor, as it is round a disc.
const AROUND_MARKER: f64 = 0.5;
/// How far a pixel may stray, as a share of the contrast around it. JPEG's ringing is less.
const NOISE: f64 = 0.45;
/// The share that is unexplained of a tile whose colour is only a blend of its neighbours'.
const BLEND_SHARE: f64 = 0.25;
/// Enough rows and columns to cross each tile of the largest level three times.
const LINES_COMPARED: usize = 768;

/// The picture or a retouched copy, as readings are measured against it.
#[derive(Clone, Copy)]
pub struct View<'a> {
    pub original: &'a Bitmap,
    pub picture: &'a Bitmap,
    pub outline: &'a Outline,
    pub legend: &'a Legend,
    pub retouch: Option<Retouch>,
}

#[derive(Default)]
pub struct Fit {
    pub cost: f64,
    /// The area that differs from the picture, over that of the tiles where colours change. Plain
    /// floor fits any grid, so it does not count.
    unexplained: f64,
    /// The partly painted tiles. One that lies outside the level is `None`.
    pub flaws: Vec<Option<Tile>>,
    /// How many are whole.
    pub markers: usize,
    /// In pixels.
    pub wall_area: f64,
    pub retouch: Option<Retouch>,
}

impl Fit {
    pub fn is_plausible(&self) -> bool {
        self.unexplained <= PLAUSIBLE
    }

    pub fn is_exact(&self) -> bool {
        self.flaws.is_empty() && self.unexplained <= EXACT
    }

    pub fn is_perfect(&self) -> bool {
        self.unexplained <= PERFECT
    }
}

/// Later markers add less, so that a few blocks of colour cannot outweigh all the walls.
pub fn marker_credit(markers: usize) -> f64 {
    MARKER_CREDIT * (markers as f64).sqrt()
}

/// The shares of a patch's pixels that are unlike those painted back.
#[derive(Clone, Copy, Default)]
struct Misses {
    wrong: f64,
    /// Right but for an edge that is a pixel out.
    shifted: f64,
}

impl View<'_> {
    /// Also gives the tiles of a retouched copy their colours in the original.
    pub fn measure(&self, layout: &mut Layout) -> Fit {
        if let Some(retouch) = self.retouch {
            layout.patches.colours = retouch.restore(self.original, &layout.patches, self.legend);
        }
        let colours = &layout.patches.colours;
        let meanings = Meanings::of(colours, self.legend);
        let mut fit = self.paint_back(layout, &meanings.marked());
        let walls = colours.iter().filter(|&(_, colour)| meanings.tones.is_wall(colour)).count();
        let [across, down] = layout.guess.lattice.0;
        fit.wall_area = walls as f64 * across.period * down.period;
        fit.markers = meanings.whole_markers();
        fit.cost += layout.guess.cost() - marker_credit(fit.markers);
        for (applies, cost) in [
            (layout.is_maze(), MAZE_COST),
            (layout.extent == Extent::Adrift, ADRIFT_COST),
            (self.retouch.is_some(), RETOUCH_COST),
        ] {
            if applies {
                fit.cost += cost;
            }
        }
        fit
    }

    /// `marked` has the level's tiles that hold a marker.
    fn paint_back(&self, layout: &Layout, marked: &Grid<bool>) -> Fit {
        let Outline { is_flat, is_sharp, step, .. } = *self.outline;
        let whole = &layout.whole;
        let contrasts = Grid::from_fn(whole.size(), |patch| whole.contrast_around(patch));
        // In a clean picture every pixel was meant.
        let tolerated_share = if is_flat && is_sharp { 0.0 } else { PARTLY_PAINTED };
        // A maze's lines end anywhere in a post, and grid lines are no part of the level.
        let lines_excused = if layout.is_maze() { 2 } else { 1 };
        let mut fit = Fit { retouch: self.retouch, ..Fit::default() };
        let mut worst: f64 = 0.0;
        for (patch, Misses { wrong, shifted }) in self.misses(layout, &contrasts).iter() {
            if !is_sharp && layout.guess.lattice.gap() == 0.0 && is_blend(whole, patch, step) {
                fit.unexplained += BLEND_SHARE;
            }
            if wrong + shifted == 0.0 || whole.lines_at(patch) >= lines_excused {
                continue;
            }
            let tile = layout.patches.tile_of(whole.column(patch), whole.row(patch));
            let is_round_marker = tile.is_some_and(|tile| marked[tile]) && wrong <= AROUND_MARKER;
            let is_caption = tile.is_none() && !is_flat;
            if is_round_marker || is_caption {
                continue;
            }
            fit.unexplained += wrong + SHIFTED_WEIGHT * shifted * layout.guess.lattice.period();
            if wrong > tolerated_share {
                worst = worst.max(wrong);
                fit.flaws.push(tile);
            }
        }
        // Each change of colour has a tile on either side.
        let changes = contrasts.iter().filter(|&(_, contrast)| contrast >= step).count() / 2;
        fit.unexplained /= changes.max(1) as f64;
        fit.cost =
            FLAW_COST * (worst / PARTLY_PAINTED).min(1.0) + UNEXPLAINED_COST * fit.unexplained;
        fit
    }

    fn misses(&self, layout: &Layout, contrasts: &Grid<u8>) -> Grid<Misses> {
        let whole = &layout.whole;
        let columns = Blend::across(&whole.columns, layout.filter, LINES_COMPARED);
        let slack = layout.guess.lattice.slack();
        let mut misses = Grid::filled(whole.size(), Misses::default());
        for row in &Blend::across(&whole.rows, layout.filter, LINES_COMPARED) {
            for (column, painted) in columns.iter().zip(paint_row(&whole.colours, &columns, row)) {
                let seen = self.picture.at(column.pixel, row.pixel);
                if seen == painted {
                    continue;
                }
                let patch = Tile::new(column.home, row.home);
                let tolerance = self.outline.step.max((NOISE * f64::from(contrasts[patch])) as u8);
                let is_within = |slack| {
                    distance_nearby(whole, [column.pixel, row.pixel], slack, seen) < tolerance
                };
                if seen.distance(painted) < tolerance || is_within(TIE) {
                    continue;
                }
                if is_within(slack) {
                    misses[patch].shifted += column.share * row.share;
                } else {
                    misses[patch].wrong += column.share * row.share;
                }
            }
        }
        misses
    }
}

/// From any mix of the patches within `slack` of a pixel. Scaling rounds an edge either way.
fn distance_nearby(whole: &Patches, [x, y]: [usize; 2], slack: f64, seen: Pixel) -> u8 {
    let sides = |bands: &[Band], pixel: usize| {
        [-slack, slack].map(|shift| Band::place_of(bands, pixel as f64 + 0.5 + shift))
    };
    let near = sides(&whole.rows, y)
        .map(|y| sides(&whole.columns, x).map(|x| whole.colours[Tile::new(x, y)]));
    let nearest_mix = std::array::from_fn(|channel| {
        let values = near.as_flattened().iter().map(|colour| colour.0[channel]);
        seen.0[channel].clamp(values.clone().min().unwrap_or(0), values.max().unwrap_or(0))
    });
    Pixel(nearest_mix).distance(seen)
}

/// Whether a patch is a step on the way between two neighbours, as it is when the grid is finer
/// than the smoothing between the true tiles.
fn is_blend(whole: &Patches, patch: Tile, step: u8) -> bool {
    let own = whole.colours[patch];
    let beside = |way| whole.size().beside(patch, way).map(|next| whole.colours[next]);
    [Heading::Right, Heading::Down].into_iter().any(|way| {
        let Some((before, after)) = beside(way.opposite()).zip(beside(way)) else { return false };
        let change = before.distance(after);
        let is_more_than_noise = change > FAINTEST_BLEND.max(step / 4);
        let is_well_between = own.distance(before).max(own.distance(after)) < change - change / 5;
        is_more_than_noise && is_well_between
    })
}
