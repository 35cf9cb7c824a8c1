use std::collections::HashSet;

use super::*;
use crate::game::samples::gravity_game;
use crate::game::{Edges, Grid, Map, Mode, Rng, Rules, Size, Tile, TileKind, one_turn};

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

/// Owes nothing to [`Game::position`]. It is enough where no twist remembers anything that matters.
fn picture(game: &Game) -> (Vec<Tile>, Vec<(u16, u16, u8)>) {
    let items = game.items().iter().map(|item| (item.tile.x, item.tile.y, item.kind as u8));
    let mut items: Vec<_> = items.collect();
    items.sort_unstable();
    (game.snakes()[0].tiles().collect(), items)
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
        games.retain(|game| game.outcome().is_none() && seen.insert(picture(game)));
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
        let Some(truth) = truth else { continue };
        if !trusts_estimate {
            continue;
        }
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

fn random_side_view(rng: &mut Rng) -> Option<Game> {
    let things = ["E", "FE", "FFE", "FFF", "FCE", "CCE", "KDDFE", "CTDE", "CCTDF", "PFEE"];
    let mut kinds = Grid::filled(Size::new(5, 6), TileKind::Floor);
    let head = Tile::new(2, 1 + rng.below(3) as u16);
    kinds[head] = TileKind::Start1;
    kinds[Tile::new(head.x, head.y + 1)] = TileKind::Wall;
    for symbol in "#####^^".chars().chain(rng.pick(&things)?.chars()) {
        let is_free = |tile: &Tile| tile.y > 0 && (tile.y != head.y || tile.x > head.x);
        let free: Vec<_> = kinds.tiles_with(TileKind::Floor).filter(is_free).collect();
        kinds[rng.pick(&free)?] = TileKind::from_symbol(symbol)?;
    }
    let length = rng.pick(&[2, 3, 3])?;
    let map = Map::new(kinds).ok()?.with_body(vec![Heading::Left; length - 1]);
    let goal = rng.pick(&[None, None, None, Some(1)])?;
    let rules = Rules { length: length as u16, goal, ..Mode::Classic.rules().with_gravity() };
    Game::new(map, rules, 1).ok()
}

/// Also holds every estimate to being a lower bound, all the way along a shortest route.
#[test]
fn under_gravity_it_agrees_with_brute_force() {
    let mut rng = Rng::new(21);
    let mut cleared = 0;
    let mut impossible = 0;
    for mut game in (0..600).filter_map(|_| random_side_view(&mut rng)) {
        let rows = game.board().map().kinds().rows();
        assert_eq!(fewest(&game), fewest_by_brute_force(&game), "{rows:?} {:?}", game.rules());
        let Solution::Cleared { route, .. } = solve(&game, 1000) else {
            impossible += 1;
            continue;
        };
        let shape = PuzzleShape::of(&game);
        let mut estimates =
            [0, 100, 1500].map(|it| Estimate::new(&shape, Detail::within(it, &shape)));
        for (made, &heading) in route.iter().enumerate() {
            for estimate in &mut estimates {
                estimate.fill(&shape, usize::MAX);
                let bound = estimate.of(&shape, &game);
                assert!(
                    bound.is_some_and(|it| made + it as usize <= route.len()),
                    "{rows:?} {made}"
                );
            }
            game.step(&one_turn(0, heading));
        }
        cleared += 1;
    }
    assert!(cleared > 80 && impossible > 80, "{cleared} {impossible}");
}

#[test]
fn a_fall_costs_no_move_even_through_a_door_that_has_just_opened() {
    assert_eq!(fewest(&gravity_game("1... #... .... .E.. ....", "")), Some(1));
    assert_eq!(fewest(&gravity_game("1K.. #D.. .... .E.. .^..", "")), Some(1));
    assert_eq!(fewest(&gravity_game("1... #... .F.. .E.. ....", "")), Some(2));
    assert_eq!(fewest(&gravity_game("1... #... .^.. .E.. ....", "")), None);
}

#[test]
fn only_a_thorough_search_under_gravity_takes_more_memory() {
    let side_view = Solver::new(&gravity_game("1..E #### .... ....", "")).unwrap();
    assert_eq!(side_view.to_prove.bytes, MEMORY);
    assert!(side_view.thorough().to_prove.bytes > 4 * MEMORY);
    assert_eq!(Solver::new(&puzzle(GATE)).unwrap().thorough().to_prove.bytes, MEMORY);
}

#[test]
fn a_search_that_runs_out_of_memory_claims_no_proof() {
    let mut solver = Solver::new(&puzzle(GATE)).unwrap();
    solver.attempt = FIRST_LONG_ATTEMPT;
    solver.to_prove.bytes = 1;
    let solution = std::iter::repeat_with(|| solver.advance(10)).flatten().next();
    assert!(matches!(solution, Some(Solution::Cleared { is_shortest: false, .. })), "{solution:?}");
}

fn packed_with_food(side: u16, rules: Rules) -> Game {
    let mut kinds = Grid::filled(Size::new(side, side), TileKind::PlacedFood);
    kinds[Tile::new(0, 0)] = TileKind::Start1;
    Game::new(Map::new(kinds).unwrap(), Rules { length: 1, ..rules }, 1).unwrap()
}

#[test]
fn where_moves_are_dear_each_slice_and_each_attempt_ends_by_its_work() {
    for rules in [Mode::Classic.rules(), Mode::Classic.rules().with_gravity()] {
        let mut solver = Solver::new(&packed_with_food(64, rules)).unwrap();
        while solver.attempt == 0 {
            let before = solver.positions();
            assert_eq!(solver.advance(2000), None);
            assert!(solver.positions() - before < 100);
        }
        assert!((500..3000).contains(&solver.positions()), "{}", solver.positions());
    }
}

#[test]
fn an_estimate_with_many_ends_is_begun_in_slices_too() {
    let game = packed_with_food(8, Rules { goal: Some(3), ..Mode::Classic.rules() });
    let shape = PuzzleShape::of(&game);
    let mut estimate = Estimate::new(&shape, Detail::within(1 << 15, &shape));
    assert!(!estimate.fill(&shape, 100));
    assert_eq!(estimate.of(&shape, &game), None);
    assert!(estimate.fill(&shape, usize::MAX));
    assert_eq!(estimate.of(&shape, &game), Some(0));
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
