//! Chinese glyphs, from Boutique Bitmap 9x9. Each is decoded when it is first drawn.

use std::cell::RefCell;
use std::collections::BTreeMap;
use std::convert::Infallible;

use embedded_graphics_core::pixelcolor::BinaryColor;
use embedded_graphics_core::prelude::{DrawTarget, OriginDimensions, Pixel, Point, Size};
use u8g2_fonts::types::{FontColor, VerticalPosition};
use u8g2_fonts::{FontRenderer, fonts};

use super::glyph::{Glyph, HEADROOM};

/// The row that centres a character on our capitals.
const BASELINE: i32 = HEADROOM + super::HEIGHT - 1;

thread_local!(static DECODED: RefCell<BTreeMap<char, Option<Glyph>>> = RefCell::default());

/// Whether `character` is one of the square ones, which need no space between words.
pub fn is_wide(character: char) -> bool {
    matches!(character, '\u{2e80}'..='\u{9fff}' | '\u{f900}'..='\u{faff}' | '\u{ff00}'..='\u{ff60}')
}

pub fn glyph(character: char) -> Option<Glyph> {
    DECODED
        .with_borrow_mut(|decoded| *decoded.entry(character).or_insert_with(|| decode(character)))
}

fn decode(character: char) -> Option<Glyph> {
    // In other scripts' places the font has shapes that are not their letters.
    if !is_wide(character) && !matches!(character, '\u{a1}'..='\u{ff}' | '\u{2010}'..='\u{27ff}') {
        return None;
    }
    let mut glyph = Glyph { width: 0, rows: [0; 10] };
    let font = FontRenderer::new::<fonts::u8g2_font_boutique_bitmap_9x9_t_all>();
    let start = Point::new(0, BASELINE);
    let colour = FontColor::Transparent(BinaryColor::On);
    let drawn =
        font.render(character, start, VerticalPosition::Baseline, colour, &mut glyph).ok()?;
    if "，。、".contains(character) {
        // The font centres these, as Traditional Chinese does. Simplified sets them low and left.
        let spare = glyph.rows.iter().rev().take_while(|&&row| row == 0).count();
        glyph.rows.rotate_right(spare.saturating_sub(1));
        glyph.rows = glyph.rows.map(|row| row >> 2);
    }
    Some(Glyph { width: glyph.width.max(drawn.advance.x - 1), ..glyph })
}

impl OriginDimensions for Glyph {
    fn size(&self) -> Size {
        Size::new(u16::BITS, self.rows.len() as u32)
    }
}

impl DrawTarget for Glyph {
    type Color = BinaryColor;
    type Error = Infallible;

    fn draw_iter<I>(&mut self, pixels: I) -> Result<(), Infallible>
    where
        I: IntoIterator<Item = Pixel<BinaryColor>>,
    {
        for Pixel(Point { x, y }, _) in pixels {
            if let Some(row) = self.rows.get_mut(y as usize)
                && (0..u16::BITS as i32).contains(&x)
            {
                *row |= 1 << x;
                self.width = self.width.max(x + 1);
            }
        }
        Ok(())
    }
}
