//! The whole game with no window: inputs and time go in, a picture comes out.
//!
//! [`App`] is only a stack of screens. Each screen owns its state, and has a file in `screens/`.

mod cartridges;
#[cfg(target_arch = "wasm32")]
mod hosted;
mod inputs;
mod left_games;
mod music;
mod old_clears;
mod old_runs;
mod progress;
pub mod report;
mod rewards;
mod scoring;
mod screens;
pub mod script;
mod updates;

use std::path::PathBuf;
use std::sync::Arc;
use std::time::Duration;

use screens::{Play, Title, Viewer, open_pack};

use crate::audio::Mixer;
use crate::editor::Editor;
use crate::game::{Game, Size};
use crate::gfx::{Canvas, Rect};
use crate::input::{Action, Button, Gestures, Keymap, Pads};
use crate::level::Pack;
use crate::options::Options;
use crate::play::{MatchPlan, Timeline};
use crate::text::{Text, t};
use crate::ui::{Context, Refresh, Screen, Transition};
use crate::view::menu::{back_button, paint_back_button};

/// Sixty a second.
pub const FRAME: Duration = Duration::from_micros(16_667);
/// How often changed files are looked for; also the longest that the app may be left alone.
pub const POLL_INTERVAL: Duration = Duration::from_millis(125);

/// The screen to open on, above the title.
pub enum Opening {
    Title,
    /// The game that was left.
    Continue,
    Play(Box<MatchPlan>),
    /// A pack's map, with options to lay over each stage's.
    Pack(Arc<Pack>, Options),
    /// The picture need not exist yet.
    Editor {
        picture: PathBuf,
        options: Options,
    },
    Replay(Box<Timeline>),
}

impl Opening {
    fn into_transition(self, cx: &mut Context) -> Result<Transition, Text> {
        Ok(match self {
            Self::Title => Transition::Stay,
            Self::Continue => Play::continued(cx)?,
            Self::Play(plan) => Play::new(*plan, cx)?.opened(cx),
            Self::Pack(pack, options) => open_pack(pack, options, cx),
            Self::Editor { picture, options } => {
                Transition::push(Editor::open(&picture, &options, cx)?)
            }
            Self::Replay(timeline) => Transition::push(Viewer::new(*timeline)),
        })
    }
}

pub struct App {
    cx: Context,
    /// The title is at the bottom; empty once the player has quit.
    screens: Vec<Box<dyn Screen>>,
    gestures: Gestures,
    since_poll: Duration,
    needs_paint: bool,
    /// The last key opened a text field, so its character is not for that field.
    skips_text: bool,
    pads: Pads,
    is_focused: bool,
}

impl App {
    pub fn new(mut cx: Context, opening: Opening) -> Result<Self, Text> {
        left_games::settle(&mut cx);
        let first = opening.into_transition(&mut cx)?;
        let mut app = Self {
            cx,
            screens: Vec::new(),
            gestures: Gestures::default(),
            since_poll: Duration::ZERO,
            needs_paint: true,
            skips_text: false,
            pads: Pads::default(),
            is_focused: true,
        };
        app.apply(Transition::list(Title::new(&app.cx)).then(first));
        Ok(app)
    }

    /// The ids of what can be chosen on the top screen.
    pub fn entries(&self) -> Vec<String> {
        let Some(top) = self.screens.last() else { return Vec::new() };
        top.choices(&self.cx).into_iter().map(|choice| choice.id).collect()
    }

    /// Returns whether there is such an entry.
    pub fn choose(&mut self, id: &str) -> bool {
        if let Some(top) = self.screens.last_mut() {
            top.unfold(id);
        }
        let place = self.entries().iter().position(|entry| entry.eq_ignore_ascii_case(id));
        let Some(place) = place else { return false };
        self.act(Action::Choose(place));
        true
    }

    fn act(&mut self, action: Action) {
        let Some(top) = self.screens.last_mut() else { return };
        // A screen that moves is painted soon anyway, so the pointer need not add frames.
        let can_wait = matches!(action, Action::Point(_)) && top.is_animated(&self.cx);
        self.needs_paint |= !can_wait;
        let transition = match action {
            Action::Mute => {
                let is_on = !self.cx.settings.sound;
                self.cx.change_settings(|settings| settings.sound = is_on);
                self.cx.show_news(if is_on { t!("sound.on") } else { t!("sound.off") });
                Transition::Stay
            }
            Action::Fullscreen => {
                self.cx.toggle_fullscreen();
                Transition::Stay
            }
            Action::Press(point, button)
                if top.has_back_button(&self.cx)
                    && (button == Button::Right || back_button(&self.cx.ui()).contains(point)) =>
            {
                top.act(Action::Back, &mut self.cx)
            }
            _ => top.act(action, &mut self.cx),
        };
        self.apply(transition);
    }

    pub fn update(&mut self, elapsed: Duration) {
        self.needs_paint |= self.is_animated();
        self.needs_paint |= self.cx.notices.update(elapsed);
        if let Some(glide) = self.gestures.update(elapsed) {
            self.act(glide);
        }
        if let Some(repeat) = self.pads.update(elapsed) {
            self.press_pad(repeat);
        }
        self.cx.store.poll_autosave();
        self.cx.advance_gif();
        self.since_poll += elapsed;
        if self.since_poll >= POLL_INTERVAL {
            self.since_poll = Duration::ZERO;
            self.poll();
        }
        let base = self.base();
        if let [below, _, ..] = &mut self.screens[base..]
            && below.is_lingering(&self.cx)
        {
            below.linger(elapsed);
        }
        if let Some(top) = self.screens.last_mut() {
            let transition = top.update(elapsed, &mut self.cx);
            self.apply(transition);
        }
    }

    /// Paints the whole of `canvas`, which has the window's size.
    pub fn paint(&mut self, canvas: &mut Canvas) {
        for screen in &self.screens[self.base()..] {
            screen.paint(canvas, &self.cx);
        }
        if self.screens.last().is_some_and(|top| top.has_back_button(&self.cx)) {
            paint_back_button(canvas, &self.cx.ui());
        }
        let has_panel = self.screens.last().is_some_and(|top| top.is_overlay());
        self.cx.notices.paint(canvas, &self.cx.ui(), has_panel);
        self.needs_paint = false;
    }

    /// Takes in the scores that another running copy has saved.
    pub fn refresh_records(&mut self) {
        self.needs_paint |= self.cx.store.refresh_records();
    }

    /// Lets every screen save what it must.
    pub fn close(&mut self) {
        for mut screen in self.screens.drain(..).rev() {
            screen.leave(&mut self.cx);
        }
        self.cx.store.save_unsaved_records();
        self.finish_gif();
    }

    /// Makes the rest of a GIF now, instead of in slices.
    pub fn finish_gif(&mut self) {
        self.cx.finish_gif();
    }

    /// What the platform pulls sound from.
    pub fn mixer(&self) -> Mixer {
        self.cx.mixer.clone()
    }

    pub fn is_open(&self) -> bool {
        !self.screens.is_empty()
    }

    /// Whether the picture may have changed since it was last painted.
    pub fn needs_paint(&self) -> bool {
        self.needs_paint
    }

    pub fn is_animated(&self) -> bool {
        self.gestures.is_moving()
            || self.screens.get(self.base()).is_some_and(|base| base.is_lingering(&self.cx))
            || self.screens.last().is_some_and(|top| top.is_animated(&self.cx))
    }

    /// Whether a text field has the keys.
    pub fn is_typing(&self) -> bool {
        self.screens.last().is_some_and(|top| top.keymap() == Keymap::Typing)
    }

    pub fn wants_fullscreen(&self) -> bool {
        self.cx.is_fullscreen()
    }

    /// The desktop or the browser has entered or left full screen by itself.
    pub fn follow_fullscreen(&mut self, is_on: bool) {
        if is_on != self.wants_fullscreen() {
            self.cx.toggle_fullscreen();
            self.needs_paint = true;
        }
    }

    /// The size that the player last gave the window.
    pub fn remembered_window(&self) -> Option<Rect> {
        self.cx.settings.window
    }

    pub fn remember_window(&mut self, size: Rect) {
        if self.remembered_window() != Some(size) {
            self.cx.change_settings(|settings| settings.window = Some(size));
        }
    }

    pub fn was_maximised(&self) -> bool {
        self.cx.settings.maximised
    }

    pub fn remember_maximised(&mut self, is_maximised: bool) {
        if self.was_maximised() != is_maximised {
            self.cx.change_settings(|settings| settings.maximised = is_maximised);
        }
    }

    /// The board that the window opens on, if it opens on one.
    pub fn opening_board(&self) -> Option<Size> {
        self.game().map(|game| game.board().size())
    }

    /// How long the app can be left alone if no input comes.
    pub fn next_wake(&self) -> Duration {
        let is_busy = self.is_animated() || self.cx.is_making_gif() || self.pads.is_repeating();
        if is_busy { FRAME } else { POLL_INTERVAL }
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
        if !matches!(transition, Transition::Stay) {
            self.gestures.stop_gliding();
            self.follow(transition);
            if let Some(top) = self.screens.last_mut() {
                top.enter(&mut self.cx);
            }
            self.needs_paint = true;
        }
        while let Some(notice) = self.cx.store.take_notice() {
            self.cx.show_problem(notice);
            self.needs_paint = true;
        }
        self.choose_music();
    }

    fn follow(&mut self, transition: Transition) {
        let below_top = self.screens.len().saturating_sub(1);
        match transition {
            Transition::Stay => {}
            Transition::Push(screen) => self.screens.push(screen),
            Transition::Play(plan) => match Play::open(*plan, &mut self.cx) {
                Ok(opened) => self.follow(opened),
                Err(reason) => self.cx.show_problem(reason),
            },
            Transition::Back => self.close_down_to(below_top),
            Transition::Reply(reply) => {
                self.close_down_to(below_top);
                if let Some(top) = self.screens.last_mut() {
                    let transition = top.reply(reply, &mut self.cx);
                    self.follow(transition);
                }
            }
            Transition::Home => self.close_down_to(1),
            Transition::Quit => self.close(),
            Transition::Both(first, second) => {
                self.follow(*first);
                self.follow(*second);
            }
        }
    }

    fn close_down_to(&mut self, depth: usize) {
        for mut screen in self.screens.drain(depth.min(self.screens.len())..).rev() {
            screen.leave(&mut self.cx);
        }
    }

    fn poll(&mut self) {
        self.refresh_records();
        let base = self.base();
        let Some(screen) = self.screens.get_mut(base) else { return };
        let refresh = screen.poll(&mut self.cx);
        self.needs_paint |= refresh != Refresh::Unchanged;
        if refresh == Refresh::Restarted {
            self.close_down_to(base + 1);
        }
    }
}
