//! The shape of each character.
//!
//! `assets/font.txt` holds blocks of glyphs side by side, under a line that names them. What it
//! lacks is looked for in the Chinese font.

use std::collections::BTreeMap;
use std::sync::LazyLock;

use unicode_normalization::UnicodeNormalization;

use super::chinese;
use crate::gfx::{Point, Rect};

/// Rows above the top of a capital, which Chinese characters use.
pub const HEADROOM: i32 = 1;
const SPACE: Glyph = Glyph { width: 3, rows: [0; 10] };

/// Each word is a character that the font has, then others that are drawn as it.
const LOOKALIKES: &str = "AАΑ BВΒ CС DĐ EЕЄΕ HНΗ IІΙ KКΚ LŁ MМΜ NΝ OØОΟ PРΡ TТΤ XХΧ YΥ ZΖ \
                          dđ iı lł oø sß ГΓҐ ПΠ ФΦ -–— '‘’ x×";

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Glyph {
    pub width: i32,
    /// The lowest bit is the leftmost dot.
    pub rows: [u16; 10],
}

static GLYPHS: LazyLock<BTreeMap<char, Glyph>> = LazyLock::new(|| {
    let mut glyphs = BTreeMap::from([(' ', SPACE), ('\u{a0}', SPACE)]);
    let mut lines = include_str!("../../../assets/font.txt").lines();
    while let Some(names) = lines.next() {
        let names: Vec<_> = names.chars().step_by(2).collect();
        let rows = lines.by_ref().take_while(|line| !line.is_empty());
        for (y, line) in rows.enumerate() {
            for (&name, dots) in names.iter().zip(line.split(' ')) {
                let glyph = glyphs.entry(name).or_insert(SPACE);
                glyph.width = dots.len() as i32;
                for (x, _) in dots.match_indices('#') {
                    glyph.rows[HEADROOM as usize + y] |= 1 << x;
                }
            }
        }
    }
    for word in LOOKALIKES.split_whitespace() {
        let characters: Vec<_> = word.chars().collect();
        let glyph = glyphs[&characters[0]];
        for &character in &characters[1..] {
            glyphs.entry(character).or_insert(glyph);
        }
    }
    glyphs
});

impl Glyph {
    /// A letter that the font lacks is drawn without its accents, or as a capital.
    pub fn find(character: char) -> Option<Self> {
        if let Some(&glyph) = GLYPHS.get(&character) {
            return Some(glyph);
        }
        if character.is_alphabetic() && !chinese::is_wide(character) {
            let capital = character.to_uppercase().next()?;
            let bare = |letter: char| letter.nfd().next().unwrap_or(letter);
            for substitute in [bare(character), capital, bare(capital)] {
                if let Some(&glyph) = GLYPHS.get(&substitute) {
                    return Some(glyph);
                }
            }
        }
        chinese::glyph(character)
    }

    pub fn of(character: char) -> Self {
        Self::find(character).unwrap_or_else(|| Self::stand_in(character))
    }

    /// A box with a pattern taken from the character, so that two names in a script that the font
    /// lacks still look different.
    fn stand_in(character: char) -> Self {
        const LID: u16 = 0b111_1111;
        const SIDES: u16 = 0b100_0001;
        let mut pattern = u32::from(character).wrapping_mul(0x9e37_79b1) >> 7;
        let mut rows = [0, LID, SIDES, SIDES, SIDES, SIDES, SIDES, LID, 0, 0];
        for row in &mut rows[2..7] {
            *row |= (pattern as u16 & 0b1_1111) << 1;
            pattern >>= 5;
        }
        Self { width: 7, rows }
    }

    /// The box round its dots, when a capital's top left would be at `corner`.
    pub fn ink(self, corner: Point, scale: i32) -> Option<Rect> {
        let top = self.rows.iter().position(|&row| row != 0)? as i32;
        let height = self.rows.iter().rposition(|&row| row != 0)? as i32 + 1 - top;
        let y = corner.y + (top - HEADROOM) * scale;
        Some(Rect::new(corner.x, y, self.width * scale, height * scale))
    }

    /// Its dots, as level strokes.
    pub fn runs(self, corner: Point, scale: i32) -> impl Iterator<Item = Rect> {
        (-HEADROOM..).zip(self.rows.map(u32::from)).flat_map(move |(y, mut row)| {
            std::iter::from_fn(move || {
                if row == 0 {
                    return None;
                }
                let x = row.trailing_zeros();
                let run = (row >> x).trailing_ones();
                row &= !0 << (x + run);
                let start = corner.moved(x as i32 * scale, y * scale);
                Some(Rect::new(start.x, start.y, run as i32 * scale, scale))
            })
        })
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_printable_ascii_character_has_its_own_glyph() {
        let mut shapes: Vec<_> =
            (' '..='~').filter_map(Glyph::find).map(|glyph| glyph.rows).collect();
        shapes.sort_unstable();
        shapes.dedup();
        assert_eq!(shapes.len(), 95);
    }

    #[test]
    fn other_scripts_fall_back_to_lookalikes_capitals_or_distinct_boxes() {
        assert_eq!(Glyph::of('é'), Glyph::of('e'));
        assert_eq!(Glyph::of('ệ'), Glyph::of('e'));
        assert_eq!(Glyph::of('й'), Glyph::of('Й'));
        assert_ne!(Glyph::find('≠'), Glyph::find('='));
        assert_eq!(Glyph::of('ж'), Glyph::of('Ж'));
        assert_eq!(Glyph::find('ก'), None);
        assert_ne!(Glyph::of('ก'), Glyph::of('ข'));
    }

    #[test]
    fn chinese_has_glyphs_in_both_its_forms_with_its_punctuation() {
        let lacking = |&character: &char| Glyph::find(character).is_none();
        let text = "贪吃蛇关卡貪關，。！？：；、（）《》“”「」";
        assert_eq!(text.chars().filter(lacking).collect::<String>(), "");
    }
}
