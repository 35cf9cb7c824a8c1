//! The boards on which the autopilot must win every game.

use super::*;
use crate::game::samples::alone;
use crate::game::{Heading, Outcome, Size, Start};
use crate::level::{Pack, terrain};

fn assert_fills(game: Game) {
    let (size, rules, seed) = (game.board().size(), *game.rules(), game.seed());
    assert_eq!(flown(game).outcome(), Some(Outcome::Filled), "{size}, seed {seed}, {rules:?}");
}

fn sweep(rules: impl Fn(Size, Edges) -> Rules) {
    let sizes = (4..=12).flat_map(|width| (4..=12).map(move |height| Size::new(width, height)));
    let mut played = 0;
    for (seed, size) in (0..).zip(sizes) {
        for edges in Edges::ALL {
            let game = game_on(&Map::open(size), rules(size, edges), seed);
            // A coil can shut its own head in.
            if can_survive(&game, 10) {
                assert_fills(game);
                played += 1;
            }
        }
    }
    assert!(played > 140, "only {played} starts could be played");
}

fn can_survive(game: &Game, moves: u32) -> bool {
    let survives = |heading| {
        let mut game = game.clone();
        game.step(&alone(Some(heading)));
        game.snakes()[0].is_alive() && can_survive(&game, moves - 1)
    };
    moves == 0 || Heading::ALL.into_iter().any(survives)
}

#[test]
fn it_fills_every_small_board() {
    sweep(|_, edges| rules(edges));
}

#[test]
fn it_fills_every_small_board_from_a_straight_start() {
    sweep(|size, edges| Rules {
        length: 2 + size.height % 3,
        start: if size.width % 2 == 0 { Start::Centre } else { Start::Corner },
        ..rules(edges)
    });
}

#[test]
fn special_food_on_the_route_does_no_harm() {
    let mut specials_eaten = 0;
    for seed in 0..24 {
        let size = Size::new(7 + seed as u16 % 2, 9);
        let edges = Edges::ALL[seed as usize / 2 % 2];
        let game = flown(game_on(&Map::open(size), Rules { stars: true, ..rules(edges) }, seed));
        assert_eq!(game.outcome(), Some(Outcome::Filled), "seed {seed}");
        specials_eaten += (game.snakes()[0].score() - game.snakes()[0].eaten()) / 4;
    }
    assert!(specials_eaten > 24);
}

#[test]
fn it_fills_terrain() {
    for seed in 0..6 {
        let level = terrain(Size::new(17 + seed as u16 % 2, 19), seed);
        assert_fills(game_on(&level, Rules { stars: seed < 4, ..Mode::Terrain.rules() }, seed));
    }
}

#[test]
fn it_reaches_the_target_of_every_stage() {
    for stage in &Pack::campaign().levels {
        let level = stage.load(&Default::default(), &crate::platform::Memory::default()).unwrap();
        for seed in 0..3 {
            let outcome = flown(game_on(&level.map, level.options.rules(), seed)).outcome();
            assert_eq!(outcome, Some(Outcome::GoalReached), "{}, seed {seed}", level.name);
        }
    }
}

#[test]
fn it_is_quick_and_never_enters_the_tile_that_its_tail_is_leaving() {
    let games = 40;
    let mut moves = 0;
    for seed in 0..games {
        let mut game = game_on(&Map::open(Size::new(10, 10)), rules(Edges::Solid), seed);
        fly(&mut game, |game, _, turns| {
            let next = game.board().step(game.snakes()[0].head(), turns[0].unwrap());
            assert_eq!(game.occupant(next.unwrap()), None, "seed {seed}");
        });
        moves += game.moves();
    }
    assert!(moves / games <= 920, "{} moves a game", moves / games);
}

#[test]
fn the_plan_is_the_way_that_it_then_goes_to_the_food() {
    let mut game = game_on(&Map::open(Size::new(8, 8)), rules(Edges::Wrap), 1);
    let mut expected = Vec::new();
    fly(&mut game, |game, pilot, turns| {
        let next = game.board().step(game.snakes()[0].head(), turns[0].unwrap());
        let way: Vec<_> = next.into_iter().chain(pilot.plan()).collect();
        assert!(expected.is_empty() || expected == way);
        assert_eq!(way.last().copied(), game.food());
        expected = way[1..].to_vec();
    });
}

#[test]
fn it_fills_the_board_from_a_start_that_covers_most_of_it() {
    for seed in 0..3 {
        let rules = Rules { length: 90, ..rules(Edges::Solid) };
        assert_fills(game_on(&Map::open(Size::new(10, 10)), rules, seed));
    }
}
