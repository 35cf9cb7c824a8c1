//! The window on X11. minifb opens it, and from then on its events are read here: minifb drops
//! key codes, brief clicks and the reason for a change of focus, and can neither sleep until an
//! event nor present part of a frame.

mod display;
mod keys;
mod text;

pub use text::hide_input_method;

use std::ffi::{c_long, c_ulong};
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixDatagram;
use std::sync::Arc;
use std::time::Duration;

use display::Display;
use keys::X11Keyboard;
use raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle};
use text::InputMethod;
use x11_dl::xlib::{self, XEvent};

use super::window::{ChooseSize, Waker, Window, canvas_size, open_minifb};
use crate::gfx::{Frames, Point, Rect};
use crate::input::{Button, Input};
use crate::text::Text;

const EVENTS: c_long = xlib::StructureNotifyMask
    | xlib::ExposureMask
    | xlib::VisibilityChangeMask
    | xlib::FocusChangeMask
    | xlib::KeyPressMask
    | xlib::KeyReleaseMask
    | xlib::ButtonPressMask
    | xlib::ButtonReleaseMask
    | xlib::PointerMotionMask;

pub fn open(choose_size: ChooseSize) -> Result<Box<dyn Window>, Text> {
    // Kept until the window is there, since a server may reset when its last client leaves.
    let survey = Display::connect();
    let size = choose_size(survey.as_ref().map(|survey| survey.monitor()));
    let window = open_minifb(size)?;
    let handles = (window.display_handle(), window.window_handle());
    if let (Ok(display), Ok(handle)) = handles
        && let RawDisplayHandle::Xlib(display) = display.as_raw()
        && let RawWindowHandle::Xlib(handle) = handle.as_raw()
        // SAFETY: the window owns this connection, and is dropped after all that borrows it.
        && let Some(display) = display.display.and_then(|raw| unsafe { Display::borrow(raw) })
    {
        return Ok(Box::new(X11Window::new(window, display, handle.window, size)));
    }
    #[cfg(feature = "wayland")]
    return Ok(Box::new(super::polled::PolledWindow::new(window, size)));
    #[cfg(not(feature = "wayland"))]
    Err(Text::verbatim("cannot use the window; check that libX11 is installed"))
}

struct X11Window {
    /// There only while text is being typed.
    input_method: Option<InputMethod>,
    is_typing: bool,
    display: Display,
    id: xlib::Window,
    /// Owns the connection, so it comes after the fields that use it.
    window: minifb::Window,
    keyboard: X11Keyboard,
    size: Rect,
    /// The size to go back to, where no window manager remembers it.
    windowed: Rect,
    is_open: bool,
    has_icon: bool,
    has_focus: bool,
    /// What a [`Waker`] writes to.
    wake_socket: Option<UnixDatagram>,
}

impl X11Window {
    fn new(window: minifb::Window, display: Display, id: xlib::Window, size: Rect) -> Self {
        let name = c"pixel-snake".as_ptr().cast_mut();
        let mut class = xlib::XClassHint { res_name: name, res_class: name };
        // SAFETY: the display and window are open, and Xlib only reads the class's strings.
        unsafe {
            (display.xlib.XSetClassHint)(display.raw, id, &raw mut class);
            (display.xlib.XSelectInput)(display.raw, id, EVENTS);
            (display.xlib.XFlush)(display.raw);
        }
        text::use_the_locale();
        Self {
            input_method: None,
            is_typing: false,
            display,
            id,
            window,
            keyboard: X11Keyboard::default(),
            size,
            windowed: size,
            is_open: true,
            has_icon: false,
            has_focus: true,
            wake_socket: None,
        }
    }

    fn handle(&mut self, mut event: XEvent, shown: &Frames, inputs: &mut Vec<Input>) {
        if self.input_method.as_ref().is_some_and(|method| method.takes(&mut event)) {
            if event.get_type() == xlib::KeyRelease {
                self.keyboard.release(event.as_ref());
            }
            return;
        }
        match event.get_type() {
            xlib::KeyPress => {
                let event = xlib::XKeyEvent::from(event);
                inputs.extend(self.keyboard.press(&self.display, &event).map(Input::Keystroke));
                let text = self.input_method.as_ref().and_then(|method| method.text(event));
                let text = text.unwrap_or_else(|| keys::text(&self.display, &event));
                inputs.extend(text.chars().filter(|typed| !typed.is_control()).map(Input::Text));
            }
            xlib::KeyRelease => self.keyboard.release(event.as_ref()),
            xlib::MappingNotify => {
                // SAFETY: the event is of this type.
                unsafe { (self.display.xlib.XRefreshKeyboardMapping)(event.as_mut()) };
            }
            xlib::ButtonPress | xlib::ButtonRelease => inputs.extend(button(event.as_ref())),
            xlib::MotionNotify => {
                let xlib::XMotionEvent { x, y, .. } = event.into();
                inputs.push(Input::Move(Point::new(x, y)));
            }
            xlib::FocusIn | xlib::FocusOut => {
                self.keyboard.release_all();
                if let Some(change) = focus(event.as_ref()) {
                    self.has_focus = change == Input::Focus;
                    inputs.push(change);
                }
            }
            // A screen locker covers the window and grabs the keys, but never takes the focus.
            xlib::VisibilityNotify => {
                let xlib::XVisibilityEvent { state, .. } = event.into();
                if state == xlib::VisibilityFullyObscured {
                    inputs.push(Input::Blur);
                } else if self.has_focus {
                    inputs.push(Input::Focus);
                }
            }
            xlib::ConfigureNotify => {
                let xlib::XConfigureEvent { width, height, .. } = event.into();
                let size = canvas_size(width, height);
                if size != self.size {
                    self.size = size;
                    inputs.push(Input::Resize(size));
                }
            }
            xlib::Expose => {
                let xlib::XExposeEvent { x, y, width, height, .. } = event.into();
                self.display.put(self.id, shown, &[Rect::new(x, y, width, height)]);
            }
            xlib::ClientMessage => {
                let xlib::XClientMessageEvent { message_type, data, .. } = event.into();
                let asks_to_close = message_type == self.display.atom(c"WM_PROTOCOLS")
                    && data.get_long(0) as xlib::Atom == self.display.atom(c"WM_DELETE_WINDOW");
                if asks_to_close {
                    self.is_open = false;
                }
            }
            xlib::DestroyNotify => self.is_open = false,
            _ => {}
        }
    }

    fn set_icon(&mut self) {
        const SIDE: i32 = 48;
        let picture = crate::view::icons::application(SIDE);
        let opaque = picture.pixels().iter().map(|&pixel| c_ulong::from(pixel | 0xff00_0000));
        // An icon is its width and height, and then its pixels.
        let icon: Vec<c_ulong> = [SIDE as c_ulong; 2].into_iter().chain(opaque).collect();
        self.window.set_icon(minifb::Icon::Buffer(icon.as_ptr().cast(), icon.len() as u32));
    }
}

impl Window for X11Window {
    fn is_open(&self) -> bool {
        self.is_open
    }

    fn wait(&mut self, timeout: Duration, shown: &Frames) -> Vec<Input> {
        let mut inputs = Vec::new();
        if self.display.wait(timeout, self.wake_socket.as_ref().map(AsRawFd::as_raw_fd)) {
            if let Some(socket) = &self.wake_socket {
                while socket.recv(&mut [0]).is_ok() {}
            }
            while let Some(event) = self.display.next_event() {
                self.handle(event, shown, &mut inputs);
            }
        }
        inputs
    }

    fn waker(&mut self) -> Waker {
        let pair = UnixDatagram::pair().and_then(|(ours, theirs)| {
            ours.set_nonblocking(true)?;
            theirs.set_nonblocking(true)?;
            Ok((ours, theirs))
        });
        // Without it, a pad is still heard at the next frame.
        let Ok((ours, theirs)) = pair else { return Arc::new(|| {}) };
        self.wake_socket = Some(ours);
        Arc::new(move || _ = theirs.send(&[0]))
    }

    fn present(&mut self, frames: &Frames) -> Result<(), Text> {
        self.display.put(self.id, frames, frames.damage());
        // The icon is drawn after the first frame, so that it does not delay that.
        if !self.has_icon {
            self.has_icon = true;
            self.set_icon();
        }
        Ok(())
    }

    fn set_fullscreen(&mut self, fullscreen: bool) {
        if self.display.has_window_manager() {
            self.display.ask_for_fullscreen(self.id, fullscreen);
        } else if fullscreen {
            self.windowed = self.size;
            self.display.place(self.id, self.display.first_monitor());
        } else {
            let Rect { width, height, .. } = self.windowed;
            self.display.place(self.id, self.display.first_monitor().centred(width, height));
        }
    }

    fn is_fullscreen(&self) -> bool {
        let fullscreen = self.display.atom(c"_NET_WM_STATE_FULLSCREEN");
        self.display.property(self.id, c"_NET_WM_STATE").contains(&fullscreen)
    }

    fn set_typing(&mut self, typing: bool) {
        if typing != self.is_typing {
            self.is_typing = typing;
            self.input_method =
                if typing { InputMethod::open(&self.display, self.id) } else { None };
        }
    }
}

fn button(event: &xlib::XButtonEvent) -> Option<Input> {
    let point = Point::new(event.x, event.y);
    match (event.type_, event.button) {
        (xlib::ButtonPress, xlib::Button1) => Some(Input::Press(point, Button::Left)),
        (xlib::ButtonPress, xlib::Button3) => Some(Input::Press(point, Button::Right)),
        (xlib::ButtonPress, xlib::Button4) => Some(Input::Scroll(-1)),
        (xlib::ButtonPress, xlib::Button5) => Some(Input::Scroll(1)),
        (_, xlib::Button1 | xlib::Button3) => Some(Input::Release),
        _ => None,
    }
}

/// A hotkey that the desktop grabs, such as volume, only borrows the keyboard.
fn focus(event: &xlib::XFocusChangeEvent) -> Option<Input> {
    match event.mode {
        xlib::NotifyGrab | xlib::NotifyUngrab => None,
        _ if event.type_ == xlib::FocusIn => Some(Input::Focus),
        _ => Some(Input::Blur),
    }
}
