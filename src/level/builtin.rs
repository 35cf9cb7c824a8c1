//! The levels that ship with the game: ordinary PNGs in `assets/levels/`, embedded in the binary.

use super::{ReadOptions, Reading, read};
use crate::game::{Edges, Map, Rules, Speed, Start};

#[derive(Debug, PartialEq, Eq)]
pub struct Builtin {
    /// The name for `--level`, and of the picture.
    pub id: &'static str,
    pub title: &'static str,
    /// What sets the level apart, in a line.
    pub idea: &'static str,
}

impl Builtin {
    pub fn level(&self) -> Map {
        self.reading().level
    }

    pub fn reading(&self) -> Reading {
        let mut levels = super::Pack::builtins().iter().flat_map(|pack| &pack.levels);
        let source = levels.find(|level| level.builtin_id() == Some(self.id)).expect("it is there");
        let packed = source.packed(0, &include_dir::Dir::new("", &[])).expect("it is in memory");
        read(&packed.picture, ReadOptions::default(), &Default::default()).expect("it is tested")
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
    pub fn level(&self) -> Map {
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
            goal: Some(self.target),
            foods: None,
            lives: 1,
            twists: Default::default(),
        }
    }

    const fn plain(target: u16, millis_a_move: u32, builtin: Builtin) -> Self {
        Self { builtin, target, millis_a_move, specials: false }
    }

    const fn with_specials(target: u16, millis_a_move: u32, builtin: Builtin) -> Self {
        Self { builtin, target, millis_a_move, specials: true }
    }
}

/// The campaign, then the arenas.
pub fn builtins() -> impl Iterator<Item = &'static Builtin> {
    CAMPAIGN.iter().map(|stage| &stage.builtin).chain(ARENAS)
}

macro_rules! builtin {
    ($id:literal, $title:literal, $idea:literal) => {
        Builtin { id: $id, title: $title, idea: $idea }
    };
}

/// Each with its food target and its milliseconds a move.
#[rustfmt::skip]
pub static CAMPAIGN: &[Stage] = &[
    Stage::plain(6, 170, builtin!("garden", "Garden", "Eat, grow, and keep off the hedge.")),
    Stage::plain(8, 165, builtin!("pillars", "Pillars", "Four old stones to steer around.")),
    Stage::plain(10, 160, builtin!("side-doors", "Side Doors", "Leave by one edge, come in by the other.")),
    Stage::plain(12, 155, builtin!("crossroads", "Crossroads", "Every road leads back to the middle.")),
    Stage::with_specials(12, 155, builtin!("orchard", "Orchard", "Special food scores, but flips your keys.")),
    Stage::with_specials(14, 150, builtin!("diamond", "Diamond", "Slanting walls, and a door at each point.")),
    Stage::plain(12, 150, builtin!("wormhole", "Wormhole", "Two rooms, no door. Take the portal.")),
    Stage::with_specials(16, 145, builtin!("hourglass", "Hourglass", "Through the waist, or round the back?")),
    Stage::with_specials(20, 135, builtin!("archipelago", "Archipelago", "No border at all: only the islands bite.")),
    Stage::with_specials(18, 135, builtin!("four-rooms", "Four Rooms", "Narrow doors. Don't block your way out.")),
    Stage::with_specials(20, 130, builtin!("visitor", "Visitor", "In at one ear and out at the other.")),
    Stage::with_specials(20, 125, builtin!("switchback", "Switchback", "The long way down has a short way up.")),
    Stage::with_specials(22, 125, builtin!("slipstream", "Slipstream", "Slanting reefs, with fast water between.")),
    Stage::with_specials(25, 120, builtin!("citadel", "Citadel", "Two gates, and a keep behind them.")),
    Stage::plain(22, 115, builtin!("whirlpool", "Whirlpool", "Wind inwards; the portal throws you out.")),
    Stage::with_specials(26, 110, builtin!("three-cells", "Three Cells", "Your tail is still in the last room.")),
    Stage::with_specials(32, 105, builtin!("old-town", "Old Town", "Tight streets, and a long way to turn.")),
    Stage::with_specials(40, 95, builtin!("ouroboros", "Ouroboros", "Slip through the jaws, or jump the coil.")),
];

/// For two players. Each looks the same upside down, so neither start is the better.
static ARENAS: &[Builtin] = &[
    builtin!("duel", "Duel", "One stone, and nowhere else to hide."),
    builtin!("crossfire", "Crossfire", "Four gates: your rival may be behind you."),
    builtin!("trenches", "Trenches", "Long lanes, made for cutting off."),
    builtin!("mirror-hall", "Mirror Hall", "Each corner opens on the one opposite."),
];
