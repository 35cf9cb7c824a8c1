//! Where the workspace's parts go in the window.

use super::buttons::BRUSHES;
use crate::gfx::Rect;
use crate::view::Ui;
use crate::view::menu::Cells;

// In layout units.
pub const BUTTON: i32 = 18;
pub const GAP: i32 = 3;
pub const LINE: i32 = 11;
const PALETTE_COLUMNS: usize = 2;

const TOOLS: usize = 15;
const UPRIGHT_COLUMNS: usize = 8;
const SIDEWAYS_PALETTE_COLUMNS: usize = 6;

pub struct Layout {
    pub tools: Cells,
    pub palette: Cells,
    pub board: Rect,
    pub help: Rect,
    pub file: Rect,
    pub findings: Rect,
}

impl Layout {
    pub fn of(ui: &Ui) -> Self {
        if ui.is_touch() {
            return Self::for_touch(ui);
        }
        let unit = ui.unit;
        let mut rest = ui.window.inset(3 * unit, 2 * unit);
        let side = BUTTON * unit;
        let tools = Cells::row(rest.cut_top(side).cut_left(TOOLS as i32 * side), TOOLS);
        let findings = rest.cut_bottom((2 * LINE + 1) * unit);
        let file = rest.cut_bottom((LINE + 1) * unit).inset(3 * unit, 0);
        let help = rest.cut_bottom((LINE + 2) * unit);
        rest = rest.inset(0, GAP * unit);
        let area = rest.cut_left(PALETTE_COLUMNS as i32 * side);
        let palette = Cells { area, columns: PALETTE_COLUMNS, height: side };
        rest.cut_left(GAP * unit);
        Self { tools, palette, board: rest, help, file, findings }
    }

    /// Upright, the tools are above the board and the rest below. Sideways, they are either side.
    fn for_touch(ui: &Ui) -> Self {
        let Ui { unit, finger, .. } = *ui;
        let grid = |area, columns| Cells { area, columns, height: finger };
        let mut board = ui.window.inset(unit, 2 * unit);
        let status_height = (3 * LINE + 5) * unit + ui.target(2 * LINE + 1);
        let (tools, mut rest, columns) = if ui.is_upright() {
            let height = |count| grid(ui.window, UPRIGHT_COLUMNS).length(count);
            let tools = grid(board.cut_top(height(TOOLS)), UPRIGHT_COLUMNS);
            (tools, board.cut_bottom(height(BRUSHES.len()) + status_height), UPRIGHT_COLUMNS)
        } else {
            let columns = TOOLS.div_ceil(grid(board, 1).rows());
            let tools = grid(board.cut_left(columns as i32 * finger), columns);
            let rest = board.cut_right(SIDEWAYS_PALETTE_COLUMNS as i32 * finger);
            (tools, rest, SIDEWAYS_PALETTE_COLUMNS)
        };
        let palette = grid(rest.cut_top(grid(rest, columns).length(BRUSHES.len())), columns);
        let findings = rest.cut_bottom(ui.target(2 * LINE + 1).max(rest.height / 3));
        let file = rest.cut_bottom((LINE + 1) * unit).inset(3 * unit, 0);
        let help = rest.inset(0, unit);
        Self { tools, palette, board: board.inset(unit, GAP * unit), help, file, findings }
    }
}
