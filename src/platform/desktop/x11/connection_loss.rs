//! Xlib ends the process when the server goes away. This lets the game save first.

use std::ffi::{c_int, c_void};
use std::ptr;
use std::sync::atomic::{AtomicBool, Ordering};

use x11_dl::xlib;

use super::display::Display;

type ExitHandler = extern "C" fn(*mut xlib::Display, *mut c_void);
type SetExitHandler = unsafe extern "C" fn(*mut xlib::Display, ExitHandler, *mut c_void);

static HAS_HAPPENED: AtomicBool = AtomicBool::new(false);

/// After a loss Xlib's calls do nothing, and [`has_happened`] is true. This needs libX11 1.7.
pub fn survive(display: &Display) {
    extern "C" fn say_nothing(_: *mut xlib::Display) -> c_int {
        0
    }
    extern "C" fn note_loss(_: *mut xlib::Display, _: *mut c_void) {
        HAS_HAPPENED.store(true, Ordering::Relaxed);
    }
    // SAFETY: the library is loaded already and stays so, and the function, which x11-dl lacks,
    // has the type that Xlib's header gives it.
    unsafe {
        if let Ok(library) = libloading::Library::new("libX11.so.6")
            && let Ok(set_exit_handler) = library.get::<SetExitHandler>("XSetIOErrorExitHandler")
        {
            set_exit_handler(display.raw, note_loss, ptr::null_mut());
            (display.xlib.XSetIOErrorHandler)(Some(say_nothing));
        }
    }
}

pub fn has_happened() -> bool {
    HAS_HAPPENED.load(Ordering::Relaxed)
}
