use super::*;
use crate::game::samples::random_map;
use crate::game::{Board, Edges, Heading, Map, Regions, Rng};

fn graph(text: &str) -> Graph {
    Graph::of(&Board::new(Map::from_text(text), Edges::Solid))
}

#[test]
fn a_flood_measures_round_walls_and_forgets_its_last_run() {
    let graph = graph(".#.. .#.. .... ....");
    let mut flood = Flood::new(graph.cells());
    flood.restart(0, 0);
    while flood.spread(&graph, |_, _| true).is_some() {}
    assert_eq!([1, 2, 15].map(|cell| flood.distance(cell)), [None, Some(6), Some(6)]);
    flood.restart(0, 10);
    while flood.spread(&graph, |_, distance| distance <= 12).is_some() {}
    assert_eq!((flood.reached(), flood.distance(2)), (&[0, 4, 8][..], None));
}

#[test]
fn room_includes_the_cells_that_a_tail_leaves_in_time() {
    let mut occupancy = Occupancy::new(&graph(".... #### #### ####"));
    occupancy.cover(2, 2);
    assert_eq!(occupancy.room(0, 0, 99, None), 4);
    assert_eq!(occupancy.room(1, 0, 99, None), 2);
    assert_eq!(occupancy.room(0, 0, 99, Some(3)), 3);
}

#[test]
fn a_three_way_cut_is_found_exactly_where_removing_a_cell_leaves_three_parts() {
    let mut cuts = 0;
    for map in (0..300).filter_map(|seed| random_map(&mut Rng::new(seed), 7)) {
        let board = Board::new(map, Edges::Solid);
        let graph = Graph::of(&board);
        let regions = Regions::of(&board);
        let floor = &regions.all()[0];
        let is_cut = |cut| {
            Regions::without(&board, |tile| tile == cut || !floor.contains(&tile)).all().len() >= 3
        };
        match DepthFirstTree::new(&graph, graph.cell(floor[0]), |_| true).three_way_cut() {
            Some(cell) => {
                assert!(is_cut(graph.tile(cell)));
                cuts += 1;
            }
            None => assert!(!floor.iter().any(|&tile| is_cut(tile))),
        }
    }
    assert!(cuts > 10, "{cuts}");
}

#[test]
fn best_first_takes_the_cheapest_node_and_then_the_latest() {
    let mut search = BestFirst::default();
    search.push(None, 9);
    search.push(Some(Move { from: 0, heading: Heading::Up }), 5);
    search.push(Some(Move { from: 1, heading: Heading::Left }), 5);
    assert_eq!([(); 4].map(|()| search.pop()), [Some(2), Some(1), Some(0), None]);
    assert_eq!(search.route_to(2), [Heading::Up, Heading::Left]);
}
