//! The clock, how a game with a goal is ranked, and what is said and offered after a game.

use std::fs;

use serde_json::{Value, json};

use crate::common::{Sandbox, assert_says, copy_folder, screens, tests_folder};

const LANE: &str = "--level lane.toml";
/// Six moves, which take 0.6 s.
const STRAIGHT: &str = "key Right; step 6; wait 400;";
/// Two moves more, before the first food.
const ASIDE: &str = "key Down; step 1; key Right; step 1; key Up; step 1; key Right;";
/// On the round arrow.
const TAP: &str = "resize 600x640; touchscreen 1; tap 534 20";

/// `lane.toml` has five foods in a row, and so has the one stage of the pack `lanes`.
fn lane() -> Sandbox {
    let sandbox = Sandbox::new();
    let level =
        "speed = 10\nedges = 'solid'\nrows = ['1.FFFFF.', '........', '........', '........']";
    fs::write(sandbox.path("lane.toml"), level).unwrap();
    fs::create_dir(sandbox.path("lanes")).unwrap();
    fs::write(sandbox.path("lanes/1.toml"), format!("par = 6\n{level}")).unwrap();
    sandbox
}

fn says(page: &Value, words: &str) -> bool {
    page["text"].to_string().contains(words)
}

#[test]
fn the_clock_counts_moves_and_not_pauses_and_a_replay_shows_the_same() {
    let verbs = "text; key Right; step 3; key P; wait 5000; key P; step 1; text; step 2; wait 400; \
                 text; choose replay; step 4; text; key End; key Home; key End; text";
    let pages = lane().script(LANE, verbs);
    for (page, time) in pages.iter().zip(["0:00.0", "0:00.4", "0:00.6", "0:00.4", "0:00.6"]) {
        assert_says(page, time);
    }
}

#[test]
fn only_a_lone_game_in_real_time_with_a_goal_has_a_clock() {
    for (options, has_clock) in [
        ("--size 9x9 --goal 5", true),
        ("--stage 1", true),
        ("--size 9x9", false),
        ("--size 9x9 --goal 5 --rivals 1", false),
        ("--size 9x9 --goal 5 --speed step", false),
    ] {
        assert_eq!(
            says(&Sandbox::new().script(options, "text")[0], "0:00.0"),
            has_clock,
            "{options}"
        );
    }
}

#[test]
fn splits_and_the_finish_are_compared_with_the_best_run() {
    let sandbox = lane();
    let slow = format!("{ASIDE} step 1; text; step 4; wait 400; text");
    let pages = sandbox.script(LANE, &slow);
    assert!(!says(&pages[0], "Split"));
    let pages = sandbox.script(LANE, "key Right; step 2; text; step 4; wait 400; text");
    assert_says(&pages[0], "Split -0.2");
    assert_says(&pages[1], "New best, by 0.2 s!");
    let pages = sandbox.script(LANE, &slow);
    assert_says(&pages[0], "Split +0.2");
    assert_says(&pages[1], "0.2 s behind your best");
    assert_says(&pages[1], "Attempt 3");
}

#[test]
fn keys_a_pad_and_a_finger_start_again_at_once_and_each_try_is_counted() {
    let sandbox = lane();
    let mut verbs = String::new();
    for restart in ["key X", "key Delete", "pad 1 Select", "step 3; key X", TAP] {
        verbs += &format!("key Right; step 3; {restart}; state;");
    }
    // With no move made, there is no try to count.
    let pages = sandbox.script(LANE, &format!("{verbs} key X; key Right; step 1; text"));
    assert_eq!(screens(&pages[..5]), ["ready"; 5]);
    assert_says(&pages[5], "Attempt 6");
}

#[test]
fn a_rewind_the_autopilot_and_a_slower_speed_buy_no_record() {
    let sandbox = lane();
    sandbox.script(LANE, &format!("{ASIDE} step 5; wait 400"));
    sandbox.script(LANE, &format!("key Up; step 1; wait 400; choose rewind; {STRAIGHT}"));
    sandbox.script(LANE, "key Tab; step 99; wait 400");
    sandbox.script("", "choose settings; choose speed-assist");
    let slowed = sandbox.script(LANE, &format!("{STRAIGHT} text; choose again; {STRAIGHT} text"));
    assert!(slowed[0]["text"].as_array().unwrap().contains(&json!("★ New best!")));
    assert_says(&slowed[0], "At 75% speed");
    assert_says(&slowed[1], "Level with your best");
    let records = sandbox.records();
    let runs = records["tables"][1]["runs"].as_array().unwrap();
    assert_eq!((runs.len(), &runs[0]["goal"]["time"]), (1, &json!(800)));
}

#[test]
fn a_failed_stage_says_how_near_it_was() {
    let verbs = "key Right; step 2; key Up; step 1; wait 400; text";
    let page = &lane().script("--pack lanes --stage 1", verbs)[0];
    assert_says(page, "1 of 5");
    assert_says(page, "4 more to go");
    assert!(!says(page, "New best"));
}

#[test]
fn a_puzzle_with_no_food_has_a_row_in_scores_with_its_moves_and_medal() {
    let sandbox = Sandbox::new();
    let level = "speed = 'step'\npar = 2\nrows = ['1.E.', '....', '....', '....']";
    fs::write(sandbox.path("door.toml"), level).unwrap();
    sandbox.script("--level door.toml", "key Down; key Right; key Right; key Up; wait 400");
    sandbox.script("--level door.toml", "key Right; key Right; wait 400");
    let pages = sandbox.script("", "choose scores; text; key End; key Enter; text");
    assert_says(&pages[0], "2 moves");
    assert_says(&pages[1], "4 moves");
    let runs = &sandbox.records()["tables"][0]["runs"];
    assert_eq!([0, 1].map(|place| &runs[place]["goal"]["medal"]), ["gold", "bronze"]);
}

#[test]
fn the_runs_of_an_earlier_release_are_timed_from_their_replays() {
    let sandbox = lane();
    sandbox.script("--pack lanes --stage 1", STRAIGHT);
    let measured = sandbox.records()["tables"].clone();
    let mut old = sandbox.records();
    old["tables"][0]["runs"][0].as_object_mut().unwrap().remove("goal");
    fs::write(sandbox.path("data/scores.json"), old.to_string()).unwrap();
    assert_says(&sandbox.script("", "choose scores; text")[0], "0:00.6");
    assert_eq!(sandbox.records()["tables"], measured);

    fs::write(sandbox.path("data/scores.json"), old.to_string()).unwrap();
    let slower = sandbox.script(LANE, &format!("{ASIDE} step 5; wait 400; text"));
    assert_says(&slower[0], "0.2 s behind your best");
}

#[test]
fn stored_times_attempts_and_held_replays_open_whole() {
    let sandbox = Sandbox::new();
    copy_folder(&tests_folder().join("fixtures/scores-v3"), &sandbox.path("data"));
    let verbs = "choose scores; key End; key Enter; text; choose 1; key End; state";
    let pages = sandbox.script("", verbs);
    assert_says(&pages[0], "0:47.5");
    assert_says(&pages[0], "6 of 25");
    assert_eq!(pages[1]["moves"], 380);
    assert_says(&sandbox.script("--pack trials", "text")[0], "2 attempts");
    assert_eq!(fs::read_dir(sandbox.path("data/replays")).unwrap().count(), 1);
}

#[test]
fn the_clear_that_release_1_1_stored_gains_its_time() {
    let sandbox = Sandbox::new();
    copy_folder(&tests_folder().join("fixtures/data-1.1"), &sandbox.path("data"));
    sandbox.script("", "choose scores");
    let run = &sandbox.records()["tables"][0]["runs"][0];
    assert_eq!(run["goal"]["reached"], true);
    // The stage has a move every 170 ms.
    assert_eq!(run["goal"]["time"], run["moves"].as_u64().unwrap() * 170);
}

#[test]
fn no_two_entries_of_game_over_do_the_same() {
    let entries = |options| {
        let mut page = Sandbox::new().script(options, "key Up; step 99; wait 400; text").remove(0);
        serde_json::from_value::<Vec<String>>(page["entries"].take()).unwrap().join(" ")
    };
    assert_eq!(entries("--mode arcade"), "again suggestion rewind retry replay share leave");
    assert_eq!(entries("--mode arcade --seed 1"), "again suggestion rewind replay share leave");
    assert_eq!(entries("--daily"), "again suggestion rewind replay share leave");
    assert_eq!(entries("--stage 1"), "again rewind replay share leave");
}

#[test]
fn a_lesser_entry_says_what_it_does_and_a_script_can_always_retry() {
    let verbs = "key Up; step 99; wait 400; key Down; text; choose retry; state";
    let pages = Sandbox::new().script("--mode arcade --seed 7", verbs);
    assert_says(&pages[0], "Back 3 seconds, unranked");
    assert_eq!((&pages[1]["screen"], &pages[1]["seed"]), (&json!("ready"), &json!(7)));
}

#[test]
fn a_continued_trial_goes_on_with_its_clock() {
    let sandbox = Sandbox::new();
    sandbox.script("--pack trials --stage 1", "key Right; step 8");
    let page = &sandbox.script("--continue", "key P; step 2; text")[0];
    for words in ["0:01.2", "Gold", "Attempt 1"] {
        assert_says(page, words);
    }
}

#[test]
fn the_next_thing_to_try_follows_what_has_been_done() {
    let sandbox = Sandbox::new();
    let lose = "key Up; step 9; wait 400; text;";
    let verbs = format!("{lose} choose suggestion; text; key Escape; choose leave; state");
    let pages = sandbox.script("--mode arcade", &verbs);
    assert_says(&pages[0], "Try the tour");
    assert_says(&pages[1], "Stage 1: Windfall");
    assert_eq!(screens(&pages[2..]), ["campaign"]);

    let mut records = sandbox.records();
    for (cleared, words) in [
        (json!(["windfall"]), "Try a puzzle"),
        (json!(["windfall", "first-bite"]), "Try a time trial"),
        (json!(["windfall", "first-bite", "sprint"]), "Today's puzzle"),
    ] {
        records["cleared"] = cleared;
        fs::write(sandbox.path("data/scores.json"), records.to_string()).unwrap();
        assert_says(&sandbox.script("--mode arcade", lose)[0], words);
    }
}

#[test]
fn the_menus_offer_the_tour_first_and_three_time_trials() {
    let verbs = "choose campaigns; text; choose trials; text; choose 3; text";
    let pages = Sandbox::new().script("", verbs);
    assert_eq!([&pages[0]["entries"][1], &pages[0]["entries"][2]], ["tour", "campaign"]);
    for words in ["25 apples", "50 apples", "100 apples", "Not tried yet"] {
        assert_says(&pages[1], words);
    }
    assert_says(&pages[2], "0/100");
}

#[test]
fn a_row_under_more_is_chosen_by_its_id_and_shown_while_it_is_set() {
    let sandbox = Sandbox::new();
    let verbs = "choose new-game; text; choose lives; choose start; state; key Up; step 1";
    let pages = sandbox.script("", verbs);
    assert!(says(&pages[0], "More") && !says(&pages[0], "Lives"));
    assert_eq!(pages[1]["snakes"][0]["lives"], 2);
    let pages = sandbox.script("", "choose new-game; text; choose more; text");
    assert_eq!([0, 1].map(|page| says(&pages[page], "Lives")), [true, false]);
}

#[test]
fn on_a_phone_a_first_clear_has_room_for_its_entries_and_no_news_on_them() {
    let moves = "Right Right Right Down Down Left Left Left Left Left".replace(' ', "; key ");
    let verbs = format!("resize 390x844; touchscreen 1; key {moves}; wait 2000; text");
    let page = &Sandbox::new().script("--pack puzzles --stage 1", &verbs)[0];
    assert_says(page, "New look");
    assert_eq!(page["clipped"], json!([]));
    let targets = page["targets"].as_array().unwrap();
    let retry = targets.iter().find(|target| target["id"] == "retry").unwrap();
    assert!(retry["size"][0].as_i64().unwrap() > 150, "{retry}");
}
