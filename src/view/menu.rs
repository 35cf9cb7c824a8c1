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
        Self::column(ui, area, 14)
    }

    /// Rows that are `height` units high, or as high as a finger needs.
    pub fn column(ui: &Ui, area: Rect, height: i32) -> Self {
        Self { area, columns: 1, height: ui.target(height) }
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

    /// Counted in reading order, before any scrolling.
    pub fn cell(&self, index: usize) -> Rect {
        let width = self.area.width / self.columns as i32;
        let row = (index / self.columns) as i32;
        let column = (index % self.columns) as i32;
        Rect { width, height: self.height, ..self.area }.moved(column * width, row * self.height)
    }

    pub fn places(self) -> impl Iterator<Item = Rect> {
        (0..self.capacity()).map(move |index| self.cell(index))
    }

    /// The height of `count` entries.
    pub fn length(&self, count: usize) -> i32 {
        count.div_ceil(self.columns) as i32 * self.height
    }

    /// Where `count` entries show. On a touch screen part of a row peeps in if there are more.
    pub fn window(&self, ui: &Ui, count: usize) -> Rect {
        let whole_rows = self.rows() as i32 * self.height;
        let peep = self.area.height - whole_rows;
        let height = if !ui.is_touch() || count <= self.capacity() {
            whole_rows
        } else if peep < self.height / 4 && self.rows() > 2 {
            whole_rows - self.height * 2 / 5
        } else {
            whole_rows + peep.max(0)
        };
        Rect { height, ..self.area }
    }

    /// Beside the area, if `count` entries do not fit in it.
    pub fn scroll_bar(&self, ui: &Ui, count: usize) -> Option<Rect> {
        let window = self.window(ui, count);
        (self.length(count) > window.height).then(|| Rect {
            x: window.right() + ui.unit,
            width: 2 * ui.unit,
            ..window
        })
    }

    /// `offset` is how many pixels are scrolled off the top.
    pub fn paint_scroll_bar(&self, canvas: &mut Canvas, ui: &Ui, offset: i32, count: usize) {
        let Some(bar) = self.scroll_bar(ui, count) else { return };
        let length = i64::from(self.length(count));
        let down = |pixels: i32| (i64::from(bar.height) * i64::from(pixels) / length) as i32;
        let height = down(bar.height).max(4 * ui.unit);
        canvas.fill(bar, ui.theme.panel);
        let y = bar.y + down(offset).min(bar.height - height);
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
    if ui.is_touch() {
        return point.x < cell.x + ui.finger;
    }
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
    let plate = cell.inset(unit, if ui.is_touch() { unit } else { unit / 2 });
    match control {
        Control::Card => {}
        _ if selected => ui.plate(canvas, plate, theme.accent),
        Control::Button => ui.plate(canvas, plate, theme.panel),
        // With no pointer to light them up, all must look as if they can be pressed.
        _ if ui.is_touch() => ui.plate(canvas, plate, theme.panel.towards(theme.backdrop, 90)),
        _ => {}
    }
    let pen = |colour| ui.pen(if selected { theme.backdrop } else { colour });
    let mut inside = cell.inset(6 * unit, 0);
    let beside_label = inside.width - pen(theme.text).width(label);
    let middle = if ui.is_touch() { cell.inset(3 * unit, 0) } else { cell };
    match control {
        Control::Card => {}
        Control::Button => pen(theme.text).centre(canvas, middle, label),
        Control::Quiet => pen(theme.dim).centre(canvas, middle, label),
        // The arrows are at the ends, so that they stay under a finger as the value changes.
        Control::Dial(value) if ui.is_touch() => {
            let value = &ui.say(value);
            let mut inside = cell.inset(unit, 0);
            pen(theme.dim).centre(canvas, inside.cut_left(ui.finger * 3 / 4), "◀");
            pen(theme.dim).centre(canvas, inside.cut_right(ui.finger * 3 / 4), "▶");
            let both = format!("{label}  {value}");
            let pen = |colour| pen(colour).fitting(&both, inside.width);
            pen(theme.text).left(canvas, inside, label);
            pen(theme.accent).right(canvas, inside, value);
        }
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
    if ui.is_touch() {
        return ui.heading().cut_left(ui.finger);
    }
    ui.page().cut_top(30 * ui.unit).cut_left(22 * ui.unit).inset(2 * ui.unit, 7 * ui.unit)
}

pub fn paint_back_button(canvas: &mut Canvas, ui: &Ui) {
    let plate = back_button(ui).centred(ui.finger - 4 * ui.unit, ui.finger - 6 * ui.unit);
    ui.plate(canvas, if ui.is_touch() { plate } else { back_button(ui) }, ui.theme.panel);
    canvas.note_target("back", back_button(ui));
    ui.pen(ui.theme.text).centre(canvas, back_button(ui), "◀");
}
