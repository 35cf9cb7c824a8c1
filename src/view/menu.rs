//! Paints a menu's entries, and says where they are.

use super::Ui;
use crate::gfx::{Canvas, Point, Rect};
use crate::text::Text;

/// Equal cells in rows and columns. Entries beyond the area go on further pages.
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

    pub fn per_page(&self) -> usize {
        (self.area.height / self.height.max(1)).max(1) as usize * self.columns
    }

    /// The entries on the same page as `selected`, with their places.
    pub fn page(self, selected: usize, count: usize) -> impl Iterator<Item = (usize, Rect)> {
        let first = selected - selected % self.per_page();
        let width = self.area.width / self.columns as i32;
        (first..count.min(first + self.per_page())).map(move |index| {
            let (row, column) = ((index - first) / self.columns, index % self.columns);
            (
                index,
                Rect::new(
                    self.area.x + column as i32 * width,
                    self.area.y + row as i32 * self.height,
                    width,
                    self.height,
                ),
            )
        })
    }

    /// Arrows beside the area where there are more pages.
    pub fn paint_more(&self, canvas: &mut Canvas, ui: &Ui, selected: usize, count: usize) {
        let (page, pen) = (selected / self.per_page(), ui.pen(ui.theme.dim));
        let mut margin = Rect { x: self.area.right() + ui.unit, width: 5 * ui.unit, ..self.area };
        if page > 0 {
            pen.left(canvas, margin.cut_top(9 * ui.unit), "▲");
        }
        if (page + 1) * self.per_page() < count {
            pen.left(canvas, margin.cut_bottom(9 * ui.unit), "▼");
        }
    }
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub enum Control {
    Button,
    /// Cannot be selected.
    Caption,
    /// A button with a remark on its right.
    Detail(Text),
    /// A value that left and right change.
    Dial(Text),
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
    let (theme, unit, label) = (ui.theme, ui.unit, &ui.say(label));
    if selected {
        ui.plate(canvas, cell.inset(unit, unit / 2), theme.accent);
    }
    let pen = |colour| ui.pen(if selected { theme.backdrop } else { colour });
    let mut inside = cell.inset(6 * unit, 0);
    match control {
        Control::Button => pen(theme.text).centre(canvas, cell, label),
        Control::Caption => pen(theme.dim).centre(canvas, cell, label),
        Control::Detail(remark) => {
            let remark = &ui.say(remark);
            let width = pen(theme.dim).width(remark).min(inside.width * 2 / 3);
            pen(theme.dim).right(canvas, inside.cut_right(width), remark);
            inside.cut_right(4 * unit);
            pen(theme.text).left(canvas, inside, label);
        }
        Control::Dial(value) => {
            let value = &ui.say(value);
            let arrows = pen(theme.dim.towards(theme.backdrop, 110));
            arrows.right(canvas, inside.cut_right(8 * unit), "▶");
            let room = inside.width - pen(theme.text).width(label) - 14 * unit;
            pen(theme.accent).right(canvas, inside.cut_right(arrows.width(value).min(room)), value);
            arrows.left(canvas, inside.cut_right(8 * unit), "◀");
            pen(theme.text).left(canvas, inside, label);
        }
    }
}
