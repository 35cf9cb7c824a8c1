//! The buttons round the board, and the line of help on them.

use super::buttons::{self, BRUSHES, ToolButton};
use super::layout::{GAP, Layout};
use crate::editor::command::{Command, PageId, WorkspaceCommand};
use crate::editor::tools::{Brush, Drawing, Symmetry};
use crate::gfx::{Canvas, Point, Rect};
use crate::text::Text;
use crate::view::Ui;

/// The buttons, laid out in a window.
pub struct Toolbar {
    brush: Brush,
    pub buttons: Vec<(Rect, ToolButton)>,
}

enum ButtonState {
    Plain,
    Lit,
    /// It would do nothing.
    Idle,
}

impl Toolbar {
    pub fn new(ui: &Ui, brush: Brush, is_zoomed: bool) -> Self {
        let layout = Layout::of(ui);
        // A touch screen has no room for gaps between the groups.
        let gap = if ui.is_touch() { 0 } else { GAP * ui.unit };
        let mut buttons = Vec::new();
        for (number, group) in buttons::tools(brush.symmetry, is_zoomed).into_iter().enumerate() {
            for button in group {
                let cell = layout.tools.cell(buttons.len());
                buttons.push((cell.moved(number as i32 * gap, 0), button));
            }
        }
        for (index, kind) in BRUSHES.into_iter().enumerate() {
            buttons.push((layout.palette.cell(index), buttons::brush(kind)));
        }
        buttons.push((layout.findings, buttons::warnings()));
        Self { brush, buttons }
    }

    pub fn button_at(&self, point: Point) -> Option<&ToolButton> {
        self.buttons.iter().find(|(area, _)| area.contains(point)).map(|(_, button)| button)
    }

    pub fn help_on(&self, command: &Command) -> Option<Text> {
        let (_, button) = self.buttons.iter().find(|(_, button)| button.command == *command)?;
        Some(button.line_of_help())
    }

    /// `level_ui` has the level's own look, which the brushes show.
    pub fn paint(
        &self,
        canvas: &mut Canvas,
        ui: &Ui,
        level_ui: &Ui,
        drawing: &Drawing,
        pointed: Option<&Command>,
    ) {
        let Ui { theme, unit, .. } = *ui;
        for (area, button) in &self.buttons {
            canvas.note_target(&button.choice.id, *area);
            let is_pointed = pointed == Some(&button.command);
            let plate = Rect { width: area.width - unit, height: area.height - unit, ..*area };
            let (ground, inks) = match self.state_of(&button.command, drawing) {
                ButtonState::Plain => (theme.panel, [theme.text, theme.accent]),
                ButtonState::Lit => (theme.accent, [theme.backdrop; 2]),
                ButtonState::Idle => (theme.panel, [theme.dim.towards(theme.panel, 110); 2]),
            };
            match button.command {
                Command::Show(PageId::Warnings) if is_pointed => ui.plate(canvas, *area, ground),
                Command::Show(PageId::Warnings) => {}
                Command::Workspace(WorkspaceCommand::Brush(kind)) => {
                    if kind == self.brush.kind {
                        ui.plate(canvas, plate.inset(-unit, -unit), theme.accent);
                    } else if is_pointed {
                        ui.plate(canvas, plate.inset(-unit, -unit), theme.text);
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
    }

    fn state_of(&self, command: &Command, drawing: &Drawing) -> ButtonState {
        let Command::Workspace(command) = *command else { return ButtonState::Plain };
        match command {
            WorkspaceCommand::Tool(tool) if tool == self.brush.tool => ButtonState::Lit,
            WorkspaceCommand::Mirror if self.brush.symmetry != Symmetry::Off => ButtonState::Lit,
            WorkspaceCommand::Undo if !drawing.can_undo() => ButtonState::Idle,
            WorkspaceCommand::Redo if !drawing.can_redo() => ButtonState::Idle,
            _ => ButtonState::Plain,
        }
    }
}
