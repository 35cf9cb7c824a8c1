use super::*;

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
fn a_star_expires_or_scores_and_reverses() {
    let mut game =
        Game::new(Map::open(Size::new(12, 12)), Rules { stars: true, ..Mode::Classic.rules() }, 3)
            .unwrap();
    while game.star().is_none() {
        play(&mut game, "R");
    }
    let star = game.star().unwrap();
    let mut ignoring = game.clone();
    play(&mut ignoring, &"R ".repeat(star.timer.unwrap().total as usize));
    assert_eq!((ignoring.star(), ignoring.snakes()[0].reversed_for()), (None, 0));

    while game.star().is_some() {
        let along = game.snakes()[0].head().x != star.tile.x;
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
    assert_eq!(refusal(&["....", "...", "....", "...."]), MapError::UnevenRow(Tile::new(3, 1)));
}

#[test]
fn several_foods_are_kept_until_there_is_no_room() {
    let mut game = game("1*.# ...# #### ####", Rules { foods: Some(3), ..SOLID });
    for way in "R R D L L U".split(' ').cycle() {
        assert_eq!(game.foods().count(), 3.min(6 - game.snakes()[0].length()));
        if game.outcome().is_some() {
            break;
        }
        play(&mut game, way);
    }
    assert_eq!(game.outcome(), Some(Outcome::Filled));
}

#[test]
fn an_imagined_game_follows_the_rules_but_not_the_seed() {
    let [one, other] = [1, 2].map(|seed| {
        let rules = with("poison", Rules { stars: true, ..Mode::Classic.rules() });
        Game::new(Map::from_text(&format!("1*...... {}", "........ ".repeat(7))), rules, seed)
            .unwrap()
    });
    let foods_after = |mut game: Game| {
        play(&mut game, "R");
        assert_eq!(body(&game, 0), "1,0 0,0");
        items(&game, ItemKind::Food)
    };
    assert_ne!(foods_after(one.clone()), foods_after(other.clone()));
    let guesses: Vec<_> = (7..12).map(|guess| foods_after(one.view().imagine(guess))).collect();
    assert!(guesses.iter().any(|food| *food != foods_after(one.clone())));
    assert_eq!(one.view().imagine(7).seed(), 7);
}
