//! The lines below the board: help, the file's state, and the warnings.

use super::icons::Icon;
use super::layout::{BUTTON, Layout};
use crate::editor::document::{Document, warning_title};
use crate::game::Tile;
use crate::gfx::{Canvas, font};
use crate::level::Warning;
use crate::text::{Text, t};
use crate::view::Ui;

const FINDINGS_LINES: usize = 2;

/// A maker's own words, shortened to `width`.
pub fn shortened(ui: &Ui, text: impl Into<Text>, width: i32) -> String {
    font::elide(&ui.say(text), ui.unit, width)
}

pub fn paint_help(canvas: &mut Canvas, ui: &Ui, help: &Text) {
    let area = Layout::of(ui).help;
    ui.plate(canvas, area, ui.theme.panel);
    ui.pen(ui.theme.text).lines(canvas, area.inset(3 * ui.unit, 0), &ui.say(help));
}

pub fn paint_file(canvas: &mut Canvas, ui: &Ui, document: &Document, cursor: Tile) {
    let mut line = Layout::of(ui).file;
    let pen = ui.pen(ui.theme.dim);
    let mut place = document.size().to_string();
    if !ui.is_touch() {
        place = format!("{cursor} · {place}");
    }
    if let Some(selection) = document.drawing.selection {
        let selected = t!("editor.selected", size = selection.size().to_string());
        place = format!("{} · {place}", ui.say(selected));
    }
    pen.right(canvas, line.cut_right(pen.width(&place) + 6 * ui.unit), &place);
    if document.is_changed() {
        let unsaved = ui.say(t!("editor.unsaved"));
        let area = line.cut_right(pen.width(&unsaved) + 6 * ui.unit);
        ui.pen(ui.theme.accent).right(canvas, area, &unsaved);
    }
    pen.left(canvas, line, &shortened(ui, document.file_name(), line.width));
}

/// The first warning, or else whether the floor can be filled.
pub fn paint_findings(canvas: &mut Canvas, ui: &Ui, warnings: &[&Warning], fillable: &Text) {
    let mut area = Layout::of(ui).findings;
    let icon_area = area.cut_left(ui.target(BUTTON - 1));
    let (icon, colour, text) = match warnings {
        [] => ("tick", ui.theme.accent, ui.say(t!("editor.no-warnings", fillable = fillable))),
        [first, rest @ ..] => {
            ("warnings", ui.theme.alert, summary(ui, first, rest.len(), area.width))
        }
    };
    Icon::Named(icon).paint(canvas, ui, icon_area, [colour; 2]);
    ui.pen(colour).lines(canvas, area, &text);
}

/// The whole warning if it fits, or else its title, with a count of the others.
fn summary(ui: &Ui, warning: &Warning, others: usize, width: i32) -> String {
    let with_count = |text: Text| match others {
        0 => ui.say(text),
        _ => ui.say(t!("editor.warnings.more", warning = text, more = others)),
    };
    let whole = with_count(warning.message.clone());
    if font::wrap(&whole, ui.unit, width).len() <= FINDINGS_LINES {
        return whole;
    }
    with_count(t!("editor.warnings.brief", title = warning_title(warning.code)))
}
