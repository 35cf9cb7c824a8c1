//! The proportional pixel font, and fitting text into a width.
//!
//! `assets/font.txt` holds blocks of glyphs side by side, under a line that names them.

use std::sync::LazyLock;

use super::{Canvas, Colour, Point, Rect};

/// The height of a capital. Descenders go two dots lower.
pub const HEIGHT: i32 = 7;
const SPACE: Glyph = Glyph { width: 3, rows: [0; 9] };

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

#[derive(Clone, Copy)]
struct Glyph {
    width: i32,
    /// The lowest bit is the leftmost dot.
    rows: [u8; 9],
}

static GLYPHS: LazyLock<Vec<(char, Glyph)>> = LazyLock::new(|| {
    let mut glyphs = Vec::new();
    let mut lines = include_str!("../../assets/font.txt").lines();
    while let Some(names) = lines.next() {
        let first = glyphs.len();
        glyphs.extend(names.chars().step_by(2).map(|name| (name, SPACE)));
        for (y, line) in lines.by_ref().take_while(|line| !line.is_empty()).enumerate() {
            for ((_, glyph), dots) in glyphs[first..].iter_mut().zip(line.split(' ')) {
                glyph.width = dots.len() as i32;
                glyph.rows[y] = dots.bytes().rfold(0, |row, dot| row << 1 | u8::from(dot == b'#'));
            }
        }
    }
    glyphs.push((' ', SPACE));
    glyphs.sort_by_key(|&(name, _)| name);
    glyphs
});

fn glyph(character: char) -> Glyph {
    let drawn =
        |wanted| Some(GLYPHS[GLYPHS.binary_search_by_key(&wanted, |&(name, _)| name).ok()?].1);
    let alike = |wanted| {
        drawn(wanted)
            .or_else(|| drawn(LOOKALIKES.iter().find(|set| set.contains(wanted))?.chars().next()?))
    };
    alike(character)
        .or_else(|| alike(character.to_uppercase().next()?))
        .unwrap_or_else(|| stand_in(character))
}

/// A box with a pattern taken from the character, so that two names in a script that the font
/// lacks still look different.
fn stand_in(character: char) -> Glyph {
    let bits = u32::from(character).wrapping_mul(0x9e37_79b1) >> 7;
    let mut rows = [0; 9];
    for (y, row) in rows[..7].iter_mut().enumerate() {
        *row = if y % 6 == 0 { 0x7f } else { 0x41 | ((bits >> (5 * (y - 1))) as u8 & 0x1f) << 1 };
    }
    Glyph { width: 7, rows }
}

pub fn width(text: &str, scale: i32) -> i32 {
    (text.chars().map(|character| glyph(character).width + 1).sum::<i32>() - 1).max(0) * scale
}

pub fn draw(canvas: &mut Canvas, text: &str, corner: Point, scale: i32, colour: Colour) {
    let mut left = corner.x;
    for glyph in text.chars().map(glyph) {
        for (y, mut row) in (0..).zip(glyph.rows.map(u32::from)) {
            while row != 0 {
                let x = row.trailing_zeros();
                let run = (row >> x).trailing_ones();
                row &= !0 << (x + run);
                canvas.fill(
                    Rect::new(
                        left + x as i32 * scale,
                        corner.y + y * scale,
                        run as i32 * scale,
                        scale,
                    ),
                    colour,
                );
            }
        }
        left += (glyph.width + 1) * scale;
    }
}

/// How many bytes from the start of `text` fit in `room` pixels.
fn fitting(text: &str, scale: i32, room: i32) -> usize {
    let mut used = -scale;
    let overflow = text.char_indices().find(|&(_, character)| {
        used += (glyph(character).width + 1) * scale;
        used > room
    });
    overflow.map_or(text.len(), |(index, _)| index)
}

/// `text`, ending in an ellipsis if it had to be cut to fit.
pub fn elide(text: &str, scale: i32, room: i32) -> String {
    if fitting(text, scale, room) == text.len() {
        return text.into();
    }
    format!("{}…", &text[..fitting(text, scale, room - width("…", scale) - scale)])
}

/// Breaks `text` into lines that fit, at spaces where it can.
pub fn wrap(mut text: &str, scale: i32, room: i32) -> Vec<&str> {
    let mut lines = Vec::new();
    while let Some(first) = text.chars().next() {
        let mut end = fitting(text, scale, room).max(first.len_utf8());
        if end < text.len() && !text[end..].starts_with(' ') {
            end = text[..end].rfind(' ').filter(|&space| space > 0).unwrap_or(end);
        }
        lines.push(&text[..end]);
        text = text[end..].trim_start();
    }
    lines
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn every_printable_ascii_character_has_its_own_glyph() {
        let mut shapes: Vec<_> = (' '..='~').map(|character| glyph(character).rows).collect();
        assert!((' '..='~').all(|character| glyph(character).rows != stand_in(character).rows));
        shapes.sort_unstable();
        shapes.dedup();
        assert_eq!(shapes.len(), 95);
    }

    #[test]
    fn other_scripts_fall_back_to_lookalikes_capitals_or_distinct_boxes() {
        assert_eq!(glyph('é').rows, glyph('e').rows);
        assert_eq!(glyph('ж').rows, glyph('Ж').rows);
        assert_ne!(glyph('关').rows, glyph('卡').rows);
    }

    #[test]
    fn text_wraps_at_spaces_and_is_cut_with_an_ellipsis() {
        assert_eq!(wrap("AA BB CCCCCCC", 1, width("AA BB", 1)), ["AA BB", "CCCC", "CCC"]);
        assert_eq!(wrap("AB", 1, 0), ["A", "B"]);
        assert_eq!(elide("AAAAAA", 2, width("AAAA", 2)), "AAA…");
    }
}
