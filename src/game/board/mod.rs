//! Where a move leads: a level together with its edges and portals.

mod flood;
mod geometry;
mod grid;
mod map;
mod regions;
mod tile_kind;

pub use flood::Flood;
pub use geometry::{BadSize, Heading, Size, Tile};
pub use grid::Grid;
pub use map::{Map, MapError};
pub use regions::Regions;
pub use tile_kind::TileKind;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Edges {
    Wrap,
    Solid,
}

impl Edges {
    pub const fn name(self) -> &'static str {
        match self {
            Self::Wrap => "wrap",
            Self::Solid => "solid",
        }
    }
}

#[derive(Clone, Debug)]
pub struct Board {
    map: Map,
    edges: Edges,
    portals: Vec<[Tile; 2]>,
}

impl Board {
    pub fn new(map: Map, edges: Edges) -> Self {
        let pair = |kind| {
            let mut ends = map.kinds().tiles_with(kind);
            Some([ends.next()?, ends.next()?])
        };
        let portals = TileKind::PORTALS.into_iter().filter_map(pair).collect();
        Self { map, edges, portals }
    }

    pub fn map(&self) -> &Map {
        &self.map
    }

    pub fn edges(&self) -> Edges {
        self.edges
    }

    pub fn size(&self) -> Size {
        self.map.size()
    }

    pub fn is_floor(&self, tile: Tile) -> bool {
        self.map.kinds()[tile].is_floor()
    }

    pub fn floor(&self) -> impl Iterator<Item = Tile> + '_ {
        self.size().tiles().filter(|&tile| self.is_floor(tile))
    }

    /// The floor tile that a move leads to, or `None` at a wall or a solid edge.
    /// Moves can be undone: the opposite heading leads back.
    #[inline]
    pub fn step(&self, from: Tile, heading: Heading) -> Option<Tile> {
        self.landing(from, heading).filter(|&tile| self.is_floor(tile))
    }

    /// The floor or wall that a move lands on, through any portals; `None` past a solid edge.
    #[inline]
    pub fn landing(&self, from: Tile, heading: Heading) -> Option<Tile> {
        let mut tile = self.adjacent(from, heading)?;
        // A move from floor enters each portal at most once; only one from a portal could loop.
        for _ in 0..=2 * self.portals.len() {
            let Some(twin) = self.twin(tile) else { return Some(tile) };
            tile = self.adjacent(twin, heading)?;
        }
        None
    }

    /// The next tile of any kind, across a wrapping edge but not through a portal.
    #[inline]
    pub fn adjacent(&self, tile: Tile, heading: Heading) -> Option<Tile> {
        let size = self.size();
        let beside = size.beside(tile, heading);
        if beside.is_some() || self.edges == Edges::Solid {
            return beside;
        }
        match heading {
            Heading::Left | Heading::Right => Some(size.mirror_x(tile)),
            Heading::Up | Heading::Down => Some(size.mirror_y(tile)),
        }
    }

    /// The other end of the portal on `tile`.
    #[inline]
    pub fn twin(&self, tile: Tile) -> Option<Tile> {
        if !self.map.kinds()[tile].is_portal() {
            return None;
        }
        let &[one, other] = self.portals.iter().find(|ends| ends.contains(&tile))?;
        Some(if tile == one { other } else { one })
    }

    /// The other floor tiles one move away, each once.
    pub fn neighbours(&self, tile: Tile) -> impl Iterator<Item = Tile> + use<> {
        let steps = Heading::ALL.map(|heading| self.step(tile, heading));
        (0..4).filter_map(move |i| {
            steps[i].filter(|&next| next != tile && !steps[..i].contains(&Some(next)))
        })
    }

    /// The floor straight ahead, up to the first wall or until it comes back round.
    pub fn run(&self, from: Tile, heading: Heading) -> impl Iterator<Item = Tile> + '_ {
        std::iter::successors(self.step(from, heading), move |&tile| self.step(tile, heading))
            .take_while(move |&tile| tile != from)
    }
}
