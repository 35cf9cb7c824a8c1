//! Every look that a thing on the board can have.

use super::{DotScale, Drawing, blocks};
use crate::game::ItemKind::{self, *};
use crate::gfx::Sprite;
use crate::view::{Ramp, Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Figure {
    /// As it looks when nothing is happening to it.
    Item(ItemKind),
    SprungLock,
    /// With this many of its three cracks.
    CrackedStone(u8),
    /// A crate on its target.
    StowedCrate,
    ShutExit,
    /// Its light pulses through three beats.
    OpenExit(u8),
}

impl Figure {
    pub const FOOD: Self = Self::Item(Food);

    pub fn ramp(self, theme: &Theme) -> Ramp {
        match self {
            Self::Item(Food) => theme.food,
            Self::Item(Star) => theme.star,
            Self::Item(Golden | Key | Lock | Door) | Self::SprungLock => theme.gold,
            Self::Item(Shrink | Slow | Exit) | Self::OpenExit(_) => theme.charm,
            Self::Item(Poison) => theme.poison,
            Self::Item(Stone) | Self::CrackedStone(_) | Self::ShutExit => theme.rock,
            Self::Item(Crate | Target) | Self::StowedCrate => theme.wood,
        }
    }

    /// Whether it is a mark on the floor, which other things stand on.
    pub fn is_flat(self) -> bool {
        matches!(self, Self::Item(Target | Exit) | Self::ShutExit | Self::OpenExit(_))
    }

    pub fn sprite(self, theme: &Theme, dot_scale: DotScale) -> Sprite {
        let pixels = dot_scale.pixels();
        let drawn = |name| Drawing::best_for(name, pixels).sprite(theme, self.ramp(theme), pixels);
        Sprite::cached((self, theme.name, dot_scale), || match self {
            Self::Item(Stone) => blocks::stone(theme, dot_scale, 0),
            Self::CrackedStone(cracks) => blocks::stone(theme, dot_scale, cracks),
            Self::Item(Crate) => blocks::wooden_crate(theme, dot_scale, false),
            Self::StowedCrate => blocks::wooden_crate(theme, dot_scale, true),
            Self::Item(Target) => blocks::target(theme, dot_scale),
            Self::Item(Door) => blocks::door(theme, dot_scale),
            Self::Item(Exit) => blocks::exit(theme, dot_scale, Some(0)),
            Self::OpenExit(tick) => blocks::exit(theme, dot_scale, Some(tick)),
            Self::ShutExit => blocks::exit(theme, dot_scale, None),
            Self::SprungLock => drawn("sprung lock"),
            Self::Item(kind) => drawn(kind.name()),
        })
    }
}
