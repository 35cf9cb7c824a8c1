use super::*;
use crate::ai::autopilot::{Fillable, fillability};
use crate::game::samples::random_map;
use crate::game::{Board, Outcome, Regions, Rng, Start, Tile};

fn verdict(text: &str, edges: Edges) -> String {
    fillability(&Map::from_text(text), &rules(edges)).to_string()
}

#[test]
fn each_verdict_gives_its_reason() {
    let cases = [
        (".... .... .... ....", "yes (a cycle was found)"),
        ("..... ..... ..... ..... .....", "yes (a cycle was found)"),
        ("....# ..... ....# ....#", "yes (a cycle was found)"),
        ("#.#.# #...# #.... #...#", "no (three or more dead ends, as at 1,0; 3,0 and 4,2)"),
        ("#... .... .... ...#", "no (one chessboard colour has 2 tiles more)"),
        ("..#.. ..... ##.## #..## #..##", "no (three areas meet only at 2,1)"),
        ("..#.. ..... ..#.. ..#..", "unknown (no cycle was found)"),
    ];
    for (text, expected) in cases {
        assert_eq!(verdict(text, Edges::Solid), expected, "{text}");
    }
}

#[test]
fn the_verdict_holds_under_the_rules_or_is_unknown() {
    const OPEN: &str = "...... ...... ...... ......";
    const THREE_ENDS: &str = "#.#.# #...# #.... #.1.#";
    let plain = rules(Edges::Solid);
    let cases = [
        (OPEN, twisted("dark,holes,peace"), "yes"),
        (OPEN, Rules { goal: Some(23), ..plain }, "yes"),
        (OPEN, Rules { goal: Some(22), ..plain }, "unknown"),
        (OPEN, Rules { rivals: 1, ..plain }, "unknown"),
        (OPEN, twisted("poison"), "unknown"),
        (OPEN, twisted("statues"), "unknown"),
        (OPEN, twisted("bonuses"), "unknown"),
        ("...... ..P... ...... ......", plain, "unknown"),
        ("....# ....1 ....# ....#", plain, "unknown"),
        (THREE_ENDS, plain, "no"),
        (THREE_ENDS, twisted("holes"), "unknown"),
        // The dead ends are behind a door that never opens.
        ("....#K# .1..D.. ....#.# ....###", plain, "unknown"),
    ];
    for (text, rules, expected) in cases {
        assert_eq!(fillability(&Map::from_text(text), &rules).name(), expected, "{text} {rules:?}");
    }
}

#[test]
fn colours_prove_nothing_where_an_edge_joins_two_alike() {
    let text = "#.... ..... ..#.. ..... ....#";
    assert!(verdict(text, Edges::Solid).starts_with("no"));
    assert!(!verdict(text, Edges::Wrap).starts_with("no"));
}

fn can_extend(board: &Board, path: &mut Vec<Tile>, tiles: usize) -> bool {
    for next in board.neighbours(path[path.len() - 1]) {
        if !path.contains(&next) {
            path.push(next);
            if can_extend(board, path, tiles) {
                return true;
            }
            path.pop();
        }
    }
    path.len() == tiles
}

#[test]
fn yes_is_won_and_no_has_no_path_through_every_tile() {
    let (mut yes, mut no) = (0, 0);
    for seed in 0..1500 {
        let mut rng = Rng::new(seed);
        let Some(level) = random_map(&mut rng, 5) else { continue };
        let rules = Rules {
            edges: Edges::ALL[usize::from(seed % 4 > 0)],
            start: rng.pick(&[Start::Centre, Start::Corner, Start::Anywhere]).unwrap(),
            length: rng.pick(&[1, 1, 2, 3]).unwrap(),
            foods: rng.pick(&[None, None, Some(3)]).unwrap(),
            stars: rng.below(2) == 0,
            ..twisted(rng.pick(&["none", "none", "holes", "peace"]).unwrap())
        };
        let Ok(game) = Game::new(level.clone(), rules, seed) else { continue };
        let regions = Regions::of(game.board());
        let tiles = &regions.all()[regions.region_of(game.snakes()[0].head()).unwrap()];
        match fillability(&level, &rules) {
            Fillable::Yes => {
                yes += 1;
                assert_eq!(flown(game).outcome(), Some(Outcome::Filled), "seed {seed}");
            }
            Fillable::No(_) => {
                no += 1;
                let has_path = |&first| can_extend(game.board(), &mut vec![first], tiles.len());
                assert!(!tiles.iter().any(has_path), "seed {seed}");
            }
            Fillable::Unknown(_) => {}
        }
    }
    assert!(yes > 50 && no > 50, "{yes} yes, {no} no");
}
