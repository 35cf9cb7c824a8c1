//! What a level can have on a tile.

use crate::game::ItemKind;

/// In the order of their symbols.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum TileKind {
    Floor,
    Wall,
    Start1,
    Start2,
    /// Where the first falling food lands.
    Food,
    PortalA,
    PortalB,
    Start3,
    Start4,
    PortalC,
    PortalD,
    PortalE,
    PortalF,
    PortalG,
    PortalH,
    /// Food that is not replaced once eaten.
    PlacedFood,
    Poison,
    Key,
    Door,
    Crate,
    Target,
    Exit,
    /// A wall, but for a snake that falls on it.
    Spike,
}

use TileKind::*;

impl TileKind {
    #[rustfmt::skip]
    pub const ALL: [Self; 23] = [
        Floor, Wall, Start1, Start2, Food, PortalA, PortalB, Start3, Start4, PortalC, PortalD,
        PortalE, PortalF, PortalG, PortalH, PlacedFood, Poison, Key, Door, Crate, Target, Exit,
        Spike,
    ];
    /// The kinds that a picture gives by hue alone. The rest need a legend.
    pub const MARKERS: [Self; 5] = [Start1, Start2, Food, PortalA, PortalB];
    pub const STARTS: [Self; 4] = [Start1, Start2, Start3, Start4];
    pub const PORTALS: [Self; 8] =
        [PortalA, PortalB, PortalC, PortalD, PortalE, PortalF, PortalG, PortalH];

    pub const fn symbol(self) -> char {
        b".#12*ab34cdefghFPKDCTE^"[self as usize] as char
    }

    pub fn from_symbol(symbol: char) -> Option<Self> {
        Self::ALL.into_iter().find(|kind| kind.symbol() == symbol)
    }

    /// What lies on such a tile when a game starts.
    pub const fn item(self) -> Option<ItemKind> {
        match self {
            PlacedFood => Some(ItemKind::Food),
            Poison => Some(ItemKind::Poison),
            Key => Some(ItemKind::Key),
            Door => Some(ItemKind::Door),
            Crate => Some(ItemKind::Crate),
            Target => Some(ItemKind::Target),
            Exit => Some(ItemKind::Exit),
            _ => None,
        }
    }

    /// How many tiles it takes, if the level has it at all. `None` where any number will do.
    pub const fn count(self) -> Option<usize> {
        match self {
            Start1 | Start2 | Start3 | Start4 | Food => Some(1),
            _ if self.is_portal() => Some(2),
            _ => None,
        }
    }

    pub const fn is_portal(self) -> bool {
        matches!(self.symbol(), 'a'..='h')
    }

    /// Whether a snake can ever lie here.
    pub const fn is_floor(self) -> bool {
        !self.is_solid() && !self.is_portal()
    }

    /// Whether it stops a head.
    pub const fn is_solid(self) -> bool {
        matches!(self, Wall | Spike)
    }
}
