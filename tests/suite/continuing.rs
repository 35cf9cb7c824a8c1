//! A game that is left goes on where it was.

use std::fs;
use std::io::{BufRead, BufReader, Write};
use std::process::Child;

use crate::common::{Sandbox, assert_says, copy_folder, room, screens, tests_folder};
use serde_json::{Value, json};

const LAP: &str = "key Right; step 7; key Down; step 1;";
const RESUME: &str = "choose resume; wait 1000;";

/// A running copy that has played `verbs`, and the state that it reached.
fn running(sandbox: &Sandbox, options: &str, verbs: &str) -> (Child, Value) {
    let mut game = sandbox.command(&format!("script - {options}")).spawn().unwrap();
    writeln!(game.stdin.as_mut().unwrap(), "{}\nstate", verbs.replace(';', "\n")).unwrap();
    let line = BufReader::new(game.stdout.as_mut().unwrap()).lines().next().unwrap().unwrap();
    (game, serde_json::from_str(&line).unwrap())
}

fn recent_moves(sandbox: &Sandbox) -> Vec<u64> {
    let records = sandbox.records();
    records["recent"].as_array().unwrap().iter().map(|run| run["moves"].as_u64().unwrap()).collect()
}

#[test]
fn rivals_twists_and_a_waiting_turn_go_on_as_if_nothing_had_happened() {
    let (sandbox, setup) =
        (Sandbox::new(), "--size 30x30 --rivals 2 --twists drift,bonuses --seed 5");
    let before = format!("{LAP}{LAP} key Left;");
    sandbox.script(setup, &before);
    let continued = sandbox.script("--continue", &format!("state; {RESUME} step 30; state"));
    assert_eq!((screens(&continued)[0], &continued[0]["moves"]), ("paused", &json!(16)));
    let more = continued[1]["moves"].as_u64().unwrap() - 16;
    let unbroken = Sandbox::new().script(setup, &format!("{before} step {more}; state"));
    assert_eq!(continued[1], unbroken[0]);
}

#[test]
fn the_title_offers_it_first_and_it_counts_as_one_ranked_run() {
    let sandbox = room();
    sandbox.script("--level room.png --seed 1", "key Right; step 2");
    let pages = sandbox.script(
        "",
        &format!("text; choose continue; {RESUME} step 9; wait 400; choose leave; text"),
    );
    assert_says(&pages[0], "Continue, score 1");
    assert_eq!([&pages[0]["entries"][0], &pages[1]["entries"][0]], ["continue", "play"]);
    assert_eq!(
        (recent_moves(&sandbox), &sandbox.records()["recent"][0]["ranked"]),
        (vec![4], &json!(true))
    );
    assert!(sandbox.refusal("script - --continue", "", 1).contains("no game to continue"));
}

#[test]
fn beginning_its_setup_afresh_files_it_but_watching_looking_or_another_game_does_not() {
    let sandbox = room();
    sandbox.script("--level room.png --seed 1", "key Right; step 2");
    sandbox.script("--level room.png --autopilot", "step 5");
    sandbox.script("--level room.png", "wait 500");
    sandbox.script("--mode arcade", "key Right; step 1");
    assert_eq!(recent_moves(&sandbox), [5]);
    sandbox.script("--level room.png", "key Right");
    assert_eq!(recent_moves(&sandbox), [2, 5]);
    assert_eq!(sandbox.records()["tables"][0]["runs"][0]["score"], 1);
}

#[test]
fn the_score_of_a_match_is_kept_between_rounds() {
    let sandbox = Sandbox::new();
    sandbox.draw("duel.png", "####### #.....# #1...2# #.....# #.....# #*....# #######");
    let round = "key Down; key W; step 9; wait 400;";
    sandbox.script("--level duel.png --players 2 --wins 2 --seed 1", round);
    assert_says(
        &sandbox.script("--continue", &format!("{RESUME} {round} text"))[0],
        "Player 1 wins!",
    );
}

#[test]
fn it_goes_on_when_its_picture_has_gone() {
    let sandbox = room();
    let left = sandbox.script("--level room.png --seed 1", "key Right; step 2; state");
    fs::remove_file(sandbox.path("room.png")).unwrap();
    let found = sandbox.script("--continue", &format!("state; {RESUME} step 9; state"));
    assert_eq!(
        (&found[0]["snakes"], &found[1]["snakes"][0]["cause"]),
        (&left[0]["snakes"], &json!("wall"))
    );
}

#[test]
fn two_running_copies_each_leave_their_game() {
    let sandbox = Sandbox::new();
    let (mut first, _) = running(&sandbox, "--mode classic --seed 1", "key Right; step 40");
    sandbox.script("--mode classic --seed 2", "key Up; step 3");
    assert!(first.wait().unwrap().success());
    sandbox.script("--mode classic", "key Right");
    let mut filed = recent_moves(&sandbox);
    filed.sort_unstable();
    assert_eq!(filed, [3, 40]);
}

#[test]
fn a_kill_loses_less_than_ten_seconds() {
    let sandbox = Sandbox::new();
    let (mut game, left) = running(&sandbox, "--mode classic --seed 1", "key Right; wait 9900");
    let is_written = || {
        let files = fs::read_dir(sandbox.path("data/games")).into_iter().flatten().flatten();
        files.into_iter().any(|file| file.path().extension().is_some_and(|end| end == "game"))
    };
    while !is_written() {
        std::thread::sleep(std::time::Duration::from_millis(10));
    }
    game.kill().unwrap();
    game.wait().unwrap();
    let moves = sandbox.script("--continue", "state")[0]["moves"].as_u64().unwrap();
    assert!((26..=left["moves"].as_u64().unwrap()).contains(&moves), "{moves}");
}

#[test]
fn what_release_1_1_stored_opens_whole() {
    let sandbox = Sandbox::new();
    copy_folder(&tests_folder().join("fixtures/data-1.1"), &sandbox.path("data"));
    let verbs = "choose scores; text; key Escape; choose campaigns; text; key Escape; choose continue; state";
    let pages = sandbox.script("--today 2027-01-15", verbs);
    assert_says(&pages[0], "Stage 1: Garden");
    assert_says(&pages[1], "1 of 18 cleared");
    assert_eq!((&pages[2]["moves"], pages[2]["snakes"].as_array().unwrap().len()), (&json!(16), 2));
}

#[test]
fn a_daily_board_counts_by_the_day_that_it_was_begun() {
    let daily_score = |begun: &str| {
        let sandbox = Sandbox::new();
        let daily = format!("--daily --date 2027-01-25 --today {begun}");
        sandbox.script(&daily, "key Down; step 1; key Left; step 1");
        sandbox.script("--continue --today 2027-01-30", &format!("{RESUME} step 99"));
        sandbox.records()["daily"][0]["score"].as_u64()
    };
    assert_eq!(["2027-01-25", "2027-01-29"].map(daily_score), [Some(1), None]);
}

#[test]
fn a_puzzle_that_was_left_unsolved_is_no_run() {
    let sandbox = crate::common::puzzle();
    sandbox.script("--level puzzle.png", "key Right");
    sandbox.script("--level puzzle.png", "key Down");
    sandbox.script("--mode arcade --seed 1", "key Right; step 99");
    assert_eq!(recent_moves(&sandbox), [12]);
}

#[test]
fn each_setup_keeps_its_own_game_and_the_menus_open_it_where_it_was_left() {
    let sandbox = Sandbox::new();
    sandbox.script("--pack puzzles --stage 1", "key Right");
    sandbox.script("--stage 1 --seed 1", "key Right; step 2; key Escape; choose leave");
    sandbox.script("--mode arcade", "key Right; step 3");
    let opened = |options, verbs: &str| {
        let state = sandbox.script(options, &format!("{verbs}; state")).remove(0);
        (state["screen"].as_str().unwrap().to_owned(), state["moves"].as_u64().unwrap())
    };
    assert_eq!(opened("", "choose continue"), ("paused".into(), 3));
    assert_eq!(opened("--pack puzzles", "choose 1"), ("playing".into(), 1));
    assert_eq!(opened("--pack campaign", "choose 1"), ("paused".into(), 2));
    assert_eq!(opened("", "choose new-game; choose start"), ("paused".into(), 3));
    assert_eq!(recent_moves(&sandbox), [0; 0]);
}

#[test]
fn the_oldest_of_over_twenty_is_filed_but_never_a_puzzle() {
    let sandbox = Sandbox::new();
    sandbox.script("--pack puzzles --stage 1", "key Right");
    for moves in 1..=21 {
        assert!(moves == 1 || recent_moves(&sandbox).is_empty());
        sandbox.script(&format!("--size {}x5", moves + 4), &format!("key Right; step {moves}"));
    }
    assert_eq!(recent_moves(&sandbox), [1]);
    assert_eq!(sandbox.script("--pack puzzles", "choose 1; state")[0]["moves"], 1);
}

#[test]
fn a_left_score_counts_at_once_and_only_once() {
    let sandbox = room();
    let moves_in_table = || {
        let runs = sandbox.records()["tables"][0]["runs"].as_array().unwrap().clone();
        runs.iter().map(|run| run["moves"].as_u64().unwrap()).collect::<Vec<_>>()
    };
    sandbox.script("--level room.png --seed 1", "key Right; step 2");
    assert_eq!(moves_in_table(), [2]);
    // As after a kill, which leaves the game and no score.
    fs::remove_file(sandbox.path("data/scores.json")).unwrap();
    sandbox.script("", "wait 1");
    assert_eq!(moves_in_table(), [2]);
    let pages = sandbox.script("--continue", &format!("{RESUME} step 9; wait 400; text"));
    assert_says(&pages[0], "New best");
    assert_eq!(moves_in_table(), [4]);
}

#[test]
fn a_left_daily_keeps_the_streak() {
    let sandbox = Sandbox::new();
    sandbox.script("--daily --today 2027-01-25", "key Down; step 1; key Left; step 1");
    let daily = "choose campaigns; choose daily; text";
    assert_says(&sandbox.script("--today 2027-01-26", daily)[0], "1 day");
}

#[test]
fn a_game_whose_run_cannot_be_written_is_filed_later() {
    let sandbox = room();
    let scores = sandbox.path("data/scores.json");
    sandbox.script("--level room.png --seed 1", "key Right; step 2");
    fs::write(&scores, r#"{"version": 99}"#).unwrap();
    sandbox.script("--level room.png --seed 2", "key Up; step 9");
    assert_eq!(sandbox.records(), json!({"version": 99}));
    fs::remove_file(&scores).unwrap();
    assert_eq!(sandbox.script("--continue", "state")[0]["moves"], 2);
    assert_eq!(recent_moves(&sandbox), [1]);
}

#[test]
fn a_score_that_failed_to_save_is_tried_again_at_exit() {
    let sandbox = room();
    fs::create_dir_all(sandbox.path("data/scores.json")).unwrap();
    let (mut game, _) = running(&sandbox, "--level room.png --seed 1", "key Right; step 9");
    fs::remove_dir(sandbox.path("data/scores.json")).unwrap();
    assert!(game.wait().unwrap().success());
    assert_eq!(recent_moves(&sandbox), [4]);
    assert!(sandbox.refusal("script - --continue", "", 1).contains("no game to continue"));
    assert_eq!(recent_moves(&sandbox), [4]);
}

#[test]
fn a_continued_stage_counts_whatever_became_of_its_pack() {
    let grow = |sandbox: &Sandbox| sandbox.draw("caves/0.png", crate::common::ROOM);
    let rename =
        |sandbox: &Sandbox| fs::rename(sandbox.path("caves"), sandbox.path("mines")).unwrap();
    let remove = |sandbox: &Sandbox| fs::remove_dir_all(sandbox.path("caves")).unwrap();
    let cases: [(fn(&Sandbox), _); 3] = [(grow, "next"), (rename, "next"), (remove, "again")];
    for (change, onward) in cases {
        let sandbox = Sandbox::new();
        sandbox.draw("caves/1.png", "1..*.. ...... ...... ......");
        fs::write(sandbox.path("caves/pack.toml"), "goal = 1").unwrap();
        sandbox.script("--pack caves --stage 1", "key Right; step 1");
        change(&sandbox);
        let pages = sandbox.script("--continue", &format!("{RESUME} step 2; wait 400; text"));
        assert_eq!(pages[0]["entries"][0], onward);
        let records = sandbox.records();
        let id = records["recent"][0]["setup"]["level"]["id"].as_str().unwrap();
        assert_eq!(records["progress"], json!({id: {"moves": 3, "score": 1, "pace": 100}}));
    }
}

#[test]
fn play_finds_the_last_level_after_its_folder_was_renamed() {
    let sandbox = Sandbox::new();
    sandbox.draw("old/room.png", crate::common::ROOM);
    sandbox.script("--level old/room.png", "key Right; step 9");
    fs::rename(sandbox.path("old"), sandbox.path("new")).unwrap();
    assert_eq!(sandbox.script("", "choose play; state")[0]["snakes"][0]["body"], json!([[2, 2]]));
}

#[test]
fn what_release_1_2_stored_opens_whole() {
    let sandbox = Sandbox::new();
    copy_folder(&tests_folder().join("fixtures/data-1.2"), &sandbox.path("data"));
    let scores = sandbox.script("", "choose scores; text").remove(0);
    for title in ["Stage 1: Garden", "room, 2 lives", "Daily challenge"] {
        assert_says(&scores, title);
    }
    assert_eq!(sandbox.script("--pack puzzles", "choose 1; state; choose restart")[0]["moves"], 1);
    assert_eq!(sandbox.script("--continue", "state")[0]["moves"], 2);
}
