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
fn starting_another_game_files_it_but_watching_or_looking_does_not() {
    let sandbox = room();
    sandbox.script("--level room.png --seed 1", "key Right; step 2");
    sandbox.script("--autopilot", "step 5");
    sandbox.script("--daily", "wait 500");
    assert_eq!(recent_moves(&sandbox), [5]);
    sandbox.script("--mode arcade", "key Right");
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
    sandbox.script("--mode arcade", "key Right");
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
        sandbox.script("--mode arcade --today 2027-01-30", "key Right");
        sandbox.records()["daily"][0]["score"].as_u64()
    };
    assert_eq!(["2027-01-25", "2027-01-29"].map(daily_score), [Some(1), None]);
}

#[test]
fn a_puzzle_that_was_left_unsolved_is_no_run() {
    let sandbox = crate::common::puzzle();
    sandbox.script("--level puzzle.png", "key Right");
    sandbox.script("--mode arcade --seed 1", "key Right; step 99");
    assert_eq!(recent_moves(&sandbox), [12]);
}
