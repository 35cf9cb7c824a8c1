//! Makes a puzzle to start from, a slice a frame, and shows it taking shape.

use std::time::Duration;

use super::page::{Outcome, Page};
use crate::ai::generator::{Generator, Grade, Puzzle};
use crate::editor::command::{Command, NextDocument};
use crate::editor::document::Document;
use crate::game::{GRAVITY, Game};
use crate::gfx::{Canvas, Rect};
use crate::input::{Action, Choice};
use crate::level::LevelFile;
use crate::text::{Text, t, twist_name};
use crate::ui::{Context, Entry, List, Menu, Pick};
use crate::view::menu::Cells;
use crate::view::{Camera, Scene, Ui};

const WORK_A_FRAME: usize = 6000;
const GRADES: [Grade; 3] = [Grade::EASY, Grade::MEDIUM, Grade::HARD];

#[derive(Clone, Copy)]
enum MenuItem {
    Grade,
    Gravity,
    Another,
    Use,
}

pub struct GeneratePage {
    /// Its place in [`GRADES`].
    grade: usize,
    has_gravity: bool,
    seed: u64,
    /// `None` once the puzzle is made.
    generator: Option<Generator>,
    /// The best so far.
    puzzle: Option<Puzzle>,
    menu: Menu,
}

/// From the top.
struct Layout {
    board: Rect,
    report: Rect,
    dials: Rect,
    buttons: Rect,
}

impl Layout {
    fn of(ui: &Ui) -> Self {
        let mut page = ui.page();
        page.cut_top(ui.heading().height);
        let width = ui.dialog(184, 0).width;
        let buttons = page.cut_bottom(ui.target(16) + 8 * ui.unit).centred(width, ui.target(16));
        let dials = page.cut_bottom(2 * ui.target(14)).centred(width, 2 * ui.target(14));
        let report = page.cut_bottom(14 * ui.unit);
        let board = Rect { x: 0, width: ui.window.width, ..page }.inset(4 * ui.unit, 3 * ui.unit);
        Self { board, report, dials, buttons }
    }
}

impl GeneratePage {
    pub fn new(cx: &mut Context) -> Self {
        let menu = Menu::default();
        let mut page =
            Self { grade: 0, has_gravity: false, seed: 0, generator: None, puzzle: None, menu };
        page.begin(cx);
        page
    }

    fn begin(&mut self, cx: &mut Context) {
        self.seed = cx.fresh_seed();
        self.generator = Some(Generator::new(GRADES[self.grade], self.has_gravity, self.seed));
        self.puzzle = None;
    }

    fn list(&self, ui: &Ui) -> List<MenuItem> {
        let names = [t!("editor.grade.easy"), t!("editor.grade.medium"), t!("editor.grade.hard")];
        let switch = if self.has_gravity { t!("on") } else { t!("off") };
        let dials = [
            Entry::dial(MenuItem::Grade, "grade", t!("editor.grade"), names[self.grade].clone()),
            Entry::dial(MenuItem::Gravity, GRAVITY.id, twist_name(&GRAVITY), switch),
        ];
        let buttons = [
            Entry::button(MenuItem::Another, "another", t!("editor.puzzle.another")),
            Entry::button(MenuItem::Use, "use", t!("editor.puzzle.use")),
        ];
        let layout = Layout::of(ui);
        List::page(t!("editor.puzzle"))
            .section(Cells::list(ui, layout.dials), dials)
            .section(Cells::row(layout.buttons, buttons.len()), buttons)
    }

    fn report(&self) -> Text {
        match (&self.generator, &self.puzzle) {
            (Some(generator), _) => t!("editor.puzzle.making", percent = generator.percent()),
            (None, Some(puzzle)) => t!("editor.puzzle.made", par = puzzle.par),
            (None, None) => Text::EMPTY,
        }
    }

    fn paint_puzzle(&self, canvas: &mut Canvas, room: Rect, cx: &Context) {
        let Some(puzzle) = &self.puzzle else { return };
        let Ok(game) = Game::new(puzzle.map.clone(), puzzle.rules(), 0) else { return };
        let ui = cx.ui_with(&LevelFile::of_puzzle(puzzle, self.seed).options());
        let scene = Scene::still(&game);
        let view = Camera::Follow.view(&ui, room, &scene);
        canvas.clipped(room, |canvas| scene.paint(canvas, room, &view));
    }
}

impl Page for GeneratePage {
    fn name(&self) -> &'static str {
        if self.generator.is_some() { "editor-generating" } else { "editor-generated" }
    }

    fn act(&mut self, action: Action, _: &Document, cx: &mut Context) -> Outcome {
        let (item, step) = match self.menu.act(action, cx, &self.list(&cx.ui())) {
            Some(Pick::Entry(item, step)) => (item, step),
            Some(Pick::Back) => return Outcome::BACK,
            None => return Outcome::Stay,
        };
        match item {
            MenuItem::Grade => {
                self.grade = (self.grade as i32 + step).rem_euclid(GRADES.len() as i32) as usize;
            }
            MenuItem::Gravity => self.has_gravity = !self.has_gravity,
            MenuItem::Another => {}
            MenuItem::Use => {
                let (None, Some(puzzle)) = (&self.generator, &self.puzzle) else {
                    return Outcome::refused(t!("editor.puzzle.not-yet"), cx);
                };
                let level = LevelFile::of_puzzle(puzzle, self.seed);
                return Outcome::Close(Some(Command::Replace(NextDocument::Made(level.into()))));
            }
        }
        self.begin(cx);
        Outcome::Stay
    }

    fn update(&mut self, _: Duration, _: &Document, cx: &Context) -> Outcome {
        if let Some(generator) = &mut self.generator {
            self.puzzle = cx.platform().slice(WORK_A_FRAME, |work| generator.advance(work));
            match self.puzzle {
                Some(_) => self.generator = None,
                None => self.puzzle = generator.best().cloned(),
            }
        }
        Outcome::Stay
    }

    fn is_animated(&self) -> bool {
        self.generator.is_some()
    }

    fn choices(&self, _: &Document, cx: &Context) -> Vec<Choice> {
        self.list(&cx.ui()).choices()
    }

    fn paint(&self, canvas: &mut Canvas, _: &Document, cx: &Context) {
        let ui = cx.ui();
        let list = self.list(&ui);
        let layout = Layout::of(&ui);
        list.paint_frame(canvas, &ui);
        // Drafts change many times a second.
        if self.generator.is_none() || !ui.reduced_motion {
            self.paint_puzzle(canvas, layout.board, cx);
        }
        ui.pen(ui.theme.text).paragraph(canvas, layout.report, &ui.say(self.report()));
        self.menu.paint(canvas, &ui, &list);
    }
}
