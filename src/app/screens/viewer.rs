//! Watching a replay: pause, step, speed and a timeline.

use crate::app::keymap::Keymap;
use std::time::Duration;

use crate::app::screen::{Screen, Transition};
use crate::app::tempo::{LONGEST_FRAME, Tempo, phase};
use crate::app::{Action, Button, Context};
use crate::game::{Game, Heading};
use crate::gfx::{Canvas, Point, Rect};
use crate::replay::{Recording, Timeline};
use crate::view::hud::{self, Hud};
use crate::view::{BoardView, Meal, Scene, Ui};

/// A seek key moves by this share of the whole game.
const SEEKS_A_GAME: u32 = 20;

pub struct Viewer {
    timeline: Timeline,
    paused: bool,
    dragging: bool,
    tempo: Tempo,
    waited: Duration,
    meals: Vec<Meal>,
}

impl Viewer {
    pub fn new(timeline: Timeline) -> Self {
        Self {
            timeline,
            paused: false,
            dragging: false,
            tempo: Tempo::default(),
            waited: Duration::ZERO,
            meals: Vec::new(),
        }
    }

    pub fn of(recording: Recording) -> Result<Self, String> {
        Timeline::new(recording).map(Self::new).map_err(|error| error.to_string())
    }

    fn period(&self) -> Duration {
        self.tempo.apply(self.timeline.playback.game().period())
    }

    fn is_running(&self) -> bool {
        !self.paused && !self.dragging && !self.timeline.playback.is_finished()
    }

    fn seek(&mut self, position: u32) {
        self.timeline.seek(position);
        self.meals.clear();
        self.waited = self.period();
    }

    fn seek_by(&mut self, steps: i32) {
        self.seek(self.timeline.playback.position().saturating_add_signed(steps));
    }

    fn seek_to(&mut self, point: Point, ui: &Ui) {
        let track = Self::track(ui);
        let (along, width) = (i64::from(point.x - track.x).max(0), i64::from(track.width).max(1));
        self.seek(
            ((along.min(width) * i64::from(self.timeline.playback.length()) + width / 2) / width)
                as u32,
        );
    }

    fn toggle(&mut self) {
        if self.timeline.playback.is_finished() {
            self.seek(0);
            self.paused = false;
        } else {
            self.paused = !self.paused;
        }
    }

    fn wind(&mut self, action: Action) {
        let stride = (self.timeline.playback.length() / SEEKS_A_GAME).max(5) as i32;
        let heading = match action {
            Action::Faster => Heading::Up,
            Action::Slower => Heading::Down,
            Action::Move(heading) => heading,
            Action::First => return self.seek(0),
            Action::Last => return self.seek(u32::MAX),
            Action::PageBack => return self.seek_by(-stride),
            Action::PageOn => return self.seek_by(stride),
            _ => return,
        };
        match heading {
            Heading::Up | Heading::Down => {
                self.tempo = self.tempo.changed(-heading.dy());
                self.waited = self.waited.min(self.period());
            }
            Heading::Left | Heading::Right => {
                self.seek_by(heading.dx() * if self.paused { 1 } else { stride })
            }
        }
    }

    fn controls(ui: &Ui) -> Rect {
        ui.field().cut_bottom(28 * ui.unit)
    }

    fn track(ui: &Ui) -> Rect {
        Self::controls(ui).cut_top(15 * ui.unit).inset(8 * ui.unit, 0)
    }
}

impl Screen for Viewer {
    fn name(&self) -> &'static str {
        "replay"
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        let ui = cx.ui();
        match action {
            Action::Back => return Transition::Back,
            Action::Confirm | Action::Pause => self.toggle(),

            Action::Press(point, Button::Left) if Self::controls(&ui).contains(point) => {
                self.dragging = true;
                self.seek_to(point, &ui);
            }
            Action::Press(_, Button::Left) => self.toggle(),
            Action::Point(point) if self.dragging => self.seek_to(point, &ui),
            Action::Release | Action::Blur => self.dragging = false,
            Action::Scroll(notches) => self.seek_by(notches),
            _ => self.wind(action),
        }
        Transition::Stay
    }

    fn update(&mut self, elapsed: Duration, _cx: &mut Context) -> Transition {
        if self.is_running() {
            self.waited += elapsed.min(LONGEST_FRAME);
        }
        while self.is_running() && self.waited >= self.period() {
            self.waited -= self.period();
            if let Some(reports) = self.timeline.playback.step() {
                Meal::note(&mut self.meals, self.timeline.playback.game(), &reports);
            }
        }
        Transition::Stay
    }

    fn keymap(&self) -> Keymap {
        Keymap::Menu { commands: &[Action::Pause, Action::Faster, Action::Slower], repeats: true }
    }

    fn is_animated(&self, _cx: &Context) -> bool {
        self.is_running()
    }

    fn game(&self) -> Option<&Game> {
        Some(self.timeline.playback.game())
    }

    fn until_next_move(&self) -> Option<Duration> {
        self.is_running().then(|| self.period().saturating_sub(self.waited))
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let (ui, playback) = (cx.ui(), &self.timeline.playback);
        let (game, mut room) = (playback.game(), ui.field());
        let mut controls = room.cut_bottom(Self::controls(&ui).height);
        let mut scene = Scene { reduced_motion: ui.reduced_motion, ..Scene::still(game) };
        if self.is_running() && !self.tempo.is_a_blur() {
            (scene.phase, scene.meals) = (phase(self.waited, self.period()), &self.meals);
        }
        scene.paint(canvas, room, &BoardView::fit(&ui, room, game.board().size()));

        let status = format!("{}/{}  {}", playback.position(), playback.length(), self.tempo);
        Hud { status, ..Hud::default() }.paint(canvas, &ui, ui.hud(), game);
        canvas.fill(controls, ui.theme.backdrop);
        hud::timeline(canvas, &ui, Self::track(&ui), playback.position(), playback.length());
        let (enter, arrows) = if self.paused {
            ("play", "step")
        } else if playback.is_finished() {
            ("again", "seek")
        } else {
            ("pause", "seek")
        };
        let hint = format!("Enter {enter}   ◀ ▶ {arrows}   ▲ ▼ speed   Escape back");
        ui.pen(ui.theme.dim).centre(canvas, controls.cut_bottom(15 * ui.unit), &hint);
    }
}
