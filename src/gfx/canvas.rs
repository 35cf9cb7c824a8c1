//! A surface with a clip, and the few primitives that everything is drawn with.

use super::audit::{Audit, Target, TextReport};
use super::raster::{Call, Paint, Raster};
use super::{Colour, Picture, Point, Rect, Sprite};

/// A tint of at least this many 256ths hides the text under it from the report.
const HIDING_TINT: u32 = 128;

#[derive(Clone, Debug)]
pub struct Canvas {
    bounds: Rect,
    clip: Rect,
    surface: Surface,
    caret: Option<Rect>,
    pub(super) audit: Option<Box<Audit>>,
}

#[derive(Clone, Debug)]
enum Surface {
    Pixels(Raster),
    /// Calls that [`Frames`](super::Frames) has yet to carry out.
    Calls(Vec<Call>),
}

impl Canvas {
    /// A black canvas of `size`, and at least one pixel.
    pub fn new(size: Rect) -> Self {
        let bounds = Rect::sized(size.width.max(1), size.height.max(1));
        Self::on(Surface::Pixels(Raster::new(bounds)), bounds)
    }

    fn on(surface: Surface, bounds: Rect) -> Self {
        Self { bounds, clip: bounds, surface, caret: None, audit: None }
    }

    /// The text that `paint` would show in `bounds`. No pixel is drawn.
    pub fn read(bounds: Rect, paint: impl FnOnce(&mut Self)) -> TextReport {
        let surface = Surface::Calls(Vec::new());
        let mut canvas = Self { audit: Some(Box::default()), ..Self::on(surface, bounds) };
        paint(&mut canvas);
        canvas.text_report()
    }

    /// A canvas that also keeps track of its text, for [`Self::text_report`].
    #[cfg(test)]
    pub fn audited(size: Rect) -> Self {
        Self { audit: Some(Box::default()), ..Self::new(size) }
    }

    /// Adds to `calls` those that `paint` makes. Returns the caret that it noted.
    pub(super) fn record(
        bounds: Rect,
        calls: &mut Vec<Call>,
        paint: impl FnOnce(&mut Self),
    ) -> Option<Rect> {
        let surface = Surface::Calls(std::mem::take(calls));
        let mut canvas = Self::on(surface, bounds);
        paint(&mut canvas);
        if let Surface::Calls(made) = canvas.surface {
            *calls = made;
        }
        canvas.caret
    }

    pub fn bounds(&self) -> Rect {
        self.bounds
    }

    /// The part that drawing can reach at present.
    pub fn clip(&self) -> Rect {
        self.clip
    }

    /// Row after row of [`Colour`] values. The canvas that `Frames` lends has none.
    pub fn pixels(&self) -> &[u32] {
        match &self.surface {
            Surface::Pixels(raster) => &raster.pixels,
            Surface::Calls(_) => &[],
        }
    }

    /// The text in view. It is empty unless the canvas keeps track of it.
    pub fn text_report(&self) -> TextReport {
        self.audit.as_deref().map(Audit::report).unwrap_or_default()
    }

    /// Reports all that `write` writes as the one string `whole`, of which some is `cut` or not.
    pub fn writing(&mut self, whole: &str, cut: bool, write: impl FnOnce(&mut Self)) {
        let opened = self.audit.as_mut().is_some_and(|audit| audit.open(whole, cut));
        write(self);
        if opened && let Some(audit) = &mut self.audit {
            audit.close();
        }
    }

    /// Reports that `area` can be pressed.
    pub fn note_target(&mut self, id: &str, area: Rect) {
        if let Some(audit) = &mut self.audit {
            audit.targets.push(Target { id: id.into(), area });
        }
    }

    /// Reports where text is being typed, so that an input method can open beside it.
    pub fn note_caret(&mut self, caret: Rect) {
        self.caret = Some(caret);
    }

    /// What was painted so far is under a menu, and cannot be pressed.
    pub fn forget_targets(&mut self) {
        if let Some(audit) = &mut self.audit {
            audit.targets.clear();
        }
    }

    /// Leaves the letters that `paint` draws out of the report, as part of a picture.
    pub fn lettering(&mut self, paint: impl FnOnce(&mut Self)) {
        let audit = self.audit.take();
        paint(self);
        self.audit = audit;
    }

    /// Lets `paint` draw only inside `area`.
    pub fn clipped(&mut self, area: Rect, paint: impl FnOnce(&mut Self)) {
        let outer = self.clip;
        self.clip = outer.intersect(area);
        paint(self);
        self.clip = outer;
    }

    pub fn fill(&mut self, area: Rect, colour: Colour) {
        self.cover(area);
        self.draw(area, Paint::Fill(colour));
    }

    /// Fills everything in `area` but `hole`.
    pub fn fill_around(&mut self, area: Rect, hole: Rect, colour: Colour) {
        for strip in area.around(hole) {
            self.fill(strip, colour);
        }
    }

    /// A border just inside `area`.
    pub fn outline(&mut self, area: Rect, thickness: i32, colour: Colour) {
        self.fill_around(area, area.inset(thickness, thickness), colour);
    }

    /// Moves what is there `share` 256ths of the way to `colour`.
    pub fn tint(&mut self, area: Rect, colour: Colour, share: u32) {
        if share >= HIDING_TINT {
            self.cover(area);
        }
        self.draw(area, Paint::Tint { colour, share });
    }

    /// Lets `paint` draw inside `area` at `share` 256ths of its strength.
    pub fn faintly(&mut self, area: Rect, share: u32, paint: impl FnOnce(&mut Self)) {
        self.draw(area, Paint::Keep);
        self.clipped(area, paint);
        self.draw(area, Paint::Blend { share });
    }

    /// Squares of `side` pixels in alternating colours.
    pub fn chequer(&mut self, area: Rect, side: i32, colours: [Colour; 2]) {
        self.cover(area);
        self.draw(area, Paint::Chequer { corner: area.corner(), side, colours });
    }

    /// Fills `area` with a picture that is enlarged so that `from` of its pixels span `to`.
    pub fn picture(&mut self, area: Rect, picture: Picture, from: i32, to: i32) {
        self.cover(area);
        self.draw(area, Paint::Picture { corner: area.corner(), picture, from, to });
    }

    /// Puts a rim of `reach` pixels under the shapes that `paint` draws, except the faint ones.
    pub fn rimmed(&mut self, colour: Colour, reach: i32, paint: impl FnOnce(&mut Self)) {
        let mut calls = Vec::new();
        Self::record(self.bounds, &mut calls, |canvas| canvas.clipped(self.clip, paint));
        let mut faintness = 0;
        for Call { area: within, paint } in &calls {
            let area = within.inset(-reach, -reach);
            match *paint {
                Paint::Keep => faintness += 1,
                Paint::Blend { .. } => faintness -= 1,
                _ if faintness > 0 => {}
                Paint::Sprite { corner, ref sprite } => {
                    let sprite = sprite.clone();
                    self.draw(area, Paint::Rim { corner, sprite, within: *within, reach, colour });
                }
                Paint::Fill(_) | Paint::Tint { .. } => self.draw(area, Paint::Fill(colour)),
                _ => {}
            }
        }
        for Call { area, paint } in calls {
            self.draw(area, paint);
        }
    }

    pub fn blit(&mut self, sprite: &Sprite, corner: Point) {
        let area = Rect::new(corner.x, corner.y, sprite.side(), sprite.side());
        self.draw(area, Paint::Sprite { corner, sprite: sprite.clone() });
    }

    pub fn blit_centred(&mut self, sprite: &Sprite, area: Rect) {
        self.blit(sprite, area.centred(sprite.side(), sprite.side()).corner());
    }

    fn cover(&mut self, area: Rect) {
        if let Some(audit) = &mut self.audit {
            audit.cover(area.intersect(self.clip));
        }
    }

    pub(super) fn draw(&mut self, area: Rect, paint: Paint) {
        let area = area.intersect(self.clip);
        if area.is_empty() {
            return;
        }
        match &mut self.surface {
            Surface::Pixels(raster) => raster.apply(area, &paint),
            Surface::Calls(calls) => match calls.last_mut() {
                Some(last) if last.is_continued_by(area, &paint) => last.area.width += area.width,
                _ => calls.push(Call { area, paint }),
            },
        }
    }
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn drawing_stays_inside_the_canvas_and_the_clip() {
        let mut canvas = Canvas::new(Rect::sized(3, 2));
        canvas.fill(Rect::new(-5, -5, 6, 6), Colour(1));
        canvas.clipped(Rect::new(2, 0, 9, 9), |canvas| canvas.fill(Rect::sized(9, 9), Colour(2)));
        canvas.fill(Rect::new(1, 1, -3, 1), Colour(3));
        assert_eq!(canvas.pixels(), [1, 0, 2, 0, 0, 2]);
    }

    #[test]
    fn a_sprite_leaves_its_holes_alone() {
        let mut canvas = Canvas::new(Rect::sized(4, 2));
        canvas.chequer(canvas.bounds(), 1, [Colour(1), Colour(2)]);
        canvas.blit(
            &Sprite::from_dots(2, 2, |x, _| (x == 1).then_some(Colour(7))),
            Point::new(-1, -3),
        );
        assert_eq!(canvas.pixels(), [1, 7, 7, 2, 2, 1, 2, 1]);
    }
}
