//! What holds in every game, whatever its map, its snakes and its twists.

use std::collections::HashSet;

use super::samples::{fuzz_rounds, random_game, random_twisted_game, steer, wander};
use super::*;

fn assert_nothing_overlaps(game: &Game) {
    let mut layers = Grid::filled(game.board().size(), 0);
    for (number, snake) in game.snakes().iter().enumerate() {
        for tile in snake.tiles() {
            layers[tile] += 1;
            let may_share = game.can_cross(tile) || game.rules().lives > 1 && game.is_contest();
            assert!(
                game.board().is_floor(tile) && (layers[tile] == 1 || may_share),
                "snake on {tile}"
            );
            assert!(game.occupant(tile) == Some(number) || may_share, "owner of {tile}");
        }
    }
    let mut seen = HashSet::new();
    for &Item { kind, tile, .. } in game.items() {
        assert!(
            game.board().is_floor(tile) && seen.insert((tile, kind.is_flat())),
            "two on {tile}"
        );
        assert!(kind.is_flat() || layers[tile] == 0, "{kind:?} under a snake on {tile}");
        assert!(kind.is_flat() || game.kind_at(tile) == Some(kind));
    }
    let is_free =
        |&tile: &Tile| layers[tile] == 0 && !game.items().iter().any(|it| it.tile == tile);
    let free =
        game.board().floor().filter(|&tile| game.cells[tile].ground.is_some()).filter(is_free);
    let listed = [Ground::Roomy, Ground::DeadEnd].map(|ground| game.cells.free(ground)).concat();
    assert_eq!(free.collect::<HashSet<_>>(), listed.into_iter().collect());
}

fn assert_placing_is_fair(before: &Game, game: &Game, events: &MoveEvents) {
    for event in events.iter() {
        let Event::Appeared { kind, tile } = *event else { continue };
        let Some(item) = game.item_at(tile).filter(|item| item.kind == kind) else { continue };
        let is_hazard = (kind.is_solid() || kind == ItemKind::Poison) && item.timer.is_none();
        if is_hazard && item.was.is_none() {
            assert!(
                game.living().all(|(_, it)| it.head().distance(tile) > 3),
                "{kind:?} on {tile}"
            );
        }
        let must_be_reached =
            matches!(kind, ItemKind::Key | ItemKind::Golden | ItemKind::Shrink | ItemKind::Slow);
        if must_be_reached && game.outcome().is_none() {
            assert!(game.steps_to(tile).is_some(), "{kind:?} out of reach on {tile}");
        }
        let is_quiet = |event: &Event| {
            !matches!(event, Event::Crashed { .. } | Event::Gone { kind: ItemKind::Door, .. })
        };
        if item.is_fixture() && events.iter().all(is_quiet) {
            let shape = |game: &Game| {
                let regions = game.regions();
                (
                    regions.all().len(),
                    game.board().floor().filter(|&it| regions.is_dead_end(it)).count(),
                )
            };
            assert_eq!(shape(game), shape(before), "the stone on {tile}");
        }
    }
}

/// A game that goes on has something to go for, and a full board is really full.
fn assert_food_never_runs_out(game: &Game) {
    let wants_food = game.rules().falling_foods(game.board().map()) > 0;
    let has_room = game.board().floor().any(|tile| game.is_free(tile));
    if game.outcome() == Some(Outcome::Filled) {
        assert!(!has_room, "filled with room left");
    } else if game.outcome().is_none() && wants_food && has_room {
        assert!(game.falling_foods() > 0, "no food");
    }
    for item in game.items().iter().filter(|item| !item.is_from_level() && game.outcome().is_none())
    {
        let needs_partner = matches!(
            item.kind,
            ItemKind::Lock | ItemKind::Key | ItemKind::Crate | ItemKind::Target
        );
        assert!(!needs_partner || game.partner(item).is_some(), "{item:?} is alone");
    }
}

fn assert_the_double_follows(game: &Game) {
    for snake in game.snakes().iter().filter(|snake| snake.leader().is_some()) {
        assert!(
            snake.tiles().map(Some).eq(game.snakes()[0].tiles().map(|tile| game.double_tile(tile)))
        );
    }
}

#[test]
fn fuzzed_twists_keep_every_position_sound_and_fair() {
    let mut seen = HashSet::new();
    for seed in 0..fuzz_rounds(250) {
        let Some(mut game) = random_twisted_game(seed) else { continue };
        let mut rng = Rng::new(seed);
        while game.outcome().is_none() && game.moves() < 150 {
            let (before, turns) = (game.clone(), steer(&game, &mut rng));
            let events = game.step(&turns);
            let check = || {
                let crashes: [_; MAX_SNAKES] = std::array::from_fn(|snake| events.crash(snake));
                assert_eq!(crashes, before.foresee(&turns));
                assert_nothing_overlaps(&game);
                assert_placing_is_fair(&before, &game.clone(), &events);
                assert_food_never_runs_out(&game);
                assert_the_double_follows(&game);
            };
            let holds = std::panic::catch_unwind(std::panic::AssertUnwindSafe(check)).is_ok();
            assert!(holds, "seed {seed}, move {}: {:?} {events:?}", game.moves(), game.rules());
            seen.extend(events.iter().filter_map(|event| match event {
                Event::Twist { twist, .. } => Some(twist.id),
                _ => None,
            }));
        }
    }
    assert_eq!(seen.len(), Twist::for_any_board().len(), "only {seen:?} ever acted");
}

#[test]
fn without_twists_a_body_is_a_chain_of_moves() {
    for (seed, mut game) in (0..100).filter_map(|seed| Some((seed, random_game(seed)?))) {
        let mut rng = Rng::new(seed);
        for _ in 0..200 {
            for snake in game.snakes() {
                for (ahead, behind) in snake.body().iter().zip(snake.tiles().skip(1)) {
                    assert_eq!(game.board().step(behind, ahead.heading), Some(ahead.tile));
                }
            }
            assert!(game.food().is_some() || game.outcome().is_some());
            game.step(&wander(&game, &mut rng));
        }
    }
}

/// With so little room no hazard has a fair tile, so a fixed round of the board must fill it.
#[test]
fn a_crowded_board_can_be_finished() {
    for twists in ["poison", "drift", "keys", "crates", "crates,keys,poison,drift"] {
        let rules = with(twists, Rules { foods: Some(3), stars: true, ..SOLID });
        let mut game = game("1..... ...... ###### ######", rules);
        play(&mut game, &"R R R R R D L L L L L U ".repeat(60));
        assert_eq!(game.outcome(), Some(Outcome::Filled), "{twists}");
    }
}
