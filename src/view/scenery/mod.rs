//! What a level's walls and floor are made of. Flags and files call it `world`. It changes no rule.

mod climate;
mod textures;

pub use climate::Climate;

use super::art::{Shade, WallSpot};
use super::theme::ramp;
use super::{Ramp, Theme};
use crate::game::Rules;
use crate::gfx::Colour;
use crate::text::Text;

/// The default is brick.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Hash)]
pub struct Scenery {
    /// In [`DESIGNS`], or past them for [`Self::OWN`].
    place: u8,
    /// Set by [`Self::under`] for painting, and never stored.
    has_gravity: bool,
}

/// The colours of a scenery, as one theme shows it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct SceneryColours {
    pub wall: Ramp,
    /// Flowers, moss, snow or fire.
    pub trim: Colour,
    pub floor: [Colour; 2],
    pub shadow: Option<Colour>,
}

pub(super) struct Design {
    pub name: &'static str,
    wall: Ramp,
    trim: u32,
    floor: [u32; 2],
    /// The shade of each dot of a wall.
    pub texture: fn(WallSpot) -> Shade,
    climate: Climate,
    /// Whether the texture's cracks notch the wall's edge.
    pub ragged: bool,
}

impl Scenery {
    pub const ALL: [Self; DESIGNS.len()] = {
        let mut all = [Self::at(0); DESIGNS.len()];
        let mut place = 0;
        while place < all.len() {
            all[place] = Self::at(place);
            place += 1;
        }
        all
    };
    /// The one that is always seen from the side, and the default under gravity.
    pub const CLIFFS: Self = Self::at(8);
    /// The one in which a rival is a horned serpent.
    pub const LAIR: Self = Self::at(9);
    /// The level's own picture. Wherever that is not at hand, it looks as the default does.
    pub const OWN: Self = Self::at(DESIGNS.len());

    const fn at(place: usize) -> Self {
        Self { place: place as u8, has_gravity: false }
    }

    /// What `world` may be.
    pub fn choices() -> impl Iterator<Item = Self> {
        Self::ALL.into_iter().chain([Self::OWN])
    }

    /// With gravity or without.
    pub fn is_own(self) -> bool {
        self.place == Self::OWN.place
    }

    /// As a level's file spells it.
    pub fn name(self) -> &'static str {
        if self.is_own() { "own" } else { self.design().name }
    }

    /// As it looks under these rules: with gravity, any is seen from the side.
    pub fn under(self, rules: &Rules) -> Self {
        Self { has_gravity: rules.twists.has_gravity(), ..self }
    }

    pub(super) fn has_gravity(self) -> bool {
        self.has_gravity
    }

    pub fn is_side_view(self) -> bool {
        self.has_gravity || self == Self::CLIFFS
    }

    pub(super) fn climate(self) -> &'static Climate {
        &self.design().climate
    }

    /// The one to show a replay in, which has no world of its own.
    pub fn for_replay(self, rules: &Rules) -> Self {
        let is_open = self == Self::default() && rules.twists.has_gravity();
        if is_open { Self::CLIFFS.under(rules) } else { self.under(rules) }
    }

    pub fn label(self) -> Text {
        Text::named(format!("scenery.{}", self.name()))
    }

    pub(super) fn design(self) -> &'static Design {
        DESIGNS.get(usize::from(self.place)).unwrap_or(&DESIGNS[0])
    }

    pub fn colours(self, theme: &Theme) -> SceneryColours {
        let design = self.design();
        // Each theme has brick of its own.
        let is_brick = design.name == DESIGNS[0].name && !self.has_gravity;
        let trim = if self.is_side_view() { self.climate().turf } else { Colour(design.trim) };
        let walls = if is_brick { 0 } else { theme.scenery_walls };
        let floors = if is_brick { 0 } else { theme.scenery_floors };
        let floor = |n: usize| {
            theme.floor[n].towards(Colour(design.floor[if theme.flat { 0 } else { n }]), floors)
        };
        let shadow = floor(0).towards(Colour(0), 70);
        // Nothing casts a shadow on the sky.
        let own_shadow = if self.is_side_view() { None } else { theme.shadow };
        SceneryColours {
            wall: theme.wall.towards(design.wall, walls),
            trim: theme.wall.light.towards(trim, walls),
            floor: [floor(0), floor(1)],
            shadow: own_shadow.map(|own| own.towards(shadow, floors)),
        }
    }
}

const DESIGNS: [Design; 10] = [
    Design {
        name: "brick",
        wall: ramp(0x161a26, 0x5b5266, 0x857a8a, 0xb0a3a8),
        trim: 0xb0a3a8,
        floor: [0x263845, 0x2a3e4b],
        texture: textures::brick,
        climate: climate::DUSK,
        ragged: false,
    },
    Design {
        name: "hedge",
        wall: ramp(0x0a1c16, 0x1c5238, 0x2c7447, 0x529a56),
        trim: 0xffe3ef,
        floor: [0x1f3329, 0x23392d],
        texture: textures::hedge,
        climate: climate::HEDGE,
        ragged: true,
    },
    Design {
        name: "stone",
        wall: ramp(0x12161f, 0x434e63, 0x6d7c92, 0xa3b2c2),
        trim: 0x6f9a58,
        floor: [0x282c38, 0x2d323f],
        texture: textures::stone,
        climate: climate::STONE,
        ragged: true,
    },
    Design {
        name: "ice",
        wall: ramp(0x10254a, 0x4a86c4, 0x8cc8ec, 0xcdf0fb),
        trim: 0xffffff,
        floor: [0x1c3354, 0x20395d],
        texture: textures::ice,
        climate: climate::ICE,
        ragged: false,
    },
    Design {
        name: "desert",
        wall: ramp(0x2a1616, 0x86603f, 0xbf9f6c, 0xe8d3a0),
        trim: 0x3fb5a8,
        floor: [0x3f2e2e, 0x463332],
        texture: textures::desert,
        climate: climate::DESERT,
        ragged: false,
    },
    Design {
        name: "volcano",
        wall: ramp(0x0e080e, 0x3d2f3c, 0x5f4d5a, 0x8c747c),
        trim: 0xff8a2e,
        floor: [0x251a20, 0x2b1e24],
        texture: textures::volcano,
        climate: climate::VOLCANO,
        ragged: true,
    },
    Design {
        name: "reef",
        wall: ramp(0x1c1230, 0x553f86, 0x9468b0, 0xe3a3c8),
        trim: 0xffe9b8,
        floor: [0x12363f, 0x153c46],
        texture: textures::reef,
        climate: climate::REEF,
        ragged: true,
    },
    Design {
        name: "station",
        wall: ramp(0x0b0d1c, 0x3c4470, 0x65709f, 0xa4b0d6),
        trim: 0x62f0e0,
        floor: [0x181a30, 0x1c1f38],
        texture: textures::station,
        climate: climate::STATION,
        ragged: false,
    },
    Design {
        name: "cliffs",
        wall: ramp(0x1e1218, 0x6a4236, 0x9c6a48, 0xc79a68),
        trim: 0x3fa05c,
        floor: [0x1f2c54, 0x22305a],
        texture: textures::cliffs,
        climate: climate::DUSK,
        ragged: false,
    },
    Design {
        name: "lair",
        wall: ramp(0x0c0612, 0x2c1c44, 0x4a3268, 0x8a62a0),
        trim: 0xff9a32,
        floor: [0x21131d, 0x281622],
        texture: textures::lair,
        climate: climate::VOLCANO,
        ragged: false,
    },
];

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::game::{Grid, Size, TileKind};
    use crate::gfx::{Canvas, Point};
    use crate::view::BoardView;

    #[test]
    fn every_scenery_looks_different_in_every_theme() {
        let walls = Grid::filled(Size::new(2, 2), TileKind::Wall);
        for (theme, side) in Theme::ALL.into_iter().flat_map(|theme| [(theme, 12), (theme, 30)]) {
            let picture = |scenery| {
                let view = BoardView::exact(theme, Point::default(), walls.size(), side);
                let mut canvas = Canvas::new(view.area);
                view.in_scenery(scenery).paint_level(&mut canvas, &walls, 0);
                canvas.pixels().to_vec()
            };
            assert_eq!(HashSet::from(Scenery::ALL.map(picture)).len(), Scenery::ALL.len());
        }
    }
}
