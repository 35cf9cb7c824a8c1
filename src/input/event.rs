//! What the window, or a script, tells the app.

use super::key::Key;
use super::pad::PadEvent;
use crate::gfx::{Point, Rect};
use crate::text::Device;

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Input {
    Keystroke(Keystroke),
    /// A character for a text field. It follows the key that typed it.
    Text(char),
    Press(Point, Button),
    Move(Point),
    Release,
    /// Notches of the wheel; positive is down.
    Scroll(i32),
    /// With the platform's own number for the pad.
    Pad(usize, PadEvent),
    Blur,
    Focus,
    Resize(Rect),
    Touch(Touch),
    /// This is a phone or a tablet, so lay out for a finger even before the first touch.
    TouchScreen,
    /// How many pixels there are in 100 CSS pixels.
    PixelRatio(u16),
}

/// What the newest finger did.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Touch {
    Down(Point),
    Move(Point),
    Up,
    /// The system took the finger for itself, so it is no tap.
    Cancel,
}

impl Input {
    /// The device that this shows to be in use. A pad shows it only by a new press.
    pub fn device(&self) -> Option<Device> {
        match self {
            Self::Keystroke(_) | Self::Press(..) => Some(Device::Keys),
            Self::Touch(Touch::Up) | Self::TouchScreen => Some(Device::Touch),
            _ => None,
        }
    }
}

/// A key going down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub struct Keystroke {
    /// What the key says in the player's layout, or else its place. Commands go by this.
    pub key: Key,
    /// What is in its place on a US keyboard. Steering goes by this.
    pub place: Key,
    pub shift: bool,
    /// Control, or Command on macOS.
    pub control: bool,
    pub alt: bool,
    /// The key is being held.
    pub repeats: bool,
}

impl Keystroke {
    pub fn is_paste(self) -> bool {
        // AltGr comes as Control and Alt, and types a character.
        self.key == Key::Char('V') && self.control && !self.alt && !self.repeats
    }
}

impl From<Key> for Keystroke {
    fn from(key: Key) -> Self {
        Self { key, place: key, shift: false, control: false, alt: false, repeats: false }
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Button {
    Left,
    Right,
}
