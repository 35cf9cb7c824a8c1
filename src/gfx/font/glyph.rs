//! The shape of each character.
//!
//! `assets/font.txt` holds blocks of glyphs side by side, under a line that names them. What it
//! lacks is looked for in the Chinese font.

use std::sync::LazyLock;

use super::chinese;
use crate::gfx::{Point, Rect};

/// Rows above the top of a capital, which Chinese characters use.
pub const HEADROOM: i32 = 1;
const SPACE: Glyph = Glyph { width: 3, rows: [0; 10] };

/// Each string is a letter that the font has, then others that are drawn as it.
const LOOKALIKES: &[&str] = &[
    "AÀÁÂÃÄÅĄĂАΑΆ",
    "BВΒ",
    "CÇĆČС",
    "DĎĐ",
    "EÈÉÊËĘĚЕЁЄΕΈ",
    "GĞ",
    "HНΗΉ",
    "IÌÍÎÏİІЇΙΊ",
    "KКΚ",
    "LŁ",
    "MМΜ",
    "NÑŃŇΝ",
    "OÒÓÔÕÖØŐОΟΌ",
    "PРΡ",
    "RŘ",
    "SŚŠŞȘ",
    "TŤȚТΤ",
    "UÙÚÛÜŮŰ",
    "XХΧ",
    "YÝΥΎ",
    "ZŹŻŽΖ",
    "aàáâãäåąă",
    "cçćč",
    "dďđ",
    "eèéêëęě",
    "gğ",
    "iìíîïı",
    "lł",
    "nñńň",
    "oòóôõöøő",
    "rř",
    "sśšşșß",
    "tťț",
    "uùúûüůű",
    "yýÿ",
    "zźżž",
    "ГΓҐ",
    "ПΠ",
    "ФΦ",
    "ΩΏ",
    "-–—",
    "'‘’",
    "x×",
    " \u{a0}",
];

#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub struct Glyph {
    pub width: i32,
    /// The lowest bit is the leftmost dot.
    pub rows: [u16; 10],
}

static GLYPHS: LazyLock<Vec<(char, Glyph)>> = LazyLock::new(|| {
    let mut glyphs = Vec::new();
    let mut lines = include_str!("../../../assets/font.txt").lines();
    while let Some(names) = lines.next() {
        let first = glyphs.len();
        glyphs.extend(names.chars().step_by(2).map(|name| (name, SPACE)));
        let rows = lines.by_ref().take_while(|line| !line.is_empty());
        for (y, line) in (HEADROOM as usize..).zip(rows) {
            for ((_, glyph), dots) in glyphs[first..].iter_mut().zip(line.split(' ')) {
                glyph.width = dots.len() as i32;
                glyph.rows[y] = dots.bytes().rfold(0, |row, dot| row << 1 | u16::from(dot == b'#'));
            }
        }
    }
    glyphs.push((' ', SPACE));
    tiny_sort::stable::sort_by_key(&mut glyphs, |&(name, _)| name);
    glyphs
});

impl Glyph {
    pub fn find(character: char) -> Option<Self> {
        let drawn =
            |wanted| Some(GLYPHS[GLYPHS.binary_search_by_key(&wanted, |&(name, _)| name).ok()?].1);
        let alike = |wanted| {
            drawn(wanted).or_else(|| {
                drawn(LOOKALIKES.iter().find(|set| set.contains(wanted))?.chars().next()?)
            })
        };
        if chinese::is_wide(character) {
            return chinese::glyph(character);
        }
        alike(character)
            .or_else(|| alike(character.to_uppercase().next()?))
            .or_else(|| chinese::glyph(character))
    }

    pub fn of(character: char) -> Self {
        Self::find(character).unwrap_or_else(|| Self::stand_in(character))
    }

    /// A box with a pattern taken from the character, so that two names in a script that the font
    /// lacks still look different.
    fn stand_in(character: char) -> Self {
        let bits = u32::from(character).wrapping_mul(0x9e37_79b1) >> 7;
        let mut rows = [0; 10];
        for (y, row) in rows[HEADROOM as usize..][..7].iter_mut().enumerate() {
            *row =
                if y % 6 == 0 { 0x7f } else { 0x41 | ((bits >> (5 * (y - 1))) as u16 & 0x1f) << 1 };
        }
        Self { width: 7, rows }
    }

    /// The box round its dots, when a capital's top left would be at `corner`.
    pub fn ink(self, corner: Point, scale: i32) -> Option<Rect> {
        let top = self.rows.iter().position(|&row| row != 0)? as i32;
        let height = self.rows.iter().rposition(|&row| row != 0)? as i32 + 1 - top;
        Some(Rect::new(
            corner.x,
            corner.y + (top - HEADROOM) * scale,
            self.width * scale,
            height * scale,
        ))
    }

    /// Its dots, as level strokes.
    pub fn runs(self, corner: Point, scale: i32) -> impl Iterator<Item = Rect> {
        (-HEADROOM..).zip(self.rows.map(u32::from)).flat_map(move |(y, mut row)| {
            std::iter::from_fn(move || {
                let x = (row != 0).then(|| row.trailing_zeros())?;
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
