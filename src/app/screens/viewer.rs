//! Watching a replay: pause, step, speed, a timeline, and saving it as a GIF.

use std::time::Duration;

use super::levels::display_path;
use crate::app::keymap::{Choice, Keymap, Shortcut};
use crate::app::menu::{Entries, Entry, Menu, Pick};
use crate::app::screen::{Screen, Transition};
use crate::app::{Action, Button, Context, Export, Key};
use crate::game::{Game, Heading};
use crate::gfx::{Canvas, Point, Rect};
use crate::play::{FULL_SPEED, LONGEST_FRAME, MoveClock, Rerun};
use crate::replay::{Recording, Timeline};
use crate::text::{Text, t};
use crate::view::hud::{self, Hud};
use crate::view::menu::{Cells, paint_entry};
use crate::view::{Scene, Ui};

/// A seek key moves by this share of the whole game.
const SEEKS_A_GAME: u32 = 20;

#[derive(Clone, Copy)]
enum MenuItem {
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
    /// How the GIF is coming on, once it has been asked for.
    gif: Option<Export>,
}

impl Viewer {
    pub fn new(timeline: Timeline) -> Self {
        Self { timeline, clock: MoveClock::default(), paused: false, dragging: false, gif: None }
    }

    pub fn of(recording: Recording) -> Result<Self, Text> {
        Ok(Self::new(Timeline::new(recording)?))
    }

    pub fn saving_gif(mut self, cx: &mut Context) -> Self {
        self.save_gif(cx);
        self
    }

    fn save_gif(&mut self, cx: &mut Context) {
        if !self.is_saving() {
            let ui = cx.ui();
            cx.host.start_gif(self.timeline.playback.recording(), ui);
            self.gif = cx.host.poll_gif();
        }
    }

    fn is_saving(&self) -> bool {
        matches!(self.gif, Some(Export::Working { .. }))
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

    fn seek_to(&mut self, point: Point, ui: &Ui) {
        let (track, length) = (Self::track(ui), i64::from(self.timeline.playback.length()));
        let (along, width) = (i64::from(point.x - track.x).max(0), i64::from(track.width).max(1));
        self.seek(((along.min(width) * length + width / 2) / width) as u32);
    }

    fn run(&mut self, item: MenuItem, cx: &mut Context) -> Transition {
        match item {
            MenuItem::Toggle if self.timeline.playback.is_finished() => {
                self.seek(0);
                self.paused = false;
            }
            MenuItem::Toggle => self.paused ^= true,
            MenuItem::Tempo(doublings) => {
                self.clock.set_speed(
                    self.clock.tempo().changed(doublings),
                    FULL_SPEED,
                    self.timeline.playback.game(),
                );
            }
            MenuItem::Gif => self.save_gif(cx),
            MenuItem::Back => return Transition::Back,
        }
        Transition::Stay
    }

    fn controls(ui: &Ui) -> Rect {
        ui.field().cut_bottom(44 * ui.unit)
    }

    fn track(ui: &Ui) -> Rect {
        Self::controls(ui).cut_top(14 * ui.unit).inset(8 * ui.unit, 0)
    }

    fn entries(&self, ui: &Ui) -> Entries<MenuItem> {
        let toggle = match self.timeline.playback.is_finished() {
            true => t!("viewer.again"),
            false if self.paused => t!("viewer.play"),
            false => t!("viewer.pause"),
        };
        let entries = [
            Entry::button(MenuItem::Toggle, "pause", toggle),
            Entry::button(MenuItem::Tempo(-1), "slower", t!("viewer.slower")),
            Entry::button(MenuItem::Tempo(1), "faster", t!("viewer.faster")),
            Entry::button(MenuItem::Gif, "gif", t!("viewer.gif"))
                .with_shortcuts(&[Shortcut::Plain(Key::Char('G'))]),
            Entry::button(MenuItem::Back, "back", t!("back")),
        ];
        let row = Self::controls(ui).centred(ui.page().width, 15 * ui.unit);
        Entries::new(Cells::row(row, entries.len()), entries)
    }
}

impl Screen for Viewer {
    fn name(&self) -> &'static str {
        "replay"
    }

    fn act(&mut self, action: Action, cx: &mut Context) -> Transition {
        let (ui, stride) =
            (cx.ui(), (self.timeline.playback.length() / SEEKS_A_GAME).max(5) as i32);
        match action {
            Action::Confirm | Action::Pause => return self.run(MenuItem::Toggle, cx),
            Action::Faster | Action::Move(Heading::Up) => return self.run(MenuItem::Tempo(1), cx),
            Action::Slower | Action::Move(Heading::Down) => {
                return self.run(MenuItem::Tempo(-1), cx);
            }
            Action::WholeBoard => cx.change_settings(|settings| settings.whole_board ^= true),
            Action::Move(heading) => {
                self.seek_by(heading.dx() * if self.paused { 1 } else { stride })
            }
            Action::First => self.seek(0),
            Action::Last => self.seek(u32::MAX),
            Action::PageBack => self.seek_by(-stride),
            Action::PageOn => self.seek_by(stride),
            Action::Scroll(notches) => self.seek_by(notches),
            Action::Press(point, Button::Left) if point.y < Self::controls(&ui).y => {
                return self.run(MenuItem::Toggle, cx);
            }
            Action::Press(point, Button::Left) if point.y < Self::track(&ui).bottom() => {
                self.dragging = true;
                self.seek_to(point, &ui);
            }
            Action::Point(point) if self.dragging => self.seek_to(point, &ui),
            Action::Point(_) => {}
            Action::Release | Action::Blur => self.dragging = false,
            _ => match Menu::default().act(action, cx, &self.entries(&ui)) {
                Some(Pick::Entry(item, _)) => return self.run(item, cx),
                Some(Pick::Back) => return Transition::Back,
                None => {}
            },
        }
        Transition::Stay
    }

    fn choices(&self, cx: &Context) -> Vec<Choice> {
        self.entries(&cx.ui()).choices()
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
            self.clock.advance(
                elapsed.min(LONGEST_FRAME),
                &mut Rerun { playback: &mut self.timeline.playback, last: u32::MAX },
            );
        }
        if self.is_saving() {
            self.gif = cx.host.poll_gif();
        }
        Transition::Stay
    }

    fn is_animated(&self, _cx: &Context) -> bool {
        self.is_running() || self.is_saving()
    }

    fn game(&self) -> Option<&Game> {
        Some(self.timeline.playback.game())
    }

    fn until_next_move(&self) -> Option<Duration> {
        self.is_running()
            .then(|| self.clock.until_due(self.timeline.playback.game(), Duration::ZERO))
    }

    fn paint(&self, canvas: &mut Canvas, cx: &Context) {
        let (ui, playback) = (cx.ui(), &self.timeline.playback);
        let (game, mut room) = (playback.game(), ui.field());
        let mut controls = room.cut_bottom(Self::controls(&ui).height);
        let scene = if self.is_running() { self.clock.scene(game) } else { Scene::still(game) };
        let scene = Scene { reduced_motion: ui.reduced_motion, ..scene };
        scene.paint(canvas, room, &cx.camera().view(&ui, room, &scene));
        let status =
            format!("{}/{}  {}", playback.position(), playback.length(), self.clock.tempo());
        Hud { status, ..Hud::default() }.paint(canvas, &ui, ui.hud(), game);
        canvas.fill(controls, ui.theme.backdrop);
        hud::timeline(canvas, &ui, Self::track(&ui), playback.position(), playback.length());
        let entries = self.entries(&ui);
        for (place, cell) in Menu::default().visible(&entries) {
            paint_entry(
                canvas,
                &ui,
                cell,
                &entries.all[place].label,
                &entries.all[place].control,
                false,
            );
        }
        let hint = if self.paused { t!("viewer.keys.paused") } else { t!("viewer.keys") };
        ui.pen(ui.theme.dim).centre(canvas, controls.cut_bottom(14 * ui.unit), &ui.say(hint));
        let (colour, news) = match &self.gif {
            None => return,
            Some(Export::Working { percent }) => {
                (ui.theme.dim, t!("viewer.gif.working", percent = *percent))
            }
            Some(Export::Saved(path)) => {
                (ui.theme.accent, t!("viewer.gif.saved", path = display_path(path)))
            }
            Some(Export::Failed(reason)) => (ui.theme.alert, reason.clone()),
        };
        Ui { window: Rect { height: room.bottom(), ..ui.window }, ..ui }.notice(
            canvas,
            &ui.say(news),
            colour,
        );
    }
}
