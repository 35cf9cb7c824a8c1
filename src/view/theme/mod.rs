//! Themes are data: a palette, and whether tiles are flat squares.

use crate::game::MAX_SNAKES;
use crate::gfx::Colour;
use crate::text::{Text, t};

/// The four shades of one material.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Ramp {
    pub outline: Colour,
    pub dark: Colour,
    pub base: Colour,
    pub light: Colour,
}

impl Ramp {
    /// The same outline round shades that are nearer to `white`.
    pub const fn paler(self, white: Colour) -> Self {
        Self {
            outline: self.outline,
            dark: self.dark.towards(white, 110),
            base: self.base.towards(white, 140),
            ..self
        }
    }

    /// Each shade moved `share` 256ths of the way to `other`'s.
    pub const fn towards(self, other: Self, share: u32) -> Self {
        Self {
            outline: self.outline.towards(other.outline, share),
            dark: self.dark.towards(other.dark, share),
            base: self.base.towards(other.base, share),
            light: self.light.towards(other.light, share),
        }
    }
}

/// Four shades made from one.
const fn shades(base: u32) -> Ramp {
    let base = Colour(base);
    let black = Colour(0);
    Ramp {
        outline: base.towards(black, 224),
        dark: base.towards(black, 128),
        base,
        light: base.towards(Colour(0xffffff), 180),
    }
}

pub(super) const fn ramp(outline: u32, dark: u32, base: u32, light: u32) -> Ramp {
    Ramp { outline: Colour(outline), dark: Colour(dark), base: Colour(base), light: Colour(light) }
}

#[derive(Debug, PartialEq, Eq)]
pub struct Theme {
    pub name: &'static str,
    pub label: Text,
    /// Plain full squares that jump from tile to tile.
    pub flat: bool,
    /// Whether a snake's look may bring colours of its own.
    pub has_any_colour: bool,
    pub backdrop: Colour,
    pub floor: [Colour; 2],
    pub shadow: Option<Colour>,
    /// What covers the board where there is no light.
    pub night: Colour,
    /// How far towards night the ground beyond the board is, in 256ths. `None` leaves the backdrop.
    pub surround_shade: Option<u32>,
    pub wall: Ramp,
    /// How far a scenery's own colours replace those of the walls and the floor, in 256ths.
    pub scenery_walls: u32,
    pub scenery_floors: u32,
    pub snakes: [Ramp; MAX_SNAKES],
    /// A snake whose controls are reversed.
    pub reversed: Ramp,
    pub food: Ramp,
    pub leaf: Colour,
    pub star: Ramp,
    pub gold: Ramp,
    pub poison: Ramp,
    /// Things that help: bonuses, and an open exit.
    pub charm: Ramp,
    pub rock: Ramp,
    pub wood: Ramp,
    pub portals: [Ramp; 8],
    pub eye: Colour,
    pub pupil: Colour,
    /// Arrows, marks and cursors on the floor.
    pub cue: Colour,
    pub panel: Colour,
    pub text: Colour,
    pub dim: Colour,
    pub accent: Colour,
    pub alert: Colour,
}

impl Theme {
    pub const DEFAULT: &'static Self = &DUSK;
    pub const ALL: [&'static Self; 4] = [&DUSK, &LCD, &CONTRAST, &CLASSIC];

    pub fn has_one_ink(&self) -> bool {
        self.accent == self.alert
    }

    /// The shade of `ramp` that stands for it where there is room for only one.
    pub fn ink(&self, ramp: Ramp) -> Colour {
        let stands_out = ramp.base.brightness().abs_diff(self.floor[0].brightness()) > 130;
        let on_dark = self.floor[0].brightness() < ramp.base.brightness().min(380);
        if self.flat || on_dark || stands_out { ramp.base } else { ramp.dark }
    }
}

static DUSK: Theme = Theme {
    name: "dusk",
    label: t!("option.theme.dusk"),
    flat: false,
    has_any_colour: true,
    backdrop: Colour(0x121823),
    floor: [Colour(0x263845), Colour(0x2a3e4b)],
    shadow: Some(Colour(0x1c2a36)),
    night: Colour(0x0a0d14),
    surround_shade: Some(88),
    wall: ramp(0x161a26, 0x5b5266, 0x857a8a, 0xb0a3a8),
    scenery_walls: 256,
    scenery_floors: 256,
    snakes: [
        ramp(0x10281c, 0x3a9a44, 0x6fd24f, 0xc4f478),
        ramp(0x101f3c, 0x2358b0, 0x4490e2, 0xb2e6ff),
        ramp(0x2b1208, 0x853410, 0xbc5612, 0xffd68a),
        ramp(0x33122a, 0xbb4a80, 0xf08cb4, 0xffe6f0),
        ramp(0x1c2630, 0x7c94a0, 0xe4f6f6, 0xffffff),
        ramp(0x141a1c, 0x474f48, 0x767e6c, 0xe0ece4),
        ramp(0x33280c, 0xa8821a, 0xfff25a, 0xffffe0),
    ],
    reversed: ramp(0x1d1038, 0x7438cf, 0xae6bff, 0xffe45e),
    food: ramp(0x330f1c, 0xd0383f, 0xff6152, 0xffe0cc),
    leaf: Colour(0x6fd24f),
    star: ramp(0x3a2410, 0xe0921f, 0xffd23f, 0xfff8c9),
    gold: ramp(0x3a2410, 0xd4881c, 0xffcb3d, 0xfff3b8),
    poison: ramp(0x1d1038, 0x9468d6, 0xc9a6f7, 0xf6ecff),
    charm: ramp(0x08242e, 0x1f9ba8, 0x4fe3d0, 0xd6fff4),
    rock: ramp(0x12141c, 0x666c7e, 0x9ca3b2, 0xd9dee6),
    wood: ramp(0x26130c, 0x8a5228, 0xd09048, 0xf2c47e),
    portals: [
        ramp(0x1c0a26, 0x7a1f86, 0xe04fd8, 0xffc2f7),
        ramp(0x061c26, 0x136a80, 0x2fd5e0, 0xc6fbff),
        shades(0xffb52e),
        shades(0x7ee05a),
        shades(0xff6f61),
        shades(0x6f8cff),
        shades(0xe8e4da),
        shades(0xa878ff),
    ],
    eye: Colour(0xffffff),
    pupil: Colour(0x121823),
    cue: Colour(0xfff3d6),
    panel: Colour(0x1f2b3a),
    text: Colour(0xf2ecdc),
    dim: Colour(0x8d9fb2),
    accent: Colour(0x9be564),
    alert: Colour(0xff8570),
};

const INK: u32 = 0x1a2814;
const MOSS: u32 = 0x45602c;
const SAGE: u32 = 0x84a04c;
const GLASS: u32 = 0xb3c974;

static LCD: Theme = Theme {
    name: "lcd",
    label: t!("option.theme.lcd"),
    flat: false,
    has_any_colour: false,
    backdrop: Colour(0xa2ba65),
    floor: [Colour(GLASS), Colour(0xadc46f)],
    shadow: Some(Colour(0x9ab25e)),
    night: Colour(INK),
    surround_shade: Some(44),
    wall: ramp(INK, MOSS, SAGE, GLASS),
    scenery_walls: 0,
    scenery_floors: 0,
    snakes: [
        ramp(INK, INK, MOSS, GLASS),
        ramp(INK, MOSS, GLASS, GLASS),
        ramp(INK, INK, SAGE, INK),
        ramp(INK, MOSS, SAGE, GLASS),
        ramp(INK, INK, INK, SAGE),
        ramp(INK, GLASS, GLASS, INK),
        ramp(INK, MOSS, MOSS, GLASS),
    ],
    reversed: ramp(INK, GLASS, GLASS, INK),
    food: ramp(INK, INK, MOSS, GLASS),
    leaf: Colour(MOSS),
    star: ramp(INK, MOSS, SAGE, GLASS),
    gold: ramp(INK, MOSS, SAGE, GLASS),
    poison: ramp(INK, SAGE, 0xcfe09a, 0xcfe09a),
    charm: ramp(INK, INK, MOSS, GLASS),
    rock: ramp(INK, MOSS, SAGE, 0xcfe09a),
    wood: ramp(INK, MOSS, GLASS, GLASS),
    portals: [ramp(INK, MOSS, SAGE, GLASS); 8],
    eye: Colour(0xcfe09a),
    pupil: Colour(INK),
    cue: Colour(INK),
    panel: Colour(GLASS),
    text: Colour(INK),
    dim: Colour(MOSS),
    accent: Colour(INK),
    alert: Colour(INK),
};

static CONTRAST: Theme = Theme {
    name: "contrast",
    label: t!("option.theme.contrast"),
    flat: false,
    has_any_colour: false,
    backdrop: Colour(0x000000),
    floor: [Colour(0x000000), Colour(0x101010)],
    shadow: None,
    night: Colour(0x202028),
    surround_shade: Some(200),
    wall: ramp(0xffffff, 0xb4b4b4, 0xe6e6e6, 0xffffff),
    scenery_walls: 90,
    scenery_floors: 0,
    snakes: [
        ramp(0xffee33, 0xffee33, 0xffee33, 0x000000),
        ramp(0x3ebae7, 0x3ebae7, 0x3ebae7, 0x000000),
        ramp(0xe57313, 0xe57313, 0xe57313, 0x000000),
        ramp(0x36ff86, 0x36ff86, 0x36ff86, 0x000000),
        ramp(0xcc5ca6, 0xcc5ca6, 0xcc5ca6, 0x000000),
        ramp(0xf0fdff, 0xf0fdff, 0xf0fdff, 0x000000),
        ramp(0x4e6cf3, 0x4e6cf3, 0x4e6cf3, 0xffffff),
    ],
    reversed: ramp(0xffffff, 0xaa33ff, 0xaa33ff, 0xffffff),
    food: ramp(0xffffff, 0xff5c4a, 0xff5c4a, 0xffffff),
    leaf: Colour(0x55ff88),
    star: ramp(0xffffff, 0xcc77ff, 0xcc77ff, 0xffffff),
    gold: ramp(0x000000, 0xffbb22, 0xffcc33, 0xffffff),
    poison: ramp(0xaa33ff, 0xffffff, 0xffffff, 0xffffff),
    charm: ramp(0x000000, 0x22bbbb, 0x55ffff, 0xffffff),
    rock: ramp(0xffffff, 0x707070, 0xa8a8a8, 0xe6e6e6),
    wood: ramp(0xffffff, 0x000000, 0xffaa55, 0xffaa55),
    portals: [
        ramp(0x000000, 0x000000, 0xff55ff, 0xffffff),
        ramp(0x000000, 0x000000, 0x55ffff, 0xffffff),
        ramp(0x000000, 0x000000, 0xffbb22, 0xffffff),
        ramp(0x000000, 0x000000, 0x55ff88, 0xffffff),
        ramp(0x000000, 0x000000, 0xff7766, 0xffffff),
        ramp(0x000000, 0x000000, 0x7799ff, 0xffffff),
        ramp(0x000000, 0x000000, 0xdddddd, 0xffffff),
        ramp(0x000000, 0x000000, 0xbb88ff, 0xffffff),
    ],
    eye: Colour(0xffffff),
    pupil: Colour(0x000000),
    cue: Colour(0xffffff),
    panel: Colour(0x181818),
    text: Colour(0xffffff),
    dim: Colour(0xc0c0c0),
    accent: Colour(0xffee33),
    alert: Colour(0xff8877),
};

/// Pure yellow is only ever the first snake, and pure red only ever food.
static CLASSIC: Theme = Theme {
    name: "classic",
    label: t!("option.theme.classic"),
    flat: true,
    has_any_colour: false,
    backdrop: Colour(0x18181c),
    floor: [Colour(0xa0a0a4), Colour(0xa0a0a4)],
    shadow: None,
    night: Colour(0x101014),
    surround_shade: None,
    wall: ramp(0x303036, 0x303036, 0x303036, 0x303036),
    scenery_walls: 90,
    scenery_floors: 28,
    snakes: [
        ramp(0x000000, 0x807000, 0xffff00, 0xffff00),
        ramp(0x000000, 0x001060, 0x2050e0, 0xb0d0ff),
        ramp(0x000000, 0x603000, 0xd06500, 0x401800),
        ramp(0x000000, 0x002808, 0x00561b, 0xb0ffb0),
        ramp(0x000000, 0x505050, 0xe4ffff, 0x404040),
        ramp(0x000000, 0x000000, 0x141414, 0xffffff),
        ramp(0x000000, 0x380828, 0x781060, 0xffc0f0),
    ],
    reversed: ramp(0x000000, 0x400070, 0x8020d0, 0xffffff),
    food: ramp(0xff0000, 0xff0000, 0xff0000, 0xff0000),
    leaf: Colour(0x008020),
    star: ramp(0x200040, 0x8020d0, 0x8020d0, 0xe0c0ff),
    gold: ramp(0x302000, 0xe0a000, 0xffc820, 0xffc820),
    poison: ramp(0x000000, 0xffffff, 0xffffff, 0xffffff),
    charm: ramp(0x002020, 0x006868, 0x00c8c8, 0x00c8c8),
    rock: ramp(0x18181c, 0x54545c, 0x54545c, 0xe8e8ec),
    wood: ramp(0x281400, 0xd09850, 0x704010, 0x704010),
    portals: [
        ramp(0x200020, 0x700070, 0xe000e0, 0xffc0ff),
        ramp(0x002020, 0x007070, 0x00d0d0, 0xc0ffff),
        shades(0xe09000),
        shades(0x00b030),
        shades(0xe05040),
        shades(0x3060f0),
        shades(0x606068),
        shades(0x8020d0),
    ],
    eye: Colour(0xffffff),
    pupil: Colour(0x000000),
    cue: Colour(0x000000),
    panel: Colour(0x303036),
    text: Colour(0xffffff),
    dim: Colour(0xb0b0b8),
    accent: Colour(0xffe080),
    alert: Colour(0xffa090),
};

#[cfg(test)]
mod tests;
