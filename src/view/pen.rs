//! Writes text in boxes, smaller where it would not fit.

use super::Theme;
use crate::gfx::{Canvas, Colour, Point, Rect, font};

/// Writes one line in a box: centred on its height, and cut to its width.
#[derive(Clone, Copy, Debug)]
pub struct Pen {
    colour: Colour,
    chinese_colour: Colour,
    scale: i32,
    /// A phone is narrow, so there any text gets smaller by steps until it fits.
    shrinks: bool,
}

impl Pen {
    pub(super) fn new(theme: &Theme, colour: Colour, scale: i32, shrinks: bool) -> Self {
        // The strokes of a Chinese character run together in grey.
        let is_grey = colour == theme.dim;
        let chinese_colour = if is_grey { colour.towards(theme.text, 128) } else { colour };
        Self { colour, chinese_colour, scale, shrinks }
    }

    pub fn large(self) -> Self {
        Self { scale: self.scale * 2, ..self }
    }

    pub fn small(self) -> Self {
        Self { scale: (self.scale + 1) / 2, ..self }
    }

    /// This pen, or the small one if `text` needs it to fit in `width`.
    pub fn fitting(self, text: &str, width: i32) -> Self {
        self.largest(|pen| pen.width(text) <= width)
    }

    /// The largest pen that `fits`, from this one down to the small one.
    fn largest(self, fits: impl Fn(Self) -> bool) -> Self {
        let mut pen = self;
        while pen.scale > self.small().scale && !fits(pen) {
            pen = if self.shrinks { Self { scale: pen.scale - 1, ..pen } } else { pen.small() };
        }
        pen
    }

    pub fn width(self, text: &str) -> i32 {
        font::width(text, self.scale)
    }

    pub fn line_height(self) -> i32 {
        11 * self.scale
    }

    pub fn left(self, canvas: &mut Canvas, area: Rect, text: &str) {
        self.write(canvas, area, text, |_| 0);
    }

    pub fn centre(self, canvas: &mut Canvas, area: Rect, text: &str) {
        self.write(canvas, area, text, |spare| spare / 2);
    }

    /// In the middle, and smaller if that is what it takes to fit.
    pub fn centre_fitted(self, canvas: &mut Canvas, area: Rect, text: &str) {
        self.fitting(text, area.width).centre(canvas, area, text);
    }

    pub fn right(self, canvas: &mut Canvas, area: Rect, text: &str) {
        self.write(canvas, area, text, |spare| spare);
    }

    /// Centred lines from the top of `area`, in small letters if it takes those to fit.
    pub fn paragraph(self, canvas: &mut Canvas, mut area: Rect, text: &str) {
        let (pen, lines, is_cut) = self.wrapped(area, text);
        canvas.writing(text, is_cut, |canvas| {
            for line in &lines {
                pen.centre(canvas, area.cut_top(pen.line_height()), line);
            }
        });
    }

    /// Lines that start at the left of `area`, centred on its height.
    pub fn lines(self, canvas: &mut Canvas, area: Rect, text: &str) {
        let (pen, lines, is_cut) = self.wrapped(area, text);
        let mut area = area.centred(area.width, lines.len() as i32 * pen.line_height());
        canvas.writing(text, is_cut, |canvas| {
            for line in &lines {
                pen.left(canvas, area.cut_top(pen.line_height()), line);
            }
        });
    }

    /// The pen that fits `text` in `area`, its lines, and whether some were left out even so.
    fn wrapped(self, area: Rect, text: &str) -> (Self, Vec<String>, bool) {
        let room = |pen: Self| (area.height / pen.line_height()).max(1) as usize;
        let pen = self.largest(|pen| font::wrap(text, pen.scale, area.width).len() <= room(pen));
        let mut lines = font::wrap(text, pen.scale, area.width);
        let is_cut = lines.len() > room(pen);
        lines.truncate(room(pen));
        (pen, lines, is_cut)
    }

    fn write(mut self, canvas: &mut Canvas, area: Rect, text: &str, indent: fn(i32) -> i32) {
        if self.shrinks {
            self = self.fitting(text, area.width);
        }
        let text = &*font::composed(text);
        let elided = font::elide(text, self.scale, area.width);
        let top = area.y + (area.height - font::HEIGHT * self.scale) / 2;
        let corner = Point::new(area.x + indent(area.width - self.width(&elided)), top);
        let colour =
            if text.chars().any(font::is_wide) { self.chinese_colour } else { self.colour };
        canvas.writing(text, elided != text, |canvas| {
            font::draw(canvas, &elided, corner, self.scale, colour)
        });
    }
}

#[cfg(test)]
mod tests {
    use super::*;
    use crate::view::{DEFAULT_WINDOW, Ui};

    #[test]
    fn grey_chinese_is_written_halfway_to_the_colour_of_text() {
        let ui = Ui::new(Theme::DEFAULT, DEFAULT_WINDOW, false);
        let ink = |colour, text| {
            let area = Rect::sized(60, 24);
            let mut canvas = Canvas::new(area);
            ui.pen(colour).left(&mut canvas, area, text);
            Colour(*canvas.pixels().iter().max().unwrap())
        };
        assert_eq!(ink(ui.theme.dim, "Race"), ui.theme.dim);
        assert_eq!(ink(ui.theme.dim, "赛"), Colour(0xbfc5c7));
        assert_eq!(ink(ui.theme.alert, "赛"), ui.theme.alert);
    }
}
