use std::collections::HashSet;

use super::*;
use crate::game::{Edges, Grid, Map, Mode, Rng, Rules, Size, TileKind, one_turn};

const GATE: &str = "######### #1.K.D.E# #.F..#..# #########";

fn puzzle(text: &str) -> Game {
    Game::new(Map::from_text(text), Mode::Classic.rules(), 1).unwrap()
}

fn solve(game: &Game, slice: usize) -> Solution {
    let mut solver = Solver::new(game).unwrap();
    std::iter::repeat_with(|| solver.advance(slice)).flatten().next().unwrap()
}

/// The moves of the solver's route, which is played to see that it wins.
fn fewest(game: &Game) -> Option<u64> {
    let Solution::Cleared { route, is_shortest: true } = solve(game, 1000) else {
        assert_eq!(solve(game, 1000), Solution::Impossible);
        return None;
    };
    let mut played = game.clone();
    for heading in route {
        played.step(&one_turn(0, heading));
    }
    assert_eq!(played.winner(), Some(0));
    Some(played.moves() - game.moves())
}

/// Tries everything, a move deeper at a time.
fn fewest_by_brute_force(game: &Game) -> Option<u64> {
    let (mut seen, mut games) = (HashSet::new(), vec![game.clone()]);
    while !games.is_empty() {
        for game in std::mem::take(&mut games) {
            for heading in Heading::ALL {
                let mut next = game.clone();
                next.step(&one_turn(0, heading));
                games.push(next);
            }
        }
        if let Some(won) = games.iter().find(|game| game.winner().is_some()) {
            return Some(won.moves());
        }
        games.retain(|game| game.outcome().is_none() && seen.insert(game.position()));
    }
    None
}

#[test]
fn it_proves_the_fewest_moves_or_that_there_is_no_way() {
    assert_eq!(fewest(&puzzle(GATE)), Some(8));
    assert_eq!(fewest(&puzzle("####### #1C.T## #...DE# #######")), Some(5));
    assert_eq!(fewest(&puzzle("####### #1..C## #T..DE# #######")), None);
}

#[test]
fn it_goes_on_from_any_position_in_slices_of_any_size() {
    let mut game = puzzle(GATE);
    assert_eq!(solve(&game, 1), solve(&game, 10_000));
    for _ in 0..3 {
        game.step(&one_turn(0, Heading::Right));
    }
    assert_eq!(fewest(&game), fewest_by_brute_force(&game).map(|moves| moves - 3));
    game.step(&one_turn(0, Heading::Up));
    assert_eq!(solve(&game, 1), Solution::Impossible);
}

#[test]
fn chance_is_left_to_others() {
    assert!(Solver::new(&puzzle("1... .... .... ....")).is_none());
}

fn random_puzzle(rng: &mut Rng) -> Option<Game> {
    let things = ["CTDEF", "CCTDE", "CCTTDE", "KDFFE", "FFFP", "CTDFaa", "CTKDDF", "CFE", "CTTDF"];
    let mut kinds = Grid::filled(Size::new(5, 4), TileKind::Floor);
    for symbol in "###1".chars().chain(rng.pick(&things)?.chars()) {
        let free: Vec<_> = kinds.tiles_with(TileKind::Floor).collect();
        kinds[rng.pick(&free)?] = TileKind::from_symbol(symbol)?;
    }
    let rules = Rules {
        edges: rng.pick(&[Edges::Solid, Edges::Solid, Edges::Wrap])?,
        length: rng.pick(&[1, 1, 2])?,
        goal: rng.pick(&[None, None, Some(1)])?,
        twists: rng.pick(&["dark", "dark", "holes", "peace", "flip"])?.parse().ok()?,
        ..Mode::Classic.rules()
    };
    Game::new(Map::new(kinds).ok()?, rules, 1).ok().filter(|game| Solver::new(game).is_some())
}

/// Also holds every coarser estimate to being a lower bound.
#[test]
fn it_agrees_with_brute_force() {
    let (mut rng, mut cleared) = (Rng::new(12), 0);
    for game in (0..300).filter_map(|_| random_puzzle(&mut rng)) {
        let truth = fewest_by_brute_force(&game);
        let rows = game.board().map().kinds().rows();
        assert_eq!(fewest(&game), truth, "{rows:?} {:?}", game.rules());
        let Solver { shape, trusts_estimate, .. } = Solver::new(&game).unwrap();
        let Some(truth) = truth.filter(|_| trusts_estimate) else { continue };
        for entries in [0, 150, 400, 1500] {
            let mut estimate = Estimate::new(&shape, Detail::within(entries, &shape));
            estimate.fill(&shape, usize::MAX);
            let bound = estimate.of(&shape, &game);
            assert!(bound.is_some_and(|bound| u64::from(bound) <= truth), "{rows:?} {entries}");
        }
        cleared += 1;
    }
    assert!(cleared > 100, "{cleared}");
}

#[test]
fn giving_up_is_not_called_impossible() {
    // The two foods lie in dead ends, so the level cannot be cleared, but the estimate cannot tell.
    let game = puzzle(&format!(
        "############ #F#######F## {} #1.FFFFFF..# ############",
        "#..........# ".repeat(6)
    ));
    let mut solver = Solver::new(&game).unwrap();
    solver.attempt = ATTEMPTS.len() - 1;
    assert_eq!(solver.advance(1000), None);
    assert_eq!(solver.try_harder(), Some(Solution::GaveUp));
}
