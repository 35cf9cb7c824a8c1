//! What the window, or a script, tells the app.

use std::fmt;
use std::str::FromStr;

use super::pad::PadEvent;
use crate::game::Heading;
use crate::gfx::{Point, Rect};
use crate::text::{Device, Text, t};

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

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Key {
    Arrow(Heading),
    Enter,
    Escape,
    Space,
    Tab,
    Backspace,
    Delete,
    Home,
    End,
    PageUp,
    PageDown,
    /// An ASCII capital, digit or punctuation mark.
    Char(char),
    NumPad(u8),
    Function(u8),
}

impl Key {
    /// As hints show it.
    pub fn label(self) -> Text {
        match self {
            Self::Char(character) => character.into(),
            Self::Arrow(heading) => ["▶", "▼", "◀", "▲"][heading as usize].into(),
            Self::Space => t!("keys.space"),
            _ => self.to_string().into(),
        }
    }
}

const NAMES: [(&str, Key); 20] = [
    ("Right", Key::Arrow(Heading::Right)),
    ("Down", Key::Arrow(Heading::Down)),
    ("Left", Key::Arrow(Heading::Left)),
    ("Up", Key::Arrow(Heading::Up)),
    ("Enter", Key::Enter),
    ("Escape", Key::Escape),
    ("Space", Key::Space),
    ("Tab", Key::Tab),
    ("Backspace", Key::Backspace),
    ("Delete", Key::Delete),
    ("Home", Key::Home),
    ("End", Key::End),
    ("PageUp", Key::PageUp),
    ("PageDown", Key::PageDown),
    ("Minus", Key::Char('-')),
    ("Plus", Key::Char('+')),
    ("Comma", Key::Char(',')),
    ("Period", Key::Char('.')),
    ("Backslash", Key::Char('\\')),
    ("Apostrophe", Key::Char('\'')),
];

/// Other names that are read, but never written.
const ALIASES: [(&str, Key); 7] = [
    ("Return", Key::Enter),
    ("NumPadEnter", Key::Enter),
    ("Esc", Key::Escape),
    ("Equal", Key::Char('+')),
    ("=", Key::Char('+')),
    ("NumPadPlus", Key::Char('+')),
    ("NumPadMinus", Key::Char('-')),
];

impl fmt::Display for Key {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        if let Some((name, _)) = NAMES.iter().find(|(_, key)| key == self) {
            return f.write_str(name);
        }
        match self {
            Self::Char(character) => write!(f, "{character}"),
            Self::NumPad(digit) => write!(f, "NumPad{digit}"),
            Self::Function(number) => write!(f, "F{number}"),
            _ => Err(fmt::Error),
        }
    }
}

/// Reads a key's name in any letter case.
impl FromStr for Key {
    type Err = String;

    fn from_str(text: &str) -> Result<Self, String> {
        let name = text.trim().to_ascii_uppercase();
        for (known, key) in NAMES.into_iter().chain(ALIASES) {
            if known.eq_ignore_ascii_case(&name) {
                return Ok(key);
            }
        }
        if let &[byte] = name.as_bytes()
            && (byte.is_ascii_alphanumeric() || b"-+,./;[]`\\'".contains(&byte))
        {
            return Ok(Self::Char(byte.into()));
        }
        let number_after = |prefix| name.strip_prefix(prefix)?.parse::<u8>().ok();
        if let Some(digit @ 0..=9) = number_after("NUMPAD") {
            return Ok(Self::NumPad(digit));
        }
        if let Some(number @ 1..=12) = number_after("F") {
            return Ok(Self::Function(number));
        }
        Err(format!(
            "`{}` is not a key; use a name such as Up, Space, Enter, W or NumPad8",
            text.trim()
        ))
    }
}
