//! The options that someone chose: in flags, in a level's file or in a menu.

use std::collections::{BTreeMap, BTreeSet};
use std::fmt;

use serde::{Deserialize, Deserializer, Serialize, Serializer, de};

use super::config::Config;
use super::row::{OptionId, Row, Scope};
use super::table::OPTIONS;
use crate::game::{Edges, Rules};
use crate::text::{Text, t};
use crate::view::Scenery;

#[derive(Clone, Default, PartialEq, Eq)]
pub struct Options {
    chosen: BTreeSet<OptionId>,
    /// Whatever is not chosen is at its default here, so that equal choices compare equal.
    values: Config,
}

impl Options {
    /// The options that give `rules` in the default mode.
    pub fn of(rules: &Rules) -> Self {
        let usual = Config::default();
        Self::between(&usual, &Config { rules: *rules, ..usual })
    }

    /// The fewest options that turn `from` into `to`.
    pub fn between(from: &Config, to: &Config) -> Self {
        let mut options = Self::default();
        for row in OPTIONS.iter().filter(|row| row.differs(from, to)) {
            options.choose(row.id, to);
        }
        options
    }

    /// Chooses the value that an option has in `config`.
    pub fn choose(&mut self, id: OptionId, config: &Config) {
        self.chosen.insert(id);
        Row::of(id).copy(config, &mut self.values);
    }

    /// Reads a name and a value from a file or a flag. The error says what to give instead.
    pub fn set(&mut self, name: &str, word: &str) -> Result<(), Text> {
        let row = Row::named(name).ok_or(t!("option.unknown"))?;
        row.read(word, &mut self.values)?;
        self.chosen.insert(row.id);
        Ok(())
    }

    pub fn has(&self, id: OptionId) -> bool {
        self.chosen.contains(&id)
    }

    /// A chosen value, as a flag or a file gives it.
    pub fn word(&self, id: OptionId) -> Option<String> {
        self.has(id).then(|| Row::of(id).word(&self.values))
    }

    pub fn is_empty(&self) -> bool {
        self.chosen.is_empty()
    }

    /// Those that are chosen, in the table's order.
    pub fn rows(&self) -> impl Iterator<Item = &'static Row> {
        self.chosen.iter().map(|&id| Row::of(id))
    }

    /// Each name with its value, as a flag or a file gives them.
    pub fn pairs(&self) -> impl Iterator<Item = (&'static str, String)> {
        self.rows().map(|row| (row.name, row.word(&self.values)))
    }

    /// These, and those of `base` that these leave open.
    pub fn or(&self, base: &Self) -> Self {
        let mut both = base.clone();
        // Either of these settles a picture's grid, so one below must not outlast one above.
        if self.has(OptionId::Cell) || self.has(OptionId::Tiles) {
            both = both.without(OptionId::Cell).without(OptionId::Tiles);
        }
        for &id in &self.chosen {
            both.choose(id, &self.values);
        }
        both
    }

    pub fn filtered(&self, keeps: impl Fn(&Row) -> bool) -> Self {
        let mut kept = Self::default();
        for row in self.rows().filter(|row| keeps(row)) {
            kept.choose(row.id, &self.values);
        }
        kept
    }

    pub fn without(&self, id: OptionId) -> Self {
        self.filtered(|row| row.id != id)
    }

    /// Without those that would change nothing when laid over `base`. Those for reading stay,
    /// since a level that was read with them has them in its own.
    pub fn pruned(&self, base: &Self) -> Self {
        let whole = self.or(base).config();
        let matters = |row: &Row| self.without(row.id).or(base).config() != whole;
        self.filtered(|row| row.scope == Scope::Reading || matters(row))
    }

    /// Laid over their mode's defaults.
    pub fn config(&self) -> Config {
        self.over(Config::of(self.values.mode))
    }

    pub fn over(&self, mut config: Config) -> Config {
        for row in self.rows() {
            row.copy(&self.values, &mut config);
        }
        // Gravity has defaults of its own.
        if config.rules.twists.has_gravity() {
            if !self.has(OptionId::Edges) {
                config.rules.edges = Edges::Solid;
            }
            if !self.has(OptionId::Scenery) {
                config.scenery = Scenery::CLIFFS;
            }
        }
        config
    }

    pub fn rules(&self) -> Rules {
        self.config().rules
    }

    /// Moves an option on to the value `step` places from its own, going round at the ends.
    /// `base` holds what these options are laid over.
    pub fn turn(&mut self, row: &Row, step: i32, base: &Self) {
        let usual = self.without(row.id).or(base).config();
        let turned = row.turned(&self.or(base).config(), &usual, step);
        self.choose(row.id, &turned);
    }

    /// As flags.
    pub fn arguments(&self) -> Vec<String> {
        let mut arguments = Vec::new();
        for row in self.rows() {
            let flag = format!("--{}", row.name);
            let word = row.word(&self.values);
            if !row.is_bare_flag {
                arguments.extend([flag, word]);
            } else if word == "on" {
                arguments.push(flag);
            } else {
                arguments.push(format!("{flag}={word}"));
            }
        }
        arguments
    }

    /// A few words on each that changes the game.
    pub fn summaries(&self) -> impl Iterator<Item = Text> {
        let config = self.config();
        self.rows().filter_map(move |row| row.summary(&config))
    }

    /// From words such as `mode=arcade lives=3`.
    #[cfg(test)]
    pub fn from_line(line: &str) -> Self {
        let mut options = Self::default();
        for pair in line.split_whitespace() {
            let (name, word) = pair.split_once('=').unwrap();
            options.set(name, word).unwrap();
        }
        options
    }
}

impl fmt::Debug for Options {
    fn fmt(&self, f: &mut fmt::Formatter) -> fmt::Result {
        f.debug_map().entries(self.pairs()).finish()
    }
}

impl Serialize for Options {
    fn serialize<S: Serializer>(&self, serializer: S) -> Result<S::Ok, S::Error> {
        serializer.collect_map(self.pairs())
    }
}

impl<'de> Deserialize<'de> for Options {
    fn deserialize<D: Deserializer<'de>>(deserializer: D) -> Result<Self, D::Error> {
        let mut options = Self::default();
        for (name, word) in BTreeMap::<String, String>::deserialize(deserializer)? {
            options.set(&name, &word).map_err(de::Error::custom)?;
        }
        Ok(options)
    }
}
