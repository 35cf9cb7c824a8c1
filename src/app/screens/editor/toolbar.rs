//! Where the editor's buttons, board and status lines go, and how the bars are painted.

use super::Editor;
use super::buttons::{self, ToolButton};
use super::command::{EditorCommand, Page};
use super::drawing::{Brush, Symmetry};
use super::icons;
use super::warnings::title_of;
use crate::gfx::{Canvas, Rect, font};
use crate::text::{Text, t};
use crate::view::Ui;

// In layout units.
const BUTTON: i32 = 18;
const GAP: i32 = 3;
const LINE: i32 = 11;
const PALETTE_COLUMNS: i32 = 2;

pub struct EditorLayout {
    tools: Rect,
    palette: Rect,
    pub board: Rect,
    help: Rect,
    file: Rect,
    findings: Rect,
}

impl EditorLayout {
    pub fn of(ui: &Ui) -> Self {
        let (unit, mut rest) = (ui.unit, ui.window.inset(3 * ui.unit, 2 * ui.unit));
        let tools = rest.cut_top(BUTTON * unit);
        let findings = rest.cut_bottom((2 * LINE + 1) * unit);
        let file = rest.cut_bottom((LINE + 1) * unit);
        let help = rest.cut_bottom((LINE + 2) * unit);
        rest = rest.inset(0, GAP * unit);
        let palette = rest.cut_left(PALETTE_COLUMNS * BUTTON * unit);
        rest.cut_left(GAP * unit);
        Self { tools, palette, board: rest, help, file, findings }
    }

    pub fn buttons(&self, ui: &Ui, brush: Brush) -> Vec<(Rect, ToolButton)> {
        let (side, mut bar, mut placed) = (BUTTON * ui.unit, self.tools, Vec::new());
        for group in buttons::tools(brush) {
            placed.extend(group.into_iter().map(|button| (bar.cut_left(side), button)));
            bar.cut_left(GAP * ui.unit);
        }
        let first = Rect { width: side, height: side, ..self.palette };
        let cell = |at: i32| first.moved(at % PALETTE_COLUMNS * side, at / PALETTE_COLUMNS * side);
        placed.extend((0..).map(cell).zip(buttons::palette()));
        placed.push((self.findings, buttons::warnings()));
        placed
    }
}

/// A maker's own words, shortened to `width`.
pub fn shortened(ui: &Ui, text: impl Into<Text>, width: i32) -> String {
    font::elide(&ui.say(text), ui.unit, width).to_string()
}

impl Editor {
    /// `level_ui` has the level's own look, which the brushes show.
    pub(super) fn paint_bars(&self, canvas: &mut Canvas, ui: &Ui, level_ui: &Ui) {
        let (layout, theme, unit) = (EditorLayout::of(ui), ui.theme, ui.unit);
        let buttons = layout.buttons(ui, self.brush);
        for (place, (area, button)) in buttons.iter().enumerate() {
            let (is_on, is_idle) = self.state_of(&button.command);
            let is_pointed = self.pointed == Some(place);
            let plate = Rect { width: area.width - unit, height: area.height - unit, ..*area };
            let (ground, inks) = match (is_on, is_idle) {
                (true, _) => (theme.accent, [theme.backdrop; 2]),
                (_, true) => (theme.panel, [theme.dim.towards(theme.panel, 110); 2]),
                _ => (theme.panel, [theme.text, theme.accent]),
            };
            match button.command {
                EditorCommand::Show(Page::Warnings) if is_pointed => {
                    ui.plate(canvas, *area, theme.panel)
                }
                EditorCommand::Show(Page::Warnings) => {}
                EditorCommand::Brush(_) => {
                    if is_on || is_pointed {
                        let frame = if is_on { theme.accent } else { theme.text };
                        ui.plate(canvas, plate.inset(-unit, -unit), frame);
                    }
                    button.icon.paint(canvas, level_ui, plate, inks);
                }
                _ => {
                    ui.plate(canvas, plate, if is_pointed { theme.text } else { ground });
                    ui.plate(canvas, plate.inset(unit, unit), ground);
                    button.icon.paint(canvas, ui, plate, inks);
                }
            }
        }
        let pointed = self.pointed.and_then(|place| buttons.get(place));
        let help = pointed.map_or(self.help.clone(), |(_, button)| button.line());
        ui.plate(canvas, layout.help, theme.panel);
        ui.pen(theme.text).left(canvas, layout.help.inset(3 * unit, 0), &ui.say(help));
        self.paint_file(canvas, ui, layout.file.inset(3 * unit, 0));
        self.paint_findings(canvas, ui, layout.findings);
    }

    /// Whether its button is lit, and whether it would do nothing.
    fn state_of(&self, command: &EditorCommand) -> (bool, bool) {
        let drawing = &self.document.borrow().drawing;
        match *command {
            EditorCommand::Brush(kind) => (kind == self.brush.kind, false),
            EditorCommand::Tool(tool) => (tool == self.brush.tool, false),
            EditorCommand::Mirror => (self.brush.symmetry != Symmetry::Off, false),
            EditorCommand::Undo => (false, !drawing.can_undo()),
            EditorCommand::Redo => (false, !drawing.can_redo()),
            _ => (false, false),
        }
    }

    fn paint_file(&self, canvas: &mut Canvas, ui: &Ui, mut line: Rect) {
        let (document, pen) = (self.document.borrow(), ui.pen(ui.theme.dim));
        let place = format!("{} · {}", self.cursor, document.size());
        pen.right(canvas, line.cut_right(pen.width(&place) + 6 * ui.unit), &place);
        if document.is_changed() {
            let unsaved = ui.say(t!("editor.unsaved"));
            let area = line.cut_right(pen.width(&unsaved) + 6 * ui.unit);
            ui.pen(ui.theme.accent).right(canvas, area, &unsaved);
        }
        pen.left(canvas, line, &shortened(ui, document.file_name(), line.width));
    }

    fn paint_findings(&self, canvas: &mut Canvas, ui: &Ui, mut area: Rect) {
        let (theme, warnings) = (ui.theme, self.review.unmeant(&self.document.borrow()));
        let (icon, colour) = if warnings.is_empty() {
            (icons::TICK, theme.accent)
        } else {
            (icons::WARNING, theme.alert)
        };
        icon.paint(canvas, ui, area.cut_left((BUTTON - 1) * ui.unit), [colour; 2]);
        let lines = |text: Text| {
            Vec::from_iter(
                font::wrap(&ui.say(text), ui.unit, area.width).into_iter().map(String::from),
            )
        };
        let lines = match warnings.as_slice() {
            [] => lines(t!("editor.no-warnings", fillable = &self.review.fillable)),
            [first, rest @ ..] => {
                let counted = |warning: Text| match rest.len() {
                    0 => warning,
                    more => t!("editor.warnings.more", warning = warning, more = more),
                };
                let whole = lines(counted(first.message.clone()));
                let brief = || t!("editor.warnings.brief", title = title_of(first.code));
                if whole.len() <= 2 { whole } else { lines(counted(brief())) }
            }
        };
        let mut area = area.centred(area.width, lines.len().min(2) as i32 * LINE * ui.unit);
        for line in lines.iter().take(2) {
            ui.pen(colour).left(canvas, area.cut_top(LINE * ui.unit), line);
        }
    }
}
