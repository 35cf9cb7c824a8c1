//! The daily puzzle: its result, the streak and the calendar.

use serde_json::json;

use crate::common::{Sandbox, assert_says, copy_folder, screens, tests_folder};

/// Puzzle 1, a Monday's, is quick to solve.
const FIRST_DAY: &str = "2026-12-28";

fn route(sandbox: &Sandbox, number: u32) -> String {
    let found = sandbox.json(&format!("check daily/{number} --solve --json"), "");
    found[0]["route"].as_str().unwrap().into()
}

/// The verbs that walk `route`, with time for any fall.
fn walk(route: &str) -> String {
    let key = |letter| match letter {
        'U' => "key Up; wait 900;",
        'D' => "key Down; wait 900;",
        'L' => "key Left; wait 900;",
        _ => "key Right; wait 900;",
    };
    route.chars().map(key).collect()
}

/// The verbs that solve puzzle 1, and wait for its result.
fn solution(sandbox: &Sandbox) -> String {
    walk(&route(sandbox, 1)) + "wait 2000;"
}

#[test]
fn the_title_leads_to_the_days_puzzle_whose_result_is_copied_without_its_route() {
    let sandbox = Sandbox::new();
    let moves = route(&sandbox, 1).len();
    let verbs = format!(
        "text; choose daily; key Enter; key H; wait 500; {} text; choose copy; clipboard;
         choose leave; choose copy; clipboard; key Escape; text; key Down; key Enter; state",
        solution(&sandbox)
    );
    let pages = sandbox.script(&format!("--today {FIRST_DAY}"), &verbs);
    let entries = ["play", "new-game", "campaigns", "editor", "settings", "daily"];
    assert_eq!(pages[0]["entries"], json!(entries));
    assert_says(&pages[0], "Daily puzzle 1");
    for words in [&format!("Par {moves} · 1 hint"), "1 day so far", "Tomorrow: Easy"] {
        assert_says(&pages[1], words);
    }
    let message = format!(
        "Pixel Snake · Daily puzzle 1\n🐍🟩🟩🟩🟩🟩🟩🍎\n🥇 {moves} moves, par {moves}\n💡 1 hint"
    );
    assert_eq!([&pages[2]["clipboard"], &pages[3]["clipboard"]], [&json!(message); 2]);
    assert_says(&pages[4], "1 day so far");
    assert_eq!(pages[5]["snakes"][0]["body"].as_array().unwrap().len(), 1, "Play is still Classic");
}

#[test]
fn a_puzzle_keeps_the_streak_only_on_its_own_day() {
    let solution = solution(&Sandbox::new());
    for (today, has_medal, keeps_streak) in
        [(FIRST_DAY, true, true), ("2026-12-29", true, false), ("2026-12-27", false, false)]
    {
        let sandbox = Sandbox::new();
        sandbox.script(&format!("--daily-puzzle --date {FIRST_DAY} --today {today}"), &solution);
        let records = sandbox.records();
        assert_eq!(records["daily_puzzles"][FIRST_DAY]["medal"] == "gold", has_medal, "{today}");
        assert_eq!(records["streak_days"] == json!([FIRST_DAY]), keeps_streak, "{today}");
    }
}

#[test]
fn a_left_puzzle_remembers_its_hints_and_may_be_finished_after_midnight_but_no_later() {
    let solution = solution(&Sandbox::new());
    let (first_move, rest) = solution.split_once(';').unwrap();
    for (finished, streak_days) in [("2026-12-29", json!([FIRST_DAY])), ("2026-12-30", json!(null))]
    {
        let sandbox = Sandbox::new();
        let begin = format!("key H; wait 500; key H; {first_move}; wait 900");
        sandbox.script(&format!("--daily-puzzle --today {FIRST_DAY}"), &begin);
        sandbox
            .script(&format!("--continue --today {finished}"), &format!("choose resume; {rest}"));
        let records = sandbox.records();
        let solved = &records["daily_puzzles"][FIRST_DAY];
        assert_eq!((&solved["medal"], &solved["hints"]), (&json!("silver"), &json!(2)));
        assert_eq!(records["streak_days"], streak_days);
    }
}

#[test]
fn a_puzzle_that_was_begun_a_day_early_keeps_the_streak_once_its_day_has_come() {
    let sandbox = Sandbox::new();
    let solution = solution(&sandbox);
    let (first_move, rest) = solution.split_once(';').unwrap();
    sandbox.script(&format!("--daily-puzzle --date {FIRST_DAY} --today 2026-12-27"), first_move);
    let verbs = format!("choose resume; text; {rest}");
    let pages = sandbox.script(&format!("--continue --today {FIRST_DAY}"), &verbs);
    assert_eq!(sandbox.records()["streak_days"], json!([FIRST_DAY]));
    assert!(!pages[0].to_string().contains("Not today's"));
}

#[test]
fn a_board_with_the_speed_assist_keeps_the_streak() {
    let sandbox = Sandbox::new();
    sandbox.script("", "choose settings; choose speed-assist");
    sandbox.script("--daily --today 2027-01-25", "key Down; step 1; key Left; step 1");
    assert_eq!(sandbox.records()["daily"], json!([]));
    assert_says(&sandbox.script("--today 2027-01-26", "text")[0], "1 day: keep on!");
}

#[test]
fn the_calendar_has_the_stored_days_and_opens_past_ones_but_none_to_come() {
    let sandbox = Sandbox::new();
    copy_folder(&tests_folder().join("fixtures/data-1.2-days"), &sandbox.path("data"));
    let verbs = "choose daily; text; choose calendar; key Left; key Left; text;
        choose 2027-01-16; state; choose 2026-12-31; text";
    let pages = sandbox.script("--today 2027-01-15", verbs);
    assert_says(&pages[0], "4 days: keep on!");
    for words in ["Daily puzzle 17", "23 moves", "Solved: 7 · Longest streak: 5"] {
        assert_says(&pages[1], words);
    }
    assert_eq!(screens(&pages[2..3]), ["calendar"]);
    assert_says(&pages[3], "Daily puzzle 4 ·");
}

#[test]
fn a_date_before_the_first_is_refused_and_a_clock_before_it_gets_the_first() {
    let sandbox = Sandbox::new();
    let message = sandbox.refusal("script - --daily-puzzle --date 2026-12-27", "", 1);
    assert!(message.contains(FIRST_DAY), "{message}");
    let page = &sandbox.script("--daily-puzzle --today 1999-01-01", "text")[0];
    assert_says(page, "Daily puzzle 1 ·");
}

#[test]
fn the_result_is_whole_at_every_size_in_both_languages() {
    let sandbox = Sandbox::new();
    let solution = solution(&sandbox);
    for language in ["en", "zh"] {
        let options = format!("--today {FIRST_DAY} --lang {language}");
        let opening = format!("choose daily; choose puzzle; {solution}");
        crate::screens::assert_whole_after(&sandbox, &options, &opening, "wait 1; choose leave");
    }
}

#[cfg(unix)]
#[test]
fn the_day_is_that_of_the_players_time_zone() {
    let day_in = |zone| {
        let sandbox = Sandbox::new();
        std::fs::write(sandbox.path("a.script"), "state").unwrap();
        let output = sandbox.command("script a.script --daily").env("TZ", zone).output().unwrap();
        let state: serde_json::Value = serde_json::from_slice(&output.stdout).unwrap();
        state["seed"].as_u64().unwrap()
    };
    // These are over a day apart, at any time.
    assert!(day_in("WEST12") < day_in("EAST-14"));
}
