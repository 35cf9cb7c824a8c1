use super::*;
use crate::game::{Edges, Mode};

fn warnings(text: &str, edges: Edges) -> Vec<Warning> {
    diagnose(&Map::from_text(text), &Rules { edges, ..Mode::Classic.rules() })
}

/// The messages, less the reasons after their colons.
fn faults(text: &str) -> Vec<String> {
    let fault = |it: Warning| it.message.to_string().split(": a ").next().unwrap().to_owned();
    warnings(text, Edges::Solid).into_iter().map(fault).collect()
}

fn codes(text: &str, goal: Option<u16>) -> Vec<&'static str> {
    let rules = Rules { edges: Edges::Solid, goal, ..Mode::Classic.rules() };
    diagnose(&Map::from_text(text), &rules).iter().map(|warning| warning.code.name()).collect()
}

#[test]
fn sealed_rooms_are_grouped_and_depend_on_the_edges() {
    let text = "..#...#.. ..#.1.#.. ..#...#.. ..#...#..";
    let [sealed] = &warnings(text, Edges::Solid)[..] else { panic!("one warning") };
    assert_eq!(sealed.message.to_string(), "2 sealed rooms at 0,0 and 7,0: no snake can get in");
    assert_eq!(sealed.tiles.len(), 16);
    assert!(warnings(text, Edges::Wrap)[0].message.to_string().starts_with("sealed room at 0,0:"));
    assert_eq!(reachable_floor(&Map::from_text(text), &Mode::Classic.rules()), 12);
}

#[test]
fn a_dead_end_is_named_once_and_marked_all_along() {
    let text = "...### ...... ...### ...###";
    assert_eq!(faults(text), ["dead end at 3,1"]);
    assert_eq!(warnings(text, Edges::Solid)[0].tiles, [3, 4, 5].map(|x| Tile::new(x, 1)));
}

#[test]
fn a_loop_behind_one_tile_is_a_trap_for_a_snake_that_outgrows_it() {
    let (left, right) =
        ("..#..... ........ ###..... ###.....", ".....#.. ........ .....### .....###");
    assert_eq!([faults(left), faults(right)], [["trap room at 0,0"], ["trap room at 6,0"]]);
    assert_eq!(warnings(left, Edges::Solid)[0].tiles.len(), 5);
    assert_eq!([codes(left, Some(3)).len(), codes(left, Some(4)).len()], [0, 1]);
    assert_eq!(faults("..## ..## ##.. ##..").len(), 1);
    for two_ways in ["..#..... ........ ........ ###.....", "........ ..#..... ........ ###....."] {
        assert_eq!(faults(two_ways), [""; 0]);
    }
}

#[test]
fn unsafe_starts() {
    let cases = [
        ("1#.. #... .... ....", "0,0 is walled in"),
        ("1.#..... ..#..... ###..... ........", "0,0 is shut in a room of 4 tiles"),
        ("1... #... .... ....", "0,0 is in a dead end"),
        ("1.#. .... #... ....", "0,0 has a wall within 2 moves every way"),
    ];
    for (text, fault) in cases {
        let wanted = format!("unsafe start: player 1's start at {fault}");
        assert!(faults(text).contains(&wanted), "{:?}", faults(text));
    }
    assert_eq!(
        codes(cases[0].0, None),
        ["sealed-room", "dead-end", "sealed-start", "cannot-start"]
    );
}

#[test]
fn starts_must_be_apart_but_connected() {
    assert_eq!(
        faults("1.#.2 ..#.. ..#.. ..#.."),
        ["the starts at 0,0 and 4,0 cannot reach each other"]
    );
    assert_eq!(codes("1... .... .... 3.4.", None), ["starts-close"]);
    assert!(faults("1..2 .... .... ....").is_empty());
}

#[test]
fn the_first_food_must_be_safe_to_fetch() {
    assert_eq!(faults("*#.. #... .... ....")[1], "the first food at 0,0 cannot be reached");
    assert_eq!(faults("*... #... .... ....")[1], "the first food at 0,0 is in a dead end");
}

#[test]
fn portals_join_rooms_unless_they_are_blocked_or_buried() {
    assert!(faults("...#... .a.#.a. ...#... ...#...").is_empty());
    assert!(faults("#a## .... .... #a##").is_empty());
    assert_eq!(
        warnings("....... .a...a# ....... .......", Edges::Wrap)[0].message.to_string(),
        "the magenta portal is blocked: a snake crashes on entering 1,1 heading right"
    );
    assert_eq!(faults("b##b #### .... ...."), ["the cyan portal at 0,0 and 3,0 cannot be reached"]);
}

#[test]
fn a_puzzle_may_have_corridors_but_its_parts_must_add_up() {
    let row = |row: &str, goal| codes(&format!("######## {row} ######## ########"), goal);
    let cases: [(_, &[_]); 8] = [
        ("1.K.DF.E", &[]),
        ("1C.T.D.E", &[]),
        ("1..DK..E", &["out-of-reach"]),
        ("1..F#..E", &["sealed-room", "out-of-reach"]),
        ("1..K...E", &["no-door"]),
        ("1..D...E", &["no-key"]),
        ("1.T.DC.E", &["too-few-crates"]),
        ("1..*...E", &["unsafe-food"]),
    ];
    for (text, wanted) in cases {
        assert_eq!(row(text, None), wanted, "{text}");
    }
    assert_eq!(
        [row("1..F.F..", Some(2)), row("1..F.F..", Some(3))],
        [vec![], vec!["goal-too-high"]]
    );
}

#[test]
fn a_side_view_is_faulted_only_for_what_no_snake_can_stretch_to() {
    let codes = |text: &str, length| -> Vec<_> {
        let rules = Rules { length, ..Mode::Classic.rules().with_gravity() };
        diagnose(&Map::from_text(text), &rules).iter().map(|warning| warning.code.name()).collect()
    };
    // Islands in wide margins, food in the air, a sealed cave, spikes, and no ground.
    let islands = "............ .....F....E. ..1......... .###^...###. .#.#....^... .###........";
    assert_eq!(codes(islands, 3), [""; 0]);
    let tower = ".E.. .... .... .1.. ####";
    assert_eq!([codes(tower, 3), codes(tower, 2)], [vec![], vec!["out-of-reach"]]);
    assert_eq!(codes(".E.. .... .... .1.F ####", 2), [""; 0]);
}
