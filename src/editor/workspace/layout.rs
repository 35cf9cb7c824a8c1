//! Where the workspace's parts go in the window.

use crate::gfx::Rect;
use crate::view::Ui;

// In layout units.
pub const BUTTON: i32 = 18;
pub const GAP: i32 = 3;
pub const LINE: i32 = 11;
pub const PALETTE_COLUMNS: i32 = 2;

pub struct Layout {
    pub tools: Rect,
    pub palette: Rect,
    pub board: Rect,
    pub help: Rect,
    pub file: Rect,
    pub findings: Rect,
}

impl Layout {
    pub fn of(ui: &Ui) -> Self {
        let unit = ui.unit;
        let mut rest = ui.window.inset(3 * unit, 2 * unit);
        let tools = rest.cut_top(BUTTON * unit);
        let findings = rest.cut_bottom((2 * LINE + 1) * unit);
        let file = rest.cut_bottom((LINE + 1) * unit).inset(3 * unit, 0);
        let help = rest.cut_bottom((LINE + 2) * unit);
        rest = rest.inset(0, GAP * unit);
        let palette = rest.cut_left(PALETTE_COLUMNS * BUTTON * unit);
        rest.cut_left(GAP * unit);
        Self { tools, palette, board: rest, help, file, findings }
    }
}
