//! The layout that the level and campaign screens share: pages of thumbnails over a caption.

use crate::gfx::{Canvas, Rect};
use crate::view::Ui;
use crate::view::menu::Cells;

const CAPTION_HEIGHT: i32 = 40;

pub fn cells(ui: &Ui) -> Cells {
    let mut area = ui.body().inset(2 * ui.unit, 0);
    area.cut_bottom(CAPTION_HEIGHT * ui.unit);
    Cells { area, columns: 4, height: (area.height / 3).max(1) }
}

pub fn caption_area(ui: &Ui) -> Rect {
    ui.body().cut_bottom((CAPTION_HEIGHT - 4) * ui.unit)
}

/// Paints a card with its label, and returns the room for its picture.
pub fn card(canvas: &mut Canvas, ui: &Ui, cell: Rect, label: &str, selected: bool) -> Rect {
    let (theme, unit) = (ui.theme, ui.unit);
    let mut card = cell.inset(unit, unit);
    ui.plate(canvas, card, if selected { theme.accent } else { theme.panel });
    let label_area = card.cut_bottom(13 * unit).inset(2 * unit, 0);
    ui.pen(if selected { theme.backdrop } else { theme.text }).centre(canvas, label_area, label);
    let picture = card.inset(2 * unit, unit).moved(0, unit);
    canvas.fill(picture, theme.backdrop);
    picture
}
