//! Levels that may have no full cycle.

use super::*;
use crate::game::samples::random_game;
use crate::game::{Outcome, Rng};

/// The mean fill of a few games.
fn percent_filled(level: &Map, edges: Edges, games: usize) -> usize {
    let percent = |game: Game| 100 * game.snakes()[0].length() / game.board().floor().count();
    (0..games as u64).map(|seed| percent(flown(game_on(level, rules(edges), seed)))).sum::<usize>()
        / games
}

#[test]
fn it_fills_nine_tenths_of_roomy_levels() {
    let mut rng = Rng::new(1);
    let room_wall = |across: u16, along: u16| across == 7 && !(2..4).contains(&(along % 8));
    let portals =
        "......#...... ......#...... ..a...#...... ......#...a.. ......#...... ......#......";
    let levels = [
        ("rooms", drawn(15, 15, |tile| room_wall(tile.x, tile.y) || room_wall(tile.y, tile.x))),
        ("pillars", drawn(15, 15, |tile| tile.x % 4 == 3 && tile.y % 4 == 3)),
        ("scattered", drawn(14, 14, |_| rng.below(100) < 4)),
        ("corridors", drawn(15, 11, |tile| tile.y % 4 == 3 && (2..13).contains(&tile.x))),
        ("portals", Map::from_text(portals)),
    ];
    for (name, level) in levels {
        let percent = percent_filled(&level, Edges::Solid, 3);
        assert!(percent >= 90, "{name}: {percent}%");
    }
}

#[test]
fn it_makes_room_round_food_that_lies_between_walls() {
    let mut rng = Rng::new(2);
    let levels = (0..6).map(|_| drawn(20, 20, |_| rng.below(100) < 6));
    let percent = levels.map(|level| percent_filled(&level, Edges::Solid, 1)).sum::<usize>() / 6;
    assert!(percent >= 94, "{percent}%");
}

/// No cycle is sought across such an edge, and circling on its own track would cross it for ever.
#[test]
fn it_returns_to_the_lanes_after_crossing_an_odd_wrapping_edge() {
    let is_hedge = |across: u16, along: u16| across.is_multiple_of(14) && !(6..9).contains(&along);
    let level =
        drawn(15, 15, |Tile { x, y }| is_hedge(x, y) || is_hedge(y, x) || x % 4 == 3 && y % 4 == 3);
    let percent = percent_filled(&level, Edges::Wrap, 12);
    assert!(percent >= 90, "{percent}%");
}

#[test]
fn it_fetches_food_through_a_door_that_no_cycle_can_use() {
    let level = drawn(17, 9, |tile| tile.x == 8 && tile.y != 4);
    let percent = percent_filled(&level, Edges::Solid, 3);
    assert!(percent >= 20, "{percent}%");
}

#[test]
fn it_takes_the_last_food_from_a_dead_end() {
    let level = Map::from_text("....# ..... .1..# ....#");
    for seed in 0..10 {
        let game = flown(game_on(&level, rules(Edges::Solid), seed));
        assert_eq!(game.outcome(), Some(Outcome::Filled), "seed {seed}");
    }
}

#[test]
fn it_is_stuck_rather_than_dead_when_the_only_food_is_a_trap() {
    let level = Map::from_text("....# ....* .1..# ....#");
    let game = flown(game_on(&level, Rules { length: 2, ..rules(Edges::Solid) }, 1));
    assert_eq!((game.outcome(), game.snakes()[0].eaten()), (None, 0));
}

#[test]
fn any_game_ends_and_no_plan_leads_straight_into_a_crash() {
    let mut meals = 0;
    for mut game in (0..150).filter_map(random_game) {
        let floor = game.board().floor().count() as u64;
        fly(&mut game, |game, pilot, turns| {
            assert!(pilot.plan().is_empty() || game.foresee(turns)[0].is_none());
            assert!(game.moves() < floor * (200 + 6 * floor), "seed {}", game.seed());
        });
        meals += game.snakes()[0].eaten();
    }
    assert!(meals > 1000, "{meals} meals");
}
