//! What the loop needs of a window, on any platform.

use std::sync::Arc;
use std::time::Duration;

use minifb::{ScaleMode, WindowOptions};

use super::monitor::Monitor;
use crate::gfx::{Frames, Rect};
use crate::input::Input;
use crate::text::Text;

/// A window manager can make the window any size; the canvas has to stop somewhere.
const LARGEST_SIDE: i32 = 16_384;

/// Cuts short a [`Window::wait`], from any thread.
pub type Waker = Arc<dyn Fn() + Send + Sync>;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum WindowState {
    Normal,
    Maximised,
    Fullscreen,
}

pub trait Window {
    fn is_open(&self) -> bool;

    /// Returns after `timeout` at the latest, and sooner if there is input. Whatever is
    /// uncovered meanwhile is drawn again from `shown`.
    fn wait(&mut self, timeout: Duration, shown: &Frames) -> Result<Vec<Input>, Text>;

    /// A window that is polled never sleeps for long, and needs none.
    fn waker(&mut self) -> Waker {
        Arc::new(|| {})
    }

    /// Shows what changed in the latest frame.
    fn present(&mut self, frames: &Frames) -> Result<(), Text>;

    fn set_fullscreen(&mut self, _fullscreen: bool) {}

    fn maximise(&mut self) {}

    /// The desktop has its own ways to change this, so it may not be what was last asked for.
    fn state(&self) -> WindowState {
        WindowState::Normal
    }

    /// Says where text is being typed. An input method may take the keys only while it is.
    fn set_caret(&mut self, _caret: Option<Rect>) {}
}

/// Chooses the size to open at. Not every platform tells of its monitor.
pub type ChooseSize<'a> = &'a mut dyn FnMut(Option<Monitor>) -> Rect;

/// The size of canvas for a window that is said to be this large.
pub fn canvas_size(width: i32, height: i32) -> Rect {
    Rect::sized(width.clamp(1, LARGEST_SIDE), height.clamp(1, LARGEST_SIDE))
}

pub fn open_minifb(size: Rect, has_alpha: bool) -> Result<minifb::Window, Text> {
    let options = WindowOptions {
        resize: true,
        transparency: has_alpha,
        // minifb allows alpha only without a frame.
        borderless: has_alpha,
        scale_mode: ScaleMode::UpperLeft,
        ..WindowOptions::default()
    };
    let mut window =
        minifb::Window::new("Pixel Snake", size.width as usize, size.height as usize, options)
            .map_err(no_window)?;
    // minifb would sleep after reading input, which makes every key a frame old.
    window.set_target_fps(0);
    Ok(window)
}

fn no_window(error: minifb::Error) -> Text {
    let has_display = std::env::var_os("DISPLAY").is_some_and(|display| !display.is_empty());
    let is_linux = cfg!(target_os = "linux");
    let cause = if !is_linux {
        format!("{error:?}")
    } else if has_display {
        format!("{error:?}; check DISPLAY, and that libX11 and libXcursor are installed")
    } else {
        "there is no display (DISPLAY is not set)".into()
    };
    let desktop = if is_linux { " with X11 or XWayland" } else { "" };
    Text::verbatim(format_args!(
        "cannot open a window: {cause}. Run this on a desktop{desktop}, or use `snake script` or `snake autoplay`, which need none"
    ))
}
