//! The window on X11. minifb opens it, and from then on its events are read here: minifb drops
//! key codes, brief clicks and the reason for a change of focus, and can neither sleep until an
//! event nor present part of a frame.

mod connection_loss;
mod display;
mod focus;
mod keys;
mod manager;
mod places;
mod surface;
mod text;

pub use text::hide_input_method;

use std::ffi::{c_long, c_ulong};
use std::os::fd::AsRawFd;
use std::os::unix::net::UnixDatagram;
use std::sync::Arc;
use std::time::Duration;

use display::Display;
use focus::Focus;
use keys::X11Keyboard;
use raw_window_handle::{HasDisplayHandle, HasWindowHandle, RawDisplayHandle, RawWindowHandle};
use surface::{Depth, Surface};
use text::InputMethod;
use x11_dl::xlib::{self, XEvent};

use super::window::{ChooseSize, Waker, Window, WindowState, canvas_size, open_minifb};
use crate::gfx::{Frames, Point, Rect};
use crate::input::{Button, Input};
use crate::text::Text;

const EVENTS: c_long = xlib::StructureNotifyMask
    | xlib::PropertyChangeMask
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
    let probe = Display::connect();
    let size = choose_size(probe.as_ref().map(|probe| probe.monitor()));
    let depth = probe.as_ref().map_or(Ok(Depth::Screen), Depth::for_screen)?;
    let window = open_minifb(size, depth == Depth::WithAlpha)?;
    let handles = (window.display_handle(), window.window_handle());
    if let (Ok(display), Ok(handle)) = handles
        && let RawDisplayHandle::Xlib(display) = display.as_raw()
        && let RawWindowHandle::Xlib(handle) = handle.as_raw()
        // SAFETY: the window owns this connection, and is dropped after all that borrows it.
        && let Some(display) = display.display.and_then(|raw| unsafe { Display::borrow(raw) })
    {
        return Ok(Box::new(X11Window::new(window, display, handle.window, size, depth)));
    }
    #[cfg(feature = "wayland")]
    return Ok(Box::new(super::polled::PolledWindow::new(window, size)));
    #[cfg(not(feature = "wayland"))]
    Err(Text::verbatim("cannot use the window; check that libX11 is installed"))
}

struct X11Window {
    /// There only while text is being typed.
    input_method: Option<InputMethod>,
    caret: Option<Rect>,
    display: Display,
    surface: Surface,
    id: xlib::Window,
    /// Owns the connection, so it comes after the fields that use it.
    window: minifb::Window,
    keyboard: X11Keyboard,
    size: Rect,
    /// The size to go back to, where no window manager remembers it.
    windowed: Rect,
    is_open: bool,
    has_icon: bool,
    focus: Focus,
    state: WindowState,
    /// What a [`Waker`] writes to.
    wake_socket: Option<UnixDatagram>,
}

impl X11Window {
    fn new(
        window: minifb::Window,
        display: Display,
        id: xlib::Window,
        size: Rect,
        depth: Depth,
    ) -> Self {
        connection_loss::survive(&display);
        // SAFETY: the display and window are open.
        unsafe { (display.xlib.XSelectInput)(display.raw, id, EVENTS) };
        manager::introduce(&display, id);
        text::use_the_locale();
        Self {
            input_method: None,
            caret: None,
            surface: Surface::new(&display, id, depth),
            display,
            id,
            window,
            keyboard: X11Keyboard::default(),
            size,
            windowed: size,
            is_open: true,
            has_icon: false,
            focus: Focus::default(),
            state: WindowState::Normal,
            wake_socket: None,
        }
    }

    fn read_events(&mut self, shown: &Frames, inputs: &mut Vec<Input>) {
        while let Some(event) = self.display.next_event() {
            self.handle(event, shown, inputs);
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
                self.keyboard.forget_places();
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
                inputs.extend(self.focus.change(event.as_ref()));
            }
            xlib::VisibilityNotify => inputs.extend(self.focus.visibility(event.as_ref())),
            xlib::PropertyNotify => {
                let xlib::XPropertyEvent { atom, .. } = event.into();
                if atom == self.display.atom(manager::STATE) {
                    self.state = manager::state(&self.display, self.id);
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
                self.surface.put(&self.display, shown, &[Rect::new(x, y, width, height)]);
            }
            xlib::ClientMessage if manager::asks_to_close(&self.display, event.as_ref()) => {
                self.is_open = false;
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

    fn wait(&mut self, timeout: Duration, shown: &Frames) -> Result<Vec<Input>, Text> {
        let mut inputs = Vec::new();
        if self.display.wait(timeout, self.wake_socket.as_ref().map(AsRawFd::as_raw_fd)) {
            if let Some(socket) = &self.wake_socket {
                while socket.recv(&mut [0]).is_ok() {}
            }
            self.read_events(shown, &mut inputs);
        }
        if self.focus.is_grabbed() && !self.display.is_any_key_down() {
            // The end of a hotkey's grab has arrived by the time that its key is seen to be up.
            self.read_events(shown, &mut inputs);
            if self.focus.is_grabbed() && !self.display.is_any_key_down() {
                inputs.push(self.focus.give_up());
            }
        }
        if connection_loss::has_happened() {
            return Err(Text::verbatim("the X server has gone, so the game was saved and closed"));
        }
        Ok(inputs)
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
        self.surface.put(&self.display, frames, frames.damage());
        // The icon is drawn after the first frame, so that it does not delay that.
        if !self.has_icon {
            self.has_icon = true;
            self.set_icon();
        }
        Ok(())
    }

    fn set_fullscreen(&mut self, fullscreen: bool) {
        if manager::is_running(&self.display) {
            manager::ask_for(&self.display, self.id, manager::FULLSCREEN, fullscreen);
        } else if fullscreen {
            self.windowed = self.size;
            self.display.place(self.id, self.display.first_monitor());
        } else {
            let Rect { width, height, .. } = self.windowed;
            self.display.place(self.id, self.display.first_monitor().centred(width, height));
        }
    }

    fn maximise(&mut self) {
        manager::ask_for(&self.display, self.id, manager::MAXIMISED, true);
    }

    fn state(&self) -> WindowState {
        self.state
    }

    fn set_caret(&mut self, caret: Option<Rect>) {
        if caret == self.caret {
            return;
        }
        if caret.is_none() {
            self.input_method = None;
        } else if self.caret.is_none() {
            self.input_method = InputMethod::open(&self.display, self.id);
        }
        self.caret = caret;
        if let Some(method) = &self.input_method
            && let Some(caret) = caret
        {
            method.follow(caret);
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
