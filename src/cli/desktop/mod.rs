//! The game in a real window. minifb opens it, and each platform's file adds what minifb lacks.

mod layout;
#[cfg(target_os = "macos")]
mod macos;
mod monitor;
mod pacing;
#[cfg(any(feature = "wayland", not(any(target_os = "linux", windows)), test))]
#[cfg_attr(test, allow(dead_code, reason = "its keyboard is tested on every platform"))]
mod polled;
mod window;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

use std::time::Instant;

use pacing::{Pacer, Settling};
use window::Window;
#[cfg(windows)]
pub use windows::console;

use super::failure::Failure;
use super::signals;
use crate::app::App;
use crate::gfx::{Frames, Rect};
use crate::input::Input;

#[cfg(target_os = "macos")]
use macos::open;
#[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
use polled::open;
#[cfg(windows)]
use windows::open;
#[cfg(target_os = "linux")]
use x11::open;

/// Runs the app until it quits, its window is closed, or a signal arrives.
pub fn run(app: &mut App) -> Result<(), Failure> {
    signals::close_on_signal();
    let window = open(&mut |monitor| {
        let size = monitor::opening_size(app.remembered_window(), app.opening_board(), monitor);
        app.input(Input::Resize(size));
        size
    })?;
    let mut desktop = Desktop {
        window,
        frames: Frames::default(),
        pacer: Pacer::new(Instant::now()),
        is_fullscreen: false,
        windowed_size: app.window(),
        new_size: Settling::default(),
        app,
    };
    while desktop.app.is_open() && desktop.window.is_open() && !signals::should_close() {
        desktop.turn()?;
    }
    if let Some(size) = desktop.new_size.take_last() {
        desktop.remember(size);
    }
    Ok(())
}

struct Desktop<'a> {
    app: &'a mut App,
    window: Box<dyn Window>,
    frames: Frames,
    pacer: Pacer,
    /// What was last asked of the window.
    is_fullscreen: bool,
    windowed_size: Rect,
    new_size: Settling<Rect>,
}

impl Desktop<'_> {
    /// Sleeps until there is input or a frame is due, and deals with it.
    fn turn(&mut self) -> Result<(), Failure> {
        let inputs = self.window.wait(self.pacer.timeout(Instant::now()), &self.frames);
        let now = Instant::now();
        let is_due = self.pacer.is_due(now, &inputs);
        // Time in which nothing moved is not owed to a game that one of these keys starts.
        if !inputs.is_empty() && !self.app.is_animated() {
            self.app.update(self.pacer.take_elapsed(now));
        }
        for input in inputs {
            if let Input::Resize(size) = input {
                self.new_size.change(size, now);
            }
            self.app.input(input);
        }
        if is_due { self.frame(now) } else { Ok(()) }
    }

    fn frame(&mut self, now: Instant) -> Result<(), Failure> {
        let Self { app, window, frames, .. } = self;
        app.update(self.pacer.take_elapsed(now));
        if app.needs_paint() {
            frames.redraw(app.window(), |canvas| app.paint(canvas));
            if !frames.damage().is_empty() {
                window.present(frames)?;
            }
        }
        window.set_typing(app.is_typing());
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

    /// Only a size that the player chose is kept, so that others go on following the board.
    fn remember(&mut self, size: Rect) {
        if size != self.windowed_size && !self.is_fullscreen && !self.window.is_fullscreen() {
            self.windowed_size = size;
            self.app.remember_window(size);
        }
    }
}
