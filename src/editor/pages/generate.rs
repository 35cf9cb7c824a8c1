//! Makes a puzzle to start from, a slice a frame, and shows it taking shape.

use std::time::Duration;

use super::list_page::{ListPage, PickResult};
use super::page::Outcome;
use crate::ai::generator::{Generator, Grade, Puzzle};
use crate::editor::command::{Command, NextDocument};
use crate::editor::document::Document;
use crate::game::{GRAVITY, Game};
use crate::gfx::{Canvas, Rect};
use crate::level::LevelFile;
use crate::text::{Text, t, twist_name};
use crate::ui::{Context, Entry, List, cycle, on_or_off};
use crate::view::menu::Cells;
use crate::view::{Camera, Scene, Ui};

const WORK_A_FRAME: usize = 6000;
const GRADES: [Grade; 3] = [Grade::EASY, Grade::MEDIUM, Grade::HARD];

#[derive(Clone, Copy)]
pub enum MenuItem {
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
        let mut page =
            Self { grade: 0, has_gravity: false, seed: 0, generator: None, puzzle: None };
        page.begin(cx);
        page
    }

    fn begin(&mut self, cx: &mut Context) {
        self.seed = cx.fresh_seed();
        self.generator = Some(Generator::new(GRADES[self.grade], self.has_gravity, self.seed));
        self.puzzle = None;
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

impl ListPage for GeneratePage {
    type Item = MenuItem;

    fn name(&self) -> &'static str {
        if self.generator.is_some() { "editor-generating" } else { "editor-generated" }
    }

    fn list(&self, _: &Document, ui: &Ui) -> List<MenuItem> {
        let names = [t!("editor.grade.easy"), t!("editor.grade.medium"), t!("editor.grade.hard")];
        let switch = on_or_off(self.has_gravity);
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

    fn pick(&mut self, item: MenuItem, step: i32, _: &Document, cx: &mut Context) -> PickResult {
        match item {
            MenuItem::Grade => self.grade = cycle(&[0, 1, 2], self.grade, step),
            MenuItem::Gravity => self.has_gravity = !self.has_gravity,
            MenuItem::Another => {}
            MenuItem::Use => {
                let (None, Some(puzzle)) = (&self.generator, &self.puzzle) else {
                    return Err(t!("editor.puzzle.not-yet"));
                };
                let next = NextDocument::Made(LevelFile::of_puzzle(puzzle, self.seed).into());
                return Ok(Outcome::Close(Some(Command::Replace(next))));
            }
        }
        self.begin(cx);
        Ok(Outcome::Stay)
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

    fn paint(&self, canvas: &mut Canvas, _: Option<&MenuItem>, _: &Document, cx: &Context) {
        let ui = cx.ui();
        let layout = Layout::of(&ui);
        // Drafts change many times a second.
        if self.generator.is_none() || !ui.reduced_motion {
            self.paint_puzzle(canvas, layout.board, cx);
        }
        ui.pen(ui.theme.text).paragraph(canvas, layout.report, &ui.say(self.report()));
    }
}
