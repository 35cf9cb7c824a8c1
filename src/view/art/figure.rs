//! Every look that a thing on the board can have.

use super::{DotScale, Drawing, blocks};
use crate::game::ItemKind;
use crate::gfx::Sprite;
use crate::view::{Ramp, Theme};

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub enum Figure {
    Apple,
    Star,
    Pear,
    Scissors,
    Hourglass,
    Skull,
    Key,
    Lock,
    SprungLock,
    /// With this many of its three cracks.
    Stone(u8),
    Crate,
    /// A crate on its target.
    StowedCrate,
    Target,
    Door,
    ShutExit,
    /// Its light pulses through three beats.
    OpenExit(u8),
}

impl Figure {
    /// How an item looks when nothing is happening to it.
    pub fn of(kind: ItemKind) -> Self {
        match kind {
            ItemKind::Food => Self::Apple,
            ItemKind::Star => Self::Star,
            ItemKind::Golden => Self::Pear,
            ItemKind::Shrink => Self::Scissors,
            ItemKind::Slow => Self::Hourglass,
            ItemKind::Poison => Self::Skull,
            ItemKind::Stone => Self::Stone(0),
            ItemKind::Key => Self::Key,
            ItemKind::Lock => Self::Lock,
            ItemKind::Crate => Self::Crate,
            ItemKind::Target => Self::Target,
            ItemKind::Door => Self::Door,
            ItemKind::Exit => Self::OpenExit(0),
        }
    }

    pub fn ramp(self, theme: &Theme) -> Ramp {
        match self {
            Self::Apple => theme.food,
            Self::Star => theme.star,
            Self::Pear | Self::Key | Self::Lock | Self::SprungLock | Self::Door => theme.gold,
            Self::Scissors | Self::Hourglass | Self::OpenExit(_) => theme.charm,
            Self::Skull => theme.poison,
            Self::Stone(_) | Self::ShutExit => theme.rock,
            Self::Crate | Self::StowedCrate | Self::Target => theme.wood,
        }
    }

    /// Whether it is a mark on the floor, which other things stand on.
    pub fn is_flat(self) -> bool {
        matches!(self, Self::Target | Self::ShutExit | Self::OpenExit(_))
    }

    pub fn sprite(self, theme: &Theme, dot_scale: DotScale) -> Sprite {
        Sprite::cached((self, theme.name, dot_scale), || {
            let ramp = self.ramp(theme);
            let pixels = dot_scale.pixels();
            let drawn = |name| Drawing::best_for(name, pixels).sprite(theme, ramp, pixels);
            match self {
                Self::Apple => drawn("apple"),
                Self::Star => drawn("star"),
                Self::Pear => drawn("pear"),
                Self::Scissors => drawn("scissors"),
                Self::Hourglass => drawn("hourglass"),
                Self::Skull => drawn("skull"),
                Self::Key => drawn("key"),
                Self::Lock => drawn("lock"),
                Self::SprungLock => drawn("sprung lock"),
                Self::Stone(cracks) => blocks::stone(theme, dot_scale, cracks),
                Self::Crate => blocks::wooden_crate(theme, dot_scale, false),
                Self::StowedCrate => blocks::wooden_crate(theme, dot_scale, true),
                Self::Target => blocks::target(theme, dot_scale),
                Self::Door => blocks::door(theme, dot_scale),
                Self::ShutExit => blocks::exit(theme, dot_scale, None),
                Self::OpenExit(tick) => blocks::exit(theme, dot_scale, Some(tick)),
            }
        })
    }
}
