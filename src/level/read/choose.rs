//! Chooses the grid to read a picture on, and says so when the choice is in doubt.

use super::guesses::{Guess, guesses};
use super::layout::{FoundGrid, Layout, Style};
use super::outline::Outline;
use super::trace::trace;
use super::{Colour, Picture, ReadError};
use crate::game::{Grid, Size};
use crate::level::warning::{Warning, counted, places};

/// The most tiles that are cut from a picture over all guesses, which bounds the time.
const TILE_BUDGET: f64 = 1.5e6;
const GUESS_BUDGET: usize = 48;
/// Another grid that scores within this many bits of the chosen one is worth a mention.
const CLOSE_CALL: f64 = 3.0;
/// A grid that fits exactly is preferred to one that nearly does, if it is at most this many
/// times finer. Past that the details are specks, not tiles.
const MOST_FINER: f64 = 4.5;
/// The tiles along the longer side when there is no grid to go by.
const BLANK_SIDE: f64 = 20.0;
const DRAWING_SIDE: f64 = 40.0;

/// The colour of each tile.
pub struct Tiling {
    pub colours: Grid<Colour>,
    pub grid: FoundGrid,
    pub doubt: Option<Warning>,
}

impl Tiling {
    pub fn a_pixel_a_tile(picture: &Picture) -> Self {
        let size = pixel_size(picture);
        let colours = Grid::from_fn(size, |tile| picture.at(tile.x.into(), tile.y.into()));
        Self { colours, grid: FoundGrid::PIXELS, doubt: None }
    }

    pub fn with_size(picture: &Picture, size: Size) -> Self {
        if size == pixel_size(picture) {
            return Self::a_pixel_a_tile(picture);
        }
        let outline = Outline::of(picture);
        let whole = Guess::spanning(&outline, [size.width.into(), size.height.into()]);
        let drawn = guesses(&outline, None).into_iter().filter(|guess| guess.score > 0.0);
        let fits = |layout: &Layout| layout.size() == size && is_exact(layout, &outline);
        match layouts(picture, &outline, drawn).find(fits) {
            Some(layout) => Self::on(picture, &layout, None),
            None => Self::traced(picture, size, whole.lattice.0.map(|ruler| ruler.period)),
        }
    }

    pub fn with_cell(picture: &Picture, cell: u32) -> Result<Self, ReadError> {
        let period = f64::from(cell.max(1)) / picture.reduction() as f64;
        if period >= 2.0 {
            let outline = Outline::of(picture);
            let near = |guess: &Guess| {
                guess.lattice.0.iter().all(|ruler| (ruler.period - period).abs() <= 0.5)
            };
            let mut drawn: Vec<_> =
                guesses(&outline, Some(period)).into_iter().filter(near).collect();
            drawn.sort_by_key(|guess| {
                !(guess.is_spanning && guess.lattice.period() == period && !guess.fit.is_ragged)
            });
            let playable = |layout: &Layout| layout.size().is_playable();
            if let Some(layout) = layouts(picture, &outline, drawn.into_iter()).find(playable) {
                return Ok(Self::on(picture, &layout, None));
            }
        }
        let tiles = |pixels: usize| (pixels as f64 / period).round() as u16;
        let size = Size::new(tiles(picture.width()), tiles(picture.height()));
        match cell {
            _ if cell == 0 || !size.is_playable() => Err(ReadError::BadCell { cell, size }),
            1 => Ok(Self::a_pixel_a_tile(picture)),
            _ => Ok(Self::traced(picture, size, [period; 2])),
        }
    }

    pub fn find(picture: &Picture) -> Result<Self, ReadError> {
        let outline = Outline::of(picture);
        let fits_as_is = pixel_size(picture).is_playable();
        let may_be_as_is = fits_as_is && outline.is_sharp;
        if outline.edges().next().is_none() {
            return Self::without_grid(picture, &outline, BLANK_SIDE);
        }
        let least = if may_be_as_is { 0.0 } else { -CLOSE_CALL };
        let guesses = guesses(&outline, None);
        let hopeful = guesses.iter().copied().take_while(|guess| guess.score > least);
        let mut found = layouts(picture, &outline, hopeful);
        let Some(mut best) = found.next() else {
            if may_be_as_is {
                return Ok(Self::a_pixel_a_tile(picture));
            }
            return Self::without_grid(picture, &outline, DRAWING_SIDE);
        };
        if !best.size().is_playable() {
            return Err(ReadError::TooFine(best.size()));
        }
        let finest = best.period() / MOST_FINER;
        let is_sound = |layout: &Layout| {
            is_exact(layout, &outline) && layout.size().is_playable() && layout.period() >= finest
        };
        if !is_exact(&best, &outline) {
            match found.by_ref().find(is_sound) {
                Some(exact) => best = exact,
                None if may_be_as_is && finest <= 1.0 => return Ok(Self::a_pixel_a_tile(picture)),
                None => return Ok(Self::on(picture, &best, Some(lost_detail(&best)))),
            }
        }
        if best.is_adrift {
            // Walls that are all two tiles wide, a tile in from the side, look like a coarser
            // grid on a canvas. A whole picture is the likelier story.
            let is_whole = |guess: &Guess| guess.is_spanning && !guess.fit.is_ragged;
            let whole = guesses.iter().copied().filter(is_whole);
            if let Some(whole) = layouts(picture, &outline, whole).take(1).find(is_sound) {
                let is_close = best.guess.score - whole.guess.score < 16.0;
                let doubt = (!is_close).then(|| other_reading(picture, &best));
                return Ok(Self::on(picture, &whole, doubt));
            }
        }
        let close = guesses.iter().copied().filter(|guess| {
            (best.guess.score - CLOSE_CALL..=best.guess.score).contains(&guess.score)
                && !divides(guess.lattice.period(), best.period())
        });
        let rival = layouts(picture, &outline, close)
            .find(|layout| is_sound(layout) && layout.size() != best.size());
        let doubt = match (rival, best.style) {
            (Some(rival), _) => Some(other_reading(picture, &rival)),
            (None, _) if may_be_as_is && best.guess.score < CLOSE_CALL => {
                Some(Warning::general("the grid is a guess; if a pixel is a tile, add --cell 1"))
            }
            (None, _) if best.guess.score < 0.0 => Some(Warning::general(
                "the grid is a guess; if it is wrong, add --tiles WxH or --cell PIXELS",
            )),
            (None, Style::Maze { line }) if (best.period() - 3.0 * line).abs() < 0.1 => {
                let cell = (line * picture.reduction() as f64).round();
                Some(Warning::general(format!(
                    "read as a maze; to keep its passages two tiles wide, add --cell {cell}"
                )))
            }
            (None, _) => None,
        };
        Ok(Self::on(picture, &best, doubt))
    }

    fn without_grid(picture: &Picture, outline: &Outline, side: f64) -> Result<Self, ReadError> {
        let pixels = pixel_size(picture);
        let doubt = |size: Size| {
            Some(Warning::general(format!(
                "no grid found, so read as {size} tiles; choose the size with --tiles WxH or --cell PIXELS"
            )))
        };
        if pixels.is_playable() && side == BLANK_SIDE
            || pixels.width.min(pixels.height) < Size::MIN_SIDE
        {
            return Ok(Self { doubt: doubt(pixels), ..Self::a_pixel_a_tile(picture) });
        }
        let extents = outline.axes.each_ref().map(|axis| axis.extent);
        let period = extents[0].max(extents[1]) / side;
        let has_hairline_border =
            outline.axes.iter().zip(extents.iter().rev()).all(|(axis, across)| {
                axis.edges.first().is_some_and(|edge| edge.at == 1.0 && edge.length > across / 3.0)
            });
        let is_dense = outline.total_length() * period > 2.0 * extents[0] * extents[1];
        if outline.is_flat && !pixels.is_playable() && (has_hairline_border || is_dense) {
            return Err(ReadError::TooFine(pixels));
        }
        let [width, height] =
            extents.map(|extent| ((extent / period).round() as u16).max(Size::MIN_SIDE));
        let size = Size::new(width, height);
        let periods = [extents[0] / f64::from(width), extents[1] / f64::from(height)];
        Ok(Self { doubt: doubt(size), ..Self::traced(picture, size, periods) })
    }

    fn on(picture: &Picture, layout: &Layout, doubt: Option<Warning>) -> Self {
        Self { colours: layout.patches.colours.clone(), grid: layout.found_grid(picture), doubt }
    }

    fn traced(picture: &Picture, size: Size, period: [f64; 2]) -> Self {
        let in_file = period.map(|period| period * picture.reduction() as f64);
        let grid = FoundGrid { style: Style::Traced, period: in_file, corner: [0.0; 2] };
        Self { colours: trace(picture, size, period), grid, doubt: None }
    }
}

fn pixel_size(picture: &Picture) -> Size {
    Size::new(picture.width() as u16, picture.height() as u16)
}

/// The guesses that the pixels bear out, in order, until the budget is spent.
fn layouts(
    picture: &Picture,
    outline: &Outline,
    guesses: impl Iterator<Item = Guess>,
) -> impl Iterator<Item = Layout> {
    let mut budget = TILE_BUDGET;
    let affordable = move |guess: &Guess| {
        let per_period = if guess.lattice.gap() == 0.0 { 1.0 } else { 4.0 };
        let periods = (picture.width() * picture.height()) as f64 / guess.lattice.period().powi(2);
        let can_pay = per_period * periods <= budget;
        budget -= if can_pay { per_period * periods } else { 0.0 };
        can_pay
    };
    guesses
        .filter(affordable)
        .take(GUESS_BUDGET)
        .filter_map(|guess| Layout::of(picture, outline, guess))
}

/// Whether the tiles account for everything in the picture but noise.
fn is_exact(layout: &Layout, outline: &Outline) -> bool {
    let fit = layout.guess.fit;
    layout.mixed.is_empty()
        && if outline.is_flat { !fit.is_ragged } else { fit.missed <= 0.2 * fit.met }
}

fn divides(part: f64, whole: f64) -> bool {
    let times = whole / part;
    (times - times.round()).abs() < 0.01
}

fn other_reading(picture: &Picture, other: &Layout) -> Warning {
    let size = other.size();
    let grid = other.found_grid(picture);
    Warning::general(format!("the grid is a guess; for {grid}, add --tiles {size}"))
}

fn lost_detail(layout: &Layout) -> Warning {
    let remedy = "if the grid is wrong, add --tiles WxH or --cell PIXELS";
    let message = match &layout.mixed[..] {
        [] => format!("some detail is smaller than a tile and was left out; {remedy}"),
        tiles => format!(
            "{} at {}; {remedy}",
            counted(tiles.len(), "partly painted tile"),
            places(tiles)
        ),
    };
    Warning { message, tiles: layout.mixed.clone() }
}
