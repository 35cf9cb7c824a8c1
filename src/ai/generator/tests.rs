use super::recipe::span;
use super::year::are_alike;
use super::*;
use crate::game::{Heading, Size, one_turn};

/// So lenient that a little work meets it.
const QUICK: Grade = Grade {
    par: span(6, 20),
    overruling: span(4, 7),
    ground: 6,
    room: Size::new(5, 4),
    positions: 400,
    work: 25_000,
    ..Grade::EASY
};

/// Any would do, but with this one it need not begin afresh.
const SEED: u64 = 7;

fn puzzle(line: &str) -> Puzzle {
    Puzzle::from_line(line).unwrap()
}

fn start(puzzle: &Puzzle) -> Game {
    Game::new(puzzle.map.clone(), puzzle.rules(), 0).unwrap()
}

fn measures(puzzle: &Puzzle) -> Option<Measures> {
    let start = start(puzzle);
    let mut graph = PositionGraph::new(&start);
    while graph.grow() {}
    Measures::of(&graph, &start)
}

fn made(has_gravity: bool, seed: u64, slice: usize) -> Puzzle {
    let mut generator = Generator::new(QUICK, has_gravity, seed);
    std::iter::repeat_with(|| generator.advance(slice)).take(100_000).flatten().next().unwrap()
}

#[test]
fn a_walk_has_no_idea_and_every_shortest_route_is_counted() {
    let found = measures(&puzzle("4 L .1../..../...F/....")).unwrap();
    assert_eq!((found.par, found.routes, found.overruling), (4, 6, 0));
    assert!(found.is_cleared_by_greed && !found.has_an_idea());
}

#[test]
fn food_in_a_dead_end_is_a_bait_that_must_be_left_for_last() {
    let found = measures(&puzzle("11 L ##....#/##F####/#.1...F/####...")).unwrap();
    assert_eq!((found.par, found.traps), (11, 1));
    assert!(found.has_an_idea());
}

#[test]
fn a_piece_that_one_shortest_route_goes_round_is_unused() {
    let unused = |line| measures(&puzzle(line)).unwrap().unused_pieces;
    assert_eq!(unused("2 L .1C./##F#/####/####"), 0);
    assert_eq!(unused("2 L .1C./#.F#/####/####"), 1);
}

#[test]
fn a_deadly_fall_is_no_move() {
    assert_eq!(measures(&puzzle("0 L ......./.1....F/##...../##..... gravity")), None);
}

#[test]
fn a_seed_gives_one_puzzle_of_its_grade_however_the_work_is_sliced() {
    for has_gravity in [false, true] {
        let puzzle = made(has_gravity, SEED, 977);
        assert_eq!(puzzle, made(has_gravity, SEED, usize::MAX));
        assert_eq!(puzzle.twists.has_gravity(), has_gravity);
        let found = measures(&puzzle).unwrap();
        assert!(found.par == puzzle.par && QUICK.admits(&found), "{}", puzzle.to_line());
    }
}

#[test]
fn a_mirror_image_is_alike_and_is_cleared_by_the_mirrored_route() {
    let line = "3 L ...../.1..F/###.#/###.# gravity";
    let mirrored = puzzle(line).mirrored();
    assert_eq!(mirrored.to_line(), "3 R ...../F..1./#.###/#.### gravity");
    assert!(are_alike(&mirrored, &puzzle(line)));
    assert!(are_alike(&mirrored, &puzzle("3 L ##.1/..../##../##../##F.")));
    assert!(!are_alike(&mirrored, &puzzle("3 L ...../.1..F/##.##/##.##")));
    let mut game = start(&mirrored);
    for _ in 0..3 {
        game.step(&one_turn(0, Heading::Left));
    }
    assert!(game.winner().is_some());
}

#[test]
fn every_day_of_the_year_is_unlike_the_rest_and_a_sample_meets_its_grade() {
    let year: Vec<_> = include_str!("../../../assets/daily.txt").lines().map(puzzle).collect();
    for (day, puzzle) in year.iter().enumerate() {
        assert!(!year[..day].iter().any(|other| are_alike(other, puzzle)), "day {}", day + 1);
        if day % 5 == 0 {
            let found = measures(puzzle).unwrap();
            let grade = Grade::WEEK[day % Grade::WEEK.len()];
            assert!(found.par == puzzle.par && grade.admits(&found), "day {}", day + 1);
        }
    }
}
