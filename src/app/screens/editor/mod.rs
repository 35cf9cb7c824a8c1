//! The level editor: turns keys and the pointer into strokes and commands.

mod camera;
mod document;
mod name;
mod options;
mod review;
mod toolbar;

use crate::app::keymap::{Choice, Keymap};
use std::path::{Path, PathBuf};

use camera::Camera;
use document::Document;
use name::NamePrompt;
use options::Options;
use review::Review;

use super::Play;
use super::confirm::Confirm;
use super::levels::Levels;
use crate::app::briefly;
use crate::app::draft::{Brush, Symmetry, Tool};
use crate::app::menu::cycle;
use crate::app::screen::{Refresh, Reply, Screen, Transition};
use crate::app::{Action, Button, Context};
use crate::game::{Edges, Grid, Heading, Mode, Size, Tile, TileKind};
use crate::gfx::{Canvas, Point};
use crate::level::{self, LevelSource};
use crate::play::{MatchPlan, Origin};
use crate::text::Text;
use crate::view::{BoardView, Ui};

#[derive(Clone)]
pub enum Command {
    Brush(TileKind),
    Tool(Tool),
    Mirror,
    /// In, or else out.
    Zoom(bool),
    Undo,
    Redo,
    Test,
    Options,
    /// The choices in the editor's menu, and what to do once they are applied.
    Apply {
        size: Size,
        edges: Edges,
        then: Option<Box<Command>>,
    },
    Save,
    SaveAs,
    /// Saves without asking further.
    Write(PathBuf),
    PickLevel(fn(LevelSource) -> Successor),
    /// Leaves the level being edited, asking first if it has changes.
    Abandon(Successor),
    /// The same, without asking.
    Discard(Successor),
}

/// What takes the place of the level being edited.
#[derive(Clone)]
pub enum Successor {
    Blank,
    Terrain,
    Copy(LevelSource),
    /// The player's own level is edited in place; a built-in one can only be copied.
    Open(LevelSource),
    Nothing,
}

pub struct Editor {
    document: Document,
    brush: Brush,
    cursor: Tile,
    camera: Camera,
    review: Review,
    /// What to make of the level that is being picked.
    on_pick: fn(LevelSource) -> Successor,
}

impl Editor {
    pub fn open(
        picture: &Path,
        flags: &crate::options::Options,
        cx: &mut Context,
    ) -> Result<Self, Text> {
        Document::open(picture, flags, cx).map(|document| Self::new(document, flags.rules().edges))
    }

    /// Picks up unsaved work if there is any, or else starts blank.
    pub fn resume(cx: &mut Context) -> Self {
        Self::new(Document::resume(Mode::Classic.size(), cx), Mode::Classic.rules().edges)
    }

    fn new(document: Document, edges: Edges) -> Self {
        let brush = Brush { tool: Tool::Pencil, kind: TileKind::Wall, symmetry: Symmetry::Off };
        Self {
            cursor: document.size().centre(),
            camera: Camera::Whole,
            review: Review::new(document.draft.kinds(), edges),
            on_pick: Successor::Copy,
            document,
            brush,
        }
    }

    fn view(&self, ui: &Ui) -> BoardView {
        self.camera.view(ui, self.document.size())
    }

    fn run(&mut self, command: Command, cx: &mut Context) -> Transition {
        let ask = |question: String, command| {
            Transition::push(Confirm::new("confirm", question, Transition::reply(command)))
        };
        self.document.draft.finish();
        match command {
            Command::Brush(kind) => self.brush.kind = kind,
            Command::Tool(tool) => self.brush.tool = tool,
            Command::Mirror => self.brush.symmetry = cycle(&Symmetry::ALL, self.brush.symmetry, 1),
            Command::Zoom(true) => self.camera = Camera::Around(self.cursor),
            Command::Zoom(false) => self.camera = Camera::Whole,
            Command::Undo => self.document.draft.undo(),
            Command::Redo => self.document.draft.redo(),
            Command::Apply { size, edges, then } => {
                self.document.draft.resize(size);
                self.review.update(self.document.draft.kinds(), edges);
                return then.map_or(Transition::Stay, |command| self.run(*command, cx));
            }
            Command::Test => {
                self.document.back_up(cx);
                let trial = self.document.level().and_then(|level| {
                    let mut rules = crate::options::Options::default();
                    _ = rules.set("edges", self.review.edges.name());
                    Play::new(MatchPlan::on_map(Origin::Trial, level, &rules), cx)
                });
                return Transition::try_push(trial, cx);
            }
            Command::Options => {
                return Transition::push(Options::new(self.document.size(), self.review.edges));
            }
            Command::PickLevel(on_pick) => {
                self.on_pick = on_pick;
                return Transition::push(Levels::new(None, None, cx));
            }
            Command::SaveAs => {
                return Transition::push(NamePrompt::new(self.document.file.as_deref(), cx));
            }
            Command::Save => match self.document.file.clone() {
                None => return self.run(Command::SaveAs, cx),
                Some(path) if self.document.is_foreign(cx) => {
                    let question = format!(
                        "Replace {}, which the editor did not write, with a pixel a tile?",
                        self.document.name()
                    );
                    return ask(question, Command::Write(path));
                }
                Some(path) => self.document.save(path, cx),
            },
            Command::Write(path) => self.document.save(path, cx),
            Command::Abandon(successor) if self.document.is_changed() => {
                return ask(
                    format!("Drop the unsaved changes to {}?", self.document.name()),
                    Command::Discard(successor),
                );
            }
            Command::Abandon(successor) | Command::Discard(successor) => {
                return self.succeed(successor, cx);
            }
        }
        Transition::Stay
    }

    fn succeed(&mut self, successor: Successor, cx: &mut Context) -> Transition {
        let size = self.document.size();
        self.document.forget(cx);
        let new = |kinds: &Grid<TileKind>, cx: &Context| self.document.succeeded_by(kinds, cx);
        let next = match successor {
            Successor::Nothing => {
                // Otherwise leaving would back up the changes that were just dropped.
                self.document = Document::untitled(Grid::filled(size, TileKind::Floor));
                return Transition::Back;
            }
            Successor::Blank => Ok(new(&Grid::filled(size, TileKind::Floor), cx)),
            Successor::Terrain => Ok(new(level::terrain(size, cx.host.fresh_seed()).kinds(), cx)),
            Successor::Open(source) if source.path().is_some() => {
                Document::open(&source.argument(), &Default::default(), cx)
            }
            Successor::Copy(source) | Successor::Open(source) => source
                .load(&Default::default(), cx.host.files())
                .map_err(briefly)
                .map(|level| new(level.map.kinds(), cx)),
        };
        match next {
            Ok(document) => self.document = document,
            Err(reason) => cx.show_problem(reason),
        }
        Transition::Stay
    }

    fn dab(&mut self, brush: Brush) {
        self.document.draft.begin(brush, self.cursor);
        self.document.draft.finish();
    }

    fn nudge(&mut self, heading: Heading) {
        self.move_to(self.document.size().beside(self.cursor, heading).unwrap_or(self.cursor));
    }

    fn move_to(&mut self, tile: Tile) {
        self.cursor = tile;
        self.document.draft.drag(tile);
    }

    fn press(&mut self, point: Point, button: Button, cx: &mut Context) -> Transition {
        let (ui, view) = (cx.ui(), self.view(&cx.ui()));
        if let Some(command) = toolbar::command_at(&ui, self.brush, point) {
            return self.run(command, cx);
        }
        if self.camera.visible(&ui, view.size).contains(point) {
            self.cursor = view.nearest_tile(point);
            let kind = if button == Button::Right { TileKind::Floor } else { self.brush.kind };
            self.document.draft.begin(Brush { kind, ..self.brush }, self.cursor);
        }
        Transition::Stay
    }

    /// Brings the checks and the cursor up to date with whatever was just done.
    fn settle(&mut self, transition: Transition) -> Transition {
        let size = self.document.size();
        self.cursor =
            Tile::new(self.cursor.x.min(size.width - 1), self.cursor.y.min(size.height - 1));
        if !self.document.draft.is_drawing() {
            self.review.update(self.document.draft.kinds(), self.review.edges);
        }
        transition
    }
}

impl Screen for Editor {
    fn name(&self) -> &'static str {
        "editor"
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        let view = self.view(&cx.ui());
        let visible = self.camera.visible(&cx.ui(), view.size);
        let is_shape = matches!(self.brush.tool, Tool::Line | Tool::Rectangle)
            && self.brush.kind.count().is_none();
        let mut transition = Transition::Stay;
        match action {
            Action::Trail(heading) => {
                self.document.draft.begin(Brush { tool: Tool::Pencil, ..self.brush }, self.cursor);
                self.nudge(heading);
                self.document.draft.finish();
            }
            Action::Back if self.document.draft.is_drawing() => self.document.draft.cancel(),
            Action::Back => transition = self.run(Command::Options, cx),
            Action::Confirm if self.document.draft.is_drawing() => self.document.draft.finish(),
            Action::Confirm if is_shape => self.document.draft.begin(self.brush, self.cursor),
            Action::Confirm => self.dab(self.brush),
            Action::Erase => {
                self.dab(Brush { tool: Tool::Pencil, kind: TileKind::Floor, ..self.brush })
            }
            Action::Choose(place) => {
                transition = self.run(toolbar::entries(self.brush).swap_remove(place).item, cx)
            }
            Action::Move(heading) => self.nudge(heading),
            Action::Press(point, button) => transition = self.press(point, button, cx),
            Action::Point(point) if visible.contains(point) || self.document.draft.is_drawing() => {
                self.move_to(view.nearest_tile(point))
            }
            Action::Release | Action::Blur => self.document.draft.finish(),
            Action::Scroll(notches) => {
                self.brush.kind = cycle(&toolbar::MARKS, self.brush.kind, notches)
            }
            _ => {}
        }
        if !matches!(action, Action::Point(_)) {
            self.camera.follow(self.cursor, &cx.ui(), self.document.size());
        }
        self.settle(transition)
    }

    fn reply(&mut self, reply: Reply, cx: &mut Context) -> Transition {
        let transition =
            match (reply.get(), reply.get::<Option<LevelSource>>(), reply.get::<PathBuf>()) {
                (Some(command), ..) => self.run(command, cx),
                (_, Some(Some(level)), _) => self.run(Command::Abandon((self.on_pick)(level)), cx),
                (.., Some(path)) if Some(&path) == self.document.file.as_ref() => {
                    self.run(Command::Save, cx)
                }
                (.., Some(path)) if cx.host.stamp(&path).is_some() => {
                    let question = format!(
                        "{} exists. Replace it?",
                        path.file_name().unwrap_or_default().display()
                    );
                    Transition::push(Confirm::new(
                        "confirm",
                        question,
                        Transition::reply(Command::Write(path)),
                    ))
                }
                (.., Some(path)) => self.run(Command::Write(path), cx),
                _ => Transition::Stay,
            };
        self.settle(transition)
    }

    fn poll(&mut self, cx: &mut Context) -> Refresh {
        self.document.back_up(cx);
        Refresh::Unchanged
    }

    fn leave(&mut self, cx: &mut Context) {
        self.document.draft.finish();
        self.document.back_up(cx);
    }

    fn choices(&self, _cx: &Context) -> Vec<Choice> {
        toolbar::entries(self.brush).into_iter().map(|entry| entry.choice).collect()
    }

    fn keymap(&self) -> Keymap {
        Keymap::Drawing
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let (ui, kinds) = (cx.ui(), self.document.draft.kinds());
        let view = self.view(&ui);
        canvas.fill(ui.window, ui.theme.backdrop);
        canvas.clipped(toolbar::board_room(&ui).inset(-ui.unit, -ui.unit), |canvas| {
            view.paint_level(canvas, kinds, 0);
            view.paint_markers(canvas, kinds);
            if !self.document.draft.is_drawing() {
                view.paint_faults(
                    canvas,
                    self.review.warnings.iter().flat_map(|warning| &warning.tiles),
                );
            }
            for tile in self.brush.symmetry.images(view.size, self.cursor).into_iter().skip(1) {
                canvas.tint(view.rect(tile), ui.theme.cue, 50);
            }
            view.paint_cursor(canvas, self.cursor);
        });
        toolbar::paint(canvas, &ui, self.brush, &self.document, &self.review, self.cursor);
    }
}
