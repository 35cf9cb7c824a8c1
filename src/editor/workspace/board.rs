//! Turns keys and the pointer into strokes and commands, and paints the board.

use super::buttons::{self, BRUSHES};
use super::layout::Layout;
use super::status;
use super::toolbar::Toolbar;
use super::zoom::{ScrollBar, Viewport, Zoom};
use crate::editor::command::{Command, PageId, WorkspaceCommand};
use crate::editor::document::{Document, Review};
use crate::editor::tools::{Brush, Drawing, Symmetry, Tool};
use crate::game::{Heading, Size, Tile, TileKind};
use crate::gfx::{Canvas, Point};
use crate::input::{Action, Button, Choice};
use crate::text::t;
use crate::ui::{Context, cycle};
use crate::view::Ui;

/// How strongly the cursor's reflections are marked, in 256ths.
const REFLECTION_TINT: u32 = 70;

pub struct Workspace {
    pub review: Review,
    pub brush: Brush,
    cursor: Tile,
    zoom: Zoom,
    held_bar: Option<ScrollBar>,
    /// That of the button under the pointer.
    pointed: Option<Command>,
    /// The tool or brush that was chosen last, which the line of help explains.
    chosen: Option<Command>,
}

impl Workspace {
    pub fn new(document: &Document) -> Self {
        Self {
            review: Review::of(document.drawing.kinds(), document.options().rules()),
            brush: Brush { tool: Tool::Pencil, kind: TileKind::Wall, symmetry: Symmetry::Off },
            cursor: document.size().centre(),
            zoom: Zoom::Whole,
            held_bar: None,
            pointed: None,
            chosen: None,
        }
    }

    pub fn choices(&self, ui: &Ui) -> Vec<Choice> {
        self.commands(ui).into_iter().map(|(_, choice)| choice).collect()
    }

    fn commands(&self, ui: &Ui) -> Vec<(Command, Choice)> {
        let buttons = Toolbar::new(ui, self.brush).buttons.into_iter();
        let buttons = buttons.map(|(_, button)| (button.command, button.choice));
        buttons.chain(buttons::keys_only(self.brush)).collect()
    }

    fn command_at(&self, point: Point, ui: &Ui) -> Option<Command> {
        Toolbar::new(ui, self.brush).button_at(point).map(|button| button.command.clone())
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
            Action::Back if !drawing.is_drawing() => Some(Command::Show(PageId::Menu)),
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
                if viewport.visible().contains(point) {
                    let kind =
                        if button == Button::Right { TileKind::Floor } else { self.brush.kind };
                    drawing.begin(Brush { kind, ..self.brush }, self.cursor);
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
                drawing.finish();
            }
            _ => {}
        }
    }

    fn use_keys(&mut self, action: Action, drawing: &mut Drawing, ui: &Ui) {
        let pencil = Brush { tool: Tool::Pencil, ..self.brush };
        match action {
            Action::Back => return drawing.cancel(),
            Action::Move(heading) => self.move_cursor(heading, drawing),
            Action::Trail(heading) => {
                drawing.begin(pencil, self.cursor);
                self.move_cursor(heading, drawing);
                drawing.finish();
            }
            Action::Confirm if drawing.is_drawing() => drawing.finish(),
            Action::Confirm if self.brush.is_shape() => drawing.begin(self.brush, self.cursor),
            Action::Confirm => drawing.dab(self.brush, self.cursor),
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

    pub fn run(&mut self, command: WorkspaceCommand, drawing: &mut Drawing) {
        match command {
            WorkspaceCommand::ZoomIn => return self.zoom = Zoom::Around(self.cursor),
            WorkspaceCommand::ZoomOut => return self.zoom = Zoom::Whole,
            WorkspaceCommand::Undo => return drawing.undo(),
            WorkspaceCommand::Redo => return drawing.redo(),
            WorkspaceCommand::Brush(kind) => self.brush.kind = kind,
            WorkspaceCommand::Tool(tool) => self.brush.tool = tool,
            WorkspaceCommand::Mirror => {
                self.brush.symmetry = cycle(&Symmetry::ALL, self.brush.symmetry, 1);
            }
        }
        self.chosen = Some(Command::Workspace(command));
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
            self.review.update(document.drawing.kinds(), document.options().rules());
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
            view.paint_level(canvas, kinds, 0);
            view.paint_edges(canvas, room, kinds, options.rules().edges);
            canvas.lettering(|canvas| view.paint_markers(canvas, kinds));
            if !document.drawing.is_drawing() {
                view.paint_faults(canvas, warnings.iter().flat_map(|warning| &warning.tiles));
            }
            for reflection in self.brush.tiles_at(view.size, self.cursor).into_iter().skip(1) {
                canvas.tint(view.rect(reflection), level_ui.theme.cue, REFLECTION_TINT);
            }
            view.paint_cursor(canvas, self.cursor);
        });
        viewport.paint_bars(canvas, &ui);

        let toolbar = Toolbar::new(&ui, self.brush);
        toolbar.paint(canvas, &ui, &level_ui, &document.drawing, self.pointed.as_ref());
        let topic = self.pointed.as_ref().or(self.chosen.as_ref());
        let help = topic.and_then(|command| toolbar.help_on(command));
        status::paint_help(canvas, &ui, &help.unwrap_or(t!("editor.welcome")));
        status::paint_file(canvas, &ui, document, self.cursor);
        status::paint_findings(canvas, &ui, &warnings, &self.review.fillable);
    }
}
