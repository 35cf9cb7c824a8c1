//! Typing through an input method: the player's own if it runs, or else Xlib's, which composes
//! dead keys.

use std::cell::Cell;
use std::ffi::{CStr, CString, c_void};
use std::os::unix::ffi::OsStringExt;
use std::ptr;
use std::rc::Rc;

use x11_dl::xlib::{self, XEvent, XKeyEvent, Xlib};

use super::display::Display;
use crate::gfx::Rect;

/// Where the player's `XMODIFIERS` is kept while it is hidden from minifb.
const CHOSEN_METHOD: &str = "PIXEL_SNAKE_XMODIFIERS";

/// minifb crashes at launch if `XMODIFIERS` names an input method that is not running, so the name
/// is put aside until there is text to type.
pub fn hide_input_method() {
    // SAFETY: `prepare_process` comes before any other thread, so none is reading the environment.
    unsafe {
        if let Some(method) = std::env::var_os("XMODIFIERS") {
            std::env::set_var(CHOSEN_METHOD, method);
        }
        std::env::set_var("XMODIFIERS", "@im=none");
    }
}

/// Xlib picks its table of dead keys by the C library's locale, which starts out as ASCII.
pub fn use_the_locale() {
    // SAFETY: the threads that call into C, for sound and for Xlib, have not started.
    unsafe {
        libc::setlocale(libc::LC_CTYPE, c"".as_ptr());
        if CStr::from_ptr(libc::nl_langinfo(libc::CODESET)) != c"UTF-8" {
            libc::setlocale(libc::LC_CTYPE, c"C.UTF-8".as_ptr());
        }
    }
}

/// Must be dropped before its display closes.
pub struct InputMethod {
    xlib: Rc<Xlib>,
    method: xlib::XIM,
    context: xlib::XIC,
    /// Set when the method's program has quit, upon which Xlib frees both handles.
    has_quit: Rc<Cell<bool>>,
}

impl InputMethod {
    pub fn open(display: &Display, window: xlib::Window) -> Option<Self> {
        let chosen = std::env::var_os(CHOSEN_METHOD).map(OsStringExt::into_vec);
        chosen
            .and_then(|name| Self::named(&CString::new(name).ok()?, display, window))
            .or_else(|| Self::named(c"@im=none", display, window))
    }

    fn named(name: &CStr, display: &Display, window: xlib::Window) -> Option<Self> {
        unsafe extern "C" fn on_quit(_: xlib::XIM, has_quit: xlib::XPointer, _: xlib::XPointer) {
            // SAFETY: this is the cell given below, which outlives the method.
            unsafe { (*has_quit.cast::<Cell<bool>>()).set(true) };
        }
        let xlib = Rc::clone(&display.xlib);
        let has_quit = Rc::new(Cell::new(false));
        let end = ptr::null_mut::<c_void>();
        // SAFETY: each list is of names and values of the types that Xlib documents, and ends in
        // null. Xlib copies the callback.
        unsafe {
            (xlib.XSetLocaleModifiers)(name.as_ptr());
            let method = (xlib.XOpenIM)(display.raw, end.cast(), end.cast(), end.cast());
            if method.is_null() {
                return None;
            }
            let client_data = Rc::as_ptr(&has_quit).cast_mut().cast();
            let callback = xlib::XIMCallback { client_data, callback: Some(on_quit) };
            (xlib.XSetIMValues)(
                method,
                xlib::XNDestroyCallback_0.as_ptr(),
                &raw const callback,
                end,
            );
            let context = (xlib.XCreateIC)(
                method,
                xlib::XNInputStyle_0.as_ptr(),
                libc::c_ulong::from((xlib::XIMPreeditNothing | xlib::XIMStatusNothing) as u16),
                xlib::XNClientWindow_0.as_ptr(),
                window,
                xlib::XNFocusWindow_0.as_ptr(),
                window,
                end,
            );
            if context.is_null() {
                (xlib.XCloseIM)(method);
                return None;
            }
            (xlib.XSetICFocus)(context);
            Some(Self { xlib, method, context, has_quit })
        }
    }

    /// Has the method list its candidates under `caret`.
    pub fn follow(&self, caret: Rect) {
        if self.has_quit.get() {
            return;
        }
        let spot = xlib::XPoint { x: caret.x as i16, y: caret.bottom() as i16 };
        let end = ptr::null_mut::<c_void>();
        // SAFETY: the context lives, both lists end in null, and the inner one is freed once.
        unsafe {
            let name = xlib::XNSpotLocation_0.as_ptr();
            let list = (self.xlib.XVaCreateNestedList)(0, name, &raw const spot, end);
            (self.xlib.XSetICValues)(self.context, xlib::XNPreeditAttributes_0.as_ptr(), list, end);
            (self.xlib.XFree)(list);
        }
    }

    /// Offers the method an event, and says if it has used it up.
    pub fn takes(&self, event: &mut XEvent) -> bool {
        if self.has_quit.get() {
            return false;
        }
        // SAFETY: the event is from an open display, and the context is used only while it lives.
        unsafe {
            match event.get_type() {
                xlib::FocusIn => (self.xlib.XSetICFocus)(self.context),
                xlib::FocusOut => (self.xlib.XUnsetICFocus)(self.context),
                _ => {}
            }
            (self.xlib.XFilterEvent)(event, 0) != 0
        }
    }

    /// What a key press types; `None` once the method has quit.
    pub fn text(&self, mut event: XKeyEvent) -> Option<String> {
        if self.has_quit.get() {
            return None;
        }
        let mut bytes = [0u8; 1024];
        let mut symbol = 0;
        let mut status = 0;
        // SAFETY: the context lives, and Xlib writes no more than the buffer holds.
        let length = unsafe {
            (self.xlib.Xutf8LookupString)(
                self.context,
                &raw mut event,
                bytes.as_mut_ptr().cast(),
                bytes.len() as i32,
                &raw mut symbol,
                &raw mut status,
            )
        };
        Some(String::from_utf8_lossy(bytes.get(..length as usize).unwrap_or_default()).into())
    }
}

impl Drop for InputMethod {
    fn drop(&mut self) {
        if !self.has_quit.get() {
            // SAFETY: both handles live, and are not used again.
            unsafe {
                (self.xlib.XDestroyIC)(self.context);
                (self.xlib.XCloseIM)(self.method);
            }
        }
    }
}
