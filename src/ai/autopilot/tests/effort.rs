//! No move may take so much thought that the window stutters.

use super::*;
use crate::game::samples::alone;
use crate::game::{Rng, Size};

const MOST_WORK_A_MOVE: u64 = 4000;

fn assert_eats_smoothly(name: &str, mut game: Game, meals: u32) {
    // A coiled start may take a few laps to undo.
    let most_moves = u64::from(meals) * 600 + 4 * u64::from(game.rules().length);
    let mut pilot = Autopilot::new(game.view(), 0);
    while game.snakes()[0].eaten() < meals {
        let before = pilot.work();
        game.step(&alone(Some(pilot.choose(game.view()))));
        let work = pilot.work() - before;
        assert!(work < MOST_WORK_A_MOVE, "{name}: {work} at move {}", game.moves());
        assert!(game.outcome().is_none() && game.moves() < most_moves, "{name}");
    }
}

#[test]
fn no_move_on_the_largest_boards_takes_much_work() {
    let mut rng = Rng::new(1);
    let room_wall = |across: u16, along: u16| across % 8 == 7 && along % 8 != 3;
    let levels = [
        ("open", Map::open(Size::new(256, 256))),
        ("scattered", drawn(256, 256, |_| rng.below(100) < 10)),
        ("rooms", drawn(256, 256, |tile| room_wall(tile.x, tile.y) || room_wall(tile.y, tile.x))),
    ];
    for (name, level) in levels {
        assert_eats_smoothly(name, game_on(&level, rules(Edges::Solid), 1), 30);
    }
}

#[test]
fn a_long_snake_on_a_large_board_eats_without_much_work() {
    for (side, length) in [(256, 3000), (110, 5000)] {
        let rules = Rules { length, ..rules(Edges::Solid) };
        assert_eats_smoothly("long", game_on(&Map::open(Size::new(side, side)), rules, 1), 30);
    }
}

#[test]
fn no_move_among_twists_takes_much_work() {
    for (side, twists) in [(64, "crates,poison"), (64, "drift,statues"), (128, "keys,walls")] {
        let level = Map::open(Size::new(side, side));
        assert_eats_smoothly(twists, game_on(&level, twisted(twists), 1), 10);
    }
}
