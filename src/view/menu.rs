//! Paints a menu's entries, and says where they are.

use super::Ui;
use crate::gfx::{Canvas, Point, Rect};
use crate::text::Text;

/// Equal cells in rows and columns. Rows beyond the area are scrolled to.
#[derive(Clone, Copy, Debug)]
pub struct Cells {
    pub area: Rect,
    pub columns: usize,
    pub height: i32,
}

impl Cells {
    pub fn list(ui: &Ui, area: Rect) -> Self {
        Self { area, columns: 1, height: 14 * ui.unit }
    }

    /// One row that fills `area`.
    pub fn row(area: Rect, columns: usize) -> Self {
        Self { area, columns: columns.max(1), height: area.height }
    }

    /// How many fit in the area.
    pub fn rows(&self) -> usize {
        (self.area.height / self.height.max(1)).max(1) as usize
    }

    pub fn capacity(&self) -> usize {
        self.rows() * self.columns
    }

    /// In reading order.
    pub fn places(self) -> impl Iterator<Item = Rect> {
        let first =
            Rect { width: self.area.width / self.columns as i32, height: self.height, ..self.area };
        (0..self.capacity()).map(move |place| {
            let row = (place / self.columns) as i32;
            let column = (place % self.columns) as i32;
            first.moved(column * first.width, row * first.height)
        })
    }

    /// Beside the area, if `count` entries do not fit in it.
    pub fn scroll_bar(&self, ui: &Ui, count: usize) -> Option<Rect> {
        let height = self.rows() as i32 * self.height;
        (count > self.capacity())
            .then(|| Rect::new(self.area.right() + ui.unit, self.area.y, 2 * ui.unit, height))
    }

    pub fn paint_scroll_bar(&self, canvas: &mut Canvas, ui: &Ui, top: usize, count: usize) {
        let Some(bar) = self.scroll_bar(ui, count) else { return };
        let down = |rows: usize| bar.height * rows as i32 / count.div_ceil(self.columns) as i32;
        let height = down(self.rows()).max(4 * ui.unit);
        canvas.fill(bar, ui.theme.panel);
        let y = bar.y + down(top).min(bar.height - height);
        canvas.fill(Rect { y, height, ..bar }, ui.theme.dim);
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Control {
    Button,
    /// A button that should not draw the eye.
    Quiet,
    /// A button with a remark on its right.
    Detail(Text),
    /// A value that left and right change.
    Dial(Text),
    /// The screen paints it.
    Card,
}

/// Where a dial's left arrow is, in its cell.
pub fn is_on_left_arrow(ui: &Ui, cell: Rect, value: &Text, point: Point) -> bool {
    let value_start = cell.right() - 14 * ui.unit - ui.pen(ui.theme.text).width(&ui.say(value));
    (value_start - 16 * ui.unit..value_start).contains(&point.x)
}

pub fn paint_entry(
    canvas: &mut Canvas,
    ui: &Ui,
    cell: Rect,
    label: &Text,
    control: &Control,
    selected: bool,
) {
    let theme = ui.theme;
    let unit = ui.unit;
    let label = &ui.say(label);
    let plate = cell.inset(unit, unit / 2);
    match control {
        Control::Card => {}
        _ if selected => ui.plate(canvas, plate, theme.accent),
        Control::Button => ui.plate(canvas, plate, theme.panel),
        _ => {}
    }
    let pen = |colour| ui.pen(if selected { theme.backdrop } else { colour });
    let mut inside = cell.inset(6 * unit, 0);
    let beside_label = inside.width - pen(theme.text).width(label);
    match control {
        Control::Card => {}
        Control::Button => pen(theme.text).centre(canvas, cell, label),
        Control::Quiet => pen(theme.dim).centre(canvas, cell, label),
        Control::Detail(remark) => {
            let remark = &ui.say(remark);
            let room = (beside_label - 6 * unit).max(inside.width / 3);
            let width = pen(theme.dim).width(remark).min(room);
            pen(theme.dim).right(canvas, inside.cut_right(width), remark);
            inside.cut_right(4 * unit);
            pen(theme.text).left(canvas, inside, label);
        }
        Control::Dial(value) => {
            let value = &ui.say(value);
            let arrows = pen(theme.dim.towards(theme.backdrop, 110));
            arrows.right(canvas, inside.cut_right(8 * unit), "▶");
            let width = arrows.width(value).min(beside_label - 20 * unit);
            pen(theme.accent).right(canvas, inside.cut_right(width), value);
            arrows.left(canvas, inside.cut_right(8 * unit), "◀");
            pen(theme.text).left(canvas, inside, label);
        }
    }
}

/// Where a click leaves a page.
pub fn back_button(ui: &Ui) -> Rect {
    ui.page().cut_top(30 * ui.unit).cut_left(22 * ui.unit).inset(2 * ui.unit, 7 * ui.unit)
}

pub fn paint_back_button(canvas: &mut Canvas, ui: &Ui) {
    ui.plate(canvas, back_button(ui), ui.theme.panel);
    ui.pen(ui.theme.text).centre(canvas, back_button(ui), "◀");
}
