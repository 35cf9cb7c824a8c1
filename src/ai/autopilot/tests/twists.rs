//! Games with twists, several foods and lives.

use super::*;
use crate::game::samples::random_twisted_game;
use crate::game::{Outcome, Twist};

#[test]
fn it_reaches_a_goal_with_any_one_twist() {
    for twist in Twist::for_any_board() {
        let rules = twisted(twist.id);
        let goal = Some(if rules.twists.allow_food() { 25 } else { 200 });
        let play =
            |seed| flown(game_on(&Map::open(Size::new(17, 15)), Rules { goal, ..rules }, seed));
        let won = (0..5).filter(|&seed| play(seed).winner().is_some()).count();
        assert!(won >= 4, "{twist:?}: {won} of 5");
    }
}

#[test]
fn it_fills_the_board_with_several_foods_and_with_twists_that_keep_routes() {
    let sets = ["none", "dark", "holes", "peace", "dark,holes,peace"];
    for seed in 0..200 {
        let size = Size::new(4 + seed as u16 % 4, 4 + seed as u16 / 4 % 4);
        let rules = Rules {
            foods: Some(1 + (seed % 9) as u8),
            edges: Edges::ALL[seed / 16 % 2],
            ..twisted(sets[seed % sets.len()])
        };
        let game = flown(game_on(&Map::open(size), rules, seed as u64));
        let end = (game.outcome(), game.snakes()[0].length());
        assert_eq!(end, (Some(Outcome::Filled), size.area()), "{size}, seed {seed}, {rules:?}");
    }
}

#[test]
fn a_game_in_which_the_snake_keeps_eating_and_shrinking_is_stuck() {
    let game = flown(game_on(&Map::open(Size::new(14, 12)), twisted("bonuses"), 1));
    assert_eq!(game.outcome(), None);
    assert!(game.snakes()[0].eaten() > 14 * 12);
}

#[test]
fn any_lone_game_ends_and_no_plan_leads_straight_into_a_crash() {
    let is_quick = |game: &Game| !game.is_contest() && game.board().floor().count() <= 60;
    let (mut games, mut meals) = (0, 0);
    for mut game in (0..200).filter_map(random_twisted_game).filter(is_quick) {
        let mut choices = 0;
        fly(&mut game, |game, pilot, turns| {
            choices += 1;
            assert!(choices < 20_000, "seed {}", game.seed());
            assert!(pilot.plan().is_empty() || game.foresee(turns)[0].is_none());
        });
        games += 1;
        meals += game.snakes()[0].eaten();
    }
    assert!(games >= 15 && meals > 8 * games, "{meals} meals in {games} games");
}
