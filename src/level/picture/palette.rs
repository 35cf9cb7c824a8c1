//! The colours that the game saves a level in, and the signs that it saved one.
//!
//! A blocky level can look just like a smaller one enlarged. So its two far corners are tinted by
//! an invisible amount. The tint survives a paint program, which drops the label, and stops
//! counting once the picture is really enlarged, as it is then no lone pixel.

use super::{Bitmap, Pixel};
use crate::formats::png_rows::text_chunk;
use crate::game::{Grid, TileKind};

/// The text chunk that holds a [`label`].
pub const LABEL_KEYWORD: &str = "Pixel Snake level";

/// Saved levels and their legends rely on these never changing.
pub const fn plain(kind: TileKind) -> [u8; 3] {
    let hex: u32 = match kind {
        TileKind::Floor => 0xffffff,
        TileKind::Wall => 0x000000,
        TileKind::Start1 => 0x00ff00,
        TileKind::Start2 => 0x0000ff,
        TileKind::Start3 => 0xff8000,
        TileKind::Start4 => 0x8000ff,
        TileKind::Food => 0xff0000,
        TileKind::PortalA => 0xff00ff,
        TileKind::PortalB => 0x00ffff,
        TileKind::PortalC => 0x008080,
        TileKind::PortalD => 0x800080,
        TileKind::PortalE => 0x8080ff,
        TileKind::PortalF => 0x0080ff,
        TileKind::PortalG => 0xff80c0,
        TileKind::PortalH => 0x80ffc0,
        TileKind::PlacedFood => 0xc00040,
        TileKind::Poison => 0x80c000,
        TileKind::Key => 0xffcc00,
        TileKind::Door => 0x884400,
        TileKind::Crate => 0xd09050,
        TileKind::Target => 0xffe8a0,
        TileKind::Exit => 0x008000,
        TileKind::Spike => 0x4c5c94,
    };
    let [_, red, green, blue] = hex.to_be_bytes();
    [red, green, blue]
}

pub const fn tinted(kind: TileKind) -> [u8; 3] {
    let [red, green, blue] = plain(kind);
    [red ^ 3, green ^ 1, blue ^ 2]
}

/// Whether either far corner is still a lone tinted pixel.
pub fn is_tinted(picture: &Bitmap) -> bool {
    let right = picture.width() - 1;
    let bottom = picture.height() - 1;
    let is_in = |palette: fn(TileKind) -> [u8; 3], x, y| {
        TileKind::ALL.into_iter().any(|kind| Pixel::opaque(palette(kind)) == picture.at(x, y))
    };
    let is_lone = |x, y, inner_x, inner_y| {
        is_in(tinted, x, y) && is_in(plain, inner_x, y) && is_in(plain, x, inner_y)
    };
    picture.size().is_playable()
        && (is_lone(0, 0, 1, 1) || is_lone(right, bottom, right - 1, bottom - 1))
}

pub fn label(kinds: &Grid<TileKind>) -> String {
    format!("{:08x}", crc32fast::hash(kinds.rows().join("\n").as_bytes()))
}

/// Whether the game made `bytes` from these very tiles, with nothing painted over it since.
pub fn is_labelled(bytes: &[u8], kinds: &Grid<TileKind>) -> bool {
    text_chunk(bytes, LABEL_KEYWORD).is_some_and(|text| text == label(kinds))
}
