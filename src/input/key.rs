//! The keys, and their names in scripts and settings.

use std::fmt;
use std::str::FromStr;

use crate::game::Heading;
use crate::text::{Text, t};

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
