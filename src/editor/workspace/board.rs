//! Turns keys and the pointer into strokes and commands, and paints the board.

use std::sync::Arc;

use super::buttons::{self, BRUSHES};
use super::layout::Layout;
use super::status;
use super::toolbar::Toolbar;
use super::zoom::{ScrollBar, Viewport, Zoom};
use crate::editor::command::{Command, PageId, WorkspaceCommand};
use crate::editor::document::{Document, Review};
use crate::editor::tools::{Brush, Clip, Drawing, Selection, Symmetry, Tool};
use crate::game::{Heading, Size, Tile, TileKind};
use crate::gfx::{Canvas, Point};
use crate::input::{Action, Button, Choice};
use crate::text::{Text, t};
use crate::ui::{Context, cycle};
use crate::view::{BoardView, Ui};

// How strongly tiles are marked, in 256ths.
const REFLECTION_TINT: u32 = 70;
const SELECTION_TINT: u32 = 40;

pub struct Workspace {
    pub review: Review,
    pub brush: Brush,
    cursor: Tile,
    /// What was copied. It outlasts the document, so it can be pasted into another.
    clip: Option<Clip>,
    zoom: Zoom,
    held_bar: Option<ScrollBar>,
    /// A button went down on the board, so that its release ends the stroke.
    is_pressed: bool,
    /// That of the button under the pointer.
    pointed: Option<Command>,
    /// The tool or brush that was chosen last, which the line of help explains.
    chosen: Option<Command>,
}

impl Workspace {
    pub fn new(document: &Document) -> Self {
        Self {
            review: Review::of(document),
            brush: Brush { tool: Tool::Pencil, kind: TileKind::Wall, symmetry: Symmetry::Off },
            cursor: document.size().centre(),
            clip: None,
            zoom: Zoom::Whole,
            held_bar: None,
            is_pressed: false,
            pointed: None,
            chosen: None,
        }
    }

    pub fn choices(&self, ui: &Ui) -> Vec<Choice> {
        self.commands(ui).into_iter().map(|(_, choice)| choice).collect()
    }

    fn commands(&self, ui: &Ui) -> Vec<(Command, Choice)> {
        let in_bar = self.toolbar(ui).buttons.into_iter().map(|(_, button)| button);
        let buttons = in_bar.chain(buttons::others(self.is_zoomed()));
        let commands = buttons.map(|button| (button.command, button.choice));
        commands.chain(buttons::keys_only(self.brush)).collect()
    }

    fn toolbar(&self, ui: &Ui) -> Toolbar {
        Toolbar::new(ui, self.brush, self.is_zoomed())
    }

    fn is_zoomed(&self) -> bool {
        matches!(self.zoom, Zoom::Around(_))
    }

    fn command_at(&self, point: Point, ui: &Ui) -> Option<Command> {
        self.toolbar(ui).button_at(point).map(|button| button.command.clone())
    }

    fn viewport(&self, ui: &Ui, size: Size) -> Viewport {
        self.zoom.viewport(ui, Layout::of(ui).board, size)
    }

    /// Draws, or else returns the command that `action` stands for.
    pub fn act(&mut self, action: Action, document: &mut Document, ui: &Ui) -> Option<Command> {
        if action != Action::Release {
            self.pointed = None;
        }
        let drawing = &mut document.drawing;
        let command = match action {
            Action::Back if !drawing.is_drawing() && drawing.selection.is_none() => {
                Some(Command::Show(PageId::Menu))
            }
            Action::Choose(place) => Some(self.commands(ui).swap_remove(place).0),
            Action::Press(point, _) => self.command_at(point, ui),
            Action::Scroll(notches) => {
                Some(buttons::brush(cycle(&BRUSHES, self.brush.kind, notches)).command)
            }
            _ => None,
        };
        if command.is_some() {
            drawing.finish();
        } else {
            self.use_pointer(action, drawing, ui);
            self.use_keys(action, drawing, ui);
        }
        self.catch_up(document);
        command
    }

    fn use_pointer(&mut self, action: Action, drawing: &mut Drawing, ui: &Ui) {
        let viewport = self.viewport(ui, drawing.kinds().size());
        match action {
            Action::Press(point, button) => {
                self.held_bar = viewport.bar_at(point);
                self.use_pointer(Action::Point(point), drawing, ui);
                self.is_pressed = viewport.visible().contains(point);
                if self.is_pressed {
                    self.press(button, drawing);
                }
            }
            Action::Point(point) => {
                if let Some(bar) = self.held_bar {
                    self.zoom = viewport.scrolled(bar, point);
                } else if viewport.visible().contains(point) || drawing.is_drawing() {
                    self.cursor = viewport.view.nearest_tile(point);
                    drawing.drag(self.cursor);
                } else {
                    self.pointed = self.command_at(point, ui);
                }
            }
            Action::Release | Action::Blur => {
                self.held_bar = None;
                if std::mem::take(&mut self.is_pressed) {
                    drawing.finish();
                }
            }
            _ => {}
        }
    }

    fn press(&self, button: Button, drawing: &mut Drawing) {
        match button {
            // The release puts down what is being pasted.
            _ if drawing.is_carrying() => {}
            Button::Left => drawing.begin(self.brush, self.cursor),
            Button::Right if self.brush.tool == Tool::Select => {
                if !drawing.pick_up(self.cursor, true) {
                    drawing.cancel();
                }
            }
            Button::Right => {
                drawing.begin(Brush { kind: TileKind::Floor, ..self.brush }, self.cursor)
            }
        }
    }

    fn use_keys(&mut self, action: Action, drawing: &mut Drawing, ui: &Ui) {
        let pencil = Brush { tool: Tool::Pencil, ..self.brush };
        match action {
            Action::Back => return drawing.cancel(),
            Action::Move(heading) => self.move_cursor(heading, drawing),
            Action::Trail(heading) if self.brush.tool == Tool::Select => {
                self.stretch_selection(heading, drawing)
            }
            Action::Trail(heading) => {
                drawing.begin(pencil, self.cursor);
                self.move_cursor(heading, drawing);
                drawing.finish();
            }
            Action::Confirm if drawing.is_drawing() => drawing.finish(),
            Action::Confirm if self.brush.has_two_ends() => drawing.begin(self.brush, self.cursor),
            Action::Confirm => drawing.dab(self.brush, self.cursor),
            Action::Erase if drawing.selection.is_some() => drawing.erase_selection(),
            Action::Erase => drawing.dab(Brush { kind: TileKind::Floor, ..pencil }, self.cursor),
            _ => return,
        }
        if !self.viewport(ui, drawing.kinds().size()).shows(self.cursor) {
            self.zoom = Zoom::Around(self.cursor);
        }
    }

    fn move_cursor(&mut self, heading: Heading, drawing: &mut Drawing) {
        if let Some(tile) = drawing.kinds().size().beside(self.cursor, heading) {
            self.cursor = tile;
            drawing.drag(tile);
        }
    }

    /// As Shift and an arrow do in text: on from the selection's end, or else from the cursor.
    fn stretch_selection(&mut self, heading: Heading, drawing: &mut Drawing) {
        let anchor = match drawing.selection {
            Some(selection) if selection.end == self.cursor => selection.anchor,
            _ => self.cursor,
        };
        self.move_cursor(heading, drawing);
        if !drawing.is_drawing() {
            drawing.selection = Some(Selection { anchor, end: self.cursor });
        }
    }

    pub fn run(&mut self, command: WorkspaceCommand, drawing: &mut Drawing) -> Result<(), Text> {
        match command {
            WorkspaceCommand::ZoomIn => self.zoom = Zoom::Around(self.cursor),
            WorkspaceCommand::ZoomOut => self.zoom = Zoom::Whole,
            WorkspaceCommand::Undo => drawing.undo(),
            WorkspaceCommand::Redo => drawing.redo(),
            WorkspaceCommand::Tool(tool) => self.take_tool(tool, drawing),
            WorkspaceCommand::Brush(kind) => {
                if self.brush.tool == Tool::Select {
                    self.take_tool(Tool::Pencil, drawing);
                }
                self.brush.kind = kind;
                self.chosen = Some(Command::Workspace(command));
            }
            WorkspaceCommand::Mirror => {
                self.brush.symmetry = cycle(&Symmetry::ALL, self.brush.symmetry, 1);
                self.chosen = Some(Command::Workspace(command));
            }
            WorkspaceCommand::SelectAll => {
                self.take_tool(Tool::Select, drawing);
                drawing.selection = Some(Selection::sized(Tile::new(0, 0), drawing.kinds().size()));
            }
            WorkspaceCommand::Copy | WorkspaceCommand::Cut => {
                let selection = drawing.selection.ok_or(t!("editor.nothing-selected"))?;
                self.clip = Some(selection.copy(drawing.kinds()));
                if command == WorkspaceCommand::Cut {
                    drawing.erase_selection();
                }
            }
            WorkspaceCommand::Paste => {
                let clip = self.clip.clone().ok_or(t!("editor.nothing-copied"))?;
                self.take_tool(Tool::Select, drawing);
                drawing.paste(clip, self.cursor);
            }
        }
        Ok(())
    }

    fn take_tool(&mut self, tool: Tool, drawing: &mut Drawing) {
        self.brush.tool = tool;
        self.chosen = Some(Command::Workspace(WorkspaceCommand::Tool(tool)));
        if tool != Tool::Select {
            drawing.selection = None;
        }
    }

    fn help(&self, toolbar: &Toolbar, drawing: &Drawing) -> Text {
        if let Some(help) = self.pointed.as_ref().and_then(|command| toolbar.help_on(command)) {
            help
        } else if drawing.is_carrying() {
            t!("editor.carrying")
        } else if drawing.selection.is_some() && !drawing.is_drawing() {
            t!("editor.selection")
        } else {
            let help = self.chosen.as_ref().and_then(|command| toolbar.help_on(command));
            help.unwrap_or(t!("editor.welcome"))
        }
    }

    /// Brings the cursor and the warnings up to date with whatever was just done.
    pub fn catch_up(&mut self, document: &Document) {
        let Size { width, height } = document.size();
        let within = |tile: Tile| Tile::new(tile.x.min(width - 1), tile.y.min(height - 1));
        self.cursor = within(self.cursor);
        if let Zoom::Around(centre) = &mut self.zoom {
            *centre = within(*centre);
        }
        if !document.drawing.is_drawing() {
            self.review.update(document);
        }
    }

    pub fn paint(&self, canvas: &mut Canvas, document: &Document, cx: &Context) {
        let ui = cx.ui();
        let options = document.options();
        let level_ui = cx.ui_with(&options);
        let kinds = document.drawing.kinds();
        let warnings = self.review.not_allowed(&document.allowed());

        let viewport = self.viewport(&level_ui, kinds.size());
        let view = &viewport.view;
        let room = viewport.room.inset(-ui.unit, -ui.unit);
        canvas.fill(ui.window, ui.theme.backdrop);
        canvas.clipped(room, |canvas| {
            view.paint_as_read(canvas, kinds, document.painting().map(Arc::as_ref));
            view.paint_edges(canvas, room, kinds, options.rules().edges);
            if !document.drawing.is_drawing() {
                view.paint_given_body(canvas, &self.review.body);
            }
            canvas.lettering(|canvas| view.paint_markers(canvas, kinds));
            if !document.drawing.is_drawing() {
                view.paint_faults(canvas, warnings.iter().flat_map(|warning| &warning.tiles));
            }
            for reflection in self.brush.tiles_at(view.size, self.cursor).into_iter().skip(1) {
                canvas.tint(view.rect(reflection), level_ui.theme.cue, REFLECTION_TINT);
            }
            if let Some(selection) = document.drawing.selection {
                paint_selection(canvas, &level_ui, view, selection);
            }
            view.paint_cursor(canvas, self.cursor);
        });
        viewport.paint_bars(canvas, &ui);

        let toolbar = self.toolbar(&ui);
        toolbar.paint(canvas, &ui, &level_ui, &document.drawing, self.pointed.as_ref());
        status::paint_help(canvas, &ui, &self.help(&toolbar, &document.drawing));
        status::paint_file(canvas, &ui, document, self.cursor);
        status::paint_findings(canvas, &ui, &warnings, &self.review.fillable);
    }
}

/// Tinted, within dashes of two tones so that one of them shows on any tile.
fn paint_selection(canvas: &mut Canvas, ui: &Ui, view: &BoardView, selection: Selection) {
    let area = view.rect(selection.anchor).union(view.rect(selection.end));
    canvas.tint(area, ui.theme.cue, SELECTION_TINT);
    for side in area.around(area.inset(ui.unit, ui.unit)) {
        canvas.clipped(side, |canvas| {
            canvas.chequer(area, 3 * ui.unit, [ui.theme.text, ui.theme.backdrop])
        });
    }
}
