//! One row of the table of options.

use super::Config;
use super::values::Values;
use crate::game::Mode;
use crate::text::Text;

/// What an option bears on.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum Scope {
    /// The board that a mode makes when there is no level.
    Board,
    /// How a game goes, and so which scores it is compared with.
    Rules,
    /// How games add up to a match.
    Match,
    Look,
    /// How a picture becomes a map.
    Reading,
}

pub struct Row {
    /// The flag's name, and the key in files.
    pub id: &'static str,
    pub scope: Scope,
    pub label: Text,
    pub help: Text,
    /// The flag alone means `on`.
    pub is_bare_flag: bool,
    has_dial: bool,
    is_offered: fn(&Config) -> bool,
    summary: fn(Text, &Config) -> Text,
    field: Box<dyn Field>,
}

impl Row {
    pub(super) fn new<T: Copy + PartialEq + 'static>(
        id: &'static str,
        scope: Scope,
        label: Text,
        help: Text,
        place: fn(&mut Config) -> &mut T,
        values: impl Values<T>,
    ) -> Self {
        let field = Box::new(TypedField { place, values });
        let (is_offered, summary) = (|_: &Config| true, |value, _: &Config| value);
        Self {
            id,
            scope,
            label,
            help,
            is_bare_flag: false,
            has_dial: true,
            is_offered,
            summary,
            field,
        }
    }

    pub(super) fn offered(self, is_offered: fn(&Config) -> bool) -> Self {
        Self { is_offered, ..self }
    }

    pub(super) fn summed_up(self, summary: fn(Text, &Config) -> Text) -> Self {
        Self { summary, ..self }
    }

    pub(super) fn without_dial(self) -> Self {
        Self { has_dial: false, ..self }
    }

    pub(super) fn bare_flag(self) -> Self {
        Self { is_bare_flag: true, ..self }
    }

    /// Whether a menu should show it, given the other options.
    pub fn is_offered(&self, config: &Config) -> bool {
        (self.is_offered)(config)
    }

    /// Whether its values can be run through one by one.
    pub fn has_dial(&self) -> bool {
        self.has_dial
    }

    /// Whether it is one of those that a mode sets.
    pub fn differs_by_mode(&self) -> bool {
        let [first, others @ ..] =
            Mode::ALL.map(|mode| self.word(&Config { mode: Mode::default(), ..Config::of(mode) }));
        others.iter().any(|other| *other != first)
    }

    /// Its value as a flag or a file gives it.
    pub fn word(&self, config: &Config) -> String {
        self.field.word(*config)
    }

    /// Its value as a menu shows it.
    pub fn text(&self, config: &Config) -> Text {
        self.field.text(*config)
    }

    pub fn placeholder(&self) -> String {
        self.field.placeholder()
    }

    /// Every value, where they are few.
    pub fn words(&self) -> Vec<&'static str> {
        self.field.words()
    }

    /// The proper word for a value, or what to give instead.
    pub fn check(&self, value: &str) -> Result<String, Text> {
        let mut config = Config::of(Mode::default());
        self.field.set(&value.trim().to_lowercase(), &mut config)?;
        Ok(self.word(&config))
    }

    /// `word` has been checked.
    pub(super) fn apply(&self, word: &str, config: &mut Config) {
        _ = self.field.set(word, config);
    }

    pub(super) fn turned(&self, config: &Config, usual: &Config, step: i32) -> String {
        self.field.turned(*config, *usual, step)
    }

    pub(super) fn summary(&self, config: &Config) -> Option<Text> {
        let matters = matches!(self.scope, Scope::Board | Scope::Rules) && self.is_offered(config);
        matters.then(|| (self.summary)(self.text(config), config))
    }
}

/// An option's place in a [`Config`], whatever its type.
trait Field: Send + Sync {
    fn set(&self, word: &str, config: &mut Config) -> Result<(), Text>;
    fn word(&self, config: Config) -> String;
    fn text(&self, config: Config) -> Text;
    fn turned(&self, config: Config, usual: Config, step: i32) -> String;
    fn placeholder(&self) -> String;
    fn words(&self) -> Vec<&'static str>;
}

struct TypedField<T, V> {
    place: fn(&mut Config) -> &mut T,
    values: V,
}

impl<T: Copy + PartialEq, V: Values<T>> Field for TypedField<T, V> {
    fn set(&self, word: &str, config: &mut Config) -> Result<(), Text> {
        self.values.parse(word).map(|value| *(self.place)(config) = value)
    }

    fn word(&self, mut config: Config) -> String {
        self.values.word(*(self.place)(&mut config))
    }

    fn text(&self, mut config: Config) -> Text {
        self.values.text(*(self.place)(&mut config))
    }

    fn turned(&self, mut config: Config, mut usual: Config, step: i32) -> String {
        let current = *(self.place)(&mut config);
        let stops = self.values.stops(&[current, *(self.place)(&mut usual)]);
        let at = stops.iter().position(|&stop| stop == current).unwrap_or(0) as i32;
        self.values.word(stops[(at + step).rem_euclid(stops.len() as i32) as usize])
    }

    fn placeholder(&self) -> String {
        self.values.placeholder()
    }

    fn words(&self) -> Vec<&'static str> {
        self.values.words()
    }
}
