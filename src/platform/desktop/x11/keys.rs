//! X11's key events as keystrokes.

use x11_dl::xlib::{self, XKeyEvent};
use xkeysym::{Keysym, key};

use super::display::Display;
use super::places::Places;
use crate::game::Heading;
use crate::input::{Key, Keystroke};
use crate::platform::desktop::layout;

/// Stands for a key that has no place on a US keyboard.
const NO_SCAN_CODE: u32 = 0;
/// The part of an event's state that says which of several layouts is active.
const LAYOUT_MASK: u32 = 0x6000;

/// The keys that are down. X11 repeats a press without saying that it is a repeat.
#[derive(Default)]
pub struct X11Keyboard {
    held: Vec<u32>,
    /// Asked for at the first key.
    places: Option<Places>,
}

impl X11Keyboard {
    pub fn press(&mut self, display: &Display, event: &XKeyEvent) -> Option<Keystroke> {
        // An input method delivers its text as a key with no code.
        if event.keycode == 0 {
            return None;
        }
        let repeats = self.held.contains(&event.keycode);
        if !repeats {
            self.held.push(event.keycode);
        }
        let symbol = |key_code, shifted| {
            let level = if shifted { xlib::ShiftMask } else { 0 };
            symbol(display, key_code, (event.state & LAYOUT_MASK) | level)
        };
        let holds = |modifier| event.state & modifier != 0;
        let shift = holds(xlib::ShiftMask);
        let places = self.places.get_or_insert_with(|| Places::ask(display));
        let pressed = places.scan_code(event.keycode).unwrap_or(NO_SCAN_CODE);
        let stroke = match named_key(symbol(event.keycode, false)) {
            Some(key) => Keystroke { shift, ..key.into() },
            None => layout::keystroke(pressed, shift, |scan_code, shifted| {
                let key_code = if scan_code == pressed {
                    event.keycode
                } else {
                    places.key_code(scan_code)?
                };
                symbol(key_code, shifted).key_char()
            })?,
        };
        let control = holds(xlib::ControlMask);
        let alt = holds(xlib::Mod1Mask);
        Some(Keystroke { control, alt, repeats, ..stroke })
    }

    pub fn release(&mut self, event: &XKeyEvent) {
        self.held.retain(|&held| held != event.keycode);
    }

    /// Another keyboard may have other codes.
    pub fn forget_places(&mut self) {
        self.places = None;
    }

    /// A key that is let go in another window is never reported.
    pub fn release_all(&mut self) {
        self.held.clear();
    }
}

/// What a key types by itself, with no input method.
pub fn text(display: &Display, event: &XKeyEvent) -> String {
    let is_a_command = event.state & (xlib::ControlMask | xlib::Mod1Mask) != 0;
    match symbol(display, event.keycode, event.state).key_char() {
        Some(typed) if !is_a_command => typed.into(),
        _ => String::new(),
    }
}

fn symbol(display: &Display, key_code: u32, state: u32) -> Keysym {
    let (mut used, mut symbol) = (0, 0);
    // SAFETY: the display is open, and Xlib only writes the two results.
    unsafe {
        let look_up = display.xlib.XkbLookupKeySym;
        look_up(display.raw, key_code as u8, state, &raw mut used, &raw mut symbol);
    }
    Keysym::new(symbol as u32)
}

/// The keys that do not depend on the layout. The keypad is digits whatever Num Lock says.
fn named_key(symbol: Keysym) -> Option<Key> {
    Some(match symbol.raw() {
        key::Up => Key::Arrow(Heading::Up),
        key::Down => Key::Arrow(Heading::Down),
        key::Left => Key::Arrow(Heading::Left),
        key::Right => Key::Arrow(Heading::Right),
        key::Return | key::KP_Enter => Key::Enter,
        key::Escape => Key::Escape,
        key::space => Key::Space,
        key::Tab => Key::Tab,
        key::BackSpace => Key::Backspace,
        key::Delete => Key::Delete,
        key::Home => Key::Home,
        key::End => Key::End,
        key::Page_Up => Key::PageUp,
        key::Page_Down => Key::PageDown,
        key::KP_Insert => Key::NumPad(0),
        key::KP_End => Key::NumPad(1),
        key::KP_Down => Key::NumPad(2),
        key::KP_Page_Down => Key::NumPad(3),
        key::KP_Left => Key::NumPad(4),
        key::KP_Begin => Key::NumPad(5),
        key::KP_Right => Key::NumPad(6),
        key::KP_Home => Key::NumPad(7),
        key::KP_Up => Key::NumPad(8),
        key::KP_Page_Up => Key::NumPad(9),
        digit @ key::KP_0..=key::KP_9 => Key::NumPad((digit - key::KP_0) as u8),
        function @ key::F1..=key::F12 => Key::Function((function - key::F1 + 1) as u8),
        _ => return None,
    })
}
