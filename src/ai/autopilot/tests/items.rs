//! Levels with things drawn on them.

use super::*;
use crate::game::Outcome;

fn cleared(text: &str, rules: Rules) -> Game {
    let game = flown(game_on(&Map::from_text(text), rules, 1));
    assert_eq!(game.outcome(), Some(Outcome::GoalReached), "{text}");
    game
}

#[test]
fn it_eats_the_placed_food_and_then_leaves_by_the_exit() {
    let game = cleared("1.E..F.F ........ ........ F.......", rules(Edges::Solid));
    assert_eq!((game.snakes()[0].eaten(), game.snakes()[0].head()), (3, Tile::new(2, 0)));
}

#[test]
fn it_goes_round_poison_unless_that_is_the_only_way() {
    let round = cleared("1F.P..F ...P... ...P... .......", rules(Edges::Solid));
    let through = cleared("1F.P..F ...P... ...P... ...P...", rules(Edges::Solid));
    assert_eq!([round, through].map(|game| game.snakes()[0].score()), [2, 1]);
}

#[test]
fn it_fetches_every_key_to_open_a_door() {
    cleared("K....#... .....#... ..1..D..E .....#... K....#...", rules(Edges::Solid));
}

#[test]
fn it_pushes_crates_on_to_targets_round_corners() {
    let text = "..........#.. .1..C.....#.. .......T..D.F ..C...#...#.. ......#.C.#.. .T..T.....#.. ..........#..";
    cleared(text, Rules { length: 3, ..rules(Edges::Solid) });
}

#[test]
fn it_pushes_a_crate_out_of_a_doorway() {
    cleared("...#.... .1.C.... ...#...F ...#....", rules(Edges::Solid));
}

#[test]
fn it_leaves_the_food_in_a_dead_end_until_last() {
    cleared("#F#.... .1..... ....... ....F.F", Rules { length: 2, ..rules(Edges::Solid) });
}

#[test]
fn it_is_stuck_behind_a_door_that_cannot_open() {
    let level = Map::from_text("C...#.. .1..D.F ..T.#.. ....#..");
    assert_eq!(flown(game_on(&level, rules(Edges::Solid), 1)).outcome(), None);
}
