//! Whole journeys through the app, by script.

use std::fs;
use std::io::{BufRead, BufReader, Write};

use crate::common::{ROOM, Sandbox, assert_says, head, room, rows, screens};
use serde_json::{Value, json};

const EAT_AND_CRASH: &str = "key Right; step 9; wait 400";

#[test]
fn the_tick_is_151_ms_however_time_is_sliced() {
    let after = |waits: &str| {
        Sandbox::new()
            .script("--mode classic --seed 1", &format!("wait 999; key Right; {waits} state"))
    };
    assert_eq!(after("wait 1509;")[0]["moves"], 10);
    assert_eq!(after("wait 1510;")[0]["moves"], 11);
    assert_eq!(after("wait 1510;"), after(&"wait 10;".repeat(151)));
}

#[test]
fn pausing_drops_steering_and_resuming_counts_in_for_a_second() {
    for pause in ["key Space", "key P", "key Escape", "blur"] {
        let verbs = format!(
            "key Right; step 1; {pause}; key Left; wait 900; state; key Space; wait 1150; state; wait 1; state"
        );
        let states = Sandbox::new().script("--mode classic --seed 1", &verbs);
        assert_eq!(screens(&states), ["paused", "playing", "playing"]);
        assert_eq!(
            states.iter().map(head).collect::<Vec<_>>(),
            [&json!([11, 10]), &json!([11, 10]), &json!([12, 10])]
        );
    }
}

#[test]
fn keys_do_nothing_for_300_ms_after_a_crash() {
    let states = room().script(
        "--level room.png",
        "key Up; step 5; wait 299; key Enter; state; wait 1; key Enter; state",
    );
    assert_eq!(screens(&states), ["over", "ready"]);
}

#[test]
fn the_classic_theme_keeps_yellow_and_red_for_whole_squares_of_snake_and_food() {
    let sandbox = room();
    sandbox.script(
        "--level room.png --theme classic --seed 1",
        "resize 720x640; key Right; step 1; wait 70; shot frame.png",
    );
    let count = |colour: [u8; 3]| {
        sandbox.image("frame.png").pixels().filter(|pixel| pixel.0 == colour).count()
    };
    assert_eq!(
        [count([255, 255, 0]), count([255, 0, 0]), count([0xa0, 0xa0, 0xa4])],
        [2, 1, 21].map(|tiles| tiles * 90 * 90)
    );
}

#[test]
fn enter_on_the_title_starts_the_last_setup_played() {
    let sandbox = Sandbox::new();
    sandbox.script("--mode arcade --length 5", "key Right; step 99");
    assert_eq!(head(&sandbox.script("", "key Enter; state")[0]), &json!([4, 0]));
}

#[test]
fn scores_follow_a_levels_content_and_not_its_name() {
    let sandbox = room();
    sandbox.draw("copy.png", ROOM);
    sandbox.draw("other.png", &ROOM.replacen("......", ".....#", 1));
    for name in ["room.png", "copy.png", "other.png"] {
        sandbox.script(&format!("--level {name}"), EAT_AND_CRASH);
    }
    let sizes: Vec<_> = sandbox.records()["tables"]
        .as_array()
        .unwrap()
        .iter()
        .map(|table| table["runs"].as_array().unwrap().len())
        .collect();
    assert_eq!(sizes, [1, 2]);
}

#[test]
fn a_script_saves_nothing_unless_it_is_given_a_folder() {
    let sandbox = room();
    fs::write(sandbox.path("game"), "key M\nkey Right\nstep 9\n").unwrap();
    let mut command = sandbox.command("script game --level room.png");
    command
        .env_remove("SNAKE_DATA_DIR")
        .env("HOME", sandbox.path(""))
        .env_remove("XDG_DATA_HOME")
        .env_remove("XDG_CONFIG_HOME");
    assert!(command.status().unwrap().success());
    assert_eq!(fs::read_dir(sandbox.path("")).unwrap().count(), 2);
}

#[test]
fn a_rewind_goes_back_three_seconds_and_sets_no_score() {
    let sandbox = Sandbox::new();
    let verbs = "key Right; step 99; wait 400; state; key R; state; key Down; step 99; state";
    sandbox.draw(
        "hall.png",
        &format!("1{} {}", ".".repeat(29), format!("{} ", ".".repeat(30)).repeat(3))
            .replacen("..", ".*", 1),
    );
    let states = sandbox.script("--level hall.png --edges solid --seed 1", verbs);
    assert_eq!(
        (screens(&states), &states[0]["moves"], &states[1]["moves"]),
        (vec!["over", "playing", "over"], &json!(29), &json!(11))
    );
    let records = sandbox.records();
    assert_eq!(
        (records["tables"][0]["runs"].as_array().unwrap().len(), &records["recent"][0]["ranked"]),
        (1, &json!(false))
    );
}

#[test]
fn the_autopilot_takes_over_a_live_game_and_hands_it_back_unranked() {
    let sandbox = Sandbox::new();
    let states = sandbox.script(
        "--mode arcade --seed 1",
        "key Right; step 3; key Tab; step 200; state; key Tab; step 99; state",
    );
    assert_eq!(screens(&states), ["playing", "over"]);
    assert!(states[0]["snakes"][0]["score"].as_u64().unwrap() > 5);
    assert_eq!(sandbox.records()["tables"], json!([]));
}

#[test]
fn a_match_runs_to_its_score_and_a_draw_counts_for_nobody() {
    let sandbox = Sandbox::new();
    sandbox.draw("duel.png", "####### #.....# #1...2# #.....# #.....# #*....# #######");
    let (first_wins, draw) = ("key Down; key W", "key Right; key A");
    let rounds = [first_wins, draw, first_wins, first_wins]
        .map(|keys| format!("{keys}; step 9; wait 400; text; key Enter;"));
    let pages = sandbox.script("--level duel.png --players 2 --wins 2 --seed 1", &rounds.concat());
    let verdicts = [
        ["Player 1 scores", "Rounds 1-0"],
        ["Draw", "Rounds 1-0"],
        ["Player 1 wins!", "Rounds 2-0"],
        ["Player 1 scores", "Rounds 1-0"],
    ];
    for (page, verdict) in pages.iter().zip(verdicts) {
        verdict.into_iter().for_each(|words| assert_says(page, words));
    }
}

#[test]
fn the_daily_challenge_depends_only_on_the_date() {
    let start = |day: &str| Sandbox::new().script(&format!("--daily --today {day}"), "state");
    assert_eq!(start("2027-03-01"), start("2027-03-01"));
    assert_ne!(start("2027-03-01"), start("2027-03-02"));
    assert_eq!(
        start("2027-03-01"),
        Sandbox::new().script("--mode terrain --size 25x25 --seed 20270301", "state")
    );
}

#[test]
fn a_rebound_key_steers_in_the_next_run() {
    let sandbox = Sandbox::new();
    sandbox.script("", "choose settings; choose keys; choose player1_up; key I");
    assert_eq!(head(&sandbox.script("--mode classic", "key I; step 1; state")[0]), &json!([10, 9]));
}

#[test]
fn saving_the_picture_restarts_the_level_and_a_broken_save_does_not() {
    let sandbox = room();
    let mut game = sandbox.command("script - --level room.png --seed 1").spawn().unwrap();
    let mut states = BufReader::new(game.stdout.take().unwrap()).lines();
    let mut after = |verbs: &str| {
        writeln!(game.stdin.as_mut().unwrap(), "{verbs}\nstate").unwrap();
        serde_json::from_str::<Value>(&states.next().unwrap().unwrap()).unwrap()
    };
    let paused = after("key Right\nstep 1\nblur");
    let whole = fs::read(sandbox.path("room.png")).unwrap();
    fs::write(sandbox.path("room.png"), &whole[..whole.len() / 2]).unwrap();
    assert_eq!(after("wait 500"), paused);
    sandbox.draw("room.png", "##### #...# #..1# #...# #####");
    let reloaded = after("wait 250");
    assert_eq!((&reloaded["screen"], head(&reloaded)), (&json!("ready"), &json!([3, 2])));
    assert!(game.wait().unwrap().success());
}

#[test]
fn a_level_in_the_players_folder_is_played_from_the_menu_despite_a_bad_neighbour() {
    let sandbox = Sandbox::new();
    sandbox.draw("data/levels/Змея 蛇.PNG", ROOM);
    fs::write(sandbox.path("data/levels/broken.png"), "no").unwrap();
    let verbs =
        "choose new-game; choose level; choose broken; state; choose Змея 蛇; choose start; state";
    let states = sandbox.script("", verbs);
    assert_eq!((screens(&states), head(&states[1])), (vec!["levels", "ready"], &json!([2, 2])));
}

#[test]
fn stored_scores_still_belong_to_their_setup_and_keep_their_replays() {
    let sandbox = Sandbox::new();
    crate::common::copy_folder(
        &crate::common::tests_folder().join("fixtures/v1"),
        &sandbox.path("data"),
    );
    let best =
        sandbox.script("", "choose scores; choose 2d4d8e778edbc72e; choose 1; key End; state");
    assert_eq!(best[0]["snakes"][0]["score"], 31);
    let food = &sandbox.script("--mode classic --seed 1", "state")[0]["foods"][0];
    let across = (food[0].as_u64().unwrap() + 10) % 20;
    sandbox.script(
        "--mode classic --seed 1",
        &format!(
            "key Right; step {across}; key Down; step 20; key Escape; choose restart; choose yes"
        ),
    );
    let tables = &sandbox.records()["tables"];
    assert_eq!(
        (tables.as_array().unwrap().len(), tables[0]["runs"].as_array().unwrap().len()),
        (1, 5)
    );
    assert_eq!(rows(&sandbox, "data/levels/Saved.png")[2].as_str().unwrap().find('1'), Some(25));
}

#[test]
fn an_arrow_bound_to_pause_still_moves_through_the_pause_menu() {
    let sandbox = Sandbox::new();
    fs::create_dir(sandbox.path("data")).unwrap();
    fs::write(sandbox.path("data/settings.toml"), "[keys]\npause = [\"Down\"]").unwrap();
    let verbs = "key Right; key Down; state; key Down; key Down; key Enter; state";
    assert_eq!(screens(&sandbox.script("--mode classic", verbs)), ["paused", "title"]);
}

#[test]
fn long_snakes_find_room_on_any_terrain_and_from_a_marker_in_a_corner() {
    let sandbox = Sandbox::new();
    let lengths = |options: &str| -> Vec<usize> {
        let snakes = sandbox.script(options, "state")[0]["snakes"].clone();
        snakes
            .as_array()
            .unwrap()
            .iter()
            .map(|snake| snake["body"].as_array().unwrap().len())
            .collect()
    };
    for seed in 0..40 {
        let options = format!("--mode terrain --size 20x20 --rivals 3 --length 9 --seed {seed}");
        assert_eq!(lengths(&options), [9; 4]);
    }
    sandbox.draw("corner.png", "###### #1...# #....# #....# ######");
    assert_eq!(lengths("--level corner.png --length 7"), [7]);
}

#[test]
fn a_rewind_key_outranks_the_menu_after_a_crash() {
    let sandbox = room();
    fs::create_dir(sandbox.path("data")).unwrap();
    fs::write(sandbox.path("data/settings.toml"), "[keys]\nrewind = [\"Space\"]").unwrap();
    let states = sandbox.script(
        "--size 40x4 --edges solid --length 1 --speed 4",
        "key Right; step 30; wait 400; key Space; state",
    );
    assert_eq!(screens(&states), ["playing"]);
}

#[test]
fn changing_the_mode_keeps_the_chosen_level() {
    let sandbox = room();
    sandbox.script("--level room.png", EAT_AND_CRASH);
    let verbs = "choose new-game; choose mode; choose start; state";
    assert_eq!(sandbox.script("", verbs)[0]["snakes"][0]["body"].as_array().unwrap().len(), 3);
    assert_eq!(head(&sandbox.script("", verbs)[0]), &json!([2, 2]));
}

#[test]
fn a_theme_given_as_a_flag_is_never_remembered() {
    let sandbox = Sandbox::new();
    let verbs = "choose play; key Up; step 2; key Escape; choose settings; choose theme";
    sandbox.script("--theme lcd --length 2", verbs);
    assert_eq!(sandbox.records()["last_setup"]["options"], json!({"length": "2"}));
}

#[test]
fn a_race_that_a_rival_wins_is_over_and_not_won() {
    let race = "--mode classic --goal 1 --rivals 1 --seed 2";
    let states = Sandbox::new().script(race, "key Up; step 400; state");
    assert_eq!((screens(&states), &states[0]["winner"]), (vec!["over"], &json!(1)));
}

#[test]
fn new_game_keeps_the_options_that_its_level_was_read_with() {
    let sandbox = room();
    let verbs = "key Escape; choose leave; choose new-game; choose start; key Right; step 1";
    sandbox.script("--level room.png --cell 1", verbs);
    let setup = sandbox.records()["last_setup"].clone();
    assert_eq!(setup["options"], json!({"cell": "1"}));
}

#[test]
fn a_flag_beats_whatever_is_remembered_and_leaves_the_rest() {
    let lengths = |played: &str, flags: &str| {
        let sandbox = room();
        sandbox.script(played, "key Right; step 1; key Up; step 99");
        let state = sandbox.script(flags, "choose play; state").remove(0);
        let snakes = state["snakes"].as_array().unwrap();
        snakes.iter().map(|snake| snake["body"].as_array().unwrap().len()).collect::<Vec<_>>()
    };
    assert_eq!(lengths("--mode arcade --twists mirror --length 2", "--players 2"), [2, 2]);
    assert_eq!(lengths("--level room.png", "--length 40"), [40]);
}
