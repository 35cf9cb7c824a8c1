//! The layout that Custom game and the editor's Details share: a few leading entries, the twists
//! and the dials, with a picture and help beside them.

use crate::game::Twist;
use crate::gfx::{Canvas, Rect};
use crate::text::Text;
use crate::view::Ui;
use crate::view::menu::Cells;

const TWISTS_A_ROW: usize = 7;
const LEADING_ENTRIES: usize = 3;
// In layout units.
const LEFT_COLUMN: i32 = 147;
const TWIST_CELL: i32 = 21;
const TOUCH_PICTURE: i32 = 84;

pub struct RulesLayout {
    pub leading: Cells,
    pub twists: Cells,
    pub dials: Cells,
    pub picture: Rect,
    help: Rect,
}

impl RulesLayout {
    /// The leading entries are a row of buttons.
    pub fn with_buttons(ui: &Ui) -> Self {
        if ui.is_touch() {
            return Self::for_touch(ui, LEADING_ENTRIES, ui.finger * 5 / 4);
        }
        let mut side = ui.body();
        let leading = Cells::row(side.cut_top(17 * ui.unit), LEADING_ENTRIES);
        side.cut_top(4 * ui.unit);
        let left = side.cut_left(LEFT_COLUMN * ui.unit);
        side.cut_left(6 * ui.unit);
        let picture = side.cut_top(side.width.min(side.height - 72 * ui.unit));
        side.cut_top(2 * ui.unit);
        Self::of(ui, leading, left, picture, side)
    }

    /// The leading entries are fields, one above another.
    pub fn with_fields(ui: &Ui) -> Self {
        if ui.is_touch() {
            return Self::for_touch(ui, 1, ui.finger);
        }
        let mut side = ui.body();
        let mut left = side.cut_left(LEFT_COLUMN * ui.unit);
        let leading = Cells::list(ui, left.cut_top(45 * ui.unit));
        side.cut_left(6 * ui.unit);
        let picture = side.cut_top(side.width.min(side.height - 110 * ui.unit));
        side.cut_top(4 * ui.unit);
        Self::of(ui, leading, left, picture, side)
    }

    fn for_touch(ui: &Ui, columns: usize, height: i32) -> Self {
        let gap = 3 * ui.unit;
        let leading_height = (LEADING_ENTRIES / columns) as i32 * height;
        let mut rules = ui.body();
        let mut side = if ui.is_upright() {
            rules.cut_top(TOUCH_PICTURE * ui.unit + leading_height + 2 * gap)
        } else {
            rules.cut_right(rules.width / 2)
        };
        if ui.is_upright() {
            side.cut_bottom(gap);
        } else {
            side.cut_left(2 * gap);
        }
        let leading = Cells { area: side.cut_bottom(leading_height), columns, height };
        side.cut_bottom(gap);
        let mut side = side.centred(side.width, side.height.min(TOUCH_PICTURE * ui.unit));
        let picture = side.cut_left(side.height.min(side.width * 9 / 20));
        side.cut_left(gap);
        Self::of(ui, leading, rules, picture, side)
    }

    fn of(ui: &Ui, leading: Cells, mut rules: Rect, picture: Rect, help: Rect) -> Self {
        let twists = Cells { area: rules, columns: TWISTS_A_ROW, height: ui.target(TWIST_CELL) };
        let twists =
            Cells { area: rules.cut_top(twists.length(Twist::for_any_board().len())), ..twists };
        rules.cut_top(3 * ui.unit);
        Self { leading, twists, dials: Cells::list(ui, rules), picture, help }
    }

    pub fn paint_help(&self, canvas: &mut Canvas, ui: &Ui, heading: Text, line: Text) {
        let mut area = self.help;
        ui.pen(ui.theme.accent).centre(canvas, area.cut_top(13 * ui.unit), &ui.say(heading));
        ui.pen(ui.theme.text).paragraph(canvas, area, &ui.say(line));
    }
}
