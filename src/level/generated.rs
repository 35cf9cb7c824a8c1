//! The level's file of a puzzle that the generator made.

use super::file::LevelFile;
use crate::ai::generator::Puzzle;
use crate::game::TileKind;
use crate::options::{Config, OptionId};
use crate::text::{Language, Text, t};
use crate::view::Scenery;

const TOP_DOWN_WORLDS: usize = 8;

impl LevelFile {
    /// A text level. Puzzles whose `number`s follow each other are in different worlds.
    pub fn of_puzzle(puzzle: &Puzzle, number: u64) -> Self {
        let mut file = Self {
            hint: Some(in_every_language(&caption(puzzle))),
            par: Some(puzzle.par),
            rows: Some(puzzle.map.clone()),
            body: puzzle.map.body().into(),
            ..Self::default()
        };
        let scenery = Scenery::ALL[(number % TOP_DOWN_WORLDS as u64) as usize];
        let config = Config { rules: puzzle.rules(), scenery, ..Config::default() };
        // Gravity brings a world of its own.
        let last = if puzzle.twists.has_gravity() { OptionId::Twists } else { OptionId::Scenery };
        for id in [OptionId::Speed, OptionId::Edges, last] {
            file.choices.options.choose(id, &config);
        }
        file
    }

    /// Only for one that [`Self::of_puzzle`] made.
    pub fn to_toml(&self) -> String {
        self.written_over(b"").expect("a puzzle has only what a level's file can say")
    }
}

/// The least obvious of its rules, since it may be the first puzzle that a player meets.
fn caption(puzzle: &Puzzle) -> Text {
    let has = |kind| puzzle.map.find(kind).is_some();
    if has(TileKind::Target) {
        t!("puzzle.rule.targets")
    } else if has(TileKind::Key) {
        t!("puzzle.rule.keys")
    } else if !has(TileKind::PlacedFood) {
        t!("puzzle.rule.exit")
    } else if puzzle.twists.has_gravity() {
        t!("puzzle.rule.gravity")
    } else if has(TileKind::Exit) {
        t!("puzzle.rule.food-then-exit")
    } else {
        t!("puzzle.rule.food")
    }
}

/// A file holds words, and not the id of a message.
pub(super) fn in_every_language(text: &Text) -> Text {
    Text::Translated(Language::all().map(|language| (language, text.say(language))).collect())
}
