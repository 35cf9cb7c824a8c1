//! A level: what stands on each tile before play. Every level passes through [`Level::new`].

use std::fmt;

use super::{Fingerprint, Grid, Heading, Size, Tile};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Mark {
    Floor,
    Wall,
    Start1,
    Start2,
    Food,
    PortalA,
    PortalB,
}

impl Mark {
    pub const ALL: [Self; 7] = [
        Self::Floor,
        Self::Wall,
        Self::Start1,
        Self::Start2,
        Self::Food,
        Self::PortalA,
        Self::PortalB,
    ];
    pub const MARKERS: [Self; 5] =
        [Self::Start1, Self::Start2, Self::Food, Self::PortalA, Self::PortalB];

    pub const fn symbol(self) -> char {
        ['.', '#', '1', '2', '*', 'a', 'b'][self as usize]
    }

    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL.into_iter().find(|mark| mark.symbol() == symbol)
    }

    pub const fn name(self) -> &'static str {
        match self {
            Self::Floor => "floor",
            Self::Wall => "wall",
            Self::Start1 => "player 1's start",
            Self::Start2 => "player 2's start",
            Self::Food => "the first food",
            Self::PortalA => "the magenta portal",
            Self::PortalB => "the cyan portal",
        }
    }

    /// How many tiles a marker takes, if the level has it at all. `None` for floor and wall.
    pub const fn count(self) -> Option<usize> {
        match self {
            Self::Floor | Self::Wall => None,
            Self::Start1 | Self::Start2 | Self::Food => Some(1),
            Self::PortalA | Self::PortalB => Some(2),
        }
    }

    pub const fn is_portal(self) -> bool {
        matches!(self, Self::PortalA | Self::PortalB)
    }

    /// Whether a snake can lie here.
    pub const fn is_floor(self) -> bool {
        !matches!(self, Self::Wall | Self::PortalA | Self::PortalB)
    }
}

impl Grid<Mark> {
    /// Reads rows of [`Mark::symbol`]s.
    pub fn from_rows<S: AsRef<str>>(rows: &[S]) -> Result<Self, LevelError> {
        let width = rows.first().map_or(0, |row| row.as_ref().len());
        let side = |length: usize| u16::try_from(length).unwrap_or(u16::MAX);
        let size = Size::new(side(width), side(rows.len()));
        LevelError::check_size(size)?;
        let mut marks = Self::filled(size, Mark::Floor);
        for tile in size.tiles() {
            let row = rows[usize::from(tile.y)].as_ref().as_bytes();
            let symbol = row.get(usize::from(tile.x)).filter(|_| row.len() == width);
            marks[tile] = symbol
                .and_then(|&byte| Mark::from_symbol(byte.into()))
                .ok_or(LevelError::BadRow(tile.y))?;
        }
        Ok(marks)
    }

    pub fn rows(&self) -> Vec<String> {
        let Size { width, height } = self.size();
        (0..height).map(|y| (0..width).map(|x| self[Tile::new(x, y)].symbol()).collect()).collect()
    }

    pub fn tiles_with(&self, wanted: Mark) -> impl Iterator<Item = Tile> + '_ {
        self.iter().filter(move |&(_, mark)| mark == wanted).map(|(tile, _)| tile)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum LevelError {
    TooSmall(Size),
    TooLarge(Size),
    NoFloor,
    MarkerCount { mark: Mark, found: usize },
    BadRow(u16),
}

impl LevelError {
    fn check_size(size: Size) -> Result<(), Self> {
        if size.is_playable() {
            Ok(())
        } else if size.width.max(size.height) > Size::MAX_SIDE {
            Err(Self::TooLarge(size))
        } else {
            Err(Self::TooSmall(size))
        }
    }
}

impl fmt::Display for LevelError {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        let (min, max) = (Size::MIN_SIDE, Size::MAX_SIDE);
        match self {
            Self::TooSmall(size) => {
                write!(f, "{size} tiles is too small; draw at least {min}x{min}")
            }
            Self::TooLarge(size) => {
                write!(f, "{size} tiles is too large; draw at most {max}x{max}")
            }
            Self::NoFloor => write!(
                f,
                "there is no floor to move on; leave some neighbouring tiles light or transparent"
            ),
            Self::MarkerCount { mark, found } => {
                let wanted = mark.count().unwrap_or_default();
                let tiles = if *found == 1 { "tile" } else { "tiles" };
                write!(f, "{} is on {found} {tiles}; put it on {wanted} or on none", mark.name())
            }
            Self::BadRow(y) => write!(f, "row {y} is not a full row of the symbols . # 1 2 * a b"),
        }
    }
}

impl std::error::Error for LevelError {}

/// A grid of marks that can be played: a legal size, whole markers and some floor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Level {
    marks: Grid<Mark>,
}

impl Level {
    pub fn new(marks: Grid<Mark>) -> Result<Self, LevelError> {
        let size = marks.size();
        LevelError::check_size(size)?;
        for mark in Mark::MARKERS {
            let found = marks.tiles_with(mark).count();
            if found != 0 && Some(found) != mark.count() {
                return Err(LevelError::MarkerCount { mark, found });
            }
        }
        let has_exit = |tile| {
            Heading::ALL
                .iter()
                .filter_map(|&heading| size.beside(tile, heading))
                .any(|next| marks[next] != Mark::Wall)
        };
        if !marks.iter().any(|(tile, mark)| mark.is_floor() && has_exit(tile)) {
            return Err(LevelError::NoFloor);
        }
        Ok(Self { marks })
    }

    /// All floor. A side outside the limits is brought within them.
    pub fn open(size: Size) -> Self {
        let side = |length: u16| length.clamp(Size::MIN_SIDE, Size::MAX_SIDE);
        Self { marks: Grid::filled(Size::new(side(size.width), side(size.height)), Mark::Floor) }
    }

    #[cfg(test)]
    pub fn from_text(text: &str) -> Self {
        let rows: Vec<_> = text.split_whitespace().collect();
        Self::new(Grid::from_rows(&rows).unwrap()).unwrap()
    }

    pub fn size(&self) -> Size {
        self.marks.size()
    }

    pub fn marks(&self) -> &Grid<Mark> {
        &self.marks
    }

    pub fn find(&self, marker: Mark) -> Option<Tile> {
        self.marks.tiles_with(marker).next()
    }

    /// Identifies the level by what is in it.
    pub fn fingerprint(&self) -> Fingerprint {
        let symbols = self.marks.iter().map(|(_, mark)| mark.symbol() as u8);
        Fingerprint::EMPTY.number(self.size().width).bytes(symbols)
    }
}
