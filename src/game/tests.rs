//! The rules, on boards written as text and on seeded random games.

use std::collections::HashSet;

use proptest::{prop_assert, prop_assert_eq, proptest};

use super::samples::{random_game, seeded, wander};
use super::*;

const SOLID: Rules = Rules { edges: Edges::Solid, ..Mode::Classic.rules() };
const DUEL: Rules = Rules { players: 2, ..SOLID };

fn game(text: &str, rules: Rules) -> Game {
    Game::new(Map::from_text(text), rules, 1).unwrap()
}

/// Plays one word a move, with one letter for each snake.
fn play(game: &mut Game, moves: &str) {
    for word in moves.split_whitespace() {
        let mut turns = Turns::default();
        for (turn, letter) in turns.iter_mut().zip(word.chars()) {
            *turn = Heading::ALL.into_iter().find(|heading| heading.letter() == letter);
        }
        game.step(&turns);
    }
}

fn body(game: &Game, snake: usize) -> String {
    let tiles: Vec<_> = game.snakes()[snake].tiles().map(|tile| tile.to_string()).collect();
    tiles.join(" ")
}

fn causes(game: &Game) -> Vec<Option<Cause>> {
    game.snakes().iter().map(|snake| snake.crash().map(|crash| crash.cause)).collect()
}

#[test]
fn each_mode_starts_where_it_says() {
    let start = |mode: Mode| body(&Game::new(Map::open(mode.size()), mode.rules(), 1).unwrap(), 0);
    assert_eq!(start(Mode::Classic), "10,10");
    assert_eq!(start(Mode::Arcade), "2,0 1,0 0,0");
}

#[test]
fn a_start_in_a_wall_moves_to_the_nearest_roomy_floor() {
    assert_eq!(body(&game("..... ..... ..#.. ..... .....", SOLID), 0), "1,1");
}

#[test]
fn a_long_snake_faces_the_longest_run_with_room_behind() {
    let rules = Rules { length: 3, ..SOLID };
    assert_eq!(body(&game("....... ....... ....1.. .......", rules), 0), "4,2 5,2 6,2");
    assert_eq!(body(&game("....... ....... .....1. .......", rules), 0), "5,2 4,2 3,2");
}

#[test]
fn a_snake_too_long_to_lie_straight_winds_or_is_refused() {
    let start = |length| Game::new(Map::open(Size::new(6, 6)), Rules { length, ..SOLID }, 1);
    let coiled = start(30).unwrap();
    assert_eq!(coiled.snakes()[0].length(), 30);
    assert_eq!(coiled.foresee(&Turns::default())[0], None);
    assert_eq!(start(36).unwrap_err(), NoRoom::of(&Rules { length: 36, ..SOLID }));
}

#[test]
fn edges_wrap_or_kill() {
    let board = "1... .... .... ...*";
    let mut wrapping = game(board, Mode::Classic.rules());
    play(&mut wrapping, "L");
    assert_eq!(body(&wrapping, 0), "3,0");
    let mut solid = game(board, SOLID);
    play(&mut solid, "L");
    assert_eq!(
        (body(&solid, 0), causes(&solid), solid.moves()),
        ("0,0".into(), vec![Some(Cause::Wall)], 0)
    );
}

#[test]
fn eating_grows_and_scores_on_the_same_move() {
    let mut game = game("1*.. .... .... ....", SOLID);
    play(&mut game, "R");
    assert_eq!((body(&game, 0), game.snakes()[0].score()), ("1,0 0,0".into(), 1));
}

#[test]
fn only_a_single_tile_can_reverse() {
    let mut single = game(".1.. .... .... ...*", SOLID);
    play(&mut single, "R L");
    assert_eq!(body(&single, 0), "1,0");
    let mut pair = game(".1.. .... .... ...*", Rules { length: 2, ..SOLID });
    play(&mut pair, "L");
    assert_eq!(body(&pair, 0), "2,0 1,0");
}

#[test]
fn the_head_may_follow_the_tail_but_not_bite_the_body() {
    for (length, cause) in [(4, None), (5, Some(Cause::OwnBody))] {
        let mut game =
            game("....1..... .......... .......... .........*", Rules { length, ..SOLID });
        play(&mut game, "D L U");
        assert_eq!(causes(&game), [cause]);
    }
}

#[test]
fn covering_the_reachable_floor_wins() {
    let mut game = game("#### #1.# #..# #### ....", SOLID);
    play(&mut game, &"R D L U ".repeat(4));
    assert_eq!((game.outcome(), game.food()), (Some(Outcome::Filled), None));
}

#[test]
fn reaching_the_target_wins() {
    let mut game = game("1*.. .... .... ....", Rules { goal: Some(1), ..SOLID });
    play(&mut game, "R");
    assert_eq!(game.outcome(), Some(Outcome::GoalReached));
}

#[test]
fn food_falls_evenly_and_avoids_sealed_rooms_and_dead_ends() {
    let map = Map::from_text("1.#.. ..#.. ..### .....");
    let mut counts = Grid::filled(map.size(), 0);
    for seed in 0..1400 {
        counts[Game::new(map.clone(), SOLID, seed).unwrap().food().unwrap()] += 1;
    }
    for (tile, count) in counts.iter() {
        let expected = if tile.x < 2 && tile != Tile::new(0, 0) { 160..240 } else { 0..1 };
        assert!(expected.contains(&count), "{count} foods on {tile}");
    }
}

#[test]
fn a_dead_end_gets_food_when_nothing_else_is_free() {
    let mut game = game("1.## .... #### ####", SOLID);
    play(&mut game, &"R D L U ".repeat(4));
    assert_eq!(game.snakes()[0].length(), 4);
    assert!(game.food().unwrap().x >= 2);
}

#[test]
fn portals_keep_the_heading_chain_and_can_end_in_a_wall() {
    let mut chained = game("1a... ..ab. b.... ....*", SOLID);
    play(&mut chained, "R");
    assert_eq!(body(&chained, 0), "1,2");
    let mut blocked = game("1a... ..a#. ..... ....*", SOLID);
    play(&mut blocked, "R");
    assert_eq!(blocked.snakes()[0].crash().unwrap().tile, Some(Tile::new(3, 1)));
}

#[test]
fn a_step_from_between_twin_portals_leads_nowhere() {
    let board = Board::new(Map::from_text("aa.. .... .... ...."), Edges::Solid);
    assert_eq!(board.step(Tile::new(0, 0), Heading::Right), None);
}

#[test]
fn meeting_or_swapping_heads_is_a_draw() {
    for board in ["1.2. .... .... ...*", "12.. .... .... ...*"] {
        let mut game = game(board, DUEL);
        play(&mut game, "RL");
        assert_eq!((causes(&game), game.winner()), (vec![Some(Cause::HeadOn); 2], None));
    }
}

#[test]
fn a_tail_is_safe_to_enter_only_if_it_leaves() {
    for (board, cause) in [
        ("12.. .... .... ...*", None),
        ("12*. .... .... ....", Some(Cause::OtherSnake)),
        ("12#. .... .... ...*", Some(Cause::OtherSnake)),
    ] {
        let mut game = game(board, DUEL);
        play(&mut game, "RR");
        assert_eq!(causes(&game)[0], cause, "{board}");
    }
}

#[test]
fn food_shut_away_by_a_wreck_falls_again() {
    let mut game = game("*2..... ##..... ....... ....... .....1.", Rules { rivals: 1, ..DUEL });
    play(&mut game, "UDU");
    assert_eq!((causes(&game), game.outcome()), (vec![None, Some(Cause::Wall), None], None));
    assert_ne!(game.food(), Some(Tile::new(0, 0)));
}

#[test]
fn special_food_expires_or_scores_and_reverses() {
    let mut game = Game::new(
        Map::open(Size::new(12, 12)),
        Rules { specials: true, ..Mode::Classic.rules() },
        3,
    )
    .unwrap();
    while game.special().is_none() {
        play(&mut game, "R");
    }
    let special = game.special().unwrap();
    let mut ignoring = game.clone();
    play(&mut ignoring, &"R ".repeat(special.timer.unwrap().total as usize));
    assert_eq!((ignoring.special(), ignoring.snakes()[0].reversed_for()), (None, 0));

    while game.special().is_some() {
        let along = game.snakes()[0].head().x != special.tile.x;
        play(&mut game, if along { "R" } else { "D" });
    }
    let snake = &game.snakes()[0];
    assert_eq!((snake.score(), snake.reversed_for()), (snake.eaten() + 4, REVERSED_MOVES));
    play(&mut game, &"R ".repeat(REVERSED_MOVES as usize - 1));
    assert!(
        game.step(&Turns::default()).iter().any(|it| *it == Event::ControlsRestored { snake: 0 })
    );
}

#[test]
fn rising_speed_follows_length_from_six_to_twenty() {
    let millis = [3, 6, 10, 20, 99].map(|length| Speed::Rising.period(length).as_millis());
    assert_eq!(millis, [166, 166, 100, 50, 50]);
}

#[test]
fn a_level_needs_a_legal_size_whole_markers_and_floor() {
    let refusal = |rows: &[&str]| Grid::from_rows(rows).and_then(Map::new).unwrap_err();
    assert_eq!(refusal(&["...."; 3]), MapError::TooSmall(Size::new(4, 3)));
    assert_eq!(refusal(&["####", "#.##", "##.#", "####"]), MapError::NoFloor);
    assert_eq!(
        refusal(&["a...", "....", "....", "...."]),
        MapError::MarkerCount { kind: TileKind::PortalA, found: 1 }
    );
    assert_eq!(refusal(&["....", "...", "....", "...."]), MapError::BadRow(1));
}

proptest! {
    #![proptest_config(seeded())]

    #[test]
    fn nothing_ever_overlaps(seed: u64) {
        let Some(mut game) = random_game(seed) else { return Ok(()) };
        let mut rng = Rng::new(seed);
        for _ in 0..300 {
            let mut seen = HashSet::new();
            for tile in game.snakes().iter().flat_map(Snake::tiles).chain(game.foods()) {
                prop_assert!(game.board().is_floor(tile) && seen.insert(tile), "clash on {}", tile);
            }
            for (number, snake) in game.snakes().iter().enumerate() {
                prop_assert!(snake.tiles().all(|tile| game.occupant(tile) == Some(number)));
                for (ahead, behind) in snake.body().iter().zip(snake.tiles().skip(1)) {
                    prop_assert_eq!(game.board().step(behind, ahead.heading), Some(ahead.tile));
                }
            }
            prop_assert!(game.food().is_some() || game.outcome().is_some());
            game.step(&wander(&game, &mut rng));
        }
    }

    #[test]
    fn a_seed_repeats(seed: u64) {
        let finish = || random_game(seed).map(|mut game| {
            let mut rng = Rng::new(seed);
            (0..200).for_each(|_| _ = game.step(&wander(&game, &mut rng)));
            game.fingerprint()
        });
        prop_assert_eq!(finish(), finish());
    }
}

#[test]
fn a_coiled_snake_does_not_start_with_its_head_shut_in() {
    for (edges, side, length) in
        [(Edges::Wrap, 11, 40), (Edges::Solid, 10, 60), (Edges::Solid, 20, 240)]
    {
        let rules = Rules { edges, length, ..Mode::Classic.rules() };
        let game = Game::new(Map::open(Size::new(side, side)), rules, 1).unwrap();
        let mut reached = vec![game.snakes()[0].head()];
        for next in 0.. {
            let Some(&tile) = reached.get(next) else { break };
            for tile in Heading::ALL.into_iter().filter_map(|way| game.board().step(tile, way)) {
                if game.occupant(tile).is_none() && !reached.contains(&tile) {
                    reached.push(tile);
                }
            }
        }
        assert!(reached.len() * 2 > usize::from(side * side - length), "{length} on {side}");
    }
}
