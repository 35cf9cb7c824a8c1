//! A mode is a name for a set of defaults.

use crate::game::{Edges, Rules, Size, Speed, Start, Twists};

#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub enum Mode {
    #[default]
    Classic,
    Arcade,
    Terrain,
}

impl Mode {
    pub const ALL: [Self; 3] = [Self::Classic, Self::Arcade, Self::Terrain];

    pub const fn name(self) -> &'static str {
        match self {
            Self::Classic => "classic",
            Self::Arcade => "arcade",
            Self::Terrain => "terrain",
        }
    }

    pub const fn size(self) -> Size {
        match self {
            Self::Classic => Size::new(20, 20),
            Self::Arcade => Size::new(15, 10),
            Self::Terrain => Size::new(43, 43),
        }
    }

    pub const fn has_random_walls(self) -> bool {
        matches!(self, Self::Terrain)
    }

    pub const fn rules(self) -> Rules {
        let classic = Rules {
            edges: Edges::Wrap,
            start: Start::Centre,
            length: 1,
            speed: Speed::every_millis(151),
            stars: false,
            players: 1,
            rivals: 0,
            goal: None,
            foods: None,
            lives: 1,
            twists: Twists::NONE,
            allows_stalling: false,
        };
        match self {
            Self::Classic => classic,
            Self::Arcade => Rules {
                edges: Edges::Solid,
                start: Start::Corner,
                length: 3,
                speed: Speed::Rising,
                ..classic
            },
            Self::Terrain => Rules {
                edges: Edges::Solid,
                start: Start::Anywhere,
                speed: Speed::every_millis(120),
                stars: true,
                ..classic
            },
        }
    }
}
