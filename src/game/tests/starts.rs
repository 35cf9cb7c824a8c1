use super::*;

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
    assert_eq!(start(36).unwrap_err(), StartError::of(&Rules { length: 36, ..SOLID }));
}

#[test]
fn a_coiled_snake_does_not_start_with_its_head_shut_in() {
    for (edges, side, length) in
        [(Edges::Wrap, 11, 40), (Edges::Solid, 10, 60), (Edges::Solid, 20, 240)]
    {
        let rules = Rules { edges, length, ..Mode::Classic.rules() };
        let game = Game::new(Map::open(Size::new(side, side)), rules, 1).unwrap();
        let mut reached = vec![game.snakes()[0].head()];
        let mut next = 0;
        while let Some(&tile) = reached.get(next) {
            next += 1;
            for tile in Heading::ALL.into_iter().filter_map(|way| game.board().step(tile, way)) {
                if game.occupant(tile).is_none() && !reached.contains(&tile) {
                    reached.push(tile);
                }
            }
        }
        assert!(reached.len() * 2 > usize::from(side * side - length), "{length} on {side}");
    }
}

#[test]
fn only_a_start_that_cannot_be_survived_differs_from_the_first_release() {
    let mut mended = 0;
    for (width, height, edges) in
        [(10, 10, Edges::Solid), (8, 6, Edges::Wrap), (9, 7, Edges::Solid)]
    {
        let board = Board::new(Map::open(Size::new(width, height)), edges);
        for length in (12..width * height - 2).step_by(3) {
            let rules = Rules { edges, length, ..SOLID };
            let Some(released) = first_release_bodies(&board, &rules, 1) else { continue };
            let game = Game::new(board.map().clone(), rules, 1).unwrap();
            assert!(
                !start::tour::is_doomed(&board, game.snakes()[0].body()),
                "{length} on {width}"
            );
            let is_changed = game.starting_bodies() != released;
            assert_eq!(
                is_changed,
                start::tour::is_doomed(&board, &released[0]),
                "{length} on {width}"
            );
            mended += u32::from(is_changed);
        }
    }
    assert!(mended > 0);
}

#[test]
fn a_snake_of_90_on_10x10_can_follow_its_tail() {
    let mut game =
        Game::new(Map::open(Size::new(10, 10)), Rules { length: 90, ..SOLID }, 1).unwrap();
    fn lasts(game: &Game, moves: u32) -> bool {
        let after = |way| {
            let mut next = game.clone();
            next.step(&samples::alone(Some(way)));
            next
        };
        let mut safe = Heading::ALL.into_iter().filter(|&way| game.arrival(0, way).is_some());
        moves == 0
            || game.outcome() == Some(Outcome::Filled)
            || safe.any(|way| lasts(&after(way), moves - 1))
    }
    assert!(lasts(&game, 100));
    let released = first_release_bodies(game.board(), game.rules(), 1).unwrap();
    game = Game::with_bodies(game.board().map().clone(), *game.rules(), 1, released).unwrap();
    assert!(!lasts(&game, 6));
}

#[test]
fn four_players_start_on_their_markers_and_seven_snakes_fit() {
    let marked = game("1..2 .... .... 3..4", Rules { players: 4, ..SOLID });
    assert_eq!([0, 1, 2, 3].map(|seat| body(&marked, seat)), ["0,0", "3,0", "0,3", "3,3"]);
    for mode in Mode::ALL {
        let rules = Rules { players: 4, rivals: 3, ..mode.rules() };
        let full = Game::new(Map::open(mode.size()), rules, 1).unwrap();
        assert_eq!(full.foresee(&Turns::default()), [None; MAX_SNAKES], "{mode:?}");
    }
}

#[test]
fn a_body_keeps_off_what_the_level_has_placed() {
    let game = game("...... .F1... ..K... ......", Rules { length: 2, ..SOLID });
    assert_eq!(body(&game, 0), "2,1 2,0");
}
