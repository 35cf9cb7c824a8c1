//! The window through minifb alone, which has to be polled: on macOS and native Wayland.

mod keys;

use std::cell::RefCell;
use std::rc::Rc;
use std::time::{Duration, Instant};

use keys::PolledKeyboard;
use minifb::{InputCallback, MouseButton, MouseMode};

use super::window::{Window, canvas_size};
use crate::gfx::{Frames, Point, Rect};
use crate::input::{Button, Input};
use crate::text::Text;

const IS_MACOS: bool = cfg!(target_os = "macos");
/// Buttons can only be sampled, and this is often enough for a click.
const POLL: Duration = Duration::from_millis(8);
/// minifb does not say when the window was uncovered, so a still picture is shown again.
const REFRESH: Duration = Duration::from_millis(750);
/// A new window is moved into place under a pointer that is lying still, which must not choose
/// a menu entry.
const SETTLING: Duration = Duration::from_millis(400);
/// How far the wheel turns in one notch downwards.
const NOTCH: f32 = if IS_MACOS { -1.0 } else { 10.0 };
/// Fractions that should add up to one may fall just short of it.
const NEARLY_A_NOTCH: f32 = 0.99;

#[cfg(not(any(target_os = "linux", target_os = "macos", windows)))]
pub fn open(choose_size: super::window::ChooseSize) -> Result<Box<dyn Window>, Text> {
    let size = choose_size(None);
    Ok(Box::new(PolledWindow::new(super::window::open_minifb(size, false)?, size)))
}

pub struct PolledWindow {
    window: minifb::Window,
    /// The latest frame, since minifb takes only whole ones.
    pixels: Vec<u32>,
    keyboard: Rc<RefCell<PolledKeyboard>>,
    inputs: Vec<Input>,
    size: Rect,
    is_focused: bool,
    opened: Instant,
    presented: Instant,
    pointer: Point,
    button: Option<Button>,
    /// Turns of the wheel that do not make a notch yet.
    notches: f32,
}

impl PolledWindow {
    pub fn new(mut window: minifb::Window, size: Rect) -> Self {
        let keyboard = Rc::new(RefCell::new(PolledKeyboard::new(IS_MACOS)));
        window.set_input_callback(Box::new(Listener(Rc::clone(&keyboard))));
        Self {
            window,
            pixels: Vec::new(),
            keyboard,
            inputs: Vec::new(),
            size,
            is_focused: false,
            opened: Instant::now(),
            presented: Instant::now(),
            pointer: Point::default(),
            button: None,
            notches: 0.0,
        }
    }

    /// Focus starts out false, and may stay so, so only a change counts.
    pub fn note_focus(&mut self, is_focused: bool) -> Option<Input> {
        if is_focused == self.is_focused {
            return None;
        }
        self.is_focused = is_focused;
        self.keyboard.borrow_mut().release_all();
        Some(if is_focused { Input::Focus } else { Input::Blur })
    }

    /// Collects what the last update found. Each update forgets the wheel, so this follows all.
    fn gather(&mut self) {
        self.inputs.append(&mut self.keyboard.borrow_mut().take_inputs());
        let (width, height) = self.window.get_size();
        let size = canvas_size(width as i32, height as i32);
        if size != self.size {
            self.size = size;
            self.inputs.push(Input::Resize(size));
        }
        // On macOS minifb reports the focus and the pointer wrongly.
        if !IS_MACOS {
            let change = self.note_focus(self.window.is_active());
            self.inputs.extend(change);
            self.gather_pointer();
        }
        self.notches += self.window.get_scroll_wheel().map_or(0.0, |(_, turn)| turn / NOTCH);
        if self.notches.abs() >= NEARLY_A_NOTCH {
            self.inputs.push(Input::Scroll(std::mem::take(&mut self.notches).signum() as i32));
        }
    }

    fn gather_pointer(&mut self) {
        let Some((x, y)) = self.window.get_mouse_pos(MouseMode::Pass) else { return };
        let point = Point::new(x as i32, y as i32);
        let moved = point != self.pointer;
        self.pointer = point;
        let hovers = self.size.contains(point) && self.opened.elapsed() > SETTLING;
        if moved && (hovers || self.button.is_some()) {
            self.inputs.push(Input::Move(point));
        }
        let buttons = [(MouseButton::Left, Button::Left), (MouseButton::Right, Button::Right)];
        let held = buttons.into_iter().find(|&(raw, _)| self.window.get_mouse_down(raw));
        let button = held.map(|(_, button)| button);
        if button != self.button {
            self.button = button;
            self.inputs.push(button.map_or(Input::Release, |button| Input::Press(point, button)));
        }
    }
}

impl Window for PolledWindow {
    fn is_open(&self) -> bool {
        self.window.is_open()
    }

    fn wait(&mut self, timeout: Duration, shown: &Frames) -> Result<Vec<Input>, Text> {
        if self.inputs.is_empty() {
            std::thread::sleep(timeout.min(POLL));
            // Presenting also reads the events.
            let is_refreshed = self.presented.elapsed() >= REFRESH && self.present(shown).is_ok();
            if !is_refreshed {
                self.window.update();
                self.gather();
            }
        }
        Ok(std::mem::take(&mut self.inputs))
    }

    fn present(&mut self, frames: &Frames) -> Result<(), Text> {
        let Rect { width, height, .. } = frames.bounds();
        frames.update(&mut self.pixels);
        let shown = self.window.update_with_buffer(&self.pixels, width as usize, height as usize);
        shown.map_err(|error| {
            Text::verbatim(format_args!(
                "cannot draw in the window ({error}); start the game again"
            ))
        })?;
        self.presented = Instant::now();
        self.gather();
        Ok(())
    }
}

/// Only the callback sees every key, and in order.
struct Listener(Rc<RefCell<PolledKeyboard>>);

impl InputCallback for Listener {
    fn add_char(&mut self, code: u32) {
        if let Some(character) = char::from_u32(code) {
            self.0.borrow_mut().character(character);
        }
    }

    fn set_key_state(&mut self, key: minifb::Key, down: bool) {
        self.0.borrow_mut().key(key, down);
    }
}
