//! Tries a guessed lattice on the pixels, and works out what its lines are: nothing, grid lines
//! to leave out, or the thin walls of a maze.

use std::fmt;

use super::canvas::{Trim, trim};
use super::guesses::Guess;
use super::lattice::Ruler;
use super::outline::{Axis, Outline};
use super::patchwork::{Band, Frame, Patchwork};
use super::{Colour, Picture};
use crate::game::{Heading, Size, Tile};

/// A maze has at least this many columns and rows, counting its walls.
const SMALLEST_MAZE: u16 = 7;

#[derive(Clone, Copy, Debug, PartialEq)]
pub enum Style {
    Plain,
    /// With grid lines between the tiles.
    Ruled,
    /// Both the lines, this many pixels wide, and the spaces between them are tiles.
    Maze {
        line: f64,
    },
    /// No grid was drawn: the tiles were laid over the picture.
    Traced,
}

/// The grid that a picture was read on, in the file's pixels.
#[derive(Clone, Copy, Debug, PartialEq)]
pub struct FoundGrid {
    pub(super) style: Style,
    pub(super) period: [f64; 2],
    pub(super) corner: [f64; 2],
}

impl FoundGrid {
    pub(super) const PIXELS: Self =
        Self { style: Style::Plain, period: [1.0; 2], corner: [0.0; 2] };
}

impl fmt::Display for FoundGrid {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let tenths = |pixels: f64| (pixels * 10.0).round() / 10.0;
        let [x, y] = self.period.map(tenths);
        match self.style {
            Style::Maze { line } => {
                write!(f, "a maze, {} and {} pixels a tile in turn", tenths(line), tenths(x - line))
            }
            _ if [x, y] == [1.0; 2] => write!(f, "a pixel a tile"),
            _ if (x - y).abs() < 0.15 => write!(f, "{x} pixels a tile"),
            _ => write!(f, "{x}x{y} pixels a tile"),
        }?;
        match self.style {
            Style::Ruled => write!(f, ", with grid lines"),
            Style::Traced => write!(f, ", traced"),
            Style::Plain | Style::Maze { .. } => Ok(()),
        }?;
        match self.corner.map(f64::round) {
            [0.0, 0.0] => Ok(()),
            [left, top] => write!(f, ", from {left},{top}"),
        }
    }
}

#[derive(Clone, Debug)]
pub struct Layout {
    pub guess: Guess,
    pub style: Style,
    pub patches: Patchwork,
    /// The tiles that hold more than one colour.
    pub mixed: Vec<Tile>,
    /// The grid does not fill the picture, and nothing shows where the level ends.
    pub is_adrift: bool,
}

impl Layout {
    /// `None` if the pixels do not bear the guess out.
    pub fn of(picture: &Picture, outline: &Outline, guess: Guess) -> Option<Self> {
        let [columns, rows] = [0, 1].map(|axis| bands(guess.lattice.0[axis], &outline.axes[axis]));
        if columns.len().min(rows.len()) < usize::from(Size::MIN_SIDE) {
            return None;
        }
        let whole = Patchwork::cut(picture, columns, rows);
        let (style, patches) = if guess.lattice.gap() == 0.0 {
            // A drawing in thin strokes can fit a lattice and yet leave no mark on its tiles.
            (whole.boundary_length() >= outline.total_length() / 2.0).then_some(())?;
            (Style::Plain, whole)
        } else if let Some(maze) = as_maze(&whole) {
            (Style::Maze { line: guess.lattice.gap() }, maze)
        } else {
            (Style::Ruled, as_ruled(&whole, outline, &guess)?)
        };
        let (patches, is_adrift) = match style {
            Style::Maze { .. } => (patches, false),
            _ => match trim(&patches, false) {
                Trim::Nothing => (patches, false),
                Trim::ToContent(content) => (content, false),
                Trim::ToCanvas(content) => (content, true),
            },
        };
        let size = patches.size();
        (size.width.min(size.height) >= Size::MIN_SIDE).then_some(())?;
        let mixed = patches.mixed_tiles(picture);
        (mixed.len() <= size.area() / 25 + 1).then_some(())?;
        Some(Self { guess, style, patches, mixed, is_adrift })
    }

    pub fn size(&self) -> Size {
        self.patches.size()
    }

    pub fn period(&self) -> f64 {
        self.guess.lattice.period()
    }

    pub fn found_grid(&self, picture: &Picture) -> FoundGrid {
        let scale = picture.reduction() as f64;
        let (style, line) = match self.style {
            Style::Maze { line } => (Style::Maze { line: line * scale }, 0.0),
            other => (other, self.guess.lattice.gap()),
        };
        let corner = [self.patches.columns[0], self.patches.rows[0]];
        FoundGrid {
            style,
            period: self.guess.lattice.0.map(|ruler| ruler.period * scale),
            corner: corner.map(|band| (band.start - line).max(0.0) * scale),
        }
    }
}

/// The lines and the spaces between them, as far as the picture shows more than a sliver.
fn bands(ruler: Ruler, axis: &Axis) -> Vec<Band> {
    let Ruler { origin, period, gap } = ruler;
    let band = |from: f64, width: f64, is_line| {
        let (start, end) = (from.max(0.0), (from + width).min(axis.extent));
        let visible = (end - start + 0.5) / width;
        (end - start >= (width / 4.0).clamp(0.45, 2.5)).then_some(Band {
            start,
            end,
            is_line,
            visible,
        })
    };
    let first = origin.rem_euclid(period) - period;
    let lines = (0..).map(|line| first + f64::from(line) * period);
    lines
        .take_while(|&line| line < axis.extent)
        .flat_map(|line| [band(line, gap, true), band(line + gap, period - gap, false)])
        .flatten()
        .collect()
}

/// In a maze the cells are all one tone and the posts the other, and what lies between two
/// cells is sometimes one and sometimes the other.
fn as_maze(whole: &Patchwork) -> Option<Patchwork> {
    let patches = match trim(whole, true) {
        Trim::ToContent(content) | Trim::ToCanvas(content) => content,
        Trim::Nothing => whole.clone(),
    };
    let size = patches.size();
    (size.width.min(size.height) >= SMALLEST_MAZE).then_some(())?;
    let on_lines = |lines: usize| -> Vec<_> {
        let count = |tile| {
            usize::from(patches.column(tile).is_line) + usize::from(patches.row(tile).is_line)
        };
        let inner = size.tiles().filter(|&tile| !super::is_on_rim(size, tile));
        inner.filter(|&tile| count(tile) == lines).map(|tile| patches.colours[tile]).collect()
    };
    let [mut cells, between, mut posts] = [0, 1, 2].map(on_lines);
    let (cell, post) = (Colour::median(&mut cells), Colour::median(&mut posts));
    let like_posts = |colours: &[Colour]| {
        let plain = colours
            .iter()
            .filter(|colour| colour.marker() == cell.marker() || colour.marker() == post.marker());
        plain.filter(|colour| colour.progress(cell, post) > 0.45).count() as f64
            / colours.len() as f64
    };
    let is_maze = cell.distance(post) > 16
        && like_posts(&cells) < 0.05
        && like_posts(&posts) > 0.8
        && (0.2..0.8).contains(&like_posts(&between));
    (is_maze && uneven_share(&patches, cell.distance(post)) > 0.05).then_some(patches)
}

/// Grid lines are thin, and each looks the same all along.
fn as_ruled(whole: &Patchwork, outline: &Outline, guess: &Guess) -> Option<Patchwork> {
    let (period, gap) = (guess.lattice.period(), guess.lattice.gap());
    (gap <= (period / 6.5).max((period / 3.8).min(3.4))).then_some(())?;
    let drawn = whole.cropped(&drawn_part(whole, outline, period));
    (drawn.size().width.min(drawn.size().height) >= SMALLEST_MAZE).then_some(())?;
    (uneven_share(&drawn, whole.contrast()) < 0.02).then_some(())?;
    let [x, y] = &outline.axes;
    let is_ruled_all_over = |axis: &Axis, across: &[Band]| {
        let reach = across[across.len() - 1].end - across[0].start;
        let lines = (axis.edges.last()?.at - axis.edges.first()?.at) / period;
        let length: f64 = axis.edges.iter().map(|edge| edge.length).sum();
        (length > 1.5 * lines * reach).then_some(())
    };
    let is_squared_paper =
        is_ruled_all_over(x, &drawn.rows).and(is_ruled_all_over(y, &drawn.columns)).is_some();
    let cells = if is_squared_paper { &drawn } else { whole }.without_lines();
    // With nothing in the cells, the lines are the level, unless they are plainly squared paper.
    let is_blank_paper = is_squared_paper
        && gap <= period / 7.0
        && cells.colours[Tile::new(0, 0)].lightness() >= 128;
    (cells.contrast() > 0 || is_blank_paper).then_some(cells)
}

/// The bands from the first edge to the last, and any cell between those and the picture's side.
fn drawn_part(whole: &Patchwork, outline: &Outline, period: f64) -> Frame {
    let range = |bands: &[Band], axis: &Axis| {
        let mut edges = axis.edges.iter().filter(|edge| edge.trust(period) >= 1.0);
        let first = edges.next().map_or(0.0, |edge| edge.at);
        let last = edges.next_back().map_or(axis.extent, |edge| edge.at);
        let fills = bands.iter().all(|band| band.is_line || band.visible > 0.88);
        let (from, to) = if fills && first < 1.3 * period && last > axis.extent - 1.3 * period {
            (0.0, axis.extent)
        } else {
            (first, last)
        };
        let before =
            |limit| bands.partition_point(|band| band.start + band.end < 2.0 * limit) as u16;
        before(from)..before(to)
    };
    Frame {
        columns: range(&whole.columns, &outline.axes[0]),
        rows: range(&whole.rows, &outline.axes[1]),
    }
}

/// Among the pieces of line that lie between two cells of the commonest colour, the share that
/// differ from the rest of their line.
fn uneven_share(patches: &Patchwork, contrast: u8) -> f64 {
    let size = patches.size();
    let cells = patches.without_lines().colours;
    let common = Colour::median(&mut cells.iter().map(|(_, colour)| colour).collect::<Vec<_>>());
    let differ = |one: Colour, other: Colour| one.distance(other) > (contrast / 5 * 2).max(12);
    let piece = |tile: Tile, across: Heading| {
        let is_common =
            |heading| Some(!differ(patches.colours[size.beside(tile, heading)?], common));
        let is_post = patches.column(tile).is_line && patches.row(tile).is_line;
        (!is_post && is_common(across)? && is_common(across.opposite())?)
            .then(|| patches.colours[tile])
    };
    let upright = (0..size.width)
        .filter(|&x| patches.columns[usize::from(x)].is_line)
        .map(|x| (0..size.height).filter_map(|y| piece(Tile::new(x, y), Heading::Right)).collect());
    let level = (0..size.height)
        .filter(|&y| patches.rows[usize::from(y)].is_line)
        .map(|y| (0..size.width).filter_map(|x| piece(Tile::new(x, y), Heading::Down)).collect());
    let (mut uneven, mut all) = (0, 0);
    for mut line in upright.chain(level).collect::<Vec<Vec<Colour>>>() {
        let usual = Colour::median(&mut line);
        uneven += line.iter().filter(|&&colour| differ(colour, usual)).count();
        all += line.len();
    }
    uneven as f64 / all.max(1) as f64
}
