//! Tries each guessed grid on the picture, and ranks the readings by their fit.

use super::fit::{Fit, View, marker_credit};
use super::guesses::{Guess, shifted_guesses, spanning_guesses};
use super::layout::Layout;
use super::outline::Outline;
use super::retouch::Retouch;
use super::{Bitmap, Legend};
use crate::game::Size;

/// The most guesses, and tiles in all, that are tried in one look. They bound the time.
const MOST_GUESSES: usize = 24;
const MOST_TILES: f64 = 5e5;
/// A larger picture is not worth the time and memory of a retouched copy.
const MOST_RETOUCHED_PIXELS: usize = 2048 * 2048;
/// Readings whose costs are this near are a close call.
pub const CLOSE: f64 = 0.6;
/// Two readings whose walls differ by less than this share of their area have the same walls.
const SAME_WALLS: f64 = 0.05;
/// Bits of evidence in the edges: the least worth trying, and more than chance ever gives.
const FAINT_EVIDENCE: f64 = -3.0;
const CERTAIN_EVIDENCE: f64 = 24.0;
/// Regular patterns of single pixels fit a grid finer than this by accident.
const ACCIDENTAL_PERIOD: f64 = 2.0;

/// What the options say of the grid.
#[derive(Clone, Copy, PartialEq)]
pub enum Wanted {
    Any,
    Size(Size),
    /// In pixels a tile, with the size that this makes of the whole picture.
    Period(f64, Size),
}

/// One way to read a picture.
pub struct Candidate {
    pub layout: Layout,
    pub fit: Fit,
    /// It goes against the plain look of the picture, and no marker bears it out. So it is
    /// offered, but not played unasked.
    pub is_unproven: bool,
}

struct Chooser {
    wanted: Wanted,
    /// The cheapest first.
    found: Vec<Candidate>,
    /// A pixel a tile explains the picture.
    fits_pixels: bool,
}

/// The plausible readings, the best first.
pub fn rank(
    picture: &Bitmap,
    outline: &Outline,
    legend: &Legend,
    wanted: Wanted,
) -> Vec<Candidate> {
    let mut chooser = Chooser { wanted, found: Vec::new(), fits_pixels: false };
    let view = View { original: picture, picture, outline, legend, retouch: None };
    let may_be_pixels = picture.is_small() || (outline.is_sharp && !outline.is_blank());
    if wanted == Wanted::Any && may_be_pixels && picture.size().is_playable() {
        let mut layout = Layout::of_pixels(picture, outline);
        let fit = view.measure(&mut layout);
        chooser.fits_pixels = fit.is_exact();
        chooser.found.push(Candidate { layout, fit, is_unproven: false });
        // In a larger picture with noise, a lone pixel may have a marker's hue by chance.
        if chooser.is_settled() && (picture.is_small() || outline.is_flat) {
            return chooser.found;
        }
    }
    chooser.look_at(view);
    for retouch in [Retouch::Linear, Retouch::Undecorated] {
        let may_help = match retouch {
            Retouch::Linear => !outline.is_sharp && !chooser.best_is(Fit::is_perfect),
            Retouch::Undecorated => !picture.is_small() && !chooser.is_settled(),
        };
        if may_help && picture.pixels().len() <= MOST_RETOUCHED_PIXELS {
            let picture = &retouch.apply(picture);
            let outline = &Outline::of(picture, legend);
            chooser.look_at(View { picture, outline, retouch: Some(retouch), ..view });
        }
    }
    chooser.found
}

impl Chooser {
    fn best_is(&self, test: impl Fn(&Fit) -> bool) -> bool {
        self.found.first().is_some_and(|best| test(&best.fit))
    }

    /// Whether the best reading explains everything, and a marker or an option gives its scale.
    fn is_settled(&self) -> bool {
        self.best_is(|fit| fit.is_exact() && (fit.markers > 0 || self.wanted != Wanted::Any))
    }

    fn look_at(&mut self, view: View) {
        let View { picture, outline, .. } = view;
        // Smoothing can hide the edges of a grid that the options vouch for.
        if let Wanted::Size(size) | Wanted::Period(_, size) = self.wanted
            && size.is_playable()
            && size.width <= picture.size().width
            && size.height <= picture.size().height
            && !outline.is_sharp
        {
            let tiles = [size.width, size.height].map(usize::from);
            self.try_guess(view, Guess::spanning(outline, tiles));
        }
        self.try_likeliest(view, spanning_guesses(outline));
        if self.is_settled() && self.best_is(Fit::is_perfect) {
            return;
        }
        match self.wanted {
            Wanted::Any if picture.is_small() => {}
            Wanted::Period(period, _) => {
                self.try_likeliest(view, shifted_guesses(outline, Some(period)))
            }
            _ => self.try_likeliest(view, shifted_guesses(outline, None)),
        }
    }

    fn try_likeliest(&mut self, view: View, mut guesses: Vec<Guess>) {
        guesses.retain(Guess::is_in_line);
        let least_score = if self.fits_pixels { 0.0 } else { FAINT_EVIDENCE };
        guesses.retain(|guess| match self.wanted {
            Wanted::Period(period, _) => guess.lattice.has_period(period),
            _ => guess.score() > least_score,
        });
        guesses.sort_by(|one, other| other.score().total_cmp(&one.score()));
        let mut tiles_left = MOST_TILES;
        for guess in guesses.into_iter().take(MOST_GUESSES) {
            let tiles = view.picture.pixels().len() as f64 / guess.lattice.patch_area();
            if tiles <= tiles_left && !self.cannot_compete(&guess) {
                tiles_left -= tiles;
                self.try_guess(view, guess);
            }
        }
    }

    fn try_guess(&mut self, view: View, guess: Guess) {
        let Some(mut layout) = Layout::of(view.picture, view.outline, guess) else { return };
        let is_playable = layout.size().is_playable();
        let is_wanted = match self.wanted {
            Wanted::Size(size) => layout.size() == size,
            Wanted::Period(..) => is_playable,
            Wanted::Any if is_playable => true,
            // A clean picture with too many tiles is told so, and not traced.
            Wanted::Any => {
                view.outline.is_flat && guess.score() > CERTAIN_EVIDENCE && self.found.is_empty()
            }
        };
        if !is_wanted {
            return;
        }
        let fit = view.measure(&mut layout);
        let must_be_exact = !is_playable || view.picture.is_small();
        if !fit.is_plausible() || (must_be_exact && !fit.is_exact()) {
            return;
        }
        let overrules_pixels = if view.picture.is_small() {
            self.fits_pixels || !fit.is_perfect()
        } else {
            self.fits_pixels && guess.lattice.period() < ACCIDENTAL_PERIOD
        };
        // Retouching can rub out pale walls along with the decoration.
        let is_only_coarser = |plain: &Candidate| {
            (plain.fit.wall_area - fit.wall_area).abs() <= SAME_WALLS * fit.wall_area
                && plain.layout.size().area() > 2 * layout.size().area()
        };
        let may_have_lost_walls = view.retouch == Some(Retouch::Undecorated)
            && self.best_proven().is_some_and(|plain| !is_only_coarser(plain));
        let is_unproven = fit.markers == 0 && (overrules_pixels || may_have_lost_walls);
        let place = self.found.partition_point(|other| other.fit.cost <= fit.cost);
        self.found.insert(place, Candidate { layout, fit, is_unproven });
    }

    fn best_proven(&self) -> Option<&Candidate> {
        self.found.iter().find(|candidate| !candidate.is_unproven)
    }

    /// Whether a grid could not come close to the best reading, even if it fitted exactly. One
    /// that is finer than an exact one shows no more markers.
    fn cannot_compete(&self, guess: &Guess) -> bool {
        let Some(Candidate { layout, fit, .. }) = self.best_proven() else { return false };
        let is_finer = fit.is_exact() && guess.cost() > layout.guess.cost();
        is_finer && guess.cost() - marker_credit(fit.markers) > fit.cost + CLOSE
    }
}
