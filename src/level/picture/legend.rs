//! What a level's maker says that its colours mean.

use std::fmt;
use std::str::FromStr;

use super::tones::MainTones;
use super::{Pixel, palette};
use crate::game::{Grid, Map, TileKind};

const MOST_COLOURS: usize = 64;
/// How far saving again can move a colour.
const REACH: u8 = 28;
/// How much of its neighbours smoothing can mix into a lone tile.
const MOST_BLEND: f32 = 0.25;
/// A clean picture has no more colours than this, besides the legend's.
const CLEAN_COLOURS: usize = 12;
/// Colours this close are one paint.
const SAME_PAINT: u8 = 6;

/// Written `#ffcc00`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub struct Rgb(pub [u8; 3]);

impl FromStr for Rgb {
    type Err = LegendError;

    /// Also takes `#fc0`, capitals, and no `#`.
    fn from_str(text: &str) -> Result<Self, LegendError> {
        let digits = text.trim().trim_start_matches('#').chars();
        match digits.map(|digit| Some(digit.to_digit(16)? as u8)).collect::<Option<Vec<_>>>() {
            Some(digits) if digits.len() == 3 => Ok(Self([0, 1, 2].map(|i| digits[i] * 17))),
            Some(digits) if digits.len() == 6 => {
                Ok(Self([0, 2, 4].map(|i| digits[i] * 16 + digits[i + 1])))
            }
            _ => Err(LegendError::NotAColour(text.to_owned())),
        }
    }
}

impl fmt::Display for Rgb {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let [red, green, blue] = self.0;
        write!(f, "#{red:02x}{green:02x}{blue:02x}")
    }
}

/// What a legend can say of a colour.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Meaning {
    name: &'static str,
    /// Any portal is the first here. Each gets its own letter when a picture is read.
    kind: TileKind,
}

impl Meaning {
    pub const ALL: [Self; 14] = [
        Self { name: "wall", kind: TileKind::Wall },
        Self { name: "floor", kind: TileKind::Floor },
        Self { name: "start1", kind: TileKind::Start1 },
        Self { name: "start2", kind: TileKind::Start2 },
        Self { name: "start3", kind: TileKind::Start3 },
        Self { name: "start4", kind: TileKind::Start4 },
        Self { name: "portal", kind: TileKind::PortalA },
        Self { name: "food", kind: TileKind::PlacedFood },
        Self { name: "poison", kind: TileKind::Poison },
        Self { name: "key", kind: TileKind::Key },
        Self { name: "door", kind: TileKind::Door },
        Self { name: "crate", kind: TileKind::Crate },
        Self { name: "target", kind: TileKind::Target },
        Self { name: "exit", kind: TileKind::Exit },
    ];

    /// `None` for the first falling food, which goes by hue alone.
    pub fn of(kind: TileKind) -> Option<Self> {
        let kind = if kind.is_portal() { TileKind::PortalA } else { kind };
        Self::ALL.into_iter().find(|meaning| meaning.kind == kind)
    }

    pub(super) fn kind(self) -> TileKind {
        self.kind
    }

    /// Whether this is plain wall or floor.
    pub(super) fn is_tone(self) -> bool {
        matches!(self.kind, TileKind::Wall | TileKind::Floor)
    }
}

impl FromStr for Meaning {
    type Err = LegendError;

    fn from_str(text: &str) -> Result<Self, LegendError> {
        let is_named = |meaning: &Self| meaning.name.eq_ignore_ascii_case(text.trim());
        Self::ALL.into_iter().find(is_named).ok_or(LegendError::NotAMeaning(text.to_owned()))
    }
}

impl fmt::Display for Meaning {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.write_str(self.name)
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct LegendEntry {
    pub colour: Rgb,
    pub meaning: Meaning,
}

impl LegendEntry {
    fn distance(self, pixel: Pixel) -> u8 {
        Pixel::opaque(self.colour.0).distance(pixel)
    }

    /// From the nearest colour that smoothing could make of this one among tiles of `tone`.
    fn distance_blended(self, pixel: Pixel, tone: Pixel) -> u8 {
        let own = Pixel::opaque(self.colour.0);
        let share = pixel.progress(own, tone).clamp(0.0, MOST_BLEND);
        let mix = |i: usize| f32::from(own.0[i]) * (1.0 - share) + f32::from(tone.0[i]) * share;
        Pixel(std::array::from_fn(|i| mix(i).round() as u8)).distance(pixel)
    }
}

/// Kept in order of colour, so the order of a file's lines changes nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legend {
    entries: Vec<LegendEntry>,
}

impl Legend {
    /// What the picture that [`super::write`] makes of `map` needs. Often it is empty.
    pub fn for_map(map: &Map) -> Self {
        let entry = |kind: TileKind| {
            let meaning = Meaning::of(kind).filter(|meaning| !meaning.is_tone())?;
            let is_needed = !TileKind::MARKERS.contains(&kind) && map.find(kind).is_some();
            is_needed.then_some(LegendEntry { colour: Rgb(palette::plain(kind)), meaning })
        };
        let mut entries: Vec<_> = TileKind::ALL.into_iter().filter_map(entry).collect();
        entries.sort_by_key(|entry| entry.colour);
        Self { entries }
    }

    /// Replaces any meaning that the colour had.
    pub fn insert(&mut self, colour: Rgb, meaning: Meaning) -> Result<(), LegendError> {
        match self.entries.binary_search_by_key(&colour, |entry| entry.colour) {
            Ok(place) => self.entries[place].meaning = meaning,
            Err(_) if self.entries.len() == MOST_COLOURS => return Err(LegendError::TooLong),
            Err(place) => self.entries.insert(place, LegendEntry { colour, meaning }),
        }
        Ok(())
    }

    pub fn entries(&self) -> &[LegendEntry] {
        &self.entries
    }

    pub fn is_empty(&self) -> bool {
        self.entries.is_empty()
    }

    /// The entry that each tile is painted in, if any.
    pub(super) fn entries_of(&self, colours: &Grid<Pixel>) -> Grid<Option<LegendEntry>> {
        if self.is_empty() {
            return Grid::filled(colours.size(), None);
        }
        let mut shades: Vec<_> = colours.iter().map(|(_, colour)| colour).collect();
        let main = MainTones::of(shades.iter().copied());
        let tones: Vec<_> =
            main.into_iter().flat_map(|main| [Some(main.first), main.second]).flatten().collect();
        // A floor or a wall that is merely like a legend's colour keeps its tiles.
        let mut rivals = tones.clone();
        rivals.retain(|&tone| self.entries.iter().all(|entry| entry.distance(tone) > SAME_PAINT));
        shades.sort_unstable();
        shades.dedup();
        let is_clean = shades.len() <= CLEAN_COLOURS + self.entries.len();
        // In a clean picture an entry has one shade: the nearest to its colour.
        let reach = |entry: &LegendEntry| {
            let nearest = shades.iter().map(|&shade| entry.distance(shade)).min().unwrap_or(0);
            if is_clean { nearest.saturating_add(2 * SAME_PAINT).min(REACH) } else { REACH }
        };
        let reaches: Vec<_> = self.entries.iter().map(|entry| (*entry, reach(entry))).collect();
        let distance = |entry: LegendEntry, own| {
            let blends = tones.iter().map(|&tone| entry.distance_blended(own, tone));
            blends.filter(|_| !is_clean).fold(entry.distance(own), u8::min)
        };
        Grid::from_fn(colours.size(), |tile| {
            let own = colours[tile];
            let &(entry, reach) = reaches.iter().min_by_key(|(entry, _)| distance(*entry, own))?;
            let is_nearest = rivals.iter().all(|rival| entry.distance(own) < rival.distance(own));
            (distance(entry, own) <= reach && is_nearest).then_some(entry)
        })
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LegendError {
    NotAColour(String),
    NotAMeaning(String),
    TooLong,
}

impl fmt::Display for LegendError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        match self {
            Self::NotAColour(text) => {
                write!(f, "{text:?} is not a colour; write it as \"#ffcc00\"")
            }
            Self::NotAMeaning(text) => {
                let names = Meaning::ALL.map(|meaning| meaning.name);
                let likeness =
                    |name: &&str| strsim::damerau_levenshtein(&text.to_lowercase(), name);
                match names.into_iter().min_by_key(likeness).filter(|name| likeness(name) <= 2) {
                    Some(name) => write!(f, "{text:?} is not a tile; did you mean {name:?}?"),
                    None => write!(f, "{text:?} is not a tile; use one of {}", names.join(", ")),
                }
            }
            Self::TooLong => {
                write!(f, "the legend is too long; give at most {MOST_COLOURS} colours")
            }
        }
    }
}

impl std::error::Error for LegendError {}
