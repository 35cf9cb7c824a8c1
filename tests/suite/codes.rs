//! Levels, challenges and replays as codes: on the command line, in Share, and pasted.

use std::fs;

use serde_json::{Value, json};

use crate::common::{Sandbox, assert_says, puzzle, room, screens, tests_folder};

/// Eats the first food of `room.png`, and crashes.
const ONE_FOOD: &str = "key Right; step 9; wait 400";

fn code(sandbox: &Sandbox, name: &str) -> String {
    let output = sandbox.run(&format!("code {name}"), "");
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap().trim().into()
}

/// What Share's `entry` copies after `verbs`, on one line.
fn shared(sandbox: &Sandbox, options: &str, verbs: &str, entry: &str) -> String {
    let verbs = format!("{verbs}; choose share; choose {entry}; clipboard");
    sandbox.script(options, &verbs)[0]["clipboard"].as_str().unwrap().replace('\n', " ")
}

fn fixture(name: &str) -> String {
    let path = tests_folder().join(format!("fixtures/codes-v1/{name}.txt"));
    fs::read_to_string(path).unwrap().trim().into()
}

#[test]
fn a_code_of_each_kind_from_version_1_opens() {
    let sandbox = Sandbox::new();
    let level = &sandbox.json(&format!("check {} --json", fixture("level")), "")[0];
    assert_eq!(level["name"], "Gate");
    assert_eq!(level["rows"], json!(["#######", "#1.K.D#", "#.F.#E#", "#######"]));
    let open = |name| sandbox.script("", &format!("paste {}; state; text", fixture(name)));
    assert_eq!(open("level")[0]["snakes"][0]["body"], json!([[1, 1], [1, 2]]));
    let challenge = &open("challenge")[0];
    assert_eq!((&challenge["seed"], &challenge["snakes"][0]["lives"]), (&json!(5), &json!(2)));
    assert_eq!(open("daily")[0]["seed"], 20270115);
    assert_says(&open("run")[1], "Race the ghost: won in 7 moves, score 1");
    assert_eq!(open("replay")[0]["screen"], "replay");
    assert_eq!(sandbox.json(&format!("replay {} --verify", fixture("replay")), "")[0]["moves"], 40);
}

#[test]
fn a_replay_of_500_moves_takes_at_most_1000_characters() {
    let sandbox = Sandbox::new();
    for options in ["--twists keys", "--rivals 3 --lives 9"] {
        let options = format!("--mode terrain {options} --autopilot --seed 2 --record run");
        sandbox.script(&options, "step 500");
        let code = code(&sandbox, "run");
        assert!(code.len() <= 1000, "{options}: {}", code.len());
        let ending = sandbox.json(&format!("replay {code} --verify"), "");
        assert_eq!(ending[0]["moves"], 500);
        assert_eq!(ending, sandbox.json("replay run --verify", ""));
    }
}

#[test]
fn a_bad_code_is_refused_in_a_few_words() {
    let sandbox = room();
    let level = code(&sandbox, "room.png");
    let refusal = |arguments: String| sandbox.refusal(&arguments, "", 1);
    let cut = &level[..level.len() - 3];
    assert_eq!(refusal(cut.into()), "snake: code: the code is cut short; copy all of it\n");
    assert!(refusal(format!("check {cut}xyz")).contains("damaged"));
    assert!(refusal(format!("replay {level}")).contains("no replay"));
    assert!(refusal(format!("check {}", fixture("replay"))).contains("no level"));
    let pages = sandbox.script("--level room.png", &format!("paste {cut}; state; text"));
    assert_eq!(pages[0]["screen"], "ready");
    assert_says(&pages[1], "cut short");
}

#[test]
#[cfg(target_os = "linux")]
fn a_bomb_is_refused_under_a_memory_cap() {
    use base64::Engine;

    // Nearly the longest code, which would unpack to more than the cap.
    let deflated = miniz_oxide::deflate::compress_to_vec(&vec![0; 47 << 20], 6);
    let letters = base64::engine::general_purpose::URL_SAFE_NO_PAD.encode(deflated);
    let checked = format!("1{:04x}{letters}", letters.len());
    let bomb = format!("snake{checked}{:08x}", crc32fast::hash(checked.as_bytes()));
    let sandbox = Sandbox::new();
    let output = std::process::Command::new("sh")
        .args(["-c", r#"ulimit -d 32768 && exec "$0" check "$1""#])
        .args([env!("CARGO_BIN_EXE_snake"), &bomb])
        .env("SNAKE_DATA_DIR", sandbox.path("data"))
        .output()
        .unwrap();
    let message = String::from_utf8(output.stderr).unwrap();
    assert_eq!(output.status.code(), Some(1), "{message}");
    assert!(message.contains("more than a code can hold"), "{message}");
}

#[test]
fn share_gives_a_friend_the_same_board() {
    for options in [
        "--level room.png --foods 3 --seed 5",
        "--mode terrain --size 9x9 --edges solid --twists keys --seed 6",
        "--stage 2 --seed 7",
        "--daily-mix --today 2027-01-15",
    ] {
        let ready = room().script(options, "state");
        let message = shared(&room(), options, "key Up; step 999; wait 400", "copy");
        let verbs = format!("choose settings; paste {message}; state");
        assert_eq!(Sandbox::new().script("--seed 1", &verbs), ready, "{options}");
    }
}

#[test]
fn a_shared_run_is_raced_even_after_the_game_was_left() {
    let message = shared(&room(), "--level room.png --seed 1", ONE_FOOD, "copy-run");
    assert!(message.starts_with("Pixel Snake, room: score 1 in 4 moves. Race my ghost! snake1"));
    let friend = Sandbox::new();
    let ready = friend.script("", &format!("paste {message}; text; key Right; step 1"));
    assert_says(&ready[0], "Race the ghost: score 1 in 4 moves");
    let over = friend.script("--continue", "choose resume; step 9; wait 400; text");
    assert_says(&over[0], "A tie with the ghost");
    let over = friend.script("", &format!("paste {message}; key Up; step 9; wait 400; text"));
    assert_says(&over[0], "Ghost: score 1 in 4 moves");
}

#[test]
fn a_level_from_a_code_shares_its_originals_scores_and_is_what_play_starts() {
    let sandbox = room();
    let code = code(&sandbox, "room.png");
    sandbox.script("--level room.png --seed 1", ONE_FOOD);
    fs::remove_file(sandbox.path("room.png")).unwrap();
    sandbox.script(&format!("--level {code} --seed 2"), ONE_FOOD);
    sandbox.script("", &format!("choose play; {ONE_FOOD}"));
    let tables = &sandbox.records()["tables"];
    assert_eq!(tables.as_array().unwrap().len(), 1);
    assert_eq!(tables[0]["runs"].as_array().unwrap().len(), 3);
}

#[test]
fn a_challenge_neither_continues_nor_ends_the_players_own_game() {
    let options = "--mode classic --edges solid --seed 5";
    let message = shared(&Sandbox::new(), options, "key Up; step 99; wait 400", "copy");
    let sandbox = Sandbox::new();
    sandbox.script("--mode classic --edges solid --seed 6", "key Up; step 3");
    let verbs = format!("paste {message}; state; key Up; step 99; wait 400; choose leave");
    let states = sandbox.script("", &format!("{verbs}; choose continue; state"));
    let games: Vec<_> = states.iter().map(|it| json!([it["seed"], it["moves"]])).collect();
    assert_eq!(games, [json!([5, 0]), json!([6, 3])]);
}

#[test]
fn a_kept_level_is_kept_once_and_replaces_nothing() {
    let code = code(&puzzle(), "puzzle.png");
    let friend = Sandbox::new();
    friend.draw("data/levels/Puzzle.png", crate::common::ROOM);
    friend.script("", &format!("paste {code}; key Escape; choose keep; choose keep"));
    assert_eq!(fs::read_dir(friend.path("data/levels")).unwrap().count(), 2);
    let check =
        |name: &str| -> Value { friend.json(&format!("check {name} --json"), "").remove(0) };
    for field in ["name", "rows", "options"] {
        assert_eq!(check("puzzle-2")[field], check(&code)[field]);
    }
}

#[test]
fn a_code_opens_from_the_clipboard_or_from_its_field() {
    let open = "choose campaigns; choose code; state";
    let copied = format!("{ONE_FOOD}; choose share; choose copy; choose back; choose leave");
    let verbs = format!("{copied}; key Ctrl+V; state; key Escape; choose leave; {open}");
    assert_eq!(screens(&room().script("--level room.png", &verbs)), ["ready", "ready"]);
    let verbs = format!("{open}; type {}; key Enter; state", fixture("level"));
    assert_eq!(screens(&Sandbox::new().script("", &verbs)), ["code", "ready"]);
}

#[test]
fn a_level_is_shared_from_the_editors_test_game() {
    let verbs = format!("choose test; {ONE_FOOD}");
    let message = shared(&room(), "--edit room.png --seed 1", &verbs, "copy");
    assert!(message.starts_with("Pixel Snake, room: score 1"), "{message}");
    let ready = Sandbox::new().script("", &format!("paste {message}; state"));
    assert_eq!(ready, room().script("--level room.png --seed 1", "state"));
}

#[test]
fn in_the_editor_only_a_text_field_takes_a_paste() {
    let sandbox = room();
    let verbs =
        format!("paste {}; state; choose menu; choose save-as; choose clear", fixture("level"));
    let states =
        sandbox.script("--edit room.png", &format!("{verbs}; paste deep \t cave; key Enter"));
    assert_eq!(screens(&states), ["editor"]);
    assert!(sandbox.path("data/levels/deep cave.png").exists());
}
