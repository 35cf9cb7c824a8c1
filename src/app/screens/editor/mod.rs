//! The level editor. This file turns keys and the pointer into strokes and commands.
//!
//! A [`Document`] is the level being made. [`buttons`] is the table of tools and brushes, and
//! [`command`] carries them out. Each page that opens from here has a file of its own.

mod buttons;
mod command;
mod details;
mod document;
mod drawing;
mod files;
mod help;
mod icons;
mod menu;
mod packs;
mod prompt;
mod review;
mod saving;
mod solve;
mod toolbar;
mod warnings;
mod wording;
mod zoom;

use std::cell::RefCell;
use std::path::Path;
use std::rc::Rc;

use command::{EditorCommand, NextDocument, Page};
use document::{Document, SharedDocument};
use drawing::{Brush, Symmetry, Tool};
use review::Review;
use toolbar::EditorLayout;
use zoom::{ScrollBar, Viewport, Zoom};

use crate::game::{Heading, Mode, Tile, TileKind};
use crate::gfx::{Canvas, Point};
use crate::input::{Action, Button, Choice, Keymap};
use crate::level::LevelSource;
use crate::options::Options;
use crate::text::{Text, t};
use crate::ui::{Context, Refresh, Reply, Screen, Transition, cycle};
use crate::view::Ui;

pub struct Editor {
    document: SharedDocument,
    review: Review,
    brush: Brush,
    cursor: Tile,
    zoom: Zoom,
    /// The button under the pointer, by its place in the layout.
    pointed: Option<usize>,
    held_bar: Option<ScrollBar>,
    /// On whatever was chosen last.
    help: Text,
    /// What to make of the level that is being picked.
    on_pick: fn(LevelSource) -> NextDocument,
}

impl Editor {
    pub fn open(picture: &Path, flags: &Options, cx: &mut Context) -> Result<Self, Text> {
        Document::open(picture, flags, cx).map(Self::new)
    }

    /// Picks up unsaved work if there is any, or else starts blank.
    pub fn resume(cx: &mut Context) -> Self {
        Self::new(Document::resume(Mode::Classic.size(), cx))
    }

    fn new(document: Document) -> Self {
        Self {
            review: Review::of(&document),
            brush: Brush { tool: Tool::Pencil, kind: TileKind::Wall, symmetry: Symmetry::Off },
            cursor: document.size().centre(),
            zoom: Zoom::Whole,
            pointed: None,
            held_bar: None,
            help: t!("editor.welcome"),
            on_pick: NextDocument::Copy,
            document: Rc::new(RefCell::new(document)),
        }
    }

    fn viewport(&self, ui: &Ui) -> Viewport {
        self.zoom.viewport(ui, EditorLayout::of(ui).board, self.document.borrow().size())
    }

    fn commands(&self, ui: &Ui) -> Vec<(EditorCommand, Choice)> {
        let buttons = EditorLayout::of(ui).buttons(ui, self.brush).into_iter();
        let buttons = buttons.map(|(_, button)| (button.command, button.choice));
        buttons.chain(buttons::cycles(self.brush)).collect()
    }

    fn button_at(&self, point: Point, ui: &Ui) -> Option<usize> {
        EditorLayout::of(ui)
            .buttons(ui, self.brush)
            .iter()
            .position(|(area, _)| area.contains(point))
    }

    fn is_drawing(&self) -> bool {
        self.document.borrow().drawing.is_drawing()
    }

    fn begin(&self, brush: Brush) {
        self.document.borrow_mut().drawing.begin(brush, self.cursor);
    }

    fn finish(&self) {
        self.document.borrow_mut().drawing.finish();
    }

    fn dab(&self, brush: Brush) {
        self.begin(brush);
        self.finish();
    }

    fn nudge(&mut self, heading: Heading) {
        let size = self.document.borrow().size();
        self.move_to(size.beside(self.cursor, heading).unwrap_or(self.cursor));
    }

    fn move_to(&mut self, tile: Tile) {
        self.cursor = tile;
        self.document.borrow_mut().drawing.drag(tile);
    }

    fn press(&mut self, point: Point, button: Button, cx: &mut Context) -> Transition {
        let viewport = self.viewport(&cx.ui());
        if let Some(place) = self.button_at(point, &cx.ui()) {
            return self.run(self.commands(&cx.ui()).swap_remove(place).0, cx);
        }
        self.held_bar = viewport.bar_at(point);
        self.point(point, &cx.ui());
        if viewport.visible().contains(point) {
            let kind = if button == Button::Right { TileKind::Floor } else { self.brush.kind };
            self.begin(Brush { kind, ..self.brush });
        }
        Transition::Stay
    }

    fn point(&mut self, point: Point, ui: &Ui) {
        let viewport = self.viewport(ui);
        if let Some(bar) = self.held_bar {
            self.zoom = viewport.scrolled(bar, point);
        } else if viewport.visible().contains(point) || self.is_drawing() {
            self.move_to(viewport.view.nearest_tile(point));
        } else {
            self.pointed = self.button_at(point, ui);
        }
    }

    /// Brings the checks and the cursor up to date with whatever was just done.
    fn settle(&mut self) {
        let document = self.document.borrow();
        let size = document.size();
        let within =
            |tile: Tile| Tile::new(tile.x.min(size.width - 1), tile.y.min(size.height - 1));
        self.cursor = within(self.cursor);
        if let Zoom::Around(centre) = &mut self.zoom {
            *centre = within(*centre);
        }
        if !document.drawing.is_drawing() {
            self.review.update(&document);
        }
    }
}

impl Screen for Editor {
    fn name(&self) -> &'static str {
        "editor"
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        let mut transition = Transition::Stay;
        if action != Action::Release {
            self.pointed = None;
        }
        match action {
            Action::Trail(heading) => {
                self.begin(Brush { tool: Tool::Pencil, ..self.brush });
                self.nudge(heading);
                self.finish();
            }
            Action::Back if self.is_drawing() => self.document.borrow_mut().drawing.cancel(),
            Action::Back => transition = self.run(EditorCommand::Show(Page::Menu), cx),
            Action::Confirm if self.is_drawing() => self.finish(),
            Action::Confirm if self.brush.is_shape() => self.begin(self.brush),
            Action::Confirm => self.dab(self.brush),
            Action::Erase => {
                self.dab(Brush { tool: Tool::Pencil, kind: TileKind::Floor, ..self.brush })
            }
            Action::Choose(place) => {
                transition = self.run(self.commands(&cx.ui()).swap_remove(place).0, cx)
            }
            Action::Move(heading) => self.nudge(heading),
            Action::Press(point, button) => transition = self.press(point, button, cx),
            Action::Point(point) => self.point(point, &cx.ui()),
            Action::Release | Action::Blur => {
                self.held_bar = None;
                self.finish();
            }
            Action::Scroll(notches) => {
                let kind = cycle(&buttons::BRUSHES, self.brush.kind, notches);
                transition = self.run(EditorCommand::Brush(kind), cx);
            }
            _ => {}
        }
        self.settle();
        let is_by_key =
            matches!(action, Action::Move(_) | Action::Trail(_) | Action::Confirm | Action::Erase);
        if is_by_key && !self.viewport(&cx.ui()).shows(self.cursor) {
            self.zoom = Zoom::Around(self.cursor);
        }
        transition
    }

    fn reply(&mut self, reply: Reply, cx: &mut Context) -> Transition {
        let picked = || match &reply {
            Reply::Level(Some(source)) => {
                Some(EditorCommand::Abandon((self.on_pick)(source.clone())))
            }
            _ => None,
        };
        let named =
            || reply.get::<prompt::Typed<()>>().map(|it| EditorCommand::SaveCalled(it.text));
        let command = reply.get().or_else(picked).or_else(named);
        command.map_or(Transition::Stay, |command| self.run(command, cx))
    }

    fn enter(&mut self, _cx: &mut Context) {
        self.settle();
    }

    fn poll(&mut self, cx: &mut Context) -> Refresh {
        self.document.borrow_mut().back_up(cx);
        Refresh::Unchanged
    }

    fn leave(&mut self, cx: &mut Context) {
        self.finish();
        self.document.borrow_mut().back_up(cx);
    }

    fn choices(&self, cx: &Context) -> Vec<Choice> {
        self.commands(&cx.ui()).into_iter().map(|(_, choice)| choice).collect()
    }

    fn keymap(&self) -> Keymap {
        Keymap::Drawing
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let (ui, document) = (cx.ui(), self.document.borrow());
        let (kinds, options) = (document.drawing.kinds(), document.options());
        let level_ui = cx.ui_with(&options);
        let viewport = self.viewport(&level_ui);
        let (view, room) = (&viewport.view, viewport.room.inset(-ui.unit, -ui.unit));
        canvas.fill(ui.window, ui.theme.backdrop);
        canvas.clipped(room, |canvas| {
            view.paint_level(canvas, kinds, 0);
            view.paint_edges(canvas, room, kinds, options.rules().edges);
            canvas.lettering(|canvas| view.paint_markers(canvas, kinds));
            if !self.is_drawing() {
                let warnings = self.review.unmeant(&document);
                view.paint_faults(canvas, warnings.into_iter().flat_map(|warning| &warning.tiles));
            }
            for tile in self.brush.tiles_at(view.size, self.cursor).into_iter().skip(1) {
                canvas.tint(view.rect(tile), level_ui.theme.cue, 70);
            }
            view.paint_cursor(canvas, self.cursor);
        });
        viewport.paint_bars(canvas, &ui);
        self.paint_bars(canvas, &ui, &level_ui);
    }
}
