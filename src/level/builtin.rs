//! The levels that ship with the game: ordinary PNGs in `assets/levels/`, embedded in the binary.

use super::{ReadOptions, read};
use crate::game::{Edges, Level, Rules, Speed, Start};

#[derive(Debug, PartialEq, Eq)]
pub struct Builtin {
    /// The name for `--level`, and of the picture.
    pub id: &'static str,
    pub title: &'static str,
    /// What sets the level apart, in a line.
    pub idea: &'static str,
    picture: &'static [u8],
}

impl Builtin {
    pub fn level(&self) -> Level {
        read(self.picture, ReadOptions::default()).expect("the tests read every built-in").level
    }
}

/// A level of the campaign, with the rules that it is played by.
#[derive(Debug, PartialEq, Eq)]
pub struct Stage {
    pub builtin: Builtin,
    target: u16,
    millis_a_move: u32,
    specials: bool,
}

impl Stage {
    pub fn level(&self) -> Level {
        self.builtin.level()
    }

    pub fn rules(&self) -> Rules {
        Rules {
            // Every solid edge is drawn as a wall, so a gap always means a way through.
            edges: Edges::Wrap,
            start: Start::Centre,
            length: 3,
            speed: Speed::every_millis(self.millis_a_move),
            specials: self.specials,
            players: 1,
            rivals: 0,
            target: Some(self.target),
        }
    }

    const fn new(builtin: Builtin, target: u16, millis_a_move: u32) -> Self {
        Self { builtin, target, millis_a_move, specials: false }
    }

    const fn with_specials(self) -> Self {
        Self { specials: true, ..self }
    }
}

/// The campaign, then the arenas.
pub fn builtins() -> impl Iterator<Item = &'static Builtin> {
    CAMPAIGN.iter().map(|stage| &stage.builtin).chain(ARENAS)
}

macro_rules! builtin {
    ($id:literal, $title:literal, $idea:literal) => {
        Builtin {
            id: $id,
            title: $title,
            idea: $idea,
            picture: include_bytes!(concat!("../../assets/levels/", $id, ".png")),
        }
    };
}

/// Each with its food target and its milliseconds a move.
#[rustfmt::skip]
pub static CAMPAIGN: &[Stage] = &[
    Stage::new(builtin!("garden", "Garden", "Eat, grow, and keep off the hedge."), 6, 170),
    Stage::new(builtin!("pillars", "Pillars", "Four stones to steer around."), 8, 165),
    Stage::new(builtin!("side-doors", "Side Doors", "Leave by one edge, come in by the other."), 10, 160),
];

/// For two players. Each looks the same upside down, so neither start is the better.
pub static ARENAS: &[Builtin] = &[builtin!("duel", "Duel", "Open ground and nowhere to hide.")];
