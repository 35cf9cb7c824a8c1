//! Copies of a game, and what tells its positions apart.

use std::collections::HashMap;

use super::*;
use crate::game::samples::gravity_game;

const YARD: &str = "F..T.. .C..F. 1.C.K. .P..D. F..a.E .a....";

fn puzzles() -> Vec<Game> {
    let twists = ["none", "statues", "flip", "peace", "holes", "trail"];
    let mut games: Vec<_> = twists.map(|it| game(YARD, with(it, SOLID))).into();
    games.push(game(YARD, Rules { lives: 3, ..SOLID }));
    games.push(game(YARD, Rules { goal: Some(2), edges: Edges::Wrap, ..SOLID }));
    games.push(gravity_game("...... ..F..E .1.C.. ##.CK. .#C#D# .##.^#", "L"));
    games
}

/// All that the rules can see of a game, but for the moves made and the score.
fn describe(game: &Game) -> String {
    let tiles = game.board().size().tiles();
    let cells: Vec<_> = tiles.map(|tile| (game.occupant(tile), game.kind_at(tile))).collect();
    let timers: Vec<_> = game.items().iter().filter_map(|item| item.timer).collect();
    let ways = Heading::ALL.map(|heading| game.obstacle(heading));
    let lives = game.snakes()[0].lives();
    format!("{} {cells:?} {timers:?} {ways:?} {lives} {:?}", body(game, 0), game.outcome())
}

#[test]
fn a_tried_move_is_a_step_whatever_the_copy_held_and_equal_positions_are_alike() {
    let mut rng = Rng::new(3);
    // Each game's first move is copied over another game.
    let mut next = game("1... .... .... ....", SOLID);
    for start in puzzles() {
        let mut games = vec![start];
        let mut known = HashMap::new();
        for _ in 0..500 {
            let from = &games[games.len() - 1 - rng.below(games.len().min(9) as u32) as usize];
            let heading = rng.pick(&Heading::ALL).unwrap();
            if from.try_move(heading, &mut next).is_none() {
                assert!(from.obstacle(heading).is_some());
                continue;
            }
            let mut stepped = from.clone();
            stepped.step(&one_turn(0, heading));
            let description = describe(&stepped);
            assert_eq!(describe(&next), description);
            assert_eq!(
                (next.items(), next.fingerprint()),
                (stepped.items(), stepped.fingerprint())
            );
            assert_eq!(known.entry(next.position()).or_insert(description.clone()), &description);
            if next.outcome().is_none() {
                games.push(stepped);
            }
        }
        assert!(known.len() > 10, "{:?}", games[0].rules());
    }
}

#[test]
fn it_makes_no_difference_which_crate_is_which() {
    let after = |moves| {
        let mut game = game("1..... .C.... ..C... ...... .....E", SOLID);
        play(&mut game, moves);
        assert_eq!(
            (items(&game, ItemKind::Crate), body(&game, 0)),
            ("2,1 1,2".into(), "0,0".into())
        );
        game.position()
    };
    assert_eq!(after("D R U R R D D L R U U L L L"), after("R D L D D R R U R U U L L L"));
}
