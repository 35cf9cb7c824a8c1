//! The whole game with no window: inputs and time go in, a picture comes out.
//!
//! [`App`] is only a stack of screens. Each screen owns its state, and has a file in `screens/`.

mod action;
mod bindings;
mod context;
mod date;
mod draft;
mod host;
mod input;
mod keymap;
mod menu;
mod notice;
mod plan;
pub mod saved;
mod scoring;
mod screen;
mod screens;
mod session;
mod setup;
mod tempo;
mod turn_queue;

use std::time::Duration;

pub use action::Action;
pub use bindings::{BINDINGS, Bindings};
pub use context::Context;
pub use date::Date;
pub use host::{Host, Sound, Stamp};
pub use input::{Button, Input, Key, Keystroke};
use keymap::Keymap;
pub use notice::Notices;
pub use plan::{MatchPlan, Origin};
use screen::{Refresh, Screen, Transition};
pub use setup::{LevelChoice, LevelFile, Setup};

use crate::game::{Edges, Game, Size};
use crate::gfx::{Canvas, Rect};
use crate::replay::Timeline;
use crate::text::t;

/// Sixty a second.
pub const FRAME: Duration = Duration::from_micros(16_667);
/// How often changed files are looked for; also the longest that the app may be left alone.
pub const POLL_INTERVAL: Duration = Duration::from_millis(125);

/// The screen to open on, above the title.
pub enum Opening {
    Title,
    Play(Box<MatchPlan>),
    /// `blank` is the size to start with if the file does not exist yet.
    Editor {
        file: LevelFile,
        blank: Size,
        edges: Edges,
    },
    Replay(Box<Timeline>),
}

pub struct App {
    cx: Context,
    /// The title is at the bottom; empty once the player has quit.
    screens: Vec<Box<dyn Screen>>,
    since_poll: Duration,
    needs_paint: bool,
    /// The last key opened a text field, so its character is not for that field.
    skips_text: bool,
}

impl App {
    pub fn new(mut cx: Context, opening: Opening) -> Result<Self, String> {
        let mut screens: Vec<Box<dyn Screen>> = vec![Box::new(screens::Title::new())];
        match opening {
            Opening::Title => {}
            Opening::Play(plan) => screens.push(Box::new(screens::Play::new(*plan, &mut cx)?)),
            Opening::Editor { file, blank, edges } => {
                screens.push(Box::new(screens::Editor::open(&file, blank, edges, &mut cx)?))
            }
            Opening::Replay(timeline) => screens.push(Box::new(screens::Viewer::new(*timeline))),
        }
        let mut app =
            Self { cx, screens, since_poll: Duration::ZERO, needs_paint: true, skips_text: false };
        app.apply(Transition::Stay);
        Ok(app)
    }

    pub fn input(&mut self, input: Input) {
        let Some(top) = self.screens.last() else { return };
        if std::mem::take(&mut self.skips_text) && matches!(input, Input::Text(_)) {
            return;
        }
        if let Input::Resize(window) = input {
            (self.cx.window, self.needs_paint) = (window, true);
        }
        let keymap = top.keymap();
        if let Some(action) = keymap.action(input, &self.cx.settings.keys, || top.choices(&self.cx))
        {
            self.act(action);
        }
        let types = matches!(
            input,
            Input::Keystroke(Keystroke { key: Key::Char(_) | Key::Space, control: false, .. })
        );
        self.skips_text = types && keymap != Keymap::Typing && self.is_typing();
    }

    /// The ids of what can be chosen on the top screen.
    pub fn entries(&self) -> Vec<String> {
        let choices = self.screens.last().map(|top| top.choices(&self.cx)).unwrap_or_default();
        choices.into_iter().map(|choice| choice.id).collect()
    }

    /// Returns whether there is such an entry.
    pub fn choose(&mut self, id: &str) -> bool {
        let place = self.entries().iter().position(|entry| entry.eq_ignore_ascii_case(id));
        place.inspect(|&place| self.act(Action::Choose(place))).is_some()
    }

    fn act(&mut self, action: Action) {
        let Some(top) = self.screens.last_mut() else { return };
        // A screen that moves is painted soon anyway.
        self.needs_paint |= !(matches!(action, Action::Point(_)) && top.is_animated(&self.cx));
        let transition = match action {
            Action::Mute => {
                self.cx.change_settings(|settings| settings.sound ^= true);
                self.cx.show_news(if self.cx.settings.sound {
                    t!("sound.on")
                } else {
                    t!("sound.off")
                });
                Transition::Stay
            }
            _ => top.act(action, &mut self.cx),
        };
        self.apply(transition);
    }

    pub fn update(&mut self, elapsed: Duration) {
        self.needs_paint |= self.is_animated();
        self.needs_paint |= self.cx.notices.update(elapsed);
        self.since_poll += elapsed;
        if self.since_poll >= POLL_INTERVAL {
            self.since_poll = Duration::ZERO;
            self.poll();
        }
        if let Some(top) = self.screens.last_mut() {
            let transition = top.update(elapsed, &mut self.cx);
            self.apply(transition);
        }
    }

    /// Paints the whole of `canvas`, which is first given the window's size.
    pub fn paint(&mut self, canvas: &mut Canvas) {
        if canvas.bounds() != self.cx.window {
            *canvas = Canvas::new(self.cx.window);
        }
        for screen in &self.screens[self.base()..] {
            screen.paint(canvas, &self.cx);
        }
        self.cx.notices.paint(canvas, &self.cx.ui());
        self.needs_paint = false;
    }

    /// Lets every screen save what it must.
    pub fn close(&mut self) {
        self.close_down_to(0);
    }

    pub fn is_open(&self) -> bool {
        !self.screens.is_empty()
    }

    /// Whether the picture may have changed since it was last painted.
    pub fn needs_paint(&self) -> bool {
        self.needs_paint
    }

    pub fn is_animated(&self) -> bool {
        self.screens.last().is_some_and(|top| top.is_animated(&self.cx))
    }

    /// Whether the briefest click and every part of a drag matter.
    pub fn is_drawing(&self) -> bool {
        self.screens.last().is_some_and(|top| top.keymap() == Keymap::Drawing)
    }

    /// Whether a text field has the keys.
    pub fn is_typing(&self) -> bool {
        self.screens.last().is_some_and(|top| top.keymap() == Keymap::Typing)
    }

    pub fn window(&self) -> Rect {
        self.cx.window
    }

    pub fn screen_name(&self) -> &'static str {
        self.screens.last().map_or("closed", |top| top.name())
    }

    /// The game on show, if there is one.
    pub fn game(&self) -> Option<&Game> {
        self.screens.get(self.base())?.game()
    }

    pub fn until_next_move(&self) -> Option<Duration> {
        self.screens.last()?.until_next_move()
    }

    /// The topmost screen that is not an overlay.
    fn base(&self) -> usize {
        self.screens.iter().rposition(|screen| !screen.is_overlay()).unwrap_or(0)
    }

    fn apply(&mut self, transition: Transition) {
        self.needs_paint |= !matches!(transition, Transition::Stay);
        let below_top = self.screens.len().saturating_sub(1);
        match transition {
            Transition::Stay => {}
            Transition::Push(screen) => self.screens.push(screen),
            Transition::Back => self.close_down_to(below_top),
            Transition::Reply(reply) => {
                self.close_down_to(below_top);
                if let Some(top) = self.screens.last_mut() {
                    let transition = top.reply(reply, &mut self.cx);
                    self.apply(transition);
                }
            }
            Transition::Home => self.close_down_to(1),
            Transition::Quit => self.close(),
        }
        while let Some(notice) = self.cx.host.take_notice() {
            self.cx.show_problem(notice);
            self.needs_paint = true;
        }
    }

    fn close_down_to(&mut self, depth: usize) {
        for mut screen in self.screens.drain(depth.min(self.screens.len())..).rev() {
            screen.leave(&mut self.cx);
        }
    }

    fn poll(&mut self) {
        let base = self.base();
        let Some(screen) = self.screens.get_mut(base) else { return };
        let refresh = screen.poll(&mut self.cx);
        self.needs_paint |= refresh != Refresh::Unchanged;
        if refresh == Refresh::Restarted {
            self.close_down_to(base + 1);
        }
    }
}
