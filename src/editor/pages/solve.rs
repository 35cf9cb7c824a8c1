//! Solve: clears the level a slice a frame, then plays the clear on the board and sets the par.

use std::sync::Arc;
use std::time::Duration;

use super::list_page::{ListPage, PickResult};
use super::page::Outcome;
use super::preview;
use crate::editor::command::Command;
use crate::editor::document::Document;
use crate::game::{Game, Tile};
use crate::gfx::{Canvas, Rect};
use crate::level::{LevelFile, WarningCode, par_of};
use crate::play::{
    CheckProgress, Clearing, LONGEST_FRAME, LevelCheck, MoveClock, Playback, Rerun, SEEDS,
};
use crate::text::{Text, t};
use crate::ui::{Context, Entry, List};
use crate::view::menu::Cells;
use crate::view::{Camera, Scene, Ui};

const WORK_A_FRAME: usize = 1000;
/// A clear is shown at this pace, or faster if it would take longer than `LONGEST_DEMO`.
const MOVE_TIME: Duration = Duration::from_millis(160);
const LONGEST_DEMO: Duration = Duration::from_secs(30);

#[derive(Clone, Copy)]
pub enum MenuItem {
    Done,
    Again,
    SetPar(u32),
}

enum Stage {
    Working(Box<LevelCheck>),
    Done { clearing: Box<Clearing>, demo: Option<Box<Demo>> },
}

/// A clear being played on the board.
struct Demo {
    playback: Playback,
    clock: MoveClock,
}

impl Demo {
    fn of(clearing: &Clearing) -> Option<Box<Self>> {
        let playback = Playback::new(clearing.clear()?.recording.clone()).ok()?;
        Some(Self { playback, clock: MoveClock::default() }.into())
    }

    fn is_moving(&self) -> bool {
        let scene = self.clock.scene(self.playback.game());
        !self.playback.is_finished() || scene.phase < 1.0 || scene.is_lingering()
    }

    fn advance(&mut self, elapsed: Duration) {
        let elapsed = elapsed.min(LONGEST_FRAME);
        if self.playback.is_finished() {
            return self.clock.linger(elapsed, self.playback.game());
        }
        let move_time = MOVE_TIME.min(LONGEST_DEMO / self.playback.length());
        let speed = self.playback.game().period().div_duration_f64(move_time);
        let mut rerun = Rerun { playback: &mut self.playback, last: u32::MAX };
        self.clock.advance(elapsed.mul_f64(speed), &mut rerun);
    }

    fn paint(
        &self,
        canvas: &mut Canvas,
        room: Rect,
        document: &Document,
        faults: &[Tile],
        cx: &Context,
    ) {
        let ui = &cx.ui_with(&document.options());
        let painting = document.painting().map(Arc::as_ref);
        let reduced_motion = ui.reduced_motion;
        let scene = Scene { painting, reduced_motion, ..self.clock.scene(self.playback.game()) };
        let view = Camera::Follow.view(ui, room, &scene);
        scene.paint(canvas, room, &view);
        view.paint_faults(canvas, faults.iter());
    }
}

pub struct SolvePage {
    has_goal: bool,
    is_contest: bool,
    stage: Stage,
    /// The pieces that the shortest clear makes no use of.
    unused: Vec<Tile>,
}

impl SolvePage {
    pub fn new(document: &Document) -> Result<Self, Text> {
        let map = document.map()?;
        let config = document.options().config();
        let has_goal = Game::new(map.clone(), config.rules, 1)?.goal().is_some();
        let proof = document.evidence.saved_clear(&map, &config.rules);
        let stage = Stage::Working(LevelCheck::new(&map, &config).with_proof(proof).into());
        let is_contest = config.rules.snakes() > 1;
        Ok(Self { has_goal, is_contest, stage, unused: Vec::new() })
    }

    /// The par that `clearing` suggests, unless the level has it already.
    fn new_par(&self, clearing: &Clearing, document: &Document) -> Option<u32> {
        let moves = par_of(clearing.clear()?.moves)?;
        if self.has_goal && document.details.par != Some(moves) { Some(moves) } else { None }
    }

    fn report(&self, par: Option<u32>) -> Text {
        let clearing = match &self.stage {
            Stage::Working(check) => {
                return match check.progress() {
                    CheckProgress::Positions(tried) => t!("editor.solve.searching", tried = tried),
                    CheckProgress::Seed(seed) => {
                        t!("editor.solve.playing", game = seed, games = SEEDS)
                    }
                };
            }
            Stage::Done { clearing, .. } => &**clearing,
        };
        let n = clearing.clear().map_or(0, |clear| clear.moves);
        let verdict = match *clearing {
            Clearing::Searched { is_shortest: true, .. } => t!("editor.solve.shortest", n = n),
            Clearing::Recorded(_) => t!("editor.solve.recorded", moves = n),
            Clearing::Searched { .. } => t!("editor.solve.cleared", moves = n),
            Clearing::Impossible => return t!("editor.solve.impossible"),
            Clearing::GaveUp { positions } => return t!("editor.solve.gave-up", tried = positions),
            Clearing::Played { best: None, .. } => return t!("editor.solve.failed", games = SEEDS),
            Clearing::Played { clears, games, .. } if self.has_goal || self.is_contest => {
                t!("editor.solve.played", clears = clears, games = games, moves = n)
            }
            Clearing::Played { games, .. } => t!("editor.solve.half-full", game = games),
        };
        let verdict = match par {
            Some(par) => t!("editor.solve.par", verdict = verdict, par = par),
            None => verdict,
        };
        if self.unused.is_empty() {
            verdict
        } else {
            t!("editor.solve.way-round", verdict = verdict)
        }
    }
}

fn set_par(par: u32, document: &Document) -> Outcome {
    let details = LevelFile { par: Some(par), ..document.details.clone() };
    Outcome::Run(Command::SetDetails(Box::new(details)))
}

impl ListPage for SolvePage {
    type Item = MenuItem;

    fn name(&self) -> &'static str {
        if matches!(self.stage, Stage::Working(_)) { "editor-solving" } else { "editor-solved" }
    }

    fn list(&self, document: &Document, ui: &Ui) -> List<MenuItem> {
        let mut buttons = Vec::new();
        if let Stage::Done { clearing, demo } = &self.stage {
            buttons.push(Entry::button(MenuItem::Done, "done", t!("editor.done")));
            if demo.is_some() {
                buttons.push(Entry::button(MenuItem::Again, "again", t!("editor.solve.again")));
            }
            if let Some(par) = self.new_par(clearing, document) {
                let label = t!("editor.solve.set-par", par = par);
                buttons.push(Entry::button(MenuItem::SetPar(par), "set-par", label));
            }
        } else {
            buttons.push(Entry::button(MenuItem::Done, "stop", t!("editor.solve.stop")));
        }
        let width = ui.dialog(buttons.len() as i32 * 92, 0).width;
        let row = ui.page().cut_bottom(ui.target(16) + 8 * ui.unit).centred(width, ui.target(16));
        List::page(t!("editor.solve")).section(Cells::row(row, buttons.len()), buttons)
    }

    fn pick(&mut self, item: MenuItem, _: i32, document: &Document, _: &mut Context) -> PickResult {
        Ok(match item {
            MenuItem::SetPar(par) => set_par(par, document),
            MenuItem::Again => {
                if let Stage::Done { clearing, demo } = &mut self.stage {
                    *demo = Demo::of(clearing);
                }
                Outcome::Stay
            }
            MenuItem::Done => Outcome::BACK,
        })
    }

    fn update(&mut self, elapsed: Duration, document: &Document, cx: &Context) -> Outcome {
        if let Stage::Done { demo: Some(demo), .. } = &mut self.stage {
            demo.advance(elapsed);
        }
        let Stage::Working(check) = &mut self.stage else { return Outcome::Stay };
        let clearing = cx.platform().slice(WORK_A_FRAME, |work| check.advance(work));
        let Some(clearing) = clearing else { return Outcome::Stay };
        let mut outcome = Outcome::Stay;
        if let Some(shortest) = clearing.shortest() {
            if !document.allowed().contains(&WarningCode::UnusedPiece) {
                self.unused =
                    shortest.unused_pieces().into_iter().flat_map(|it| it.tiles).collect();
            }
            outcome = Outcome::Run(Command::Proved(shortest.clone().into()));
        } else if matches!(clearing, Clearing::Searched { .. })
            && let Some(par) = self.new_par(&clearing, document)
            // A maker may know a shorter way than one that is not proved the shortest.
            && document.details.par.is_none_or(|old| par < old)
        {
            outcome = set_par(par, document);
        }
        self.stage = Stage::Done { demo: Demo::of(&clearing), clearing: clearing.into() };
        outcome
    }

    fn is_animated(&self) -> bool {
        match &self.stage {
            Stage::Working(_) => true,
            Stage::Done { demo, .. } => demo.as_ref().is_some_and(|it| it.is_moving()),
        }
    }

    fn game(&self) -> Option<&Game> {
        let Stage::Done { demo, .. } = &self.stage else { return None };
        Some(demo.as_ref()?.playback.game())
    }

    fn paint(&self, canvas: &mut Canvas, _: Option<&MenuItem>, document: &Document, cx: &Context) {
        let ui = cx.ui();
        let mut page = ui.page();
        page.cut_top(ui.heading().height);
        page.cut_bottom(ui.target(16) + 8 * ui.unit);
        let words = page.cut_bottom(34 * ui.unit);
        let room = Rect { x: 0, width: ui.window.width, ..page }.inset(4 * ui.unit, 3 * ui.unit);
        if let Stage::Done { demo: Some(demo), .. } = &self.stage {
            canvas.clipped(room, |canvas| demo.paint(canvas, room, document, &self.unused, cx));
        } else {
            preview::paint(canvas, cx, room, document, &[]);
        }
        let has_failed = matches!(self.stage, Stage::Done { demo: None, .. });
        let pen = ui.pen(if has_failed { ui.theme.alert } else { ui.theme.text });
        pen.paragraph(canvas, words, &ui.say(self.report(document.details.par)));
    }
}
