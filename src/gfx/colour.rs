//! Opaque colours.

/// `0x00RRGGBB`, as the window takes it.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Colour(pub u32);

impl Colour {
    pub const fn of([red, green, blue]: [u8; 3]) -> Self {
        Self(u32::from_be_bytes([0, red, green, blue]))
    }

    pub const fn channels(self) -> [u8; 3] {
        let [_, red, green, blue] = self.0.to_be_bytes();
        [red, green, blue]
    }

    /// From 0 for black to 765 for white.
    pub fn brightness(self) -> u32 {
        self.channels().map(u32::from).iter().sum()
    }

    /// This colour moved `share` 256ths of the way to `other`.
    pub const fn towards(self, other: Self, share: u32) -> Self {
        let keep = 256 - share;
        let red_and_blue = (self.0 & 0xff00ff) * keep + (other.0 & 0xff00ff) * share;
        let green = (self.0 & 0xff00) * keep + (other.0 & 0xff00) * share;
        Self((red_and_blue >> 8) & 0xff00ff | (green >> 8) & 0xff00)
    }
}
