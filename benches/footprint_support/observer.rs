//! Watches windows from outside, through a connection of its own to the X server.

use std::thread::sleep;
use std::time::{Duration, Instant};

use x11_dl::xlib::{self, Xlib};

pub struct Observer {
    xlib: Xlib,
    display: *mut xlib::Display,
}

impl Observer {
    pub fn connect() -> Option<Self> {
        let xlib = Xlib::open().ok()?;
        // SAFETY: the display is used only if it opened, and is never closed.
        unsafe {
            let display = std::ptr::NonNull::new((xlib.XOpenDisplay)(std::ptr::null()))?.as_ptr();
            (xlib.XSelectInput)(
                display,
                (xlib.XDefaultRootWindow)(display),
                xlib::SubstructureNotifyMask,
            );
            (xlib.XSync)(display, xlib::False);
            Some(Self { xlib, display })
        }
    }

    /// Waits for a window to appear.
    pub fn next_window(&self) -> xlib::Window {
        // SAFETY: an all-zero event is valid, and its `map` part is read only for that type.
        unsafe {
            let mut event: xlib::XEvent = std::mem::zeroed();
            while event.type_ != xlib::MapNotify {
                (self.xlib.XNextEvent)(self.display, &raw mut event);
            }
            event.map.window
        }
    }

    /// A row of pixels.
    pub fn pixels(&self, window: xlib::Window, x: i32, y: i32, width: i32) -> Vec<u64> {
        // SAFETY: the image is checked, read within its bounds, and freed once.
        unsafe {
            let image = (self.xlib.XGetImage)(
                self.display,
                window,
                x,
                y,
                width as u32,
                1,
                !0,
                xlib::ZPixmap,
            );
            assert!(!image.is_null(), "the window is off screen");
            let pixels =
                (0..width).map(|x| (self.xlib.XGetPixel)(image, x, 0) & 0xff_ffff).collect();
            (self.xlib.XDestroyImage)(image);
            pixels
        }
    }

    pub fn tap(&self, window: xlib::Window, keysym: u32) {
        for (type_, mask) in
            [(xlib::KeyPress, xlib::KeyPressMask), (xlib::KeyRelease, xlib::KeyReleaseMask)]
        {
            // SAFETY: an all-zero key event is valid, and Xlib only reads it.
            unsafe {
                let keycode = (self.xlib.XKeysymToKeycode)(self.display, keysym.into()).into();
                let mut event = xlib::XKeyEvent {
                    type_,
                    window,
                    keycode,
                    display: self.display,
                    ..std::mem::zeroed()
                }
                .into();
                (self.xlib.XSendEvent)(self.display, window, xlib::False, mask, &raw mut event);
                (self.xlib.XFlush)(self.display);
            }
        }
    }

    /// From a key press until the middle of the window looks different.
    pub fn time_to_show(&self, window: xlib::Window, keysym: u32) -> Duration {
        let middle = || [320, 355].map(|y| self.pixels(window, 200, y, 200));
        let (before, start) = (middle(), Instant::now());
        self.tap(window, keysym);
        while middle() == before {
            assert!(start.elapsed() < Duration::from_secs(5), "the key changed nothing");
            sleep(Duration::from_micros(200));
        }
        start.elapsed()
    }
}
