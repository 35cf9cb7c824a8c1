//! Keeps track of a frame's text, to find what a reader could not read.

use super::Rect;

/// The strings in view, in the order that they were drawn. Those that a panel or a veil has
/// covered are left out.
#[derive(Clone, Debug, Default, PartialEq, Eq)]
pub struct TextReport {
    pub text: Vec<String>,
    /// Those that are cut off, or that overlap another.
    pub clipped: Vec<String>,
    /// Their characters that have no glyph.
    pub missing: Vec<char>,
    pub targets: Vec<Target>,
}

/// Something that can be pressed.
#[derive(Clone, Debug, PartialEq, Eq)]
pub struct Target {
    pub id: String,
    pub area: Rect,
}

#[derive(Clone, Debug, Default)]
pub struct Audit {
    passages: Vec<Passage>,
    /// Whether more lines may join the last passage.
    open: bool,
    pub targets: Vec<Target>,
}

#[derive(Clone, Debug, Default)]
struct Passage {
    text: String,
    cut: bool,
    /// What is still uncovered of the boxes round its lines.
    ink: Vec<Rect>,
    covered: bool,
    missing: Vec<char>,
}

impl Passage {
    fn touches(&self, area: Rect) -> bool {
        self.ink.iter().any(|ink| ink.overlaps(area))
    }
}

impl Audit {
    /// Starts a passage, unless this is part of one that is open. Returns whether it started one.
    pub fn open(&mut self, text: &str, cut: bool) -> bool {
        if self.open
            && let Some(passage) = self.passages.last_mut()
        {
            passage.cut |= cut;
            return false;
        }
        self.passages.push(Passage { text: text.into(), cut, ..Passage::default() });
        self.open = true;
        true
    }

    pub fn close(&mut self) {
        self.open = false;
    }

    /// Adds a line to the open passage.
    pub fn line(&mut self, ink: Rect, clip: Rect, missing: impl Iterator<Item = char>) {
        let Some(passage) = self.passages.last_mut() else { return };
        let visible = ink.intersect(clip);
        passage.cut |= visible != ink;
        if !visible.is_empty() {
            passage.ink.push(visible);
        }
        passage.missing.extend(missing);
    }

    pub fn cover(&mut self, area: Rect) {
        for passage in &mut self.passages {
            if passage.touches(area) {
                passage.ink = passage.ink.iter().flat_map(|ink| ink.around(area)).collect();
                passage.covered = passage.ink.is_empty();
            }
        }
    }

    pub fn report(&self) -> TextReport {
        let in_view = |passage: &&Passage| !passage.covered && !passage.text.trim().is_empty();
        let passages: Vec<_> = self.passages.iter().filter(in_view).collect();
        let mut report = TextReport { targets: self.targets.clone(), ..TextReport::default() };
        for (number, passage) in passages.iter().enumerate() {
            let mut others = passages[..number].iter().chain(&passages[number + 1..]);
            if passage.cut || others.any(|other| other.ink.iter().any(|&ink| passage.touches(ink)))
            {
                report.clipped.push(passage.text.clone());
            }
            report.text.push(passage.text.clone());
            report.missing.extend(&passage.missing);
        }
        report.missing.sort_unstable();
        report.missing.dedup();
        report
    }
}

#[cfg(test)]
mod tests {
    use crate::gfx::{Canvas, Colour, Point, Rect, font};

    fn write(canvas: &mut Canvas, text: &str, x: i32, y: i32) {
        font::draw(canvas, text, Point::new(x, y), 1, Colour(1));
    }

    #[test]
    fn text_that_is_cut_overlaps_or_lacks_a_glyph_is_reported() {
        let mut canvas = Canvas::audited(Rect::sized(100, 100));
        write(&mut canvas, "fine 蛇", 2, 2);
        write(&mut canvas, "off the edge", 80, 2);
        write(&mut canvas, "one", 2, 20);
        write(&mut canvas, "two", 8, 22);
        write(&mut canvas, "ก", 2, 40);
        canvas.writing("elided", true, |canvas| write(canvas, "eli…", 2, 60));
        canvas.clipped(Rect::sized(100, 83), |canvas| write(canvas, "half", 2, 80));
        let report = canvas.text_report();
        assert_eq!(report.text.len(), 7);
        assert_eq!(report.clipped, ["off the edge", "one", "two", "elided", "half"]);
        assert_eq!(report.missing, ['ก']);
    }

    #[test]
    fn text_under_a_panel_or_a_veil_does_not_count() {
        let mut canvas = Canvas::audited(Rect::sized(100, 100));
        write(&mut canvas, "panelled ก", 2, 2);
        write(&mut canvas, "veiled and too long", 60, 60);
        canvas.fill(Rect::sized(20, 50), Colour(2));
        canvas.fill(Rect::new(20, 0, 80, 50), Colour(2));
        canvas.tint(Rect::new(0, 50, 100, 50), Colour(2), 150);
        write(&mut canvas, "on top", 2, 2);
        let report = canvas.text_report();
        assert_eq!(report.text, ["on top"]);
        assert!(report.clipped.is_empty() && report.missing.is_empty());
    }
}
