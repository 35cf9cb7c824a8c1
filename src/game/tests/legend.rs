use super::ItemKind::*;
use super::*;

const GATE: &str = "######## #1K.D.E# #.F.#..# ########";

#[test]
fn placed_food_is_not_replaced_and_eating_it_all_wins() {
    let mut game = game("1F.F *... .... ....", SOLID);
    assert_eq!((items(&game, Food), game.goal()), ("1,0 3,0".into(), Some(2)));
    play(&mut game, "R R");
    assert_eq!((items(&game, Food), game.outcome()), ("3,0".into(), None));
    play(&mut game, "R");
    assert_eq!(game.outcome(), Some(Outcome::GoalReached));
}

#[test]
fn foods_and_a_goal_can_be_asked_for_beside_placed_food() {
    let mut game = game("1F.. .... .... ...*", Rules { foods: Some(1), goal: Some(2), ..SOLID });
    play(&mut game, "R");
    assert_eq!((items(&game, Food), game.outcome()), ("3,3".into(), None));
    play(&mut game, "R R D D D");
    assert_eq!(game.outcome(), Some(Outcome::GoalReached));
}

#[test]
fn placed_poison_costs_three_down_to_nothing_and_reverses() {
    let mut game = game("1FFFFPP. ........ ........ F.......", SOLID);
    play(&mut game, "R R R R R");
    let snake = &game.snakes()[0];
    assert_eq!((snake.score(), snake.length(), snake.reversed_for()), (1, 5, 15));
    play(&mut game, "R");
    assert_eq!((game.snakes()[0].score(), items(&game, Poison)), (0, String::new()));
}

#[test]
fn a_door_is_a_wall_until_the_key_is_taken() {
    let mut shut = game(GATE, SOLID);
    play(&mut shut, "D R R U R");
    assert_eq!(causes(&shut), [Some(Cause::Wall)]);
    let mut open = game(GATE, SOLID);
    play(&mut open, "R");
    assert_eq!((items(&open, Door), open.snakes()[0].length()), (String::new(), 1));
}

#[test]
fn the_exit_is_floor_until_the_goal_is_met() {
    let mut early = game(GATE, SOLID);
    play(&mut early, "R R R R R");
    assert_eq!(
        (body(&early, 0), early.exit_is_open(), early.outcome()),
        ("6,1".into(), false, None)
    );
    let mut fed = game(GATE, SOLID);
    play(&mut fed, "R D R U R R");
    assert_eq!((fed.exit_is_open(), fed.outcome()), (true, None));
    play(&mut fed, "R");
    assert_eq!(fed.outcome(), Some(Outcome::GoalReached));
}

#[test]
fn a_crate_on_its_target_opens_the_doors_for_good_and_stays_a_crate() {
    let mut game = game("1CT... ...... ####D# ....E.", SOLID);
    play(&mut game, "R R");
    assert_eq!([Crate, Target, Door].map(|kind| items(&game, kind)), ["3,0", "2,0", ""]);
}

#[test]
fn a_crate_that_cannot_move_is_a_wall() {
    for row in ["1C#.", "1CC.", "1CF.", "1CD.", "..1C"] {
        let mut game = game(&format!("{row} .... K... ...E"), SOLID);
        play(&mut game, "R");
        assert_eq!(causes(&game), [Some(Cause::Wall)], "{row}");
    }
}

#[test]
fn a_crate_goes_through_a_portal() {
    let mut game = game("1Ch. .... h... ...E", SOLID);
    play(&mut game, "R");
    assert_eq!(items(&game, Crate), "1,2");
}

#[test]
fn food_falls_behind_a_door_only_once_it_is_open() {
    let falls_behind = |moves| {
        let falls = |seed| {
            let map = Map::from_text("1KD.... *.#.... ..#.... ..#....");
            let mut game = Game::new(map, SOLID, seed).unwrap();
            play(&mut game, moves);
            game.food().unwrap().x > 2
        };
        (0..20).any(falls)
    };
    assert_eq!(["D", "R D L"].map(falls_behind), [false, true]);
}

#[test]
fn a_position_ignores_the_way_there_but_not_the_crates() {
    let after = |moves| {
        let mut game = game("1... .C.. .... ...E", SOLID);
        play(&mut game, moves);
        game.position()
    };
    assert_eq!(after("R R"), after("R R R L"));
    assert_ne!(after("R R"), after("R D U R"));
}

#[test]
fn chance_is_falling_food_stars_rivals_or_a_random_twist() {
    let has_chance = |rules| game("1F.... ...... ...... ......", rules).is_left_to_chance();
    assert!(!has_chance(SOLID) && !has_chance(with("flip,dark,statues", SOLID)));
    assert!(has_chance(Rules { foods: Some(1), ..SOLID }) && has_chance(with("walls", SOLID)));
    assert!(has_chance(Rules { stars: true, ..SOLID }) && has_chance(Rules { rivals: 1, ..SOLID }));
}

#[test]
fn a_level_with_a_goal_of_its_own_is_not_won_by_filling_it() {
    let mut tight = game("###### #1FCT# ###D## ###E## ######", SOLID);
    play(&mut tight, "R");
    assert_eq!(tight.outcome(), None);
    play(&mut tight, "R D D");
    assert_eq!(tight.outcome(), Some(Outcome::GoalReached));
    let mut sealed = game("####### #1.#..# #..#.E# #######", with("trail", SOLID));
    play(&mut sealed, "R D L");
    assert_eq!(sealed.outcome(), None);
}

#[test]
fn a_trail_must_cover_a_target_too() {
    let mut game = game("###### #1..T# ###### ######", with("trail", SOLID));
    play(&mut game, "R R");
    assert_eq!(game.outcome(), None);
    play(&mut game, "R");
    assert_eq!(game.outcome(), Some(Outcome::Filled));
}

#[test]
fn a_tail_that_becomes_the_head_has_not_entered_the_exit() {
    let mut game = game("###### #1EF.# #....# ######", with("flip", SOLID));
    play(&mut game, "R R");
    assert_eq!((body(&game, 0), game.outcome()), ("2,1 3,1".into(), None));
    play(&mut game, "L D R U");
    assert_eq!(game.outcome(), Some(Outcome::GoalReached));
}

#[test]
fn only_the_levels_own_food_counts_towards_its_own_goal() {
    let mut game = game("1*F... ...... ...... .....F", Rules { foods: Some(1), ..SOLID });
    play(&mut game, "R");
    assert_eq!((game.goal_progress(0), game.goal()), (0, Some(2)));
    play(&mut game, "R");
    assert_eq!(game.goal_progress(0), 1);
}

#[test]
fn a_stone_waits_until_the_levels_crates_are_in_place() {
    let rows = "1FF.CT...... ............ ............ ............ ..........#D ..........#E";
    let mut game = game(rows, with("walls", SOLID));
    play(&mut game, "R R R");
    assert_eq!(game.items_of(Stone).count(), 0);
    play(&mut game, "R");
    assert_eq!(game.items_of(Stone).count(), 1);
}
