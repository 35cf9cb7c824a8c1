//! The proportional pixel font, and fitting text into a width.

mod chinese;
mod glyph;

use std::borrow::Cow;

pub use chinese::is_wide;
pub(super) use glyph::Glyph;
use unicode_normalization::UnicodeNormalization;

use super::raster::Paint;
use super::{Canvas, Colour, Point, Rect};

/// The height of a capital. Descenders go two dots lower, and Chinese one higher and one lower.
pub const HEIGHT: i32 = 7;
/// Marks that stay with what is before them, and those that stay with what follows.
const CLOSING: &str = "，。、；：！？）》」』】”’…·％,.;:!?)]%";
const OPENING: &str = "（《「『【“‘([";
const ACCENTS: std::ops::RangeInclusive<char> = '\u{300}'..='\u{36f}';

/// `text` with each accent joined to its letter, since macOS saves them apart. An accent that
/// cannot be joined is left out.
pub fn composed(text: &str) -> Cow<'_, str> {
    if text.is_ascii() {
        return text.into();
    }
    text.nfc().filter(|character| !ACCENTS.contains(character)).collect()
}

pub fn width(text: &str, scale: i32) -> i32 {
    let dots: i32 = composed(text).chars().map(|character| Glyph::of(character).width + 1).sum();
    (dots - 1).max(0) * scale
}

/// Writes `text` with the top left of its first capital at `corner`.
pub fn draw(canvas: &mut Canvas, text: &str, mut corner: Point, scale: i32, colour: Colour) {
    let text = &*composed(text);
    let scale = scale.max(1);
    let mut line = None;
    for glyph in text.chars().map(Glyph::of) {
        if let Some(ink) = glyph.ink(corner, scale) {
            canvas.draw(ink, Paint::Glyph { corner, glyph, scale, colour });
            line = Some(line.map_or(ink, |line: Rect| line.union(ink)));
        }
        corner.x += (glyph.width + 1) * scale;
    }
    canvas.writing(text, false, |canvas| {
        let clip = canvas.clip();
        if let (Some(audit), Some(line)) = (&mut canvas.audit, line) {
            audit.line(line, clip, text.chars().filter(|&wanted| Glyph::find(wanted).is_none()));
        }
    });
}

/// How many bytes from the start of `text` fit in `room` pixels.
fn fitting(text: &str, scale: i32, room: i32) -> usize {
    let mut used = -scale;
    for (index, character) in text.char_indices() {
        used += (Glyph::of(character).width + 1) * scale;
        if used > room {
            return index;
        }
    }
    text.len()
}

/// `text`, ending in an ellipsis if it had to be cut to fit.
pub fn elide(text: &str, scale: i32, room: i32) -> String {
    let text = &*composed(text);
    if fitting(text, scale, room) == text.len() {
        return text.into();
    }
    format!("{}…", &text[..fitting(text, scale, room - width("…", scale) - scale)])
}

/// Breaks `text` into lines that fit: at spaces or between Chinese characters where it can, and
/// always at a newline.
pub fn wrap(text: &str, scale: i32, room: i32) -> Vec<String> {
    let mut lines = Vec::new();
    for mut text in composed(text).lines() {
        while let Some(first) = text.chars().next() {
            let most = fitting(text, scale, room).max(first.len_utf8());
            let end = (1..=most).rev().find(|&end| may_break(text, end)).unwrap_or(most);
            lines.push(text[..end].trim_end().into());
            text = text[end..].trim_start();
        }
    }
    lines
}

fn may_break(text: &str, at: usize) -> bool {
    let Some((before, after)) = text.split_at_checked(at) else { return false };
    let (Some(last), Some(next)) = (before.chars().next_back(), after.chars().next()) else {
        return true;
    };
    let beside_chinese = chinese::is_wide(last) || chinese::is_wide(next);
    let strands_a_mark = CLOSING.contains(next) || OPENING.contains(last);
    next == ' ' || (beside_chinese && !strands_a_mark)
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn text_wraps_at_spaces_and_is_cut_with_an_ellipsis() {
        assert_eq!(wrap("AA BB CCCCCCC", 1, width("AA BB", 1)), ["AA BB", "CCCC", "CCC"]);
        assert_eq!(wrap("AB", 1, 0), ["A", "B"]);
        assert_eq!(wrap("A\nB", 1, 99), ["A", "B"]);
        assert_eq!(elide("AAAAAA", 2, width("AAAA", 2)), "AAA…");
    }

    #[test]
    fn a_name_with_its_accents_apart_is_drawn_as_it_is_with_them_joined() {
        let drawn = |text| {
            let mut canvas = Canvas::audited(Rect::sized(90, 12));
            draw(&mut canvas, text, Point::new(1, 2), 1, Colour(1));
            assert_eq!(canvas.text_report().missing, []);
            (canvas.pixels().to_vec(), width(text, 1), elide(text, 1, 26), wrap(text, 1, 26))
        };
        assert_eq!(drawn("Cre\u{300}me Vie\u{323}\u{302}t"), drawn("Crème Việt"));
        assert_eq!(drawn("Маи\u{306} か\u{3099}"), drawn("Май が"));
        assert_eq!(drawn("q\u{301}"), drawn("q"));
    }

    #[test]
    fn chinese_wraps_anywhere_but_inside_a_latin_word_or_beside_a_mark() {
        let room = width("贪吃蛇蛇", 1);
        assert_eq!(wrap("按 方向键开始", 1, room + 4), ["按 方向键", "开始"]);
        assert_eq!(wrap("吃掉苹果。再来", 1, room), ["吃掉苹", "果。再来"]);
        assert_eq!(wrap("选关卡（一）", 1, room), ["选关卡", "（一）"]);
        assert_eq!(wrap("请你按Enter", 1, room), ["请你按", "Enter"]);
    }
}
