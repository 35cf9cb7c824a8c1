use std::collections::HashSet;

use crate::game::{Edges, Game, Mode, Rules, Speed, Tile, TileKind};
use crate::level::{Level, LevelSource, Pack};
use crate::options::Options;
use crate::text::Language;

fn load(source: &LevelSource) -> Level {
    source.load(&Options::default(), &crate::platform::Memory::default()).unwrap()
}

fn all() -> impl Iterator<Item = &'static LevelSource> {
    Pack::builtins().iter().flat_map(|pack| &pack.levels)
}

#[test]
fn every_level_speaks_both_languages_and_nothing_repeats() {
    let levels: Vec<_> = all().map(load).collect();
    let words = levels.iter().flat_map(|it| [&it.name].into_iter().chain(&it.hint).chain(&it.idea));
    for text in words.chain(Pack::builtins().iter().map(|pack| &pack.name)) {
        assert_ne!(text.say(Language::ENGLISH), text.say(Language::CHINESE));
    }
    let ids: HashSet<_> = all().map(|source| source.builtin_id().unwrap()).collect();
    let maps: HashSet<_> =
        levels.iter().map(|level| (level.map.kinds().rows(), level.options.rules().goal)).collect();
    assert_eq!([ids.len(), maps.len()], [levels.len(); 2]);
}

#[test]
fn every_puzzle_keeps_its_idea_out_of_its_caption() {
    for Level { name, hint, idea, .. } in
        all().map(load).filter(|level| level.options.rules().speed == Speed::Step)
    {
        assert!(idea.is_some() && idea != hint, "{name}");
    }
}

/// Scores are kept under these rules, and progress under these ids.
#[test]
fn the_campaign_is_as_it_was_released() {
    let released = "garden 6 170 -, pillars 8 165 -, side-doors 10 160 -, crossroads 12 155 -, \
        orchard 12 155 *, diamond 14 150 *, wormhole 12 150 -, hourglass 16 145 *, \
        archipelago 20 135 *, four-rooms 18 135 *, visitor 20 130 *, switchback 20 125 *, \
        slipstream 22 125 *, citadel 25 120 *, whirlpool 22 115 -, three-cells 26 110 *, \
        old-town 32 105 *, ouroboros 40 95 *";
    assert_eq!(Pack::campaign().levels.len(), 18);
    for (source, stage) in Pack::campaign().levels.iter().zip(released.split(", ")) {
        let [id, goal, millis, stars] = stage.split(' ').collect::<Vec<_>>()[..] else { panic!() };
        let (goal, speed) = (goal.parse().ok(), Speed::every_millis(millis.parse().unwrap()));
        let rules = Rules { length: 3, speed, stars: stars == "*", goal, ..Mode::Classic.rules() };
        assert_eq!((source.builtin_id(), load(source).options.rules()), (Some(id), rules));
        assert_eq!(load(&source.alone()).options.rules(), Mode::Classic.rules());
    }
}

#[test]
fn every_stage_starts_with_a_clear_run() {
    for Level { map, options, name, .. } in Pack::campaign().levels.iter().map(load) {
        let game = Game::new(map.clone(), options.rules(), 1).unwrap();
        let snake = &game.snakes()[0];
        assert_eq!(Some(snake.head()), map.find(TileKind::Start1), "{name}");
        assert!(game.board().run(snake.head(), snake.heading()).count() >= 5, "{name}");
    }
}

#[test]
fn arenas_and_their_snakes_look_the_same_upside_down() {
    let arenas = Pack::builtins().iter().find(|pack| pack.source.builtin_id() == Some("arenas"));
    for Level { map, name, .. } in arenas.unwrap().levels.iter().map(load) {
        let opposite = |tile: Tile| map.size().mirror_x(map.size().mirror_y(tile));
        for (tile, kind) in map.kinds().iter() {
            let twin = match kind {
                TileKind::Start1 => TileKind::Start2,
                TileKind::Start2 => TileKind::Start1,
                other => other,
            };
            assert_eq!(map.kinds()[opposite(tile)], twin, "{name} at {tile}");
        }
        for edges in Edges::ALL {
            let rules = Rules { edges, length: 3, players: 2, ..Mode::Classic.rules() };
            let game = Game::new(map.clone(), rules, 1).unwrap();
            let [one, two] = game.snakes() else { panic!("two snakes") };
            assert!(one.tiles().map(opposite).eq(two.tiles()), "{name} {edges:?}");
        }
    }
}
