//! Seeded random games for the property tests of every module.

use std::collections::VecDeque;

use proptest::test_runner::{Config, RngSeed};

use super::{
    Edges, Game, Grid, Heading, Item, ItemKind, Map, Mode, Rng, Rules, Size, Tile, TileKind, Turns,
    Twist, World,
};

impl Edges {
    pub const ALL: [Self; 2] = [Self::Wrap, Self::Solid];
}

impl Map {
    pub fn from_text(text: &str) -> Self {
        let rows: Vec<_> = text.split_whitespace().collect();
        Self::new(Grid::from_rows(&rows).unwrap()).unwrap()
    }
}

/// `body` is the steps from the head to the tail.
pub fn gravity_game(text: &str, body: &str) -> Game {
    let steps = body.chars().filter_map(Heading::from_letter).collect();
    let rules = Rules { length: body.len() as u16 + 1, ..Mode::Classic.rules().with_gravity() };
    Game::new(Map::from_text(text).with_body(steps), rules, 1).unwrap()
}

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

/// Cut short, or with a few bytes changed or added.
pub fn mutated(bytes: &[u8], rng: &mut Rng) -> Vec<u8> {
    let mut bytes = bytes.to_vec();
    let at = rng.below(bytes.len() as u32) as usize;
    match rng.below(4) {
        0 => bytes.truncate(at),
        1 => bytes[at] ^= 1 << rng.below(8),
        2 => {
            let end = bytes.len().min(at + 4);
            bytes[at..end].fill(0xff);
        }
        _ => _ = bytes.splice(at..at, (0..=rng.below(8)).map(|_| rng.below(256) as u8)),
    }
    bytes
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
        stars: rng.below(2) == 0,
        players: rng.pick(&[1, 1, 2])?,
        rivals: rng.pick(&[0, 0, 0, 1, 2, 3])?,
        ..rng.pick(&Mode::ALL)?.rules()
    };
    Game::new(random_map(&mut rng, 14)?, rules, seed).ok()
}

/// Any rules that can be played, on a map that may have any kind of tile.
pub fn random_twisted_game(seed: u64) -> Option<Game> {
    let mut rng = Rng::new(seed);
    let mut kinds = random_map(&mut rng, 18)?.kinds().clone();
    let clears = rng.below(2) == 0;
    let strews = rng.below(4) == 0;
    let drawn: Vec<_> = TileKind::ALL.into_iter().filter(|kind| kind.item().is_some()).collect();
    for tile in kinds.size().tiles() {
        kinds[tile] = match kinds[tile] {
            TileKind::Wall if clears && rng.below(8) > 0 => TileKind::Floor,
            TileKind::Floor if strews && rng.below(15) == 0 => rng.pick(&drawn)?,
            kind => kind,
        };
    }
    let mut rules = Rules {
        edges: rng.pick(&Edges::ALL)?,
        length: rng.between(1, 5) as u16,
        stars: rng.below(2) == 0,
        players: rng.pick(&[1, 1, 1, 1, 2, 4])?,
        rivals: rng.pick(&[0, 0, 0, 0, 1, 3])?,
        foods: rng.pick(&[None, None, Some(1), Some(3), Some(9)])?,
        lives: rng.pick(&[1, 1, 3])?,
        goal: rng.pick(&[None, None, None, Some(12)])?,
        ..rng.pick(&Mode::ALL)?.rules()
    };
    for _ in 0..rng.pick(&[1, 2, 3, 6, 20])? {
        let before = rules;
        rules.twists.toggle(rng.pick(Twist::for_any_board())?);
        rules = rules.check().map_or(before, |()| rules);
    }
    Game::new(Map::new(kinds).ok()?, rules, seed).ok()
}

/// The first step of a shortest way to one of `kinds`, or to pushing a crate towards its target.
/// With no such way it is a step that takes nothing, if there is one.
pub fn forage(world: &World, seat: usize, kinds: &[ItemKind]) -> Option<Heading> {
    let board = world.board();
    let is_wanted = |tile: Tile, way| {
        world.item_at(tile).filter(|item| kinds.contains(&item.kind)).is_some_and(|item| {
            let is_nearer = |target: &Item| {
                board
                    .step(tile, way)
                    .is_some_and(|to| to.distance(target.tile) < tile.distance(target.tile))
            };
            item.kind != ItemKind::Crate || world.partner(item).is_some_and(is_nearer)
        })
    };
    let safe = Heading::ALL.into_iter().filter(|&way| world.arrival(seat, way).is_some());
    let head = world.snakes()[seat].head();
    let mut pending: VecDeque<_> = safe.clone().map(|way| (head, way, way)).collect();
    let mut seen = Grid::filled(board.size(), false);
    let mut idle_step = None;
    while let Some((from, way, first)) = pending.pop_front() {
        let Some(tile) = board.step(from, way) else { continue };
        if is_wanted(tile, way) {
            return Some(first);
        }
        let is_clear =
            world.kind_at(tile).is_none() && (from == head || world.occupant(tile).is_none());
        if is_clear && !std::mem::replace(&mut seen[tile], true) {
            idle_step = idle_step.or(Some(first));
            pending.extend(Heading::ALL.map(|way| (tile, way, first)));
        }
    }
    idle_step.or(safe.clone().next())
}

/// Turns that go for whatever can be taken, with a slip now and then.
pub fn steer(world: &World, rng: &mut Rng) -> Turns {
    use ItemKind::*;
    std::array::from_fn(|seat| match rng.below(40) {
        _ if seat >= world.rules().snakes() => None,
        0 => rng.pick(&Heading::ALL),
        1 => None,
        _ => forage(world, seat, &[Food, Star, Golden, Shrink, Slow, Key, Crate]),
    })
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
    let mut turns = Turns::default();
    turns[0] = turn;
    turns
}
