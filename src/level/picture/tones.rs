//! The two main tones among some colours, and which of them is wall.

use super::Pixel;
use super::areas::areas;
use crate::game::Grid;

/// Colours this close are one tone with noise.
const SAME_TONE: u8 = 7;
/// A tone this far from the commonest counts in full. A nearer one needs many more samples, or
/// a faintly chequered floor would outvote a few black walls.
const DISTINCT_TONE: u8 = 48;
/// Only the commonest shades are tried as tones, which bounds the work on a photograph.
const SHADES_TRIED: usize = 64;
const OPAQUE_ENOUGH: u8 = 32;
/// A smaller piece of floor is a square of a chequer, unless it is an eighth of the level.
const LEAST_ROOM: usize = 25;
/// A colour is unclear if it is this share of the contrast from both tones, and so far along the
/// way from floor to wall. A darker one is plainly another wall.
const UNLIKE_BOTH: f32 = 0.38;
const UNCLEAR: std::ops::Range<f32> = 0.2..0.62;

/// The commonest tone, and the one that stands out most from it.
#[derive(Clone, Copy, Debug)]
pub struct MainTones {
    pub first: Pixel,
    pub second: Option<Pixel>,
}

struct ColourBin {
    colour: Pixel,
    count: usize,
}

impl MainTones {
    pub fn of(colours: impl Iterator<Item = Pixel>) -> Option<Self> {
        let shades = shades(colours.collect());
        let support = |shade: &ColourBin| -> usize {
            let near = |other: &&ColourBin| other.colour.distance(shade.colour) <= 2 * SAME_TONE;
            shade.count + shades.iter().filter(near).map(|other| other.count).sum::<usize>()
        };
        let first = shades.iter().max_by_key(|shade| support(shade))?.colour;
        let weight = |shade: &&ColourBin| {
            let distance = shade.colour.distance(first);
            let count = if distance > 4 * SAME_TONE { support(shade) } else { shade.count };
            count as u64 * u64::from(distance.min(DISTINCT_TONE)).pow(3)
        };
        let others = shades.iter().filter(|shade| shade.colour.distance(first) > SAME_TONE);
        Some(Self { first, second: others.max_by_key(weight).map(|shade| shade.colour) })
    }

    pub fn contrast(self) -> u8 {
        self.second.map_or(0, |second| second.distance(self.first))
    }
}

/// Counts the colours in coarse bins, the fullest first.
fn shades(mut colours: Vec<Pixel>) -> Vec<ColourBin> {
    let bin = |colour: &Pixel| u32::from_be_bytes(colour.0) & 0xf8f8_f8f8;
    // In place: a stable sort needs a second buffer.
    colours.sort_unstable_by_key(|colour| (bin(colour), *colour));
    let bins = colours.chunk_by(|one, other| bin(one) == bin(other));
    let mut shades: Vec<_> =
        bins.map(|bin| ColourBin { colour: bin[bin.len() / 2], count: bin.len() }).collect();
    shades.sort_by_key(|shade| std::cmp::Reverse(shade.count));
    shades.truncate(SHADES_TRIED);
    shades
}

/// How to tell wall from floor.
#[derive(Clone, Copy, Debug)]
pub enum Tones {
    /// On a transparent background, whatever is at least this opaque is wall.
    Painted {
        alpha: u8,
        ink: Pixel,
    },
    Two {
        wall: Pixel,
        floor: Pixel,
    },
    One {
        is_wall: bool,
    },
}

pub struct BestTones {
    pub tones: Tones,
    /// The next best if they come close, or else the same.
    pub runner_up: Tones,
}

impl Tones {
    fn of(colours: &[Pixel]) -> Self {
        let painted = || colours.iter().copied().filter(|colour| colour.alpha() >= OPAQUE_ENOUGH);
        let Some(main) = MainTones::of(painted()) else {
            return Self::Painted { alpha: OPAQUE_ENOUGH, ink: Pixel::CLEAR };
        };
        let clear = colours.len() - painted().count();
        let like = |tone: Pixel| painted().filter(|c| c.distance(tone) < DISTINCT_TONE).count();
        let on_clear = Self::Painted { alpha: main.first.alpha() / 2, ink: main.first };
        let Some(second) = main.second else {
            return if clear > 0 { on_clear } else { Self::One { is_wall: main.first.is_dark() } };
        };
        let first_is_wall = main.first.lightness() < second.lightness();
        let (wall, floor) = if first_is_wall { (main.first, second) } else { (second, main.first) };
        // A few rubbed-out tiles on a painted floor do not make the background transparent.
        let has_painted_floor =
            main.contrast() >= DISTINCT_TONE && !floor.is_dark() && like(floor) > clear;
        if clear == 0 || has_painted_floor { Self::Two { wall, floor } } else { on_clear }
    }

    /// `plain` has the colours of `tiles` that are no marker's. The two main tones can both be
    /// floor, so each darker way to part wall from floor is tried too.
    pub fn best(tiles: &Grid<Pixel>, plain: &[Pixel]) -> BestTones {
        let mut choices = vec![Self::of(plain)];
        while let Some(&Self::Two { wall: floor, .. }) = choices.last()
            && !floor.is_dark()
        {
            let is_darker =
                |c: &Pixel| c.lightness() + u32::from(DISTINCT_TONE) < floor.lightness();
            let Some(darker) = MainTones::of(plain.iter().copied().filter(is_darker)) else {
                break;
            };
            choices.push(Self::Two { wall: darker.first, floor });
        }
        if let [tones] = choices[..] {
            return BestTones { tones, runner_up: tones };
        }
        // A tile's depth is how many of the choices make it wall.
        let depth = |tile| choices.iter().filter(|tones| tones.is_wall(tiles[tile])).count();
        let depths = Grid::from_fn(tiles.size(), depth);
        let worths = (1..=choices.len()).map(|depth| worth(&depths, depth));
        let mut ranked: Vec<_> = choices.iter().copied().zip(worths).collect();
        ranked.sort_by_key(|&(_, worth)| std::cmp::Reverse(worth));
        let (tones, best_worth) = ranked[0];
        let (next, next_worth) = ranked[1];
        let is_close = next_worth * 3 > best_worth * 2;
        BestTones { tones, runner_up: if is_close { next } else { tones } }
    }

    pub fn is_wall(self, colour: Pixel) -> bool {
        match self {
            Self::Painted { alpha, .. } => colour.alpha() >= alpha,
            _ if colour.alpha() < OPAQUE_ENOUGH => false,
            Self::Two { wall, floor } => colour.progress(floor, wall) >= 0.5,
            Self::One { is_wall } => is_wall,
        }
    }

    pub fn has_tone_within(self, distance: u8, colour: Pixel) -> bool {
        let Self::Two { wall, floor } = self else { return false };
        colour.distance(wall).min(colour.distance(floor)) <= distance
    }

    /// Whether the colour is between the two tones and like neither, or is white among dark
    /// walls on a transparent background, where it was probably meant to rub one out.
    pub fn is_doubtful(self, colour: Pixel) -> bool {
        match self {
            Self::Two { wall, floor } => {
                let nearest = colour.distance(wall).min(colour.distance(floor));
                let apart =
                    (UNLIKE_BOTH * f32::from(wall.distance(floor))).min(DISTINCT_TONE.into());
                colour.alpha() >= OPAQUE_ENOUGH
                    && f32::from(nearest) > apart
                    && UNCLEAR.contains(&colour.progress(floor, wall))
            }
            Self::Painted { ink, .. } => {
                ink.is_dark() && colour.distance(Pixel::opaque([255; 3])) < DISTINCT_TONE
            }
            Self::One { .. } => false,
        }
    }
}

/// How much of the lightest floor's outline the tone at this `depth` draws, if the lighter ones are
/// floor. A vast area that only just touches that floor is more like another room.
fn worth(depths: &Grid<usize>, depth: usize) -> usize {
    let size = depths.size();
    let mut rooms = areas(size, |tile| depths[tile] < depth);
    rooms.retain(|room| room.len() >= LEAST_ROOM.min(size.area() / 8));
    let lightest = rooms.iter().flatten().filter(|&&tile| depths[tile] == 0);
    let beside_lightest = lightest.flat_map(|&tile| size.neighbours(tile));
    let outline = beside_lightest.filter(|&tile| depths[tile] == depth).count();
    let area = depths.iter().filter(|&(_, own)| own == depth).count();
    outline.min(4 * outline * outline / area.max(1))
}
