use std::time::Duration;

use super::ItemKind::*;
use super::samples::{alone, forage};
use super::*;

fn field(twists: &str, seed: u64) -> Game {
    Game::new(Map::open(Size::new(16, 12)), with(twists, SOLID), seed).unwrap()
}

/// Plays on until the snake is about to enter one of `kinds`, and returns that turn.
fn approach(game: &mut Game, kinds: &[ItemKind]) -> Turns {
    for _ in 0..500 {
        let turns = alone(forage(game, 0, kinds));
        let aim = game.plan(&turns)[0];
        if aim.tile.and_then(|tile| game.kind_at(tile)).is_some_and(|kind| kinds.contains(&kind)) {
            return turns;
        }
        game.step(&turns);
    }
    panic!("never reached {kinds:?}");
}

fn take(game: &mut Game, kind: ItemKind) {
    let turns = approach(game, &[kind]);
    game.step(&turns);
}

fn count(game: &Game, kind: ItemKind) -> usize {
    game.items_of(kind).count()
}

#[test]
fn a_set_is_read_in_any_order_and_case_and_a_slip_is_named() {
    let read =
        |text: &str| text.parse::<Twists>().map(|it| it.to_string()).map_err(|it| it.to_string());
    assert_eq!(
        ["Dark, WALLS,dark", "none", ""].map(read),
        ["walls,dark", "none", "none"].map(|it| Ok(it.into()))
    );
    assert!(read("walls,crate").unwrap_err().ends_with("did you mean crates?"));
}

#[test]
fn only_the_exceptions_are_refused_and_with_their_names() {
    for (one, other) in TWISTS.iter().flat_map(|one| TWISTS.map(|other| (one.id, other.id))) {
        let refusal = with(&format!("{one},{other}"), SOLID).check().err().map(|it| it.to_string());
        let clashes = |a, b| match a {
            "trail" => !["trail", "dark", "holes", "mirror"].contains(&b),
            "gravity" => !["gravity", "dark"].contains(&b),
            _ => false,
        };
        assert_eq!(refusal.is_some(), clashes(one, other) || clashes(other, one), "{one},{other}");
        assert!(refusal.is_none_or(|it| it.contains(one) && it.contains(other)));
    }
    let refusal = |rows, rules| {
        Game::new(Map::from_text(rows), with("mirror", rules), 1).unwrap_err().to_string()
    };
    assert!(refusal(".... .... .... ....", DUEL).starts_with("mirror needs a lone player"));
    assert!(refusal("1... .... .... ...#", SOLID).contains("second snake that mirror adds"));
}

#[test]
fn a_twist_leaves_the_first_food_and_the_draws_of_others_alone() {
    let firsts = |twists| [Food, Poison].map(|kind| items(&field(twists, 5), kind));
    assert_eq!(firsts("poison")[0], firsts("none")[0]);
    assert_eq!(firsts("poison"), firsts("walls,drift,poison,bonuses"));
}

#[test]
fn walls_raises_a_stone_at_every_second_meal() {
    let mut game = field("walls", 1);
    for meals in 1..=8 {
        take(&mut game, Food);
        assert_eq!(count(&game, Stone), meals / 2);
    }
}

#[test]
fn walls_raises_nothing_in_a_corridor() {
    let ring = "1FF....... .########. .########. .########. .........F";
    let mut game = game(ring, with("walls", SOLID));
    play(&mut game, "R R R R R R R R R");
    assert_eq!((count(&game, Stone), game.outcome()), (0, None));
}

#[test]
fn warp_ends_the_move_on_the_other_food() {
    let mut game = game("1*...... ........ ........ ........ ........", with("warp", SOLID));
    let other = game.partner(game.item_at(Tile::new(1, 0)).unwrap()).unwrap().tile;
    play(&mut game, "R");
    let snake = &game.snakes()[0];
    assert_eq!((body(&game, 0), snake.heading()), (format!("{other} 0,0"), Heading::Right));
    assert_eq!((snake.score(), count(&game, Food)), (1, 2));
}

#[test]
fn flip_swaps_the_ends_and_leaves_the_way_the_tail_came() {
    let mut game =
        game("..1.. ..... ..... ...F. F....", with("flip", Rules { length: 2, ..SOLID }));
    assert_eq!(body(&game, 0), "2,0 1,0");
    play(&mut game, "D D R");
    let events = game.step(&alone(Some(Heading::Down)));
    assert_eq!(body(&game, 0), "2,2 3,2 3,3");
    assert!(events.drops_turns(0) && game.pause() > Duration::ZERO);
    let can_face = Heading::ALL.map(|way| game.snakes()[0].can_face(way));
    assert_eq!(can_face, [false, true, true, true]);
    play(&mut game, "-");
    assert_eq!((body(&game, 0), game.pause()), ("2,1 2,2 3,2".into(), Duration::ZERO));
}

#[test]
fn drift_steps_diagonally_every_second_move_and_bounces() {
    let mut game = game("F...... ....... ....... .###### 1......", with("drift", SOLID));
    let mut places = Vec::new();
    for way in "R L R L R L R L".split(' ') {
        play(&mut game, way);
        places.push(items(&game, Food));
    }
    assert_eq!(places, ["0,0", "1,1", "1,1", "2,2", "2,2", "3,1", "3,1", "4,0"]);
}

#[test]
fn poison_moves_with_its_food_and_comes_back_when_taken() {
    let mut game = field("poison", 2);
    let first = items(&game, Poison);
    take(&mut game, Food);
    assert_ne!(items(&game, Poison), first);
    take(&mut game, Poison);
    let snake = &game.snakes()[0];
    assert_eq!((snake.score(), snake.reversed_for(), count(&game, Poison)), (0, 15, 1));
}

#[test]
fn a_key_turns_its_own_lock_into_food() {
    let rules = with("keys", Rules { foods: Some(3), ..SOLID });
    let mut game = Game::new(Map::open(Size::new(16, 12)), rules, 1).unwrap();
    assert_eq!([Lock, Key, Food].map(|kind| count(&game, kind)), [3, 3, 0]);
    let turns = approach(&mut game, &[Key]);
    let key = game.item_at(game.plan(&turns)[0].tile.unwrap()).unwrap();
    let lock = game.partner(key).unwrap().tile;
    game.step(&turns);
    assert_eq!((items(&game, Food), count(&game, Lock)), (lock.to_string(), 2));
    assert_eq!((game.snakes()[0].score(), game.snakes()[0].length()), (0, 1));
}

#[test]
fn a_crate_opens_into_a_lock_and_a_lock_into_a_pair() {
    let mut game = field("crates,keys,warp", 1);
    let target = items(&game, Target);
    let kinds = |game: &Game| game.items().iter().map(|item| item.kind).collect::<Vec<_>>();
    assert_eq!(kinds(&game), [Crate, Target]);
    while count(&game, Crate) > 0 {
        take(&mut game, Crate);
    }
    assert_eq!((kinds(&game), items(&game, Lock)), (vec![Lock, Key], target));
    take(&mut game, Key);
    assert_eq!(kinds(&game), [Food, Food]);
}

#[test]
fn a_crate_pushed_against_the_edge_moves_to_a_fresh_tile() {
    let mut game = field("crates", 1);
    let target = items(&game, Target);
    let turns = approach(&mut game, &[Crate]);
    let away = game.plan(&turns)[0].heading.clockwise();
    // Goes round the crate, and pushes it across the way to its target.
    let round = [away.opposite(), away.opposite().clockwise()];
    for way in round {
        game.step(&alone(Some(way)));
    }
    let moved = (0..16).find_map(|_| {
        let events = game.step(&alone(Some(away)));
        events.iter().find_map(|event| match *event {
            Event::Gone { kind: Crate, tile } => Some(tile),
            _ => None,
        })
    });
    let size = game.board().size();
    assert!(size.is_on_rim(moved.unwrap()));
    assert!(!size.is_on_rim(game.items_of(Crate).next().unwrap().tile));
    assert_eq!((items(&game, Target), game.outcome()), (target, None));
}

#[test]
fn statues_form_behind_the_tail_and_crumble_after_sixty_moves() {
    let mut game = game("1F.... ...... ...... F.....", with("statues", SOLID));
    play(&mut game, "R R");
    assert_eq!(items(&game, Stone), "0,0");
    play(&mut game, "R R");
    assert_eq!(items(&game, Stone), "0,0 1,0");
    play(&mut game, &"D L U R ".repeat(14));
    play(&mut game, "D");
    assert_eq!(items(&game, Stone), "0,0 1,0");
    play(&mut game, "L");
    assert_eq!(items(&game, Stone), "1,0");
}

#[test]
fn holes_lets_a_head_cross_on_odd_tiles_only() {
    for (moves, cause) in [("D L U", None), ("R D L U", Some(Cause::OwnBody))] {
        let board = format!("......1........ {} F..............", "............... ".repeat(2));
        let mut game = game(&board, with("holes", Rules { length: 7, ..SOLID }));
        play(&mut game, moves);
        assert_eq!(causes(&game), [cause]);
    }
}

#[test]
fn mirror_shares_meals_and_crashes() {
    let mut game = game("1..... ...... ..#... ....*.", with("mirror", SOLID));
    play(&mut game, "R");
    assert_eq!([0, 1].map(|snake| body(&game, snake)), ["1,0 0,0", "4,3 5,3"]);
    assert_eq!((game.snakes()[0].score(), game.is_contest()), (1, false));
    play(&mut game, "R R D");
    assert_eq!((causes(&game), game.is_lost()), (vec![Some(Cause::Wall); 2], true));
}

#[test]
fn mirror_starts_at_the_centre_unless_the_two_could_meet_there() {
    let start = |width, height| {
        let game =
            Game::new(Map::open(Size::new(width, height)), with("mirror", SOLID), 1).unwrap();
        [0, 1].map(|snake| body(&game, snake))
    };
    assert_eq!([start(20, 20), start(17, 15)], [["10,10", "9,9"], ["4,3", "12,11"]]);
}

#[test]
fn mirror_takes_the_double_along_through_a_portal() {
    let mut game = game("1a.... ...... a..... ......", with("mirror", SOLID));
    play(&mut game, "R");
    assert_eq!([0, 1].map(|snake| game.snakes()[snake].head()), [Tile::new(1, 2), Tile::new(4, 1)]);
}

#[test]
fn dark_lights_heads_and_food_and_more_after_a_meal() {
    let mut game = game("1F.. .... .... ...F", with("dark", SOLID));
    let lamps = game.lamps().unwrap();
    assert_eq!(
        lamps.iter().map(|lamp| lamp.tile.to_string()).collect::<Vec<_>>(),
        ["0,0", "1,0", "3,3"]
    );
    play(&mut game, "R");
    assert!(game.lamps().unwrap()[0].reach > lamps[0].reach);
    assert_eq!(field("none", 1).lamps(), None);
}

#[test]
fn peace_holds_a_snake_and_shrinks_it_only_with_no_way_out() {
    let mut game = game("..1..# ...### ...... F.....", with("peace", Rules { length: 3, ..SOLID }));
    play(&mut game, "U");
    assert_eq!((game.moves(), game.snakes()[0].length()), (1, 3));
    game = super::game("1FF.# ...## ..... F....", with("peace", SOLID));
    play(&mut game, "R R R R");
    assert_eq!((game.moves(), body(&game, 0)), (4, "3,0 2,0".into()));
    play(&mut game, "R R L");
    assert_eq!((game.moves(), body(&game, 0)), (7, "2,0".into()));
}

#[test]
fn trail_grows_on_every_move_and_can_fill_the_board() {
    let mut game = game("1*## ..## #### ####", with("trail", Rules { stars: true, ..SOLID }));
    play(&mut game, "R D");
    assert_eq!((game.items(), game.snakes()[0].score(), game.outcome()), (&[][..], 2, None));
    play(&mut game, "L");
    assert_eq!(game.outcome(), Some(Outcome::Filled));
}

#[test]
fn bonuses_come_every_40_to_80_moves_and_do_as_they_say() {
    let rules = with("bonuses", Rules { length: 7, ..Mode::Classic.rules() });
    let mut game = Game::new(Map::open(Size::new(16, 12)), rules, 1).unwrap();
    let (mut last, mut kinds) = (0, Vec::new());
    for _ in 0..6 {
        let turns = approach(&mut game, &[Golden, Shrink, Slow]);
        let (before, bonus) =
            (game.clone(), *game.items().iter().find(|it| it.timer.is_some()).unwrap());
        game.step(&turns);
        assert!((40..=80).contains(&(bonus.born - last)));
        let [old, new] = [&before, &game].map(|game| &game.snakes()[0]);
        match bonus.kind {
            Golden => assert_eq!(
                (new.score() - old.score(), new.length()),
                (bonus.points() as u32, old.length() + 1)
            ),
            Shrink => assert_eq!(new.length(), old.length().div_ceil(2)),
            _ => assert_eq!((game.period(), game.slow_for()), (rules.speed.period(1) * 3 / 2, 40)),
        }
        last = bonus.born;
        kinds.push(bonus.kind);
    }
    assert!([Golden, Shrink, Slow].iter().all(|kind| kinds[..3].contains(kind)));
}

#[test]
fn golden_food_falls_from_ten_points_to_two() {
    let golden = |left| Item {
        timer: Some(Timer { left, total: 20 }),
        ..Item::new(Golden, Tile::default())
    };
    assert_eq!([20, 10, 1].map(|left| golden(left).points()), [10, 6, 2]);
}

#[test]
fn a_crate_that_is_pushed_into_the_mouth_of_a_dead_end_moves() {
    let rows = "############## #.........#### #.........#### #.........#### #..1.........# \
                #.........#### #.........#### #.........#### ##############";
    let mut game = game(rows, with("crates", Rules { length: 3, ..SOLID }));
    play(&mut game, "R R U U R R U R D D L D");
    assert_eq!(items(&game, ItemKind::Crate), "8,4");
    play(&mut game, "R");
    assert_eq!(items(&game, ItemKind::Crate), "3,5", "from 9,4 it could never leave the wall");
}

#[test]
fn a_double_that_is_taken_through_a_portal_passes_whatever_is_ahead() {
    for ahead in ['D', '#'] {
        let mut game = game(&format!("1a.... ..K... a...F. ....{ahead}."), with("mirror", SOLID));
        play(&mut game, "R");
        assert_eq!([body(&game, 0), body(&game, 1)], ["1,2", "4,1"]);
    }
}
