use std::collections::HashSet;

use super::*;
use crate::game::samples::random_map;
use crate::game::{Board, Edges, Fingerprint, Map, Size};

const AMPLE: Effort = Effort { rounds: 24, visits: 1_200_000 };

fn floor_of(level: Map, edges: Edges) -> CycleFinder {
    let board = Board::new(level, edges);
    let centre = board.floor().min_by_key(|tile| tile.distance(board.size().centre())).unwrap();
    CycleFinder::containing(Graph::of(&board), centre)
}

fn assert_is_cycle(floor: &CycleFinder, cycle: &[usize]) {
    assert_eq!(cycle.iter().collect::<HashSet<_>>().len(), cycle.len());
    for (&from, &to) in cycle.iter().zip(cycle.iter().cycle().skip(1)) {
        assert!(floor.graph.heading(from, to).is_some(), "{from} to {to} is no move");
    }
}

#[test]
fn an_open_board_is_covered_but_for_one_tile_if_it_is_odd() {
    for (width, height) in (4..20).flat_map(|width| (4..20).map(move |height| (width, height))) {
        let size = Size::new(width, height);
        for edges in Edges::ALL {
            let floor = floor_of(Map::open(size), edges);
            let cycle = floor.longest_cycle(AMPLE);
            assert_is_cycle(&floor, &cycle);
            assert_eq!(cycle.len(), size.area() / 2 * 2, "{size} {edges:?}");
        }
    }
}

#[test]
fn rooms_are_joined_through_portals() {
    let level = Map::from_text(
        "....#....
         .a..#..a.
         ....#....
         ....#....",
    );
    let floor = floor_of(level, Edges::Solid);
    let cycle = floor.longest_cycle(AMPLE);
    assert_is_cycle(&floor, &cycle);
    assert!(cycle.len() > 24, "each room has 15 tiles, and the cycle {}", cycle.len());
}

#[test]
fn a_floor_with_no_loop_has_no_cycle() {
    let floor = floor_of(Map::from_text(".... #.## #... #.##"), Edges::Solid);
    assert!(floor.longest_cycle(AMPLE).is_empty());
}

#[test]
fn a_cycle_that_is_found_meets_its_request() {
    let mut found = 0;
    for seed in 0..600 {
        let mut rng = Rng::new(seed);
        let Some(level) = random_map(&mut rng, 16) else { continue };
        let floor = floor_of(level, rng.pick(&Edges::ALL).unwrap());
        assert_is_cycle(&floor, &floor.longest_cycle(AMPLE));
        let cells = floor.region.cells();
        let mut path = vec![rng.pick(cells).unwrap()];
        for _ in 0..rng.below(12) {
            let onward = floor.graph.neighbours(path[path.len() - 1]);
            let onward: Vec<_> = onward.filter(|cell| !path.contains(cell)).collect();
            path.extend(rng.pick(&onward));
        }
        let stop = rng.pick(cells).unwrap();
        let avoid = rng.pick(cells).filter(|cell| !path.contains(cell));
        let like = floor.blocks();
        let request =
            CycleRequest { path: &path, stop: Some(stop), avoid: avoid.as_slice(), like: &like };
        let cycle = floor.cycle(&request, AMPLE, &mut rng).cycle;
        if !cycle.is_empty() {
            found += 1;
            assert_is_cycle(&floor, &cycle);
            assert!(cycle.starts_with(&path) && cycle.contains(&stop), "seed {seed}");
            assert!(avoid.is_none_or(|cell| !cycle.contains(&cell)), "seed {seed}");
        }
    }
    assert!(found > 250, "only {found} cycles were found");
}

#[test]
fn the_cycles_that_it_finds_are_pinned() {
    let levels = (0..60).filter_map(|seed| random_map(&mut Rng::new(seed), 24));
    let cells = levels.flat_map(|level| floor_of(level, Edges::Solid).longest_cycle(AMPLE));
    let print = cells.fold(Fingerprint::EMPTY, |print, cell| print.number(cell as u64));
    assert_eq!(print.to_string(), "5b09352a8dd36c33");
}
