//! The level, shown small on a page.

use std::sync::Arc;

use crate::editor::document::Document;
use crate::game::Tile;
use crate::gfx::{Canvas, Rect};
use crate::ui::Context;
use crate::view::{BoardView, board};

/// In its own look, as large as fits in `room`, with `faults` flagged if there is room for them.
pub fn paint(canvas: &mut Canvas, cx: &Context, room: Rect, document: &Document, faults: &[Tile]) {
    let ui = cx.ui_with(&document.options());
    let kinds = document.drawing.kinds();
    let view = BoardView::fit(&ui, room, kinds.size());
    if view.area.width > room.width || view.area.height > room.height {
        return board::thumbnail(canvas, &ui, room, kinds);
    }
    view.paint_as_read(canvas, kinds, document.painting().map(Arc::as_ref));
    canvas.lettering(|canvas| view.paint_markers(canvas, kinds));
    view.paint_faults(canvas, faults.iter());
}
