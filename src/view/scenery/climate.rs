//! The sky, sea and turf that each scenery has when it is seen from the side.

use crate::gfx::Colour;

pub struct Climate {
    /// From the horizon up.
    pub sky: [Colour; 4],
    /// From the surface down.
    pub sea: [Colour; 2],
    pub foam: Colour,
    /// What lies on top of the walls.
    pub turf: Colour,
    /// Whether trees grow on the hills, and grass on the turf.
    pub is_green: bool,
}

const fn sky(horizon: u32, low: u32, high: u32, top: u32) -> [Colour; 4] {
    [Colour(horizon), Colour(low), Colour(high), Colour(top)]
}

const fn bare(turf: u32) -> Climate {
    Climate { turf: Colour(turf), is_green: false, ..DUSK }
}

pub const DUSK: Climate = Climate {
    sky: sky(0xe8937c, 0x8a6296, 0x3f4a8a, 0x1b2752),
    sea: [Colour(0x2d6296), Colour(0x14264c)],
    foam: Colour(0xa9d6ec),
    turf: Colour(0x3fa05c),
    is_green: true,
};
pub const HEDGE: Climate =
    Climate { sky: sky(0xe0d09c, 0x6f9fa8, 0x44709c, 0x2a4a80), turf: Colour(0x6aac54), ..DUSK };
pub const STONE: Climate =
    Climate { sky: sky(0xc4b0a4, 0x606c8c, 0x364060, 0x1a2038), turf: Colour(0x5f9450), ..DUSK };
pub const ICE: Climate =
    Climate { sky: sky(0x78d0bc, 0x2f6890, 0x1c3868, 0x0e1a3c), ..bare(0xffffff) };
pub const DESERT: Climate =
    Climate { sky: sky(0xf0a458, 0xa05460, 0x58365f, 0x2a1f48), ..bare(0xf4e0a8) };
pub const VOLCANO: Climate = Climate {
    sky: sky(0xd8602c, 0x702c34, 0x381c2c, 0x180e1c),
    sea: [Colour(0xf07a1e), Colour(0x64181a)],
    foam: Colour(0xffdc78),
    ..bare(0xb8a4a4)
};
pub const REEF: Climate = Climate {
    sky: sky(0xf0c8a8, 0x4894a8, 0x2a608c, 0x1a3868),
    sea: [Colour(0x22949c), Colour(0x0f3a50)],
    ..bare(0xffe9b8)
};
pub const STATION: Climate = Climate {
    sky: sky(0x9060c0, 0x342c6c, 0x181a40, 0x0b0d20),
    sea: [Colour(0x1f8f90), Colour(0x0c2038)],
    ..bare(0x62f0e0)
};
