//! Watching a replay: pause, step, speed, a timeline, and saving it as a GIF.

use std::time::Duration;

use crate::export::GifStatus;
use crate::formats::replay::Recording;
use crate::game::{Game, Heading};
use crate::gfx::{Canvas, Point, Rect};
use crate::input::{Action, Button, Choice, Key, Keymap, PadButton, Shortcut};
use crate::play::{FULL_SPEED, LONGEST_FRAME, MoveClock, Rerun, Timeline};
use crate::text::{Text, t};
use crate::ui::{Context, Entry, List, Menu, Pick, Screen, Soundtrack, Transition, display_path};
use crate::view::hud::{self, Hud};
use crate::view::menu::Cells;
use crate::view::{Scene, Ui};

/// A seek key moves by this share of the whole game.
const SEEKS_A_GAME: u32 = 20;
/// In moves, for a short game.
const SHORTEST_SEEK: u32 = 5;
/// In layout units.
const SIDE_WIDTH: i32 = 80;

#[derive(Clone, Copy)]
enum Item {
    Toggle,
    Tempo(i32),
    Gif,
    Back,
}

pub struct Viewer {
    timeline: Timeline,
    clock: MoveClock,
    paused: bool,
    dragging: bool,
    asked_for_gif: bool,
}

impl Viewer {
    pub fn new(timeline: Timeline) -> Self {
        Self {
            timeline,
            clock: MoveClock::default(),
            paused: false,
            dragging: false,
            asked_for_gif: false,
        }
    }

    pub fn of(recording: Recording) -> Result<Self, Text> {
        Ok(Self::new(Timeline::new(recording)?))
    }

    pub fn save_gif(&mut self, cx: &mut Context) {
        if self.is_saving(cx) {
            return;
        }
        match cx.start_gif(self.timeline.playback.recording()) {
            Ok(()) => self.asked_for_gif = true,
            Err(reason) => cx.show_problem(reason),
        }
    }

    fn is_saving(&self, cx: &Context) -> bool {
        self.asked_for_gif && cx.is_making_gif()
    }

    fn is_running(&self) -> bool {
        !self.paused && !self.dragging && !self.timeline.playback.is_finished()
    }

    fn seek(&mut self, position: u32) {
        self.timeline.seek(position);
        self.clock.jump_to(self.timeline.playback.game());
    }

    fn seek_by(&mut self, steps: i32) {
        self.seek(self.timeline.playback.position().saturating_add_signed(steps));
    }

    /// To the move that is nearest to `point` on the timeline.
    fn seek_to(&mut self, point: Point, ui: &Ui) {
        let track = track(ui);
        let width = i64::from(track.width).max(1);
        let along = i64::from(point.x - track.x).clamp(0, width);
        let length = i64::from(self.timeline.playback.length());
        self.seek(((along * length + width / 2) / width) as u32);
    }

    fn toggle_pause(&mut self) {
        if self.timeline.playback.is_finished() {
            self.seek(0);
            self.paused = false;
        } else {
            self.paused = !self.paused;
        }
    }

    fn change_tempo(&mut self, doublings: i32) {
        let tempo = self.clock.tempo().changed(doublings);
        self.clock.set_speed(tempo, FULL_SPEED, self.timeline.playback.game());
    }

    fn buttons(&self, ui: &Ui) -> List<Item> {
        let toggle = if self.timeline.playback.is_finished() {
            t!("viewer.again")
        } else if self.paused {
            t!("viewer.play")
        } else {
            t!("viewer.pause")
        };
        let entries = [
            Entry::button(Item::Toggle, "pause", toggle),
            Entry::button(Item::Tempo(-1), "slower", t!("viewer.slower")),
            Entry::button(Item::Tempo(1), "faster", t!("viewer.faster")),
            Entry::button(Item::Gif, "gif", t!("viewer.gif"))
                .with_shortcuts(&[Shortcut::Plain(Key::Char('G')), Shortcut::Pad(PadButton::Y)]),
            Entry::button(Item::Back, "back", t!("back")),
        ];
        let cells = if ui.is_sideways() {
            let area = ui.field().cut_right(SIDE_WIDTH * ui.unit).inset(3 * ui.unit, ui.unit);
            Cells { area, columns: 1, height: ui.finger.max(area.height / entries.len() as i32) }
        } else {
            let mut below = controls(ui);
            below.cut_top(track(ui).height);
            // A mouse has a line about the keys below its buttons.
            let row = if ui.is_touch() { below } else { controls(ui) };
            Cells::row(row.centred(ui.page().width, ui.target(15)), entries.len())
        };
        List::bare().section(cells, entries)
    }

    /// Just above the controls.
    fn paint_gif_news(status: &GifStatus, canvas: &mut Canvas, ui: &Ui) {
        let (colour, news) = match status {
            GifStatus::Working { percent } => {
                (ui.theme.dim, t!("viewer.gif.working", percent = *percent))
            }
            GifStatus::Saved(path) => {
                (ui.theme.accent, t!("viewer.gif.saved", path = display_path(path)))
            }
            GifStatus::Failed(reason) => (ui.theme.alert, reason.clone()),
        };
        let above = Ui { window: Rect { height: controls(ui).y, ..ui.window }, ..*ui };
        above.notice(canvas, &ui.say(news), colour);
    }
}

/// The board and the timeline. A phone that is sideways has the buttons beside them.
fn stage(ui: &Ui) -> Rect {
    let mut stage = ui.field();
    if ui.is_sideways() {
        stage.cut_right(SIDE_WIDTH * ui.unit);
    }
    stage
}

fn controls(ui: &Ui) -> Rect {
    let height = if ui.is_sideways() { ui.finger } else { (44 * ui.unit).max(ui.finger * 7 / 3) };
    stage(ui).cut_bottom(height)
}

fn track(ui: &Ui) -> Rect {
    controls(ui).cut_top(ui.target(14)).inset(8 * ui.unit, 0)
}

impl Screen for Viewer {
    fn name(&self) -> &'static str {
        "replay"
    }

    fn soundtrack(&self, _cx: &Context) -> Soundtrack {
        Soundtrack::Silence
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        let ui = cx.ui();
        let stride = (self.timeline.playback.length() / SEEKS_A_GAME).max(SHORTEST_SEEK) as i32;
        let is_above = |y: i32, point: Point| point.y < y && point.x < stage(&ui).right();
        match action {
            Action::Confirm | Action::Pause => self.toggle_pause(),
            Action::Faster | Action::Move(Heading::Up) => self.change_tempo(1),
            Action::Slower | Action::Move(Heading::Down) => self.change_tempo(-1),
            Action::WholeBoard => cx.change_settings(|it| it.whole_board = !it.whole_board),
            Action::Move(heading) if self.paused => self.seek_by(heading.dx()),
            Action::Move(heading) => self.seek_by(heading.dx() * stride),
            Action::First => self.seek(0),
            Action::Last => self.seek(u32::MAX),
            Action::PageBack => self.seek_by(-stride),
            Action::PageOn => self.seek_by(stride),
            Action::Scroll(notches) => self.seek_by(notches),
            Action::Press(point, Button::Left) if is_above(controls(&ui).y, point) => {
                self.toggle_pause()
            }
            Action::Drag { from, to, .. } if track(&ui).inset(-8 * ui.unit, 0).contains(from) => {
                self.paused = true;
                self.seek_to(to, &ui);
            }
            Action::Press(point, Button::Left) if is_above(track(&ui).bottom(), point) => {
                self.dragging = true;
                self.seek_to(point, &ui);
            }
            Action::Point(point) if self.dragging => self.seek_to(point, &ui),
            Action::Point(_) => {}
            Action::Release | Action::Blur => self.dragging = false,
            _ => match Menu::default().act(action, cx, &self.buttons(&ui)) {
                Some(Pick::Entry(Item::Toggle, _)) => self.toggle_pause(),
                Some(Pick::Entry(Item::Tempo(doublings), _)) => self.change_tempo(doublings),
                Some(Pick::Entry(Item::Gif, _)) => self.save_gif(cx),
                Some(Pick::Entry(Item::Back, _) | Pick::Back) => return Transition::Back,
                None => {}
            },
        }
        Transition::Stay
    }

    fn choices(&self, cx: &Context) -> Vec<Choice> {
        self.buttons(&cx.ui()).choices()
    }

    fn keymap(&self) -> Keymap {
        Keymap::Menu {
            commands: &[Action::Pause, Action::Faster, Action::Slower, Action::WholeBoard],
            repeats: true,
        }
    }

    fn has_back_button(&self, _cx: &Context) -> bool {
        false
    }

    fn update(&mut self, elapsed: Duration, cx: &mut Context) -> Transition {
        if self.is_running() {
            let mut rerun = Rerun { playback: &mut self.timeline.playback, last: u32::MAX };
            self.clock.advance(elapsed.min(LONGEST_FRAME), &mut rerun);
        } else if self.is_lingering(cx) {
            self.clock.linger(elapsed, self.timeline.playback.game());
        }
        Transition::Stay
    }

    fn is_animated(&self, cx: &Context) -> bool {
        self.is_running() || self.is_saving(cx)
    }

    fn is_lingering(&self, cx: &Context) -> bool {
        let playback = &self.timeline.playback;
        playback.is_finished()
            && cx.ui().has_motion()
            && self.clock.scene(playback.game()).is_lingering()
    }

    fn game(&self) -> Option<&Game> {
        Some(self.timeline.playback.game())
    }

    fn until_next_move(&self) -> Option<Duration> {
        self.is_running()
            .then(|| self.clock.until_due(self.timeline.playback.game(), Duration::ZERO))
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let ui = cx.ui();
        let playback = &self.timeline.playback;
        let game = playback.game();
        let ui = ui.in_scenery(ui.scenery.for_replay(game.rules()));
        let mut room = stage(&ui);
        let mut controls = room.cut_bottom(controls(&ui).height);
        // A snake that has gone down the exit stays gone.
        let has_ended = game.outcome().is_some() && ui.has_motion();
        let scene = if self.is_running() || has_ended {
            self.clock.scene(game)
        } else {
            Scene::still(game)
        };
        let scene = Scene { reduced_motion: ui.reduced_motion, ..scene };
        scene.paint(canvas, room, &cx.camera().view(&ui, room, &scene));
        let status =
            format!("{}/{}  {}", playback.position(), playback.length(), self.clock.tempo());
        let hud = Hud { status, time: playback.time().map(Text::from), ..Hud::default() };
        hud.paint(canvas, &ui, ui.hud(), game);
        canvas.fill_around(ui.field(), room, ui.theme.backdrop);
        hud::timeline(canvas, &ui, track(&ui), playback.position(), playback.length());
        Menu::paint_unselected(canvas, &ui, &self.buttons(&ui));
        canvas.note_target("timeline", track(&ui));
        let hint = if self.paused { t!("viewer.keys.paused") } else { t!("viewer.keys") };
        if !ui.is_touch() {
            ui.pen(ui.theme.dim).centre(canvas, controls.cut_bottom(14 * ui.unit), &ui.say(hint));
        }
        if self.asked_for_gif
            && let Some(gif) = &cx.gif
        {
            Self::paint_gif_news(gif.status(), canvas, &ui);
        }
    }
}
