//! A map: what stands on each tile before play. Every one passes through [`Map::new`].

use crate::game::{Fingerprint, Grid, Heading, Size, Tile, TileKind};

impl Grid<TileKind> {
    /// Reads rows of [`TileKind::symbol`]s.
    pub fn from_rows<S: AsRef<str>>(rows: &[S]) -> Result<Self, MapError> {
        let width = rows.first().map_or(0, |row| row.as_ref().chars().count());
        let side = |length: usize| u16::try_from(length).unwrap_or(u16::MAX);
        let size = Size::new(side(width), side(rows.len()));
        MapError::check_size(size)?;
        let mut kinds = Self::filled(size, TileKind::Floor);
        for (y, row) in (0..size.height).zip(rows) {
            for (x, symbol) in (0..size.width).zip(row.as_ref().chars()) {
                let tile = Tile::new(x, y);
                kinds[tile] =
                    TileKind::from_symbol(symbol).ok_or(MapError::BadSymbol { tile, symbol })?;
            }
            let length = side(row.as_ref().chars().count());
            if length != size.width {
                return Err(MapError::UnevenRow(Tile::new(length.min(size.width), y)));
            }
        }
        Ok(kinds)
    }

    pub fn rows(&self) -> Vec<String> {
        let Size { width, height } = self.size();
        (0..height).map(|y| (0..width).map(|x| self[Tile::new(x, y)].symbol()).collect()).collect()
    }

    pub fn tiles_with(&self, wanted: TileKind) -> impl Iterator<Item = Tile> + '_ {
        self.iter().filter(move |&(_, kind)| kind == wanted).map(|(tile, _)| tile)
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum MapError {
    TooSmall(Size),
    TooLarge(Size),
    NoFloor,
    MarkerCount {
        kind: TileKind,
        found: usize,
    },
    BadSymbol {
        tile: Tile,
        symbol: char,
    },
    /// The first tile that is missing, or one too many.
    UnevenRow(Tile),
    BodyWithoutStart,
    /// The body would lie on this tile, or leave the board from it.
    BodyBlocked(Tile),
}

impl MapError {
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

/// A grid of tiles that can be played: a legal size, whole markers and some floor.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Map {
    kinds: Grid<TileKind>,
    body: Vec<Heading>,
}

impl Map {
    pub fn new(kinds: Grid<TileKind>) -> Result<Self, MapError> {
        let size = kinds.size();
        MapError::check_size(size)?;
        for kind in TileKind::ALL {
            let Some(wanted) = kind.count() else { continue };
            let found = kinds.tiles_with(kind).count();
            if found != 0 && found != wanted {
                return Err(MapError::MarkerCount { kind, found });
            }
        }
        let has_way_out = |tile| {
            let mut sides = Heading::ALL.into_iter().filter_map(|way| size.beside(tile, way));
            sides.any(|next| !kinds[next].is_solid())
        };
        if !kinds.iter().any(|(tile, kind)| kind.is_floor() && has_way_out(tile)) {
            return Err(MapError::NoFloor);
        }
        Ok(Self { kinds, body: Vec::new() })
    }

    /// All floor. A side outside the limits is brought within them.
    pub fn open(size: Size) -> Self {
        let side = |length: u16| length.clamp(Size::MIN_SIDE, Size::MAX_SIDE);
        Self {
            kinds: Grid::filled(Size::new(side(size.width), side(size.height)), TileKind::Floor),
            body: Vec::new(),
        }
    }

    /// Whether it fits depends on the edges, so that is for `given_body` to say.
    pub fn with_body(self, body: Vec<Heading>) -> Self {
        Self { body, ..self }
    }

    /// The steps from player 1's head to its tail. Empty if the game is to lay the snake.
    pub fn body(&self) -> &[Heading] {
        &self.body
    }

    pub fn size(&self) -> Size {
        self.kinds.size()
    }

    pub fn kinds(&self) -> &Grid<TileKind> {
        &self.kinds
    }

    pub fn find(&self, marker: TileKind) -> Option<Tile> {
        self.kinds.tiles_with(marker).next()
    }

    /// Whether it has placed food or an exit, and so gets no falling food unless that is asked for.
    pub fn has_own_goal(&self) -> bool {
        self.find(TileKind::PlacedFood).is_some() || self.find(TileKind::Exit).is_some()
    }

    /// Identifies the level by what is in it.
    pub fn fingerprint(&self) -> Fingerprint {
        let symbols = self.kinds.iter().map(|(_, kind)| kind.symbol() as u8);
        let hash = Fingerprint::EMPTY.number(self.size().width).bytes(symbols);
        // Small letters, since `D` is also a door.
        hash.bytes(Heading::letters(&self.body).to_lowercase().bytes())
    }
}
