//! The loop that passes input and time to the app, and its frames and sound to the system.

use std::time::Instant;

#[cfg(target_os = "macos")]
use super::macos::open;
use super::pacing::{Debounce, Pacer};
use super::pads::Gamepads;
#[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
use super::polled::open;
use super::sound::Speaker;
use super::window::{Window, WindowState};
#[cfg(windows)]
use super::windows::open;
#[cfg(target_os = "linux")]
use super::x11::open;
use super::{monitor, signals};
use crate::app::App;
use crate::gfx::{Frames, Rect};
use crate::input::Input;
use crate::text::Text;

/// Runs the app until it quits, its window is closed, or a signal arrives.
pub fn run(app: &mut App) -> Result<(), Text> {
    signals::close_on_signal();
    let mut window = open(&mut |monitor| {
        let size = monitor::opening_size(app.remembered_window(), app.opening_board(), monitor);
        app.input(Input::Resize(size));
        size
    })?;
    if app.was_maximised() {
        window.maximise();
    }
    let mut event_loop = EventLoop {
        window,
        speaker: Speaker::new(app.mixer()),
        pads: None,
        frames: Frames::default(),
        pacer: Pacer::new(Instant::now()),
        is_fullscreen: false,
        state: WindowState::Normal,
        windowed_size: app.window(),
        new_size: Debounce::default(),
        app,
    };
    while event_loop.app.is_open() && event_loop.window.is_open() && !signals::should_close() {
        event_loop.turn()?;
    }
    if let Some(size) = event_loop.new_size.take_last() {
        event_loop.remember(size);
    }
    // At a log-off Windows waits only for as long as the window is there.
    event_loop.app.close();
    Ok(())
}

struct EventLoop<'a> {
    app: &'a mut App,
    window: Box<dyn Window>,
    speaker: Speaker,
    /// Started after the first frame, so that they do not delay it.
    pads: Option<Gamepads>,
    frames: Frames,
    pacer: Pacer,
    /// What was last asked of the window.
    is_fullscreen: bool,
    /// What the window was last seen to be.
    state: WindowState,
    windowed_size: Rect,
    new_size: Debounce<Rect>,
}

impl EventLoop<'_> {
    /// Sleeps until there is input or a frame is due, and deals with it.
    fn turn(&mut self) -> Result<(), Text> {
        let mut inputs = self.window.wait(self.pacer.timeout(Instant::now()), &self.frames)?;
        self.follow_state();
        if let Some(pads) = &mut self.pads {
            pads.add_to(&mut inputs);
        }
        let now = Instant::now();
        let is_due = self.pacer.is_due(now, &inputs);
        // Use up the idle time first, or a game that one of these keys starts would jump ahead.
        if !inputs.is_empty() && !self.app.is_animated() {
            self.app.update(self.pacer.take_elapsed(now));
        }
        for input in inputs {
            if let Input::Resize(size) = input {
                self.new_size.change(size, now);
            }
            self.app.input(input);
        }
        if is_due {
            self.frame(now)?;
            self.pads.get_or_insert_with(|| Gamepads::start(self.window.waker()));
        }
        self.speaker.wake_if_needed(self.app.is_animated());
        Ok(())
    }

    fn frame(&mut self, now: Instant) -> Result<(), Text> {
        let Self { app, window, frames, .. } = self;
        app.update(self.pacer.take_elapsed(now));
        if app.needs_paint() {
            frames.redraw(app.window(), |canvas| app.paint(canvas));
            if !frames.damage().is_empty() {
                window.present(frames)?;
            }
        }
        let caret = frames.caret().unwrap_or(app.window());
        window.set_caret(app.is_typing().then_some(caret));
        if self.is_fullscreen != app.wants_fullscreen() {
            self.is_fullscreen = app.wants_fullscreen();
            window.set_fullscreen(self.is_fullscreen);
        }
        if let Some(size) = self.new_size.take_settled(now) {
            self.remember(size);
        }
        self.pacer.finish_frame(now, self.app.next_wake());
        Ok(())
    }

    /// Takes the desktop's own full screen and maximising for the player's choices.
    fn follow_state(&mut self) {
        let state = self.window.state();
        if state == self.state {
            return;
        }
        let was_fullscreen = self.state == WindowState::Fullscreen;
        let is_fullscreen = state == WindowState::Fullscreen;
        self.state = state;
        if is_fullscreen != was_fullscreen {
            self.is_fullscreen = is_fullscreen;
            self.app.follow_fullscreen(is_fullscreen);
        }
        if !is_fullscreen {
            self.app.remember_maximised(state == WindowState::Maximised);
        }
    }

    /// Only a size that the player chose is kept, so that others go on following the board.
    fn remember(&mut self, size: Rect) {
        if size != self.windowed_size && !self.is_fullscreen && self.state == WindowState::Normal {
            self.windowed_size = size;
            self.app.remember_window(size);
        }
    }
}
