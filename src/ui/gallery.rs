//! The layout that the level and pack screens share: thumbnails over a caption.

use super::context::Context;
use crate::game::{Twist, Twists};
use crate::gfx::{Canvas, Rect};
use crate::level::Level;
use crate::text::Text;
use crate::view::menu::Cells;
use crate::view::{Ui, board, icons};

/// In layout units.
const CAPTION_HEIGHT: i32 = 48;
/// Divided by the number of columns, it is the least height of a card.
const CARD_SCALE: i32 = 260;

/// `columns` is for a window with a mouse. A touch screen has as many as suit its width.
pub fn cells(ui: &Ui, columns: usize) -> Cells {
    let mut area = ui.margins(ui.body(), 3);
    if ui.is_touch() {
        area = touch_areas(ui).0;
        let columns = (area.width / (ui.finger * 5 / 2)).max(1);
        return Cells {
            area,
            columns: columns as usize,
            height: (area.width / columns).max(ui.finger),
        };
    }
    area.cut_bottom(CAPTION_HEIGHT * ui.unit);
    let least_height = CARD_SCALE / columns as i32 * ui.unit;
    let rows = (area.height / least_height).max(1);
    Cells { area, columns, height: (area.height / rows).max(1) }
}

pub fn caption_area(ui: &Ui) -> Rect {
    if ui.is_touch() {
        touch_areas(ui).1
    } else {
        ui.body().cut_bottom((CAPTION_HEIGHT - 3) * ui.unit)
    }
}

/// For a page that has a footer.
pub fn short_caption_area(ui: &Ui) -> Rect {
    if ui.is_touch() { caption_area(ui) } else { caption_area(ui).cut_top(34 * ui.unit) }
}

/// Where the cards go, and the caption.
fn touch_areas(ui: &Ui) -> (Rect, Rect) {
    let mut cards = ui.body();
    // A footer has two lines.
    cards.cut_bottom(8 * ui.unit);
    let caption = if ui.is_upright() {
        cards.cut_bottom(64 * ui.unit).inset(0, 3 * ui.unit)
    } else {
        let side = cards.cut_right(130 * ui.unit);
        side.centred(side.width - 12 * ui.unit, 100 * ui.unit)
    };
    (cards, caption)
}

/// Paints a card with its label, and returns the room for its picture.
pub fn card(canvas: &mut Canvas, ui: &Ui, cell: Rect, label: &str, selected: bool) -> Rect {
    let Ui { theme, unit, .. } = *ui;
    let mut card = cell.inset(unit, unit);
    ui.plate(canvas, card, if selected { theme.accent } else { theme.panel });
    let label_area = card.cut_bottom(13 * unit).inset(unit, 0);
    ui.pen(if selected { theme.backdrop } else { theme.text }).centre(canvas, label_area, label);
    let picture = card.inset(2 * unit, unit).moved(0, unit);
    canvas.fill(picture, theme.backdrop);
    picture
}

/// Paints a plate that is outlined when selected, and returns the room on it.
pub fn tile(canvas: &mut Canvas, ui: &Ui, cell: Rect, selected: bool) -> Rect {
    let Ui { theme, unit, .. } = *ui;
    let plate = cell.inset(unit, unit);
    ui.plate(canvas, plate, if selected { theme.accent } else { theme.panel });
    ui.plate(canvas, plate.inset(unit, unit), theme.panel);
    plate.inset(3 * unit, 3 * unit)
}

pub fn progress_bar(canvas: &mut Canvas, ui: &Ui, bar: Rect, done: usize, all: usize) {
    canvas.fill(bar, ui.theme.backdrop);
    canvas.fill(Rect { width: bar.width * done as i32 / all as i32, ..bar }, ui.theme.accent);
}

/// A level in its own world, or a sign that it is broken or still being read.
pub fn thumbnail(
    canvas: &mut Canvas,
    cx: &Context,
    room: Rect,
    level: Option<&Result<Level, Text>>,
) {
    let ui = cx.ui();
    match level {
        Some(Ok(Level { painting: Some(painting), map, options, .. })) => {
            painting.thumbnail(canvas, &cx.ui_with(options), room, map.kinds())
        }
        Some(Ok(level)) => {
            board::thumbnail(canvas, &cx.ui_with(&level.options), room, level.map.kinds())
        }
        Some(Err(_)) => ui.pen(ui.theme.alert).large().centre(canvas, room, "?"),
        None => ui.pen(ui.theme.dim).centre(canvas, room, "…"),
    }
}

/// Lit and ticked if `twist` is among those `chosen`.
pub fn twist_card(
    canvas: &mut Canvas,
    ui: &Ui,
    cell: Rect,
    twist: &Twist,
    chosen: Twists,
    is_selected: bool,
) {
    let Ui { theme, unit, .. } = *ui;
    let is_on = chosen.contains(twist);
    let side =
        15 * if ui.is_touch() { (cell.width.min(cell.height) - 4 * unit) / 15 } else { unit };
    let icon = cell.centred(side, side);
    if is_selected {
        ui.plate(canvas, cell, theme.text);
    }
    ui.plate(canvas, cell.inset(unit, unit), if is_on { theme.accent } else { theme.panel });
    canvas.fill(icon, if is_on { theme.floor[0] } else { theme.panel });
    icons::twist(canvas, theme, icon, twist);
    if is_on {
        icons::tick(canvas, ui, cell.inset(unit, unit));
    }
}
