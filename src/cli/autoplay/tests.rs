use crate::game::samples::alone;
use serde_json::Value;

use super::*;
use crate::game::{Edges, Heading, Map, Mode, Rules, Size};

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

#[test]
fn a_trace_replays_as_the_game_that_was_summed_up() {
    let folder = tempfile::tempdir().unwrap();
    let path = folder.path().join("trace");
    let new_game = small(Mode::Arcade.rules());
    let summary = json(&Batch { trace: Some(path.clone()), ..batch(1) }, &new_game);
    let trace: Value = serde_json::from_slice(&std::fs::read(path).unwrap()).unwrap();
    let mut game = new_game(7).unwrap();
    let mut foods = vec![game.food()];
    for letter in trace["moves"].as_str().unwrap().chars() {
        let heading = Heading::ALL.into_iter().find(|heading| heading.letter() == letter);
        if game.step(&alone(heading)).eaters().next().is_some() {
            foods.push(game.food());
        }
    }
    let foods: Vec<_> = foods.into_iter().flatten().map(|tile| [tile.x, tile.y]).collect();
    assert_eq!(trace["foods"], serde_json::json!(foods));
    assert_eq!(trace["start"], serde_json::json!([[2, 0], [1, 0], [0, 0]]));
    assert_eq!(summary["moves"]["mean"], game.moves() as f64);
}

#[test]
fn a_game_with_rivals_is_won_only_if_the_autopilot_beats_them() {
    let new_game = small(Rules { rivals: 2, ..Mode::Classic.rules() });
    let wins = (7..27).filter(|&seed| {
        let mut round = Round::new(new_game(seed).unwrap(), Strength::Hard);
        round.play_out(|_| {});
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
        round.play_out(|_| {});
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
