use super::*;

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
fn the_first_to_the_goal_wins_even_if_it_is_a_rival() {
    let mut game = game("1... .... 2*.. ....", Rules { rivals: 1, goal: Some(1), ..SOLID });
    play(&mut game, "RR");
    assert_eq!(
        (game.outcome(), game.winner(), game.is_lost()),
        (Some(Outcome::GoalReached), Some(1), true)
    );
}

#[test]
fn crashing_among_level_rivals_is_a_loss_and_crashing_together_is_not() {
    let mut alone = game("1.2... ...... 3.4... .....*", Rules { rivals: 3, ..SOLID });
    play(&mut alone, "UDDD");
    assert_eq!((alone.winner(), alone.is_lost()), (None, true));
    let mut together = game("1.2. .... .... ...*", Rules { rivals: 1, ..SOLID });
    play(&mut together, "RL");
    assert_eq!((together.winner(), together.is_lost()), (None, false));
}

#[test]
fn a_life_brings_the_snake_back_as_it_started_with_its_score() {
    let mut game = game("1F.. .... .... ...F", Rules { lives: 2, ..SOLID });
    play(&mut game, "R R R");
    let events = game.step(&Turns::default());
    let snake = &game.snakes()[0];
    assert_eq!(
        (body(&game, 0), snake.lives(), snake.score(), game.outcome()),
        ("0,0".into(), 1, 1, None)
    );
    assert!(game.awaits_key() && events.drops_turns(0) && events.crash(0).is_some());
    assert_eq!(game.occupant(Tile::new(3, 0)), None);
    play(&mut game, "D");
    assert!(!game.awaits_key());
    play(&mut game, "L");
    assert_eq!((game.snakes()[0].lives(), game.outcome()), (0, Some(Outcome::Crashed)));
}

#[test]
fn a_snake_whose_start_is_taken_comes_back_near_it() {
    let mut game = game("..... .1.2. ..... ....F", Rules { lives: 2, ..DUEL });
    play(&mut game, "UL UL");
    assert_eq!((body(&game, 1), game.outcome(), game.awaits_key()), ("1,1".into(), None, false));
    assert_eq!(game.snakes()[0].head().distance(Tile::new(1, 1)), 2);
    assert!(game.period() > game.rules().speed.period(1));
}

#[test]
fn a_crate_pushed_on_to_the_start_makes_way() {
    let mut game = game("..... .1C.. ..... ....E", Rules { lives: 2, ..SOLID });
    play(&mut game, "U R R D L");
    assert_eq!(items(&game, ItemKind::Crate), "1,1");
    play(&mut game, "U U");
    assert_eq!((body(&game, 0), items(&game, ItemKind::Crate)), ("1,1".into(), "1,0".into()));
}

#[test]
fn losing_a_life_moves_no_clock_on() {
    let rules = with("drift", Rules { lives: 4, ..SOLID });
    let mut game = game("1........ ......... ......... ....F.... ......... .........", rules);
    play(&mut game, "R R");
    let before = items(&game, ItemKind::Food);
    play(&mut game, "U U U");
    assert_eq!((game.moves(), game.snakes()[0].lives()), (2, 1));
    assert_eq!(items(&game, ItemKind::Food), before);
}

#[test]
fn no_stone_rises_where_a_snake_will_come_back() {
    let rows = ".......... .1........ .......... .......... .......... ..FF.....F";
    for seed in 1..100 {
        let rules = with("walls", Rules { lives: 2, ..SOLID });
        let mut game = Game::new(Map::from_text(rows), rules, seed).unwrap();
        play(&mut game, "D D D D R R");
        assert!(!["", "1,1"].contains(&items(&game, ItemKind::Stone).as_str()), "seed {seed}");
    }
}

/// Twice round a 6x6 board is 48 moves.
const YARD: &str = "1..... ...... .....* ...... 2..... ......";
const CIRCLES: &str = "RR DD LL UU ";

#[test]
fn a_snake_that_only_circles_starves_and_loses_to_one_that_has_eaten() {
    let mut game = game("1..... ...... ...... ...... 2*.... ......", DUEL);
    play(&mut game, &CIRCLES.repeat(12));
    assert_eq!((game.outcome(), game.moves_before_starving(0)), (None, Some(0)));
    play(&mut game, "RR");
    assert_eq!((causes(&game), game.winner()), (vec![Some(Cause::Starved), None], Some(1)));
}

#[test]
fn a_meal_on_the_last_move_saves_a_snake_and_a_new_life_starts_fed() {
    let mut game = game("1..... *..... ...... ...... 2..... ......", Rules { lives: 2, ..DUEL });
    play(&mut game, &"RR LL ".repeat(24));
    play(&mut game, "DR");
    let lives: Vec<_> = game.snakes().iter().map(Snake::lives).collect();
    assert_eq!(lives, [2, 1]);
    assert_eq!([0, 1].map(|snake| game.moves_before_starving(snake)), [Some(48); 2]);
}

#[test]
fn nobody_starves_alone_or_at_peace_or_under_the_first_rules() {
    for rules in [SOLID, with("peace", DUEL), DUEL.under_version(1)] {
        let mut game = game(YARD, rules);
        play(&mut game, &CIRCLES.repeat(50));
        assert_eq!((game.outcome(), game.moves()), (None, 200));
    }
}
