//! Linux, Windows and macOS. [`Desktop`] answers the game's calls, and [`run`] drives the app in
//! a real window. minifb opens that, and each system's file adds what minifb lacks.

pub mod atomic;
mod clipboard;
mod event_loop;
mod layout;
mod local_day;
#[cfg(target_os = "macos")]
mod macos;
mod monitor;
mod pacing;
mod pads;
#[cfg(any(feature = "wayland", not(any(target_os = "linux", windows)), test))]
#[cfg_attr(test, allow(dead_code, reason = "its keyboard is tested on every platform"))]
mod polled;
pub mod signals;
mod sound;
mod system;
mod window;
#[cfg(windows)]
mod windows;
#[cfg(target_os = "linux")]
mod x11;

pub use event_loop::run;
pub use system::Desktop;
#[cfg(windows)]
pub use windows::console;

/// Call this before the process starts any thread.
pub fn prepare_process() {
    #[cfg(target_os = "linux")]
    x11::hide_input_method();
    #[cfg(windows)]
    console::close_if_unwanted();
}
