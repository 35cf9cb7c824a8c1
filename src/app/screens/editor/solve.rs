//! Solve: clears the level a slice a frame, then plays the clear on the board and sets the par.

use std::time::Duration;

use super::details::paint_preview;
use super::document::SharedDocument;
use crate::game::Game;
use crate::gfx::{Canvas, Rect};
use crate::input::{Action, Choice};
use crate::level::MAX_PAR;
use crate::play::{CheckProgress, Clearing, LevelCheck, Playback, SEEDS};
use crate::text::{Text, t};
use crate::ui::{Context, Entry, List, Menu, Pick, Screen, Transition};
use crate::view::menu::Cells;
use crate::view::{Camera, History, Scene, Ui};

const WORK_A_FRAME: usize = 1000;
/// A clear is shown at this pace, or faster if it would take longer than `LONGEST_SHOWING`.
const MOVE_TIME: Duration = Duration::from_millis(160);
const LONGEST_SHOWING: Duration = Duration::from_secs(30);
const MOST_MOVES_A_FRAME: u32 = 200;

#[derive(Clone, Copy)]
enum MenuItem {
    Done,
    Again,
    SetPar(u32),
}

enum Stage {
    Working(LevelCheck),
    Done { clearing: Box<Clearing>, showing: Option<Box<Showing>> },
}

/// A clear being played on the board.
struct Showing {
    playback: Playback,
    history: History,
    since_move: Duration,
}

impl Showing {
    fn of(clearing: &Clearing) -> Option<Box<Self>> {
        let playback = Playback::new(clearing.clear()?.recording.clone()).ok()?;
        Some(Self { playback, history: History::default(), since_move: Duration::ZERO }.into())
    }

    fn move_time(&self) -> Duration {
        MOVE_TIME.min(LONGEST_SHOWING / self.playback.length().max(1))
    }

    fn is_moving(&self) -> bool {
        !self.playback.is_finished() || self.since_move < self.move_time()
    }

    fn advance(&mut self, elapsed: Duration) {
        let period = self.move_time();
        self.since_move = (self.since_move + elapsed).min(period * MOST_MOVES_A_FRAME);
        while self.since_move >= period
            && let Some(events) = self.playback.step()
        {
            self.history.note(self.playback.game(), &events);
            self.since_move -= period;
        }
    }

    fn paint(&self, canvas: &mut Canvas, ui: &Ui, room: Rect) {
        let (game, reduced_motion) = (self.playback.game(), ui.reduced_motion);
        let phase = self.since_move.div_duration_f32(self.move_time()).min(1.0);
        let phase = if self.playback.position() == 0 { 1.0 } else { phase };
        let scene =
            Scene { phase, history: Some(&self.history), reduced_motion, ..Scene::still(game) };
        scene.paint(canvas, room, &Camera::Follow.view(ui, room, &scene));
    }
}

pub struct SolvePage {
    document: SharedDocument,
    has_goal: bool,
    stage: Stage,
    menu: Menu,
}

impl SolvePage {
    pub fn new(document: SharedDocument) -> Result<Self, Text> {
        let (map, config) = (document.borrow().map()?, document.borrow().options().config());
        let has_goal = Game::new(map.clone(), config.rules, 1)?.goal().is_some();
        let stage = Stage::Working(LevelCheck::new(&map, &config));
        Ok(Self { document, has_goal, stage, menu: Menu::default() })
    }

    /// The par that `clearing` suggests, if the level has another.
    fn new_par(&self, clearing: &Clearing) -> Option<u32> {
        let moves = u32::try_from(clearing.clear().filter(|_| self.has_goal)?.moves).ok();
        moves.filter(|&moves| (1..=MAX_PAR).contains(&moves) && Some(moves) != self.par())
    }

    fn par(&self) -> Option<u32> {
        self.document.borrow().details.par
    }

    fn set_par(&self, par: u32, cx: &mut Context) {
        self.document.borrow_mut().details.par = Some(par);
        self.document.borrow_mut().back_up(cx);
    }

    fn entries(&self, ui: &Ui) -> List<MenuItem> {
        let mut buttons = Vec::new();
        match &self.stage {
            Stage::Working(_) => {
                buttons.push(Entry::button(MenuItem::Done, "stop", t!("editor.solve.stop")))
            }
            Stage::Done { clearing, showing } => {
                buttons.push(Entry::button(MenuItem::Done, "done", t!("editor.done")));
                let again = Entry::button(MenuItem::Again, "again", t!("editor.solve.again"));
                buttons.extend(showing.is_some().then_some(again));
                buttons.extend(self.new_par(clearing).map(|par| {
                    Entry::button(
                        MenuItem::SetPar(par),
                        "set-par",
                        t!("editor.solve.set-par", par = par),
                    )
                }));
            }
        }
        let row = ui
            .page()
            .cut_bottom(24 * ui.unit)
            .centred(buttons.len() as i32 * 92 * ui.unit, 16 * ui.unit);
        List::bare().section(Cells::row(row, buttons.len()), buttons)
    }

    fn report(&self) -> Text {
        let clearing = match &self.stage {
            Stage::Working(clearer) => {
                return match clearer.headway() {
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
            Clearing::Searched { .. } => t!("editor.solve.cleared", moves = n),
            Clearing::Impossible => return t!("editor.solve.impossible"),
            Clearing::GaveUp { positions } => return t!("editor.solve.gave-up", tried = positions),
            Clearing::Played { best: None, .. } => return t!("editor.solve.failed", games = SEEDS),
            Clearing::Played { clears, .. } if self.has_goal => {
                t!("editor.solve.played", clears = clears, games = SEEDS, moves = n)
            }
            Clearing::Played { clears, .. } => {
                t!("editor.solve.half-full", clears = clears, games = SEEDS)
            }
        };
        self.par()
            .map_or(verdict.clone(), |par| t!("editor.solve.par", verdict = verdict, par = par))
    }
}

impl Screen for SolvePage {
    fn name(&self) -> &'static str {
        if matches!(self.stage, Stage::Working(_)) { "editor-solving" } else { "editor-solved" }
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        match (self.menu.act(action, cx, &self.entries(&cx.ui())), &mut self.stage) {
            (Some(Pick::Back | Pick::Entry(MenuItem::Done, _)), _) => return Transition::Back,
            (Some(Pick::Entry(MenuItem::Again, _)), Stage::Done { clearing, showing }) => {
                *showing = Showing::of(clearing);
            }
            (Some(Pick::Entry(MenuItem::SetPar(par), _)), _) => self.set_par(par, cx),
            _ => {}
        }
        Transition::Stay
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Context) -> Transition {
        match &mut self.stage {
            Stage::Done { showing, .. } => showing.iter_mut().for_each(|it| it.advance(elapsed)),
            Stage::Working(clearer) => {
                let Some(clearing) = clearer.advance(WORK_A_FRAME) else { return Transition::Stay };
                // A maker may know a shorter way than one that is not proved the shortest.
                let is_better =
                    |par| clearing.is_proved() || self.par().is_none_or(|old| par < old);
                let is_searched = matches!(clearing, Clearing::Searched { .. });
                if let Some(par) =
                    self.new_par(&clearing).filter(|&par| is_searched && is_better(par))
                {
                    self.set_par(par, cx);
                }
                self.stage =
                    Stage::Done { showing: Showing::of(&clearing), clearing: clearing.into() };
            }
        }
        Transition::Stay
    }

    fn is_animated(&self, _cx: &Context) -> bool {
        match &self.stage {
            Stage::Working(_) => true,
            Stage::Done { showing, .. } => showing.as_ref().is_some_and(|it| it.is_moving()),
        }
    }

    fn game(&self) -> Option<&Game> {
        let Stage::Done { showing, .. } = &self.stage else { return None };
        Some(showing.as_ref()?.playback.game())
    }

    fn choices(&self, cx: &Context) -> Vec<Choice> {
        self.entries(&cx.ui()).choices()
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let (ui, document) = (cx.ui(), self.document.borrow());
        ui.frame(canvas, &ui.say(t!("editor.solve")), "");
        let mut page = ui.page();
        page.cut_top(30 * ui.unit);
        page.cut_bottom(24 * ui.unit);
        let words = page.cut_bottom(34 * ui.unit);
        let room = Rect { x: 0, width: ui.window.width, ..page }.inset(4 * ui.unit, 3 * ui.unit);
        let mut colour = ui.theme.text;
        match &self.stage {
            Stage::Done { showing: Some(showing), .. } => canvas.clipped(room, |canvas| {
                showing.paint(canvas, &cx.ui_with(&document.options()), room);
            }),
            stage => {
                paint_preview(canvas, cx, room, &document);
                if matches!(stage, Stage::Done { .. }) {
                    colour = ui.theme.alert;
                }
            }
        }
        ui.pen(colour).paragraph(canvas, words, &ui.say(self.report()));
        self.menu.paint(canvas, &ui, &self.entries(&ui));
    }
}
