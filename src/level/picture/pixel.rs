//! One pixel's colour, and the marker that its hue stands for.

use crate::game::TileKind;

/// The least gap between the strongest and weakest channel of a vivid colour.
const VIVID_CHROMA: i32 = 72;
const VIVID_SATURATION_PERCENT: i32 = 40;
/// The hues at which cyan may give way to blue. Between them, palettes have both.
pub const BLUE_FROM: [i32; 2] = [202, 194];

/// Red, green, blue and alpha, with the first three multiplied by alpha. That way every
/// transparent pixel is the same colour, and a blend lies on the line between its two sources.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Pixel(pub [u8; 4]);

impl Pixel {
    pub const CLEAR: Self = Self([0; 4]);

    pub const fn opaque([red, green, blue]: [u8; 3]) -> Self {
        Self([red, green, blue, 255])
    }

    pub fn from_rgba([red, green, blue, alpha]: [u8; 4]) -> Self {
        let scaled = |value: u8| (u16::from(value) * u16::from(alpha) / 255) as u8;
        Self([scaled(red), scaled(green), scaled(blue), alpha])
    }

    /// The median of each channel: the colour of most of the `samples`, if most share one.
    pub fn median(samples: &mut [Self]) -> Self {
        if samples.iter().all(|&sample| sample == samples[0]) {
            return samples.first().copied().unwrap_or_default();
        }
        Self(std::array::from_fn(|channel| {
            let middle = samples.len() / 2;
            samples.select_nth_unstable_by_key(middle, |sample| sample.0[channel]).1.0[channel]
        }))
    }

    pub const fn alpha(self) -> u8 {
        self.0[3]
    }

    /// Lightness from 0 to 255, as it would look on white paper.
    pub fn lightness(self) -> u32 {
        let [red, green, blue, alpha] = self.0.map(u32::from);
        (299 * red + 587 * green + 114 * blue) / 1000 + 255 - alpha
    }

    pub fn is_dark(self) -> bool {
        self.lightness() < 128
    }

    /// The largest difference in any one channel.
    pub fn distance(self, other: Self) -> u8 {
        (0..4).fold(0, |most, channel| self.0[channel].abs_diff(other.0[channel]).max(most))
    }

    /// How far along the way from one colour to another this one lies: 0 at `from`, 1 at `to`.
    pub fn progress(self, from: Self, to: Self) -> f32 {
        let offset = |colour: Self, i: usize| i32::from(colour.0[i]) - i32::from(from.0[i]);
        let along: i32 = (0..4).map(|i| offset(self, i) * offset(to, i)).sum();
        let whole: i32 = (0..4).map(|i| offset(to, i).pow(2)).sum();
        along as f32 / whole.max(1) as f32
    }

    /// The marker with this hue, if the colour is vivid. Orange and yellow have none.
    pub fn marker(self) -> Option<TileKind> {
        self.marker_with(BLUE_FROM[0])
    }

    pub fn marker_with(self, blue_from: i32) -> Option<TileKind> {
        let [red, green, blue, _] = self.0.map(i32::from);
        let strongest = red.max(green).max(blue);
        let chroma = strongest - red.min(green).min(blue);
        if chroma < VIVID_CHROMA || chroma * 100 < strongest * VIVID_SATURATION_PERCENT {
            return None;
        }
        let degrees = if strongest == red {
            60 * (green - blue) / chroma
        } else if strongest == green {
            120 + 60 * (blue - red) / chroma
        } else {
            240 + 60 * (red - green) / chroma
        };
        match degrees.rem_euclid(360) {
            19..72 => None,
            72..165 => Some(TileKind::Start1),
            hue @ 165.. if hue < blue_from => Some(TileKind::PortalB),
            165..272 => Some(TileKind::Start2),
            272..332 => Some(TileKind::PortalA),
            _ => Some(TileKind::Food),
        }
    }
}
