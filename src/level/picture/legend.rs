//! What a level's maker says that its colours mean.

use std::fmt;
use std::str::FromStr;

use super::palette;
use crate::game::{Map, TileKind};
use crate::text::{Text, closest, t};

const MOST_COLOURS: usize = 64;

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
    pub const ALL: [Self; 15] = [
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
        Self { name: "spike", kind: TileKind::Spike },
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

/// Kept in order of colour, so the order of a file's lines changes nothing.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct Legend {
    entries: Vec<LegendEntry>,
}

impl Legend {
    /// What the picture that [`super::write`] makes of `map` needs. Often it is empty.
    pub fn for_map(map: &Map) -> Self {
        let needs_entry = |kind: &TileKind| {
            let is_tone = matches!(kind, TileKind::Wall | TileKind::Floor);
            !is_tone && !TileKind::MARKERS.contains(kind) && map.find(*kind).is_some()
        };
        Self::of_kinds(TileKind::ALL.into_iter().filter(needs_entry))
    }

    /// Spells out the colour that [`super::write`] gives to each of `kinds`, where a legend can.
    pub fn of_kinds(kinds: impl IntoIterator<Item = TileKind>) -> Self {
        let mut legend = Self::default();
        for kind in kinds {
            if let Some(meaning) = Meaning::of(kind) {
                // There are fewer kinds than a legend has room for.
                _ = legend.insert(Rgb(palette::plain(kind)), meaning);
            }
        }
        legend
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
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LegendError {
    NotAColour(String),
    NotAMeaning(String),
    TooLong,
}

impl LegendError {
    pub fn text(&self) -> Text {
        match self {
            Self::NotAColour(text) => t!("legend.not-a-colour", text = format!("{text:?}")),
            Self::NotAMeaning(text) => {
                let names = Meaning::ALL.map(|meaning| meaning.name);
                let meant = closest(text, names);
                let text = format!("{text:?}");
                match meant {
                    Some(name) => t!("legend.typo", text = text, name = name),
                    None => t!("legend.not-a-tile", text = text, names = names.join(", ")),
                }
            }
            Self::TooLong => t!("legend.too-long", most = MOST_COLOURS),
        }
    }
}

impl fmt::Display for LegendError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        self.text().fmt(f)
    }
}

impl std::error::Error for LegendError {}
