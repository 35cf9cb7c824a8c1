use crate::game::samples::alone;
use serde_json::{Value, json};

use super::*;
use crate::game::{Edges, Heading, ItemKind, Map, Mode, Rules, Size};

fn batch(games: u32) -> Batch {
    Batch {
        first_seed: 7,
        games,
        jobs: None,
        json: true,
        trace: None,
        record: None,
        strength: Strength::Hard,
    }
}

fn small(rules: Rules) -> impl Fn(u64) -> Result<Game, Text> + Sync {
    move |seed| Ok(Game::new(Map::open(Size::new(6, 5)), rules, seed)?)
}

fn output(batch: &Batch, new_game: GameFromSeed) -> String {
    let mut out = Vec::new();
    run(batch, new_game, &mut out).unwrap();
    String::from_utf8(out).unwrap()
}

fn play_out(round: &mut Round) {
    round.set_autopilot(true);
    while !round.is_over() {
        round.make_move();
    }
}

fn json(batch: &Batch, new_game: GameFromSeed) -> Value {
    serde_json::from_str(&output(batch, new_game)).unwrap()
}

#[test]
fn results_do_not_depend_on_the_jobs() {
    let folder = tempfile::tempdir().unwrap();
    let results = [1, 3, 100].map(|jobs| {
        let path = folder.path().join(jobs.to_string());
        let batch = Batch { jobs: Some(jobs), trace: Some(path.clone()), ..batch(10) };
        let mut summary = json(&batch, &small(Mode::Classic.rules()));
        summary["seconds"].take();
        (summary, std::fs::read_to_string(path).unwrap())
    });
    assert_eq!(results[0].1.lines().count(), 10);
    assert_eq!([&results[1], &results[2]], [&results[0]; 2]);
}

fn twisted(twists: &str) -> Rules {
    Rules { twists: twists.parse().unwrap(), edges: Edges::Solid, ..Mode::Classic.rules() }
}

#[test]
fn a_trace_has_every_move_and_food_of_the_game_that_was_summed_up() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("trace");
    let five_foods = Rules { foods: Some(5), ..twisted("none") };
    let with_stars = Rules { stars: true, ..twisted("none") };
    for rules in [Mode::Arcade.rules(), twisted("flip"), five_foods, with_stars] {
        let new_game = small(rules);
        let summary = json(&Batch { trace: Some(path.clone()), ..batch(1) }, &new_game);
        let trace: Value = serde_json::from_slice(&std::fs::read(&path).unwrap()).unwrap();
        let mut game = new_game(7).unwrap();
        let start: Vec<_> = game.snakes()[0].tiles().map(|tile| [tile.x, tile.y]).collect();
        assert_eq!(trace["start"], json!(start));
        let mut foods: Vec<_> = game.foods().map(|tile| [tile.x, tile.y]).collect();
        let mut stars = Vec::new();
        for letter in trace["moves"].as_str().unwrap().chars() {
            game.step(&alone(Heading::ALL.into_iter().find(|heading| heading.letter() == letter)));
            for item in game.items().iter().filter(|item| item.born == game.moves()) {
                let tile = [item.tile.x, item.tile.y];
                match item.kind {
                    ItemKind::Food => foods.push(tile),
                    _ => {
                        stars.push(json!({"kind": "star", "tile": tile, "after_moves": item.born}))
                    }
                }
            }
        }
        assert_eq!([&trace["foods"], &trace["items"]], [&json!(foods), &json!(stars)]);
        assert_eq!(stars.is_empty(), !rules.stars);
        assert_eq!(summary["moves"]["mean"], game.moves() as f64);
        assert_eq!(summary["score"]["mean"], f64::from(game.snakes()[0].score()));
    }
}

#[test]
fn a_board_that_a_snake_and_its_double_fill_is_full() {
    // No double could lie on the centre of the odd board, or opposite the wall.
    for text in [".... .... .... ....", "..... ..... ..... ..... .....", "##.. .... .... ...."] {
        let new_game = |seed| Ok(Game::new(Map::from_text(text), twisted("mirror"), seed)?);
        let summary = json(&batch(20), &new_game);
        assert!(summary["won"].as_u64() > Some(0), "{text}");
        assert_eq!(summary["fill"]["max"], 1.0, "{text}");
    }
}

#[test]
fn a_game_with_rivals_is_won_only_if_the_autopilot_beats_them() {
    let new_game = small(Rules { rivals: 2, ..Mode::Classic.rules() });
    let wins = (7..27).filter(|&seed| {
        let mut round = Round::new(new_game(seed).unwrap(), Strength::Hard);
        play_out(&mut round);
        round.game().winner() == Some(0)
    });
    let wins = wins.count();
    assert!((1..20).contains(&wins), "{wins} wins");
    assert_eq!(json(&batch(20), &new_game)["won"], wins);
}

#[test]
fn a_goal_that_a_rival_reaches_is_no_win() {
    let map = Map::from_text("1....... ........ ........ ......2*");
    let rules = Rules { rivals: 1, goal: Some(1), edges: Edges::Solid, ..Mode::Classic.rules() };
    let summary = json(&batch(1), &|seed| Ok(Game::new(map.clone(), rules, seed)?));
    assert_eq!((summary["won"].as_u64(), summary["moves"]["mean"].as_f64()), (Some(0), Some(1.0)));
}

#[test]
fn a_game_with_no_room_is_blamed_on_the_setup_and_leaves_no_trace() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("trace");
    let new_game = small(Rules { length: 99, ..Mode::Classic.rules() });
    for trace in [None, Some(path.clone())] {
        let failure = run(&Batch { trace, ..batch(50) }, &new_game, &mut Vec::new());
        assert!(failure.unwrap_err().to_string().starts_with("there is no room"));
    }
    assert!(!path.exists());
}

#[test]
fn the_text_gives_the_endings_and_the_spread_of_the_moves() {
    let new_game = small(Mode::Arcade.rules());
    let [one, other] = [7, 8].map(|seed| {
        let mut round = Round::new(new_game(seed).unwrap(), Strength::Hard);
        play_out(&mut round);
        round.game().moves()
    });
    let (mean, sd) = ((one + other) as f64 / 2.0, one.abs_diff(other) as f64 / 2f64.sqrt());
    let (min, max) = (one.min(other), one.max(other));
    let expected = format!(
        "games  2, from seed 7\n\
         ended  2 won, 0 stuck, 0 crashed\n\
         fill   mean 100.0%, sd 0.0%, from 100.0% to 100.0%\n\
         score  mean 27, sd 0, from 27 to 27\n\
         moves  mean {mean:.0}, sd {sd:.0}, from {min} to {max}\n"
    );
    let text = output(&Batch { json: false, ..batch(2) }, &new_game);
    assert_eq!(text.split("time").next(), Some(&*expected));
}
