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
    picture: &'static [u8],
}

impl Builtin {
    pub fn level(&self) -> Map {
        self.reading().level
    }

    pub fn reading(&self) -> Reading {
        read(self.picture, ReadOptions::default(), &Default::default())
            .expect("the tests read every built-in")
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

#[cfg(test)]
mod tests {
    use std::collections::HashSet;

    use super::*;
    use crate::game::{Board, Game, Mode, Tile, TileKind};
    use crate::level::diagnose;

    #[test]
    fn every_level_is_free_of_warnings_with_either_edges() {
        for Builtin { id, picture, .. } in builtins() {
            let reading = read(picture, ReadOptions::default(), &Default::default()).unwrap();
            assert_eq!(reading.warnings, [], "{id}");
            for edges in Edges::ALL {
                assert_eq!(diagnose(&Board::new(reading.level.clone(), edges)), [], "{id}");
            }
        }
    }

    #[test]
    fn names_fit_the_menu_and_nothing_repeats() {
        for Builtin { id, title, idea, .. } in builtins() {
            assert_eq!(*id, title.to_ascii_lowercase().replace(' ', "-"));
            assert!(title.is_ascii() && title.len() <= 18, "{title}");
            assert!(idea.is_ascii() && idea.len() <= 44, "{idea}");
        }
        let ids: HashSet<_> = builtins().map(|builtin| builtin.id).collect();
        let levels: HashSet<_> = builtins().map(|builtin| builtin.level().kinds().rows()).collect();
        assert_eq!([ids.len(), levels.len()], [builtins().count(); 2]);
    }

    #[test]
    fn the_campaign_never_slows_down() {
        assert!(CAMPAIGN.len() >= 16);
        assert!(CAMPAIGN.is_sorted_by(|one, next| one.millis_a_move >= next.millis_a_move));
    }

    #[test]
    fn every_stage_starts_with_a_clear_run_and_has_room_for_its_target() {
        for stage in CAMPAIGN {
            let game = Game::new(stage.level(), stage.rules(), 1).unwrap();
            let (snake, id) = (&game.snakes()[0], stage.builtin.id);
            assert_eq!(Some(snake.head()), stage.level().find(TileKind::Start1), "{id}");
            assert!(game.board().run(snake.head(), snake.heading()).count() >= 5, "{id}");
            assert!(usize::from(stage.target) * 8 < game.board().floor().count(), "{id}");
        }
    }

    #[test]
    fn arenas_and_their_snakes_look_the_same_upside_down() {
        for arena in ARENAS {
            let level = arena.level();
            let opposite = |tile: Tile| level.size().mirror_x(level.size().mirror_y(tile));
            for (tile, kind) in level.kinds().iter() {
                let twin = match kind {
                    TileKind::Start1 => TileKind::Start2,
                    TileKind::Start2 => TileKind::Start1,
                    other => other,
                };
                assert_eq!(level.kinds()[opposite(tile)], twin, "{} at {tile}", arena.id);
            }
            assert!(level.find(TileKind::Start1).is_some(), "{}", arena.id);
            for edges in Edges::ALL {
                for length in [2, 3] {
                    let rules = Rules { edges, length, players: 2, ..Mode::Classic.rules() };
                    let game = Game::new(level.clone(), rules, 1).unwrap();
                    let [one, two] = game.snakes() else { panic!("two snakes") };
                    assert!(one.tiles().map(opposite).eq(two.tiles()), "{} {edges:?}", arena.id);
                }
            }
        }
    }
}
