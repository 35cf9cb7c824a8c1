//! The player's preferences, and their rows in the settings file.

#[cfg(test)]
mod tests;
mod values;

pub use values::SpeedAssist;
use values::{Stored, word};

use crate::audio::Volume;
use crate::formats::settings::{self as file, Problem, Setting, Value};
use crate::gfx::Rect;
use crate::input::{BINDINGS, Bindings, Key};
use crate::text::{Language, Text, t};
use crate::view::{SnakeLook, Theme};

/// Makes [`Settings`] from rows of `name: type = default`. The name is also the one in the file.
macro_rules! settings {
    ($($(#[$doc:meta])* $name:ident: $kind:ty = $default:expr,)+) => {
        #[derive(Clone, Debug, PartialEq, Eq)]
        pub struct Settings {
            $($(#[$doc])* pub $name: $kind,)+
            pub keys: Bindings,
        }

        impl Default for Settings {
            fn default() -> Self {
                Self { $($name: $default,)+ keys: Bindings::default() }
            }
        }

        const ROWS: &[SettingRow] = &[$(SettingRow {
            name: stringify!($name),
            get: |settings| settings.$name.to_value(),
            set: |settings, value| Stored::from_value(value).map(|value| settings.$name = value),
            expected: <$kind>::expected,
        }),+];
    };
}

settings! {
    theme: &'static Theme = Theme::DEFAULT,
    snake: SnakeLook = SnakeLook::Grass,
    /// `None` follows the system.
    language: Option<Language> = None,
    /// Off silences both the music and the effects, and keeps their volumes.
    sound: bool = true,
    music: Volume = Volume::SOFT,
    effects: Volume = Volume::FULL,
    reduced_motion: bool = false,
    ghost: bool = true,
    fullscreen: bool = false,
    maximised: bool = false,
    /// The size that the player last gave the window, if any.
    window: Option<Rect> = None,
    /// Shrink a large board to fit, instead of following the snake.
    whole_board: bool = false,
    speed_assist: SpeedAssist = SpeedAssist::Off,
}

struct SettingRow {
    name: &'static str,
    get: fn(&Settings) -> Value,
    set: fn(&mut Settings, &Value) -> Option<()>,
    expected: fn() -> Text,
}

impl Settings {
    pub fn heard_music(&self) -> Volume {
        if self.sound { self.music } else { Volume::OFF }
    }

    pub fn heard_effects(&self) -> Volume {
        if self.sound { self.effects } else { Volume::OFF }
    }

    pub fn set_volumes(&mut self, music: Volume, effects: Volume) {
        self.sound = music != Volume::OFF || effects != Volume::OFF;
        // With both off the last volumes are kept, for the mute key to bring back.
        if self.sound {
            self.music = music;
            self.effects = effects;
        }
    }

    /// All that can be understood of a file, over the defaults, and the first thing that cannot.
    pub fn from_file(text: &str) -> (Self, Result<(), Problem>) {
        let mut settings = Self::default();
        let result = file::read(text, |name, value| settings.set(name, value));
        (settings, result)
    }

    pub fn to_file(&self) -> String {
        file::render(&self.entries())
    }

    /// `text` with what has changed since `old`. Comments stay, and so do edits made meanwhile.
    pub fn update_file(&self, old: &Self, text: &str) -> Result<String, Problem> {
        if let (_, Err(problem)) = Self::from_file(text) {
            return Err(problem);
        }
        let unchanged = old.entries();
        let mut changes = self.entries();
        changes.retain(|entry| !unchanged.contains(entry));
        file::edit(text, &changes)
    }

    fn entries(&self) -> Vec<Setting> {
        let rows = ROWS.iter().map(|row| Setting {
            name: row.name,
            value: (row.get)(self),
            is_binding: false,
        });
        let bindings = BINDINGS.iter().enumerate().map(|(index, binding)| {
            let names = self.keys.keys(index).iter().map(|key| Value::Word(key.to_string()));
            Setting { name: binding.id, value: Value::List(names.collect()), is_binding: true }
        });
        rows.chain(bindings).collect()
    }

    fn set(&mut self, name: &str, value: &Value) -> Result<(), Text> {
        if let Some(row) = ROWS.iter().find(|row| row.name == name) {
            let refusal = || t!("settings_file.must_be", name = name, values = (row.expected)());
            return (row.set)(self, value).ok_or_else(refusal);
        }
        let binding = BINDINGS.iter().position(|binding| binding.id == name);
        let binding = binding.ok_or_else(|| t!("settings_file.unknown", name = name))?;
        let names =
            if let Value::List(names) = value { names } else { std::slice::from_ref(value) };
        // This takes the keys from any action that has them by default.
        self.keys.assign(binding, names.iter().map(key).collect::<Result<_, _>>()?);
        Ok(())
    }
}

fn key(value: &Value) -> Result<Key, Text> {
    let name = word(value).ok_or(t!("settings_file.key_unquoted"))?;
    match name.parse() {
        Ok(key) if Bindings::is_reserved(key) => {
            Err(t!("settings_file.key_reserved", key = key.to_string()))
        }
        Ok(key) => Ok(key),
        Err(_) => Err(t!("settings_file.key_unknown", key = name)),
    }
}
