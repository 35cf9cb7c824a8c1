//! The types that a setting can have, and how each is written in the file.

use crate::audio::Volume;
use crate::formats::settings::Value;
use crate::gfx::Rect;
use crate::text::{Language, Text, t};
use crate::view::{SnakeLook, Theme};

/// Slows every game down.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum SpeedAssist {
    Off = 100,
    ThreeQuarters = 75,
    Half = 50,
}

impl SpeedAssist {
    pub const ALL: [Self; 3] = [Self::Off, Self::ThreeQuarters, Self::Half];

    /// Of the game's own speed.
    pub const fn percent(self) -> u32 {
        self as u32
    }
}

pub fn word(value: &Value) -> Option<&str> {
    if let Value::Word(word) = value { Some(word) } else { None }
}

fn one_of<T: Into<Text>>(values: impl IntoIterator<Item = T>) -> Text {
    t!("settings_file.one_of", values = Text::list(values.into_iter().map(Into::into)))
}

/// A type that a setting can have.
pub trait Stored: Sized {
    fn to_value(&self) -> Value;
    fn from_value(value: &Value) -> Option<Self>;
    /// What may be written, to follow "must be".
    fn expected() -> Text;
}

impl Stored for bool {
    fn to_value(&self) -> Value {
        Value::Switch(*self)
    }

    fn from_value(value: &Value) -> Option<Self> {
        if let Value::Switch(is_on) = value {
            return Some(*is_on);
        }
        match word(value)? {
            "true" | "on" | "yes" => Some(true),
            "false" | "off" | "no" => Some(false),
            _ => None,
        }
    }

    fn expected() -> Text {
        t!("settings_file.switch")
    }
}

impl Stored for &'static Theme {
    fn to_value(&self) -> Value {
        Value::Word(self.name.into())
    }

    fn from_value(value: &Value) -> Option<Self> {
        Theme::ALL.into_iter().find(|theme| Some(theme.name) == word(value))
    }

    fn expected() -> Text {
        one_of(Theme::ALL.map(|theme| theme.name))
    }
}

impl Stored for SnakeLook {
    fn to_value(&self) -> Value {
        Value::Word(self.name().into())
    }

    fn from_value(value: &Value) -> Option<Self> {
        Self::ALL.into_iter().find(|look| Some(look.name()) == word(value))
    }

    fn expected() -> Text {
        one_of(Self::ALL.map(Self::name))
    }
}

const SYSTEM: &str = "system";

impl Stored for Option<Language> {
    fn to_value(&self) -> Value {
        Value::Word(self.map_or(SYSTEM, Language::code).into())
    }

    fn from_value(value: &Value) -> Option<Self> {
        match word(value)? {
            SYSTEM => Some(None),
            code => Language::from_code(code).map(Some),
        }
    }

    fn expected() -> Text {
        one_of([SYSTEM].into_iter().chain(Language::codes()))
    }
}

const AUTOMATIC: &str = "auto";
const LARGEST_SIDE: i32 = 16_384;

impl Stored for Option<Rect> {
    fn to_value(&self) -> Value {
        Value::Word(self.map_or(AUTOMATIC.into(), |size| format!("{}x{}", size.width, size.height)))
    }

    fn from_value(value: &Value) -> Option<Self> {
        let side =
            |text: &str| text.trim().parse().ok().filter(|side| (1..=LARGEST_SIDE).contains(side));
        match word(value)? {
            AUTOMATIC => Some(None),
            size => {
                let (width, height) = size.split_once('x')?;
                Some(Some(Rect::sized(side(width)?, side(height)?)))
            }
        }
    }

    fn expected() -> Text {
        t!("settings_file.size", largest = LARGEST_SIDE)
    }
}

fn percent(value: &Value) -> Option<u8> {
    match value {
        Value::Number(number) => u8::try_from(*number).ok(),
        _ => word(value)?.trim_end_matches('%').parse().ok(),
    }
}

impl Stored for Volume {
    fn to_value(&self) -> Value {
        Value::Number(self.0.into())
    }

    fn from_value(value: &Value) -> Option<Self> {
        match bool::from_value(value) {
            Some(true) => Some(Self::SOFT),
            Some(false) => Some(Self::OFF),
            None => percent(value).filter(|&percent| percent <= Self::FULL.0).map(Self),
        }
    }

    fn expected() -> Text {
        t!("settings_file.volume")
    }
}

impl Stored for SpeedAssist {
    fn to_value(&self) -> Value {
        Value::Number(self.percent().into())
    }

    fn from_value(value: &Value) -> Option<Self> {
        let percent = u32::from(percent(value)?);
        Self::ALL.into_iter().find(|assist| assist.percent() == percent)
    }

    fn expected() -> Text {
        one_of(Self::ALL.map(Self::percent))
    }
}
