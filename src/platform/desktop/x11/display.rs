//! A connection to the X server, and safe forms of the requests that the window makes.

use std::ffi::{CStr, c_ulong, c_void};
use std::os::fd::RawFd;
use std::ptr::{self, NonNull};
use std::rc::Rc;
use std::time::Duration;

use x11_dl::xinerama;
use x11_dl::xlib::{self, XEvent, Xlib};

use crate::gfx::Rect;
use crate::platform::desktop::monitor::{Monitor, ORDINARY_DPI};

/// `raw` is open for as long as this lives, which every `unsafe` call here relies on.
pub struct Display {
    pub xlib: Rc<Xlib>,
    pub raw: *mut xlib::Display,
    is_owned: bool,
}

impl Display {
    pub fn connect() -> Option<Self> {
        let xlib = Rc::new(Xlib::open().ok()?);
        // SAFETY: minifb turns Xlib's locking on, which has to be done before any other call.
        let raw = unsafe {
            (xlib.XInitThreads)();
            (xlib.XOpenDisplay)(ptr::null())
        };
        if raw.is_null() {
            return None;
        }
        Some(Self { xlib, raw, is_owned: true })
    }

    /// # Safety
    /// `raw` must be an Xlib connection that outlives the result.
    pub unsafe fn borrow(raw: NonNull<c_void>) -> Option<Self> {
        Some(Self { xlib: Rc::new(Xlib::open().ok()?), raw: raw.as_ptr().cast(), is_owned: false })
    }

    /// Sleeps until an event is waiting, `other` can be read or `timeout` has passed, and says if
    /// there may be something to read.
    pub fn wait(&self, timeout: Duration, other: Option<RawFd>) -> bool {
        let timeout =
            libc::timespec { tv_sec: timeout.as_secs() as _, tv_nsec: timeout.subsec_nanos() as _ };
        // SAFETY: `ppoll` is given two descriptors and a timeout. It skips a negative one.
        unsafe {
            let fd = (self.xlib.XConnectionNumber)(self.raw);
            let readable = |fd| libc::pollfd { fd, events: libc::POLLIN, revents: 0 };
            let mut sockets = [readable(fd), readable(other.unwrap_or(-1))];
            (self.xlib.XPending)(self.raw) > 0
                || libc::ppoll(sockets.as_mut_ptr(), 2, &raw const timeout, ptr::null()) > 0
        }
    }

    pub fn next_event(&self) -> Option<XEvent> {
        let mut event = XEvent { pad: [0; 24] };
        // SAFETY: Xlib only writes the event.
        unsafe {
            if (self.xlib.XPending)(self.raw) <= 0 {
                return None;
            }
            (self.xlib.XNextEvent)(self.raw, &raw mut event);
        }
        Some(event)
    }

    pub fn is_any_key_down(&self) -> bool {
        let mut bits = [0; 32];
        // SAFETY: Xlib writes a bit for each of the 256 key codes.
        unsafe { (self.xlib.XQueryKeymap)(self.raw, bits.as_mut_ptr()) };
        bits != [0; 32]
    }

    pub fn atom(&self, name: &CStr) -> xlib::Atom {
        // SAFETY: the name is a C string.
        unsafe { (self.xlib.XInternAtom)(self.raw, name.as_ptr(), xlib::False) }
    }

    /// A property that is a list of numbers; empty if there is none.
    pub fn property(&self, window: xlib::Window, name: &CStr) -> Vec<c_ulong> {
        let (mut kind, mut bits, mut count, mut left, mut data) = (0, 0, 0, 0, ptr::null_mut());
        // SAFETY: with 32 bits an item, Xlib returns `count` longs, which are freed once.
        unsafe {
            (self.xlib.XGetWindowProperty)(
                self.raw,
                window,
                self.atom(name),
                0,
                64,
                xlib::False,
                xlib::AnyPropertyType as xlib::Atom,
                &raw mut kind,
                &raw mut bits,
                &raw mut count,
                &raw mut left,
                &raw mut data,
            );
            if data.is_null() {
                return Vec::new();
            }
            let count = if bits == 32 { count as usize } else { 0 };
            let values = std::slice::from_raw_parts(data.cast::<c_ulong>(), count).to_vec();
            (self.xlib.XFree)(data.cast());
            values
        }
    }

    pub fn place(&self, window: xlib::Window, area: Rect) {
        let width = area.width as u32;
        let height = area.height as u32;
        // SAFETY: the arguments are plain numbers.
        unsafe { (self.xlib.XMoveResizeWindow)(self.raw, window, area.x, area.y, width, height) };
    }

    pub fn monitor(&self) -> Monitor {
        Monitor { area: self.first_monitor(), dpi: self.dpi().unwrap_or(ORDINARY_DPI) }
    }

    /// The primary monitor, within a screen that may span several.
    pub fn first_monitor(&self) -> Rect {
        // SAFETY: Xinerama's list is read only if it has an entry, and is freed once.
        unsafe {
            let screen = (self.xlib.XDefaultScreen)(self.raw);
            let mut area = Rect::sized(
                (self.xlib.XDisplayWidth)(self.raw, screen),
                (self.xlib.XDisplayHeight)(self.raw, screen),
            );
            if let Ok(library) = xinerama::Xlib::open() {
                let mut count = 0;
                let list = (library.XineramaQueryScreens)(self.raw, &raw mut count);
                if count > 0 && !list.is_null() {
                    let xinerama::XineramaScreenInfo { x_org, y_org, width, height, .. } = *list;
                    area = Rect::new(x_org.into(), y_org.into(), width.into(), height.into());
                    (self.xlib.XFree)(list.cast());
                }
            }
            area
        }
    }

    fn dpi(&self) -> Option<u32> {
        // SAFETY: the resources are null, or a C string that the connection owns.
        let resources = unsafe {
            let resources = NonNull::new((self.xlib.XResourceManagerString)(self.raw))?;
            CStr::from_ptr(resources.as_ptr()).to_string_lossy()
        };
        let dpi = resources.lines().find_map(|line| line.strip_prefix("Xft.dpi:"))?;
        Some(dpi.trim().parse::<f32>().ok()? as u32)
    }

    pub fn root(&self) -> xlib::Window {
        // SAFETY: this only reads the connection.
        unsafe { (self.xlib.XDefaultRootWindow)(self.raw) }
    }
}

impl Drop for Display {
    fn drop(&mut self) {
        if self.is_owned {
            // SAFETY: nothing else has this connection.
            unsafe { (self.xlib.XCloseDisplay)(self.raw) };
        }
    }
}
