//! One pack's tile among the campaigns.

use std::sync::Arc;

use super::pack_progress::PackProgress;
use super::preview::Preview;
use crate::gfx::{Canvas, Colour, Rect, font};
use crate::level::PackSource;
use crate::text::{Text, t};
use crate::ui::{Context, gallery, short_error};
use crate::view::{Ui, trophies};

pub struct PackTile {
    pub source: PackSource,
    /// `None` until it has been in view.
    pub progress: Option<Result<PackProgress, Text>>,
}

impl PackTile {
    pub fn id(&self) -> String {
        match self.source.builtin_id() {
            Some(id) => id.into(),
            None => self.source.argument().file_stem().unwrap_or_default().display().to_string(),
        }
    }

    pub fn open(&mut self, cx: &Context) -> &mut Result<PackProgress, Text> {
        self.progress.get_or_insert_with(|| {
            let pack = self.source.open(cx.platform()).map_err(short_error)?;
            Ok(PackProgress::new(Arc::new(pack), cx))
        })
    }

    /// The name and the author of a cartridge that has been opened.
    pub fn label(&self) -> Option<(&Text, &Option<Text>)> {
        self.source.cartridge_path()?;
        let pack = &self.progress.as_ref()?.as_ref().ok()?.pack;
        Some((&pack.name, &pack.author))
    }

    pub fn is_read(&self) -> bool {
        match &self.progress {
            None => false,
            Some(Err(_)) => true,
            Some(Ok(progress)) => progress.is_read(),
        }
    }

    pub fn paint(&self, canvas: &mut Canvas, mut room: Rect, cx: &Context) {
        let ui = cx.ui();
        let unit = ui.unit;
        let progress = match &self.progress {
            Some(Ok(progress)) => progress,
            Some(Err(reason)) => {
                let line = room.cut_top(12 * unit);
                paint_line(canvas, &ui, line, self.source.title(), ui.theme.alert);
                return paint_reason(canvas, &ui, room, reason);
            }
            None => {
                paint_words(canvas, &ui, room, self.source.title(), Text::EMPTY);
                return;
            }
        };
        let cleared = progress.medals().count();
        gallery::progress_bar(canvas, &ui, room.cut_bottom(2 * unit), cleared, progress.stages());
        let count = t!("packs.cleared", cleared = cleared, all = progress.stages());
        paint_line(canvas, &ui, room.cut_bottom(12 * unit), count, ui.theme.dim);
        if let Some(author) = &progress.pack.author {
            let byline = t!("pack.by", author = author);
            paint_line(canvas, &ui, room.cut_bottom(10 * unit), byline, ui.theme.dim);
        }
        let name = progress.pack.name.clone();
        paint_line(canvas, &ui, room.cut_bottom(12 * unit), name, ui.theme.text);

        room.cut_bottom(unit);
        if cleared > 0 && room.height >= 30 * unit {
            let tally = room.cut_right(25 * unit);
            let tally = tally.centred(23 * unit, tally.height.min(39 * unit));
            trophies::tally(canvas, &ui, tally, progress.medals());
        }
        canvas.fill(room, ui.theme.backdrop);
        if progress.pack.is_time_trials() {
            trophies::stopwatch(canvas, &ui, room.inset(unit, unit));
        } else {
            // The built-in packs begin plainly, so one that is not begun shows a later stage.
            let is_new = cleared == 0 && self.source.builtin_id().is_some();
            let place =
                if is_new { Some((progress.stages() - 1) / 3) } else { progress.next_stage() };
            let stage = progress.previews.get(place.unwrap_or(0));
            if let Some(Ok(level)) = stage
                && let Some(preview) = Preview::of_level(level)
            {
                preview.paint_close_up(canvas, room, cx);
            } else {
                gallery::thumbnail(canvas, cx, room, stage);
            }
        }
    }
}

fn paint_line(canvas: &mut Canvas, ui: &Ui, line: Rect, words: Text, colour: Colour) {
    ui.pen(colour).centre_fitted(canvas, line, &ui.say(words));
}

/// A title and a remark at the foot of a tile. Returns the room for a picture above them.
pub fn paint_words(
    canvas: &mut Canvas,
    ui: &Ui,
    mut room: Rect,
    title: Text,
    remark: Text,
) -> Rect {
    let line = room.cut_bottom(14 * ui.unit).cut_top(12 * ui.unit);
    paint_line(canvas, ui, line, remark, ui.theme.dim);
    paint_line(canvas, ui, room.cut_bottom(12 * ui.unit), title, ui.theme.text);
    room.cut_bottom(ui.unit);
    canvas.fill(room, ui.theme.backdrop);
    room
}

/// As much as fits. Choosing the pack shows it all.
fn paint_reason(canvas: &mut Canvas, ui: &Ui, mut area: Rect, reason: &Text) {
    let pen = ui.pen(ui.theme.dim);
    let mut lines = font::wrap(&ui.say(reason), ui.unit, area.width).into_iter();
    for _ in 1..area.height / pen.line_height() {
        pen.centre(canvas, area.cut_top(pen.line_height()), &lines.next().unwrap_or_default());
    }
    let rest = lines.collect::<Vec<_>>().join(" ");
    pen.centre(canvas, area.cut_top(pen.line_height()), &font::elide(&rest, ui.unit, area.width));
}
