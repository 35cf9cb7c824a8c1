//! What the window asks of the window manager, and is told by it.

use std::ffi::{CStr, c_long};

use x11_dl::xlib::{self, XEvent};

use super::display::Display;
use crate::platform::desktop::window::WindowState;

pub const STATE: &CStr = c"_NET_WM_STATE";
pub const FULLSCREEN: &[&CStr] = &[c"_NET_WM_STATE_FULLSCREEN"];
pub const MAXIMISED: &[&CStr] = &[c"_NET_WM_STATE_MAXIMIZED_VERT", c"_NET_WM_STATE_MAXIMIZED_HORZ"];

pub fn is_running(display: &Display) -> bool {
    !display.property(display.root(), c"_NET_SUPPORTING_WM_CHECK").is_empty()
}

pub fn state(display: &Display, window: xlib::Window) -> WindowState {
    let atoms = display.property(window, STATE);
    let has = |names: &[&CStr]| names.iter().all(|name| atoms.contains(&display.atom(name)));
    if has(FULLSCREEN) {
        WindowState::Fullscreen
    } else if has(MAXIMISED) {
        WindowState::Maximised
    } else {
        WindowState::Normal
    }
}

/// Asks for one or two states to be turned on or off.
pub fn ask_for(display: &Display, window: xlib::Window, states: &[&CStr], is_on: bool) {
    const FROM_AN_APPLICATION: c_long = 1;
    let atom = |index: usize| states.get(index).map_or(0, |name| display.atom(name) as c_long);
    let mut event = XEvent::from(xlib::XClientMessageEvent {
        type_: xlib::ClientMessage,
        serial: 0,
        send_event: xlib::True,
        display: display.raw,
        window,
        message_type: display.atom(STATE),
        format: 32,
        data: [is_on.into(), atom(0), atom(1), FROM_AN_APPLICATION, 0].into(),
    });
    let mask = xlib::SubstructureRedirectMask | xlib::SubstructureNotifyMask;
    let root = display.root();
    // SAFETY: Xlib only reads the event.
    unsafe { (display.xlib.XSendEvent)(display.raw, root, xlib::False, mask, &raw mut event) };
}

pub fn asks_to_close(display: &Display, message: &xlib::XClientMessageEvent) -> bool {
    message.message_type == display.atom(c"WM_PROTOCOLS")
        && message.data.get_long(0) as xlib::Atom == display.atom(c"WM_DELETE_WINDOW")
}

/// Names the window's class, and gives it a frame, which minifb denies a window with alpha.
pub fn introduce(display: &Display, window: xlib::Window) {
    let name = c"pixel-snake".as_ptr().cast_mut();
    let mut class = xlib::XClassHint { res_name: name, res_class: name };
    // SAFETY: the display and window are open, and Xlib only reads the class's strings.
    unsafe {
        (display.xlib.XSetClassHint)(display.raw, window, &raw mut class);
        (display.xlib.XDeleteProperty)(display.raw, window, display.atom(c"_MOTIF_WM_HINTS"));
    }
}
