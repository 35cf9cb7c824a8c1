//! Positions that the autopilot did not make.

use super::*;
use crate::ai::autopilot::navigator::THOROUGH;
use crate::ai::autopilot::network::{EulerTour, Network};
use crate::ai::cycle::CycleFinder;
use crate::ai::grid::Graph;
use crate::game::samples::alone;
use crate::game::samples::wander;
use crate::game::{Outcome, Rng, Size};

/// Takes random exits until the snake covers `percent` of the board, or has only its tail ahead.
/// Returns how many free lanes are ahead of it, and how many are in pockets.
fn roam_lanes(game: &mut Game, percent: usize, rng: &mut Rng) -> (usize, usize) {
    let floor = CycleFinder::containing(Graph::of(game.board()), game.snakes()[0].head());
    let (graph, network) = (&floor.graph, Network::along(&floor, &floor.longest_cycle(THOROUGH)));
    for moves in 0..=5000 {
        let cells: Vec<_> = game.snakes()[0].tiles().rev().map(|tile| graph.cell(tile)).collect();
        let EulerTour { body, ahead, .. } = network.tour(&cells).unwrap();
        if ahead == 0 || body.len() * 100 >= graph.cells() * percent || moves == 5000 {
            return (ahead, network.lanes.len() - body.len() - ahead);
        }
        let mut exits = network.lanes[body[body.len() - 1] as usize].exits.to_vec();
        exits.retain(|exit| !body.contains(exit));
        let next = network.cell(rng.pick(&exits).unwrap());
        game.step(&alone(graph.heading(cells[cells.len() - 1], next)));
    }
    unreachable!()
}

#[test]
fn it_wins_from_any_position_along_the_lanes() {
    let mut with_pockets = 0;
    for seed in 0..300 {
        let mut rng = Rng::new(seed);
        let size = Size::new(rng.between(4, 9) as u16, rng.between(4, 9) as u16);
        let mut game = game_on(&Map::open(size), rules(Edges::ALL[seed as usize % 2]), seed);
        let (_, sealed) = roam_lanes(&mut game, rng.between(30, 90) as usize, &mut rng);
        with_pockets += u32::from(sealed > 0);
        assert_eq!(flown(game).outcome(), Some(Outcome::Filled), "seed {seed}");
    }
    assert!(with_pockets > 50, "only {with_pockets} positions had pockets");
}

#[test]
fn it_follows_its_tail_when_every_free_tile_is_in_a_pocket() {
    let mut cases = 0;
    for seed in 0..1000 {
        let size = Size::new(5 + seed as u16 % 2, 7);
        let mut game = game_on(&Map::open(size), rules(Edges::ALL[seed as usize / 2 % 2]), seed);
        if let (0, 1..) = roam_lanes(&mut game, 95, &mut Rng::new(seed)) {
            cases += 1;
            assert_eq!(flown(game).outcome(), Some(Outcome::Filled), "seed {seed}");
        }
        if cases == 5 {
            break;
        }
    }
    assert_eq!(cases, 5, "too few such positions arose");
}

#[test]
fn it_usually_wins_from_a_tangle() {
    let (mut games, mut won) = (0, 0);
    for seed in 0..40 {
        let rules = Rules { length: 12, ..rules(Edges::ALL[seed as usize % 2]) };
        let mut game = game_on(&Map::open(Size::new(9 + seed as u16 % 3, 9)), rules, seed);
        let mut rng = Rng::new(seed);
        for _ in 0..15 {
            game.step(&wander(&game, &mut rng));
        }
        if game.outcome().is_none() {
            games += 1;
            won += u32::from(flown(game).outcome() == Some(Outcome::Filled));
        }
    }
    assert!(games >= 20 && won * 10 >= games * 8, "won {won} of {games}");
}

/// Here a cycle through the stray body can seldom be made to serve the tile that it leaves out.
#[test]
fn it_takes_over_a_long_snake_on_an_odd_wrapping_board() {
    let (mut games, mut won) = (0, 0);
    for seed in 0..30 {
        let mut game = game_on(&Map::open(Size::new(11, 11)), rules(Edges::Wrap), seed);
        let mut player = Rival::new(game.view(), 0, Strength::Hard, seed);
        while game.outcome().is_none() && game.snakes()[0].length() < 40 {
            game.step(&alone(Some(player.choose(game.view()))));
        }
        if game.outcome().is_none() {
            games += 1;
            won += u32::from(flown(game).outcome() == Some(Outcome::Filled));
        }
    }
    assert!(games >= 25 && won + 1 >= games, "won {won} of {games}");
}
