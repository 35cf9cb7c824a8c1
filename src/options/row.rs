//! One row of the table of options.

use super::config::Config;
use super::values::Values;
use crate::game::Mode;
use crate::text::Text;

/// In the order of the table of options, which is the order that menus and labels give them in.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub enum OptionId {
    Mode,
    Size,
    Edges,
    Start,
    Length,
    Speed,
    Foods,
    Twists,
    Stars,
    Goal,
    Lives,
    Players,
    Rivals,
    Strength,
    Wins,
    Theme,
    Scenery,
    Cell,
    Tiles,
    Invert,
}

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
    pub id: OptionId,
    /// The flag's name, and the key in files.
    pub name: &'static str,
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
        id: OptionId,
        name: &'static str,
        scope: Scope,
        label: Text,
        help: Text,
        place: fn(&mut Config) -> &mut T,
        values: impl Values<T>,
    ) -> Self {
        Self {
            id,
            name,
            scope,
            label,
            help,
            is_bare_flag: false,
            has_dial: true,
            is_offered: |_| true,
            summary: |value, _| value,
            field: Box::new(TypedField { place, values }),
        }
    }

    pub(super) fn offered_if(self, is_offered: fn(&Config) -> bool) -> Self {
        Self { is_offered, ..self }
    }

    /// How a label words its value, which it is given as a menu shows it.
    pub(super) fn with_summary(self, summary: fn(Text, &Config) -> Text) -> Self {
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
        let differs = |mode| self.differs(&Config::default(), &Config::of(mode));
        self.id != OptionId::Mode && Mode::ALL.into_iter().any(differs)
    }

    /// Its value as a flag or a file gives it.
    pub fn word(&self, config: &Config) -> String {
        self.field.word(config)
    }

    /// Its value as a menu shows it.
    pub fn text(&self, config: &Config) -> Text {
        self.field.text(config)
    }

    pub fn placeholder(&self) -> String {
        self.field.placeholder()
    }

    /// Every value, where they are few.
    pub fn words(&self) -> Vec<&'static str> {
        self.field.words()
    }

    /// Letter case and spaces round the word do not matter. The error says what to give instead.
    pub fn read(&self, word: &str, config: &mut Config) -> Result<(), Text> {
        self.field.read(&word.trim().to_lowercase(), config)
    }

    pub(super) fn copy(&self, from: &Config, to: &mut Config) {
        self.field.copy(from, to);
    }

    pub(super) fn differs(&self, one: &Config, other: &Config) -> bool {
        let mut changed = *one;
        self.copy(other, &mut changed);
        changed != *one
    }

    /// `config`, with this option `step` stops further on. Its value in `usual` is a stop too.
    pub(super) fn turned(&self, config: &Config, usual: &Config, step: i32) -> Config {
        self.field.turned(config, usual, step)
    }

    pub(super) fn summary(&self, config: &Config) -> Option<Text> {
        let matters = matches!(self.scope, Scope::Board | Scope::Rules) && self.is_offered(config);
        matters.then(|| (self.summary)(self.text(config), config))
    }
}

/// An option's place in a [`Config`], whatever its type.
trait Field: Send + Sync {
    fn read(&self, word: &str, config: &mut Config) -> Result<(), Text>;
    fn copy(&self, from: &Config, to: &mut Config);
    fn word(&self, config: &Config) -> String;
    fn text(&self, config: &Config) -> Text;
    fn turned(&self, config: &Config, usual: &Config, step: i32) -> Config;
    fn placeholder(&self) -> String;
    fn words(&self) -> Vec<&'static str>;
}

struct TypedField<T, V> {
    place: fn(&mut Config) -> &mut T,
    values: V,
}

impl<T: Copy, V> TypedField<T, V> {
    fn get(&self, config: &Config) -> T {
        let mut copy = *config;
        *(self.place)(&mut copy)
    }

    fn put(&self, value: T, config: &mut Config) {
        *(self.place)(config) = value;
    }
}

impl<T: Copy + PartialEq, V: Values<T>> Field for TypedField<T, V> {
    fn read(&self, word: &str, config: &mut Config) -> Result<(), Text> {
        self.put(self.values.parse(word)?, config);
        Ok(())
    }

    fn copy(&self, from: &Config, to: &mut Config) {
        self.put(self.get(from), to);
    }

    fn word(&self, config: &Config) -> String {
        self.values.word(self.get(config))
    }

    fn text(&self, config: &Config) -> Text {
        self.values.text(self.get(config))
    }

    fn turned(&self, config: &Config, usual: &Config, step: i32) -> Config {
        let current = self.get(config);
        let stops = self.values.stops(&[current, self.get(usual)]);
        let place = stops.iter().position(|&stop| stop == current).unwrap_or(0) as i32;
        let next = (place + step).rem_euclid(stops.len() as i32);
        let mut turned = *config;
        self.put(stops[next as usize], &mut turned);
        turned
    }

    fn placeholder(&self) -> String {
        self.values.placeholder()
    }

    fn words(&self) -> Vec<&'static str> {
        self.values.words()
    }
}
