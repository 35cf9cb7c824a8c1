//! What minifb cannot do on X11: sleep until something happens, and name the window's class.
//!
//! Waking on events rather than polling for them answers a key at once, and lets a still screen
//! cost next to nothing.

use std::mem::MaybeUninit;
use std::time::Duration;

use raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle};
use x11_dl::xlib::{self, Xlib};

/// Borrows its window's connection, so it must be dropped first.
pub struct Connection {
    xlib: Xlib,
    display: *mut xlib::Display,
}

impl Connection {
    /// `None` if the window is not on X11.
    pub fn of(window: &(impl HasDisplayHandle + HasWindowHandle)) -> Option<Self> {
        let RawDisplayHandle::Xlib(display) = window.display_handle().ok()?.as_raw() else {
            return None;
        };
        let RawWindowHandle::Xlib(window) = window.window_handle().ok()?.as_raw() else {
            return None;
        };
        let (xlib, display) = (Xlib::open().ok()?, display.display?.as_ptr().cast());
        // The first six are what minifb asks for; it ignores the others.
        let events = xlib::StructureNotifyMask
            | xlib::KeyPressMask
            | xlib::KeyReleaseMask
            | xlib::ButtonPressMask
            | xlib::ButtonReleaseMask
            | xlib::FocusChangeMask
            | xlib::PointerMotionMask
            | xlib::ExposureMask;
        let name = c"pixel-snake".as_ptr().cast_mut();
        // SAFETY: the display and window are open, and Xlib only reads the class's strings.
        unsafe {
            (xlib.XSelectInput)(display, window.window, events);
            (xlib.XSetClassHint)(
                display,
                window.window,
                &mut xlib::XClassHint { res_name: name, res_class: name },
            );
        }
        Some(Self { xlib, display })
    }

    /// Sleeps until an event is waiting or `timeout` has passed, and says if one is.
    pub fn wait(&self, timeout: Duration) -> bool {
        let timeout =
            libc::timespec { tv_sec: timeout.as_secs() as _, tv_nsec: timeout.subsec_nanos() as _ };
        // SAFETY: the display is open, and `ppoll` is given one valid descriptor and timeout.
        unsafe {
            let mut socket = libc::pollfd {
                fd: (self.xlib.XConnectionNumber)(self.display),
                events: libc::POLLIN,
                revents: 0,
            };
            (self.xlib.XPending)(self.display) > 0
                || libc::ppoll(&raw mut socket, 1, &raw const timeout, std::ptr::null()) > 0
        }
    }

    /// Whether part of the window has been uncovered, and needs presenting again.
    pub fn take_exposure(&self) -> bool {
        let mut event = MaybeUninit::uninit();
        // SAFETY: the display is open, and Xlib only writes the event.
        unsafe { (self.xlib.XCheckTypedEvent)(self.display, xlib::Expose, event.as_mut_ptr()) != 0 }
    }
}
