//! What a player is told before and during a game is true, and is said once.

use std::fs;
use std::path::Path;

use crate::common::{Sandbox, assert_says, tests_folder};

fn opening(options: &str) -> String {
    let page = &Sandbox::new().script(options, "text")[0];
    let lines = page["text"].as_array().unwrap().iter().map(|line| line.as_str().unwrap());
    lines.collect::<Vec<_>>().join(" ").to_lowercase()
}

#[test]
fn a_stage_names_its_own_goal_and_explains_a_twist_once() {
    for (stage, once) in [(7, "poison"), (10, "no food"), (16, "no food"), (22, "have holes")] {
        let words = opening(&format!("--pack tour --stage {stage}"));
        assert_eq!(words.matches(once).count(), 1, "{words}");
        assert!(!words.contains("fill") && !words.contains("cover all"), "{words}");
    }
    assert!(opening("--mode classic --twists trail").contains("cover all the floor"));
}

#[test]
fn only_a_snake_that_can_crash_is_warned_of_the_edges() {
    assert!(opening("--mode arcade --twists warp").contains("edges are solid"));
    assert!(!opening("--mode arcade --twists warp,peace").contains("edges are solid"));
}

#[test]
fn a_player_who_circles_in_a_contest_is_warned_and_then_loses() {
    let sandbox = Sandbox::new();
    let circle = "key Down; step 1; key Left; step 1; key Up; step 1; key Right; step 1; ";
    let script =
        format!("text; {}text; {}wait 3000; state; text", circle.repeat(35), circle.repeat(5));
    let seen = sandbox.script("--mode classic --rivals 1 --strength hard --seed 1", &script);
    assert_says(&seen[0], "Keep eating");
    assert_says(&seen[1], "Eat within 21!");
    assert_eq!(
        (&seen[2]["snakes"][0]["cause"], &seen[2]["winner"]),
        (&"starved".into(), &1.into())
    );
    assert_says(&seen[3], "Starved");
}

/// A word that is not used, and the one that is.
const CHINESE_TERMS: [(&str, &str); 10] = [
    ("花样", "玩法"),
    ("反转", "颠倒"),
    ("箱子", "木箱"),
    ("特殊食物", "星星"),
    ("标准步数", "目标步数"),
    ("棋盘", "场地"),
    ("通关", "过关"),
    ("录像", "回放"),
    ("毒物", "毒药"),
    ("= 普通\n", "中等"),
];

fn check_terms(path: &Path) {
    if path.is_dir() {
        for entry in path.read_dir().unwrap() {
            check_terms(&entry.unwrap().path());
        }
    } else if let Ok(text) = fs::read_to_string(path) {
        // Figure skating is no twist.
        let text = text.replace("花样滑冰", "");
        for (unused, used) in CHINESE_TERMS {
            assert!(!text.contains(unused), "{}: write {used} for {unused}", path.display());
        }
    }
}

#[test]
fn chinese_has_one_term_for_each_thing() {
    for folder in ["text/zh", "packs"] {
        check_terms(&tests_folder().join("../assets").join(folder));
    }
}
