//! Chooses among the grids that a picture bears out, and says so when the choice is in doubt.

use super::guesses::{Guess, guesses};
use super::layout::{GridStyle, Layout};
use super::margin::Extent;
use super::meanings::Meanings;
use super::outline::Outline;
use super::{Bitmap, Legend};
use crate::game::Size;
use crate::level::warning::{Warning, WarningCode, places};
use crate::text::t;

/// The most tiles that one look through the guesses may cut from a picture. It bounds the time.
const TILE_BUDGET: f64 = 1.2e6;
const GUESS_BUDGET: usize = 48;
/// Another grid that scores within this many bits of the chosen one is worth a mention.
const CLOSE_CALL: f64 = 3.0;
/// A score that chance seldom reaches.
pub const LIKELY: f64 = 12.0;
/// A score that chance and noise do not reach.
const CONVINCING: f64 = 24.0;
/// The bits saved by a marker that is one tile, and so needs no describing as a block of paint.
const MARKER_BITS: f64 = 32.0;
/// A grid that fits exactly is preferred to one that nearly does, if it is at most this many
/// times finer. Past that the details are specks, not tiles.
const MOST_FINER: f64 = 4.5;

#[derive(Default)]
pub struct Decision {
    /// `None` if a pixel is a tile, or there is no grid.
    pub layout: Option<Layout>,
    pub doubt: Option<Warning>,
}

pub struct Chooser<'a> {
    picture: &'a Bitmap,
    legend: &'a Legend,
    pub outline: Outline,
    guesses: Vec<Guess>,
}

impl<'a> Chooser<'a> {
    /// `hint` is a period to try besides those that the picture suggests.
    pub fn new(picture: &'a Bitmap, legend: &'a Legend, hint: Option<f64>) -> Self {
        let outline = Outline::of(picture, legend);
        let guesses = if outline.is_blank() { Vec::new() } else { guesses(&outline, hint) };
        Self { picture, legend, outline, guesses }
    }

    /// The picture's own grid, if it has one with this many tiles.
    pub fn with_size(&self, size: Size) -> Option<Layout> {
        let mut layouts = self.layouts(|guess| guess.score > -CLOSE_CALL);
        layouts.find(|layout| layout.size() == size && self.is_exact(layout))
    }

    /// The picture's own grid, if it has one with this period.
    pub fn with_period(&self, period: f64) -> Option<Layout> {
        let is_within = |guess: &Guess, pixels| {
            guess.lattice.0.iter().all(|ruler| (ruler.period - period).abs() <= pixels)
        };
        let exact = self.layouts(|guess| guess.is_spanning && is_within(guess, 0.0));
        let mut layouts = exact
            .filter(|layout| self.is_exact(layout))
            .chain(self.layouts(|guess| is_within(guess, 0.5)));
        layouts.find(|layout| layout.size().is_playable())
    }

    /// A drawn grid that is not playable is too large.
    pub fn best(&self) -> Decision {
        let may_be_pixels = self.may_be_pixels();
        let is_hopeful = |guess: &Guess| match guess.score {
            score if !self.outline.is_flat && guess.lattice.period() < 3.0 => score > CONVINCING,
            score => score > if may_be_pixels { 0.0 } else { -CLOSE_CALL },
        };
        let mut found = self.layouts(is_hopeful).filter(|layout| {
            layout.size().is_playable()
                || self.outline.is_flat && layout.guess.score > CONVINCING && self.is_exact(layout)
        });
        let Some(first) = found.next() else { return Decision::default() };
        let mut best = self.with_markers_counted(first);
        if !self.is_exact(&best) {
            match found.find(|other| self.mends(other, &best)) {
                Some(exact) => best = exact,
                None if self.pixels_mend(&best) => return Decision::default(),
                None => return Decision { doubt: Some(lost_detail(&best)), layout: Some(best) },
            }
        }
        if may_be_pixels && best.period() < 2.0 {
            // Regular patterns of single pixels fit such a grid by accident.
            let doubt = best.guess.is_square.then(|| best.suggestion(self.picture));
            return Decision { layout: None, doubt };
        }
        if let Some(plainer) = self.plainer_than(&best) {
            let is_in_doubt = best.guess.is_square
                && best.guess.score - plainer.guess.score > 2.0 * CLOSE_CALL
                && !plainer.patches.has_border();
            let doubt = is_in_doubt.then(|| best.suggestion(self.picture));
            return Decision { layout: Some(plainer), doubt };
        }
        Decision { doubt: self.doubt_about(&best), layout: Some(best) }
    }

    pub fn may_be_pixels(&self) -> bool {
        self.picture.size().is_playable() && self.outline.is_sharp && !self.outline.is_blank()
    }

    /// Edges alone say little of a tile's shape, so the grids that join a few tiles are weighed too.
    fn with_markers_counted(&self, first: Layout) -> Layout {
        let Size { width, height } = first.size();
        let parts =
            |tiles: u16| (1..=4).filter(move |&n| tiles.is_multiple_of(n)).map(move |n| tiles / n);
        let sizes = parts(width).flat_map(|x| parts(height).map(move |y| [x, y].map(usize::from)));
        let may_join = first.guess.is_spanning && first.extent == Extent::Whole;
        let guesses = sizes.skip(1).map(|tiles| Guess::spanning(&self.outline, tiles));
        let missed = first.guess.fit.missed;
        let guesses = guesses.filter(|guess| may_join && guess.fit.missed < missed + 1.0);
        let layouts =
            guesses.filter_map(|g| Layout::of(self.picture, self.legend, &self.outline, g));
        let rivals = layouts.filter(|other| other.markers > 0 && self.is_exact(other));
        rivals.fold(first, |best, other| if worth(&other) > worth(&best) { other } else { best })
    }

    /// Whether `other` explains what `rough` leaves out. Noise is no reason to change the grid.
    fn mends(&self, other: &Layout, rough: &Layout) -> bool {
        let helps = if other.size() == rough.size() {
            rough.mixed.is_empty()
        } else {
            self.loses_detail(rough)
        };
        helps && self.could_replace(other, rough)
    }

    fn pixels_mend(&self, rough: &Layout) -> bool {
        let is_weak = rough.period() <= MOST_FINER || rough.guess.score < LIKELY;
        self.may_be_pixels()
            && self.loses_detail(rough)
            && (is_weak && rough.markers == 0
                || Meanings::of(&self.picture.to_grid(), self.legend).whole_markers() > 0)
    }

    fn loses_detail(&self, rough: &Layout) -> bool {
        self.outline.is_flat || !rough.mixed.is_empty()
    }

    /// Walls that are all two tiles wide can look like a coarser grid on a canvas, or a stretched
    /// one. Square tiles that fill the picture are the likelier story.
    fn plainer_than(&self, best: &Layout) -> Option<Layout> {
        let [x, y] = best.guess.lattice.0.map(|ruler| ruler.period);
        let is_adrift = best.extent == Extent::Adrift && best.style != GridStyle::Ruled;
        let is_finer = |guess: &Guess| {
            let period = guess.lattice.period();
            let is_like =
                guess.is_spanning || guess.lattice.gap().min(best.guess.lattice.gap()) > 0.0;
            let fits_both = divides(period, x) && divides(period, y);
            let is_unstretched = !best.guess.is_square && divides(x.min(y), period);
            guess.is_square && is_like && fits_both && (is_adrift || is_unstretched)
        };
        let mut layouts = self.layouts(is_finer);
        layouts.find(|layout| layout.extent == Extent::Whole && self.could_replace(layout, best))
    }

    fn doubt_about(&self, best: &Layout) -> Option<Warning> {
        let score = best.guess.score;
        let least_score = match best.extent {
            _ if !best.guess.is_square && best.markers == 0 => CONVINCING,
            Extent::Adrift => LIKELY,
            Extent::Whole | Extent::Framed => 0.0,
        };
        // The edges alone much prefer a coarser grid of drawn lines, or this one placed otherwise.
        let (top, ratio) = (self.guesses[0], self.guesses[0].lattice.period() / best.period());
        let is_outscored = top.score > score + CONVINCING
            && (best.style == GridStyle::Ruled && ratio > 1.5
                || top.lattice.gap() == 0.0 && (0.8..1.2).contains(&ratio));
        let is_close = |guess: &Guess| {
            (score - CLOSE_CALL..=score).contains(&guess.score)
                && !divides(guess.lattice.period(), best.period())
        };
        let is_rival =
            |other: &Layout| other.size() != best.size() && self.could_replace(other, best);
        let message = match (self.layouts(is_close).find(is_rival), best.style) {
            (Some(rival), _) => return Some(rival.suggestion(self.picture)),
            _ if self.may_be_pixels() && score < CLOSE_CALL => t!("picture.guess.pixels"),
            _ if score < least_score || is_outscored => t!("picture.guess"),
            (_, GridStyle::Maze { line }) if (best.period() - 3.0 * line).abs() < 0.1 => {
                let cell = (line * self.picture.reduction() as f64).round();
                t!("picture.guess.maze", cell = cell as u32)
            }
            _ => return None,
        };
        Some(Warning::general(WarningCode::DoubtfulGrid, message))
    }

    /// The wanted guesses that the pixels bear out, the best first, until the budget is spent.
    fn layouts(&self, is_wanted: impl Fn(&Guess) -> bool) -> impl Iterator<Item = Layout> {
        let mut budget = TILE_BUDGET;
        let pay = move |guess: &&Guess| {
            let [x, y] = guess.lattice.0.map(|ruler| ruler.period);
            let patches_a_tile = if guess.lattice.gap() == 0.0 { 1.0 } else { 4.0 };
            let cost = patches_a_tile * self.picture.pixels().len() as f64 / (x * y);
            let can_pay = cost <= budget;
            budget -= if can_pay { cost } else { 0.0 };
            can_pay
        };
        let wanted = self.guesses.iter().filter(move |guess| is_wanted(guess));
        let tried = wanted.filter(pay).take(GUESS_BUDGET);
        tried.filter_map(|&guess| Layout::of(self.picture, self.legend, &self.outline, guess))
    }

    /// Whether the tiles account for everything in the picture but noise.
    fn is_exact(&self, layout: &Layout) -> bool {
        let fit = layout.guess.fit;
        let fits = if self.outline.is_flat {
            !fit.is_ragged || fit.missed_length < self.harmless_length(layout)
        } else {
            fit.missed_length <= self.outline.total_length() / 4.0
        };
        fits && layout.mixed.is_empty()
    }

    /// The pixels of edge that may be off the grid in a clean picture: round markers have edges
    /// inside their tiles, and a maze's thin lines can end anywhere in a post.
    fn harmless_length(&self, layout: &Layout) -> f64 {
        let period = layout.period();
        match layout.style {
            _ if period <= MOST_FINER => 0.0,
            GridStyle::Maze { line } if 4.0 * line < period => self.outline.total_length() / 10.0,
            _ => 6.0 * period * layout.markers as f64,
        }
    }

    fn could_replace(&self, other: &Layout, best: &Layout) -> bool {
        other.size().is_playable()
            && other.period() * MOST_FINER >= best.period()
            && other.markers >= best.markers
            && self.is_exact(other)
    }
}

fn worth(layout: &Layout) -> f64 {
    layout.guess.score + MARKER_BITS * layout.markers as f64
}

fn divides(part: f64, whole: f64) -> bool {
    let times = whole / part;
    (times / times.round() - 1.0).abs() < 0.006
}

fn lost_detail(layout: &Layout) -> Warning {
    let message = match &layout.mixed[..] {
        [] => t!("picture.lost-detail"),
        tiles => t!("picture.partly-painted", n = tiles.len(), places = places(tiles)),
    };
    Warning { code: WarningCode::LostDetail, message, tiles: layout.mixed.clone() }
}
