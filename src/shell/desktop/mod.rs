//! The real window. This is the only file that names minifb.

mod keyboard;
#[cfg(target_os = "linux")]
mod x11;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use keyboard::{Keyboard, RawKey};
use minifb::{InputCallback, MouseButton, MouseMode, ScaleMode, WindowOptions};

use super::failure::Failure;
use crate::app::{App, Button, FRAME, Input, Key, POLL_INTERVAL};
use crate::gfx::{Canvas, Point, Rect};

/// Not every platform says when the window was uncovered, so a still picture is shown again.
const REFRESH: Duration = Duration::from_millis(750);
/// Where events cannot wake the loop, buttons are sampled this often so that no click is missed.
const POINTER_POLL: Duration = Duration::from_millis(5);
/// A new window is moved into place under a pointer that is lying still, which must not choose
/// a menu entry.
const SETTLING: Duration = Duration::from_millis(400);
/// A window manager can make the window any size; the canvas has to stop somewhere.
const LARGEST_SIDE: usize = 16_384;

pub fn run(app: &mut App) -> Result<(), Failure> {
    let mut window = Window::open(app.window())?;
    let mut canvas = Canvas::new(app.window());
    let (mut updated, mut presented) = (Instant::now(), Instant::now());
    let mut next_frame = updated;
    while app.is_open() && window.is_open() {
        let inputs = window.take_inputs();
        let now = Instant::now();
        let is_due = now >= next_frame;
        // A key is answered at once, but a moving pointer can wait for the frame.
        if is_due || inputs.iter().any(|input| !matches!(input, Input::Move(_))) {
            // Time in which nothing moved is not owed to a game that one of these keys starts.
            if !app.is_animated() {
                app.update(now - std::mem::replace(&mut updated, now));
            }
            inputs.into_iter().for_each(|input| app.input(input));
            app.update(now - std::mem::replace(&mut updated, now));
            let changed = app.needs_paint();
            if changed {
                app.paint(&mut canvas);
            }
            if changed || window.is_stale || now - presented > REFRESH {
                window.present(&canvas)?;
                presented = now;
            }
            let pause = if changed || app.is_animated() { FRAME } else { POLL_INTERVAL };
            // Keep to the beat while there is one, but never hurry to make up lost frames.
            next_frame =
                if is_due && now - next_frame < FRAME { next_frame + pause } else { now + pause };
        } else if !inputs.is_empty() || window.is_stale {
            inputs.into_iter().for_each(|input| app.input(input));
            next_frame = next_frame.min(presented + FRAME).max(now);
        }
        window.wait(next_frame.saturating_duration_since(Instant::now()), app.is_drawing());
    }
    Ok(())
}

struct Window {
    #[cfg(target_os = "linux")]
    x11: Option<x11::Connection>,
    window: minifb::Window,
    keyboard: Rc<RefCell<Keyboard>>,
    inputs: Vec<Input>,
    size: Rect,
    focused: bool,
    opened: Instant,
    pointer: Point,
    button: Option<Button>,
    /// Turns of the wheel that do not make a notch yet.
    wheel: f32,
    /// What is on screen may no longer be what was presented.
    is_stale: bool,
    has_icon: bool,
}

impl Window {
    fn open(size: Rect) -> Result<Self, Failure> {
        let options = WindowOptions {
            resize: true,
            scale_mode: ScaleMode::UpperLeft,
            ..WindowOptions::default()
        };
        let mut window =
            minifb::Window::new("Pixel Snake", size.width as usize, size.height as usize, options)
                .map_err(no_window)?;
        // minifb would sleep after reading input, which makes every key a frame old.
        window.set_target_fps(0);
        let keyboard = Rc::<RefCell<Keyboard>>::default();
        window.set_input_callback(Box::new(Listener(Rc::clone(&keyboard))));
        Ok(Self {
            #[cfg(target_os = "linux")]
            x11: x11::Connection::of(&window),
            window,
            keyboard,
            inputs: Vec::new(),
            size,
            focused: false,
            opened: Instant::now(),
            pointer: Point::default(),
            button: None,
            wheel: 0.0,
            is_stale: true,
            has_icon: false,
        })
    }

    fn is_open(&self) -> bool {
        self.window.is_open() && !self.keyboard.borrow().wants_to_close
    }

    fn take_inputs(&mut self) -> Vec<Input> {
        std::mem::take(&mut self.inputs)
    }

    fn present(&mut self, canvas: &Canvas) -> Result<(), Failure> {
        let Rect { width, height, .. } = canvas.bounds();
        let shown =
            self.window.update_with_buffer(canvas.pixels(), width as usize, height as usize);
        shown.map_err(|error| {
            Failure::new(format_args!("cannot draw in the window ({error}); start the game again"))
        })?;
        self.is_stale = false;
        self.gather();
        if !std::mem::replace(&mut self.has_icon, true) {
            self.set_icon();
        }
        Ok(())
    }

    /// Returns after `timeout` at the latest, and sooner if there is input.
    fn wait(&mut self, timeout: Duration, is_drawing: bool) {
        if !self.inputs.is_empty() {
            return;
        }
        #[cfg(target_os = "linux")]
        if let Some(x11) = &self.x11 {
            if x11.wait(timeout) {
                self.is_stale |= x11.take_exposure();
                self.window.update();
                self.gather();
            }
            return;
        }
        std::thread::sleep(timeout.min(if is_drawing { POINTER_POLL } else { FRAME }));
        self.window.update();
        self.gather();
    }

    /// Collects what the last update found. Each update forgets the wheel, so this follows all.
    fn gather(&mut self) {
        self.inputs.append(&mut self.keyboard.borrow_mut().inputs);

        let (width, height) = self.window.get_size();
        let size =
            Rect::sized(width.clamp(1, LARGEST_SIDE) as i32, height.clamp(1, LARGEST_SIDE) as i32);
        if std::mem::replace(&mut self.size, size) != size {
            self.inputs.push(Input::Resize(size));
        }

        // Focus starts out false and stays so with no window manager, so only a change counts.
        // On macOS minifb reports it wrongly.
        let focused = self.window.is_active();
        if std::mem::replace(&mut self.focused, focused) != focused {
            self.keyboard.borrow_mut().focus_changed();
            self.is_stale = true;
            self.inputs.extend((!cfg!(target_os = "macos")).then_some(if focused {
                Input::Focus
            } else {
                Input::Blur
            }));
        }
        self.gather_pointer();
    }

    fn gather_pointer(&mut self) {
        let Some((x, y)) = self.window.get_mouse_pos(MouseMode::Pass) else { return };
        let point = Point::new(x as i32, y as i32);
        let moved = std::mem::replace(&mut self.pointer, point) != point;
        if moved
            && (self.button.is_some()
                || self.size.contains(point) && self.opened.elapsed() > SETTLING)
        {
            self.inputs.push(Input::Move(point));
        }
        let buttons = [(MouseButton::Left, Button::Left), (MouseButton::Right, Button::Right)];
        let button = buttons
            .into_iter()
            .find(|&(raw, _)| self.window.get_mouse_down(raw))
            .map(|(_, button)| button);
        if std::mem::replace(&mut self.button, button) != button {
            self.inputs.push(button.map_or(Input::Release, |button| Input::Press(point, button)));
        }
        // Platforms disagree on the size of a notch, but none makes it less than one.
        self.wheel -= self.window.get_scroll_wheel().map_or(0.0, |(_, up)| up);
        if self.wheel.abs() >= 0.99 {
            self.inputs.push(Input::Scroll(std::mem::take(&mut self.wheel).signum() as i32));
        }
    }

    /// Only on X11: elsewhere minifb panics, or wants a file.
    fn set_icon(&mut self) {
        #[cfg(target_os = "linux")]
        if self.x11.is_some() {
            const SIDE: i32 = 48;
            let picture = crate::view::icons::application(SIDE);
            let opaque = picture.pixels().iter().map(|&pixel| u64::from(pixel | 0xff00_0000));
            let icon: Vec<u64> = [SIDE as u64; 2].into_iter().chain(opaque).collect();
            self.window.set_icon(minifb::Icon::Buffer(icon.as_ptr(), icon.len() as u32));
        }
    }
}

fn no_window(error: minifb::Error) -> Failure {
    let has_display = std::env::var_os("DISPLAY").is_some_and(|display| !display.is_empty());
    let cause = match cfg!(target_os = "linux") {
        true if !has_display => "there is no display (DISPLAY is not set)".into(),
        true => format!("{error:?}; check DISPLAY, and that libX11 and libXcursor are installed"),
        false => format!("{error:?}"),
    };
    Failure::new(format_args!(
        "cannot open a window: {cause}. Run this on a desktop with X11 or XWayland, or use `snake script` or `snake autoplay`, which need none"
    ))
}

/// Only the callback sees every key, and in order.
struct Listener(Rc<RefCell<Keyboard>>);

impl InputCallback for Listener {
    fn add_char(&mut self, code: u32) {
        char::from_u32(code).inspect(|&character| self.0.borrow_mut().character(character));
    }

    fn set_key_state(&mut self, key: minifb::Key, down: bool) {
        translate(key).inspect(|&raw| self.0.borrow_mut().key(raw, down));
    }
}

fn translate(key: minifb::Key) -> Option<RawKey> {
    use minifb::Key::*;
    let character = |character| Some(RawKey::Key(Key::Char(character)));
    match key {
        LeftShift | RightShift => Some(RawKey::Shift),
        LeftCtrl | RightCtrl => Some(RawKey::Control),
        LeftAlt | RightAlt => Some(RawKey::Alt),
        Backquote => character('`'),
        LeftBracket => character('['),
        RightBracket => character(']'),
        Semicolon => character(';'),
        Slash => character('/'),
        // The rest go by the names that scripts and settings use, except that digits are `Key1`.
        _ => format!("{key:?}").trim_start_matches("Key").parse().ok().map(RawKey::Key),
    }
}
