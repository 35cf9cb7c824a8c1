use super::*;
use crate::ai::autopilot::{Fillable, fillability};
use crate::game::samples::random_map;
use crate::game::{Board, Outcome, Regions, Rng, Tile};

fn verdict(text: &str, edges: Edges) -> String {
    fillability(&Board::new(Map::from_text(text), edges)).to_string()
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
fn colours_prove_nothing_where_an_edge_joins_two_alike() {
    let text = "#.... ..... ..#.. ..... ....#";
    assert!(verdict(text, Edges::Solid).starts_with("no"));
    assert!(!verdict(text, Edges::Wrap).starts_with("no"));
}

fn can_extend(board: &Board, path: &mut Vec<Tile>, tiles: usize) -> bool {
    path.len() == tiles
        || board.neighbours(path[path.len() - 1]).any(|next| {
            !path.contains(&next) && {
                path.push(next);
                can_extend(board, path, tiles) || path.pop().is_none()
            }
        })
}

#[test]
fn yes_is_won_and_no_has_no_path_through_every_tile() {
    let (mut yes, mut no) = (0, 0);
    for seed in 0..1500 {
        let mut rng = Rng::new(seed);
        let Some(level) = random_map(&mut rng, 5) else { continue };
        let Ok(game) = Game::new(level, rules(Edges::ALL[usize::from(seed % 4 > 0)]), seed) else {
            continue;
        };
        let plan = Regions::of(game.board());
        let tiles = &plan.all()[plan.region_of(game.snakes()[0].head()).unwrap()];
        match fillability(game.board()) {
            Fillable::Yes => {
                yes += 1;
                assert_eq!(flown(game).outcome(), Some(Outcome::Filled), "seed {seed}");
            }
            Fillable::No(_) => {
                no += 1;
                let has_path = |&first| can_extend(game.board(), &mut vec![first], tiles.len());
                assert!(!tiles.iter().any(has_path), "seed {seed}");
            }
            Fillable::Unknown => {}
        }
    }
    assert!(yes > 100 && no > 100, "{yes} yes, {no} no");
}
