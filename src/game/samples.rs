//! Seeded random games for the property tests of every module.

use proptest::test_runner::{Config, RngSeed};

use super::{
    Edges, Game, Grid, Heading, Map, Mode, Rng, Rules, Size, TWISTS, TileKind, Tune, Turns,
};

pub fn seeded() -> Config {
    Config {
        rng_seed: RngSeed::Fixed(1),
        failure_persistence: None,
        cases: 200,
        ..Config::default()
    }
}

/// `usual` rounds of a fuzzing test, or `FUZZ` times as many for a long run.
pub fn fuzz_rounds(usual: u64) -> u64 {
    usual * std::env::var("FUZZ").map_or(1, |times| times.parse().expect("FUZZ is a number"))
}

/// Scattered walls and any markers; `None` if that leaves no level.
pub fn random_map(rng: &mut Rng, max_side: u32) -> Option<Map> {
    let size = Size::new(rng.between(4, max_side) as u16, rng.between(4, max_side) as u16);
    let walls = rng.below(30);
    let mut kinds =
        Grid::from_fn(
            size,
            |_| if rng.below(100) < walls { TileKind::Wall } else { TileKind::Floor },
        );
    for marker in TileKind::MARKERS {
        for _ in 0..marker.count()? * rng.below(2) as usize {
            let floor: Vec<_> = kinds.tiles_with(TileKind::Floor).collect();
            kinds[rng.pick(&floor)?] = marker;
        }
    }
    Map::new(kinds).ok()
}

pub fn random_game(seed: u64) -> Option<Game> {
    let mut rng = Rng::new(seed);
    let rules = Rules {
        edges: rng.pick(&Edges::ALL)?,
        length: rng.between(1, 7) as u16,
        specials: rng.below(2) == 0,
        players: rng.pick(&[1, 1, 2])?,
        rivals: rng.pick(&[0, 0, 0, 1, 2, 3])?,
        ..rng.pick(&Mode::ALL)?.rules()
    };
    Game::new(random_map(&mut rng, 14)?, rules, seed).ok()
}

/// Random turns that seldom crash, so that games last.
pub fn wander(game: &Game, rng: &mut Rng) -> Turns {
    let mut turns = Turns::default();
    for (turn, snake) in turns.iter_mut().zip(game.snakes()) {
        let is_clear = |&heading: &Heading| {
            game.board()
                .step(snake.head(), heading)
                .is_some_and(|tile| game.occupant(tile).is_none())
        };
        let reckless = rng.below(100) == 0;
        let choices: Vec<_> =
            Heading::ALL.into_iter().filter(|heading| reckless || is_clear(heading)).collect();
        *turn = rng.pick(&choices);
    }
    turns
}

/// The turns of a game with one snake.
pub fn alone(turn: Option<Heading>) -> Turns {
    std::array::from_fn(|seat| turn.filter(|_| seat == 0))
}

pub fn every_tune() -> impl Iterator<Item = &'static Tune> {
    super::events::TUNES.into_iter().chain(TWISTS.map(|twist| &twist.tune))
}
