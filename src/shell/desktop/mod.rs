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
#[cfg(windows)]
pub use windows::console;

use super::failure::Failure;
use super::signals;
use crate::app::{App, FRAME, Input, POLL_INTERVAL};
use crate::gfx::Frames;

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
    let mut window = open(&|_| app.window())?;
    let mut frames = Frames::default();
    let mut pacer = Pacer::new(Instant::now());
    let mut resize = Settling::default();
    while app.is_open() && window.is_open() && !signals::should_close() {
        let inputs = window.wait(pacer.timeout(Instant::now()), &frames);
        let now = Instant::now();
        let is_due = pacer.is_due(now, &inputs);
        // Time in which nothing moved is not owed to a game that one of these keys starts.
        if !inputs.is_empty() && !app.is_animated() {
            app.update(pacer.take_elapsed(now));
        }
        for input in inputs {
            if let Input::Resize(size) = input {
                resize.change(size, now);
            }
            app.input(input);
        }
        if !is_due {
            continue;
        }
        app.update(pacer.take_elapsed(now));
        if app.needs_paint() && !frames.redraw(app.window(), |canvas| app.paint(canvas)).is_empty()
        {
            window.present(&frames)?;
        }
        window.set_typing(app.is_typing());
        pacer.finish_frame(now, if app.is_animated() { FRAME } else { POLL_INTERVAL });
    }
    Ok(())
}
